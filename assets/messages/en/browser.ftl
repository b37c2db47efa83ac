## Links

link-title = This link does not open
link-advice = Ask whoever sent it to send it again. The rest of the tutor works as usual.
link-unknown = The tutor has nothing called “{ $text }”.
link-too-long = It is too long.
link-no-page = The part after “#”, which names the page, is missing. A mail program may have cut it off or hidden it.
link-no-code = The assignment is missing from it.
link-bad-position = The position in it cannot be used: { $why }.
link-bad-move = Move { $number } in it, “{ $text }”, cannot be played.
link-go-on = Open the tutor
link-no-class = It joins a class, which only works in a browser, at the address on the teacher's screen.

## What only a browser needs

file-download = Download
paste-button = Paste
warning-export = Download my progress
file-browse-many = Choose files
teach-elsewhere = { $hosted ->
        [yes] Your classes, sets, worksheets and reports are on a page of their own, so that pupils need not download it.
       *[no] The teacher's tools are on the computer that runs this class. Here, pupils can do all their work.
    }
teach-elsewhere-open = Open the teacher's tools
needs-desktop = This file is for the teacher's tools. Open them from the Teach tab, and drop it there.
dropped-plan = This is a plan for a term. On the Teach tab, press “Plan for a term”, and open it there.
teach-elsewhere-pupil = Open an assignment
dropped-unknown =
    This is not a file that the tutor opens.
    It opens lessons, sets, assignments, hand-ins, profiles, games and spreadsheets.

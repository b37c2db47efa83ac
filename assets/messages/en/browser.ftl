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
teach-elsewhere = Building sets, printing, assigning, the class report and starting a class are in **Chess Tutor for your computer**. In a browser, pupils can do all their work.
teach-elsewhere-pupil = Open an assignment
dropped-unknown =
    This is not a file that the tutor opens.
    It opens lessons, sets, assignments, hand-ins, profiles, games and spreadsheets.
needs-desktop = This file is for a teacher's tools, which are in Chess Tutor for your computer, not in the browser.

# What commands say in a terminal.

terminal-no-king = { $side } has no king, so this is a teaching board
terminal-undecided = the search could not decide whether this position is dead
terminal-bad-entry = entry { $number } of the moves, `{ $text }`, { $legal ->
        [no] is not legal ({ $reason }). { $why }
       *[unclear] is not clear: { $why }
    }
terminal-pupils = { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
terminal-assignments = { $count ->
        [one] { $count } assignment
       *[other] { $count } assignments
    }

solve-over = The game is over. { $headline }
solve-none = { $side } cannot force mate within { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
solve-found = { $side } mates in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
solve-keys = { $count ->
        [one] Key
       *[other] Keys
    }: { $moves }
solve-line = Main line: { $moves }

reviewed-game = Game { $number }: { $white } v { $black }
reviewed-nothing = No mistake was found that a short line proves.
reviewed-mistake = { $played }: { $text }
reviewed-good = { $played }, well played: { $text }

marks-overall = { $pupils }, { $solved } solved, { $first } of first tries right
# The headings of a table, with commas between them.
marks-columns = Solved, First try, Wrong, Illegal, Hints, Tried, Minutes, Pupil
marks-late = (late)
marks-missing = Not handed in
marks-rules = Rules that went wrong
marks-hardest = Hardest exercises
    .line = { $task } ({ $count } of { $of } right first time)
marks-mistakes = Commonest mistakes
    .line = { $answer } in exercise { $number }, { $pupils }: { $why }
marks-finished = { $title } ({ $finished } finished)
marks-term-key = Exercises solved (… not finished, – not begun)

serving-join = Pupils join at
serving-or = or at
serving-code = Class code
serving-teacher = Teacher's page
serving-folder = Folder
serving-assignment = Assignment
serving-loopback = It listens on loopback; add --share to let the local network in.
serving-stop = Press Ctrl C to stop.

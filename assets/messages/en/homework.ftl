# Giving out an assignment, working on it, and handing it in.

## What an assignment asks

terms-count = { $count ->
        [one] One exercise.
       *[other] { $count } exercises.
    }
terms-due = { $passed ->
        [yes] It was due on { $date }, but can still be handed in.
       *[no] Due on { $date }.
    }
terms-help = { $hints ->
        [yes] Hints are allowed.
       *[no] There are no hints.
    } { $retries ->
        [yes] You may try again after a wrong answer.
       *[no] Only your first answer counts. A move that breaks a rule does not use it up.
    }
due-none = No date
due-tomorrow = Tomorrow
due-week = In a week
fault-due-passed = The due date, { $date }, has passed.
fault-hand = Say how many puzzles each pupil gets, as a number.

## The teacher

set-assign = Assign
assign-edit = Change the assignment
assign-save = Save the changes
assign-voids = This change would void some work.
assign-raise = Move { $title } up
assign-lower = Move { $title } down
assign-search = Search the lessons
    .none = No lesson has those words in its title or summary.
assign-who = For whom
assign-earlier = Or take one that is on this computer into the class
assign-advice = In a live class, pupils get it by themselves. **For homework**, give them the code, the file or a link; each holds everything. They press **Assignments** on the Learn tab to open it, and send back a code or a file for **Add work**.
given-to = { $class }: { $who }.
given-change = Change it
given-again = Give it again
given-project = Project it
week-both = Both levels to everyone
week-easier = Only the easier one
week-harder-group = The harder one to { $group }
week-assign = Assign this week's homework
week-given = This week's homework is given.
    .advice = It is on the class's page, where its code and its link are.
assign-what = What to do
assign-add = Add a lesson or set
assign-part = { $steps ->
        [0] { $puzzles ->
            [one] One puzzle
           *[other] { $puzzles } puzzles
        }
        [one] A lesson of one step
       *[other] A lesson of { $steps } steps
    }
assign-remove = Remove { $title }
assign-sets = Puzzle sets
assign-lessons = Lessons
assign-file = A file
assign-all-themes = All themes
assign-not-a-set = That is not a lesson or a puzzle set. To use a file of games or positions, import it in the set editor first.
assign-words = What pupils see first
assign-title = Title
assign-note = A note to the class, if you like
assign-due = Due
assign-due-field = Or a date: 2027-01-31
assign-terms = Rules
assign-hints = Allow hints and shown answers
assign-retries = Allow another try after a wrong answer
assign-deals = Deal each pupil different puzzles
assign-hand = Puzzles for each pupil
    .advice = How many of the { $pool } puzzles shall each pupil get?
assign-make = Make the assignment
assign-failed = The assignment cannot be made yet.
assign-link = As a link
    .advice = If your school has put the tutor on a web site, a link opens the assignment there.
    .site = Web address
    .copy = Copy
    .copied = The link is copied.
assign-try = Try it as a pupil

## The pupil

assignments-title = Assignments
assignments-started = Started on this computer
assignments-by-code = Open a code from your teacher
assignments-by-file = Or open a file
assignments-code = The code
assignments-code-field = Paste the code here
assignments-open-code = Go
assignments-failed = That cannot be opened.
assignments-is-hand-in = That is finished work, not an assignment. A teacher opens it under Teach, with Mark hand-ins.
assignments-is-other = There is no assignment in it. A code starts with “ChessTutor-assignment” and ends with “EndOfCode”.
intro-title = Assignment
intro-known = Is your name here?
intro-carry-on = Carry on
intro-who = { $others ->
        [yes] If not, what is your name?
       *[no] What is your name?
    }
intro-name = Your name, as your teacher knows it
intro-start = Start
intro-name-missing = Type your name first.
intro-name-taken = { $name } is here already. If that is you, press the name above. If not, add your surname.
status-closed = Only the first answer counts in this assignment.
hand-in = Hand in
finish-title = { $left ->
        [0] All done, { $name }!
       *[other] Your work so far, { $name }
    }
finish-text = { $solved ->
        [0] Nothing is solved yet.
       *[other] You solved { $solved }, with { $first } at the first try.
    }{ $left ->
        [0] {""}
        [one] {" "}One exercise is still open.
       *[other] {" "}{ $left } exercises are still open.
    }
finish-exercises = Your exercises
finish-advice = Send your teacher the code or the file.{ $done ->
        [yes] {""}
       *[no] {" "}If you do more afterwards, hand in again.
    }

## Passing either on

share-code = As a code
share-copy = Copy the code
share-copied = Copied: paste it into a message
share-file = As a file
share-saved = Saved

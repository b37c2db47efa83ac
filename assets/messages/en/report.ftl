# The class report in the window.

teach-review = See how it went
teach-report = Class report
    .summary = Mark hand-ins, and see which rules to go over

## Taking things in

intake-advice = Bring in the hand-ins: a whole folder, any number of files, or codes.
intake-hand-ins = Hand-ins
    .files = From a folder
    .codes = Or paste their codes
    .box = Paste codes, or whole messages with codes in them
intake-lacking = The assignment is needed too.
    .detail = { $count ->
        [one] One hand-in is
       *[other] { $count } hand-ins are
    } for “{ $title }”, which is not on this computer. Give the file or the code that the pupils got.
intake-assignment = The assignment
    .files = The assignment's file
    .codes = Or paste its code
    .box = Paste the assignment's code
intake-class = With a class list, the report shows who has not handed in.
    .files = From a spreadsheet (.xlsx, .ods or .csv) or a text file
    .names = Or paste the names
    .box = One name to a line
    .use = Use these names
    .remove = Go on without a class list

intake-pasted = Pasted text
intake-added = { $count ->
        [0] No pupil is new, and the report is up to date.
        [one] One hand-in was added.
       *[other] { $count } hand-ins were added.
    }
intake-class-read = The class list has { $count ->
        [one] one name
       *[other] { $count } names
    }.
intake-saved = { $count ->
        [one] One hand-in was
       *[other] { $count } hand-ins were
    } saved in { $path }.
intake-nothing = No hand-in was found.
intake-no-hand-ins = The assignment was found, but no hand-ins yet.
intake-no-code = There is no code in what was pasted. A code starts with “ChessTutor-”.
intake-not-a-class = { $name } is a hand-in or an assignment, and not a class list.
intake-wrong-assignment = That is another assignment, or another version of this one.

## Around the report

report-working = Reading and marking…
report-add = Add work
report-class = Class list
report-export = Export
report-follow-up = Make a follow-up set
    .short = Follow-up
report-batches = The hand-ins are for { $count } assignments. Show:
report-batch = { $title } ({ $count })
report-save = Save as files
report-folder = { $title } hand-ins
report-unsaved = { $count ->
        [one] One pasted hand-in is
       *[other] { $count } pasted hand-ins are
    } not saved.
    .advice = Choose a folder, and each becomes a file in it. Drop that folder on this window to see the report again.
    .discard = Close without saving

## The summary

report-summary = Summary
summary-count = { $missing ->
        [0] { $count }
       *[other] { $count } of { $of }
    }
summary-handed-in = handed in
summary-first-try = of first tries right
summary-solved = solved
summary-rules = Rules to go over
    .detail = { $count ->
        [0] Nobody got a rule wrong.
       *[other] How many pupils got each of them wrong.
    }
summary-pupils = { $count ->
        [0] nobody
        [one] 1 pupil
       *[other] { $count } pupils
    }
summary-no-class = Add a class list to see who is missing.
    .add = Add a class list
summary-nobody-missing = Nobody: everyone on the class list has handed in.
summary-late = Late (due { $day })
summary-all = Show all { $count }

## The grids

report-grid = Grid. { $cell }
report-score = { $count }/{ $of }{ $late ->
        [yes] {" "}· late
       *[no] {" "}solved
    }
report-puzzles = Puzzles
    .advice = A number counts mistakes and hints. Press a square to replay it.{ $dealt ->
        [yes] {" "}An empty one was not dealt to that pupil.
       *[no] {""}
    }
    .figure = Right first time
    .none = This assignment has nothing to solve.
    .column = Exercise { $number }: { $count } of { $of } were right first time.
    .cell = exercise { $number }: { $outcome }
    .not-dealt = Not dealt to this pupil
report-wrong = { $count ->
        [one] 1 wrong answer
       *[other] { $count } wrong answers
    }
report-illegal = { $count ->
        [one] 1 illegal move
       *[other] { $count } illegal moves
    }
report-hints = { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
report-tried = { $count ->
        [one] 1 move tried out
       *[other] { $count } moves tried out
    }
report-rules = Rules
    .advice = A number counts mistakes: press it to replay one. Blank: nothing to go by.
    .figure = Got it wrong
    .none = No rule came up in these hand-ins.
    .right = Always right
    .mixed = Sometimes wrong
    .wrong = Mostly wrong
    .column = { $rule }: { $count ->
        [0] nobody
        [one] 1 pupil
       *[other] { $count } pupils
    } got it wrong.
    .cell = { $rule }: { $wrong } wrong, { $right } right

## The replay

replay-title = Exercise { $number } · { $name }
replay-result = { $outcome } · { $time }
replay-step = Step { $step } of { $total }, after { $time }
replay-time = { $minutes ->
        [0] { $seconds } s
       *[other] { $minutes } min { $seconds } s
    }
replay-next = Next step
replay-done = Back to the report

## Exports

export-name = { $title } report
export-html = Web page
    .advice = One HTML file with the grids and the boards, to read in a browser, print or send.
export-csv = Spreadsheet
    .advice = A CSV file with a row for each pupil, for your mark book.
export-done = The report is saved.
export-show = Open it

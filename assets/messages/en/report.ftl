# The class report in the window.


## Taking things in

intake-advice = Bring in the hand-ins: a whole folder, any number of files, or codes.
intake-hand-ins = Hand-ins
    .files = { $browser ->
        [yes] From files
       *[no] From a folder
    }
    .codes = Or paste their codes
    .box = Paste codes, or whole messages with codes in them

intake-lacking = { $count ->
        [one] One hand-in is
       *[other] { $count } hand-ins are
    } for “{ $title }”, which this class does not have. To mark that work, drop or paste the assignment that the pupils got.
intake-class = Class list
    .files = Or take them from a spreadsheet (.xlsx, .ods or .csv) or a text file
    .names = The pupils' names
    .box = One name to a line
    .use = Add these names
intake-added = { $count ->
        [0] Nothing was new: the class had all of that work.
        [one] One hand-in was saved.
       *[other] { $count } hand-ins were saved.
    }
intake-elsewhere = Some of the work is for { $class }, and was saved there.
intake-more-left-out = { $count } more were left out.
intake-no-hand-ins = The assignment is in the class.
intake-not-a-class = { $name } is a hand-in, an assignment or a backup, and not a class list.
intake-class-opened = The class is open.
intake-backup-alone = It is the backup of a class. Open it by itself.
intake-pasted = Pasted text
intake-nothing = No hand-in was found.
intake-no-code = There is no code in what was pasted. A code starts with “ChessTutor-”.

## Around the report

report-working = Reading and marking…
report-add = Add work
report-export = Export
report-follow-up = Make a follow-up set
    .short = Follow-up

## The summary

report-summary = Summary
summary-first-try = of first tries right
summary-solved = solved by those who began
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
summary-nobody-missing = Nobody: everyone has begun.
summary-unfinished = Begun, and not finished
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
export-done = The file is saved.
export-show = Open it

## Why an assignment, a hand-in, a code or a class list cannot be used

fault-cut-off = It is cut off. Copy or send the whole of it again.
fault-altered = The code was changed on its way, or a part of it is missing. Copy or send it again.
fault-newer = A newer version of Chess Tutor wrote it (format { $format }). Update Chess Tutor to open it.
fault-too-large = It is too large: the limit is { $megabytes } MB.
fault-actions = It records more than { $most } things done, which is the limit.
fault-too-many-codes = This code and those after it were left out: one text can hold { $most } codes, of { $megabytes } MB in all.
fault-class-too-large = It is too large for a class list: the limit is { $megabytes } MB.
fault-long-name = Line { $line } of the class list has more than { $most } characters for a name: “{ $row }”.
fault-edits = It has had more than { $most } exercises in all its versions. Give it as a new assignment.
fault-no-format = There is no format 0.
fault-title = The title must be one line of 1 to { $most } characters.
fault-note = The note can have at most { $most } characters.
fault-part = “{ $part }” must have either steps or puzzles.
fault-items = An assignment has 1 to { $most } exercises, and this has { $count }.
fault-deal = { $deal } cannot be dealt from { $pool ->
        [one] 1 puzzle
       *[other] { $pool } puzzles
    }.
fault-due = “{ $text }” is not a date. Write the year, the month and the day, as in 2027-01-31.
fault-item = Exercise { $number }, “{ $id }”: { $why }
fault-in-part = Part { $number }: { $why }
fault-key = the key “{ $key }” is unknown.
fault-identity = “{ $text }” is not an identity.
fault-nameless = Line { $line } of the class list has no name: “{ $row }”.
fault-class = A class list has 1 to { $most } names, and this one has { $empty ->
        [yes] no names
       *[no] more
    }.
fault-class-sheets = the sheets { $sheets } may each be the class list; save the right one as a file of its own
fault-emptied = It no longer holds a hand-in. If it came from a live class, it is sent again when that pupil is next in.
fault-not-ours = It holds no hand-in and no assignment.

## How a pupil did at one exercise

tally-first-try = Right first time
tally-solved = Solved in the end
tally-failed = Wrong
tally-gave-up = Gave up
tally-read = Read
tally-unfinished = Unfinished
tally-not-tried = Not tried
stage-not-begun = Not begun
stage-begun = Begun
stage-finished = Finished
voided-work = { $pupils ->
        [one] One pupil has
       *[other] { $pupils } pupils have
    } work on { $exercises ->
        [one] one exercise
       *[other] { $exercises } exercises
    } that would no longer count as it does now.

## What the teacher should know about the hand-ins

submission-unreadable = { $source } was left out. { $why }
submission-other-assignment = { $others ->
        [0] { $source } was left out. { $name } did another assignment, or another version of this one: “{ $title }”.
       *[other] { $source } and { $others } more were left out. They are for another assignment: “{ $title }”.
    }
submission-cut-short = { $pupil }'s hand-in takes too long to mark, so marking was cut short. The score is of the part that was marked.
submission-same-name = { $pupils } have the same name: they are different pupils, or one who started again.
submission-not-listed = { $count ->
        [0] { $pupil } is not on the class list.
       *[other] { $pupil } may be { $names }, whose work still counts as missing.
    }
submission-merged = { $pupil } handed in { $copies } copies, which were merged.
submission-late = { $pupil } was late, and last worked on { $day }.
submission-others = others
submission-doubtful = { $pupil }'s hand-in does not match its own moves, at exercise { $items }. The score comes from the moves.

## The replay of an attempt

playback-start = The start
playback-restart = Started again
playback-hint = Asked for a hint
playback-solution = Asked for the solution
playback-read = Read it

follow-up-title = Follow-up: { $title }

## Columns of the pupil-by-rule grid, besides the rules that refuse a move

grid-rule-check = Check
grid-rule-checkmate = Checkmate
grid-rule-stalemate = Stalemate
grid-rule-dead-position = Dead positions
grid-rule-threefold = Threefold repetition
grid-rule-fivefold = Fivefold repetition
grid-rule-fifty-moves = The fifty-move rule
grid-rule-seventy-five-moves = The seventy-five-move rule
grid-rule-agreement = Agreed draws
grid-rule-resignation = Resigning
grid-rule-timeout = Running out of time
grid-rule-en-passant = En passant

## The report as a spreadsheet

grid-pupil = Pupil
grid-status = Status
grid-last-day = Last worked
grid-given = Exercises
grid-solved = Solved
grid-first-try = First try
grid-wrong = Wrong answers
grid-illegal = Illegal moves
grid-hints = Hints
grid-tried = Moves tried out
grid-seconds = Seconds
grid-rule = Mistakes: { $rule }
grid-handed-in = handed in
grid-not-begun = not begun
grid-late = late
grid-missing = not handed in

## The report as a page

html-kind = Class report
html-due = due { $day }
html-deal = { $deal } of { $pool } puzzles each
html-no-hints = no hints
html-no-retries = no retries
html-finished = pupils finished
count-of = { $count } of { $of }
html-solved = solved by those who began
html-first-try = of first tries were right
html-missing = Not begun
html-notices = Worth knowing
html-puzzles = Pupils and puzzles
html-rules = Pupils and rules
html-mistakes = The commonest mistakes
html-part = { $first } to { $last }: { $title }
html-minutes = Min.
html-first-try-row = Right first time, in %
html-breakers = Pupils who got it wrong
html-rules-key = ✗ is how often a pupil got the rule wrong, and ✓ how many exercises on it they got right.
html-slips-key = A small number counts mistakes, hints, and moves tried out at a question.
html-slips = Wrong answers: { $wrong }. Illegal moves: { $illegal }. Hints: { $hints }. Moves tried out: { $tried }.
html-task = Exercise { $number } · { $goal }
html-count = { $illegal ->
        [yes] illegal
       *[no] wrong
    } · { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }

# The editor of sets and lessons.

teach-new = Build a set
    .summary = Make puzzles or a whole lesson, and print them
teach-open = Open a set
    .summary = From a file, such as a colleague's

own-sets-all = Show all { $count }
own-sets-fewer = Show fewer
own-set-not-saved = not saved
own-set-delete = Delete “{ $title }”
    .title = Delete a set or lesson
    .ask = Delete “{ $title }”?
    .advice = It cannot be brought back. Assignments that were made from it, and copies in files, stay as they are.
    .keep = No, keep it
    .confirm = Yes, delete
    .failed = It could not be deleted: { $cause }.

## The overview

set-kind-set = Puzzle set
    .size = { $count ->
        [one] One puzzle
       *[other] { $count } puzzles
    }
    .advice = An assignment can deal each pupil some of the puzzles of a set.
set-kind-lesson = Lesson
    .size = { $count ->
        [one] One step
       *[other] { $count } steps
    }
    .advice = Every pupil gets all the steps of a lesson, in order.
set-editor = { $lesson ->
        [yes] Lesson editor
       *[no] Set editor
    }
set-title-field = { $lesson ->
        [yes] Title of the lesson
       *[no] Title of the set
    }
set-untitled = { $lesson ->
        [yes] Untitled lesson
       *[no] Untitled set
    }
set-add = { $lesson ->
        [yes] Add steps
       *[no] Add puzzles
    }
set-new = New
set-preview = Try
set-print = Print
set-empty = { $lesson ->
        [yes] Where shall the first steps come from?
       *[no] Where shall the first puzzles come from?
    }
    .advice = You can mix all of these, and undo anything. Your work is saved as you go.
set-status = { $size } · { $saved ->
        [yes] saved
       *[no] saving…
    }
set-status-at-risk = Not saved: { $cause }. Press Save to keep a copy.
set-added = { $count ->
        [0] Nothing added
       *[other] { $count } added
    }{ $repeats ->
        [0] {""}
       *[other] ; { $repeats } there already
    }
set-saved-as = Copy saved as { $name }
set-rated = { $turn } · rated { $rating }
set-task-stars = Collect the stars
set-trouble = Not every set is listed
set-damaged = A set could not be read. Its file is kept at { $path }.
set-newer = A set is from a newer Chess Tutor. Its file is left at { $path }.
set-not-kept = Your latest changes are not saved
    .advice = They could not be written: { $cause }. Before you close the window, open each set that says “not saved” and press Save to keep a copy.

## One puzzle

detail-number = { $lesson ->
        [yes] Step
       *[no] Puzzle
    } { $number } of { $count }
detail-try = Try it
detail-change = Change
detail-up = Up
detail-down = Down
wording-title = Heading
    .example = A few words above the text
wording-text = Text above the task
    .example = What the pupil reads first
wording-hints = Hints
    .example = One hint on each line
wording-after = Text once it is solved
    .example = What there is to learn from it

marks-draw = Draw on the board
marks-clear = Clear marks
marks-advice = Drag for an arrow, or press a square twice to mark it. The same again rubs it out.
marks-focus = Look here
marks-threat = Threat
marks-blocked = Blocked
marks-path = Path
marks-hint = Allowed

review-waiting = The engine is checking it…
review-sound = Checked by the engine
review-remarks = It works, but take a look
review-unsound = This does not work
review-playable = Ready to use
review-answer = { $proved ->
        [yes] Answer
       *[no] The author's answer
    }: { $answer }
review-also-mate = There is also a mate in { $moves ->
        [one] one
       *[other] { $moves }
    }: { $keys }.
review-several = There are { $count } solutions. Any of them passes.
review-any-move = Every legal move passes.
review-longer-mate = The quickest mate here takes { $moves } moves

preview-title = As a pupil sees it

## Where puzzles come from

source-drill = Make new puzzles
    .summary = Choose a kind, a level and how many
source-library = Lessons and ready sets
    .summary = All of one, or a part
source-board = Set up a position
    .summary = Place the pieces, then choose the goal
source-paste = Paste a FEN
    .summary = One position or many, from any chess program
source-import = Import a file
    .summary = Lichess puzzles, PGN, EPD or your own spreadsheet
source-page = Write a page
    .summary = Explain something beside a board
source-quiz = Ask a question
    .summary = A quiz, with your own answers
source-squares = Have squares picked
    .summary = Such as where a piece may go

make-kind = Kind
make-level = Level
make-mix = Mix
make-count = How many
make-number = Number
make-add = Add { $count }: { $drill }
make-bad-count = Give a number from 1 to { $most }
make-progress = Making and checking puzzles: { $done } of { $count }

pick-sets = Puzzle sets
pick-lessons = Lessons
pick-all = Tick all
pick-none = Tick none
pick-add = Add { $count }

paste-advice = Paste one FEN, and choose its goal next. Several FENs, or a PGN, get their goals from the engine.
paste-field = FEN or PGN

compose-title = Choose the goal
compose-position = Position
compose-add = { $lesson ->
        [yes] Add this step
       *[no] Add to the set
    }
compose-replace = Keep changes
compose-try = On the board, try the move that the pupil is to judge. It need not be allowed.
compose-play = Play the solution on the board, with the other side's replies.
compose-kind = Kind of exercise
compose-page = Text
    .example = What the pupil reads. Put **two stars** round words in bold.
compose-question = Question
    .example = What the pupil is asked
compose-needs-text = { $page ->
        [yes] Write the text. Once the page is added, you can give it a heading and draw on its board.
       *[no] Write the question.
    }
step-kind-puzzle = Puzzle
step-kind-read = Page to read
step-kind-quiz = Quiz
step-kind-click = Pick squares
quiz-right = Right answer
    .example = The answer that is right
quiz-wrong = Wrong answer { $number }
    .example = Words of wrong answer { $number }
    .why = Why answer { $number } is wrong
    .remove = Remove answer { $number }
quiz-add = Another wrong answer
quiz-needs-right = Write the right answer.
quiz-needs-wrong = Write a wrong answer.
quiz-needs-why = Say why “{ $answer }” is wrong.
quiz-has-twins = Two answers are the same.
square-rule = The right squares
square-rule-squares = My own
    .advice = On the board, press each square that is right.
square-rule-moves_of = A piece's moves
    .advice = On the board, press the piece. The engine finds its moves.
square-rule-attackers_of = Attackers
    .advice = On the board, press the piece or square that is attacked.
square-rule-defenders_of = Defenders
    .advice = On the board, press the piece or square that is defended.
square-rule-capture = Pieces in danger
    .advice = The engine finds the pieces that the other side threatens to win.
square-rule-mate = A threatened checkmate
    .advice = The engine finds the squares on which the other side threatens checkmate.
aim-mate = Mate in { $moves }
aim-naming = Name the position
aim-legality = Is it allowed?
aim-own-moves = My own moves
aim-check = Check
aim-escape = Escape check
aim-capture = Capture
aim-win = Win a piece
aim-castle = Castle
aim-en-passant = En passant
aim-promote = Promote
aim-stop-mate = Stop mate
aim-avoid-stalemate = Avoid stalemate
aim-stalemate = Stalemate

fetch-advice = Take puzzles from the Lichess puzzle file (.csv or .zst), a PGN or Lichess study, an EPD, a list of FENs, or a spreadsheet (.xlsx, .ods or .csv) with a FEN column.
fetch-filter = Leave these empty to take every puzzle.
fetch-themes = Theme
    .example = Such as fork, or mate in 2
fetch-ratings = Rating
    .example = Such as 600-1200
fetch-count = How many at most
    .example = Such as 24
fetch-bad-count = The number of puzzles must be a whole number, from 1 up.
fetch-read = Read it
fetch-progress = Reading and checking: { $count } so far
fetch-nothing = No puzzle was imported.
fetch-found = { $count ->
        [one] One puzzle is
       *[other] { $count } puzzles are
    } ready to add
fetch-all-notes = Show all { $count } notes
fetch-found-themes = Press a theme to take only its puzzles
fetch-theme = { $theme } ({ $count })
fetch-more-themes = More themes
fetch-search = Look for more of these in the file
fetch-positions = Positions
fetch-more-positions = More positions

## Files

open-advice = Open a set or a lesson (.toml). To take puzzles from any other file, use “Add puzzles”.
open-checking = The engine is checking every puzzle…
open-faulty = Nothing was changed. Mend what is listed below, and open the file again.
save-title = Save a copy as a file
save-advice = “{ $title }” · { $size }. The copy is a text file, which you can pass on, and which pupils can drop on their window.

print-title = Print a worksheet
print-advice = “{ $title }” becomes a PDF to print, with the answer key on pages of its own.
print-too-long = This set is too long to print.
print-per-page = Diagrams on a page
print-two = 2, to play on
print-four = 4, very large
print-six = 6, large
print-twelve = 12, small
print-paper = Paper
print-a4 = A4
print-letter = Letter
print-file = Where to save it
print-working = Working out the answers…
print-done = The worksheet is ready
    .detail = { $path } has { $summary }.
print-more-warnings = And { $count } more.
print-show = Open it to print
print-no-viewer = No program here would open it. Open the file yourself.

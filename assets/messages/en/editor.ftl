# The editor of sets and lessons.

teach-continue = Carry on with your set
    .summary = { $title } · { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    }
teach-new = Build a set
    .summary = Pick, make or import puzzles, and print them
teach-open = Open a set
    .summary = Change or print one that you saved before

## The overview

set-editor = Set editor
set-title-field = Title of the set
set-untitled = Untitled set
set-add = Add puzzles
set-new = New
set-preview = Try
set-print = Print
set-empty = Where shall the first puzzles come from?
    .advice = You can mix all of these in one set, and undo anything.
set-status = { $count ->
        [one] One puzzle
       *[other] { $count } puzzles
    } · { $saved ->
        [yes] saved
       *[no] kept as a draft
    }
set-status-at-risk = No draft can be kept: save your set.
set-added = { $count ->
        [0] Nothing added
       *[other] { $count } added
    }{ $repeats ->
        [0] {""}
       *[other] ; { $repeats } there already
    }
set-saved-as = Saved as { $name }
set-rated = { $turn } · rated { $rating }
set-task-stars = Collect the stars
set-trouble = About your draft
set-damaged = A set that you had not saved could not be read. Its file is kept at { $path }.
set-newer = A set that you had not saved is from a newer Chess Tutor. Its file is left at { $path }.
set-not-kept = No draft of your set is being kept: { $cause }. Save the set before you close the window.

## One puzzle

detail-number = Puzzle { $number } of { $count }
detail-try = Try it
detail-change = Change
detail-up = Up
detail-down = Down
wording-text = Text above the task
    .example = What the pupil reads first
wording-hints = Hints
    .example = One hint on each line
wording-after = Text once it is solved
    .example = What there is to learn from it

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
compose-add = Add to the set
compose-replace = Change the puzzle
compose-try = On the board, try the move that the pupil is to judge. It need not be allowed.
compose-play = Play the solution on the board, with the other side's replies.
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

## Files

open-advice = Open a set or a lesson (.toml). To take puzzles from any other file, use “Add puzzles”.
open-checking = The engine is checking every puzzle…
open-faulty = Nothing was changed. Mend what is listed below, and open the file again.
save-title = Save the set
save-advice = “{ $title }” has { $count ->
        [one] one puzzle
       *[other] { $count } puzzles
    }. It is saved as a text file, which pupils can drop on their window.
discard-title = “{ $title }” is not saved.
discard-text = The editor holds one set at a time. What you have not saved of this one will be lost.
discard-save = Save it first
discard-confirm = Throw it away
discard-stay = Go on editing it

print-title = Print a worksheet
print-advice = “{ $title }” becomes a PDF to print, with the answer key on pages of its own.
print-too-long = This set is too long to print.
print-per-page = Diagrams on a page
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

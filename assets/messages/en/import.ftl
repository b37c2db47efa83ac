# What is said of other people's files as they are made into a set.

## The whole file

import-cancelled = the import was cancelled
import-blank = there is nothing in it
import-is-a-set = this is a lesson or a set already, so it can be opened as it is
import-unknown-format = there is no FEN and no PGN game in the first { $lines } lines. A table needs a column of FENs
import-not-text = { $kind ->
        [workbook] it is a workbook or a zip file inside another packing; unpack it, or save the sheet as CSV
        [archive] it is compressed, and not as .zst; unpack it first
       *[unknown] it is not a plain text file
    }
import-workbook-damaged = it is a damaged workbook, or a zip or office file of another kind; save the sheet again as .xlsx, .ods or CSV
import-workbook-locked = the workbook has a password; save a copy without one
import-workbook-large = the workbook is too large: the limit is { $megabytes } MB, packed or as text. Save the sheet as CSV
import-workbook-blank = the workbook has nothing in any sheet that is shown
import-zst-cut-off = the compressed file is cut off; download it again
import-zst-damaged = the compressed file is damaged; download it again
import-zst-window = it would take too much memory to unpack; unpack it first with `zstd -d --long=31`

## Why there is no set

import-nothing = { $skipped ->
        [0] there is no puzzle in it
        [one] there is no puzzle to import: the only row or game was skipped
       *[other] there is no puzzle to import: all { $skipped } rows or games were skipped
    }
import-no-theme = no puzzle has the theme `{ $theme }`{ $help ->
        [closest] ; did you mean `{ $names }`?
        [none] , since the file gives no themes.
       *[all] . The file has { $names }.
    }
import-no-ratings = the file gives no ratings to filter by.
import-other-ratings = no puzzle is rated { $wanted }: { $themed ->
        [yes] those of that theme
       *[no] those in the file
    } are rated { $seen }.
import-no-match = no puzzle passes every part of the filter.
import-bad-range = write two ratings, the lower first, as in 600-1200

## The counts

import-counts = { $count ->
        [one] 1 puzzle imported
       *[other] { $count } puzzles imported
    }
    .skipped = { $count } skipped
    .repeated = { $count ->
        [one] 1 repeat left out
       *[other] { $count } repeats left out
    }
    .filtered-out = { $count } filtered out
    .notes-left-out = { $count ->
        [one] 1 more note is not shown.
       *[other] { $count } more notes are not shown.
    }
    .full = A set holds at most { $most } puzzles, so reading stopped at line { $line }. Filter by theme or rating to reach the rest.
    .bulky = The set would be too large to open, so reading stopped at line { $line }.
    .barren = There is no puzzle from line { $first } to line { $line }, so reading stopped there.
    .endless = At most { $most } GB of a file are read, so reading stopped at line { $line }.
    .too-long = The row or game on line { $line } is longer than { $megabytes } MB, so reading stopped there.
import-place = line { $line }
    .row = row { $row }
    .sheet = sheet “{ $name }”, row { $row }
import-note = { $place }: { $skipped ->
        [yes] skipped: { $message }
       *[no] { $message }
    }

## Why a row or game is skipped

import-repeated = it is the same as { $place }
import-no-fen = { $blank ->
        [yes] it has no FEN
       *[no] `{ $text }` is not a FEN
    }
import-unclosed-quote = a quotation mark opens a cell, and none closes it
import-unclosed-bracket = a bracket in the solution is never closed
import-long-row = it has { $cells } cells, and the header has { $columns }; put quotation marks around text that holds the separator
import-short-row = it is cut off after cell { $cells }
import-variant = it is of the variant `{ $name }`, and only standard chess is supported
import-turn-unknown = the side to move should be White or Black, not `{ $text }`
import-turn-differs = the side to move is given as `{ $text }`, but the FEN says otherwise
import-dm = `dm` takes a number of moves, not `{ $text }`
import-all-avoided = `am` leaves no move to play
import-illegal = `{ $written }` is not legal. { $why }{ $king ->
        [yes] {" "}If `R` stands for the king, as in French and Spanish, write K.
       *[no] {""}
    }
import-null-move = `{ $written }` is a null move, which passes the turn, and chess has no such move; give the position with the other side to move
import-foreign = `{ $written }` is written with the piece letters of another language, such as French or German: choose the language of the file, or give `--lang`
import-cell-error = `{ $text }` in the { $column } column is a spreadsheet error{ $needed ->
        [yes] ; format the cell as text, and type it again
       *[no] , so the cell is left out
    }
import-long-line = the solution is longer than { $moves } moves
import-no-solution = it has no move after the opponent's
import-after-fen = `{ $text }` after the FEN is not a move, and no part of a standard FEN
import-only-mistakes = every first move is marked as a mistake, so there is no solution
import-over = it has a task, but the game is over already: { $status }
import-no-such-mate = there is no forced mate in { $moves }{ $takes ->
        [0] {""}
       *[other] : against the best defence it takes { $takes } moves
    }
import-no-endgame = the goal is to { $aim }, but the engine finds no short way, and plays out only endgames of up to { $most } pieces; give the moves of the solution
import-unplayable = the goal is to { $aim }, but the engine, playing { $side }, does not manage it within { $moves } moves; check the side to move, or give the moves of the solution
import-play-goal = { $goal ->
        [draw] draw
        [promote] promote safely
       *[mate] give checkmate
    }
import-deep-mate = this mate in { $moves } is too deep to prove, and the engine does not find it in play; give its moves
import-no-material = the engine finds no short way to mate or to win a piece here; give the moves of the solution
import-overlooked-mate = the solution starts with { $written }, although { $mate } is checkmate
import-no-task = the engine finds no short forced mate here; give the moves of the solution, or a goal such as “win” or “draw”
import-whole-game = { $position ->
        [yes] it has more than { $moves } moves, the limit for a solution, and neither wins material at its start nor ends in mate or stalemate; end it where the puzzle ends
       *[no] it is a whole game with no mate or stalemate at its end; a FEN tag or a diagram mark says where a puzzle starts
    }

## Remarks

import-title = passed over as a title: `{ $text }`
import-no-header = no header names a FEN column, so { $columns }
import-column-is = column { $number } is read as the { $name }
import-unused = { $count ->
        [one] the column { $names } is
       *[other] the columns { $names } are
    } not used; a header can name { $known }
import-opponent-starts-all = the moves are written as Lichess writes them, so the first of each row is read as the opponent's
import-side = { $starts ->
        [yes] the learner is { $side }, and starts with `{ $opening }`
       *[no] `{ $opening }` is read as the opponent's move, and the learner is { $side }
    }
    .guessed = { import-side }, who comes out of the line better. If it is { $other }'s puzzle, start its text with “{ $other } to play”
    .open = the file does not say whose puzzle it is, so { import-side }. If that is the opponent's move, start the text with “{ $other } to play”
    .mated = as the text says, { import-side }, although { $side } is mated at the end
    .tag-kept = the Orientation tag says { $side }, but the line or its text speaks for { $other }. The tag is followed: { import-side }
    .tag-overruled = the Orientation tag says { $other }, but the line or its text speaks for { $side }, so { import-side }
import-rating = `{ $text }` is not a rating, so the puzzle has none
import-no-move = `{ $text }` holds no move, so it is not used as the solution
import-variation = a variation is left out from where it goes wrong: { $why }
import-engine-starts = the puzzle is { $side }'s, but the other side is to move, so the computer starts with `{ $opening }`
import-sheet-unused = the sheet is passed over: { $why }
import-moves-unused = only the goal is used, and not the moves: { $why }
import-turn-guessed = the FEN does not say whose move it is; { $either ->
        [yes] it is taken to be White's. Add `w` or `b` after the FEN
       *[no] only Black's fits, so that is taken
    }
import-rook-or-king = `{ $written }` is read as the rook's move. The king could make it too, and is `R` in French and Spanish: if the king is meant, choose the language of the file
    .letters = `{ $written }` may be the king's move, since { $place } has the piece letters of another language, and `R` is the king in French and Spanish; choose the language of the file, or give `--lang`
    .words = `{ $written }` may be the king's move, since the text is in a language such as French, whose `R` is the king; choose the language of the file, or give `--lang`
import-side-lines = { $count ->
        [one] the side line { $moves } is not taken as a solution, since neither the file nor the engine says that it is as good; mark it with `!` if it is
       *[other] the side lines { $moves } are not taken as solutions, since neither the file nor the engine says that they are as good; mark with `!` any that is
    }
import-cut-line = it has more than { $moves } moves, the limit for a solution, so the puzzle ends with `{ $last }`, which wins material
import-diagram = the puzzle is taken from the diagram before `{ $first }`, and ends with `{ $last }`
import-played-out = it is played out against the computer: { $side } has { $moves } moves to { $aim }
import-deep-play = this mate in { $moves } is too deep to prove against every defence, so it is played out against the computer
import-unproved-goal = the written moves are the solution, since the goal is not proved: { $why }
import-slower-mate = against the best defence the mate takes { $takes } moves, not { $moves }; the written moves are the solution
import-unforced-line = the mate is not forced in { $moves }, so the written moves are the solution
import-deep-line = this mate in { $moves } is too deep to prove, so the written moves are the solution
import-faster-mate = there is a faster mate than the file gives, in { $moves }; any mate within { $within } passes
import-not-a-key = `{ $written }` does not force mate in { $moves }, so it will not pass

## Words that go into the set

import-untitled = Puzzles
import-credit-lichess = Lichess puzzle database, https://database.lichess.org/#puzzles, CC0
import-credit-lichess-puzzle = Lichess puzzle { $id }, https://lichess.org/training/{ $id }, CC0
import-credit-annotator = notes by { $name }
import-avoid-prompt = Find a safe move. The tempting one is a mistake.
import-avoid-after = The mistake to avoid was { $moves }.

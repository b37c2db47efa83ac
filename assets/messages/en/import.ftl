# What is said of other people's files as they are made into a set.

## The whole file

import-cancelled = the import was cancelled
import-blank = there is nothing in it
import-is-a-set = this is a lesson or a set already, so it can be opened as it is
import-unknown-format = there is no FEN and no PGN game in the first { $lines } lines. A table needs a column of FENs
import-not-text = { $kind ->
        [workbook] it is a workbook or a zip file, not text; save the sheet as CSV, or unpack it
        [archive] it is compressed, and not as .zst; unpack it first
       *[unknown] it is not a plain text file
    }
import-too-long = the row or game on line { $line } is longer than { $megabytes } MB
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
import-note = line { $line }: { $skipped ->
        [yes] skipped: { $message }
       *[no] { $message }
    }

## Why a row or game is skipped

import-repeated = it is the same as line { $line }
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
import-illegal = `{ $written }` is not legal. { $why }
import-long-line = the solution is longer than { $moves } moves
import-no-solution = it has no move after the opponent's
import-after-fen = `{ $text }` after the FEN is not a move, and no part of a standard FEN
import-only-mistakes = every first move is marked as a mistake, so there is no solution
import-over = it has a task, but the game is over already: { $status }
import-no-such-mate = there is no forced mate in { $moves }
import-deep-mate = this mate in { $moves } is too deep to prove; give its moves
import-no-material = the engine finds no short way to mate or to win a piece here; give the moves of the solution
import-overlooked-mate = the solution starts with { $written }, although { $mate } is checkmate
import-no-task = the engine finds no short forced mate here; give the moves of the solution
import-whole-game = it is a whole game with no mate or stalemate at its end; a FEN tag says where a puzzle starts

## Remarks

import-title = passed over as a title: `{ $text }`
import-no-header = no header names a FEN column, so { $columns }
import-column-is = column { $number } is read as the { $name }
import-unused = { $count ->
        [one] the column { $names } is
       *[other] the columns { $names } are
    } not used; a header can name { $known }
import-opponent-starts-all = the moves are written as Lichess writes them, so the first of each row is read as the opponent's
import-opponent-starts = the side that moves first is mated, so its first move is read as the opponent's
import-rating = `{ $text }` is not a rating, so the puzzle has none
import-no-move = `{ $text }` holds no move, so it is not used as the solution
import-variation = a variation is left out from where it goes wrong: { $why }
import-unforced-line = the mate is not forced, so the written moves are the solution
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

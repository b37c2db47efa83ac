# What the tutor must know about a language. docs/developing/translating.md explains each of these.

# Its own name for itself.
language-name = English
# King, queen, rook, bishop and knight. The first of several is shown, and any may be typed: Кр/Kp.
language-letters = K Q R B N
language-quotes = “”
# The English name of the language's Snowball stemmer, in small letters.
language-stemmer = english
short-date = { $year }-{ $month }-{ $day }
percent = { $number }%

## Choosing one

settings-language = Language
    .note = The translations were made by a language model, and no native speaker has reviewed them. If you find a mistake, send the sentence and your correction to the place where you got Chess Tutor. Its file docs/developing/translating.md says how to mend one yourself.
language-loading = Fetching the language…
language-failed = That language could not be downloaded. Check the connection, and choose it again.

## The page that loads the tutor in a browser. Each is one line of plain text.

page-unsaved = This browser is not saving your classes and sets: it is out of room, or keeps no data for this site. Before you close the page, save a backup under “Print, save”.
page-loading = Setting up the pieces…
page-no-webgl = This browser cannot draw the board.
page-no-webgl-advice = The tutor needs WebGL, which is missing or switched off here. Turn on graphics acceleration in the browser's settings, or try another browser or device.
page-no-wasm = This browser cannot run the tutor.
page-no-wasm-advice = It needs WebAssembly, which is missing, too old or switched off here. Update the browser, or try another.
page-no-download = The tutor did not finish loading.
page-no-download-advice = Check the connection, and try again.
page-crashed = Something went wrong in the tutor.
page-crashed-advice = What you did before this is saved.
page-stalled = If nothing happens, check the connection and reload the page.
page-again = Try again

## What a teacher's file in this language may say. Each is a list, with commas between its items.
## Capitals and accents make no difference. The English words are understood in any file.

# The names of the columns of a table. Give the plural too, unless it only adds an s.
file-column-id = puzzle id, id
file-column-FEN = FEN, position
file-column-turn = turn, to move, side to move, to play
file-column-solution = solution, answer, move, best move, line, key, bm
file-column-goal = goal, task, aim, stipulation
file-column-title = title, name
file-column-text = text, question, instruction, description, prompt
file-column-hint = hint, clue, tip
file-column-after = after, explanation, comment
file-column-themes = theme, tag, motif, topic, category
file-column-rating = rating, elo
file-column-source = source, credit, author, composer
file-column-variant = variant
# In the column of the side to move. Leave out `w` and `b`, which always mean what they do in a FEN.
file-white = white
file-black = black
# What stands before the number in “mate in 2”, and the numbers from one to five in every form.
file-mate-in = mate in, checkmate in
file-number-1 = one
file-number-2 = two
file-number-3 = three
file-number-4 = four
file-number-5 = five
# The answers to a position that is only to be named.
file-checkmate = checkmate
file-stalemate = stalemate
file-check = check
# Sentences that give one side the move start so.
file-white-to-move = white to move, white to play
file-black-to-move = black to move, black to play

import-language = The language of the file

# The printed worksheet.

sheet-name = Name
sheet-date = Date
sheet-key = Answer key
sheet-page = Page { $page } of { $pages }
sheet-made-with = Made with Chess Tutor
sheet-source = Source: { $source }
sheet-explanation = Read this

## The teacher's pages

sheet-notes = For the teacher
sheet-notes-positions = Positions to show
sheet-notes-answer = Answer: { $answer }

## What the diagram cannot show

sheet-last-move = Last move: { $move }.
sheet-history = Moves so far: { $moves }.
sheet-no-castling = { $side }'s king or { $count ->
        [one] the rook on { $squares } has
       *[other] both rooks have
    } moved before.
sheet-quiet = { $plies } half-moves in a row have had no capture and no pawn move.
sheet-solo = Only { $side } moves.

## Tasks, where those of the screen would not do

sheet-circle = Circle { $count ->
        [one] one square
       *[other] { $count } squares
    }.
sheet-place = Write on the board: { $pieces }.
sheet-place-many = { $piece } × { $count }
sheet-setup = What must change before a game can start?
sheet-line = Find the best { $moves ->
        [one] move
       *[other] { $moves } moves
    }.
sheet-refused = Why is the move shown by the arrow not allowed?
sheet-refused-written = Why can “{ $text }” not be played?
sheet-why-not = If not, why?
sheet-write-square = Write the name of the marked square.
sheet-write-move = Write down the move shown by the arrow.

## The answer key

sheet-any-of = Any { $count } of { $squares }
sheet-others = Also right: { $moves }.
sheet-put = { $piece } on { $square }
sheet-shift = { $from } to { $to }
sheet-remove = take off the piece on { $square }
sheet-turn = turn the board

## For the teacher

sheet-summary = { $exercises ->
        [one] one exercise
       *[other] { $exercises } exercises
    } on { $pages ->
        [one] one page
       *[other] { $pages } pages
    }, and { $key ->
        [one] one page
       *[other] { $key } pages
    } of answers
sheet-left-out = Number { $number } (“{ $id }”) is left out: { $why }.
sheet-only-reading = it is only to be read
sheet-needs-opponent = it is played against the computer
sheet-needs-turning = it needs a board that can be turned
sheet-unsolved = the engine finds no answer
sheet-missing-characters = The fonts lack these characters, which are printed as “?”: { $characters }
sheet-shortened = The text that starts “{ $start }” is too long for the page, and is cut short.
sheet-nothing = Nothing here can be done on paper: every step is for reading, or needs the computer.
sheet-too-many = A worksheet has at most { $most } exercises, and this set has { $count }.
sheet-failed = The PDF could not be made: { $cause }

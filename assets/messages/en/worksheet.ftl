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
sheet-first-move = Write a first move that { $draw ->
        [yes] draws
       *[no] wins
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
sheet-might-go-on = The game might go { $line }.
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
sheet-left-out = Exercise { $number } of the file (“{ $id }”) is left out: { $why }.
sheet-only-reading = it is only to be read
sheet-needs-opponent = it is played against the computer
sheet-needs-turning = it needs a board that can be turned
sheet-unsolved = the engine finds no answer
sheet-missing-characters = The fonts lack these characters, which are printed as “?”: { $characters }
sheet-shortened = The text that starts “{ $start }” is too long for the page, and is cut short.
sheet-nothing = Nothing here can be done on paper: every step is for reading, or needs the computer.
sheet-too-many = A worksheet has at most { $most } exercises, and this set has { $count }.
sheet-failed = The PDF could not be made: { $cause }
sheet-no-pupils = There is nobody to print for yet. Add pupils to the class first.
sheet-workbook-failed = The workbook could not be made: { $cause }

## Sign-in cards

sheet-cards = Sign-in cards: { $class }
sheet-card-pictures = Tap your pictures in order.
sheet-card-scan = Scan to start

## The page for parents

sheet-home = Chess report
sheet-home-title = Chess report: { $name }
sheet-home-results = Assignments
sheet-home-none = There have been no assignments yet.
sheet-home-earlier = These are the latest. { $count ->
        [one] One earlier assignment is
       *[other] { $count } earlier assignments are
    } left out.
sheet-home-solved = { $count } of { $of } solved
sheet-home-not-begun = Not started
sheet-home-first-try = Solved at the first try
sheet-home-later-try = Solved with more tries or help
sheet-home-unsolved = Not solved yet
sheet-home-strong = Going well
sheet-home-weak = Worth practising
sheet-home-next = What to do next
sheet-home-note = A note from the teacher
sheet-home-more = and { $count } more

## Certificates for a class

sheet-awards = Certificates: { $class }
sheet-award-given = This certificate goes to
sheet-award-took-part = for taking part in our chess class.
sheet-award-solved = for solving { $solved ->
        [one] a chess exercise
       *[other] { $solved } chess exercises
    }.
sheet-award-finished = for finishing { $finished ->
        [one] a chess assignment
       *[other] { $finished } chess assignments
    }.
sheet-award-both = for solving { $solved ->
        [one] a chess exercise
       *[other] { $solved } chess exercises
    } and finishing { $finished ->
        [one] an assignment
       *[other] { $finished } assignments
    }.
sheet-award-praise = Well done!
sheet-award-teacher = Teacher

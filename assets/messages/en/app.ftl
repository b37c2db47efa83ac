# The window.

app-title = Chess Tutor
tab-learn = Learn
tab-play = Play
tab-board = Board
tab-rules = Rules
tab-progress = Progress
tab-teach = Teach
tab-settings = Settings
leave = Leave this page
more-below = Show more
cancel = Cancel
dismiss = Dismiss

## Choosing a file

file-path = File
file-folder-path = Folder
file-any = All files
file-open = Open
file-save = Save
file-browse = { $purpose ->
        [save] Choose where to save…
        [folder] Choose a folder…
       *[open] Choose a file…
    }
file-advice = { $purpose ->
        [folder] Drop the folder on this window, or type its path.
       *[open] Drop the file on this window, or type its path.
    }
file-no-dialog = This computer shows no file dialog, so type the path here.
file-exists = That file already exists.
file-replace = Replace that file
file-keep = Keep it
file-failed = Cannot write { $path }: { $cause }.

## The board

board-label = Chessboard. { $square }
square-empty = { $square }, empty
square-with = { $square }, { $piece }
square-held = picked up
square-in-check = in check
square-star = star
square-found = found
square-dot = possible move
square-marked = { $meaning ->
        [threat] threat
        [blocked] barred
        [path] on the path
        [hint] hint
       *[focus] highlighted
    }
board-side = { $side }: { $pieces }.
board-piece = { $piece } { $square }
board-bare = The board is empty.
board-dark-corner = The corner at the bottom right is dark.
board-stars = Stars: { $squares }.
board-marked = { $meaning ->
        [threat] Threats
        [blocked] Barred
        [path] Path
        [hint] Hints
       *[focus] Highlighted
    }: { $marks }.
board-arrow = arrow from { $from } to { $to }
board-last-move = Last move: { $from } to { $to }.
spoken-move = { $piece } from { $from } to { $to }
spoken-capture = { $piece } from { $from } to { $to }, takes a { $taken }
spoken-castling = { $side } castles { $wing ->
        [short] short
       *[long] long
    }
spoken-promotion = and becomes a { $piece }
spoken-check = Check.
spoken-new-position = The position has changed.
tray-piece = Spare { $piece }
promotion-title = Choose the new piece
promotion-choice = Promote to { $piece }
status-over = The game is over
status-done = Solved
status-you-play = You play { $side }
status-count = Moves each, with no capture or pawn move: { $moves }{ $limits ->
        [yes] . A draw can be claimed at 50, and is automatic at 75.
       *[no] {""}
    }
type-move = Type a move
type-answer = Your answer
play-typed = Move
check-answer = OK
flip = Flip
show-again = Show it again
show-me = Show me
watch-mate = Watch a mate

statistics-plot = A chart of your rating, from { $first } at first to { $last } now

## The course

first-who = Who is learning?
    .name = Your name
    .done = OK
welcome-title = { $stage ->
        [new] Let's learn chess!
        [finished] You know the rules!
       *[returning] Welcome back
    }
welcome-start = { $stage ->
        [new] Start: { $title }
       *[returning] Continue: { $title }
    }
welcome-placement = Know the moves? Take a short test
chapter = { $number }. { $title }
side-lessons = More on: { $title }
side-chapters = When you want more
badge = Badge for “{ $title }”{ $earned ->
        [yes] {""}
       *[no] , not earned yet
    }
own-lessons = Have a lesson file from your teacher? Drop it on this window.
stars-earned = { $count } of 3 stars
steps-done = { $done } of { $total } steps done

## A lesson

step-count = { $step } of { $total }
step-back = Back
retry = Retry
next = Next
skip = Skip
refused-as-asked = You found out: not allowed! { $reason }
why = Why?
turn-board = Turn the board
take-off = Take off
end-title = { $stars ->
        [0] End of the lesson
        [3] Perfect!
       *[other] Lesson complete!
    }
end-text = { $stars ->
        [0] { $left ->
            [one] One step is
           *[other] { $left } steps are
        } still to do. Carry on now, or come back later.
        [3] You earned all three stars.
       *[other] You can try for three stars whenever you like.
    }
end-next = Next: { $title }
end-play = Play: { $title }
end-practise = Practise: { $title }
end-badge = You earned a badge!
    .text = You have passed the check-up on “{ $title }”.
    .missed = For the badge, get half the steps right first time. Have another go when you like.
end-finish = Do the skipped steps
end-again = Start this again
end-course = Back to the path
placement-title = Start at “{ $chapter }”
placement-text = You got { $right } of { $total } right first time. Nothing is locked, so you can still take any lesson.
placement-advice = In the test you got { $right } of { $total }, so “{ $chapter }” is the place to start.
placement-start = Start: { $title }

faults-title = This file cannot be opened.
faults-text = Nothing was changed. Mend what is listed below, and drop the file here again.
faults-copy = Copy the list

certificate = Chess certificate
    .text = has finished the whole path of Chess Tutor, and has learnt the rules of chess.
    .date = Given on { $date }
    .advice = Save your certificate, then open it and print it.
    .standing = { $left ->
        [0] You have earned your certificate. Well done!
        [one] One more lesson on the path, and your certificate is ready.
       *[other] Finish { $left } more lessons on the path, and your certificate is ready.
    }
certificate-open = Get your certificate

## The rule reference

rules-title = The rules of chess
rules-search = Search: castling, draw, pawn…
rules-none = No rule matches that. Try other words, such as the name of a piece.
rule-article = FIDE Laws of Chess, article { $article }
rule-done = Go back

## Playing

play-title = Play a game
variant-chess = Chess
    .summary = The whole game, with the tutor beside you
variant-pawn-wars = Pawn wars
    .summary = Pawns only: the first across the board wins
variant-queen-against-pawns = Queen against pawns
    .summary = Can White's queen stop eight pawns?
variant-knights-against-pawns = Knights against pawns
    .summary = Can White's two knights stop four pawns?
play-opponent = Against
level-first-day = 1 · First day
level-gentle = 2 · Gentle
level-steady = 3 · Steady
level-sharp = 4 · Sharp
level-strong = 5 · Strong
play-two-people = A friend at this board
play-side = Your side
play-start = Start the game
play-return = Back to the game
play-practice = Practise winning
game-goal = Checkmate the other king
    .race = Be first to get a pawn across the board
    .catch = Capture all the pawns before one gets across
game-opponent = Opponent: { $opponent }
game-take-back = Undo
game-take-it-back = Take it back
game-offer = Draw?
game-resign = Resign
game-really-resign = Yes, resign
game-how = Drag a piece, or tap it and then its square. Try any move: the tutor explains those that are not allowed.
game-new = New
game-again = Play again
game-play-on = Play on
game-claim = Claim a draw
game-accept = Accept the draw
game-examine = Look back

## The free board

board-welcome = Make the moves of both sides, or paste a position or a game, and ask about it.
board-searching = Searching…
board-result = { $winner ->
        [white] White won
        [black] Black won
       *[nobody] Drawn
    }
ask-position = { $standing ->
        [drawn] Why is this a draw?
        [won] Why is this mate?
        [recorded-draw] Why was this a draw?
        [recorded-win] Why did it end?
       *[open] Is it a draw?
    }
ask-last-move = Why was that allowed?
ask-timeout = { $side }'s time is up?
ask-resign = { $side } resigns?
board-clear-drawing = Clear the arrows
board-game-of = Game { $game } of { $total }
board-players = { $white } v { $black }, { $result }
board-previous-game = Previous game
board-next-game = Next game
board-first = Start
board-forward = Forward
board-last = End
board-new = New
board-edit = Set up
board-paste = Paste
board-undo = Undo
board-redo = Redo
board-copy-fen = Copy FEN
board-copy-pgn = Copy PGN
board-copied = Copied
board-draw = Arrows
board-large-text = Large text
board-paste-here = Paste a FEN, a PGN or moves here
board-load = Load
editor-advice = Drag pieces onto the board, or pick one and tap squares. Drag a piece off the board to remove it.
editor-castling = { $side } may castle { $wing ->
        [short] short
       *[long] long
    }
editor-en-passant = En passant is possible on { $square }
editor-clear = Clear
editor-remove = Remove
editor-start = Start
editor-done = Done

## Progress and profiles

first-profile = Learner
progress-totals = { $done ->
        [one] 1 lesson finished
       *[other] { $done } lessons finished
    }
progress-badges = Your badges
progress-abilities = What you can do
    .none = Finish a lesson on the path, and it will show here.
progress-exercises = { $done ->
        [one] One exercise
       *[other] { $done } exercises
    } done in lessons, sets and assignments, for { $stars ->
        [one] one star
       *[other] { $stars } stars
    }
standing-breaking = Rules to practise ({ $count })
standing-learning = Rules you are learning ({ $count })
standing-known = Rules you know ({ $count })
standing-record = { $broken ->
        [0] Lesson: { $title }
        [one] Broken once · { $title }
       *[other] Broken { $broken } times · { $title }
    }
profile-switch = Change or add a learner
profile-export = Export
    .advice = Save this learner's progress to a file, to keep it or to take it to another computer.
profile-import = Import
    .advice = Choose an exported file. It is added to what is here, and nothing is overwritten.
profile-namesake = There is a “{ $name }” here already. Is this the same person?
    .apart = No, add them as “{ $name }”
    .merge = Yes, put the two together
profile-picture = Picture
avatar-cat = Cat
avatar-dog = Dog
avatar-fox = Fox
avatar-bear = Bear
avatar-panda = Panda
avatar-rabbit = Rabbit
avatar-frog = Frog
avatar-lion = Lion
avatar-mouse = Mouse
avatar-penguin = Penguin
avatar-pig = Pig
avatar-monkey = Monkey
profile-rename = Rename
    .name = The new name
profile-delete = Delete
    .ask = Delete “{ $name }”?
    .advice = Their stars and their work on assignments go too, and cannot be brought back. Export first to keep a copy.
    .keep = No, keep them
    .confirm = Yes, delete
profile-new = A new learner's name
profile-add = Add
profile-done = Done.
profile-failed = That did not work.
profile-exported = Saved to { $path }
profile-imported = Imported into { $name }: { $added } new entries, { $known } there already{ $damaged ->
        [0] {""}
       *[other] , { $damaged } damaged and left out
    }.

warning-title = About your saved work
warning-damaged = { $count ->
        [one] One line
       *[other] { $count } lines
    } of your progress file could not be read. The file is kept, and everything else in it is in use.
warning-cannot-read = Your earlier progress cannot be read: { $cause }.
warning-cannot-write = Your progress is not being saved: { $cause }. It is kept while this window is open, and you can export it under Progress.
warning-newer = Your progress was saved by a newer Chess Tutor, so this one leaves the file alone. What you do now is not saved, but you can export it under Progress.
warning-settings-damaged = Some settings could not be read. The file is kept at { $path }.
warning-settings-newer = The settings were saved by a newer Chess Tutor, so changes will not be kept.
warning-settings-cannot-write = The settings cannot be saved: { $cause }.

## Each refusal as the rule to keep, for the progress page

rule-no-piece = Move a piece that is there
rule-not-your-turn = The players take turns
rule-ambiguous = Write which piece moves
rule-wrong-shape = Each piece has its own move
rule-pawn-backward = Pawns never go back
rule-pawn-double-step = Two squares only on a pawn's first move
rule-pawn-needs-capture = Pawns go diagonally only to capture
rule-pawn-captures-straight = Pawns never capture straight ahead
rule-en-passant-wrong-rank = En passant only from the fifth rank
rule-en-passant-expired = En passant only at once
rule-en-passant-not-double-step = En passant only after two squares
rule-en-passant-no-right = En passant depends on the last move
rule-blocked = Only knights jump
rule-own-piece = Never land on your own piece
rule-captures-king = Kings are never captured
rule-castle-king-moved = No castling once the king has moved
rule-castle-no-rook = No castling without the rook
rule-castle-rook-moved = No castling with a rook that has moved
rule-castle-no-right = A lost right to castle stays lost
rule-castle-blocked = Castling needs empty squares
rule-castle-in-check = No castling out of check
rule-castle-through-check = No castling through check
rule-castle-into-check = No castling into check
rule-kings-touch = Kings never touch
rule-piece-defended = A king takes only unprotected pieces
rule-into-check = Never step into check
rule-double-check = In double check, move the king
rule-still-in-check = A check must be answered
rule-en-passant-exposes-king = En passant must not expose the king
rule-pinned = A pinned piece must keep shielding its king
rule-promotion-needed = A pawn that gets across must change
rule-bad-promotion = Promote to queen, rook, bishop or knight
rule-game-over = No moves after the game has ended

## Settings

settings-size = Text size
    .step = { $percent }%
settings-contrast = High-contrast board
settings-colours = Colours
theme-system = Like the system
theme-light = Light
theme-dark = Dark
settings-board = On the board
settings-dots = Show dots where a piece may go
settings-motion = Reduce motion
settings-explanations = Always show the whole explanation
settings-coach = Coach: warn me of a big mistake against the computer
settings-keys = Keyboard
    .text =
        - **Tab** goes from button to button, and to the board.
        - On the board, the **arrow keys** choose a square, and **Enter** picks a piece up or puts it down. **Esc** lets go.
        - Just start typing to enter a move, such as **e4** or **g1f3**.
        - After a step is solved, **Enter** goes on to the next.
        - **Page Down** and **Page Up** scroll the text.
        - **Ctrl +** and **Ctrl −** make everything larger or smaller.
settings-about = Chess Tutor { $version } teaches the FIDE Laws of Chess (2023). It needs no account, and sends nothing anywhere, except to a class that you join.

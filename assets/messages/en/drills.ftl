# The drills: their names, and the words in the puzzles that the generator makes.

puzzles-pieces = Move the pieces
drill-move-rook = Move the rook
    .summary = Collect stars in straight lines
drill-move-bishop = Move the bishop
    .summary = Collect stars along the diagonals
drill-move-queen = Move the queen
    .summary = Collect stars in every direction
drill-move-king = Move the king
    .summary = Collect stars one step at a time
drill-move-knight = Move the knight
    .summary = Collect stars by jumping
drill-move-pawn = Move the pawn
    .summary = Collect stars without going back
drill-give-check = Give check
    .summary = Find a move that attacks the king
drill-spot = Mate or stalemate?
    .summary = Checkmate, stalemate, check or neither
drill-spot-mate = Spot the checkmate
    .summary = Is it really mate, or is there a way out?
drill-spot-stalemate = Spot the stalemate
    .summary = Is it really stalemate, or is a move left?
drill-mate-in-1 = Mate in one
    .summary = Find the move that ends the game
drill-mate-in-2 = Mate in two
    .summary = Force mate against any defence
drill-mate-in-3 = Mate in three
    .summary = Look three moves ahead
drill-avoid-stalemate = Avoid stalemate
    .summary = Do not let a won game slip
drill-force-stalemate = Force stalemate
    .summary = Save a game that looks lost
drill-escape-check = Escape check
    .summary = Run, block or capture
drill-legal-or-not = Allowed or not?
    .summary = Judge a move, and say why
drill-can-castle = Can you castle?
    .summary = Check every condition
drill-en-passant = En passant
    .summary = Can the pawn be taken in passing?
drill-promote = Promotion
    .summary = Choose the right piece
drill-squares = Name the squares
    .summary = Coordinates, from both sides
drill-hanging-piece = Hanging pieces
    .summary = Take what nobody protects
drill-fork = Forks
    .summary = Attack two pieces at once
drill-find-threat = Find the threat
    .summary = What does that move want to do?
drill-save-piece = Save the piece
    .summary = Move, protect, block or capture
drill-stop-mate = Stop the checkmate
    .summary = See it coming, and keep your king safe
drill-pin = Pins
    .summary = Win a piece that cannot run away
drill-skewer = Skewers
    .summary = Win the piece that stands behind
drill-discovered-attack = Discovered attacks
    .summary = Move one piece, and attack with two
drill-pawn-ending = King and pawn
    .summary = Make a queen, or stop one

level-tours = { $level ->
        [1] Each star is one move away
        [2] More stars, and some are further
        [3] Something is in the way
        [4] Plan which star comes first
       *[5] A long way, with many wrong turns
    }
level-pawn-tours = { $level ->
        [1] Each star is one move away
        [2] Choose when to capture
        [3] Two pawns share the stars
        [4] Plan which pawn goes where
       *[5] A long way, with many wrong turns
    }
level-checks = { $level ->
        [1] A few pieces and a plain check
        [2] Knights give check too
        [3] More pieces, and checks by pawns
        [4] Some checks are blocked, and some are uncovered
       *[5] Well hidden on a full board
    }
level-moves = { $level ->
        [1] Few moves to choose from
        [2] A little more to look at
        [3] Some moves only look right
        [4] Longer and less likely moves
       *[5] Well hidden, with tempting mistakes
    }
level-threats = { $level ->
        [1] Only one piece is attacked
        [2] A protected piece can be in danger too
        [3] False alarms, and threats of checkmate
        [4] The threat may come from a piece that did not move
       *[5] Well hidden, among many false alarms
    }
level-defence = { $level ->
        [1] Few pieces, and often several ways
        [2] A little more to look at
        [3] The first idea may not work
        [4] Only a few moves will do
       *[5] Well hidden on a full board
    }
level-pawn-endings = { $level ->
        [1] A race between king and pawn
        [2] The last few steps
        [3] The kings fight for the way
        [4] Only one first move will do
       *[5] A long way, from far apart
    }
level-spotting = { $level ->
        [1] Nothing is hidden
        [2] Look at every piece
        [3] Another piece may help, or be pinned
        [4] Help may come from far away
       *[5] Look at the whole board
    }
level-rules = { $level ->
        [1] Plain cases
        [2] A little more to check
        [3] Some moves only look wrong
        [4] More pieces to keep in mind
       *[5] As in the middle of a game
    }
level-squares = { $level ->
        [1] Mostly from White's side
        [2] From both sides
        [3] No letters or numbers to help
        [4] No letters or numbers, and more pieces
       *[5] No letters or numbers, mostly from Black's side
    }

drill-at-level = { $drill } · Level { $level }
drill-find-square = Pick the square { $square }
drill-seen-from = You see the board from { $side }'s side.
drill-tour-plain = Move your { $piece } to every star.
drill-tour-captures = Move your { $piece } to every star. It can capture black pieces.
drill-tour-crosses = Move your { $piece } to every star. Do not stop on a cross.
drill-tour-attacked = Collect every star. Your king cannot step where it is attacked.
drill-tour-pawn-captures = Move your pawn to every star. It captures diagonally.
drill-tour-pawns = Collect every star with your two pawns. They cannot go back.
drill-text-check = Make a move that attacks the king.
idea-check = Find the other king. Which piece can move to attack it?
drill-text-hanging = You can take a piece for nothing.
drill-goal-hanging = Take the hanging piece
drill-text-fork = Attack two pieces with one move, then take one of them.
drill-goal-fork = Win a piece with a fork
drill-text-pin = Attack a piece that cannot run, because a bigger one stands behind it.
drill-goal-pin = Win a piece with a pin
drill-text-skewer = Attack a big piece. When it moves, take the one behind it.
drill-goal-skewer = Win a piece with a skewer
drill-text-discovered = Move one piece out of another one's way, so that both attack.
drill-goal-discovered = Win a piece with a discovered attack
drill-text-threat-capture = Look at the last move. Which of your pieces is in danger?
drill-text-threat-mate = The other side threatens checkmate. On which square would its piece land?
drill-text-save = One of your pieces is in danger.
drill-goal-save = Save your piece, and lose nothing
drill-text-stop-mate = The other side threatens checkmate.
drill-goal-stop-mate = Stop the checkmate, and lose nothing
drill-text-win-ending = Your pawn can win, but one wrong step lets the other king stop it.
drill-goal-win-ending = Promote your pawn safely
drill-text-draw-ending = Your king can stop the pawn, but one wrong step lets it through.
drill-goal-draw-ending = Stop the pawn, and draw the game
drill-text-trap = Take care: a natural move here is stalemate.
drill-text-room = You are winning, but many moves here are stalemate. Make sure that the other side can still move.
drill-text-lost = You are losing. Can you be left with no move at all?
drill-text-promote = A queen is usually best, but not always.
drill-goal-promote = Promote the pawn, and choose the piece that wins
drill-text-castling = Neither the king nor its rook moved before the moves shown.

set-label = Level { $level }, set { $letter }
set-title = { $drill } · { $label }
set-source = Made by Chess Tutor's generator. The ratings are estimates.
drill-after-promote = { $point ->
        [rook] A queen would have left no legal move: stalemate.
        [knight] A queen would not have been mate. Only the knight reaches the king.
        [fork] A queen would not have been enough. The knight attacks the king and the queen at once.
       *[queen] This time the queen was the right choice.
    }

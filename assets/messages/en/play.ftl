# What the tutor says on the free board and in a game.

## Pasting and setting up

paste-empty = there is no position and no move in it
paste-too-large = the board takes up to { $megabytes } MB of games at a time. Copy out the one that you want
paste-too-many = the board takes up to { $most } games at a time. Copy out the one that you want
paste-unreadable = That cannot be loaded.
    .detail = { $why }.
    .help = Paste a FEN, a PGN, or moves such as 1. e4 e5.
paste-loaded = { $count ->
        [0] The position is on the board.
       *[other] The game is on the board, at its last move.
    }
    .detail = { $count ->
        [0] Try any move, or ask a question.
       *[other] Step back through it, try any move, or ask a question.
    }
paste-stopped = The game stops at { $written }

unreachable = No game could lead here.
    .help = You can still use it as a practice board.
oddity-no-king = { $side } has no king.
oddity-pawns = { $side } has more than eight pawns.
oddity-promotions = { $side } has more extra pieces than missing pawns that could have become them.
oddity-checks = No one move could give the checks from { $squares } together.

board-new-line = This move starts a new line.
    .detail = It replaces the moves that came next. Undo brings them back.
board-recorded-result = { $cause ->
        [claimed] The record says that it was drawn, and a draw could be claimed here.
        [agreed] The record says that it was drawn.
        [unwinnable] The record says that it was drawn.
       *[decisive] The record says that it ended { $result }.
    }
    .detail = Nothing on the board ends the game here, so { $cause ->
        [decisive] most likely the loser resigned or ran out of time.
        [unwinnable] either the players agreed, or { $side } ran out of time. That is a draw too, since { $other } could never give checkmate.
       *[agreed] most likely the players agreed to the draw.
    }
board-recorded-time-out = The record says that it ended { $result } on time.{ $disputed ->
        [yes] {" "}Some websites have a simpler rule for this than the FIDE Laws.
       *[no] {""}
    }
claim-by-declaring = { $side } may claim a draw by writing down { $written } and telling the arbiter, without playing it: that move would { $claim ->
        [threefold] bring about the same position for the third time.
       *[fifty-moves] complete fifty moves by each side with no capture and no pawn move.
    }
position-alive = It is not a dead position: a mate is still possible.
position-undecided = The search could not decide whether a mate is still possible here.

## A game

play-wait = It is the computer's turn.
play-may-claim = With this move, { $side } may claim a draw.
play-resign = Really resign for { $side }?
    .detail = Resigning means giving up, and it ends the game.
play-resigned = A player may give up at any time. Undo takes the resignation back.
play-offer = A draw is offered.
    .detail = The other player may accept it, or play on.
play-offer-declined = The computer would like to play on.
    .detail = A draw by agreement needs both players to say yes.
play-offer-too-early = It is too early to agree a draw.
    .detail = Each player must make at least one move first.

coach-stalemate = That would be stalemate.
coach-missed-mate = You had a checkmate in one move.
    .help = Take the move back and look at every check.
coach-mate = That lets your king be mated.
    .detail = { $attacker } could go to { $to } with checkmate.
coach-hanging = Your { $piece } can be taken.
    .detail = { $attacker } attacks it on { $square }, and you would lose more than you get back.
coach-loses = That loses material.
    .detail = { $attacker } could go to { $to }.

mini-last-rank = { $side } wins.
    .detail = A pawn has reached the last rank.
mini-captured-all = { $side } wins.
    .detail = Every one of the other side's pieces has been captured.
mini-no-move = It is a draw.
    .detail = { $side } has no move left.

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
claim-by-declaring = { $side } may claim a draw by writing down { $written } and telling the arbiter, without playing it: that move would { $claim ->
        [threefold] bring about the same position for the third time.
       *[fifty-moves] complete fifty moves by each side with no capture and no pawn move.
    }
position-alive = It is not a dead position: a mate is still possible.
position-undecided = The search could not decide whether a mate is still possible here.

## The result that a pasted game's record gives

recorded = The record says that { $termination ->
        [time] it ended { $result } on time
        [resignation] it ended { $result } by resignation
        [checkmate] it ended { $result } by checkmate
        [stalemate] it was drawn by stalemate
        [agreement] the players agreed to a draw
        [repetition] it was drawn by repetition
        [fifty-moves] it was drawn by the fifty-move rule
        [material] it was drawn, with too few pieces left to give mate
        [abandoned] the game was abandoned, and was scored { $result }
        [infraction] a rule was broken, and the game was scored { $result }
        [adjudication] a referee or a program decided the result: { $result }
       *[none] { $drawn ->
            [yes] it was drawn
           *[no] it ended { $result }
        }
    }.
recorded-ask = Step back through the game, or ask why it ended.
recorded-claimable = The record says that it was drawn, and a draw could be claimed here.
recorded-guess = It does not say why, and nothing on the board ends the game, so { $cause ->
        [decisive] most likely { $side } resigned or ran out of time.
        [unwinnable] either the players agreed, or { $side } ran out of time. That is a draw too, since { $other } could never give checkmate.
       *[agreed] most likely the players agreed to the draw.
    }
recorded-disputed = The FIDE Laws give a different result. { $by_the_laws }
    .help = Some websites have a simpler rule for this than the FIDE Laws.
recorded-already-over = Under the FIDE Laws the game was already over, so that result would not count.
recorded-material = Under the FIDE Laws the game would go on, because a mate is still possible. It need not be likely, and it may need a mistake.
recorded-material-counted = Some websites only count the pieces, and stop the game when a mate cannot be forced.
recorded-material-one-side = { $other } could never give mate, so some websites let { $side } take a draw. At a real board, { $side } would have to offer one.
recorded-material-undecided = Under the FIDE Laws that is a draw only if no series of legal moves can lead to mate. The search could not decide that here.
recorded-agreed-too-early = Under the FIDE Laws it was too early: each player must make a move first.
recorded-claim-help = Under the FIDE Laws a player has to claim this draw. Many websites end the game by themselves.
recorded-claim-unfounded = Under the FIDE Laws these moves are not enough for that draw: { $claim ->
        [threefold] the same position has not appeared three times.
       *[fifty-moves] the count of moves with no capture and no pawn move stands at { $moves } each, not 50.
    } Some moves may be missing from the record.
recorded-not-on-board = The board does not show that: the player to move still has a legal move. Some moves may be missing from the record.
recorded-abandoned = A player left, lost the connection or never started. Nothing on the board ends the game here.
recorded-ruling = Nothing on the board ends the game here. The result was decided away from the board.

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

mini-last-rank = { $side } wins. A pawn has got across the board.
mini-captured-all = { $side } wins.
    .detail = Every one of the other side's pieces has been captured.
mini-no-move = It is a draw.
    .detail = { $side } has no move left.

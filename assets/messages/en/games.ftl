# Why a move was bad or good, the review of a game, and the games that are kept.

## A mistake. The coach says these too, just after the move

mistake-stalemate = That would be stalemate.
mistake-missed-mate = You had a checkmate in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
    .help = Look at every check, and at what it leaves the king.
mistake-missed-gain = { $cause ->
        [hanging-piece] There was something to take for free.
        [fork] You had a fork.
        [pin] You could have used a pin.
        [skewer] You had a skewer.
        [discovered-attack] You had a discovered attack.
       *[other] You could have won something there.
    }
    .help = Look at every check and every capture.
mistake-mate = That lets your king be checkmated.
    .detail = { $moves ->
        [one] { $attacker } can go to { $to } with checkmate.
       *[other] { $side } can force checkmate in { $moves } moves: { $line }.
    }
mistake-overlooked-mate = That does not stop the checkmate.
    .detail = { $attacker } was threatening checkmate on { $to }, and it still is.
mistake-unprotected = Your { $piece } can be taken.
    .detail = Nothing protects { $victim }, and { $attacker } attacks it.
mistake-overlooked = Your { $piece } is still in danger.
    .detail = { $attacker } was already threatening to take { $victim }.
mistake-trade = That is a bad trade.
    .detail = { $attacker } can take { $victim }.
mistake-tactic = That allows { $cause ->
        [fork] a fork
        [pin] a pin
        [skewer] a skewer
       *[discovered-attack] a discovered attack
    }.
mistake-loss = { $captures ->
        [yes] You lose more than you win that way.
       *[no] That lets your opponent win something.
    }
mistake-line = It could go on like this: { $line }.
mistake-way = { $moves ->
        [one] The move is { $line }.
       *[other] It goes like this: { $line }.
    }
mistake-free = Nothing protects { $victim }.
mistake-better = { $better } was better.
counted-pieces = { $count ->
        [one] a { $piece }
       *[other] { $count } { $piece }s
    }
balance = You take { $won }, and lose { $lost }.
    .won = You take { $won }.
    .lost = You lose { $lost }.
    .promoted = { $own ->
        [yes] Your pawn
       *[no] Their pawn
    } becomes a { $piece }.

## A good move

good-mate = You gave checkmate.
good-gain = You saw what could be won.
good-stops-mate = You stopped a checkmate.
    .detail = { $attacker } was threatening to give it.
good-saves = You saw the threat.
    .detail = { $attacker } was threatening to take { $target }.
good-castles = You castled.
    .detail = That takes your king out of the middle, and brings a rook into the game.
good-develops = You brought your { $piece } out early.
    .detail = A piece can do little from the back rank.

## Finding a better move

task-better = Find a better move than { $played }
better-same = That is the move that was played.
    .detail = Look for another one.
better-doubtful = Look for a stronger move.
    .detail = This one is not counted as wrong.
better-found = That is a better move.
better-idea = { $kind ->
        [allows-mate] Your king is in danger. Look at every check that the other side has.
        [misses-mate] There is a checkmate to find. Look at every check.
        [loses-material] Look at what the other side could take or attack after your move.
        [misses-material] There is something to win. Look at every check and every capture.
       *[stalemates] Leave the other side a move.
    }
better-others = Any other move that loses nothing is right too.

## The review

game-review = Review the game
    .short = Review
game-review-title = Your game
game-review-moment = On move { $number } you played **{ $played }**.
game-review-cause = { $missed ->
        [yes] This is what you could have done on move { $number }.
       *[no] This is what was wrong with **{ $played }**.
    }
game-review-good = On move { $number } you played **{ $played }**. Well done!
game-review-watch = Watch, then try a move
game-review-working = Looking through the game…
game-review-nothing = The tutor found no mistake.
    .detail = It speaks only of what it can prove with a few moves: a lost piece, or a checkmate.
game-review-done = { $shown ->
        [0] The tutor found no mistake
       *[other] That was your game
    }
game-review-done-text = { $kept ->
        [0] The tutor speaks only of what it can prove with a few moves.
        [one] Your mistake is now a puzzle, under Review.
       *[other] Your { $kept } mistakes are now puzzles, under Review.
    }
game-review-practise = Practise my mistakes
game-review-not-chess = Only a game of chess with both kings can be reviewed.
game-review-no-moves = There are no moves to review.
game-review-too-long = A review takes a game of up to { $most } moves.
game-review-stopped = The game stops at { $written }, which cannot be played.

game-review-all = { $count ->
        [one] Review the game
       *[other] Review all { $count } games
    }
    .first = Review the first { $count } games
game-review-whose = Whose moves shall we look at?
game-review-player = { $name } · { $count ->
        [one] 1 game
       *[other] { $count } games
    }
game-review-side = { $side }: { $name }
game-review-mine = These are my moves. Keep the mistakes of each game that I open as puzzles
game-review-start = Start the review
game-review-progress = Game { $number } of { $total }
game-review-count = { $count ->
        [0] No mistake found
        [one] 1 mistake
       *[other] { $count } mistakes
    }
game-review-commonest = Most often: { $habit }
game-review-left-out = { $count ->
        [one] One game is left out.
       *[other] { $count } games are left out.
    } Game { $number }: { $why }

## Kinds of mistake, on the progress page

habits-title = In your games
habits-none = Review a game, and the mistakes that you make most will show here.
habits-clean = { $games ->
        [one] The tutor found no mistake in the game that you reviewed.
       *[other] The tutor found no mistake in the last { $games } games that you reviewed.
    }
habits-count = { $count ->
        [one] Once
       *[other] { $count } times
    } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
habits-trend = { $trend ->
        [rarer] Getting rarer
        [commoner] Getting more common
       *[same] No change
    }: { $earlier }, then { $later }.
habit-hanging-piece = Leaving a piece unprotected
habit-overlooked-threat = Not seeing a threat
habit-bad-trade = Bad trades
habit-fork = Allowing a fork
habit-pin = Allowing a pin
habit-skewer = Allowing a skewer
habit-discovered-attack = Allowing a discovered attack
habit-loses-material = Other ways of losing a piece
habit-misses-material = Not taking what could be won
habit-allows-mate = Allowing checkmate
habit-misses-mate = Missing a checkmate
habit-stalemates = Giving stalemate

## Kept games

games-title = Your games
games-count = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
games-more = Show older games
games-export = Save all as PGN
games-elsewhere = To review a game from somewhere else, paste or drop its PGN on the Board tab.
games-missing = This learner has no such game.
games-players = { $white } v { $black }
games-computer = Computer, level { $level }
games-outcome = { $outcome ->
        [open] Not finished
        [won] You won
        [lost] You lost
        [white] White won
        [black] Black won
       *[drawn] Drawn
    }
games-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
games-go-on = Go on with the game
games-replay = Replay

play-name = { $side }'s name
play-clock = Clock
    .none = No clock
    .control = { $minutes } min + { $seconds } s
    .explained = Each player has { $minutes } minutes, and gets { $seconds } seconds more for every move.
clock-face = { $side }'s clock: { $time }

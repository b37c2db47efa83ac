# What the tutor says to an answer. `$deed` and `$reply` are whole sentences that narrate a move.

solved = Well done!
right = That's right!
not-quite = Not quite.
keep-going = Good. Keep going.
    .detail = { $reply }

try-possible = The piece can move there.

## A second look: the move is better or worse than the goal alone makes it

solved-by-mate = Well done! That forces checkmate in { $moves } moves.
solved-but-mated = That is what was asked, but take care.
    .detail = { $side } can now force checkmate. { $reply }
refuted-by-mate = That lets { $side } force checkmate.
    .detail = { $reply }
    .help = There is a safe way to do it.
refuted = That loses too much.
    .detail = { $reply }
    .help = There is a safe way to do it.
works-too-slower = That works too, but it is slower.
    .detail = It takes { $moves } moves to give checkmate this way.
works-too-mate = That works too, if you want to win.
    .detail = { $moves ->
        [one] It is checkmate.
       *[other] It forces checkmate in { $moves } moves.
    }
works-too-gain = That works too.
    .detail = It is a strong move, but this exercise has another one in mind.
works-too-draw = That works too, but it is slower.
    .detail = You can keep giving check until the game is drawn.
works-too-holds = That works too.
    .detail = It seems to save the game, but there is a sure way.
works-too-promotion = That works too.
    .detail = It should win, but another piece is even better.
works-too-goal = Now try this: { $goal }

## A legal move that misses the goal

miss-drawn = That ends the game in a draw.
miss-stalemated = That is stalemate, so nobody wins.
miss-won = That wins, but this step asks for something else.
miss-mate-flee = That is check, but the king can step away.
    .detail = { $reply } For checkmate, there must be no way out.
miss-mate-block = That is check, but the { $piece } can block it.
    .detail = { $reply } For checkmate, there must be no way out.
miss-mate-capture = That is check, but the { $piece } can capture your piece.
    .detail = { $reply } For checkmate, there must be no way out.
miss-mate-needs-check = { $mate ->
        [yes] Checkmate always starts with a check.
       *[no] Look for a square from which a piece could reach the king.
    }
miss-check = That is not check.
    .detail = { $piece } does not attack the king on { $king }.
    .help = { miss-mate-needs-check }
miss-check-blocked = That is not check.
    .detail = { $piece } points at the king, but { $shield } is in the way.
    .help = { miss-mate-needs-check }
miss-stalemate = { $side } can still move.
    .detail = { $reply }
miss-stalemate-check = That is check, so it cannot be stalemate.
    .detail = The king is attacked by { $checkers }. A stalemated king is safe where it stands.
miss-escape = That gets out of check, but in another way.
    .detail = You { $way ->
        [flee] moved your king away
        [block] blocked the check
       *[capture] captured the attacker
    }.
    .help = This time, { $wanted ->
        [flee] step your king onto a safe square
        [block] put a piece in between
       *[capture] take the piece that gives check
    }.
miss-no-capture = That move captures nothing.
    .detail = There was no piece on { $to }.
    .help = To capture, move onto a square where one of the other side's pieces stands.
miss-capture = That is not the capture that you need.
    .detail = { $left } { $count ->
        [one] is
       *[other] are
    } still on the board. { $deed }
miss-reach = That is a different square.
    .detail = The move is allowed, but your { $piece } is on { $to }, not on { $square }.
miss-other-piece = That is not the piece to move now.
    .detail = You moved your { $piece }, but it is { $wanted } that must move.
miss-castle = That move is not castling.
    .detail = { $deed }
    .help = To castle, move your king two squares towards the rook.
miss-wing = That is castling { $wing ->
        [short] short
       *[long] long
    }.
    .help = Castle on the other side this time.
miss-en-passant = That move is not en passant.
    .detail = { $deed } After any other move, the chance is gone.
miss-promotion = No pawn was promoted.
    .detail = { $deed } A pawn changes only on reaching the far rank.
miss-promotion-piece = A { $chosen } is allowed, but choose a { $wanted } this time.
miss-draw = That does not draw the game.
    .detail = { $deed }
miss-no-draw = { $side } can play on.
    .detail = { $reply } Look for a move that leaves { $side } no choice.
miss-mated = That allows checkmate.
    .detail = { $reply }
miss-loses = You can lose a piece that way.
    .detail = That loses { $points ->
        [one] one point
       *[other] { $points } points
    }. { $reply }{ $more ->
        [yes] {" "}When the captures are over, you have lost more than you took.
       *[no] {""}
    }
miss-taken = The king takes your piece.
    .detail = { $reply }
    .help = Keep your pieces out of its reach, or protect them.
miss-too-little = That wins { $points ->
        [0] nothing
        [one] only one point
       *[other] only { $points } points
    }.
    .detail = Count what is left when the captures are over. There is a way to win { $wanted }.
miss-other = That move is allowed, but it does not do what is asked.
miss-defended = { $side } has an answer.
    .detail = { $reply } After that, you cannot reach the goal in { $moves ->
        [one] the one move
       *[other] the { $moves } moves
    } you have left.
miss-no-mate-follows = After that, there is no mate in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
miss-check-answered = That is check, but { $side } has an answer.
    .detail = { $reply } { miss-no-mate-follows }
miss-threat-met = { $side } can stop your checkmate.
    .detail = You were planning mate on { $threat }. { $reply } { miss-no-mate-follows }
miss-no-threat = That gives { $side } time to get safe.
    .detail = { $reply } { miss-no-mate-follows }
miss-too-slow = You cannot finish from there.
    .detail = With your { $piece } on { $to }, you cannot reach the goal in { $moves ->
        [one] the one move
       *[other] the { $moves } moves
    } you have left.
miss-line = That is allowed, but look for a different move.
    .detail = { $deed }
miss-allowed = That move is allowed. Now try the one that is not.
    .detail = { $deed }
miss-other-rule = That breaks a rule too, but not the one in this step. Read it again, and have another go.
play-out-of-moves = The { $moves ->
        [one] one move is
       *[other] { $moves } moves are
    } used up.
    .detail = The board is back at the start. A hint will show a good move at any time.

## King and pawn. Each miss is named after the idea of the reply.

miss-ending-run = Now your king cannot catch the pawn.
    .detail = { $reply } Your king is outside the pawn's square.
    .help = Step into the square while you can.
miss-ending-push = Now you cannot stop the pawn.
    .detail = { $reply } With its king's help, it will become a queen.
    .help = Keep your king in the pawn's way.
miss-ending-lead = Now the other king can help its pawn through.
    .detail = { $reply } The pawn will become a queen.
    .help = Keep your king in the pawn's way, and keep the other king out.
miss-ending-opposition = Now { $side } takes the opposition.
    .detail = { $reply } The kings face each other, and you must move first.
    .help = Try to face the other king when it is { $side }'s turn.
miss-ending-catch = Now the king can catch your pawn.
    .detail = { $reply } It has stepped into the pawn's square.
miss-ending-capture = The king takes your pawn.
    .detail = { $reply }
    .help = Keep your king close enough to protect it.
miss-ending-block = Now the king can stop your pawn.
    .detail = { $reply } If { $side } makes no mistake, the game is a draw.
    .help = Let your king go first, and clear the way.
miss-new-queen = The new queen gets away.
    .detail = Your king can still capture it.
ending-saved = Well done! You saved the game.
ending-held = Well done! The pawn cannot get through.
    .detail = If you keep playing like this, the game is a draw.

## Picking squares

click-solved = { $count ->
        [one] That's the one!
        [2] You found both.
       *[other] You found all { $count }.
    }
click-the-piece = That is the piece itself.
    .detail = Pick the squares that it can move to.
click-wrong = Not that one.
    .detail = You picked the { $light ->
        [yes] light
       *[no] dark
    } square { $square }.
click-empty = There is no piece on that square.
    .detail = Pick the pieces that could capture on { $target }.
click-wrong-side = That is a { $coloured }.
    .detail = Look for { $side }'s pieces.
click-blocked = Something is in that piece's way.
    .detail = { $piece } points at { $target }, but { $blocker } is in the way.
click-out-of-reach = That piece cannot get there.
    .detail = { $piece } attacks only the marked squares{ $pawn ->
        [yes] : a pawn captures diagonally forward
       *[no] {""}
    }.

## Picking what is threatened

threat-found-capture = { $piece } threatens to capture { $target }.
threat-found-mate = { $piece } threatens checkmate on { $to }.
threat-the-king = Yes, your king is in danger.
    .detail = Now pick the square where the other side's piece would land.
threat-no-check = There is no checkmate there.
    .detail = { $side } cannot even give check on that square.
threat-only-check = That would be check, but you have a way out.
    .detail = { $answer }
threat-not-yours = Pick one of your own pieces.
    .detail = Which of them could you lose?
threat-not-attacked = Nothing attacks that one.
    .detail = { $piece } is safe where it stands.
threat-not-allowed = That one cannot be taken.
    .detail = { $piece } is attacked, but taking it would leave { $side }'s king in check.
threat-protected = That one is attacked, but it is protected.
    .detail = If { $side } takes { $piece }, you can capture back and lose nothing.

## Placing pieces

place-ready = The board is ready for a game.
place-turned = Light on the right!
    .detail = Each player now has a light square in the near right-hand corner.
place-not-turned = The board is the right way round already.
    .detail = The near right-hand corner is a light square, as it should be.
place-taken = That square is taken.
    .detail = { $piece } stands there, and a square holds only one piece.
place-at-home = That { $piece } is on the right square.
    .detail = A { $coloured } starts on { $square }, so this one stays.
    .help = { $extra ->
        [yes] Look for the { $coloured } that does not belong.
       *[no] Take off only a piece that is extra.
    }
place-wrong-square = That square is { $square }.
    .detail = The { $piece } goes on { $target }, where file { $file } meets rank { $rank }.

## Stars

stars-avoid = Do not stop on a cross.
    .detail = Your { $piece } must find a way that does not stop on { $to }.
stars-stranded = That leaves a star that you cannot reach.
    .detail = With your { $piece } on { $to }, you could no longer collect { $count ->
        [one] the star
       *[other] all the stars
    } on { $stars }.
stars-solved = You collected every star!{ $over ->
        [yes] {" "}There is a shorter way, too.
       *[no] {""}
    }
    .detail = That took { $moves ->
        [one] one move
       *[other] { $moves } moves
    }{ $over ->
        [yes] . It can be done in { $par }, if you would like another go.
       *[no] , and there is no shorter way.
    }

## Questions

legal-right-so-far = Right, it is not allowed.
    .detail = Now choose the reason.
legal-not-allowed = In fact, it is not allowed.
    .detail = Look again, and choose the reason.
legal-other-reason = That is not the reason.

classify-no-check = The king is not in check.
    .detail = Nothing attacks { $king }, where it stands.
classify-in-check = Look again: the king is in check.
    .detail = { $checkers } { $count ->
        [one] attacks
       *[other] attack
    } it.
classify-can-move = { $side } still has a move.
    .detail = { $reply }
classify-no-move = Does { $side } really have a move?
classify-only-move = The only move: { $only }
classify-try-it = Try to find a move that is allowed.
classify-also-a-move = There is a move, too. { $reply }
classify-alive = A mate is still possible.
    .detail = It counts even if it takes very bad moves. Watch.
classify-count = Count again.
    .detail = Each side has made { $moves } full moves since the last capture or pawn move.
classify-setup = Look again.
    .detail = { $faulty ->
        [yes] Something is wrong here.
       *[no] That part is right.
    } Check the corner first, then the pawns, then each piece from the rooks inwards.

## Writing

write-unreadable = That cannot be read.
    .detail = { $why }.
write-square-solved = That's right: { $square }.
    .detail = It is on file { $file } and rank { $rank }.
write-other-square = That is the square with the cross.
    .detail = { $wrong ->
        [file] The number in { $square } is right, but look again at the letter.
        [rank] The letter in { $square } is right, but look again at the number.
       *[both] From the marked square, follow the file to its letter and the rank to its number.
    }
write-solved = That's right!
    .detail = { $exact ->
        [yes] The move is { $standard }.
       *[no] That would do on a scoresheet. Books write it { $standard }.
    }
write-no-such-move = That is not the move that was played.
    .detail = { $deed }
    .help = Write the piece's capital letter, unless it is a pawn, and then the square it lands on.
write-other-move = That is a different move.
    .detail = What you wrote means this: { $deed }
write-ambiguous = After the letter, add the file that the piece came from, or its rank if they share a file.
write-promotion-needed = After the square, add the new piece's letter, as in e8=Q.
write-castling = Castling has a sign of its own.
    .detail = Short castling is O-O, and long castling is O-O-O.
write-pawn-letter = A pawn has no capital letter.
    .detail = Write its move with small letters only.
write-pawn-file = Say which pawn captures.
    .detail = Start with the letter of the file that it came from.
write-piece-letter = Start with the piece's capital letter.
    .detail = The { $piece } is { $letter }.
write-small-file = Files take small letters.
    .detail = Capitals are kept for the pieces.
write-no-capture = Nothing was captured.
    .detail = The x is only for captures.
write-no-check = That sign does not fit.
    .detail = + is only for a check, and this move gives none.
write-no-mate = That sign does not fit.
    .detail = Both # and ++ mean checkmate, and this move does not give mate.
write-no-en-passant = That was not en passant.
    .detail = The letters e.p. are only for a pawn that captures in passing.

## Hints

hint = Hint
hint-piece = Look at { $piece }.
hint-move = Move { $piece } to { $to }.
hint-promotion = Move { $piece } to { $to }, and choose a { $choice }.
hint-type = Type { $text }
hint-first-letter = It starts with “{ $letter }”.
hint-file = Look along file { $file }.
hint-follow-arrow = Follow the green arrow.
hint-look-at-dot = Look at the green dot.
hint-look-at-marks = Look at the marked squares.
hint-square = Pick { $square }.
hint-put = Put the { $piece } on { $square }.
hint-setup = Check where { $side }'s { $piece } belongs.
hint-ruled-out = It is not “{ $answer }”.
hint-one-left = Only one answer is left.
hint-try-it = Try the move on the board, and see what happens.
hint-none = There is no way to the goal from here. Press Retry to start again.

## The idea, which is the first hint where the author wrote none

idea-spot = Ask two questions. Is the king attacked where it stands? And is any move allowed?
idea-mate = { $start ->
        [now] Look at every check that you can give.
        [sacrifice] Be ready to give something up.
        [check] Start with a check that leaves little choice.
       *[quiet] The first move is not a check.
    } { $flights ->
        [0] The king has no free square.
        [one] The king has one free square, which is marked.
       *[other] The king's free squares are marked.
    }
idea-final-pattern = Aim for this mate. { $idea }
idea-escape = { $way ->
        [flee] Look for a safe square beside your king.
        [block] Something can step in between.
       *[capture] The attacker can be taken.
    }
idea-room = First find what the other side could move. If there is nothing, give its king a square.
idea-stalemate = Your king cannot move. Give your last free piece away, and it is stalemate.
idea-promote = Picture each piece on the last rank. Is it check? Can the other side still move?
idea-threat-capture = Look at the last move. What is attacked now, and what protects it?
idea-threat-mate = Look at every check that the other side could give.
idea-save = The arrow shows the danger. { $way ->
        [move] Find a safe square for your piece.
        [protect] Another piece can protect it.
        [block] Something can step in between.
       *[capture] The attacker can be taken.
    }
idea-stop-mate = The arrow shows the checkmate. Can you capture, block, protect that square, or give your king room?
idea-ending-run = The other king is outside the pawn's square. Do not wait!
idea-ending-push = Your king stands well. A pawn can move too.
idea-ending-catch = Step into the pawn's square, which is marked.
idea-ending-capture = Does anything protect the pawn?
idea-ending-opposition = Face the other king, with one square between you.
idea-ending-lead = Let your king go first. Head for the squares in front of the pawn.
idea-ending-block = Keep your king in the pawn's way. Be ready to face the other king.
idea-fork = Look for a square from which one piece attacks two.
idea-hanging = For each piece that you attack, ask what protects it.
idea-pin = Look for a pin: a piece that cannot move, because a bigger one stands behind it.
idea-skewer = Look for a skewer: attack a big piece that has another one behind it.
idea-discovered = Look for a discovered attack: one of your pieces stands in another one's way.

## The solution, and its name

solution = The solution
solution-moves = The solution: { $moves }
named-pattern = This pattern has a name: { $name }. { $idea }
named-fork = That was a fork.
named-hanging = That was a hanging piece.
named-pin = That was a pin.
named-skewer = That was a skewer.
named-discovered = That was a discovered attack.

## A tactic on the board, in words that are true for either side

tactic-fork = { $piece } forks { $targets }.
tactic-hanging = Nothing protects { $piece }.
tactic-pin = { $piece } pins { $pinned } to { $behind }.
tactic-skewer = { $piece } skewers { $front } and { $behind } behind it.
tactic-discovered = { $moved } has uncovered an attack by { $piece } on { $target }.

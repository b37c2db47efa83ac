# The drills: their names, and the words in the puzzles that the generator makes.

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

drill-at-level = { $drill } · Level { $level }
drill-find-square = Pick the square { $square }
drill-seen-from = You see the board from { $side }'s side.
drill-text-hanging = One piece has been left without protection.
drill-text-fork = Attack two pieces with one move, then take one of them.
drill-text-trap = Take care: a natural move here is stalemate.
drill-text-room = You are winning, but most moves here are stalemate. Make sure that the other side can still move.
drill-text-lost = You are losing. Can you be left with no move at all?
drill-text-promote = A queen is usually best, but not always.
drill-text-castling = Neither the king nor its rook moved before the moves shown.

set-label = Level { $level }, set { $letter }
set-title = { $drill } · { $label }
set-source = Made by Chess Tutor's generator. The ratings are estimates.
drill-after-promote = { $piece ->
        [rook] A queen would have left no legal move: stalemate.
        [knight] A queen would not have been mate. Only the knight reaches the king.
       *[queen] This time the queen was the right choice.
    }

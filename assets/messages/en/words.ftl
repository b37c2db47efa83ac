# Words and phrases that the other messages are built from.

white = White
black = Black
pawn = pawn
knight = knight
bishop = bishop
rook = rook
queen = queen
king = king

piece-on = the { $piece } on { $square }
coloured-piece = { $colour ->
        [white] white
       *[black] black
    } { $piece }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

line-file = the { $file }-file
line-rank = rank { $rank }
line-diagonal = that diagonal

place-square = on { $square }
place-file = on the { $file }-file
place-rank = on rank { $rank }
place-board = on the board
place-capturing = that could capture there

for-now = For now
for-good = For good
article = FIDE { $article }
lesson-link = Lesson: { $title }
to-move = { $side } to move
for-example = For example: { $line }

## The legend of a diagram in the terminal

legend-threat = attacker
legend-blocked = in the way, or out of bounds
legend-tried = the move that was tried
legend-focus = look here
legend-hint = allowed instead
legend-line = line of attack or travel

date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
date-with-weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $date }

white = Blancas
    .las = las blancas
black = Negras
    .las = las negras
pawn = peón
    .gender = m
    .el = el peón
    .al = al peón
    .del = del peón
    .un = un peón
    .este = este peón
    .ese = ese peón
    .plural = peones
    .lo = lo
    .o = o
knight = caballo
    .gender = m
    .el = el caballo
    .al = al caballo
    .del = del caballo
    .un = un caballo
    .este = este caballo
    .ese = ese caballo
    .plural = caballos
    .lo = lo
    .o = o
bishop = alfil
    .gender = m
    .el = el alfil
    .al = al alfil
    .del = del alfil
    .un = un alfil
    .este = este alfil
    .ese = ese alfil
    .plural = alfiles
    .lo = lo
    .o = o
rook = torre
    .gender = f
    .el = la torre
    .al = a la torre
    .del = de la torre
    .un = una torre
    .este = esta torre
    .ese = esa torre
    .plural = torres
    .lo = la
    .o = a
queen = dama
    .gender = f
    .el = la dama
    .al = a la dama
    .del = de la dama
    .un = una dama
    .este = esta dama
    .ese = esa dama
    .plural = damas
    .lo = la
    .o = a
king = rey
    .gender = m
    .el = el rey
    .al = al rey
    .del = del rey
    .un = un rey
    .este = este rey
    .ese = ese rey
    .plural = reyes
    .lo = lo
    .o = o
piece-on = { $form ->
        [al] { $piece-al } de { $square }
        [del] { $piece-del } de { $square }
        [gender] { $piece-gender }
        [lo] { $piece-lo }
        [o] { $piece-o }
       *[el] { $piece-el } de { $square }
    }
coloured-piece = { $form ->
        [gender] { $piece-gender }
        [lo] { $piece-lo }
        [o] { $piece-o }
       *[other] { $piece } { $colour ->
            [white] blanc{ $piece-o }
           *[black] negr{ $piece-o }
        }
    }
list-and = { $others } y { $last }
list-or = { $others } o { $last }
line-file = la columna { $file }
line-rank = la fila { $rank }
line-diagonal = esa diagonal
place-square = en { $square }
place-file = en la columna { $file }
place-rank = en la fila { $rank }
place-board = en el tablero
place-capturing = que pueda capturar ahí
for-now = Por ahora
for-good = Para siempre
article = FIDE { $article }
lesson-link = Lección: { $title }
to-move = Juegan { $side-las }
for-example = Por ejemplo: { $line }
legend-threat = atacante
legend-blocked = estorba, o no se puede ir ahí
legend-tried = la jugada que se intentó
legend-focus = mira aquí
legend-hint = esto sí se puede
legend-line = línea de ataque o recorrido
date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
date-with-weekday = { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $date }

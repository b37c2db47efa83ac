white = Weiß
black = Schwarz
pawn = Bauer
    .gender = m
    .bare = Bauer
    .oblique = Bauern
    .plural = Bauern
    .the = der Bauer
    .acc = den Bauern
    .dat = dem Bauern
    .von = vom Bauern
    .a = ein Bauer
    .a-acc = einen Bauern
    .your = dein Bauer
    .your-acc = deinen Bauern
    .your-dat = deinem Bauern
    .this = dieser Bauer
knight = Springer
    .gender = m
    .bare = Springer
    .oblique = Springer
    .plural = Springer
    .the = der Springer
    .acc = den Springer
    .dat = dem Springer
    .von = vom Springer
    .a = ein Springer
    .a-acc = einen Springer
    .your = dein Springer
    .your-acc = deinen Springer
    .your-dat = deinem Springer
    .this = dieser Springer
bishop = Läufer
    .gender = m
    .bare = Läufer
    .oblique = Läufer
    .plural = Läufer
    .the = der Läufer
    .acc = den Läufer
    .dat = dem Läufer
    .von = vom Läufer
    .a = ein Läufer
    .a-acc = einen Läufer
    .your = dein Läufer
    .your-acc = deinen Läufer
    .your-dat = deinem Läufer
    .this = dieser Läufer
rook = Turm
    .gender = m
    .bare = Turm
    .oblique = Turm
    .plural = Türme
    .the = der Turm
    .acc = den Turm
    .dat = dem Turm
    .von = vom Turm
    .a = ein Turm
    .a-acc = einen Turm
    .your = dein Turm
    .your-acc = deinen Turm
    .your-dat = deinem Turm
    .this = dieser Turm
queen = Dame
    .gender = f
    .bare = Dame
    .oblique = Dame
    .plural = Damen
    .the = die Dame
    .acc = die Dame
    .dat = der Dame
    .von = von der Dame
    .a = eine Dame
    .a-acc = eine Dame
    .your = deine Dame
    .your-acc = deine Dame
    .your-dat = deiner Dame
    .this = diese Dame
king = König
    .gender = m
    .bare = König
    .oblique = König
    .plural = Könige
    .the = der König
    .acc = den König
    .dat = dem König
    .von = vom König
    .a = ein König
    .a-acc = einen König
    .your = dein König
    .your-acc = deinen König
    .your-dat = deinem König
    .this = dieser König
piece-on = { $form ->
        [acc] { $piece-acc } auf { $square }
        [dat] { $piece-dat } auf { $square }
        [von] { $piece-von } auf { $square }
        [gender] { $piece-gender }
       *[the] { $piece-the } auf { $square }
    }
coloured-piece = { $form ->
        [the] { $piece-gender ->
                [f] die
               *[m] der
            } { $colour ->
                [white] weiß
               *[black] schwarz
            }e { $piece-bare }
        [acc] { $piece-gender ->
                [f] die
               *[m] den
            } { $colour ->
                [white] weiß
               *[black] schwarz
            }{ $piece-gender ->
                [f] e
               *[m] en
            } { $piece-oblique }
        [a] { $piece-gender ->
                [f] eine
               *[m] ein
            } { $colour ->
                [white] weiß
               *[black] schwarz
            }{ $piece-gender ->
                [f] e
               *[m] er
            } { $piece-bare }
        [gender] { $piece-gender }
       *[bare] { $colour ->
                [white] weiß
               *[black] schwarz
            }{ $piece-gender ->
                [f] e
               *[m] er
            } { $piece-bare }
    }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
line-file = der { $file }-Linie
line-rank = der { $rank }. Reihe
line-diagonal = dieser Diagonale
place-square = auf { $square }
place-file = auf der { $file }-Linie
place-rank = auf der { $rank }. Reihe
place-board = auf dem Brett
place-capturing = zum Schlagen auf diesem Feld bereit
for-now = Vorerst
for-good = Für immer
article = FIDE { $article }
lesson-link = Lektion: { $title }
to-move = { $side } am Zug
for-example = Zum Beispiel: { $line }
legend-threat = Angreifer
legend-blocked = im Weg oder gesperrt
legend-tried = der versuchte Zug
legend-focus = schau hierhin
legend-hint = stattdessen erlaubt
legend-line = Weg des Angriffs oder Zugs
date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
date-with-weekday = { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $date }

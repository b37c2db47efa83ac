white = Blancs
    .les = les Blancs
    .des = des Blancs
    .aux = aux Blancs
black = Noirs
    .les = les Noirs
    .des = des Noirs
    .aux = aux Noirs
pawn = pion
    .gender = m
    .le = le pion
    .du = du pion
    .au = au pion
    .un = un pion
    .ton = ton pion
    .ce = ce pion
    .pl = pions
knight = cavalier
    .gender = m
    .le = le cavalier
    .du = du cavalier
    .au = au cavalier
    .un = un cavalier
    .ton = ton cavalier
    .ce = ce cavalier
    .pl = cavaliers
bishop = fou
    .gender = m
    .le = le fou
    .du = du fou
    .au = au fou
    .un = un fou
    .ton = ton fou
    .ce = ce fou
    .pl = fous
rook = tour
    .gender = f
    .le = la tour
    .du = de la tour
    .au = à la tour
    .un = une tour
    .ton = ta tour
    .ce = cette tour
    .pl = tours
queen = dame
    .gender = f
    .le = la dame
    .du = de la dame
    .au = à la dame
    .un = une dame
    .ton = ta dame
    .ce = cette dame
    .pl = dames
king = roi
    .gender = m
    .le = le roi
    .du = du roi
    .au = au roi
    .un = un roi
    .ton = ton roi
    .ce = ce roi
    .pl = rois

piece-on = { $form ->
        [gender] { $piece-gender }
        [du] { $piece-du } en { $square }
        [au] { $piece-au } en { $square }
       *[le] { $piece-le } en { $square }
    }
coloured-piece = { $form ->
        [gender] { $piece-gender }
       *[other] { $piece } { $colour ->
            [white] { $piece-gender ->
                [f] blanche
               *[m] blanc
            }
           *[black] { $piece-gender ->
                [f] noire
               *[m] noir
            }
        }
    }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }

line-file = la colonne { $file }
line-rank = la rangée { $rank }
line-diagonal = cette diagonale

place-square = en { $square }
place-file = sur la colonne { $file }
place-rank = sur la rangée { $rank }
place-board = sur l'échiquier
place-capturing = qui puisse prendre là

for-now = Pour l'instant
for-good = Pour de bon
article = FIDE { $article }
lesson-link = Leçon : { $title }
to-move = { $side-aux-cap } de jouer
for-example = Par exemple : { $line }

legend-threat = attaquant
legend-blocked = obstacle, ou case interdite
legend-tried = le coup essayé
legend-focus = à regarder
legend-hint = permis à la place
legend-line = ligne d'attaque ou trajet

date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
date-with-weekday = { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $date }

not-allowed = Ce coup n'est pas permis.
unreadable = Ce n'est pas assez clair pour être joué.
    .detail = { $why }.

no-piece = Il n'y a pas de pièce ici.
    .detail = Il n'y a rien { $place }, donc rien à déplacer.
    .help = Pars d'une case où se trouve une de tes pièces.
no-such-piece = Tu n'as pas { $piece-ce }.
    .detail = { $side-les-cap } n'ont pas de { $piece } { $place }.
    .help = Vérifie la lettre et la case, ou choisis une autre pièce.
not-your-turn = C'est { $side-aux } de jouer.
    .detail = { $owned-le-cap } en { $from } est à l'autre camp.
    .help = Joue une pièce { $side-des }.
ambiguous = De quelle pièce parles-tu ?
    .detail = { $culprits } peuvent aller en { $to }.
    .help = Précise laquelle : écris { $moves }.

wrong-shape = Cette pièce ne se déplace pas ainsi.
wrong-shape-still = Pour jouer, il faut changer de case.
    .detail = { $piece-ton-cap } est déjà en { $from }, et tu ne peux pas passer ton tour.
wrong-shape-rook = La tour va en ligne droite.
    .detail = Elle va en haut, en bas, à gauche ou à droite, et cela ne mène pas de { $from } à { $to }.
wrong-shape-bishop = Le fou va en diagonale.
    .detail = Aucune diagonale ne mène de { $from } à { $to }.
wrong-shape-queen = La dame va tout droit ou en diagonale.
    .detail = Aucune ligne ne mène de { $from } à { $to }, et elle ne peut pas tourner en route.
wrong-shape-king = Le roi ne fait qu'un pas à la fois.
    .detail = De { $from } à { $to }, il y a plus d'un pas.
wrong-shape-castling = Pour roquer, le roi fait exactement deux pas.
    .detail = Sinon, il ne fait qu'un pas à la fois : il ne peut donc pas aller de { $from } à { $to }.
wrong-shape-knight = Le cavalier saute en L.
    .detail = Il fait deux cases tout droit, puis une de côté. Depuis { $from }, il n'arrive pas en { $to }.
wrong-shape-pawn = Le pion ne se déplace pas ainsi.
    .detail = Il avance d'une case, ou de deux à son premier coup, et il prend d'une case en diagonale vers l'avant. Rien de cela ne mène de { $from } à { $to }.
wrong-shape-en-passant = Le pion ne prend jamais de côté.
    .detail = Pour prendre en passant le pion en { $to }, va en diagonale en { $skipped }, la case qu'il a sautée.

pawn-backward = Le pion ne recule jamais.
    .detail = La case { $to } est derrière ton pion en { $from }, et un pion ne fait pas demi-tour.
pawn-double-step = Ce pion n'avance que d'une case.
    .detail = Le double pas n'est permis que depuis la rangée { $rank }, d'où partent tes pions. Celui-ci est en { $from }.
pawn-needs-capture = Le pion ne va en diagonale que pour prendre.
    .detail = Ton pion n'a rien à prendre en { $to }.
pawn-captures-straight = Le pion ne prend pas tout droit.
    .detail = { $culprits } bloque ton pion.
    .help = Le pion prend d'une case en diagonale, vers l'avant.

en-passant-wrong-rank = Il n'y a rien à prendre ici.
    .detail = Ton pion ne peut pas non plus prendre en passant { $culprits }. Cela ne marche que depuis la rangée { $rank }, et ton pion est sur la rangée { $actual }.
en-passant-expired = Il est trop tard pour prendre en passant.
    .detail = { $culprits } a fait son double pas { $numbered ->
        [yes] au coup { $number }
       *[no] juste avant le coup 1
    }. On ne pouvait le prendre en passant qu'au coup suivant.
en-passant-not-double-step = Ce pion ne peut pas être pris en passant.
    .detail = { $culprits } n'a fait qu'un pas, depuis { $origin }. On ne prend en passant qu'après un double pas.
en-passant-no-right = La prise en passant est impossible ici.
    .detail = { $culprits } n'a pas avancé de deux cases au tout dernier coup.

blocked = Le chemin est barré.
    .detail = { $culprits } se trouve entre { $from } et { $to }, et { $piece-un } ne peut pas sauter.
own-piece = Une de tes pièces occupe cette case.
    .detail = { $culprits } est dans ton camp. Tu ne peux ni prendre cette pièce, ni partager sa case.
captures-king = On ne prend jamais le roi.
    .detail = Tu peux attaquer le roi en { $to }, mais jamais le prendre. Tu gagnes en l'attaquant sans qu'il puisse s'échapper.

castle-king-moved = Tu ne peux pas roquer : ton roi a bougé.
    .detail = Ton roi en { $from } a bougé au coup { $number }. Le roque est perdu pour de bon, même s'il revient à sa place.
    .help = Mets ton roi à l'abri avec des coups ordinaires.
castle-no-rook = Tu ne peux pas roquer : la tour n'est plus là.
    .detail = { $fate ->
        [left] Ta tour a quitté { $corner } au coup { $number }.
        [captured] Ta tour en { $corner } a été prise au coup { $number }.
       *[unknown] Tu n'as pas de tour en { $corner }.
    } De ce côté, le roque est perdu pour de bon.
    .help = { castle-other-wing }
castle-rook-moved = Tu ne peux pas roquer : cette tour a bougé.
    .detail = Ta tour en { $corner } a bougé au coup { $number }. De ce côté, le roque est perdu pour de bon.
    .help = { castle-other-wing }
castle-no-right = Tu ne peux plus roquer { $away ->
        [yes] du tout
       *[no] de ce côté
    }.
    .detail = { $away ->
        [yes] Ton roi est en { $from } : il a donc quitté { $home }.
       *[no] { $other ->
            [yes] Ton roi n'a pas bougé : c'est donc la tour en { $corner } qui l'a fait.
           *[no] Ton roi ou la tour en { $corner } a déjà bougé ; la position ne dit pas lequel.
        }
    } Ce droit est perdu pour de bon.
    .help = { castle-other-wing }
castle-other-wing = { $other ->
        [yes] Tu gardes le droit de roquer de l'autre côté.
       *[no] Mets ton roi à l'abri avec des coups ordinaires.
    }
castle-blocked = Tu ne peux pas encore roquer : le chemin est barré.
    .detail = { $culprits } { $count ->
        [one] se trouve
       *[other] se trouvent
    } entre ton roi et ta tour{ $far ->
        [yes] , et la tour ne peut pas sauter par-dessus
       *[no] {""}
    }. Cela empêche le roque pour l'instant.
    .help = Roque quand toutes les cases entre eux seront vides.
castle-in-check = Tu ne peux pas roquer quand tu es en échec.
    .detail = { $culprits } { $count ->
        [one] attaque
       *[other] attaquent
    } ton roi. Cela empêche le roque pour l'instant : tu gardes ce droit tant que le roi et la tour restent à leur place.
castle-through-check = Ton roi ne peut pas traverser une case attaquée.
    .detail = Pour roquer, ton roi passerait par { $square }, et { $culprits } { $count ->
        [one] attaque
       *[other] attaquent
    } cette case. Cela empêche le roque pour l'instant.
    .help = Roque quand la case { $square } sera sûre : bloque l'attaque, ou chasse l'attaquant.
castle-into-check = Ce roque mettrait ton roi en échec.
    .detail = Ton roi arriverait en { $square }, et { $culprits } { $count ->
        [one] attaque
       *[other] attaquent
    } cette case. Cela empêche le roque pour l'instant.
    .help = Roque quand la case { $square } sera sûre : bloque l'attaque, ou chasse l'attaquant.

kings-touch = Les rois ne se touchent jamais.
    .detail = En { $to }, ton roi serait à côté { $culprits-du }.
    .help = Laisse au moins une case entre les rois.
piece-defended = Cette pièce est protégée.
    .detail = Si ton roi prenait { $victim }, il y serait attaqué par { $culprits }.
    .help = Le roi ne prend que les pièces non protégées.
into-check = Ton roi y serait en échec.
    .detail = En { $to }, il serait attaqué par { $culprits }{ $behind ->
        [yes] , car l'attaque continue derrière le roi, sur la même ligne
       *[no] {""}
    }.
    .help = Le roi ne peut aller que sur des cases sûres.
double-check = Échec double : ton roi doit bouger.
    .detail = { $culprits } attaquent ensemble ton roi en { $king }. Aucune autre pièce ne peut parer deux échecs à la fois.
still-in-check = Ton roi est encore en échec.
    .detail = { $culprits } attaque ton roi en { $king }, et ce coup n'y change rien.
en-passant-exposes-king = Prendre en passant laisserait ton roi en échec.
    .detail = Sans ton pion en { $from } ni l'autre en { $captured }, ton roi serait attaqué par { $culprits }.
pinned = { $piece-ton-cap } est { $piece-gender ->
        [f] clouée
       *[m] cloué
    }.
    .plainly = Cette pièce doit rester devant ton roi.
    .detail = Si cette pièce allait de { $from } à { $to }, { $culprits } attaquerait ton roi.
    .help = Joue une autre pièce, ou sors d'abord ton roi de { $line }.

promotion-needed = Ton pion doit devenir une autre pièce.
    .detail = Un pion qui arrive en { $to } ne peut pas rester pion.
    .help = Choisis une dame, une tour, un fou ou un cavalier.
bad-promotion = Un pion ne peut pas être promu en { $choice }.
    .detail = En { $to }, il doit se transformer, mais jamais en roi, et il ne peut pas rester pion.
    .help = Choisis une dame, une tour, un fou ou un cavalier.
bad-promotion-early = Il est trop tôt pour la promotion.
    .detail = Ton pion serait en { $to }, et il ne se transforme que sur la rangée { $rank }.
    .help = Joue ce coup sans choisir de nouvelle pièce.
bad-promotion-piece = Seuls les pions sont promus.
    .detail = { $piece-ton-cap } en { $from } reste { $piece-un }, sur n'importe quelle case.
    .help = Joue ce coup sans choisir de nouvelle pièce.

game-over = La partie est finie.
game-over-help = Annule un coup, ou recommence.

instead-targets = { $piece-ce-cap } peut aller en { $squares }{ $more ->
        [yes] , par exemple
       *[no] {""}
    }.
instead-along-pin = Cette pièce peut aussi rester sur la ligne, et aller en { $squares }.
instead-stuck = { $piece-ce-cap } ne peut pas bouger pour l'instant : choisis une autre pièce.
instead-ways-out = Pour sortir de l'échec, tu peux { $ways }.
way-flee = mettre ton roi en { $to }
way-block = bloquer en { $to } avec { $piece-ton }
way-capture = prendre { $checker } avec { $piece-ton }
instead-checkmate = Rien d'autre ne marche : c'est échec et mat.
instead-stalemate = Rien d'autre ne peut bouger : c'est pat.
instead-game-over = Aucun autre coup n'est possible : la partie est finie.

board-turned = L'échiquier est dans le mauvais sens.
    .detail = Chaque joueur a une case foncée dans le coin près de sa main droite. Elle doit être claire.
    .help = Tourne l'échiquier d'un quart de tour. Retiens : case claire à droite.
too-many = Il y a { $piece-un } de trop.
    .detail = Au départ, { $side-les } en ont seulement { $count } : { $coloured-le } en { $square } est donc en trop.
    .help = Enlève cette pièce de l'échiquier.
wrong-side = Cette pièce est du mauvais côté.
    .detail = { $coloured-le-cap } en { $square } est dans l'autre armée. { $side-les-cap } se placent sur les rangées { $first } et { $second }.
    .help = Mets cette pièce en { $homes }.
pawn-wrong-rank = Les pions partent de la deuxième rangée.
    .detail = { $coloured-le-cap } en { $square } n'est pas dans le rang. Les pions forment un mur juste devant les autres pièces.
    .help = Mets-le en { $homes }.
king-queen-swapped = Le roi et la dame sont inversés.
    .detail = { $coloured-le-cap } en { $square } est sur la case de l'autre. La dame se place sur sa couleur, et le roi à côté.
    .help = Mets { $piece-le } en { $homes }.
queen-wrong-colour = La dame se place sur sa couleur.
    .detail = { $coloured-le-cap } va sur une case { $colour ->
        [white] claire, et { $square } est une case foncée
       *[black] foncée, et { $square } est une case claire
    }.
    .help = Mets-la en { $homes }.
knight-bishop-swapped = Le cavalier et le fou sont inversés.
    .detail = { $coloured-le-cap } ne se place pas en { $square }. Les cavaliers sont à côté des tours, et les fous à côté du roi et de la dame.
    .help = Mets { $piece-le } en { $homes }.
wrong-home = { $piece-le-cap } ne se place pas ici.
    .detail = { $coloured-le-cap } en { $square } n'est pas à sa place.
    .help = Mets cette pièce en { $homes }.
piece-missing = Il manque { $piece-un }.
    .detail = Au départ, { $side-les } en ont { $count }, et il n'y a pas de { $coloured } en { $square }.
    .help = Ajoute cette pièce en { $square }.

unplayable = Cette position n'est pas jouable.
flaw-several-kings = { $side-les-cap } ont plus d'un roi.
flaw-pawn = Le pion en { $square } ne peut pas être là : les pions partent de leur deuxième rangée, et se transforment sur la dernière.
flaw-kings-touch = Les rois en { $a } et en { $b } se touchent.
flaw-waiting-check = { $side-les-cap } sont en échec par la pièce en { $square }, mais c'est { $other-aux } de jouer. Un échec doit être paré tout de suite.

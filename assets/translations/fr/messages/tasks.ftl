goal-within = { $goal } { $moves ->
        [one] en un coup
        [2] en 2 coups
        [3] en 3 coups
       *[other] en { $moves } coups au plus
    }
goal-mate = fais échec et mat
goal-stalemate = fais pat
goal-check = fais échec
goal-escape = { $way ->
        [flee] fuis l'échec avec ton roi
        [block] bloque l'échec
        [capture] prends la pièce qui fait échec
       *[any] sors de l'échec
    }
goal-capture = prends une pièce
goal-capture-piece = prends { $victim }
goal-capture-all = prends toutes les pièces
goal-reach = atteins la case { $square }
goal-move = fais bouger { $piece }
goal-castle = { $wing ->
        [short] fais le petit roque
        [long] fais le grand roque
       *[any] roque
    }
goal-en-passant = prends en passant
goal-promote = fais une promotion
goal-promote-to = fais une promotion en { $piece }
goal-refused = essaie le coup interdit
goal-safe = mets tes pièces à l'abri
goal-win = gagne { $points ->
        [one] un point
       *[other] { $points } points
    }
goal-stop-mate = empêche le mat
goal-avoid-stalemate = évite le pat sans rien perdre
goal-no-stalemate = { $task }. Attention à ne pas faire pat
goal-draw = force la nulle

task-read = Observe bien
task-read-and-try = Essaie le coup que tu veux
task-click = { $count ->
        [one] Choisis une case
       *[other] Choisis { $count } cases ({ $found } { $found ->
            [one] trouvée
           *[other] trouvées
        })
    }
task-place = { $count ->
        [0] Toutes les pièces sont placées
        [one] Pose une pièce sur l'échiquier
       *[other] Pose { $count } pièces sur l'échiquier
    }
task-place-for = Place { $piece-le } pour faire { $state ->
        [mate] échec et mat
        [check] échec
       *[stalemate] pat
    }
task-setup = Prépare l'échiquier pour une partie
task-turn = Mets l'échiquier dans le bon sens
task-stars = Ramasse { $stars ->
        [one] l'étoile
       *[other] les étoiles
    }. C'est possible en { $par ->
        [one] un coup
       *[other] { $par } coups
    }{ $moves ->
        [0] {""}
        [one] {" "}({ $moves } joué)
       *[other] {" "}({ $moves } joués)
    }
task-line = { $moves ->
        [one] Trouve le bon coup
       *[other] Trouve les bons coups : encore { $moves }
    }
task-refused = Essaie le coup, pour voir
task-legal = { $piece-le-cap } en { $from } { $piece-gender ->
        [f] peut-elle
       *[m] peut-il
    } aller en { $to } ?
task-legal-castling = { $side-les-cap } peuvent-ils faire le { $wing ->
        [short] petit
       *[long] grand
    } roque ?
task-legal-promotion = { $piece-le-cap } en { $from } { $piece-gender ->
        [f] peut-elle
       *[m] peut-il
    } aller en { $to } et devenir { $choice-un } ?
task-legal-staying = Le pion peut-il aller en { $to } et rester pion ?
task-legal-empty = Une pièce peut-elle aller de { $from } à { $to } ?
task-legal-written = Peut-on jouer « { $text } » tel qu'il est écrit ?
task-why-not = Pourquoi est-ce interdit ?
task-classify = Que se passe-t-il ici ?
task-timeout = { $side-les-cap } n'ont plus de temps. Quel est le résultat pour eux ?
task-spot-setup = L'échiquier est-il prêt pour une partie ?
task-quiz = Choisis une réponse
task-write-square = Tape le nom de la case marquée
task-write-move = Tape le coup qui vient d'être joué

choice-allowed = Oui
choice-not-allowed = Non

class-checkmate = Échec et mat
class-stalemate = Pat
class-check = Simple échec
class-ongoing = Le jeu continue
class-none = Rien de cela
class-no-claim = Pas de nulle à réclamer
class-dead-position = Position morte : aucun mat possible
class-threefold = On peut réclamer la nulle : répétition
class-fivefold = Déjà nulle : quintuple répétition
class-fifty-moves = On peut réclamer la nulle : 50 coups
class-seventy-five-moves = Déjà nulle : 75 coups
class-timeout-loss = Partie perdue
class-timeout-draw = Partie nulle
class-right-setup = Oui, tout est en place
class-board-turned = Non, l'échiquier est mal tourné
class-too-many = Non, il y a une pièce en trop
class-wrong-side = Non, une pièce est dans l'autre armée
class-pawn-wrong-rank = Non, un pion sort du rang
class-king-queen-swapped = Non, un roi et une dame sont inversés
class-queen-wrong-colour = Non, une dame n'est pas sur sa couleur
class-knight-bishop-swapped = Non, un cavalier et un fou sont inversés
class-wrong-home = Non, une pièce n'est pas à sa place
class-piece-missing = Non, il manque une pièce

because-no-piece = Cette pièce n'est pas là
    .not = Il y a bien une pièce de cette sorte.
because-not-your-turn = C'est à l'autre camp de jouer
    .not = La pièce est bien au camp qui doit jouer.
because-ambiguous = On ne sait pas quelle pièce joue
    .not = Il n'y a pas deux pièces possibles.
because-wrong-shape = Cette pièce ne bouge jamais ainsi
    .not = Sur un échiquier vide, la pièce pourrait jouer ce coup.
because-pawn-backward = Le pion ne recule jamais
    .not = Le pion va vers l'avant, vers l'autre camp.
because-pawn-double-step = Deux cases, seulement depuis la rangée de départ
    .not = Le pion ne va pas trop loin.
because-pawn-needs-capture = Le pion ne va en diagonale que pour prendre
because-pawn-captures-straight = Le pion ne prend pas tout droit
    .not = Le pion n'essaie pas de prendre une pièce juste devant lui.
because-en-passant-wrong-rank = Mauvaise rangée pour prendre en passant
    .not = Le pion est sur sa cinquième rangée : c'est la bonne.
because-en-passant-expired = Il est trop tard pour prendre en passant
    .not = Le double pas était le tout dernier coup.
because-en-passant-not-double-step = L'autre pion n'a pas fait de double pas
    .not = L'autre pion est bien arrivé par un double pas.
because-en-passant-no-right = L'autre pion ne vient pas de faire un double pas
because-blocked = Une pièce barre le chemin
    .not = Rien sur son chemin ne peut arrêter cette pièce.
because-own-piece = Une pièce de son camp est sur la case
    .not = Il n'y a pas de pièce de son camp sur cette case.
because-captures-king = On ne prend jamais le roi
because-castle-king-moved = Le roi a déjà bougé
    .not = Le roi n'a pas encore bougé.
because-castle-no-rook = La tour n'est plus dans son coin
because-castle-rook-moved = La tour a déjà bougé
because-castle-no-right = Le roi ou la tour a déjà bougé
because-castle-blocked = Une pièce est entre le roi et la tour
    .not = Toutes les cases entre le roi et la tour sont vides.
because-castle-in-check = Le roi est en échec
    .not = Rien n'attaque le roi sur sa case.
because-castle-through-check = Le roi traverserait une case attaquée
    .not = Rien n'attaque la case que le roi traverse.
because-castle-into-check = Le roi serait en échec à l'arrivée
    .not = Rien n'attaque la case où le roi arrive.
because-kings-touch = Les rois se toucheraient
    .not = Il resterait de la place entre les rois.
because-piece-defended = La pièce à prendre est protégée
because-into-check = Le roi y serait attaqué
    .not = Rien n'attaque cette case.
because-double-check = En échec double, le roi doit bouger
because-still-in-check = Le roi serait encore en échec
    .not = Le roi n'est pas en échec pour l'instant.
because-en-passant-exposes-king = Prendre en passant découvrirait le roi
because-pinned = La pièce est clouée devant son roi
    .not = La pièce n'abrite pas son roi d'une attaque.
because-promotion-needed = Le pion doit devenir une autre pièce
because-bad-promotion = Cette promotion est impossible
because-game-over = La partie est déjà finie

puzzles-pieces = Déplacer les pièces
drill-move-rook = Déplace la tour
    .summary = Ramasse les étoiles en ligne droite
drill-move-bishop = Déplace le fou
    .summary = Ramasse les étoiles en diagonale
drill-move-queen = Déplace la dame
    .summary = Ramasse les étoiles dans tous les sens
drill-move-king = Déplace le roi
    .summary = Ramasse les étoiles pas à pas
drill-move-knight = Déplace le cavalier
    .summary = Ramasse les étoiles en sautant
drill-move-pawn = Déplace le pion
    .summary = Ramasse les étoiles sans reculer
drill-give-check = Fais échec
    .summary = Trouve un coup qui attaque le roi
drill-spot = Mat ou pat ?
    .summary = Mat, pat, échec ou rien de cela
drill-spot-mate = Repère le mat
    .summary = Est-ce bien mat, ou y a-t-il une issue ?
drill-spot-stalemate = Repère le pat
    .summary = Est-ce bien pat, ou reste-t-il un coup ?
drill-mate-in-1 = Mat en un coup
    .summary = Trouve le coup qui finit la partie
drill-mate-in-2 = Mat en deux coups
    .summary = Force le mat contre toute défense
drill-mate-in-3 = Mat en trois coups
    .summary = Vois trois coups à l'avance
drill-avoid-stalemate = Évite le pat
    .summary = Ne laisse pas filer une partie gagnée
drill-force-stalemate = Force le pat
    .summary = Sauve une partie qui semble perdue
drill-escape-check = Sors de l'échec
    .summary = Fuir, bloquer ou prendre
drill-legal-or-not = Permis ou non ?
    .summary = Juge un coup, et dis pourquoi
drill-can-castle = Peux-tu roquer ?
    .summary = Vérifie chaque condition
drill-en-passant = En passant
    .summary = Peut-on prendre le pion en passant ?
drill-promote = Promotion
    .summary = Choisis la bonne pièce
drill-squares = Nomme les cases
    .summary = Les coordonnées, des deux côtés
drill-hanging-piece = Pièces en prise
    .summary = Prends ce que rien ne protège
drill-fork = Fourchettes
    .summary = Attaque deux pièces à la fois
drill-find-threat = Trouve la menace
    .summary = Que prépare ce coup ?
drill-save-piece = Sauve la pièce
    .summary = Fuir, protéger, bloquer ou prendre
drill-stop-mate = Empêche le mat
    .summary = Vois-le venir, et mets ton roi à l'abri
drill-pin = Clouages
    .summary = Gagne une pièce qui ne peut pas fuir
drill-skewer = Enfilades
    .summary = Gagne la pièce qui est derrière
drill-discovered-attack = Attaques à la découverte
    .summary = Bouge une pièce, attaque avec deux
drill-pawn-ending = Roi et pion
    .summary = Fais une dame, ou arrête le pion

level-tours = { $level ->
        [1] Chaque étoile est à un coup
        [2] Plus d'étoiles, parfois plus loin
        [3] Quelque chose barre le chemin
        [4] Choisis par quelle étoile commencer
       *[5] Un long chemin, plein de fausses pistes
    }
level-pawn-tours = { $level ->
        [1] Chaque étoile est à un coup
        [2] Choisis quand prendre
        [3] Deux pions se partagent les étoiles
        [4] Prévois où va chaque pion
       *[5] Un long chemin, plein de fausses pistes
    }
level-checks = { $level ->
        [1] Peu de pièces et un échec simple
        [2] Les cavaliers font échec aussi
        [3] Plus de pièces, et des échecs de pion
        [4] Des échecs bloqués, d'autres à la découverte
       *[5] Bien caché sur un échiquier plein
    }
level-moves = { $level ->
        [1] Peu de coups au choix
        [2] Un peu plus à observer
        [3] Certains coups sont trompeurs
        [4] Des coups plus longs et inattendus
       *[5] Bien caché, avec des erreurs tentantes
    }
level-threats = { $level ->
        [1] Une seule pièce est attaquée
        [2] Une pièce protégée peut être en danger aussi
        [3] Fausses alertes et menaces de mat
        [4] La menace peut venir d'une pièce qui n'a pas bougé
       *[5] Bien caché, parmi les fausses alertes
    }
level-defence = { $level ->
        [1] Peu de pièces, souvent plusieurs solutions
        [2] Un peu plus à observer
        [3] La première idée ne marche pas toujours
        [4] Peu de coups conviennent
       *[5] Bien caché sur un échiquier plein
    }
level-pawn-endings = { $level ->
        [1] Une course entre le roi et le pion
        [2] Les derniers pas
        [3] Les rois se disputent le passage
        [4] Un seul premier coup convient
       *[5] Un long chemin, en partant de loin
    }
level-spotting = { $level ->
        [1] Rien n'est caché
        [2] Regarde chaque pièce
        [3] Une autre pièce peut aider, ou être clouée
        [4] L'aide peut venir de loin
       *[5] Regarde tout l'échiquier
    }
level-rules = { $level ->
        [1] Des cas simples
        [2] Un peu plus à vérifier
        [3] Certains coups semblent interdits à tort
        [4] Plus de pièces à surveiller
       *[5] Comme en pleine partie
    }
level-squares = { $level ->
        [1] Surtout du côté des Blancs
        [2] Des deux côtés
        [3] Sans lettres ni chiffres pour t'aider
        [4] Sans lettres ni chiffres, avec plus de pièces
       *[5] Sans lettres ni chiffres, surtout du côté des Noirs
    }

drill-at-level = { $drill } · Niveau { $level }
drill-find-square = Choisis la case { $square }
drill-seen-from = Tu vois l'échiquier du côté { $side-des }.
drill-tour-plain = Amène { $piece-ton } sur chaque étoile.
drill-tour-captures = Amène { $piece-ton } sur chaque étoile. Tu peux prendre les pièces noires.
drill-tour-crosses = Amène { $piece-ton } sur chaque étoile. Ne t'arrête pas sur une croix.
drill-tour-attacked = Ramasse les étoiles. Ton roi ne peut pas aller sur une case attaquée.
drill-tour-pawn-captures = Amène ton pion sur chaque étoile. Il prend en diagonale.
drill-tour-pawns = Ramasse les étoiles avec tes deux pions. Ils ne peuvent pas reculer.
drill-text-check = Joue un coup qui attaque le roi.
idea-check = Trouve l'autre roi. Quelle pièce peut venir l'attaquer ?
drill-text-hanging = Tu peux prendre une pièce sans rien perdre.
drill-goal-hanging = Trouve la pièce en prise, et prends-la
drill-text-fork = Attaque deux pièces d'un seul coup, puis prends-en une.
drill-goal-fork = Gagne une pièce avec une fourchette
drill-text-pin = Attaque une pièce qui ne peut pas fuir, car une plus forte est derrière.
drill-goal-pin = Gagne une pièce avec un clouage
drill-text-skewer = Attaque une pièce forte. Quand elle part, prends celle de derrière.
drill-goal-skewer = Gagne une pièce avec une enfilade
drill-text-discovered = Ôte une pièce du chemin d'une autre, pour que les deux attaquent.
drill-goal-discovered = Gagne une pièce par une attaque à la découverte
drill-text-threat-capture = Regarde le dernier coup. Laquelle de tes pièces est en danger ?
drill-text-threat-mate = L'autre camp menace de faire mat. Sur quelle case irait sa pièce ?
drill-text-save = Une de tes pièces est en danger.
drill-goal-save = Sauve ta pièce sans rien perdre
drill-text-stop-mate = L'autre camp menace de faire mat.
drill-goal-stop-mate = Empêche le mat sans rien perdre
drill-text-win-ending = Ton pion peut gagner, mais au moindre faux pas, l'autre roi l'arrête.
drill-goal-win-ending = Mène ton pion à la promotion
drill-text-draw-ending = Ton roi peut arrêter le pion, mais au moindre faux pas, le pion passe.
drill-goal-draw-ending = Arrête le pion, et fais nulle
drill-text-trap = Attention : ici, un coup tentant fait pat.
drill-text-room = Tu vas gagner, mais beaucoup de coups font pat. Vérifie que l'autre camp peut encore jouer.
drill-text-lost = Tu vas perdre. Peux-tu te retrouver sans aucun coup ?
drill-text-promote = La dame est souvent le meilleur choix, mais pas toujours.
drill-goal-promote = Fais la promotion, avec la pièce qui gagne
drill-text-castling = Ni le roi ni sa tour n'ont bougé avant les coups montrés.

set-label = Niveau { $level }, série { $letter }
set-title = { $drill } · { $label }
set-source = Créé par le générateur de Chess Tutor. Les Elo sont des estimations.
drill-after-promote = { $point ->
        [rook] Une dame n'aurait laissé aucun coup légal : pat.
        [knight] Une dame n'aurait pas fait mat. Seul le cavalier atteint le roi.
        [fork] Une dame n'aurait pas suffi. Le cavalier attaque à la fois le roi et la dame.
       *[queen] Cette fois, la dame était le bon choix.
    }

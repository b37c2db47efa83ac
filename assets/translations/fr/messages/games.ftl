mistake-stalemate = Ce serait pat.
mistake-missed-mate = Tu avais un mat en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.
    .help = Regarde chaque échec, et ce qu'il laisse au roi.
mistake-missed-gain = { $cause ->
        [hanging-piece] Il y avait une pièce à prendre sans rien perdre.
        [fork] Tu avais une fourchette.
        [pin] Tu pouvais profiter d'un clouage.
        [skewer] Tu avais une enfilade.
        [discovered-attack] Tu avais une attaque à la découverte.
       *[other] Tu pouvais gagner quelque chose ici.
    }
    .help = Regarde tous les échecs et toutes les prises.
mistake-mate = Ce coup laisse mater ton roi.
    .detail = { $moves ->
        [one] { $attacker } peut aller en { $to } et faire mat.
       *[other] { $side-les-cap } peuvent forcer le mat en { $moves } coups : { $line }.
    }
mistake-overlooked-mate = Cela n'empêche pas le mat.
    .detail = { $attacker } menaçait de faire mat en { $to }, et la menace est toujours là.
mistake-unprotected = On peut prendre { $piece-ton }.
    .detail = Rien ne protège { $victim }, et { $attacker } l'attaque.
mistake-overlooked = { $piece-ton-cap } est encore en danger.
    .detail = { $attacker } menaçait déjà de prendre { $victim }.
mistake-trade = C'est un mauvais échange.
    .detail = { $attacker } peut prendre { $victim }.
mistake-tactic = Cela permet { $cause ->
        [fork] une fourchette
        [pin] un clouage
        [skewer] une enfilade
       *[discovered-attack] une attaque à la découverte
    }.
mistake-loss = { $captures ->
        [yes] Ainsi, tu perds plus que tu ne gagnes.
       *[no] Cela laisse ton adversaire gagner quelque chose.
    }
mistake-line = La suite pourrait être : { $line }.
mistake-way = { $moves ->
        [one] Le coup est { $line }.
       *[other] Voici comment : { $line }.
    }
mistake-free = Rien ne protège { $victim }.
mistake-better = { $better } était meilleur.
counted-pieces = { $count ->
        [one] { $piece-un }
       *[other] { $count } { $piece-pl }
    }
balance = Tu prends { $won }, et tu perds { $lost }.
    .won = Tu prends { $won }.
    .lost = Tu perds { $lost }.
    .promoted = { $own ->
        [yes] Ton pion
       *[no] Le pion adverse
    } devient { $piece-un }.

good-mate = Tu as fait échec et mat.
good-gain = Tu as vu ce qu'il y avait à gagner.
good-stops-mate = Tu as empêché un mat.
    .detail = { $attacker } menaçait de le faire.
good-saves = Tu as vu la menace.
    .detail = { $attacker } menaçait de prendre { $target }.
good-castles = Tu as roqué.
    .detail = Ton roi quitte ainsi le milieu, et une tour entre en jeu.
good-develops = Tu as vite sorti { $piece-ton }.
    .detail = Sur la rangée du fond, une pièce ne sert pas à grand-chose.

task-better = Trouve un meilleur coup que { $played }
better-same = C'est le coup qui a été joué.
    .detail = Cherches-en un autre.
better-doubtful = Cherche un coup plus fort.
    .detail = Celui-ci ne compte pas comme une erreur.
better-found = Ce coup est meilleur.
better-idea = { $kind ->
        [allows-mate] Ton roi est en danger. Regarde tous les échecs de l'autre camp.
        [misses-mate] Il y a un mat à trouver. Regarde tous les échecs.
        [loses-material] Regarde ce que l'autre camp pourrait prendre ou attaquer après ton coup.
        [misses-material] Il y a quelque chose à gagner. Regarde tous les échecs et toutes les prises.
       *[stalemates] Laisse un coup à l'autre camp.
    }
better-others = Tout autre coup qui ne perd rien est bon aussi.

game-review = Analyser la partie
    .short = Analyser
game-review-title = Ta partie
game-review-moment = Au coup { $number }, tu as joué **{ $played }**.
game-review-cause = { $missed ->
        [yes] Voici ce que tu pouvais faire au coup { $number }.
       *[no] Voici ce qui n'allait pas avec **{ $played }**.
    }
game-review-good = Au coup { $number }, tu as joué **{ $played }**. Bravo !
game-review-watch = Regarde, puis essaie
game-review-working = Analyse de la partie…
game-review-nothing = L'appli n'a trouvé aucune erreur.
    .detail = Elle ne parle que de ce qu'elle peut prouver en quelques coups : une pièce perdue, ou un mat.
game-review-done = { $shown ->
        [0] L'appli n'a trouvé aucune erreur
       *[other] Voilà pour ta partie
    }
game-review-done-text = { $kept ->
        [0] L'appli ne parle que de ce qu'elle peut prouver en quelques coups.
        [one] Ton erreur est devenue un problème, dans Révision.
       *[other] Tes { $kept } erreurs sont devenues des problèmes, dans Révision.
    }
game-review-practise = Travailler mes erreurs
game-review-not-chess = On ne peut analyser qu'une partie d'échecs avec les deux rois.
game-review-no-moves = Il n'y a aucun coup à analyser.
game-review-too-long = L'analyse accepte une partie de { $most } coups au plus.
game-review-stopped = La partie s'arrête à { $written }, qui ne peut pas être joué.

game-review-all = { $count ->
        [one] Analyser la partie
       *[other] Analyser les { $count } parties
    }
    .first = Analyser les { $count } premières parties
game-review-whose = On regarde les coups de qui ?
game-review-player = { $name } · { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
game-review-side = { $side } : { $name }
game-review-mine = Ce sont mes coups. Garder comme problèmes les erreurs de chaque partie que j'ouvre
game-review-start = Lancer l'analyse
game-review-progress = Partie { $number } sur { $total }
game-review-count = { $count ->
        [0] Aucune erreur trouvée
        [one] 1 erreur
       *[other] { $count } erreurs
    }
game-review-commonest = Le plus souvent : { $habit }
game-review-left-out = { $count ->
        [one] Une partie est ignorée.
       *[other] { $count } parties sont ignorées.
    } Partie { $number } : { $why }

habits-title = Dans tes parties
habits-none = Analyse une partie, et tes erreurs les plus fréquentes apparaîtront ici.
habits-clean = { $games ->
        [one] L'appli n'a trouvé aucune erreur dans la partie que tu as analysée.
       *[other] L'appli n'a trouvé aucune erreur dans tes { $games } dernières parties analysées.
    }
habits-count = { $count ->
        [one] { $count } fois
       *[other] { $count } fois
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
habits-trend = { $trend ->
        [rarer] Plus rare
        [commoner] Plus fréquent
       *[same] Pas de changement
    } : { $earlier }, puis { $later }.
habit-hanging-piece = Laisser une pièce sans protection
habit-overlooked-threat = Ne pas voir une menace
habit-bad-trade = Mauvais échanges
habit-fork = Permettre une fourchette
habit-pin = Permettre un clouage
habit-skewer = Permettre une enfilade
habit-discovered-attack = Permettre une attaque à la découverte
habit-loses-material = Autres façons de perdre une pièce
habit-misses-material = Ne pas prendre ce qui est à gagner
habit-allows-mate = Permettre un mat
habit-misses-mate = Rater un mat
habit-stalemates = Faire pat

games-title = Tes parties
games-count = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-more = Parties plus anciennes
games-export = Tout exporter en PGN
games-elsewhere = Pour analyser une partie jouée ailleurs, colle ou dépose son PGN dans l'onglet Échiquier.
games-missing = Ce profil n'a pas cette partie.
games-players = { $white } – { $black }
games-computer = Ordinateur, niveau { $level }
games-outcome = { $outcome ->
        [open] Pas finie
        [won] Tu as gagné
        [lost] Tu as perdu
        [white] Les Blancs ont gagné
        [black] Les Noirs ont gagné
       *[drawn] Nulle
    }
games-moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-go-on = Continuer la partie
games-replay = Revoir

play-name = Qui a { $side-les } ?
play-clock = Pendule
    .none = Sans pendule
    .control = { $minutes } min + { $seconds } s
    .explained = Chaque joueur a { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, et gagne { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } à chaque coup.
clock-face = Pendule { $side-des } : { $time }

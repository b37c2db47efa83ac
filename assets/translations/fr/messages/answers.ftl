solved = Bravo !
right = C'est juste !
not-quite = Pas tout à fait.
keep-going = Bien. Continue.
    .detail = { $reply }

try-possible = La pièce peut y aller.

solved-by-mate = Bravo ! Cela force le mat en { $moves } coups.
solved-but-mated = C'est ce qu'il fallait faire, mais attention.
    .detail = { $side-les-cap } peuvent maintenant forcer le mat. { $reply }
refuted-by-mate = Cela laisse { $side-les } forcer le mat.
    .detail = { $reply }
    .help = Tu peux y arriver sans danger.
refuted = Ce coup coûte trop cher.
    .detail = { $reply }
    .help = Tu peux y arriver sans danger.
works-too-slower = Ça marche aussi, mais c'est plus lent.
    .detail = De cette façon, il faut { $moves } coups pour faire mat.
works-too-mate = Ça marche aussi, si tu veux gagner.
    .detail = { $moves ->
        [one] C'est échec et mat.
       *[other] Cela force le mat en { $moves } coups.
    }
works-too-gain = Ça marche aussi.
    .detail = C'est un bon coup, mais cet exercice en attend un autre.
works-too-draw = Ça marche aussi, mais c'est plus lent.
    .detail = Tu peux faire échec encore et encore, jusqu'à la nulle.
works-too-holds = Ça marche aussi.
    .detail = Cela semble sauver la partie, mais il y a un moyen sûr.
works-too-promotion = Ça marche aussi.
    .detail = Cela devrait gagner, mais une autre pièce fait encore mieux.
works-too-goal = À présent, essaie ceci : { $goal }

miss-drawn = Avec ce coup, la partie est nulle.
miss-stalemated = C'est pat : personne ne gagne.
miss-won = Cela gagne, mais cette étape demande autre chose.
miss-mate-flee = C'est échec, mais le roi peut fuir.
    .detail = { $reply } Pour un mat, il ne doit y avoir aucune issue.
miss-mate-block = C'est échec, mais { $piece-le } peut bloquer.
    .detail = { $reply } Pour un mat, il ne doit y avoir aucune issue.
miss-mate-capture = C'est échec, mais { $piece-le } peut prendre ta pièce.
    .detail = { $reply } Pour un mat, il ne doit y avoir aucune issue.
miss-mate-needs-check = { $mate ->
        [yes] Un mat commence toujours par un échec.
       *[no] Cherche une case d'où une pièce pourrait atteindre le roi.
    }
miss-check = Ce n'est pas échec.
    .detail = { $piece } n'attaque pas le roi en { $king }.
    .help = { miss-mate-needs-check }
miss-check-blocked = Ce n'est pas échec.
    .detail = { $piece } vise le roi, mais { $shield } barre le chemin.
    .help = { miss-mate-needs-check }
miss-stalemate = { $side-les-cap } peuvent encore jouer.
    .detail = { $reply }
miss-stalemate-check = C'est échec, donc ce n'est pas pat.
    .detail = Le roi est attaqué par { $checkers }. Dans un pat, le roi ne risque rien sur sa case.
miss-escape = Tu sors de l'échec, mais d'une autre façon.
    .detail = Tu as { $way ->
        [flee] déplacé ton roi
        [block] bloqué l'échec
       *[capture] pris l'attaquant
    }.
    .help = Cette fois, { $wanted ->
        [flee] mets ton roi sur une case sûre
        [block] mets une pièce entre les deux
       *[capture] prends la pièce qui fait échec
    }.
miss-no-capture = Ce coup ne prend rien.
    .detail = Il n'y avait pas de pièce en { $to }.
    .help = Pour prendre, va sur une case où se trouve une pièce de l'autre camp.
miss-capture = Ce n'est pas la prise qu'il te faut.
    .detail = { $left } { $count ->
        [one] est
       *[other] sont
    } encore sur l'échiquier. { $deed }
miss-reach = Ce n'est pas la bonne case.
    .detail = Le coup est permis, mais { $piece-ton } est en { $to }, pas en { $square }.
miss-other-piece = Ce n'est pas cette pièce qu'il faut jouer.
    .detail = Tu as joué { $piece-ton }, mais c'est { $wanted } qui doit bouger.
miss-castle = Ce coup n'est pas un roque.
    .detail = { $deed }
    .help = Pour roquer, déplace ton roi de deux cases vers la tour.
miss-wing = Ça, c'est le { $wing ->
        [short] petit
       *[long] grand
    } roque.
    .help = Cette fois, roque de l'autre côté.
miss-en-passant = Ce n'est pas une prise en passant.
    .detail = { $deed } Après tout autre coup, l'occasion est perdue.
miss-promotion = Aucun pion n'a été promu.
    .detail = { $deed } Un pion ne se transforme que sur la dernière rangée.
miss-promotion-piece = { $chosen-un-cap }, c'est permis, mais cette fois choisis { $wanted-un }.
miss-draw = Ce coup ne donne pas la nulle.
    .detail = { $deed }
miss-no-draw = { $side-les-cap } peuvent continuer.
    .detail = { $reply } Cherche un coup qui ne laisse pas le choix { $side-aux }.
miss-mated = Cela permet un échec et mat.
    .detail = { $reply }
miss-loses = Tu peux perdre une pièce ainsi.
    .detail = Tu y perds { $points ->
        [one] un point
       *[other] { $points } points
    }. { $reply }{ $more ->
        [yes] {" "}Une fois les prises finies, tu as perdu plus que tu n'as pris.
       *[no] {""}
    }
miss-taken = Le roi prend ta pièce.
    .detail = { $reply }
    .help = Garde tes pièces hors de sa portée, ou protège-les.
miss-too-little = Cela ne gagne { $points ->
        [0] rien
        [one] qu'un point
       *[other] que { $points } points
    }.
    .detail = Compte ce qui reste une fois les prises finies. Tu peux gagner { $wanted } { $wanted ->
        [one] point
       *[other] points
    }.
miss-other = Ce coup est permis, mais il ne fait pas ce qui est demandé.
miss-defended = { $side-les-cap } ont une réponse.
    .detail = { $reply } Après cela, tu ne peux plus réussir avec { $moves ->
        [one] le seul coup qui te reste
       *[other] les { $moves } coups qui te restent
    }.
miss-no-mate-follows = Après cela, il n'y a pas de mat en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.
miss-check-answered = C'est échec, mais { $side-les } ont une réponse.
    .detail = { $reply } { miss-no-mate-follows }
miss-threat-met = { $side-les-cap } peuvent empêcher ton mat.
    .detail = Tu préparais un mat en { $threat }. { $reply } { miss-no-mate-follows }
miss-no-threat = Cela laisse { $side-aux } le temps de s'abriter.
    .detail = { $reply } { miss-no-mate-follows }
miss-too-slow = De là, tu ne peux pas finir.
    .detail = Avec { $piece-ton } en { $to }, { $moves ->
        [one] le seul coup qui te reste ne suffit plus
       *[other] les { $moves } coups qui te restent ne suffisent plus
    }.
miss-line = C'est permis, mais cherche un autre coup.
    .detail = { $deed }
miss-allowed = Ce coup est permis. Essaie maintenant celui qui ne l'est pas.
    .detail = { $deed }
miss-other-rule = Ce coup est interdit aussi, mais par une autre règle. Relis la consigne, et réessaie.
play-out-of-moves = Tu as utilisé { $moves ->
        [one] ton seul coup
       *[other] tes { $moves } coups
    }.
    .detail = Les pièces sont revenues au départ. Un indice peut toujours te montrer un bon coup.

miss-ending-run = Ton roi ne peut plus rattraper le pion.
    .detail = { $reply } Ton roi est hors du carré du pion.
    .help = Entre dans le carré tant que tu le peux.
miss-ending-push = Tu ne peux plus arrêter le pion.
    .detail = { $reply } Avec l'aide de son roi, il deviendra une dame.
    .help = Garde ton roi sur le chemin du pion.
miss-ending-lead = L'autre roi peut maintenant faire passer son pion.
    .detail = { $reply } Le pion deviendra une dame.
    .help = Garde ton roi sur le chemin du pion, et ne laisse pas entrer l'autre roi.
miss-ending-opposition = { $side-les-cap } prennent alors l'opposition.
    .detail = { $reply } Les rois sont face à face, et c'est à toi de bouger.
    .help = Essaie de faire face à l'autre roi quand c'est { $side-aux } de jouer.
miss-ending-catch = Le roi peut maintenant rattraper ton pion.
    .detail = { $reply } Il est entré dans le carré du pion.
miss-ending-capture = Le roi prend ton pion.
    .detail = { $reply }
    .help = Garde ton roi assez près pour le protéger.
miss-ending-block = Le roi peut maintenant arrêter ton pion.
    .detail = { $reply } Si { $side-les } ne se trompent pas, la partie est nulle.
    .help = Fais passer ton roi devant, pour ouvrir le chemin.
miss-new-queen = La nouvelle dame s'échappe.
    .detail = Ton roi peut encore la prendre.
ending-saved = Bravo ! Tu as sauvé la partie.
ending-held = Bravo ! Le pion ne peut pas passer.
    .detail = Si tu continues ainsi, la partie est nulle.

click-solved = { $count ->
        [one] C'est bien ça !
        [2] Tu as trouvé les deux.
       *[other] Tu as trouvé les { $count }.
    }
click-the-piece = Ça, c'est la pièce elle-même.
    .detail = Choisis les cases où elle peut aller.
click-wrong = Pas celle-là.
    .detail = Tu as choisi la case { $light ->
        [yes] claire
       *[no] foncée
    } { $square }.
click-empty = Il n'y a pas de pièce sur cette case.
    .detail = Choisis les pièces qui pourraient prendre en { $target }.
click-wrong-side = Ça, c'est { $coloured-un }.
    .detail = Cherche les pièces { $side-des }.
click-blocked = Le chemin de cette pièce est barré.
    .detail = { $piece } vise { $target }, mais { $blocker } barre le chemin.
click-out-of-reach = Cette pièce ne peut pas y aller.
    .detail = { $piece } n'attaque que les cases marquées{ $pawn ->
        [yes] {" "}: un pion prend en diagonale, vers l'avant
       *[no] {""}
    }.

threat-found-capture = { $piece } menace de prendre { $target }.
threat-found-mate = { $piece } menace de faire mat en { $to }.
threat-the-king = Oui, ton roi est en danger.
    .detail = Choisis maintenant la case où arriverait la pièce adverse.
threat-no-check = Il n'y a pas de mat ici.
    .detail = { $side-les-cap } ne peuvent même pas faire échec sur cette case.
threat-only-check = Ce serait échec, mais tu peux t'en sortir.
    .detail = { $answer }
threat-not-yours = Choisis une de tes pièces.
    .detail = Laquelle pourrais-tu perdre ?
threat-not-attacked = Rien n'attaque cette pièce.
    .detail = { $piece } ne risque rien sur sa case.
threat-not-allowed = Cette pièce ne peut pas être prise.
    .detail = { $piece } est { $piece-gender ->
        [f] attaquée, mais la
       *[m] attaqué, mais le
    } prendre laisserait le roi { $side-des } en échec.
threat-protected = Cette pièce est attaquée, mais protégée.
    .detail = Si { $side-les } prennent { $piece }, tu peux reprendre sans rien perdre.

place-ready = L'échiquier est prêt pour une partie.
place-turned = Case claire à droite !
    .detail = Chaque joueur a maintenant une case claire dans le coin près de sa main droite.
place-not-turned = L'échiquier est déjà dans le bon sens.
    .detail = Le coin près de ta main droite est une case claire, comme il faut.
place-taken = Cette case est occupée.
    .detail = { $piece } y est déjà, et il n'y a de place que pour une pièce par case.
place-at-home = { $piece-ce-cap } est sur la bonne case.
    .detail = Au départ, il y a { $coloured-un } en { $square } : cette pièce reste donc là.
    .help = { $extra ->
        [yes] Cherche { $coloured-le } qui est en trop.
       *[no] N'enlève qu'une pièce qui est en trop.
    }
place-wrong-square = Ça, c'est la case { $square }.
    .detail = { $piece-le-cap } va en { $target }, là où la colonne { $file } croise la rangée { $rank }.

stars-avoid = Ne t'arrête pas sur une croix.
    .detail = { $piece-ton-cap } doit trouver un chemin sans s'arrêter en { $to }.
stars-stranded = Il reste une étoile hors de ta portée.
    .detail = Avec { $piece-ton } en { $to }, tu ne pourrais plus ramasser { $count ->
        [one] l'étoile
       *[other] toutes les étoiles
    } en { $stars }.
stars-solved = Tu as ramassé toutes les étoiles !{ $over ->
        [yes] {" "}Il y a aussi un chemin plus court.
       *[no] {""}
    }
    .detail = Il t'a fallu { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }{ $over ->
        [yes] . C'est possible en { $par }, si tu veux réessayer.
       *[no] , et on ne peut pas faire plus court.
    }

legal-right-so-far = C'est juste, ce n'est pas permis.
    .detail = Choisis maintenant la raison.
legal-not-allowed = En fait, ce n'est pas permis.
    .detail = Regarde bien, et choisis la raison.
legal-other-reason = Ce n'est pas la bonne raison.

classify-no-check = Le roi n'est pas en échec.
    .detail = Rien n'attaque sa case, { $king }.
classify-in-check = Regarde bien : le roi est en échec.
    .detail = { $checkers } { $count ->
        [one] l'attaque
       *[other] l'attaquent
    }.
classify-can-move = { $side-les-cap } ont encore un coup.
    .detail = { $reply }
classify-no-move = { $side-les-cap } ont-ils vraiment un coup ?
classify-only-move = Le seul coup : { $only }
classify-try-it = Essaie de trouver un coup permis.
classify-also-a-move = Et puis, il reste un coup. { $reply }
classify-alive = Un mat est encore possible.
    .detail = Cela compte, même s'il faut de très mauvais coups. Regarde.
classify-count = Recompte.
    .detail = Chaque camp a joué { $moves } { $moves ->
        [one] coup
       *[other] coups
    } depuis la dernière prise ou le dernier coup de pion.
classify-setup = Regarde encore.
    .detail = { $faulty ->
        [yes] Quelque chose ne va pas ici.
       *[no] De ce côté-là, tout va bien.
    } Vérifie d'abord le coin, puis les pions, puis chaque pièce, des tours vers le milieu.

write-unreadable = Impossible de lire cela.
    .detail = { $why }.
write-square-solved = C'est juste : { $square }.
    .detail = Elle est sur la colonne { $file } et la rangée { $rank }.
write-other-square = Ça, c'est la case avec la croix.
    .detail = { $wrong ->
        [file] Dans { $square }, le chiffre est bon, mais regarde bien la lettre.
        [rank] Dans { $square }, la lettre est bonne, mais regarde bien le chiffre.
       *[both] Depuis la case marquée, suis la colonne jusqu'à sa lettre, et la rangée jusqu'à son chiffre.
    }
write-solved = C'est juste !
    .detail = { $exact ->
        [yes] Le coup est { $standard }.
       *[no] Cela irait sur une feuille de partie. Les livres écrivent { $standard }.
    }
write-no-such-move = Ce n'est pas le coup qui a été joué.
    .detail = { $deed }
    .help = Écris la majuscule de la pièce, sauf pour un pion, puis sa case d'arrivée.
write-other-move = Ça, c'est un autre coup.
    .detail = Voici ce que tu as écrit : { $deed }
write-ambiguous = Après la lettre, ajoute la colonne de départ de la pièce, ou sa rangée si les deux sont sur la même colonne.
write-promotion-needed = Après la case, ajoute la lettre de la nouvelle pièce, comme dans e8=D.
write-castling = Le roque a son propre signe.
    .detail = Le petit roque s'écrit O-O, et le grand roque O-O-O.
write-pawn-letter = Le pion n'a pas de majuscule.
    .detail = Écris son coup tout en minuscules.
write-pawn-file = Précise quel pion prend.
    .detail = Commence par la lettre de sa colonne de départ.
write-piece-letter = Commence par la majuscule de la pièce.
    .detail = Pour { $piece-le }, c'est { $letter }.
write-small-file = Les colonnes s'écrivent en minuscules.
    .detail = Les majuscules sont réservées aux pièces.
write-no-capture = Rien n'a été pris.
    .detail = Le x ne sert que pour les prises.
write-no-check = Ce signe ne convient pas.
    .detail = Le + ne sert que pour un échec, et ce coup ne fait pas échec.
write-no-mate = Ce signe ne convient pas.
    .detail = Les signes # et ++ veulent dire échec et mat, et ce coup ne fait pas mat.
write-no-en-passant = Ce n'était pas une prise en passant.
    .detail = Les lettres e.p. ne servent que pour un pion qui prend en passant.

hint = Indice
hint-piece = Regarde { $piece }.
hint-move = { $piece-cap } doit aller en { $to }.
hint-promotion = { $piece-cap } doit aller en { $to }. Choisis { $choice-un }.
hint-type = Tape { $text }
hint-first-letter = Cela commence par « { $letter } ».
hint-file = Regarde la colonne { $file }.
hint-follow-arrow = Suis la flèche verte.
hint-look-at-dot = Regarde le point vert.
hint-look-at-marks = Regarde les cases marquées.
hint-square = Choisis { $square }.
hint-put = Mets { $piece-le } en { $square }.
hint-setup = Vérifie la place { $piece-du } { $side-des }.
hint-ruled-out = Ce n'est pas « { $answer } ».
hint-one-left = Il ne reste qu'une réponse.
hint-try-it = Essaie le coup sur l'échiquier, pour voir.
hint-none = D'ici, on ne peut plus réussir. Appuie sur Refaire pour recommencer.

idea-spot = Pose-toi deux questions. Le roi est-il attaqué sur sa case ? Et y a-t-il un coup permis ?
idea-mate = { $start ->
        [now] Regarde tous les échecs que tu peux faire.
        [sacrifice] N'aie pas peur de donner une pièce.
        [check] Commence par un échec qui laisse peu de choix.
       *[quiet] Le premier coup n'est pas un échec.
    } { $flights ->
        [0] Le roi n'a aucune case libre.
        [one] Le roi a une seule case libre : elle est marquée.
       *[other] Les cases libres du roi sont marquées.
    }
idea-final-pattern = Vise ce mat. { $idea }
idea-escape = { $way ->
        [flee] Cherche une case sûre à côté de ton roi.
        [block] Une pièce peut se mettre entre les deux.
       *[capture] On peut prendre l'attaquant.
    }
idea-room = Cherche d'abord ce que l'autre camp pourrait jouer. S'il n'a rien, laisse une case à son roi.
idea-stalemate = Ton roi ne peut pas bouger. Donne ta dernière pièce libre, et c'est pat.
idea-promote = Imagine chaque pièce sur la dernière rangée. Fait-elle échec ? L'autre camp peut-il encore jouer ?
idea-threat-capture = Regarde le dernier coup. Quelle pièce est attaquée, et qui la protège ?
idea-threat-mate = Regarde tous les échecs que l'autre camp pourrait faire.
idea-save = La flèche montre le danger. { $way ->
        [move] Trouve une case sûre pour ta pièce.
        [protect] Une autre pièce peut protéger la tienne.
        [block] Une pièce peut se mettre entre les deux.
       *[capture] On peut prendre l'attaquant.
    }
idea-stop-mate = La flèche montre le mat. Peux-tu prendre, bloquer, protéger cette case, ou faire de la place à ton roi ?
idea-ending-run = L'autre roi est hors du carré du pion. N'attends pas !
idea-ending-push = Ton roi est bien placé. Un pion peut jouer aussi.
idea-ending-catch = Entre dans le carré du pion : il est marqué.
idea-ending-capture = Le pion est-il protégé ?
idea-ending-opposition = Fais face à l'autre roi, avec une case entre vous.
idea-ending-lead = Ton roi passe en premier. Vise les cases devant le pion.
idea-ending-block = Garde ton roi sur le chemin du pion. Prépare-toi à faire face à l'autre roi.
idea-fork = Cherche une case d'où une pièce en attaque deux.
idea-hanging = Pour chaque pièce que tu attaques, demande-toi qui la protège.
idea-pin = Cherche un clouage : une pièce qui ne peut pas bouger, car une plus forte est derrière.
idea-skewer = Cherche une enfilade : attaque une pièce forte qui en a une autre derrière elle.
idea-discovered = Cherche une attaque à la découverte : une de tes pièces barre le chemin d'une autre.

solution = La solution
solution-moves = La solution : { $moves }
named-pattern = Ce mat porte un nom : { $name }. { $idea }
named-fork = C'était une fourchette.
named-hanging = C'était une pièce en prise.
named-pin = C'était un clouage.
named-skewer = C'était une enfilade.
named-discovered = C'était une attaque à la découverte.

tactic-fork = { $piece } prend en fourchette { $targets }.
tactic-hanging = Rien ne protège { $piece }.
tactic-pin = { $piece } cloue { $pinned } devant { $behind }.
tactic-skewer = { $piece } attaque en enfilade { $front } et, derrière, { $behind }.
tactic-discovered = { $moved } a démasqué l'attaque { $piece-du } sur { $target }.

ongoing = La partie continue.
    .detail = C'est { $side-aux } de jouer. Ils ne sont pas en échec, et { $count ->
        [0] n'ont aucun coup légal
        [one] ont un seul coup légal
       *[other] ont { $count } coups légaux
    }.
check = { $side-les-cap } sont en échec.
    .detail = { $checkers } { $count ->
        [one] attaque
       *[other] attaquent
    } le roi.

checkmate = Échec et mat. { $other-les-cap } gagnent.
    .detail = { $checkers } { $count ->
        [one] attaque
       *[other] attaquent
    } le roi en { $king }, et il n'y a aucune issue.
stalemate = Pat. La partie est nulle.
    .detail = Le roi en { $king } n'est pas en échec, mais { $side-les } n'ont aucun coup légal.

flight-covered = { $guard } attaque { $squares }.
flight-defended = Le roi ne peut pas prendre { $victim } : { $guards } { $count ->
        [one] protège
       *[other] protègent
    } cette pièce.
flight-own = Le roi est gêné par { $count ->
        [one] sa propre pièce
       *[other] ses propres pièces
    } en { $squares }.

rescue-alone = { $side-les-cap } n'ont pas d'autre pièce pour prendre ou bloquer.
rescue-double-check = C'est un échec double : ni prendre ni bloquer n'arrête les deux attaquants.
rescue-no-capture = Aucune autre pièce ne peut prendre { $checker }.
rescue-capture-pinned = { $piece } ne peut pas prendre : { $pinner } { $piece-gender ->
        [f] la
       *[m] le
    } cloue.
rescue-knight = On ne peut jamais bloquer l'échec d'un cavalier.
rescue-no-gap = Pas de place pour bloquer : { $checker } est tout contre le roi.
rescue-no-block = Aucune pièce ne peut bloquer en { $squares }.
rescue-block-pinned = { $piece } ne peut pas bloquer en { $to } : { $pinner } { $piece-gender ->
        [f] la
       *[m] le
    } cloue.

stuck-alone = { $side-les-cap } n'ont pas d'autre pièce à jouer.
stuck-pinned = { $piece } ne peut pas bouger : cela ouvrirait le chemin { $pinner-au }.
stuck-pawn = { $piece } est bloqué par { $blocker }, et n'a rien à prendre.
stuck-hemmed-in = { $piece } est { $piece-gender ->
        [f] enfermée
       *[m] enfermé
    } par les pièces de son camp.

dead-position = Position morte. La partie est nulle.
    .detail = { $cause ->
        [kings] Il ne reste que les rois, et un roi ne peut jamais faire échec.
        [lone] Un roi et { $piece-un } ne peuvent pas mater un roi seul, même avec son aide.
        [bishops] Tous les fous sont sur la même couleur : un roi peut toujours fuir sur l'autre.
        [wall] Les pions sont bloqués, et rien ne peut passer pour faire mat.
       *[other] Quoi que jouent les deux camps, personne ne peut être maté.
    } Quand plus personne ne peut faire mat, la partie s'arrête aussitôt.

moment-start = au début
moment-after = après le coup { $number } { $side-des }
differs-turn = L'échiquier était pareil { $moment }, mais c'était { $side-aux } de jouer : cela ne compte donc pas.
differs-castling = L'échiquier était pareil { $moment }, mais { $side-les } avaient encore droit au { $wing ->
        [short] petit
       *[long] grand
    } roque : cela ne compte donc pas.
differs-en-passant = L'échiquier était pareil { $moment }, mais un pion pouvait prendre en passant en { $square } : cela ne compte donc pas.

repeated = Cette position a déjà été vue.
    .detail = Elle est apparue { $times ->
        [one] une fois
       *[other] deux fois
    } : { $moments }. À la troisième, on peut réclamer la nulle.
repeated-but-different = Ce n'est pas une triple répétition.
    .detail = Les pièces ont été placées ainsi { $seen } fois, mais la position n'a été vraiment la même { $times ->
        [one] qu'une fois
       *[other] que deux fois
    } : { $moments }.
claim-threefold = { $side-les-cap } peuvent réclamer la nulle par répétition.
    .detail = La même position est apparue { $times } fois : { $moments }.
    .help = La partie continue si personne ne réclame, mais beaucoup de sites l'arrêtent aussitôt.
threefold = Nulle par répétition.
    .detail = La même position est apparue { $times } fois, et la nulle a été réclamée : { $moments }.
fivefold = Quintuple répétition. La partie est nulle.
    .detail = La même position est apparue { $times } fois : { $moments }. Personne n'a besoin de réclamer.

claim-fifty-moves = { $side-les-cap } peuvent réclamer la nulle par la règle des cinquante coups.
    .detail = Chaque camp a joué { $moves } coups sans prise ni coup de pion.
    .help = La partie continue si personne ne réclame, mais beaucoup de sites l'arrêtent aussitôt.
fifty-moves = Nulle par la règle des cinquante coups.
    .detail = Chaque camp a joué { $moves } coups sans prise ni coup de pion, et la nulle a été réclamée.
seventy-five-moves = Soixante-quinze coups. La partie est nulle.
    .detail = Chaque camp a joué { $moves } coups sans prise ni coup de pion. { $moves ->
        [75] Personne n'a besoin de réclamer.
       *[other] La partie s'est arrêtée d'elle-même à 75 : les coups suivants ne comptent pas.
    }

agreement = Nulle par accord mutuel.
    .detail = Un joueur a proposé la nulle, et l'autre a accepté. Chacun marque un demi-point.

loss-cause = { $resigned ->
        [yes] { $side-les-cap } abandonnent
       *[no] { $side-les-cap } n'ont plus de temps
    }
loss = { loss-cause }. { $other-les-cap } gagnent.
    .detail = { $other-les-cap } pourraient encore faire mat, même s'il fallait pour cela de très mauvais coups.
loss-lone-piece = Ici, même { $piece-un } suffit pour mater, si les pièces { $side-des } gênent leur propre roi.
loss-drawn = { loss-cause }, mais la partie est nulle.
    .detail = Aucune suite de coups légaux ne permet { $other-aux } de faire mat : ils ne peuvent donc pas gagner.
    .help = Certains sites comptent seulement les pièces, et peuvent en juger autrement.
loss-undecided = { loss-cause }. Le résultat reste incertain.
    .detail = { $other-les-cap } gagnent si une suite de coups légaux peut leur permettre de faire mat ; sinon, la partie est nulle. La recherche n'a pas trouvé un tel mat, ni la preuve qu'il n'y en a pas.

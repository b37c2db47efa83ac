paste-empty = il n'y a là ni position ni coup
paste-too-large = l'échiquier accepte { $megabytes } Mo de parties à la fois. Copie seulement celle que tu veux
paste-too-many = l'échiquier accepte { $most } parties à la fois. Copie seulement celle que tu veux
paste-unreadable = Impossible de charger cela.
    .detail = { $why }.
    .help = Colle un FEN, un PGN, ou des coups comme 1. e4 e5.
paste-loaded = { $count ->
        [0] La position est sur l'échiquier.
       *[other] La partie est sur l'échiquier, à son dernier coup.
    }
    .detail = { $count ->
        [0] Essaie un coup, ou pose une question.
       *[other] Reviens en arrière, essaie un coup, ou pose une question.
    }
paste-stopped = La partie s'arrête à { $written }

unreachable = Aucune partie ne peut mener ici.
    .help = Tu peux quand même t'entraîner sur cette position.
oddity-no-king = { $side-les-cap } n'ont pas de roi.
oddity-pawns = { $side-les-cap } ont plus de huit pions.
oddity-promotions = { $side-les-cap } ont plus de pièces en trop que de pions manquants qui auraient pu être promus.
oddity-checks = Aucun coup ne peut faire échec à la fois depuis { $squares }.

board-new-line = Ce coup commence une nouvelle suite.
    .detail = Il remplace les coups qui suivaient. Annuler les fait revenir.
claim-by-declaring = { $side-les-cap } peuvent réclamer la nulle en notant { $written } et en prévenant l'arbitre, sans le jouer : ce coup { $claim ->
        [threefold] amènerait la même position pour la troisième fois.
       *[fifty-moves] porterait à cinquante les coups de chaque camp sans prise ni coup de pion.
    }
position-alive = Ce n'est pas une position morte : un mat est encore possible.
position-undecided = La recherche n'a pas pu dire si un mat est encore possible ici.

recorded = D'après le relevé, { $termination ->
        [time] la partie s'est finie sur { $result }, au temps
        [resignation] la partie s'est finie sur { $result }, par abandon
        [checkmate] la partie s'est finie sur { $result }, par échec et mat
        [stalemate] la partie a été nulle par pat
        [agreement] les joueurs ont fait nulle d'un commun accord
        [repetition] la partie a été nulle par répétition
        [fifty-moves] la partie a été nulle par la règle des cinquante coups
        [material] la partie a été nulle, faute de pièces pour mater
        [abandoned] la partie a été interrompue, et comptée { $result }
        [infraction] une règle a été enfreinte, et la partie a été comptée { $result }
        [adjudication] un arbitre ou un programme a décidé du résultat : { $result }
       *[none] { $drawn ->
            [yes] la partie a été nulle
           *[no] la partie s'est finie sur { $result }
        }
    }.
recorded-ask = Reviens en arrière dans la partie, ou demande pourquoi elle s'est finie.
recorded-claimable = D'après le relevé, la partie a été nulle, et on pouvait réclamer la nulle ici.
recorded-guess = Il ne dit pas pourquoi, et rien sur l'échiquier ne finit la partie. { $cause ->
        [decisive] { $side-les-cap } ont sans doute abandonné ou manqué de temps.
        [unwinnable] Soit les joueurs se sont mis d'accord, soit { $side-les } ont manqué de temps. C'est nulle aussi, car { $other-les } ne pouvaient plus faire mat.
       *[agreed] Les joueurs ont sans doute fait nulle d'un commun accord.
    }
recorded-disputed = Les règles de la FIDE donnent un autre résultat. { $by_the_laws }
    .help = Sur ce point, certains sites ont une règle plus simple que celle de la FIDE.
recorded-already-over = Selon les règles de la FIDE, la partie était déjà finie : ce résultat ne compterait pas.
recorded-material = Selon les règles de la FIDE, la partie continuerait, car un mat est encore possible. Peu importe qu'il soit improbable, ou qu'il demande une erreur.
recorded-material-counted = Certains sites comptent seulement les pièces, et arrêtent la partie quand le mat ne peut pas être forcé.
recorded-material-one-side = { $other-les-cap } ne pouvaient plus faire mat : certains sites laissent alors { $side-les } prendre la nulle. Sur un vrai échiquier, { $side-les } devraient la proposer.
recorded-material-undecided = Selon les règles de la FIDE, ce n'est nulle que si aucune suite de coups légaux ne mène au mat. La recherche n'a pas pu le dire ici.
recorded-agreed-too-early = Selon les règles de la FIDE, c'était trop tôt : chaque joueur doit d'abord jouer un coup.
recorded-claim-help = Selon les règles de la FIDE, un joueur doit réclamer cette nulle. Beaucoup de sites arrêtent la partie d'eux-mêmes.
recorded-claim-unfounded = Selon les règles de la FIDE, ces coups ne suffisent pas pour cette nulle : { $claim ->
        [threefold] la même position n'est pas apparue trois fois.
       *[fifty-moves] le compte des coups sans prise ni coup de pion est à { $moves } par camp, et non 50.
    } Il manque peut-être des coups dans le relevé.
recorded-not-on-board = L'échiquier ne montre pas cela : le joueur au trait a encore un coup légal. Il manque peut-être des coups dans le relevé.
recorded-abandoned = Un joueur est parti, a perdu la connexion ou n'a jamais commencé. Rien sur l'échiquier ne finit la partie ici.
recorded-ruling = Rien sur l'échiquier ne finit la partie ici. Le résultat a été décidé en dehors du jeu.

play-wait = C'est à l'ordinateur de jouer.
play-may-claim = Avec ce coup, { $side-les } peuvent réclamer la nulle.
play-resign = Vraiment abandonner avec { $side-les } ?
    .detail = Abandonner, c'est renoncer à gagner, et cela finit la partie.
play-resigned = On peut abandonner à tout moment. Annuler permet de reprendre la partie.
play-offer = La nulle est proposée.
    .detail = L'autre joueur peut accepter, ou continuer.
play-offer-declined = L'ordinateur préfère continuer.
    .detail = Pour une nulle par accord, les deux joueurs doivent dire oui.
play-offer-too-early = Il est trop tôt pour convenir d'une nulle.
    .detail = Chaque joueur doit d'abord jouer au moins un coup.

mini-last-rank = { $side-les-cap } gagnent. Un pion a traversé l'échiquier.
mini-captured-all = { $side-les-cap } gagnent.
    .detail = Toutes les pièces de l'autre camp ont été prises.
mini-no-move = La partie est nulle.
    .detail = { $side-les-cap } n'ont plus aucun coup.

sheet-name = Nom
sheet-date = Date
sheet-key = Corrigé
sheet-page = Page { $page } sur { $pages }
sheet-made-with = Créé avec Chess Tutor
sheet-source = Source : { $source }
sheet-explanation = À lire

sheet-notes = Pour le professeur
sheet-notes-positions = Positions à montrer
sheet-notes-answer = Réponse : { $answer }

sheet-last-move = Dernier coup : { $move }.
sheet-history = Coups joués : { $moves }.
sheet-no-castling = Le roi { $side-des } ou { $count ->
        [one] la tour en { $squares } a
       *[other] leurs deux tours ont
    } déjà bougé.
sheet-quiet = { $plies } demi-coups de suite ont été joués sans prise ni coup de pion.
sheet-solo = Seuls { $side-les } jouent.

sheet-circle = Entoure { $count ->
        [one] une case
       *[other] { $count } cases
    }.
sheet-first-move = Écris un premier coup qui { $draw ->
        [yes] fait nulle
       *[no] gagne
    }.
sheet-place = Écris sur l'échiquier : { $pieces }.
sheet-place-many = { $piece } × { $count }
sheet-setup = Que faut-il changer avant de commencer une partie ?
sheet-line = Trouve { $moves ->
        [one] le meilleur coup
       *[other] les { $moves } meilleurs coups
    }.
sheet-refused = Pourquoi le coup de la flèche est-il interdit ?
sheet-refused-written = Pourquoi ne peut-on pas jouer « { $text } » ?
sheet-why-not = Si non, pourquoi ?
sheet-write-square = Écris le nom de la case marquée.
sheet-write-move = Note le coup montré par la flèche.

sheet-any-of = { $count } au choix parmi { $squares }
sheet-might-go-on = La suite pourrait être { $line }.
sheet-others = Juste aussi : { $moves }.
sheet-put = { $piece } en { $square }
sheet-shift = de { $from } à { $to }
sheet-remove = enlever la pièce en { $square }
sheet-turn = tourner l'échiquier

sheet-summary = { $exercises ->
        [one] { $exercises } exercice
       *[other] { $exercises } exercices
    } sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    }, et { $key ->
        [one] { $key } page
       *[other] { $key } pages
    } de corrigé
sheet-left-out = L'exercice { $number } du fichier (« { $id } ») est laissé de côté : { $why }.
sheet-only-reading = il est seulement à lire
sheet-needs-opponent = il se joue contre l'ordinateur
sheet-needs-turning = il faut un échiquier que l'on peut tourner
sheet-unsolved = le moteur ne trouve pas de réponse
sheet-missing-characters = Ces caractères manquent dans les polices, et sont remplacés par « ? » : { $characters }
sheet-shortened = Le texte qui commence par « { $start } » est trop long pour la page, et a été coupé.
sheet-nothing = Rien ici ne peut se faire sur papier : chaque étape est à lire, ou demande l'ordinateur.
sheet-too-many = Une fiche a { $most } exercices au plus, et cette série en a { $count }.
sheet-failed = Impossible de créer le PDF : { $cause }
sheet-no-pupils = Il n'y a encore personne pour qui imprimer. Ajoutez d'abord des élèves à la classe.
sheet-workbook-failed = Impossible de créer le classeur : { $cause }

sheet-cards = Cartes de connexion : { $class }
sheet-card-pictures = Touche tes images dans l'ordre.
sheet-card-scan = Scanne pour entrer

sheet-home = Bilan du cours d'échecs
sheet-home-title = Bilan du cours d'échecs : { $name }
sheet-home-results = Devoirs
sheet-home-none = Il n'y a pas encore eu de devoir.
sheet-home-earlier = Voici les plus récents. { $count ->
        [one] Un devoir plus ancien n'est pas indiqué
       *[other] { $count } devoirs plus anciens ne sont pas indiqués
    }.
sheet-home-solved = { $count } { $count ->
        [one] réussi
       *[other] réussis
    } sur { $of }
sheet-home-not-begun = Pas commencé
sheet-home-first-try = Réussi du premier coup
sheet-home-later-try = Réussi en réessayant ou avec de l'aide
sheet-home-unsolved = Pas encore réussi
sheet-home-strong = Points forts
sheet-home-weak = À travailler
sheet-home-next = Pour la suite
sheet-home-note = Un mot du professeur
sheet-home-more = et { $count } de plus

sheet-awards = Diplômes : { $class }
sheet-award-given = Ce diplôme est décerné à
sheet-award-took-part = pour sa participation à notre cours d'échecs.
sheet-award-solved = pour avoir réussi { $solved ->
        [one] un exercice
       *[other] { $solved } exercices
    } du jeu d'échecs.
sheet-award-finished = pour avoir terminé { $finished ->
        [one] un devoir
       *[other] { $finished } devoirs
    } du cours d'échecs.
sheet-award-both = pour avoir réussi { $solved ->
        [one] un exercice
       *[other] { $solved } exercices
    } du jeu d'échecs et terminé { $finished ->
        [one] un devoir
       *[other] { $finished } devoirs
    }.
sheet-award-praise = Bravo !
sheet-award-teacher = Professeur

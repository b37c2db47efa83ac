terms-count = { $count ->
        [one] Un exercice.
       *[other] { $count } exercices.
    }
terms-due = { $passed ->
        [yes] C'était pour le { $date }, mais on peut encore le rendre.
       *[no] Pour le { $date }.
    }
terms-help = { $hints ->
        [yes] Les indices sont permis.
       *[no] Il n'y a pas d'indices.
    } { $retries ->
        [yes] Tu peux réessayer après une erreur.
       *[no] Seule ta première réponse compte. Un coup interdit ne compte pas comme réponse.
    }
due-none = Sans date
due-tomorrow = Demain
due-week = Dans 7 jours
fault-due-passed = La date limite, le { $date }, est passée.
fault-hand = Indiquez par un nombre combien de problèmes reçoit chaque élève.

set-assign = Donner
assign-edit = Modifier le devoir
assign-save = Enregistrer
assign-voids = Ce changement annulerait du travail déjà fait.
assign-raise = Monter { $title }
assign-lower = Descendre { $title }
assign-search = Chercher une leçon
    .none = Aucune leçon n'a ces mots dans son titre ou son résumé.
assign-who = Pour qui
assign-earlier = Ou reprenez pour la classe un devoir de cet ordinateur
assign-advice = Dans une classe en direct, les élèves le reçoivent tout seuls. **Pour la maison**, donnez-leur le code, le fichier ou un lien : chacun contient tout. Ils l'ouvrent avec **Devoirs**, dans l'onglet Leçons, et vous renvoient un code ou un fichier, à saisir avec **Ajouter**.
given-to = { $class } : { $who }.
given-change = Modifier
given-again = Redonner
given-project = Projeter
week-both = Les deux niveaux pour tous
week-easier = Seulement le plus facile
week-harder-group = Le plus difficile pour { $group }
week-assign = Donner le devoir de la semaine
week-given = Le devoir de la semaine est donné.
    .advice = Il est sur la page de la classe, avec son code et son lien.
assign-what = Travail à faire
assign-add = Ajouter une leçon ou série
assign-part = { $steps ->
        [0] { $puzzles ->
            [one] { $puzzles } problème
           *[other] { $puzzles } problèmes
        }
        [one] Une leçon d'une étape
       *[other] Une leçon de { $steps } étapes
    }
assign-remove = Retirer { $title }
assign-sets = Séries
assign-lessons = Leçons
assign-file = Un fichier
assign-all-themes = Tous les thèmes
assign-not-a-set = Ce n'est ni une leçon ni une série. Pour utiliser un fichier de parties ou de positions, importez-le d'abord dans l'éditeur de séries.
assign-words = Ce que les élèves voient d'abord
assign-title = Titre
assign-note = Un message pour la classe (facultatif)
assign-due = Pour le
assign-due-field = Ou une date : 2027-01-31
assign-terms = Règles
assign-hints = Permettre les indices et les solutions
assign-retries = Permettre de réessayer après une erreur
assign-deals = Des problèmes différents pour chacun
assign-hand = Problèmes par élève
    .advice = Combien des { $pool } problèmes chaque élève recevra-t-il ?
assign-make = Créer le devoir
assign-failed = Le devoir ne peut pas encore être créé.
assign-link = Par un lien
    .advice = Si votre école a mis Chess Tutor sur un site web, un lien y ouvre le devoir.
    .site = Adresse web
    .copy = Copier
    .copied = Le lien est copié.
assign-try = Essayer comme élève

assignments-title = Devoirs
assignments-started = Commencés sur cet ordinateur
assignments-by-code = Ouvre un code de ton professeur
assignments-by-file = Ou ouvre un fichier
assignments-code = Le code
assignments-code-field = Colle le code ici
assignments-open-code = OK
assignments-failed = Impossible d'ouvrir cela.
assignments-is-hand-in = C'est une copie rendue, pas un devoir. Le professeur l'ouvre dans Prof, avec Corriger des copies.
assignments-is-other = Il n'y a pas de devoir là-dedans. Un code commence par « ChessTutor-assignment » et finit par « EndOfCode ».
intro-title = Devoir
intro-known = Ton nom est-il ici ?
intro-carry-on = Continuer
intro-who = { $others ->
        [yes] Sinon, comment t'appelles-tu ?
       *[no] Comment t'appelles-tu ?
    }
intro-name = Ton prénom, comme en classe
intro-start = Commencer
intro-name-missing = Tape d'abord ton prénom.
intro-name-taken = { $name } est déjà là. Si c'est toi, appuie sur ce nom plus haut. Sinon, ajoute ton nom de famille.
status-closed = Dans ce devoir, seule la première réponse compte.
hand-in = Rendre
finish-title = { $left ->
        [0] C'est fini, { $name } !
       *[other] Voici où tu en es, { $name }
    }
finish-text = { $solved ->
        [0] Rien n'est encore réussi.
       *[other] Tu en as réussi { $solved }, dont { $first } du premier coup.
    }{ $left ->
        [0] {""}
        [one] {" "}Il reste un exercice à faire.
       *[other] {" "}Il reste { $left } exercices à faire.
    }
finish-exercises = Tes exercices
finish-advice = Envoie le code ou le fichier à ton professeur.{ $done ->
        [yes] {""}
       *[no] {" "}Si tu continues ensuite, rends de nouveau ton travail.
    }

share-code = Par un code
share-copy = Copier le code
share-copied = Copié : à coller dans un message
share-file = Par un fichier
share-saved = Enregistré

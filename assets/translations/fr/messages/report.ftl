intake-advice = Ajoutez les copies : tout un dossier, des fichiers ou des codes.
intake-hand-ins = Copies
    .files = { $browser ->
        [yes] Depuis des fichiers
       *[no] Depuis un dossier
    }
    .codes = Ou collez leurs codes
    .box = Collez des codes, ou des messages entiers qui en contiennent

intake-lacking = { $count ->
        [one] Une copie concerne
       *[other] { $count } copies concernent
    } « { $title } », que cette classe n'a pas. Pour corriger ce travail, déposez ou collez le devoir que les élèves ont reçu.
intake-class = Liste de classe
    .files = Ou prenez-les dans une feuille de calcul (.xlsx, .ods ou .csv) ou un fichier texte
    .names = Les noms des élèves
    .box = Un nom par ligne
    .use = Ajouter ces noms
intake-added = { $count ->
        [0] Rien de nouveau : la classe avait déjà tout ce travail.
        [one] Une copie a été enregistrée.
       *[other] { $count } copies ont été enregistrées.
    }
intake-elsewhere = Une partie du travail concerne { $class }, et y a été enregistrée.
intake-more-left-out = { $count ->
        [one] { $count } autre a été ignoré.
       *[other] { $count } autres ont été ignorés.
    }
intake-no-hand-ins = Le devoir est dans la classe.
intake-not-a-class = { $name } est une copie, un devoir ou une sauvegarde, et non une liste de classe.
intake-class-opened = La classe est ouverte.
intake-backup-alone = C'est la sauvegarde d'une classe. Ouvrez-la seule.
intake-pasted = Texte collé
intake-nothing = Aucune copie n'a été trouvée.
intake-no-code = Il n'y a pas de code dans le texte collé. Un code commence par « ChessTutor- ».

report-working = Lecture et correction…
report-add = Ajouter
report-export = Exporter
report-follow-up = Créer une série de reprise
    .short = Reprise

report-summary = Résumé
summary-first-try = du premier coup
summary-solved = réussis (participants)
summary-rules = Règles à revoir
    .detail = { $count ->
        [0] Personne ne s'est trompé sur une règle.
       *[other] Combien d'élèves se sont trompés sur chacune.
    }
summary-pupils = { $count ->
        [0] personne
        [one] 1 élève
       *[other] { $count } élèves
    }
summary-no-class = Ajoutez une liste de classe pour voir qui manque.
    .add = Ajouter une liste
summary-nobody-missing = Personne : tout le monde a commencé.
summary-unfinished = Commencé, mais pas terminé
summary-late = En retard (pour le { $day })
summary-all = Tout voir ({ $count })

report-grid = Grille. { $cell }
report-score = { $count }/{ $of }{ $late ->
        [yes] {" "}· retard
       *[no] {" "}{ $count ->
            [one] réussi
           *[other] réussis
        }
    }
report-puzzles = Problèmes
    .advice = Un nombre compte les erreurs et les indices. Appuyez sur une case pour revoir l'essai.{ $dealt ->
        [yes] {" "}Une case vide n'a pas été distribuée à cet élève.
       *[no] {""}
    }
    .figure = Du premier coup
    .none = Ce devoir n'a rien à résoudre.
    .column = Exercice { $number } : { $count } sur { $of } du premier coup.
    .cell = exercice { $number } : { $outcome }
    .not-dealt = Non distribué à cet élève
report-wrong = { $count ->
        [one] { $count } réponse fausse
       *[other] { $count } réponses fausses
    }
report-illegal = { $count ->
        [one] { $count } coup illégal
       *[other] { $count } coups illégaux
    }
report-hints = { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
report-tried = { $count ->
        [one] { $count } coup essayé
       *[other] { $count } coups essayés
    }
report-rules = Règles
    .advice = Un nombre compte les erreurs : appuyez dessus pour en revoir une. Vide : aucune donnée.
    .figure = En erreur
    .none = Aucune règle n'intervient dans ces copies.
    .right = Toujours juste
    .mixed = Parfois faux
    .wrong = Souvent faux
    .column = { $rule } : { $count ->
        [0] personne ne s'est trompé
        [one] 1 élève s'est trompé
       *[other] { $count } élèves se sont trompés
    }.
    .cell = { $rule } : { $wrong } faux, { $right } { $right ->
        [one] juste
       *[other] justes
    }

replay-title = Exercice { $number } · { $name }
replay-result = { $outcome } · { $time }
replay-step = Étape { $step } sur { $total }, après { $time }
replay-time = { $minutes ->
        [0] { $seconds } s
       *[other] { $minutes } min { $seconds } s
    }
replay-next = Étape suivante
replay-done = Retour au rapport

export-name = Rapport { $title }
export-html = Page web
    .advice = Un fichier HTML avec les grilles et les échiquiers, à lire dans un navigateur, imprimer ou envoyer.
export-csv = Tableur
    .advice = Un fichier CSV avec une ligne par élève, pour votre carnet de notes.
export-done = Le fichier est enregistré.
export-show = L'ouvrir

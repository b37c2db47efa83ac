terminal-no-king = { $side-les } n'ont pas de roi : c'est donc un échiquier d'entraînement
terminal-undecided = la recherche n'a pas pu dire si cette position est morte
terminal-bad-entry = l'entrée { $number } de la liste des coups, `{ $text }`, { $legal ->
        [no] n'est pas légale ({ $reason }). { $why }
       *[unclear] n'est pas claire : { $why }
    }
terminal-pupils = { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
terminal-assignments = { $count ->
        [one] { $count } devoir
       *[other] { $count } devoirs
    }

solve-over = La partie est finie. { $headline }
solve-none = { $side-les-cap } ne peuvent pas forcer le mat en { $count ->
        [one] { $count } coup
       *[other] { $count } coups ou moins
    }.
solve-found = { $side-les-cap } font mat en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
solve-keys = { $count ->
        [one] Clé
       *[other] Clés
    } : { $moves }
solve-line = Variante principale : { $moves }

reviewed-game = Partie { $number } : { $white } – { $black }
reviewed-nothing = Aucune erreur qu'une courte variante puisse prouver n'a été trouvée.
reviewed-mistake = { $played } : { $text }
reviewed-good = { $played }, bien joué : { $text }

marks-overall = { $pupils }, { $solved } de réussite, { $first } de premiers essais justes
marks-columns = Réussis, 1er essai, Faux, Illégaux, Indices, Essayés, Minutes, Élève
marks-late = (en retard)
marks-missing = Non rendu
marks-rules = Règles mal appliquées
marks-hardest = Exercices les plus difficiles
    .line = { $task } ({ $count } sur { $of } du premier coup)
marks-mistakes = Erreurs les plus fréquentes
    .line = { $answer } à l'exercice { $number }, { $pupils } : { $why }
marks-finished = { $title } (terminé par { $finished })
marks-term-key = Exercices réussis (… pas terminé, – pas commencé)

serving-join = Adresse des élèves
serving-or = ou
serving-code = Code de classe
serving-teacher = Page du professeur
serving-folder = Dossier
serving-assignment = Devoir
serving-loopback = La classe n'écoute que sur cet ordinateur ; ajoutez --share pour l'ouvrir au réseau local.
serving-stop = Appuyez sur Ctrl C pour arrêter.

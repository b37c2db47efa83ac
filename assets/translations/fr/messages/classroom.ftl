fault-cut-off = Il manque la fin. Il faut tout recopier ou tout renvoyer.
fault-altered = Le code a été modifié en route, ou il en manque un morceau. Il faut le recopier ou le renvoyer.
fault-newer = Cela vient d'une version plus récente de Chess Tutor (format { $format }). Il faut une mise à jour pour l'ouvrir.
fault-too-large = C'est trop gros : la limite est de { $megabytes } Mo.
fault-actions = Il y a plus de { $most } actions enregistrées, ce qui est la limite.
fault-too-many-codes = Ce code et les suivants ont été ignorés : un texte peut contenir { $most } codes, de { $megabytes } Mo en tout.
fault-class-too-large = C'est trop gros pour une liste de classe : la limite est de { $megabytes } Mo.
fault-long-name = À la ligne { $line } de la liste, le nom dépasse { $most } caractères : « { $row } ».
fault-edits = Il a eu plus de { $most } exercices, toutes versions réunies. Donnez-le comme nouveau devoir.
fault-no-format = Le format 0 n'existe pas.
fault-title = Le titre doit tenir sur une ligne de 1 à { $most } caractères.
fault-note = Le message peut avoir { $most } caractères au plus.
fault-part = « { $part } » doit contenir soit des étapes, soit des problèmes.
fault-items = Un devoir a de 1 à { $most } exercices, et celui-ci en a { $count }.
fault-deal = Impossible d'en distribuer { $deal } avec { $pool ->
        [one] { $pool } problème
       *[other] { $pool } problèmes
    }.
fault-due = « { $text } » n'est pas une date. Écrivez l'année, le mois et le jour, comme dans 2027-01-31.
fault-item = Exercice { $number }, « { $id } » : { $why }
fault-in-part = Partie { $number } : { $why }
fault-key = la clé « { $key } » est inconnue.
fault-identity = « { $text } » n'est pas un identifiant.
fault-nameless = La ligne { $line } de la liste n'a pas de nom : « { $row } ».
fault-class = Une liste de classe a de 1 à { $most } noms, et celle-ci { $empty ->
        [yes] n'en a aucun
       *[no] en a plus
    }.
fault-class-sheets = chacune des feuilles { $sheets } peut être la liste de classe ; enregistrez la bonne dans un fichier à part
fault-emptied = Il ne contient plus de copie. Si elle venait d'une classe en direct, elle sera renvoyée à la prochaine connexion de l'élève.
fault-not-ours = Il ne contient ni copie ni devoir.

tally-first-try = Du premier coup
tally-solved = Réussi ensuite
tally-failed = Faux
tally-gave-up = Abandon
tally-read = Lu
tally-unfinished = Inachevé
tally-not-tried = Pas essayé
stage-not-begun = Pas commencé
stage-begun = Commencé
stage-finished = Terminé
voided-work = Le travail { $pupils ->
        [one] d'un élève
       *[other] de { $pupils } élèves
    } sur { $exercises ->
        [one] un exercice
       *[other] { $exercises } exercices
    } ne compterait plus comme maintenant.

submission-unreadable = Ignoré : { $source }. { $why }
submission-other-assignment = { $others ->
        [0] Ignoré : { $source }. { $name } a fait un autre devoir, ou une autre version de celui-ci : « { $title } ».
       *[other] Ignorés : { $source } et { $others } de plus. Ils concernent un autre devoir : « { $title } ».
    }
submission-cut-short = La copie rendue par { $pupil } est trop longue à corriger, et la correction a été écourtée. Le score porte sur la partie corrigée.
submission-same-name = { $pupils } portent le même nom : ce sont des élèves différents, ou un même élève qui a recommencé.
submission-not-listed = { $count ->
        [0] { $pupil } n'est pas sur la liste de la classe.
       *[other] { $pupil } est peut-être { $names } : leurs copies comptent donc encore comme manquantes.
    }
submission-merged = { $pupil } a rendu { $copies } copies, qui ont été fusionnées.
submission-late = { $pupil } a rendu en retard, et a travaillé pour la dernière fois le { $day }.
submission-others = d'autres
submission-doubtful = La copie rendue par { $pupil } ne correspond pas à ses coups, à l'exercice { $items }. Le score vient des coups.

playback-start = Le début
playback-restart = A recommencé
playback-hint = A demandé un indice
playback-solution = A demandé la solution
playback-read = A lu

follow-up-title = Reprise : { $title }

grid-rule-check = Échec
grid-rule-checkmate = Échec et mat
grid-rule-stalemate = Pat
grid-rule-dead-position = Positions mortes
grid-rule-threefold = Triple répétition
grid-rule-fivefold = Quintuple répétition
grid-rule-fifty-moves = Règle des 50 coups
grid-rule-seventy-five-moves = Règle des 75 coups
grid-rule-agreement = Nulle par accord
grid-rule-resignation = Abandon
grid-rule-timeout = Temps écoulé
grid-rule-en-passant = En passant

grid-pupil = Élève
grid-status = État
grid-last-day = Dernier travail
grid-given = Exercices
grid-solved = Réussis
grid-first-try = Premier essai
grid-wrong = Réponses fausses
grid-illegal = Coups illégaux
grid-hints = Indices
grid-tried = Coups essayés
grid-seconds = Secondes
grid-rule = Erreurs : { $rule }
grid-handed-in = rendu
grid-not-begun = pas commencé
grid-late = en retard
grid-missing = non rendu

html-kind = Rapport de classe
html-due = pour le { $day }
html-deal = { $deal } { $deal ->
        [one] problème
       *[other] problèmes
    } sur { $pool } par élève
html-no-hints = sans indices
html-no-retries = un seul essai
html-finished = élèves ont terminé
count-of = { $count } sur { $of }
html-solved = de réussite chez ceux qui ont commencé
html-first-try = des premiers essais étaient justes
html-missing = Pas commencé
html-notices = Bon à savoir
html-puzzles = Élèves et problèmes
html-rules = Élèves et règles
html-mistakes = Les erreurs les plus fréquentes
html-part = { $first } à { $last } : { $title }
html-minutes = Min
html-first-try-row = Du premier coup, en %
html-breakers = Élèves qui se sont trompés
html-rules-key = ✗ indique le nombre d'erreurs de l'élève sur la règle, et ✓ le nombre d'exercices réussis sur cette règle.
html-slips-key = Un petit nombre compte les erreurs, les indices et les coups essayés sur une question.
html-slips = Réponses fausses : { $wrong }. Coups illégaux : { $illegal }. Indices : { $hints }. Coups essayés : { $tried }.
html-task = Exercice { $number } · { $goal }
html-count = { $illegal ->
        [yes] illégal
       *[no] faux
    } · { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }

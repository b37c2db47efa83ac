teach-new = Créer une série
    .summary = Des problèmes ou toute une leçon, à imprimer aussi
teach-open = Ouvrir une série
    .summary = Depuis un fichier, celui d'un collègue par exemple

own-sets-all = Tout voir ({ $count })
own-sets-fewer = Voir moins
own-set-not-saved = non enregistrée
own-set-delete = Supprimer « { $title } »
    .title = Supprimer une série ou une leçon
    .ask = Supprimer « { $title } » ?
    .advice = C'est définitif. Les devoirs qui en sont tirés et les copies dans des fichiers restent tels quels.
    .keep = Non, la garder
    .confirm = Oui, supprimer
    .failed = Impossible de la supprimer : { $cause }.

set-kind-set = Série
    .size = { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
    .advice = Un devoir peut distribuer à chaque élève une partie des problèmes d'une série.
set-kind-lesson = Leçon
    .size = { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
    .advice = Chaque élève reçoit toutes les étapes d'une leçon, dans l'ordre.
set-editor = { $lesson ->
        [yes] Éditeur de leçons
       *[no] Éditeur de séries
    }
set-title-field = { $lesson ->
        [yes] Titre de la leçon
       *[no] Titre de la série
    }
set-untitled = { $lesson ->
        [yes] Leçon sans titre
       *[no] Série sans titre
    }
set-add = { $lesson ->
        [yes] Ajouter des étapes
       *[no] Ajouter des problèmes
    }
set-new = Nouvelle
set-preview = Essayer
set-print = Imprimer
set-empty = { $lesson ->
        [yes] D'où viendront les premières étapes ?
       *[no] D'où viendront les premiers problèmes ?
    }
    .advice = Vous pouvez tout combiner, et tout annuler. Votre travail est enregistré au fur et à mesure.
set-status = { $size } · { $saved ->
        [yes] enregistré
       *[no] enregistrement…
    }
set-status-at-risk = Non enregistré : { $cause }. Appuyez sur Enregistrer pour garder une copie.
set-added = { $count ->
        [0] Aucun ajout
        [one] { $count } ajout
       *[other] { $count } ajouts
    }{ $repeats ->
        [0] {""}
       *[other] {" "}; { $repeats } déjà là
    }
set-saved-as = Copie enregistrée sous { $name }
set-rated = { $turn } · Elo { $rating }
set-task-stars = Ramasse les étoiles
set-trouble = Il manque des séries dans la liste
set-damaged = Une série est illisible. Son fichier est conservé ici : { $path }.
set-newer = Une série vient d'un Chess Tutor plus récent. Son fichier reste ici : { $path }.
set-not-kept = Vos derniers changements ne sont pas enregistrés
    .advice = Impossible de les écrire : { $cause }. Avant de fermer la fenêtre, ouvrez chaque série marquée « non enregistrée » et appuyez sur Enregistrer pour en garder une copie.

detail-number = { $lesson ->
        [yes] Étape
       *[no] Problème
    } { $number } sur { $count }
detail-try = Essayer
detail-change = Modifier
detail-up = Monter
detail-down = Descendre
wording-title = Titre
    .example = Quelques mots au-dessus du texte
wording-text = Texte avant la consigne
    .example = Ce que l'élève lit d'abord
wording-hints = Indices
    .example = Un indice par ligne
wording-after = Texte après la réussite
    .example = Ce qu'il faut en retenir

marks-draw = Dessiner sur l'échiquier
marks-clear = Tout effacer
marks-advice = Faites glisser pour tracer une flèche, ou appuyez deux fois sur une case pour la marquer. Le même geste efface.
marks-focus = À voir
marks-threat = Menace
marks-blocked = Bloqué
marks-path = Chemin
marks-hint = Permis

review-waiting = Le moteur vérifie…
review-sound = Vérifié par le moteur
review-remarks = Cela marche, mais à revoir
review-unsound = Cela ne marche pas
review-playable = Prêt à l'emploi
review-answer = { $proved ->
        [yes] Réponse
       *[no] Réponse de l'auteur
    } : { $answer }
review-also-mate = Il y a aussi un mat en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    } : { $keys }.
review-several = Il y a { $count } solutions. Toutes sont acceptées.
review-any-move = Tout coup légal est accepté.
review-longer-mate = Le mat le plus rapide demande { $moves } coups

preview-title = Vu par l'élève

source-drill = Générer des problèmes
    .summary = Choisissez le type, le niveau et le nombre
source-library = Leçons et séries prêtes
    .summary = En entier, ou en partie
source-board = Créer une position
    .summary = Placez les pièces, puis choisissez le but
source-paste = Coller un FEN
    .summary = Une ou plusieurs positions, de tout logiciel d'échecs
source-import = Importer un fichier
    .summary = Problèmes Lichess, PGN, EPD ou votre feuille de calcul
source-page = Écrire une page
    .summary = Une explication à côté d'un échiquier
source-quiz = Poser une question
    .summary = Un quiz, avec vos propres réponses
source-squares = Faire choisir des cases
    .summary = Par exemple, où peut aller une pièce

make-kind = Type
make-level = Niveau
make-mix = Mixte
make-count = Combien
make-number = Nombre
make-add = Ajouter { $count } : { $drill }
make-bad-count = Donnez un nombre de 1 à { $most }
make-progress = Création et vérification : { $done } sur { $count }

pick-sets = Séries
pick-lessons = Leçons
pick-all = Tout cocher
pick-none = Tout décocher
pick-add = Ajouter { $count }

paste-advice = Collez un FEN, puis choisissez son but. Pour plusieurs FEN ou un PGN, le moteur trouve les buts.
paste-field = FEN ou PGN

compose-title = Choisissez le but
compose-position = Position
compose-add = { $lesson ->
        [yes] Ajouter l'étape
       *[no] Ajouter à la série
    }
compose-replace = Valider
compose-try = Sur l'échiquier, essayez le coup que l'élève devra juger. Il peut être interdit.
compose-play = Jouez la solution sur l'échiquier, avec les réponses de l'autre camp.
compose-kind = Type d'exercice
compose-page = Texte
    .example = Ce que lit l'élève. Entourez de **deux astérisques** les mots en gras.
compose-question = Question
    .example = Ce qu'on demande à l'élève
compose-needs-text = { $page ->
        [yes] Écrivez le texte. Une fois la page ajoutée, vous pourrez lui donner un titre et dessiner sur son échiquier.
       *[no] Écrivez la question.
    }
step-kind-puzzle = Problème
step-kind-read = Page à lire
step-kind-quiz = Quiz
step-kind-click = Choix de cases
quiz-right = Bonne réponse
    .example = La réponse qui est juste
quiz-wrong = Réponse fausse { $number }
    .example = Texte de la réponse fausse { $number }
    .why = Pourquoi la réponse { $number } est fausse
    .remove = Retirer la réponse { $number }
quiz-add = Autre réponse fausse
quiz-needs-right = Écrivez la bonne réponse.
quiz-needs-wrong = Écrivez une réponse fausse.
quiz-needs-why = Dites pourquoi « { $answer } » est faux.
quiz-has-twins = Deux réponses sont identiques.
square-rule = Les bonnes cases
square-rule-squares = Mon choix
    .advice = Sur l'échiquier, appuyez sur chaque bonne case.
square-rule-moves_of = Coups d'une pièce
    .advice = Sur l'échiquier, appuyez sur la pièce. Le moteur trouve ses coups.
square-rule-attackers_of = Attaquants
    .advice = Sur l'échiquier, appuyez sur la pièce ou la case attaquée.
square-rule-defenders_of = Défenseurs
    .advice = Sur l'échiquier, appuyez sur la pièce ou la case protégée.
square-rule-capture = Pièces en danger
    .advice = Le moteur trouve les pièces que l'autre camp menace de gagner.
square-rule-mate = Une menace de mat
    .advice = Le moteur trouve les cases où l'autre camp menace de faire mat.
aim-mate = Mat en { $moves }
aim-naming = Nommer la position
aim-legality = Est-ce permis ?
aim-own-moves = Mes coups
aim-check = Échec
aim-escape = Parer l'échec
aim-capture = Prendre
aim-win = Gagner une pièce
aim-castle = Roquer
aim-en-passant = En passant
aim-promote = Promotion
aim-stop-mate = Parer le mat
aim-avoid-stalemate = Éviter le pat
aim-stalemate = Pat

fetch-advice = Prenez des problèmes dans le fichier de Lichess (.csv ou .zst), un PGN ou une étude Lichess, un EPD, une liste de FEN, ou une feuille de calcul (.xlsx, .ods ou .csv) avec une colonne FEN.
fetch-filter = Laissez ces champs vides pour tout prendre.
fetch-themes = Thème
    .example = Par exemple fork, ou mateIn2
fetch-ratings = Elo
    .example = Par exemple 600-1200
fetch-count = Combien au plus
    .example = Par exemple 24
fetch-bad-count = Le nombre de problèmes doit être un entier, à partir de 1.
fetch-read = Lire
fetch-progress = Lecture et vérification : déjà { $count }
fetch-nothing = Aucun problème n'a été importé.
fetch-found = { $count ->
        [one] { $count } problème prêt
       *[other] { $count } problèmes prêts
    } à ajouter
fetch-all-notes = Voir les { $count } remarques
fetch-found-themes = Appuyez sur un thème pour ne garder que lui
fetch-theme = { $theme } ({ $count })
fetch-more-themes = Plus de thèmes
fetch-search = En chercher d'autres dans le fichier
fetch-positions = Positions
fetch-more-positions = Plus de positions

open-advice = Ouvrez une série ou une leçon (.toml). Pour tout autre fichier, utilisez « Ajouter des problèmes ».
open-checking = Le moteur vérifie chaque problème…
open-faulty = Rien n'a été modifié. Corrigez les points ci-dessous, puis rouvrez le fichier.
save-title = Enregistrer une copie
save-advice = « { $title } » · { $size }. La copie est un fichier texte, que vous pouvez transmettre et que les élèves peuvent déposer sur leur fenêtre.

print-title = Imprimer une fiche
print-advice = « { $title } » devient un PDF à imprimer, avec le corrigé sur des pages à part.
print-too-long = Cette série est trop longue à imprimer.
print-per-page = Diagrammes par page
print-two = 2, pour y jouer
print-four = 4, très grands
print-six = 6, grands
print-twelve = 12, petits
print-paper = Papier
print-a4 = A4
print-letter = Lettre US
print-file = Où l'enregistrer
print-working = Calcul des réponses…
print-done = La fiche est prête
    .detail = { $path } contient { $summary }.
print-more-warnings = Et { $count } de plus.
print-show = Ouvrir pour imprimer
print-no-viewer = Aucun programme n'a pu l'ouvrir ici. Ouvrez le fichier vous-même.

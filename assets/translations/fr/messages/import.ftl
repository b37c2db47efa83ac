import-cancelled = l'import a été annulé
import-blank = il est vide
import-is-a-set = c'est déjà une leçon ou une série, que l'on peut ouvrir telle quelle
import-unknown-format = il n'y a ni FEN ni partie PGN dans les { $lines } premières lignes. Un tableau doit avoir une colonne de FEN
import-not-text = { $kind ->
        [workbook] c'est un classeur ou un fichier zip dans une autre archive ; décompressez-le, ou enregistrez la feuille en CSV
        [archive] il est compressé, mais pas en .zst ; décompressez-le d'abord
       *[unknown] ce n'est pas un fichier texte
    }
import-workbook-damaged = c'est un classeur abîmé, ou un fichier zip ou bureautique d'un autre type ; réenregistrez la feuille en .xlsx, .ods ou CSV
import-workbook-locked = le classeur a un mot de passe ; enregistrez une copie qui n'en a pas
import-workbook-large = le classeur est trop gros : la limite est de { $megabytes } Mo, compressé ou en texte. Enregistrez la feuille en CSV
import-workbook-blank = toutes les feuilles visibles du classeur sont vides
import-zst-cut-off = le fichier compressé est tronqué ; téléchargez-le de nouveau
import-zst-damaged = le fichier compressé est abîmé ; téléchargez-le de nouveau
import-zst-window = sa décompression demanderait trop de mémoire ; décompressez-le d'abord avec `zstd -d --long=31`

import-nothing = { $skipped ->
        [0] il ne contient aucun problème
        [one] il n'y a aucun problème à importer : la seule ligne ou partie a été ignorée
       *[other] il n'y a aucun problème à importer : les { $skipped } lignes ou parties ont été ignorées
    }
import-no-theme = aucun problème n'a le thème `{ $theme }`{ $help ->
        [closest] {" "}; vouliez-vous dire `{ $names }` ?
        [none] , car le fichier n'indique aucun thème.
       *[all] . Le fichier contient { $names }.
    }
import-no-ratings = le fichier n'indique aucun Elo pour filtrer.
import-other-ratings = aucun problème n'est classé { $wanted } : { $themed ->
        [yes] ceux de ce thème
       *[no] ceux du fichier
    } sont classés { $seen }.
import-no-match = aucun problème ne remplit tous les critères du filtre.
import-bad-range = écrivez deux Elo, le plus bas d'abord, comme dans 600-1200

import-counts = { $count ->
        [one] { $count } problème importé
       *[other] { $count } problèmes importés
    }
    .skipped = { $count } { $count ->
        [one] ignoré
       *[other] ignorés
    }
    .repeated = { $count ->
        [one] { $count } doublon écarté
       *[other] { $count } doublons écartés
    }
    .filtered-out = { $count } { $count ->
        [one] écarté
       *[other] écartés
    } par le filtre
    .notes-left-out = { $count ->
        [one] { $count } autre remarque n'est pas affichée.
       *[other] { $count } autres remarques ne sont pas affichées.
    }
    .full = Une série contient { $most } problèmes au plus : la lecture s'est arrêtée à la ligne { $line }. Filtrez par thème ou par Elo pour atteindre les autres.
    .bulky = La série serait trop grosse pour être ouverte : la lecture s'est arrêtée à la ligne { $line }.
    .barren = Il n'y a aucun problème de la ligne { $first } à la ligne { $line } : la lecture s'est arrêtée là.
    .endless = On lit { $most } Go d'un fichier au plus : la lecture s'est arrêtée à la ligne { $line }.
    .too-long = L'entrée ou la partie de la ligne { $line } dépasse { $megabytes } Mo : la lecture s'est arrêtée là.
import-place = ligne { $line }
    .row = ligne { $row }
    .sheet = feuille « { $name } », ligne { $row }
import-note = { $place } : { $skipped ->
        [yes] ignorée : { $message }
       *[no] { $message }
    }

import-repeated = c'est un doublon (voir { $place })
import-no-fen = { $blank ->
        [yes] il n'y a pas de FEN
       *[no] `{ $text }` n'est pas un FEN
    }
import-unclosed-quote = un guillemet ouvre une cellule, et aucun ne la ferme
import-unclosed-bracket = une parenthèse de la solution n'est jamais refermée
import-long-row = elle a { $cells } cellules, et l'en-tête en a { $columns } ; mettez entre guillemets tout texte qui contient le séparateur
import-short-row = elle s'interrompt après la cellule { $cells }
import-variant = c'est la variante `{ $name }`, et seuls les échecs classiques sont pris en charge
import-turn-unknown = le camp au trait doit être Blancs ou Noirs, et non `{ $text }`
import-turn-differs = le camp au trait indiqué est `{ $text }`, mais le FEN dit le contraire
import-dm = `dm` attend un nombre de coups, et non `{ $text }`
import-all-avoided = `am` ne laisse aucun coup à jouer
import-illegal = `{ $written }` n'est pas légal. { $why }{ $king ->
        [yes] {" "}Si `R` désigne le roi, comme en français et en espagnol, écrivez K.
       *[no] {""}
    }
import-null-move = `{ $written }` est un coup nul, qui passe le tour, et cela n'existe pas aux échecs ; donnez la position avec l'autre camp au trait
import-foreign = `{ $written }` utilise les lettres de pièces d'une autre langue : choisissez la langue du fichier, ou indiquez `--lang`
import-cell-error = `{ $text }`, dans la colonne { $column }, est une erreur du tableur{ $needed ->
        [yes] {" "}; mettez la cellule au format texte, et retapez-la
       *[no] {" "}: la cellule est donc ignorée
    }
import-long-line = la solution dépasse { $moves } coups
import-no-solution = il n'y a aucun coup après celui de l'adversaire
import-after-fen = `{ $text }`, après le FEN, n'est pas un coup, et ne fait pas partie d'un FEN standard
import-only-mistakes = chaque premier coup est marqué comme une erreur : il n'y a donc pas de solution
import-over = il y a une consigne, mais la partie est déjà finie : { $status }
import-no-such-mate = il n'y a pas de mat forcé en { $moves }{ $takes ->
        [0] {""}
       *[other] {" "}: contre la meilleure défense, il faut { $takes } coups
    }
import-no-endgame = le but est de { $aim }, mais le moteur ne trouve pas de voie courte, et ne joue que les finales de { $most } pièces au plus ; donnez les coups de la solution
import-unplayable = le but est de { $aim }, mais le moteur, avec { $side-les }, n'y arrive pas en { $moves } coups ; vérifiez le camp au trait, ou donnez les coups de la solution
import-play-goal = { $goal ->
        [draw] faire nulle
        [promote] promouvoir sans risque
       *[mate] faire mat
    }
import-deep-mate = ce mat en { $moves } est trop long pour être prouvé, et le moteur ne le trouve pas en jouant ; donnez ses coups
import-no-material = le moteur ne trouve pas de voie courte pour mater ou gagner une pièce ; donnez les coups de la solution
import-overlooked-mate = la solution commence par { $written }, alors que { $mate } fait mat
import-no-task = le moteur ne trouve pas de mat forcé rapide ; donnez les coups de la solution, ou un but comme « win » (gagner) ou « draw » (faire nulle)
import-whole-game = { $position ->
        [yes] elle dépasse { $moves } coups, la limite pour une solution, sans gagner de matériel au début ni finir par un mat ou un pat ; arrêtez-la où finit le problème
       *[no] c'est une partie entière, sans mat ni pat à la fin ; une balise FEN ou une marque de diagramme indique où commence un problème
    }

import-title = lu comme un titre, et ignoré : `{ $text }`
import-no-header = aucun en-tête ne désigne de colonne FEN, donc { $columns }
import-column-is = la colonne { $number } est lue comme « { $name } »
import-unused = { $count ->
        [one] la colonne { $names } n'est pas utilisée
       *[other] les colonnes { $names } ne sont pas utilisées
    } ; un en-tête peut s'appeler { $known }
import-opponent-starts-all = les coups sont écrits à la façon de Lichess : le premier de chaque ligne est donc lu comme celui de l'adversaire
import-side = { $starts ->
        [yes] l'élève a { $side-les }, et commence par `{ $opening }`
       *[no] `{ $opening }` est lu comme le coup de l'adversaire, et l'élève a { $side-les }
    }
    .guessed = { import-side } ; c'est son camp qui sort gagnant de la suite. Si le problème est pour { $other-les }, commencez son texte par « Trait { $other-aux } »
    .open = le fichier ne dit pas pour quel camp est le problème, donc { import-side }. Si c'est le coup de l'adversaire, commencez le texte par « Trait { $other-aux } »
    .mated = comme le dit le texte, { import-side }, bien que { $side-les } soient matés à la fin
    .tag-kept = la balise Orientation indique { $side-les }, mais la suite ou son texte désigne { $other-les }. La balise est respectée : { import-side }
    .tag-overruled = la balise Orientation indique { $other-les }, mais la suite ou son texte désigne { $side-les }, donc { import-side }
import-rating = `{ $text }` n'est pas un Elo : le problème n'en a donc pas
import-no-move = `{ $text }` ne contient aucun coup, et ne sert donc pas de solution
import-variation = une variante est ignorée à partir de son erreur : { $why }
import-engine-starts = le problème est pour { $side-les }, mais l'autre camp a le trait : l'ordinateur commence donc par `{ $opening }`
import-sheet-unused = la feuille est ignorée : { $why }
import-moves-unused = seul le but est utilisé, et non les coups : { $why }
import-turn-guessed = le FEN ne dit pas qui a le trait ; { $either ->
        [yes] il est donné aux Blancs. Ajoutez `w` ou `b` après le FEN
       *[no] seuls les Noirs peuvent l'avoir, il leur est donc donné
    }
import-rook-or-king = `{ $written }` est lu comme un coup de tour, à l'anglaise. Le roi pourrait aussi le jouer, et s'écrit `R` en français et en espagnol : s'il s'agit du roi, choisissez la langue du fichier
    .letters = `{ $written }` est peut-être un coup du roi, car le fichier a les lettres de pièces d'une autre langue ({ $place }), et `R` est le roi en français et en espagnol ; choisissez la langue du fichier, ou indiquez `--lang`
    .words = `{ $written }` est peut-être un coup du roi, car le texte est dans une langue comme le français, où `R` est le roi ; choisissez la langue du fichier, ou indiquez `--lang`
import-side-lines = { $count ->
        [one] la variante { $moves } n'est pas retenue comme solution, car ni le fichier ni le moteur ne la disent aussi bonne ; marquez-la d'un `!` si elle l'est
       *[other] les variantes { $moves } ne sont pas retenues comme solutions, car ni le fichier ni le moteur ne les disent aussi bonnes ; marquez d'un `!` celles qui le sont
    }
import-cut-line = la suite dépasse { $moves } coups, la limite pour une solution : le problème finit donc par `{ $last }`, qui gagne du matériel
import-diagram = le problème part du diagramme placé avant `{ $first }`, et finit par `{ $last }`
import-played-out = il se joue contre l'ordinateur : { $side-les } ont { $moves } coups pour { $aim }
import-deep-play = ce mat en { $moves } est trop long pour être prouvé contre toute défense : il se joue donc contre l'ordinateur
import-unproved-goal = les coups écrits servent de solution, car le but n'est pas prouvé : { $why }
import-slower-mate = contre la meilleure défense, le mat demande { $takes } coups, et non { $moves } ; les coups écrits servent de solution
import-unforced-line = le mat n'est pas forcé en { $moves } : les coups écrits servent donc de solution
import-deep-line = ce mat en { $moves } est trop long pour être prouvé : les coups écrits servent donc de solution
import-faster-mate = il y a un mat plus rapide que celui du fichier, en { $moves } ; tout mat en { $within } au plus est accepté
import-not-a-key = `{ $written }` ne force pas le mat en { $moves }, et ne sera donc pas accepté

import-untitled = Problèmes
import-credit-lichess = Base de problèmes Lichess, https://database.lichess.org/#puzzles, CC0
import-credit-lichess-puzzle = Problème Lichess { $id }, https://lichess.org/training/{ $id }, CC0
import-credit-annotator = commenté par { $name }
import-avoid-prompt = Trouve un coup sûr. Le plus tentant est une erreur.
import-avoid-after = L'erreur à éviter était { $moves }.

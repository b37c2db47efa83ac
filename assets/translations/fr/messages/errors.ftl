error-not-a-square = `{ $text }` n'est pas une case : il faut une lettre de a à h, puis un chiffre de 1 à 8
error-several-kings = { $side-les } ont plus d'un roi
error-pawn-on-back-rank = il y a un pion en { $square }, mais un pion n'est jamais sur la rangée 1 ou 8
error-kings-touch = les rois se touchent, en { $one } et en { $other }
error-waiting-side-in-check = { $side-les } sont en échec par la pièce en { $square }, mais c'est { $other-aux } de jouer
error-unplayable = cette position n'est pas jouable : { $flaws }
error-dropped-castling = droit { $side-des } au { $wing ->
        [short] petit
       *[long] grand
    } roque retiré : il faut le roi en { $king } et une tour en { $rook }
error-dropped-en-passant = case de prise en passant { $square } retirée : aucun pion ne peut l'avoir sautée au dernier coup
error-fen-rank-count = un FEN a 8 rangées séparées par `/`, mais celui-ci en a { $count }
error-fen-rank-length = la rangée { $rank } du FEN a { $count } { $count ->
        [one] case
       *[other] cases
    } au lieu de 8
error-fen-not-a-piece = `{ $letter }`, à la rangée { $rank } du FEN, n'est pas une pièce : il faut KQRBNP pour les Blancs, kqrbnp pour les Noirs, et 1 à 8 pour les cases vides
error-fen-field = `{ $found }`, dans le FEN, devrait être { $expected }
    .turn = le camp au trait : `w` ou `b`
    .castling = le droit au roque : des lettres de `KQkq`, ou `-`
    .en-passant = la case de prise en passant, ou `-`
    .quiet-plies = le nombre de demi-coups depuis une prise ou un coup de pion
    .move-number = le numéro du coup
    .extra = supprimé : un FEN s'arrête après le numéro du coup
error-move-syntax = impossible de lire `{ $text }` comme un coup : un coup s'écrit comme e4, Cf3, exd5, O-O, e8=D ou g1f3
error-move-piece-letter = `{ $letter }`, dans `{ $text }`, n'est pas une lettre de pièce : il faut R, D, T, F ou C, et des minuscules pour les colonnes. Un fichier PGN utilise les lettres anglaises K, Q, R, B et N
error-move-bishop-or-pawn = `{ $text }` peut désigner une pièce ou un pion : il faut une majuscule pour une pièce, comme dans F{ $square }, ou la colonne du pion suivie de x{ $square }
error-move-refused = le coup n'est pas permis : { $reason }

error-game-variant = cette partie est de la variante `{ $variant }`, et seuls les échecs classiques sont pris en charge
error-game-fen = la balise FEN de la partie est incorrecte : { $why }
error-game-unclosed = le signe `{ $bracket }` de la ligne { $line } n'est jamais refermé
error-game-too-long = la partie est trop longue : la limite est de { $limit } coups, les deux camps réunis
error-game-variations = les variantes de la partie sont trop longues : la limite est de { $limit } coups

error-name-empty = un nom ne peut pas être vide
error-name-too-long = un nom peut avoir { $limit } caractères au plus
error-name-control = un nom ne peut pas contenir de caractères de contrôle
error-name-taken = il y a déjà un profil nommé { $name }
error-not-a-profile = { $path } n'est pas un profil de Chess Tutor
error-newer-profile = { $path } a été écrit par une version plus récente de Chess Tutor
error-own-log = { $path } est le fichier du profil lui-même

error-missing = { $path } n'existe pas
error-folder = { $path } est un dossier, pas un fichier
error-exists = { $path } existe déjà
error-too-large = { $path } est trop gros : la limite est de { $megabytes } Mo
error-binary = { $path } n'est pas un fichier texte
error-workbook = { $path } est un classeur ou un fichier zip, pas un fichier texte
error-cannot-read = impossible de lire { $path } : { $cause }
error-cannot-write = impossible d'écrire { $path } : { $cause }
error-no-folder = le dossier est introuvable
error-disk-full = le disque est plein
error-storage-full = le stockage du navigateur est plein
error-read-only = le disque est en lecture seule
error-denied = l'accès a été refusé
error-storage-blocked = le navigateur bloque le stockage pour cette page

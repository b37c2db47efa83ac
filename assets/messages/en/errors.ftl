# Why something could not be read or saved. These stand inside other sentences, so they start with a small letter.
# Backticks become quotation marks on the screen.

## Squares, positions and moves

error-not-a-square = `{ $text }` is not a square: write a letter from a to h, then a number from 1 to 8
error-several-kings = { $side } has more than one king
error-pawn-on-back-rank = a pawn stands on { $square }, but pawns never stand on rank 1 or 8
error-kings-touch = the kings stand next to each other, on { $one } and { $other }
error-waiting-side-in-check = { $side } is in check from { $square }, but it is { $other }'s move
error-unplayable = this position cannot be played: { $flaws }
error-dropped-castling = dropped { $side }'s right to castle { $wing }: it needs the king on { $king } and a rook on { $rook }
error-dropped-en-passant = dropped the en passant square { $square }: no pawn can just have stepped over it
error-fen-rank-count = a FEN has 8 ranks separated by `/`, but this has { $count }
error-fen-rank-length = rank { $rank } of the FEN has { $count } squares, not 8
error-fen-not-a-piece = `{ $letter }` on rank { $rank } of the FEN is not a piece: use KQRBNP for White, kqrbnp for Black, and 1 to 8 for empty squares
error-fen-field = `{ $found }` in the FEN should be { $expected }
    .turn = the side to move: `w` or `b`
    .castling = the castling rights: some of `KQkq`, or `-`
    .en-passant = the en passant square, or `-`
    .quiet-plies = the number of half-moves since a capture or pawn move
    .move-number = the move number
    .extra = left out: a FEN ends after the move number
error-move-syntax = cannot read `{ $text }` as a move: write it like e4, Nf3, exd5, O-O, e8=Q or g1f3
# A translation names its own letters, which are typed, and adds that a PGN file has the English ones.
error-move-piece-letter = `{ $letter }` in `{ $text }` is not an English piece letter: use K, Q, R, B or N, and small letters for files
error-move-bishop-or-pawn = `{ $text }` could mean the bishop or the b-pawn: write B{ $square } for the bishop, or bx{ $square } for the pawn
error-move-refused = the move is not allowed: { $reason }

## Games

error-game-variant = this game is of the variant `{ $variant }`, and only standard chess is supported
error-game-fen = the game's FEN tag is faulty: { $why }
error-game-unclosed = the `{ $bracket }` on line { $line } is never closed
error-game-too-long = the game is too long: the limit is { $limit } moves by either side
error-game-variations = the game's variations are too long: the limit is { $limit } moves

## Profiles

error-name-empty = a name cannot be empty
error-name-too-long = a name can have at most { $limit } characters
error-name-control = a name cannot contain control characters
error-name-taken = there is already a profile called { $name }
error-not-a-profile = { $path } is not a Chess Tutor profile
error-newer-profile = { $path } was written by a newer version of Chess Tutor
error-own-log = { $path } is the profile's own file

## Files

error-missing = { $path } does not exist
error-folder = { $path } is a folder, not a file
error-exists = { $path } already exists
error-too-large = { $path } is too large: the limit is { $megabytes } MB
error-binary = { $path } is not a plain text file
error-workbook = { $path } is a workbook or a zip file, not a plain text file
error-cannot-read = cannot read { $path }: { $cause }
error-cannot-write = cannot write { $path }: { $cause }
error-no-folder = the folder is missing
error-disk-full = the disk is full
error-storage-full = the browser's storage is full
error-read-only = the disk is read-only
error-denied = permission was denied
error-storage-blocked = the browser blocks storage for this page

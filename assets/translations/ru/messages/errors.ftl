error-not-a-square = `{ $text }` — не поле: нужна латинская буква от a до h, а за ней цифра от 1 до 8
error-several-kings = у { $side-gen } больше одного короля
error-pawn-on-back-rank = на { $square } стоит пешка, а на горизонталях 1 и 8 пешек не бывает
error-kings-touch = короли стоят рядом, на { $one } и { $other }
error-waiting-side-in-check = { $side-dat } шах с { $square }, но сейчас ход { $other-gen }
error-unplayable = эту позицию нельзя разыграть: { $flaws }
error-dropped-castling =
    снято право { $side-gen } на { $wing ->
        [short] короткую
       *[long] длинную
    } рокировку: для неё нужны король на { $king } и ладья на { $rook }
error-dropped-en-passant = снято поле взятия на проходе { $square }: ни одна пешка не могла только что его пройти
error-fen-rank-count = в FEN 8 горизонталей, разделённых `/`, а здесь их { $count }
error-fen-rank-length = на горизонтали { $rank } в FEN полей { $count }, а не 8
error-fen-not-a-piece = `{ $letter }` на горизонтали { $rank } в FEN — не фигура: нужны KQRBNP для белых, kqrbnp для чёрных и цифры от 1 до 8 для пустых полей
error-fen-field = на месте `{ $found }` в FEN ожидается { $expected }
    .turn = очередь хода: `w` или `b`
    .castling = право на рокировку: буквы из `KQkq` или `-`
    .en-passant = поле взятия на проходе или `-`
    .quiet-plies = число полуходов после взятия или хода пешкой
    .move-number = номер хода
    .extra = конец записи: FEN заканчивается номером хода
error-move-syntax = `{ $text }` не читается как ход: ходы пишут так: e4, Кf3, exd5, O-O, e8=Ф или g1f3
error-move-piece-letter = `{ $letter }` в `{ $text }` — не буква фигуры: нужны Кр, Ф, Л, С или К, а для вертикалей — маленькие латинские буквы. В файле PGN буквы английские: K, Q, R, B, N
error-move-bishop-or-pawn = `{ $text }` может быть ходом слона или пешки b: для слона пишут С{ $square }, для пешки — bx{ $square }
error-move-refused = так ходить нельзя: { $reason }
error-game-variant = это партия в разновидность `{ $variant }`, а поддерживаются только обычные шахматы
error-game-fen = в теге FEN этой партии ошибка: { $why }
error-game-unclosed = скобка `{ $bracket }` в строке { $line } не закрыта
error-game-too-long = партия слишком длинная: предел ходов для каждой стороны — { $limit }
error-game-variations = варианты в партии слишком длинные: предел ходов — { $limit }
error-name-empty = имя не может быть пустым
error-name-too-long =
    в имени может быть не больше { $limit } { $limit ->
        [one] знака
        [few] знаков
       *[many] знаков
    }
error-name-control = в имени не должно быть управляющих символов
error-name-taken = профиль с именем { $name } уже есть
error-not-a-profile = { $path } — не профиль Chess Tutor
error-newer-profile = файл { $path } записан более новой версией Chess Tutor
error-own-log = { $path } — собственный файл этого профиля
error-missing = { $path } не существует
error-folder = { $path } — папка, а не файл
error-exists = { $path } уже существует
error-too-large = файл { $path } слишком велик: предел — { $megabytes } МБ
error-binary = { $path } — не простой текстовый файл
error-workbook = { $path } — книга с таблицами или zip-архив, а не простой текстовый файл
error-cannot-read = не удалось прочитать { $path }: { $cause }
error-cannot-write = не удалось записать { $path }: { $cause }
error-no-folder = такой папки нет
error-disk-full = на диске нет места
error-storage-full = в хранилище браузера нет места
error-read-only = диск доступен только для чтения
error-denied = доступ запрещён
error-storage-blocked = браузер не даёт этой странице хранить данные

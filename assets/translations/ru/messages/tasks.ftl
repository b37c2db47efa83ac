goal-within =
    { $goal } { $moves ->
        [1] за один ход
        [2] за 2 хода
        [3] за 3 хода
       *[other]
            за { $moves } { $moves ->
                [one] ход
                [few] хода
               *[many] ходов
            } или быстрее
    }
goal-mate = поставь мат
goal-stalemate = поставь пат
goal-check = дай шах
goal-escape =
    { $way ->
        [flee] уведи короля от шаха
        [block] закройся от шаха
        [capture] возьми шахующую фигуру
       *[any] спасись от шаха
    }
goal-capture = возьми фигуру
goal-capture-piece = возьми { $victim-acc }
goal-capture-all = возьми все фигуры
goal-reach = дойди до { $square }
goal-move = пойди { $piece-ins-from }
goal-castle =
    сделай{ $wing ->
        [short] { " " }короткую
        [long] { " " }длинную
       *[any] { "" }
    } рокировку
goal-en-passant = возьми на проходе
goal-promote = преврати пешку
goal-promote-to = преврати пешку в { $piece-acc }
goal-refused = попробуй запрещённый ход
goal-safe = убереги свои фигуры
goal-win =
    выиграй { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
goal-stop-mate = защитись от мата
goal-avoid-stalemate = сыграй без потерь и без пата
goal-no-stalemate = { $task }. Смотри не поставь пат
goal-draw = добейся ничьей
task-read = Посмотри внимательно
task-read-and-try = Пробуй любые ходы
task-click =
    { $count ->
        [1] Выбери одно поле
       *[other]
            Выбери { $count } { $count ->
                [one] поле
                [few] поля
               *[many] полей
            } (найдено: { $found })
    }
task-place =
    { $count ->
        [0] Все фигуры расставлены
        [1] Поставь на доску одну фигуру
       *[other]
            Поставь на доску { $count } { $count ->
                [one] фигуру
                [few] фигуры
               *[many] фигур
            }
    }
task-place-for =
    Поставь { $piece-acc } так, чтобы получился { $state ->
        [mate] мат
        [check] шах
       *[stalemate] пат
    }
task-setup = Подготовь доску к игре
task-turn = Поверни доску правильно
task-stars =
    { $stars ->
        [1] Достань звезду
       *[other] Собери все звёзды
    }. Можно успеть за { $par } { $par ->
        [one] ход
        [few] хода
       *[many] ходов
    }{ $moves ->
        [0] { "" }
       *[other] { " " }(сделано: { $moves })
    }
task-line =
    { $moves ->
        [1] Найди верный ход
       *[other] Найди верные ходы: осталось { $moves }
    }
task-refused = Попробуй этот ход и посмотри, что будет
task-legal = Можно ли { $piece-dat } пойти с { $from } на { $to }?
task-legal-castling =
    Можно ли { $side-dat } сделать { $wing ->
        [short] короткую
       *[long] длинную
    } рокировку?
task-legal-promotion = Можно ли { $piece-dat } пойти с { $from } на { $to } и стать { $choice-ins }?
task-legal-staying = Можно ли пешке пойти на { $to } и остаться пешкой?
task-legal-empty = Можно ли пойти с { $from } на { $to }?
task-legal-written = Можно ли сыграть «{ $text }» так, как записано?
task-why-not = Почему так нельзя?
task-classify = Что здесь на доске?
task-timeout = У { $side-gen } вышло время. Каков результат для них?
task-spot-setup = Готова ли доска к игре?
task-quiz = Выбери один ответ
task-write-square = Напиши название отмеченного поля
task-write-move = Запиши только что сделанный ход
choice-allowed = Да
choice-not-allowed = Нет
class-checkmate = Мат
class-stalemate = Пат
class-check = Только шах
class-ongoing = Игра идёт
class-none = Ничего из этого
class-no-claim = Требовать ничью нельзя
class-dead-position = Мёртвая позиция: мата не будет
class-threefold = Можно требовать ничью: повторение
class-fivefold = Уже ничья: пятикратное повторение
class-fifty-moves = Можно требовать ничью: 50 ходов
class-seventy-five-moves = Уже ничья: 75 ходов
class-timeout-loss = Поражение
class-timeout-draw = Ничья
class-right-setup = Да, всё правильно
class-board-turned = Нет, доска лежит не так
class-too-many = Нет, есть лишняя фигура
class-wrong-side = Нет, фигура в чужом войске
class-pawn-wrong-rank = Нет, пешка не в своём ряду
class-king-queen-swapped = Нет, король и ферзь перепутаны
class-queen-wrong-colour = Нет, ферзь не на своём цвете
class-knight-bishop-swapped = Нет, конь и слон перепутаны
class-wrong-home = Нет, фигура не на месте
class-piece-missing = Нет, не хватает фигуры
because-no-piece = Такой фигуры там нет
    .not = Такая фигура есть.
because-not-your-turn = Сейчас ход другой стороны
    .not = Это фигура как раз той стороны, чей ход.
because-ambiguous = Не сказано, какая фигура ходит
    .not = Двух подходящих фигур здесь нет.
because-wrong-shape = Эта фигура так не ходит
    .not = На пустой доске фигура могла бы так пойти.
because-pawn-backward = Пешки назад не ходят
    .not = Пешка идёт вперёд, к сопернику.
because-pawn-double-step = На два поля — только из начального ряда
    .not = Пешка идёт не слишком далеко.
because-pawn-needs-capture = По диагонали пешка только берёт
because-pawn-captures-straight = Пешка не берёт прямо перед собой
    .not = Пешка и не пытается взять фигуру перед собой.
because-en-passant-wrong-rank = Из этого ряда на проходе не берут
    .not = Пешка стоит в своём пятом ряду, как и нужно.
because-en-passant-expired = Брать на проходе уже поздно
    .not = Шаг на два поля был самым последним ходом.
because-en-passant-not-double-step = Чужая пешка не шагала на два поля
    .not = Чужая пешка как раз шагнула на два поля.
because-en-passant-no-right = Последний ход не был двойным шагом пешки
because-blocked = На пути стоит фигура
    .not = На пути у этой фигуры ей ничто не мешает.
because-own-piece = Там стоит своя фигура
    .not = Своей фигуры на этом поле нет.
because-captures-king = Короля никогда не берут
because-castle-king-moved = Король уже ходил
    .not = Король ещё не ходил.
because-castle-no-rook = Ладьи нет в углу
because-castle-rook-moved = Ладья уже ходила
because-castle-no-right = Король или ладья уже ходили
because-castle-blocked = Между королём и ладьёй фигура
    .not = Все поля между королём и ладьёй пусты.
because-castle-in-check = Королю шах
    .not = Сейчас на короля никто не нападает.
because-castle-through-check = Король прошёл бы через поле под боем
    .not = Поле, через которое идёт король, никто не атакует.
because-castle-into-check = Король встал бы под шах
    .not = Поле, куда встаёт король, никто не атакует.
because-kings-touch = Короли оказались бы рядом
    .not = Между королями осталось бы место.
because-piece-defended = Фигура, которую он берёт, защищена
because-into-check = Там король был бы под боем
    .not = Это поле никто не атакует.
because-double-check = При двойном шахе ходит король
because-still-in-check = Король остался бы под шахом
    .not = Сейчас шаха нет.
because-en-passant-exposes-king = Взятие на проходе откроет короля
because-pinned = Фигура связана: за ней король
    .not = Эта фигура не прикрывает короля от нападения.
because-promotion-needed = Пешка должна стать другой фигурой
because-bad-promotion = Такое превращение невозможно
because-game-over = Партия уже окончена

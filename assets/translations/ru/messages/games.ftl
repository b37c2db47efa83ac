mistake-stalemate = Так получится пат.
mistake-missed-mate =
    У тебя был мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
    .help = Проверяй каждый шах и смотри, что остаётся королю.
mistake-missed-gain =
    { $cause ->
        [hanging-piece] Кое-что можно было взять даром.
        [fork] У тебя была вилка.
        [pin] Можно было использовать связку.
        [skewer] У тебя был сквозной удар.
        [discovered-attack] У тебя было вскрытое нападение.
       *[other] Здесь можно было что-то выиграть.
    }
    .help = Проверяй каждый шах и каждое взятие.
mistake-mate = Так твой король получит мат.
    .detail =
        { $moves ->
            [1] { $attacker-from-cap } может пойти на { $to } с матом.
           *[other]
                { $side } могут поставить мат в { $moves } { $moves ->
                    [one] ход
                    [few] хода
                   *[many] ходов
                }: { $line }.
        }
mistake-overlooked-mate = Это не спасает от мата.
    .detail = { $attacker-cap } по-прежнему угрожает матом на { $to }.
mistake-unprotected = { $piece-your-acc-cap } могут взять.
    .detail = { $victim-acc-cap } никто не защищает, а { $attacker } { $victim-it } атакует.
mistake-overlooked = { $piece-your-cap } всё ещё в опасности.
    .detail =
        { $attacker-cap } уже { $attacker-gender ->
            [f] угрожала
           *[m] угрожал
        } взять { $victim-acc }.
mistake-trade = Это невыгодный размен.
    .detail = { $attacker-cap } может взять { $victim-acc }.
mistake-tactic =
    Так ты допускаешь { $cause ->
        [fork] вилку
        [pin] связку
        [skewer] сквозной удар
       *[discovered-attack] вскрытое нападение
    }.
mistake-loss =
    { $captures ->
        [yes] Так ты теряешь больше, чем берёшь.
       *[no] Так соперник может что-то выиграть.
    }
mistake-line = Дальше может быть так: { $line }.
mistake-way =
    { $moves ->
        [1] Вот этот ход: { $line }.
       *[other] Вот как это делается: { $line }.
    }
mistake-free = { $victim-acc-cap } никто не защищает.
mistake-better = Лучше было { $better }.
counted-pieces =
    { $count ->
        [1] { $piece-acc }
        [few] { $count } { $piece-acc-few }
       *[many] { $count } { $piece-acc-many }
    }
balance = Ты берёшь { $won }, а теряешь { $lost }.
    .won = Ты берёшь { $won }.
    .lost = Ты теряешь { $lost }.
    .promoted =
        { $own ->
            [yes] Твоя пешка
           *[no] Пешка соперника
        } превращается в { $piece-acc }.
good-mate = Это мат сопернику.
good-gain = Шанс не упущен.
good-stops-mate = Это защита от мата.
    .detail =
        Матом { $attacker-gender ->
            [f] угрожала
           *[m] угрожал
        } { $attacker }.
good-saves = Угроза замечена вовремя.
    .detail =
        { $attacker-cap } { $attacker-gender ->
            [f] угрожала
           *[m] угрожал
        } взять { $target-acc }.
good-castles = Рокировка сделана.
    .detail = Король уходит из центра, а ладья вступает в игру.
good-develops = { $piece-your-cap } быстро вступает в игру.
    .detail = В своём первом ряду фигура мало что может.
task-better = Найди ход лучше, чем { $played }
better-same = Этот ход и был в партии.
    .detail = Поищи другой.
better-doubtful = Поищи ход посильнее.
    .detail = Этот ошибкой не считается.
better-found = Этот ход лучше.
better-idea =
    { $kind ->
        [allows-mate] Твой король в опасности. Проверь все шахи соперника.
        [misses-mate] Здесь есть мат. Проверь каждый шах.
        [loses-material] Посмотри, что соперник возьмёт или на что нападёт после твоего хода.
        [misses-material] Здесь можно что-то выиграть. Проверь каждый шах и каждое взятие.
       *[stalemates] Оставь сопернику ход.
    }
better-others = Подойдёт и любой другой ход без потерь.
game-review = Разобрать партию
    .short = Разбор
game-review-title = Твоя партия
game-review-moment = Твой { $number }-й ход — **{ $played }**.
game-review-cause =
    { $missed ->
        [yes] Вот что можно было сделать на { $number }-м ходу.
       *[no] Вот чем плох ход **{ $played }**.
    }
game-review-good = Твой { $number }-й ход — **{ $played }**. Молодец!
game-review-watch = Смотри, потом пробуй
game-review-working = Смотрим партию…
game-review-nothing = Программа не нашла ошибок.
    .detail = Она говорит лишь о том, что может доказать в несколько ходов: о потере фигуры или о мате.
game-review-done =
    { $shown ->
        [0] Программа не нашла ошибок
       *[other] Вот и вся партия
    }
game-review-done-text =
    { $kept ->
        [0] Программа говорит лишь о том, что может доказать в несколько ходов.
        [1] Твоя ошибка стала задачей в разделе «Повтор».
       *[other] Твои ошибки ({ $kept }) стали задачами в разделе «Повтор».
    }
game-review-practise = Работа над ошибками
game-review-not-chess = Разобрать можно только шахматную партию с обоими королями.
game-review-no-moves = Ходов для разбора нет.
game-review-too-long =
    Разобрать можно партию не длиннее { $most } { $most ->
        [one] хода
        [few] ходов
       *[many] ходов
    }.
game-review-stopped = Партия обрывается на ходе { $written }: так пойти нельзя.
game-review-all =
    { $count ->
        [1] Разобрать партию
       *[other] Разобрать все партии ({ $count })
    }
    .first = Разобрать первые партии ({ $count })
game-review-whose = Чьи ходы посмотрим?
game-review-player =
    { $name } · { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
game-review-side = { $side }: { $name }
game-review-mine = Это мои ходы. Сохранять как задачи ошибки из каждой открытой партии
game-review-start = Начать разбор
game-review-progress = Партия { $number } из { $total }
game-review-count =
    { $count ->
        [0] Ошибок не найдено
       *[other]
            { $count } { $count ->
                [one] ошибка
                [few] ошибки
               *[many] ошибок
            }
    }
game-review-commonest = Чаще всего: { $habit }
game-review-left-out = Пропущено партий: { $count }. Партия { $number }: { $why }
habits-title = В твоих партиях
habits-none = Разбери партию, и здесь появятся твои самые частые ошибки.
habits-clean =
    { $games ->
        [1] В разобранной партии программа не нашла ошибок.
       *[other] В последних разобранных партиях ({ $games }) программа не нашла ошибок.
    }
habits-count =
    { $count } { $count ->
        [one] раз
        [few] раза
       *[many] раз
    } в { $games } { $games ->
        [one] партии
        [few] партиях
       *[many] партиях
    }.
habits-trend =
    { $trend ->
        [rarer] Всё реже
        [commoner] Всё чаще
       *[same] Без перемен
    }: было { $earlier }, стало { $later }.
habit-hanging-piece = Фигура без защиты
habit-overlooked-threat = Незамеченная угроза
habit-bad-trade = Невыгодные размены
habit-fork = Вилка соперника
habit-pin = Связка соперника
habit-skewer = Сквозной удар соперника
habit-discovered-attack = Вскрытое нападение соперника
habit-loses-material = Другие потери фигур
habit-misses-material = Упущенная добыча
habit-allows-mate = Мат от соперника
habit-misses-mate = Упущенный мат
habit-stalemates = Пат сопернику
games-title = Твои партии
games-count =
    { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
games-more = Более ранние партии
games-export = Сохранить все в PGN
games-elsewhere = Чтобы разобрать другую партию, вставь или перетащи её PGN на вкладку «Доска».
games-missing = У этого ученика нет такой партии.
games-players = { $white } — { $black }
games-computer = Компьютер, уровень { $level }
games-outcome =
    { $outcome ->
        [open] Не окончена
        [won] Победа
        [lost] Поражение
        [white] Белые выиграли
        [black] Чёрные выиграли
       *[drawn] Ничья
    }
games-moves =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
games-go-on = Продолжить партию
games-replay = Просмотр
play-name = Имя игрока за { $side-acc }
play-clock = Часы
    .none = Без часов
    .control = { $minutes } мин + { $seconds } с
    .explained =
        У каждого игрока { $minutes } { $minutes ->
            [one] минута
            [few] минуты
           *[many] минут
        } и ещё { $seconds } { $seconds ->
            [one] секунда
            [few] секунды
           *[many] секунд
        } за каждый ход.
clock-face = Часы { $side-gen }: { $time }

solved = Молодец!
right = Верно!
not-quite = Не совсем.
keep-going = Хорошо. Продолжай.
    .detail = { $reply }
try-possible = Фигура может туда пойти.
solved-by-mate =
    Молодец! Это неизбежный мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
solved-but-mated = Задача решена, но осторожно!
    .detail = Теперь { $side-nom } могут поставить мат, и защиты нет. { $reply }
refuted-by-mate = Так { $side-nom } смогут поставить мат.
    .detail = { $reply }
    .help = Есть безопасный способ.
refuted = Так ты слишком много теряешь.
    .detail = { $reply }
    .help = Есть безопасный способ.
works-too-slower = Так тоже можно, но это дольше.
    .detail =
        Так получится мат в { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
works-too-mate = Для победы годится и это.
    .detail =
        { $moves ->
            [1] Это мат.
           *[other]
                Это неизбежный мат в { $moves } { $moves ->
                    [one] ход
                    [few] хода
                   *[many] ходов
                }.
        }
works-too-gain = Так тоже можно.
    .detail = Ход сильный, но в этом упражнении задуман другой.
works-too-draw = Так тоже можно, но это дольше.
    .detail = Можно давать шахи, пока не получится ничья.
works-too-holds = Так тоже можно.
    .detail = Похоже, это спасает партию, но есть способ надёжнее.
works-too-promotion = Так тоже можно.
    .detail = Это должно выиграть, но другая фигура ещё лучше.
works-too-goal = А теперь попробуй так: { $goal }
miss-drawn = Так партия кончается вничью.
miss-stalemated = Это пат, победителя нет.
miss-won = Это победа, но здесь нужно другое.
miss-mate-flee = Это шах, но король может уйти.
    .detail = { $reply } При мате спасения быть не должно.
miss-mate-block = Это шах, но соперник закроется { $piece-ins }.
    .detail = { $reply } При мате спасения быть не должно.
miss-mate-capture = Это шах, но { $piece } может взять твою фигуру.
    .detail = { $reply } При мате спасения быть не должно.
miss-mate-needs-check =
    { $mate ->
        [yes] Мата без шаха не бывает.
       *[no] Ищи поле, с которого фигура достанет до короля.
    }
miss-check = Это не шах.
    .detail = { $piece-cap } не нападает на короля на { $king }.
    .help = { miss-mate-needs-check }
miss-check-blocked = Это не шах.
    .detail = { $piece-cap } смотрит на короля, но мешает { $shield }.
    .help = { miss-mate-needs-check }
miss-stalemate = У { $side-gen } ещё есть ход.
    .detail = { $reply }
miss-stalemate-check = Это шах, а значит, не пат.
    .detail = Король под боем { $checkers-gen }. А при пате на короля никто не нападает.
miss-escape = Это спасает от шаха, но другим способом.
    .detail =
        Этим ходом ты { $way ->
            [flee] уводишь короля
            [block] закрываешься от шаха
           *[capture] берёшь нападающую фигуру
        }.
    .help =
        На этот раз { $wanted ->
            [flee] уведи короля на безопасное поле
            [block] закройся своей фигурой
           *[capture] возьми фигуру, которая даёт шах
        }.
miss-no-capture = Этот ход ничего не берёт.
    .detail = На { $to } не было фигуры.
    .help = Чтобы взять фигуру соперника, пойди на поле, где она стоит.
miss-capture = Нужно другое взятие.
    .detail =
        На доске ещё { $count ->
            [1] стоит
           *[other] стоят
        } { $left }. { $deed }
miss-reach = Это другое поле.
    .detail = Так ходить можно, но { $piece-your } на { $to }, а не на { $square }.
miss-other-piece = Сейчас нужна другая фигура.
    .detail = Это ход { $piece-ins }, а пойти надо { $wanted-ins-from }.
miss-castle = Это не рокировка.
    .detail = { $deed }
    .help = Для рокировки передвинь короля на два поля к ладье.
miss-wing =
    Это { $wing ->
        [short] короткая
       *[long] длинная
    } рокировка.
    .help = На этот раз сделай её в другую сторону.
miss-en-passant = Это не взятие на проходе.
    .detail = { $deed } После любого другого хода будет уже поздно.
miss-promotion = Пешка не превратилась.
    .detail = { $deed } Пешка превращается только в последнем ряду.
miss-promotion-piece = Можно и { $chosen-acc }, но сейчас выбери { $wanted-acc }.
miss-draw = Так ничьей не будет.
    .detail = { $deed }
miss-no-draw = { $side } могут играть дальше.
    .detail = { $reply } Ищи ход, который не оставит { $side-dat } выбора.
miss-mated = Так ты получишь мат.
    .detail = { $reply }
miss-loses = Так можно потерять фигуру.
    .detail =
        Ты теряешь { $points } { $points ->
            [one] очко
            [few] очка
           *[many] очков
        }. { $reply }{ $more ->
            [yes] { " " }После всех взятий потерь у тебя больше, чем добычи.
           *[no] { "" }
        }
miss-taken = Король берёт твою фигуру.
    .detail = { $reply }
    .help = Держи фигуры подальше от него или защищай их.
miss-too-little =
    Так ты { $points ->
        [0] ничего не выигрываешь
       *[other]
            выигрываешь всего { $points } { $points ->
                [one] очко
                [few] очка
               *[many] очков
            }
    }.
    .detail = Посчитай, что останется после всех взятий. Можно выиграть { $wanted }.
miss-other = Так ходить можно, но нужно другое.
miss-defended = У { $side-gen } есть ответ.
    .detail =
        { $reply } После этого за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        } до цели не добраться.
miss-no-mate-follows =
    После этого мата в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } нет.
miss-check-answered = Это шах, но у { $side-gen } есть ответ.
    .detail = { $reply } { miss-no-mate-follows }
miss-threat-met = { $side } могут защититься от мата.
    .detail = Твой план — мат на { $threat }. { $reply } { miss-no-mate-follows }
miss-no-threat = Так { $side-nom } успеют спастись.
    .detail = { $reply } { miss-no-mate-follows }
miss-too-slow = Отсюда уже не успеть.
    .detail =
        С { $piece-ins } на { $to } до цели не добраться за { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
miss-line = Так можно, но поищи другой ход.
    .detail = { $deed }
miss-allowed = Так ходить можно. Теперь попробуй запрещённый ход.
    .detail = { $deed }
miss-other-rule = Это тоже против правил, но здесь речь о другом. Прочитай ещё раз и попробуй снова.
play-out-of-moves = Ходы кончились: можно было сделать только { $moves }.
    .detail = Фигуры вернулись на места. Подсказка всегда покажет хороший ход.
miss-ending-run = Теперь твой король не догонит пешку.
    .detail = { $reply } Твой король вне квадрата пешки.
    .help = Войди в квадрат, пока не поздно.
miss-ending-push = Теперь пешку не остановить.
    .detail = { $reply } С помощью своего короля она станет ферзём.
    .help = Держи короля на пути пешки.
miss-ending-lead = Теперь чужой король проведёт свою пешку.
    .detail = { $reply } Пешка станет ферзём.
    .help = Держи короля на пути пешки и не пускай чужого короля.
miss-ending-opposition = Теперь { $side-nom } занимают оппозицию.
    .detail = { $reply } Короли стоят друг против друга, и ходить тебе.
    .help = Вставай напротив короля так, чтобы ход был за { $side-ins }.
miss-ending-catch = Теперь король догонит твою пешку.
    .detail = { $reply } Он вошёл в квадрат пешки.
miss-ending-capture = Король берёт твою пешку.
    .detail = { $reply }
    .help = Держи своего короля рядом, чтобы он её защищал.
miss-ending-block = Теперь король остановит твою пешку.
    .detail = { $reply } Если { $side-nom } не ошибутся, будет ничья.
    .help = Пусть твой король идёт первым и расчищает дорогу.
miss-new-queen = Так новый ферзь убежит.
    .detail = Твой король ещё может его взять.
ending-saved = Молодец! Партия спасена.
ending-held = Молодец! Пешке не пройти.
    .detail = Играй так и дальше, и будет ничья.
click-solved =
    { $count ->
        [1] Вот именно!
        [2] Оба поля найдены.
       *[other] Найдены все { $count }.
    }
click-the-piece = Это сама фигура.
    .detail = Выбери поля, куда она может пойти.
click-wrong = Не то поле.
    .detail =
        Это { $light ->
            [yes] светлое
           *[no] тёмное
        } поле { $square }.
click-empty = На этом поле нет фигуры.
    .detail = Выбери фигуры, которые могли бы взять на { $target }.
click-wrong-side = Это { $coloured }.
    .detail = Ищи фигуры { $side-gen }.
click-blocked = Этой фигуре загородили дорогу.
    .detail = { $piece-cap } смотрит на { $target }, но мешает { $blocker }.
click-out-of-reach = Этой фигуре туда не достать.
    .detail =
        { $piece-cap } атакует только отмеченные поля{ $pawn ->
            [yes] : пешка берёт вперёд по диагонали
           *[no] { "" }
        }.
threat-found-capture = { $piece-cap } угрожает взять { $target-acc }.
threat-found-mate = { $piece-cap } угрожает матом на { $to }.
threat-the-king = Да, твой король в опасности.
    .detail = Теперь выбери поле, куда пойдёт фигура соперника.
threat-no-check = Там мата нет.
    .detail = На этом поле { $side-nom } не могут дать даже шах.
threat-only-check = Это был бы шах, но спасение есть.
    .detail = { $answer }
threat-not-yours = Выбери свою фигуру.
    .detail = Какую из них можно потерять?
threat-not-attacked = На эту фигуру никто не нападает.
    .detail = { $piece-cap } в безопасности.
threat-not-allowed = Эту фигуру взять нельзя.
    .detail = { $piece-cap } под боем, но после взятия король { $side-gen } оказался бы под шахом.
threat-protected = Эта фигура под боем, но она защищена.
    .detail = Если { $side-nom } возьмут { $piece-acc }, ты возьмёшь в ответ и ничего не потеряешь.
place-ready = Доска готова к игре.
place-turned = Светлое поле — справа!
    .detail = Теперь у каждого игрока ближний правый угол светлый.
place-not-turned = Доска уже лежит правильно.
    .detail = Ближний правый угол светлый, как и должно быть.
place-taken = Это поле занято.
    .detail = Там стоит { $piece }, а двум фигурам на одном поле нельзя.
place-at-home =
    { $piece-gender ->
        [f] Эта
       *[m] Этот
    } { $piece } на своём месте.
    .detail = { $coloured-cap } начинает игру на { $square }, так что пусть стоит.
    .help =
        { $extra ->
            [yes] Найди { $coloured-acc } не на своём месте.
           *[no] Убирай только лишнюю фигуру.
        }
place-wrong-square = Это поле { $square }.
    .detail = Поставь { $piece-acc } на { $target }: там встречаются вертикаль { $file } и горизонталь { $rank }.
stars-avoid = Не останавливайся на крестике.
    .detail = Найди для { $piece-gen } путь без остановки на { $to }.
stars-stranded = Так до всех звёзд уже не добраться.
    .detail =
        С { $piece-ins } на { $to } уже не собрать { $count ->
            [1] звезду
           *[other] все звёзды
        } на { $stars }.
stars-solved =
    Все звёзды собраны!{ $over ->
        [yes] { " " }Но есть путь и короче.
       *[no] { "" }
    }
    .detail =
        У тебя { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }{ $over ->
            [yes] . А можно успеть за { $par }. Попробуешь ещё раз?
           *[no] , и быстрее не бывает.
        }
legal-right-so-far = Верно, так нельзя.
    .detail = Теперь выбери причину.
legal-not-allowed = На самом деле так нельзя.
    .detail = Посмотри ещё раз и выбери причину.
legal-other-reason = Причина не в этом.
classify-no-check = Шаха королю нет.
    .detail = Он стоит на { $king }, и это поле никто не атакует.
classify-in-check = Посмотри ещё раз: королю шах.
    .detail =
        На него { $count ->
            [1] нападает
           *[other] нападают
        } { $checkers }.
classify-can-move = У { $side-gen } ещё есть ход.
    .detail = { $reply }
classify-no-move = А точно ли у { $side-gen } есть ход?
classify-only-move = Единственный ход: { $only }
classify-try-it = Попробуй найти разрешённый ход.
classify-also-a-move = Да и ход есть. { $reply }
classify-alive = Мат ещё возможен.
    .detail = Это считается, даже если для мата нужны очень плохие ходы. Смотри.
classify-count = Посчитай ещё раз.
    .detail =
        После последнего взятия или хода пешкой у каждой стороны { $moves } { $moves ->
            [one] полный ход
            [few] полных хода
           *[many] полных ходов
        }.
classify-setup = Посмотри ещё раз.
    .detail =
        { $faulty ->
            [yes] Здесь что-то не так.
           *[no] С этим всё в порядке.
        } Проверь угол, потом пешки, потом фигуры от ладей к середине.
write-unreadable = Это не получается прочитать.
    .detail = { $why }.
write-square-solved = Верно: { $square }.
    .detail = Это вертикаль { $file } и горизонталь { $rank }.
write-other-square = Так называется поле с крестиком.
    .detail =
        { $wrong ->
            [file] Цифра в { $square } верная, а букву проверь.
            [rank] Буква в { $square } верная, а цифру проверь.
           *[both] От отмеченного поля иди по вертикали к букве, а по горизонтали — к цифре.
        }
write-solved = Верно!
    .detail =
        { $exact ->
            [yes] Это ход { $standard }.
           *[no] Для бланка годится. В книгах пишут { $standard }.
        }
write-no-such-move = Сыгран был не этот ход.
    .detail = { $deed }
    .help = Напиши большую букву фигуры, если это не пешка, а потом поле, куда она пришла.
write-other-move = Это другой ход.
    .detail = Твоя запись значит вот что. { $deed }
write-ambiguous = После буквы добавь вертикаль, откуда пришла фигура, а если вертикаль у них общая — горизонталь.
write-promotion-needed = После поля добавь букву новой фигуры, например e8=Ф.
write-castling = У рокировки свой знак.
    .detail = Короткая рокировка — O-O, длинная — O-O-O.
write-pawn-letter = У пешки нет большой буквы.
    .detail = В её ходе все буквы маленькие.
write-pawn-file = Укажи, какая пешка берёт.
    .detail = Начни с буквы вертикали, откуда она пришла.
write-piece-letter = Начни с большой буквы фигуры.
    .detail = { $piece-cap } — это { $letter }.
write-small-file = Вертикали пишут маленькими буквами.
    .detail = Большие буквы — для фигур.
write-no-capture = Взятия не было.
    .detail = Знак x ставят только при взятии.
write-no-check = Этот знак не подходит.
    .detail = + ставят только при шахе, а здесь шаха нет.
write-no-mate = Этот знак не подходит.
    .detail = И #, и ++ означают мат, а здесь мата нет.
write-no-en-passant = Это не взятие на проходе.
    .detail = Буквы e.p. пишут, только если пешка берёт на проходе.
hint = Подсказка
hint-piece = Посмотри на { $piece-acc }.
hint-move = Пойди { $piece-ins-from } на { $to }.
hint-promotion = Пойди { $piece-ins-from } на { $to }. Выбери { $choice-acc }.
hint-type = Напиши { $text }
hint-first-letter = В начале стоит «{ $letter }».
hint-file = Посмотри на вертикаль { $file }.
hint-follow-arrow = Иди по зелёной стрелке.
hint-look-at-dot = Посмотри на зелёную точку.
hint-look-at-marks = Посмотри на отмеченные поля.
hint-square = Выбери { $square }.
hint-put = Поставь { $piece-acc } на { $square }.
hint-setup = Проверь, где место { $piece-gen } { $side-gen }.
hint-ruled-out = Ответ «{ $answer }» не подходит.
hint-one-left = Остался только один ответ.
hint-try-it = Попробуй этот ход на доске и посмотри, что будет.
hint-none = Отсюда до цели не добраться. Нажми «Заново».
idea-spot = Задай два вопроса. Нападают ли на короля? И есть ли хоть один ход?
idea-mate =
    { $start ->
        [now] Проверь все свои шахи.
        [sacrifice] Придётся что-то отдать.
        [check] Начни с шаха, который почти не оставляет выбора.
       *[quiet] Первый ход — не шах.
    } { $flights ->
        [0] У короля нет свободных полей.
        [1] У короля одно свободное поле, оно отмечено.
       *[other] Свободные поля короля отмечены.
    }
idea-final-pattern = Стремись к такому мату. { $idea }
idea-escape =
    { $way ->
        [flee] Ищи безопасное поле рядом с королём.
        [block] Можно чем-то закрыться.
       *[capture] Нападающую фигуру можно взять.
    }
idea-room = Сначала найди, чем может пойти соперник. Если нечем, дай его королю поле.
idea-stalemate = Твоему королю некуда идти. Отдай последнюю свободную фигуру, и будет пат.
idea-promote = Представь каждую фигуру в последнем ряду. Будет ли шах? Останется ли у соперника ход?
idea-threat-capture = Посмотри на последний ход. Какая фигура теперь под боем и кто её защищает?
idea-threat-mate = Проверь все шахи, которые может дать соперник.
idea-save =
    Стрелка показывает опасность. { $way ->
        [move] Найди для фигуры безопасное поле.
        [protect] Фигуру можно защитить.
        [block] Можно чем-то закрыться.
       *[capture] Нападающую фигуру можно взять.
    }
idea-stop-mate = Стрелка показывает мат. Можно ли взять, закрыться, защитить это поле или дать королю выход?
idea-ending-run = Чужой король вне квадрата пешки. Не жди!
idea-ending-push = Твой король стоит хорошо. Можно пойти и пешкой.
idea-ending-catch = Войди в квадрат пешки, он отмечен.
idea-ending-capture = Защищает ли кто-нибудь пешку?
idea-ending-opposition = Встань напротив чужого короля, через одно поле.
idea-ending-lead = Пусть король идёт первым. Веди его на поля перед пешкой.
idea-ending-block = Держи короля на пути пешки. Готовься встать напротив чужого короля.
idea-fork = Ищи поле, с которого одна фигура нападёт на две.
idea-hanging = Проверь каждую фигуру, на которую нападаешь: кто её защищает?
idea-pin = Ищи связку: фигура не может уйти, потому что за ней стоит более ценная.
idea-skewer = Ищи сквозной удар: напади на ценную фигуру, за которой стоит другая.
idea-discovered = Ищи вскрытое нападение: одна твоя фигура загораживает другую.
solution = Решение
solution-moves = Решение: { $moves }
named-pattern = У этого мата есть название: { $name }. { $idea }
named-fork = Это была вилка.
named-hanging = Эта фигура висела.
named-pin = Это была связка.
named-skewer = Это был сквозной удар.
named-discovered = Это было вскрытое нападение.
tactic-fork = { $piece-cap } делает вилку: нападает на { $targets-acc }.
tactic-hanging = { $piece-acc-cap } никто не защищает.
tactic-pin = { $piece-cap } связывает { $pinned-acc }: позади стоит { $behind }.
tactic-skewer = { $piece-cap } наносит сквозной удар: впереди { $front }, а позади { $behind }.
tactic-discovered = Ход { $moved-gen } вскрыл нападение: { $piece } нападает на { $target-acc }.

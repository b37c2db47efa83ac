app-title = Chess Tutor
tab-learn = Учёба
tab-play = Игра
tab-board = Доска
tab-rules = Правила
tab-progress = Успехи
tab-teach = Учителю
tab-settings = Настройки
leave = Уйти со страницы
more-below = Показать ещё
cancel = Отмена
dismiss = Закрыть
file-path = Файл
file-folder-path = Папка
file-any = Все файлы
file-open = Открыть
file-save = Сохранить
file-browse =
    { $purpose ->
        [save] Выбрать, куда сохранить…
        [folder] Выбрать папку…
       *[open] Выбрать файл…
    }
file-advice =
    { $purpose ->
        [folder] Папку можно перетащить в это окно или ввести путь.
       *[open] Файл можно перетащить в это окно или ввести путь.
    }
file-no-dialog = На этом компьютере нет окна выбора файлов, путь нужно ввести здесь.
file-exists = Такой файл уже есть.
file-replace = Заменить файл
file-keep = Оставить
file-failed = Не удалось записать { $path }: { $cause }.
board-label = Шахматная доска. { $square }
square-empty = { $square }, пусто
square-with = { $square }, { $piece }
square-held = в руке
square-in-check = под шахом
square-star = звезда
square-found = найдено
square-dot = возможный ход
square-marked =
    { $meaning ->
        [threat] угроза
        [blocked] нельзя
        [path] на пути
        [hint] подсказка
       *[focus] выделено
    }
board-side = { $side }: { $pieces }.
board-piece = { $piece } { $square }
board-bare = Доска пуста.
board-dark-corner = Правый нижний угол тёмный.
board-stars = Звёзды: { $squares }.
board-marked =
    { $meaning ->
        [threat] Угрозы
        [blocked] Нельзя
        [path] Путь
        [hint] Подсказки
       *[focus] Выделено
    }: { $marks }.
board-arrow = стрелка с { $from } на { $to }
board-last-move = Последний ход: с { $from } на { $to }.
spoken-move = { $piece } с { $from } на { $to }
spoken-capture = { $piece } с { $from } на { $to }, берёт { $taken-acc }
spoken-castling =
    { $side } делают { $wing ->
        [short] короткую
       *[long] длинную
    } рокировку
spoken-promotion = и превращается в { $piece-acc }
spoken-check = Шах.
spoken-new-position = Позиция изменилась.
tray-piece = В запасе: { $piece }
promotion-title = Выбери новую фигуру
promotion-choice = Превратить в { $piece-acc }
status-over = Партия окончена
status-done = Решено
status-you-play = Ты играешь { $side-ins }
status-count =
    Ходов у каждого без взятий и ходов пешкой: { $moves }{ $limits ->
        [yes] . При 50 можно потребовать ничью, при 75 она наступает сама.
       *[no] { "" }
    }
type-move = Введи ход
type-answer = Твой ответ
play-typed = Ход
check-answer = ОК
flip = Поворот
show-again = Показать снова
show-me = Покажи
watch-mate = Показать мат
statistics-plot = График твоего рейтинга: от { $first } в начале до { $last } сейчас
first-who = Кто будет учиться?
    .name = Твоё имя
    .done = ОК
welcome-title =
    { $stage ->
        [new] Давай учиться шахматам!
        [finished] Ты знаешь правила!
       *[returning] С возвращением!
    }
welcome-start =
    { $stage ->
        [new] Начать: { $title }
       *[returning] Далее — { $title }
    }
welcome-placement = Знаешь ходы? Пройди короткий тест
chapter = { $number }. { $title }
side-lessons = Подробнее: { $title }
side-chapters = Если хочется ещё
badge =
    Значок за главу «{ $title }»{ $earned ->
        [yes] { "" }
       *[no] , пока не получен
    }
own-lessons = Есть файл с уроком от учителя? Перетащи его в это окно.
stars-earned = Звёзд: { $count } из 3
steps-done = Пройдено шагов: { $done } из { $total }
step-count = { $step } из { $total }
step-back = Назад
retry = Заново
next = Далее
skip = Позже
refused-as-asked = Теперь ты знаешь: так нельзя! { $reason }
why = Почему?
turn-board = Повернуть доску
take-off = Убрать
end-title =
    { $stars ->
        [0] Конец урока
        [3] Отлично!
       *[other] Урок пройден!
    }
end-text =
    { $stars ->
        [0]
            { $left ->
                [one] Остался
                [few] Осталось
               *[many] Осталось
            } { $left } { $left ->
                [one] шаг
                [few] шага
               *[many] шагов
            }. Продолжи сейчас или вернись позже.
        [3] Все три звезды твои.
       *[other] За тремя звёздами можно вернуться когда угодно.
    }
end-next = Далее — { $title }
end-play = Играть: { $title }
end-practise = Тренировка: { $title }
end-badge = Ты получаешь значок!
    .text = Проверка по главе «{ $title }» пройдена.
    .missed = Для значка реши половину шагов с первого раза. Попробуй ещё, когда захочешь.
end-finish = Пройти пропущенное
end-again = Начать заново
end-course = Вернуться на путь
placement-title = Начни с главы «{ $chapter }»
placement-text = С первого раза верно { $right } из { $total }. Все уроки открыты, можно выбрать любой.
placement-advice = В тесте у тебя { $right } из { $total }, поэтому лучше начать с главы «{ $chapter }».
placement-start = Начать: { $title }
faults-title = Этот файл не открывается.
faults-text = Ничего не изменилось. Исправьте то, что указано ниже, и снова перетащите файл сюда.
faults-copy = Копировать список
certificate = Шахматный диплом
    .text = получает этот диплом: весь путь Chess Tutor пройден, и правила шахмат изучены.
    .date = Выдан { $date }
    .advice = Сохрани диплом, потом открой и распечатай.
    .standing =
        { $left ->
            [0] Диплом твой. Молодец!
            [1] Ещё один урок на пути, и диплом твой.
           *[other]
                Пройди ещё { $left } { $left ->
                    [one] урок
                    [few] урока
                   *[many] уроков
                } на пути, и диплом твой.
        }
certificate-open = Получить диплом
rules-title = Правила шахмат
rules-search = Поиск: рокировка, ничья…
rules-none = Такого правила не нашлось. Попробуй другие слова, например название фигуры.
rule-article = Правила шахмат ФИДЕ, статья { $article }
rule-done = Назад
play-title = Сыграть партию
variant-chess = Шахматы
    .summary = Настоящая партия с помощником рядом
variant-pawn-wars = Битва пешек
    .summary = Только пешки: кто первым дойдёт до края
variant-queen-against-pawns = Ферзь против пешек
    .summary = Остановит ли белый ферзь восемь пешек?
variant-knights-against-pawns = Кони против пешек
    .summary = Остановят ли два белых коня четыре пешки?
play-opponent = Соперник
level-first-day = 1 · Новичок
level-gentle = 2 · Добрый
level-steady = 3 · Крепкий
level-sharp = 4 · Зоркий
level-strong = 5 · Сильный
play-two-people = Друг за этой доской
play-side = Твой цвет
play-start = Начать партию
play-return = Назад к партии
play-practice = Учись выигрывать
game-goal = Поставь мат чужому королю
    .race = Доведи пешку до края раньше соперника
    .catch = Возьми все пешки, пока ни одна не дошла до края
game-opponent = Соперник: { $opponent }
game-take-back = Отмена
game-take-it-back = Вернуть ход
game-offer = Ничья?
game-resign = Сдаться
game-really-resign = Да, сдаюсь
game-how = Перетащи фигуру или нажми на неё, а потом на поле. Пробуй любой ход: если так нельзя, программа объяснит почему.
game-new = Новая
game-again = Сыграть ещё
game-play-on = Продолжить
game-claim = Требовать ничью
game-accept = Принять ничью
game-examine = Просмотр
board-welcome = Ходи за обе стороны или вставь позицию либо партию и задай вопрос.
board-searching = Идёт поиск…
board-result =
    { $winner ->
        [white] Белые выиграли
        [black] Чёрные выиграли
       *[nobody] Ничья
    }
ask-position =
    { $standing ->
        [drawn] Почему это ничья?
        [won] Почему это мат?
        [recorded-draw] Почему была ничья?
        [recorded-win] Почему конец игры?
       *[open] Это ничья?
    }
ask-last-move = Почему так можно?
ask-timeout = У { $side-gen } вышло время?
ask-resign = { $side } сдаются?
board-clear-drawing = Стереть стрелки
board-game-of = Партия { $game } из { $total }
board-players = { $white } — { $black }, { $result }
board-previous-game = Прошлая партия
board-next-game = Следующая
board-first = Начало
board-forward = Вперёд
board-last = Конец
board-new = Новая
board-edit = Позиция
board-paste = Вставить
board-undo = Отмена
board-redo = Вернуть
board-copy-fen = Копия FEN
board-copy-pgn = Копия PGN
board-copied = Готово
board-draw = Стрелки
board-large-text = Крупнее
board-paste-here = Вставь сюда FEN, PGN или ходы
board-load = Открыть
editor-advice = Перетащи фигуры на доску или выбери одну и нажимай на поля. Чтобы убрать фигуру, утащи её с доски.
editor-castling =
    { $side }: { $wing ->
        [short] короткая
       *[long] длинная
    } рокировка
editor-en-passant = Можно взять на проходе на { $square }
editor-clear = Очистить
editor-remove = Убрать
editor-start = Начало
editor-done = Готово
first-profile = Ученик
progress-totals =
    { $done ->
        [one] Пройден
        [few] Пройдено
       *[many] Пройдено
    } { $done } { $done ->
        [one] урок
        [few] урока
       *[many] уроков
    }
progress-badges = Твои значки
progress-abilities = Что ты умеешь
    .none = Пройди урок на пути, и он появится здесь.
progress-exercises =
    В уроках, наборах и заданиях: { $done } { $done ->
        [one] упражнение
        [few] упражнения
       *[many] упражнений
    } и { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
standing-breaking = Правила для повторения ({ $count })
standing-learning = Правила, которые ты учишь ({ $count })
standing-known = Правила, которые ты знаешь ({ $count })
standing-record =
    { $broken ->
        [0] Урок: { $title }
       *[other]
            Нарушено { $broken } { $broken ->
                [one] раз
                [few] раза
               *[many] раз
            } · { $title }
    }
profile-switch = Сменить или добавить ученика
profile-export = Экспорт
    .advice = Сохранить успехи ученика в файл: про запас или для другого компьютера.
profile-import = Импорт
    .advice = Нужен файл экспорта. Он добавится к тому, что уже есть, и ничего не сотрёт.
profile-namesake = Здесь уже есть «{ $name }». Это тот же человек?
    .apart = Нет, добавить как «{ $name }»
    .merge = Да, объединить
profile-picture = Картинка
avatar-cat = Кошка
avatar-dog = Собака
avatar-fox = Лиса
avatar-bear = Медведь
avatar-panda = Панда
avatar-rabbit = Кролик
avatar-frog = Лягушка
avatar-lion = Лев
avatar-mouse = Мышка
avatar-penguin = Пингвин
avatar-pig = Свинка
avatar-monkey = Обезьяна
profile-rename = Имя
    .name = Новое имя
profile-delete = Удалить
    .ask = Удалить профиль «{ $name }»?
    .advice = Звёзды и работа над заданиями тоже пропадут, и вернуть их будет нельзя. Сохранить копию поможет «Экспорт».
    .keep = Нет, оставить
    .confirm = Да, удалить
profile-new = Имя нового ученика
profile-add = Добавить
profile-done = Готово.
profile-failed = Не получилось.
profile-exported = Сохранено в { $path }
profile-imported =
    Импорт в профиль «{ $name }». Новых записей: { $added }, уже были: { $known }{ $damaged ->
        [0] { "" }
       *[other] , повреждены и пропущены: { $damaged }
    }.
warning-title = О сохранении твоей работы
warning-damaged =
    В файле с твоими успехами не удалось прочитать { $count } { $count ->
        [one] строку
        [few] строки
       *[many] строк
    }. Файл сохранён, и всё остальное в нём работает.
warning-cannot-read = Твои прежние успехи не удалось прочитать: { $cause }.
warning-cannot-write = Твои успехи не сохраняются: { $cause }. Они целы, пока открыто это окно. Их можно экспортировать на вкладке «Успехи».
warning-newer = Твои успехи сохранены более новой версией Chess Tutor, и эта версия файл не трогает. Новое не сохранится, но его можно экспортировать на вкладке «Успехи».
warning-settings-damaged = Часть настроек не удалось прочитать. Файл сохранён здесь: { $path }.
warning-settings-newer = Настройки записаны более новой версией Chess Tutor, поэтому изменения не сохранятся.
warning-settings-cannot-write = Не удаётся сохранить настройки: { $cause }.
rule-no-piece = Ходи фигурой, которая есть
rule-not-your-turn = Игроки ходят по очереди
rule-ambiguous = Пиши, какая фигура ходит
rule-wrong-shape = У каждой фигуры свой ход
rule-pawn-backward = Пешки назад не ходят
rule-pawn-double-step = На два поля — только первым ходом пешки
rule-pawn-needs-capture = По диагонали пешка только берёт
rule-pawn-captures-straight = Пешка не берёт прямо перед собой
rule-en-passant-wrong-rank = На проходе берут только с пятого ряда
rule-en-passant-expired = На проходе берут только сразу
rule-en-passant-not-double-step = На проходе берут после двойного шага
rule-en-passant-no-right = Для взятия на проходе важен прошлый ход
rule-blocked = Прыгает только конь
rule-own-piece = На свою фигуру вставать нельзя
rule-captures-king = Короля никогда не берут
rule-castle-king-moved = Король ходил — рокировки нет
rule-castle-no-rook = Без ладьи рокировки нет
rule-castle-rook-moved = Ладья ходила — с ней рокировки нет
rule-castle-no-right = Право на рокировку не вернуть
rule-castle-blocked = Для рокировки нужны пустые поля
rule-castle-in-check = Нет рокировки из-под шаха
rule-castle-through-check = Нет рокировки через поле под боем
rule-castle-into-check = Нет рокировки под шах
rule-kings-touch = Короли не стоят рядом
rule-piece-defended = Король не берёт защищённые фигуры
rule-into-check = Под шах ходить нельзя
rule-double-check = При двойном шахе ходи королём
rule-still-in-check = От шаха надо защищаться
rule-en-passant-exposes-king = На проходе не берут, открывая короля
rule-pinned = Связанная фигура прикрывает короля
rule-promotion-needed = В последнем ряду пешка превращается
rule-bad-promotion = Выбирай ферзя, ладью, слона или коня
rule-game-over = После конца партии не ходят
settings-size = Размер текста
    .step = { $percent }%
settings-contrast = Контрастная доска
settings-colours = Цвета
theme-system = Как в системе
theme-light = Светлые
theme-dark = Тёмные
settings-board = На доске
settings-dots = Отмечать точками возможные ходы
settings-motion = Меньше анимации
settings-explanations = Всегда показывать всё объяснение
settings-coach = Тренер: предупреждать о грубой ошибке в игре с компьютером
settings-keys = Клавиатура
    .text =
        - **Tab** переходит от кнопки к кнопке и на доску.
        - На доске **стрелки** выбирают поле, а **Enter** поднимает или ставит фигуру. **Esc** отпускает её.
        - Чтобы ввести ход, просто начни печатать, например **e4** или **g1f3**.
        - Когда шаг решён, **Enter** ведёт к следующему.
        - **Page Down** и **Page Up** прокручивают текст.
        - **Ctrl +** и **Ctrl −** делают всё крупнее или мельче.
settings-about = Chess Tutor { $version } учит Правилам шахмат ФИДЕ (2023). Программе не нужна учётная запись, и она ничего никуда не отправляет, кроме класса, в который ты войдёшь.

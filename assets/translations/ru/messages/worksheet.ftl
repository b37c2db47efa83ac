sheet-name = Имя
sheet-date = Дата
sheet-key = Ответы
sheet-page = Стр. { $page } из { $pages }
sheet-made-with = Сделано в Chess Tutor
sheet-source = Источник: { $source }
sheet-explanation = Прочитай
sheet-notes = Для учителя
sheet-notes-positions = Позиции для показа
sheet-notes-answer = Ответ: { $answer }
sheet-last-move = Последний ход: { $move }.
sheet-history = Сделаны ходы: { $moves }.
sheet-no-castling =
    Король { $side-gen } или { $count ->
        [1] ладья на { $squares }
       *[other] обе ладьи
    } уже ходили.
sheet-quiet = Полуходов подряд без взятий и ходов пешкой: { $plies }.
sheet-solo = Ходят только { $side-nom }.
sheet-circle =
    Обведи { $count ->
        [1] одно поле
       *[other]
            { $count } { $count ->
                [one] поле
                [few] поля
               *[many] полей
            }
    }.
sheet-first-move =
    Запиши первый ход, который ведёт к { $draw ->
        [yes] ничьей
       *[no] победе
    }.
sheet-place = Подпиши на доске: { $pieces }.
sheet-place-many = { $piece } × { $count }
sheet-setup = Что нужно исправить перед игрой?
sheet-line =
    Найди { $moves ->
        [1] лучший ход
       *[other]
            { $moves } { $moves ->
                [one] лучший ход
                [few] лучших хода
               *[many] лучших ходов
            }
    }.
sheet-refused = Почему нельзя пойти по стрелке?
sheet-refused-written = Почему нельзя сыграть «{ $text }»?
sheet-why-not = Если нет, то почему?
sheet-write-square = Напиши название отмеченного поля.
sheet-write-move = Запиши ход, показанный стрелкой.
sheet-any-of = На выбор { $count } из: { $squares }
sheet-might-go-on = Дальше может быть { $line }.
sheet-others = Тоже верно: { $moves }.
sheet-put = { $piece } на { $square }
sheet-shift = с { $from } на { $to }
sheet-remove = убрать фигуру с { $square }
sheet-turn = повернуть доску
sheet-summary =
    { $exercises } { $exercises ->
        [one] упражнение
        [few] упражнения
       *[many] упражнений
    } на { $pages } { $pages ->
        [one] странице
        [few] страницах
       *[many] страницах
    } и { $key } { $key ->
        [one] страница
        [few] страницы
       *[many] страниц
    } ответов
sheet-left-out = Задание { $number } из файла («{ $id }») пропущено: { $why }.
sheet-only-reading = он только для чтения
sheet-needs-opponent = он разыгрывается против компьютера
sheet-needs-turning = нужна доска, которую можно повернуть
sheet-unsolved = движок не находит ответа
sheet-missing-characters = Этих знаков нет в шрифтах, вместо них напечатан «?»: { $characters }
sheet-shortened = Текст, который начинается с «{ $start }», не помещается на странице и обрезан.
sheet-nothing = На бумаге здесь делать нечего: все шаги либо для чтения, либо требуют компьютера.
sheet-too-many =
    В рабочем листе не больше { $most } { $most ->
        [one] упражнения
        [few] упражнений
       *[many] упражнений
    }, а в этом наборе их { $count }.
sheet-failed = Не удалось создать PDF: { $cause }
sheet-no-pupils = Печатать пока не для кого. Сначала добавьте в класс учеников.
sheet-workbook-failed = Не удалось создать книгу: { $cause }
sheet-cards = Карточки для входа: { $class }
sheet-card-pictures = Нажми картинки по порядку.
sheet-card-scan = Наведи камеру
sheet-home = Успехи в шахматах
sheet-home-title = Успехи в шахматах: { $name }
sheet-home-results = Задания
sheet-home-none = Заданий пока не было.
sheet-home-earlier = Это последние задания. Более ранние ({ $count }) не показаны.
sheet-home-solved = Решено { $count } из { $of }
sheet-home-not-begun = Не начато
sheet-home-first-try = Решено с первого раза
sheet-home-later-try = Решено не сразу или с помощью
sheet-home-unsolved = Пока не решено
sheet-home-strong = Хорошо получается
sheet-home-weak = Стоит повторить
sheet-home-next = Что делать дальше
sheet-home-note = Слово учителя
sheet-home-more = и ещё { $count }
sheet-awards = Дипломы: { $class }
sheet-award-given = Награждается
sheet-award-took-part = за участие в наших шахматных занятиях.
sheet-award-solved =
    за решение { $solved } { $solved ->
        [one] шахматного упражнения
        [few] шахматных упражнений
       *[many] шахматных упражнений
    }.
sheet-award-finished =
    за выполнение { $finished } { $finished ->
        [one] шахматного задания
        [few] шахматных заданий
       *[many] шахматных заданий
    }.
sheet-award-both =
    за решение { $solved } { $solved ->
        [one] шахматного упражнения
        [few] шахматных упражнений
       *[many] шахматных упражнений
    } и выполнение { $finished } { $finished ->
        [one] задания
        [few] заданий
       *[many] заданий
    }.
sheet-award-praise = Молодец!
sheet-award-teacher = Учитель

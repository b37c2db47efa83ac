terminal-no-king = у { $side-gen } нет короля, поэтому это учебная доска
terminal-undecided = поиск не смог выяснить, мёртвая ли это позиция
terminal-bad-entry =
    запись { $number } в списке ходов, `{ $text }`, — { $legal ->
        [no] невозможный ход ({ $reason }). { $why }
       *[unclear] неясный ход: { $why }
    }
terminal-pupils =
    { $count } { $count ->
        [one] ученик
        [few] ученика
       *[many] учеников
    }
terminal-assignments =
    { $count } { $count ->
        [one] задание
        [few] задания
       *[many] заданий
    }
solve-over = Партия окончена. { $headline }
solve-none =
    { $side } не могут форсировать мат за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
solve-found =
    { $side } ставят мат в { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
solve-keys =
    { $count ->
        [1] Первый ход
       *[other] Первые ходы
    }: { $moves }
solve-line = Главный вариант: { $moves }
reviewed-game = Партия { $number }: { $white } — { $black }
reviewed-nothing = Ошибок, которые доказывает короткий вариант, не найдено.
reviewed-mistake = { $played }: { $text }
reviewed-good = { $played }, хороший ход: { $text }
marks-overall = { $pupils }, решено: { $solved }, верных первых попыток: { $first }
marks-columns = Решено, Сразу, Неверно, Невозм., Подсказки, Пробы, Минуты, Ученик
marks-late = (с опозданием)
marks-missing = Не сдали
marks-rules = Правила с ошибками
marks-hardest = Самые трудные упражнения
    .line = { $task } (с первого раза: { $count } из { $of })
marks-mistakes = Самые частые ошибки
    .line = { $answer } в упражнении { $number }, { $pupils }: { $why }
marks-finished = { $title } (закончили: { $finished })
marks-term-key = Решённые упражнения («…» — не закончено, «–» — не начато)
serving-join = Вход для учеников
serving-or = или
serving-code = Код класса
serving-teacher = Страница учителя
serving-folder = Папка
serving-assignment = Задание
serving-loopback = Доступ только с этого компьютера; добавьте --share, чтобы открыть его локальной сети.
serving-stop = Для остановки нажмите Ctrl C.

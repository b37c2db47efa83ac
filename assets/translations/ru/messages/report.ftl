intake-advice = Добавьте работы: целую папку, любое число файлов или коды.
intake-hand-ins = Работы
    .files =
        { $browser ->
            [yes] Из файлов
           *[no] Из папки
        }
    .codes = Или вставьте их коды
    .box = Вставьте коды или целые письма с кодами
intake-lacking =
    { $count } { $count ->
        [one] работа относится
        [few] работы относятся
       *[many] работ относятся
    } к заданию «{ $title }», которого в этом классе нет. Для проверки перетащите или вставьте задание, которое получили ученики.
intake-class = Список класса
    .files = Или возьмите их из таблицы (.xlsx, .ods или .csv) или текстового файла
    .names = Имена учеников
    .box = По одному имени в строке
    .use = Добавить эти имена
intake-added =
    { $count ->
        [0] Ничего нового: все эти работы в классе уже были.
       *[other] Сохранено работ: { $count }.
    }
intake-elsewhere = Часть работ относится к классу «{ $class }» и сохранена там.
intake-more-left-out = Пропущено ещё { $count }.
intake-no-hand-ins = Задание добавлено в класс.
intake-not-a-class = { $name } — это работа, задание или резервная копия, а не список класса.
intake-class-opened = Класс открыт.
intake-backup-alone = Это резервная копия класса. Откройте её отдельно.
intake-pasted = Вставленный текст
intake-nothing = Работ не найдено.
intake-no-code = Во вставленном тексте нет кода. Код начинается с «ChessTutor-».
report-working = Читаем и проверяем…
report-add = Добавить работы
report-export = Экспорт
report-follow-up = Собрать работу над ошибками
    .short = Повтор
report-summary = Итоги
summary-first-try = первых попыток верны
summary-solved = решено у начавших
summary-rules = Правила для повторения
    .detail =
        { $count ->
            [0] В правилах никто не ошибся.
           *[other] Сколько учеников ошиблось в каждом.
        }
summary-pupils =
    { $count ->
        [0] никто
       *[other]
            { $count } { $count ->
                [one] ученик
                [few] ученика
               *[many] учеников
            }
    }
summary-no-class = Добавьте список класса, чтобы видеть, кого нет.
    .add = Добавить список
summary-nobody-missing = Таких нет: начали все.
summary-unfinished = Начали, но не закончили
summary-late = Опоздали (срок: { $day })
summary-all = Показать всех ({ $count })
report-grid = Таблица. { $cell }
report-score =
    { $count }/{ $of }{ $late ->
        [yes] { " " }· поздно
       *[no] { " " }решено
    }
report-puzzles = Задачи
    .advice =
        Число — это ошибки и подсказки. Нажмите на клетку для просмотра.{ $dealt ->
            [yes] { " " }Пустая клетка: задача ученику не досталась.
           *[no] { "" }
        }
    .figure = С первого раза
    .none = В этом задании нечего решать.
    .column = Упражнение { $number }: с первого раза решили { $count } из { $of }.
    .cell = упражнение { $number }: { $outcome }
    .not-dealt = Этому ученику не досталось
report-wrong =
    { $count } { $count ->
        [one] неверный ответ
        [few] неверных ответа
       *[many] неверных ответов
    }
report-illegal =
    { $count } { $count ->
        [one] невозможный ход
        [few] невозможных хода
       *[many] невозможных ходов
    }
report-hints =
    { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
report-tried =
    { $count } { $count ->
        [one] пробный ход
        [few] пробных хода
       *[many] пробных ходов
    }
report-rules = Правила
    .advice = Число — это ошибки: нажмите для просмотра. Пусто: нет данных.
    .figure = Ошиблись
    .none = В этих работах правила не встречались.
    .right = Всегда верно
    .mixed = Иногда неверно
    .wrong = Чаще неверно
    .column =
        { $rule }: { $count ->
            [0] никто не ошибся
           *[other]
                ошибки у { $count } { $count ->
                    [one] ученика
                    [few] учеников
                   *[many] учеников
                }
        }.
    .cell = { $rule }: неверно { $wrong }, верно { $right }
replay-title = Упражнение { $number } · { $name }
replay-result = { $outcome } · { $time }
replay-step = Шаг { $step } из { $total }, через { $time }
replay-time =
    { $minutes ->
        [0] { $seconds } с
       *[other] { $minutes } мин { $seconds } с
    }
replay-next = Дальше
replay-done = Назад к отчёту
export-name = { $title } — отчёт
export-html = Веб-страница
    .advice = Один файл HTML с таблицами и досками: для браузера, печати или отправки.
export-csv = Таблица
    .advice = Файл CSV со строкой на каждого ученика, для вашего журнала.
export-done = Файл сохранён.
export-show = Открыть

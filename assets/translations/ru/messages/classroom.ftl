fault-cut-off = Конец обрезан. Нужно скопировать или отправить всё целиком.
fault-altered = Код изменился по дороге или потерял часть. Нужно скопировать или отправить его снова.
fault-newer = Это записано более новой версией Chess Tutor (формат { $format }). Чтобы открыть, обновите программу.
fault-too-large = Слишком большой размер: предел — { $megabytes } МБ.
fault-actions = Записано слишком много действий: предел — { $most }.
fault-too-many-codes = Этот код и следующие пропущены: предел кодов в одном тексте — { $most }, общим размером { $megabytes } МБ.
fault-class-too-large = Слишком много для списка класса: предел — { $megabytes } МБ.
fault-long-name =
    В строке { $line } списка класса имя длиннее { $most } { $most ->
        [one] знака
        [few] знаков
       *[many] знаков
    }: «{ $row }».
fault-edits =
    Во всех версиях набралось больше { $most } { $most ->
        [one] упражнения
        [few] упражнений
       *[many] упражнений
    }. Выдайте это как новое задание.
fault-no-format = Формата 0 не существует.
fault-title = В названии должна быть одна строка, знаков — от 1 до { $most }.
fault-note =
    В записке может быть не больше { $most } { $most ->
        [one] знака
        [few] знаков
       *[many] знаков
    }.
fault-part = В части «{ $part }» должны быть либо шаги, либо задачи.
fault-items = Упражнений в задании бывает от 1 до { $most }, а здесь { $count }.
fault-deal =
    Нельзя раздать по { $deal } из { $pool } { $pool ->
        [one] задачи
        [few] задач
       *[many] задач
    }.
fault-due = «{ $text }» — не дата. Напишите год, месяц и день, например 2027-01-31.
fault-item = Упражнение { $number }, «{ $id }»: { $why }
fault-in-part = Часть { $number }: { $why }
fault-key = ключ «{ $key }» неизвестен.
fault-identity = «{ $text }» — не идентификатор.
fault-nameless = В строке { $line } списка класса нет имени: «{ $row }».
fault-class =
    Имён в списке класса бывает от 1 до { $most }, а здесь { $empty ->
        [yes] их нет
       *[no] их больше
    }.
fault-class-sheets = списком класса может быть любой из листов { $sheets }; сохраните нужный отдельным файлом
fault-emptied = Работы здесь больше нет. Если она пришла с урока по сети, то отправится снова, когда ученик опять войдёт.
fault-not-ours = Здесь нет ни работы, ни задания.
tally-first-try = С первого раза
tally-solved = Решено не сразу
tally-failed = Неверно
tally-gave-up = Брошено
tally-read = Прочитано
tally-unfinished = Не закончено
tally-not-tried = Без попыток
stage-not-begun = Не начато
stage-begun = Начато
stage-finished = Закончено
voided-work =
    У { $pupils } { $pupils ->
        [one] ученика
        [few] учеников
       *[many] учеников
    } есть работа по { $exercises } { $exercises ->
        [one] упражнению
        [few] упражнениям
       *[many] упражнениям
    }, которая перестанет засчитываться так, как сейчас.
submission-unreadable = Пропущено: { $source }. { $why }
submission-other-assignment =
    { $others ->
        [0] Пропущено: { $source }. Эта работа ({ $name }) — по другому заданию или по другой версии этого: «{ $title }».
       *[other] Пропущено: { $source } и ещё { $others }. Это работы по другому заданию: «{ $title }».
    }
submission-cut-short = { $pupil }: проверка работы шла слишком долго и была прервана. Результат дан по проверенной части.
submission-same-name = { $pupils } — тёзки: это разные ученики или один, начавший заново.
submission-not-listed =
    { $count ->
        [0] { $pupil }: такого имени нет в списке класса.
       *[other] { $pupil } — это может быть { $names }, поэтому их работы пока считаются несданными.
    }
submission-merged = { $pupil }: сданные копии ({ $copies }) объединены.
submission-late = { $pupil }: с опозданием, последний день работы — { $day }.
submission-others = другие
submission-doubtful = { $pupil }: работа расходится с записанными в ней ходами (упр. { $items }). Результат посчитан по ходам.
playback-start = Начало
playback-restart = Начато заново
playback-hint = Взята подсказка
playback-solution = Открыто решение
playback-read = Прочитано
follow-up-title = Работа над ошибками: { $title }
grid-rule-check = Шах
grid-rule-checkmate = Мат
grid-rule-stalemate = Пат
grid-rule-dead-position = Мёртвые позиции
grid-rule-threefold = Троекратное повторение
grid-rule-fivefold = Пятикратное повторение
grid-rule-fifty-moves = Правило 50 ходов
grid-rule-seventy-five-moves = Правило 75 ходов
grid-rule-agreement = Ничья по согласию
grid-rule-resignation = Сдача партии
grid-rule-timeout = Просрочка времени
grid-rule-en-passant = Взятие на проходе
grid-pupil = Ученик
grid-status = Статус
grid-last-day = Последний день
grid-given = Упражнений
grid-solved = Решено
grid-first-try = С первого раза
grid-wrong = Неверных ответов
grid-illegal = Невозможных ходов
grid-hints = Подсказок
grid-tried = Пробных ходов
grid-seconds = Секунд
grid-rule = Ошибки: { $rule }
grid-handed-in = сдано
grid-not-begun = не начато
grid-late = с опозданием
grid-missing = не сдано
html-kind = Отчёт по классу
html-due = срок: { $day }
html-deal = задач каждому: { $deal } из { $pool }
html-no-hints = без подсказок
html-no-retries = одна попытка
html-finished = учеников закончили
count-of = { $count } из { $of }
html-solved = решено теми, кто начал
html-first-try = первых попыток верны
html-missing = Не начали
html-notices = Стоит знать
html-puzzles = Ученики и задачи
html-rules = Ученики и правила
html-mistakes = Самые частые ошибки
html-part = { $first }–{ $last }: { $title }
html-minutes = Мин.
html-first-try-row = С первого раза, %
html-breakers = Ошиблось учеников
html-rules-key = ✗ — число ошибок ученика в правиле, ✓ — число верно решённых упражнений на него.
html-slips-key = Маленькое число — это ошибки, подсказки и пробные ходы в вопросе.
html-slips = Неверных ответов: { $wrong }. Невозможных ходов: { $illegal }. Подсказок: { $hints }. Пробных ходов: { $tried }.
html-task = Упражнение { $number } · { $goal }
html-count =
    { $illegal ->
        [yes] не по правилам
       *[no] неверно
    } · { $count } { $count ->
        [one] ученик
        [few] ученика
       *[many] учеников
    }

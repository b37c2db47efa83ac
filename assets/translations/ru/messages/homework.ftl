terms-count =
    { $count } { $count ->
        [one] упражнение
        [few] упражнения
       *[many] упражнений
    }.
terms-due =
    { $passed ->
        [yes] Срок прошёл ({ $date }), но сдать ещё можно.
       *[no] Срок: { $date }.
    }
terms-help =
    { $hints ->
        [yes] Подсказки разрешены.
       *[no] Подсказок нет.
    } { $retries ->
        [yes] После ошибки можно пробовать снова.
       *[no] Считается только первый ответ. Ход против правил попытку не тратит.
    }
due-none = Без срока
due-tomorrow = Завтра
due-week = Через неделю
fault-due-passed = Срок сдачи ({ $date }) уже прошёл.
fault-hand = Укажите числом, сколько задач получит каждый ученик.
set-assign = Задать
assign-edit = Изменить задание
assign-save = Сохранить изменения
assign-voids = Это изменение обнулит часть работ.
assign-raise = Поднять: { $title }
assign-lower = Опустить: { $title }
assign-search = Поиск уроков
    .none = Таких слов нет ни в названиях, ни в описаниях уроков.
assign-who = Кому
assign-earlier = Или добавьте в класс задание с этого компьютера
assign-advice = На уроке по сети ученики получат его сами. **Для работы дома** дайте им код, файл или ссылку: в каждом есть всё. Ученики откроют задание кнопкой **Задания** на вкладке «Учёба» и пришлют код или файл для кнопки **Добавить работы**.
given-to = { $class }: { $who }.
given-change = Изменить
given-again = Задать снова
given-project = На экран
week-both = Оба уровня всем
week-easier = Только то, что проще
week-harder-group = Потруднее — группе «{ $group }»
week-assign = Выдать задание недели
week-given = Задание этой недели выдано.
    .advice = Оно на странице класса, там же его код и ссылка.
assign-what = Что сделать
assign-add = Добавить урок или набор
assign-part =
    { $steps ->
        [0]
            { $puzzles } { $puzzles ->
                [one] задача
                [few] задачи
               *[many] задач
            }
       *[other]
            Урок из { $steps } { $steps ->
                [one] шага
                [few] шагов
               *[many] шагов
            }
    }
assign-remove = Убрать: { $title }
assign-sets = Наборы задач
assign-lessons = Уроки
assign-file = Файл
assign-all-themes = Все темы
assign-not-a-set = Это не урок и не набор задач. Файл с партиями или позициями сначала импортируйте в редакторе набора.
assign-words = Что ученики увидят сначала
assign-title = Название
assign-note = Записка классу, если нужно
assign-due = Срок
assign-due-field = Или дата: 2027-01-31
assign-terms = Условия
assign-hints = Разрешить подсказки и показ ответа
assign-retries = Разрешить новую попытку после ошибки
assign-deals = Раздать ученикам разные задачи
assign-hand = Задач каждому
    .advice = Всего задач: { $pool }. Сколько получит каждый ученик?
assign-make = Создать задание
assign-failed = Задание пока нельзя создать.
assign-link = Ссылкой
    .advice = Если школа разместила программу на сайте, ссылка откроет задание там.
    .site = Адрес сайта
    .copy = Копировать
    .copied = Ссылка скопирована.
assign-try = Пройти как ученик
assignments-title = Задания
assignments-started = Начаты на этом компьютере
assignments-by-code = Открой код от учителя
assignments-by-file = Или открой файл
assignments-code = Код
assignments-code-field = Вставь код сюда
assignments-open-code = ОК
assignments-failed = Это не открывается.
assignments-is-hand-in = Это готовая работа, а не задание. Учитель открывает её на вкладке «Учителю» кнопкой «Проверить работы».
assignments-is-other = Здесь нет задания. Код начинается с «ChessTutor-assignment» и кончается на «EndOfCode».
intro-title = Задание
intro-known = Твоё имя здесь есть?
intro-carry-on = Продолжить
intro-who =
    { $others ->
        [yes] Если нет, как тебя зовут?
       *[no] Как тебя зовут?
    }
intro-name = Имя, как тебя зовёт учитель
intro-start = Начать
intro-name-missing = Сначала напиши своё имя.
intro-name-taken = { $name } здесь уже есть. Если это ты, нажми на имя выше. Если нет, добавь фамилию.
status-closed = В этом задании считается только первый ответ.
hand-in = Сдать
finish-title =
    { $left ->
        [0] Всё готово, { $name }!
       *[other] Вот что уже сделано, { $name }
    }
finish-text =
    { $solved ->
        [0] Пока ничего не решено.
       *[other] Решено: { $solved }, с первого раза: { $first }.
    }{ $left ->
        [0] { "" }
       *[other]
            { " " }Осталось { $left } { $left ->
                [one] упражнение
                [few] упражнения
               *[many] упражнений
            }.
    }
finish-exercises = Твои упражнения
finish-advice =
    Отправь учителю код или файл.{ $done ->
        [yes] { "" }
       *[no] { " " }Если потом решишь ещё, сдай работу снова.
    }
share-code = Кодом
share-copy = Копировать код
share-copied = Скопировано: можно вставить в письмо
share-file = Файлом
share-saved = Сохранено

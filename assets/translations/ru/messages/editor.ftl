teach-new = Собрать набор
    .summary = Составьте задачи или целый урок и распечатайте
teach-open = Открыть набор
    .summary = Из файла, например от коллеги
own-sets-all = Показать все ({ $count })
own-sets-fewer = Свернуть
own-set-not-saved = не сохранено
own-set-delete = Удалить «{ $title }»
    .title = Удаление набора или урока
    .ask = Удалить «{ $title }»?
    .advice = Вернуть его будет нельзя. Задания, составленные из него, и копии в файлах останутся.
    .keep = Нет, оставить
    .confirm = Да, удалить
    .failed = Не удалось удалить: { $cause }.
set-kind-set = Набор задач
    .size =
        { $count } { $count ->
            [one] задача
            [few] задачи
           *[many] задач
        }
    .advice = В задании каждому ученику можно выдать часть задач набора.
set-kind-lesson = Урок
    .size =
        { $count } { $count ->
            [one] шаг
            [few] шага
           *[many] шагов
        }
    .advice = Каждый ученик получает все шаги урока по порядку.
set-editor =
    { $lesson ->
        [yes] Редактор урока
       *[no] Редактор набора
    }
set-title-field =
    { $lesson ->
        [yes] Название урока
       *[no] Название набора
    }
set-untitled =
    { $lesson ->
        [yes] Урок без названия
       *[no] Набор без названия
    }
set-add =
    { $lesson ->
        [yes] Добавить шаги
       *[no] Добавить задачи
    }
set-new = Новый
set-preview = Проба
set-print = Печать
set-empty =
    { $lesson ->
        [yes] Откуда взять первые шаги?
       *[no] Откуда взять первые задачи?
    }
    .advice = Всё это можно сочетать, а любое действие — отменить. Работа сохраняется сама.
set-status =
    { $size } · { $saved ->
        [yes] сохранено
       *[no] сохраняем…
    }
set-status-at-risk = Не сохранено: { $cause }. Нажмите «Сохранить», чтобы сделать копию.
set-added =
    { $count ->
        [0] Ничего не добавлено
       *[other] Добавлено: { $count }
    }{ $repeats ->
        [0] { "" }
       *[other] ; уже были: { $repeats }
    }
set-saved-as = Копия сохранена как { $name }
set-rated = { $turn } · рейтинг { $rating }
set-task-stars = Собери звёзды
set-trouble = Показаны не все наборы
set-damaged = Один набор не удалось прочитать. Его файл сохранён здесь: { $path }.
set-newer = Один набор создан в более новой версии Chess Tutor. Его файл остался здесь: { $path }.
set-not-kept = Последние изменения не сохранены
    .advice = Их не удалось записать: { $cause }. Прежде чем закрыть окно, откройте каждый набор с пометкой «не сохранено» и нажмите «Сохранить», чтобы сделать копию.
detail-number =
    { $lesson ->
        [yes] Шаг
       *[no] Задача
    } { $number } из { $count }
detail-try = Проба
detail-change = Изменить
detail-up = Выше
detail-down = Ниже
wording-title = Заголовок
    .example = Несколько слов над текстом
wording-text = Текст перед вопросом
    .example = Что ученик прочтёт сначала
wording-hints = Подсказки
    .example = По одной в строке
wording-after = Текст после решения
    .example = Чему учит эта задача
marks-draw = Рисовать на доске
marks-clear = Стереть метки
marks-advice = Протяните стрелку или дважды нажмите на поле, чтобы отметить его. Повторите, чтобы стереть.
marks-focus = Внимание
marks-threat = Угроза
marks-blocked = Нельзя
marks-path = Путь
marks-hint = Можно
review-waiting = Движок проверяет…
review-sound = Проверено движком
review-remarks = Работает, но стоит взглянуть
review-unsound = Это не работает
review-playable = Можно использовать
review-answer =
    { $proved ->
        [yes] Ответ
       *[no] Ответ автора
    }: { $answer }
review-also-mate =
    Есть также мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }: { $keys }.
review-several = Решений: { $count }. Засчитывается любое.
review-any-move = Засчитывается любой возможный ход.
review-longer-mate =
    Самый быстрый мат здесь — в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
preview-title = Глазами ученика
source-drill = Создать задачи
    .summary = Выберите вид, уровень и количество
source-library = Уроки и готовые наборы
    .summary = Целиком или частично
source-board = Расставить позицию
    .summary = Поставьте фигуры и выберите цель
source-paste = Вставить FEN
    .summary = Одну или много позиций из любой программы
source-import = Импорт файла
    .summary = Задачи Lichess, PGN, EPD или ваша таблица
source-page = Написать страницу
    .summary = Объяснение рядом с доской
source-quiz = Задать вопрос
    .summary = С вашими вариантами ответа
source-squares = Выбор полей
    .summary = Например, куда может пойти фигура
make-kind = Вид
make-level = Уровень
make-mix = Разные
make-count = Сколько
make-number = Число
make-add = Добавить { $count }: { $drill }
make-bad-count = Укажите число от 1 до { $most }
make-progress = Создаём и проверяем задачи: { $done } из { $count }
pick-sets = Наборы задач
pick-lessons = Уроки
pick-all = Все
pick-none = Ничего
pick-add = Добавить { $count }
paste-advice = Вставьте один FEN, затем выберите цель. Для нескольких FEN или для PGN цели подберёт движок.
paste-field = FEN или PGN
compose-title = Выберите цель
compose-position = Позиция
compose-add =
    { $lesson ->
        [yes] Добавить шаг
       *[no] Добавить в набор
    }
compose-replace = Сохранить
compose-try = Сделайте на доске ход, который должен оценить ученик. Он может быть и не по правилам.
compose-play = Разыграйте решение на доске вместе с ответами соперника.
compose-kind = Вид упражнения
compose-page = Текст
    .example = Что прочтёт ученик. Жирные слова окружите **двумя звёздочками**.
compose-question = Вопрос
    .example = О чём спросить ученика
compose-needs-text =
    { $page ->
        [yes] Напишите текст. Когда страница добавлена, можно дать ей заголовок и рисовать на её доске.
       *[no] Напишите вопрос.
    }
step-kind-puzzle = Задача
step-kind-read = Чтение
step-kind-quiz = Вопрос
step-kind-click = Выбор полей
quiz-right = Верный ответ
    .example = Текст верного ответа
quiz-wrong = Неверный ответ { $number }
    .example = Текст неверного ответа { $number }
    .why = Почему ответ { $number } неверен
    .remove = Убрать ответ { $number }
quiz-add = Ещё неверный ответ
quiz-needs-right = Напишите верный ответ.
quiz-needs-wrong = Напишите неверный ответ.
quiz-needs-why = Объясните, почему ответ «{ $answer }» неверен.
quiz-has-twins = Два ответа совпадают.
square-rule = Верные поля
square-rule-squares = Свои
    .advice = Нажмите на доске на каждое верное поле.
square-rule-moves_of = Ходы фигуры
    .advice = Нажмите на фигуру на доске. Движок найдёт её ходы.
square-rule-attackers_of = Нападающие
    .advice = Нажмите на доске на фигуру или поле под боем.
square-rule-defenders_of = Защитники
    .advice = Нажмите на доске на защищённую фигуру или поле.
square-rule-capture = Фигуры в опасности
    .advice = Движок найдёт фигуры, которые соперник угрожает выиграть.
square-rule-mate = Угроза мата
    .advice = Движок найдёт поля, на которых соперник угрожает матом.
aim-mate =
    Мат в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
aim-naming = Что на доске?
aim-legality = Можно ли так?
aim-own-moves = Мои ходы
aim-check = Шах
aim-escape = Защита от шаха
aim-capture = Взятие
aim-win = Выигрыш фигуры
aim-castle = Рокировка
aim-en-passant = На проходе
aim-promote = Превращение
aim-stop-mate = Защита от мата
aim-avoid-stalemate = Избежать пата
aim-stalemate = Пат
fetch-advice = Возьмите задачи из базы Lichess (.csv или .zst), из PGN или студии Lichess, из EPD, списка FEN или таблицы (.xlsx, .ods или .csv) со столбцом FEN.
fetch-filter = Оставьте поля пустыми, чтобы взять все задачи.
fetch-themes = Тема
    .example = Как в файле: fork, mate in 2
fetch-ratings = Рейтинг
    .example = Например, 600-1200
fetch-count = Не больше чем
    .example = Например, 24
fetch-bad-count = Число задач должно быть целым, от 1.
fetch-read = Прочитать
fetch-progress = Читаем и проверяем: уже { $count }
fetch-nothing = Ни одна задача не импортирована.
fetch-found =
    Можно добавить { $count } { $count ->
        [one] задачу
        [few] задачи
       *[many] задач
    }
fetch-all-notes = Все замечания ({ $count })
fetch-found-themes = Нажмите на тему, чтобы взять только её задачи
fetch-theme = { $theme } ({ $count })
fetch-more-themes = Ещё темы
fetch-search = Искать в файле ещё такие
fetch-positions = Позиции
fetch-more-positions = Ещё позиции
open-advice = Откройте набор или урок (.toml). Чтобы взять задачи из другого файла, нажмите «Добавить задачи».
open-checking = Движок проверяет каждую задачу…
open-faulty = Ничего не изменилось. Исправьте то, что указано ниже, и откройте файл снова.
save-title = Сохранить копию в файл
save-advice = «{ $title }» · { $size }. Копия — это текстовый файл: его можно передать, а ученики могут перетащить его в своё окно.
print-title = Печать рабочего листа
print-advice = Из «{ $title }» получится PDF для печати, с ответами на отдельных страницах.
print-too-long = Набор слишком велик для печати.
print-per-page = Диаграмм на странице
print-two = 2, для игры
print-four = 4, огромные
print-six = 6, крупные
print-twelve = 12, мелкие
print-paper = Бумага
print-a4 = A4
print-letter = Letter
print-file = Куда сохранить
print-working = Ищем ответы…
print-done = Рабочий лист готов
    .detail = В файле { $path }: { $summary }.
print-more-warnings = И ещё { $count }.
print-show = Открыть для печати
print-no-viewer = Не нашлось программы, чтобы открыть файл. Откройте его сами.

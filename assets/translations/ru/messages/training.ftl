tab-puzzles = Задачи
tab-more = Ещё
puzzles-title = Тренируй зоркость
puzzles-unrated = «Всё подряд» подбирает задачи по твоим силам и заодно оценивает твой рейтинг.
puzzles-rated =
    Твой примерный рейтинг — { $rating }.{ $provisional ->
        [yes] { " " }Ещё несколько задач, и он станет точнее.
       *[no] { "" }
    }
puzzles-drills = Тренировка по темам
puzzles-patterns = Типичные маты
mode-mix = Всё подряд
personal-best =
    { $best ->
        [0] { "" }
       *[other] Твой рекорд — { $best }.
    }
mode-sprint = Спринт
    .summary = Три минуты, три жизни. { personal-best }
mode-streak = Серия
    .summary = Всё труднее, до первой ошибки. { personal-best }
mode-daily = Задачи дня
    .offer =
        { $done ->
            [yes] Задачи дня решены. Ещё раз?
           *[no] Задачи дня
        }
daily-end = На сегодня всё!
    .detail =
        { $right ->
            [0] Понемногу каждый день — и всё запомнится.
           *[other] Верно с первого раза: { $right }.
        }
mode-review = Повтор
    .summary =
        { $due ->
            [0]
                { $rules ->
                    [0] Сюда возвращаются задачи, которые не вышли.
                   *[other] Новые вопросы о трудных для тебя правилах.
                }
           *[other]
                Пора повторить { $due } { $due ->
                    [one] задачу
                    [few] задачи
                   *[many] задач
                }.
        }
drill-level = Уровень
pattern-progress = Решено задач: { $done } из { $total }
drill-start = Решать без конца
drill-sets =
    Наборы по { $size } { $size ->
        [one] задаче
        [few] задачи
       *[many] задач
    }
round-waiting = Ищем задачу…
show-solution = Ответ
explore = Анализ
explore-cost = Анализ считается ошибкой и снижает рейтинг.
    .go = Всё равно открыть
    .stay = Не сейчас
explore-title = Свободная доска
status-revealed = Ответ был показан.
puzzle-rating = Примерный рейтинг { $rating }
score-practice =
    { $total ->
        [0] { "" }
       *[other] Верно { $right } из { $total }
    }
score-mix = Рейтинг { $rating }
score-streak = { $right } подряд
score-sprint =
    { $right } ✓ · { $lives } { $lives ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    } · { $clock }
round-finish = Конец
round-again = Ещё раз
round-leave = Готово
set-finish = Решить остальные
set-end =
    { $left ->
        [0] Набор пройден!
       *[other] Конец набора
    }
    .detail =
        { $left ->
            [0] Все задачи решены.
           *[other]
                Осталось решить { $left } { $left ->
                    [one] задачу
                    [few] задачи
                   *[many] задач
                }.
        } С первого раза: { $clean }.
review-empty = Повторять нечего
    .detail = Сюда возвращаются задачи, которые не вышли, и правила, которые ты часто нарушаешь.
review-end = Повтор окончен
    .detail = Решённая задача будет возвращаться всё реже, пока ты её не запомнишь.
record-end =
    { $record ->
        [yes] Новый рекорд!
       *[no]
            { $sprint ->
                [yes] Спринт окончен
               *[no] Серия окончена
            }
    }
    .detail =
        { $best ->
            [0] Теперь попробуй побить этот результат.
           *[other] Твой рекорд до этого — { $best }.
        }
statistics = Статистика
statistics-rating = Рейтинг
statistics-rated-puzzles = Задач в режиме «Всё подряд»
statistics-accuracy = Верно с первого раза
    .detail =
        { $count ->
            [0] Реши несколько задач, и у каждой темы появится полоска.
           *[other] Сверху тема, которая даётся труднее всего.
        }
statistics-counts =
    { $right } из { $total }{ $illegal ->
        [0] { "" }
       *[other]
            { " " }· { $illegal } { $illegal ->
                [one] невозможный ход
                [few] невозможных хода
               *[many] невозможных ходов
            }
    }
statistics-bests = Твои рекорды
    .detail = Спринт: { $sprint } · Серия: { $streak }
status-unaided = Сначала ответь. Потом можно пробовать ходы на доске.
status-history = Только что сыграно: { $moves }

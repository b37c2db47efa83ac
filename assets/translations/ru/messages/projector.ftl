projector-open = На экран
projector-empty = Показывать нечего.
projector-draw = Рисовать
projector-clear = Стереть
projector-hide = Скрыть
projector-example = Показать
projector-choice =
    { $letter }. { $answer }{ $right ->
        [yes] { " " }✓
       *[no] { "" }
    }
projector-wrong-answer = Был такой ответ: «{ $answer }». Что в нём не так?
report-mistakes = Ошибки
    .none = Никто не ошибся.
    .more = Показать ещё
    .count =
        { $illegal ->
            [yes] Не по правилам
           *[no] Неверно
        } · { $count } { $count ->
            [one] ученик
            [few] ученика
           *[many] учеников
        }
    .given = Ответ: { $answer }
    .project = Все на экран
    .show-names = Показать имена
    .hide-names = Скрыть имена
    .rule = Стоит повторить и это: { $rule }.
    .names =
        { $more ->
            [0] { $names }
           *[other] { $names } и ещё { $more }
        }
    .replay = Просмотр

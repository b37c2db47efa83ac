white = Белые
    .nom = белые
    .gen = белых
    .dat = белым
    .acc = белых
    .ins = белыми
black = Чёрные
    .nom = чёрные
    .gen = чёрных
    .dat = чёрным
    .acc = чёрных
    .ins = чёрными
pawn = пешка
    .gender = f
    .gen = пешки
    .dat = пешке
    .acc = пешку
    .ins = пешкой
    .he = она
    .it = её
    .your = твоя пешка
    .your-acc = твою пешку
    .acc-few = пешки
    .acc-many = пешек
knight = конь
    .gender = m
    .gen = коня
    .dat = коню
    .acc = коня
    .ins = конём
    .he = он
    .it = его
    .your = твой конь
    .your-acc = твоего коня
    .acc-few = коней
    .acc-many = коней
bishop = слон
    .gender = m
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .he = он
    .it = его
    .your = твой слон
    .your-acc = твоего слона
    .acc-few = слонов
    .acc-many = слонов
rook = ладья
    .gender = f
    .gen = ладьи
    .dat = ладье
    .acc = ладью
    .ins = ладьёй
    .he = она
    .it = её
    .your = твоя ладья
    .your-acc = твою ладью
    .acc-few = ладьи
    .acc-many = ладей
queen = ферзь
    .gender = m
    .gen = ферзя
    .dat = ферзю
    .acc = ферзя
    .ins = ферзём
    .he = он
    .it = его
    .your = твой ферзь
    .your-acc = твоего ферзя
    .acc-few = ферзей
    .acc-many = ферзей
king = король
    .gender = m
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
    .he = он
    .it = его
    .your = твой король
    .your-acc = твоего короля
    .acc-few = королей
    .acc-many = королей
piece-on =
    { $form ->
        [gender] { $piece-gender }
        [he] { $piece-he }
        [it] { $piece-it }
        [gen] { $piece-gen } на { $square }
        [dat] { $piece-dat } на { $square }
        [acc] { $piece-acc } на { $square }
        [ins] { $piece-ins } на { $square }
        [from] { $piece } с { $square }
        [ins-from] { $piece-ins } с { $square }
       *[nom] { $piece } на { $square }
    }
coloured-piece =
    { $form ->
        [gender] { $piece-gender }
        [he] { $piece-he }
        [it] { $piece-it }
        [gen]
            { $colour ->
                [white]
                    { $piece-gender ->
                        [f] белой
                       *[m] белого
                    }
               *[black]
                    { $piece-gender ->
                        [f] чёрной
                       *[m] чёрного
                    }
            } { $piece-gen }
        [dat]
            { $colour ->
                [white]
                    { $piece-gender ->
                        [f] белой
                       *[m] белому
                    }
               *[black]
                    { $piece-gender ->
                        [f] чёрной
                       *[m] чёрному
                    }
            } { $piece-dat }
        [ins]
            { $colour ->
                [white]
                    { $piece-gender ->
                        [f] белой
                       *[m] белым
                    }
               *[black]
                    { $piece-gender ->
                        [f] чёрной
                       *[m] чёрным
                    }
            } { $piece-ins }
        [acc]
            { $colour ->
                [white]
                    { $piece-gender ->
                        [f] белую
                       *[m] белого
                    }
               *[black]
                    { $piece-gender ->
                        [f] чёрную
                       *[m] чёрного
                    }
            } { $piece-acc }
       *[nom]
            { $colour ->
                [white]
                    { $piece-gender ->
                        [f] белая
                       *[m] белый
                    }
               *[black]
                    { $piece-gender ->
                        [f] чёрная
                       *[m] чёрный
                    }
            } { $piece }
    }
list-and = { $others } и { $last }
list-or = { $others } или { $last }
line-file =
    { $form ->
        [gen] вертикали
       *[nom] вертикаль
    } { $file }
line-rank =
    { $form ->
        [gen] { $rank }-й горизонтали
       *[nom] { $rank }-я горизонталь
    }
line-diagonal =
    { $form ->
        [gen] этой диагонали
       *[nom] эта диагональ
    }
place-square = на { $square }
place-file = на вертикали { $file }
place-rank = на { $rank }-й горизонтали
place-board = на доске
place-capturing = на полях, откуда возможно такое взятие
for-now = На время
for-good = Навсегда
article = ФИДЕ { $article }
lesson-link = Урок: { $title }
to-move = Ход { $side-gen }
for-example = Например: { $line }
legend-threat = нападающая фигура
legend-blocked = мешает или запрещено
legend-tried = попытка хода
legend-focus = смотри сюда
legend-hint = а так можно
legend-line = линия нападения или хода
date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
date-with-weekday =
    { $weekday ->
        [1] понедельник
        [2] вторник
        [3] среда
        [4] четверг
        [5] пятница
        [6] суббота
       *[7] воскресенье
    }, { $date }

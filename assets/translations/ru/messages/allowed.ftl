allowed = Так ходить можно.
deed-moves = { $piece } идёт с { $from } на { $to }.
deed-captures = { $piece } с { $from } берёт { $victim-acc }.
deed-castles =
    { $side } делают { $wing ->
        [short] короткую
       *[long] длинную
    } рокировку: король идёт на { $to }, а ладья — на { $rook }.
deed-promotes = Пешка превращается в { $piece-acc }.
note-en-passant = Это взятие на проходе.
    .detail = Та пешка только что шагнула на два поля, на { $square }. Сразу в ответ её можно взять так, будто она остановилась на { $to }.
note-castle-rook-attacked = Ладья под боем не мешает рокировке.
    .detail = Ладья на { $square } была под боем { $culprits-gen }, но безопасными должны быть только поля короля.
note-castle-rook-crosses-attack = Ладье можно пройти через поле под боем.
    .detail =
        { $culprits-cap } { $count ->
            [1] атакует
           *[other] атакуют
        } { $square }, но король на это поле не ступает.
note-castle-after-check = Прошлый шах не мешает рокировке.
    .detail = На { $number }-м ходу королю был шах, но он не ходил и сохранил право на рокировку.
note-along-the-pin = Связанной фигуре можно ходить по линии связки.
    .detail = Она по-прежнему стоит между своим королём и { $culprits-ins }.
note-pinner-captured = Связанной фигуре можно взять ту, что её связала.
    .detail = { $culprits-gen-cap } больше нет, и на короля никто не нападает.
note-pinned-piece-checks = Связанная фигура тоже даёт шах.
    .detail = { $checker-cap } под связкой { $culprits-gen }, но нападает на короля, и от шаха надо защищаться.
note-knight-jumps = Конь умеет прыгать.
    .detail = Фигуры на пути коню не мешают, и он их не берёт.
note-extra-piece =
    Можно получить ещё { $choice-gender ->
        [f] одну
       *[m] одного
    } { $choice-acc }.
    .detail = Необязательно выбирать из фигур, которые уже взяты.
note-underpromotion = Пешка не обязана становиться ферзём.
    .detail = По правилам можно выбрать и { $choice-acc }.

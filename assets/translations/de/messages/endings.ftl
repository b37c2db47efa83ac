ongoing = Die Partie geht weiter.
    .detail = { $side } ist am Zug, steht nicht im Schach und hat { $count ->
        [0] keinen erlaubten Zug
        [one] einen erlaubten Zug
       *[other] { $count } erlaubte Züge
    }.
check = { $side } steht im Schach.
    .detail = { $checkers } { $count ->
        [one] greift
       *[other] greifen
    } den König an.
checkmate = Schachmatt. { $other } gewinnt.
    .detail = { $checkers } { $count ->
        [one] greift
       *[other] greifen
    } den König auf { $king } an, und es gibt keinen Ausweg.
stalemate = Patt. Die Partie ist remis.
    .detail = Der König auf { $king } steht nicht im Schach, aber { $side } hat keinen erlaubten Zug.
flight-covered = { $guard-cap } greift { $squares } an.
flight-defended = Der König darf { $victim-acc } nicht schlagen, denn { $guards } { $count ->
        [one] deckt
       *[other] decken
    } diese Figur.
flight-own = Auf { $squares } { $count ->
        [one] steht eine eigene Figur
       *[other] stehen eigene Figuren
    } des Königs.
rescue-alone = { $side } hat keine andere Figur, die schlagen oder dazwischenziehen könnte.
rescue-double-check = Es ist ein Doppelschach. Schlagen oder Dazwischenziehen hält nicht beide Angreifer auf.
rescue-no-capture = Keine andere Figur kann { $checker-acc } schlagen.
rescue-capture-pinned = { $piece-cap } ist { $pinner-von } gefesselt und darf nicht schlagen.
rescue-knight = Gibt ein Springer Schach, kann man nie dazwischenziehen.
rescue-no-gap = Dazwischen ist kein Platz, denn { $checker } steht direkt neben dem König.
rescue-no-block = Keine Figur kann auf { $squares } dazwischenziehen.
rescue-block-pinned = { $piece-cap } ist { $pinner-von } gefesselt und darf nicht auf { $to } dazwischenziehen.
stuck-alone = { $side } hat keine andere Figur zum Ziehen.
stuck-pinned = { $piece-cap } darf nicht ziehen: Das würde den Weg für { $pinner-acc } frei machen.
stuck-pawn = { $piece-cap } wird { $blocker-von } blockiert und hat nichts zu schlagen.
stuck-hemmed-in = { $piece-cap } ist von den eigenen Figuren eingesperrt.
dead-position = Tote Stellung. Die Partie ist remis.
    .detail = { $cause ->
        [kings] Nur die Könige sind übrig, und ein König kann nie Schach geben.
        [lone] Ein König und { $piece-a } können einen einsamen König nicht mattsetzen, selbst wenn er mithilft.
        [bishops] Alle Läufer ziehen auf derselben Farbe. Ein König kann also immer auf die andere ausweichen.
        [wall] Die Bauern sind verkeilt, und nichts kommt zum Mattsetzen durch.
       *[other] Egal, was beide noch spielen: Niemand kann mattgesetzt werden.
    } Wenn niemand mehr mattsetzen kann, endet die Partie sofort.
moment-start = am Anfang
moment-after = nach dem { $number }. Zug von { $side }
differs-turn = Das Brett sah { $moment } genauso aus. Aber da war { $side } am Zug, also zählt das nicht.
differs-castling = Das Brett sah { $moment } genauso aus. Aber da hatte { $side } noch das Recht zur { $wing ->
        [short] kurzen
       *[long] langen
    } Rochade, also zählt das nicht.
differs-en-passant = Das Brett sah { $moment } genauso aus. Aber da konnte ein Bauer auf { $square } en passant schlagen, also zählt das nicht.
repeated = So sah das Brett schon einmal aus.
    .detail = Die Stellung gab es { $times ->
        [one] einmal
       *[other] zweimal
    }: { $moments }. Beim dritten Mal darf man Remis beanspruchen.
repeated-but-different = Das ist keine dreifache Wiederholung.
    .detail = Die Figuren standen { $seen }-mal so, aber genau dieselbe Stellung gab es nur { $times ->
        [one] einmal
       *[other] zweimal
    }: { $moments }.
claim-threefold = { $side } darf Remis durch Wiederholung beanspruchen.
    .detail = Dieselbe Stellung gab es { $times }-mal: { $moments }.
    .help = Beansprucht es niemand, geht die Partie weiter. Viele Websites beenden sie aber sofort.
threefold = Remis durch Wiederholung.
    .detail = Dieselbe Stellung gab es { $times }-mal, und Remis wurde beansprucht: { $moments }.
fivefold = Fünffache Wiederholung. Die Partie ist remis.
    .detail = Dieselbe Stellung gab es { $times }-mal: { $moments }. Niemand muss das Remis beanspruchen.
claim-fifty-moves = { $side } darf Remis nach der 50-Züge-Regel beanspruchen.
    .detail = Jede Seite hat { $moves } Züge ohne Schlagen und ohne Bauernzug gemacht.
    .help = Beansprucht es niemand, geht die Partie weiter. Viele Websites beenden sie aber sofort.
fifty-moves = Remis nach der 50-Züge-Regel.
    .detail = Jede Seite hat { $moves } Züge ohne Schlagen und ohne Bauernzug gemacht, und Remis wurde beansprucht.
seventy-five-moves = 75 Züge. Die Partie ist remis.
    .detail = Jede Seite hat { $moves } Züge ohne Schlagen und ohne Bauernzug gemacht. { $moves ->
        [75] Niemand muss das Remis beanspruchen.
       *[other] Bei 75 endete die Partie von selbst. Die späteren Züge zählen nicht.
    }
agreement = Remis durch Einigung.
    .detail = Eine Seite hat Remis angeboten, die andere hat angenommen. Beide bekommen einen halben Punkt.
loss-cause = { $resigned ->
        [yes] { $side } gibt auf
       *[no] Die Zeit von { $side } ist um
    }
loss = { loss-cause }. { $other } gewinnt.
    .detail = { $other } könnte hier noch mattsetzen, auch wenn es dafür sehr schlechte Züge bräuchte.
loss-lone-piece = Hier kann sogar { $piece-a } allein mattsetzen, wenn dem König von { $side } die eigenen Figuren im Weg stehen.
loss-drawn = { loss-cause }, aber es ist remis.
    .detail = { $other } könnte mit keiner Folge erlaubter Züge mattsetzen. Deshalb kann { $other } auch nicht gewinnen.
    .help = Manche Websites zählen nur die Figuren und werten das vielleicht anders.
loss-undecided = { loss-cause }. Das Ergebnis ist offen.
    .detail = { $other } gewinnt, wenn { $other } mit irgendeiner Folge erlaubter Züge mattsetzen könnte. Sonst ist es remis. Die Suche fand hier kein solches Matt, aber auch keinen Beweis, dass es keins gibt.

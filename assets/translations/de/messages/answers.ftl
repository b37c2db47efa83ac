solved = Gut gemacht!
right = Richtig!
not-quite = Nicht ganz.
keep-going = Gut. Mach weiter.
    .detail = { $reply }
try-possible = Die Figur kann dorthin ziehen.
solved-by-mate = Gut gemacht! Das erzwingt Matt in { $moves } Zügen.
solved-but-mated = Das war gefragt, aber pass auf.
    .detail = { $side } kann jetzt Matt erzwingen. { $reply }
refuted-by-mate = So kann { $side } Matt erzwingen.
    .detail = { $reply }
    .help = Es gibt einen sicheren Weg.
refuted = So verlierst du zu viel.
    .detail = { $reply }
    .help = Es gibt einen sicheren Weg.
works-too-slower = Das geht auch, dauert aber länger.
    .detail = So brauchst du { $moves } Züge bis zum Matt.
works-too-mate = Das geht auch, wenn du gewinnen willst.
    .detail = { $moves ->
        [one] Es ist Schachmatt.
       *[other] Es erzwingt Matt in { $moves } Zügen.
    }
works-too-gain = Das geht auch.
    .detail = Der Zug ist stark, aber in dieser Übung ist ein anderer gesucht.
works-too-draw = Das geht auch, dauert aber länger.
    .detail = Du kannst immer weiter Schach geben, bis es remis ist.
works-too-holds = Das geht auch.
    .detail = Es rettet wohl die Partie, aber es gibt einen sicheren Weg.
works-too-promotion = Das geht auch.
    .detail = Es sollte gewinnen, aber eine andere Figur ist noch besser.
works-too-goal = Versuch jetzt das: { $goal }
miss-drawn = Damit endet die Partie remis.
miss-stalemated = Das ist Patt, also gewinnt niemand.
miss-won = Das gewinnt, aber hier ist etwas anderes gefragt.
miss-mate-flee = Das ist Schach, aber der König kann ausweichen.
    .detail = { $reply } Beim Matt darf es keinen Ausweg geben.
miss-mate-block = Das ist Schach, aber { $piece-the } kann dazwischenziehen.
    .detail = { $reply } Beim Matt darf es keinen Ausweg geben.
miss-mate-capture = Das ist Schach, aber { $piece-the } kann deine Figur schlagen.
    .detail = { $reply } Beim Matt darf es keinen Ausweg geben.
miss-mate-needs-check = { $mate ->
        [yes] Zu einem Matt gehört immer ein Schach.
       *[no] Suche ein Feld, von dem aus eine Figur den König erreichen könnte.
    }
miss-check = Das ist kein Schach.
    .detail = { $piece } greift den König auf { $king } nicht an.
    .help = { miss-mate-needs-check }
miss-check-blocked = Das ist kein Schach.
    .detail = { $piece } zielt auf den König, aber { $shield } steht im Weg.
    .help = { miss-mate-needs-check }
miss-stalemate = { $side } kann noch ziehen.
    .detail = { $reply }
miss-stalemate-check = Das ist Schach, also kann es kein Patt sein.
    .detail = Der König wird { $checkers-von } angegriffen. Beim Patt ist er auf seinem Feld sicher.
miss-escape = Das wehrt das Schach ab, aber auf andere Art.
    .detail = Du hast { $way ->
        [flee] deinen König weggezogen
        [block] eine Figur dazwischengezogen
       *[capture] den Angreifer geschlagen
    }.
    .help = { $wanted ->
        [flee] Ziehe diesmal deinen König auf ein sicheres Feld
        [block] Ziehe diesmal eine Figur dazwischen
       *[capture] Schlage diesmal die Figur, die Schach gibt
    }.
miss-no-capture = Dieser Zug schlägt nichts.
    .detail = Auf { $to } stand keine Figur.
    .help = Zum Schlagen ziehst du auf ein Feld, auf dem eine Figur der anderen Seite steht.
miss-capture = Du solltest etwas anderes schlagen.
    .detail = { $left } { $count ->
        [one] steht
       *[other] stehen
    } noch auf dem Brett. { $deed }
miss-reach = Das ist ein anderes Feld.
    .detail = Der Zug ist erlaubt, aber { $piece-your } steht auf { $to } und nicht auf { $square }.
miss-other-piece = Diese Figur ist jetzt nicht dran.
    .detail = Du hast { $piece-your-acc } gezogen, aber { $wanted } soll ziehen.
miss-castle = Dieser Zug ist keine Rochade.
    .detail = { $deed }
    .help = Für die Rochade ziehst du deinen König zwei Felder zum Turm hin.
miss-wing = Das ist die { $wing ->
        [short] kurze
       *[long] lange
    } Rochade.
    .help = Rochiere diesmal zur anderen Seite.
miss-en-passant = Dieser Zug ist nicht en passant.
    .detail = { $deed } Nach jedem anderen Zug ist die Chance vorbei.
miss-promotion = Kein Bauer wurde umgewandelt.
    .detail = { $deed } Umgewandelt wird ein Bauer erst auf der letzten Reihe.
miss-promotion-piece = { $chosen-a-cap } ist erlaubt, aber wähle diesmal { $wanted-a-acc }.
miss-draw = So wird die Partie nicht remis.
    .detail = { $deed }
miss-no-draw = { $side } kann weiterspielen.
    .detail = { $reply } Suche einen Zug, der { $side } keine Wahl lässt.
miss-mated = Das lässt ein Matt zu.
    .detail = { $reply }
miss-loses = So kannst du eine Figur verlieren.
    .detail = Das kostet { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }. { $reply }{ $more ->
        [yes] {" "}Wenn alles geschlagen ist, hast du mehr verloren als gewonnen.
       *[no] {""}
    }
miss-taken = Der König schlägt deine Figur.
    .detail = { $reply }
    .help = Halte deine Figuren von ihm fern oder decke sie.
miss-too-little = Das gewinnt { $points ->
        [0] nichts
        [one] nur einen Punkt
       *[other] nur { $points } Punkte
    }.
    .detail = Zähle nach, was bleibt, wenn alles geschlagen ist. Du kannst { $wanted } gewinnen.
miss-other = Der Zug ist erlaubt, aber gefragt ist etwas anderes.
miss-defended = { $side } hat eine Antwort.
    .detail = { $reply } Danach schaffst du das Ziel nicht mehr { $moves ->
        [one] mit deinem letzten Zug
       *[other] mit deinen letzten { $moves } Zügen
    }.
miss-no-mate-follows = Danach gibt es kein Matt in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }.
miss-check-answered = Das ist Schach, aber { $side } hat eine Antwort.
    .detail = { $reply } { miss-no-mate-follows }
miss-threat-met = { $side } kann dein Matt verhindern.
    .detail = Du wolltest auf { $threat } mattsetzen. { $reply } { miss-no-mate-follows }
miss-no-threat = So hat { $side } Zeit, sich zu retten.
    .detail = { $reply } { miss-no-mate-follows }
miss-too-slow = Von dort aus schaffst du es nicht.
    .detail = Mit { $piece-your-dat } auf { $to } { $moves ->
        [one] reicht dein letzter Zug
       *[other] reichen deine letzten { $moves } Züge
    } nicht bis zum Ziel.
miss-line = Das ist erlaubt, aber suche einen anderen Zug.
    .detail = { $deed }
miss-allowed = Dieser Zug ist erlaubt. Versuch jetzt den verbotenen.
    .detail = { $deed }
miss-other-rule = Das bricht auch eine Regel, aber nicht die aus diesem Schritt. Lies noch einmal und versuch es neu.
play-out-of-moves = { $moves ->
        [one] Der eine Zug ist
       *[other] Die { $moves } Züge sind
    } aufgebraucht.
    .detail = Alles steht wieder wie am Anfang. Ein Tipp zeigt dir jederzeit einen guten Zug.
miss-ending-run = Jetzt holt dein König den Bauern nicht mehr ein.
    .detail = { $reply } Dein König steht nicht im Quadrat des Bauern.
    .help = Geh ins Quadrat, solange du kannst.
miss-ending-push = Jetzt hältst du den Bauern nicht mehr auf.
    .detail = { $reply } Mit der Hilfe seines Königs wird er zur Dame.
    .help = Bleib mit deinem König dem Bauern im Weg.
miss-ending-lead = Jetzt bringt der andere König seinen Bauern durch.
    .detail = { $reply } Der Bauer wird zur Dame.
    .help = Bleib mit deinem König dem Bauern im Weg und lass den anderen König nicht vorbei.
miss-ending-opposition = Jetzt nimmt { $side } die Opposition ein.
    .detail = { $reply } Die Könige stehen sich gegenüber, und du musst zuerst ziehen.
    .help = Stell dich dem anderen König so gegenüber, dass { $side } am Zug ist.
miss-ending-catch = Jetzt holt der König deinen Bauern ein.
    .detail = { $reply } Er steht nun im Quadrat des Bauern.
miss-ending-capture = Der König schlägt deinen Bauern.
    .detail = { $reply }
    .help = Bleib mit deinem König so nah, dass er ihn deckt.
miss-ending-block = Jetzt kann der König deinen Bauern aufhalten.
    .detail = { $reply } Macht { $side } keinen Fehler, endet die Partie remis.
    .help = Lass deinen König vorangehen und den Weg frei machen.
miss-new-queen = Die neue Dame entkommt.
    .detail = Dein König kann sie noch schlagen.
ending-saved = Gut gemacht! Du hast die Partie gerettet.
ending-held = Gut gemacht! Der Bauer kommt nicht durch.
    .detail = Wenn du so weiterspielst, endet die Partie remis.
click-solved = { $count ->
        [one] Genau das ist es!
        [2] Du hast beide gefunden.
       *[other] Du hast alle { $count } gefunden.
    }
click-the-piece = Das ist die Figur selbst.
    .detail = Wähle die Felder, auf die sie ziehen kann.
click-wrong = Das ist es nicht.
    .detail = Du hast das { $light ->
        [yes] helle
       *[no] dunkle
    } Feld { $square } gewählt.
click-empty = Auf diesem Feld steht keine Figur.
    .detail = Wähle die Figuren, die auf { $target } schlagen könnten.
click-wrong-side = Das ist { $coloured-a }.
    .detail = Suche Figuren von { $side }.
click-blocked = Dieser Figur steht etwas im Weg.
    .detail = { $piece } zielt auf { $target }, aber { $blocker } steht im Weg.
click-out-of-reach = Diese Figur kommt nicht dorthin.
    .detail = { $piece } greift nur die markierten Felder an{ $pawn ->
        [yes] : Ein Bauer schlägt schräg nach vorn
       *[no] {""}
    }.
threat-found-capture = { $piece } droht, { $target-acc } zu schlagen.
threat-found-mate = { $piece } droht Matt auf { $to }.
threat-the-king = Ja, dein König ist in Gefahr.
    .detail = Wähle jetzt das Feld, auf dem die Figur der anderen Seite landen würde.
threat-no-check = Dort gibt es kein Matt.
    .detail = { $side } kann auf diesem Feld nicht einmal Schach geben.
threat-only-check = Das wäre Schach, aber du hast einen Ausweg.
    .detail = { $answer }
threat-not-yours = Wähle eine deiner eigenen Figuren.
    .detail = Welche könntest du verlieren?
threat-not-attacked = Diese Figur wird nicht angegriffen.
    .detail = { $piece } steht dort sicher.
threat-not-allowed = Diese Figur darf nicht geschlagen werden.
    .detail = { $piece } ist angegriffen. Aber nach dem Schlagen stünde der König von { $side } im Schach.
threat-protected = Diese Figur ist angegriffen, aber gedeckt.
    .detail = Schlägt { $side } { $piece-acc }, schlägst du zurück und verlierst nichts.
place-ready = Das Brett ist bereit für eine Partie.
place-turned = Helles Feld zur rechten Hand!
    .detail = Jetzt haben beide rechts vor sich ein helles Eckfeld.
place-not-turned = Das Brett liegt schon richtig herum.
    .detail = Das Eckfeld rechts vor dir ist hell. So soll es sein.
place-taken = Dieses Feld ist besetzt.
    .detail = { $piece } steht schon da, und auf ein Feld passt nur eine Figur.
place-at-home = { $piece-this } steht richtig.
    .detail = Auf { $square } startet { $coloured-a }. Die Figur bleibt also stehen.
    .help = { $extra ->
        [yes] Schau, wo { $coloured-a } zu viel steht.
       *[no] Nimm eine Figur nur weg, wenn sie zu viel ist.
    }
place-wrong-square = Dieses Feld heißt { $square }.
    .detail = { $piece-the } gehört auf { $target }. Dort treffen sich Linie { $file } und Reihe { $rank }.
stars-avoid = Bleib auf keinem Kreuz stehen.
    .detail = { $piece-your } muss einen Weg finden, ohne auf { $to } anzuhalten.
stars-stranded = So bleibt ein Stern übrig, den du nicht erreichst.
    .detail = Mit { $piece-your-dat } auf { $to } bekommst du { $count ->
        [one] den Stern auf { $stars } nicht mehr
       *[other] nicht mehr alle Sterne auf { $stars }
    }.
stars-solved = Du hast alle Sterne gesammelt!{ $over ->
        [yes] {" "}Es geht auch noch kürzer.
       *[no] {""}
    }
    .detail = Du hast { $moves ->
        [one] einen Zug
       *[other] { $moves } Züge
    } gebraucht{ $over ->
        [yes] . Es geht auch mit { $par }. Magst du noch einmal?
       *[no] , und kürzer geht es nicht.
    }
legal-right-so-far = Richtig, das ist nicht erlaubt.
    .detail = Wähle jetzt den Grund.
legal-not-allowed = Das ist leider nicht erlaubt.
    .detail = Schau noch einmal hin und wähle den Grund.
legal-other-reason = Das ist nicht der Grund.
classify-no-check = Der König steht nicht im Schach.
    .detail = Nichts greift sein Feld { $king } an.
classify-in-check = Schau genau hin: Der König steht im Schach.
    .detail = { $checkers } { $count ->
        [one] greift
       *[other] greifen
    } ihn an.
classify-can-move = { $side } hat noch einen Zug.
    .detail = { $reply }
classify-no-move = Hat { $side } wirklich einen Zug?
classify-only-move = Der einzige Zug: { $only }
classify-try-it = Versuch, einen erlaubten Zug zu finden.
classify-also-a-move = Außerdem gibt es einen Zug. { $reply }
classify-alive = Ein Matt ist noch möglich.
    .detail = Das zählt, auch wenn es dafür sehr schlechte Züge braucht. Schau zu.
classify-count = Zähl noch einmal.
    .detail = Seit zuletzt geschlagen oder ein Bauer gezogen wurde, hat jede Seite { $moves } Züge gemacht.
classify-setup = Schau noch einmal hin.
    .detail = { $faulty ->
        [yes] Hier stimmt etwas nicht.
       *[no] Dieser Teil stimmt.
    } Prüfe erst die Ecke, dann die Bauern und dann jede Figur von den Türmen nach innen.
write-unreadable = Das lässt sich nicht lesen.
    .detail = { $why }.
write-square-solved = Richtig: { $square }.
    .detail = Das Feld liegt auf Linie { $file } und Reihe { $rank }.
write-other-square = Das ist das Feld mit dem Kreuz.
    .detail = { $wrong ->
        [file] Die Zahl in { $square } stimmt, aber prüfe noch einmal den Buchstaben.
        [rank] Der Buchstabe in { $square } stimmt, aber prüfe noch einmal die Zahl.
       *[both] Folge vom markierten Feld aus der Linie bis zum Buchstaben und der Reihe bis zur Zahl.
    }
write-solved = Richtig!
    .detail = { $exact ->
        [yes] Der Zug heißt { $standard }.
       *[no] Auf dem Partieformular reicht das. In Büchern steht { $standard }.
    }
write-no-such-move = Dieser Zug wurde nicht gespielt.
    .detail = { $deed }
    .help = Schreibe den großen Buchstaben der Figur, außer beim Bauern, und dann das Feld, auf dem sie landet.
write-other-move = Das ist ein anderer Zug.
    .detail = Was du geschrieben hast, bedeutet: { $deed }
write-ambiguous = Schreibe hinter den Buchstaben die Linie, von der die Figur kam. Bei gleicher Linie nimmst du die Reihe.
write-promotion-needed = Schreibe hinter das Feld den Buchstaben der neuen Figur, wie in e8=D.
write-castling = Die Rochade hat ein eigenes Zeichen.
    .detail = Die kurze Rochade ist O-O, die lange O-O-O.
write-pawn-letter = Ein Bauer hat keinen großen Buchstaben.
    .detail = Schreibe seinen Zug nur mit kleinen Buchstaben.
write-pawn-file = Sag, welcher Bauer schlägt.
    .detail = Beginne mit dem Buchstaben der Linie, von der er kam.
write-piece-letter = Beginne mit dem großen Buchstaben der Figur.
    .detail = { $piece-the } hat das { $letter }.
write-small-file = Linien schreibt man klein.
    .detail = Große Buchstaben sind für die Figuren da.
write-no-capture = Es wurde nichts geschlagen.
    .detail = Das x steht nur fürs Schlagen.
write-no-check = Dieses Zeichen passt nicht.
    .detail = + steht nur für Schach, und dieser Zug gibt keins.
write-no-mate = Dieses Zeichen passt nicht.
    .detail = Die Zeichen # und ++ bedeuten Matt, und dieser Zug setzt nicht matt.
write-no-en-passant = Das war nicht en passant.
    .detail = Die Buchstaben e.p. stehen nur, wenn ein Bauer im Vorbeigehen schlägt.
hint = Tipp
hint-piece = Schau dir { $piece-acc } an.
hint-move = Zieh { $piece-acc } nach { $to }.
hint-promotion = Zieh { $piece-acc } nach { $to } und wähle { $choice-a-acc }.
hint-type = Schreibe { $text }
hint-first-letter = Es beginnt mit „{ $letter }“.
hint-file = Schau die Linie { $file } entlang.
hint-follow-arrow = Folge dem grünen Pfeil.
hint-look-at-dot = Schau auf den grünen Punkt.
hint-look-at-marks = Schau auf die markierten Felder.
hint-square = Wähle { $square }.
hint-put = Stell { $piece-acc } auf { $square }.
hint-setup = Prüfe, wohin { $piece-the } von { $side } gehört.
hint-ruled-out = „{ $answer }“ ist es nicht.
hint-one-left = Es bleibt nur eine Antwort übrig.
hint-try-it = Probiere den Zug auf dem Brett aus und schau, was passiert.
hint-none = Von hier führt kein Weg zum Ziel. Drücke „Nochmal“ und fang neu an.
idea-spot = Stell zwei Fragen. Ist der König auf seinem Feld angegriffen? Und gibt es einen erlaubten Zug?
idea-mate = { $start ->
        [now] Schau dir jedes Schach an, das du geben kannst.
        [sacrifice] Trau dich, etwas zu opfern.
        [check] Beginne mit einem Schach, das kaum eine Wahl lässt.
       *[quiet] Der erste Zug ist kein Schach.
    } { $flights ->
        [0] Der König hat kein freies Feld.
        [one] Der König hat ein freies Feld. Es ist markiert.
       *[other] Die freien Felder des Königs sind markiert.
    }
idea-final-pattern = Dieses Matt ist dein Ziel. { $idea }
idea-escape = { $way ->
        [flee] Suche ein sicheres Feld neben deinem König.
        [block] Eine Figur kann dazwischenziehen.
       *[capture] Du kannst den Angreifer schlagen.
    }
idea-room = Schau zuerst, was die andere Seite ziehen könnte. Geht nichts, dann lass ihrem König ein Feld.
idea-stalemate = Dein König kann nicht ziehen. Gib deine letzte bewegliche Figur her, dann ist es patt.
idea-promote = Stell dir jede Figur auf der letzten Reihe vor. Ist es Schach? Kann die andere Seite noch ziehen?
idea-threat-capture = Schau auf den letzten Zug. Was ist jetzt angegriffen, und was deckt es?
idea-threat-mate = Schau dir jedes Schach an, das die andere Seite geben könnte.
idea-save = Der Pfeil zeigt die Gefahr. { $way ->
        [move] Finde ein sicheres Feld für deine Figur.
        [protect] Eine andere Figur kann decken.
        [block] Eine Figur kann dazwischenziehen.
       *[capture] Du kannst den Angreifer schlagen.
    }
idea-stop-mate = Der Pfeil zeigt das Matt. Kannst du schlagen, dazwischenziehen, das Feld decken oder dem König Platz machen?
idea-ending-run = Der andere König steht nicht im Quadrat des Bauern. Warte nicht!
idea-ending-push = Dein König steht gut. Auch ein Bauer kann ziehen.
idea-ending-catch = Geh ins Quadrat des Bauern. Es ist markiert.
idea-ending-capture = Ist der Bauer gedeckt?
idea-ending-opposition = Stell dich dem anderen König gegenüber, mit einem Feld dazwischen.
idea-ending-lead = Lass deinen König vorangehen. Er will auf die Felder vor dem Bauern.
idea-ending-block = Bleib mit dem König dem Bauern im Weg. Sei bereit, dich dem anderen König gegenüberzustellen.
idea-fork = Suche ein Feld, von dem aus eine Figur zwei angreift.
idea-hanging = Frage bei jeder Figur, die du angreifst: Was deckt sie?
idea-pin = Suche eine Fesselung: Eine Figur kann nicht weg, weil eine wertvollere hinter ihr steht.
idea-skewer = Suche einen Spieß: Greife eine wertvolle Figur an, hinter der noch eine steht.
idea-discovered = Suche einen Abzugsangriff: Eine deiner Figuren steht einer anderen im Weg.
solution = Die Lösung
solution-moves = Die Lösung: { $moves }
named-pattern = Dieses Mattbild hat einen Namen: { $name }. { $idea }
named-fork = Das war eine Gabel.
named-hanging = Das war eine hängende Figur.
named-pin = Das war eine Fesselung.
named-skewer = Das war ein Spieß.
named-discovered = Das war ein Abzugsangriff.
tactic-fork = { $piece-cap } greift mit einer Gabel { $targets-acc } an.
tactic-hanging = Nichts deckt { $piece-acc }.
tactic-pin = { $piece-cap } fesselt { $pinned-acc } an { $behind-acc }.
tactic-skewer = { $piece-cap } spießt { $front-acc } und dahinter { $behind-acc } auf.
tactic-discovered = { $moved-cap } hat den Weg frei gemacht: Jetzt greift { $piece } { $target-acc } an.

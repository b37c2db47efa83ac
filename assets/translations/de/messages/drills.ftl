puzzles-pieces = Figuren ziehen
drill-move-rook = Zieh den Turm
    .summary = Sammle Sterne auf geraden Wegen
drill-move-bishop = Zieh den Läufer
    .summary = Sammle Sterne auf den Diagonalen
drill-move-queen = Zieh die Dame
    .summary = Sammle Sterne in jeder Richtung
drill-move-king = Zieh den König
    .summary = Sammle Sterne Schritt für Schritt
drill-move-knight = Zieh den Springer
    .summary = Sammle Sterne im Sprung
drill-move-pawn = Zieh den Bauern
    .summary = Sammle Sterne, ohne umzukehren
drill-give-check = Gib Schach
    .summary = Finde einen Zug, der den König angreift
drill-spot = Matt oder Patt?
    .summary = Matt, Patt, Schach oder nichts davon
drill-spot-mate = Erkenne das Matt
    .summary = Wirklich matt, oder gibt es einen Ausweg?
drill-spot-stalemate = Erkenne das Patt
    .summary = Wirklich patt, oder gibt es noch einen Zug?
drill-mate-in-1 = Matt in 1
    .summary = Finde den Zug, der die Partie beendet
drill-mate-in-2 = Matt in 2
    .summary = Erzwinge Matt gegen jede Abwehr
drill-mate-in-3 = Matt in 3
    .summary = Denke drei Züge voraus
drill-avoid-stalemate = Patt vermeiden
    .summary = Verschenke den Sieg nicht
drill-force-stalemate = Patt erzwingen
    .summary = Rette eine fast verlorene Partie
drill-escape-check = Schach abwehren
    .summary = Fliehen, dazwischenziehen, schlagen
drill-legal-or-not = Erlaubt oder nicht?
    .summary = Prüfe einen Zug und sag, warum
drill-can-castle = Geht die Rochade?
    .summary = Prüfe jede Bedingung
drill-en-passant = En passant
    .summary = Geht das Schlagen im Vorbeigehen?
drill-promote = Umwandlung
    .summary = Wähle die richtige Figur
drill-squares = Felder benennen
    .summary = Feldnamen, von beiden Seiten
drill-hanging-piece = Hängende Figuren
    .summary = Schlage, was niemand deckt
drill-fork = Gabeln
    .summary = Greife zwei Figuren zugleich an
drill-find-threat = Finde die Drohung
    .summary = Was hat dieser Zug vor?
drill-save-piece = Rette die Figur
    .summary = Wegziehen, decken, dazwischenziehen, schlagen
drill-stop-mate = Verhindere das Matt
    .summary = Sieh es kommen und rette deinen König
drill-pin = Fesselungen
    .summary = Gewinne eine Figur, die nicht weg kann
drill-skewer = Spieße
    .summary = Gewinne die Figur dahinter
drill-discovered-attack = Abzugsangriffe
    .summary = Eine Figur zieht, zwei greifen an
drill-pawn-ending = König und Bauer
    .summary = Hol eine Dame oder verhindere sie
level-tours = { $level ->
        [1] Jeder Stern ist einen Zug entfernt
        [2] Mehr Sterne, manche weiter weg
        [3] Etwas steht im Weg
        [4] Plane, welcher Stern zuerst dran ist
       *[5] Ein langer Weg mit vielen Irrwegen
    }
level-pawn-tours = { $level ->
        [1] Jeder Stern ist einen Zug entfernt
        [2] Entscheide, wann du schlägst
        [3] Zwei Bauern teilen sich die Sterne
        [4] Plane, welcher Bauer wohin geht
       *[5] Ein langer Weg mit vielen Irrwegen
    }
level-checks = { $level ->
        [1] Wenige Figuren, ein einfaches Schach
        [2] Auch Springer geben Schach
        [3] Mehr Figuren, Schach mit Bauern
        [4] Mal steht etwas im Weg, mal hilft ein Abzug
       *[5] Gut versteckt auf vollem Brett
    }
level-moves = { $level ->
        [1] Wenige Züge zur Auswahl
        [2] Etwas mehr zu prüfen
        [3] Manche Züge sehen nur richtig aus
        [4] Längere und überraschende Züge
       *[5] Gut versteckt, mit verlockenden Fallen
    }
level-threats = { $level ->
        [1] Nur eine Figur ist angegriffen
        [2] Auch gedeckte Figuren können in Gefahr sein
        [3] Falscher Alarm und drohendes Matt
        [4] Auch eine Figur, die nicht gezogen hat, kann drohen
       *[5] Gut versteckt, mit viel falschem Alarm
    }
level-defence = { $level ->
        [1] Wenige Figuren, oft mehrere Wege
        [2] Etwas mehr zu prüfen
        [3] Die erste Idee klappt nicht immer
        [4] Nur wenige Züge helfen
       *[5] Gut versteckt auf vollem Brett
    }
level-pawn-endings = { $level ->
        [1] Ein Wettlauf von König und Bauer
        [2] Die letzten Schritte
        [3] Die Könige kämpfen um den Weg
        [4] Nur ein erster Zug ist richtig
       *[5] Ein langer Weg aus der Ferne
    }
level-spotting = { $level ->
        [1] Nichts ist versteckt
        [2] Schau dir jede Figur an
        [3] Eine andere Figur hilft oder ist gefesselt
        [4] Hilfe kann von Weitem kommen
       *[5] Schau aufs ganze Brett
    }
level-rules = { $level ->
        [1] Einfache Fälle
        [2] Etwas mehr zu prüfen
        [3] Manche Züge sehen nur falsch aus
        [4] Mehr Figuren im Blick behalten
       *[5] Wie mitten in einer Partie
    }
level-squares = { $level ->
        [1] Meist aus der Sicht von Weiß
        [2] Von beiden Seiten
        [3] Ohne Buchstaben und Zahlen
        [4] Ohne Buchstaben und Zahlen, mit mehr Figuren
       *[5] Ohne Buchstaben und Zahlen, meist aus der Sicht von Schwarz
    }
drill-at-level = { $drill } · Stufe { $level }
drill-find-square = Wähle das Feld { $square }
drill-seen-from = Du siehst das Brett aus der Sicht von { $side }.
drill-tour-plain = Zieh { $piece-your-acc } auf jeden Stern.
drill-tour-captures = Zieh { $piece-your-acc } auf jeden Stern. Du darfst schwarze Figuren schlagen.
drill-tour-crosses = Zieh { $piece-your-acc } auf jeden Stern. Bleib auf keinem Kreuz stehen.
drill-tour-attacked = Sammle alle Sterne. Dein König darf auf kein angegriffenes Feld.
drill-tour-pawn-captures = Zieh deinen Bauern auf jeden Stern. Er schlägt schräg.
drill-tour-pawns = Sammle alle Sterne mit deinen zwei Bauern. Sie können nicht zurück.
drill-text-check = Mach einen Zug, der den König angreift.
idea-check = Suche den anderen König. Welche Figur kann so ziehen, dass sie ihn angreift?
drill-text-hanging = Du kannst eine Figur umsonst schlagen.
drill-goal-hanging = Schlage die hängende Figur
drill-text-fork = Greife mit einem Zug zwei Figuren an. Schlage dann eine davon.
drill-goal-fork = Gewinne eine Figur mit einer Gabel
drill-text-pin = Greife eine Figur an, die nicht weg kann, weil eine wertvollere hinter ihr steht.
drill-goal-pin = Gewinne eine Figur mit einer Fesselung
drill-text-skewer = Greife eine wertvolle Figur an. Zieht sie weg, schlage die dahinter.
drill-goal-skewer = Gewinne eine Figur mit einem Spieß
drill-text-discovered = Zieh eine Figur einer anderen aus dem Weg, sodass beide angreifen.
drill-goal-discovered = Gewinne eine Figur mit einem Abzugsangriff
drill-text-threat-capture = Schau auf den letzten Zug. Welche deiner Figuren ist in Gefahr?
drill-text-threat-mate = Die andere Seite droht Matt. Auf welchem Feld würde ihre Figur landen?
drill-text-save = Eine deiner Figuren ist in Gefahr.
drill-goal-save = Rette deine Figur und verliere nichts
drill-text-stop-mate = Die andere Seite droht Matt.
drill-goal-stop-mate = Verhindere das Matt und verliere nichts
drill-text-win-ending = Dein Bauer kann gewinnen. Aber ein falscher Schritt, und der andere König hält ihn auf.
drill-goal-win-ending = Wandle deinen Bauern sicher um
drill-text-draw-ending = Dein König kann den Bauern aufhalten. Aber ein falscher Schritt lässt ihn durch.
drill-goal-draw-ending = Halte den Bauern auf und erreiche Remis
drill-text-trap = Pass auf: Ein naheliegender Zug führt hier zum Patt.
drill-text-room = Du stehst auf Gewinn, aber viele Züge führen zum Patt. Sorge dafür, dass die andere Seite noch ziehen kann.
drill-text-lost = Du bist am Verlieren. Schaffst du es, dass dir gar kein Zug mehr bleibt?
drill-text-promote = Meist ist die Dame am besten, aber nicht immer.
drill-goal-promote = Wandle den Bauern um und wähle die Figur, die gewinnt
drill-text-castling = Vor den gezeigten Zügen haben weder der König noch sein Turm gezogen.
set-label = Stufe { $level }, Set { $letter }
set-title = { $drill } · { $label }
set-source = Vom Generator in Chess Tutor erstellt. Die Wertungen sind geschätzt.
drill-after-promote = { $point ->
        [rook] Mit einer Dame hätte es keinen erlaubten Zug mehr gegeben: Patt.
        [knight] Mit einer Dame wäre es kein Matt gewesen. Nur der Springer erreicht den König.
        [fork] Eine Dame hätte nicht gereicht. Der Springer greift König und Dame zugleich an.
       *[queen] Diesmal war die Dame die richtige Wahl.
    }

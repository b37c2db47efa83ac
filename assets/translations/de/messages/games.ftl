mistake-stalemate = Das wäre Patt.
mistake-missed-mate = Du hattest ein Matt in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }.
    .help = Schau dir jedes Schach an. Was bleibt dem König danach?
mistake-missed-gain = { $cause ->
        [hanging-piece] Du hättest etwas umsonst schlagen können.
        [fork] Du hattest eine Gabel.
        [pin] Du hättest eine Fesselung nutzen können.
        [skewer] Du hattest einen Spieß.
        [discovered-attack] Du hattest einen Abzugsangriff.
       *[other] Da hättest du etwas gewinnen können.
    }
    .help = Schau dir jedes Schach an und alles, was du schlagen kannst.
mistake-mate = So kann dein König mattgesetzt werden.
    .detail = { $moves ->
        [one] { $attacker } kann nach { $to } ziehen und mattsetzen.
       *[other] { $side } kann Matt in { $moves } Zügen erzwingen: { $line }.
    }
mistake-overlooked-mate = Das verhindert das Matt nicht.
    .detail = { $attacker } drohte schon vorher Matt auf { $to } und tut es immer noch.
mistake-unprotected = { $piece-your } kann geschlagen werden.
    .detail = { $victim } ist nicht gedeckt und wird { $attacker-von } angegriffen.
mistake-overlooked = { $piece-your } ist immer noch in Gefahr.
    .detail = { $attacker } hat schon vorher gedroht, { $victim-acc } zu schlagen.
mistake-trade = Das ist ein schlechter Tausch.
    .detail = { $attacker } kann { $victim-acc } schlagen.
mistake-tactic = Das ermöglicht { $cause ->
        [fork] eine Gabel
        [pin] eine Fesselung
        [skewer] einen Spieß
       *[discovered-attack] einen Abzugsangriff
    }.
mistake-loss = { $captures ->
        [yes] So verlierst du mehr, als du gewinnst.
       *[no] So kann die andere Seite etwas gewinnen.
    }
mistake-line = So könnte es weitergehen: { $line }.
mistake-way = { $moves ->
        [one] Der Zug ist { $line }.
       *[other] So geht es: { $line }.
    }
mistake-free = Nichts deckt { $victim-acc }.
mistake-better = { $better } war besser.
counted-pieces = { $count ->
        [one] { $piece-a-acc }
       *[other] { $count } { $piece-plural }
    }
balance = Du schlägst { $won } und verlierst { $lost }.
    .won = Du schlägst { $won }.
    .lost = Du verlierst { $lost }.
    .promoted = Aus { $own ->
        [yes] deinem
       *[no] dem gegnerischen
    } Bauern wird { $piece-a }.
good-mate = Du hast mattgesetzt.
good-gain = Du hast gesehen, was zu gewinnen war.
good-stops-mate = Du hast ein Matt verhindert.
    .detail = { $attacker } hat damit gedroht.
good-saves = Du hast die Drohung gesehen.
    .detail = { $attacker } hat gedroht, { $target-acc } zu schlagen.
good-castles = Du hast rochiert.
    .detail = Das holt deinen König aus der Mitte und bringt einen Turm ins Spiel.
good-develops = Du hast { $piece-your-acc } früh ins Spiel gebracht.
    .detail = Auf der Grundreihe kann eine Figur wenig tun.
task-better = Finde einen besseren Zug als { $played }
better-same = Das ist der Zug aus der Partie.
    .detail = Suche einen anderen.
better-doubtful = Suche einen stärkeren Zug.
    .detail = Dieser zählt nicht als Fehler.
better-found = Dieser Zug ist besser.
better-idea = { $kind ->
        [allows-mate] Dein König ist in Gefahr. Schau dir jedes Schach der anderen Seite an.
        [misses-mate] Hier gibt es ein Matt. Schau dir jedes Schach an.
        [loses-material] Schau, was die andere Seite nach deinem Zug schlagen oder angreifen könnte.
        [misses-material] Hier gibt es etwas zu gewinnen. Schau dir jedes Schach an und alles, was du schlagen kannst.
       *[stalemates] Lass der anderen Seite einen Zug.
    }
better-others = Jeder andere Zug, der nichts verliert, ist auch richtig.
game-review = Partie durchgehen
    .short = Rückblick
game-review-title = Deine Partie
game-review-moment = Im { $number }. Zug hast du **{ $played }** gespielt.
game-review-cause = { $missed ->
        [yes] Das hättest du im { $number }. Zug tun können.
       *[no] Darum war der Zug **{ $played }** falsch.
    }
game-review-good = Im { $number }. Zug hast du **{ $played }** gespielt. Gut gemacht!
game-review-watch = Erst schauen, dann ziehen
game-review-working = Die Partie wird durchgesehen…
game-review-nothing = Der Tutor hat keinen Fehler gefunden.
    .detail = Er nennt nur, was er mit wenigen Zügen beweisen kann: eine verlorene Figur oder ein Matt.
game-review-done = { $shown ->
        [0] Der Tutor hat keinen Fehler gefunden
       *[other] Das war deine Partie
    }
game-review-done-text = { $kept ->
        [0] Der Tutor nennt nur, was er mit wenigen Zügen beweisen kann.
        [one] Dein Fehler ist jetzt ein Rätsel unter „Wiederholen“.
       *[other] Deine { $kept } Fehler sind jetzt Rätsel unter „Wiederholen“.
    }
game-review-practise = Aus Fehlern lernen
game-review-not-chess = Einen Rückblick gibt es nur für Schachpartien mit beiden Königen.
game-review-no-moves = Es gibt keine Züge zum Durchgehen.
game-review-too-long = Für einen Rückblick darf die Partie höchstens { $most } Züge haben.
game-review-stopped = Die Partie stoppt bei { $written }. Dieser Zug geht nicht.
game-review-all = { $count ->
        [one] Partie durchgehen
       *[other] Alle { $count } Partien durchgehen
    }
    .first = Die ersten { $count } Partien durchgehen
game-review-whose = Wessen Züge sehen wir uns an?
game-review-player = { $name } · { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
game-review-side = { $side }: { $name }
game-review-mine = Das sind meine Züge. Fehler aus jeder Partie, die ich öffne, als Rätsel behalten
game-review-start = Rückblick starten
game-review-progress = Partie { $number } von { $total }
game-review-count = { $count ->
        [0] Kein Fehler gefunden
        [one] 1 Fehler
       *[other] { $count } Fehler
    }
game-review-commonest = Am häufigsten: { $habit }
game-review-left-out = { $count ->
        [one] Eine Partie wird ausgelassen.
       *[other] { $count } Partien werden ausgelassen.
    } Partie { $number }: { $why }
habits-title = In deinen Partien
habits-none = Geh eine Partie durch, dann stehen hier deine häufigsten Fehler.
habits-clean = { $games ->
        [one] In der Partie, die du durchgegangen bist, fand der Tutor keinen Fehler.
       *[other] In den letzten { $games } Partien, die du durchgegangen bist, fand der Tutor keinen Fehler.
    }
habits-count = { $count ->
        [one] Einmal
       *[other] { $count }-mal
    } in { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }.
habits-trend = { $trend ->
        [rarer] Wird seltener
        [commoner] Wird häufiger
       *[same] Unverändert
    }: erst { $earlier }, dann { $later }.
habit-hanging-piece = Eine Figur ungedeckt lassen
habit-overlooked-threat = Eine Drohung übersehen
habit-bad-trade = Schlecht tauschen
habit-fork = Eine Gabel zulassen
habit-pin = Eine Fesselung zulassen
habit-skewer = Einen Spieß zulassen
habit-discovered-attack = Einen Abzugsangriff zulassen
habit-loses-material = Auf andere Art eine Figur verlieren
habit-misses-material = Einen Gewinn liegen lassen
habit-allows-mate = Ein Matt zulassen
habit-misses-mate = Ein Matt übersehen
habit-stalemates = Pattsetzen
games-title = Deine Partien
games-count = { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
games-more = Ältere Partien zeigen
games-export = Alle als PGN speichern
games-elsewhere = Für eine Partie von woanders fügst du ihre PGN unter „Brett“ ein oder ziehst die Datei dorthin.
games-missing = Dieses Profil hat keine solche Partie.
games-players = { $white } – { $black }
games-computer = Computer, Stufe { $level }
games-outcome = { $outcome ->
        [open] Nicht beendet
        [won] Gewonnen
        [lost] Verloren
        [white] Sieg für Weiß
        [black] Sieg für Schwarz
       *[drawn] Remis
    }
games-moves = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
games-go-on = Partie fortsetzen
games-replay = Ansehen
play-name = Name für { $side }
play-clock = Uhr
    .none = Ohne Uhr
    .control = { $minutes } min + { $seconds } s
    .explained = Jede Seite hat { $minutes } Minuten und bekommt für jeden Zug { $seconds } Sekunden dazu.
clock-face = Uhr von { $side }: { $time }

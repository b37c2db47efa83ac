teach-plan = Kursplan
    .summary = Zwölf fertige Wochen mit Arbeitsblatt und Hausaufgabe
plan-week = Woche { $number }: { $title }
plan-week-number = Woche { $number }
plan-harder = { $week } (schwerer)
plan-change = Plan anpassen
    .built-in = Der Plan ist eine Textdatei. Ändern Sie Texte, tauschen Sie Übungen oder ergänzen Sie Wochen, und öffnen Sie ihn dann hier.
    .own = Das ist Ihr eigener Plan, so wie er beim Öffnen war. Wenn Sie die Datei ändern, öffnen Sie sie erneut.
plan-restore = Standardplan verwenden
plan-unreadable = Ihr eigener Plan ist nicht lesbar.
    .detail = Dies ist der Standardplan. Öffnen Sie Ihren Plan erneut, um den Fehler zu sehen. Seine Kopie liegt unter { $path }.
plan-not-kept = Ihr Plan ließ sich nicht fürs nächste Mal speichern.
plan-not-forgotten = Ihr Plan ließ sich nicht beiseitelegen.
plan-copy = Kopie zum Ändern anlegen
    .advice = Speichern Sie den Plan als Datei und ändern Sie ihn in einem Texteditor. Die Hinweise am Anfang erklären, wie das geht.
    .done = Der Plan ist gespeichert.
plan-open = Eigenen Plan öffnen
    .advice = Ihr Plan wird geprüft und dann fürs nächste Mal gespeichert. Sie können jederzeit zum Standardplan zurück.
    .checking = Jede Woche wird geprüft…
    .faulty = Nichts wurde geändert. Beheben Sie die Fehler unten und öffnen Sie die Datei erneut.
plan-aim = Ziel
plan-teach = So gehen Sie vor
plan-mistakes = Typische Fehler
plan-positions = Stellungen zum Zeigen
    .button = Am Beamer zeigen
plan-game = Spiel: { $game }
    .button = Spiel starten
plan-homework = Hausaufgabe
    .detail = { $easier ->
        [one] Eine leichtere Übung
       *[other] { $easier } leichtere Übungen
    } oder { $harder ->
        [one] eine schwerere
       *[other] { $harder } schwerere
    }.
plan-print = Notizen und Arbeitsblatt
    .detail = Ihre Notizen, ein Blatt mit { $count ->
        [one] einer Übung
       *[other] { $count } Übungen
    } und die Lösungen.
    .button = Woche drucken
    .done = Die Woche ist bereit zum Drucken.

teach-title = Für Lehrkräfte
teach-text = Legen Sie Ihre Klasse einmal an, stellen Sie jede Woche Aufgaben und sehen Sie, welches Kind bei welcher Regel Fehler macht. Alles bleibt auf diesem Computer.
teach-classes = Ihre Klassen
teach-class-summary = { $pupils ->
        [0] Keine Liste
        [one] Ein Kind
       *[other] { $pupils } Kinder
    } · { $assignments ->
        [one] eine Aufgabe
       *[other] { $assignments } Aufgaben
    }
teach-new-class = Neue Klasse
    .summary = Namen eingeben, einfügen oder aus einer Tabelle holen
teach-open-class = Klasse öffnen
    .summary = Aus einer Sicherung oder von einem anderen Computer
teach-latest = Zuletzt in { $class }
teach-give = Unterricht
teach-assign = Aufgabe stellen
    .summary = Lektionen und Rätsel, im Unterricht oder für zu Hause
teach-report = Abgaben auswerten
    .summary = Einlesen und sehen, welche Regeln noch nicht sitzen
teach-project = Am Beamer zeigen
    .summary = Jede Lektion und jedes Set, ganz groß
teach-pupil = Aufgabe öffnen
    .summary = Wie ein Kind daran arbeiten
teach-sets = Ihre Sets
confirm = Ja, weiter
class-first-name = Meine Klasse
class-done = Fertig
class-assignments = Aufgaben
class-pupils = Kinder
class-term = Kurs
class-files = Druck, Datei
class-new-advice = Geben Sie der Klasse einen Namen und tragen Sie die Kinder ein. Jedes bekommt drei Bilder zum Anmelden. Das alles können Sie später ändern.
class-name = Name der Klasse
class-bad-name = Die Klasse braucht einen Namen. { $why }
class-make = Klasse anlegen
class-renamed = Die Klasse hat ihren neuen Namen.
class-no-assignments = Diese Klasse hat noch keine Aufgabe bekommen.
class-finished = { $finished } fertig
class-archived = Archiv zeigen ({ $count })
class-too-many-assignments = Eine Klasse kann { $most } Aufgaben haben. Legen Sie fürs nächste Jahr eine neue Klasse an.
class-assignment-gone = Diese Aufgabe ist nicht mehr in der Klasse.
class-no-list = Diese Klasse hat keine Liste, daher geben die Kinder beliebige Namen ein. Mit einer Liste hat jedes Kind seinen Platz und findet seine Arbeit auf jedem Gerät.
class-add-pupils = Kinder eintragen
class-use-hand-ins = Namen aus den Abgaben übernehmen
class-removed = Entfernt
    .summary = Die Arbeiten bleiben erhalten, aber verborgen
class-open-backup = Eine Sicherung
    .advice = Öffnen Sie die Datei, die „Sicherung“ erstellt hat. Gibt es die Klasse hier schon, wird Fehlendes ergänzt und nichts entfernt.
class-open-folder = Ein Klassenordner
    .advice = Öffnen Sie einen Ordner mit Aufgaben und Abgaben als Klasse. Er bleibt, wo er ist, und neue Arbeiten werden darin gespeichert.
class-export = Drucken, speichern
class-place = { $browser ->
        [yes] Die Klasse liegt nur in diesem Browser. Wer die Browserdaten löscht, löscht auch sie.
       *[no] Die Klasse liegt in { $path }.
    }
class-delete = { $own ->
        [yes] Klasse löschen
       *[no] Von der Liste nehmen
    }
    .question = { $own ->
        [yes] „{ $name }“ und alle Arbeiten der Kinder werden endgültig gelöscht.
       *[no] „{ $name }“ steht dann nicht mehr unter „Lehren“. Der Ordner bleibt, wie er ist.
    }
backup-never = Diese Klasse wurde noch nie gesichert.
    .where = „Sicherung“ finden Sie unter „Druck, Datei“.
backup-last = Die letzte Sicherung war { $days ->
        [0] heute
        [one] gestern
       *[other] vor { $days } Tagen
    }.
backup-assignment = Aufgabe { $number }
backup-hand-in = Abgabe { $number }
export-cards = Karten
    .advice = Eine Karte für jedes Kind, mit seinem Namen und seinen drei Bildern. Läuft gerade eine Live-Klasse, kommt ein QR-Code dazu. Er gilt, solange die Adresse gleich bleibt.
export-certificates = Urkunden
    .advice = Ein PDF mit einer Urkunde für jedes Kind.
export-workbook = Notenliste
    .advice = Eine Arbeitsmappe (.xlsx) mit den Ergebnissen aller Kinder bei allen Aufgaben.
export-mark-book = Notenliste als CSV
    .advice = Dieselben Ergebnisse als CSV-Datei.
export-backup = Sicherung
    .advice = Die ganze Klasse in einer Datei, die sich auf jedem Computer und im Browser öffnen lässt. Sie enthält die Anmeldebilder und Arbeiten der Kinder. Bewahren Sie sie sicher auf.
state-open = Offen
    .advice = Kinder in einer Live-Klasse bekommen sie angeboten.
state-closed = Beendet
    .advice = Sie wird nicht mehr angeboten. Abgegebene Arbeiten zählen weiter.
state-archived = Im Archiv
    .advice = Sie ist beendet und fehlt in den Listen und der Kurstabelle. Ihre Ergebnisse bleiben in den Summen und der Notenliste.
audience-class = Ganze Klasse
audience-all-but = Alle außer { $group }
audience-one = Ein Kind
    .which = Welches?
audience-gone = Ein Kind, das nicht mehr dabei ist
held-edit = { $file } wurde bearbeitet. { $voided } Bis Sie zustimmen, bekommen die Kinder „{ $title }“ wie bisher.
held-edit-title = Eine Änderung würde Arbeiten ungültig machen.
held-edit-accept = Geänderte Datei nehmen
held-edit-refuse = Wie bisher lassen
roster-unreadable = Die Klassenliste { $path } ist nicht lesbar. { $why }
roster-gone = Dieses Kind steht nicht mehr auf der Liste.
roster-bad-name = „{ $name }“ kann nicht auf die Liste. { $why }
roster-full = Eine Klasse kann { $most } Kinder haben. Entfernte, aber nicht gelöschte zählen mit.
roster-taken = { $name } steht schon auf der Liste. Ergänzen Sie zur Unterscheidung einen Anfangsbuchstaben.
roster-added = { $count ->
        [0] Kein Kind wurde eingetragen.
        [one] Ein Kind wurde eingetragen.
       *[other] { $count } Kinder wurden eingetragen.
    }
roster-repeats = { $many ->
        [yes] { $count } Namen gab es schon.
       *[no] Schon auf der Liste: { $names }.
    } Heißen zwei Kinder gleich, ergänzen Sie einen Anfangsbuchstaben.
question-who = Wer hat als „{ $name }“ abgegeben?
question-is = Das ist { $name }
question-other = Ein anderes Kind…
question-new = Ein neues Kind
question-nobody = Niemand aus dieser Klasse
question-more = { $count ->
        [one] Ein weiterer Name ist
       *[other] { $count } weitere Namen sind
    } unklar.
pupil-unlisted = Nicht auf der Liste
pupil-progress = Lernstand
pupil-parent = Für die Eltern
    .advice = Eine Seite für zu Hause: die Ergebnisse dieses Kindes und was es üben kann. Kein anderes Kind wird genannt.
pupil-settings = Name und Bilder
pupil-weak = Regeln, die oft schiefgehen
    .none = Keine.
pupil-next = Was als Nächstes passt
pupil-give = „{ $title }“ zuteilen
pupil-give-other = { $other ->
        [yes] Etwas anderes zuteilen
       *[no] Diesem Kind etwas zuteilen
    }
pupil-pictures = Bilder zum Anmelden
pupil-reset = Neue Bilder vergeben
    .question = { $name } bekommt drei neue Bilder und wird auf allen Geräten abgemeldet. Die Karte gilt nicht mehr. Die Arbeiten bleiben.
    .done = Die neuen Bilder stehen unten.
pupil-name = Name
pupil-rename = Ändern
pupil-no-group = Keine Gruppe
pupil-new-group = Neue Gruppe
    .add = Anlegen
pupil-merge = Ein Kind, zwei Einträge
    .start = Mit anderem Eintrag zusammenlegen
    .advice = Wer ist ebenfalls { $name }? Alle Arbeiten zählen dann hier. Das lässt sich rückgängig machen.
    .done = Beide sind jetzt ein Eintrag.
pupil-unmerge = Wieder von { $name } trennen
    .done = Es sind wieder zwei Kinder, jedes mit seinen Arbeiten.
pupil-detach = Abgaben als „{ $name }“ sind nicht von diesem Kind
    .done = Diese Arbeiten zählen hier nicht mehr. Die erste Seite der Klasse fragt, von wem sie sind.
pupil-remove = Aus der Klasse entfernen
pupil-removed = { $name } wurde entfernt und kann sich nicht anmelden. Die Arbeiten bleiben, bis Sie sie löschen.
pupil-restore = Zurückholen
pupil-erase = Daten löschen
    .question = Der Name und alle Arbeiten von { $name } werden endgültig aus dieser Klasse gelöscht. In Sicherungen und auf den Geräten des Kindes bleiben sie.
outlook-nothing = { $given ->
        [0] Bisher wurde keine Aufgabe gestellt.
       *[other] Bisher wurde keine Aufgabe begonnen.
    }
outlook-finished = { $count } von { $of ->
        [one] 1 Aufgabe
       *[other] { $of } Aufgaben
    } fertig.
outlook-solved = { $count } von { $of ->
        [one] 1 Übung
       *[other] { $of } Übungen
    } gelöst, davon { $first } auf Anhieb.
outlook-trend = { $way ->
        [up] Mehr ist auf Anhieb richtig als früher
        [down] Weniger ist auf Anhieb richtig als früher
       *[level] Etwa gleich viel ist auf Anhieb richtig wie früher
    }: zuletzt { $lately } %, davor { $before } %.
outlook-rule = { $rule }: { $wrong } Fehler in { $assignments ->
        [one] einer Aufgabe
       *[other] { $assignments } Aufgaben
    }
outlook-finish = „{ $title }“ fertig bearbeiten.
outlook-revisit = Die Lektion „{ $title }“ wiederholen.
outlook-go-on = Mit der Lektion „{ $title }“ weitermachen.
term-solved = Gelöst
term-first-try = Auf Anhieb richtig
    .score = { $count }/{ $of } auf Anhieb
term-advice = Die Zahlen sind { $first_try ->
        [yes] auf Anhieb gelöste
       *[no] gelöste
    } Übungen. Ein Kästchen führt zur Seite des Kindes. Leer: nicht zugeteilt.
term-key = Die Zahlen sind gelöste Übungen. … heißt nicht fertig, – nicht begonnen und leer nicht zugeteilt.
term-all-solved = Alle
term-half-solved = Ab der Hälfte
term-few-solved = Unter der Hälfte
term-not-given = nicht zugeteilt
term-column = { $title }: { $finished } fertig, { $right } der ersten Versuche richtig.
term-doubt = Die Abgabe von { $name } zu „{ $title }“ passt nicht zu ihren eigenen Zügen oder war zu lang zum Auswerten. Mehr steht im Bericht.
score-marks = { $count } von { $of } gelöst, { $first } auf Anhieb
book-marks = Notenliste
book-results = Ergebnisse
book-group = Gruppe
book-finished = Fertige Aufgaben
book-assignment = Aufgabe
book-late = Verspätet
book-solved = { $title }: gelöst
book-first-try = { $title }: auf Anhieb
book-of = { $title }: von

terms-count = { $count ->
        [one] Eine Übung.
       *[other] { $count } Übungen.
    }
terms-due = { $passed ->
        [yes] Der Termin war am { $date }, aber Abgeben geht noch.
       *[no] Fällig am { $date }.
    }
terms-help = { $hints ->
        [yes] Tipps sind erlaubt.
       *[no] Es gibt keine Tipps.
    } { $retries ->
        [yes] Nach einer falschen Antwort darfst du es neu versuchen.
       *[no] Nur deine erste Antwort zählt. Ein Zug gegen die Regeln gilt dabei nicht als Antwort.
    }
due-none = Ohne Datum
due-tomorrow = Morgen
due-week = In 1 Woche
fault-due-passed = Der Termin ({ $date }) ist schon vorbei.
fault-hand = Geben Sie als Zahl an, wie viele Rätsel jedes Kind bekommt.
set-assign = Zuteilen
assign-edit = Aufgabe ändern
assign-save = Änderungen speichern
assign-voids = Diese Änderung würde Arbeiten ungültig machen.
assign-raise = { $title } nach oben
assign-lower = { $title } nach unten
assign-search = Lektionen durchsuchen
    .none = Keine Lektion hat diese Wörter im Titel oder in der Beschreibung.
assign-who = Für wen
assign-earlier = Oder eine von diesem Computer in die Klasse übernehmen
assign-advice = In einer Live-Klasse bekommen die Kinder die Aufgabe von selbst. **Als Hausaufgabe** geben Sie ihnen den Code, die Datei oder einen Link; darin steckt jeweils alles. Die Kinder öffnen sie unter „Lernen“ mit **Aufgaben** und schicken einen Code oder eine Datei zum **Einlesen** zurück.
given-to = { $class }: { $who }.
given-change = Ändern
given-again = Erneut stellen
given-project = Am Beamer
week-both = Beide Stufen für alle
week-easier = Nur die leichtere
week-harder-group = Die schwerere für { $group }
week-assign = Hausaufgabe der Woche stellen
week-given = Die Hausaufgabe der Woche ist gestellt.
    .advice = Sie steht mit Code und Link auf der Seite der Klasse.
assign-what = Was zu tun ist
assign-add = Lektion oder Set dazu
assign-part = { $steps ->
        [0] { $puzzles ->
                [one] Ein Rätsel
               *[other] { $puzzles } Rätsel
            }
        [one] Eine Lektion mit einem Schritt
       *[other] Eine Lektion mit { $steps } Schritten
    }
assign-remove = { $title } entfernen
assign-sets = Rätsel-Sets
assign-lessons = Lektionen
assign-file = Datei
assign-all-themes = Alle Themen
assign-not-a-set = Das ist weder eine Lektion noch ein Rätsel-Set. Eine Datei mit Partien oder Stellungen importieren Sie zuerst im Set-Editor.
assign-words = Was die Kinder zuerst sehen
assign-title = Titel
assign-note = Notiz an die Klasse, wenn Sie mögen
assign-due = Fällig
assign-due-field = Oder ein Datum: 2027-01-31
assign-terms = Regeln
assign-hints = Tipps und Lösungen erlauben
assign-retries = Neuen Versuch nach falscher Antwort erlauben
assign-deals = Jedem Kind andere Rätsel geben
assign-hand = Rätsel pro Kind
    .advice = Wie viele der { $pool } Rätsel soll jedes Kind bekommen?
assign-make = Aufgabe erstellen
assign-failed = Die Aufgabe lässt sich noch nicht erstellen.
assign-link = Als Link
    .advice = Hat Ihre Schule den Tutor auf einer Website, öffnet ein Link die Aufgabe dort.
    .site = Webadresse
    .copy = Kopieren
    .copied = Der Link ist kopiert.
assign-try = Wie ein Kind testen
assignments-title = Aufgaben
assignments-started = Auf diesem Computer begonnen
assignments-by-code = Öffne einen Code von deiner Lehrkraft
assignments-by-file = Oder öffne eine Datei
assignments-code = Der Code
assignments-code-field = Code hier einfügen
assignments-open-code = Los
assignments-failed = Das lässt sich nicht öffnen.
assignments-is-hand-in = Das ist eine fertige Arbeit und keine Aufgabe. Lehrkräfte öffnen sie unter „Lehren“ mit „Abgaben auswerten“.
assignments-is-other = Darin ist keine Aufgabe. Ein Code beginnt mit „ChessTutor-assignment“ und endet mit „EndOfCode“.
intro-title = Aufgabe
intro-known = Steht dein Name hier?
intro-carry-on = Weiter
intro-who = { $others ->
        [yes] Wenn nicht: Wie heißt du?
       *[no] Wie heißt du?
    }
intro-name = Dein Name, wie ihn deine Lehrkraft kennt
intro-start = Start
intro-name-missing = Gib zuerst deinen Namen ein.
intro-name-taken = { $name } gibt es hier schon. Bist du das? Dann tippe oben auf den Namen. Sonst ergänze deinen Nachnamen.
status-closed = In dieser Aufgabe zählt nur die erste Antwort.
hand-in = Abgeben
finish-title = { $left ->
        [0] Alles fertig, { $name }!
       *[other] So weit bist du, { $name }
    }
finish-text = { $solved ->
        [0] Noch ist nichts gelöst.
       *[other] Du hast { $solved } gelöst, davon { $first } auf Anhieb.
    }{ $left ->
        [0] {""}
        [one] {" "}Eine Übung ist noch offen.
       *[other] {" "}{ $left } Übungen sind noch offen.
    }
finish-exercises = Deine Übungen
finish-advice = Schicke deiner Lehrkraft den Code oder die Datei.{ $done ->
        [yes] {""}
       *[no] {" "}Wenn du danach weitermachst, gib noch einmal ab.
    }
share-code = Als Code
share-copy = Code kopieren
share-copied = Kopiert: in eine Nachricht einfügen
share-file = Als Datei
share-saved = Gespeichert

link-title = Dieser Link öffnet sich nicht
link-advice = Lass ihn dir noch einmal schicken. Der Rest des Tutors funktioniert wie immer.
link-unknown = Im Tutor gibt es nichts namens „{ $text }“.
link-too-long = Er ist zu lang.
link-no-page = Der Teil nach „#“ fehlt. Er nennt die Seite. Vielleicht hat ein Mailprogramm ihn abgeschnitten oder versteckt.
link-no-code = Die Aufgabe fehlt darin.
link-bad-position = Die Stellung darin ist nicht brauchbar: { $why }.
link-bad-move = Zug { $number } darin, „{ $text }“, lässt sich nicht spielen.
link-go-on = Tutor öffnen
link-no-class = Er führt in eine Klasse. Das geht nur im Browser, mit der Adresse auf dem Bildschirm der Lehrkraft.
file-download = Download
paste-button = Einfügen
warning-export = Spielstand herunterladen
file-browse-many = Dateien wählen
teach-elsewhere = { $hosted ->
        [yes] Ihre Klassen, Sets, Arbeitsblätter und Berichte liegen auf einer eigenen Seite. So müssen die Kinder sie nicht mitladen.
       *[no] Die Werkzeuge für Lehrkräfte sind auf dem Computer, auf dem diese Klasse läuft. Hier können die Kinder alles bearbeiten.
    }
teach-elsewhere-open = Werkzeuge für Lehrkräfte
needs-desktop = Diese Datei ist für die Werkzeuge für Lehrkräfte. Öffnen Sie diese unter „Lehren“ und ziehen Sie die Datei dorthin.
dropped-plan = Das ist ein Kursplan. Drücken Sie unter „Lehren“ auf „Kursplan“ und öffnen Sie ihn dort.
teach-elsewhere-pupil = Aufgabe öffnen
dropped-unknown =
    Solche Dateien öffnet der Tutor nicht.
    Er öffnet Lektionen, Sets, Aufgaben, Abgaben, Profile, Partien und Tabellen.

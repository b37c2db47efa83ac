serve-no-folder = { $path } ist kein Ordner.
serve-folder-taken = In { $path } läuft schon eine Klasse. Beenden Sie diese zuerst oder nehmen Sie einen anderen Ordner.
serve-folder-public = { $path } liegt in der Browser-Version, wo alle die Dateien abrufen könnten. Nehmen Sie einen anderen Ordner.
serve-bad-keys = { $path } ist beschädigt oder stammt aus einer neueren Version. Löschen Sie die Datei, dann gibt es einen neuen Klassencode und Schlüssel.
serve-file = { $path } ist nicht nutzbar: { $cause }.
serve-port-taken = Ein anderes Programm belegt { $address }.
serve-no-socket = Die Klasse lässt sich nicht unter { $address } bereitstellen: { $cause }.
serve-bad-site = Geben Sie die Adresse des Tutors an, etwa https://example.org/chess/
serve-private = Nur dieser Computer kann beitreten.
serve-shared = Im lokalen Netzwerk freigegeben.
serve-offline = Freigegeben, aber dieser Computer ist in keinem Netzwerk. Verbinden Sie ihn und starten Sie die Klasse neu.
serve-no-build = Die Browser-Version fehlt, daher können die Kinder nichts öffnen. Führen Sie im Quellordner scripts/build-web aus und starten Sie die Klasse neu.
    .named = In { $path } liegt keine Browser-Version, daher können die Kinder nichts öffnen. Führen Sie im Quellordner scripts/build-web aus und starten Sie die Klasse neu.
serve-no-assignment = Keine Aufgabe ist offen, daher haben die Kinder nichts zu tun. Wenn Sie eine stellen oder in den Klassenordner legen, erscheint sie sofort.
serve-full = Heute sind schon { $most } Kinder beigetreten. Mehr geht nicht, weitere werden abgewiesen.
serve-trouble = Arbeiten lassen sich nicht in { $path } speichern: { $cause }. Sie warten auf den Geräten der Kinder und werden erneut gesendet.
deny-unreadable = Die Klasse konnte das nicht lesen: { $why }
deny-key = Diese Seite ist für die Lehrkraft. Öffnen Sie die Adresse mit dem Schlüssel. Sie steht dort, wo die Klasse gestartet wurde.
deny-code = Das ist nicht der Code dieser Klasse. Schau auf den Bildschirm der Lehrkraft.
deny-not-yours = Diese Arbeit gehört einem anderen Kind.
deny-full = Die Klasse ist voll: Sie hat { $most } Kinder. Sag es deiner Lehrkraft.
deny-not-found = Unter dieser Adresse gibt es nichts.
deny-assignment = Diese Aufgabe gibt es in der Klasse nicht.
deny-pictures = Das sind nicht deine Bilder. Versuch es noch mal.
deny-many-pictures = Das waren viele Versuche. Frag deine Lehrkraft.
deny-signed-out = Tippe noch einmal auf deinen Namen und deine Bilder, oder frag deine Lehrkraft.
deny-host = Diese Klasse antwortet nicht unter diesem Namen. Nimm die Adresse aus Zahlen, die die Lehrkraft zeigt, oder starte die Klasse mit `serve --name`.
deny-method = Diese Adresse nimmt nur { $allowed } an.
deny-slow = Die Nachricht war zu lange unterwegs. Versuch es noch mal.
deny-body = Die Nachricht ist zu groß: Die Grenze liegt bei { $megabytes } MB.
deny-hand-in = Diese Arbeit ist zu groß zum Senden: Die Grenze liegt bei { $megabytes } MB. Gib sie als Datei ab.
deny-fast = Es kamen zu viele Nachrichten auf einmal. Warte kurz.
deny-guesses = Das stimmt nicht, und es gab schon viele falsche Versuche. Prüfe es und warte kurz.
deny-busy = Der Computer der Lehrkraft ist beschäftigt. Versuch es gleich noch mal.
deny-save = Der Computer der Lehrkraft konnte deine Arbeit gerade nicht speichern. Sie wird noch einmal gesendet.
live-title = Klasse in Chess Tutor
live-join = Komm in die Klasse
live-scan = Scanne den QR-Code oder öffne
live-code = Klassencode
live-qr = QR-Code zum Beitreten
live-project = Am Beamer zeigen
live-joined = { $count ->
        [0] Heute ist noch niemand da
        [one] Heute ist ein Kind da
       *[other] Heute sind { $count } Kinder da
    }
live-absent = { $count ->
        [one] Ein Kind war
       *[other] { $count } Kinder waren
    } heute nicht da
live-stuck = { $count ->
        [0] Gerade steckt niemand fest
        [one] Gerade steckt ein Kind fest
       *[other] Gerade stecken { $count } Kinder fest
    }
live-stuck-at = { $name } hatte { $slips } Fehler oder Tipps bei Übung { $number } von „{ $title }“.
live-waiting = Jemand namens „{ $name }“ wartet auf Einlass.
live-not-waiting = Dieses Gerät wartet nicht mehr.
live-turn-away = Abweisen
live-locked-out = { $name } hat zu oft falsche Bilder gewählt. In fünf Minuten geht es wieder, mit neuen Bildern sofort.
live-csv = Als CSV laden
live-lost = Die Klasse antwortet nicht, daher ist diese Seite veraltet. Sie versucht es weiter.
teach-class = Live-Klasse starten
host-what = Was die Kinder bekommen
    .none = Noch ist keine Aufgabe offen. Wenn Sie eine stellen, während die Klasse läuft, erscheint sie sofort.
host-watch = Stand der Klasse ansehen
host-needed = { $count ->
        [one] Ein Kind braucht
       *[other] { $count } Kinder brauchen
    } Ihre Hilfe beim Anmelden. Drücken Sie „Stand der Klasse ansehen“.
host-text = Die Kinder treten auf jedem Gerät im Browser bei, ohne etwas zu installieren. Dieses Fenster muss offen bleiben.
host-who = Wer beitreten kann
    .advice = { $shared ->
        [yes] Jedes Gerät im WLAN oder Netzwerk dieses Computers kann mit dem Klassencode beitreten. Fragt Ihr System nach, lassen Sie Chess Tutor durch die Firewall.
       *[no] Das ist zum Ausprobieren. Die Geräte der Kinder können nicht beitreten.
    }
host-private = Nur dieser Computer
    .warning = Nur dieser Computer kann beitreten. Um Kinder einzulassen, beenden Sie die Klasse und wählen „Geräte im Netzwerk“.
host-shared = Geräte im Netzwerk
host-start = Klasse starten
host-failed = Die Klasse ließ sich nicht starten.
host-running = Ihre Klasse läuft
host-report = Bericht ansehen
host-stop = Klasse beenden
host-stopped = Die Klasse ist beendet. Die Arbeiten sind gespeichert.
host-add = Weitere Aufgabe stellen
host-copy = { $copied ->
        [yes] Kopiert. Nicht an Kinder geben
       *[no] Link zum Bericht kopieren
    }
host-other = Adresse in anderem Netzwerk zeigen

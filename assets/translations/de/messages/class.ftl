class-code-unreadable = Ein Klassencode hat { $length } Buchstaben und Ziffern. Schau auf den Bildschirm der Lehrkraft.
class-title = Deine Klasse
class-join-title = Komm in deine Klasse
class-code-field = Der Klassencode
class-code-advice = Der Code steht auf dem Bildschirm der Lehrkraft.
class-join = Los
class-joining = Verbinde…
class-unreachable = Der Computer der Lehrkraft antwortet nicht. Prüfe das WLAN und ob die Klasse noch läuft.
class-greeting = Hallo, { $name }!
class-tap-name = Tippe auf deinen Namen
class-tap-pictures = Tippe auf deine drei Bilder.
class-not-listed = Mein Name fehlt
class-find-name = Namen suchen
class-waiting = Warte auf deine Lehrkraft.
    .advice = Dein Name steht noch nicht auf der Liste. Deine Lehrkraft kann dich hereinlassen.
class-sign-in-again = Neu anmelden
password-pictures = { $count ->
        [0] Noch kein Bild
       *[other] Bilder: { $names }
    }
class-leave = Das bin ich nicht
class-empty = Deine Lehrkraft hat noch keine Aufgabe gestellt. Sie erscheint dann von selbst hier.
class-progress = { $done } von { $total } fertig
class-review = Ansehen
sending-delivered = Deine Lehrkraft hat alles.
sending-under-way = Wird an deine Lehrkraft gesendet…
sending-held = Keine Verbindung zur Lehrkraft.
    .mark = Offline · { $name }
    .brief = Offline. Mach weiter: Deine Arbeit wird später gesendet.
    .advice = Mach weiter. Deine Arbeit bleibt hier gespeichert und wird gesendet, sobald die Verbindung wieder da ist.
sending-at-risk = Deine Arbeit ist nirgends gespeichert.
    .advice = Es gibt keine Verbindung, und dieses Gerät kann sie nicht speichern. Lass die Seite offen, oder drücke „Abgeben“ und kopiere den Code.
sending-refused = Deine Arbeit wurde nicht angenommen.
sending-by-hand = Anders abgeben
sending-back = Zurück zur Klasse

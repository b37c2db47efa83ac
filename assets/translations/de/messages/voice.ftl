read-aloud = Vorlesen
voice-choice = { $choice }?
voice-way-on = Tippe auf den grünen Knopf. { $label }
voice-other-way = Oder tippe auf den Knopf darunter. { $label }
voice-piece-first = Tippe zuerst auf deine Figur.
voice-own-piece = Das ist deine eigene Figur. Tippe auf eine der anderen Farbe.
voice-move = { $mover } nach { $to }
voice-capture = { $mover } schlägt auf { $to }
voice-castling = { $wing ->
        [short] kurze
       *[long] lange
    } Rochade
voice-promotion = Umwandlung in { $piece-a-acc }
voice-check = Schach
voice-checkmate = Schachmatt
settings-voice = Vorlesen
    .path = Zum Einstieg
    .always = Immer
    .never = Nur auf Wunsch
    .advice = Tippe jederzeit auf die Schildkröte, dann hörst du, was auf dem Bildschirm steht. „Zum Einstieg“ liest dir den Lernpfad mit seinen Übungen und Spielen vor. Die Stimme kommt von diesem Gerät.
settings-sounds = Töne abspielen
voice-missing = Dieses Gerät hat keine Stimme zum Vorlesen.
    .advice = { $system ->
        [linux] Bitte die Pakete speech-dispatcher und speech-dispatcher-espeak-ng installieren und Chess Tutor neu starten.
        [windows] Bitte in den Windows-Einstellungen unter „Zeit und Sprache“ bei „Spracherkennung“ eine deutsche Stimme hinzufügen.
        [macos] Bitte in den Systemeinstellungen unter „Bedienungshilfen“ bei „Gesprochene Inhalte“ eine deutsche Stimme hinzufügen.
       *[browser] Bitte in den Einstellungen des Geräts für Sprachausgabe oder Bedienungshilfen eine deutsche Stimme installieren und diese Seite neu laden. Stimmen aus dem Internet werden nicht benutzt.
    } Alles andere geht auch ohne Stimme.

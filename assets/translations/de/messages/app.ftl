app-title = Chess Tutor
tab-learn = Lernen
tab-play = Spielen
tab-board = Brett
tab-rules = Regeln
tab-progress = Erfolge
tab-teach = Lehren
tab-settings = Optionen
leave = Seite verlassen
more-below = Mehr zeigen
cancel = Abbrechen
dismiss = Schließen
file-path = Datei
file-folder-path = Ordner
file-any = Alle Dateien
file-open = Öffnen
file-save = Speichern
file-browse = { $purpose ->
        [save] Speicherort wählen…
        [folder] Ordner wählen…
       *[open] Datei wählen…
    }
file-advice = { $purpose ->
        [folder] Den Ordner in dieses Fenster ziehen oder den Pfad eingeben.
       *[open] Die Datei in dieses Fenster ziehen oder den Pfad eingeben.
    }
file-no-dialog = Dieser Computer zeigt keine Dateiauswahl. Bitte den Pfad hier eingeben.
file-exists = Diese Datei gibt es schon.
file-replace = Datei ersetzen
file-keep = Behalten
file-failed = { $path } lässt sich nicht schreiben: { $cause }.
board-label = Schachbrett. { $square }
square-empty = { $square }, leer
square-with = { $square }, { $piece }
square-held = aufgenommen
square-in-check = im Schach
square-star = Stern
square-found = gefunden
square-dot = möglicher Zug
square-marked = { $meaning ->
        [threat] Drohung
        [blocked] gesperrt
        [path] auf dem Weg
        [hint] Tipp
       *[focus] hervorgehoben
    }
board-side = { $side }: { $pieces }.
board-piece = { $piece } { $square }
board-bare = Das Brett ist leer.
board-dark-corner = Die Ecke unten rechts ist dunkel.
board-stars = Sterne: { $squares }.
board-marked = { $meaning ->
        [threat] Drohungen
        [blocked] Gesperrt
        [path] Weg
        [hint] Tipps
       *[focus] Hervorgehoben
    }: { $marks }.
board-arrow = Pfeil von { $from } nach { $to }
board-last-move = Letzter Zug: von { $from } nach { $to }.
spoken-move = { $piece } von { $from } nach { $to }
spoken-capture = { $piece } von { $from } nach { $to }, schlägt { $taken-a-acc }
spoken-castling = { $side } rochiert { $wing ->
        [short] kurz
       *[long] lang
    }
spoken-promotion = und wird { $piece-a }
spoken-check = Schach.
spoken-new-position = Die Stellung hat sich geändert.
tray-piece = Zum Aufstellen: { $piece }
promotion-title = Wähle die neue Figur
promotion-choice = In { $piece-a-acc } umwandeln
status-over = Die Partie ist zu Ende
status-done = Gelöst
status-you-play = Du hast { $side }
status-count = Züge je Seite ohne Schlagen und Bauernzug: { $moves }{ $limits ->
        [yes] . Ab 50 darf man Remis beanspruchen, bei 75 gilt es von selbst.
       *[no] {""}
    }
type-move = Zug eingeben
type-answer = Deine Antwort
play-typed = Ziehen
check-answer = OK
flip = Drehen
show-again = Nochmal zeigen
show-me = Zeig es mir
watch-mate = Matt ansehen
statistics-plot = Ein Diagramm deiner Wertung, von { $first } am Anfang bis { $last } jetzt
first-who = Wer lernt hier?
    .name = Dein Name
    .done = OK
welcome-title = { $stage ->
        [new] Wir lernen Schach!
        [finished] Du kennst die Regeln!
       *[returning] Da bist du wieder!
    }
welcome-start = { $stage ->
        [new] Start: { $title }
       *[returning] Weiter: { $title }
    }
welcome-placement = Du kennst die Züge? Zum kurzen Test
chapter = { $number }. { $title }
side-lessons = Mehr zu: { $title }
side-chapters = Wenn du mehr willst
badge = Abzeichen für „{ $title }“{ $earned ->
        [yes] {""}
       *[no] , noch nicht verdient
    }
own-lessons = Du hast eine Lektion als Datei bekommen? Zieh sie in dieses Fenster.
stars-earned = { $count } von 3 Sternen
steps-done = { $done } von { $total } Schritten geschafft
step-count = { $step } von { $total }
step-back = Zurück
retry = Nochmal
next = Weiter
skip = Später
refused-as-asked = Jetzt weißt du es: nicht erlaubt! { $reason }
why = Warum?
turn-board = Brett drehen
take-off = Wegnehmen
end-title = { $stars ->
        [0] Ende der Lektion
        [3] Perfekt!
       *[other] Lektion geschafft!
    }
end-text = { $stars ->
        [0] { $left ->
                [one] Ein Schritt fehlt
               *[other] { $left } Schritte fehlen
            } noch. Mach jetzt weiter oder komm später wieder.
        [3] Du hast alle drei Sterne verdient.
       *[other] Du kannst jederzeit versuchen, drei Sterne zu holen.
    }
end-next = Weiter: { $title }
end-play = Spielen: { $title }
end-practise = Üben: { $title }
end-badge = Du bekommst ein Abzeichen!
    .text = Du hast den Test zu „{ $title }“ bestanden.
    .missed = Für das Abzeichen musst du die Hälfte der Schritte auf Anhieb lösen. Versuch es wieder, wann du magst.
end-finish = Offene Schritte lösen
end-again = Noch mal von vorn
end-course = Zum Lernpfad
placement-title = Beginne bei „{ $chapter }“
placement-text = Du hattest { $right } von { $total } auf Anhieb richtig. Nichts ist gesperrt: Du kannst trotzdem jede Lektion machen.
placement-advice = Im Test hattest du { $right } von { $total } richtig. Beginne am besten bei „{ $chapter }“.
placement-start = Start: { $title }
faults-title = Diese Datei lässt sich nicht öffnen.
faults-text = Nichts wurde geändert. Bitte die Fehler unten beheben und die Datei wieder hierher ziehen.
faults-copy = Liste kopieren
certificate = Schachurkunde
    .text = hat den ganzen Lernpfad von Chess Tutor geschafft und die Schachregeln gelernt.
    .date = Verliehen am { $date }
    .advice = Speichere deine Urkunde, öffne sie und drucke sie aus.
    .standing = { $left ->
        [0] Du hast dir deine Urkunde verdient. Gut gemacht!
        [one] Noch eine Lektion auf dem Lernpfad, dann bekommst du deine Urkunde.
       *[other] Noch { $left } Lektionen auf dem Lernpfad, dann bekommst du deine Urkunde.
    }
certificate-open = Hol deine Urkunde
rules-title = Die Schachregeln
rules-search = Suche: Rochade, Remis, Bauer…
rules-none = Dazu passt keine Regel. Versuch andere Wörter, etwa den Namen einer Figur.
rule-article = FIDE-Schachregeln, Artikel { $article }
rule-done = Zurück
play-title = Eine Partie spielen
variant-chess = Schach
    .summary = Das ganze Spiel, mit dem Tutor an deiner Seite
variant-pawn-wars = Bauernkampf
    .summary = Nur Bauern: Wer zuerst drüben ist, gewinnt
variant-queen-against-pawns = Dame gegen Bauern
    .summary = Hält die weiße Dame acht Bauern auf?
variant-knights-against-pawns = Springer gegen Bauern
    .summary = Halten zwei weiße Springer vier Bauern auf?
play-opponent = Gegen
level-first-day = 1 · Erster Tag
level-gentle = 2 · Sanft
level-steady = 3 · Solide
level-sharp = 4 · Schlau
level-strong = 5 · Stark
play-two-people = Jemanden an diesem Brett
play-side = Deine Farbe
play-start = Partie starten
play-return = Zurück zur Partie
play-practice = Gewinnen üben
game-goal = Setze den König matt
    .race = Bring zuerst einen Bauern ans andere Ende
    .catch = Schlage alle Bauern, bevor einer durchkommt
game-opponent = Gegner: { $opponent }
game-take-back = Zurück
game-take-it-back = Zurücknehmen
game-offer = Remis?
game-resign = Aufgeben
game-really-resign = Ja, aufgeben
game-how = Ziehe eine Figur, oder tippe auf sie und dann auf ihr Ziel. Probiere jeden Zug: Ist er nicht erlaubt, erklärt dir der Tutor den Grund.
game-new = Neu
game-again = Neue Partie
game-play-on = Weiterspielen
game-claim = Remis beanspruchen
game-accept = Remis annehmen
game-examine = Ansehen
board-welcome = Ziehe für beide Seiten, oder füge eine Stellung oder Partie ein und stell Fragen dazu.
board-searching = Suche läuft…
board-result = { $winner ->
        [white] Sieg für Weiß
        [black] Sieg für Schwarz
       *[nobody] Remis
    }
ask-position = { $standing ->
        [drawn] Warum ist das remis?
        [won] Warum ist das matt?
        [recorded-draw] Warum war das remis?
        [recorded-win] Warum war Schluss?
       *[open] Ist es remis?
    }
ask-last-move = Warum war das erlaubt?
ask-timeout = Zeit von { $side } um?
ask-resign = { $side } gibt auf?
board-clear-drawing = Pfeile löschen
board-game-of = Partie { $game } von { $total }
board-players = { $white } – { $black }, { $result }
board-previous-game = Vorige Partie
board-next-game = Nächste Partie
board-first = Anfang
board-forward = Vor
board-last = Ende
board-new = Neu
board-edit = Aufbau
board-paste = Einfügen
board-undo = Zurück
board-redo = Erneut
board-copy-fen = FEN-Kopie
board-copy-pgn = PGN-Kopie
board-copied = Kopiert
board-draw = Pfeile
board-large-text = Großtext
board-paste-here = FEN, PGN oder Züge hier einfügen
board-load = Laden
editor-advice = Ziehe Figuren aufs Brett, oder wähle eine und tippe auf Felder. Zum Entfernen ziehst du eine Figur vom Brett.
editor-castling = { $side } darf { $wing ->
        [short] kurz
       *[long] lang
    } rochieren
editor-en-passant = En passant ist auf { $square } möglich
editor-clear = Leeren
editor-remove = Entfernen
editor-start = Anfang
editor-done = Fertig
first-profile = Schachkind
progress-totals = { $done ->
        [one] 1 Lektion geschafft
       *[other] { $done } Lektionen geschafft
    }
progress-badges = Deine Abzeichen
progress-abilities = Das kannst du schon
    .none = Schaffe eine Lektion auf dem Lernpfad, dann steht sie hier.
progress-exercises = { $done ->
        [one] Eine Übung
       *[other] { $done } Übungen
    } in Lektionen, Sets und Aufgaben geschafft und { $stars ->
        [one] einen Stern
       *[other] { $stars } Sterne
    } verdient
standing-breaking = Regeln zum Üben ({ $count })
standing-learning = Regeln, die du lernst ({ $count })
standing-known = Regeln, die du kannst ({ $count })
standing-record = { $broken ->
        [0] Lektion: { $title }
        [one] Einmal verletzt · { $title }
       *[other] { $broken }-mal verletzt · { $title }
    }
profile-switch = Profil wechseln oder anlegen
profile-export = Export
    .advice = Speichert die Erfolge dieses Profils als Datei, zum Aufheben oder für einen anderen Computer.
profile-import = Import
    .advice = Wähle eine exportierte Datei. Ihr Inhalt kommt dazu, nichts wird überschrieben.
profile-namesake = „{ $name }“ gibt es hier schon. Ist das dieselbe Person?
    .apart = Nein, als „{ $name }“ anlegen
    .merge = Ja, zusammenlegen
profile-picture = Bild
avatar-cat = Katze
avatar-dog = Hund
avatar-fox = Fuchs
avatar-bear = Bär
avatar-panda = Panda
avatar-rabbit = Hase
avatar-frog = Frosch
avatar-lion = Löwe
avatar-mouse = Maus
avatar-penguin = Pinguin
avatar-pig = Schwein
avatar-monkey = Affe
profile-rename = Name
    .name = Der neue Name
profile-delete = Löschen
    .ask = „{ $name }“ löschen?
    .advice = Auch die Sterne und die Arbeit an Aufgaben sind dann für immer weg. Mit „Export“ speicherst du vorher eine Kopie.
    .keep = Nein, behalten
    .confirm = Ja, löschen
profile-new = Name für ein neues Profil
profile-add = Anlegen
profile-done = Fertig.
profile-failed = Das hat nicht geklappt.
profile-exported = Gespeichert unter { $path }
profile-imported = Einträge für { $name } importiert: { $added } neu, { $known } schon vorhanden{ $damaged ->
        [0] {""}
       *[other] , { $damaged } beschädigt und ausgelassen
    }.
warning-title = Zu deinem Spielstand
warning-damaged = { $count ->
        [one] Eine Zeile deines Spielstands war
       *[other] { $count } Zeilen deines Spielstands waren
    } nicht lesbar. Die Datei bleibt erhalten, und alles andere darin wird benutzt.
warning-cannot-read = Dein früherer Spielstand ist nicht lesbar: { $cause }.
warning-cannot-write = Dein Spielstand wird nicht gespeichert: { $cause }. Er bleibt erhalten, solange dieses Fenster offen ist. Unter „Erfolge“ kannst du ihn exportieren.
warning-newer = Dein Spielstand stammt aus einem neueren Chess Tutor, darum bleibt die Datei, wie sie ist. Was du jetzt tust, wird nicht gespeichert. Unter „Erfolge“ kannst du es exportieren.
warning-settings-damaged = Einige Optionen waren nicht lesbar. Die Datei liegt weiter unter { $path }.
warning-settings-newer = Die Optionen stammen aus einem neueren Chess Tutor. Änderungen werden nicht gespeichert.
warning-settings-cannot-write = Die Optionen lassen sich nicht speichern: { $cause }.
rule-no-piece = Ziehe eine Figur, die da ist
rule-not-your-turn = Man zieht abwechselnd
rule-ambiguous = Schreibe, welche Figur zieht
rule-wrong-shape = Jede Figur zieht auf ihre Art
rule-pawn-backward = Bauern ziehen nie zurück
rule-pawn-double-step = Zwei Felder nur beim ersten Zug des Bauern
rule-pawn-needs-capture = Bauern ziehen nur zum Schlagen schräg
rule-pawn-captures-straight = Bauern schlagen nie geradeaus
rule-en-passant-wrong-rank = En passant nur von der fünften Reihe
rule-en-passant-expired = En passant nur sofort
rule-en-passant-not-double-step = En passant nur nach dem Doppelschritt
rule-en-passant-no-right = En passant hängt vom letzten Zug ab
rule-blocked = Nur Springer springen
rule-own-piece = Nie auf eine eigene Figur ziehen
rule-captures-king = Könige werden nie geschlagen
rule-castle-king-moved = Keine Rochade nach einem Königszug
rule-castle-no-rook = Keine Rochade ohne Turm
rule-castle-rook-moved = Keine Rochade mit einem Turm, der gezogen hat
rule-castle-no-right = Verlorenes Rochaderecht bleibt verloren
rule-castle-blocked = Die Rochade braucht freie Felder
rule-castle-in-check = Keine Rochade aus dem Schach
rule-castle-through-check = Keine Rochade durch ein Schach
rule-castle-into-check = Keine Rochade ins Schach
rule-kings-touch = Könige berühren sich nie
rule-piece-defended = Der König schlägt nur ungedeckte Figuren
rule-into-check = Nie ins Schach ziehen
rule-double-check = Bei Doppelschach zieht der König
rule-still-in-check = Ein Schach muss man abwehren
rule-en-passant-exposes-king = En passant darf den König nicht ins Schach bringen
rule-pinned = Eine gefesselte Figur muss ihren König abschirmen
rule-promotion-needed = Am Ziel wird der Bauer umgewandelt
rule-bad-promotion = Umwandeln in Dame, Turm, Läufer oder Springer
rule-game-over = Kein Zug nach dem Ende der Partie
settings-size = Textgröße
    .step = { $percent } %
settings-contrast = Brett mit viel Kontrast
settings-colours = Farben
theme-system = Wie das System
theme-light = Hell
theme-dark = Dunkel
settings-board = Auf dem Brett
settings-dots = Mögliche Züge als Punkte zeigen
settings-motion = Weniger Bewegung
settings-explanations = Immer die ganze Erklärung zeigen
settings-coach = Trainer: gegen den Computer vor großen Fehlern warnen
settings-keys = Tastatur
    .text =
        - **Tab** springt von Knopf zu Knopf und zum Brett.
        - Auf dem Brett wählen die **Pfeiltasten** ein Feld. **Enter** nimmt eine Figur auf oder setzt sie ab. **Esc** lässt sie los.
        - Einen Zug kannst du einfach eintippen, etwa **e4** oder **g1f3**.
        - Ist ein Schritt gelöst, führt **Enter** zum nächsten.
        - **Bild ab** und **Bild auf** blättern im Text.
        - **Strg +** und **Strg −** machen alles größer oder kleiner.
settings-about = Chess Tutor { $version } lehrt die FIDE-Schachregeln (2023). Die App braucht kein Konto und sendet nichts, außer an eine Klasse, der du beitrittst.

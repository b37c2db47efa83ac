goal-within = { $goal } – { $moves ->
        [one] in einem Zug
        [2] in 2 Zügen
        [3] in 3 Zügen
       *[other] in höchstens { $moves } Zügen
    }
goal-mate = setze matt
goal-stalemate = setze patt
goal-check = gib Schach
goal-escape = { $way ->
        [flee] zieh deinen König aus dem Schach
        [block] zieh eine Figur dazwischen
        [capture] schlage den Angreifer
       *[any] wehre das Schach ab
    }
goal-capture = schlage eine Figur
goal-capture-piece = schlage { $victim-acc }
goal-capture-all = schlage alle Figuren
goal-reach = erreiche { $square }
goal-move = bewege { $piece-acc }
goal-castle = rochiere{ $wing ->
        [short] {" "}kurz
        [long] {" "}lang
       *[any] {""}
    }
goal-en-passant = schlage en passant
goal-promote = wandle einen Bauern um
goal-promote-to = wandle in { $piece-a-acc } um
goal-refused = versuch den verbotenen Zug
goal-safe = bring deine Figuren in Sicherheit
goal-win = gewinne { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }
goal-stop-mate = verhindere das Matt
goal-avoid-stalemate = mach einen sicheren Zug ohne Patt
goal-no-stalemate = { $task }. Pass auf, dass es kein Patt wird
goal-draw = erzwinge ein Remis
task-read = Schau genau hin
task-read-and-try = Probiere einen beliebigen Zug
task-click = { $count ->
        [one] Wähle ein Feld
       *[other] Wähle { $count } Felder ({ $found } gefunden)
    }
task-place = { $count ->
        [0] Alle Figuren stehen
        [one] Stell eine Figur aufs Brett
       *[other] Stell { $count } Figuren aufs Brett
    }
task-place-for = Stell { $piece-acc } so auf, dass es { $state ->
        [mate] Matt
        [check] Schach
       *[stalemate] Patt
    } ist
task-setup = Mach das Brett bereit für eine Partie
task-turn = Dreh das Brett richtig herum
task-stars = Sammle { $stars ->
        [one] den Stern
       *[other] alle Sterne
    }. Das geht in { $par ->
        [one] einem Zug
       *[other] { $par } Zügen
    }{ $moves ->
        [0] {""}
       *[other] {" "}(bisher { $moves })
    }
task-line = { $moves ->
        [one] Finde den richtigen Zug
       *[other] Finde die richtigen Züge: noch { $moves }
    }
task-refused = Versuch den Zug und schau, was passiert
task-legal = Darf { $piece-the } von { $from } nach { $to } ziehen?
task-legal-castling = Darf { $side } { $wing ->
        [short] kurz
       *[long] lang
    } rochieren?
task-legal-promotion = Darf { $piece-the } von { $from } nach { $to } ziehen und { $choice-a } werden?
task-legal-staying = Darf der Bauer nach { $to } ziehen und ein Bauer bleiben?
task-legal-empty = Darf eine Figur von { $from } nach { $to } ziehen?
task-legal-written = Lässt sich „{ $text }“ so spielen, wie es dasteht?
task-why-not = Warum ist das nicht erlaubt?
task-classify = Was ist hier los?
task-timeout = Die Zeit von { $side } ist um. Wie endet die Partie für { $side }?
task-spot-setup = Ist das Brett bereit für eine Partie?
task-quiz = Wähle eine Antwort
task-write-square = Gib den Namen des markierten Feldes ein
task-write-move = Gib den Zug ein, der gerade gespielt wurde
choice-allowed = Ja
choice-not-allowed = Nein
class-checkmate = Schachmatt
class-stalemate = Patt
class-check = Nur Schach
class-ongoing = Es geht weiter
class-none = Nichts davon
class-no-claim = Kein Anspruch auf Remis
class-dead-position = Tote Stellung: kein Matt möglich
class-threefold = Anspruch auf Remis: Wiederholung
class-fivefold = Schon remis: fünffache Wiederholung
class-fifty-moves = Anspruch auf Remis: 50 Züge
class-seventy-five-moves = Schon remis: 75 Züge
class-timeout-loss = Verloren
class-timeout-draw = Remis
class-right-setup = Ja, alles stimmt
class-board-turned = Nein, das Brett liegt falsch
class-too-many = Nein, eine Figur ist zu viel
class-wrong-side = Nein, eine Figur ist im falschen Team
class-pawn-wrong-rank = Nein, ein Bauer tanzt aus der Reihe
class-king-queen-swapped = Nein, König und Dame sind vertauscht
class-queen-wrong-colour = Nein, eine Dame steht auf der falschen Farbe
class-knight-bishop-swapped = Nein, Springer und Läufer sind vertauscht
class-wrong-home = Nein, eine Figur ist nicht zu Hause
class-piece-missing = Nein, eine Figur fehlt
because-no-piece = So eine Figur gibt es dort nicht
    .not = So eine Figur gibt es.
because-not-your-turn = Die andere Seite ist am Zug
    .not = Die Figur gehört der Seite, die am Zug ist.
because-ambiguous = Es ist unklar, welche Figur zieht
    .not = Es stehen keine zwei Figuren zur Wahl.
because-wrong-shape = So zieht diese Figur nie
    .not = Auf einem leeren Brett könnte die Figur so ziehen.
because-pawn-backward = Bauern ziehen nie rückwärts
    .not = Der Bauer zieht vorwärts, zur anderen Seite hin.
because-pawn-double-step = Zwei Felder nur von der Startreihe aus
    .not = Der Bauer zieht nicht zu weit.
because-pawn-needs-capture = Ein Bauer zieht nur zum Schlagen schräg
because-pawn-captures-straight = Ein Bauer schlägt nicht geradeaus
    .not = Der Bauer will keine Figur direkt vor sich schlagen.
because-en-passant-wrong-rank = Der Bauer steht für en passant auf der falschen Reihe
    .not = Der Bauer steht auf seiner fünften Reihe, und das ist die richtige.
because-en-passant-expired = Für en passant ist es zu spät
    .not = Der Doppelschritt war der allerletzte Zug.
because-en-passant-not-double-step = Der andere Bauer machte keinen Doppelschritt
    .not = Der andere Bauer kam mit einem Doppelschritt.
because-en-passant-no-right = Der letzte Zug war kein Doppelschritt des Bauern
because-blocked = Eine Figur steht im Weg
    .not = Im Weg steht nichts, was diese Figur aufhalten könnte.
because-own-piece = Dort steht eine eigene Figur
    .not = Auf dem Feld steht keine eigene Figur.
because-captures-king = Könige werden nie geschlagen
because-castle-king-moved = Der König hat schon gezogen
    .not = Der König hat noch nicht gezogen.
because-castle-no-rook = Der Turm ist nicht mehr in der Ecke
because-castle-rook-moved = Der Turm hat schon gezogen
because-castle-no-right = König oder Turm haben schon gezogen
because-castle-blocked = Zwischen König und Turm steht eine Figur
    .not = Alle Felder zwischen König und Turm sind frei.
because-castle-in-check = Der König steht im Schach
    .not = Nichts greift den König auf seinem Feld an.
because-castle-through-check = Der König müsste über ein angegriffenes Feld
    .not = Nichts greift das Feld an, über das der König zieht.
because-castle-into-check = Der König würde im Schach landen
    .not = Nichts greift das Feld an, auf dem der König landet.
because-kings-touch = Die Könige stünden nebeneinander
    .not = Zwischen den Königen bliebe noch Platz.
because-piece-defended = Die Figur, die er schlägt, ist gedeckt
because-into-check = Der König wäre dort angegriffen
    .not = Nichts greift dieses Feld an.
because-double-check = Bei Doppelschach muss der König ziehen
because-still-in-check = Der König stünde weiter im Schach
    .not = Der König steht gerade nicht im Schach.
because-en-passant-exposes-king = En passant brächte den König ins Schach
because-pinned = Die Figur ist an ihren König gefesselt
    .not = Die Figur schirmt ihren König nicht vor einem Angriff ab.
because-promotion-needed = Der Bauer muss eine andere Figur werden
because-bad-promotion = Diese Umwandlung geht nicht
because-game-over = Die Partie ist schon zu Ende

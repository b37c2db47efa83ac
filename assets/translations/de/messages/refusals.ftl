not-allowed = Dieser Zug ist nicht erlaubt.
unreadable = Es ist nicht klar, welcher Zug das ist.
    .detail = { $why }.
no-piece = Dort steht keine Figur.
    .detail = Es steht nichts { $place }. Also kann auch nichts ziehen.
    .help = Beginne auf einem Feld, auf dem eine deiner Figuren steht.
no-such-piece = Du hast { $piece-gender ->
        [f] keine solche
       *[m] keinen solchen
    } { $piece-oblique }.
    .detail = { $side } hat { $piece-gender ->
        [f] keine
       *[m] keinen
    } { $piece-oblique } { $place }.
    .help = Prüfe den Buchstaben und das Feld, oder wähle eine andere Figur.
not-your-turn = { $side } ist am Zug.
    .detail = { $owned-the } auf { $from } gehört der anderen Seite.
    .help = Ziehe eine Figur von { $side }.
ambiguous = Welche Figur meinst du?
    .detail = { $culprits } können nach { $to } ziehen.
    .help = Sag, welche du meinst: Schreibe { $moves }.
wrong-shape = So zieht diese Figur nicht.
wrong-shape-still = Ein Zug muss irgendwohin führen.
    .detail = { $piece-your } steht schon auf { $from }, und du darfst nicht aussetzen.
wrong-shape-rook = Ein Turm zieht immer gerade.
    .detail = Er zieht nach oben, unten, links oder rechts. So kommt er nicht von { $from } nach { $to }.
wrong-shape-bishop = Ein Läufer zieht schräg.
    .detail = Keine Diagonale führt von { $from } nach { $to }.
wrong-shape-queen = Eine Dame zieht gerade oder schräg.
    .detail = So kommt sie nicht von { $from } nach { $to }, und abbiegen kann sie nicht.
wrong-shape-king = Ein König zieht nur ein Feld weit.
    .detail = Von { $from } bis { $to } ist es mehr als ein Schritt.
wrong-shape-castling = Bei der Rochade zieht der König genau zwei Felder.
    .detail = Sonst zieht er nur ein Feld weit. Von { $from } nach { $to } kommt er also nicht.
wrong-shape-knight = Ein Springer zieht wie ein L.
    .detail = Er zieht zwei Felder gerade und dann eins zur Seite. So kommt er nicht von { $from } nach { $to }.
wrong-shape-pawn = So zieht ein Bauer nicht.
    .detail = Er zieht ein Feld vor, bei seinem ersten Zug auch zwei. Er schlägt ein Feld schräg nach vorn. Nichts davon führt von { $from } nach { $to }.
wrong-shape-en-passant = Ein Bauer schlägt nie zur Seite.
    .detail = Willst du den Bauern auf { $to } en passant schlagen? Dann ziehe schräg nach { $skipped }, auf das Feld, das er übersprungen hat.
pawn-backward = Bauern ziehen nie rückwärts.
    .detail = { $to } liegt hinter deinem Bauern auf { $from }, und ein Bauer kann nicht umkehren.
pawn-double-step = Dieser Bauer darf nur ein Feld ziehen.
    .detail = Zwei Felder gehen nur von der { $rank }. Reihe aus, wo deine Bauern starten. Dieser steht auf { $from }.
pawn-needs-capture = Ein Bauer zieht nur zum Schlagen schräg.
    .detail = Auf { $to } steht nichts, was dein Bauer schlagen könnte.
pawn-captures-straight = Ein Bauer schlägt nicht geradeaus.
    .detail = { $culprits } versperrt deinem Bauern den Weg.
    .help = Bauern schlagen ein Feld schräg nach vorn.
en-passant-wrong-rank = Dort gibt es nichts zu schlagen.
    .detail = Dein Bauer kann { $culprits-acc } auch nicht im Vorbeigehen (en passant) schlagen. Das geht nur von der { $rank }. Reihe aus, und dein Bauer steht auf der { $actual }. Reihe.
en-passant-expired = Für en passant ist es zu spät.
    .detail = { $culprits } hat seinen Doppelschritt { $numbered ->
        [yes] im { $number }. Zug
       *[no] direkt vor dem 1. Zug
    } gemacht. Nur gleich im nächsten Zug durfte er im Vorbeigehen geschlagen werden.
en-passant-not-double-step = Diesen Bauern kannst du nicht en passant schlagen.
    .detail = { $culprits } ist nur ein Feld gezogen, von { $origin } aus. En passant geht nur nach einem Doppelschritt.
en-passant-no-right = En passant geht hier nicht.
    .detail = { $culprits } hat im letzten Zug keinen Doppelschritt gemacht.
blocked = Da steht etwas im Weg.
    .detail = { $culprits } steht zwischen { $from } und { $to }, und { $piece-a } kann nicht springen.
own-piece = Auf diesem Feld steht deine eigene Figur.
    .detail = { $culprits } gehört dir. Eigene Figuren schlägst du nicht, und zwei passen nicht auf ein Feld.
captures-king = Könige werden nie geschlagen.
    .detail = Du darfst den König auf { $to } angreifen, aber nie schlagen. Du gewinnst, wenn er deinem Angriff nicht entkommen kann.
castle-king-moved = Keine Rochade: Dein König hat schon gezogen.
    .detail = Dein König auf { $from } hat im { $number }. Zug gezogen. Damit ist die Rochade für immer vorbei, auch wenn er zurückkehrt.
    .help = Bring deinen König mit normalen Zügen in Sicherheit.
castle-no-rook = Keine Rochade: Der Turm ist weg.
    .detail = { $fate ->
        [left] Dein Turm hat { $corner } im { $number }. Zug verlassen.
        [captured] Dein Turm auf { $corner } wurde im { $number }. Zug geschlagen.
       *[unknown] Du hast keinen Turm auf { $corner }.
    } Auf dieser Seite ist die Rochade für immer vorbei.
    .help = { castle-other-wing }
castle-rook-moved = Keine Rochade: Dieser Turm hat schon gezogen.
    .detail = Dein Turm auf { $corner } hat im { $number }. Zug gezogen. Auf dieser Seite ist die Rochade für immer vorbei.
    .help = { castle-other-wing }
castle-no-right = Du darfst { $away ->
        [yes] gar
       *[no] auf dieser Seite
    } nicht mehr rochieren.
    .detail = { $away ->
        [yes] Dein König steht auf { $from }, hat { $home } also verlassen.
       *[no] { $other ->
                [yes] Dein König hat nicht gezogen, also muss es der Turm auf { $corner } gewesen sein.
               *[no] Dein König oder der Turm auf { $corner } muss schon gezogen haben. Wer von beiden, verrät die Stellung nicht.
            }
    } Das Recht ist für immer verloren.
    .help = { castle-other-wing }
castle-other-wing = { $other ->
        [yes] Das Recht zur Rochade auf der anderen Seite behältst du.
       *[no] Bring deinen König mit normalen Zügen in Sicherheit.
    }
castle-blocked = Noch keine Rochade: Der Weg ist nicht frei.
    .detail = { $culprits } { $count ->
        [one] steht
       *[other] stehen
    } zwischen deinem König und deinem Turm{ $far ->
        [yes] , und der Turm kann nicht darüber springen
       *[no] {""}
    }. Vorerst geht die Rochade also nicht.
    .help = Rochiere, sobald alle Felder dazwischen frei sind.
castle-in-check = Im Schach darfst du nicht rochieren.
    .detail = { $culprits } { $count ->
        [one] greift
       *[other] greifen
    } deinen König an. Vorerst geht die Rochade also nicht. Das Recht behältst du, solange König und Turm stehen bleiben.
castle-through-check = Du darfst nicht durch ein Schach rochieren.
    .detail = Dein König müsste über { $square } ziehen, und { $culprits } { $count ->
        [one] greift
       *[other] greifen
    } dieses Feld an. Vorerst geht die Rochade also nicht.
    .help = Rochiere, sobald { $square } sicher ist: Zieh etwas dazwischen oder vertreibe den Angreifer.
castle-into-check = Du darfst nicht ins Schach rochieren.
    .detail = Dein König würde auf { $square } landen, und { $culprits } { $count ->
        [one] greift
       *[other] greifen
    } dieses Feld an. Vorerst geht die Rochade also nicht.
    .help = Rochiere, sobald { $square } sicher ist: Zieh etwas dazwischen oder vertreibe den Angreifer.
kings-touch = Könige stehen nie nebeneinander.
    .detail = Auf { $to } stünde dein König neben { $culprits-dat }.
    .help = Lass mindestens ein Feld zwischen den Königen.
piece-defended = Diese Figur ist gedeckt.
    .detail = Schlägt dein König { $victim-acc }, wird er dort { $culprits-von } angegriffen.
    .help = Ein König schlägt nur ungedeckte Figuren.
into-check = Dort stünde dein König im Schach.
    .detail = Auf { $to } würde er { $culprits-von } angegriffen{ $behind ->
        [yes] , denn der Angriff geht hinter dem König in derselben Richtung weiter
       *[no] {""}
    }.
    .help = Ein König darf nur auf sichere Felder ziehen.
double-check = Doppelschach: Dein König muss ziehen.
    .detail = { $culprits } greifen beide deinen König auf { $king } an. Keine andere Figur kann zwei Schachs zugleich abwehren.
still-in-check = Dein König steht noch im Schach.
    .detail = { $culprits } greift deinen König auf { $king } an, und dieser Zug ändert daran nichts.
en-passant-exposes-king = Nach en passant stünde dein König im Schach.
    .detail = Dein Bauer wäre von { $from } weg und der andere von { $captured }. Dann würde dein König { $culprits-von } angegriffen.
pinned = { $piece-your } ist gefesselt.
    .plainly = Diese Figur muss deinen König weiter abschirmen.
    .detail = Nach dem Zug von { $from } nach { $to } würde { $culprits } deinen König angreifen.
    .help = Ziehe eine andere Figur, oder geh erst mit dem König von { $line } weg.
promotion-needed = Dein Bauer muss eine andere Figur werden.
    .detail = Ein Bauer, der { $to } erreicht, darf kein Bauer bleiben.
    .help = Wähle Dame, Turm, Läufer oder Springer.
bad-promotion = Ein Bauer darf nicht in { $choice-a-acc } umgewandelt werden.
    .detail = Auf { $to } muss er umgewandelt werden, aber nie in einen König. Ein Bauer darf er auch nicht bleiben.
    .help = Wähle Dame, Turm, Läufer oder Springer.
bad-promotion-early = Für die Umwandlung ist es zu früh.
    .detail = Dein Bauer stünde auf { $to }. Umgewandelt wird er erst auf der { $rank }. Reihe.
    .help = Mach den Zug ohne neue Figur.
bad-promotion-piece = Nur Bauern werden umgewandelt.
    .detail = { $piece-your } auf { $from } bleibt auf jedem Feld { $piece-a }.
    .help = Mach den Zug ohne neue Figur.
game-over = Die Partie ist zu Ende.
game-over-help = Nimm einen Zug zurück oder fang neu an.
instead-targets = { $piece-this-cap } kann { $more ->
        [yes] zum Beispiel nach
       *[no] nach
    } { $squares } ziehen.
instead-along-pin = Die Figur darf auch entlang der Fesselung nach { $squares } ziehen.
instead-stuck = { $piece-this-cap } kann gerade nicht ziehen. Wähle eine andere Figur.
instead-ways-out = So wehrst du das Schach ab: Du kannst { $ways }.
way-flee = deinen König nach { $to } ziehen
way-block = { $piece-your-acc } auf { $to } dazwischenziehen
way-capture = { $checker-acc } mit { $piece-your-dat } schlagen
instead-checkmate = Auch sonst hilft nichts: Das ist Schachmatt.
instead-stalemate = Auch sonst kann nichts ziehen: Das ist Patt.
instead-game-over = Auch kein anderer Zug geht mehr: Die Partie ist zu Ende.
board-turned = Das Brett liegt falsch herum.
    .detail = Beide haben rechts vor sich ein dunkles Eckfeld. Es muss aber hell sein.
    .help = Mach mit dem Brett eine Vierteldrehung. Merke: Helles Feld zur rechten Hand.
too-many = Da ist { $piece-a } zu viel.
    .detail = { $side } hat am Anfang nur { $count } davon. { $coloured-the-cap } auf { $square } ist also übrig.
    .help = Nimm die Figur vom Brett.
wrong-side = Diese Figur steht auf der falschen Seite.
    .detail = { $coloured-the } auf { $square } steht beim anderen Team. { $side } baut auf den Reihen { $first } und { $second } auf.
    .help = Stell die Figur auf { $homes }.
pawn-wrong-rank = Bauern starten in der zweiten Reihe.
    .detail = { $coloured-the } auf { $square } tanzt aus der Reihe. Die Bauern bilden eine Mauer direkt vor den anderen Figuren.
    .help = Stell ihn auf { $homes }.
king-queen-swapped = König und Dame sind vertauscht.
    .detail = { $coloured-the } auf { $square } steht auf dem Feld der anderen Figur. Die Dame startet auf ihrer eigenen Farbe, der König daneben.
    .help = Stell { $piece-acc } auf { $homes }.
queen-wrong-colour = Die Dame startet auf ihrer eigenen Farbe.
    .detail = { $coloured-the } gehört auf ein { $colour ->
        [white] helles Feld, und { $square } ist dunkel
       *[black] dunkles Feld, und { $square } ist hell
    }.
    .help = Stell sie auf { $homes }.
knight-bishop-swapped = Springer und Läufer sind vertauscht.
    .detail = { $coloured-the } startet nicht auf { $square }. Springer stehen neben den Türmen, Läufer neben König und Dame.
    .help = Stell { $piece-acc } auf { $homes }.
wrong-home = { $piece-the } startet nicht dort.
    .detail = { $coloured-the } auf { $square } ist nicht zu Hause.
    .help = Stell die Figur auf { $homes }.
piece-missing = { $piece-a } fehlt.
    .detail = { $side } hat am Anfang { $count } davon, und auf { $square } fehlt { $coloured-a }.
    .help = Stell die Figur auf { $square }.
unplayable = Diese Stellung lässt sich nicht spielen.
flaw-several-kings = { $side } hat mehr als einen König.
flaw-pawn = Auf { $square } kann kein Bauer stehen: Bauern starten auf ihrer zweiten Reihe und werden auf der letzten umgewandelt.
flaw-kings-touch = Die Könige auf { $a } und { $b } stehen nebeneinander.
flaw-waiting-check = { $side } steht von { $square } aus im Schach, aber { $other } ist am Zug. Ein Schach muss sofort abgewehrt werden.

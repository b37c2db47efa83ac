allowed = Dieser Zug ist erlaubt.
deed-moves = { $piece-the } zieht von { $from } nach { $to }.
deed-captures = { $piece-the } auf { $from } schlägt { $victim-acc }.
deed-castles = { $side } rochiert { $wing ->
        [short] kurz
       *[long] lang
    }: Der König zieht nach { $to } und der Turm nach { $rook }.
deed-promotes = Aus ihm wird { $piece-a }.
note-en-passant = Das ist en passant.
    .detail = Der Bauer war gerade zwei Felder weit nach { $square } gezogen. Nur im nächsten Zug darf er so geschlagen werden, als stünde er auf { $to }.
note-castle-rook-attacked = Bei der Rochade darf der Turm angegriffen sein.
    .detail = Der Turm auf { $square } wurde { $culprits-von } angegriffen. Aber nur die Felder des Königs müssen sicher sein.
note-castle-rook-crosses-attack = Der Turm darf über ein angegriffenes Feld ziehen.
    .detail = Zwar { $count ->
        [one] greift
       *[other] greifen
    } { $culprits } das Feld { $square } an, aber der König betritt es gar nicht.
note-castle-after-check = Ein früheres Schach verbietet die Rochade nicht.
    .detail = Der König stand im { $number }. Zug im Schach. Er hat aber nicht gezogen und darf deshalb noch rochieren.
note-along-the-pin = Eine gefesselte Figur darf entlang der Fesselung ziehen.
    .detail = Sie steht weiter zwischen ihrem König und { $culprits-dat }.
note-pinner-captured = Eine gefesselte Figur darf die Figur schlagen, die sie fesselt.
    .detail = Ohne { $culprits-acc } greift nichts mehr ihren König an.
note-pinned-piece-checks = Auch eine gefesselte Figur gibt Schach.
    .detail = Sie wird zwar { $culprits-von } gefesselt. Trotzdem greift { $checker } den König an, und das Schach muss abgewehrt werden.
note-knight-jumps = Springer springen.
    .detail = Die Figuren dazwischen halten einen Springer nicht auf, und er schlägt sie nicht.
note-extra-piece = Du darfst noch { $choice-a-acc } dazubekommen.
    .detail = Die neue Figur muss nicht vorher geschlagen worden sein.
note-underpromotion = Ein Bauer muss keine Dame werden.
    .detail = Nach den Regeln darf man auch { $choice-a-acc } wählen.

allowed = Esa jugada está permitida.
deed-moves = { $piece-el } va de { $from } a { $to }.
deed-captures = { $piece-el } de { $from } captura { $victim }.
deed-castles = { $side-las-cap } hacen el enroque { $wing ->
        [short] corto
       *[long] largo
    }: el rey va a { $to } y la torre a { $rook }.
deed-promotes = Se convierte en { $piece }.
note-en-passant = Es una captura al paso.
    .detail = Ese peón acababa de avanzar dos casillas, hasta { $square }. Solo en esta jugada se puede capturar como si se hubiera quedado en { $to }.
note-castle-rook-attacked = Puedes enrocar con la torre atacada.
    .detail = La torre de { $square } estaba atacada por { $culprits }, pero solo tienen que ser seguras las casillas del rey.
note-castle-rook-crosses-attack = La torre puede cruzar una casilla atacada.
    .detail = Aunque { $culprits } { $count ->
        [one] ataca
       *[other] atacan
    } { $square }, el rey nunca pisa esa casilla.
note-castle-after-check = Un jaque anterior no impide enrocar.
    .detail = El rey estuvo en jaque en la jugada { $number }, pero no se movió, así que no perdió el derecho.
note-along-the-pin = Una pieza clavada puede moverse por la línea de la clavada.
    .detail = Sigue estando entre su rey y { $culprits }.
note-pinner-captured = Una pieza clavada puede capturar a la que la clava.
    .detail = Sin { $culprits }, ya nada ataca a su rey.
note-pinned-piece-checks = Una pieza clavada también da jaque.
    .detail = Aunque está clavad{ $checker-o } por { $culprits }, { $checker } ataca al rey, y hay que responder al jaque.
note-knight-jumps = Los caballos saltan.
    .detail = Las piezas que hay en medio no frenan al caballo, y él no las captura.
note-extra-piece = Puedes tener { $choice-un } más.
    .detail = La pieza nueva no tiene que ser una ya capturada.
note-underpromotion = El peón no tiene que convertirse en dama.
    .detail = Las reglas también permiten elegir { $choice-un }.

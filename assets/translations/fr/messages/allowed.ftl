allowed = Ce coup est permis.
deed-moves = { $piece-le } va de { $from } à { $to }.
deed-captures = { $piece-le } en { $from } prend { $victim }.
deed-castles = { $side-les-cap } font le { $wing ->
        [short] petit
       *[long] grand
    } roque : le roi va en { $to } et la tour en { $rook }.
deed-promotes = Il devient { $piece-un }.

note-en-passant = C'est la prise en passant.
    .detail = Ce pion venait d'avancer de deux cases, jusqu'en { $square }. Pendant un seul coup, on peut le prendre comme s'il s'était arrêté en { $to }.
note-castle-rook-attacked = On peut roquer avec une tour attaquée.
    .detail = La tour en { $square } était attaquée par { $culprits }, mais seules les cases du roi doivent être sûres.
note-castle-rook-crosses-attack = La tour peut traverser une case attaquée.
    .detail = { $culprits } { $count ->
        [one] attaque
       *[other] attaquent
    } { $square }, mais le roi ne passe pas par cette case.
note-castle-after-check = Un ancien échec n'empêche pas de roquer.
    .detail = Le roi était en échec au coup { $number }, mais il n'a pas bougé : il a donc gardé son droit.
note-along-the-pin = Une pièce clouée peut suivre la ligne du clouage.
    .detail = Elle reste entre son roi et { $culprits }.
note-pinner-captured = Une pièce clouée peut prendre celle qui la cloue.
    .detail = Sans { $culprits }, plus rien n'attaque son roi.
note-pinned-piece-checks = Une pièce clouée fait quand même échec.
    .detail = Malgré le clouage par { $culprits }, { $checker } attaque le roi, et il faut parer cet échec.
note-knight-jumps = Le cavalier saute.
    .detail = Les pièces sur son chemin ne l'arrêtent pas, et il ne les prend pas.
note-extra-piece = Tu peux avoir { $choice-un } de plus.
    .detail = La nouvelle pièce n'a pas besoin d'avoir été prise avant.
note-underpromotion = Un pion ne devient pas forcément une dame.
    .detail = Les règles permettent de choisir { $choice-un } à la place.

paste-empty = darin ist keine Stellung und kein Zug
paste-too-large = das Brett nimmt höchstens { $megabytes } MB an Partien auf einmal. Kopiere nur die, die du brauchst
paste-too-many = das Brett nimmt höchstens { $most } Partien auf einmal. Kopiere nur die, die du brauchst
paste-unreadable = Das lässt sich nicht laden.
    .detail = { $why }.
    .help = Füge eine FEN, eine PGN oder Züge wie 1. e4 e5 ein.
paste-loaded = { $count ->
        [0] Die Stellung ist auf dem Brett.
       *[other] Die Partie ist auf dem Brett, beim letzten Zug.
    }
    .detail = { $count ->
        [0] Probiere einen Zug oder stell eine Frage.
       *[other] Blättere zurück, probiere einen Zug oder stell eine Frage.
    }
paste-stopped = Die Partie stoppt bei { $written }
unreachable = Keine Partie könnte hierher führen.
    .help = Zum Üben kannst du das Brett trotzdem nutzen.
oddity-no-king = { $side } hat keinen König.
oddity-pawns = { $side } hat mehr als acht Bauern.
oddity-promotions = { $side } hat mehr zusätzliche Figuren, als aus den fehlenden Bauern entstanden sein können.
oddity-checks = Kein einzelner Zug könnte von { $squares } zugleich Schach geben.
board-new-line = Dieser Zug beginnt eine neue Zugfolge.
    .detail = Er ersetzt die Züge, die danach kamen. „Zurück“ neben „Erneut“ holt sie wieder.
claim-by-declaring = { $side } darf Remis beanspruchen: { $written } aufschreiben und dem Schiedsrichter Bescheid sagen, ohne zu ziehen. Mit diesem Zug { $claim ->
        [threefold] entstünde dieselbe Stellung zum dritten Mal.
       *[fifty-moves] wären 50 Züge je Seite ohne Schlagen und ohne Bauernzug voll.
    }
position-alive = Die Stellung ist nicht tot: Ein Matt ist noch möglich.
position-undecided = Die Suche konnte nicht klären, ob hier noch ein Matt möglich ist.
recorded = Laut Aufzeichnung { $termination ->
        [time] endete die Partie { $result } auf Zeit
        [resignation] endete die Partie { $result } durch Aufgabe
        [checkmate] endete die Partie { $result } durch Matt
        [stalemate] endete die Partie remis durch Patt
        [agreement] haben sich beide auf Remis geeinigt
        [repetition] endete die Partie remis durch Wiederholung
        [fifty-moves] endete die Partie remis nach der 50-Züge-Regel
        [material] endete die Partie remis, weil die Figuren nicht zum Matt reichten
        [abandoned] wurde die Partie abgebrochen und mit { $result } gewertet
        [infraction] wurde eine Regel verletzt und die Partie mit { $result } gewertet
        [adjudication] hat ein Schiedsrichter oder ein Programm entschieden: { $result }
       *[none] { $drawn ->
                [yes] endete die Partie remis
               *[no] endete die Partie { $result }
            }
    }.
recorded-ask = Blättere durch die Partie zurück oder frage, warum sie endete.
recorded-claimable = Laut Aufzeichnung endete die Partie remis, und hier durfte man Remis beanspruchen.
recorded-guess = Ein Grund steht nicht dabei, und auf dem Brett beendet nichts die Partie. { $cause ->
        [decisive] Vermutlich hat { $side } aufgegeben oder die Zeit überschritten.
        [unwinnable] Entweder haben sich beide geeinigt, oder die Zeit von { $side } war um. Auch das ist remis, denn { $other } könnte nie mattsetzen.
       *[agreed] Vermutlich haben sich beide auf Remis geeinigt.
    }
recorded-disputed = Nach den FIDE-Regeln ist das Ergebnis anders. { $by_the_laws }
    .help = Manche Websites haben dafür eine einfachere Regel als die FIDE.
recorded-already-over = Nach den FIDE-Regeln war die Partie schon zu Ende. Dieses Ergebnis würde nicht zählen.
recorded-material = Nach den FIDE-Regeln ginge die Partie weiter, denn ein Matt ist noch möglich. Es muss nicht wahrscheinlich sein und darf einen Fehler brauchen.
recorded-material-counted = Manche Websites zählen nur die Figuren und beenden die Partie, wenn sich kein Matt erzwingen lässt.
recorded-material-one-side = { $other } könnte nie mattsetzen. Auf manchen Websites darf sich { $side } deshalb ein Remis nehmen. Am echten Brett müsste { $side } es anbieten.
recorded-material-undecided = Nach den FIDE-Regeln ist das nur remis, wenn keine Folge erlaubter Züge zum Matt führen kann. Das konnte die Suche hier nicht klären.
recorded-agreed-too-early = Nach den FIDE-Regeln war das zu früh: Erst müssen beide einen Zug machen.
recorded-claim-help = Nach den FIDE-Regeln muss man dieses Remis beanspruchen. Viele Websites beenden die Partie von selbst.
recorded-claim-unfounded = Nach den FIDE-Regeln reichen diese Züge nicht für das Remis: { $claim ->
        [threefold] Dieselbe Stellung gab es nicht dreimal.
       *[fifty-moves] Die Zahl der Züge ohne Schlagen und ohne Bauernzug liegt bei { $moves } je Seite, nicht bei 50.
    } Vielleicht fehlen Züge in der Aufzeichnung.
recorded-not-on-board = Das Brett zeigt das nicht: Die Seite am Zug hat noch einen erlaubten Zug. Vielleicht fehlen Züge in der Aufzeichnung.
recorded-abandoned = Jemand ist gegangen, hat die Verbindung verloren oder nie angefangen. Auf dem Brett beendet hier nichts die Partie.
recorded-ruling = Auf dem Brett beendet hier nichts die Partie. Das Ergebnis wurde nicht am Brett entschieden.
play-wait = Der Computer ist am Zug.
play-may-claim = Mit diesem Zug darf { $side } Remis beanspruchen.
play-resign = Wirklich mit { $side } aufgeben?
    .detail = Wer aufgibt, hört auf zu kämpfen. Die Partie ist dann zu Ende.
play-resigned = Man darf jederzeit aufgeben. „Zurück“ macht das rückgängig.
play-offer = Remis ist angeboten.
    .detail = Die andere Seite darf annehmen oder weiterspielen.
play-offer-declined = Der Computer möchte weiterspielen.
    .detail = Für ein Remis durch Einigung müssen beide Ja sagen.
play-offer-too-early = Es ist zu früh, sich auf Remis zu einigen.
    .detail = Erst müssen beide mindestens einen Zug machen.
mini-last-rank = { $side } gewinnt. Ein Bauer ist am anderen Ende.
mini-captured-all = { $side } gewinnt.
    .detail = Alle Figuren der anderen Seite sind geschlagen.
mini-no-move = Unentschieden.
    .detail = { $side } hat keinen Zug mehr.

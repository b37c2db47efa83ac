import-cancelled = der Import wurde abgebrochen
import-blank = die Datei ist leer
import-is-a-set = das ist schon eine Lektion oder ein Set und lässt sich direkt öffnen
import-unknown-format = in den ersten { $lines } Zeilen steht weder eine FEN noch eine PGN-Partie. Eine Tabelle braucht eine Spalte mit FENs
import-not-text = { $kind ->
        [workbook] das ist eine noch einmal verpackte Arbeitsmappe oder ZIP-Datei; entpacken Sie sie oder speichern Sie das Blatt als CSV
        [archive] die Datei ist komprimiert, aber nicht als .zst; entpacken Sie sie zuerst
       *[unknown] das ist keine reine Textdatei
    }
import-workbook-damaged = das ist eine beschädigte Arbeitsmappe oder eine andere ZIP- oder Office-Datei; speichern Sie das Blatt neu als .xlsx, .ods oder CSV
import-workbook-locked = die Arbeitsmappe hat ein Passwort; speichern Sie eine Kopie ohne Passwort
import-workbook-large = die Arbeitsmappe ist zu groß: Die Grenze liegt bei { $megabytes } MB, gepackt oder als Text. Speichern Sie das Blatt als CSV
import-workbook-blank = alle sichtbaren Blätter der Arbeitsmappe sind leer
import-zst-cut-off = die komprimierte Datei ist unvollständig; laden Sie sie neu herunter
import-zst-damaged = die komprimierte Datei ist beschädigt; laden Sie sie neu herunter
import-zst-window = das Entpacken bräuchte zu viel Speicher; entpacken Sie die Datei zuerst mit `zstd -d --long=31`
import-nothing = { $skipped ->
        [0] darin ist kein Rätsel
        [one] es gibt kein Rätsel zum Importieren: Die einzige Zeile oder Partie wurde übersprungen
       *[other] es gibt kein Rätsel zum Importieren: Alle { $skipped } Zeilen oder Partien wurden übersprungen
    }
import-no-theme = kein Rätsel hat das Thema `{ $theme }`{ $help ->
        [closest] ; meinten Sie `{ $names }`?
        [none] , denn die Datei nennt keine Themen.
       *[all] . In der Datei gibt es { $names }.
    }
import-no-ratings = die Datei nennt keine Wertungen zum Filtern.
import-other-ratings = kein Rätsel hat die Wertung { $wanted }: Die Rätsel { $themed ->
        [yes] zu diesem Thema
       *[no] in der Datei
    } haben { $seen }.
import-no-match = kein Rätsel erfüllt alle Teile des Filters.
import-bad-range = schreiben Sie zwei Wertungen, die kleinere zuerst, etwa 600-1200
import-counts = { $count ->
        [one] 1 Rätsel importiert
       *[other] { $count } Rätsel importiert
    }
    .skipped = { $count } übersprungen
    .repeated = { $count ->
        [one] 1 doppeltes ausgelassen
       *[other] { $count } doppelte ausgelassen
    }
    .filtered-out = { $count } herausgefiltert
    .notes-left-out = { $count ->
        [one] 1 weiterer Hinweis wird nicht gezeigt.
       *[other] { $count } weitere Hinweise werden nicht gezeigt.
    }
    .full = Ein Set fasst höchstens { $most } Rätsel, daher endete das Lesen in Zeile { $line }. Filtern Sie nach Thema oder Wertung, um an die übrigen zu kommen.
    .bulky = Das Set würde zu groß zum Öffnen, daher endete das Lesen in Zeile { $line }.
    .barren = Von Zeile { $first } bis Zeile { $line } gibt es kein Rätsel, daher endete das Lesen dort.
    .endless = Von einer Datei werden höchstens { $most } GB gelesen, daher endete das Lesen in Zeile { $line }.
    .too-long = Der Eintrag in Zeile { $line } ist größer als { $megabytes } MB, daher endete das Lesen dort.
import-place = Zeile { $line }
    .row = Zeile { $row }
    .sheet = Blatt „{ $name }“, Zeile { $row }
import-note = { $place }: { $skipped ->
        [yes] übersprungen: { $message }
       *[no] { $message }
    }
import-repeated = dasselbe wie { $place }
import-no-fen = { $blank ->
        [yes] die FEN fehlt
       *[no] `{ $text }` ist keine FEN
    }
import-unclosed-quote = ein Anführungszeichen öffnet eine Zelle, aber keines schließt sie
import-unclosed-bracket = eine Klammer in der Lösung wird nie geschlossen
import-long-row = die Zeile hat { $cells } Zellen, die Kopfzeile aber { $columns }; setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen
import-short-row = die Zeile bricht nach Zelle { $cells } ab
import-variant = das ist die Variante `{ $name }`, aber nur normales Schach wird unterstützt
import-turn-unknown = am Zug muss Weiß oder Schwarz sein, nicht `{ $text }`
import-turn-differs = am Zug soll `{ $text }` sein, aber die FEN sagt etwas anderes
import-dm = `dm` erwartet eine Zahl von Zügen, nicht `{ $text }`
import-all-avoided = `am` lässt keinen Zug übrig
import-illegal = `{ $written }` ist regelwidrig. { $why }{ $king ->
        [yes] {" "}Falls `R` wie im Französischen und Spanischen für den König steht, schreiben Sie K.
       *[no] {""}
    }
import-null-move = `{ $written }` ist ein Nullzug, also ein Aussetzen, und das gibt es im Schach nicht; geben Sie die Stellung mit der anderen Seite am Zug an
import-foreign = `{ $written }` verwendet die Figurenbuchstaben einer anderen Sprache, etwa Französisch oder Deutsch: Wählen Sie die Sprache der Datei oder geben Sie `--lang` an
import-cell-error = `{ $text }` in der Spalte { $column } ist ein Tabellenfehler{ $needed ->
        [yes] ; formatieren Sie die Zelle als Text und geben Sie den Inhalt neu ein
       *[no] , daher wird die Zelle ausgelassen
    }
import-long-line = die Lösung ist länger als { $moves } Züge
import-no-solution = nach dem gegnerischen Zug folgt kein Zug
import-after-fen = `{ $text }` nach der FEN ist weder ein Zug noch Teil einer normalen FEN
import-only-mistakes = jeder erste Zug ist als Fehler markiert, also gibt es keine Lösung
import-over = es gibt ein Ziel, aber die Partie ist schon zu Ende: { $status }
import-no-such-mate = es gibt kein erzwungenes Matt in { $moves }{ $takes ->
        [0] {""}
       *[other] : Gegen die beste Abwehr dauert es { $takes } Züge
    }
import-no-endgame = das Ziel ist, { $aim }, aber die Engine findet keinen kurzen Weg und spielt nur Endspiele mit bis zu { $most } Figuren aus; geben Sie die Lösungszüge an
import-unplayable = das Ziel ist, { $aim }, aber die Engine schafft das mit { $side } nicht in { $moves } Zügen; prüfen Sie, wer am Zug ist, oder geben Sie die Lösungszüge an
import-play-goal = { $goal ->
        [draw] remis zu halten
        [promote] sicher umzuwandeln
       *[mate] mattzusetzen
    }
import-deep-mate = dieses Matt in { $moves } ist zu tief für einen Beweis, und die Engine findet es im Spiel nicht; geben Sie die Züge an
import-no-material = die Engine findet hier keinen kurzen Weg zum Matt oder Figurengewinn; geben Sie die Lösungszüge an
import-overlooked-mate = die Lösung beginnt mit { $written }, obwohl { $mate } mattsetzt
import-no-task = die Engine findet hier kein kurzes erzwungenes Matt; geben Sie die Lösungszüge an oder ein Ziel wie „win“ (Gewinn) oder „draw“ (Remis)
import-whole-game = { $position ->
        [yes] das sind mehr als die { $moves } Züge, die eine Lösung haben darf, ohne Materialgewinn am Anfang und ohne Matt oder Patt am Ende; hören Sie dort auf, wo das Rätsel endet
       *[no] das ist eine ganze Partie ohne Matt oder Patt am Ende; ein FEN-Tag oder ein Diagrammzeichen zeigt, wo ein Rätsel beginnt
    }
import-title = als Titel übergangen: `{ $text }`
import-no-header = keine Kopfzeile nennt eine FEN-Spalte, daher gilt: { $columns }
import-column-is = Spalte { $number } wird als „{ $name }“ gelesen
import-unused = { $count ->
        [one] die Spalte { $names } wird
       *[other] die Spalten { $names } werden
    } nicht verwendet; in der Kopfzeile kann { $known } stehen
import-opponent-starts-all = die Züge sind wie bei Lichess notiert, daher gilt der erste jeder Zeile als gegnerischer Zug
import-side = { $starts ->
        [yes] das Kind hat { $side } und beginnt mit `{ $opening }`
       *[no] `{ $opening }` gilt als gegnerischer Zug, und das Kind hat { $side }
    }
    .guessed = { import-side }, denn diese Seite steht am Ende besser. Ist das Rätsel für { $other } gedacht, beginnen Sie den Text mit „{ $other } am Zug“
    .open = die Datei sagt nicht, für wen das Rätsel ist, daher gilt: { import-side }. Ist das der gegnerische Zug, beginnen Sie den Text mit „{ $other } am Zug“
    .mated = laut Text gilt: { import-side }, obwohl { $side } am Ende matt ist
    .tag-kept = das Orientation-Tag nennt { $side }, aber Zugfolge oder Text sprechen für { $other }. Es gilt das Tag: { import-side }
    .tag-overruled = das Orientation-Tag nennt { $other }, aber Zugfolge oder Text sprechen für { $side }, daher gilt: { import-side }
import-rating = `{ $text }` ist keine Wertung, daher hat das Rätsel keine
import-no-move = `{ $text }` enthält keinen Zug und dient daher nicht als Lösung
import-variation = eine Variante wird ab der fehlerhaften Stelle ausgelassen: { $why }
import-engine-starts = das Rätsel ist für { $side }, aber die andere Seite ist am Zug, daher beginnt der Computer mit `{ $opening }`
import-sheet-unused = das Blatt wird übergangen: { $why }
import-moves-unused = nur das Ziel wird verwendet, nicht die Züge: { $why }
import-turn-guessed = die FEN sagt nicht, wer am Zug ist; { $either ->
        [yes] angenommen wird Weiß. Ergänzen Sie `w` oder `b` nach der FEN
       *[no] nur Schwarz passt und wird daher angenommen
    }
import-rook-or-king = `{ $written }` wird als Turmzug gelesen. Auch der König könnte so ziehen, und er heißt im Französischen und Spanischen `R`: Ist er gemeint, wählen Sie die Sprache der Datei
    .letters = `{ $written }` könnte ein Königszug sein, denn { $place } hat Figurenbuchstaben einer anderen Sprache, und `R` ist im Französischen und Spanischen der König; wählen Sie die Sprache der Datei oder geben Sie `--lang` an
    .words = `{ $written }` könnte ein Königszug sein, denn der Text ist in einer Sprache wie Französisch, in der `R` der König ist; wählen Sie die Sprache der Datei oder geben Sie `--lang` an
import-side-lines = { $count ->
        [one] die Nebenvariante { $moves } gilt nicht als Lösung, denn weder die Datei noch die Engine nennt sie gleich gut; falls sie es ist, markieren Sie sie mit `!`
       *[other] die Nebenvarianten { $moves } gelten nicht als Lösungen, denn weder die Datei noch die Engine nennt sie gleich gut; markieren Sie gleich gute mit `!`
    }
import-cut-line = das sind mehr als die { $moves } Züge, die eine Lösung haben darf, daher endet das Rätsel mit dem Materialgewinn `{ $last }`
import-diagram = das Rätsel beginnt beim Diagramm vor `{ $first }` und endet mit `{ $last }`
import-played-out = es wird gegen den Computer ausgespielt: { $side } hat { $moves } Züge, um { $aim }
import-deep-play = dieses Matt in { $moves } ist zu tief für einen Beweis gegen jede Abwehr und wird daher gegen den Computer ausgespielt
import-unproved-goal = die notierten Züge sind die Lösung, denn das Ziel ist nicht bewiesen: { $why }
import-slower-mate = gegen die beste Abwehr dauert das Matt { $takes } Züge statt { $moves }; die notierten Züge sind die Lösung
import-unforced-line = das Matt in { $moves } ist nicht erzwungen, daher sind die notierten Züge die Lösung
import-deep-line = dieses Matt in { $moves } ist zu tief für einen Beweis, daher sind die notierten Züge die Lösung
import-faster-mate = es gibt ein schnelleres Matt als in der Datei, nämlich in { $moves }; jedes Matt in höchstens { $within } Zügen gilt
import-not-a-key = `{ $written }` erzwingt kein Matt in { $moves } und gilt daher nicht
import-untitled = Rätsel
import-credit-lichess = Rätsel-Datenbank von Lichess, https://database.lichess.org/#puzzles, CC0
import-credit-lichess-puzzle = Lichess-Rätsel { $id }, https://lichess.org/training/{ $id }, CC0
import-credit-annotator = Anmerkungen von { $name }
import-avoid-prompt = Finde einen sicheren Zug. Der verlockende ist ein Fehler.
import-avoid-after = Der Fehler wäre { $moves } gewesen.

import-cancelled = se canceló la importación
import-blank = no contiene nada
import-is-a-set = ya es una lección o una serie, así que se puede abrir tal cual
import-unknown-format = no hay ningún FEN ni partida PGN en las primeras { $lines } líneas. Una tabla necesita una columna de FEN
import-not-text = { $kind ->
        [workbook] es un libro de hojas de cálculo o un zip dentro de otro archivo comprimido; descomprímelo o guarda la hoja como CSV
        [archive] está comprimido, y no como .zst; descomprímelo antes
       *[unknown] no es un archivo de texto simple
    }
import-workbook-damaged = es un libro dañado, o un zip o un documento de otro tipo; vuelve a guardar la hoja como .xlsx, .ods o CSV
import-workbook-locked = el libro tiene contraseña; guarda una copia sin ella
import-workbook-large = el libro es demasiado grande: el límite es de { $megabytes } MB, comprimido o como texto. Guarda la hoja como CSV
import-workbook-blank = el libro no tiene nada en ninguna hoja visible
import-zst-cut-off = el archivo comprimido está incompleto; vuelve a descargarlo
import-zst-damaged = el archivo comprimido está dañado; vuelve a descargarlo
import-zst-window = descomprimirlo gastaría demasiada memoria; descomprímelo antes con `zstd -d --long=31`
import-nothing = { $skipped ->
        [0] no contiene ningún problema
        [one] no hay problemas que importar: se omitió la única fila o partida
       *[other] no hay problemas que importar: se omitieron las { $skipped } filas o partidas
    }
import-no-theme = ningún problema tiene el tema `{ $theme }`{ $help ->
        [closest] ; ¿querías decir `{ $names }`?
        [none] , porque el archivo no indica temas.
       *[all] . El archivo tiene { $names }.
    }
import-no-ratings = el archivo no indica ningún Elo por el que filtrar.
import-other-ratings = ningún problema tiene Elo { $wanted }: { $themed ->
        [yes] los de ese tema
       *[no] los del archivo
    } tienen { $seen }.
import-no-match = ningún problema cumple todo el filtro.
import-bad-range = escribe dos valores de Elo, primero el menor, como en 600-1200
import-counts = { $count ->
        [one] 1 problema importado
       *[other] { $count } problemas importados
    }
    .skipped = { $count ->
        [one] 1 omitido
       *[other] { $count } omitidos
    }
    .repeated = { $count ->
        [one] 1 repetido, que se omite
       *[other] { $count } repetidos, que se omiten
    }
    .filtered-out = { $count } fuera del filtro
    .notes-left-out = { $count ->
        [one] Hay 1 nota más que no se muestra.
       *[other] Hay { $count } notas más que no se muestran.
    }
    .full = Una serie admite hasta { $most } problemas, así que la lectura se detuvo en la línea { $line }. Filtra por tema o Elo para llegar al resto.
    .bulky = La serie sería demasiado grande para abrirla, así que la lectura se detuvo en la línea { $line }.
    .barren = No hay problemas de la línea { $first } a la { $line }, así que la lectura se detuvo ahí.
    .endless = Se leen como máximo { $most } GB de un archivo, así que la lectura se detuvo en la línea { $line }.
    .too-long = La fila o partida de la línea { $line } ocupa más de { $megabytes } MB, así que la lectura se detuvo ahí.
import-place = línea { $line }
    .row = fila { $row }
    .sheet = hoja «{ $name }», fila { $row }
import-note = { $place }: { $skipped ->
        [yes] se omite: { $message }
       *[no] { $message }
    }
import-repeated = es igual que la { $place }
import-no-fen = { $blank ->
        [yes] no tiene FEN
       *[no] `{ $text }` no es un FEN
    }
import-unclosed-quote = unas comillas abren una celda y no se cierran
import-unclosed-bracket = un paréntesis de la solución no se cierra
import-long-row = tiene { $cells } celdas, y el encabezado tiene { $columns }; pon entre comillas el texto que contenga el separador
import-short-row = se corta tras la celda { $cells }
import-variant = es de la modalidad `{ $name }`, y solo se admite el ajedrez normal
import-turn-unknown = el bando que juega debe ser blancas o negras, no `{ $text }`
import-turn-differs = el bando que juega figura como `{ $text }`, pero el FEN dice otra cosa
import-dm = `dm` lleva un número de jugadas, no `{ $text }`
import-all-avoided = `am` no deja ninguna jugada posible
import-illegal = `{ $written }` no es legal. { $why }{ $king ->
        [yes] {" "}Si `R` es el rey, como en español y francés, escribe K.
       *[no] {""}
    }
import-null-move = `{ $written }` es una jugada nula, que pasa el turno, y eso no existe en ajedrez; da la posición con el turno del otro bando
import-foreign = `{ $written }` usa las letras de las piezas de otro idioma, como el francés o el alemán: elige el idioma del archivo, o usa `--lang`
import-cell-error = `{ $text }`, en la columna { $column }, es un error de la hoja de cálculo{ $needed ->
        [yes] ; da formato de texto a la celda y vuelve a escribirla
       *[no] , así que se omite la celda
    }
import-long-line = la solución tiene más de { $moves } jugadas
import-no-solution = no tiene ninguna jugada después de la del rival
import-after-fen = `{ $text }`, después del FEN, no es una jugada ni parte de un FEN normal
import-only-mistakes = todas las primeras jugadas están marcadas como error, así que no hay solución
import-over = tiene un objetivo, pero la partida ya ha terminado: { $status }
import-no-such-mate = no hay mate forzado en { $moves }{ $takes ->
        [0] {""}
       *[other] : contra la mejor defensa hacen falta { $takes } jugadas
    }
import-no-endgame = el objetivo es { $aim }, pero el motor no encuentra un camino corto, y solo juega finales de hasta { $most } piezas; indica las jugadas de la solución
import-unplayable = el objetivo es { $aim }, pero el motor, con { $side-las }, no lo logra en { $moves } jugadas; revisa a quién le toca, o indica las jugadas de la solución
import-play-goal = { $goal ->
        [draw] hacer tablas
        [promote] coronar sin peligro
       *[mate] dar jaque mate
    }
import-deep-mate = este mate en { $moves } es demasiado largo para demostrarlo, y el motor no lo encuentra jugando; indica sus jugadas
import-no-material = el motor no encuentra aquí una forma corta de dar mate o ganar una pieza; indica las jugadas de la solución
import-overlooked-mate = la solución empieza con { $written }, aunque { $mate } es jaque mate
import-no-task = el motor no encuentra aquí un mate forzado corto; indica las jugadas de la solución, o un objetivo como «win» (ganar) o «draw» (tablas)
import-whole-game = { $position ->
        [yes] tiene más de { $moves } jugadas, el límite de una solución, y ni gana material al principio ni acaba en mate o ahogado; córtala donde termine el problema
       *[no] es una partida entera que no acaba en mate ni en ahogado; una etiqueta FEN o una marca de diagrama indica dónde empieza un problema
    }
import-title = se omite por ser un título: `{ $text }`
import-no-header = ningún encabezado nombra una columna FEN, así que { $columns }
import-column-is = la columna { $number } se lee como «{ $name }»
import-unused = { $count ->
        [one] no se usa la columna { $names }
       *[other] no se usan las columnas { $names }
    }; un encabezado puede decir { $known }
import-opponent-starts-all = las jugadas están escritas al modo de Lichess, así que la primera de cada fila se lee como la del rival
import-side = { $starts ->
        [yes] el alumno lleva { $side-las } y empieza con `{ $opening }`
       *[no] `{ $opening }` se lee como jugada del rival, y el alumno lleva { $side-las }
    }
    .guessed = { import-side }; ese bando sale mejor parado de la línea. Si el problema es para { $other-las }, empieza su texto con «Juegan { $other-las }»
    .open = el archivo no dice para quién es el problema, así que { import-side }. Si esa es la jugada del rival, empieza el texto con «Juegan { $other-las }»
    .mated = como dice el texto, { import-side }, aunque al final { $side-las } reciben mate
    .tag-kept = la etiqueta Orientation indica { $side-las }, pero la línea o su texto apuntan a { $other-las }. Se sigue la etiqueta: { import-side }
    .tag-overruled = la etiqueta Orientation indica { $other-las }, pero la línea o su texto apuntan a { $side-las }, así que { import-side }
import-rating = `{ $text }` no es un Elo, así que el problema queda sin él
import-no-move = `{ $text }` no contiene jugadas, así que no se usa como solución
import-variation = se omite una variante desde donde falla: { $why }
import-engine-starts = el problema es para { $side-las }, pero le toca al otro bando, así que la máquina empieza con `{ $opening }`
import-sheet-unused = se omite la hoja: { $why }
import-moves-unused = solo se usa el objetivo, y no las jugadas: { $why }
import-turn-guessed = el FEN no dice a quién le toca; { $either ->
        [yes] se supone que a las blancas. Añade `w` o `b` después del FEN
       *[no] solo puede ser a las negras, y así se toma
    }
import-rook-or-king = `{ $written }` se lee como jugada de la torre. También podría hacerla el rey, que es `R` en español y francés: si es el rey, elige el idioma del archivo
    .letters = `{ $written }` puede ser jugada del rey, porque la { $place } tiene las letras de otro idioma, y `R` es el rey en español y francés; elige el idioma del archivo, o usa `--lang`
    .words = `{ $written }` puede ser jugada del rey, porque el texto está en un idioma como el español o el francés, donde `R` es el rey; elige el idioma del archivo, o usa `--lang`
import-side-lines = { $count ->
        [one] la variante { $moves } no se toma como solución, porque ni el archivo ni el motor dicen que sea igual de buena; si lo es, márcala con `!`
       *[other] las variantes { $moves } no se toman como soluciones, porque ni el archivo ni el motor dicen que sean igual de buenas; marca con `!` la que lo sea
    }
import-cut-line = tiene más de { $moves } jugadas, el límite de una solución, así que el problema termina con `{ $last }`, que gana material
import-diagram = el problema se toma del diagrama anterior a `{ $first }`, y termina con `{ $last }`
import-played-out = se juega contra la máquina: { $side-las } tienen { $moves } jugadas para { $aim }
import-deep-play = este mate en { $moves } es demasiado largo para demostrarlo contra toda defensa, así que se juega contra la máquina
import-unproved-goal = las jugadas escritas son la solución, porque el objetivo no está demostrado: { $why }
import-slower-mate = contra la mejor defensa, el mate es en { $takes } jugadas, no en { $moves }; las jugadas escritas son la solución
import-unforced-line = el mate en { $moves } no es forzado, así que las jugadas escritas son la solución
import-deep-line = este mate en { $moves } es demasiado largo para demostrarlo, así que las jugadas escritas son la solución
import-faster-mate = hay un mate más rápido que el del archivo, en { $moves }; vale cualquier mate en { $within } o menos
import-not-a-key = `{ $written }` no fuerza el mate en { $moves }, así que no se aceptará
import-untitled = Problemas
import-credit-lichess = Base de problemas de Lichess, https://database.lichess.org/#puzzles, CC0
import-credit-lichess-puzzle = Problema { $id } de Lichess, https://lichess.org/training/{ $id }, CC0
import-credit-annotator = comentarios de { $name }
import-avoid-prompt = Busca una jugada segura. La más tentadora es un error.
import-avoid-after = El error que había que evitar era { $moves }.

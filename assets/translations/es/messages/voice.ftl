read-aloud = Escuchar
voice-choice = ¿{ $choice }?
voice-way-on = Toca el botón verde. { $label }
voice-other-way = O toca el botón de abajo. { $label }
voice-piece-first = Toca primero tu pieza.
voice-own-piece = Esa pieza es tuya. Toca una del otro color.
voice-move = { $mover } a { $to }
voice-capture = { $mover } captura en { $to }
voice-castling = enroque { $wing ->
        [short] corto
       *[long] largo
    }
voice-promotion = y se convierte en { $piece }
voice-check = jaque
voice-checkmate = jaque mate
settings-voice = Lectura en voz alta
    .path = Para principiantes
    .always = Siempre
    .never = Solo si lo pido
    .advice = Toca la tortuga cuando quieras oír lo que hay en la pantalla. «Para principiantes» te lee el camino, con sus prácticas y partidas. La voz es la de este dispositivo.
settings-sounds = Activar sonidos
voice-missing = Este dispositivo no tiene voz para leer.
    .advice = { $system ->
        [linux] Instala los paquetes speech-dispatcher y speech-dispatcher-espeak-ng, y vuelve a abrir Chess Tutor.
        [windows] Añade una voz en español en la Configuración de Windows, en Hora e idioma, y luego Voz.
        [macos] Añade una voz en español en Ajustes del Sistema, en Accesibilidad, y luego Contenido leído.
       *[browser] Instala una voz en español en los ajustes de voz o de accesibilidad del dispositivo, y vuelve a cargar esta página. No se usan voces que funcionan por internet.
    } Todo lo demás funciona sin voz.

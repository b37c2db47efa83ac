serve-no-folder = { $path } no es una carpeta.
serve-folder-taken = Ya hay una clase en marcha en { $path }. Detenla primero, o usa otra carpeta.
serve-folder-public = { $path } está dentro de la versión web, donde cualquiera podría descargar sus archivos. Usa otra carpeta.
serve-bad-keys = { $path } está dañado o viene de una versión posterior. Bórralo para obtener un código de clase y una clave nuevos.
serve-file = No se puede usar { $path }: { $cause }.
serve-port-taken = Otro programa está usando { $address }.
serve-no-socket = La clase no puede recibir conexiones en { $address }: { $cause }.
serve-bad-site = Escribe la dirección en la que se abre el tutor, como https://example.org/chess/
serve-private = Solo puede entrar este equipo.
serve-shared = Compartida en la red local.
serve-offline = Compartida, pero este equipo no está en ninguna red. Conéctalo y vuelve a iniciar la clase.
serve-no-build = Falta la versión web, así que los alumnos no tienen nada que abrir. Ejecuta scripts/build-web en la carpeta del código fuente y vuelve a iniciar la clase.
    .named = No hay versión web en { $path }, así que los alumnos no tienen nada que abrir. Ejecuta scripts/build-web en la carpeta del código fuente y vuelve a iniciar la clase.
serve-no-assignment = No hay ninguna tarea abierta, así que los alumnos no tienen nada que hacer. La que asignes, o pongas en la carpeta de la clase, aparece al instante.
serve-full = Hoy han entrado { $most } alumnos, que es el límite, y no se deja entrar a más.
serve-trouble = No se puede guardar el trabajo en { $path }: { $cause }. Sigue en los dispositivos de los alumnos, y se reenviará.
deny-unreadable = La clase no pudo leer eso: { $why }
deny-key = Esta página es para docentes. Abre la dirección que lleva la clave: aparece donde se inició la clase.
deny-code = Ese no es el código de esta clase. Mira la pantalla de tu profe.
deny-not-yours = Ese trabajo es de otra persona.
deny-full = La clase está llena: tiene { $most } alumnos. Avisa a tu profe.
deny-not-found = No hay nada en esta dirección.
deny-assignment = Esta clase no tiene esa tarea.
deny-pictures = Esos no son tus dibujos. Prueba otra vez.
deny-many-pictures = Ya son muchos intentos. Pregunta a tu profe.
deny-signed-out = Vuelve a tocar tu nombre y tus dibujos, o pregunta a tu profe.
deny-host = Esta clase no responde con ese nombre. Usa la dirección con números que muestra tu profe, o inicia la clase con `serve --name`.
deny-method = Esta dirección solo admite { $allowed }.
deny-slow = El mensaje tardó demasiado en llegar. Prueba otra vez.
deny-body = El mensaje es demasiado grande: el límite es de { $megabytes } MB.
deny-hand-in = Este trabajo es muy grande para enviarlo: el límite es de { $megabytes } MB. Entrégalo como archivo.
deny-fast = Llegaron demasiados mensajes a la vez. Espera un momento.
deny-guesses = No es correcto, y ya van muchos intentos fallidos. Revísalo y espera un momento.
deny-busy = El equipo de tu profe está ocupado. Prueba en un momento.
deny-save = El equipo de tu profe no pudo guardar tu trabajo ahora. Se enviará otra vez.
live-title = Clase de Chess Tutor
live-join = Entra en la clase
live-scan = Escanea el código QR, o abre
live-code = Código de clase
live-qr = Código QR para entrar en la clase
live-project = Mostrar en el proyector
live-joined = { $count ->
        [0] Hoy aún no ha entrado nadie
        [one] Hoy ha entrado un alumno
       *[other] Hoy han entrado { $count } alumnos
    }
live-absent = { $count ->
        [one] Un alumno no ha
       *[other] { $count } alumnos no han
    } venido hoy
live-stuck = { $count ->
        [0] Nadie necesita ayuda ahora
        [one] Un alumno necesita ayuda
       *[other] { $count } alumnos necesitan ayuda
    }
live-stuck-at = { $name } lleva { $slips } errores o pistas en el ejercicio { $number } de «{ $title }».
live-waiting = Alguien de nombre «{ $name }» espera para entrar.
live-not-waiting = Ese dispositivo ya no está esperando.
live-turn-away = No dejar entrar
live-locked-out = { $name } ha fallado los dibujos demasiadas veces. Puede volver a probar en cinco minutos, o ahora mismo con dibujos nuevos.
live-csv = Descargar como CSV
live-lost = La clase no responde, así que esta página no está al día. Se sigue intentando.
teach-class = Iniciar clase en vivo
host-what = Lo que reciben los alumnos
    .none = Aún no hay ninguna tarea abierta. La que asignes durante la clase aparece al instante.
host-watch = Ver cómo van
host-needed = { $count ->
        [one] Un alumno te necesita
       *[other] { $count } alumnos te necesitan
    } para entrar. Pulsa «Ver cómo van».
host-text = Los alumnos entran con el navegador de cualquier dispositivo, sin instalar nada. Esta ventana debe seguir abierta.
host-who = Quién puede entrar
    .advice = { $shared ->
        [yes] Cualquier dispositivo en el wifi o la red de este equipo puede entrar con el código de clase. Si el sistema lo pregunta, permite Chess Tutor en el cortafuegos.
       *[no] Sirve para hacer pruebas. Los dispositivos de los alumnos no pueden entrar.
    }
host-private = Solo este equipo
    .warning = Solo puede entrar este equipo. Para que entren los alumnos, detén la clase y elige «Dispositivos de esta red».
host-shared = Dispositivos de esta red
host-start = Iniciar clase
host-failed = No se pudo iniciar la clase.
host-running = Tu clase está en marcha
host-report = Ver el informe
host-stop = Detener la clase
host-stopped = La clase se ha detenido. Su trabajo está guardado.
host-add = Asignar otra tarea
host-copy = { $copied ->
        [yes] Copiado. Que no lo vean los alumnos
       *[no] Copiar el enlace al informe
    }
host-other = Ver la dirección de otra red

class-code-unreadable = El código de clase tiene { $length } letras y cifras. Mira la pantalla de tu profe.
class-title = Tu clase
class-join-title = Entra en tu clase
class-code-field = El código de clase
class-code-advice = El código está en la pantalla de tu profe.
class-join = Entrar
class-joining = Entrando…
class-unreachable = El equipo de tu profe no responde. Revisa el wifi y que la clase siga en marcha.
class-greeting = ¡Hola, { $name }!
class-tap-name = Toca tu nombre
class-tap-pictures = Toca tus tres dibujos.
class-not-listed = Mi nombre no está
class-find-name = Buscar mi nombre
class-waiting = Espera a tu profe.
    .advice = Tu nombre aún no está en la lista. Tu profe puede dejarte entrar.
class-sign-in-again = Volver a entrar
password-pictures = { $count ->
        [0] Aún no hay dibujos
       *[other] Dibujos: { $names }
    }
class-leave = Soy otra persona
class-empty = Tu profe aún no ha puesto ninguna tarea. Aparecerá aquí sola.
class-progress = Llevas { $done } de { $total }
class-review = Volver a ver
sending-delivered = Tu profe ya lo tiene todo.
sending-under-way = Enviando a tu profe…
sending-held = No hay conexión con tu profe.
    .mark = Sin red · { $name }
    .brief = Sin conexión. Sigue: tu trabajo se enviará luego.
    .advice = Sigue. Tu trabajo se guarda aquí y se enviará cuando vuelva la conexión.
sending-at-risk = Tu trabajo no está guardado.
    .advice = No hay conexión, y este dispositivo no puede guardarlo. Deja esta página abierta, o pulsa Entregar y copia el código.
sending-refused = Tu trabajo no se aceptó.
sending-by-hand = Entregar de otra forma
sending-back = Volver a tu clase

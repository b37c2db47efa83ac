teach-plan = Plan del trimestre
    .summary = Doce semanas listas para enseñar, imprimir y asignar
plan-week = Semana { $number }: { $title }
plan-week-number = Semana { $number }
plan-harder = { $week } (más difícil)
plan-change = Hazlo a tu manera
    .built-in = El plan es un archivo de texto. Cambia sus palabras o sus ejercicios, o añade semanas, y luego ábrelo aquí.
    .own = Este es tu plan, tal como estaba al abrirlo. Si cambias su archivo, vuelve a abrirlo.
plan-restore = Usar el plan incluido
plan-unreadable = No se puede leer tu plan.
    .detail = Este es el plan incluido. Vuelve a abrir el tuyo para ver qué falla. Su copia está en { $path }.
plan-not-kept = No se pudo guardar tu plan para la próxima vez.
plan-not-forgotten = No se pudo retirar tu plan.
plan-copy = Crear una copia editable
    .advice = Guarda el plan en un archivo y cámbialo con cualquier editor de texto. Las notas del principio explican cómo.
    .done = El plan está guardado.
plan-open = Abrir tu propio plan
    .advice = Tu plan se comprueba y se guarda aquí para la próxima vez. Siempre puedes volver al plan incluido.
    .checking = Comprobando cada semana…
    .faulty = No se cambió nada. Corrige lo que se indica abajo y vuelve a abrir el archivo.
plan-aim = Objetivo
plan-teach = Cómo enseñarlo
plan-mistakes = Errores típicos
plan-positions = Posiciones para mostrar
    .button = Proyectar las posiciones
plan-game = Juego: { $game }
    .button = Jugar
plan-homework = Para casa
    .detail = { $easier ->
        [one] Un ejercicio más fácil
       *[other] { $easier } ejercicios más fáciles
    }, o { $harder ->
        [one] uno más difícil
       *[other] { $harder } más difíciles
    }.
plan-print = Notas y ficha
    .detail = Tus notas, una ficha de { $count ->
        [one] un ejercicio
       *[other] { $count } ejercicios
    } y sus soluciones.
    .button = Imprimir la semana
    .done = La semana está lista para imprimir.

## Any daily

daily-heading = { $contest } n.º { $number }
daily-start = Empezar
daily-share = Compartir
daily-ranking = Clasificación
daily-yesterday = Ayer
daily-earlier = Día anterior
daily-today = Hoy
daily-play = Jugar el de hoy
daily-place = Puesto { $place } de { $players }
daily-streak =
    🔥 Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-leaders =
    { $players ->
        [one] 1 persona jugó
       *[other] { $players } personas jugaron
    } en este servidor:
daily-nothing-found = Nadie encontró nada.
daily-next = El próximo llega { $when }.
daily-answer-later = La solución se muestra { $when }, cuando ya nadie pueda jugarlo.
daily-played-elsewhere = Jugaste este reto en otro lugar, así que no cuenta aquí.
daily-one-try = Ya tuviste tu intento en este reto.
daily-nothing-to-share = No tienes resultado de ese día.
daily-shared-already = Ya compartiste ese resultado.
daily-too-old = Solo guardo cada reto { $days } días.
daily-gone = Ese reto diario ya pasó. El de hoy está en { $command }.

## The morning post

post-heading = ☀️ Los retos de hoy, n.º { $number }
post-streak =
    🔥 Racha del servidor: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
post-yesterday =
    Ayer { $players ->
        [one] jugó 1 persona
       *[other] jugaron { $players } personas
    }:
post-nobody-yet = Hoy: nadie todavía. ¡Estrénalo tú!
post-today = Hoy: { $names }
post-last-week = 🏆 Lo mejor de la semana pasada
post-play = Jugar { $contest }

## The daily code

command-mastermind-daily = Encuentra el código de hoy en privado, con los menos intentos posibles
ranking-mastermind-daily = { mastermind-daily-name }
mastermind-daily-name = Mastermind diario
mastermind-daily-invitation = Hoy hay un código para todos, con sus colores y posiciones mezclados para ti. Tiene 4 fichas de 6 colores. Tienes { $tries } intentos y no hay reloj. Gana quien use menos.
mastermind-daily-guesses = { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
mastermind-daily-not-found = sin encontrar
mastermind-daily-gave-up = se rindió
mastermind-daily-par = { $score } · par { $par }
mastermind-daily-under-par = { $score } · par { $par }. ¡Mejor que el bot! 🎉
mastermind-daily-give-up = Rendirse
mastermind-daily-give-up-question = ¿Te rindes? Quedas en último lugar, y hoy no hay otra oportunidad.
mastermind-daily-play-on = Seguir jugando
mastermind-daily-yours = Tú: { $score }
mastermind-daily-mine = Mi camino, que marca el par: { $count }
daily-not-yours = Ese turno es de otra persona. Juega el tuyo con `/mastermind daily`.

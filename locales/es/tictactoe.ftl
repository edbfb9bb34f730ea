command-tictactoe = Jugar al tres en raya
command-tictactoe-play = Jugar al tres en raya contra una red neuronal u otra persona
    .opponent = A quién retas (por defecto, al bot)
    .level = El nivel del bot (por defecto, medio)
    .first = Quién empieza (por defecto, tú)
    .open = Retar a quien acepte primero
    .pace = Entre personas: minutos por jugada (si no dices nada) o un día
command-tictactoe-ultimate = Jugar al tres en raya definitivo: nueve tableros en uno
    .opponent = A quién retas (por defecto, al bot)
    .level = El nivel del bot (por defecto, medio)
    .first = Quién empieza (por defecto, tú)
    .open = Retar a quien acepte primero
    .pace = Entre personas: minutos por jugada (si no dices nada) o un día
command-tictactoe-apprentice = Ver cuánto ha avanzado la red que aprende de ustedes
    .reset = Borrar todo lo aprendido (en un servidor, solo quien lo gestiona)
choice-level-easy = Fácil
choice-level-medium = Medio
choice-level-tricky = Astuto
choice-level-hard = Difícil
choice-level-apprentice = Aprendiz: aprende de las partidas de aquí
choice-first-me = Yo
choice-first-opponent = Mi rival
choice-first-random = Lanzar una moneda
choice-pace-live = En vivo: 3 minutos por jugada
choice-pace-slow = Lento: un día por jugada

ranking-tictactoe-people = Tres en raya entre personas
ranking-tictactoe-easy = Tres en raya, nivel fácil
ranking-tictactoe-medium = Tres en raya, nivel medio
ranking-tictactoe-hard = Tres en raya, nivel difícil
ranking-tictactoe-apprentice = Tres en raya contra el aprendiz
ranking-tictactoe-ultimate-people = Definitivo entre personas
ranking-tictactoe-ultimate-easy = Definitivo, nivel fácil
ranking-tictactoe-ultimate-medium = Definitivo, nivel medio
ranking-tictactoe-ultimate-tricky = Definitivo, nivel astuto
ranking-tictactoe-ultimate-hard = Definitivo, nivel difícil

tictactoe-name = Tres en raya
tictactoe-headline = ⭕ Tres en raya: contra mis redes neuronales o tus amistades.
tictactoe-easy = fácil
tictactoe-medium = medio
tictactoe-tricky = astuto
tictactoe-hard = difícil
tictactoe-apprentice = aprendiz

## Challenges

tictactoe-challenge = { $name } · { $host } reta a { $guest }
tictactoe-challenge-open = { $name } · { $host } reta a quien quiera
tictactoe-terms = { $starter } empieza. El reto caduca { $when }.
tictactoe-slow-terms = Hay un día por jugada, y aviso a quien le toque.
tictactoe-whoever-accepts = Quien acepte
tictactoe-accept = Aceptar
tictactoe-decline = Rechazar
tictactoe-withdraw = Retirar
tictactoe-declined = { $player } rechazó el reto.
tictactoe-withdrawn = { $player } retiró el reto.
tictactoe-lapsed = El reto caducó sin respuesta.

tictactoe-yourself = Ganarías, pero también perderías. Elige a otra persona, o quita `opponent` para jugar contra mí.
tictactoe-other-bot = Otros bots no pueden presionar mis botones. Elige a una persona, o quita `opponent` para jugar contra mí.
tictactoe-open-and-named = Un reto abierto es para cualquiera: indica `opponent` u `open`, no ambos.
tictactoe-own-challenge = Este reto es tuyo, así que debe responder otra persona. Puedes retirarlo.
tictactoe-not-challenged = Este reto es para { $player }. Empieza tu propia partida con { $command }.
tictactoe-not-your-challenge = Solo { $player } puede retirar este reto.

## The board

tictactoe-heading = { $name } · { $x } (X) contra { $o } (O)
tictactoe-opening = Empiezas tú, { $player }.
tictactoe-press-a-cell = Presiona una casilla.
tictactoe-bot-moved = Marqué la casilla { $cell }.
tictactoe-moved = { $player } marcó la casilla { $cell }.
tictactoe-your-move = Te toca, { $player }.
tictactoe-clock = Tu tiempo se acaba { $when }.
tictactoe-notice = { $player } · { $name } contra { $rival }.
tictactoe-notice-turn = Te toca. Tu tiempo se acaba { $when }.
tictactoe-resigned = { $player } se rindió.
tictactoe-out-of-time = { $player } se quedó sin tiempo.
tictactoe-drawn = Empate.
tictactoe-bot-won = Tres en raya: gano yo.
tictactoe-player-won = Tres en raya: ¡gana { $player }!
tictactoe-bot-won-by-default = Gano yo.
tictactoe-player-won-by-default = Gana { $player }.
tictactoe-called-off = La revancha no llegó a empezar, así que no cuenta.
tictactoe-score =
    Marcador: { $host } { $won }, { $rival } { $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } empate
       *[other] , { $drawn } empates
    }
tictactoe-resign = Rendirse
tictactoe-rematch = Revancha
tictactoe-level-up = Siguiente nivel: { $level }
tictactoe-about-easy = Soy una red neuronal y aprendí de partidas al azar.
tictactoe-about-medium = Soy dos redes neuronales y aprendí a valorar una línea cada vez.
tictactoe-about-hard = Soy una red neuronal y aprendí jugando contra mí.

tictactoe-bystander = Esta partida es de { $player }. Empieza la tuya con { $command }.
tictactoe-bystander-of-two = Esta partida es de { $host } y { $guest }. Empieza la tuya con { $command }.
tictactoe-out-of-turn = No es tu turno.
tictactoe-taken = Esa casilla está ocupada.

## Why?

tictactoe-why = ¿Por qué?
tictactoe-why-heading = Por qué marqué la casilla { $cell }
tictactoe-why-legend = Mi opinión: ⭐ mi jugada 🟩 me gustaba 🟨 menos 🟥 nada
tictactoe-why-apprentice = Cada número es lo que mis partidas me hacen esperar ahí: cerca de 1 es ganar, y 0 perder.
tictactoe-why-easy = Cuanto mayor es el número, más espero que juegue ahí quien gana una partida al azar.
tictactoe-why-medium = Cada número es lo urgente que veo una línea que jugaría ahí. Un guion: ninguna lo haría.
tictactoe-why-hard = Cada número es lo que espero de jugar ahí, si puedes fallar: 1 es ganar, 0 empatar y -2 perder.
tictactoe-why-tie = Las casillas { $cells } me parecían iguales, así que lo eché a suertes.
tictactoe-why-truth = Debajo, la verdad: cómo acaba para mí esa jugada con juego perfecto.
tictactoe-why-wins = gana
tictactoe-why-draws = empata
tictactoe-why-loses = pierde

## Review

tictactoe-review = Repaso
tictactoe-review-lost = La jugada { $number } perdió la partida: { $player } marcó la casilla { $cell }.
tictactoe-review-would-hold =
    { $count ->
        [one] La casilla
       *[other] Cualquiera de las casillas
    } { $cells } habría salvado el empate.
tictactoe-review-would-win =
    { $count ->
        [one] La casilla
       *[other] Cualquiera de las casillas
    } { $cells } habría ganado.
tictactoe-review-flawless = Nadie cometió un error. El juego perfecto siempre acaba en empate.
tictactoe-review-not-lost = Ninguna jugada perdió esta partida: { $player } aún podía salvarla.
tictactoe-review-no-loser = Nadie perdió esta partida.
tictactoe-missed =
    En la jugada { $number }, { $player } pudo forzar la victoria con { $count ->
        [one] la casilla
       *[other] cualquiera de las casillas
    } { $cells }.

## The apprentice

apprentice-name = El aprendiz
apprentice-play = Jugar con el aprendiz
apprentice-untaught = Soy una red neuronal que aún no sabe nada. Aprendo de cada partida que terminamos.
apprentice-taught = Soy una red neuronal y aprendí de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } de aquí.
apprentice-strength = Contra jugadas al azar pierdo el { $x } con X y el { $o } con O.
apprentice-percent = { $whole },{ $tenth } %
apprentice-better = ¡Esta partida me hizo mejorar!
apprentice-improved = { $news } Antes eran { $x } y { $o }.
apprentice-new-boards = Esta partida me enseñó { $boards ->
        [one] { $boards } posición nueva
       *[other] { $boards } posiciones nuevas
    }.
apprentice-nothing-new = Ya había visto todo esto. ¡Prueba algo nuevo conmigo!
apprentice-of-server = Aprendo de cómo acaba cada partida clásica en este servidor, e imito a quien gana o empata. No guardo nombres.
apprentice-of-player = Fuera de un servidor soy solo tuyo, y aprendo de tus partidas clásicas.
apprentice-how-to-reset = { $command } borra todo lo que aprendí.
apprentice-was-reset = El aprendiz lo olvidó todo y empieza de cero.
apprentice-managers-only = Solo quien tiene el permiso «Gestionar servidor» puede reiniciar al aprendiz.

## Ultimate

ultimate-name = Tres en raya definitivo
ultimate-play = Probar el definitivo
ultimate-bot-moved = Marqué la casilla { $cell } del tablero { $board }.
ultimate-moved = { $player } marcó la casilla { $cell } del tablero { $board }.
ultimate-play-in = Juega en el tablero { $board }.
ultimate-pick-a-board = Elige un tablero abierto.
ultimate-board = Tablero { $board }
ultimate-other-board = Otro tablero
ultimate-closed = Ese tablero está ganado o lleno.
ultimate-rules = Reglas
ultimate-rules-goal = Tres en raya ganan un tablero pequeño. Tres tableros ganados en raya ganan la partida.
ultimate-rules-sending = La casilla que marcas envía a tu rival al tablero del mismo número.
ultimate-rules-example = X marcó la casilla 3 del tablero 5, así que O debe jugar en el tablero 3. Los corchetes señalan la última jugada.
ultimate-rules-closed = Si te envían a un tablero ganado o lleno, eliges cualquiera abierto. Si no quedan jugadas, es empate.
ultimate-review-turn = La jugada { $number } cambió la partida: { $player } marcó la casilla { $cell } del tablero { $board } (?) y pasó del { $before } % al { $after } %. Yo prefiero la casilla { $better_cell } del tablero { $better_board } (!).
ultimate-review-no-turn = No encuentro una sola jugada que cambiara esta partida.
ultimate-review-chances = Mi estimación para { $player } ({ $mark }):
ultimate-move-by-move = Jugada a jugada
ultimate-move-by-move-legend = Cada jugada es un tablero y su casilla. 100 % es victoria segura, y 50 %, igualdad.

## Help

tictactoe-help-rules = Marquen una casilla por turnos. Empieza X, y gana quien haga tres en raya.
tictactoe-help-example = Aquí X debe marcar el 3 para frenar a O. Así amenaza el 6 y el 7 a la vez, y gana.
tictactoe-help-ultimate = { $name } son nueve tableros en uno: la casilla que marcas envía a tu rival a ese tablero.
tictactoe-help-apprentice = { $name } empieza sin saber nada y aprende de las partidas de aquí.
tictactoe-start = Empezar tres en raya
ultimate-start = Empezar el definitivo
apprentice-start = Empezar con el aprendiz
tictactoe-challenge-anyone = Retar a cualquiera

command-wordhunt = Resuelve y juega Word Hunt
command-wordhunt-solve = Resuelve un tablero de Word Hunt: las mejores palabras para el tiempo que te queda
    .board = Las letras, fila por fila. Sin ellas se abre un formulario
    .image = Una captura del tablero
    .language = La lista de palabras, si las letras no la indican
    .order = El plan para deslizar (por defecto) o las palabras más largas primero
    .private = Mostrar la respuesta solo a ti
    .common = Mostrar solo palabras comunes
    .rules = Cómo se puntúa (Word Hunt, salvo que haya una casilla Qu)
    .on-message = Resolver tablero de Word Hunt
    .seconds = El tiempo del plan (el reloj de la captura o, si no, 80)
command-wordhunt-practice = Practica a solas, con pistas y repaso
    .shape = La forma del tablero (por defecto, 4x4)
    .language = El idioma de las palabras
    .seconds = Cuánto tiempo tienes (por defecto, sin reloj)
    .richness = Cuántas palabras tienen los tableros (rico, si no dices otra cosa)
    .board = Un tablero propio: sus letras, fila por fila
    .image = Un tablero propio, en una captura
command-wordhunt-play = Empieza una ronda para el canal o un duelo con alguien
    .shape = La forma del tablero (por defecto, 4x4)
    .language = El idioma de las palabras
    .seconds = Cuánto tiempo tiene cada persona (por defecto, 80)
    .opponent = Alguien para un duelo que cada cual juega cuando quiere
    .hours = Cuántas horas queda abierto (un duelo: 24, si no dices otra cosa)
command-wordhunt-enter = Escribe palabras durante tu turno
    .words = Todas las que quieras, separadas por espacios
command-wordhunt-review = Mira qué se te escapó en un tablero del juego del teléfono
    .board = Las letras, fila por fila
    .words = Las palabras que encontraste, separadas por espacios
    .language = La lista de palabras, si las letras no la indican
    .image = Una captura del tablero, en vez de sus letras
command-wordhunt-daily = Juega el tablero de hoy, el mismo para todo el mundo
choice-order-swipe = Orden del plan
choice-order-score = Más largas primero
choice-rules-wordhunt = Word Hunt
choice-rules-boggle = Boggle
choice-shape-4x4 = 4x4
choice-shape-5x5 = 5x5
choice-shape-donut = Anillo
choice-shape-cross = Cruz
choice-richness-rich = Rico: lleno de palabras
choice-richness-typical = Típico: como en el juego del móvil
ranking-wordhunt-turns = Word Hunt, turnos con reloj
ranking-wordhunt-matches = Word Hunt, duelos
ranking-wordhunt-daily = { daily-name }
ranking-wordhunt-standard-round = Word Hunt, mejor ronda 4x4
ranking-wordhunt-other-round = Word Hunt, rondas con otras opciones
ranking-wordhunt-round = Word Hunt, rondas anteriores

## Help

wordhunt-headline = 🔤 Word Hunt: escribe tu tablero o envía una captura, y lo resuelvo.
wordhunt-headline-button = Resolver un tablero
wordhunt-help-rules = Une casillas que se tocan, también en diagonal, para formar palabras de 3 letras o más. Una palabra usa cada casilla una vez.
wordhunt-help-points = Seis letras dan 1.400 puntos, y cada letra más, otros 400. Así que añade a cada palabra todas las terminaciones que puedas.
wordhunt-help-solve = ¿Juegas en el teléfono? Escribe el tablero o envía una captura, y planeo el tiempo que te queda.
wordhunt-help-practice = Practicar Word Hunt
wordhunt-help-round = Empezar una ronda

## A solved board

wordhunt-name = Word Hunt
wordhunt-boggle = Reglas de Boggle
wordhunt-totals =
    { $words } { $words ->
        [one] palabra
       *[other] palabras
    } · { $points } pts
wordhunt-plan = { $language } · Este plan: unos { $points } en { $seconds } s
wordhunt-unsure = Revisa { $tiles }: tengo dudas.
wordhunt-unsure-many = Revisa las { $count } letras con «?».
wordhunt-read-as = Idioma que supuse: { $language }.
wordhunt-other-language = Cambiar a: { $language }
wordhunt-picture = Las mismas palabras, con sus caminos en el tablero
wordhunt-word = { $word } · { $points }
wordhunt-footer = { $language } · Página { $page } de { $pages }
wordhunt-hidden = Palabras ofensivas contadas, pero ocultas: { $count }
wordhunt-no-words = { $language }: no hay palabras que mostrar.
wordhunt-back = Atrás
wordhunt-next = Siguiente
wordhunt-to-plan = El plan
wordhunt-common-only = Solo comunes
wordhunt-common-words = Palabras comunes
wordhunt-all-words = Todas las palabras
wordhunt-fix-letters = Corregir letras
wordhunt-share = Compartir
wordhunt-drill = Entrenar
wordhunt-path-menu = Dibujar el camino de una palabra
wordhunt-own-copy = Ese tablero lo hojea { $player }, así que esta copia es tuya.
wordhunt-word-gone = Esa palabra ya no está en la lista.
wordhunt-too-many-paths = Este tablero y esta lista dan demasiados caminos. ¿Tiene la lista series largas de una misma letra?
wordhunt-explain = Cómo leerlo
wordhunt-explain-family = Cada línea es una familia. Traza RELATE, y luego el mismo camino con cada terminación: RELATER, RELATERS, RELATES. La mejor familia va primero.
wordhunt-explain-picture = En la imagen, empieza en el cuadrado y sigue las flechas gruesas. Los anillos son las casillas de las terminaciones.
wordhunt-explain-star = Una palabra con asterisco es rara, y el juego puede rechazarla.
wordhunt-explain-points = Los puntos son un cálculo para alguien rápido que vuelve a mirar aquí cada pocas palabras.
wordhunt-explain-arrows = En la lista de todas las palabras, { $example } significa: empieza en la fila 1, columna 4, y sigue las flechas.

## Asking for a board

wordhunt-example = oatr ihps htnr enei
wordhunt-form-title = Resolver un tablero de Word Hunt
wordhunt-form-board = Las letras, fila por fila
wordhunt-fix = Corregir el tablero
wordhunt-type-it = Escribir el tablero
wordhunt-in-play = Ese tablero, o una parte de él, se está jugando ahora. Pregunta de nuevo cuando termine la ronda.
wordhunt-daily-in-play = Ese es el reto diario, o una parte de él. Pregunta de nuevo cuando ya nadie pueda jugarlo.

## A turn

turn-start = Empezar
turn-swipe = Deslizar
turn-waiting = Tendrás { $seconds } segundos desde que empieces. Desliza en el navegador, o empieza aquí para teclear.
turn-start-first = Primero empieza tu turno para ver el tablero.
turn-not-yours = Ese turno es de otra persona. Juega el tuyo con `/wordhunt daily` o `/wordhunt practice`.
turn-own-words = Tus palabras: { $words }
turn-too-fast = Esas palabras llegaron más rápido de lo que nadie puede encontrarlas, así que este turno no cuenta.
turn-form-due = Envíalo: el tiempo acaba { $ends }
turn-on-page = Estás deslizando. Tus puntos saldrán aquí al acabar el turno.
turn-running = Tu tiempo termina { $ends }. Presiona «Escribir palabras» o usa `/wordhunt enter`.
turn-no-clock = Sin reloj. Presiona «Escribir palabras» o usa `/wordhunt enter`.
turn-over = Se acabó tu tiempo.
turn-finished = Terminaste tu turno.
turn-enter = Escribir palabras
turn-finish = Terminar
turn-score =
    { $points } puntos con { $words } { $words ->
        [one] palabra
       *[other] palabras
    }
turn-late = Demasiado tarde. Estas habrían sumado { $points }.
turn-form-board = El tablero
turn-form-words = Tus palabras
turn-form-example = mar mares rama
verdict-scores = Válidas: { $words }
verdict-already-found = Ya encontradas: { $words }
verdict-not-on-board = No están en el tablero: { $words }
verdict-not-in-list = No están en la lista: { $words }
verdict-too-short = Menos de 3 letras: { $words }
verdict-no-words = No llegó ninguna palabra.

## A round

round-name = Ronda de Word Hunt
round-seconds = { $seconds } segundos por persona
round-invitation = Presiona «Empezar» para ver el tablero en privado; tu reloj arranca entonces. La entrada se cierra { $last }, o antes si todo el mundo termina.
round-open-invitation = Juega cuando quieras: el tablero está oculto hasta que empieces. La ronda se cierra { $last }.
round-closing = Ya no puede entrar nadie. Los resultados llegan al acabar los turnos en curso.
round-unranked = Se detuvo en mitad de un turno, así que no cuenta.
round-too-fast = { $player } · demasiado rápido para contar
round-players = Juegan: { $players }
round-close = Cerrar la ronda
round-still-open = La ronda sigue. Los resultados y tu repaso llegan cuando se cierre.
round-share = { $points } puntos ({ $share })
round-best-word = mejor palabra { $word }
round-nobody = Nadie jugó.
round-possible =
    El tablero tenía { $points } puntos en { $words } { $words ->
        [one] palabra
       *[other] palabras
    }.
round-missed = Nadie encontró: { $words }
round-another = Otra ronda
round-over = Esa ronda terminó.
round-too-late = Ya es tarde para entrar. La ronda termina con el último turno.
round-starter-closes = Solo { $player } puede cerrar esta ronda antes de tiempo.
round-one-at-a-time = Este canal ya tiene una ronda. Presiona su botón «Empezar» para entrar.
round-none = No tienes ningún turno en curso. Empieza uno con `/wordhunt practice` o `/wordhunt play`.
match-name = Duelo de Word Hunt
match-invitation = { $challenger } contra { $friend }. Cada cual juega el mismo tablero oculto cuando quiere. Se cierra { $last }.
match-players = Ya empezó: { $players }
match-call-off = Cancelar
match-under-way = Este duelo ya empezó. Si lo detienes con `/stop`, lo pierdes.
match-not-yours = Ese duelo es entre { $one } y { $other }.
match-needs-a-friend = Un duelo necesita a otra persona. Para jugar a solas, usa `/wordhunt practice`.
match-still-open = El resultado y tu repaso llegan cuando las dos personas hayan jugado.
match-your-turn = { $player }, te toca: { $rival } ya jugó el duelo de Word Hunt. Se cierra { $last }.
match-over = { $player }, tu duelo de Word Hunt terminó. { $result }
match-won = ¡Gana { $winner }!
match-forfeited = Gana { $winner }, porque { $loser } abandonó.
match-drawn = Empate.
match-unplayed = No se jugó entero, y no cuenta.
match-legend = Un + marca lo que solo halló una persona.
match-both-lists = Ambas listas
match-rematch = Revancha
match-has-rematch = La revancha ya empezó.
wordhunt-list-too-thin = No puedo crear un tablero: la lista no tiene palabras de { $letters } letras o poco más.

## Practice

practice-name = Práctica de Word Hunt
practice-next = Otro tablero
practice-clock = Otro, con reloj
practice-no-clock = Otro, sin reloj
practice-hint = Pista
practice-previous = Repaso anterior
practice-unsure = Dudo de { $tiles } en esa imagen. Revisa las letras y envíalas así: { $command }
hint-common-left = Palabras comunes que quedan:
hint-rare-left = No quedan palabras comunes. Más raras:
hint-count = { $letters } letras: { $count }
hint-start = La más larga empieza en { $tile }: { $pattern }
hint-none-left = ¡Encontraste todas las palabras!

## A review

review-button = Mi repaso
review-heading = Repaso de Word Hunt
review-no-board = Indica también el tablero, con `board` o `image`, así: { $example }
review-percent = { $whole },{ $tenth } %
review-share = { $share } del tablero
review-endings = Terminaciones que dejaste: { $count }, por +{ $points }
review-no-endings = No dejaste ninguna terminación.
review-families = Las mejores familias que no viste
review-best = Las mejores familias

## The daily board

daily-name = Word Hunt diario
daily-invitation = Un tablero para todo el mundo y un solo turno de { $seconds } segundos. El reloj arranca al presionar «Empezar».
daily-result = Ver mi resultado
daily-review-later = Lo que te faltó se muestra cuando ya nadie pueda jugar este tablero.

bot-name = Parlor
someone = alguien
number = { $value }
decimal = { $whole },{ $tenth }
back = Atrás
and-more = y { $count } más
at-time = a las { $time } UTC

language-name =
    { $code ->
        [en] Inglés
        [tr] Turco
        [ru] Ruso
        [de] Alemán
        [es] Español
        [fr] Francés
       *[other] { $own }
    }

## Any game

game-of = { $game } ({ $player })
halt-stopped = { $player } detuvo esta partida.
halt-idle = Esta partida caducó porque nadie jugó en mucho tiempo.

board-moved = Esta partida sigue más abajo.

## /help

command-help = Cómo se juega, con un botón para empezar cada juego
help-heading = Parlor: tres juegos de ingenio
help-dailies = ☀️ Retos diarios: un intento privado al día.
help-daily-post = { $command } activa un mensaje diario con los ganadores.
help-public = Lo que empieces se publica aquí.
help-menu = Reglas y comandos
help-commands = Comandos
help-options = Elige uno y verás sus opciones.
help-server = Clasificaciones y ajustes
help-stored = Qué se guarda
help-stored-text =
    • Las partidas en curso, con el ID y el nombre de quienes juegan y lo que escribieron. Una partida terminada se borra tras { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
    • Tus resultados, puntuaciones y rachas, con tu ID y tu nombre.
    • Los ajustes de cada servidor y, sin nombres, el recuento de jugadas del que aprende su aprendiz.
    Nunca leo el chat ni guardo imágenes.
    { $forget } borra todo lo tuyo. Solo queda, hasta que acabe el día, un hash con clave de tu intento en el reto de hoy, para que nadie tenga un segundo.
help-lifetimes =
    Una partida sin reloj espera al menos { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }, y días si es contra mí. Las revanchas y las páginas funcionan durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.

## /stop

command-stop = Termina una partida tuya en este canal; la moderación puede terminar cualquiera
stop-nothing = No hay ninguna partida en este canal.
stop-none-yours = No tienes ninguna partida aquí. Solo la moderación puede detener las de otras personas.
stop-which = ¿Qué partida detengo?
stop-menu = Elige una partida
stop-entry =
    { $game }, última jugada { $minutes ->
        [0] ahora mismo
        [one] hace 1 minuto
       *[other] hace { $minutes } minutos
    }
stop-done = Partida detenida: { $game }.

## Refusals

press-stale = La partida ya había avanzado, así que ese botón no hizo nada. El tablero ya está al día.
game-over = Esa partida ya terminó.
too-many-requests = Sigo con tus últimas peticiones. Dame un momento y vuelve a intentarlo.
too-busy = Ahora mismo tengo demasiado en qué pensar. Inténtalo de nuevo en unos segundos.
too-many-posts = Ya van { $limit } mensajes tuyos aquí en un minuto. Podré publicar otro { $again }.
games-channel-only = En este servidor, las partidas públicas se juegan en { $channel }.
too-many-in-channel = Este canal ya tiene { $limit } partidas en curso. Terminen una, o deténganla con `/stop`.
too-many-of-yours = Ya tienes { $limit } partidas en curso. Termina una, o detenla con `/stop` en su canal.
game-switched-off = Ese juego está desactivado en este servidor. Quien lo administra puede activarlo con `/settings`.
game-not-over = Esta partida aún no ha terminado.
sequel-started = La siguiente partida ya empezó.
game-forgotten =
    Esa partida caducó: guardo las terminadas durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }. Empieza otra; `/help` explica cómo.
game-unreadable = Los datos de esa partida están dañados y no puede seguir. Lo siento. Las demás no se ven afectadas.
being-updated = Me están actualizando y ahora no puedo abrir eso. No se pierde nada: inténtalo de nuevo en unos minutos.
record-damaged = Un registro guardado está dañado. Lo dejé como está, para que lo repare quien mantiene este bot.
unknown-command = No tengo el comando /{ $command }. `/help` muestra los que tengo.
unknown-control = No conozco ese botón. `/help` explica cómo empezar una partida.
option-takes-number = { $option } admite un número de { $min } a { $max }.
option-takes-one-of = { $option } admite uno de estos valores: { $values }.
option-missing = A ese comando le falta { $option }. Por ejemplo: { $example }
options-unreadable = No pude leer las opciones de ese comando. `/help` tiene un ejemplo.

## Trouble

internal-error = Algo falló de mi lado, así que probablemente no contó. Inténtalo de nuevo.
reply-refused = Algo falló de mi lado: Discord no quiso mostrar mi respuesta.
reply-below = Tardé un poco. Aquí va.
form-too-late = Tardé demasiado en abrir el formulario. Inténtalo de nuevo.
upload-too-large = Ese archivo pasa de { $megabytes } MB. Envía una captura normal.
upload-failed = No pude descargar esa imagen. Envíala de nuevo.
upload-not-discord = Solo acepto imágenes subidas a Discord.
upload-unreadable = No puedo leer { $path }: { $cause }

choice-game-wordhunt = Word Hunt
choice-game-tictactoe = Tres en raya
choice-game-mastermind = Mastermind
choice-game-wordhunt-daily = { daily-name }
choice-game-mastermind-daily = { mastermind-daily-name }
servers-only = Eso solo funciona en un servidor.

## /stats and /leaderboard

command-stats = Muestra tus resultados, o los de otra persona
    .user = De quién (por defecto, los tuyos)
command-leaderboard = Muestra quiénes juegan mejor en este servidor
    .game = Las clasificaciones de un juego
    .period = Una semana o desde siempre (si no dices nada)
choice-period-week = Esta semana
choice-period-last-week = Semana pasada
choice-period-all = Desde siempre
stats-heading = Resultados de { $player } en este servidor
stats-heading-everywhere = Todos los resultados de { $player }
stats-none = { $player } aún no tiene resultados aquí. Solo cuentan las partidas con clasificación.
stats-bot = Los bots no tienen resultados.
stats-others-in-servers = Solo puedes consultar a otras personas en un servidor.
leaderboard-heading = Lo mejor de este servidor desde siempre
leaderboard-heading-week = Lo mejor de este servidor desde el lunes
leaderboard-heading-last-week = Lo mejor de este servidor la semana pasada
leaderboard-week-empty = La nueva semana aún no tiene líder.
leaderboard-empty = Aún nadie encabeza una clasificación aquí. Juega un reto diario o desafía a alguien. Tus demás resultados están en { $command }.
leaderboard-this-week = Esta semana
leaderboard-last-week = Semana pasada
leaderboard-all-time = Desde siempre
leaderboard-my-place = Mi puesto
leaderboard-menu = Ver una clasificación completa
place-entry = { $place }. { $player } · { $figures }
places-more-tied = y { $count } más en ese puesto
table-rule-days = Por media. Con menos de { $days } días, los que faltan cuentan como fallidos.
table-rule-games = Por media. Con menos de { $games } partidas, las que faltan cuentan como perdidas.
amount-points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
amount-guesses = { $count } { $count ->
        [one] intento
       *[other] intentos
    }
amount-mean-guesses = { $mean } intentos
amount-games = { $count } { $count ->
        [one] partida
       *[other] partidas
    }
amount-days = { $count } { $count ->
        [one] día
       *[other] días
    }
brief-record =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] { $draws } empatada
       *[other] { $draws } empatadas
    }
brief-nothing-found = sin aciertos
brief-rating = Elo { $rating }
brief-average = media { $amount }
figures-unreadable = no se puede leer
figures-record =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] { $draws } empatada
       *[other] { $draws } empatadas
    }, { $losses ->
        [one] { $losses } perdida
       *[other] { $losses } perdidas
    }
figures-rating = puntuación { $rating } ({ $record })
figures-highest =
    récord de { $highest } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
figures-total =
    { $total } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
figures-mean =
    { $mean } de media en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
figures-streak =
    mejor racha de { $longest ->
        [one] { $longest } día
       *[other] { $longest } días
    } (ahora { $streak }), { $score }
figures-progress = { $mean } de media y { $highest } como máximo, en { $games ->
        [one] 1 turno
       *[other] { $games } turnos
    }
figures-trend = Los últimos { $count }: { $bars } { $mean } de media
running-record = Todos los duelos: { $one } { $wins }–{ $losses } { $other }{ $draws ->
        [0] {""}
       *[other] , empates: { $draws }
    }

## /settings

command-settings = Cambia los idiomas, los juegos y el mensaje diario de este servidor
    .language = El idioma de los mensajes que ve todo el mundo
    .words = El idioma de los juegos de palabras
    .game = Un juego o reto diario para activar o desactivar
    .enabled = Si ese juego está activado
    .daily-channel = Dónde publicar cada día los retos y quiénes ganaron ayer
    .daily-hour = La hora de ese mensaje, en la zona horaria del servidor (por defecto, 9)
    .timezone = La zona horaria del servidor, como Europe/Madrid (por defecto, UTC)
    .games-channel = El único canal para las partidas públicas
choice-language-auto = El del servidor
choice-words-auto = El predeterminado del bot
settings-heading = Ajustes de este servidor
settings-language = Idioma de los mensajes públicos
settings-words = Idioma de los juegos de palabras
settings-games = Presiona un juego para activarlo o desactivarlo. Las partidas en curso siguen.
settings-on = { $game }: sí
settings-off = { $game }: no
settings-post = Mensaje diario
settings-post-about = Una vez al día publico quiénes ganaron ayer y un botón para cada reto. No notifica a nadie. Si la hora de hoy ya pasó, el primer mensaje sale en cuanto elijas un canal.
settings-post-off = Mensaje diario: desactivado. Con un canal, sale a las { $time }.
settings-post-on = Mensaje diario: en { $channel } a las { $time }
settings-post-gone = El mensaje diario se detuvo porque su canal ya no existe. Elige otro.
settings-post-closed = El mensaje diario se detuvo porque no puedo publicar en { $channel }. Permíteme verlo y enviar mensajes allí, y vuelve a elegirlo.
settings-post-refused = Discord bloqueó el mensaje diario en { $channel }, seguramente por una regla de AutoMod. Mañana lo intentaré de nuevo.
settings-post-delayed = Discord aún no acepta el mensaje de hoy en { $channel }. Sigo intentándolo.
settings-post-unconfirmed = Discord falló y no dijo si el mensaje de hoy llegó a { $channel }. Si no está, puedo enviarlo ahora.
settings-post-send = Enviarlo ahora
settings-cannot-post = No puedo publicar en { $channel }, así que no cambié nada. Permíteme verlo y enviar mensajes allí, o elige otro.
settings-post-stop = Dejar de publicar
settings-zone = Los retos nuevos llegan a medianoche en { $zone }
settings-zone-menu = Zona horaria
settings-zone-field = Su nombre IANA
settings-other-zone = Otra zona
settings-hour-menu = Hora del mensaje
settings-channel-menu = Elige un canal
settings-channel = Canal de juegos
settings-channel-about = Limita las partidas públicas a un canal y sus hilos. En privado se puede jugar en todos.
settings-channel-on = Partidas públicas: solo en { $channel }
settings-channel-off = Partidas públicas: en cualquier canal
settings-anywhere = Permitir cualquier canal
settings-not-a-channel = { $typed } no es un canal. Elige uno de la lista.
settings-not-a-zone = No conozco la zona horaria { $typed }. Escribe su nombre IANA, como { $example }.
settings-game-and-enabled = Para activar o desactivar un juego, indica `game` y `enabled`.
settings-managers-only = Solo quien tiene el permiso «Gestionar servidor» puede cambiar los ajustes.

## /forget-me

command-forget-me = Borra todo lo que el bot guarda sobre ti
forget-question = Esto detiene y elimina tus partidas, y borra tus resultados, puntuaciones y rachas en todos los servidores. No se puede deshacer. Los mensajes que ya están en un chat se quedan.
forget-yes = Borrar mis datos
forget-no = Conservarlos
forget-kept = No se borró nada.
forget-done = Tus datos se borraron.
forget-partly = Me están actualizando, así que una de tus partidas sigue guardada. Todo lo demás se borró. Usa `/forget-me` de nuevo en unos minutos.

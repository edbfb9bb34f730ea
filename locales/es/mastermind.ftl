command-mastermind = Descifra códigos con el bot
command-mastermind-pegs = Mastermind con fichas de colores
command-mastermind-pegs-bot-guesses = Elijan juntos un código secreto y el bot lo encontrará
    .lies = 1: pueden mentir una vez, y ganan si el bot supera el par (por defecto, 0)
    .pegs = Cuántas fichas tiene el código (por defecto, 4)
    .colors = Cuántos colores hay (por defecto, 6)
    .repeats = Si un color puede repetirse (por defecto, sí)
    .strategy = Cómo elige el bot sus intentos
    .answers = Quién puede responder al bot (por defecto, cualquiera)
command-mastermind-pegs-we-guess = Encuentren juntos el código del bot
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-pegs-duel = Encuentren el código del bot antes de que él encuentre el suyo
    .strategy = Qué tan bien juega el bot (por defecto, al máximo)
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-words = Mastermind con palabras
command-mastermind-words-bot-guesses = Elijan juntos una palabra secreta y el bot la encontrará
    .counting = Qué cuenta una respuesta (por defecto, las letras en común)
    .length = Cuántas letras tiene la palabra (5 con fichas negras y blancas; si no, no se dice)
    .lies = { command-mastermind-pegs-bot-guesses.lies }
    .language = El idioma de la palabra
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
    .answers = { command-mastermind-pegs-bot-guesses.answers }
command-mastermind-words-we-guess = Encuentren juntos la palabra del bot
    .counting = { command-mastermind-words-duel.counting }
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-words-duel = Encuentren la palabra del bot antes de que él encuentre la suya
    .strategy = { command-mastermind-pegs-duel.strategy }
    .counting = Qué cuenta una respuesta (por defecto, fichas negras y blancas)
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-guess = Haz un intento en el duelo o la partida we-guess de este canal
    .guess = Una palabra, o un código en cifras, nombres de colores o emojis
command-mastermind-assist = El siguiente intento para una partida en una mesa real
    .clues = Cada intento con su respuesta, como 1122=1N 0B, RRVV=1,0 o libro=2
    .pegs = Cuántas fichas tiene el código (las de tu primer intento, o 4)
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
    .language = { command-mastermind-words-bot-guesses.language }
    .length = Cuántas letras tiene la palabra, si se sabe
    .counting = { command-mastermind-words-bot-guesses.counting }
    .lies = Cuántas respuestas pueden ser falsas (por defecto, 0)
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
choice-strategy-best = Difícil: el mínimo de intentos
choice-strategy-knuth = Medio: el minimax de Knuth
choice-strategy-random = Más fácil: cualquiera que encaje
choice-counting-places = Fichas negras y blancas
choice-counting-multiset = Letras en común, una vez cada una
choice-counting-cartesian = Cada par de letras iguales
choice-counting-both = Letras en común y pares
choice-answers-anyone = Cualquiera en el canal
choice-answers-me = Solo yo

ranking-mastermind-pegs-liars = Una mentira, con fichas
ranking-mastermind-words-liars = Una mentira, con palabras
ranking-mastermind-other-liars = Una mentira, con otras opciones
ranking-mastermind-pegs-duels = Duelos con fichas
ranking-mastermind-words-duels = Duelos con palabras
ranking-mastermind-other-duels = Duelos con otras opciones
ranking-mastermind-classic = Hallar el código del bot: menos intentos
ranking-mastermind-words-places = Hallar la palabra del bot: menos intentos
ranking-mastermind-words-guesses = Hallar la palabra del bot: menos intentos (letras en común)
ranking-mastermind-answers = Puntos por respuestas correctas
ranking-mastermind-pegs-breakers = Hallar el código del bot
ranking-mastermind-words-breakers = Hallar la palabra del bot
ranking-mastermind-pegs-stumpers = Retar al bot con fichas: más intentos
ranking-mastermind-words-stumpers = Retar al bot con palabras: más intentos

color-1 = rojo
color-2 = naranja
color-3 = amarillo
color-4 = verde
color-5 = azul
color-6 = morado
color-7 = marrón
color-8 = negro
color-9 = blanco
color-0 = rosa

## Help and rules

mastermind-headline = 🔴 Mastermind: compite conmigo, o descifro el código o la palabra del grupo.
mastermind-help-goal = Un bando tiene un código secreto y el otro lo adivina. Cada intento se responde con fichas negras y blancas.
mastermind-start-bot-guesses = Empezar Mastermind en grupo
mastermind-start-lie = Empezar con una mentira
mastermind-start-duel = Empezar un duelo
mastermind-start-we-guess = Empezar a adivinar mi código
mastermind-start-words = Empezar con una palabra
mastermind-start-word-duel = Empezar un duelo de palabras
mastermind-how-to-answer = Ustedes tienen un secreto y yo adivino. Únete, o simplemente responde: cuando ha respondido media mesa, espero hasta 15 segundos al resto. Si te saltas dos intentos seguidos, dejo de esperarte. Con un secreto elegido o fijado hago de árbitro: 2 puntos por la primera respuesta correcta y 1 por cada otra.
mastermind-how-to-lie = Ustedes tienen un secreto y yo adivino. Pueden dar una respuesta falsa, pero nunca negar el secreto mismo. La mentira necesita a más de media mesa; si no, vale la verdad. Ganan si necesito más de { $par } intentos. Un secreto solo acordado no puntúa.
mastermind-how-to-guess = Tengo un secreto y cualquiera puede intentarlo, con el botón o con `/mastermind guess`. Quienes lo intentan ganan o pierden juntos. Nadie prueba dos veces seguidas mientras otra persona espera. Rendirse necesita mayoría y cuenta como derrota.
mastermind-how-to-duel = Ustedes fijan un secreto y yo tengo otro. Adivinamos por turnos, ustedes primero, y gana quien encuentre antes el del otro. Cualquiera puede intentarlo, con el botón o con `/mastermind guess`. Yo calculo todas las respuestas, pero al adivinar no veo su secreto. Nadie prueba dos veces seguidas mientras otra persona espera. Rendirse necesita mayoría y cuenta como derrota.
mastermind-example =
    Secreto: { $secret }
    Intento: { $guess } da { $answer }:
mastermind-why-in-place = ● En su lugar: { $which }
mastermind-why-elsewhere = ○ Fuera de lugar: { $which }
mastermind-why-shared = ● En común: { $which }
mastermind-why-surplus = · Más que en el secreto: { $which }
mastermind-why-absent = · No está en el secreto: { $which }
mastermind-why-pairs = Pares: { $which }

## Any board

mastermind-name = Mastermind
mastermind-name-pegs = Mastermind con fichas
mastermind-name-words = Mastermind con palabras
mastermind-name-we-guess = Mastermind, el tablero común
mastermind-name-duel = Duelo de Mastermind
mastermind-again = Otra vez
mastermind-rules = Reglas
mastermind-to-bottom = ⬇ Bajar
mastermind-pin = Fijar un secreto
mastermind-pick = Elegir por nosotros
mastermind-pin-prompt = Todos verán el secreto en el tablero. Yo no lo veo al adivinar.
mastermind-pinned = Se fijó { $secret }. Ahora responde a mi intento en el tablero.
mastermind-pin-too-late = Ya es tarde: esta partida ya tiene su secreto.
mastermind-pin-first = Primero fijen su propio secreto, con un botón del tablero.
mastermind-secret-field = Tu secreto
mastermind-guess-field = Tu intento
mastermind-your-secret = Tu secreto: { $secret }
mastermind-your-guess = Tu intento: { $guess }
mastermind-keypad-delete = Borrar
mastermind-keypad-enter = Enviar
mastermind-keypad-type = Escribir
mastermind-keypad-empty = Elige primero tus colores.

## Pegs

mastermind-size = { $pegs } fichas, { $colors } colores
mastermind-no-repeats = sin repetir
mastermind-black-and-white =
    ● N (negra): color y lugar correctos
    ○ B (blanca): solo el color correcto
mastermind-codes-left =
    { $count ->
        [one] 1 código posible
       *[other] { $count } códigos posibles
    }
mastermind-answer-short = { $black }N { $white }B
mastermind-black-names = n negra negras negro negros
mastermind-white-names = b blanca blancas blanco blancos
mastermind-all-black = { $black }N: ¡es ese!
mastermind-answer-menu = Respuesta: de { $fewest } a { $most } negras
mastermind-pegs-range = Un código tiene de { $min } a { $max } fichas.
mastermind-colors-range = Un juego tiene de { $min } a { $max } colores.
mastermind-too-few-colors = Sin repetir, { $pegs } fichas necesitan al menos { $pegs } colores, no { $colors }.
mastermind-not-a-color = «{ $typed }» no es un color. Escribe el código en cifras, nombres de colores o emojis.
mastermind-shared-initial = «{ $letter }» puede ser varios: { $names }. Escribe ese código con cifras o nombres completos.
mastermind-code-length = Aquí un código tiene { $pegs } fichas, y «{ $code }» tiene { $count }.
mastermind-code-colors = «{ $code }» tiene un color que aquí no existe: van de 1 a { $last }.
mastermind-code-repeats = { $code } repite un color, y aquí no se puede repetir.

## Words

mastermind-length = { $length } letras
mastermind-any-length = cualquier longitud
mastermind-counting-pairs = cuentan los pares
mastermind-legend-multiset = La respuesta es cuántas letras tienen en común el intento y el secreto, en cualquier lugar.
mastermind-legend-cartesian = La respuesta es cuántos pares de letras iguales forman el intento y el secreto.
mastermind-legend-both = La respuesta da las letras en común y los pares de letras iguales.
mastermind-legend-places =
    ● N (negra): letra en su lugar
    ○ B (blanca): letra fuera de lugar
mastermind-example-multiset = Cada letra se empareja una vez. MANADA y CAMA tienen 3 en común: A, A y M. La tercera A queda sola.
mastermind-example-cartesian = Cada par cuenta. MANADA y CAMA forman 7: las A, 3×2, y las M, 1×1.
mastermind-example-both = MANADA y CAMA tienen 3 letras en común: A, A y M. Forman 7 pares: las A, 3×2, y las M, 1×1.
mastermind-example-places = Si el secreto es CALMAR, MANADA da 1N 2B. La primera A está en su lugar. La M y otra A están fuera de lugar. La tercera A queda sola.
mastermind-words-left =
    { $count ->
        [one] 1 palabra posible
       *[other] { $count } palabras posibles
    }
mastermind-common-left =
    { $count ->
        [one] 1 palabra común posible
       *[other] { $count } palabras comunes posibles
    }
mastermind-shared = { $count } en común
mastermind-shared-and-pairs =
    { $pairs ->
        [one] { $count } en común, 1 par
       *[other] { $count } en común, { $pairs } pares
    }
mastermind-win = ¡Es esa!
mastermind-shared-menu = Respuesta: de { $fewest } a { $most } en común
mastermind-word-letters = «{ $word }» no es una sola palabra con las letras de este idioma ({ $language }).
mastermind-word-too-long = «{ $word }» es demasiado larga: juego con hasta { $most } letras, y hasta 15 iguales.
mastermind-word-length = Aquí el secreto tiene { $length } letras, y esa palabra tiene { $count }.
mastermind-word-unlisted = Esa palabra no está en mi lista. Los nombres propios y las abreviaturas no cuentan. Prueba otra.
mastermind-may-be-unlisted = También puede que la palabra no esté en mi lista.
mastermind-no-secrets = Mi lista no tiene palabras para un juego así. Prueba otra longitud.

## The bot guesses

mastermind-invitation = Ustedes guardan un secreto y yo lo encuentro.
mastermind-invitation-to-lie = Guardan un secreto y pueden mentir una vez. Ganan si necesito más de { $par } intentos.
mastermind-at-the-table = 🪑 En la mesa: { $players }
mastermind-join = Unirse
mastermind-joined = Estás en la mesa, y esperaré tus respuestas.
mastermind-allow-lie = Permitir una mentira
mastermind-forbid-lie = Sin mentira
mastermind-agree = Ya tenemos uno
mastermind-way = { $name }: { $what }
mastermind-way-pick = yo elijo y compruebo sus respuestas.
mastermind-way-pin = lo mismo, con uno suyo.
mastermind-way-agree = yo no lo sé. Responde la mayoría.
mastermind-way-seal = nadie lo ve. Responde solo.
mastermind-par = una mentira, par { $par }
mastermind-secret-by = 📌 { $secret }, de { $player }
mastermind-sealed = 🔒 { $player } selló el secreto.
mastermind-guess = Intento { $number }: { $guess }
mastermind-left-but-probe = { $left }, y esto es solo un sondeo
mastermind-left-or-if-false = { $left } ({ $more } más con una mentira)
mastermind-left-only-if-false = { $left } si una respuesta fue falsa
mastermind-starter-answers = Solo { $player } puede responder.
mastermind-in = ✋ Respondieron: { $players }
mastermind-waiting = Espero a { $players }. Sigo { $when }.
mastermind-debate = Cambien su respuesta, o vale la más votada { $when }.
mastermind-tie = Hay empate.
mastermind-no-majority = Ninguna respuesta tiene mayoría.
mastermind-debate-tie = Cambien su respuesta, o vale la primera { $when }.
mastermind-debate-lie = Acuerden una mentira, o vale la verdad { $when }.
mastermind-tied = Hubo empate en la respuesta { $number }, así que vale la primera: { $answer }
mastermind-lie-tied = Hubo empate, así que vale la verdad: { $answer }
mastermind-lie-voted-down = Ninguna mentira tuvo mayoría, así que vale la verdad: { $answer }
mastermind-disputed-tie = ❓ Empate en la respuesta { $number }: { $player } dice { $answer }.
mastermind-keep = Mantener { $answer }
mastermind-outvoted = La respuesta { $number } se mantiene, porque la dieron más personas. Si no tienes dudas, deshazla.
mastermind-still-disputed = Tu voto por la respuesta { $number } cuenta. Hace falta otra persona para zanjar la duda.
mastermind-playing-on = ⏩ No hay nada que elegir, así que sigo.
mastermind-not-yours = Nada más encaja. Si no es el suyo, pulsen Deshacer.
mastermind-answered-by = Respuesta { $number }: { $answer }, de { $players }
mastermind-refereed = El intento { $number } da { $answer }
mastermind-right = ✅ { $players }
mastermind-wrong = ❌ { $players }
mastermind-disputed = ❓ La respuesta { $number } está en duda: { $player } dice { $answer }.
mastermind-undid = { $player } deshizo la respuesta { $number }.
mastermind-changed = { $player } cambió la respuesta { $number }.
mastermind-truth-or-lie = La verdad es { $answer }. Cualquier otra respuesta es mentira, y necesita mayoría.
mastermind-lie-spent = ⏩ Ya dijeron su mentira, así que sigo.
mastermind-forgiving = Cuento con una respuesta equivocada.
mastermind-stuck = Nada encaja con todas estas respuestas. Puedo seguir como si una estuviera mal.
mastermind-stuck-twice = Nada encaja, ni con una respuesta equivocada. Deshagan las dudosas o revelen el secreto.
mastermind-stuck-two-lies = Nada encaja, ni con una mentira. Deshagan una respuesta o revelen el secreto.
mastermind-found =
    { $count ->
        [one] Su secreto es { $secret }. Lo encontré en 1 intento.
       *[other] Su secreto es { $secret }. Lo encontré en { $count } intentos.
    }
mastermind-lie-was = La mentira fue la respuesta { $number }: dijeron { $given }, y la verdad era { $right }.
mastermind-no-lie = Nunca mintieron.
mastermind-too-many-lies = Eso es más de una mentira, así que gano yo.
mastermind-outlasted = 🏆 ¡Superaron el par! Buena mentira, { $players }.
mastermind-within-par = No pasé del par, así que gano yo.
mastermind-pin-to-count = Fijen o sellen un secreto para que la partida cuente.
mastermind-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
mastermind-revealed = Su secreto era { $secret }.
mastermind-revealed-unlisted = Su palabra no está en mi lista, así que no podía encontrarla.
mastermind-revealed-earlier = Revelaron su secreto.
mastermind-slip = La respuesta { $number } debió ser «{ $right }», no «{ $given }».
mastermind-other-answer = Otra respuesta
mastermind-answer-field = Tu respuesta
mastermind-forgive = Seguir
mastermind-undo = Deshacer
mastermind-undo-menu = Deshacer una respuesta anterior
mastermind-undo-entry = Respuesta { $number }: { $guess } recibió { $answer }
mastermind-change = Cambiar la respuesta { $number }
mastermind-amend = Cambiar la respuesta { $number } a { $answer }
mastermind-seal = Sellar un secreto
mastermind-reveal = Revelar el secreto
mastermind-nothing-asked = Ningún intento espera respuesta.
mastermind-question-gone = Justo se corrigió una respuesta, así que eso no hizo nada. Mira otra vez el tablero.
mastermind-too-late = Ya había seguido, así que la tomo como tu respuesta al intento { $number }. En el nuevo te esperaré.
mastermind-vote-too-late = El intento { $number } ya tiene respuesta, así que ese voto no cuenta. Mira el nuevo intento y vota otra vez.
mastermind-too-many-answers = Este intento ya tiene { $most } respuestas, y no acepto más.
mastermind-not-an-answer = «{ $typed }» no es una respuesta a este intento. Escríbela así: { $example }
mastermind-must-be-true = Esa mentira no vale: tienen una sola, y no puede ser sobre si encontré el secreto.
mastermind-nothing-to-undo = Ese intento no tiene respuesta que deshacer.
mastermind-no-undo = Las respuestas de esta partida no se pueden deshacer.
mastermind-only-players = Solo pueden hacerlo quienes jugaron esta partida, o la moderación.
mastermind-only-starter-seals = Solo { $player }, que empezó esta partida, puede sellar su secreto.
mastermind-not-stuck = No hace falta: no estoy atascado.

## We guess, and duels

mastermind-secret-chosen = Tengo un secreto. Encuéntrenlo juntos.
mastermind-latest = { $player } probó { $guess }: { $answer }
mastermind-tries-left =
    { $count ->
        [one] Queda 1 intento
       *[other] Quedan { $count } intentos
    }
mastermind-cracked = 🏆 ¡{ $player } lo encontró en el intento { $count }!
mastermind-out-of-tries = Ese fue el último intento.
mastermind-secret-was = El secreto era { $secret }.
mastermind-narrowed = Lo que aún encajaba: { $counts }
mastermind-bot-would =
    { $count ->
        [one] Yo habría necesitado 1 intento: { $guesses }
       *[other] Yo habría necesitado { $count } intentos: { $guesses }
    }
mastermind-make-guess = Adivinar
mastermind-hint = Pista
mastermind-review = Repaso
mastermind-guessed-before = { $guess } ya fue el intento { $number }, así que no cuenta. Prueba otro.
mastermind-letters-in = ✅ Están: { $letters }
mastermind-letters-out = ❌ No están: { $letters }
mastermind-meanwhile = Mientras escribías, { $guess }
mastermind-meanwhile-several = Los últimos { $count } intentos llegaron mientras escribías.
mastermind-others-first = Ya tuviste tu turno, así que el siguiente es para { $players }. Si no llega ningún intento, podrás volver a probar { $when }.
mastermind-held = Aún no he jugado tu { $guess }.
mastermind-play-held = Jugar { $guess }
mastermind-other-guess = Otro intento
mastermind-give-up-proposed = 🏳️ Por rendirse: { $players }. Votos que faltan: { $count }.
mastermind-give-up-again = 🏳️ { $players }, pulsa Rendirse otra vez para terminar y ver el secreto.
mastermind-gave-up = 🏳️ Rendición de { $players }.
mastermind-only-guessers = Solo pueden hacerlo quienes juegan esta partida. Pulsa Adivinar para unirte.
mastermind-seat-taken = Este canal ya busca un secreto mío. Únete con `/mastermind guess`, o termina esa partida con `/stop`.
mastermind-no-game = Aquí nadie busca un secreto mío. Empieza con `/mastermind pegs we-guess` o `/mastermind pegs duel`.
mastermind-duel = duelo
mastermind-duel-score = Marcador: ustedes { $group }, yo { $bot }
mastermind-duel-invitation = Tengo un secreto. Fijen el suyo: gana quien encuentre primero el del otro.
mastermind-duel-bots-side = 📌 Mis intentos con { $secret }
mastermind-duel-groups-side = Sus intentos con el mío:
mastermind-duel-begin = Empiezan ustedes, y cualquiera puede intentarlo.
mastermind-duel-your-turn = Yo también fallé. Les toca.
mastermind-duel-won = 🏆 { $player } encontró el mío primero. ¡Ganan ustedes!
mastermind-duel-lost = Encontré el suyo primero, así que gano yo.
mastermind-my-secret-was = Mi secreto era { $secret }.
mastermind-rematch = Revancha

## Assist

mastermind-assist-guess = Siguiente intento: { $guess }
mastermind-assist-read = Así leo tus pistas:
mastermind-probe = Es un sondeo: no puede ser el secreto, pero su respuesta acota la búsqueda.
mastermind-assist-next = Añade su respuesta a `clues` y vuelve a preguntar.
mastermind-assist-stuck = Nada encaja con todas estas pistas. Si solo una está mal, es una de estas: { $clues }.
mastermind-assist-stuck-twice = Nada encaja con estas pistas, y más de una debe estar mal: { $clues }.
mastermind-assist-during-daily = Termina primero el código de hoy. No ayudo mientras tu reto diario esté abierto.
mastermind-ranked-code-open = Tienes abierta una partida `we-guess` o un duelo que puntúa, y con eso no ayudo. Termina o ríndete, y vuelve a preguntar.
mastermind-clue-form = Escribe la pista «{ $clue }» como INTENTO=NEGRAS,BLANCAS para fichas, como 1122=1,0 o 1122=1N 0B, o como PALABRA=NÚMERO para palabras, como libro=2. `places` y `both` llevan dos números, como libro=1,2.
mastermind-clue-no-count = «{ $clue }» tiene una cifra por lugar, y eso no es un recuento. Escribe PALABRA=NÚMERO, como libro=2, o NEGRAS,BLANCAS para fichas y `places`, como libro=1,2.
mastermind-clue-impossible = Ningún secreto da la respuesta de { $clue }.
mastermind-too-many-clues = Acepto como máximo { $most } pistas.
mastermind-too-many-colors = Las pistas nombran { $count } colores, y el juego tiene { $colors }: { $names }. Revisa la ortografía o aumenta `colors`.
mastermind-initial-and-name = ¿«{ $letter }» es el mismo color que «{ $name }»? Escribe cada color siempre igual.
mastermind-small-and-capital = ¿Son «{ $small }» y la mayúscula «{ $capital }» un color o dos? Da a cada color su propia letra, siempre en mayúscula o siempre en minúscula.
mastermind-your-colors = Tus colores: { $names }
mastermind-another-color = otro color
mastermind-another-color-numbered = otro color ({ $number })

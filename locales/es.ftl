# Spanish. Model-written, and not reviewed by a native speaker. en.ftl has the notes for translators.

language-name = Español
language-other-names = Spanish, castellano, espanhol, espagnol, Spanisch
thousands-separator = .
decimal-separator = ,
colour =
    { $number ->
        [1] rojo
        [2] naranja
        [3] amarillo
        [4] verde
        [5] azul
        [6] morado
        [7] marrón
       *[8] blanco
    }
colour-other-names =
    { $number ->
        [1] roja
        [2] anaranjado
        [3] amarilla
        [6] morada, púrpura, violeta
        [7] café
        [8] blanca
       *[other] {""}
    }

## Commands

about-bot = Juega a Mastermind
about-start = Abre una partida en este canal
about-guess = Prueba un código en este canal
about-menu = Todo con un toque
about-daily = El código de hoy, en privado
about-solo = Juega en un tablero privado
about-race = Carrera por un mismo código
about-party = Varias rondas y un podio
about-duel = Tu código contra el suyo
about-challenge = Pon un código a otros
about-puzzle = Deduce un código a la primera
about-run = Acertijos en aumento
about-board = Muestra la partida
about-stop = Termina la partida
about-hint = Sugiere una buena jugada
about-nudge = Una pista, y luego el paso
about-review = Analiza la última partida
about-learn = Lecciones para razonar
about-solve = Mira cómo saco tu código
about-clues = Resolver tus propias pistas
about-stats = Partidas, victorias y rachas
about-top = Los mejores del servidor
about-prefs = Tus ajustes
about-admin = Ajustes del servidor
about-forget = Consulta y borra tus datos
about-help = Comandos y reglas
about-rules = Cómo se juega un modo

option-mode = A qué modo jugar
option-mode-top = Contar solo este modo
option-code = Tu jugada
option-code-start = Elige tú el código. Nadie más lo verá
option-code-solve = El código que debo descifrar
option-attempts = Cuántos intentos hay
option-length = Longitud del código
option-symbols = Cuántas cifras o colores hay
option-repeats = Si el código puede repetir fichas
option-hard = Si cada jugada debe encajar con las respuestas
option-minutes = Cuánto dura la carrera
option-minutes-party = Cuánto dura cada ronda
option-rounds = Cuántas rondas hay
option-races-only = Si todas las rondas son carreras
option-difficulty = Lo difícil que es el razonamiento
option-friend = Quién puede jugar. Vacío para todo el canal
option-friend-duel = Contra quién juegas
option-bot = Juega contra mí, en este nivel
option-player = De quién. Vacío para ver las tuyas
option-period = Hoy, esta semana, este mes o desde siempre
option-words = Tableros en frases, para lectores de pantalla
option-hide = Ocultar tus jugadas del diario
option-remind = Un MD los días en que no hayas jugado el diario
option-language = El idioma de lo que solo ves tú
option-confirm = True borra tus datos para siempre
option-admin-channels = Dónde juega el bot: #uno #dos, o all
option-admin-mode = El modo cuando no se indica ninguno
option-admin-prefix = Con qué empiezan los comandos escritos
option-admin-language = El idioma de lo que ve el canal
option-admin-bare = Si un mensaje con solo un código cuenta como jugada
option-admin-ban = Impide que esta persona juegue aquí
option-admin-unban = Deja que esta persona vuelva a jugar aquí
option-admin-reset = Pone a cero las tablas del servidor. Pide confirmación
option-admin-reset-player = Borra el puesto de esta persona en las tablas. Pregunta antes
option-admin-recap = Dónde publicar el resumen diario: #canal, auto, u off

### Screens

## People and time

someone = alguien
a-friend = otra persona
names-two = { $first } y { $second }
names-three = { $first }, { $second } y { $third }
names-many = { $first } y { $others } más
list-and = { $first } y { $last }
list-or = { $first } ni { $last }
clauses-and = { $first }, y { $last }
and-more = y { $count } más
addressed = **{ $name }** · { $text }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-from-now = en { $duration }

## Buttons

button-keypad = Teclado
button-type = Escribir
button-hint = Pista
button-give-up = Rendirse
button-confirm-give-up = Sí, me rindo
button-keep-playing = Seguir jugando
button-decline = Rechazar
button-again = Otra partida
button-review = Análisis
button-nudge = Empujoncito
button-next-nudge = Otro más
button-best-guess = Mejor jugada
button-step-through = Paso a paso
button-overview = Resumen
button-round = Ronda { $round }
button-puzzle = Acertijo
button-answer = Responder
button-explain = Explicar
button-run = Serie
button-run-next = Otro acertijo
button-run-again = Nueva serie
button-run-try = Inténtalo
button-next-puzzle = Otro { $difficulty ->
        [hard] difícil
        [medium] medio
       *[easy] fácil
    }
button-back = Atrás
button-why = ¿Por qué?
button-show-step = Muéstramelo
button-rematch = Revancha
button-next-level = Probar { $level }
button-set-code = Elegir código
button-undo = Borrar
button-skip = No es jugada
button-mark-placed = En su sitio
button-mark-elsewhere = En otro sitio
button-mark-absent = No está
button-submit = Enviar
button-notes = Notas
button-done = Listo
button-clear-notes = Borrar notas
button-play = Jugar
button-play-number = Jugar { $number }
button-end-number = Terminar { $number }
button-join = Unirse
button-share = Compartir
button-friends-boards = Tableros de amigos
button-hide-guesses = Ocultar jugadas
button-show-guesses = Mostrar jugadas
button-remind = Avísame
button-stop-reminding = No me avises más
button-start = Empezar
button-solo = A solas
button-friends = Amigos
button-race = Carrera
button-party = Fiesta
button-leave = Salir
button-mixed-rounds = Rondas variadas
button-races-only = Solo carreras
button-next-round = Siguiente ronda
button-end-round = Cerrar ronda
button-duel = Duelo
button-the-bot = El bot
button-duel-me = Duelo conmigo
button-challenge = Retar
button-daily = Del día
button-everyone = Todo el canal
button-how-to-play = Cómo se juega
button-learn = Aprender
button-learn-this = Aprender esto
button-lessons = Lecciones
button-next-lesson = Siguiente lección
button-your-turn = Me toca
button-another = Otro
button-real-game = Partida de verdad
button-menu = Menú
button-all-commands = Comandos
button-next = Siguiente
button-standings = Clasificación
button-settings = Ajustes
button-my-stats = Mis estadísticas
button-my-data = Mis datos
button-delete-my-data = Borrar mis datos
button-words-on = Activar frases
button-words-off = Desactivar frases
button-all-channels = Permitir todos los canales
button-bare-on = Permitir jugar sin comando
button-bare-off = Exigir el comando
button-recap-off = Quitar el resumen
button-recap-on = Activar resumen
button-stop-recaps = No más
button-reset = Reiniciar tablas
button-confirm-reset = Sí, reiniciar
button-cancel = Cancelar
button-my-board = Mi tablero
button-call-off = Anular

## Rules

shape-digits = { $length } cifras del 0 al { $highest }
shape-different-digits = { $length } cifras distintas del 0 al { $highest }
shape-colours = { $length } fichas de { $highest } colores
shape-different-colours = { $length } fichas distintas de { $highest } colores
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } intento
       *[other] { $attempts } intentos
    }
rules-hard = Difícil: cada jugada debe encajar con todas las respuestas.
rules-secret-repeats = El código puede repetir fichas.
rules-guess-repeats = Tus jugadas pueden repetir fichas.
rules-no-repeats = Tus jugadas no pueden repetir fichas.
rules-typing-colours = Escribe los colores con cifras, nombres o emojis.
rules-example = Si el código es { $secret }, { $guess } recibe: { $feedback }
scoring-pieces = Te digo cuántas fichas están en su sitio y cuántas están en el código, pero en otro sitio.
scoring-bulls = Un toro es una cifra correcta en su sitio; una vaca es una cifra correcta en otro sitio.
scoring-marks = Cada cifra recibe una marca: ! en su sitio, ? en otro sitio, x no está.
legend-pieces = { $placed } cuántas en su sitio · { $misplaced } en otro sitio
legend-bulls = { $placed } cuántos toros · { $misplaced } cuántas vacas
legend-marks = { $placed } en su sitio · { $elsewhere } en otro sitio · { $absent } no está

## Feedback

feedback-placed = Fichas en su sitio: { $count }
feedback-misplaced = Fichas en otro sitio: { $count }
feedback-pieces = { $placed } en su sitio, { $misplaced } en otro sitio.
feedback-bulls =
    { $placed ->
        [one] { $placed } toro
       *[other] { $placed } toros
    } y { $misplaced ->
        [one] { $misplaced } vaca
       *[other] { $misplaced } vacas
    }.
marks-placed = En su sitio: { $symbols }.
marks-elsewhere = En otro sitio: { $symbols }.
marks-absent = Fuera del código: { $symbols }.
row-in-words = Ronda { $round }: { $guess }. { $feedback }
latest-in-words = Última jugada: { $feedback }
row-by-player-in-words = Ronda { $round }, de { $name }: { $guess }. { $feedback }

## The channel's game

game-banner = MASTERMIND
game-title = **Mastermind** · { $mode }
game-question = ¿Descubrirás el código secreto?
game-replaced = La partida anterior quedó abandonada. Su código era { $code }.
game-challenge = ¡{ $setter } reta a { $friend }!
game-set-code = { $setter } eligió el código.
game-round = **Ronda { $round }**
game-how = Toca Teclado o escribe { $command }.
game-how-in-terminal = Escribe una jugada y pulsa Intro. ¿Te atascas? Escribe { $nudge } o { $hint }.
game-over = Esta partida ha terminado.
attempts-left =
    { $count ->
        [one] Queda { $count } intento
       *[other] Quedan { $count } intentos
    }
practice-easier = Partida de práctica: las reglas son más fáciles.
practice-hinted = Partida de práctica si se gana: se usó una pista.
give-up-shared = ¿Te rindes? La partida acaba para todos y se revela el código.
give-up-solo = ¿Te rindes? Tu partida acaba y se revela el código.
give-up-contest = ¿Te rindes? No podrás volver a entrar.
give-up-round = ¿Te rindes en esta ronda? Sigues en la fiesta.
call-off = ¿Lo anulas? No contará para nadie.
give-up-or-call-off = ¿Te rindes y dejas seguir a los demás, o lo anulas para todos?
gave-up = Te rendiste. El código está en el canal.
called-off = Listo, quedó anulado.
gave-up-own-board = Te rendiste. Solo tú puedes ver tu tablero.
kept-playing = ¡Así se hace! La partida sigue.

## Endings

banner-won = ¡Felicidades! ¡Lo lograste!
banner-lost = ¡Vaya, perdiste! ¡Prueba otra vez!
banner-daily-lost = Esta vez no. ¡Mañana hay otro código!
banner-marks-won = ¡Correcto!
banner-marks-far = Frío, frío
banner-marks-closer = Ibas por buen camino
banner-marks-close = ¡Por muy poco!
ending-code = El código era { $code }.
ending-stopped = { $name } terminó la partida.
ending-stopped-in-terminal = Partida terminada.
ending-declined = { $name } rechazó el reto.
ending-left = La partida terminó porque alguien ya no está.
ending-own-code = { $setter } probó su propio código.
ending-cracked =
    { $names } lo { $players ->
        [one] descifró
       *[other] descifraron
    } en { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }.
ending-cracked-set-code =
    { $names } { $players ->
        [one] descifró
       *[other] descifraron
    } el código de { $setter } en { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }.
ending-held =
    El código de { $setter } resistió { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }.
picture-board =
    El tablero final, con { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }. El código era { $code }.

## The keypad and the box

pad-channel = **Tu teclado** · { $mode }
pad-solo = **A solas** · { $mode }
pad-race = **Tu carrera** · { $mode }
pad-duel = **Tu duelo** · { $mode }
pad-puzzle = **Tu respuesta** · { $mode }
pad-daily = **Tu código del día #{ $day }**
pad-secret = **Elige el código** · solo lo ves tú
pad-draft-in-words = Llevas: { $code }.
pad-no-draft-in-words = Aún no has puesto nada.
pad-check = No se envió nada. Revisa lo que ves y toca Enviar.
pad-too-late = Este tablero ya había terminado, así que no se jugó nada.
pad-ends = termina { $time }
pad-unseen-row = **Alguien jugó mientras tanto.** La tuya aún no se envió: mira la fila nueva y toca Enviar.
notes-how = **Notas:** un toque tacha; otro marca que seguro está.
notes-in = Están: { $symbols }
notes-out = No están: { $symbols }
pad-offer = Tu tablero es privado, así que no juego lo que escribas aquí. Toca Jugar para abrirlo.
pad-cracked =
    ¡Descifrado en { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }!
pad-results-later = Habrá resultados cuando acaben todos.
pad-out-waiting = Tu partida terminó. El código se revela cuando acaben todos.
pad-contest-over = ¡Se acabó! Los resultados están en el canal.
box-guess = Tu jugada
box-daily = Código del día #{ $day }
box-secret = Elige el código
box-example = Por ejemplo, { $example }
box-private = Nadie más lo verá
box-late = Cuando quieras.

## Challenges

challenge-pick = **¿Quién intentará descifrar tu código?**
pick-friend = Rival
challenge-for-friend = { $setter }, elige un código para { $friend }. Nadie lo verá.
challenge-for-channel = { $setter }, elige un código para el canal. Nadie lo verá.
challenge-code-set = Código guardado; solo lo sabes tú. La partida empieza en el canal.

## Solo games, races and duels

solo-offer = Toca Jugar para abrir un tablero que solo ves tú.
solo-title = A solas · { $mode }
race-title = Carrera · { $mode }
race-about = Mismo código, tablero propio. Gana quien use menos jugadas. Termina { $time }.
race-empty = Aún no hay nadie. ¡Toca Unirse!
race-won = ¡{ $name } gana la carrera!
race-tied = ¡La carrera acaba en empate!
race-no-winner = La carrera ha terminado
race-nobody-joined = La carrera terminó sin que nadie jugara. El código era { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duelo · { $mode }
duel-pick = **¿A quién retas a un duelo?**
duel-invitation = ¡{ $starter } reta a { $friend } a un duelo!
duel-about-codes = Cada cual elige el código de su rival. Caduca { $time }.
duel-about = Gana quien use menos jugadas. Si nadie juega, termina { $time }.
duel-code-ready = ya eligió código
duel-code-missing = aún sin elegir código
duel-code-set = Código guardado. Toca Jugar cuando estén los dos.
duel-codes-set = Ya están los dos códigos. ¡Toca Jugar!
duel-won = ¡{ $name } gana el duelo!
duel-drawn = ¡El duelo acaba en empate!
duel-declined = { $friend } rechazó el duelo con { $starter }.
duel-withdrawn = { $starter } canceló el duelo con { $friend }.
duel-lapsed = El duelo entre { $starter } y { $friend } caducó sin empezar.
duel-score = Marcador: { $starter } { $starter-wins }, { $friend } { $friend-wins }
bot-duel-title = Duelo conmigo · { $mode }
bot-duel-about = Cada cual elige un código y jugamos por turnos. Gana quien use menos jugadas. Yo solo veo las respuestas, nunca tu código.
bot-level =
    { $level ->
        [easy] Fácil
       *[medium] Medio
        [hard] Difícil
    }
bot-duel-level =
    { $level ->
        [easy] **Fácil:** olvido las respuestas antiguas.
       *[medium] **Medio:** pruebo cualquier código que aún encaje.
        [hard] **Difícil:** juego lo mejor que sé.
    }
bot-duel-my-board = **Yo** ({ $level }) busco tu { $code }
bot-duel-your-board = **Tú**
bot-duel-won = ¡Me ganaste!
bot-duel-lost = ¡Esta la gano yo!
picture-bot-duel = Tu tablero junto al del bot.
party-title = Fiesta · { $mode }
party-round = Fiesta · ronda { $round } de { $rounds }
party-standing = **Puntos hasta ahora**
round-cracked-table = lo descifró
round-wrong = respuesta errónea
round-solved = resuelto
round-setter = elige el código
round-choosing = { $name } va en último lugar y está eligiendo el código. Si no, saco uno { $time }.
round-double = **¡Última ronda: los puntos valen el doble!**
round-open-table-points = { $points } puntos por descifrarlo. Quien reduzca los códigos a la mitad gana 1.
round-open-table = **Mesa abierta:** un tablero para todos, { $attempts } jugadas cada uno. ¿Juegas ya o esperas?
round-friends-code-points = Puntos como en una carrera. { $name } gana 1 por cada uno que pase de { $guesses } jugadas.
round-friends-code = **Código de amigo:** { $name } lo elige y los demás compiten.
round-puzzle-points = 1 punto si aciertas y 1 por cada uno que tarde más o falle.
round-puzzle = **Acertijo:** solo un código encaja. Tienes una respuesta.
round-race-points = 1 punto por descifrarlo y 1 por cada jugador que superes.
round-race = **Carrera:** un código, un tablero cada uno. Gana quien use menos jugadas.
party-about =
    { $rounds ->
        [one] { $rounds } carrera
       *[other] { $rounds } carreras
    } de { $minutes } min. Descifrar da 1 punto, más 1 por cada jugador que superes.
party-about-mixed = { $rounds } rondas de hasta { $minutes } min. Por orden: carrera, acertijo, código de amigo, mesa abierta.
party-who = **Dentro ({ $count }):** { $names }
party-lobby-next = { $host } toca Empezar cuando estén todos. A los dos minutos, puede cualquiera. Caduca { $time }.
party-round-next = Termina { $time }, o cuando acaben todos.
party-round-closing = ⏳ ¡Casi todos acabaron! Termina { $time }, o cuando { $host } toque Cerrar ronda.
party-break-next = La siguiente empieza { $time }, o cuando { $host } toque Siguiente ronda.
party-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
party-away = no juega
party-left = Ya no estás en la fiesta. Con Unirse vuelves, con tus puntos.
party-leave-question = ¿Salir de la fiesta? Sigue sin ti, y conservas tus puntos.
party-won = ¡{ $name } gana la fiesta!
party-tied = ¡La fiesta acaba en empate!
award-comeback = 🚀 **Mejor remontada:** { $name }, del #{ $from } al #{ $to }
award-luckiest = 🍀 **Más suerte:** { $name }, 1 entre { $codes } en la ronda { $round }
award-sharpest = 🧠 **Mejor razonamiento:** { $name }, con habilidad { $skill } en la ronda { $round }
party-no-winner = La fiesta ha terminado
party-never-played = La fiesta terminó sin que nadie jugara.
party-pick-review = ¿Qué ronda analizo?
party-full = Esta fiesta está llena. Abre otra con { $party }.
party-needs-two = Para una fiesta hacen falta dos. Pide a alguien que toque Unirse.
party-not-the-setter = Ese código lo elige quien va en último lugar.
party-host-starts = Ahora solo puede empezar quien organiza. Los demás podrán { $time }.
party-only-for-host = Eso es cosa de quien organiza o de la moderación. Si otros ya jugaron, solo la moderación puede anularla.
picture-podium = El podio, con los nombres y puntos de los tres primeros.
contest-over = Terminó. El resultado está más abajo.
rating-legend = Entre paréntesis: el cambio de puntuación.
unrated-alone = No cambia ninguna puntuación: solo cuenta si juegan al menos dos.
unrated-too-often = No cambia ninguna puntuación: solo puntúan tres partidas al día entre los mismos.
unrated-forgotten = No cambia ninguna puntuación: el rival borró sus datos.
unrated-even = No cambia ninguna puntuación: salió justo como se esperaba.
contest-called-off = Se anuló: { $title }. No cuenta para nadie.
entrant-ready = sin jugadas
entrant-guessing =
    { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }
entrant-cracked = lo sacó en { $guesses }
entrant-lost = sin intentos
entrant-forfeited = no terminó
picture-contest = Los tableros, del mejor al peor, cada uno bajo su puesto y su nombre.
picture-open-table = La mesa abierta, con las jugadas de todos.

## The coach

hint-possible =
    { $count ->
        [one] Queda { $count } código posible
       *[other] Quedan { $count } códigos posibles
    }.
hint-try = **Prueba { $guess }**
hint-probe = Es un sondeo: no puede ser el código, pero su respuesta te dirá mucho.
hint-choice = ¿Un paso para razonar, o la mejor jugada?
hint-cost = Con cualquiera de los dos, ganar es solo práctica. Perder sigue contando.
hint-wanted = { $name } pide una pista. Hacen falta dos: quien ya haya jugado puede apoyarla con { $hint }.
hint-wanted-on-board = { $name } pide una pista. Si ya has jugado, toca Pista para apoyarla.
review-banner = Análisis
review-offer = Tu partida fue privada. Toca Análisis y solo tú lo verás.
review-learn-step = 💡 **Algo que aprender: { $lesson }.** La jugada de la ronda { $round } iba contra lo que ya decían las pistas.
review-learn-choice = 💡 **Algo que aprender: { $lesson }.** En la ronda { $round }, otra te habría dicho mucho más.
review-wasted = Se desperdiciaron { $guesses } jugadas, la primera en la ronda { $round }.
review-shortened = Las { $shown } jugadas clave de { $guesses }:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → descifrado
review-narrowed-in-words = los códigos posibles pasaron de { $before } a { $after }
review-cracked-in-words = con esta cayó
verdict-deduced = ¡Bien deducido!
verdict-excellent = Excelente elección.
verdict-good = Buena elección.
verdict-good-probe = ¡Buen sondeo!
verdict-fair = Pasable.
verdict-weak = Floja.
verdict-wasted = Jugada perdida.
review-possible =
    { $count ->
        [one] El único código posible
       *[other] Aún posibles
    }: { $codes }
review-ignored = La jugada pasó esto por alto:
review-known = **Lo que decían las pistas antes de la ronda { $round }**
review-respected = La jugada tuvo todo eso en cuenta.
review-probed = La jugada dejó parte de eso a un lado, para averiguar más.
review-better = **Mejor:** { $guess }. { $reason }
better-apart = Distingue los { $codes } códigos; la tuya podía dejar { $own }.
better-worst = Deja como mucho { $better } códigos; la tuya podía dejar { $own }.
better-average = Deja { $better } códigos de media; la tuya, { $own }.
better-answers = Puede recibir { $better } respuestas distintas; la tuya, solo { $own }.
better-could-win = Podía ser el código; la tuya, no.
review-scores = **Habilidad: { $skill }/100 · Suerte: { $luck }/100**
review-bot =
    Yo habría necesitado { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }.
review-legend = → códigos posibles. 50 de suerte es lo normal.
review-picture-caption = Barras: códigos aún posibles. Una suerte de 50 es la media.
picture-review = Esta partida junto a la del bot, con una barra para los códigos que quedan tras cada jugada.
picture-this-game = Esta partida
picture-bot = El bot
solve-opening = De { $codes } códigos posibles, solo con las respuestas:
solve-left = { $codes }
solve-legend = Última columna: códigos posibles
solve-left-in-words =
    { $codes ->
        [one] queda { $codes }
       *[other] quedan { $codes }
    }
solve-cracked-in-words = descifrado
solve-won = **Lo descifré en { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }.**
solve-lost = **¡Me ganaste! Necesité { $guesses } jugadas y el límite es { $attempts }.**

## Facts and their reasons

fact-absent = { $symbols } no { $count ->
        [one] está
       *[other] están
    } en el código
fact-present = { $symbols } { $count ->
        [one] está
       *[other] están
    } en el código
fact-at-least = { $symbol } está en el código al menos { $times }
fact-at-most = { $symbol } está en el código como mucho { $times }
fact-at = { $symbol } está en { $position } posición
fact-not-at = { $symbol } no está en { $positions } posición
fact-none-at = { $symbols } no están en { $position } posición
number = { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
       *[6] seis
    }
position = { $number ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
       *[6] sexta
    }
times = { $count ->
        [1] una vez
       *[other] { $number } veces
    }
amount-matches = { $count ->
        [0] cero fichas
        [1] una ficha
       *[other] { $number } fichas
    } del código
amount-placed = { $count ->
        [0] cero fichas
        [1] una ficha
       *[other] { $number } fichas
    } en su sitio
amount-misplaced = { $count ->
        [0] cero fichas
        [1] una ficha
       *[other] { $number } fichas
    } en otro sitio
cited-in-words = Fila { $row }: { $guess }. { $feedback }
cited-counts = Tiene { $placed } y { $misplaced }.
cited-look-at = Fíjate en { $symbols }.
misfit = Si el código fuera { $code }, { $row } recibiría esto: { $feedback }
known-code = Se sabe: { $code }
known-also = Sabemos: { $facts }
not-played-here = Sin jugar aquí, y sin descartar: { $symbols }
piece-at = { $symbol } en { $position } posición
known-open = sin saber
matches-meaning = fichas del código = las dos cuentas sumadas
supposing = 💭 **Suponiendo que** { $facts }
conclusion = **Así que { $facts }.**
conclusion-supposed = En ese caso, { $facts }.
conclusion-first-case = **Ese caso falla, así que probemos el otro.**
conclusion-both-cases = **Los dos casos fallan, así que { $facts }.**
why-marks = Lee las marcas de { $row }.
why-all-matched = Todas las fichas de { $row } están en el código.
why-has = { $row } tiene { $amount }.
why-full = { $row } solo tiene { $amount }, y más de { $symbols } sería demasiado.
why-full-found = { $row } solo tiene { $amount }: { $symbols }.
why-needs = { $row } tiene { $amount }, y no llega a eso sin { $symbols }.
why-needs-others = { $row } tiene { $amount }, y ya descartamos { $symbols }.
why-needs-other-places = { $row } tiene { $amount }, y ahí descartamos el sitio de { $symbols }.
why-in-place = En { $row } nada está en otro sitio: cada ficha está en el suyo, o no está.
why-would-be-misplaced = En { $row } nada está en otro sitio, pero con { $symbols } lo habría.
why-nowhere-else = En { $row } nada está en otro sitio, así que no hay otra posición para { $symbols }.
why-rest-in-place = { $row } solo tiene { $amount } ({ $symbols }), y cada una de las demás está en el suyo, o no está.
why-code-full = El código tiene { $length } piezas, y ya las conocemos todas.
why-code-needs = El código tiene { $length } piezas, y no queda nada más para llenarlo.
why-last-symbol = Nada más puede estar en { $position } posición.
why-last-place = No queda otra posición para { $symbol }.
why-no-place = No queda ninguna posición para { $symbol }.
sum-first = { $row } tiene { $amount }
sum-more = { $row } tiene { $number } más
why-sum-whole = { $sum }: eso es todo el código.
why-sum-full = { $sum }: con { $symbols }, eso es todo el código.
why-sum-needs = { $sum }: el resto tiene que ser lo que no se jugó ahí.
why-compare = { $second } tiene { $new } en vez del { $old } de { $first }, y { $way ->
        [gains] gana
        [loses] pierde
       *[keeps] las dos tienen
    } { $amount }.
why-refuted = Supón que { $fact }, y las pistas ya no cuadran.
clash-count = { $row } tiene { $amount }, pero tendría { $way ->
        [few] menos
       *[many] más
    }.
clash-pieces = { $row } tiene { $amount }, pero { $way ->
        [few] sin { $symbols } tendría menos
       *[many] con { $symbols } tendría más
    }.
clash-places = { $row } tiene { $amount }, pero ahí descartamos el sitio de { $symbols }, y así quedan demasiado pocas.
clash-code = Pero así el código tendría { $way ->
        [few] menos
       *[many] más
    } de { $length } piezas.
clash-position = Pero entonces nada podría estar en { $position } posición.
clash-no-place = Pero entonces faltarían posiciones para { $symbol }.
point-read = Mira bien { $row }. ¿Qué te dice por sí sola?
point-finish = Lleva lo que sabes a { $row }. ¿Qué queda de ella?
point-symbol = ¿Qué posiciones quedan para { $symbol }?
point-position = ¿Qué puede estar aún en { $position } posición?
point-code = Cuenta lo que está en el código y lo que no.
point-add-up = ¿Cuánto del código hay en { $rows }? ¿Y el resto?
point-compare = Compara { $rows }. ¿Qué cambió?
point-suppose = Supón que { $fact }. ¿Qué falla?
point-again = ¿No lo ves? Escribe { $nudge } otra vez.
plan-open = Aún sin decidir: { $symbols }
plan-new-pieces = Prueba lo que falta: juega fichas distintas que aún no hayas usado.
plan-rearrange = Quédate con estas { $kept }, y mueve { $moved } de ellas.
plan-swap = Deja { $kept } de estas en su sitio, y cambia el resto por otras que no estén descartadas.
plan-swap-and-move = Quédate con { $kept } de estas, y de esas mueve { $moved }. Cambia el resto por otras que no estén descartadas.
plan-few = Solo quedan { $number } códigos. Busca uno en el que { $fact }.
plan-last = Solo queda un código, y en él { $fact }.
plan-enter = Ya tienes todo el código. ¡Juégalo!
coach-offer = 💡 Las dos últimas jugadas no podían decirte nada nuevo. ¿Sin ideas? Prueba { $how }.

## Puzzles

puzzle-title = Acertijo { $difficulty ->
        [hard] difícil
        [medium] medio
       *[easy] fácil
    } · { $mode }
puzzle-question = Solo un código encaja con todo esto.
puzzle-how = Un intento privado por persona. Explicar gasta el tuyo.
puzzle-how-in-terminal = Tienes un intento. Escribe el código, o { $explain }.
puzzle-solvers = ✅ Resuelto por { $names }
puzzle-solved = ¡Resuelto!
puzzle-wrong = **Casi.** Tu respuesta no encaja con esta fila:
puzzle-try-over = Ya viste la explicación, así que no te queda intento.
explain-step = Paso { $step } de { $steps }
explain-by-trying = Desde aquí no veo ningún paso sencillo. Probando todos los códigos que quedan, solo encaja { $code }.
explain-nothing = No veo ningún paso sencillo con estas pistas.
explain-end = **Así que el código es { $code }**
run-offer = Acertijos cada vez más difíciles, hasta que falles { $misses }. Pulsa Jugar y solo tú los verás.
run-score = resueltos: { $solved } · fallos: { $missed }/{ $misses }
run-question = { $difficulty ->
        [hard] Difícil
        [medium] Medio
       *[easy] Fácil
    }: ¿qué código encaja con estas pistas?
run-unanswered = Sin respuesta, así que cuenta como fallo.
run-over = **Tu serie ha terminado. Resueltos: { $solved }.**
run-shared = 🧩 ¡**{ $name }** resolvió { $solved } { $solved ->
        [one] acertijo
       *[other] acertijos
    } en una serie!
run-is-best = Su mejor marca hasta ahora.
box-clues = Tus pistas
box-clues-lines = Una pista por línea
clues-parts = Pega un acertijo o una partida. O déjalo vacío, y te sugiero la primera jugada.
clues-how = Dame cada jugada, cuántos están en su sitio y cuántos fuera de sitio: { $example }
clues-no-guess = No encontré ninguna jugada ahí.
clues-ask = **¿Qué recibió { $guess }?**
clues-ask-placed = ¿Cuántas son correctas y están en su sitio?
clues-ask-misplaced = En su sitio: { $placed }. ¿Cuántas más son correctas, pero están en otro sitio?
clues-ask-mark = ¿Qué marca tiene { $symbol }, en { $position } posición?
clues-unreadable = No entiendo la pista { $clue }.
clues-too-many = Acepto hasta { $most } pistas.
clues-bad-guess = Revisa la jugada de la pista { $clue }. { $reason } Aquí una jugada es: { $shape }.
clues-bad-answer = Revisa la respuesta de la pista { $clue }. No puede contar más piezas de las que tiene la jugada, y todas las pistas llevan cifras o todas marcas.
clues-with-repeats = { $shape }, con repeticiones
clues-one = **Solo encaja un código: { $code }**
clues-contradict = **Ningún código encaja.** { $count ->
        [one] La fila { $rows } no puede ser correcta.
       *[other] Las filas { $rows } se contradicen.
    } Busca un error.
clues-made-practice = Son de tu partida en curso, así que ahora es de práctica.
clues-of-own-board = Esas pistas son de una partida que aún tienes en curso, y ahora no puedo ayudarte en ella. ¡Pregunta cuando termine!
unaided-board-is-running = Estás en una partida sin pistas, así que por ahora no ayudo con códigos de esa longitud. ¡Termínala y vuelve a preguntar!

## The daily

daily-banner = Código del día #{ $day }
daily-about = Un mismo código para todos y una sola partida.
daily-nobody = Aquí nadie ha terminado todavía.
daily-finishers = **Ya han terminado**
daily-not-cracked = sin descifrar
daily-next = Próximo código { $time }.
daily-press-play = Pulsa Jugar para tener un tablero privado.
daily-type = Toca Jugar o escribe { $command }.
daily-streak = Racha: { $days }
daily-skill = destreza { $skill }
streak-milestone = 🔥 **¡{ $days } días seguidos!**
streak-best = ⭐ **¡Nuevo récord!**
streak-ended = Tu última racha llegó a { $days } días. ¡Estuvo muy bien!
daily-copy = Copia esto para compartirlo:
daily-grid = Mastermind del día #{ $day } { $score }/{ $attempts }
daily-grid-legend = { $placed } en su sitio · { $misplaced } en otro sitio · { $absent } no está
recap-banner = Terminó el código del día #{ $day }
recap-streak =
    Racha del servidor: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
recap-champion =
    🏆 { $players ->
        [one] Ganó
       *[other] Ganaron
    } la semana pasada: **{ $names }**, con { $wins ->
        [one] { $wins } acierto
       *[other] { $wins } aciertos
    }.
recap-today = Ya te espera un código nuevo.
recap-stopped = Listo. Ya no se publican resúmenes aquí.
reminder-first = ⏰ Desde mañana te avisaré aquí más o menos a esta hora, los días en que no hayas jugado el diario.
reminder = ⏰ El diario #{ $day } te espera.
reminder-streak = Tu racha es de { $days } días.
reminder-last = Este es mi último aviso, a menos que juegues.
reminders-started = Los avisos están activados. Llegan por MD.
reminders-stopped = Listo. Ya no te avisaré más.
recap-skill = Entre paréntesis: destreza, sobre 100.
picture-friends-boards = Los tableros uno junto a otro, el mejor primero, cada uno bajo su puesto y su nombre.
daily-who-sees = Tus amigos ven tus jugadas cuando también terminan, y en el resumen. { $prefs } puede ocultarlas.
daily-no-other-boards = Aún no hay otros tableros aquí. ¡Vuelve más tarde!

## Standings

stats-title = **Estadísticas de { $name }**
stats-played = Partidas: { $games }
stats-played-some-unranked = Partidas: { $games } ({ $unranked } sin puntuar)
stats-won = Victorias: { $games }
stats-streak = Racha: { $days } (récord: { $best })
stats-challenges = Retos superados: { $cracked } · defendidos: { $held }
stats-races = Carreras ganadas: { $won } de { $played }
stats-duels = Duelos ganados: { $won } de { $played }
stats-parties = Fiestas ganadas: { $won } de { $played }
stats-puzzles = Acertijos resueltos: { $won } de { $played }
stats-run = Mejor serie de acertijos: { $solved }
stats-lessons = Lecciones superadas: { $passed } de { $lessons }
stats-bot = Bot ({ $level }): ganó { $won }, empató { $drawn }, perdió { $lost }
stats-rating = Puntuación: { $points }
stats-mode = **{ $mode }** · { $won } de { $played } · media { $average }
stats-chart = Jugadas por victoria en { $mode }
stats-empty = Anímate con { $start } o { $daily }.
top-banner =
    { $period ->
        [today] Lo mejor de hoy
        [week] Lo mejor de la semana
        [month] Lo mejor del mes
       *[all] Clasificación histórica
    }
top-contests = **Carreras, duelos y fiestas**
top-dailies = **Código del día**
top-games = **En grupo y a solas**
top-runs = **Más acertijos en una serie**
top-run-row-in-words = Puesto { $place }: { $name }, con { $solved }.
top-column-won = vict.
top-column-average = media
top-column-rating = puntos
top-row-in-words = Puesto { $place }: { $name }, que ganó { $won } de { $played }.
top-average-in-words = { $average } jugadas por victoria.
top-rated-row-in-words = Puesto { $place }: { $name }, con { $points } puntos.
top-empty = Aún no hay nadie. Estrena la tabla con { $start } o { $daily }.
top-legend = Por victorias y luego por menos jugadas de media.
top-legend-rated = La primera tabla va por puntuación, y ? marca la que aún es incierta. Las demás van por victorias y luego por menos jugadas.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Deduce el código secreto.
menu-mode = Modo
menu-mode-choice = Modo: { $mode }
menu-mode-marks = Marca cada posición
menu-together = En grupo
menu-together-about = Para descifrarlo en equipo
menu-here = Aquí mismo
menu-here-about = Toca o escribe tus jugadas
menu-friends = Con amigos
menu-friends-about = En grupo, fiesta, carrera, duelo
offer-in-words = { $button }: { $about }.
menu-solo = Por tu cuenta
menu-solo-about = Tu tablero privado
menu-race = Carrera
menu-race-about = Para ver quién usa menos jugadas
menu-party = Fiesta
menu-party-about = Para una velada, con podio
menu-duel = Duelo
menu-duel-about = Para dos: código contra código
menu-challenge = Reto
menu-challenge-about = Para poner un código y mirar
menu-puzzle = Acertijo
menu-puzzle-about = Solo lógica, un intento
menu-run = Serie de acertijos
menu-run-about = En privado, cada vez más difícil
menu-one-puzzle = O publica aquí un acertijo de { $mode }:
menu-daily = Código del día
menu-daily-about = Un código al día para todos
help-start = { $command } abre una partida
help-guess = { $command } hace una jugada
help-more = Estos van tras { $address }:
help-more-or = Estos van tras { $address } o { $short }:
help-alone = **Por tu cuenta:** { $commands }
help-friends = **Con amigos:** { $commands }
help-coach = **Para mejorar:** { $commands }
help-standings = **Cómo vas:** { $commands }
help-modes = Modos: { $modes }
help-account = { $link } para jugar en grupos y en cualquier servidor.
help-account-link = Añádeme a tu cuenta
help-flags = Cambia las reglas con { $flags }
help-in-terminal = Escribe una jugada, o bien { $commands } o { $stop }.
help-mode = **{ $mode }** · descubre el código secreto.
help-play-mode = Toca A solas para probarlo en privado. { $command } lo abre para todos.
bot-description = Descifra el código secreto, a solas o con amigos: reto diario, duelos, fiestas, acertijos y un entrenador. Empieza con { $menu }
prefs-title = **Tus ajustes**, en todos los servidores
prefs-words-on = Frases: activadas. Tus tableros llegan como texto, para lectores de pantalla.
prefs-words-off = Frases: desactivadas. Actívalas para recibir los tableros como texto, para lectores de pantalla.
prefs-language = Idioma: { $language }.
prefs-language-auto = Idioma: el de tu app de Discord.
prefs-guesses-shown = Jugadas del diario: tus amigos las ven cuando ya saben el código.
prefs-guesses-hidden = Jugadas del diario: ocultas. Tus amigos solo ven tu resultado.
prefs-reminder-on = Aviso del diario: activado, por MD.
prefs-reminder-off = Aviso del diario: desactivado.
pick-language = Idioma
language-auto = Automático
forget-explained =
    Guardo tu id, tu nombre, tus ajustes y tus partidas, para los tableros y la clasificación.
    { $confirm } borra para siempre tu id, nombre, ajustes, resultados y racha en todos los servidores. Las partidas con otros se conservan, con «alguien» en tu lugar. No da otro intento en el código de hoy ni levanta ningún veto.
forget-done = Hecho. Tu id, nombre, ajustes y resultados se han borrado.

lesson-title = Cómo se juega · { $step } de { $steps }
lesson-opening = Yo escondo un código y tú lo adivinas. A cada jugada respondo con dos números.
lesson-code = { $code } es el código.
lesson-guess = { $guess } es tu jugada.
lesson-hidden = En una partida el código está oculto y ves esto:
lesson-right = **¡Eso es!**
lesson-wrong = **No es así.**
lesson-ask-placed = ¿Cuántas cifras están **en su sitio**, en la misma posición en ambos?
lesson-why-placed = Una: el 0 va segundo en ambos. El 1 también está en el código, pero en otra posición.
lesson-ask-misplaced = ¿Cuántas están **en otro sitio**: en el código, pero en otra posición?
lesson-why-misplaced = Dos: el 7 y el 4 están en el código, pero en otra posición. El 2 y el 5 no están, así que no cuentan.
lesson-ask-which = Una cifra está en su sitio. ¿Cuál?
lesson-the-first = La primera
lesson-cannot-tell = No se sabe
lesson-why-which = Los números dicen **cuántas**, nunca cuáles. Puede ser cualquiera de las cuatro, y averiguarlo es el juego.
lesson-ask-repeats = Una jugada puede repetir cifras. ¿Cuántas hay aquí en otro sitio?
lesson-why-repeats = Solo una: el código tiene un único 7, así que solo cuenta uno de tus sietes.
lesson-ask-deduction = ¿Qué cifra **tiene que** estar en el código?
lesson-why-deduction = Las jugadas solo cambian en el 7 y el 8, y la del 7 acertó una más. Así que el 7 está y el 8 no.
lesson-end = ¡Eso es todo! Ahora descifra uno pequeño en privado: { $shape }.
lesson-name = { $name ->
        [read] Leer una ronda
        [finish] Completar una ronda
        [last] Lo único que queda
        [add] Sumar rondas
        [compare] Comparar dos rondas
        [suppose] Suponer
        [cases] Probar los casos
        [choose] Elegir una jugada
       *[play] Cómo se juega
    }
lesson-idea = { $name ->
        [read] Suma las dos cuentas de una fila. Si da nada o todo, la fila habla por sí sola.
        [finish] Vuelve a una fila con lo que sabes. Puede que solo quede una forma de lograr sus cuentas.
        [last] Si a una ficha le queda una sola posición, o a una posición una sola ficha, es esa.
        [add] Las filas sin fichas en común se suman. Mira cuánto del código tienen entre todas.
        [compare] Si dos filas son casi iguales, lo que cambió en ellas explica lo que cambió en las cuentas.
        [suppose] Si nada más funciona, supón algo y síguelo. Si una fila falla, lo cierto es lo contrario.
        [cases] Si no basta con suponer una cosa, divídela en dos casos. Si los dos fallan, era falsa.
       *[choose] Una buena jugada encaja con cada pista, prueba lo que falta y no pregunta lo que ya se sabe.
    }
course-banner = Aprende a descifrar códigos
course-about = Un ejemplo, y luego te toca. Con tres aciertos seguidos superas la lección.
course-offer = De tu primera partida a los acertijos difíciles. Pulsa Aprender, y solo tú lo verás.
course-passed = ✅ superada
course-next = Sigue: **{ $lesson }**. Toca su número, o cualquier otro.
course-done = 🎓 **¡Las superaste todas!** Ahora mira hasta dónde llegas en una serie.
drill-out = **¿Qué ficha seguro que no está?**
drill-in = **¿Qué ficha tiene que estar en el código?**
drill-at = **¿Qué ficha tiene que estar en { $position } posición?**
drill-not-at = **¿Qué ficha no puede estar en { $position } posición?**
drill-choose = **¿Cuál es la mejor jugada ahora?**
drill-also-true = Esto también es seguro:
drill-run = Aciertos seguidos: { $right } de { $needed }
drill-passed = 🎉 **Tres seguidos: ¡lección superada!**
proof-with = Aún podría ser { $code }, que tiene { $symbol }.
proof-without = Aún podría ser { $code }, que no tiene { $symbol }.
proof-at = Aún podría ser { $code }, con { $symbol } en { $position } posición.
choice-best = ✅ { $guess } **encaja con cada pista y prueba lo que falta.**
choice-known = ❌ { $guess } pregunta lo que ya se sabe: { $symbol } no está.
choice-repeats = ❌ { $guess } prueba muy poco: repite { $symbol }.
choice-misfit = ❌ { $guess } no encaja con cada pista, así que no puede ser el código.

## Admins

admin-banner = Ajustes del servidor
admin-all-channels = **Canales:** todos
admin-channels = **Canales:** { $channels }
admin-mode = **Modo:** { $mode }
admin-prefix = **Prefijo:** { $prefix }
admin-language = **Idioma:** { $language }
admin-language-auto = **Idioma:** automático ({ $language })
admin-bare-on = **Jugar sin comando:** sí, allí donde juego
admin-bare-off = **Jugar sin comando:** no
admin-recap = **Resumen diario:** { $channel }
admin-recap-off = **Resumen diario:** no
admin-recap-where-played = **Resumen diario:** donde dos o más jueguen el diario
admin-recap-failed = **Resumen diario:** ⚠️ No pude publicar el último en { $channel }. Revisa mis permisos allí y volveré a intentarlo.
admin-no-bans = **Vetados:** nadie
admin-bans = **Vetados:** { $names }
admin-pick-channels = Canales donde jugar
admin-pick-recap = Canal del resumen
admin-more = También: { $prefix }, { $ban }
admin-banned = { $name } ya no puede jugar aquí.
admin-unbanned = { $name } puede volver a jugar aquí.
admin-reset-question = ¿Poner a cero las tablas y puntuaciones del servidor? Cada cual conserva sus estadísticas y rachas. No se puede deshacer.
admin-reset-done = Las tablas empiezan de cero.
admin-reset-player-question = ¿Borrar el puesto y la puntuación de { $name } en las tablas del servidor? Conserva sus estadísticas y su racha. No se puede deshacer.
admin-reset-player-done = { $name } empieza de cero en las tablas.
admin-usage = No cambié nada. { $command } admite: { $values }. { $admin } muestra todos los ajustes.
unknown-setting = No cambió nada. Un servidor no tiene ese ajuste, solo { $settings }.
admin-bad-prefix = No cambié nada. Un prefijo tiene de 1 a { $most } caracteres, sin espacios ni { $signs }
admin-limit = No cambié nada. Un servidor puede elegir hasta { $channels } canales y vetar hasta a { $bans } personas.
admin-needs-server = Esos ajustes son de un servidor: pídelos allí. Para los tuyos, usa { $prefs }.
not-an-admin = Para eso hace falta el permiso Gestionar servidor.
foreign-channel = No cambié nada. Ese canal no es de este servidor: escribe # y elige uno de la lista.
channel-holds-no-messages = No puedo publicar en una categoría ni en un foro. No cambió nada. Elige un canal de texto.
wrong-channel = En este canal no juego. ¡Ven a { $channels }!
banned = La administración del servidor no te permite jugar aquí.
friend-is-banned = Esa persona no puede jugar aquí.

## Delivery

failed = Lo siento, algo falló por mi parte y eso no contó. Inténtalo de nuevo.
see-channel = ¡Listo! Está en el canal.
cannot-post = Discord no confirmó que esto llegara al canal.
cannot-be-seen = Aquí Discord solo te muestra mis respuestas a ti, así que nadie podría unirse. Prueba { $solo } u otro canal.
cannot-post-not-a-member = No soy miembro aquí, así que solo puedo responder a comandos y botones.
cannot-post-not-in-thread = No puedo publicar aquí porque no estoy en este hilo privado. Mencióname aquí para añadirme.
cannot-post-view = No puedo publicar aquí. Alguien de moderación puede darme el permiso Ver canal.
cannot-post-send = No puedo publicar aquí. Alguien de moderación puede darme el permiso Enviar mensajes.
cannot-post-send-in-threads = No puedo publicar aquí. Alguien de moderación puede darme el permiso Enviar mensajes en hilos.
cannot-post-yet = Discord me dejará publicar aquí de nuevo { $time }. Hasta entonces, { $board } muestra la partida a todos.
not-started = La partida no empezó, porque nadie la habría visto. Prueba con { $challenge }.
not-started-unseen = La partida no empezó.
code-not-yet-deleted = ⚠️ El código sigue a la vista, porque Discord aún no me ha dejado borrar tu mensaje. Puedes borrarlo tú.
code-deleted = Borré el mensaje con el código.
daily-not-deleted = ⚠️ Borra tu mensaje, por favor. Yo no puedo sin el permiso Gestionar mensajes.
code-not-deleted = ⚠️ El código está a la vista: no pude borrar tu mensaje sin el permiso Gestionar mensajes. Con { $challenge } queda en secreto.

## The terminal

terminal-welcome =
    Este canal es solo tuyo. Empieza con { $start } o consulta { $help }.
    Pon { $speaker } delante para hablar como otra persona y escribe { $press } para pulsar un botón. Ctrl-D para salir.
terminal-not-a-command = (No es un comando, así que el bot calla. Una jugada se escribe así: { $guess }.)
terminal-no-button = (No hay ningún botón así que { $name } pueda pulsar.)
terminal-no-choice = (Esa no es una opción del menú.)
terminal-box = (Eso abre un cuadro para { $shape }. Pon el código tras el botón: { $example })
terminal-private = (solo lo ve { $name })
terminal-dm = (un MD para { $name })
terminal-edited = (mensaje editado)
terminal-picture = (imagen: { $description })
terminal-thinking = Pensando…

## Refusals

wrong-input = **¡Jugada no válida!** { $reason }
wrong-too-short = Es demasiado corta.
wrong-too-long = Es demasiado larga.
wrong-symbol = { $symbol } no se usa en esta partida.
wrong-character = El carácter { $number } no se usa en esta partida.
wrong-repeat = { $symbol } está repetido y aquí no se puede repetir.
wrong-advice = Una jugada son { $shape }. No gastaste ningún intento.
secret-too-short = Ese código es demasiado corto.
secret-too-long = Ese código es demasiado largo.
secret-symbol = Ese código tiene una ficha que no se usa en esta partida.
secret-repeat = Ese código repite una ficha.
secret-advice = En { $mode } deben ser { $shape }.
secret-advice-length = En { $mode } deben ser { $shape }, salvo que pidas otra longitud.
bad-attempts = Los intentos van de { $least } a { $most }.
bad-length = La longitud va de { $least } a { $most }.
bad-symbols = Una partida tiene de { $least } a { $digits } cifras, o de { $least } a { $colours } colores.
bad-minutes = Una carrera o una ronda dura de { $least } a { $most } minutos.
bad-rounds = Una fiesta tiene de { $least } a { $most } rondas.
too-few-symbols = Con { $symbols } fichas distintas no se llena un código de { $length } sin repetir. Permite repetir, usa más cifras o colores o acorta el código.
already-tried = Eso ya se probó en la ronda { $round }. No gastaste ningún intento: prueba otra cosa.
against-clue = Eso contradice la ronda { $round }, y en modo difícil cada jugada debe encajar con todas las respuestas. No gastaste ningún intento.
no-game = Aquí no hay ninguna partida. Abre una con { $start }.
code-being-chosen = { $name } aún está eligiendo el código. La partida empieza en cuanto lo tenga.
no-game-but-daily = Aquí no hay ninguna partida; { $start } abre una. Tu código del día #{ $day } sigue abierto: toca Jugar.
game-running = Ya hay una partida de { $mode } en marcha.
game-running-join = Únete con { $guess } o mírala con { $board }.
game-running-watch = Mírala con { $board } o juega la tuya con { $solo }.
game-running-stop = { $stop } la termina.
stale = Eso es de una partida anterior. { $board } muestra la actual y { $start } abre otra.
no-board = No tienes tablero en esta partida. Su tarjeta muestra cómo unirte.
board-finished = Tu tablero en esta partida ya terminó.
round-over = Esa ronda ya terminó.
no-longer-known = Eso es de una versión anterior y ya no funciona. En el menú están todos los juegos.
take-turns = Deja jugar a los demás o vuelve a probar en { $wait }. No gastaste ningún intento.
may-not-stop = Solo quien la abrió o la moderación puede terminar esta partida. Cualquiera podrá tras { $wait } más sin jugadas.
setter-knows-code = Tú elegiste este código y ahora juegan otros. ¡Ponte a mirar!
only-for-friend = Este reto es solo para { $friend }. Mientras tanto, prueba { $solo }.
not-your-challenge = Ese código lo elige otra persona. Lanza tu propio reto con { $challenge }.
code-already-set = Ese código ya está elegido.
challenge-overtaken = Otra partida empezó antes aquí. Elige tu código cuando termine.
friend-is-self = No puedes jugar contra ti. Para jugar a solas, usa { $solo }.
friend-is-bot = No se puede retar a un bot. Para jugar contra mí, usa { $duel }.
friend-not-picked = Menciona a tu rival: escribe @ y elige su nombre en la lista.
needs-server = Para eso hace falta más gente: pruébalo en un servidor o en un grupo.
too-many-for-player = Ya tienes el máximo de { $most } partidas a solas, carreras y duelos abiertos. Termina alguno primero.
too-many-for-channel = Este canal ya tiene el máximo de { $most } carreras y duelos abiertos. Juega uno o pide a la moderación que termine algunos.
which-game = ¿A qué partida te refieres? Estas siguen abiertas:
guess-which = **¿Para qué partida es esa jugada?** Aún no se ha jugado.
guess-which-channel = **La partida de este chat**, a la vista de todos
open-game-here = aquí
open-game-elsewhere = en otro lugar
race-closed = Esta carrera no admite a nadie más. Abre otra con { $race }.
may-not-call-off = Solo quien abrió la carrera puede anularla, antes de rendirse y de que otro juegue. La moderación siempre puede.
not-your-duel = Este duelo es de otras dos personas. Abre el tuyo con { $duel }.
duel-not-begun = El duelo empieza cuando { $name } elija un código.
duel-begun = El duelo ya empezó. Toca Jugar; ahí también puedes rendirte.
rematch-taken = La revancha ya empezó. Mira más abajo.
no-hints-for-friend = En un reto personal no hay pistas. ¡Tú puedes!
no-hints-in-daily = En el código del día no hay pistas. En las partidas de { $start }, sí.
no-hints-in-contest = En carreras, duelos y fiestas no hay pistas. ¡Tú puedes!
no-hints-in-puzzle = Un acertijo no tiene ayudas, pero después te lo explico. ¡Tú puedes!
hint-needs-guess = Las pistas son para quienes juegan. Únete primero con { $guess }.
hint-is-for-starter = Antes de la primera jugada, solo puede pedir pista quien abrió la partida.
hint-already-asked = Ya la pediste. Hacen falta dos: quien ya haya jugado puede apoyarla con { $hint }.
hint-outdated = La partida avanzó mientras pensaba. Pídela otra vez.
puzzle-full = Este acertijo ya no admite más intentos. Pide otro con { $puzzle }.
impossible-answer = Ese no puede ser el código, que son { $shape }. Conservas tu intento.
nothing-to-review = No hay jugadas de una partida terminada que analizar. Juega una hasta el final.
daily-in-public = Eso no contó: el código del día se juega en privado. Toca Jugar o envíame tu jugada por MD.
only-in-private = No puedo responder a eso aquí. Usa el comando de barra y solo lo verás tú.
daily-done = Ya jugaste el código de hoy. { $daily } te dice cuándo llega el próximo.
dm-not-delivered = No pude enviarte un MD, así que los avisos siguen desactivados. Permite los MD en los ajustes de privacidad de este servidor, y vuelve a intentarlo.
finish-daily-first = Esos tableros revelarían el código. ¡Termina primero el tuyo!
daily-over = El código del día #{ $day } terminó. Toca Jugar para el de hoy.
already-shared = Este ya lo compartiste.
unknown-player = Nadie con ese nombre ha jugado aquí todavía.
ambiguous-player = Aquí hay varias personas con ese nombre. Escribe @ y elige una de la lista.
busy = Sigo pensando en preguntas anteriores. Vuelve a pedirlo en un momento.
flooded = ¡Demasiados comandos a la vez! Me salté algunos y no contaron. Espera un momento y sigue.
rate-limited = Discord retuvo mis mensajes aquí un rato. Lo que se escribió mientras tanto no contó, así que sigue desde aquí.

## Mistyped commands

command-too-long = Es demasiado largo: leo hasta { $most } caracteres.
unknown-command = No conozco ese comando. ¿Querías decir { $nearest }?
unknown-mode = No conozco ese modo. ¿Querías decir { $nearest }?
no-such-mode = No conozco ese modo. Elige entre { $modes }.
unknown-flag = No conozco esa opción. ¿Querías decir { $nearest }?
no-such-flag = No conozco esa opción. { $help } lleva a todas.
unknown-period = Conozco { $periods }. ¿Querías decir { $nearest }?
only-todays-daily = Solo hay el código de hoy. Envía { $daily } sin nada más para jugarlo.
no-such-period = Hay tablas de { $periods }.
unknown-language = No conozco ese idioma. Elige entre { $languages }.
missing-value = Esa opción necesita un valor: { $usage }.
given-twice = Indicaste { $usage } dos veces y no sé cuál vale. Deja solo uno.
not-taken = { $command } no admite { $usage }.
friend-for-start = Para jugar contra alguien, usa { $duel } o { $challenge }.
takes-nothing = { $command } no lleva nada detrás. Envíalo solo.
takes-only = No lo entendí. Prueba con { $example }.
loose-value = No sé para qué es ese valor. Ponle su opción delante: { $flags }.
code-in-public = No escribas el código: { $command } te lo pide en privado.
nothing-to-solve = Dame un código que descifrar y, si quieres, un modo: { $example }.
forget-mistyped = No borré nada. ¿Querías decir { $confirm }?
forget-is-for-oneself = No borré nada. { $forget } es solo para ti: no puede borrar los datos de otra persona.

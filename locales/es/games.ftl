## People and time

someone = alguien
a-friend = otra persona
names-two = { $first } y { $second }
names-three = { $first }, { $second } y { $third }
names-many = { $first } y { $others } más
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
button-puzzle = Acertijo
button-explain = Explicar
button-run = Serie
button-next-puzzle = Otro { $difficulty ->
        [hard] difícil
        [medium] medio
       *[easy] fácil
    }
button-back = Atrás
button-rematch = Revancha
button-next-level = Probar { $level }
button-set-by-typing = Elegir escribiendo
button-set-by-keypad = Elegir con teclado
button-undo = Deshacer
button-submit = Enviar
button-notes = Notas
button-done = Listo
button-clear-notes = Borrar notas
button-play = Jugar
button-play-number = Jugar { $number }
button-end-number = Terminar { $number }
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
button-duel = Duelo
button-duel-me = Duelo conmigo
button-challenge = Retar
button-daily = Del día
button-everyone = Todo el canal
button-how-to-play = Cómo se juega
button-learn = Aprender
button-real-game = Partida de verdad
button-menu = Menú
button-all-commands = Comandos
button-next = Siguiente
button-standings = Clasificación
button-settings = Ajustes
button-my-stats = Mis estadísticas
button-my-data = Mis datos
button-delete-my-data = Borrar mis datos
button-words-on = Activar modo lector
button-words-off = Desactivar modo lector
button-all-channels = Permitir todos los canales
button-bare-on = Permitir jugar sin comando
button-bare-off = Exigir el comando
button-recap-off = Quitar el resumen
button-recap-on = Activar resumen
button-stop-recaps = No más resúmenes
button-reset = Reiniciar clasificación
button-confirm-reset = Sí, reiniciar
button-cancel = Cancelar
button-my-board = Mi tablero
button-call-off = Anular

## Rules

shape-digits = { $length } cifras del 0 al { $highest }
shape-different-digits = { $length } cifras distintas del 0 al { $highest }
shape-colours = { $length } colores de { $highest } posibles
shape-different-colours = { $length } colores distintos de { $highest } posibles
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } intento
       *[other] { $attempts } intentos
    }
rules-hard = Difícil: cada jugada debe encajar con todas las respuestas.
rules-secret-repeats =
    { $palette ->
        [colours] El código puede repetir colores.
       *[digits] El código puede repetir cifras.
    }
rules-guess-repeats =
    { $palette ->
        [colours] Una jugada puede repetir colores, pero el código nunca lo hace.
       *[digits] Una jugada puede repetir cifras, pero el código nunca lo hace.
    }
rules-no-repeats =
    { $palette ->
        [colours] Tus jugadas no pueden repetir colores.
       *[digits] Tus jugadas no pueden repetir cifras.
    }
rules-typing-colours = Escribe los colores con cifras, nombres o emojis.
rules-example = Si el código es { $secret }, { $guess } recibe: { $feedback }
scoring-pieces =
    { $palette ->
        [colours] Te digo cuántos colores están en su sitio y cuántos están en el código, pero en otro sitio.
       *[digits] Te digo cuántas cifras están en su sitio y cuántas están en el código, pero en otro sitio.
    }
scoring-bulls = Un toro es una cifra correcta en su sitio; una vaca es una cifra correcta en otro sitio.
scoring-marks = Cada cifra recibe una marca: ! en su sitio, ? en otro sitio, x no está.
legend-pieces = { $placed } cuántas en su sitio · { $misplaced } en otro sitio
legend-bulls = { $placed } toros: en su sitio · { $misplaced } vacas: en otro sitio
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
row-in-words = Jugada: { $guess }. { $feedback }
latest-in-words = Última jugada: { $feedback }
row-by-player-in-words = Jugada de { $name }: { $guess }. { $feedback }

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
practice-easier = Partida de práctica: las reglas son más fáciles, así que no puntúa.
practice-hinted = Partida de práctica: se usó una pista, así que ganar no puntúa.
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
pad-first-game = ¡Encuentra el código secreto! Haz cualquier jugada y te diré lo cerca que está.
pad-guess = **Jugada { $number }**
pad-draft-in-words = Llevas: { $code }.
pad-no-draft-in-words = Aún no has puesto nada.
pad-check = La pantalla no estaba al día, así que aún no se envió nada. Revisa lo que muestra y toca Enviar.
pad-too-short = Pon primero las { $length } { $pieces } y luego toca Enviar.
pad-too-late = Este tablero ya había terminado, así que no se jugó nada.
pad-ends = termina { $time }
pad-unseen-row = **Alguien jugó mientras tanto.** La tuya aún no se envió: mira la fila nueva y toca Enviar.
notes-how = **Notas:** toca una tecla para tacharla, y otra vez para marcar que está en el código.
notes-in = Están: { $symbols }
notes-out = No están: { $symbols }
pad-offer = En esta partida no acepto jugadas escritas en el chat. Toca Jugar para abrir tu teclado.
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
challenge-begun = { $setter } ya puso el código. La partida está más abajo.

## Solo games, and duels with the bot

solo-offer = Toca Jugar para abrir un tablero que solo ves tú.
solo-title = A solas · { $mode }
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

## The terminal

terminal-welcome =
    Este canal es solo tuyo. Empieza con { $start } o consulta { $help }.
    Pon { $speaker } delante para hablar como otra persona y escribe { $press } para pulsar un botón. Ctrl-D para salir.
terminal-not-a-command = (No es un comando, así que el bot calla. Una jugada se escribe así: { $guess }.)
terminal-no-button = (No hay ningún botón así que { $name } pueda pulsar.)
terminal-no-choice = (Esa no es una opción del menú.)
terminal-box = (Eso abre un cuadro para { $shape }. Pon el código tras el botón: { $example })
terminal-private = (solo lo ve { $name })
terminal-redrawn = (la pantalla privada de { $name } ha cambiado)
terminal-dm = (un MD para { $name })
terminal-edited = (mensaje editado)
terminal-picture = (imagen: { $description })
terminal-thinking = Pensando…

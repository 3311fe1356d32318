## Delivery

failed = Lo siento, algo falló por mi parte y eso no contó. Inténtalo de nuevo.
see-channel = ¡Listo! Está en el canal.
screen-moved = Esta partida sigue en tu pantalla más reciente.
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
secret-symbol =
    { $palette ->
        [colours] Ese código tiene un color que no existe en este juego.
       *[digits] Ese código tiene una cifra o un signo que no existe en este juego.
    }
secret-repeat =
    { $palette ->
        [colours] Ese código repite un color.
       *[digits] Ese código repite una cifra.
    }
secret-advice = En { $mode } deben ser { $shape }.
secret-advice-length = En { $mode } deben ser { $shape }, salvo que pidas otra longitud.
bad-attempts = Los intentos van de { $least } a { $most }.
bad-length = La longitud va de { $least } a { $most }.
bad-symbols = Una partida tiene de { $least } a { $digits } cifras, o de { $least } a { $colours } colores.
bad-minutes = Una carrera o una ronda dura de { $least } a { $most } minutos.
bad-rounds = Una fiesta tiene de { $least } a { $most } rondas.
too-few-symbols = Un código de { $length } sin repeticiones necesita más de { $symbols } cifras o colores. Permite repetir, usa más o acorta el código.
already-tried = Esa jugada ya está en el tablero. No gastaste ningún intento: prueba otra.
against-clue = Eso no encaja con la respuesta a { $guess }. En una partida difícil, cada jugada debe encajar con todas las respuestas. No gastaste ningún intento.
no-game = Aquí no hay ninguna partida. Abre una con { $start }.
code-being-chosen = { $name } aún está eligiendo el código. La partida empieza en cuanto lo tenga.
no-game-but-daily = Aquí no hay ninguna partida; { $start } abre una. Tu código del día #{ $day } sigue abierto: toca Jugar.
game-running = Ya hay una partida de { $mode } en marcha.
game-running-join = Únete con { $guess } o mírala con { $board }.
game-running-watch = Mírala con { $board } o juega la tuya con { $solo }.
game-running-stop = { $stop } la termina.
stale = Eso es de una partida anterior. { $board } muestra la actual y { $start } abre otra.
no-board = No te has unido a esta partida. Únete con los botones de su mensaje.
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
nothing-to-review = Aún no hay nada que analizar. Termina antes una partida.
daily-in-public = Eso no contó: el código del día se juega en privado. Toca Jugar o envíame tu jugada por MD.
only-in-private = No puedo responder a eso aquí. Usa el comando de barra y solo lo verás tú.
daily-done = Ya jugaste el código de hoy. { $daily } te dice cuándo llega el próximo.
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
no-such-period = Elige un periodo para la clasificación: { $periods }.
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

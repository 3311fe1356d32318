## Standings

stats-title = **Estadísticas de { $name }**
stats-in-all = En total: jugó { $played }, ganó { $won }
stats-streak = Racha: { $days } (récord: { $best })
stats-challenges = Retos: descifró { $cracked }, puso { $held } sin descifrar
stats-races = Carreras ganadas: { $won } de { $played }
stats-duels = Duelos ganados: { $won } de { $played }
stats-parties = Fiestas ganadas: { $won } de { $played }
stats-puzzles = Acertijos resueltos: { $won } de { $played }
stats-run = Mejor serie de acertijos: { $solved }
stats-lessons = Lecciones superadas: { $passed } de { $lessons }
stats-bot = Bot ({ $level }): ganó { $won }, empató { $drawn }, perdió { $lost }
stats-rating = Puntuación: { $points }
rating-provisional = { $points } (provisional)
stats-mode = **{ $mode }** · ganó { $won } de { $played }
stats-average = { $average } jugadas de media
stats-unranked = Práctica y retos: { $games } (ganar en práctica no cuenta)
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
top-rated-row-in-words = Puesto { $place }: { $name }, puntuación { $points }.
top-empty = Aún no hay nadie. Estrena la tabla con { $start } o { $daily }.
top-legend = Por victorias y luego por menos jugadas de media.
top-legend-rated = Por puntuación. Un ? marca la provisional, con pocas partidas.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Deduce el código secreto.
menu-welcome = 👋 ¡Gracias por añadirme! Elige un juego abajo. { $menu } vuelve a mostrar este menú.
menu-mode = Modo
menu-mode-choice = Modo: { $mode }
menu-mode-marks = Muestra qué cifras aciertas
menu-together = En grupo
menu-together-about = Descifren un código en equipo
menu-here = Aquí mismo
menu-here-about = Toca o escribe tus jugadas
menu-friends = Con amigos
menu-friends-about = Fiesta, en grupo, carrera, duelo
offer-in-words = { $button }: { $about }.
menu-solo = Por tu cuenta
menu-solo-about = Tu tablero privado
menu-race = Carrera
menu-race-about = Gana quien use menos jugadas
menu-party = Fiesta
menu-party-about = Varias rondas y un podio
menu-duel = Duelo
menu-duel-about = Cada cual descifra el del otro
menu-challenge = Reto
menu-challenge-about = Tú eliges, los demás adivinan
menu-puzzle = Acertijo
menu-puzzle-about = Resuelve los míos o trae el tuyo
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
prefs-words-on = Modo lector de pantalla: activado. Tus tableros llegan como frases.
prefs-words-off = Modo lector de pantalla: desactivado. Actívalo para recibir los tableros como frases.
prefs-language = Idioma: { $language }.
prefs-language-auto = Idioma: el de tu app de Discord.
prefs-guesses-shown = Jugadas del código del día: tus amigos las ven cuando ya saben el código.
prefs-guesses-hidden = Jugadas del código del día: ocultas. Tus amigos solo ven tu resultado.
prefs-reminder-on = Aviso del código del día: activado, por MD.
prefs-reminder-off = Aviso del código del día: desactivado.
pick-language = Idioma
language-auto = Automático
forget-explained =
    Guardo tu id, tu nombre, tus ajustes y tus partidas, para los tableros y la clasificación.
    { $confirm } borra para siempre tu id, nombre, ajustes, resultados y racha en todos los servidores. Las partidas con otros se conservan, con «alguien» en tu lugar. No da otro intento en el código de hoy ni levanta ningún veto.
forget-done = Hecho. Tu id, nombre, ajustes y resultados se han borrado.

## Admins

admin-banner = Ajustes del servidor
admin-all-channels = **Canales:** todos
admin-channels = **Canales:** { $channels }
admin-mode = **Modo:** { $mode }
admin-prefix = **Prefijo:** { $prefix }
admin-language = **Idioma:** { $language }
admin-language-auto = **Idioma:** automático ({ $language })
admin-bare-on = **Jugar sin comando:** sí. Un mensaje como 1234 cuenta como jugada.
admin-bare-off = **Jugar sin comando:** no
admin-recap = **Resumen diario:** { $channel }
admin-recap-off = **Resumen diario:** no
admin-recap-where-played = **Resumen diario:** donde dos o más jueguen el código del día
admin-recap-failed = **Resumen diario:** ⚠️ No pude publicar el último en { $channel }. Revisa mis permisos allí y volveré a intentarlo.
admin-no-bans = **Vetados:** nadie
admin-bans = **Vetados:** { $names }
admin-pick-channels = Canales donde jugar
admin-pick-recap = Canal del resumen
admin-more = Más ajustes, por comando: { $prefix }, { $ban }
admin-banned = { $name } ya no puede jugar aquí.
admin-unbanned = { $name } puede volver a jugar aquí.
admin-reset-question = ¿Poner a cero la clasificación y las puntuaciones del servidor? Cada cual conserva sus estadísticas y rachas. No se puede deshacer.
admin-reset-done = La clasificación empieza de cero.
admin-reset-player-question = ¿Borrar el puesto y la puntuación de { $name } en la clasificación del servidor? Conserva sus estadísticas y su racha. No se puede deshacer.
admin-reset-player-done = { $name } empieza de cero en la clasificación.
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

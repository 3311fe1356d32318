## The daily

daily-banner = Código del día #{ $day }
daily-about = Hoy todos tienen el mismo código. Puedes jugarlo una vez.
daily-nobody = Aquí nadie ha terminado todavía.
daily-finishers = **Ya han terminado**
daily-not-cracked = sin descifrar
daily-next = Próximo código { $time }.
daily-card-moved = El código del día #{ $day } sigue más abajo.
daily-press-play = Pulsa Jugar para tener un tablero privado.
daily-type = Toca Jugar o escribe { $command }.
daily-streak = Racha: { $days }
daily-skill = destreza { $skill }
streak-milestone = 🔥 **¡{ $days } días seguidos!**
streak-best = ⭐ **¡Nuevo récord!**
streak-ended = Tu última racha llegó a { $days } días. ¡Estuvo muy bien!
daily-copy = Copia esto para compartirlo:
daily-grid = Mastermind del día #{ $day }
daily-grid-legend = { $placed } en su sitio · { $misplaced } en otro sitio · { $absent } sin acierto
daily-ended = Terminó el código del día #{ $day }
recap-yesterday = **Ayer: código del día #{ $day }**
recap-earlier = **La última vez: código del día #{ $day }**
recap-week = **Los mejores de la semana**
recap-week-row = #{ $place } { $name } · aciertos: { $wins }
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
daily-new-code = Ya te espera un código nuevo.
recap-stopped = Listo. Ya no se publican resúmenes aquí.
reminder-time = ⏰ Te avisaré por MD a las **{ $time }**, los días en que no hayas jugado el código del día.
button-earlier = Antes
button-later = Después
button-change-time = Cambiar hora
reminder = ⏰ El código del día #{ $day } te espera.
reminder-streak = Tu racha es de { $days } días.
reminder-last = Este es mi último aviso, a menos que juegues.
reminders-stopped = Listo. Ya no te avisaré más.
dm-closed = No pude enviarte un MD, así que los avisos siguen desactivados. Permite los MD en los ajustes de privacidad de este servidor, y vuelve a intentarlo.
dm-no-shared-server = Los avisos siguen desactivados, porque Discord solo me deja escribirte si compartimos un servidor. Únete a uno donde yo esté y vuelve a intentarlo.
dm-quarantined = Los avisos siguen desactivados, porque Discord me ha bloqueado el envío de MD. No es por tus ajustes: solo quien me aloja puede arreglarlo.
dm-try-later = Discord no pudo entregar mi MD ahora mismo, así que los avisos siguen desactivados. Vuelve a intentarlo más tarde.
recap-skill = Entre paréntesis: lo bien que razonó cada cual, sobre 100.
picture-friends-boards = Los tableros uno junto a otro, el mejor primero, cada uno bajo su puesto y su nombre.
daily-who-sees = Tus amigos ven tus jugadas cuando también terminan, y en el resumen. { $prefs } puede ocultarlas.
daily-no-other-boards = Aún no hay otros tableros aquí. ¡Vuelve más tarde!

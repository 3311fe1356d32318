# Spanish. Model-written, and not reviewed by a native speaker. The English files have the notes for translators.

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

colour-black = negro, negra
colours-missing = rosa, rosado, gris, celeste, turquesa, dorado, plateado

counted-things = correcto, correctos, correcta, correctas, acierto, aciertos, número, números, cifra, cifras, bien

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
about-puzzle = Deduce el código con pistas
about-run = Acertijos en aumento
about-board = Muestra la partida
about-stop = Termina la partida
about-hint = Sugiere una buena jugada
about-nudge = Ayuda con el siguiente paso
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
option-repeats = Si el código puede repetir cifras o colores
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
option-admin-bare = Si un mensaje como 1234 cuenta como jugada, sin comando
option-admin-ban = Impide que esta persona juegue aquí
option-admin-unban = Deja que esta persona vuelva a jugar aquí
option-admin-reset = Pone a cero las tablas del servidor. Pide confirmación
option-admin-reset-player = Borra el puesto de esta persona en las tablas. Pregunta antes
option-admin-recap = Dónde publicar el resumen diario: #canal, auto, u off

## Buttons

button-join = Unirse
button-mixed-rounds = Rondas variadas
button-races-only = Solo carreras
button-next-round = Siguiente ronda
button-end-round = Cerrar ronda
button-the-bot = El bot

## The keypad and the box

pad-cracked =
    ¡Descifrado en { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }!
pad-results-later = Habrá resultados cuando acaben todos.
pad-out-waiting = Por ahora has terminado. El código se revela cuando acaben todos.
pad-contest-over = ¡Se acabó! Los resultados están en el canal.

## Races, duels and parties

race-title = Carrera · { $mode }
race-about = Mismo código, tablero propio. Gana quien use menos jugadas, y el tiempo desempata. Termina { $time }.
race-empty = Aún no hay nadie. ¡Toca Unirse!
race-won = ¡{ $name } gana la carrera!
race-tied = ¡La carrera acaba en empate!
race-no-winner = La carrera ha terminado
race-nobody-joined = La carrera terminó sin que nadie jugara. El código era { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duelo · { $mode }
duel-pick = **¿A quién retas a un duelo?**
duel-invitation = ¡{ $starter } reta a { $friend } a un duelo!
duel-about-codes = Cada cual elige el código de su rival. La invitación caduca { $time }.
duel-about = Gana quien use menos jugadas. Si nadie juega, termina { $time }.
duel-code-ready = ya eligió código
duel-code-missing = aún sin elegir código
duel-code-set = Tu código está listo. Tu tablero aparecerá aquí cuando lo esté el otro.
duel-won = ¡{ $name } gana el duelo!
duel-drawn = ¡El duelo acaba en empate!
duel-declined = { $friend } rechazó el duelo con { $starter }.
duel-withdrawn = { $starter } canceló el duelo con { $friend }.
duel-lapsed = El duelo entre { $starter } y { $friend } caducó sin empezar.
duel-score = Marcador: { $starter } { $starter-wins }, { $friend } { $friend-wins }
party-title = Fiesta · { $mode }
party-round = Fiesta · ronda { $round } de { $rounds }
party-standing = **Puntos hasta ahora**
round-name-race = carrera
round-name-puzzle = acertijo
round-name-open-table = mesa abierta
round-name-friends-code = código de amigo
round-cracked-table = lo descifró
round-fitting =
    { $guesses ->
        [one] { $guesses } buen intento
       *[other] { $guesses } buenos intentos
    }
round-wrong = respuesta errónea
round-out-of-time = sin tiempo
round-solved = resuelto
round-setter = elige el código
round-choosing = { $name } va en último lugar entre quienes juegan y está eligiendo el código. Si no, saco uno { $time }.
round-swap-choosing = Se empieza cuando estén los dos códigos. Si falta uno, lo saco yo { $time }.
round-code-for = { $name } tenía que descifrar { $code }.
round-double = **La última ronda vale el doble:**
round-open-table-points = { $prize } por descifrarlo, y { $each } por cada buen intento. Quizá quieras guardar una jugada para el código.
round-halving-points = { $prize } por descifrarlo. Quien reduzca los códigos a la mitad gana { $each }.
round-open-table = **Mesa abierta:** un tablero para todos, sin turnos y con { $attempts } jugadas cada uno.
round-good-try = Un fallo puntúa como buen intento si las filas anteriores no lo descartaban.
round-setter-points = { $name } gana { $each } por cada jugador que falle o necesite más de { $guesses } jugadas.
round-friends-code = **Código de amigo:** { $name } lo elige y los demás compiten por descifrarlo en menos jugadas.
round-swap = **Código de amigo:** { $first } y { $second } eligen cada uno un código para el otro.
round-puzzle-points = { $points } si aciertas y { $each } por cada uno que tarde más o falle.
round-puzzle = **Acertijo:** solo un código encaja. Tienes una respuesta.
round-race-points = { $points } por descifrarlo y { $each } por cada jugador que superes.
round-race = **Carrera:** un código, un tablero cada uno. Gana quien use menos jugadas, y el tiempo desempata.
party-about =
    { $rounds ->
        [one] { $rounds } carrera
       *[other] { $rounds } carreras
    } de { $minutes } min. Descifrar da 1 punto, más 1 por cada jugador que superes.
party-about-mixed = { $rounds } rondas de hasta { $minutes } min. Por orden: { $order }.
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
party-points-before =
    { $count ->
        [one] traía { $count } punto
       *[other] traía { $count } puntos
    }
party-away = no juega
party-left = Ya no estás en la fiesta. Con Unirse vuelves, con tus puntos.
party-leave-question = ¿Salir de la fiesta? Sigue sin ti, y conservas tus puntos.
party-won = ¡{ $name } gana la fiesta!
party-tied = ¡{ $names } comparten la victoria!
award-comeback = 🚀 **Mejor remontada:** { $name }, del #{ $from } al #{ $to }
award-luckiest = 🍀 **Más suerte:** { $name }, 1 entre { $codes } en la ronda { $round }
award-sharpest = 🧠 **Mejor razonamiento:** { $name }, con destreza { $skill } en la ronda { $round }
award-quickest = ⚡ **Más veloz:** { $name }, en { $time } en la ronda { $round }
award-loyal = 💘 **Amor imposible:** { $name }, que probó { $symbol } en { $guesses } jugadas de la ronda { $round }. No estaba en el código
award-nearest = 🎯 **Por un pelo:** { $name }, con { $guess } en la ronda { $round }: { $placed } en su sitio
award-code-maker = 🔐 **Mente secreta:** { $name }, que eligió un código en la ronda { $round }
award-never-gave-up = 🐢 **Nunca se rindió:** { $name }, que descifró la ronda { $round } en la jugada { $guesses }
award-icebreaker = 🧊 **Rompehielos:** { $name }, con la primera jugada de la fiesta
award-favourite =
    🧸 **Amuleto:** { $name }, { $guesses ->
        [one] que usó { $symbol } en { $guesses } jugada
       *[other] que usó { $symbol } en { $guesses } jugadas
    }
award-opening = 🎬 **Gran entrada:** { $name }, que empezó con { $guess }
award-last-word = 🎤 **Últimas palabras:** { $name }, que terminó con { $guess }
award-busy =
    🐝 **Abeja obrera:** { $name }, { $guesses ->
        [one] con { $guesses } jugada
       *[other] con { $guesses } jugadas
    }
award-company =
    🎈 **Buena compañía:** { $name }, { $rounds ->
        [one] que jugó en { $rounds } ronda
       *[other] que jugó en { $rounds } rondas
    }
award-tied = { $award } (empate con { $names })
party-no-winner = La fiesta ha terminado
party-never-played = La fiesta terminó sin que nadie jugara.
party-full = Esta fiesta está llena. Abre otra con { $party }.
party-needs-two = Para una fiesta hacen falta dos. Pide a alguien que toque Unirse.
party-clues-in-play = Esas filas son de una ronda de fiesta que sigue en juego, así que aún no puedo ayudar con ellas. ¡Pregunta cuando termine la ronda!
party-not-the-setter = Ese código lo elige quien va en último lugar.
party-host-starts = Ahora solo puede empezar quien organiza. Los demás podrán { $time }.
party-only-for-host = Eso es cosa de quien organiza o de la moderación. Si otros ya jugaron, solo la moderación puede anularla.
picture-podium = El podio, con los nombres y puntos de los tres primeros.
contest-over = Terminó. El resultado está más abajo.
contest-over-won = Se acabó. Primer puesto: { $names }. El resultado está abajo.
contest-card-moved = Esta partida sigue más abajo.
party-begun = La fiesta ya empezó. Sus rondas están más abajo.
duel-can-begin = { $name }, los dos códigos están listos. ¡Tu duelo ya empezó!
watching-rule = Quien pone o descifra un código puede ver cómo lo intentan los demás.
watching-player = 👀 **{ $name }**
watching-everyone = **Todos**
watching-nothing-yet = 👀 Conoces el código, así que aquí verás las jugadas de los demás.
own-lobby = ✅ ¡Ya estás dentro! Tu teclado aparecerá solo en cada ronda.
own-round-over = La ronda terminó.
own-time-up = Se acabó el tiempo.
own-points = Ganas **{ $gained }** en esta ronda.
    Vas en el **puesto { $place }**, con { $total } en total.
own-won = 🥇 ¡Ganaste!
own-tied = 🥇 ¡Compartes el primer puesto!
own-place = Quedaste en el puesto { $place } de { $players }
own-called-off = Se canceló y no cuenta para nadie.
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

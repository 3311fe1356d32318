## People and time

list-and = { $first } y { $last }
list-or = { $first } ni { $last }
clauses-and = { $first }, y { $last }

## Buttons

button-nudge = Empujoncito
button-next-nudge = Otro más
button-best-guess = Mejor jugada
button-step-through = Paso a paso
button-overview = Resumen
button-round = Ronda { $round }
button-answer = Responder
button-run-next = Otro acertijo
button-run-again = Nueva serie
button-run-try = Inténtalo
button-why = ¿Por qué?
button-show-step = Muéstramelo
button-learn-this = Aprender esto
button-lessons = Lecciones
button-next-lesson = Siguiente lección
button-your-turn = Me toca
button-another = Otro

## Solo games, and duels with the bot

party-pick-review = ¿Qué ronda analizo?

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
unaided-board-is-running = Estás en una partida sin pistas, así que por ahora no ayudo con códigos de esa longitud. ¡Termínala y vuelve a preguntar!

## How to play. Each explanation is of one fixed example.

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

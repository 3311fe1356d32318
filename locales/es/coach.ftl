## Lists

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
button-see-guess = Ver { $guess }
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
button-another-go = Intentarlo otra vez
button-drill-yes = Sí
button-drill-no = No
button-drill-open = Aún no se sabe

## Parties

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
review-learn-step = 💡 **Algo que aprender:** la jugada { $guess } iba contra lo que ya decían las pistas. La lección «{ $lesson }» enseña a verlo.
review-learn-several = 💡 **Algo que aprender: prueba varias { $pieces } a la vez.** La jugada { $guess } prueba muy pocas. Una con { $pieces } distintas te dice mucho más.
review-learn-choice = 💡 **Algo que aprender:** otra jugada te habría dicho mucho más que { $guess }. La lección «{ $lesson }» enseña a encontrarla.
review-learn-last-code = 💡 **Algo que aprender: comprueba antes tu jugada con cada fila.** Cuando jugaste { $guess }, solo un código encajaba con todas, y era otro.
review-wasted = Se desperdiciaron { $guesses } jugadas: { $which }. Las filas anteriores ya mostraban que no eran el código, y sus respuestas no podían ayudar.
review-not-wasted = Estas son las demás jugadas:
review-shortened = Las { $shown } jugadas clave de { $guesses }:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → descifrado
review-narrowed-in-words = los códigos posibles pasaron de { $before } a { $after }
review-cracked-in-words = con esta cayó
verdict-deduced = ¡Bien deducido!
verdict-excellent = Excelente elección.
verdict-good = Buena elección.
verdict-good-probe = Buena prueba, aunque no podía ser el código.
verdict-fair = Pasable.
verdict-weak = Floja.
verdict-gamble = Una apuesta, y salió bien.
verdict-wasted = Jugada perdida.
review-possible =
    { $count ->
        [one] El único código posible
       *[other] Aún posibles
    }: { $codes }
review-before = Antes de esta jugada:
review-missed = **No podía ser el código. Las pistas ya decían que { $facts }:**
review-misfit = **No podía ser el código.**
review-fits = Encaja con todas las filas, así que podía ser el código.
review-known = Las pistas ya decían esto:
review-probed = No podía ser el código, pero era una buena prueba: casi cualquier respuesta descarta muchos códigos.
review-better = **Mejor:** { $guess }. { $reason }
review-better-in-short = { $guess } habría sido mejor.
review-better-probe = **Mejor:** { $guess }. No puede ser el código, pero su respuesta te diría más. { $reason }
better-apart = Con cualquier respuesta, mostraría cuál de los { $codes } códigos es. La tuya se arriesgaba a dejar { $own }.
better-worst = Con cualquier respuesta, dejaría como mucho { $better } códigos. La tuya se arriesgaba a dejar { $own }.
better-average = Deja { $better } códigos de media; la tuya, { $own }.
better-answers = Puede recibir { $better } respuestas distintas; la tuya, solo { $own }.
better-could-win = Podía ser el código; la tuya, no.
review-scores = **Habilidad: { $skill }/100 · Suerte: { $luck }/100**
review-bot =
    Con el mismo código, yo habría necesitado { $guesses ->
        [one] { $guesses } jugada
       *[other] { $guesses } jugadas
    }.
review-legend = Los números junto a → dicen cuántos códigos eran posibles antes y después de una jugada. 50 de suerte es lo normal. Se valora la elección, no la respuesta, así que una jugada con suerte puede ser floja.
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
fact-exactly = { $symbol } está en el código exactamente { $times }
fact-at = { $symbol } está en { $position } posición
fact-not-at = { $symbol } no está en { $positions } posición
fact-none-at = { $symbols } no están en { $position } posición
number = { $count ->
        [0] cero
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
digits = cifras
colours = fichas
pieces = fichas
cited-in-words = Fila { $row }: { $guess }. { $feedback }
misfit = Con el código { $code }, la fila { $row } recibiría { $feedback }, y no { $got }.
misfit-in-words = Si el código fuera { $code }, la fila { $row } recibiría: { $feedback } Pero recibió: { $got }
known-code = El código hasta ahora: { $code }
known-also = Hasta ahora: { $facts }
known-because = { $fact } ({ $cause })
piece-at = { $symbol } en { $position } posición
known-open = sin saber
supposing = 💭 **Supón que { $fact }.** Entonces tendríamos:
testing = Con eso solo quedaban estos códigos por probar: { $codes }.
conclusion = **Así que { $facts }.**
conclusion-repeat = **Así que, además, { $facts }.** Un código puede tener repeticiones.
conclusion-supposed = En ese caso, { $facts }.
conclusion-refuted = Lo que supusimos es falso. **Así que { $facts }.**
conclusion-not-this-code = Así que el código no es { $code }.
conclusion-tested = { $count ->
        [one] Solo queda { $codes }.
       *[other] Quedan { $codes }. Mira en qué coinciden.
    } **Así que { $facts }.**
why = { $reason ->
        [none-in] Las dos cuentas de { $row } son cero, así que el código no tiene ninguna de sus { $pieces }.
        [all-in] Las dos cuentas de { $row } suman { $length }, así que el código tiene todas sus { $pieces }, y no cabe ninguna otra.
        [repeats] En { $row } solo puede contar { $symbol }. Se jugó { $number } veces, y las cuentas solo dan { $in-code }.
        [none-placed] En { $row } nada está en su sitio.
        [in-found] Sumando las dos cuentas de { $row }, el código solo tiene { $in-code } de sus { $pieces }. Ya tenemos esa cantidad: { $symbols }.
        [in-needed] Sumando las dos cuentas de { $row }, el código tiene { $in-code } de sus { $pieces }, y solo nos queda esto: { $symbols }.
        [placed-found] { $row } solo tiene { $placed } en su sitio, y ya tenemos esa cantidad: { $symbols }.
        [placed-needed] { $row } tiene { $placed } en su sitio, y solo nos queda esto: { $symbols }.
        [stays-put] En { $row } nada está en otro sitio. El código tiene { $symbols }, así que { $row } debe tener { $symbols } en su sitio.
        [would-move] En { $row } nada está en otro sitio. Pero si { $count ->
            [one] { $symbols }
           *[other] una de { $symbols }
        } estuviera en el código, en { $row } contaría como en otro sitio.
        [code-full] El código tiene { $length } fichas, y las sabemos todas: { $symbols }.
        [just-enough] El código tiene { $length } posiciones que llenar, y solo quedan { $symbols }.
        [last-place] { $count ->
            [one] { $symbol } tiene que ir en algún sitio, y todos los demás están ocupados o descartados.
           *[other] { $symbol } necesita { $number } posiciones, y solo le quedan { $number }.
        }
        [no-place] Para { $symbol }, todos los sitios están ocupados o descartados.
        [last-symbol] Algo tiene que ir en { $position } posición, y ahí todas las demás { $pieces } están descartadas.
        [sum-is-whole] { $row } y { $other-row } no comparten { $pieces }. El código tiene { $in-code } de { $row } y { $other-in-code } de { $other-row }, y ya son las { $length }. No cabe nada que no esté en una de las dos.
        [sum-is-short] { $row } y { $other-row } no comparten { $pieces }. El código tiene { $in-code } de { $row } y { $other-in-code } de { $other-row }, pero necesita { $length }. El resto debe salir de lo que no está en ninguna de las dos filas: { $unplayed }.{ $unplayed-out ->
            [0] {""}
           *[other] {" "}Sin lo que está descartado, queda lo justo.
        }
        [one-swapped] { $row } y { $other-row } tienen las mismas { $pieces }, salvo que { $row } tiene { $symbol } y { $other-row } tiene { $other-symbol }. El código tiene { $in-code } de { $row }, pero solo { $other-in-code } de { $other-row }.
        [one-place] { $row } y { $other-row } solo cambian en la { $position } posición. Con { $symbol } ahí, { $row } tiene una más en su sitio.
        [more-in] Pero el código solo tiene { $in-code } de las { $pieces } de { $row }, y así serían { $number }: { $symbols }.
        [fewer-in] Pero el código tiene { $in-code } de las { $pieces } de { $row }, y así { $count ->
            [0] no quedaría ninguna
           *[other] solo quedaría esto: { $symbols }
        }.
        [more-placed] Pero { $row } solo tiene { $placed } en su sitio, y así serían { $number }: { $symbols }.
        [fewer-placed] Pero { $row } tiene { $placed } en su sitio, y así { $count ->
            [0] ninguna podría estarlo
           *[other] solo quedaría esto: { $symbols }
        }.
       *[marks] { $row } tiene una marca para cada una de sus { $pieces }.
    }
wrong-note = 📝 **Revisa tus notas.** Dicen que { $fact }, pero las pistas muestran que no es así.
point = { $topic ->
        [finish] Vuelve a { $rows } con lo que sabes. ¿Qué más te dice ahora?
        [last] Cuenta lo que está en el código y lo que no.
        [last-place] ¿Qué posiciones le quedan a { $symbol }?
        [last-symbol] ¿Qué puede ir todavía en { $position } posición?
        [add] ¿Cuánto del código hay entre { $rows }? ¿Y el resto?
        [compare] Compara { $rows }. ¿Qué cambió?
        [cases] Pocos códigos encajan con lo que sabes. Apúntalos, y comprueba cada uno con las filas.
       *[read] Mira bien { $rows }. ¿Qué te dice por sí sola?
    }
nudge-earlier = Las filas ya han mostrado esto:
point-suppose = Supón que { $fact }. ¿Qué falla?
point-again = ¿No lo ves? Escribe { $nudge } otra vez.
plan-new-pieces = **Juega { $pieces } distintas que aún no hayas probado.**
plan-build = { $way ->
        [rearrange] **Vuelve a jugar las { $pieces } de { $guess }, y mueve { $moved } de ellas.** Prueba, por ejemplo, { $example }.
        [marks] **Parte de { $guess }. Deja lo que está en su sitio, y mueve lo que va en otro.** Prueba, por ejemplo, { $example }.
        [move] **Parte de { $guess }: mueve { $moved } de sus { $pieces } a otro sitio, y cambia el resto.** Sus cuentas dicen cuántas, pero no cuáles, así que elige tú. Por ejemplo, { $example } mueve { $moved-ones }.
        [keep] **Parte de { $guess }: deja { $kept } de sus { $pieces } en su sitio, y cambia el resto.** Sus cuentas dicen cuántas, pero no cuáles, así que elige tú. Por ejemplo, { $example } deja { $kept-ones }.
       *[both] **Parte de { $guess }: deja { $kept } de sus { $pieces } en su sitio, mueve { $moved }, y cambia el resto.** Sus cuentas dicen cuántas, pero no cuáles, así que elige tú. Por ejemplo, { $example } deja { $kept-ones } y mueve { $moved-ones }.
    }
plan-other-rows = El ejemplo también cuadra con tus otras filas, así que podría ser el código. Comprueba tu jugada con ellas del mismo modo.
plan-few = Solo { $number } códigos encajan aún con todas las filas. En algunos { $fact }, y en otros no. **Para averiguarlo, pruébalo en tu próxima jugada.**
plan-last = Solo queda un código, y en él **{ $fact }.**
plan-enter = **Ya tienes todo el código. ¡Juégalo!**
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
lesson-not-passed = Aún no has superado esta lección. Hacen falta tres aciertos seguidos. ¿Lo intentas otra vez?
lesson-page = { $page } de { $pages }
lesson-name = { $name ->
        [read] Leer una jugada
        [finish] Completar una jugada
        [last] Lo único que queda
        [add] Sumar jugadas
        [compare] Comparar dos jugadas
        [suppose] Suponer
        [cases] Comprobar los códigos
        [choose] Elegir una jugada
       *[play] Cómo se juega
    }
lesson-idea = { $name ->
        [read] Algunas filas hablan por sí solas. Suma sus dos cuentas para ver cuánto de la fila está en el código.
        [finish] Vuelve a una fila con lo que sabes. Puede que solo quede una forma de lograr sus cuentas.
        [last] Cuando todo lo demás está descartado, lo que queda tiene que ser cierto.
        [add] Si dos filas no comparten nada, suma sus cuentas. Eso te habla de lo que no está en ninguna.
        [compare] Si dos filas son casi iguales, lo que cambió en ellas explica lo que cambió en las cuentas.
        [suppose] ¿Sin ideas? Elige algo que esté en dos filas, y supón que está en el código, que no está, o que está en su sitio. Síguelo un paso o dos. Si una fila falla, lo cierto es lo contrario. Si ninguna falla, elige otra cosa.
        [cases] Si cuatro códigos o menos encajan con lo que sabes, apúntalos. Pregunta de cada uno: ¿habría recibido cada fila sus cuentas?
       *[choose] Una buena jugada prueba varias cosas que siguen abiertas. No hace falta que pueda ser el código.
    }
course-banner = Aprende a descifrar códigos
course-about = Primero ejemplos, y luego te toca. Con tres aciertos seguidos superas la lección.
course-offer = De tu primera partida a los acertijos difíciles. Pulsa Aprender, y solo tú lo verás.
course-passed = ✅ superada
course-next = Sigue: **{ $lesson }**. Toca su número, o cualquier otro.
course-done = 🎓 **¡Las superaste todas!** Ahora mira hasta dónde llegas en una serie.
drill-in = ¿Está { $symbol } en el código?
drill-at = ¿Está { $symbol } en { $position } posición?
drill-at-least = ¿Está { $symbol } en el código al menos { $times }?
drill-choose = **¿Cuál es la mejor jugada ahora?**
drill-either = Tanto { $with } como { $without } encajan con todas las filas, y solo en el primero es cierto que { $fact }.
drill-run = Aciertos seguidos: { $right } de { $needed }
drill-passed = 🎉 **Tres seguidos: ¡lección superada!**
choice-best = ✅ { $guess } **es la que más prueba.** → { $left }
choice-known = ❌ { $guess } juega { $symbol }, que no está. → { $left }
choice-repeats = ❌ { $guess } repite { $symbol }, así que prueba menos. → { $left }
choice-legend = → cuántos códigos deja la jugada, de media

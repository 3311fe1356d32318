## Buttons

button-leave-out = Omitir
button-correct = Corregir jugada
button-go-on-without =
    { $count ->
        [one] Seguir sin ella
       *[other] Seguir sin ellas
    }
button-paste-riddle = Pegar acertijo
button-real-board = Tablero real
button-mark-placed = En su sitio
button-mark-elsewhere = En otro sitio
button-mark-absent = No está

## The menu

menu-own-riddle = Tu propio acertijo
menu-own-riddle-about = Lo resuelvo y te lo explico
menu-real-board = Una partida en un tablero real
menu-real-board-about = Te sugiero cada jugada

## Typing clues

box-clues = Tus pistas
box-clues-lines = Una pista por línea
clues-what-to-paste = Pega un acertijo o una partida. O déjalo vacío, y te sugiero la primera jugada.
clues-how = Escribe cada jugada, luego cuántos estaban en su sitio y luego cuántos fuera de sitio: { $example }
clues-type-guess = Toca Escribir y pon tu jugada: { $shape }.
clues-no-guess = No encontré ninguna jugada ahí.
clues-too-many = Acepto hasta { $most } pistas.

## Lines that could not be read

clues-unread =
    { $count ->
        [one] **No pude usar esta línea:**
       *[other] **No pude usar estas { $count } líneas:**
    }
clues-unread-line = «{ $line }»: { $problem }
clues-unknown-word = No entiendo «{ $word }» en la jugada.
clues-too-short = La jugada «{ $guess }» es demasiado corta.
clues-too-long = La jugada «{ $guess }» es demasiado larga.
clues-use-colour = Este juego no tiene { $missing }. Escribe siempre **{ $colour }** en su lugar.
clues-no-colour-left = Este juego no tiene { $missing }, y tus pistas necesitan sus { $count } colores. Empieza de nuevo y escribe cada color como una cifra.
clues-unreadable-answer = No puedo usar su respuesta. Escribe cuántos están en su sitio y luego cuántos fuera de sitio.
clues-type-again =
    { $count ->
        [one] Toca Escribir para poner esa línea de nuevo.
       *[other] Toca Escribir para poner esas líneas de nuevo.
    }
clues-send-again = Corrígelo y envía todas las pistas de nuevo.

## Asking what a guess got

clues-impossible-answer = Aquí { $guess } no puede recibir { $answer }, así que tengo que preguntarte su respuesta.
clues-ask = **¿Qué recibió { $guess }?**
clues-ask-placed =
    { $palette ->
        [colours] ¿Cuántos colores son correctos y están en su sitio?
       *[digits] ¿Cuántas cifras son correctas y están en su sitio?
    }
clues-ask-misplaced =
    { $palette ->
        [colours] En su sitio: { $placed }. ¿Cuántos colores más son correctos, pero están en otro sitio?
       *[digits] En su sitio: { $placed }. ¿Cuántas cifras más son correctas, pero están en otro sitio?
    }
clues-ask-mark = ¿Qué marca tiene { $symbol }, en { $position } posición?
clues-other-guess = ¿Fue otra jugada? Toca Escribir para ponerla.
clues-which-to-correct = **¿Qué jugada quieres corregir?**

## What fits

clues-with-repeats = { $shape }, con repeticiones
clues-one = **Solo encaja un código: { $code }**
clues-contradict = **Ningún código encaja.** { $count ->
        [one] La fila { $rows } no puede ser correcta.
       *[other] Las filas { $rows } se contradicen.
    } Busca un error.
clues-made-practice = Estas pistas son de tu partida en curso, así que ahora es de práctica.
clues-of-own-board = Esas pistas son de una partida que aún tienes en curso, y ahora no puedo ayudarte en ella. ¡Pregunta cuando termine!

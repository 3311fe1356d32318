## Buttons

button-skip = No es jugada
button-mark-placed = En su sitio
button-mark-elsewhere = En otro sitio
button-mark-absent = No está

## Clues of your own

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

## Buttons

button-skip = Kein Zug
button-mark-placed = Richtiger Platz
button-mark-elsewhere = Woanders
button-mark-absent = Nicht dabei

## Clues of your own

box-clues = Deine Hinweise
box-clues-lines = Ein Hinweis pro Zeile
clues-parts = Füg ein Rätsel oder ein Spiel ein. Bleibt es leer, schlage ich den ersten Zug vor.
clues-how = Nenn mir jeden Zug, wie viele am richtigen Platz sind und wie viele am falschen: { $example }
clues-no-guess = Ich habe darin keinen Zug gefunden.
clues-ask = **Was hat { $guess } bekommen?**
clues-ask-placed = Wie viele sind richtig und am richtigen Platz?
clues-ask-misplaced = Am richtigen Platz: { $placed }. Wie viele weitere sind richtig, aber am falschen Platz?
clues-ask-mark = Wie ist { $symbol } an { $position } Stelle markiert?
clues-unreadable = Hinweis { $clue } kann ich nicht lesen.
clues-too-many = Ich nehme bis zu { $most } Hinweise.
clues-bad-guess = Prüf den Zug von Hinweis { $clue }. { $reason } Ein Zug ist hier: { $shape }.
clues-bad-answer = Prüf die Antwort von Hinweis { $clue }. Sie kann nicht mehr zählen, als der Zug Stellen hat, und alle Hinweise brauchen Zahlen oder alle Zeichen.
clues-with-repeats = { $shape }, auch mehrfach
clues-one = **Nur ein Code passt: { $code }**
clues-contradict = **Kein Code passt.** { $count ->
        [one] Zeile { $rows } kann nicht stimmen.
       *[other] Die Zeilen { $rows } widersprechen sich.
    } Such den Fehler.
clues-made-practice = Sie stammen aus deinem laufenden Spiel, das jetzt ein Übungsspiel ist.
clues-of-own-board = Diese Hinweise stammen aus einem Spiel, das für dich noch läuft, und dort kann ich dir jetzt keinen Tipp geben. Frag noch mal, wenn es vorbei ist!

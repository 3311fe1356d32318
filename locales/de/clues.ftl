## Buttons

button-leave-out = Weglassen
button-correct = Zug korrigieren
button-go-on-without =
    { $count ->
        [one] Ohne die Zeile weiter
       *[other] Ohne die Zeilen weiter
    }
button-paste-riddle = Rätsel einfügen
button-real-board = Echtes Brett
button-mark-placed = Richtiger Platz
button-mark-elsewhere = Woanders
button-mark-absent = Nicht dabei

## The menu

menu-own-riddle = Dein eigenes Rätsel
menu-own-riddle-about = Ich löse und erkläre es
menu-real-board = Ein Spiel am echten Brett
menu-real-board-about = Ich schlage jeden Zug vor

## Typing clues

box-clues = Deine Hinweise
box-clues-lines = Ein Hinweis pro Zeile
clues-what-to-paste = Füg ein Rätsel oder ein Spiel ein. Bleibt es leer, schlage ich den ersten Zug vor.
clues-how = Schreib jeden Zug, dann wie viele am richtigen Platz waren, dann wie viele am falschen: { $example }
clues-type-guess = Tipp auf „Eingeben“ und gib deinen Zug ein: { $shape }.
clues-no-guess = Ich habe darin keinen Zug gefunden.
clues-too-many = Ich nehme bis zu { $most } Hinweise.

## Lines that could not be read

clues-unread =
    { $count ->
        [one] **Diese Zeile konnte ich nicht verwenden:**
       *[other] **Diese { $count } Zeilen konnte ich nicht verwenden:**
    }
clues-unread-line = „{ $line }“: { $problem }
clues-unknown-word = „{ $word }“ kann ich im Zug nicht lesen.
clues-too-short = Der Zug „{ $guess }“ ist zu kurz.
clues-too-long = Der Zug „{ $guess }“ ist zu lang.
clues-use-colour = „{ $missing }“ gibt es in diesem Spiel nicht. Schreib dafür immer **{ $colour }**.
clues-no-colour-left = „{ $missing }“ gibt es in diesem Spiel nicht, und deine Hinweise brauchen alle { $count } Farben. Fang neu an und schreib jede Farbe als Ziffer.
clues-unreadable-answer = Mit der Antwort kann ich nichts anfangen. Schreib erst die Zahl am richtigen Platz, dann die am falschen.
clues-type-again =
    { $count ->
        [one] Tipp auf „Eingeben“, um die Zeile neu einzugeben.
       *[other] Tipp auf „Eingeben“, um die Zeilen neu einzugeben.
    }
clues-send-again = Korrigier das bitte und schick alle Hinweise noch einmal.

## Asking what a guess got

clues-impossible-answer = { $guess } kann hier nicht { $answer } bekommen. Ich muss dich nach der Antwort fragen.
clues-ask = **Was hat { $guess } bekommen?**
clues-ask-placed =
    { $palette ->
        [colours] Wie viele Farben sind richtig und am richtigen Platz?
       *[digits] Wie viele Ziffern sind richtig und am richtigen Platz?
    }
clues-ask-misplaced =
    { $palette ->
        [colours] Am richtigen Platz: { $placed }. Wie viele weitere Farben sind richtig, aber am falschen Platz?
       *[digits] Am richtigen Platz: { $placed }. Wie viele weitere Ziffern sind richtig, aber am falschen Platz?
    }
clues-ask-mark = Wie ist { $symbol } an { $position } Stelle markiert?
clues-other-guess = War es ein anderer Zug? Gib ihn mit „Eingeben“ ein.
clues-which-to-correct = **Welchen Zug willst du korrigieren?**

## What fits

clues-with-repeats = { $shape }, auch mehrfach
clues-one = **Nur ein Code passt: { $code }**
clues-contradict = **Kein Code passt.** { $count ->
        [one] Zeile { $rows } kann nicht stimmen.
       *[other] Die Zeilen { $rows } widersprechen sich.
    } Such den Fehler.
clues-made-practice = Diese Hinweise stammen aus deinem laufenden Spiel. Es ist deshalb jetzt ein Übungsspiel.
clues-of-own-board = Diese Hinweise stammen aus einem Spiel, das für dich noch läuft, und dort kann ich dir jetzt keinen Tipp geben. Frag noch mal, wenn es vorbei ist!

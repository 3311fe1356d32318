## People and time

list-and = { $first } und { $last }
list-or = { $first } oder { $last }
clauses-and = { $first }, und { $last }

## Buttons

button-nudge = Denkanstoß
button-next-nudge = Noch ein Anstoß
button-best-guess = Bester Zug
button-step-through = Zug um Zug
button-overview = Übersicht
button-round = Runde { $round }
button-answer = Lösen
button-run-next = Nächstes Rätsel
button-run-again = Neue Serie
button-run-try = Selbst versuchen
button-why = Warum?
button-show-step = Zeig es mir
button-learn-this = Das lernen
button-lessons = Lektionen
button-next-lesson = Nächste Lektion
button-your-turn = Jetzt ich
button-another = Noch eine

## Solo games, and duels with the bot

party-pick-review = Welche Runde soll ich auswerten?

## The coach

hint-possible =
    Noch { $count ->
        [one] { $count } Code
       *[other] { $count } Codes
    } möglich.
hint-try = **Probier { $guess }**
hint-probe = Das ist ein Testzug: Er kann nicht der Code sein, aber die Antwort verrät viel.
hint-choice = Ein Schritt zum Nachdenken oder der beste nächste Zug?
hint-cost = Mit beidem ist ein Sieg nur Übung. Eine Niederlage zählt trotzdem.
hint-wanted = { $name } möchte einen Hinweis. Es braucht zwei: Wer schon gezogen hat, stimmt mit { $hint } zu.
hint-wanted-on-board = { $name } möchte einen Hinweis. Wer schon gezogen hat, stimmt mit „Hinweis“ zu.
review-banner = Analyse
review-offer = Dein Spiel war privat. Drück „Analyse“, dann siehst nur du sie.
review-learn-step = 💡 **Eins zum Lernen: { $lesson }.** Der Zug in Runde { $round } widersprach dem, was die Hinweise schon zeigten.
review-learn-choice = 💡 **Eins zum Lernen: { $lesson }.** In Runde { $round } hätte ein anderer viel mehr verraten.
review-wasted = { $guesses } Züge waren verschenkt, der erste in Runde { $round }.
review-shortened = Die { $shown } wichtigsten von { $guesses } Zügen:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → geknackt
review-narrowed-in-words = von { $before } möglichen Codes blieben { $after }
review-cracked-in-words = damit war er geknackt
verdict-deduced = Gut kombiniert!
verdict-excellent = Hervorragend.
verdict-good = Gute Wahl.
verdict-good-probe = Guter Testzug!
verdict-fair = Ordentlich.
verdict-weak = Schwach.
verdict-wasted = Verschenkt.
review-possible =
    { $count ->
        [one] Der einzige übrige Code
       *[other] Noch möglich
    }: { $codes }
review-ignored = Das hat der Zug übersehen:
review-known = **Was vor Runde { $round } feststand**
review-respected = Der Zug hat all das beachtet.
review-probed = Der Zug hat manches davon beiseitegelassen, um mehr zu erfahren.
review-better = **Besser:** { $guess }. { $reason }
better-apart = Er unterscheidet alle { $codes } Codes; bei deinem konnten { $own } bleiben.
better-worst = Es bleiben höchstens { $better } Codes; bei deinem bis zu { $own }.
better-average = Im Schnitt bleiben { $better } Codes; bei deinem { $own }.
better-answers = Er kann { $better } verschiedene Antworten bekommen, deiner nur { $own }.
better-could-win = Er konnte der Code sein, deiner nicht.
review-scores = **Können: { $skill }/100 · Glück: { $luck }/100**
review-bot =
    Ich hätte { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Züge
    } gebraucht.
review-legend = → mögliche Codes. Glück 50 ist Durchschnitt.
review-picture-caption = Balken: noch mögliche Codes. Glück von 50 ist Durchschnitt.
picture-review = Dieses Spiel neben dem des Bots, mit einem Balken für die übrigen Codes nach jedem Zug.
picture-this-game = Dieses Spiel
picture-bot = Der Bot
solve-opening = Aus { $codes } möglichen Codes, nur mit den Antworten:
solve-left = { $codes }
solve-legend = Letzte Spalte: mögliche Codes
solve-left-in-words = noch { $codes }
solve-cracked-in-words = geknackt
solve-won = **In { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    } geknackt.**
solve-lost = **Du hast gewonnen! Ich brauchte { $guesses } Züge, das Limit ist { $attempts }.**

## Facts and their reasons

fact-absent = { $symbols } { $count ->
        [one] ist
       *[other] sind
    } nicht im Code
fact-present = { $symbols } { $count ->
        [one] ist
       *[other] sind
    } im Code
fact-at-least = { $symbol } ist mindestens { $times } im Code
fact-at-most = { $symbol } ist höchstens { $times } im Code
fact-at = { $symbol } steht an { $position } Stelle
fact-not-at = { $symbol } steht nicht an { $positions } Stelle
fact-none-at = { $symbols } stehen nicht an { $position } Stelle
number = { $count ->
        [1] einen
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
       *[6] sechs
    }
position = { $number ->
        [1] erster
        [2] zweiter
        [3] dritter
        [4] vierter
        [5] fünfter
       *[6] sechster
    }
times = { $count ->
        [1] einmal
       *[other] { $number }mal
    }
amount-matches = { $count ->
        [0] keinen
       *[other] { $number }
    } Treffer
amount-placed = { $count ->
        [0] keinen
       *[other] { $number }
    } am richtigen Platz
amount-misplaced = { $count ->
        [0] keinen
       *[other] { $number }
    } am falschen Platz
cited-in-words = Zeile { $row }: { $guess }. { $feedback }
cited-counts = Sie hat { $placed } und { $misplaced }.
cited-look-at = Achte auf { $symbols }.
misfit = Wäre der Code { $code }, bekäme { $row } stattdessen: { $feedback }
known-code = Bekannt: { $code }
known-also = Wir wissen: { $facts }
not-played-here = Hier nicht gespielt, und noch möglich: { $symbols }
piece-at = { $symbol } an { $position } Stelle
known-open = offen
matches-meaning = Treffer = beide Zahlen zusammen
supposing = 💭 **Angenommen,** { $facts }
conclusion = **Also: { $facts }.**
conclusion-supposed = Dann gilt: { $facts }.
conclusion-first-case = **Dieser Fall scheitert, also zum anderen.**
conclusion-both-cases = **Beide Fälle scheitern, also: { $facts }.**
why-marks = Lies die Zeichen in { $row }.
why-all-matched = In { $row } ist alles ein Treffer.
why-has = { $row } hat { $amount }.
why-full = { $row } hat nur { $amount }, und mehr von { $symbols } wäre zu viel.
why-full-found = { $row } hat nur { $amount }: { $symbols }.
why-needs = { $row } hat { $amount }, und ohne { $symbols } geht das nicht.
why-needs-others = { $row } hat { $amount }, und { $symbols } haben wir ausgeschlossen.
why-needs-other-places = { $row } hat { $amount }, und für { $symbols } ist der Platz dort ausgeschlossen.
why-in-place = In { $row } steht nichts falsch: Jeder Stecker steht richtig oder fehlt im Code.
why-would-be-misplaced = In { $row } steht nichts falsch, aber für { $symbols } wäre das so.
why-nowhere-else = In { $row } steht nichts falsch, also ist für { $symbols } kein anderer Platz möglich.
why-rest-in-place = { $row } hat nur { $amount } ({ $symbols }), jeder andere steht richtig oder fehlt im Code.
why-code-full = Der Code hat { $length } Stellen, und wir kennen sie alle.
why-code-needs = Der Code hat { $length } Stellen, und nichts anderes ist dafür übrig.
why-last-symbol = An { $position } Stelle kann nichts anderes stehen.
why-last-place = Für { $symbol } ist kein anderer Platz übrig.
why-no-place = Für { $symbol } ist kein Platz übrig.
sum-first = { $row } hat { $amount }
sum-more = { $row } hat { $number } mehr dazu
why-sum-whole = { $sum }: Das ist der ganze Code.
why-sum-full = { $sum }: Mit { $symbols } ist das der ganze Code.
why-sum-needs = { $sum }: Der Rest muss sein, was dort nicht gespielt wurde.
why-compare = { $second } hat { $new } statt { $old } wie { $first }, und { $way ->
        [gains] gewinnt
        [loses] verliert
       *[keeps] beide haben
    } { $amount }.
why-refuted = Angenommen, { $fact }: Dann können nicht alle Hinweise stimmen.
clash-count = { $row } hat { $amount }, hätte dann aber { $way ->
        [few] weniger
       *[many] mehr
    }.
clash-pieces = { $row } hat { $amount }, hätte aber { $way ->
        [few] ohne { $symbols } weniger
       *[many] mit { $symbols } mehr
    }.
clash-places = { $row } hat { $amount }, aber für { $symbols } ist der Platz dort ausgeschlossen, und so bleiben zu wenige.
clash-code = Dann hätte der Code aber { $way ->
        [few] weniger
       *[many] mehr
    } als { $length } Stellen.
clash-position = Aber dann könnte an { $position } Stelle nichts stehen.
clash-no-place = Aber dann blieben für { $symbol } zu wenige Plätze.
point-read = Sieh dir { $row } genau an. Was verrät die Zeile schon allein?
point-finish = Geh mit dem, was du weißt, zu { $row }. Was bleibt übrig?
point-symbol = Welche Plätze sind für { $symbol } übrig?
point-position = Was kann noch an { $position } Stelle stehen?
point-code = Zähle, was im Code ist und was nicht.
point-add-up = Wie viel vom Code steckt in { $rows }? Und der Rest?
point-compare = Vergleiche { $rows }. Was hat sich geändert?
point-suppose = Angenommen, { $fact }. Was geht dann schief?
point-again = Du siehst es nicht? Tippe noch einmal { $nudge }.
plan-open = Noch offen: { $symbols }
plan-new-pieces = Teste, was offen ist: Spiel verschiedene Stecker, die du noch nicht probiert hast.
plan-rearrange = Behalte diese { $kept }, und versetze { $moved } davon.
plan-swap = Lass { $kept } davon stehen, und tausch den Rest gegen andere, die noch möglich sind.
plan-swap-and-move = Behalte { $kept } davon, und versetze von denen { $moved }. Tausch den Rest gegen andere, die noch möglich sind.
plan-few = Nur { $number } Codes sind übrig. Such einen, für den gilt: { $fact }.
plan-last = Nur ein Code ist übrig, und für ihn gilt: { $fact }.
plan-enter = Du hast den ganzen Code. Spiel ihn!
coach-offer = 💡 Die letzten zwei Züge konnten nichts Neues verraten. Hängst du fest? Versuch { $how }.

## Puzzles

puzzle-title = { $difficulty ->
        [hard] Schweres
        [medium] Mittleres
       *[easy] Leichtes
    } Rätsel · { $mode }
puzzle-question = Genau ein Code passt zu allen Runden.
puzzle-how = Ein geheimer Versuch pro Person. „Erklären“ beendet ihn.
puzzle-how-in-terminal = Du hast einen Versuch. Gib den Code ein, oder { $explain }.
puzzle-solvers = ✅ Gelöst von { $names }
puzzle-solved = Gelöst!
puzzle-wrong = **Nicht ganz.** Deine Antwort passt nicht zu dieser Zeile:
puzzle-try-over = Du hast die Erklärung gesehen, dein Versuch ist also vorbei.
explain-step = Schritt { $step } von { $steps }
explain-by-trying = Von hier an sehe ich keinen einfachen Schritt. Probiert man alle übrigen Codes, passt nur { $code }.
explain-nothing = Ich sehe keinen einfachen Schritt aus diesen Hinweisen.
explain-end = **Der Code ist also { $code }**
run-offer = Rätsel, die immer schwerer werden, bis du { $misses } verfehlst. Drück auf Spielen, nur du siehst sie.
run-score = { $solved } gelöst · { $missed }/{ $misses } verfehlt
run-question = { $difficulty ->
        [hard] Schwer
        [medium] Mittel
       *[easy] Leicht
    }: Welcher Code passt zu diesen Hinweisen?
run-unanswered = Keine Antwort, das zählt als verfehlt.
run-over = **Deine Serie ist vorbei, mit { $solved } gelösten.**
run-shared = 🧩 **{ $name }** hat { $solved } Rätsel in einer Serie gelöst!
run-is-best = Bisher die eigene Bestleistung.
unaided-board-is-running = Du spielst gerade ein Spiel ohne Tipps, darum helfe ich bei keinem Code dieser Länge. Spiel es zu Ende und frag dann noch mal!

## How to play. Each explanation is of one fixed example.

lesson-title = So geht's · { $step } von { $steps }
lesson-opening = Ich verstecke einen Code, und du rätst ihn. Auf jeden Zug antworte ich mit zwei Zahlen.
lesson-code = { $code } ist der Code.
lesson-guess = { $guess } ist dein Zug.
lesson-hidden = Im Spiel ist der Code verdeckt, und du siehst das:
lesson-right = **Richtig!**
lesson-wrong = **Leider nein.**
lesson-ask-placed = Wie viele Ziffern sind **am richtigen Platz**, also in beiden an derselben Stelle?
lesson-why-placed = Eine: Die 0 steht in beiden an zweiter Stelle. Die 1 ist auch im Code, aber woanders.
lesson-ask-misplaced = Wie viele sind **am falschen Platz**: im Code, aber an anderer Stelle?
lesson-why-misplaced = Zwei: 7 und 4 sind im Code, aber woanders. 2 und 5 kommen nicht vor und zählen nicht.
lesson-ask-which = Eine Ziffer ist am richtigen Platz. Welche?
lesson-the-first = Die erste
lesson-cannot-tell = Das weiß man nicht
lesson-why-which = Die Zahlen sagen, **wie viele**, aber nie, welche. Es kann jede der vier sein, und das herauszufinden ist das Spiel.
lesson-ask-repeats = Ein Zug darf Ziffern wiederholen. Wie viele sind hier am falschen Platz?
lesson-why-repeats = Nur eine: Der Code hat nur eine 7, also zählt auch nur eine deiner Siebenen.
lesson-ask-deduction = Welche Ziffer **muss** im Code sein?
lesson-why-deduction = Die Züge unterscheiden sich nur in 7 und 8, und der mit der 7 hat einen Treffer mehr. Also ist die 7 dabei und die 8 nicht.
lesson-end = Das ist schon alles! Knack jetzt ungestört einen kleinen Code: { $shape }.
lesson-name = { $name ->
        [read] Eine Runde lesen
        [finish] Eine Runde zu Ende denken
        [last] Was übrig bleibt
        [add] Runden zusammenzählen
        [compare] Zwei Runden vergleichen
        [suppose] Annehmen
        [cases] Fälle durchgehen
        [choose] Einen Zug wählen
       *[play] So geht es
    }
lesson-idea = { $name ->
        [read] Zähl die beiden Zahlen einer Zeile zusammen. Ergibt das nichts oder alles, spricht die Zeile für sich.
        [finish] Geh mit deinem Wissen zu einer Zeile zurück. Vielleicht bleibt nur ein Weg zu ihren Zahlen.
        [last] Hat ein Stecker nur noch einen Platz, oder ein Platz nur noch einen Stecker, dann ist es der.
        [add] Zeilen ohne gemeinsamen Stecker lassen sich addieren. Schau, wie viel vom Code sie zusammen enthalten.
        [compare] Sind zwei Zeilen fast gleich, erklärt ihr Unterschied den Unterschied der Zahlen.
        [suppose] Wenn sonst nichts hilft, nimm etwas an und denk es weiter. Geht eine Zeile schief, gilt das Gegenteil.
        [cases] Reicht eine Annahme nicht, teil sie in zwei Fälle. Gehen beide schief, war sie falsch.
       *[choose] Ein guter Zug passt zu jedem Hinweis, testet Offenes und fragt nichts Bekanntes.
    }
course-banner = Codes knacken lernen
course-about = Ein Beispiel, dann bist du dran. Drei richtige in Folge, und die Lektion ist geschafft.
course-offer = Vom ersten Spiel bis zu schweren Rätseln. Drück Lernen, dann siehst es nur du.
course-passed = ✅ geschafft
course-next = Als Nächstes: **{ $lesson }**. Tipp auf die Nummer, oder auf eine andere.
course-done = 🎓 **Du hast alle geschafft!** Jetzt schau, wie weit du in einer Serie kommst.
drill-out = **Welcher Stecker ist sicher nicht dabei?**
drill-in = **Welcher Stecker muss im Code sein?**
drill-at = **Welcher Stecker muss an { $position } Stelle stehen?**
drill-not-at = **Welcher Stecker kann nicht an { $position } Stelle stehen?**
drill-choose = **Welcher Zug ist jetzt der beste?**
drill-also-true = Auch das hier ist sicher:
drill-run = Richtig in Folge: { $right } von { $needed }
drill-passed = 🎉 **Drei in Folge: Lektion geschafft!**
proof-with = Es könnte noch { $code } sein, und darin steckt { $symbol }.
proof-without = Es könnte noch { $code } sein, und darin fehlt { $symbol }.
proof-at = Es könnte noch { $code } sein, mit { $symbol } an { $position } Stelle.
choice-best = ✅ { $guess } **passt zu jedem Hinweis und testet Offenes.**
choice-known = ❌ { $guess } fragt Bekanntes: { $symbol } ist nicht dabei.
choice-repeats = ❌ { $guess } testet zu wenig: { $symbol } kommt mehrfach vor.
choice-misfit = ❌ { $guess } passt nicht zu jedem Hinweis, kann also nicht der Code sein.

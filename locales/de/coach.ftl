## Lists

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
button-see-guess = Zu { $guess }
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
button-another-go = Noch einmal
button-drill-yes = Ja
button-drill-no = Nein
button-drill-open = Noch offen

## Parties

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
review-learn-step = 💡 **Eins zum Lernen:** Der Zug { $guess } widersprach dem, was die Hinweise schon zeigten. Die Lektion „{ $lesson }“ zeigt, wie man das erkennt.
review-learn-several = 💡 **Eins zum Lernen: Teste mehrere { $pieces } auf einmal.** Der Zug { $guess } testet zu wenige. Einer mit verschiedenen { $pieces } verrät viel mehr.
review-learn-choice = 💡 **Eins zum Lernen:** Ein anderer Zug hätte viel mehr verraten als { $guess }. Die Lektion „{ $lesson }“ zeigt, wie man ihn findet.
review-learn-last-code = 💡 **Eins zum Lernen: Prüf einen Zug erst an jeder Zeile.** Als du { $guess } gespielt hast, passte nur noch ein Code zu allen, und es war ein anderer.
review-wasted = { $guesses } Züge waren verschenkt: { $which }. Die Zeilen davor hatten gezeigt, dass sie nicht der Code sein konnten, und ihre Antworten konnten nicht helfen.
review-not-wasted = Das sind die übrigen Züge:
review-shortened = Die { $shown } wichtigsten von { $guesses } Zügen:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → geknackt
review-narrowed-in-words = von { $before } möglichen Codes blieben { $after }
review-cracked-in-words = damit war er geknackt
verdict-deduced = Gut kombiniert!
verdict-excellent = Hervorragend.
verdict-good = Gute Wahl.
verdict-good-probe = Guter Test, auch wenn er nicht der Code sein konnte.
verdict-fair = Ordentlich.
verdict-weak = Schwach.
verdict-gamble = Gewagt, und es ist aufgegangen.
verdict-wasted = Verschenkt.
review-possible =
    { $count ->
        [one] Der einzige übrige Code
       *[other] Noch möglich
    }: { $codes }
review-before = Vor diesem Zug:
review-missed = **Er konnte nicht der Code sein. Es stand schon fest: { $facts }.**
review-misfit = **Er konnte nicht der Code sein.**
review-fits = Er passt zu jeder Zeile, hätte also der Code sein können.
review-known = So viel stand schon fest:
review-probed = Er konnte nicht der Code sein, war aber ein guter Test: Die meisten Antworten darauf schließen viele Codes aus.
review-better = **Besser:** { $guess }. { $reason }
review-better-in-short = { $guess } wäre besser gewesen.
review-better-probe = **Besser:** { $guess }. Das kann nicht der Code sein, aber die Antwort darauf verrät mehr. { $reason }
better-apart = Bei jeder Antwort würde er zeigen, welcher der { $codes } Codes stimmt. Bei deinem konnten { $own } bleiben.
better-worst = Bei jeder Antwort blieben höchstens { $better } Codes. Bei deinem konnten { $own } bleiben.
better-average = Im Schnitt bleiben { $better } Codes; bei deinem { $own }.
better-answers = Er kann { $better } verschiedene Antworten bekommen, deiner nur { $own }.
better-could-win = Er konnte der Code sein, deiner nicht.
review-scores = **Können: { $skill }/100 · Glück: { $luck }/100**
review-bot =
    Beim selben Code hätte ich { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Züge
    } gebraucht.
review-legend = Die Zahlen am → sagen, wie viele Codes vor und nach einem Zug möglich waren. Glück 50 ist Durchschnitt. Bewertet wird die Wahl, nicht die Antwort. Auch ein glücklicher Zug kann also schwach sein.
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
fact-exactly = { $symbol } ist genau { $times } im Code
fact-at = { $symbol } steht an { $position } Stelle
fact-not-at = { $symbol } steht nicht an { $positions } Stelle
fact-none-at = { $symbols } stehen nicht an { $position } Stelle
number = { $count ->
        [0] keine
        [1] eine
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
digits = Ziffern
colours = Farben
pieces = Stellen
cited-in-words = Zeile { $row }: { $guess }. { $feedback }
misfit = Wäre der Code { $code }, bekäme Zeile { $row } { $feedback } statt { $got }.
misfit-in-words = Wäre der Code { $code }, bekäme Zeile { $row }: { $feedback } Sie bekam aber: { $got }
known-code = Code bisher: { $code }
known-also = Bisher: { $facts }
known-because = { $fact } ({ $cause })
piece-at = { $symbol } an { $position } Stelle
known-open = offen
supposing = 💭 **Angenommen, { $fact }.** Dann hätten wir:
testing = Danach blieben nur diese Codes zu prüfen: { $codes }.
conclusion = **Also: { $facts }.**
conclusion-repeat = **Also gilt auch: { $facts }.** Ein Code kann dasselbe mehrmals enthalten.
conclusion-supposed = Dann gilt: { $facts }.
conclusion-refuted = Die Annahme war demnach falsch. **Also: { $facts }.**
conclusion-not-this-code = Also ist der Code nicht { $code }.
conclusion-tested = { $count ->
        [one] Übrig bleibt nur { $codes }.
       *[other] Übrig bleiben { $codes }. Schau, worin sie gleich sind.
    } **Also: { $facts }.**
why = { $reason ->
        [none-in] Beide Zahlen von { $row } sind null, also enthält der Code keine ihrer { $pieces }.
        [all-in] Die beiden Zahlen von { $row } ergeben zusammen { $length }. Der Code enthält also alle ihre { $pieces }, und für andere ist kein Platz.
        [repeats] In { $row } kann nur { $symbol } zählen. Das wurde { $number }mal gespielt, und die Zahlen ergeben nur { $in-code } davon.
        [none-placed] In { $row } steht nichts am richtigen Platz.
        [in-found] Zählt man beide Zahlen von { $row } zusammen, enthält der Code nur { $in-code } ihrer { $pieces }. So viele haben wir schon: { $symbols }.
        [in-needed] Zählt man beide Zahlen von { $row } zusammen, enthält der Code { $in-code } ihrer { $pieces }. Übrig ist nur noch: { $symbols }.
        [placed-found] { $row } hat nur { $placed } am richtigen Platz, und so viele haben wir schon: { $symbols }.
        [placed-needed] { $row } hat { $placed } am richtigen Platz, und dafür bleibt nur noch: { $symbols }.
        [stays-put] In { $row } steht nichts am falschen Platz. Der Code enthält { $symbols }, also muss { $row } { $symbols } am richtigen Platz haben.
        [would-move] In { $row } steht nichts am falschen Platz. Aber wäre { $count ->
            [one] { $symbols }
           *[other] eine von { $symbols }
        } im Code, stünde sie in { $row } am falschen Platz.
        [code-full] Der Code hat { $length } Stellen, und wir kennen alle: { $symbols }.
        [just-enough] Der Code hat { $length } Stellen zu füllen, und nur { $symbols } sind übrig.
        [last-place] { $count ->
            [one] { $symbol } muss irgendwo stehen, und jeder andere Platz ist besetzt oder ausgeschlossen.
           *[other] { $symbol } braucht { $number } Plätze, und nur { $number } sind dafür übrig.
        }
        [no-place] Für { $symbol } ist jeder Platz besetzt oder ausgeschlossen.
        [last-symbol] An { $position } Stelle muss etwas stehen, und alle anderen { $pieces } sind dort ausgeschlossen.
        [sum-is-whole] { $row } und { $other-row } haben keine { $pieces } gemeinsam. Der Code enthält { $in-code } aus { $row } und { $other-in-code } aus { $other-row }, und das sind alle { $length }. Für etwas, das in keiner der beiden steht, ist kein Platz.
        [sum-is-short] { $row } und { $other-row } haben keine { $pieces } gemeinsam. Der Code enthält { $in-code } aus { $row } und { $other-in-code } aus { $other-row }, braucht aber { $length }. Der Rest muss aus dem kommen, was keine der beiden Zeilen hat: { $unplayed }.{ $unplayed-out ->
            [0] {""}
           *[other] {" "}Ohne das, was ausgeschlossen ist, reicht das gerade.
        }
        [one-swapped] { $row } und { $other-row } haben dieselben { $pieces }, nur hat { $row } { $symbol } und { $other-row } dafür { $other-symbol }. Der Code enthält { $in-code } aus { $row }, aber nur { $other-in-code } aus { $other-row }.
        [one-place] { $row } und { $other-row } unterscheiden sich nur an { $position } Stelle. Mit { $symbol } dort hat { $row } eine mehr am richtigen Platz.
        [more-in] Aber der Code enthält nur { $in-code } der { $pieces } von { $row }, und so wären es { $number }: { $symbols }.
        [fewer-in] Aber der Code enthält { $in-code } der { $pieces } von { $row }, und so bliebe { $count ->
            [0] keine
           *[other] nur: { $symbols }
        }.
        [more-placed] Aber { $row } hat nur { $placed } am richtigen Platz, und so wären es { $number }: { $symbols }.
        [fewer-placed] Aber { $row } hat { $placed } am richtigen Platz, und dafür bliebe { $count ->
            [0] keine
           *[other] nur: { $symbols }
        }.
       *[marks] { $row } hat für jede der { $pieces } ein Zeichen.
    }
wrong-note = 📝 **Prüf deine Notizen.** Dort steht: { $fact }. Die Hinweise zeigen aber, dass das nicht stimmt.
point = { $topic ->
        [finish] Geh mit dem, was du weißt, zurück zu { $rows }. Was verrät die Zeile jetzt noch?
        [last] Zähle, was im Code ist und was nicht.
        [last-place] Welche Plätze sind für { $symbol } übrig?
        [last-symbol] Was kann noch an { $position } Stelle stehen?
        [add] Wie viel vom Code steckt in { $rows } zusammen? Und der Rest?
        [compare] Vergleiche { $rows }. Was hat sich geändert?
        [cases] Nur wenige Codes passen zu dem, was du weißt. Schreib sie auf, und prüfe jeden an den Zeilen.
       *[read] Sieh dir { $rows } genau an. Was verrät die Zeile schon allein?
    }
nudge-earlier = So viel haben die Zeilen schon gezeigt:
point-suppose = Angenommen, { $fact }. Was geht dann schief?
point-again = Du siehst es nicht? Tippe noch einmal { $nudge }.
plan-new-pieces = **Spiel verschiedene { $pieces }, die du noch nicht probiert hast.**
plan-build = { $way ->
        [rearrange] **Spiel die { $pieces } von { $guess } noch einmal, und versetze { $moved } davon.** Versuch zum Beispiel { $example }.
        [marks] **Geh von { $guess } aus. Lass stehen, was richtig steht, und versetze, was woanders hingehört.** Versuch zum Beispiel { $example }.
        [move] **Bau auf { $guess } auf: Versetze { $moved } der { $pieces }, und tausch den Rest aus.** Die Zahlen sagen, wie viele, aber nicht welche, also such sie dir aus. Bei { $example } etwa wird das versetzt: { $moved-ones }.
        [keep] **Bau auf { $guess } auf: Lass { $kept } der { $pieces } stehen, und tausch den Rest aus.** Die Zahlen sagen, wie viele, aber nicht welche, also such sie dir aus. Bei { $example } etwa bleibt das stehen: { $kept-ones }.
       *[both] **Bau auf { $guess } auf: Lass { $kept } der { $pieces } stehen, versetze { $moved }, und tausch den Rest aus.** Die Zahlen sagen, wie viele, aber nicht welche, also such sie dir aus. Bei { $example } etwa bleibt das stehen: { $kept-ones }. Und das wird versetzt: { $moved-ones }.
    }
plan-other-rows = Das Beispiel passt auch zu deinen anderen Zeilen, es könnte also der Code sein. Prüf deinen eigenen Zug genauso an ihnen.
plan-few = Nur { $number } Codes passen noch zu jeder Zeile. Nur für manche davon gilt: { $fact }. **Probier das im nächsten Zug, um es herauszufinden.**
plan-last = Nur ein Code ist übrig, und für ihn gilt: **{ $fact }.**
plan-enter = **Du hast den ganzen Code. Spiel ihn!**
coach-offer = 💡 Die letzten zwei Züge konnten nichts Neues verraten. Hängst du fest? Versuch { $how }.

## Puzzles

puzzle-title = { $difficulty ->
        [hard] Schweres
        [medium] Mittleres
       *[easy] Leichtes
    } Rätsel · { $mode }
puzzle-question = Genau ein Code passt zu allen Zeilen.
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
lesson-not-passed = Diese Lektion hast du noch nicht geschafft. Dazu brauchst du drei richtige Antworten in Folge. Noch ein Versuch?
lesson-page = { $page } von { $pages }
lesson-name = { $name ->
        [read] Einen Zug lesen
        [finish] Einen Zug zu Ende denken
        [last] Was übrig bleibt
        [add] Züge zusammenzählen
        [compare] Zwei Züge vergleichen
        [suppose] Annehmen
        [cases] Codes prüfen
        [choose] Einen Zug wählen
       *[play] So geht es
    }
lesson-idea = { $name ->
        [read] Manche Zeilen sprechen für sich. Zähl die beiden Zahlen zusammen, dann weißt du, wie viel von der Zeile im Code ist.
        [finish] Geh mit deinem Wissen zu einer Zeile zurück. Vielleicht bleibt nur ein Weg zu ihren Zahlen.
        [last] Wenn alles andere ausgeschlossen ist, muss das Übrige stimmen.
        [add] Haben zwei Zeilen nichts gemeinsam, zähl ihre Zahlen zusammen. Das verrät etwas über das, was in keiner steht.
        [compare] Sind zwei Zeilen fast gleich, erklärt ihr Unterschied den Unterschied der Zahlen.
        [suppose] Du hängst fest? Wähle etwas, das in zwei Zeilen steht, und nimm an, es sei dabei, nicht dabei oder am richtigen Platz. Denk ein, zwei Schritte weiter. Geht eine Zeile schief, gilt das Gegenteil. Sonst wähle etwas anderes.
        [cases] Passen höchstens vier Codes zu deinem Wissen, schreib sie auf. Frag bei jedem: Hätte jede Zeile ihre Zahlen bekommen?
       *[choose] Ein guter Zug testet mehreres, das noch offen ist. Er muss kein möglicher Code sein.
    }
course-banner = Codes knacken lernen
course-about = Erst Beispiele, dann bist du dran. Drei richtige in Folge, und die Lektion ist geschafft.
course-offer = Vom ersten Spiel bis zu schweren Rätseln. Drück Lernen, dann siehst es nur du.
course-passed = ✅ geschafft
course-next = Als Nächstes: **{ $lesson }**. Tipp auf die Nummer, oder auf eine andere.
course-done = 🎓 **Du hast alle geschafft!** Jetzt schau, wie weit du in einer Serie kommst.
drill-in = Ist { $symbol } im Code?
drill-at = Steht { $symbol } an { $position } Stelle?
drill-at-least = Ist { $symbol } mindestens { $times } im Code?
drill-choose = **Welcher Zug ist jetzt der beste?**
drill-either = { $with } und { $without } passen beide zu jeder Zeile, und nur für den ersten gilt: { $fact }.
drill-run = Richtig in Folge: { $right } von { $needed }
drill-passed = 🎉 **Drei in Folge: Lektion geschafft!**
choice-best = ✅ { $guess } **testet am meisten.** → { $left }
choice-known = ❌ { $guess } spielt { $symbol }, und das ist nicht dabei. → { $left }
choice-repeats = ❌ { $guess } wiederholt { $symbol } und testet so weniger. → { $left }
choice-legend = → wie viele Codes der Zug im Schnitt übrig lässt

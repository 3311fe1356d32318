## Buttons

button-join = Mitmachen
button-mixed-rounds = Gemischte Runden
button-races-only = Nur Rennen
button-next-round = Nächste Runde
button-end-round = Runde beenden
button-the-bot = Der Bot

## The keypad and the box

pad-cracked =
    In { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    } geknackt!
pad-results-later = Das Ergebnis kommt, wenn alle fertig sind.
pad-out-waiting = Du bist fürs Erste fertig. Den Code gibt es, wenn alle fertig sind.
pad-contest-over = Vorbei! Das Ergebnis steht im Kanal.

## Races, duels and parties

race-title = Rennen · { $mode }
race-about = Alle knacken denselben Code am eigenen Brett. Die wenigsten Züge gewinnen, bei Gleichstand zählt die Zeit. Endet { $time }.
race-empty = Noch niemand dabei. Mach mit!
race-won = { $name } gewinnt das Rennen!
race-tied = Gleichstand im Rennen!
race-no-winner = Das Rennen ist vorbei
race-nobody-joined = Das Rennen ist vorbei, und niemand hat gespielt. Der Code war { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duell · { $mode }
duel-pick = **Wen forderst du zum Duell?**
duel-invitation = { $starter } fordert { $friend } zum Duell!
duel-about-codes = Ihr wählt euch gegenseitig einen Code. Die Einladung verfällt { $time }.
duel-about = Weniger Züge gewinnen. Ohne Zug endet es { $time }.
duel-code-ready = Code steht
duel-code-missing = Code fehlt noch
duel-code-set = Dein Code steht. Dein Brett erscheint hier, sobald auch der andere steht.
duel-won = { $name } gewinnt das Duell!
duel-drawn = Unentschieden!
duel-declined = { $friend } hat das Duell mit { $starter } abgelehnt.
duel-withdrawn = { $starter } hat das Duell mit { $friend } abgesagt.
duel-lapsed = Das Duell von { $starter } und { $friend } hat nie begonnen und ist verfallen.
duel-score = Stand: { $starter } { $starter-wins }, { $friend } { $friend-wins }
party-title = Party · { $mode }
party-round = Party · Runde { $round } von { $rounds }
party-standing = **Punkte bisher**
round-name-race = Rennen
round-name-puzzle = Rätsel
round-name-open-table = offener Tisch
round-name-friends-code = Freundescode
round-cracked-table = geknackt
round-fitting =
    { $guesses ->
        [one] { $guesses } guter Versuch
       *[other] { $guesses } gute Versuche
    }
round-wrong = falsche Antwort
round-out-of-time = Zeit abgelaufen
round-solved = gelöst
round-setter = wählt den Code
round-choosing = { $name } liegt von allen, die mitspielen, hinten und wählt den Code. Sonst ziehe ich { $time } einen.
round-swap-choosing = Es geht los, sobald beide Codes stehen. Fehlt einer, ziehe ich ihn { $time }.
round-code-for = { $name } musste { $code } knacken.
round-double = **Die letzte Runde zählt doppelt:**
round-open-table-points = { $prize } fürs Knacken, und { $each } für jeden guten Versuch. Heb dir vielleicht einen Zug zum Knacken auf.
round-halving-points = { $prize } fürs Knacken. Wer die möglichen Codes halbiert hat, bekommt { $each }.
round-open-table = **Offener Tisch:** ein Brett für alle, ohne Reihenfolge, je { $attempts } Züge.
round-good-try = Ein Fehlschuss punktet als guter Versuch, wenn die Zeilen darüber ihn nicht ausschlossen.
round-setter-points = { $name } bekommt { $each } für jeden, der scheitert oder mehr als { $guesses } Züge braucht.
round-friends-code = **Freundescode:** { $name } wählt ihn, die anderen knacken ihn mit möglichst wenigen Zügen.
round-swap = **Freundescode:** { $first } und { $second } wählen füreinander je einen Code.
round-puzzle-points = { $points } für die richtige Antwort und { $each } für jeden, der langsamer ist oder falsch liegt.
round-puzzle = **Rätsel:** Nur ein Code passt zu den Hinweisen. Du hast eine Antwort.
round-race-points = { $points } fürs Knacken und { $each } für jeden, den du schlägst.
round-race = **Rennen:** ein Code, eigene Bretter. Die wenigsten Züge gewinnen, bei Gleichstand zählt die Zeit.
party-about =
    { $rounds ->
       *[other] { $rounds } Rennen
    } zu { $minutes } Min. Knacken bringt 1 Punkt und 1 für jeden, den du schlägst.
party-about-mixed = { $rounds } Runden bis { $minutes } Min. Der Reihe nach: { $order }.
party-who = **Dabei ({ $count }):** { $names }
party-lobby-next = { $host } drückt „Start“, wenn alle da sind. Nach zwei Minuten darf es jeder. Verfällt { $time }.
party-round-next = Endet { $time } oder wenn alle fertig sind.
party-round-closing = ⏳ Die meisten sind fertig! Endet { $time } oder wenn { $host } „Runde beenden“ drückt.
party-break-next = Die nächste Runde beginnt { $time } oder wenn { $host } „Nächste Runde“ drückt.
party-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
party-points-before =
    { $count ->
        [one] vorher { $count } Punkt
       *[other] vorher { $count } Punkte
    }
party-away = setzt aus
party-left = Du bist raus. Mit „Mitmachen“ kommst du samt Punkten zurück.
party-leave-question = Die Party verlassen? Sie geht ohne dich weiter, und deine Punkte bleiben.
party-won = { $name } gewinnt die Party!
party-tied = { $names } teilen sich den Sieg!
award-comeback = 🚀 **Beste Aufholjagd:** { $name }, von #{ $from } auf #{ $to }
award-luckiest = 🍀 **Größtes Glück:** { $name }, 1 von { $codes } in Runde { $round }
award-sharpest = 🧠 **Schärfster Verstand:** { $name }, mit Können { $skill } in Runde { $round }
award-quickest = ⚡ **Am schnellsten geknackt:** { $name }, in { $time } in Runde { $round }
award-loyal = 💘 **Treu bis zuletzt:** { $name }, mit { $symbol } in { $guesses } Zügen von Runde { $round }. Im Code kam das nicht vor
award-nearest = 🎯 **Am knappsten daneben:** { $name }, mit { $guess } in Runde { $round }: { $placed } am richtigen Platz
award-code-maker = 🔐 **Codeschmiede:** { $name }, hat in Runde { $round } einen Code gewählt
award-never-gave-up = 🐢 **Nie aufgegeben:** { $name }, hat Runde { $round } mit Zug { $guesses } geknackt
award-icebreaker = 🧊 **Eisbrecher:** { $name }, mit dem ersten Zug der Party
award-favourite =
    🧸 **Glücksbringer:** { $name }, { $guesses ->
        [one] mit { $symbol } in { $guesses } Zug
       *[other] mit { $symbol } in { $guesses } Zügen
    }
award-opening = 🎬 **Großer Auftritt:** { $name }, mit { $guess } zum Auftakt
award-last-word = 🎤 **Berühmte letzte Worte:** { $name }, mit { $guess } zum Schluss
award-busy =
    🐝 **Fleißige Biene:** { $name }, { $guesses ->
        [one] mit { $guesses } Zug
       *[other] mit { $guesses } Zügen
    }
award-company =
    🎈 **Gute Gesellschaft:** { $name }, { $rounds ->
        [one] hat in { $rounds } Runde geraten
       *[other] hat in { $rounds } Runden geraten
    }
award-tied = { $award } (gleichauf mit { $names })
party-no-winner = Die Party ist vorbei
party-never-played = Die Party ist vorbei, und niemand hat gespielt.
party-full = Diese Party ist voll. Starte eine neue mit { $party }.
party-needs-two = Eine Party braucht zwei. Bitte jemanden, „Mitmachen“ zu drücken.
party-clues-in-play = Diese Zeilen stammen aus einer Partyrunde, die noch läuft, darum helfe ich dabei noch nicht. Frag noch mal, wenn die Runde vorbei ist!
party-not-the-setter = Diesen Code wählt, wer auf dem letzten Platz liegt.
party-host-starts = Jetzt kann nur starten, wer die Party leitet. Alle anderen können es { $time }.
party-only-for-host = Das kann nur, wer die Party leitet, oder die Moderation. Haben andere schon gezogen, kann nur die Moderation absagen.
picture-podium = Das Podest mit Namen und Punkten der ersten drei.
contest-over = Vorbei. Das Ergebnis steht weiter unten.
contest-over-won = Vorbei. Erster Platz: { $names }. Das Ergebnis steht unten.
contest-card-moved = Dieses Spiel steht jetzt weiter unten.
party-begun = Die Party hat begonnen. Ihre Runden stehen weiter unten.
duel-can-begin = { $name }, beide Codes stehen. Dein Duell hat begonnen!
watching-rule = Wer einen Code festlegt oder knackt, sieht die Züge der anderen dazu.
watching-player = 👀 **{ $name }**
watching-everyone = **Alle**
watching-nothing-yet = 👀 Du kennst den Code, also erscheinen hier die Züge der anderen.
own-lobby = ✅ Du bist dabei! Deine Tastatur erscheint in jeder Runde von selbst.
own-round-over = Die Runde ist vorbei.
own-time-up = Die Zeit ist um.
own-points = Du bekommst **{ $gained }** für diese Runde.
    Du bist auf **Platz { $place }**, Stand: { $total }.
own-won = 🥇 Du hast gewonnen!
own-tied = 🥇 Du teilst dir den ersten Platz!
own-place = Du bist auf Platz { $place } von { $players }
own-called-off = Das wurde abgebrochen und zählt für niemanden.
rating-legend = In Klammern: die Änderung der Wertung.
unrated-alone = Keine Wertung ändert sich: Es zählt erst ab zwei Leuten.
unrated-too-often = Keine Wertung ändert sich: Pro Tag zählen nur drei Partien zwischen denselben Leuten.
unrated-forgotten = Keine Wertung ändert sich: Die Gegenseite hat ihre Daten gelöscht.
unrated-even = Keine Wertung ändert sich: Es lief genau wie erwartet.
contest-called-off = { $title } wurde abgesagt und zählt für niemanden.
entrant-ready = noch kein Zug
entrant-guessing =
    { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Züge
    }
entrant-cracked = geknackt in { $guesses }
entrant-lost = keine Versuche mehr
entrant-forfeited = nicht beendet
picture-contest = Die Bretter nebeneinander, das beste zuerst, jedes unter Platz und Namen.
picture-open-table = Der offene Tisch mit den Zügen aller.

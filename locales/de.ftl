# German. Model-written, and not reviewed by a native speaker. en.ftl has the notes for translators.

language-name = Deutsch
language-other-names = German, alemán, alemão, allemand
thousands-separator = .
decimal-separator = ,
colour =
    { $number ->
        [1] Rot
        [2] Orange
        [3] Gelb
        [4] Grün
        [5] Blau
        [6] Lila
        [7] Braun
       *[8] Weiß
    }
colour-other-names =
    { $number ->
        [4] gruen
        [6] Violett
       *[other] {""}
    }

## Commands

about-bot = Mastermind spielen
about-start = Ein Spiel in diesem Kanal starten
about-guess = Den Code dieses Kanals raten
about-menu = Alles per Knopfdruck
about-daily = Der Tagescode, ganz privat
about-solo = Am eigenen Brett spielen
about-race = Wettlauf um denselben Code
about-party = Mehrere Runden, ein Sieg
about-duel = Code gegen Code
about-challenge = Andere raten lassen
about-puzzle = Ein Code, ein Versuch
about-run = Immer schwerere Rätsel
about-board = Den Spielstand zeigen
about-stop = Das Spiel beenden
about-hint = Einen guten Zug vorschlagen
about-nudge = Erst ein Fingerzeig, dann der Schritt
about-review = Das letzte Spiel auswerten
about-learn = Lektionen im Kombinieren
about-solve = Ich knacke deinen Code
about-clues = Eigene Hinweise lösen
about-stats = Spiele, Siege und Serien
about-top = Die Besten des Servers
about-prefs = Deine Einstellungen
about-admin = Einstellungen des Servers
about-forget = Deine Daten löschen
about-help = Befehle und Regeln
about-rules = Wie ein Modus geht

option-mode = Der Spielmodus
option-mode-top = Nur diesen Modus zählen
option-code = Dein Zug
option-code-start = Wähl den Code selbst. Niemand sonst sieht ihn
option-code-solve = Der Code, den ich knacken soll
option-attempts = Wie viele Versuche es gibt
option-length = Wie lang der Code ist
option-symbols = Wie viele Ziffern oder Farben es gibt
option-repeats = Ob sich im Code ein Stecker wiederholen darf
option-hard = Ob jeder Zug zu allen Antworten passen muss
option-minutes = Wie lange das Rennen dauert
option-minutes-party = Wie lange jede Runde dauert
option-rounds = Wie viele Runden es gibt
option-races-only = Ob jede Runde ein Rennen ist
option-difficulty = Wie schwer das Knobeln ist
option-friend = Wer raten darf. Leer für den ganzen Kanal
option-friend-duel = Gegen wen du spielst
option-bot = Stattdessen gegen mich, auf dieser Stufe
option-player = Wessen Statistik. Leer für deine eigene
option-period = Heute, diese Woche, dieser Monat oder insgesamt
option-words = Bretter als Sätze, für Screenreader
option-hide = Deine täglichen Züge verbergen
option-remind = Eine DM, wenn du den Tagescode noch nicht gespielt hast
option-language = Die Sprache für alles, was nur du siehst
option-confirm = True löscht deine Daten endgültig
option-admin-channels = Wo der Bot spielt: #eins #zwei, oder all
option-admin-mode = Der Modus, wenn keiner genannt wird
option-admin-prefix = Womit geschriebene Befehle beginnen
option-admin-language = Die Sprache für alles, was der Kanal sieht
option-admin-bare = Ob eine Nachricht, die nur ein Code ist, als Zug zählt
option-admin-ban = Diese Person hier vom Spielen ausschließen
option-admin-unban = Diese Person hier wieder spielen lassen
option-admin-reset = Die Ranglisten des Servers zurücksetzen, mit Rückfrage
option-admin-reset-player = Den Platz dieser Person in den Ranglisten löschen, mit Rückfrage
option-admin-recap = Wohin der tägliche Rückblick kommt: #kanal, auto, oder off

### Screens

## People and time

someone = jemand
a-friend = jemand
names-two = { $first } und { $second }
names-three = { $first }, { $second } und { $third }
names-many = { $first } und { $others } weitere
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
clauses-and = { $first }, und { $last }
and-more = und { $count } weitere
addressed = **{ $name }** · { $text }
seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
time-from-now = in { $duration }

## Buttons

button-keypad = Tastatur
button-type = Eingeben
button-hint = Hinweis
button-give-up = Aufgeben
button-confirm-give-up = Ja, aufgeben
button-keep-playing = Weiterspielen
button-decline = Ablehnen
button-again = Noch mal
button-review = Analyse
button-nudge = Denkanstoß
button-next-nudge = Noch ein Anstoß
button-best-guess = Bester Zug
button-step-through = Zug um Zug
button-overview = Übersicht
button-round = Runde { $round }
button-puzzle = Rätsel
button-answer = Lösen
button-explain = Erklären
button-run = Serie
button-run-next = Nächstes Rätsel
button-run-again = Neue Serie
button-run-try = Selbst versuchen
button-next-puzzle = Neu: { $difficulty ->
        [hard] schwer
        [medium] mittel
       *[easy] leicht
    }
button-back = Zurück
button-why = Warum?
button-show-step = Zeig es mir
button-rematch = Revanche
button-next-level = Jetzt { $level }
button-set-code = Code wählen
button-undo = Löschen
button-skip = Kein Zug
button-mark-placed = Richtiger Platz
button-mark-elsewhere = Woanders
button-mark-absent = Nicht dabei
button-submit = Senden
button-notes = Notizen
button-done = Fertig
button-clear-notes = Notizen löschen
button-play = Spielen
button-play-number = Spielen { $number }
button-end-number = Beenden { $number }
button-join = Mitmachen
button-share = Teilen
button-friends-boards = Bretter der Freunde
button-hide-guesses = Züge verbergen
button-show-guesses = Züge zeigen
button-remind = Erinnere mich
button-stop-reminding = Nicht mehr erinnern
button-start = Start
button-solo = Solo
button-friends = Freunde
button-race = Rennen
button-party = Party
button-leave = Gehen
button-mixed-rounds = Gemischte Runden
button-races-only = Nur Rennen
button-next-round = Nächste Runde
button-end-round = Runde beenden
button-duel = Duell
button-the-bot = Der Bot
button-duel-me = Duell mit mir
button-challenge = Herausfordern
button-daily = Tagescode
button-everyone = Ganzer Kanal
button-how-to-play = So geht's
button-learn = Lernen
button-learn-this = Das lernen
button-lessons = Lektionen
button-next-lesson = Nächste Lektion
button-your-turn = Jetzt ich
button-another = Noch eine
button-real-game = Richtiges Spiel
button-menu = Menü
button-all-commands = Alle Befehle
button-next = Weiter
button-standings = Rangliste
button-settings = Optionen
button-my-stats = Meine Statistik
button-my-data = Meine Daten
button-delete-my-data = Meine Daten löschen
button-words-on = Sätze einschalten
button-words-off = Sätze ausschalten
button-all-channels = Alle Kanäle erlauben
button-bare-on = Ohne Befehl erlauben
button-bare-off = Befehl verlangen
button-recap-off = Rückblick ausschalten
button-recap-on = Rückblick an
button-stop-recaps = Abbestellen
button-reset = Zurücksetzen
button-confirm-reset = Ja, zurücksetzen
button-cancel = Abbrechen
button-my-board = Mein Brett
button-call-off = Absagen

## Rules

shape-digits = { $length } Ziffern von 0 bis { $highest }
shape-different-digits = { $length } verschiedene Ziffern von 0 bis { $highest }
shape-colours = { $length } Stecker aus { $highest } Farben
shape-different-colours = { $length } verschiedene Stecker aus { $highest } Farben
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } Versuch
       *[other] { $attempts } Versuche
    }
rules-hard = Schwer: Jeder Zug muss zu allen Antworten passen.
rules-secret-repeats = Im Code darf sich ein Stecker wiederholen.
rules-guess-repeats = In einem Zug darf sich ein Stecker wiederholen.
rules-no-repeats = In einem Zug darf sich kein Stecker wiederholen.
rules-typing-colours = Schreib Farben als Ziffern, Namen oder Emojis.
rules-example = Ist der Code { $secret }, bekommt { $guess }: { $feedback }
scoring-pieces = Ich sage dir, wie viele Stecker richtig sitzen und wie viele im Code, aber am falschen Platz sind.
scoring-bulls = Ein Bulle ist eine richtige Ziffer am richtigen Platz, eine Kuh eine richtige Ziffer am falschen.
scoring-marks = Jede Ziffer bekommt ein Zeichen: ! richtiger Platz, ? woanders im Code, x nicht dabei.
legend-pieces = { $placed } so viele am richtigen Platz · { $misplaced } am falschen
legend-bulls = { $placed } so viele Bullen · { $misplaced } so viele Kühe
legend-marks = { $placed } richtig · { $elsewhere } woanders · { $absent } nicht dabei

## Feedback

feedback-placed = Am richtigen Platz: { $count }
feedback-misplaced = Am falschen Platz: { $count }
feedback-pieces = { $placed } am richtigen, { $misplaced } am falschen Platz.
feedback-bulls =
    { $placed ->
        [one] { $placed } Bulle
       *[other] { $placed } Bullen
    } und { $misplaced ->
        [one] { $misplaced } Kuh
       *[other] { $misplaced } Kühe
    }.
marks-placed = Richtiger Platz: { $symbols }.
marks-elsewhere = Woanders: { $symbols }.
marks-absent = Nicht im Code: { $symbols }.
row-in-words = Runde { $round }: { $guess }. { $feedback }
latest-in-words = Letzter Zug: { $feedback }
row-by-player-in-words = Runde { $round }, von { $name }: { $guess }. { $feedback }

## The channel's game

game-banner = MASTERMIND
game-title = **Mastermind** · { $mode }
game-question = Knackst du den Geheimcode?
game-replaced = Das letzte Spiel blieb liegen. Sein Code war { $code }.
game-challenge = { $setter } fordert { $friend } heraus!
game-set-code = { $setter } hat den Code gewählt.
game-round = **Runde { $round }**
game-how = Wähl „Tastatur“ oder schreib { $command }.
game-how-in-terminal = Gib einen Code ein und drück Enter. Hilfe gibt es mit { $nudge } oder { $hint }.
game-over = Dieses Spiel ist vorbei.
attempts-left =
    Noch { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
practice-easier = Übungsspiel: Die Regeln sind leichter.
practice-hinted = Bei einem Sieg ein Übungsspiel: Es gab einen Tipp.
give-up-shared = Aufgeben? Das beendet das Spiel für alle und zeigt den Code.
give-up-solo = Aufgeben? Das beendet dein Spiel und zeigt den Code.
give-up-contest = Aufgeben? Du kannst nicht wieder einsteigen.
give-up-round = Diese Runde aufgeben? Du bleibst in der Party.
call-off = Absagen? Es zählt dann für niemanden.
give-up-or-call-off = Aufgeben und die anderen weiterspielen lassen, oder für alle absagen?
gave-up = Du hast aufgegeben. Der Code steht im Kanal.
called-off = Erledigt, es ist abgesagt.
gave-up-own-board = Du hast aufgegeben. Dein Brett siehst nur du.
kept-playing = Gut so! Es geht weiter.

## Endings

banner-won = Glückwunsch, geknackt!
banner-lost = Schade, verloren! Gleich noch mal!
banner-daily-lost = Diesmal nicht. Morgen gibt es einen neuen Code!
banner-marks-won = Richtig!
banner-marks-far = Weit daneben
banner-marks-closer = Es wurde schon wärmer
banner-marks-close = Ganz knapp
ending-code = Der Code war { $code }.
ending-stopped = { $name } hat das Spiel beendet.
ending-stopped-in-terminal = Spiel beendet.
ending-declined = { $name } hat die Herausforderung abgelehnt.
ending-left = Das Spiel ist vorbei, weil jemand nicht mehr dabei ist.
ending-own-code = { $setter } hat den eigenen Code ausprobiert.
ending-cracked =
    { $names } { $players ->
        [one] hat
       *[other] haben
    } ihn in { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    } geknackt.
ending-cracked-set-code =
    { $names } { $players ->
        [one] hat
       *[other] haben
    } den Code von { $setter } in { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    } geknackt.
ending-held =
    Der Code von { $setter } hat { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Züge
    } überstanden.
picture-board =
    Das fertige Brett mit { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    }. Der Code war { $code }.

## The keypad and the box

pad-channel = **Deine Tastatur** · { $mode }
pad-solo = **Solo** · { $mode }
pad-race = **Dein Rennen** · { $mode }
pad-duel = **Dein Duell** · { $mode }
pad-puzzle = **Deine Lösung** · { $mode }
pad-daily = **Dein Tagescode #{ $day }**
pad-secret = **Wähl den Code** · nur du siehst ihn
pad-draft-in-words = Bisher eingegeben: { $code }.
pad-no-draft-in-words = Noch nichts eingegeben.
pad-check = Nichts gesendet. Prüf die Anzeige und drück dann „Senden“.
pad-too-late = Dieses Brett war schon beendet, darum wurde nichts gespielt.
pad-ends = endet { $time }
pad-unseen-row = **Jemand hat inzwischen gezogen.** Dein Zug ist noch nicht gesendet: Sieh dir die neue Zeile an und drück dann „Senden“.
notes-how = **Notizen:** Einmal tippen streicht durch, noch einmal markiert als sicher dabei.
notes-in = Dabei: { $symbols }
notes-out = Nicht dabei: { $symbols }
pad-offer = Dein Brett ist privat, darum spiele ich hier Getipptes nicht. Drück „Spielen“, um es zu öffnen.
pad-cracked =
    In { $guesses ->
        [one] { $guesses } Zug
       *[other] { $guesses } Zügen
    } geknackt!
pad-results-later = Das Ergebnis kommt, wenn alle fertig sind.
pad-out-waiting = Dein Spiel ist vorbei. Den Code gibt es, wenn alle fertig sind.
pad-contest-over = Vorbei! Das Ergebnis steht im Kanal.
box-guess = Dein Zug
box-daily = Tagescode #{ $day }
box-secret = Wähl den Code
box-example = Zum Beispiel { $example }
box-private = Das sieht sonst niemand
box-late = Es kann losgehen.

## Challenges

challenge-pick = **Wer soll deinen Code knacken?**
pick-friend = Gegenüber
challenge-for-friend = { $setter }, wähl einen Code für { $friend }. Er bleibt geheim.
challenge-for-channel = { $setter }, wähl einen Code für den Kanal. Er bleibt geheim.
challenge-code-set = Dein Code steht, und nur du kennst ihn. Das Spiel beginnt im Kanal.

## Solo games, races and duels

solo-offer = Drück „Spielen“ für ein Brett, das nur du siehst.
solo-title = Solo · { $mode }
race-title = Rennen · { $mode }
race-about = Gleicher Code, eigenes Brett. Die wenigsten Züge gewinnen. Endet { $time }.
race-empty = Noch niemand dabei. Mach mit!
race-won = { $name } gewinnt das Rennen!
race-tied = Gleichstand im Rennen!
race-no-winner = Das Rennen ist vorbei
race-nobody-joined = Das Rennen ist vorbei, und niemand hat gespielt. Der Code war { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duell · { $mode }
duel-pick = **Wen forderst du zum Duell?**
duel-invitation = { $starter } fordert { $friend } zum Duell!
duel-about-codes = Ihr wählt euch gegenseitig einen Code. Verfällt { $time }.
duel-about = Weniger Züge gewinnen. Ohne Zug endet es { $time }.
duel-code-ready = Code steht
duel-code-missing = Code fehlt noch
duel-code-set = Dein Code steht. Drück „Spielen“, sobald beide stehen.
duel-codes-set = Beide Codes stehen. Drück „Spielen“!
duel-won = { $name } gewinnt das Duell!
duel-drawn = Unentschieden!
duel-declined = { $friend } hat das Duell mit { $starter } abgelehnt.
duel-withdrawn = { $starter } hat das Duell mit { $friend } abgesagt.
duel-lapsed = Das Duell von { $starter } und { $friend } hat nie begonnen und ist verfallen.
duel-score = Stand: { $starter } { $starter-wins }, { $friend } { $friend-wins }
bot-duel-title = Duell mit mir · { $mode }
bot-duel-about = Wir wählen je einen Code und ziehen abwechselnd. Weniger Züge gewinnen. Ich sehe nur die Antworten, nie deinen Code.
bot-level =
    { $level ->
        [easy] Leicht
       *[medium] Mittel
        [hard] Schwer
    }
bot-duel-level =
    { $level ->
        [easy] **Leicht:** Ich vergesse ältere Antworten.
       *[medium] **Mittel:** Ich probiere irgendeinen Code, der noch passt.
        [hard] **Schwer:** Ich gebe alles.
    }
bot-duel-my-board = **Ich** ({ $level }) suche dein { $code }
bot-duel-your-board = **Du**
bot-duel-won = Du hast mich geschlagen!
bot-duel-lost = Diesmal gewinne ich!
picture-bot-duel = Dein Brett neben dem des Bots.
party-title = Party · { $mode }
party-round = Party · Runde { $round } von { $rounds }
party-standing = **Punkte bisher**
round-cracked-table = geknackt
round-wrong = falsche Antwort
round-solved = gelöst
round-setter = wählt den Code
round-choosing = { $name } liegt hinten und wählt den Code. Sonst ziehe ich { $time } einen.
round-double = **Letzte Runde: Punkte zählen doppelt!**
round-open-table-points = { $points } Punkte fürs Knacken. Wer die möglichen Codes halbiert hat, bekommt 1.
round-open-table = **Offener Tisch:** ein Brett für alle, je { $attempts } Züge. Jetzt ziehen oder abwarten?
round-friends-code-points = Punkte wie im Rennen. { $name } bekommt 1 für jeden, der über { $guesses } Züge braucht.
round-friends-code = **Freundescode:** { $name } wählt ihn, die anderen rennen.
round-puzzle-points = 1 Punkt, wenn richtig, und 1 für jeden, der langsamer ist oder falsch liegt.
round-puzzle = **Rätsel:** Nur ein Code passt zu den Hinweisen. Du hast eine Antwort.
round-race-points = 1 Punkt fürs Knacken und 1 für jeden, den du schlägst.
round-race = **Rennen:** ein Code, eigene Bretter. Die wenigsten Züge gewinnen.
party-about =
    { $rounds ->
       *[other] { $rounds } Rennen
    } zu { $minutes } Min. Knacken bringt 1 Punkt und 1 für jeden, den du schlägst.
party-about-mixed = { $rounds } Runden bis { $minutes } Min. Der Reihe nach: Rennen, Rätsel, Freundescode, offener Tisch.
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
party-away = setzt aus
party-left = Du bist raus. Mit „Mitmachen“ kommst du samt Punkten zurück.
party-leave-question = Die Party verlassen? Sie geht ohne dich weiter, und deine Punkte bleiben.
party-won = { $name } gewinnt die Party!
party-tied = Gleichstand bei der Party!
award-comeback = 🚀 **Beste Aufholjagd:** { $name }, von #{ $from } auf #{ $to }
award-luckiest = 🍀 **Größtes Glück:** { $name }, 1 von { $codes } in Runde { $round }
award-sharpest = 🧠 **Schärfster Verstand:** { $name }, mit Können { $skill } in Runde { $round }
party-no-winner = Die Party ist vorbei
party-never-played = Die Party ist vorbei, und niemand hat gespielt.
party-pick-review = Welche Runde soll ich auswerten?
party-full = Diese Party ist voll. Starte eine neue mit { $party }.
party-needs-two = Eine Party braucht zwei. Bitte jemanden, „Mitmachen“ zu drücken.
party-not-the-setter = Diesen Code wählt, wer auf dem letzten Platz liegt.
party-host-starts = Jetzt kann nur starten, wer die Party leitet. Alle anderen können es { $time }.
party-only-for-host = Das kann nur, wer die Party leitet, oder die Moderation. Haben andere schon gezogen, kann nur die Moderation absagen.
picture-podium = Das Podest mit Namen und Punkten der ersten drei.
contest-over = Vorbei. Das Ergebnis steht weiter unten.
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
unaided-board-is-running = Du spielst gerade ein Spiel ohne Tipps, darum helfe ich bei keinem Code dieser Länge. Spiel es zu Ende und frag dann noch mal!

## The daily

daily-banner = Tagescode #{ $day }
daily-about = Ein Code für alle, und nur ein Spiel.
daily-nobody = Hier ist noch niemand fertig.
daily-finishers = **Schon fertig**
daily-not-cracked = nicht geknackt
daily-next = Nächster Code { $time }.
daily-press-play = Drück Spielen für ein privates Brett.
daily-type = Drück „Spielen“ oder schreib { $command }.
daily-streak = Serie: { $days }
daily-skill = Können { $skill }
streak-milestone = 🔥 **{ $days } Tage in Folge!**
streak-best = ⭐ **Neuer Rekord!**
streak-ended = Deine letzte Serie kam auf { $days } Tage. Das war stark!
daily-copy = Zum Teilen kopieren:
daily-grid = Mastermind-Tagescode #{ $day } { $score }/{ $attempts }
daily-grid-legend = { $placed } richtiger Platz · { $misplaced } falscher Platz · { $absent } nicht im Code
recap-banner = Tagescode #{ $day } ist vorbei
recap-streak =
    Serie des Servers: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
recap-champion =
    🏆 **{ $names }** { $players ->
        [one] gewinnt
       *[other] gewinnen
    } die Woche mit { $wins ->
        [one] { $wins } geknackten Code
       *[other] { $wins } geknackten Codes
    }.
recap-today = Ein neuer Code wartet schon.
recap-stopped = Erledigt. Hier gibt es keine Rückblicke mehr.
reminder-first = ⏰ Ab morgen erinnere ich dich hier etwa um diese Zeit, wenn du den Tagescode noch nicht gespielt hast.
reminder = ⏰ Tagescode #{ $day } wartet auf dich.
reminder-streak = Deine Serie: { $days } Tage.
reminder-last = Das ist meine letzte Erinnerung, außer du spielst.
reminders-started = Erinnerungen sind an. Sie kommen per DM.
reminders-stopped = Erledigt. Ich erinnere dich nicht mehr.
recap-skill = In Klammern: Können, von 100.
picture-friends-boards = Die Bretter nebeneinander, das beste zuerst, jedes unter Platz und Name.
daily-who-sees = Freunde sehen deine Züge, sobald sie selbst fertig sind, und im Rückblick. { $prefs } kann sie verbergen.
daily-no-other-boards = Hier gibt es noch keine anderen Bretter. Schau später wieder vorbei!

## Standings

stats-title = **Statistik von { $name }**
stats-played = Gespielt: { $games }
stats-played-some-unranked = Gespielt: { $games } ({ $unranked } ohne Wertung)
stats-won = Gewonnen: { $games }
stats-streak = Serie: { $days } (Rekord: { $best })
stats-challenges = Codes: { $cracked } geknackt, { $held } verteidigt
stats-races = Rennen: { $won } von { $played } gewonnen
stats-duels = Duelle: { $won } von { $played } gewonnen
stats-parties = Partys: { $won } von { $played } gewonnen
stats-puzzles = Rätsel: { $won } von { $played } gelöst
stats-run = Beste Rätselserie: { $solved }
stats-lessons = Lektionen geschafft: { $passed } von { $lessons }
stats-bot = Bot ({ $level }): { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-rating = Wertung: { $points }
stats-mode = **{ $mode }** · { $won } von { $played } · Ø { $average }
stats-chart = Züge pro Sieg in { $mode }
stats-empty = Leg los mit { $start } oder { $daily }.
top-banner =
    { $period ->
        [today] Die Besten von heute
        [week] Die Besten der Woche
        [month] Die Besten des Monats
       *[all] Ewige Rangliste
    }
top-contests = **Rennen, Duelle und Partys**
top-dailies = **Tagescode**
top-games = **Gemeinsam und solo**
top-runs = **Die meisten Rätsel in einer Serie**
top-run-row-in-words = Platz { $place }: { $name }, mit { $solved }.
top-column-won = Siege
top-column-average = Ø
top-column-rating = Punkte
top-row-in-words = Platz { $place }: { $name }, { $won } von { $played } gewonnen.
top-average-in-words = { $average } Züge pro Sieg.
top-rated-row-in-words = Platz { $place }: { $name }, mit { $points } Punkten.
top-empty = Noch niemand. Mach den Anfang mit { $start } oder { $daily }.
top-legend = Nach Siegen, dann nach Zügen pro Sieg (Ø).
top-legend-rated = Die erste Tabelle geht nach Wertung, und ? heißt: noch unsicher. Die übrigen gehen nach Siegen, dann nach den wenigsten Zügen.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Knack den Geheimcode mit Logik.
menu-mode = Modus
menu-mode-choice = Modus: { $mode }
menu-mode-marks = Markiert jede Stelle
menu-together = Gemeinsam
menu-together-about = Wenn ihr als Team knobelt
menu-here = Gleich hier
menu-here-about = Mit der Tastatur oder Nachrichten
menu-friends = Mit Freunden
menu-friends-about = Gemeinsam, Party, Rennen, Duell
offer-in-words = { $button }: { $about }.
menu-solo = Für dich allein
menu-solo-about = Dein eigenes Brett
menu-race = Rennen
menu-race-about = Wer braucht weniger Züge?
menu-party = Party
menu-party-about = Für einen Abend, mit Podest
menu-duel = Duell
menu-duel-about = Zu zweit, Code gegen Code
menu-challenge = Herausforderung
menu-challenge-about = Du wählst, andere raten
menu-puzzle = Rätsel
menu-puzzle-about = Reine Logik, ein Versuch
menu-run = Rätselserie
menu-run-about = Nur für dich, immer schwerer
menu-one-puzzle = Oder poste hier ein Rätsel in { $mode }:
menu-daily = Tagescode
menu-daily-about = Jeden Tag einer für alle
help-start = { $command } beginnt ein Spiel
help-guess = { $command } macht einen Zug
help-more = Diese folgen auf { $address }:
help-more-or = Diese folgen auf { $address } oder { $short }:
help-alone = **Allein:** { $commands }
help-friends = **Mit Freunden:** { $commands }
help-coach = **Dazulernen:** { $commands }
help-standings = **Wo du stehst:** { $commands }
help-modes = Modi: { $modes }
help-account = { $link }, um in Gruppenchats und auf jedem Server zu spielen.
help-account-link = Füg mich deinem Konto hinzu
help-flags = Regeln ändern mit { $flags }
help-in-terminal = Gib einen Code ein, oder { $commands } oder { $stop }.
help-mode = **{ $mode }** · finde den Geheimcode.
help-play-mode = Drück „Solo“, um es allein zu probieren. { $command } startet es für alle hier.
bot-description = Knack den geheimen Code, allein oder mit Freunden: Tagescode, Duelle, Partys, Rätsel und ein Coach. Los geht’s mit { $menu }
prefs-title = **Deine Einstellungen**, auf allen Servern
prefs-words-on = Sätze: an. Deine Bretter kommen als Text, für Screenreader.
prefs-words-off = Sätze: aus. Eingeschaltet kommen Bretter als Text, für Screenreader.
prefs-language = Sprache: { $language }.
prefs-language-auto = Sprache: die deiner Discord-App.
prefs-guesses-shown = Tägliche Züge: Freunde sehen sie, sobald sie den Code kennen.
prefs-guesses-hidden = Tägliche Züge: verborgen. Freunde sehen nur dein Ergebnis.
prefs-reminder-on = Tägliche Erinnerung: an, per DM.
prefs-reminder-off = Tägliche Erinnerung: aus.
pick-language = Sprache
language-auto = Automatisch
forget-explained =
    Ich speichere deine ID, deinen Namen, deine Einstellungen und deine Spiele, für Bretter und Ranglisten.
    { $confirm } löscht ID, Namen, Einstellungen, Ergebnisse und Serie auf allen Servern endgültig. Spiele mit anderen bleiben, mit „jemand“ an deiner Stelle. Einen zweiten Versuch beim Tagescode gibt es nicht, und Sperren bleiben bestehen.
forget-done = Erledigt. ID, Name, Einstellungen und Ergebnisse sind gelöscht.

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

## Admins

admin-banner = Servereinstellungen
admin-all-channels = **Kanäle:** alle
admin-channels = **Kanäle:** { $channels }
admin-mode = **Modus:** { $mode }
admin-prefix = **Präfix:** { $prefix }
admin-language = **Sprache:** { $language }
admin-language-auto = **Sprache:** automatisch ({ $language })
admin-bare-on = **Ohne Befehl raten:** ja, wo ich spiele
admin-bare-off = **Ohne Befehl raten:** nein
admin-recap = **Tagesrückblick:** { $channel }
admin-recap-off = **Tagesrückblick:** aus
admin-recap-where-played = **Täglicher Rückblick:** wo mindestens zwei den Tagescode spielen
admin-recap-failed = **Tagesrückblick:** ⚠️ Den letzten konnte ich in { $channel } nicht posten. Prüf dort meine Rechte, dann versuche ich es wieder.
admin-no-bans = **Gesperrt:** niemand
admin-bans = **Gesperrt:** { $names }
admin-pick-channels = Kanäle zum Spielen
admin-pick-recap = Kanal für den Rückblick
admin-more = Außerdem: { $prefix }, { $ban }
admin-banned = { $name } kann hier nicht mehr spielen.
admin-unbanned = { $name } kann hier wieder spielen.
admin-reset-question = Ranglisten und Wertungen des Servers zurücksetzen? Alle behalten ihre Statistik und Serie. Das lässt sich nicht rückgängig machen.
admin-reset-done = Die Ranglisten beginnen von vorn.
admin-reset-player-question = Platz und Wertung von { $name } in den Ranglisten des Servers löschen? Statistik und Serie bleiben. Das lässt sich nicht rückgängig machen.
admin-reset-player-done = { $name } beginnt in den Ranglisten von vorn.
admin-usage = Nichts geändert. { $command } nimmt: { $values }. { $admin } zeigt alle Einstellungen.
unknown-setting = Nichts geändert. Diese Einstellung hat ein Server nicht, nur { $settings }.
admin-bad-prefix = Nichts geändert. Ein Präfix hat 1 bis { $most } Zeichen, ohne Leerzeichen und ohne { $signs }
admin-limit = Nichts geändert. Ein Server kann bis zu { $channels } Kanäle nennen und bis zu { $bans } Leute sperren.
admin-needs-server = Das sind Einstellungen eines Servers, frag also dort. Deine eigenen zeigt { $prefs }.
not-an-admin = Dafür brauchst du die Berechtigung Server verwalten.
foreign-channel = Nichts geändert. Der Kanal gehört nicht zu diesem Server: Schreib # und wähl einen aus der Liste.
channel-holds-no-messages = In einer Kategorie oder einem Forum kann ich nichts posten. Nichts wurde geändert. Wähl einen Textkanal.
wrong-channel = In diesem Kanal spiele ich nicht. Komm nach { $channels }!
banned = Die Admins dieses Servers haben dich hier vom Spielen ausgeschlossen.
friend-is-banned = Diese Person darf hier nicht spielen.

## Delivery

failed = Tut mir leid, bei mir ging etwas schief, und das hat nicht gezählt. Versuch es noch mal.
see-channel = Erledigt! Es steht im Kanal.
cannot-post = Discord hat nicht bestätigt, dass das im Kanal angekommen ist.
cannot-be-seen = Hier zeigt Discord meine Antworten nur dir, also kann niemand mitspielen. Probier { $solo } oder einen anderen Kanal.
cannot-post-not-a-member = Ich bin hier kein Mitglied und kann nur auf Befehle und Knöpfe antworten.
cannot-post-not-in-thread = Ich kann hier nicht posten, weil ich nicht in diesem privaten Thread bin. Erwähne mich hier, um mich hinzuzufügen.
cannot-post-view = Ich kann hier nicht posten. Die Moderation kann mir die Berechtigung Kanal ansehen geben.
cannot-post-send = Ich kann hier nicht posten. Die Moderation kann mir die Berechtigung Nachrichten senden geben.
cannot-post-send-in-threads = Ich kann hier nicht posten. Die Moderation kann mir die Berechtigung Nachrichten in Threads senden geben.
cannot-post-yet = Discord lässt mich hier { $time } wieder posten. Bis dahin zeigt { $board } allen das Spiel.
not-started = Das Spiel hat nicht begonnen, denn niemand hätte es gesehen. Versuch es mit { $challenge }.
not-started-unseen = Das Spiel hat nicht begonnen.
code-not-yet-deleted = ⚠️ Der Code ist noch sichtbar, denn Discord hat mich deine Nachricht noch nicht löschen lassen. Du kannst sie selbst löschen.
code-deleted = Ich habe die Nachricht mit dem Code gelöscht.
daily-not-deleted = ⚠️ Bitte lösch deine Nachricht. Ohne die Berechtigung Nachrichten verwalten kann ich das nicht.
code-not-deleted = ⚠️ Der Code ist sichtbar: Ohne die Berechtigung Nachrichten verwalten kann ich deine Nachricht nicht löschen. Mit { $challenge } bleibt er geheim.

## The terminal

terminal-welcome =
    Dieser Kanal gehört dir. Fang mit { $start } an oder sieh dir { $help } an.
    Setz { $speaker } davor, um als jemand anderes zu sprechen, und schreib { $press }, um einen Knopf zu drücken. Strg-D beendet.
terminal-not-a-command = (Kein Befehl, also schweigt der Bot. Ein Zug sieht so aus: { $guess }.)
terminal-no-button = (So einen Knopf kann { $name } nicht drücken.)
terminal-no-choice = (Das steht nicht im Menü.)
terminal-box = (Das öffnet ein Feld für { $shape }. Schreib den Code hinter den Knopf: { $example })
terminal-private = (nur für { $name } sichtbar)
terminal-dm = (eine DM an { $name })
terminal-edited = (Nachricht bearbeitet)
terminal-picture = (Bild: { $description })
terminal-thinking = Ich denke nach…

## Refusals

wrong-input = **Ungültiger Zug!** { $reason }
wrong-too-short = Das ist zu kurz.
wrong-too-long = Das ist zu lang.
wrong-symbol = { $symbol } gibt es in diesem Spiel nicht.
wrong-character = Das Zeichen { $number } gibt es in diesem Spiel nicht.
wrong-repeat = { $symbol } kommt doppelt vor, und das ist hier nicht erlaubt.
wrong-advice = Ein Zug hat { $shape }. Kein Versuch verbraucht.
secret-too-short = Der Code ist zu kurz.
secret-too-long = Der Code ist zu lang.
secret-symbol = Der Code enthält einen Stecker, den es in diesem Spiel nicht gibt.
secret-repeat = Der Code wiederholt einen Stecker.
secret-advice = In { $mode } braucht er { $shape }.
secret-advice-length = In { $mode } braucht er { $shape }, außer du wählst eine andere Länge.
bad-attempts = Es gehen { $least } bis { $most } Versuche.
bad-length = Die Länge muss zwischen { $least } und { $most } liegen.
bad-symbols = Ein Spiel hat { $least } bis { $digits } Ziffern oder { $least } bis { $colours } Farben.
bad-minutes = Ein Rennen oder eine Runde dauert { $least } bis { $most } Minuten.
bad-rounds = Eine Party hat { $least } bis { $most } Runden.
too-few-symbols = { $symbols } verschiedene Stecker füllen keinen Code der Länge { $length }. Erlaub Wiederholungen, nimm mehr Ziffern oder Farben oder einen kürzeren Code.
already-tried = Das gab es schon in Runde { $round }. Kein Versuch verbraucht: Probier etwas anderes.
against-clue = Das widerspricht Runde { $round }, und im schweren Spiel muss jeder Zug zu allen Antworten passen. Kein Versuch verbraucht.
no-game = Hier läuft kein Spiel. Starte eins mit { $start }.
code-being-chosen = { $name } wählt noch den Code. Danach beginnt das Spiel.
no-game-but-daily = Hier läuft kein Spiel; { $start } beginnt eins. Dein Tagescode #{ $day } ist noch offen: Drück „Spielen“.
game-running = Hier läuft schon eine Runde { $mode }.
game-running-join = Steig mit { $guess } ein oder sieh sie dir mit { $board } an.
game-running-watch = Schau mit { $board } zu oder spiel selbst mit { $solo }.
game-running-stop = { $stop } beendet sie.
stale = Das gehört zu einem früheren Spiel. { $board } zeigt das aktuelle, { $start } beginnt ein neues.
no-board = Du hast in diesem Spiel kein Brett. Seine Karte zeigt, wie du mitmachst.
board-finished = Dein Brett in diesem Spiel ist beendet.
round-over = Diese Runde ist vorbei.
no-longer-known = Das stammt aus einer älteren Version von mir und geht nicht mehr. Im Menü findest du alle Spiele.
take-turns = Lass erst die anderen ran oder zieh in { $wait } wieder. Kein Versuch verbraucht.
may-not-stop = Nur wer das Spiel gestartet hat oder die Moderation kann es beenden. Kommt noch { $wait } lang kein Zug, dürfen es alle.
setter-knows-code = Du hast den Code gewählt, jetzt raten die anderen. Lehn dich zurück!
only-for-friend = Diese Herausforderung gilt nur { $friend }. Probier solange { $solo }.
not-your-challenge = Diesen Code wählt jemand anderes. Fordere selbst heraus mit { $challenge }.
code-already-set = Dieser Code steht schon.
challenge-overtaken = Ein anderes Spiel war hier schneller. Wähl deinen Code, wenn es vorbei ist.
friend-is-self = Gegen dich selbst geht nicht. Allein spielst du mit { $solo }.
friend-is-bot = Bots lassen sich nicht herausfordern. Gegen mich spielst du mit { $duel }.
friend-not-picked = Erwähne die Person: Schreib @ und wähl sie aus der Liste.
needs-server = Dafür braucht es Mitspielende. Versuch es in einem Server oder einem Gruppenchat.
too-many-for-player = Du hast schon { $most } Solospiele, Rennen und Duelle offen, mehr geht nicht. Beende erst eins.
too-many-for-channel = In diesem Kanal sind schon { $most } Rennen und Duelle offen, mehr geht nicht. Spiel eins, oder bitte die Moderation, welche zu beenden.
which-game = Welches Spiel meinst du? Diese sind offen:
guess-which = **Für welches Spiel ist dieser Zug?** Er ist noch nicht gespielt.
guess-which-channel = **Das Spiel in diesem Chat**, für alle hier sichtbar
open-game-here = hier
open-game-elsewhere = woanders
race-closed = Dieses Rennen nimmt niemanden mehr auf. Starte ein neues mit { $race }.
may-not-call-off = Nur wer das Rennen gestartet hat, kann es absagen: vor dem eigenen Aufgeben und bevor andere ziehen. Die Moderation kann es immer.
not-your-duel = Dieses Duell gehört zwei anderen. Starte dein eigenes mit { $duel }.
duel-not-begun = Das Duell beginnt, sobald { $name } einen Code gewählt hat.
duel-begun = Das Duell läuft schon. Drück „Spielen“, dort kannst du auch aufgeben.
rematch-taken = Die Revanche läuft schon. Schau weiter unten.
no-hints-for-friend = Bei einer persönlichen Herausforderung gibt es keine Hinweise. Du schaffst das!
no-hints-in-daily = Beim Tagescode gibt es keine Hinweise. In Spielen mit { $start } schon.
no-hints-in-contest = Bei Rennen, Duellen und Partys gibt es keine Hinweise. Du schaffst das!
no-hints-in-puzzle = Ein Rätsel hat keine Tipps, aber ich erkläre es danach. Du schaffst das!
hint-needs-guess = Hinweise gibt es nur für Mitspielende. Steig erst mit { $guess } ein.
hint-is-for-starter = Vor dem ersten Zug darf nur um einen Hinweis bitten, wer das Spiel gestartet hat.
hint-already-asked = Du hast schon gefragt. Es braucht zwei: Wer schon gezogen hat, stimmt mit { $hint } zu.
hint-outdated = Das Spiel ging weiter, während ich nachdachte. Frag noch mal.
puzzle-full = Dieses Rätsel nimmt keine Versuche mehr an. Ein neues gibt es mit { $puzzle }.
impossible-answer = Das kann nicht der Code sein, denn er hat { $shape }. Du hast deinen Versuch noch.
nothing-to-review = Es gibt keine Züge eines beendeten Spiels zum Auswerten. Spiel erst eins zu Ende.
daily-in-public = Das zählt nicht: Der Tagescode wird privat gespielt. Drück „Spielen“ oder schick mir deinen Zug per DM.
only-in-private = Das kann ich hier nicht beantworten. Nimm den Slash-Befehl, dann siehst nur du es.
daily-done = Den heutigen Code hast du schon gespielt. { $daily } sagt dir, wann der nächste kommt.
dm-not-delivered = Ich konnte dir keine DM schicken, also bleiben Erinnerungen aus. Erlaube DMs in den Privatsphäre-Einstellungen dieses Servers, und versuch es noch mal.
finish-daily-first = Diese Bretter würden den Code verraten. Spiel zuerst selbst zu Ende!
daily-over = Tagescode #{ $day } ist vorbei. Drück „Spielen“ für den von heute.
already-shared = Den hast du schon geteilt.
unknown-player = Unter diesem Namen hat hier noch niemand gespielt.
ambiguous-player = So heißen hier mehrere. Schreib @ und wähl aus der Liste.
busy = Ich denke noch über frühere Fragen nach. Frag gleich noch mal.
flooded = Zu viele Befehle auf einmal! Ein paar habe ich übersprungen, sie zählen nicht. Warte kurz und mach dann weiter.
rate-limited = Discord hat meine Nachrichten hier eine Weile zurückgehalten. Was inzwischen getippt wurde, zählt nicht. Mach einfach weiter.

## Mistyped commands

command-too-long = Das ist zu lang: Ich lese bis zu { $most } Zeichen.
unknown-command = Den Befehl kenne ich nicht. Meintest du { $nearest }?
unknown-mode = Den Modus kenne ich nicht. Meintest du { $nearest }?
no-such-mode = Den Modus kenne ich nicht. Zur Wahl stehen { $modes }.
unknown-flag = Die Option kenne ich nicht. Meintest du { $nearest }?
no-such-flag = Die Option kenne ich nicht. { $help } führt zu allen.
unknown-period = Ich kenne { $periods }. Meintest du { $nearest }?
only-todays-daily = Es gibt nur den heutigen Tagescode. Schick { $daily } allein, um ihn zu spielen.
no-such-period = Tabellen gibt es für { $periods }.
unknown-language = Die Sprache kenne ich nicht. Zur Wahl stehen { $languages }.
missing-value = Die Option braucht einen Wert: { $usage }.
given-twice = Du hast { $usage } doppelt angegeben, und ich weiß nicht, was gilt. Nenn nur eins.
not-taken = { $command } nimmt kein { $usage }.
friend-for-start = Gegen jemanden spielst du mit { $duel } oder { $challenge }.
takes-nothing = Hinter { $command } kommt nichts mehr. Schick es allein.
takes-only = Das habe ich nicht verstanden. Probier { $example }.
loose-value = Ich weiß nicht, wofür der Wert steht. Setz die Option davor: { $flags }.
code-in-public = Lass den Code weg: { $command } fragt privat danach.
nothing-to-solve = Gib mir einen Code zum Knacken, gern auch einen Modus: { $example }.
forget-mistyped = Nichts gelöscht. Meintest du { $confirm }?
forget-is-for-oneself = Nichts gelöscht. { $forget } gilt nur für dich: Die Daten anderer kann es nicht löschen.

## People and time

someone = jemand
a-friend = jemand
names-two = { $first } und { $second }
names-three = { $first }, { $second } und { $third }
names-many = { $first } und { $others } weitere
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
button-puzzle = Rätsel
button-explain = Erklären
button-run = Serie
button-next-puzzle = Neu: { $difficulty ->
        [hard] schwer
        [medium] mittel
       *[easy] leicht
    }
button-back = Zurück
button-rematch = Revanche
button-next-level = Jetzt { $level }
button-set-by-typing = Code schreiben
button-set-by-keypad = Code per Tasten
button-undo = Rückgängig
button-submit = Senden
button-notes = Notizen
button-done = Fertig
button-clear-notes = Notizen löschen
button-play = Spielen
button-play-number = Spielen { $number }
button-end-number = Beenden { $number }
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
button-leave = Verlassen
button-duel = Duell
button-duel-me = Duell mit mir
button-challenge = Herausfordern
button-daily = Tagescode
button-everyone = Ganzer Kanal
button-how-to-play = So geht's
button-learn = Lernen
button-real-game = Richtiges Spiel
button-menu = Menü
button-all-commands = Alle Befehle
button-next = Weiter
button-standings = Rangliste
button-settings = Optionen
button-my-stats = Meine Statistik
button-my-data = Meine Daten
button-delete-my-data = Meine Daten löschen
button-words-on = Screenreader-Modus an
button-words-off = Screenreader-Modus aus
button-all-channels = Alle Kanäle erlauben
button-bare-on = Ohne Befehl erlauben
button-bare-off = Befehl verlangen
button-recap-off = Rückblick ausschalten
button-recap-on = Rückblick an
button-stop-recaps = Rückblicke stoppen
button-reset = Rangliste zurücksetzen
button-confirm-reset = Ja, zurücksetzen
button-cancel = Abbrechen
button-my-board = Mein Brett
button-call-off = Absagen

## Rules

shape-digits = { $length } Ziffern von 0 bis { $highest }
shape-different-digits = { $length } verschiedene Ziffern von 0 bis { $highest }
shape-colours = { $length } Farben aus { $highest }
shape-different-colours = { $length } verschiedene Farben aus { $highest }
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } Versuch
       *[other] { $attempts } Versuche
    }
rules-hard = Schwer: Jeder Zug muss zu allen Antworten passen.
rules-secret-repeats =
    { $palette ->
        [colours] Im Code darf sich eine Farbe wiederholen.
       *[digits] Im Code darf sich eine Ziffer wiederholen.
    }
rules-guess-repeats =
    { $palette ->
        [colours] Ein Zug darf eine Farbe wiederholen, der Code tut das nie.
       *[digits] Ein Zug darf eine Ziffer wiederholen, der Code tut das nie.
    }
rules-no-repeats =
    { $palette ->
        [colours] In einem Zug darf sich keine Farbe wiederholen.
       *[digits] In einem Zug darf sich keine Ziffer wiederholen.
    }
rules-typing-colours = Schreib Farben als Ziffern, Namen oder Emojis.
rules-example = Ist der Code { $secret }, bekommt { $guess }: { $feedback }
scoring-pieces =
    { $palette ->
        [colours] Ich sage dir, wie viele Farben richtig sitzen und wie viele im Code, aber am falschen Platz sind.
       *[digits] Ich sage dir, wie viele Ziffern richtig sitzen und wie viele im Code, aber am falschen Platz sind.
    }
scoring-bulls = Ein Bulle ist eine richtige Ziffer am richtigen Platz, eine Kuh eine richtige Ziffer am falschen.
scoring-marks = Jede Ziffer bekommt ein Zeichen: ! richtiger Platz, ? woanders im Code, x nicht dabei.
legend-pieces = { $placed } so viele am richtigen Platz · { $misplaced } am falschen
legend-bulls = { $placed } Bullen: richtiger Platz · { $misplaced } Kühe: falscher Platz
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
row-in-words = Zug: { $guess }. { $feedback }
latest-in-words = Letzter Zug: { $feedback }
row-by-player-in-words = Zug von { $name }: { $guess }. { $feedback }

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
practice-easier = Übungsspiel: Die Regeln sind leichter, darum zählt es nicht.
practice-hinted = Übungsspiel: Es gab einen Hinweis, darum zählt ein Sieg nicht.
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
pad-first-game = Finde den geheimen Code! Gib irgendeinen Zug ein, und ich sage dir, wie nah er dran ist.
pad-guess = **Zug { $number }**
pad-draft-in-words = Bisher eingegeben: { $code }.
pad-no-draft-in-words = Noch nichts eingegeben.
pad-check = Die Anzeige war veraltet, deshalb wurde noch nichts gesendet. Prüf sie und drück dann „Senden“.
pad-too-short = Gib erst alle { $length } { $pieces } ein, und drück dann „Senden“.
pad-too-late = Dieses Brett war schon beendet, darum wurde nichts gespielt.
pad-ends = endet { $time }
pad-unseen-row = **Jemand hat inzwischen gezogen.** Dein Zug ist noch nicht gesendet: Sieh dir die neue Zeile an und drück dann „Senden“.
notes-how = **Notizen:** Tipp eine Taste einmal, um sie zu streichen, und noch mal, um sie als im Code zu markieren.
notes-in = Dabei: { $symbols }
notes-out = Nicht dabei: { $symbols }
pad-offer = In diesem Spiel nehme ich keine Züge aus dem Chat an. Drück „Spielen“, um deine Tastatur zu öffnen.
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
challenge-begun = { $setter } hat den Code festgelegt. Das Spiel steht weiter unten.

## Solo games, and duels with the bot

solo-offer = Drück „Spielen“ für ein Brett, das nur du siehst.
solo-title = Solo · { $mode }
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

## The terminal

terminal-welcome =
    Dieser Kanal gehört dir. Fang mit { $start } an oder sieh dir { $help } an.
    Setz { $speaker } davor, um als jemand anderes zu sprechen, und schreib { $press }, um einen Knopf zu drücken. Strg-D beendet.
terminal-not-a-command = (Kein Befehl, also schweigt der Bot. Ein Zug sieht so aus: { $guess }.)
terminal-no-button = (So einen Knopf kann { $name } nicht drücken.)
terminal-no-choice = (Das steht nicht im Menü.)
terminal-box = (Das öffnet ein Feld für { $shape }. Schreib den Code hinter den Knopf: { $example })
terminal-private = (nur für { $name } sichtbar)
terminal-redrawn = (die private Ansicht von { $name } hat sich geändert)
terminal-dm = (eine DM an { $name })
terminal-edited = (Nachricht bearbeitet)
terminal-picture = (Bild: { $description })
terminal-thinking = Ich denke nach…

## Delivery

failed = Tut mir leid, bei mir ging etwas schief, und das hat nicht gezählt. Versuch es noch mal.
see-channel = Erledigt! Es steht im Kanal.
screen-moved = Dieses Spiel geht in deiner neueren Ansicht weiter.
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
secret-symbol =
    { $palette ->
        [colours] Der Code enthält eine Farbe, die es in diesem Spiel nicht gibt.
       *[digits] Der Code enthält eine Ziffer oder ein Zeichen, das es in diesem Spiel nicht gibt.
    }
secret-repeat =
    { $palette ->
        [colours] Der Code wiederholt eine Farbe.
       *[digits] Der Code wiederholt eine Ziffer.
    }
secret-advice = In { $mode } braucht er { $shape }.
secret-advice-length = In { $mode } braucht er { $shape }, außer du wählst eine andere Länge.
bad-attempts = Es gehen { $least } bis { $most } Versuche.
bad-length = Die Länge muss zwischen { $least } und { $most } liegen.
bad-symbols = Ein Spiel hat { $least } bis { $digits } Ziffern oder { $least } bis { $colours } Farben.
bad-minutes = Ein Rennen oder eine Runde dauert { $least } bis { $most } Minuten.
bad-rounds = Eine Party hat { $least } bis { $most } Runden.
too-few-symbols = Ein Code der Länge { $length } ohne Wiederholungen braucht mehr als { $symbols } Ziffern oder Farben. Erlaub Wiederholungen, nimm mehr davon oder einen kürzeren Code.
already-tried = Dieser Zug steht schon auf dem Brett. Kein Versuch verbraucht: Probier einen anderen.
against-clue = Das passt nicht zur Antwort auf { $guess }. Im schweren Spiel muss jeder Zug zu allen Antworten passen. Kein Versuch verbraucht.
no-game = Hier läuft kein Spiel. Starte eins mit { $start }.
code-being-chosen = { $name } wählt noch den Code. Danach beginnt das Spiel.
no-game-but-daily = Hier läuft kein Spiel; { $start } beginnt eins. Dein Tagescode #{ $day } ist noch offen: Drück „Spielen“.
game-running = Hier läuft schon eine Partie { $mode }.
game-running-join = Steig mit { $guess } ein oder sieh sie dir mit { $board } an.
game-running-watch = Schau mit { $board } zu oder spiel selbst mit { $solo }.
game-running-stop = { $stop } beendet sie.
stale = Das gehört zu einem früheren Spiel. { $board } zeigt das aktuelle, { $start } beginnt ein neues.
no-board = Du spielst hier noch nicht mit. Mit den Knöpfen an der Nachricht des Spiels steigst du ein.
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
no-hints-in-puzzle = Ein Rätsel hat keine Hinweise, aber ich erkläre es danach. Du schaffst das!
hint-needs-guess = Hinweise gibt es nur für Mitspielende. Steig erst mit { $guess } ein.
hint-is-for-starter = Vor dem ersten Zug darf nur um einen Hinweis bitten, wer das Spiel gestartet hat.
hint-already-asked = Du hast schon gefragt. Es braucht zwei: Wer schon gezogen hat, stimmt mit { $hint } zu.
hint-outdated = Das Spiel ging weiter, während ich nachdachte. Frag noch mal.
puzzle-full = Dieses Rätsel nimmt keine Versuche mehr an. Ein neues gibt es mit { $puzzle }.
impossible-answer = Das kann nicht der Code sein, denn er hat { $shape }. Du hast deinen Versuch noch.
nothing-to-review = Es gibt noch nichts auszuwerten. Spiel erst ein Spiel zu Ende.
daily-in-public = Das zählt nicht: Der Tagescode wird privat gespielt. Drück „Spielen“ oder schick mir deinen Zug per DM.
only-in-private = Das kann ich hier nicht beantworten. Nimm den Slash-Befehl, dann siehst nur du es.
daily-done = Den heutigen Code hast du schon gespielt. { $daily } sagt dir, wann der nächste kommt.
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
no-such-period = Wähl einen Zeitraum für die Rangliste: { $periods }.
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

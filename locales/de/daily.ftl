## The daily

daily-banner = Tagescode #{ $day }
daily-about = Heute haben alle denselben Code. Du kannst ihn einmal spielen.
daily-nobody = Hier ist noch niemand fertig.
daily-finishers = **Schon fertig**
daily-not-cracked = nicht geknackt
daily-next = Nächster Code { $time }.
daily-card-moved = Tagescode #{ $day } steht jetzt weiter unten.
daily-press-play = Drück „Spielen“ für ein privates Brett.
daily-type = Drück „Spielen“ oder schreib { $command }.
daily-streak = Serie: { $days }
daily-skill = Können { $skill }
streak-milestone = 🔥 **{ $days } Tage in Folge!**
streak-best = ⭐ **Neuer Rekord!**
streak-ended = Deine letzte Serie kam auf { $days } Tage. Das war stark!
daily-copy = Zum Teilen kopieren:
daily-grid = Mastermind-Tagescode #{ $day }
daily-grid-legend = { $placed } richtiger Platz · { $misplaced } falscher Platz · { $absent } kein Treffer
daily-ended = Tagescode #{ $day } ist vorbei
recap-yesterday = **Gestern: Tagescode #{ $day }**
recap-earlier = **Letztes Mal: Tagescode #{ $day }**
recap-week = **Die Besten dieser Woche**
recap-week-row = #{ $place } { $name } · { $wins } geknackt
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
daily-new-code = Ein neuer Code wartet schon.
recap-stopped = Erledigt. Hier gibt es keine Rückblicke mehr.
reminder-time = ⏰ Ich erinnere dich per DM um **{ $time }**, wenn du den Tagescode noch nicht gespielt hast.
button-earlier = Früher
button-later = Später
button-change-time = Uhrzeit ändern
reminder = ⏰ Tagescode #{ $day } wartet auf dich.
reminder-streak = Deine Serie: { $days } Tage.
reminder-last = Das ist meine letzte Erinnerung, außer du spielst.
reminders-stopped = Erledigt. Ich erinnere dich nicht mehr.
dm-closed = Ich konnte dir keine DM schicken, also bleiben Erinnerungen aus. Erlaube DMs in den Privatsphäre-Einstellungen dieses Servers, und versuch es noch mal.
dm-no-shared-server = Erinnerungen bleiben aus, denn Discord lässt mich dir nur schreiben, wenn wir einen Server teilen. Tritt einem bei, auf dem ich bin, und versuch es noch mal.
dm-quarantined = Erinnerungen bleiben aus, denn Discord lässt mich gerade keine DMs senden. Es liegt nicht an deinen Einstellungen: Nur wer mich betreibt, kann das klären.
dm-try-later = Discord konnte meine DM gerade nicht zustellen, also bleiben Erinnerungen aus. Bitte versuch es später noch mal.
recap-skill = In Klammern: wie gut jemand kombiniert hat, von 100.
picture-friends-boards = Die Bretter nebeneinander, das beste zuerst, jedes unter Platz und Name.
daily-who-sees = Freunde sehen deine Züge, sobald sie selbst fertig sind, und im Rückblick. { $prefs } kann sie verbergen.
daily-no-other-boards = Hier gibt es noch keine anderen Bretter. Schau später wieder vorbei!

## Standings

stats-title = **Statistik von { $name }**
stats-in-all = Insgesamt: { $played } gespielt, { $won } gewonnen
stats-streak = Serie: { $days } (Rekord: { $best })
stats-challenges = Herausforderungen: { $cracked } geknackt, { $held } eigene ungeknackt
stats-races = Rennen: { $won } von { $played } gewonnen
stats-duels = Duelle: { $won } von { $played } gewonnen
stats-parties = Partys: { $won } von { $played } gewonnen
stats-puzzles = Rätsel: { $won } von { $played } gelöst
stats-run = Beste Rätselserie: { $solved }
stats-lessons = Lektionen geschafft: { $passed } von { $lessons }
stats-bot = Bot ({ $level }): { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-rating = Wertung: { $points }
rating-provisional = { $points } (vorläufig)
stats-mode = **{ $mode }** · { $won } von { $played } gewonnen
stats-average = { $average } Züge pro Sieg
stats-unranked = Übung und Herausforderungen: { $games } gespielt (Übungssiege zählen nicht)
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
top-rated-row-in-words = Platz { $place }: { $name }, Wertung { $points }.
top-empty = Noch niemand. Mach den Anfang mit { $start } oder { $daily }.
top-legend = Nach Siegen, dann nach Zügen pro Sieg (Ø).
top-legend-rated = Nach Wertung. Ein ? heißt: vorläufig, nach erst wenigen Spielen.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Knack den Geheimcode mit Logik.
menu-welcome = 👋 Danke fürs Hinzufügen! Wähl unten ein Spiel. { $menu } holt dieses Menü zurück.
menu-mode = Modus
menu-mode-choice = Modus: { $mode }
menu-mode-marks = Zeigt, welche Ziffern stimmen
menu-together = Gemeinsam
menu-together-about = Knackt einen Code als Team
menu-here = Gleich hier
menu-here-about = Mit der Tastatur oder Nachrichten
menu-friends = Mit Freunden
menu-friends-about = Party, gemeinsam, Rennen, Duell
offer-in-words = { $button }: { $about }.
menu-solo = Für dich allein
menu-solo-about = Dein eigenes Brett
menu-race = Rennen
menu-race-about = Wer braucht weniger Züge?
menu-party = Party
menu-party-about = Mehrere Runden, ein Podest
menu-duel = Duell
menu-duel-about = Zu zweit, Code gegen Code
menu-challenge = Herausforderung
menu-challenge-about = Du wählst, andere raten
menu-puzzle = Rätsel
menu-puzzle-about = Löse meine oder bring eigene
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
prefs-words-on = Screenreader-Modus: an. Deine Bretter kommen als ganze Sätze.
prefs-words-off = Screenreader-Modus: aus. Schalte ihn ein, um Bretter als ganze Sätze zu bekommen.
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

## Admins

admin-banner = Servereinstellungen
admin-all-channels = **Kanäle:** alle
admin-channels = **Kanäle:** { $channels }
admin-mode = **Modus:** { $mode }
admin-prefix = **Präfix:** { $prefix }
admin-language = **Sprache:** { $language }
admin-language-auto = **Sprache:** automatisch ({ $language })
admin-bare-on = **Ohne Befehl raten:** ja. Eine Nachricht wie 1234 zählt als Zug.
admin-bare-off = **Ohne Befehl raten:** nein
admin-recap = **Tagesrückblick:** { $channel }
admin-recap-off = **Tagesrückblick:** aus
admin-recap-where-played = **Täglicher Rückblick:** wo mindestens zwei den Tagescode spielen
admin-recap-failed = **Tagesrückblick:** ⚠️ Den letzten konnte ich in { $channel } nicht posten. Prüf dort meine Rechte, dann versuche ich es wieder.
admin-no-bans = **Gesperrt:** niemand
admin-bans = **Gesperrt:** { $names }
admin-pick-channels = Kanäle zum Spielen
admin-pick-recap = Kanal für den Rückblick
admin-more = Weitere Einstellungen per Befehl: { $prefix }, { $ban }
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

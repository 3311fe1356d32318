# German. Model-written, and not reviewed by a native speaker. The English files have the notes for translators.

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

colour-black = schwarz
colours-missing = rosa, grau, türkis, silber, hellblau, dunkelblau, hellgrün, dunkelgrün

counted-things = richtig, richtige, korrekt, Treffer, Zahl, Zahlen, Ziffer, Ziffern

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
about-puzzle = Den Code aus Hinweisen finden
about-run = Immer schwerere Rätsel
about-board = Den Spielstand zeigen
about-stop = Das Spiel beenden
about-hint = Einen guten Zug vorschlagen
about-nudge = Hilfe beim nächsten Schritt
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
option-repeats = Ob sich im Code eine Ziffer oder Farbe wiederholen darf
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
option-admin-bare = Ob eine Nachricht wie 1234 ohne Befehl als Zug zählt
option-admin-ban = Diese Person hier vom Spielen ausschließen
option-admin-unban = Diese Person hier wieder spielen lassen
option-admin-reset = Die Ranglisten des Servers zurücksetzen, mit Rückfrage
option-admin-reset-player = Den Platz dieser Person in den Ranglisten löschen, mit Rückfrage
option-admin-recap = Wohin der tägliche Rückblick kommt: #kanal, auto, oder off

# French. Model-written, and not reviewed by a native speaker. en.ftl has the notes for translators.

language-name = Français
language-other-names = French, francés, francês, Französisch
thousands-separator = {"\u202F"}
decimal-separator = ,
colour =
    { $number ->
        [1] rouge
        [2] orange
        [3] jaune
        [4] vert
        [5] bleu
        [6] violet
        [7] marron
       *[8] blanc
    }
colour-other-names =
    { $number ->
        [4] verte
        [5] bleue
        [6] violette, mauve
        [7] brun
        [8] blanche
       *[other] {""}
    }

## Commands

about-bot = Joue au Mastermind
about-start = Lance une partie dans ce salon
about-guess = Propose un code dans ce salon
about-menu = Tout lancer d'un geste
about-daily = Le code du jour, en privé
about-solo = Un plateau rien qu'à toi
about-race = La course au même code
about-party = Des manches et un podium
about-duel = Ton code contre le sien
about-challenge = Fais deviner ton code
about-puzzle = Déduis un code en un essai
about-run = Des énigmes en série
about-board = Affiche la partie
about-stop = Arrête la partie
about-hint = Suggère un bon coup
about-nudge = Une piste, puis l'étape
about-review = Analyse la dernière partie
about-learn = Des leçons pour raisonner
about-solve = Regarde-moi percer ton code
about-clues = Résoudre tes propres indices
about-stats = Parties, victoires et séries
about-top = Les meilleurs du serveur
about-prefs = Tes réglages
about-admin = Les réglages du serveur
about-forget = Vois et efface tes données
about-help = Commandes et règles
about-rules = Comment se joue un mode

option-mode = Le mode de jeu
option-mode-top = Ne compter que ce mode
option-code = Ton coup
option-code-start = Choisis le code toi-même. Personne ne le verra
option-code-solve = Le code que je dois percer
option-attempts = Le nombre d'essais
option-length = La longueur du code
option-symbols = Le nombre de chiffres ou de couleurs
option-repeats = Si le code peut répéter un pion
option-hard = Si chaque coup doit respecter les réponses
option-minutes = La durée de la course
option-minutes-party = La durée de chaque manche
option-rounds = Le nombre de manches
option-races-only = Si chaque manche est une course
option-difficulty = La difficulté du raisonnement
option-friend = Qui peut jouer. Vide pour tout le salon
option-friend-duel = Ton adversaire
option-bot = Affronte-moi plutôt, à ce niveau
option-player = De qui. Vide pour les tiennes
option-period = Aujourd'hui, la semaine, le mois ou depuis le début
option-words = Plateaux en phrases, pour un lecteur d'écran
option-hide = Cacher tes coups du jour
option-remind = Un MP les jours où tu n'as pas joué le code du jour
option-language = La langue de tes messages privés
option-confirm = True efface tes données définitivement
option-admin-channels = Où joue le bot : #un #deux, ou all
option-admin-mode = Le mode quand aucun n'est précisé
option-admin-prefix = Le début des commandes tapées
option-admin-language = La langue de ce que voit le salon
option-admin-bare = Si un message réduit à un code est joué
option-admin-ban = Empêche cette personne de jouer ici
option-admin-unban = Laisse cette personne rejouer ici
option-admin-reset = Remet le classement à zéro, après confirmation
option-admin-reset-player = Efface le rang de cette personne, après confirmation
option-admin-recap = Où publier le récap du jour : #salon, auto, ou off

### Screens

## People and time

someone = quelqu'un
a-friend = quelqu'un d'autre
names-two = { $first } et { $second }
names-three = { $first }, { $second } et { $third }
names-many = { $first } et { $others } autres
list-and = { $first } et { $last }
list-or = { $first } ni { $last }
clauses-and = { $first }, et { $last }
and-more = et { $count } de plus
addressed = **{ $name }** · { $text }
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
time-from-now = dans { $duration }

## Buttons

button-keypad = Clavier
button-type = Saisir
button-hint = Indice
button-give-up = Abandonner
button-confirm-give-up = Oui, j'abandonne
button-keep-playing = Continuer
button-decline = Refuser
button-again = Rejouer
button-review = Analyse
button-nudge = Coup de pouce
button-next-nudge = Encore un
button-best-guess = Meilleur coup
button-step-through = Pas à pas
button-overview = Résumé
button-round = Tour { $round }
button-puzzle = Énigme
button-answer = Répondre
button-explain = Expliquer
button-run = Série
button-run-next = Énigme suivante
button-run-again = Nouvelle série
button-run-try = Essayer
button-next-puzzle = Autre { $difficulty ->
        [hard] difficile
        [medium] moyenne
       *[easy] facile
    }
button-back = Retour
button-why = Pourquoi ?
button-show-step = Montre-moi
button-rematch = Revanche
button-next-level = Essayer { $level }
button-set-code = Choisir le code
button-undo = Effacer
button-skip = Pas un coup
button-mark-placed = Bien placé
button-mark-elsewhere = Ailleurs
button-mark-absent = Absent
button-submit = Valider
button-notes = Notes
button-done = Terminé
button-clear-notes = Effacer les notes
button-play = Jouer
button-play-number = Jouer { $number }
button-end-number = Finir { $number }
button-join = Participer
button-share = Partager
button-friends-boards = Grilles des amis
button-hide-guesses = Cacher mes coups
button-show-guesses = Montrer mes coups
button-remind = Me le rappeler
button-stop-reminding = Plus de rappels
button-start = Lancer
button-solo = Solo
button-friends = Amis
button-race = Course
button-party = Soirée
button-leave = Quitter
button-mixed-rounds = Manches variées
button-races-only = Courses seules
button-next-round = Manche suivante
button-end-round = Clore la manche
button-duel = Duel
button-the-bot = Le bot
button-duel-me = Duel contre moi
button-challenge = Défier
button-daily = Code du jour
button-everyone = Tout le salon
button-how-to-play = Comment jouer
button-learn = Apprendre
button-learn-this = La leçon
button-lessons = Leçons
button-next-lesson = Leçon suivante
button-your-turn = À moi
button-another = Un autre
button-real-game = Une vraie partie
button-menu = Menu
button-all-commands = Commandes
button-next = Suivant
button-standings = Classement
button-settings = Réglages
button-my-stats = Mes stats
button-my-data = Mes données
button-delete-my-data = Effacer mes données
button-words-on = Activer les phrases
button-words-off = Désactiver les phrases
button-all-channels = Autoriser tous les salons
button-bare-on = Autoriser sans commande
button-bare-off = Exiger la commande
button-recap-off = Couper le récap
button-recap-on = Activer le récap
button-stop-recaps = Arrêter
button-reset = Remettre à zéro
button-confirm-reset = Oui, remettre à zéro
button-cancel = Annuler
button-my-board = Mon plateau
button-call-off = Tout annuler

## Rules

shape-digits = { $length } chiffres de 0 à { $highest }
shape-different-digits = { $length } chiffres différents de 0 à { $highest }
shape-colours = { $length } pions parmi { $highest } couleurs
shape-different-colours = { $length } pions différents parmi { $highest } couleurs
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } essai
       *[other] { $attempts } essais
    }
rules-hard = Difficile : chaque coup doit respecter toutes les réponses.
rules-secret-repeats = Le code peut répéter un pion.
rules-guess-repeats = Un coup peut répéter un pion.
rules-no-repeats = Un coup ne peut pas répéter de pion.
rules-typing-colours = Tape les couleurs en chiffres, en lettres ou en émojis.
rules-example = Si le code est { $secret }, { $guess } obtient : { $feedback }
scoring-pieces = Je te dis combien de pions sont bien placés, et combien sont dans le code mais mal placés.
scoring-bulls = Un taureau est un bon chiffre bien placé ; une vache est un bon chiffre mal placé.
scoring-marks = Chaque chiffre reçoit une marque : "!" bien placé, "?" ailleurs, "x" absent.
legend-pieces = { $placed } nombre de bien placés · { $misplaced } de mal placés
legend-bulls = { $placed } nombre de taureaux · { $misplaced } de vaches
legend-marks = { $placed } bien placé · { $elsewhere } ailleurs · { $absent } absent

## Feedback

feedback-placed = Pions bien placés : { $count }
feedback-misplaced = Pions mal placés : { $count }
feedback-pieces =
    { $placed ->
        [one] { $placed } bien placé
       *[other] { $placed } bien placés
    }, { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }.
feedback-bulls =
    { $placed ->
        [one] { $placed } taureau
       *[other] { $placed } taureaux
    } et { $misplaced ->
        [one] { $misplaced } vache
       *[other] { $misplaced } vaches
    }.
marks-placed = À la bonne place : { $symbols }.
marks-elsewhere = Ailleurs : { $symbols }.
marks-absent = Hors du code : { $symbols }.
row-in-words = Tour { $round } : { $guess }. { $feedback }
latest-in-words = Dernier coup : { $feedback }
row-by-player-in-words = Tour { $round }, par { $name } : { $guess }. { $feedback }

## The channel's game

game-banner = MASTERMIND
game-title = **Mastermind** · { $mode }
game-question = Trouveras-tu le code secret ?
game-replaced = La partie précédente était à l'abandon. Son code était { $code }.
game-challenge = { $setter } défie { $friend } !
game-set-code = { $setter } a choisi le code.
game-round = **Tour { $round }**
game-how = Appuie sur Clavier, ou tape { $command }.
game-how-in-terminal = Tape un code, puis Entrée. Besoin d'aide ? Tape { $nudge } ou { $hint }.
game-over = Cette partie est terminée.
attempts-left =
    { $count ->
        [one] Encore { $count } essai
       *[other] Encore { $count } essais
    }
practice-easier = Entraînement : les règles sont plus faciles.
practice-hinted = Entraînement en cas de victoire : un indice a été utilisé.
give-up-shared = Abandonner ? La partie s'arrête pour tout le monde et le code est dévoilé.
give-up-solo = Abandonner ? Ta partie s'arrête et le code est dévoilé.
give-up-contest = Abandonner ? Tu ne pourras pas revenir.
give-up-round = Abandonner cette manche ? Tu restes dans la soirée.
call-off = Tout annuler ? Ça ne comptera pour personne.
give-up-or-call-off = Abandonner et laisser les autres continuer, ou annuler pour tout le monde ?
gave-up = Tu as abandonné. Le code est dans le salon.
called-off = C'est annulé.
gave-up-own-board = Tu as abandonné. Ton plateau ne se montre qu'à toi.
kept-playing = Bien ! La partie continue.

## Endings

banner-won = Bravo, c'est gagné !
banner-lost = Aïe, perdu ! Retente ta chance !
banner-daily-lost = Pas cette fois. Il y a un nouveau code demain !
banner-marks-won = C'est ça !
banner-marks-far = Loin du compte
banner-marks-closer = Tu chauffais
banner-marks-close = Tu y étais presque
ending-code = Le code était { $code }.
ending-stopped = { $name } a arrêté la partie.
ending-stopped-in-terminal = Partie arrêtée.
ending-declined = { $name } a refusé le défi.
ending-left = La partie est finie, car quelqu'un n'est plus là.
ending-own-code = { $setter } a essayé son propre code.
ending-cracked =
    { $names } { $players ->
        [one] a
       *[other] ont
    } trouvé en { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }.
ending-cracked-set-code =
    { $names } { $players ->
        [one] a
       *[other] ont
    } percé le code de { $setter } en { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }.
ending-held =
    Le code de { $setter } a résisté à { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }.
picture-board =
    Le plateau final, avec { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }. Le code était { $code }.

## The keypad and the box

pad-channel = **Ton clavier** · { $mode }
pad-solo = **Solo** · { $mode }
pad-race = **Ta course** · { $mode }
pad-duel = **Ton duel** · { $mode }
pad-puzzle = **Ta réponse** · { $mode }
pad-daily = **Ton code du jour #{ $day }**
pad-secret = **Choisis le code** · rien que pour toi
pad-draft-in-words = Déjà saisi : { $code }.
pad-no-draft-in-words = Rien de saisi pour l'instant.
pad-check = Rien n'a été envoyé. Vérifie ce qui s'affiche, puis appuie sur Valider.
pad-too-late = Ce plateau était déjà terminé, donc rien n'a été joué.
pad-ends = fin { $time }
pad-unseen-row = **Quelqu'un a joué entre-temps.** Ton coup n'est pas parti : regarde la nouvelle ligne, puis appuie sur Valider.
notes-how = **Notes :** un appui barre, un second marque comme sûr.
notes-in = Dedans : { $symbols }
notes-out = Exclus : { $symbols }
pad-offer = Ton plateau est privé, donc je ne joue rien de ce qui est écrit ici. Appuie sur Jouer pour l'ouvrir.
pad-cracked =
    Trouvé en { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    } !
pad-results-later = Résultats quand tout le monde aura fini.
pad-out-waiting = Ta partie est finie. Le code sera dévoilé quand tout le monde aura terminé.
pad-contest-over = C'est fini ! Les résultats sont dans le salon.
box-guess = Ton coup
box-daily = Code du jour #{ $day }
box-secret = Choisis le code
box-example = Par exemple { $example }
box-private = Personne d'autre ne le verra
box-late = Quand tu veux.

## Challenges

challenge-pick = **Qui devra percer ton code ?**
pick-friend = Adversaire
challenge-for-friend = { $setter }, choisis un code pour { $friend }. Il restera secret.
challenge-for-channel = { $setter }, choisis un code pour le salon. Il restera secret.
challenge-code-set = Code enregistré, personne d'autre ne le connaît. La partie commence dans le salon.

## Solo games, races and duels

solo-offer = Appuie sur Jouer pour ouvrir un plateau rien qu'à toi.
solo-title = Solo · { $mode }
race-title = Course · { $mode }
race-about = Même code, chacun son plateau. Le moins de coups l'emporte. Fin { $time }.
race-empty = Personne pour l'instant. Appuie sur Participer !
race-won = { $name } remporte la course !
race-tied = Égalité en tête de la course !
race-no-winner = La course est terminée
race-nobody-joined = La course est terminée et personne n'a joué. Le code était { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duel · { $mode }
duel-pick = **Qui veux-tu affronter ?**
duel-invitation = { $starter } provoque { $friend } en duel !
duel-about-codes = Chacun choisit le code de l'autre. Expire { $time }.
duel-about = Le moins de coups l'emporte. Si personne ne joue, fin { $time }.
duel-code-ready = a choisi un code
duel-code-missing = doit choisir un code
duel-code-set = Code enregistré. Appuie sur Jouer quand les deux seront prêts.
duel-codes-set = Les deux codes sont prêts. Appuie sur Jouer !
duel-won = { $name } remporte le duel !
duel-drawn = Match nul !
duel-declined = { $friend } a refusé le duel contre { $starter }.
duel-withdrawn = { $starter } a annulé le duel contre { $friend }.
duel-lapsed = Le duel entre { $starter } et { $friend } a expiré sans avoir commencé.
duel-score = Score : { $starter } { $starter-wins }, { $friend } { $friend-wins }
bot-duel-title = Duel contre moi · { $mode }
bot-duel-about = Chacun choisit un code, et on joue à tour de rôle. Le moins de coups l'emporte. Je ne vois que les réponses, jamais ton code.
bot-level =
    { $level ->
        [easy] Facile
       *[medium] Moyen
        [hard] Difficile
    }
bot-duel-level =
    { $level ->
        [easy] **Facile :** j'oublie les anciennes réponses.
       *[medium] **Moyen :** j'essaie n'importe quel code encore possible.
        [hard] **Difficile :** je joue de mon mieux.
    }
bot-duel-my-board = **Moi** ({ $level }), je cherche ton { $code }
bot-duel-your-board = **Toi**
bot-duel-won = Tu m'as battu !
bot-duel-lost = Celle-ci est pour moi !
picture-bot-duel = Ton plateau à côté de celui du bot.
party-title = Soirée · { $mode }
party-round = Soirée · manche { $round } sur { $rounds }
party-standing = **Points jusqu'ici**
round-cracked-table = a trouvé
round-wrong = mauvaise réponse
round-solved = résolu
round-setter = choisit le code
round-choosing = { $name } ferme la marche et choisit le code. Sinon, j'en tire un { $time }.
round-double = **Dernière manche : les points comptent double !**
round-open-table-points = { $points } points si tu trouves. Diviser par deux les codes restants en vaut 1.
round-open-table = **Table ouverte :** un plateau pour tous, { $attempts } coups chacun. Jouer ou attendre ?
round-friends-code-points = Points comme en course. { $name } gagne 1 par joueur qui dépasse { $guesses } coups.
round-friends-code = **Code d'un ami :** { $name } le choisit, les autres font la course.
round-puzzle-points = 1 point si tu as juste, et 1 par joueur plus lent ou qui se trompe.
round-puzzle = **Énigme :** un seul code convient. Tu n'as qu'une réponse.
round-race-points = 1 point si tu trouves, et 1 par joueur battu.
round-race = **Course :** un code, chacun son plateau. Le moins de coups gagne.
party-about =
    { $rounds ->
        [one] { $rounds } course
       *[other] { $rounds } courses
    } de { $minutes } min. Trouver vaut 1 point, plus 1 par joueur battu.
party-about-mixed = { $rounds } manches de { $minutes } min au plus. Dans l'ordre : course, énigme, code d'un ami, table ouverte.
party-who = **Présents ({ $count }) :** { $names }
party-lobby-next = { $host } appuie sur Lancer quand tout le monde est là. Après deux minutes, chacun le peut. Expire { $time }.
party-round-next = Fin { $time }, ou quand tout le monde a fini.
party-round-closing = ⏳ La plupart ont fini ! Fin { $time }, ou quand { $host } appuie sur Clore la manche.
party-break-next = La suivante commence { $time }, ou quand { $host } appuie sur Manche suivante.
party-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
party-away = ne joue pas
party-left = Tu n'es plus dans la soirée. Participer t'y ramène, avec tes points.
party-leave-question = Quitter la soirée ? Elle continue sans toi, et tu gardes tes points.
party-won = { $name } remporte la soirée !
party-tied = La soirée finit à égalité !
award-comeback = 🚀 **Meilleure remontée :** { $name }, de #{ $from } à #{ $to }
award-luckiest = 🍀 **Coup de chance :** { $name }, 1 sur { $codes } à la manche { $round }
award-sharpest = 🧠 **Meilleur raisonnement :** { $name }, avec une adresse de { $skill } à la manche { $round }
party-no-winner = La soirée est terminée
party-never-played = La soirée est terminée et personne n'a joué.
party-pick-review = Quelle manche dois-je analyser ?
party-full = Cette soirée est complète. Lances-en une autre avec { $party }.
party-needs-two = Il faut être deux. Demande à quelqu'un d'appuyer sur Participer.
party-not-the-setter = Ce code est choisi par le joueur qui est dernier.
party-host-starts = Pour l'instant, seul l'hôte peut lancer. Les autres le pourront { $time }.
party-only-for-host = Seuls l'hôte et la modération le peuvent. Dès que d'autres ont joué, seule la modération peut annuler.
picture-podium = Le podium, avec les noms et les points des trois premiers.
contest-over = C'est fini. Le résultat est plus bas.
rating-legend = Entre parenthèses : la variation de la cote.
unrated-alone = Aucune cote ne bouge : il faut être deux pour que cela compte.
unrated-too-often = Aucune cote ne bouge : seules trois parties par jour entre les mêmes joueurs comptent.
unrated-forgotten = Aucune cote ne bouge : l'adversaire a supprimé ses données.
unrated-even = Aucune cote ne bouge : le résultat est celui qui était attendu.
contest-called-off = Annulation : { $title }. Ça ne compte pour personne.
entrant-ready = aucun coup
entrant-guessing =
    { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }
entrant-cracked = trouvé en { $guesses }
entrant-lost = plus d'essais
entrant-forfeited = n'a pas fini
picture-contest = Les plateaux côte à côte, du meilleur au moins bon, chacun sous un rang et un nom.
picture-open-table = La table ouverte, avec les coups de tous.

## The coach

hint-possible =
    Encore { $count ->
        [one] { $count } code possible
       *[other] { $count } codes possibles
    }.
hint-try = **Essaie { $guess }**
hint-probe = C'est un coup de sonde : ça ne peut pas être le code, mais la réponse t'apprendra beaucoup.
hint-choice = Une étape à trouver, ou le meilleur coup ?
hint-cost = Dans les deux cas, une victoire devient un entraînement. Une défaite compte toujours.
hint-wanted = { $name } demande un indice. Il faut deux voix : si tu as déjà joué, approuve avec { $hint }.
hint-wanted-on-board = { $name } veut un indice. Si tu as déjà joué, appuie sur Indice pour approuver.
review-banner = Analyse
review-offer = Ta partie était privée. Appuie sur Analyse : elle ne s'affichera que pour toi.
review-learn-step = 💡 **Une chose à apprendre : { $lesson }.** Le coup du tour { $round } allait contre ce que les indices montraient.
review-learn-choice = 💡 **Une chose à apprendre : { $lesson }.** Au tour { $round }, un autre t'aurait appris bien plus.
review-wasted = { $guesses } coups ont été gâchés, le premier au tour { $round }.
review-shortened = Les { $shown } coups décisifs sur { $guesses } :
review-narrowed = { $before } → { $after }
review-cracked = { $before } → trouvé
review-narrowed-in-words = les codes possibles passent de { $before } à { $after }
review-cracked-in-words = c'était le bon
verdict-deduced = Bien déduit !
verdict-excellent = Excellent choix.
verdict-good = Bon choix.
verdict-good-probe = Bon coup de sonde !
verdict-fair = Moyen.
verdict-weak = Faible.
verdict-wasted = Coup perdu.
review-possible =
    { $count ->
        [one] Le seul code restant
       *[other] Encore possibles
    } : { $codes }
review-ignored = Le coup a négligé ceci :
review-known = **Ce que disaient les indices avant le tour { $round }**
review-respected = Le coup a tenu compte de tout cela.
review-probed = Le coup en a laissé une partie de côté, pour en apprendre plus.
review-better = **Mieux :** { $guess }. { $reason }
better-apart = Il départage les { $codes } codes ; le tien pouvait en laisser { $own }.
better-worst = Il laisse au plus { $better } codes ; le tien pouvait en laisser { $own }.
better-average = Il laisse { $better } codes en moyenne ; le tien, { $own }.
better-answers = Il peut recevoir { $better } réponses différentes ; le tien, seulement { $own }.
better-could-win = Il pouvait être le code, pas le tien.
review-scores = **Talent : { $skill }/100 · Chance : { $luck }/100**
review-bot =
    Il m'aurait fallu { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }.
review-legend = → codes possibles. 50 de chance, c'est la moyenne.
review-picture-caption = Barres : codes encore possibles. Une chance de 50 est la moyenne.
picture-review = Cette partie à côté de celle du bot, avec une barre pour les codes restants après chaque coup.
picture-this-game = Cette partie
picture-bot = Le bot
solve-opening = Parmi { $codes } codes possibles, rien qu'avec les réponses :
solve-left = { $codes }
solve-legend = Dernière colonne : codes possibles
solve-left-in-words = reste { $codes }
solve-cracked-in-words = trouvé
solve-won = **J'ai trouvé en { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }.**
solve-lost = **Tu m'as battu ! Il m'a fallu { $guesses } coups, et la limite est de { $attempts }.**

## Facts and their reasons

fact-absent = { $symbols } { $count ->
        [one] n'est
       *[other] ne sont
    } pas dans le code
fact-present = { $symbols } { $count ->
        [one] est
       *[other] sont
    } dans le code
fact-at-least = { $symbol } est dans le code au moins { $times }
fact-at-most = { $symbol } est dans le code au plus { $times }
fact-at = { $symbol } est en { $position } position
fact-not-at = { $symbol } n'est pas en { $positions } position
fact-none-at = { $symbols } ne sont pas en { $position } position
number = { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[6] six
    }
position = { $number ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
       *[6] sixième
    }
times = { $count ->
        [1] une fois
       *[other] { $number } fois
    }
amount-matches = { $count ->
        [0] zéro pion
        [1] un pion
       *[other] { $number } pions
    } du code
amount-placed = { $count ->
        [0] zéro pion bien placé
        [1] un pion bien placé
       *[other] { $number } pions bien placés
    }
amount-misplaced = { $count ->
        [0] zéro pion mal placé
        [1] un pion mal placé
       *[other] { $number } pions mal placés
    }
cited-in-words = Ligne { $row } : { $guess }. { $feedback }
cited-counts = Elle a { $placed } et { $misplaced }.
cited-look-at = Regarde { $symbols }.
misfit = Si le code était { $code }, { $row } aurait plutôt : { $feedback }
known-code = Connu : { $code }
known-also = On sait : { $facts }
not-played-here = Pas joués ici, et pas exclus : { $symbols }
piece-at = { $symbol } en { $position } position
known-open = inconnu
matches-meaning = pions du code = les deux nombres additionnés
supposing = 💭 **On suppose :** { $facts }
conclusion = **Donc { $facts }.**
conclusion-supposed = Alors { $facts }.
conclusion-first-case = **Ce cas échoue, essayons l'autre.**
conclusion-both-cases = **Les deux cas échouent, donc { $facts }.**
why-marks = Lis les marques de { $row }.
why-all-matched = Tous les pions de { $row } sont dans le code.
why-has = { $row } a { $amount }.
why-full = { $row } a seulement { $amount }, et plus de { $symbols } serait trop.
why-full-found = { $row } a seulement { $amount } : { $symbols }.
why-needs = { $row } a { $amount }, et ne peut pas y arriver sans { $symbols }.
why-needs-others = { $row } a { $amount }, et on a exclu { $symbols }.
why-needs-other-places = { $row } a { $amount }, et on y a exclu la place de { $symbols }.
why-in-place = Rien n'est mal placé dans { $row } : chaque pion est à sa place, ou exclu.
why-would-be-misplaced = Rien n'est mal placé dans { $row }, alors qu'avec { $symbols } ce serait le cas.
why-nowhere-else = Rien n'est mal placé dans { $row }, donc aucune autre place n'est possible pour { $symbols }.
why-rest-in-place = { $row } a seulement { $amount } ({ $symbols }), et chaque autre est à sa place, ou exclu.
why-code-full = Le code a { $length } pions, et on les connaît tous.
why-code-needs = Le code a { $length } pions, et il ne reste rien d'autre pour le remplir.
why-last-symbol = Rien d'autre ne peut être en { $position } position.
why-last-place = Il ne reste aucune autre position pour { $symbol }.
why-no-place = Il ne reste aucune position pour { $symbol }.
sum-first = { $row } a { $amount }
sum-more = { $row } en a { $number } de plus
why-sum-whole = { $sum } : c'est tout le code.
why-sum-full = { $sum } : avec { $symbols }, c'est tout le code.
why-sum-needs = { $sum } : le reste doit être ce qui n'y est pas joué.
why-compare = { $second } a { $new } au lieu de { $old } dans { $first }, et { $way ->
        [gains] gagne
        [loses] perd
       *[keeps] les deux ont
    } { $amount }.
why-refuted = Suppose ceci : { $fact }. Les indices ne tiennent plus.
clash-count = { $row } a { $amount }, mais en aurait { $way ->
        [few] moins
       *[many] plus
    }.
clash-pieces = { $row } a { $amount }, mais { $way ->
        [few] sans { $symbols } en aurait moins
       *[many] avec { $symbols } en aurait plus
    }.
clash-places = { $row } a { $amount }, mais on y a exclu la place de { $symbols }, et il en reste trop peu.
clash-code = Mais alors le code aurait { $way ->
        [few] moins
       *[many] plus
    } de { $length } pions.
clash-position = Mais alors rien ne pourrait être en { $position } position.
clash-no-place = Mais alors il manquerait des positions pour { $symbol }.
point-read = Regarde bien { $row }. Que t'apprend cette ligne à elle seule ?
point-finish = Reprends { $row } avec ce que tu sais. Qu'en reste-t-il ?
point-symbol = Quelles positions reste-t-il pour { $symbol } ?
point-position = Qu'est-ce qui peut encore être en { $position } position ?
point-code = Compte ce qui est dans le code, et ce qui n'y est pas.
point-add-up = Quelle part du code est dans { $rows } ? Et le reste ?
point-compare = Compare { $rows }. Qu'est-ce qui a changé ?
point-suppose = Suppose que { $fact }. Qu'est-ce qui cloche ?
point-again = Tu ne vois pas ? Tape encore { $nudge }.
plan-open = Encore à tester : { $symbols }
plan-new-pieces = Teste ce qui reste : joue des pions différents que tu n'as pas encore essayés.
plan-rearrange = Garde ces { $kept } pions, et déplaces-en { $moved }.
plan-swap = Laisse { $kept } de ces pions en place, et remplace le reste par d'autres non exclus.
plan-swap-and-move = Garde { $kept } de ces pions, et déplaces-en { $moved }. Remplace le reste par d'autres non exclus.
plan-few = Il ne reste que { $number } codes. Cherches-en un où { $fact }.
plan-last = Il ne reste qu'un code, où { $fact }.
plan-enter = Tu as tout le code. Joue-le !
coach-offer = 💡 Les deux derniers coups ne pouvaient rien t'apprendre. Ça coince ? Essaie { $how }.

## Puzzles

puzzle-title = Énigme { $difficulty ->
        [hard] difficile
        [medium] moyenne
       *[easy] facile
    } · { $mode }
puzzle-question = Un seul code colle à tous ces tours.
puzzle-how = Un essai privé chacun. Expliquer met fin au tien.
puzzle-how-in-terminal = Tu as un essai. Tape le code, ou { $explain }.
puzzle-solvers = ✅ Résolue par { $names }
puzzle-solved = Résolue !
puzzle-wrong = **Pas tout à fait.** Ta réponse ne va pas avec cette ligne :
puzzle-try-over = Tu as vu l'explication : ton essai est terminé.
explain-step = Étape { $step } sur { $steps }
explain-by-trying = À partir d'ici, je ne vois pas d'étape simple. En essayant tous les codes restants, seul { $code } convient.
explain-nothing = Je ne vois pas d'étape simple avec ces indices.
explain-end = **Le code est donc { $code }**
run-offer = Des énigmes de plus en plus dures, jusqu'à { $misses } erreurs. Appuie sur Jouer : toi seul les verras.
run-score = résolues : { $solved } · erreurs : { $missed }/{ $misses }
run-question = { $difficulty ->
        [hard] Difficile
        [medium] Moyen
       *[easy] Facile
    } : quel code convient à ces indices ?
run-unanswered = Pas de réponse, donc cela compte comme une erreur.
run-over = **Ta série est finie. Résolues : { $solved }.**
run-shared = 🧩 **{ $name }** a résolu { $solved } { $solved ->
        [one] énigme
       *[other] énigmes
    } en une série !
run-is-best = Son record à ce jour.
box-clues = Tes indices
box-clues-lines = Un indice par ligne
clues-parts = Colle une énigme ou une partie. Ou laisse vide, et je propose le premier coup.
clues-how = Donne-moi chaque coup, le nombre de bien placés et celui de mal placés : { $example }
clues-no-guess = Je n'y ai trouvé aucun coup.
clues-ask = **Qu'a obtenu { $guess } ?**
clues-ask-placed = Combien sont bons et bien placés ?
clues-ask-misplaced = Bien placés : { $placed }. Combien d'autres sont bons, mais mal placés ?
clues-ask-mark = Quelle marque a { $symbol }, en { $position } position ?
clues-unreadable = Je n'arrive pas à lire l'indice { $clue }.
clues-too-many = Je prends jusqu'à { $most } indices.
clues-bad-guess = Vérifie le coup de l'indice { $clue }. { $reason } Ici, un coup, c'est { $shape }.
clues-bad-answer = Vérifie la réponse de l'indice { $clue }. Elle ne peut pas compter plus de pions que le coup n'en a, et il faut partout des nombres ou partout des marques.
clues-with-repeats = { $shape }, avec répétitions
clues-one = **Un seul code convient : { $code }**
clues-contradict = **Aucun code ne convient.** { $count ->
        [one] La ligne { $rows } ne peut pas être juste.
       *[other] Les lignes { $rows } se contredisent.
    } Cherche une erreur.
clues-made-practice = Ils viennent de ta partie en cours, qui devient donc un entraînement.
clues-of-own-board = Ces indices viennent d'une partie encore en cours pour toi, où je ne peux pas t'aider maintenant. Redemande quand elle sera finie !
unaided-board-is-running = Tu es dans une partie sans indices, donc je n'aide pour aucun code de cette longueur. Termine-la, puis redemande !

## The daily

daily-banner = Code du jour #{ $day }
daily-about = Le même code pour tous, et une seule partie.
daily-nobody = Personne n'a encore fini ici.
daily-finishers = **Déjà fini**
daily-not-cracked = pas trouvé
daily-next = Prochain code { $time }.
daily-press-play = Appuie sur Jouer pour une grille privée.
daily-type = Appuie sur Jouer, ou tape { $command }.
daily-streak = Série : { $days }
daily-skill = adresse { $skill }
streak-milestone = 🔥 **{ $days } jours de suite !**
streak-best = ⭐ **Nouveau record !**
streak-ended = Ta dernière série a atteint { $days } jours. C'était une belle série !
daily-copy = À copier pour partager :
daily-grid = Mastermind du jour #{ $day } { $score }/{ $attempts }
daily-grid-legend = { $placed } bien placé · { $misplaced } mal placé · { $absent } absent
recap-banner = Fin du code du jour #{ $day }
recap-streak =
    Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
recap-champion =
    🏆 **{ $names }** { $players ->
        [one] remporte
       *[other] remportent
    } la semaine, avec { $wins ->
        [one] { $wins } code trouvé
       *[other] { $wins } codes trouvés
    }.
recap-today = Un nouveau code t'attend.
recap-stopped = C'est fait. Plus aucun récap ne sera publié ici.
reminder-first = ⏰ Dès demain, je te ferai signe ici vers cette heure, les jours où tu n'as pas joué le code du jour.
reminder = ⏰ Le code du jour #{ $day } t'attend.
reminder-streak = Ta série est de { $days } jours.
reminder-last = C'est mon dernier rappel, sauf si tu joues.
reminders-started = Les rappels sont activés. Ils arrivent par MP.
reminders-stopped = C'est fait. Je ne te ferai plus de rappel.
recap-skill = Entre parenthèses : adresse, sur 100.
picture-friends-boards = Les grilles côte à côte, la meilleure en premier, chacune sous sa place et son nom.
daily-who-sees = Tes amis voient tes coups une fois leur partie finie, et dans le récap. { $prefs } peut les cacher.
daily-no-other-boards = Pas encore d'autres grilles ici. Repasse plus tard !

## Standings

stats-title = **Stats de { $name }**
stats-played = Parties : { $games }
stats-played-some-unranked = Parties : { $games } ({ $unranked } hors classement)
stats-won = Victoires : { $games }
stats-streak = Série : { $days } (record : { $best })
stats-challenges = Défis relevés : { $cracked } · défendus : { $held }
stats-races = Courses gagnées : { $won } sur { $played }
stats-duels = Duels gagnés : { $won } sur { $played }
stats-parties = Soirées gagnées : { $won } sur { $played }
stats-puzzles = Énigmes résolues : { $won } sur { $played }
stats-run = Meilleure série d'énigmes : { $solved }
stats-lessons = Leçons validées : { $passed } sur { $lessons }
stats-bot = Bot ({ $level }) : gagné { $won }, nul { $drawn }, perdu { $lost }
stats-rating = Cote : { $points }
stats-mode = **{ $mode }** · { $won } sur { $played } · moy. { $average }
stats-chart = Coups par victoire en { $mode }
stats-empty = Lance-toi avec { $start } ou { $daily }.
top-banner =
    { $period ->
        [today] Top du jour
        [week] Top de la semaine
        [month] Top du mois
       *[all] Classement général
    }
top-contests = **Courses, duels et soirées**
top-dailies = **Code du jour**
top-games = **À plusieurs et en solo**
top-runs = **Le plus d'énigmes en une série**
top-run-row-in-words = Place { $place } : { $name }, avec { $solved }.
top-column-won = vict.
top-column-average = moy.
top-column-rating = cote
top-row-in-words = Rang { $place } : { $name }, qui en a gagné { $won } sur { $played }.
top-average-in-words = { $average } coups par victoire.
top-rated-row-in-words = Rang { $place } : { $name }, avec une cote de { $points }.
top-empty = Personne pour l'instant. Ouvre le bal avec { $start } ou { $daily }.
top-legend = Par victoires, puis par moyenne de coups.
top-legend-rated = Le premier tableau suit la cote, et ? marque une cote encore incertaine. Les autres suivent les victoires, puis le moins de coups.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Perce le code secret par déduction.
menu-mode = Mode
menu-mode-choice = Mode : { $mode }
menu-mode-marks = Marque chaque position
menu-together = Ensemble
menu-together-about = Pour chercher en équipe
menu-here = Ici même
menu-here-about = Au clavier ou par message
menu-friends = Entre amis
menu-friends-about = Ensemble, soirée, course, duel
offer-in-words = { $button } : { $about }.
menu-solo = De ton côté
menu-solo-about = Un plateau rien qu'à toi
menu-race = Course
menu-race-about = Qui trouve en moins de coups ?
menu-party = Soirée
menu-party-about = Plusieurs manches, un podium
menu-duel = Duel
menu-duel-about = À deux, code contre code
menu-challenge = Défi
menu-challenge-about = Pour faire deviner ton code
menu-puzzle = Énigme
menu-puzzle-about = Pure logique, un essai
menu-run = Série d'énigmes
menu-run-about = En privé, de plus en plus dur
menu-one-puzzle = Ou publie ici une énigme en { $mode } :
menu-daily = Code du jour
menu-daily-about = Un par jour, pour tous
help-start = { $command } lance une partie
help-guess = { $command } joue un coup
help-more = À taper après { $address } :
help-more-or = À taper après { $address } ou { $short } :
help-alone = **De ton côté :** { $commands }
help-friends = **Entre amis :** { $commands }
help-coach = **Pour progresser :** { $commands }
help-standings = **Où tu en es :** { $commands }
help-modes = Modes : { $modes }
help-account = { $link } pour jouer dans les groupes privés et sur tout serveur.
help-account-link = Ajoute-moi à ton compte
help-flags = Change les règles avec { $flags }
help-in-terminal = Tape un code, ou bien { $commands } ou { $stop }.
help-mode = **{ $mode }** · trouve le code secret.
help-play-mode = Appuie sur Solo pour l'essayer en privé. { $command } le lance pour tout le monde.
bot-description = Trouve le code secret, seul ou entre amis : défi du jour, duels, soirées, énigmes et un coach. Commence par { $menu }
prefs-title = **Tes réglages**, sur tous les serveurs
prefs-words-on = Phrases : activées. Tes plateaux arrivent en toutes lettres, pour un lecteur d'écran.
prefs-words-off = Phrases : désactivées. Active-les pour recevoir les plateaux en toutes lettres, pour un lecteur d'écran.
prefs-language = Langue : { $language }.
prefs-language-auto = Langue : celle de ton appli Discord.
prefs-guesses-shown = Coups du jour : tes amis les voient une fois le code connu.
prefs-guesses-hidden = Coups du jour : cachés. Tes amis ne voient que ton résultat.
prefs-reminder-on = Rappel du jour : activé, par MP.
prefs-reminder-off = Rappel du jour : désactivé.
pick-language = Langue
language-auto = Automatique
forget-explained =
    Je garde ton identifiant, ton nom, tes réglages et tes parties, pour les plateaux et le classement.
    { $confirm } efface définitivement ton identifiant, ton nom, tes réglages, tes résultats et ta série sur tous les serveurs. Les parties à plusieurs restent, avec « quelqu'un » à ta place. Cela ne redonne pas le code du jour et ne lève aucune exclusion.
forget-done = C'est fait. Ton identifiant, ton nom, tes réglages et tes résultats sont effacés.

lesson-title = Comment jouer · { $step } sur { $steps }
lesson-opening = Je cache un code, et tu le devines. À chaque coup, je réponds par deux nombres.
lesson-code = { $code } est le code.
lesson-guess = { $guess } est ton coup.
lesson-hidden = En jeu, le code est caché et tu vois ceci :
lesson-right = **Exact !**
lesson-wrong = **Pas tout à fait.**
lesson-ask-placed = Combien de chiffres sont **bien placés**, à la même position dans les deux ?
lesson-why-placed = Un seul : le 0 est deuxième dans les deux. Le 1 est aussi dans le code, mais ailleurs.
lesson-ask-misplaced = Combien sont **mal placés** : dans le code, mais à une autre position ?
lesson-why-misplaced = Deux : 7 et 4 sont dans le code, mais ailleurs. 2 et 5 n'y sont pas, donc ils ne comptent pas.
lesson-ask-which = Un chiffre est bien placé. Lequel ?
lesson-the-first = Le premier
lesson-cannot-tell = On ne sait pas
lesson-why-which = Les nombres disent **combien**, jamais lesquels. Ce peut être n'importe lequel des quatre, et tout le jeu est de le trouver.
lesson-ask-repeats = Un coup peut répéter un chiffre. Combien sont mal placés ici ?
lesson-why-repeats = Un seul : le code n'a qu'un 7, donc un seul de tes 7 compte.
lesson-ask-deduction = Quel chiffre est **forcément** dans le code ?
lesson-why-deduction = Seuls 7 et 8 changent, et le coup avec 7 en trouve un de plus. Donc 7 y est, et 8 n'y est pas.
lesson-end = Tu sais tout ! À toi de percer un petit code, en privé : { $shape }.
lesson-name = { $name ->
        [read] Lire un tour
        [finish] Finir un tour
        [last] Ce qui reste
        [add] Additionner des tours
        [compare] Comparer deux tours
        [suppose] Supposer
        [cases] Essayer les cas
        [choose] Choisir un coup
       *[play] Comment jouer
    }
lesson-idea = { $name ->
        [read] Additionne les deux nombres d'une ligne. Si ça fait rien ou tout, la ligne parle d'elle-même.
        [finish] Reprends une ligne avec ce que tu sais. Il ne reste peut-être qu'une façon d'obtenir ses nombres.
        [last] Quand un pion n'a plus qu'une place, ou une place plus qu'un pion, c'est la bonne.
        [add] Des lignes sans pion commun s'additionnent. Regarde quelle part du code elles ont ensemble.
        [compare] Quand deux lignes sont presque pareilles, ce qui y change explique ce qui change dans les nombres.
        [suppose] Si rien d'autre ne marche, suppose quelque chose et continue. Si une ligne cloche, c'est le contraire qui est vrai.
        [cases] Si une supposition ne suffit pas, coupe-la en deux cas. Si les deux échouent, elle était fausse.
       *[choose] Un bon coup respecte chaque indice, teste ce qui reste, et ne redemande pas ce qu'on sait.
    }
course-banner = Apprends à percer les codes
course-about = Un exemple, puis c'est à toi. Trois bonnes réponses de suite valident une leçon.
course-offer = De ta première partie aux énigmes difficiles. Appuie sur Apprendre, et toi seul le verras.
course-passed = ✅ validée
course-next = À suivre : **{ $lesson }**. Touche son numéro, ou un autre.
course-done = 🎓 **Tu les as toutes validées !** Vois maintenant jusqu'où tu vas dans une série.
drill-out = **Quel pion est forcément exclu ?**
drill-in = **Quel pion est forcément dans le code ?**
drill-at = **Quel pion est forcément en { $position } position ?**
drill-not-at = **Quel pion ne peut pas être en { $position } position ?**
drill-choose = **Quel est le meilleur coup maintenant ?**
drill-also-true = Ceci aussi est certain :
drill-run = Bonnes réponses de suite : { $right } sur { $needed }
drill-passed = 🎉 **Trois de suite : leçon validée !**
proof-with = Ça pourrait encore être { $code }, qui contient { $symbol }.
proof-without = Ça pourrait encore être { $code }, qui ne contient pas { $symbol }.
proof-at = Ça pourrait encore être { $code }, avec { $symbol } en { $position } position.
choice-best = ✅ { $guess } **respecte chaque indice, et teste ce qui reste.**
choice-known = ❌ { $guess } redemande ce qu'on sait : { $symbol } est exclu.
choice-repeats = ❌ { $guess } teste trop peu : il répète { $symbol }.
choice-misfit = ❌ { $guess } ne respecte pas chaque indice, donc ce ne peut pas être le code.

## Admins

admin-banner = Réglages du serveur
admin-all-channels = **Salons :** tous
admin-channels = **Salons :** { $channels }
admin-mode = **Mode :** { $mode }
admin-prefix = **Préfixe :** { $prefix }
admin-language = **Langue :** { $language }
admin-language-auto = **Langue :** automatique ({ $language })
admin-bare-on = **Jouer sans commande :** oui, partout où je joue
admin-bare-off = **Jouer sans commande :** non
admin-recap = **Récap du jour :** { $channel }
admin-recap-off = **Récap du jour :** non
admin-recap-where-played = **Récap du jour :** là où au moins deux jouent le code du jour
admin-recap-failed = **Récap du jour :** ⚠️ Je n'ai pas pu publier le dernier dans { $channel }. Vérifie mes permissions, et je réessaierai.
admin-no-bans = **Exclus :** personne
admin-bans = **Exclus :** { $names }
admin-pick-channels = Salons où jouer
admin-pick-recap = Salon du récap
admin-more = Et aussi : { $prefix }, { $ban }
admin-banned = { $name } ne peut plus jouer ici.
admin-unbanned = { $name } peut de nouveau jouer ici.
admin-reset-question = Remettre à zéro le classement et les cotes du serveur ? Chacun garde ses stats et ses séries. C'est définitif.
admin-reset-done = Le classement repart de zéro.
admin-reset-player-question = Effacer le rang et la cote de { $name } dans les classements du serveur ? Ses stats et sa série restent. C'est définitif.
admin-reset-player-done = { $name } repart de zéro dans les classements.
admin-usage = Rien n'a changé. { $command } accepte : { $values }. { $admin } affiche tous les réglages.
unknown-setting = Rien n'a changé. Un serveur n'a pas ce réglage, seulement { $settings }.
admin-bad-prefix = Rien n'a changé. Un préfixe compte de 1 à { $most } caractères, sans espace ni { $signs }
admin-limit = Rien n'a changé. Un serveur peut choisir jusqu'à { $channels } salons et exclure jusqu'à { $bans } personnes.
admin-needs-server = Ce sont les réglages d'un serveur : demande-les là-bas. Pour les tiens, utilise { $prefs }.
not-an-admin = Il faut pour cela la permission Gérer le serveur.
foreign-channel = Rien n'a changé. Ce salon n'est pas sur ce serveur : tape # et choisis dans la liste.
channel-holds-no-messages = Je ne peux pas écrire dans une catégorie ou un forum. Rien n'a changé. Choisis un salon textuel.
wrong-channel = Je ne joue pas dans ce salon. Rendez-vous dans { $channels } !
banned = Les admins de ce serveur t'ont interdit de jouer ici.
friend-is-banned = Cette personne n'a pas le droit de jouer ici.

## Delivery

failed = Désolé, un souci de mon côté : ça n'a pas compté. Réessaie.
see-channel = C'est fait ! Regarde dans le salon.
cannot-post = Discord n'a pas confirmé que ceci est arrivé dans le salon.
cannot-be-seen = Ici, Discord ne montre mes réponses qu'à toi, donc personne ne pourrait jouer. Essaie { $solo }, ou un autre salon.
cannot-post-not-a-member = Je ne suis pas membre ici, donc je ne peux que répondre aux commandes et aux boutons.
cannot-post-not-in-thread = Je ne peux pas publier ici, car je ne suis pas dans ce fil privé. Mentionne-moi ici pour m'ajouter.
cannot-post-view = Je ne peux pas publier ici. La modération peut me donner la permission Voir le salon.
cannot-post-send = Je ne peux pas publier ici. La modération peut me donner la permission Envoyer des messages.
cannot-post-send-in-threads = Je ne peux pas publier ici. La modération peut me donner la permission Envoyer des messages dans les fils.
cannot-post-yet = Discord me laissera publier ici à nouveau { $time }. D'ici là, { $board } montre la partie à tout le monde.
not-started = La partie n'a pas commencé, car personne ne l'aurait vue. Essaie plutôt { $challenge }.
not-started-unseen = La partie n'a pas commencé.
code-not-yet-deleted = ⚠️ Le code est encore visible, car Discord ne m'a pas encore laissé supprimer ton message. Tu peux le supprimer toi-même.
code-deleted = J'ai supprimé le message contenant le code.
daily-not-deleted = ⚠️ Supprime ton message, s'il te plaît. Je ne peux pas sans la permission Gérer les messages.
code-not-deleted = ⚠️ Le code est visible : je ne peux pas supprimer ton message sans la permission Gérer les messages. Avec { $challenge }, il reste secret.

## The terminal

terminal-welcome =
    Ce salon est rien qu'à toi. Commence par { $start }, ou consulte { $help }.
    Mets { $speaker } devant pour parler au nom de quelqu'un d'autre, et tape { $press } pour appuyer sur un bouton. Ctrl-D pour quitter.
terminal-not-a-command = (Ce n'est pas une commande, donc le bot se tait. Un coup s'écrit { $guess }.)
terminal-no-button = (Il n'y a pas de tel bouton pour { $name }.)
terminal-no-choice = (Ce choix n'est pas dans le menu.)
terminal-box = (Cela ouvre un champ pour { $shape }. Mets le code après le bouton : { $example })
terminal-private = (visible seulement par { $name })
terminal-dm = (un MP à { $name })
terminal-edited = (message modifié)
terminal-picture = (image : { $description })
terminal-thinking = Je réfléchis…

## Refusals

wrong-input = **Coup invalide !** { $reason }
wrong-too-short = C'est trop court.
wrong-too-long = C'est trop long.
wrong-symbol = { $symbol } n'existe pas dans cette partie.
wrong-character = Le caractère { $number } n'existe pas dans cette partie.
wrong-repeat = { $symbol } est en double, ce qui est interdit ici.
wrong-advice = Il faut { $shape }. Aucun essai perdu.
secret-too-short = Ce code est trop court.
secret-too-long = Ce code est trop long.
secret-symbol = Ce code contient un pion absent de cette partie.
secret-repeat = Ce code répète un pion.
secret-advice = En { $mode }, il faut { $shape }.
secret-advice-length = En { $mode }, il faut { $shape }, sauf si tu demandes une autre longueur.
bad-attempts = Le nombre d'essais va de { $least } à { $most }.
bad-length = La longueur va de { $least } à { $most }.
bad-symbols = Une partie compte de { $least } à { $digits } chiffres, ou de { $least } à { $colours } couleurs.
bad-minutes = Une course ou une manche dure de { $least } à { $most } minutes.
bad-rounds = Une soirée compte de { $least } à { $most } manches.
too-few-symbols = Avec { $symbols } pions différents, impossible de remplir un code de { $length } sans doublon. Autorise les doublons, ajoute des chiffres ou des couleurs ou raccourcis le code.
already-tried = Déjà tenté au tour { $round }. Aucun essai perdu : tente autre chose.
against-clue = Cela contredit le tour { $round }, et en mode difficile un coup doit respecter toutes les réponses. Aucun essai perdu.
no-game = Aucune partie en cours ici. Lances-en une avec { $start }.
code-being-chosen = { $name } choisit encore le code. La partie commence juste après.
no-game-but-daily = Aucune partie en cours ici ; { $start } en lance une. Ton code du jour #{ $day } t'attend toujours : appuie sur Jouer.
game-running = Une partie de { $mode } est déjà en cours ici.
game-running-join = Participe avec { $guess }, ou affiche-la avec { $board }.
game-running-watch = Suis-la avec { $board }, ou joue la tienne avec { $solo }.
game-running-stop = { $stop } y met fin.
stale = Cela date d'une partie précédente. { $board } affiche celle en cours, et { $start } en lance une autre.
no-board = Tu n'as pas de plateau dans cette partie. Sa carte montre comment la rejoindre.
board-finished = Ton plateau dans cette partie est terminé.
round-over = Cette manche est terminée.
no-longer-known = Cela date d'une ancienne version et ne marche plus. Tous les jeux sont dans le menu.
take-turns = Laisse jouer les autres, ou rejoue dans { $wait }. Aucun essai perdu.
may-not-stop = Seules la personne qui l'a lancée et la modération peuvent arrêter cette partie. Tout le monde le pourra après encore { $wait } sans coup.
setter-knows-code = Tu as choisi ce code, et c'est aux autres de chercher. Profite du spectacle !
only-for-friend = Ce défi est réservé à { $friend }. En attendant, essaie { $solo }.
not-your-challenge = C'est à quelqu'un d'autre de choisir ce code. Lance ton propre défi avec { $challenge }.
code-already-set = Ce code a déjà été choisi.
challenge-overtaken = Une autre partie a commencé ici entre-temps. Choisis ton code quand elle sera finie.
friend-is-self = Tu ne peux pas jouer contre toi-même. Pour jouer en solo, utilise { $solo }.
friend-is-bot = On ne défie pas un bot. Pour m'affronter, utilise { $duel }.
friend-not-picked = Mentionne ton adversaire : tape @ et choisis son nom dans la liste.
needs-server = Il faut être plusieurs : essaie dans un serveur ou un groupe privé.
too-many-for-player = Tu as déjà le maximum de { $most } parties solo, courses et duels en cours. Termines-en d'abord.
too-many-for-channel = Ce salon a déjà le maximum de { $most } courses et duels en cours. Joues-en un, ou demande à la modération d'en arrêter.
which-game = De quelle partie parles-tu ? Celles-ci sont en cours :
guess-which = **Pour quelle partie est ce coup ?** Il n'est pas encore joué.
guess-which-channel = **La partie de ce salon**, visible par tous
open-game-here = ici
open-game-elsewhere = ailleurs
race-closed = Cette course n'accepte plus personne. Lances-en une autre avec { $race }.
may-not-call-off = Seul celui qui a lancé la course peut l'annuler, avant d'abandonner et avant qu'un autre ait joué. La modération le peut toujours.
not-your-duel = Ce duel oppose deux autres personnes. Lance le tien avec { $duel }.
duel-not-begun = Le duel commencera quand { $name } aura choisi un code.
duel-begun = Le duel a commencé. Appuie sur Jouer : tu pourras aussi y abandonner.
rematch-taken = La revanche est déjà lancée. Regarde plus bas.
no-hints-for-friend = Pas d'indice dans un défi personnel. Tu vas y arriver !
no-hints-in-daily = Pas d'indice pour le code du jour. Il y en a dans les parties lancées avec { $start }.
no-hints-in-contest = Pas d'indice en course, en duel ni en soirée. Tu vas y arriver !
no-hints-in-puzzle = Une énigme n'a pas d'aide, mais je l'explique après. Tu peux le faire !
hint-needs-guess = Les indices sont pour ceux qui jouent. Participe d'abord avec { $guess }.
hint-is-for-starter = Avant le premier coup, seule la personne qui a lancé la partie peut demander un indice.
hint-already-asked = Tu l'as déjà demandé. Il faut deux voix : quelqu'un qui a joué peut approuver avec { $hint }.
hint-outdated = La partie a avancé pendant que je réfléchissais. Redemande.
puzzle-full = Cette énigme n'accepte plus d'essais. Lances-en une autre avec { $puzzle }.
impossible-answer = Ça ne peut pas être le code : il faut { $shape }. Tu gardes ton essai.
nothing-to-review = Aucun coup de partie terminée à analyser. Joues-en d'abord une jusqu'au bout.
daily-in-public = Ça ne compte pas : le code du jour se joue en privé. Appuie sur Jouer, ou envoie ton coup en MP.
only-in-private = Je ne peux pas répondre à cela ici. Utilise la commande slash, et tu seras seul à le voir.
daily-done = Tu as déjà joué le code du jour. { $daily } indique quand arrive le prochain.
dm-not-delivered = Je n'ai pas pu t'envoyer de MP, donc les rappels restent désactivés. Autorise les MP dans les paramètres de confidentialité de ce serveur, et réessaie.
finish-daily-first = Ces grilles dévoileraient le code. Finis d'abord la tienne !
daily-over = Le code du jour #{ $day } est terminé. Appuie sur Jouer pour celui d'aujourd'hui.
already-shared = Tu as déjà partagé celui-ci.
unknown-player = Personne de ce nom n'a encore joué ici.
ambiguous-player = Plusieurs personnes portent ce nom ici. Tape @ et choisis dans la liste.
busy = Je réfléchis encore à d'autres demandes. Réessaie dans un instant.
flooded = Trop de commandes à la fois ! J'en ai sauté, et elles n'ont pas compté. Patiente un instant, puis reprends.
rate-limited = Discord a retenu mes messages ici un moment. Ce qui a été tapé entre-temps n'a pas compté, alors reprends d'ici.

## Mistyped commands

command-too-long = C'est trop long : je lis jusqu'à { $most } caractères.
unknown-command = Je ne connais pas cette commande. Tu voulais dire { $nearest } ?
unknown-mode = Je ne connais pas ce mode. Tu voulais dire { $nearest } ?
no-such-mode = Je ne connais pas ce mode. Choisis parmi { $modes }.
unknown-flag = Je ne connais pas cette option. Tu voulais dire { $nearest } ?
no-such-flag = Je ne connais pas cette option. { $help } mène à toutes.
unknown-period = Je connais { $periods }. Tu voulais dire { $nearest } ?
only-todays-daily = Il n'y a que le code d'aujourd'hui. Envoie { $daily } seul pour y jouer.
no-such-period = Il y a des tableaux pour { $periods }.
unknown-language = Je ne connais pas cette langue. Choisis parmi { $languages }.
missing-value = Cette option attend une valeur : { $usage }.
given-twice = Tu as indiqué { $usage } deux fois, et je ne sais pas quoi retenir. N'en garde qu'un.
not-taken = { $command } n'accepte pas { $usage }.
friend-for-start = Pour affronter quelqu'un, utilise { $duel } ou { $challenge }.
takes-nothing = { $command } s'envoie sans rien derrière.
takes-only = Je n'ai pas compris. Essaie { $example }.
loose-value = Je ne sais pas à quoi sert cette valeur. Mets son option devant : { $flags }.
code-in-public = N'écris pas le code : { $command } te le demande en privé.
nothing-to-solve = Donne-moi un code à percer, et un mode si tu veux : { $example }.
forget-mistyped = Rien n'a été effacé. Tu voulais dire { $confirm } ?
forget-is-for-oneself = Rien n'a été effacé. { $forget } ne vaut que pour toi : impossible d'effacer les données de quelqu'un d'autre.

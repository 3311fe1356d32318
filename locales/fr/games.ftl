## People and time

someone = quelqu'un
a-friend = quelqu'un d'autre
names-two = { $first } et { $second }
names-three = { $first }, { $second } et { $third }
names-many = { $first } et { $others } autres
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
button-puzzle = Énigme
button-explain = Expliquer
button-run = Série
button-next-puzzle = Autre { $difficulty ->
        [hard] difficile
        [medium] moyenne
       *[easy] facile
    }
button-back = Retour
button-rematch = Revanche
button-next-level = Essayer { $level }
button-set-by-typing = Choisir par écrit
button-set-by-keypad = Choisir au clavier
button-undo = Retirer
button-submit = Valider
button-notes = Notes
button-done = Terminé
button-clear-notes = Effacer les notes
button-play = Jouer
button-play-number = Jouer { $number }
button-end-number = Finir { $number }
button-share = Partager
button-friends-boards = Plateaux des amis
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
button-duel = Duel
button-duel-me = Duel contre moi
button-challenge = Défier
button-daily = Code du jour
button-everyone = Tout le salon
button-how-to-play = Comment jouer
button-learn = Apprendre
button-real-game = Une vraie partie
button-menu = Menu
button-all-commands = Commandes
button-next = Suivant
button-standings = Classement
button-settings = Réglages
button-my-stats = Mes stats
button-my-data = Mes données
button-delete-my-data = Effacer mes données
button-words-on = Activer le mode lecteur d'écran
button-words-off = Couper le mode lecteur d'écran
button-all-channels = Autoriser tous les salons
button-bare-on = Autoriser sans commande
button-bare-off = Exiger la commande
button-recap-off = Couper le récap
button-recap-on = Activer le récap
button-stop-recaps = Arrêter les récaps
button-reset = Remettre à zéro
button-confirm-reset = Oui, remettre à zéro
button-cancel = Annuler
button-my-board = Mon plateau
button-call-off = Tout annuler

## Rules

shape-digits = { $length } chiffres de 0 à { $highest }
shape-different-digits = { $length } chiffres différents de 0 à { $highest }
shape-colours = { $length } couleurs parmi { $highest }
shape-different-colours = { $length } couleurs différentes parmi { $highest }
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } essai
       *[other] { $attempts } essais
    }
rules-hard = Difficile : chaque coup doit respecter toutes les réponses.
rules-secret-repeats =
    { $palette ->
        [colours] Le code peut répéter une couleur.
       *[digits] Le code peut répéter un chiffre.
    }
rules-guess-repeats =
    { $palette ->
        [colours] Un coup peut répéter une couleur, mais le code jamais.
       *[digits] Un coup peut répéter un chiffre, mais le code jamais.
    }
rules-no-repeats =
    { $palette ->
        [colours] Un coup ne peut pas répéter de couleur.
       *[digits] Un coup ne peut pas répéter de chiffre.
    }
rules-typing-colours = Tape les couleurs en chiffres, en lettres ou en émojis.
rules-example = Si le code est { $secret }, { $guess } obtient : { $feedback }
scoring-pieces =
    { $palette ->
        [colours] Je te dis combien de couleurs sont bien placées, et combien sont dans le code mais mal placées.
       *[digits] Je te dis combien de chiffres sont bien placés, et combien sont dans le code mais mal placés.
    }
scoring-bulls = Un taureau est un bon chiffre bien placé ; une vache est un bon chiffre mal placé.
scoring-marks = Chaque chiffre reçoit une marque : "!" bien placé, "?" ailleurs, "x" absent.
legend-pieces = { $placed } nombre de bien placés · { $misplaced } de mal placés
legend-bulls = { $placed } taureaux : bien placés · { $misplaced } vaches : mal placés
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
row-in-words = Coup : { $guess }. { $feedback }
latest-in-words = Dernier coup : { $feedback }
row-by-player-in-words = Coup de { $name } : { $guess }. { $feedback }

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
practice-easier = Entraînement : les règles sont plus faciles, donc hors classement.
practice-hinted = Entraînement : un indice a été utilisé, donc une victoire ne compte pas.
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
pad-first-game = Trouve le code secret ! Entre n'importe quel coup, et je te dirai s'il en est proche.
pad-guess = **Coup { $number }**
pad-draft-in-words = Déjà saisi : { $code }.
pad-no-draft-in-words = Rien de saisi pour l'instant.
pad-check = L'écran n'était pas à jour, donc rien n'a encore été envoyé. Vérifie ce qu'il affiche, puis appuie sur Valider.
pad-too-short = Entre d'abord les { $length } { $pieces }, puis appuie sur Valider.
pad-too-late = Ce plateau était déjà terminé, donc rien n'a été joué.
pad-ends = fin { $time }
pad-unseen-row = **Quelqu'un a joué entre-temps.** Ton coup n'est pas parti : regarde la nouvelle ligne, puis appuie sur Valider.
notes-how = **Notes :** appuie sur une touche pour la barrer, et encore pour noter qu'elle est dans le code.
notes-in = Dedans : { $symbols }
notes-out = Exclus : { $symbols }
pad-offer = Dans cette partie, je ne prends pas les coups écrits dans le salon. Appuie sur Jouer pour ouvrir ton clavier.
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
challenge-begun = { $setter } a choisi le code. La partie est plus bas.

## Solo games, and duels with the bot

solo-offer = Appuie sur Jouer pour ouvrir un plateau rien qu'à toi.
solo-title = Solo · { $mode }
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

## The terminal

terminal-welcome =
    Ce salon est rien qu'à toi. Commence par { $start }, ou consulte { $help }.
    Mets { $speaker } devant pour parler au nom de quelqu'un d'autre, et tape { $press } pour appuyer sur un bouton. Ctrl-D pour quitter.
terminal-not-a-command = (Ce n'est pas une commande, donc le bot se tait. Un coup s'écrit { $guess }.)
terminal-no-button = (Il n'y a pas de tel bouton pour { $name }.)
terminal-no-choice = (Ce choix n'est pas dans le menu.)
terminal-box = (Cela ouvre un champ pour { $shape }. Mets le code après le bouton : { $example })
terminal-private = (visible seulement par { $name })
terminal-redrawn = (l'écran privé de { $name } a changé)
terminal-dm = (un MP à { $name })
terminal-edited = (message modifié)
terminal-picture = (image : { $description })
terminal-thinking = Je réfléchis…

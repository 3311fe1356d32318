# French. Model-written, and not reviewed by a native speaker. The English files have the notes for translators.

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

colour-black = noir, noire
colours-missing = rose, gris, grise, turquoise, doré, argent

counted-things = correct, corrects, bon, bons, chiffre, chiffres, bien, mal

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
about-puzzle = Déduis le code des indices
about-run = Des énigmes en série
about-board = Affiche la partie
about-stop = Arrête la partie
about-hint = Suggère un bon coup
about-nudge = De l'aide pour l'étape suivante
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
option-repeats = Si le code peut répéter un chiffre ou une couleur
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
option-admin-bare = Si un message comme 1234 compte comme un coup, sans commande
option-admin-ban = Empêche cette personne de jouer ici
option-admin-unban = Laisse cette personne rejouer ici
option-admin-reset = Remet le classement à zéro, après confirmation
option-admin-reset-player = Efface le rang de cette personne, après confirmation
option-admin-recap = Où publier le récap du jour : #salon, auto, ou off

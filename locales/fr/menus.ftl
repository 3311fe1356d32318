## Standings

stats-title = **Stats de { $name }**
stats-in-all = En tout : joué { $played }, gagné { $won }
stats-streak = Série : { $days } (record : { $best })
stats-challenges = Défis : percé { $cracked }, posé { $held } sans se faire percer
stats-races = Courses gagnées : { $won } sur { $played }
stats-duels = Duels gagnés : { $won } sur { $played }
stats-parties = Soirées gagnées : { $won } sur { $played }
stats-puzzles = Énigmes résolues : { $won } sur { $played }
stats-run = Meilleure série d'énigmes : { $solved }
stats-lessons = Leçons validées : { $passed } sur { $lessons }
stats-bot = Bot ({ $level }) : gagné { $won }, nul { $drawn }, perdu { $lost }
stats-rating = Cote : { $points }
rating-provisional = { $points } (provisoire)
stats-mode = **{ $mode }** · gagné { $won } sur { $played }
stats-average = { $average } coups en moyenne
stats-unranked = Entraînement et défis : { $games } (gagner à l'entraînement ne compte pas)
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
top-legend-rated = Par cote. Un ? marque une cote provisoire, après peu de parties.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Perce le code secret par déduction.
menu-welcome = 👋 Merci de m'avoir ajouté ! Choisis un jeu ci-dessous. { $menu } rouvre ce menu.
menu-mode = Mode
menu-mode-choice = Mode : { $mode }
menu-mode-marks = Montre quels chiffres sont bons
menu-together = Ensemble
menu-together-about = Percez un code en équipe
menu-here = Ici même
menu-here-about = Au clavier ou par message
menu-friends = Entre amis
menu-friends-about = Soirée, ensemble, course, duel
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
menu-challenge-about = Tu choisis, les autres devinent
menu-puzzle = Énigme
menu-puzzle-about = Les miennes ou les tiennes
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
prefs-words-on = Mode lecteur d'écran : activé. Tes plateaux arrivent en phrases.
prefs-words-off = Mode lecteur d'écran : désactivé. Active-le pour recevoir les plateaux en phrases.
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

## Admins

admin-banner = Réglages du serveur
admin-all-channels = **Salons :** tous
admin-channels = **Salons :** { $channels }
admin-mode = **Mode :** { $mode }
admin-prefix = **Préfixe :** { $prefix }
admin-language = **Langue :** { $language }
admin-language-auto = **Langue :** automatique ({ $language })
admin-bare-on = **Jouer sans commande :** oui. Un message comme 1234 compte comme un coup.
admin-bare-off = **Jouer sans commande :** non
admin-recap = **Récap du jour :** { $channel }
admin-recap-off = **Récap du jour :** non
admin-recap-where-played = **Récap du jour :** là où au moins deux jouent le code du jour
admin-recap-failed = **Récap du jour :** ⚠️ Je n'ai pas pu publier le dernier dans { $channel }. Vérifie mes permissions, et je réessaierai.
admin-no-bans = **Exclus :** personne
admin-bans = **Exclus :** { $names }
admin-pick-channels = Salons où jouer
admin-pick-recap = Salon du récap
admin-more = Autres réglages, par commande : { $prefix }, { $ban }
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

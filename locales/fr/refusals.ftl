## Delivery

failed = Désolé, un souci de mon côté : ça n'a pas compté. Réessaie.
see-channel = C'est fait ! Regarde dans le salon.
screen-moved = Cette partie continue sur ton écran le plus récent.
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
secret-symbol =
    { $palette ->
        [colours] Ce code contient une couleur qui n'est pas dans ce jeu.
       *[digits] Ce code contient un chiffre ou un signe qui n'est pas dans ce jeu.
    }
secret-repeat =
    { $palette ->
        [colours] Ce code répète une couleur.
       *[digits] Ce code répète un chiffre.
    }
secret-advice = En { $mode }, il faut { $shape }.
secret-advice-length = En { $mode }, il faut { $shape }, sauf si tu demandes une autre longueur.
bad-attempts = Le nombre d'essais va de { $least } à { $most }.
bad-length = La longueur va de { $least } à { $most }.
bad-symbols = Une partie compte de { $least } à { $digits } chiffres, ou de { $least } à { $colours } couleurs.
bad-minutes = Une course ou une manche dure de { $least } à { $most } minutes.
bad-rounds = Une soirée compte de { $least } à { $most } manches.
too-few-symbols = Un code de { $length } sans répétition demande plus de { $symbols } chiffres ou couleurs. Autorise les répétitions, prends-en plus, ou raccourcis le code.
already-tried = Ce coup est déjà sur le plateau. Aucun essai utilisé : tente autre chose.
against-clue = Ça ne respecte pas la réponse à { $guess }. En partie difficile, chaque coup doit respecter toutes les réponses. Aucun essai utilisé.
no-game = Aucune partie en cours ici. Lances-en une avec { $start }.
code-being-chosen = { $name } choisit encore le code. La partie commence juste après.
no-game-but-daily = Aucune partie en cours ici ; { $start } en lance une. Ton code du jour #{ $day } t'attend toujours : appuie sur Jouer.
game-running = Une partie de { $mode } est déjà en cours ici.
game-running-join = Participe avec { $guess }, ou affiche-la avec { $board }.
game-running-watch = Suis-la avec { $board }, ou joue la tienne avec { $solo }.
game-running-stop = { $stop } y met fin.
stale = Cela date d'une partie précédente. { $board } affiche celle en cours, et { $start } en lance une autre.
no-board = Tu n'as pas rejoint cette partie. Utilise les boutons de son message.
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
nothing-to-review = Il n'y a encore rien à analyser. Termine d'abord une partie.
daily-in-public = Ça ne compte pas : le code du jour se joue en privé. Appuie sur Jouer, ou envoie ton coup en MP.
only-in-private = Je ne peux pas répondre à cela ici. Utilise la commande slash, et tu seras seul à le voir.
daily-done = Tu as déjà joué le code du jour. { $daily } indique quand arrive le prochain.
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
no-such-period = Choisis une période pour le classement : { $periods }.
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

## Buttons

button-join = Participer
button-mixed-rounds = Manches variées
button-races-only = Courses seules
button-next-round = Manche suivante
button-end-round = Clore la manche
button-the-bot = Le bot

## The keypad and the box

pad-cracked =
    Trouvé en { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    } !
pad-results-later = Résultats quand tout le monde aura fini.
pad-out-waiting = Tu as fini pour l'instant. Le code sera dévoilé quand tout le monde aura terminé.
pad-contest-over = C'est fini ! Les résultats sont dans le salon.

## Races, duels and parties

race-title = Course · { $mode }
race-about = Même code, chacun son plateau. Le moins de coups l'emporte, et le temps départage. Fin { $time }.
race-empty = Personne pour l'instant. Appuie sur Participer !
race-won = { $name } remporte la course !
race-tied = Égalité en tête de la course !
race-no-winner = La course est terminée
race-nobody-joined = La course est terminée et personne n'a joué. Le code était { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duel · { $mode }
duel-pick = **Qui veux-tu affronter ?**
duel-invitation = { $starter } provoque { $friend } en duel !
duel-about-codes = Chacun choisit le code de l'autre. L'invitation expire { $time }.
duel-about = Le moins de coups l'emporte. Si personne ne joue, fin { $time }.
duel-code-ready = a choisi un code
duel-code-missing = doit choisir un code
duel-code-set = Ton code est prêt. Ton plateau apparaîtra ici dès que l'autre le sera.
duel-won = { $name } remporte le duel !
duel-drawn = Match nul !
duel-declined = { $friend } a refusé le duel contre { $starter }.
duel-withdrawn = { $starter } a annulé le duel contre { $friend }.
duel-lapsed = Le duel entre { $starter } et { $friend } a expiré sans avoir commencé.
duel-score = Score : { $starter } { $starter-wins }, { $friend } { $friend-wins }
party-title = Soirée · { $mode }
party-round = Soirée · manche { $round } sur { $rounds }
party-standing = **Points jusqu'ici**
round-name-race = course
round-name-puzzle = énigme
round-name-open-table = table ouverte
round-name-friends-code = code d'un ami
round-cracked-table = a trouvé
round-fitting =
    { $guesses ->
        [one] { $guesses } bon essai
       *[other] { $guesses } bons essais
    }
round-wrong = mauvaise réponse
round-out-of-time = temps écoulé
round-solved = résolu
round-setter = choisit le code
round-choosing = { $name } ferme la marche parmi ceux qui jouent et choisit le code. Sinon, j'en tire un { $time }.
round-swap-choosing = On commence quand les deux codes sont prêts. S'il en manque un, je le tire { $time }.
round-code-for = { $name } devait trouver { $code }.
round-double = **La dernière manche compte double :**
round-open-table-points = { $prize } si tu trouves, et { $each } par bon essai. Garde peut-être un coup pour le code.
round-halving-points = { $prize } si tu trouves. Diviser par deux les codes restants en vaut { $each }.
round-open-table = **Table ouverte :** un plateau pour tous, sans tours, { $attempts } coups chacun.
round-good-try = Un coup manqué est un bon essai si les lignes au-dessus ne l'excluaient pas.
round-setter-points = { $name } en gagne { $each } par joueur qui échoue ou dépasse { $guesses } coups.
round-friends-code = **Code d'un ami :** { $name } le choisit, les autres le cherchent en un minimum de coups.
round-swap = **Code d'un ami :** { $first } et { $second } choisissent chacun un code pour l'autre.
round-puzzle-points = { $points } si tu as juste, et { $each } par joueur plus lent ou qui se trompe.
round-puzzle = **Énigme :** un seul code convient. Tu n'as qu'une réponse.
round-race-points = { $points } si tu trouves, et { $each } par joueur battu.
round-race = **Course :** un code, chacun son plateau. Le moins de coups gagne, et le temps départage.
party-about =
    { $rounds ->
        [one] { $rounds } course
       *[other] { $rounds } courses
    } de { $minutes } min. Trouver vaut 1 point, plus 1 par joueur battu.
party-about-mixed = { $rounds } manches de { $minutes } min au plus. Dans l'ordre : { $order }.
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
party-points-before =
    { $count ->
        [one] { $count } point avant
       *[other] { $count } points avant
    }
party-away = ne joue pas
party-left = Tu n'es plus dans la soirée. Participer t'y ramène, avec tes points.
party-leave-question = Quitter la soirée ? Elle continue sans toi, et tu gardes tes points.
party-won = { $name } remporte la soirée !
party-tied = { $names } se partagent la victoire !
award-comeback = 🚀 **Meilleure remontée :** { $name }, de #{ $from } à #{ $to }
award-luckiest = 🍀 **Coup de chance :** { $name }, 1 sur { $codes } à la manche { $round }
award-sharpest = 🧠 **Meilleur raisonnement :** { $name }, avec une adresse de { $skill } à la manche { $round }
award-quickest = ⚡ **Plus rapide :** { $name }, en { $time } à la manche { $round }
award-loyal = 💘 **Amour impossible :** { $name }, qui a essayé { $symbol } dans { $guesses } coups de la manche { $round }. Il n'était pas dans le code
award-nearest = 🎯 **À un cheveu :** { $name }, avec { $guess } à la manche { $round } : { $placed } à la bonne place
award-code-maker = 🔐 **Maître du code :** { $name }, qui en a choisi un à la manche { $round }
award-never-gave-up = 🐢 **Jamais renoncé :** { $name }, qui a trouvé au coup { $guesses } à la manche { $round }
award-icebreaker = 🧊 **Brise-glace :** { $name }, avec le premier coup de la soirée
award-favourite =
    🧸 **Porte-bonheur :** { $name }, { $guesses ->
        [one] qui a joué { $symbol } dans { $guesses } coup
       *[other] qui a joué { $symbol } dans { $guesses } coups
    }
award-opening = 🎬 **Entrée remarquée :** { $name }, qui a commencé par { $guess }
award-last-word = 🎤 **Mot de la fin :** { $name }, qui a fini par { $guess }
award-busy =
    🐝 **Petite abeille :** { $name }, { $guesses ->
        [one] avec { $guesses } coup
       *[other] avec { $guesses } coups
    }
award-company =
    🎈 **Bonne compagnie :** { $name }, { $rounds ->
        [one] qui a joué dans { $rounds } manche
       *[other] qui a joué dans { $rounds } manches
    }
award-tied = { $award } (à égalité avec { $names })
party-no-winner = La soirée est terminée
party-never-played = La soirée est terminée et personne n'a joué.
party-full = Cette soirée est complète. Lances-en une autre avec { $party }.
party-needs-two = Il faut être deux. Demande à quelqu'un d'appuyer sur Participer.
party-clues-in-play = Ces lignes viennent d'une manche de soirée encore en cours, donc je ne peux pas encore t'aider. Redemande quand elle sera finie !
party-not-the-setter = Ce code est choisi par le joueur qui est dernier.
party-host-starts = Pour l'instant, seul l'hôte peut lancer. Les autres le pourront { $time }.
party-only-for-host = Seuls l'hôte et la modération le peuvent. Dès que d'autres ont joué, seule la modération peut annuler.
picture-podium = Le podium, avec les noms et les points des trois premiers.
contest-over = C'est fini. Le résultat est plus bas.
contest-over-won = C'est fini. Première place : { $names }. Le résultat est plus bas.
contest-card-moved = Cette partie continue plus bas.
party-begun = La soirée a commencé. Ses manches sont plus bas.
duel-can-begin = { $name }, les deux codes sont prêts. Ton duel a commencé !
watching-rule = Qui choisit ou trouve un code peut regarder les coups des autres.
watching-player = 👀 **{ $name }**
watching-everyone = **Tout le monde**
watching-nothing-yet = 👀 Tu connais le code, donc les coups des autres apparaîtront ici.
own-lobby = ✅ Tu en es ! Ton clavier apparaîtra tout seul à chaque manche.
own-round-over = La manche est finie.
own-time-up = Le temps est écoulé.
own-points = Tu gagnes **{ $gained }** pour cette manche.
    Tu es **n° { $place }**, avec { $total } en tout.
own-won = 🥇 Tu as gagné !
own-tied = 🥇 Tu partages la première place !
own-place = Tu finis n° { $place } sur { $players }
own-called-off = C'est annulé, et ça ne compte pour personne.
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

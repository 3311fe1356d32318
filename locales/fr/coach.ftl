## People and time

list-and = { $first } et { $last }
list-or = { $first } ni { $last }
clauses-and = { $first }, et { $last }

## Buttons

button-nudge = Coup de pouce
button-next-nudge = Encore un
button-best-guess = Meilleur coup
button-step-through = Pas à pas
button-overview = Résumé
button-round = Tour { $round }
button-answer = Répondre
button-run-next = Énigme suivante
button-run-again = Nouvelle série
button-run-try = Essayer
button-why = Pourquoi ?
button-show-step = Montre-moi
button-learn-this = La leçon
button-lessons = Leçons
button-next-lesson = Leçon suivante
button-your-turn = À moi
button-another = Un autre

## Solo games, and duels with the bot

party-pick-review = Quelle manche dois-je analyser ?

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
unaided-board-is-running = Tu es dans une partie sans indices, donc je n'aide pour aucun code de cette longueur. Termine-la, puis redemande !

## How to play. Each explanation is of one fixed example.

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

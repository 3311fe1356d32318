## Lists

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
button-see-guess = Voir { $guess }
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
button-another-go = Réessayer
button-drill-yes = Oui
button-drill-no = Non
button-drill-open = On ne sait pas encore

## Parties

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
review-learn-step = 💡 **Une chose à apprendre :** le coup { $guess } allait contre ce que les indices montraient. La leçon « { $lesson } » montre comment le voir.
review-learn-several = 💡 **Une chose à apprendre : teste plusieurs { $pieces } à la fois.** Le coup { $guess } en teste trop peu. Un coup avec des { $pieces } différents t'apprend bien plus.
review-learn-choice = 💡 **Une chose à apprendre :** un autre coup t'aurait appris bien plus que { $guess }. La leçon « { $lesson } » montre comment le trouver.
review-learn-last-code = 💡 **Une chose à apprendre : vérifie d'abord ton coup avec chaque ligne.** Quand tu as joué { $guess }, un seul code allait encore avec toutes, et c'en était un autre.
review-wasted = { $guesses } coups ont été gâchés : { $which }. Les lignes d'avant montraient qu'ils n'étaient pas le code, et leurs réponses ne pouvaient pas aider.
review-not-wasted = Voici les autres coups :
review-shortened = Les { $shown } coups décisifs sur { $guesses } :
review-narrowed = { $before } → { $after }
review-cracked = { $before } → trouvé
review-narrowed-in-words = les codes possibles passent de { $before } à { $after }
review-cracked-in-words = c'était le bon
verdict-deduced = Bien déduit !
verdict-excellent = Excellent choix.
verdict-good = Bon choix.
verdict-good-probe = Bon test, même si ce ne pouvait pas être le code.
verdict-fair = Moyen.
verdict-weak = Faible.
verdict-gamble = Un pari, et il a payé.
verdict-wasted = Coup perdu.
review-possible =
    { $count ->
        [one] Le seul code restant
       *[other] Encore possibles
    } : { $codes }
review-before = Avant ce coup :
review-missed = **Ce ne pouvait pas être le code. Les indices montraient déjà que { $facts } :**
review-misfit = **Ce ne pouvait pas être le code.**
review-fits = Il colle à chaque ligne, donc ce pouvait être le code.
review-known = Les indices montraient déjà ceci :
review-probed = Ce ne pouvait pas être le code, mais c'était un bon test : la plupart des réponses écartent beaucoup de codes.
review-better = **Mieux :** { $guess }. { $reason }
review-better-in-short = { $guess } aurait été mieux.
review-better-probe = **Mieux :** { $guess }. Ce ne peut pas être le code, mais sa réponse t'en dirait plus. { $reason }
better-apart = Quelle que soit sa réponse, il montrerait lequel des { $codes } codes est le bon. Le tien risquait d'en laisser { $own }.
better-worst = Quelle que soit sa réponse, il laisserait au plus { $better } codes. Le tien risquait d'en laisser { $own }.
better-average = Il laisse { $better } codes en moyenne ; le tien, { $own }.
better-answers = Il peut recevoir { $better } réponses différentes ; le tien, seulement { $own }.
better-could-win = Il pouvait être le code, pas le tien.
review-scores = **Talent : { $skill }/100 · Chance : { $luck }/100**
review-bot =
    Avec le même code, il m'aurait fallu { $guesses ->
        [one] { $guesses } coup
       *[other] { $guesses } coups
    }.
review-legend = Les nombres autour de → disent combien de codes étaient possibles avant et après un coup. Une chance de 50 est la moyenne. La note juge le choix, pas la réponse : un coup chanceux peut donc être faible.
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
fact-exactly = { $symbol } est dans le code exactement { $times }
fact-at = { $symbol } est en { $position } position
fact-not-at = { $symbol } n'est pas en { $positions } position
fact-none-at = { $symbols } ne sont pas en { $position } position
number = { $count ->
        [0] zéro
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
digits = chiffres
colours = pions
pieces = pions
cited-in-words = Ligne { $row } : { $guess }. { $feedback }
misfit = Avec le code { $code }, la ligne { $row } aurait { $feedback }, et non { $got }.
misfit-in-words = Si le code était { $code }, la ligne { $row } aurait : { $feedback } Or elle a eu : { $got }
known-code = Le code jusqu'ici : { $code }
known-also = Jusqu'ici : { $facts }
known-because = { $fact } ({ $cause })
piece-at = { $symbol } en { $position } position
known-open = inconnu
supposing = 💭 **Supposons ceci : { $fact }.** On aurait alors :
testing = Cela ne laissait que ces codes à tester : { $codes }.
conclusion = **Donc { $facts }.**
conclusion-repeat = **Donc, en plus, { $facts }.** Un code peut avoir des répétitions.
conclusion-supposed = Alors { $facts }.
conclusion-refuted = Notre supposition est fausse. **Donc { $facts }.**
conclusion-not-this-code = Donc le code n'est pas { $code }.
conclusion-tested = { $count ->
        [one] Il ne reste que { $codes }.
       *[other] Il reste { $codes }. Regarde ce qu'ils ont en commun.
    } **Donc { $facts }.**
why = { $reason ->
        [none-in] Les deux nombres de { $row } sont à zéro, donc le code ne contient aucun de ses { $pieces }.
        [all-in] Les deux nombres de { $row } font { $length } en tout, donc le code contient tous ses { $pieces }, et rien d'autre.
        [repeats] Dans { $row }, seul { $symbol } peut compter. Il a été joué { $number } fois, et les nombres n'en comptent que { $in-code }.
        [none-placed] Dans { $row }, rien n'est bien placé.
        [in-found] En ajoutant les deux nombres de { $row }, le code contient seulement { $in-code } de ses { $pieces }. On a déjà ce compte : { $symbols }.
        [in-needed] En ajoutant les deux nombres de { $row }, le code contient { $in-code } de ses { $pieces }, et il ne reste que { $symbols }.
        [placed-found] { $row } en a seulement { $placed } à la bonne place, et on a déjà ce compte : { $symbols }.
        [placed-needed] { $row } en a { $placed } à la bonne place, et il ne reste pour cela que { $symbols }.
        [stays-put] Dans { $row }, rien n'est mal placé. Le code contient { $symbols }, donc { $row } doit avoir { $symbols } à la bonne place.
        [would-move] Dans { $row }, rien n'est mal placé. Or, si { $count ->
            [one] { $symbols }
           *[other] l'un de { $symbols }
        } était dans le code, il serait mal placé dans { $row }.
        [code-full] Le code a { $length } pions, et on les connaît tous : { $symbols }.
        [just-enough] Le code a { $length } positions à remplir, et il ne reste que { $symbols }.
        [last-place] { $count ->
            [one] { $symbol } doit aller quelque part, et toutes les autres positions sont prises ou exclues.
           *[other] Il faut { $number } positions à { $symbol }, et il ne lui en reste que { $number }.
        }
        [no-place] Pour { $symbol }, toutes les positions sont prises ou exclues.
        [last-symbol] Il faut quelque chose en { $position } position, et tous les autres { $pieces } y sont exclus.
        [sum-is-whole] { $row } et { $other-row } n'ont pas de { $pieces } en commun. Le code en contient { $in-code } de { $row } et { $other-in-code } de { $other-row }, ce qui fait les { $length }. Il n'y a de place pour rien d'autre.
        [sum-is-short] { $row } et { $other-row } n'ont pas de { $pieces } en commun. Le code en contient { $in-code } de { $row } et { $other-in-code } de { $other-row }, mais il en faut { $length }. Le reste doit venir de ce qui manque aux deux lignes : { $unplayed }.{ $unplayed-out ->
            [0] {""}
           *[other] {" "}Sans ce qui est exclu, il en reste juste assez.
        }
        [one-swapped] { $row } et { $other-row } ont les mêmes { $pieces }, sauf que { $row } a { $symbol } et { $other-row } a { $other-symbol }. Le code en contient { $in-code } de { $row }, mais seulement { $other-in-code } de { $other-row }.
        [one-place] { $row } et { $other-row } ne diffèrent qu'en { $position } position. Avec { $symbol } à cet endroit, { $row } a un bien placé de plus.
        [more-in] Mais le code contient seulement { $in-code } des { $pieces } de { $row }, et cela en ferait { $number } : { $symbols }.
        [fewer-in] Mais le code contient { $in-code } des { $pieces } de { $row }, et il { $count ->
            [0] n'en resterait aucun
           *[other] ne resterait que { $symbols }
        }.
        [more-placed] Mais { $row } en a seulement { $placed } à la bonne place, et cela en ferait { $number } : { $symbols }.
        [fewer-placed] Mais { $row } en a { $placed } à la bonne place, et { $count ->
            [0] aucun ne pourrait l'être
           *[other] il ne resterait pour cela que { $symbols }
        }.
       *[marks] { $row } a une marque pour chacun de ses { $pieces }.
    }
wrong-note = 📝 **Vérifie tes notes.** Elles disent que { $fact }, mais les indices montrent que c'est faux.
point = { $topic ->
        [finish] Reprends { $rows } avec ce que tu sais. Que t'apprend encore cette ligne ?
        [last] Compte ce qui est dans le code, et ce qui n'y est pas.
        [last-place] Quelles positions reste-t-il pour { $symbol } ?
        [last-symbol] Qu'est-ce qui peut encore être en { $position } position ?
        [add] Quelle part du code { $rows } contiennent-elles ensemble ? Et le reste ?
        [compare] Compare { $rows }. Qu'est-ce qui a changé ?
        [cases] Peu de codes collent à ce que tu sais. Note-les, et vérifie chacun avec les lignes.
       *[read] Regarde bien { $rows }. Que dit cette ligne à elle seule ?
    }
nudge-earlier = Les lignes ont déjà montré ceci :
point-suppose = Suppose que { $fact }. Qu'est-ce qui cloche ?
point-again = Tu ne vois pas ? Tape encore { $nudge }.
plan-new-pieces = **Joue des { $pieces } différents que tu n'as pas encore essayés.**
plan-build = { $way ->
        [rearrange] **Rejoue les { $pieces } de { $guess }, et déplaces-en { $moved }.** Essaie par exemple { $example }.
        [marks] **Pars de { $guess }. Laisse ce qui est à la bonne place, et déplace ce qui va ailleurs.** Essaie par exemple { $example }.
        [move] **Pars de { $guess } : déplace { $moved } de ses { $pieces }, et change le reste.** Ses nombres disent combien, mais pas lesquels : à toi de choisir. Par exemple, { $example } déplace { $moved-ones }.
        [keep] **Pars de { $guess } : laisse { $kept } de ses { $pieces } en place, et change le reste.** Ses nombres disent combien, mais pas lesquels : à toi de choisir. Par exemple, { $example } laisse { $kept-ones } en place.
       *[both] **Pars de { $guess } : laisse { $kept } de ses { $pieces } en place, déplaces-en { $moved }, et change le reste.** Ses nombres disent combien, mais pas lesquels : à toi de choisir. Par exemple, { $example } laisse { $kept-ones } en place et déplace { $moved-ones }.
    }
plan-other-rows = L'exemple s'accorde aussi avec tes autres lignes, donc il pourrait être le code. Vérifie ton propre coup de la même façon.
plan-few = Seuls { $number } codes collent encore à chaque ligne. Dans certains, { $fact }, et dans d'autres non. **Pour le savoir, essaie-le au prochain coup.**
plan-last = Il ne reste qu'un code, où **{ $fact }.**
plan-enter = **Tu as tout le code. Joue-le !**
coach-offer = 💡 Les deux derniers coups ne pouvaient rien t'apprendre. Ça coince ? Essaie { $how }.

## Puzzles

puzzle-title = Énigme { $difficulty ->
        [hard] difficile
        [medium] moyenne
       *[easy] facile
    } · { $mode }
puzzle-question = Un seul code colle à toutes ces lignes.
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
lesson-not-passed = Tu n'as pas encore validé cette leçon. Il faut trois bonnes réponses de suite. Tu réessaies ?
lesson-page = { $page } sur { $pages }
lesson-name = { $name ->
        [read] Lire un coup
        [finish] Finir un coup
        [last] Ce qui reste
        [add] Additionner des coups
        [compare] Comparer deux coups
        [suppose] Supposer
        [cases] Vérifier les codes
        [choose] Choisir un coup
       *[play] Comment jouer
    }
lesson-idea = { $name ->
        [read] Certaines lignes parlent d'elles-mêmes. Additionne leurs deux nombres pour voir quelle part est dans le code.
        [finish] Reprends une ligne avec ce que tu sais. Il ne reste peut-être qu'une façon d'obtenir ses nombres.
        [last] Quand tout le reste est exclu, ce qui reste est forcément juste.
        [add] Si deux lignes n'ont rien en commun, additionne leurs nombres. Cela te renseigne sur ce qui n'est dans aucune.
        [compare] Si deux lignes sont presque pareilles, ce qui y a changé explique ce qui a changé dans les nombres.
        [suppose] Tu bloques ? Choisis une chose qui est dans deux lignes, et suppose qu'elle est dans le code, exclue, ou bien placée. Avance d'une ou deux étapes. Si une ligne cloche, le contraire est vrai. Sinon, choisis autre chose.
        [cases] Si quatre codes ou moins collent à ce que tu sais, note-les. Pour chacun, demande-toi si chaque ligne aurait eu ses nombres.
       *[choose] Un bon coup teste plusieurs choses encore ouvertes. Il n'a pas besoin d'être un code possible.
    }
course-banner = Apprends à percer les codes
course-about = D'abord des exemples, puis c'est à toi. Trois bonnes réponses de suite valident une leçon.
course-offer = De ta première partie aux énigmes difficiles. Appuie sur Apprendre, et toi seul le verras.
course-passed = ✅ validée
course-next = À suivre : **{ $lesson }**. Touche son numéro, ou un autre.
course-done = 🎓 **Tu les as toutes validées !** Vois maintenant jusqu'où tu vas dans une série.
drill-in = Est-ce que { $symbol } est dans le code ?
drill-at = Est-ce que { $symbol } est en { $position } position ?
drill-at-least = Est-ce que { $symbol } est dans le code au moins { $times } ?
drill-choose = **Quel est le meilleur coup maintenant ?**
drill-either = { $with } et { $without } collent tous deux à chaque ligne, et c'est seulement dans le premier que { $fact }.
drill-run = Bonnes réponses de suite : { $right } sur { $needed }
drill-passed = 🎉 **Trois de suite : leçon validée !**
choice-best = ✅ { $guess } **teste le plus.** → { $left }
choice-known = ❌ { $guess } joue { $symbol }, qui est exclu. → { $left }
choice-repeats = ❌ { $guess } répète { $symbol }, donc il teste moins. → { $left }
choice-legend = → combien de codes le coup laisse, en moyenne

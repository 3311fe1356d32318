## Buttons

button-leave-out = Ignorer
button-correct = Corriger un coup
button-go-on-without =
    { $count ->
        [one] Continuer sans elle
       *[other] Continuer sans elles
    }
button-paste-riddle = Coller une énigme
button-real-board = Vrai plateau
button-mark-placed = Bien placé
button-mark-elsewhere = Ailleurs
button-mark-absent = Absent

## The menu

menu-own-riddle = Ta propre énigme
menu-own-riddle-about = Je la résous et l'explique
menu-real-board = Une partie sur un vrai plateau
menu-real-board-about = Je propose chaque coup

## Typing clues

box-clues = Tes indices
box-clues-lines = Un indice par ligne
clues-what-to-paste = Colle une énigme ou une partie. Ou laisse vide, et je propose le premier coup.
clues-how = Écris chaque coup, puis le nombre de bien placés, puis le nombre de mal placés : { $example }
clues-type-guess = Appuie sur Saisir et entre ton coup : { $shape }.
clues-no-guess = Je n'y ai trouvé aucun coup.
clues-too-many = Je prends jusqu'à { $most } indices.

## Lines that could not be read

clues-unread =
    { $count ->
        [one] **Je n'ai pas pu utiliser cette ligne :**
       *[other] **Je n'ai pas pu utiliser ces { $count } lignes :**
    }
clues-unread-line = « { $line } » : { $problem }
clues-unknown-word = Je ne comprends pas « { $word } » dans le coup.
clues-too-short = Le coup « { $guess } » est trop court.
clues-too-long = Le coup « { $guess } » est trop long.
clues-use-colour = Ce jeu n'a pas de { $missing }. Écris toujours **{ $colour }** à la place.
clues-no-colour-left = Ce jeu n'a pas de { $missing }, et tes indices prennent ses { $count } couleurs. Recommence en écrivant un chiffre pour chaque couleur.
clues-unreadable-answer = Je ne peux pas utiliser sa réponse. Écris le nombre de bien placés, puis celui de mal placés.
clues-type-again =
    { $count ->
        [one] Appuie sur Saisir pour entrer cette ligne à nouveau.
       *[other] Appuie sur Saisir pour entrer ces lignes à nouveau.
    }
clues-send-again = Corrige cela, puis renvoie tous les indices.

## Asking what a guess got

clues-impossible-answer = Ici, { $guess } ne peut pas obtenir { $answer }. Je dois donc te demander sa réponse.
clues-ask = **Qu'a obtenu { $guess } ?**
clues-ask-placed =
    { $palette ->
        [colours] Combien de couleurs sont bonnes et bien placées ?
       *[digits] Combien de chiffres sont bons et bien placés ?
    }
clues-ask-misplaced =
    { $palette ->
        [colours] Bien placés : { $placed }. Combien d'autres couleurs sont bonnes, mais mal placées ?
       *[digits] Bien placés : { $placed }. Combien d'autres chiffres sont bons, mais mal placés ?
    }
clues-ask-mark = Quelle marque a { $symbol }, en { $position } position ?
clues-other-guess = C'était un autre coup ? Appuie sur Saisir pour l'entrer.
clues-which-to-correct = **Quel coup veux-tu corriger ?**

## What fits

clues-with-repeats = { $shape }, avec répétitions
clues-one = **Un seul code convient : { $code }**
clues-contradict = **Aucun code ne convient.** { $count ->
        [one] La ligne { $rows } ne peut pas être juste.
       *[other] Les lignes { $rows } se contredisent.
    } Cherche une erreur.
clues-made-practice = Ces indices viennent de ta partie en cours, qui devient donc un entraînement.
clues-of-own-board = Ces indices viennent d'une partie encore en cours pour toi, où je ne peux pas t'aider maintenant. Redemande quand elle sera finie !

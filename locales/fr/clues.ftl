## Buttons

button-skip = Pas un coup
button-mark-placed = Bien placé
button-mark-elsewhere = Ailleurs
button-mark-absent = Absent

## Clues of your own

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

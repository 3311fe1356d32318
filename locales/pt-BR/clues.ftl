## Buttons

button-skip = Não é palpite
button-mark-placed = Lugar certo
button-mark-elsewhere = Em outro lugar
button-mark-absent = Não está

## Clues of your own

box-clues = Suas pistas
box-clues-lines = Uma pista por linha
clues-parts = Cole um enigma ou um jogo. Ou deixe vazio, e eu sugiro o primeiro palpite.
clues-how = Me dê cada palpite, quantos estão no lugar certo e quantos no lugar errado: { $example }
clues-no-guess = Não achei nenhum palpite aí.
clues-ask = **O que { $guess } recebeu?**
clues-ask-placed = Quantas estão certas e no lugar certo?
clues-ask-misplaced = No lugar certo: { $placed }. Quantas outras estão certas, mas no lugar errado?
clues-ask-mark = Que marca tem { $symbol }, na { $position } posição?
clues-unreadable = Não consigo ler a pista { $clue }.
clues-too-many = Aceito até { $most } pistas.
clues-bad-guess = Confira o palpite da pista { $clue }. { $reason } Aqui um palpite é: { $shape }.
clues-bad-answer = Confira a resposta da pista { $clue }. Ela não pode contar mais peças do que o palpite tem, e todas as pistas levam números ou todas levam marcas.
clues-with-repeats = { $shape }, com repetições
clues-one = **Só uma senha serve: { $code }**
clues-contradict = **Nenhuma senha serve.** { $count ->
        [one] A linha { $rows } não pode estar certa.
       *[other] As linhas { $rows } se contradizem.
    } Procure um engano.
clues-made-practice = Elas são do seu jogo em andamento, que agora é de treino.
clues-of-own-board = Essas pistas são de um jogo que ainda está aberto para você, e agora não posso dar dica nele. Pergunte de novo quando acabar!

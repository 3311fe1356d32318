## Buttons

button-leave-out = Ignorar
button-correct = Corrigir palpite
button-go-on-without =
    { $count ->
        [one] Seguir sem ela
       *[other] Seguir sem elas
    }
button-paste-riddle = Colar enigma
button-real-board = Tabuleiro real
button-mark-placed = Lugar certo
button-mark-elsewhere = Em outro lugar
button-mark-absent = Não está

## The menu

menu-own-riddle = Seu próprio enigma
menu-own-riddle-about = Eu resolvo e explico
menu-real-board = Um jogo num tabuleiro real
menu-real-board-about = Eu sugiro cada palpite

## Typing clues

box-clues = Suas pistas
box-clues-lines = Uma pista por linha
clues-what-to-paste = Cole um enigma ou um jogo. Ou deixe vazio, e eu sugiro o primeiro palpite.
clues-how = Escreva cada palpite, depois quantos estavam no lugar certo e depois quantos no lugar errado: { $example }
clues-type-guess = Toque em Digitar e escreva seu palpite: { $shape }.
clues-no-guess = Não achei nenhum palpite aí.
clues-too-many = Aceito até { $most } pistas.

## Lines that could not be read

clues-unread =
    { $count ->
        [one] **Não consegui usar esta linha:**
       *[other] **Não consegui usar estas { $count } linhas:**
    }
clues-unread-line = “{ $line }”: { $problem }
clues-unknown-word = Não entendo “{ $word }” no palpite.
clues-too-short = O palpite “{ $guess }” é curto demais.
clues-too-long = O palpite “{ $guess }” é longo demais.
clues-use-colour = Este jogo não tem { $missing }. Escreva sempre **{ $colour }** no lugar.
clues-no-colour-left = Este jogo não tem { $missing }, e suas pistas precisam de todas as { $count } cores. Comece de novo e escreva cada cor como um dígito.
clues-unreadable-answer = Não consigo usar a resposta. Escreva quantos estão no lugar certo e depois quantos no lugar errado.
clues-type-again =
    { $count ->
        [one] Toque em Digitar para escrever essa linha de novo.
       *[other] Toque em Digitar para escrever essas linhas de novo.
    }
clues-send-again = Corrija isso e envie todas as pistas de novo.

## Asking what a guess got

clues-impossible-answer = Aqui { $guess } não pode receber { $answer }, então preciso perguntar a resposta.
clues-ask = **O que { $guess } recebeu?**
clues-ask-placed =
    { $palette ->
        [colours] Quantas cores estão certas e no lugar certo?
       *[digits] Quantos dígitos estão certos e no lugar certo?
    }
clues-ask-misplaced =
    { $palette ->
        [colours] No lugar certo: { $placed }. Quantas outras cores estão certas, mas no lugar errado?
       *[digits] No lugar certo: { $placed }. Quantos outros dígitos estão certos, mas no lugar errado?
    }
clues-ask-mark = Que marca tem { $symbol }, na { $position } posição?
clues-other-guess = Foi outro palpite? Toque em Digitar para escrevê-lo.
clues-which-to-correct = **Qual palpite você quer corrigir?**

## What fits

clues-with-repeats = { $shape }, com repetições
clues-one = **Só uma senha serve: { $code }**
clues-contradict = **Nenhuma senha serve.** { $count ->
        [one] A linha { $rows } não pode estar certa.
       *[other] As linhas { $rows } se contradizem.
    } Procure um engano.
clues-made-practice = Estas pistas são do seu jogo em andamento, que agora é de treino.
clues-of-own-board = Essas pistas são de um jogo que ainda está aberto para você, e agora não posso dar dica nele. Pergunte de novo quando acabar!

## People and time

list-and = { $first } e { $last }
list-or = { $first } nem { $last }
clauses-and = { $first }, e { $last }

## Buttons

button-nudge = Empurrãozinho
button-next-nudge = Mais um
button-best-guess = Melhor palpite
button-step-through = Passo a passo
button-overview = Resumo
button-round = Rodada { $round }
button-answer = Responder
button-run-next = Próximo enigma
button-run-again = Nova série
button-run-try = Tentar
button-why = Por quê?
button-show-step = Me mostre
button-learn-this = Aprender isto
button-lessons = Lições
button-next-lesson = Próxima lição
button-your-turn = Minha vez
button-another = Outro

## Solo games, and duels with the bot

party-pick-review = Qual rodada devo analisar?

## The coach

hint-possible =
    { $count ->
        [one] Resta { $count } senha possível
       *[other] Restam { $count } senhas possíveis
    }.
hint-try = **Tente { $guess }**
hint-probe = É uma sondagem: não pode ser a senha, mas a resposta vai revelar muito.
hint-choice = Um passo para raciocinar, ou o melhor palpite?
hint-cost = Com qualquer um dos dois, a vitória vira treino. A derrota ainda conta.
hint-wanted = { $name } pediu uma dica. São precisos dois votos: quem já deu palpite pode apoiar com { $hint }.
hint-wanted-on-board = { $name } quer uma dica. Se você já deu palpite, toque em Dica para apoiar.
review-banner = Análise
review-offer = Sua partida foi privada. Toque em Análise, e só você vai vê-la.
review-learn-step = 💡 **Uma coisa para aprender: { $lesson }.** O palpite da rodada { $round } foi contra o que as pistas já mostravam.
review-learn-choice = 💡 **Uma coisa para aprender: { $lesson }.** Na rodada { $round }, outro teria revelado muito mais.
review-wasted = { $guesses } palpites foram desperdiçados, o primeiro na rodada { $round }.
review-shortened = Os { $shown } palpites decisivos de { $guesses }:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → acertou
review-narrowed-in-words = as senhas possíveis caíram de { $before } para { $after }
review-cracked-in-words = este acertou
verdict-deduced = Bem deduzido!
verdict-excellent = Excelente escolha.
verdict-good = Boa escolha.
verdict-good-probe = Boa sondagem!
verdict-fair = Razoável.
verdict-weak = Fraco.
verdict-wasted = Palpite perdido.
review-possible =
    { $count ->
        [one] A única senha possível
       *[other] Ainda possíveis
    }: { $codes }
review-ignored = O palpite deixou isto passar:
review-known = **O que as pistas diziam antes da rodada { $round }**
review-respected = O palpite levou tudo isso em conta.
review-probed = O palpite deixou parte disso de lado, para descobrir mais.
review-better = **Melhor:** { $guess }. { $reason }
better-apart = Ele distingue as { $codes } senhas; o seu podia deixar { $own }.
better-worst = Ele deixa no máximo { $better } senhas; o seu podia deixar { $own }.
better-average = Ele deixa { $better } senhas em média; o seu, { $own }.
better-answers = Ele pode receber { $better } respostas diferentes; o seu, só { $own }.
better-could-win = Ele podia ser a senha; o seu, não.
review-scores = **Habilidade: { $skill }/100 · Sorte: { $luck }/100**
review-bot =
    Eu teria precisado de { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }.
review-legend = → senhas possíveis. Sorte 50 é a média.
review-picture-caption = Barras: senhas ainda possíveis. Sorte de 50 é a média.
picture-review = Esta partida ao lado da do bot, com uma barra para as senhas que restam após cada palpite.
picture-this-game = Esta partida
picture-bot = O bot
solve-opening = De { $codes } senhas possíveis, só pelas respostas:
solve-left = { $codes }
solve-legend = Última coluna: senhas possíveis
solve-left-in-words =
    { $codes ->
        [one] resta { $codes }
       *[other] restam { $codes }
    }
solve-cracked-in-words = acertei
solve-won = **Descobri em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }.**
solve-lost = **Você me venceu! Precisei de { $guesses } palpites, e o limite é { $attempts }.**

## Facts and their reasons

fact-absent = { $symbols } não { $count ->
        [one] está
       *[other] estão
    } na senha
fact-present = { $symbols } { $count ->
        [one] está
       *[other] estão
    } na senha
fact-at-least = { $symbol } está na senha pelo menos { $times }
fact-at-most = { $symbol } está na senha no máximo { $times }
fact-at = { $symbol } está na { $position } posição
fact-not-at = { $symbol } não está na { $positions } posição
fact-none-at = { $symbols } não estão na { $position } posição
number = { $count ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
       *[6] seis
    }
position = { $number ->
        [1] primeira
        [2] segunda
        [3] terceira
        [4] quarta
        [5] quinta
       *[6] sexta
    }
times = { $count ->
        [1] uma vez
       *[other] { $number } vezes
    }
amount-matches = { $count ->
        [0] zero peças
        [1] uma peça
       *[other] { $number } peças
    } da senha
amount-placed = { $count ->
        [0] zero peças
        [1] uma peça
       *[other] { $number } peças
    } no lugar certo
amount-misplaced = { $count ->
        [0] zero peças
        [1] uma peça
       *[other] { $number } peças
    } no lugar errado
cited-in-words = Linha { $row }: { $guess }. { $feedback }
cited-counts = Tem { $placed } e { $misplaced }.
cited-look-at = Olhe para { $symbols }.
misfit = Se a senha fosse { $code }, { $row } receberia isto: { $feedback }
known-code = Já se sabe: { $code }
known-also = Sabemos: { $facts }
not-played-here = Não jogadas aqui, e não descartadas: { $symbols }
piece-at = { $symbol } na { $position } posição
known-open = em aberto
matches-meaning = peças da senha = as duas contagens somadas
supposing = 💭 **Supondo que** { $facts }
conclusion = **Então { $facts }.**
conclusion-supposed = Nesse caso, { $facts }.
conclusion-first-case = **Esse caso falha, então vamos ao outro.**
conclusion-both-cases = **Os dois casos falham, então { $facts }.**
why-marks = Leia as marcas de { $row }.
why-all-matched = Todas as peças de { $row } estão na senha.
why-has = { $row } tem { $amount }.
why-full = { $row } só tem { $amount }, e mais de { $symbols } seria demais.
why-full-found = { $row } só tem { $amount }: { $symbols }.
why-needs = { $row } tem { $amount }, e não chega a isso sem { $symbols }.
why-needs-others = { $row } tem { $amount }, e já descartamos { $symbols }.
why-needs-other-places = { $row } tem { $amount }, e ali descartamos o lugar de { $symbols }.
why-in-place = Em { $row } nada está no lugar errado: cada peça está no lugar certo, ou fora.
why-would-be-misplaced = Em { $row } nada está no lugar errado, mas com { $symbols } estaria.
why-nowhere-else = Em { $row } nada está no lugar errado, então não há outra posição para { $symbols }.
why-rest-in-place = { $row } só tem { $amount } ({ $symbols }), e cada uma das outras está no lugar certo, ou fora.
why-code-full = A senha tem { $length } peças, e já conhecemos todas.
why-code-needs = A senha tem { $length } peças, e não sobra mais nada para completá-la.
why-last-symbol = Nada mais pode estar na { $position } posição.
why-last-place = Não sobra outra posição para { $symbol }.
why-no-place = Não sobra nenhuma posição para { $symbol }.
sum-first = { $row } tem { $amount }
sum-more = { $row } tem mais { $number }
why-sum-whole = { $sum }: isso é a senha toda.
why-sum-full = { $sum }: com { $symbols }, isso é a senha toda.
why-sum-needs = { $sum }: o resto tem que ser o que não foi jogado ali.
why-compare = { $second } tem { $new } em vez de { $old } de { $first }, e { $way ->
        [gains] ganha
        [loses] perde
       *[keeps] as duas têm
    } { $amount }.
why-refuted = Suponha que { $fact }, e as pistas deixam de bater.
clash-count = { $row } tem { $amount }, mas teria { $way ->
        [few] menos
       *[many] mais
    }.
clash-pieces = { $row } tem { $amount }, mas { $way ->
        [few] sem { $symbols } teria menos
       *[many] com { $symbols } teria mais
    }.
clash-places = { $row } tem { $amount }, mas ali descartamos o lugar de { $symbols }, e assim não sobra o bastante.
clash-code = Mas aí a senha teria { $way ->
        [few] menos
       *[many] mais
    } de { $length } peças.
clash-position = Mas aí nada poderia estar na { $position } posição.
clash-no-place = Mas aí faltariam posições para { $symbol }.
point-read = Olhe bem { $row }. O que ela diz sozinha?
point-finish = Leve o que você sabe para { $row }. O que sobra dela?
point-symbol = Que posições sobram para { $symbol }?
point-position = O que ainda pode estar na { $position } posição?
point-code = Conte o que está na senha e o que não está.
point-add-up = Quanto da senha está em { $rows }? E o resto?
point-compare = Compare { $rows }. O que mudou?
point-suppose = Suponha que { $fact }. O que dá errado?
point-again = Não viu? Digite { $nudge } de novo.
plan-open = Ainda em aberto: { $symbols }
plan-new-pieces = Teste o que está em aberto: jogue peças diferentes que você ainda não usou.
plan-rearrange = Fique com estas { $kept }, e mova { $moved } delas.
plan-swap = Deixe { $kept } destas no lugar, e troque o resto por outras que não estejam fora.
plan-swap-and-move = Fique com { $kept } destas, e dessas mova { $moved }. Troque o resto por outras que não estejam fora.
plan-few = Só restam { $number } senhas. Procure uma em que { $fact }.
plan-last = Só resta uma senha, e nela { $fact }.
plan-enter = Você já tem a senha toda. Jogue!
coach-offer = 💡 Os dois últimos palpites não podiam revelar nada novo. Travou? Tente { $how }.

## Puzzles

puzzle-title = Enigma { $difficulty ->
        [hard] difícil
        [medium] médio
       *[easy] fácil
    } · { $mode }
puzzle-question = Só uma senha combina com tudo isto.
puzzle-how = Uma tentativa privada por pessoa. Explicar encerra a sua.
puzzle-how-in-terminal = Você tem uma tentativa. Digite a senha, ou { $explain }.
puzzle-solvers = ✅ Resolvido por { $names }
puzzle-solved = Resolvido!
puzzle-wrong = **Quase.** Sua resposta não bate com esta linha:
puzzle-try-over = Você já viu a explicação, então sua tentativa acabou.
explain-step = Passo { $step } de { $steps }
explain-by-trying = Daqui em diante não vejo nenhum passo simples. Testando todas as senhas que sobram, só { $code } serve.
explain-nothing = Não vejo nenhum passo simples com estas pistas.
explain-end = **Então a senha é { $code }**
run-offer = Enigmas cada vez mais difíceis, até você errar { $misses }. Toque em Jogar, e só você os verá.
run-score = resolvidos: { $solved } · erros: { $missed }/{ $misses }
run-question = { $difficulty ->
        [hard] Difícil
        [medium] Médio
       *[easy] Fácil
    }: qual senha combina com estas pistas?
run-unanswered = Sem resposta, então conta como erro.
run-over = **Sua série acabou. Resolvidos: { $solved }.**
run-shared = 🧩 **{ $name }** resolveu { $solved } { $solved ->
        [one] enigma
       *[other] enigmas
    } em uma série!
run-is-best = Sua melhor marca até agora.
unaided-board-is-running = Você está em um jogo sem dicas, então por ora não ajudo com senhas desse tamanho. Termine-o e pergunte de novo!

## How to play. Each explanation is of one fixed example.

lesson-title = Como jogar · { $step } de { $steps }
lesson-opening = Eu escondo uma senha e você adivinha. A cada palpite, respondo com dois números.
lesson-code = { $code } é a senha.
lesson-guess = { $guess } é o seu palpite.
lesson-hidden = No jogo a senha fica escondida, e você vê isto:
lesson-right = **Isso!**
lesson-wrong = **Não é isso.**
lesson-ask-placed = Quantos dígitos estão **no lugar certo**, na mesma posição nos dois?
lesson-why-placed = Um: o 0 é o segundo nos dois. O 1 também está na senha, mas em outra posição.
lesson-ask-misplaced = Quantos estão **no lugar errado**: na senha, mas em outra posição?
lesson-why-misplaced = Dois: o 7 e o 4 estão na senha, mas em outra posição. O 2 e o 5 não estão, então não contam.
lesson-ask-which = Um dígito está no lugar certo. Qual?
lesson-the-first = O primeiro
lesson-cannot-tell = Não dá para saber
lesson-why-which = Os números dizem **quantos**, nunca quais. Pode ser qualquer um dos quatro, e descobrir é o jogo.
lesson-ask-repeats = Um palpite pode repetir dígitos. Quantos estão no lugar errado aqui?
lesson-why-repeats = Só um: a senha tem um único 7, então só um dos seus setes conta.
lesson-ask-deduction = Qual dígito **tem que** estar na senha?
lesson-why-deduction = Os palpites só mudam no 7 e no 8, e o do 7 acertou um a mais. Então o 7 está e o 8 não.
lesson-end = É só isso! Agora descubra uma senha pequena, só você vê: { $shape }.
lesson-name = { $name ->
        [read] Ler uma rodada
        [finish] Completar uma rodada
        [last] O que sobra
        [add] Somar rodadas
        [compare] Comparar duas rodadas
        [suppose] Supor
        [cases] Testar os casos
        [choose] Escolher um palpite
       *[play] Como jogar
    }
lesson-idea = { $name ->
        [read] Some as duas contagens de uma linha. Se der nada ou tudo, a linha fala por si.
        [finish] Volte a uma linha com o que você sabe. Pode sobrar só um jeito de chegar às contagens dela.
        [last] Quando só sobra uma posição para uma peça, ou uma peça para uma posição, é essa.
        [add] Linhas sem peça em comum se somam. Veja quanto da senha elas têm juntas.
        [compare] Quando duas linhas são quase iguais, o que mudou nelas explica o que mudou nas contagens.
        [suppose] Quando nada mais funciona, suponha algo e siga em frente. Se uma linha der errado, vale o contrário.
        [cases] Se supor uma coisa não basta, divida em dois casos. Se os dois derem errado, ela era falsa.
       *[choose] Um bom palpite bate com todas as pistas, testa o que está em aberto e não pergunta o que já se sabe.
    }
course-banner = Aprenda a decifrar senhas
course-about = Um exemplo, e depois é a sua vez. Três acertos seguidos concluem a lição.
course-offer = Do primeiro jogo aos enigmas difíceis. Toque em Aprender, e só você vai ver.
course-passed = ✅ concluída
course-next = A seguir: **{ $lesson }**. Toque no número dela, ou em qualquer outro.
course-done = 🎓 **Você concluiu todas!** Agora veja até onde chega em uma série.
drill-out = **Qual peça com certeza está fora?**
drill-in = **Qual peça tem que estar na senha?**
drill-at = **Qual peça tem que estar na { $position } posição?**
drill-not-at = **Qual peça não pode estar na { $position } posição?**
drill-choose = **Qual é o melhor palpite agora?**
drill-also-true = Isto também é certo:
drill-run = Acertos seguidos: { $right } de { $needed }
drill-passed = 🎉 **Três seguidos: lição concluída!**
proof-with = Ainda poderia ser { $code }, que tem { $symbol }.
proof-without = Ainda poderia ser { $code }, que não tem { $symbol }.
proof-at = Ainda poderia ser { $code }, com { $symbol } na { $position } posição.
choice-best = ✅ { $guess } **bate com todas as pistas e testa o que está em aberto.**
choice-known = ❌ { $guess } pergunta o que já se sabe: { $symbol } está fora.
choice-repeats = ❌ { $guess } testa muito pouco: repete { $symbol }.
choice-misfit = ❌ { $guess } não bate com todas as pistas, então não pode ser a senha.

## Lists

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
button-see-guess = Ver { $guess }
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
button-another-go = Tentar de novo
button-drill-yes = Sim
button-drill-no = Não
button-drill-open = Ainda não dá para saber

## Parties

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
review-learn-step = 💡 **Uma coisa para aprender:** o palpite { $guess } foi contra o que as pistas já mostravam. A lição "{ $lesson }" ensina a perceber isso.
review-learn-several = 💡 **Uma coisa para aprender: teste mais { $pieces } de uma vez.** O palpite { $guess } testa muito pouco. Um com { $pieces } diferentes revela muito mais.
review-learn-choice = 💡 **Uma coisa para aprender:** outro palpite teria revelado muito mais que { $guess }. A lição "{ $lesson }" ensina a achar um.
review-learn-last-code = 💡 **Uma coisa para aprender: confira antes o palpite com cada linha.** Quando você jogou { $guess }, só uma senha ainda combinava com todas, e era outra.
review-wasted = { $guesses } palpites foram desperdiçados: { $which }. As linhas anteriores já mostravam que não eram a senha, e as suas respostas não podiam ajudar.
review-not-wasted = Estes são os outros palpites:
review-shortened = Os { $shown } palpites decisivos de { $guesses }:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → acertou
review-narrowed-in-words = as senhas possíveis caíram de { $before } para { $after }
review-cracked-in-words = este acertou
verdict-deduced = Bem deduzido!
verdict-excellent = Excelente escolha.
verdict-good = Boa escolha.
verdict-good-probe = Bom teste, embora não pudesse ser a senha.
verdict-fair = Razoável.
verdict-weak = Fraco.
verdict-gamble = Uma aposta, e deu certo.
verdict-wasted = Palpite perdido.
review-possible =
    { $count ->
        [one] A única senha possível
       *[other] Ainda possíveis
    }: { $codes }
review-before = Antes deste palpite:
review-missed = **Não podia ser a senha. As pistas já mostravam que { $facts }:**
review-misfit = **Não podia ser a senha.**
review-fits = Ele bate com todas as linhas, então podia ser a senha.
review-known = As pistas já mostravam isto:
review-probed = Não podia ser a senha, mas era um bom teste: a maioria das respostas descarta muitas senhas.
review-better = **Melhor:** { $guess }. { $reason }
review-better-in-short = { $guess } teria sido melhor.
review-better-probe = **Melhor:** { $guess }. Não pode ser a senha, mas a resposta revelaria mais. { $reason }
better-apart = Com qualquer resposta, ele mostraria qual das { $codes } senhas é a certa. O seu arriscava deixar { $own }.
better-worst = Com qualquer resposta, ele deixaria no máximo { $better } senhas. O seu arriscava deixar { $own }.
better-average = Ele deixa { $better } senhas em média; o seu, { $own }.
better-answers = Ele pode receber { $better } respostas diferentes; o seu, só { $own }.
better-could-win = Ele podia ser a senha; o seu, não.
review-scores = **Habilidade: { $skill }/100 · Sorte: { $luck }/100**
review-bot =
    Com a mesma senha, eu teria precisado de { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }.
review-legend = Os números ao lado de → dizem quantas senhas eram possíveis antes e depois de um palpite. Sorte de 50 é a média. A nota julga a escolha, não a resposta, então um palpite de sorte ainda pode ser fraco.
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
fact-exactly = { $symbol } está na senha exatamente { $times }
fact-at = { $symbol } está na { $position } posição
fact-not-at = { $symbol } não está na { $positions } posição
fact-none-at = { $symbols } não estão na { $position } posição
number = { $count ->
        [0] zero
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
digits = cifras
colours = cores
pieces = peças
cited-in-words = Linha { $row }: { $guess }. { $feedback }
misfit = Com a senha { $code }, a linha { $row } receberia { $feedback }, e não { $got }.
misfit-in-words = Se a senha fosse { $code }, a linha { $row } receberia: { $feedback } Mas ela recebeu: { $got }
known-code = A senha até agora: { $code }
known-also = Até agora: { $facts }
known-because = { $fact } ({ $cause })
piece-at = { $symbol } na { $position } posição
known-open = em aberto
supposing = 💭 **Suponha que { $fact }.** Então teríamos:
testing = Com isso, só sobraram estas senhas para testar: { $codes }.
conclusion = **Então { $facts }.**
conclusion-repeat = **Então, além disso, { $facts }.** Uma senha pode ter repetições.
conclusion-supposed = Nesse caso, { $facts }.
conclusion-refuted = O que supusemos está errado. **Então { $facts }.**
conclusion-not-this-code = Então a senha não é { $code }.
conclusion-tested = { $count ->
        [one] Só sobra { $codes }.
       *[other] Sobram { $codes }. Veja no que elas concordam.
    } **Então { $facts }.**
why = { $reason ->
        [none-in] As duas contagens de { $row } são zero, então a senha não tem nenhuma das suas { $pieces }.
        [all-in] As duas contagens de { $row } somam { $length }, então a senha tem todas as suas { $pieces }, e não cabe mais nada.
        [repeats] Em { $row }, só { $symbol } pode contar. Apareceu { $number } vezes, e as contagens só dão { $in-code }.
        [none-placed] Em { $row }, nada está no lugar certo.
        [in-found] Somando as duas contagens de { $row }, a senha só tem { $in-code } das suas { $pieces }. Já temos essa quantidade: { $symbols }.
        [in-needed] Somando as duas contagens de { $row }, a senha tem { $in-code } das suas { $pieces }, e só sobra isto: { $symbols }.
        [placed-found] { $row } só tem { $placed } no lugar certo, e já temos essa quantidade: { $symbols }.
        [placed-needed] { $row } tem { $placed } no lugar certo, e só sobra isto: { $symbols }.
        [stays-put] Em { $row }, nada está no lugar errado. A senha tem { $symbols }, então { $row } deve ter { $symbols } no lugar certo.
        [would-move] Em { $row }, nada está no lugar errado. Mas se { $count ->
            [one] { $symbols }
           *[other] uma entre { $symbols }
        } estivesse na senha, estaria no lugar errado em { $row }.
        [code-full] A senha tem { $length } peças, e já sabemos todas: { $symbols }.
        [just-enough] A senha tem { $length } posições para preencher, e só sobram { $symbols }.
        [last-place] { $count ->
            [one] { $symbol } tem que ir em algum lugar, e todas as outras posições estão ocupadas ou descartadas.
           *[other] { $symbol } precisa de { $number } posições, e só sobram { $number }.
        }
        [no-place] Para { $symbol }, todas as posições estão ocupadas ou descartadas.
        [last-symbol] Algo tem que ir na { $position } posição, e ali todas as outras { $pieces } estão descartadas.
        [sum-is-whole] { $row } e { $other-row } não têm { $pieces } em comum. A senha tem { $in-code } de { $row } e { $other-in-code } de { $other-row }, e já são todas as { $length }. Não cabe nada que não esteja em uma das duas.
        [sum-is-short] { $row } e { $other-row } não têm { $pieces } em comum. A senha tem { $in-code } de { $row } e { $other-in-code } de { $other-row }, mas precisa de { $length }. O resto tem de vir do que não está em nenhuma das duas linhas: { $unplayed }.{ $unplayed-out ->
            [0] {""}
           *[other] {" "}Sem o que foi descartado, sobra só o suficiente.
        }
        [one-swapped] { $row } e { $other-row } têm as mesmas { $pieces }, só que { $row } tem { $symbol } e { $other-row } tem { $other-symbol }. A senha tem { $in-code } de { $row }, mas só { $other-in-code } de { $other-row }.
        [one-place] { $row } e { $other-row } só mudam na { $position } posição. Com { $symbol } ali, { $row } tem uma a mais no lugar certo.
        [more-in] Mas a senha só tem { $in-code } das { $pieces } de { $row }, e assim seriam { $number }: { $symbols }.
        [fewer-in] Mas a senha tem { $in-code } das { $pieces } de { $row }, e assim { $count ->
            [0] não sobraria nenhuma
           *[other] só sobraria isto: { $symbols }
        }.
        [more-placed] Mas { $row } só tem { $placed } no lugar certo, e assim seriam { $number }: { $symbols }.
        [fewer-placed] Mas { $row } tem { $placed } no lugar certo, e assim { $count ->
            [0] nenhuma poderia estar
           *[other] só sobraria isto: { $symbols }
        }.
       *[marks] { $row } tem uma marca para cada uma das suas { $pieces }.
    }
wrong-note = 📝 **Confira suas notas.** Elas dizem que { $fact }, mas as pistas mostram que não é assim.
point = { $topic ->
        [finish] Volte a { $rows } com o que você sabe. O que mais ela diz agora?
        [last] Conte o que está na senha e o que está fora.
        [last-place] Que posições sobram para { $symbol }?
        [last-symbol] O que ainda pode ir na { $position } posição?
        [add] Quanto da senha está em { $rows } juntas? E o resto?
        [compare] Compare { $rows }. O que mudou?
        [cases] Poucas senhas batem com o que você sabe. Anote-as, e confira cada uma com as linhas.
       *[read] Olhe bem para { $rows }. O que ela diz sozinha?
    }
nudge-earlier = As linhas já mostraram isto:
point-suppose = Suponha que { $fact }. O que dá errado?
point-again = Não viu? Digite { $nudge } de novo.
plan-new-pieces = **Jogue { $pieces } diferentes que você ainda não testou.**
plan-build = { $way ->
        [rearrange] **Jogue de novo as { $pieces } de { $guess }, e mova { $moved } delas.** Tente, por exemplo, { $example }.
        [marks] **Parta de { $guess }. Deixe o que está no lugar certo, e mova o que vai em outro.** Tente, por exemplo, { $example }.
        [move] **Parta de { $guess }: mova { $moved } das suas { $pieces } para outro lugar, e troque o resto.** As contagens dizem quantas, mas não quais, então escolha você. Por exemplo, { $example } move { $moved-ones }.
        [keep] **Parta de { $guess }: deixe { $kept } das suas { $pieces } no lugar, e troque o resto.** As contagens dizem quantas, mas não quais, então escolha você. Por exemplo, { $example } deixa { $kept-ones } no lugar.
       *[both] **Parta de { $guess }: deixe { $kept } das suas { $pieces } no lugar, mova { $moved }, e troque o resto.** As contagens dizem quantas, mas não quais, então escolha você. Por exemplo, { $example } deixa { $kept-ones } no lugar e move { $moved-ones }.
    }
plan-other-rows = O exemplo também bate com as suas outras linhas, então pode ser a senha. Confira o seu palpite com elas do mesmo jeito.
plan-few = Só { $number } senhas ainda batem com todas as linhas. Em algumas { $fact }, e em outras não. **Para descobrir, teste isso no próximo palpite.**
plan-last = Só resta uma senha, e nela **{ $fact }.**
plan-enter = **Você já tem a senha toda. Jogue!**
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
lesson-not-passed = Você ainda não concluiu esta lição. São precisos três acertos seguidos. Quer tentar de novo?
lesson-page = { $page } de { $pages }
lesson-name = { $name ->
        [read] Ler um palpite
        [finish] Completar um palpite
        [last] O que sobra
        [add] Somar palpites
        [compare] Comparar dois palpites
        [suppose] Supor
        [cases] Conferir as senhas
        [choose] Escolher um palpite
       *[play] Como jogar
    }
lesson-idea = { $name ->
        [read] Algumas linhas falam por si. Some as duas contagens para ver quanto da linha está na senha.
        [finish] Volte a uma linha com o que você sabe. Pode sobrar só um jeito de chegar às contagens dela.
        [last] Quando todo o resto está descartado, o que sobra tem que estar certo.
        [add] Se duas linhas não têm nada em comum, some as contagens. Isso diz algo sobre o que não está em nenhuma.
        [compare] Se duas linhas são quase iguais, o que mudou nelas explica o que mudou nas contagens.
        [suppose] Travou? Escolha algo que esteja em duas linhas, e suponha que está na senha, que está fora, ou que está no lugar certo. Siga por um ou dois passos. Se uma linha der errado, vale o contrário. Se nenhuma der, escolha outra coisa.
        [cases] Se quatro senhas ou menos batem com o que você sabe, anote-as. Pergunte de cada uma: toda linha teria recebido as suas contagens?
       *[choose] Um bom palpite testa várias coisas que ainda estão em aberto. Ele não precisa ser uma senha possível.
    }
course-banner = Aprenda a decifrar senhas
course-about = Primeiro exemplos, e depois é a sua vez. Três acertos seguidos concluem a lição.
course-offer = Do primeiro jogo aos enigmas difíceis. Toque em Aprender, e só você vai ver.
course-passed = ✅ concluída
course-next = A seguir: **{ $lesson }**. Toque no número dela, ou em qualquer outro.
course-done = 🎓 **Você concluiu todas!** Agora veja até onde chega em uma série.
drill-in = { $symbol } está na senha?
drill-at = { $symbol } está na { $position } posição?
drill-at-least = { $symbol } está na senha pelo menos { $times }?
drill-choose = **Qual é o melhor palpite agora?**
drill-either = Tanto { $with } quanto { $without } batem com todas as linhas, e só na primeira é verdade que { $fact }.
drill-run = Acertos seguidos: { $right } de { $needed }
drill-passed = 🎉 **Três seguidos: lição concluída!**
choice-best = ✅ { $guess } **é o que mais testa.** → { $left }
choice-known = ❌ { $guess } joga { $symbol }, que está fora. → { $left }
choice-repeats = ❌ { $guess } repete { $symbol }, então testa menos. → { $left }
choice-legend = → quantas senhas o palpite deixa, em média

## Buttons

button-join = Entrar
button-mixed-rounds = Rodadas variadas
button-races-only = Só corridas
button-next-round = Próxima rodada
button-end-round = Fechar rodada
button-the-bot = O bot

## The keypad and the box

pad-cracked =
    Acertou em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }!
pad-results-later = O resultado sai quando todos terminarem.
pad-out-waiting = Por enquanto você terminou. A senha aparece quando todos terminarem.
pad-contest-over = Acabou! O resultado está no canal.

## Races, duels and parties

race-title = Corrida · { $mode }
race-about = Mesma senha, cada um no seu tabuleiro. Vence quem usar menos palpites, e o tempo desempata. Termina { $time }.
race-empty = Ninguém entrou ainda. Toque em Entrar!
race-won = { $name } vence a corrida!
race-tied = A corrida terminou empatada!
race-no-winner = A corrida acabou
race-nobody-joined = A corrida acabou sem ninguém jogar. A senha era { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duelo · { $mode }
duel-pick = **Com quem você quer duelar?**
duel-invitation = { $starter } chama { $friend } para um duelo!
duel-about-codes = Cada um cria a senha do outro. O convite expira { $time }.
duel-about = Vence quem usar menos palpites. Sem jogadas, termina { $time }.
duel-code-ready = já criou a senha
duel-code-missing = falta criar a senha
duel-code-set = Seu código está pronto. Seu tabuleiro aparece aqui quando o outro também estiver.
duel-won = { $name } vence o duelo!
duel-drawn = O duelo terminou empatado!
duel-declined = { $friend } recusou o duelo com { $starter }.
duel-withdrawn = { $starter } cancelou o duelo com { $friend }.
duel-lapsed = O duelo entre { $starter } e { $friend } expirou sem começar.
duel-score = Placar: { $starter } { $starter-wins }, { $friend } { $friend-wins }
party-title = Festa · { $mode }
party-round = Festa · rodada { $round } de { $rounds }
party-standing = **Pontos até agora**
round-name-race = corrida
round-name-puzzle = enigma
round-name-open-table = mesa aberta
round-name-friends-code = senha de amigo
round-cracked-table = acertou
round-fitting =
    { $guesses ->
        [one] { $guesses } boa tentativa
       *[other] { $guesses } boas tentativas
    }
round-wrong = resposta errada
round-out-of-time = tempo esgotado
round-solved = resolveu
round-setter = cria a senha
round-choosing = { $name } está em último entre os que jogam e está criando a senha. Senão, sorteio uma { $time }.
round-swap-choosing = Os palpites começam quando as duas senhas estiverem prontas. Se faltar uma, eu sorteio { $time }.
round-code-for = { $name } tinha de descobrir { $code }.
round-double = **A última rodada vale o dobro:**
round-open-table-points = { $prize } por acertar, e { $each } por boa tentativa. Talvez valha guardar um palpite para a senha.
round-halving-points = { $prize } por acertar. Quem reduzir as senhas à metade ganha { $each }.
round-open-table = **Mesa aberta:** um tabuleiro para todos, sem turnos, { $attempts } palpites cada.
round-good-try = Um erro pontua como boa tentativa se as linhas acima não o descartavam.
round-setter-points = { $name } ganha { $each } por pessoa que não acertar ou passar de { $guesses } palpites.
round-friends-code = **Senha de amigo:** { $name } cria, e os outros tentam acertar com menos palpites.
round-swap = **Senha de amigo:** { $first } e { $second } criam uma senha um para o outro.
round-puzzle-points = { $points } se acertar e { $each } por quem demorar mais ou errar.
round-puzzle = **Enigma:** só uma senha serve. Você tem uma resposta.
round-race-points = { $points } por acertar e { $each } por pessoa que você superar.
round-race = **Corrida:** uma senha, um tabuleiro para cada. Vence quem usar menos palpites, e o tempo desempata.
party-about =
    { $rounds ->
        [one] { $rounds } corrida
       *[other] { $rounds } corridas
    } de { $minutes } min. Acertar vale 1 ponto, mais 1 por pessoa que você superar.
party-about-mixed = { $rounds } rodadas de até { $minutes } min. Na ordem: { $order }.
party-who = **Dentro ({ $count }):** { $names }
party-lobby-next = { $host } toca em Começar quando todos entrarem. Após dois minutos, qualquer um pode. Expira { $time }.
party-round-next = Termina { $time }, ou quando todos acabarem.
party-round-closing = ⏳ Quase todos acabaram! Termina { $time }, ou quando { $host } tocar em Fechar rodada.
party-break-next = A próxima começa { $time }, ou quando { $host } tocar em Próxima rodada.
party-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
party-points-before =
    { $count ->
        [one] tinha { $count } ponto
       *[other] tinha { $count } pontos
    }
party-away = não joga
party-left = Você saiu da festa. Entrar traz você de volta, com seus pontos.
party-leave-question = Sair da festa? Ela continua sem você, e seus pontos ficam.
party-won = { $name } vence a festa!
party-tied = { $names } dividem a vitória!
award-comeback = 🚀 **Melhor virada:** { $name }, de #{ $from } para #{ $to }
award-luckiest = 🍀 **Mais sorte:** { $name }, 1 em { $codes } na rodada { $round }
award-sharpest = 🧠 **Melhor raciocínio:** { $name }, com habilidade { $skill } na rodada { $round }
award-quickest = ⚡ **Mais veloz:** { $name }, em { $time } na rodada { $round }
award-loyal = 💘 **Amor impossível:** { $name }, que tentou { $symbol } em { $guesses } palpites da rodada { $round }. Não estava na senha
award-nearest = 🎯 **Por um triz:** { $name }, com { $guess } na rodada { $round }: { $placed } no lugar certo
award-code-maker = 🔐 **Mente secreta:** { $name }, que criou uma senha na rodada { $round }
award-never-gave-up = 🐢 **Nunca desistiu:** { $name }, que acertou a rodada { $round } no palpite { $guesses }
award-icebreaker = 🧊 **Quebra-gelo:** { $name }, com o primeiro palpite da festa
award-favourite =
    🧸 **Amuleto:** { $name }, { $guesses ->
        [one] que usou { $symbol } em { $guesses } palpite
       *[other] que usou { $symbol } em { $guesses } palpites
    }
award-opening = 🎬 **Grande entrada:** { $name }, que começou com { $guess }
award-last-word = 🎤 **Últimas palavras:** { $name }, que terminou com { $guess }
award-busy =
    🐝 **Abelha operária:** { $name }, { $guesses ->
        [one] com { $guesses } palpite
       *[other] com { $guesses } palpites
    }
award-company =
    🎈 **Boa companhia:** { $name }, { $rounds ->
        [one] que palpitou em { $rounds } rodada
       *[other] que palpitou em { $rounds } rodadas
    }
award-tied = { $award } (empate com { $names })
party-no-winner = A festa acabou
party-never-played = A festa acabou sem ninguém jogar.
party-full = Esta festa está cheia. Abra outra com { $party }.
party-needs-two = Uma festa precisa de dois. Peça a alguém para tocar em Entrar.
party-clues-in-play = Essas linhas são de uma rodada de festa que ainda está em jogo, então ainda não posso ajudar com elas. Pergunte de novo quando a rodada acabar!
party-not-the-setter = Essa senha é de quem está em último lugar.
party-host-starts = Agora só quem organiza pode começar. Os outros poderão { $time }.
party-only-for-host = Só quem organiza ou a moderação pode fazer isso. Depois que outros jogam, só a moderação pode anular.
picture-podium = O pódio, com os nomes e pontos dos três primeiros.
contest-over = Acabou. O resultado está mais abaixo.
contest-over-won = Acabou. Primeiro lugar: { $names }. O resultado está abaixo.
contest-card-moved = Esta partida continua mais abaixo.
party-begun = A festa começou. As rodadas estão mais abaixo.
duel-can-begin = { $name }, os dois códigos estão prontos. Seu duelo começou!
watching-rule = Quem cria ou descobre uma senha pode assistir aos palpites dos outros.
watching-player = 👀 **{ $name }**
watching-everyone = **Todos**
watching-nothing-yet = 👀 Você sabe o código, então os palpites dos outros vão aparecer aqui.
own-lobby = ✅ Você está dentro! Seu teclado aparece sozinho a cada rodada.
own-round-over = A rodada acabou.
own-time-up = O tempo acabou.
own-points = Você ganha **{ $gained }** nesta rodada.
    Você está em **{ $place }º**, com { $total } no total.
own-won = 🥇 Você venceu!
own-tied = 🥇 Você divide o primeiro lugar!
own-place = Você ficou em { $place }º de { $players }
own-called-off = Isto foi cancelado e não conta para ninguém.
rating-legend = Entre parênteses: a mudança na pontuação.
unrated-alone = Nenhuma pontuação mudou: só vale com pelo menos duas pessoas.
unrated-too-often = Nenhuma pontuação mudou: só três disputas por dia entre as mesmas pessoas valem.
unrated-forgotten = Nenhuma pontuação mudou: o rival apagou seus dados.
unrated-even = Nenhuma pontuação mudou: saiu bem como o esperado.
contest-called-off = Anulado: { $title }. Não vale para ninguém.
entrant-ready = sem palpites
entrant-guessing =
    { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }
entrant-cracked = acertou em { $guesses }
entrant-lost = sem tentativas
entrant-forfeited = não terminou
picture-contest = Os tabuleiros lado a lado, do melhor ao pior, cada um sob a colocação e o nome.
picture-open-table = A mesa aberta, com os palpites de todos.

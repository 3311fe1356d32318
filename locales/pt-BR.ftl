# Brazilian Portuguese. Model-written, and not reviewed by a native speaker. en.ftl has the notes for translators.

language-name = Português
language-other-names = Portuguese, Brazilian, portugués, portugais, Portugiesisch
thousands-separator = .
decimal-separator = ,
colour =
    { $number ->
        [1] vermelho
        [2] laranja
        [3] amarelo
        [4] verde
        [5] azul
        [6] roxo
        [7] marrom
       *[8] branco
    }
colour-other-names =
    { $number ->
        [1] vermelha
        [3] amarela
        [6] roxa, lilás
        [7] castanho
        [8] branca
       *[other] {""}
    }

## Commands

about-bot = Jogue Mastermind
about-start = Abre uma partida neste canal
about-guess = Dê um palpite neste canal
about-menu = Tudo com um toque
about-daily = A senha de hoje, em segredo
about-solo = Jogue num tabuleiro só seu
about-race = Corrida pela mesma senha
about-party = Várias rodadas e um pódio
about-duel = Sua senha contra a do rival
about-challenge = Crie uma senha e desafie
about-puzzle = Deduza uma senha de primeira
about-run = Enigmas em série
about-board = Mostra a partida
about-stop = Encerra a partida
about-hint = Sugere um bom palpite
about-nudge = Uma dica, e depois o passo
about-review = Analisa a última partida
about-learn = Lições de raciocínio
about-solve = Veja como descubro sua senha
about-clues = Resolver suas próprias pistas
about-stats = Partidas e sequências
about-top = Os melhores do servidor
about-prefs = Suas preferências
about-admin = Configurações do servidor
about-forget = Veja e apague seus dados
about-help = Comandos e regras
about-rules = Como se joga um modo

option-mode = Qual modo jogar
option-mode-top = Contar só este modo
option-code = Seu palpite
option-code-start = Crie você a senha. Ninguém mais vê
option-code-solve = A senha que devo descobrir
option-attempts = Quantas tentativas valem
option-length = O tamanho da senha
option-symbols = Quantos dígitos ou cores há
option-repeats = Se a senha pode repetir peças
option-hard = Se cada palpite deve bater com as pistas
option-minutes = Quanto dura a corrida
option-minutes-party = Quanto dura cada rodada
option-rounds = Quantas rodadas
option-races-only = Se toda rodada é uma corrida
option-difficulty = A dificuldade do raciocínio
option-friend = Quem pode jogar. Vazio para o canal todo
option-friend-duel = Contra quem jogar
option-bot = Jogue contra mim, neste nível
option-player = De quem. Vazio para ver as suas
option-period = Hoje, esta semana, este mês ou desde sempre
option-words = Tabuleiros em frases, para leitores de tela
option-hide = Ocultar seus palpites do diário
option-remind = Uma DM nos dias em que você não jogou o diário
option-language = O idioma do que só você vê
option-confirm = True apaga seus dados para sempre
option-admin-channels = Onde o bot joga: #um #dois, ou all
option-admin-mode = O modo quando nenhum é indicado
option-admin-prefix = Como começam os comandos digitados
option-admin-language = O idioma do que o canal vê
option-admin-bare = Se uma mensagem só com a senha vale como palpite
option-admin-ban = Impede esta pessoa de jogar aqui
option-admin-unban = Deixa esta pessoa jogar aqui de novo
option-admin-reset = Zera o ranking do servidor. Pede confirmação
option-admin-reset-player = Apaga a posição desta pessoa no ranking. Pergunta antes
option-admin-recap = Onde postar o resumo do dia: #canal, auto, ou off

### Screens

## People and time

someone = alguém
a-friend = outra pessoa
names-two = { $first } e { $second }
names-three = { $first }, { $second } e { $third }
names-many = { $first } e mais { $others }
list-and = { $first } e { $last }
list-or = { $first } nem { $last }
clauses-and = { $first }, e { $last }
and-more = e mais { $count }
addressed = **{ $name }** · { $text }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-from-now = em { $duration }

## Buttons

button-keypad = Teclado
button-type = Digitar
button-hint = Dica
button-give-up = Desistir
button-confirm-give-up = Sim, desistir
button-keep-playing = Continuar jogando
button-decline = Recusar
button-again = Jogar de novo
button-review = Análise
button-nudge = Empurrãozinho
button-next-nudge = Mais um
button-best-guess = Melhor palpite
button-step-through = Passo a passo
button-overview = Resumo
button-round = Rodada { $round }
button-puzzle = Enigma
button-answer = Responder
button-explain = Explicar
button-run = Série
button-run-next = Próximo enigma
button-run-again = Nova série
button-run-try = Tentar
button-next-puzzle = Outro { $difficulty ->
        [hard] difícil
        [medium] médio
       *[easy] fácil
    }
button-back = Voltar
button-why = Por quê?
button-show-step = Me mostre
button-rematch = Revanche
button-next-level = Tentar { $level }
button-set-code = Criar a senha
button-undo = Apagar
button-skip = Não é palpite
button-mark-placed = Lugar certo
button-mark-elsewhere = Em outro lugar
button-mark-absent = Não está
button-submit = Enviar
button-notes = Notas
button-done = Pronto
button-clear-notes = Apagar notas
button-play = Jogar
button-play-number = Jogar { $number }
button-end-number = Encerrar { $number }
button-join = Entrar
button-share = Compartilhar
button-friends-boards = Tabuleiros dos amigos
button-hide-guesses = Ocultar palpites
button-show-guesses = Mostrar palpites
button-remind = Me avise
button-stop-reminding = Parar de avisar
button-start = Começar
button-solo = Solo
button-friends = Amigos
button-race = Corrida
button-party = Festa
button-leave = Sair
button-mixed-rounds = Rodadas variadas
button-races-only = Só corridas
button-next-round = Próxima rodada
button-end-round = Fechar rodada
button-duel = Duelo
button-the-bot = O bot
button-duel-me = Duelo comigo
button-challenge = Desafiar
button-daily = Do dia
button-everyone = Todo o canal
button-how-to-play = Como jogar
button-learn = Aprender
button-learn-this = Aprender isto
button-lessons = Lições
button-next-lesson = Próxima lição
button-your-turn = Minha vez
button-another = Outro
button-real-game = Jogo de verdade
button-menu = Menu
button-all-commands = Comandos
button-next = Próximo
button-standings = Ranking
button-settings = Ajustes
button-my-stats = Meus números
button-my-data = Meus dados
button-delete-my-data = Apagar meus dados
button-words-on = Ativar frases
button-words-off = Desativar frases
button-all-channels = Liberar todos os canais
button-bare-on = Liberar sem comando
button-bare-off = Exigir o comando
button-recap-off = Desligar o resumo
button-recap-on = Ativar resumo
button-stop-recaps = Parar
button-reset = Zerar ranking
button-confirm-reset = Sim, zerar
button-cancel = Cancelar
button-my-board = Meu tabuleiro
button-call-off = Anular

## Rules

shape-digits = { $length } dígitos de 0 a { $highest }
shape-different-digits = { $length } dígitos diferentes de 0 a { $highest }
shape-colours = { $length } peças de { $highest } cores
shape-different-colours = { $length } peças diferentes de { $highest } cores
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } tentativa
       *[other] { $attempts } tentativas
    }
rules-hard = Difícil: cada palpite deve bater com todas as pistas.
rules-secret-repeats = A senha pode repetir peças.
rules-guess-repeats = Um palpite pode repetir peças.
rules-no-repeats = Um palpite não pode repetir peças.
rules-typing-colours = Digite as cores como números, nomes ou emojis.
rules-example = Se a senha é { $secret }, { $guess } recebe: { $feedback }
scoring-pieces = Eu digo quantas peças estão no lugar certo e quantas estão na senha, mas em outro lugar.
scoring-bulls = Touro é um dígito certo no lugar certo; vaca é um dígito certo no lugar errado.
scoring-marks = Cada dígito ganha uma marca: ! lugar certo, ? outro lugar, x fora da senha.
legend-pieces = { $placed } quantas no lugar certo · { $misplaced } no errado
legend-bulls = { $placed } quantos touros · { $misplaced } quantas vacas
legend-marks = { $placed } lugar certo · { $elsewhere } outro lugar · { $absent } fora

## Feedback

feedback-placed = Peças no lugar certo: { $count }
feedback-misplaced = Peças no lugar errado: { $count }
feedback-pieces = { $placed } no lugar certo, { $misplaced } no lugar errado.
feedback-bulls =
    { $placed ->
        [0] { $placed } touros
        [one] { $placed } touro
       *[other] { $placed } touros
    } e { $misplaced ->
        [0] { $misplaced } vacas
        [one] { $misplaced } vaca
       *[other] { $misplaced } vacas
    }.
marks-placed = No lugar certo: { $symbols }.
marks-elsewhere = Em outro lugar: { $symbols }.
marks-absent = Fora da senha: { $symbols }.
row-in-words = Rodada { $round }: { $guess }. { $feedback }
latest-in-words = Último palpite: { $feedback }
row-by-player-in-words = Rodada { $round }, de { $name }: { $guess }. { $feedback }

## The channel's game

game-banner = MASTERMIND
game-title = **Mastermind** · { $mode }
game-question = Você consegue descobrir a senha?
game-replaced = A partida anterior ficou parada. A senha era { $code }.
game-challenge = { $setter } desafia { $friend }!
game-set-code = { $setter } criou a senha.
game-round = **Rodada { $round }**
game-how = Toque em Teclado ou digite { $command }.
game-how-in-terminal = Digite um palpite e aperte Enter. Travou? Digite { $nudge } ou { $hint }.
game-over = Esta partida acabou.
attempts-left =
    { $count ->
        [one] Resta { $count } tentativa
       *[other] Restam { $count } tentativas
    }
practice-easier = Treino: as regras estão mais fáceis.
practice-hinted = Treino em caso de vitória: uma dica foi usada.
give-up-shared = Desistir? A partida acaba para todos e a senha é revelada.
give-up-solo = Desistir? Sua partida acaba e a senha é revelada.
give-up-contest = Desistir? Não dá para voltar depois.
give-up-round = Desistir desta rodada? Você continua na festa.
call-off = Anular? Não vai valer para ninguém.
give-up-or-call-off = Desistir e deixar os outros continuarem, ou anular para todo mundo?
gave-up = Você desistiu. A senha está no canal.
called-off = Pronto, foi anulado.
gave-up-own-board = Você desistiu. Só você pode ver seu tabuleiro.
kept-playing = Boa! A partida continua.

## Endings

banner-won = Parabéns! Você conseguiu!
banner-lost = Ah, não deu! Tente de novo!
banner-daily-lost = Não foi desta vez. Amanhã tem senha nova!
banner-marks-won = Isso mesmo!
banner-marks-far = Passou longe
banner-marks-closer = Estava no caminho
banner-marks-close = Foi por pouco
ending-code = A senha era { $code }.
ending-stopped = { $name } encerrou a partida.
ending-stopped-in-terminal = Partida encerrada.
ending-declined = { $name } recusou o desafio.
ending-left = A partida acabou porque alguém não está mais aqui.
ending-own-code = { $setter } testou a própria senha.
ending-cracked =
    { $names } { $players ->
        [one] acertou
       *[other] acertaram
    } em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }.
ending-cracked-set-code =
    { $names } { $players ->
        [one] descobriu
       *[other] descobriram
    } a senha de { $setter } em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }.
ending-held =
    A senha de { $setter } resistiu a { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }.
picture-board =
    O tabuleiro final, com { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }. A senha era { $code }.

## The keypad and the box

pad-channel = **Seu teclado** · { $mode }
pad-solo = **Solo** · { $mode }
pad-race = **Sua corrida** · { $mode }
pad-duel = **Seu duelo** · { $mode }
pad-puzzle = **Sua resposta** · { $mode }
pad-daily = **Sua senha do dia #{ $day }**
pad-secret = **Crie a senha** · só você vê
pad-draft-in-words = Até agora: { $code }.
pad-no-draft-in-words = Nada digitado ainda.
pad-check = Nada foi enviado. Confira o que aparece e toque em Enviar.
pad-too-late = Este tabuleiro já tinha terminado, então nada foi jogado.
pad-ends = termina { $time }
pad-unseen-row = **Alguém jogou nesse meio-tempo.** O seu ainda não foi: veja a linha nova e toque em Enviar.
notes-how = **Notas:** um toque risca; outro marca que com certeza está.
notes-in = Estão: { $symbols }
notes-out = Fora: { $symbols }
pad-offer = Seu tabuleiro é privado, então não jogo o que você escreve aqui. Toque em Jogar para abri-lo.
pad-cracked =
    Acertou em { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }!
pad-results-later = O resultado sai quando todos terminarem.
pad-out-waiting = Sua partida acabou. A senha aparece quando todos terminarem.
pad-contest-over = Acabou! O resultado está no canal.
box-guess = Seu palpite
box-daily = Senha do dia #{ $day }
box-secret = Crie a senha
box-example = Por exemplo, { $example }
box-private = Ninguém mais vê
box-late = Quando quiser.

## Challenges

challenge-pick = **Quem vai tentar descobrir sua senha?**
pick-friend = Rival
challenge-for-friend = { $setter }, crie uma senha para { $friend }. Ninguém vai ver.
challenge-for-channel = { $setter }, crie uma senha para o canal. Ninguém vai ver.
challenge-code-set = Senha criada, e só você sabe qual é. A partida vai começar no canal.

## Solo games, races and duels

solo-offer = Toque em Jogar para abrir um tabuleiro que só você vê.
solo-title = Solo · { $mode }
race-title = Corrida · { $mode }
race-about = Mesma senha, cada um no seu tabuleiro. Vence quem usar menos palpites. Termina { $time }.
race-empty = Ninguém entrou ainda. Toque em Entrar!
race-won = { $name } vence a corrida!
race-tied = A corrida terminou empatada!
race-no-winner = A corrida acabou
race-nobody-joined = A corrida acabou sem ninguém jogar. A senha era { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duelo · { $mode }
duel-pick = **Com quem você quer duelar?**
duel-invitation = { $starter } chama { $friend } para um duelo!
duel-about-codes = Cada um cria a senha do outro. Expira { $time }.
duel-about = Vence quem usar menos palpites. Sem jogadas, termina { $time }.
duel-code-ready = já criou a senha
duel-code-missing = falta criar a senha
duel-code-set = Senha criada. Toque em Jogar quando as duas estiverem prontas.
duel-codes-set = As duas senhas estão prontas. Toque em Jogar!
duel-won = { $name } vence o duelo!
duel-drawn = O duelo terminou empatado!
duel-declined = { $friend } recusou o duelo com { $starter }.
duel-withdrawn = { $starter } cancelou o duelo com { $friend }.
duel-lapsed = O duelo entre { $starter } e { $friend } expirou sem começar.
duel-score = Placar: { $starter } { $starter-wins }, { $friend } { $friend-wins }
bot-duel-title = Duelo comigo · { $mode }
bot-duel-about = Cada um cria uma senha e jogamos alternando. Vence quem usar menos palpites. Eu só vejo as respostas, nunca a sua senha.
bot-level =
    { $level ->
        [easy] Fácil
       *[medium] Médio
        [hard] Difícil
    }
bot-duel-level =
    { $level ->
        [easy] **Fácil:** esqueço as pistas antigas.
       *[medium] **Médio:** tento qualquer senha que ainda sirva.
        [hard] **Difícil:** jogo o meu melhor.
    }
bot-duel-my-board = **Eu** ({ $level }) procuro sua { $code }
bot-duel-your-board = **Você**
bot-duel-won = Você me venceu!
bot-duel-lost = Esta é minha!
picture-bot-duel = Seu tabuleiro ao lado do tabuleiro do bot.
party-title = Festa · { $mode }
party-round = Festa · rodada { $round } de { $rounds }
party-standing = **Pontos até agora**
round-cracked-table = acertou
round-wrong = resposta errada
round-solved = resolveu
round-setter = cria a senha
round-choosing = { $name } está em último e está criando a senha. Senão, sorteio uma { $time }.
round-double = **Última rodada: os pontos valem o dobro!**
round-open-table-points = { $points } pontos por acertar. Quem reduzir as senhas à metade ganha 1.
round-open-table = **Mesa aberta:** um tabuleiro para todos, { $attempts } palpites cada. Jogar já ou esperar?
round-friends-code-points = Pontos como na corrida. { $name } ganha 1 por quem passar de { $guesses } palpites.
round-friends-code = **Senha de amigo:** { $name } cria, e os outros correm.
round-puzzle-points = 1 ponto se acertar e 1 por quem demorar mais ou errar.
round-puzzle = **Enigma:** só uma senha serve. Você tem uma resposta.
round-race-points = 1 ponto por acertar e 1 por pessoa que você superar.
round-race = **Corrida:** uma senha, um tabuleiro para cada. Vence quem usar menos palpites.
party-about =
    { $rounds ->
        [one] { $rounds } corrida
       *[other] { $rounds } corridas
    } de { $minutes } min. Acertar vale 1 ponto, mais 1 por pessoa que você superar.
party-about-mixed = { $rounds } rodadas de até { $minutes } min. Na ordem: corrida, enigma, senha de amigo, mesa aberta.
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
party-away = não joga
party-left = Você saiu da festa. Entrar traz você de volta, com seus pontos.
party-leave-question = Sair da festa? Ela continua sem você, e seus pontos ficam.
party-won = { $name } vence a festa!
party-tied = A festa terminou empatada!
award-comeback = 🚀 **Melhor virada:** { $name }, de #{ $from } para #{ $to }
award-luckiest = 🍀 **Mais sorte:** { $name }, 1 em { $codes } na rodada { $round }
award-sharpest = 🧠 **Melhor raciocínio:** { $name }, com habilidade { $skill } na rodada { $round }
party-no-winner = A festa acabou
party-never-played = A festa acabou sem ninguém jogar.
party-pick-review = Qual rodada devo analisar?
party-full = Esta festa está cheia. Abra outra com { $party }.
party-needs-two = Uma festa precisa de dois. Peça a alguém para tocar em Entrar.
party-not-the-setter = Essa senha é de quem está em último lugar.
party-host-starts = Agora só quem organiza pode começar. Os outros poderão { $time }.
party-only-for-host = Só quem organiza ou a moderação pode fazer isso. Depois que outros jogam, só a moderação pode anular.
picture-podium = O pódio, com os nomes e pontos dos três primeiros.
contest-over = Acabou. O resultado está mais abaixo.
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
unaided-board-is-running = Você está em um jogo sem dicas, então por ora não ajudo com senhas desse tamanho. Termine-o e pergunte de novo!

## The daily

daily-banner = Senha do dia #{ $day }
daily-about = A mesma senha para todos, e uma partida só.
daily-nobody = Ninguém daqui terminou ainda.
daily-finishers = **Já terminaram**
daily-not-cracked = não acertou
daily-next = Próxima senha { $time }.
daily-press-play = Toque em Jogar para ter um tabuleiro privado.
daily-type = Toque em Jogar ou digite { $command }.
daily-streak = Sequência: { $days }
daily-skill = habilidade { $skill }
streak-milestone = 🔥 **{ $days } dias seguidos!**
streak-best = ⭐ **Novo recorde!**
streak-ended = Sua última sequência chegou a { $days } dias. Foi muito bem!
daily-copy = Copie isto para compartilhar:
daily-grid = Mastermind do dia #{ $day } { $score }/{ $attempts }
daily-grid-legend = { $placed } lugar certo · { $misplaced } lugar errado · { $absent } não está
recap-banner = Acabou a senha do dia #{ $day }
recap-streak =
    Sequência do servidor: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
recap-champion =
    🏆 { $players ->
        [one] Venceu
       *[other] Venceram
    } a semana passada: **{ $names }**, com { $wins ->
        [one] { $wins } acerto
       *[other] { $wins } acertos
    }.
recap-today = Já tem senha nova esperando.
recap-stopped = Pronto. Não haverá mais resumos aqui.
reminder-first = ⏰ A partir de amanhã eu aviso você aqui por volta deste horário, nos dias em que ainda não tiver jogado o diário.
reminder = ⏰ O diário #{ $day } está esperando por você.
reminder-streak = Sua sequência é de { $days } dias.
reminder-last = Este é meu último aviso, a menos que você jogue.
reminders-started = Os avisos estão ativados. Eles chegam por DM.
reminders-stopped = Pronto. Não vou mais avisar você.
recap-skill = Entre parênteses: habilidade, de 100.
picture-friends-boards = Os tabuleiros lado a lado, o melhor primeiro, cada um sob a posição e o nome.
daily-who-sees = Os amigos veem seus palpites quando também terminam, e no resumo. { $prefs } pode ocultá-los.
daily-no-other-boards = Ainda não há outros tabuleiros aqui. Volte mais tarde!

## Standings

stats-title = **Estatísticas de { $name }**
stats-played = Partidas: { $games }
stats-played-some-unranked = Partidas: { $games } ({ $unranked } fora do ranking)
stats-won = Vitórias: { $games }
stats-streak = Sequência: { $days } (recorde: { $best })
stats-challenges = Desafios vencidos: { $cracked } · defendidos: { $held }
stats-races = Corridas: venceu { $won } de { $played }
stats-duels = Duelos: venceu { $won } de { $played }
stats-parties = Festas: venceu { $won } de { $played }
stats-puzzles = Enigmas: resolveu { $won } de { $played }
stats-run = Melhor série de enigmas: { $solved }
stats-lessons = Lições concluídas: { $passed } de { $lessons }
stats-bot = Bot ({ $level }): venceu { $won }, empatou { $drawn }, perdeu { $lost }
stats-rating = Pontuação: { $points }
stats-mode = **{ $mode }** · { $won } de { $played } · média { $average }
stats-chart = Palpites por vitória em { $mode }
stats-empty = Comece com { $start } ou { $daily }.
top-banner =
    { $period ->
        [today] Melhores de hoje
        [week] Melhores da semana
        [month] Melhores do mês
       *[all] Ranking geral
    }
top-contests = **Corridas, duelos e festas**
top-dailies = **Senha do dia**
top-games = **Em grupo e solo**
top-runs = **Mais enigmas em uma série**
top-run-row-in-words = Lugar { $place }: { $name }, com { $solved }.
top-column-won = vit.
top-column-average = média
top-column-rating = pontos
top-row-in-words = { $place }º lugar: { $name }, que venceu { $won } de { $played }.
top-average-in-words = { $average } palpites por vitória.
top-rated-row-in-words = { $place }º lugar: { $name }, com { $points } pontos.
top-empty = Ninguém ainda. Estreie o ranking com { $start } ou { $daily }.
top-legend = Por vitórias e depois pela menor média de palpites.
top-legend-rated = A primeira tabela vai pela pontuação, e ? marca a que ainda é incerta. As outras vão por vitórias e depois por menos palpites.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Descubra a senha pelas pistas.
menu-mode = Modo
menu-mode-choice = Modo: { $mode }
menu-mode-marks = Marca cada posição
menu-together = Em grupo
menu-together-about = Para descobrir em equipe
menu-here = Aqui mesmo
menu-here-about = Toque ou digite seus palpites
menu-friends = Com amigos
menu-friends-about = Em grupo, festa, corrida, duelo
offer-in-words = { $button }: { $about }.
menu-solo = Por conta própria
menu-solo-about = Um tabuleiro só seu
menu-race = Corrida
menu-race-about = Para ver quem usa menos palpites
menu-party = Festa
menu-party-about = Para uma noite, com pódio
menu-duel = Duelo
menu-duel-about = Para dois: senha contra senha
menu-challenge = Desafio
menu-challenge-about = Para criar a senha e assistir
menu-puzzle = Enigma
menu-puzzle-about = Só lógica, uma tentativa
menu-run = Série de enigmas
menu-run-about = Só para você, cada vez mais difícil
menu-one-puzzle = Ou publique aqui um enigma de { $mode }:
menu-daily = Senha do dia
menu-daily-about = Uma por dia, para todos
help-start = { $command } abre uma partida
help-guess = { $command } dá um palpite
help-more = Estes vêm depois de { $address }:
help-more-or = Estes vêm depois de { $address } ou { $short }:
help-alone = **Por conta própria:** { $commands }
help-friends = **Com amigos:** { $commands }
help-coach = **Para melhorar:** { $commands }
help-standings = **Como você vai:** { $commands }
help-modes = Modos: { $modes }
help-account = { $link } para jogar em grupos e em qualquer servidor.
help-account-link = Me adicione à sua conta
help-flags = Mude as regras com { $flags }
help-in-terminal = Digite um palpite, ou { $commands } ou { $stop }.
help-mode = **{ $mode }** · descubra a senha.
help-play-mode = Toque em Solo para testar em segredo. { $command } abre para todos aqui.
bot-description = Descubra a senha secreta, sozinho ou com amigos: desafio diário, duelos, festas, enigmas e um treinador. Comece com { $menu }
prefs-title = **Suas preferências**, em todos os servidores
prefs-words-on = Frases: ativadas. Seus tabuleiros chegam como texto, para leitores de tela.
prefs-words-off = Frases: desativadas. Ative para receber os tabuleiros como texto, para leitores de tela.
prefs-language = Idioma: { $language }.
prefs-language-auto = Idioma: o do seu app do Discord.
prefs-guesses-shown = Palpites do diário: os amigos os veem quando já sabem a senha.
prefs-guesses-hidden = Palpites do diário: ocultos. Os amigos só veem seu resultado.
prefs-reminder-on = Aviso do diário: ativado, por DM.
prefs-reminder-off = Aviso do diário: desativado.
pick-language = Idioma
language-auto = Automático
forget-explained =
    Guardo seu id, nome, preferências e partidas, para os tabuleiros e o ranking.
    { $confirm } apaga para sempre seu id, nome, preferências, resultados e sequência em todos os servidores. As partidas com outras pessoas ficam, com "alguém" no seu lugar. Isso não dá outra chance na senha de hoje nem retira banimentos.
forget-done = Pronto. Seu id, nome, preferências e resultados foram apagados.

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

## Admins

admin-banner = Configurações do servidor
admin-all-channels = **Canais:** todos
admin-channels = **Canais:** { $channels }
admin-mode = **Modo:** { $mode }
admin-prefix = **Prefixo:** { $prefix }
admin-language = **Idioma:** { $language }
admin-language-auto = **Idioma:** automático ({ $language })
admin-bare-on = **Jogar sem comando:** sim, onde eu jogo
admin-bare-off = **Jogar sem comando:** não
admin-recap = **Resumo do dia:** { $channel }
admin-recap-off = **Resumo do dia:** não
admin-recap-where-played = **Resumo diário:** onde dois ou mais jogarem o diário
admin-recap-failed = **Resumo do dia:** ⚠️ Não consegui postar o último em { $channel }. Confira minhas permissões lá, e eu tento de novo.
admin-no-bans = **Banidos:** ninguém
admin-bans = **Banidos:** { $names }
admin-pick-channels = Canais onde jogar
admin-pick-recap = Canal do resumo
admin-more = E também: { $prefix }, { $ban }
admin-banned = { $name } não pode mais jogar aqui.
admin-unbanned = { $name } pode jogar aqui de novo.
admin-reset-question = Zerar o ranking e as pontuações do servidor? Cada um mantém suas estatísticas e sequências. Não dá para desfazer.
admin-reset-done = O ranking foi zerado.
admin-reset-player-question = Apagar a posição e a pontuação de { $name } no ranking do servidor? As estatísticas e a sequência ficam. Não dá para desfazer.
admin-reset-player-done = { $name } recomeça do zero no ranking.
admin-usage = Nada mudou. { $command } aceita: { $values }. { $admin } mostra todas as configurações.
unknown-setting = Nada mudou. Um servidor não tem essa configuração, só { $settings }.
admin-bad-prefix = Nada mudou. Um prefixo tem de 1 a { $most } caracteres, sem espaços nem { $signs }
admin-limit = Nada mudou. Um servidor pode escolher até { $channels } canais e banir até { $bans } pessoas.
admin-needs-server = Essas configurações são de um servidor: peça lá. Para as suas, use { $prefs }.
not-an-admin = Para isso é preciso a permissão Gerenciar servidor.
foreign-channel = Nada mudou. Esse canal não é deste servidor: digite # e escolha um da lista.
channel-holds-no-messages = Não posso postar em uma categoria ou em um fórum. Nada mudou. Escolha um canal de texto.
wrong-channel = Não jogo neste canal. Venha para { $channels }!
banned = A administração do servidor baniu você do jogo aqui.
friend-is-banned = Essa pessoa não pode jogar aqui.

## Delivery

failed = Desculpe, algo deu errado do meu lado e isso não valeu. Tente de novo.
see-channel = Pronto! Está no canal.
cannot-post = O Discord não confirmou que isto chegou ao canal.
cannot-be-seen = Aqui o Discord mostra minhas respostas só para você, então ninguém poderia participar. Tente { $solo } ou outro canal.
cannot-post-not-a-member = Não sou membro aqui, então só posso responder a comandos e botões.
cannot-post-not-in-thread = Não consigo postar aqui porque não estou neste tópico privado. Me mencione aqui para me adicionar.
cannot-post-view = Não consigo postar aqui. A moderação pode me dar a permissão Ver canal.
cannot-post-send = Não consigo postar aqui. A moderação pode me dar a permissão Enviar mensagens.
cannot-post-send-in-threads = Não consigo postar aqui. A moderação pode me dar a permissão Enviar mensagens em tópicos.
cannot-post-yet = O Discord me deixa postar aqui de novo { $time }. Até lá, { $board } mostra o jogo para todos.
not-started = A partida não começou, porque ninguém a teria visto. Tente { $challenge }.
not-started-unseen = A partida não começou.
code-not-yet-deleted = ⚠️ A senha ainda está à vista, pois o Discord ainda não me deixou apagar sua mensagem. Você pode apagá-la.
code-deleted = Apaguei a mensagem com a senha.
daily-not-deleted = ⚠️ Apague sua mensagem, por favor. Não consigo sem a permissão Gerenciar mensagens.
code-not-deleted = ⚠️ A senha está à vista: não consigo apagar sua mensagem sem a permissão Gerenciar mensagens. Com { $challenge } ela fica em segredo.

## The terminal

terminal-welcome =
    Este canal é só seu. Comece com { $start } ou veja { $help }.
    Ponha { $speaker } na frente para falar como outra pessoa e digite { $press } para apertar um botão. Ctrl-D sai.
terminal-not-a-command = (Não é um comando, então o bot fica quieto. Um palpite é assim: { $guess }.)
terminal-no-button = (Não há um botão assim que { $name } possa apertar.)
terminal-no-choice = (Essa não é uma opção do menu.)
terminal-box = (Isso abre uma caixa para { $shape }. Ponha a senha depois do botão: { $example })
terminal-private = (só { $name } vê isto)
terminal-dm = (uma DM para { $name })
terminal-edited = (mensagem editada)
terminal-picture = (imagem: { $description })
terminal-thinking = Pensando…

## Refusals

wrong-input = **Palpite inválido!** { $reason }
wrong-too-short = Está curto demais.
wrong-too-long = Está longo demais.
wrong-symbol = { $symbol } não faz parte desta partida.
wrong-character = O caractere { $number } não faz parte desta partida.
wrong-repeat = { $symbol } se repete, e aqui não vale repetir.
wrong-advice = Um palpite tem { $shape }. Você não gastou tentativa.
secret-too-short = Essa senha é curta demais.
secret-too-long = Essa senha é longa demais.
secret-symbol = Essa senha tem uma peça que não faz parte desta partida.
secret-repeat = Essa senha repete uma peça.
secret-advice = Em { $mode } ela deve ter { $shape }.
secret-advice-length = Em { $mode } ela deve ter { $shape }, a menos que você peça outro tamanho.
bad-attempts = As tentativas vão de { $least } a { $most }.
bad-length = O tamanho vai de { $least } a { $most }.
bad-symbols = Uma partida tem de { $least } a { $digits } dígitos, ou de { $least } a { $colours } cores.
bad-minutes = Uma corrida ou uma rodada dura de { $least } a { $most } minutos.
bad-rounds = Uma festa tem de { $least } a { $most } rodadas.
too-few-symbols = Com { $symbols } peças diferentes não dá para formar uma senha de { $length } sem repetir. Permita repetir, use mais dígitos ou cores ou encurte a senha.
already-tried = Isso já foi tentado na rodada { $round }. Você não gastou tentativa: tente outro.
against-clue = Isso contradiz a rodada { $round }, e no modo difícil o palpite deve bater com todas as pistas. Você não gastou tentativa.
no-game = Não há partida rolando aqui. Abra uma com { $start }.
code-being-chosen = { $name } ainda está criando a senha. O jogo começa logo depois.
no-game-but-daily = Não há partida rolando aqui; { $start } abre uma. Sua senha do dia #{ $day } continua aberta: toque em Jogar.
game-running = Já tem uma partida de { $mode } rolando aqui.
game-running-join = Entre com { $guess } ou veja com { $board }.
game-running-watch = Acompanhe com { $board } ou jogue a sua com { $solo }.
game-running-stop = { $stop } encerra.
stale = Isso é de uma partida anterior. { $board } mostra a atual e { $start } abre outra.
no-board = Você não tem tabuleiro neste jogo. O cartão dele mostra como entrar.
board-finished = Seu tabuleiro neste jogo já terminou.
round-over = Essa rodada já acabou.
no-longer-known = Isso é de uma versão antiga e não funciona mais. O menu tem todos os jogos.
take-turns = Dê a vez aos outros ou tente de novo em { $wait }. Você não gastou tentativa.
may-not-stop = Só quem abriu ou a moderação pode encerrar esta partida. Qualquer um poderá após mais { $wait } sem palpites.
setter-knows-code = Você criou esta senha e agora é a vez dos outros. Só assista!
only-for-friend = Este desafio é só para { $friend }. Enquanto isso, tente { $solo }.
not-your-challenge = Essa senha é outra pessoa que cria. Lance o seu desafio com { $challenge }.
code-already-set = Essa senha já foi criada.
challenge-overtaken = Outra partida começou antes aqui. Crie sua senha quando ela acabar.
friend-is-self = Não dá para jogar contra você. Para jogar só, use { $solo }.
friend-is-bot = Não dá para desafiar bots. Para jogar contra mim, use { $duel }.
friend-not-picked = Mencione a pessoa: digite @ e escolha o nome na lista.
needs-server = Isso precisa de mais gente: tente num servidor ou num grupo.
too-many-for-player = Você já tem o máximo de { $most } partidas solo, corridas e duelos em aberto. Termine algum antes.
too-many-for-channel = Este canal já tem o máximo de { $most } corridas e duelos em aberto. Jogue um, ou peça à moderação para encerrar alguns.
which-game = De qual partida você fala? Estas estão em aberto:
guess-which = **Para qual jogo é esse palpite?** Ele ainda não foi jogado.
guess-which-channel = **O jogo deste chat**, à vista de todos
open-game-here = aqui
open-game-elsewhere = em outro lugar
race-closed = Esta corrida não aceita mais ninguém. Abra outra com { $race }.
may-not-call-off = Só quem abriu a corrida pode anulá-la, antes de desistir e de outra pessoa jogar. A moderação sempre pode.
not-your-duel = Este duelo é de outras duas pessoas. Abra o seu com { $duel }.
duel-not-begun = O duelo começa quando { $name } criar uma senha.
duel-begun = O duelo já começou. Toque em Jogar; lá também dá para desistir.
rematch-taken = A revanche já começou. Veja mais abaixo.
no-hints-for-friend = Desafio pessoal não tem dica. Você consegue!
no-hints-in-daily = A senha do dia não tem dica. As partidas de { $start } têm.
no-hints-in-contest = Corridas, duelos e festas não têm dica. Você consegue!
no-hints-in-puzzle = Um enigma não tem dicas, mas eu explico depois. Você consegue!
hint-needs-guess = As dicas são para quem está jogando. Entre antes com { $guess }.
hint-is-for-starter = Antes do primeiro palpite, só quem abriu a partida pode pedir dica.
hint-already-asked = Você já pediu. São precisos dois votos: quem já deu palpite pode apoiar com { $hint }.
hint-outdated = A partida andou enquanto eu pensava. Peça de novo.
puzzle-full = Este enigma não aceita mais tentativas. Peça outro com { $puzzle }.
impossible-answer = Essa não pode ser a senha, que tem { $shape }. Você ainda tem sua tentativa.
nothing-to-review = Não há palpites de partida encerrada para analisar. Jogue uma até o fim.
daily-in-public = Não valeu: a senha do dia se joga em segredo. Toque em Jogar ou mande o palpite por DM.
only-in-private = Não posso responder isso aqui. Use o comando de barra, e só você verá.
daily-done = Você já jogou a senha de hoje. { $daily } diz quando sai a próxima.
dm-not-delivered = Não consegui enviar uma DM, então os avisos continuam desativados. Permita DMs nas configurações de privacidade deste servidor e tente de novo.
finish-daily-first = Esses tabuleiros revelariam a senha. Termine o seu primeiro!
daily-over = A senha do dia #{ $day } acabou. Toque em Jogar para a de hoje.
already-shared = Você já compartilhou esta.
unknown-player = Ninguém com esse nome jogou aqui ainda.
ambiguous-player = Várias pessoas daqui têm esse nome. Digite @ e escolha uma da lista.
busy = Ainda estou pensando em pedidos anteriores. Peça de novo daqui a pouco.
flooded = Comandos demais de uma vez! Pulei alguns, e eles não valeram. Espere um pouco e continue.
rate-limited = O Discord segurou minhas mensagens aqui por um tempo. O que foi digitado nesse meio-tempo não valeu, então continue daqui.

## Mistyped commands

command-too-long = Está longo demais: leio até { $most } caracteres.
unknown-command = Não conheço esse comando. Você quis dizer { $nearest }?
unknown-mode = Não conheço esse modo. Você quis dizer { $nearest }?
no-such-mode = Não conheço esse modo. Escolha entre { $modes }.
unknown-flag = Não conheço essa opção. Você quis dizer { $nearest }?
no-such-flag = Não conheço essa opção. { $help } leva a todas.
unknown-period = Conheço { $periods }. Você quis dizer { $nearest }?
only-todays-daily = Só existe a senha de hoje. Envie { $daily } sem mais nada para jogá-la.
no-such-period = Há tabelas de { $periods }.
unknown-language = Não conheço esse idioma. Escolha entre { $languages }.
missing-value = Essa opção precisa de um valor: { $usage }.
given-twice = Você indicou { $usage } duas vezes e não sei qual vale. Deixe só um.
not-taken = { $command } não aceita { $usage }.
friend-for-start = Para jogar contra alguém, use { $duel } ou { $challenge }.
takes-nothing = { $command } não leva nada depois. Mande sozinho.
takes-only = Não entendi. Tente { $example }.
loose-value = Não sei para que é esse valor. Ponha a opção na frente: { $flags }.
code-in-public = Não escreva a senha: { $command } pede em segredo.
nothing-to-solve = Mande uma senha para eu descobrir e, se quiser, um modo: { $example }.
forget-mistyped = Nada foi apagado. Você quis dizer { $confirm }?
forget-is-for-oneself = Nada foi apagado. { $forget } vale só para você: não apaga os dados de outra pessoa.

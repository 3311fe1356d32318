## People and time

someone = alguém
a-friend = outra pessoa
names-two = { $first } e { $second }
names-three = { $first }, { $second } e { $third }
names-many = { $first } e mais { $others }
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
button-puzzle = Enigma
button-explain = Explicar
button-run = Série
button-next-puzzle = Outro { $difficulty ->
        [hard] difícil
        [medium] médio
       *[easy] fácil
    }
button-back = Voltar
button-rematch = Revanche
button-next-level = Tentar { $level }
button-set-by-typing = Criar digitando
button-set-by-keypad = Criar no teclado
button-undo = Desfazer
button-submit = Enviar
button-notes = Notas
button-done = Pronto
button-clear-notes = Apagar notas
button-play = Jogar
button-play-number = Jogar { $number }
button-end-number = Encerrar { $number }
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
button-duel = Duelo
button-duel-me = Duelo comigo
button-challenge = Desafiar
button-daily = Do dia
button-everyone = Todo o canal
button-how-to-play = Como jogar
button-learn = Aprender
button-real-game = Jogo de verdade
button-menu = Menu
button-all-commands = Comandos
button-next = Próximo
button-standings = Ranking
button-settings = Ajustes
button-my-stats = Meus números
button-my-data = Meus dados
button-delete-my-data = Apagar meus dados
button-words-on = Ativar modo leitor de tela
button-words-off = Desativar modo leitor de tela
button-all-channels = Liberar todos os canais
button-bare-on = Liberar sem comando
button-bare-off = Exigir o comando
button-recap-off = Desligar o resumo
button-recap-on = Ativar resumo
button-stop-recaps = Parar resumos
button-reset = Zerar ranking
button-confirm-reset = Sim, zerar
button-cancel = Cancelar
button-my-board = Meu tabuleiro
button-call-off = Anular

## Rules

shape-digits = { $length } dígitos de 0 a { $highest }
shape-different-digits = { $length } dígitos diferentes de 0 a { $highest }
shape-colours = { $length } cores entre { $highest }
shape-different-colours = { $length } cores diferentes entre { $highest }
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } tentativa
       *[other] { $attempts } tentativas
    }
rules-hard = Difícil: cada palpite deve bater com todas as pistas.
rules-secret-repeats =
    { $palette ->
        [colours] A senha pode repetir cores.
       *[digits] A senha pode repetir dígitos.
    }
rules-guess-repeats =
    { $palette ->
        [colours] Um palpite pode repetir cores, mas a senha nunca repete.
       *[digits] Um palpite pode repetir dígitos, mas a senha nunca repete.
    }
rules-no-repeats =
    { $palette ->
        [colours] Um palpite não pode repetir cores.
       *[digits] Um palpite não pode repetir dígitos.
    }
rules-typing-colours = Digite as cores como números, nomes ou emojis.
rules-example = Se a senha é { $secret }, { $guess } recebe: { $feedback }
scoring-pieces =
    { $palette ->
        [colours] Eu digo quantas cores estão no lugar certo e quantas estão na senha, mas em outro lugar.
       *[digits] Eu digo quantos dígitos estão no lugar certo e quantos estão na senha, mas em outro lugar.
    }
scoring-bulls = Touro é um dígito certo no lugar certo; vaca é um dígito certo no lugar errado.
scoring-marks = Cada dígito ganha uma marca: ! lugar certo, ? outro lugar, x fora da senha.
legend-pieces = { $placed } quantas no lugar certo · { $misplaced } no errado
legend-bulls = { $placed } touros: lugar certo · { $misplaced } vacas: lugar errado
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
row-in-words = Palpite: { $guess }. { $feedback }
latest-in-words = Último palpite: { $feedback }
row-by-player-in-words = Palpite de { $name }: { $guess }. { $feedback }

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
practice-easier = Treino: as regras estão mais fáceis, então não vale para o ranking.
practice-hinted = Treino: uma dica foi usada, então a vitória não vale para o ranking.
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
pad-first-game = Descubra a senha secreta! Dê qualquer palpite, e eu digo o quanto ele está perto.
pad-guess = **Palpite { $number }**
pad-draft-in-words = Até agora: { $code }.
pad-no-draft-in-words = Nada digitado ainda.
pad-check = A tela estava desatualizada, então nada foi enviado ainda. Confira o que ela mostra e toque em Enviar.
pad-too-short = Coloque primeiro as { $length } { $pieces } e depois toque em Enviar.
pad-too-late = Este tabuleiro já tinha terminado, então nada foi jogado.
pad-ends = termina { $time }
pad-unseen-row = **Alguém jogou nesse meio-tempo.** O seu ainda não foi: veja a linha nova e toque em Enviar.
notes-how = **Notas:** toque em uma tecla para riscá-la, e de novo para marcar que está na senha.
notes-in = Estão: { $symbols }
notes-out = Fora: { $symbols }
pad-offer = Nesta partida não aceito palpites escritos no chat. Toque em Jogar para abrir seu teclado.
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
challenge-begun = { $setter } já criou a senha. O jogo está mais abaixo.

## Solo games, and duels with the bot

solo-offer = Toque em Jogar para abrir um tabuleiro que só você vê.
solo-title = Solo · { $mode }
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

## The terminal

terminal-welcome =
    Este canal é só seu. Comece com { $start } ou veja { $help }.
    Ponha { $speaker } na frente para falar como outra pessoa e digite { $press } para apertar um botão. Ctrl-D sai.
terminal-not-a-command = (Não é um comando, então o bot fica quieto. Um palpite é assim: { $guess }.)
terminal-no-button = (Não há um botão assim que { $name } possa apertar.)
terminal-no-choice = (Essa não é uma opção do menu.)
terminal-box = (Isso abre uma caixa para { $shape }. Ponha a senha depois do botão: { $example })
terminal-private = (só { $name } vê isto)
terminal-redrawn = (a tela privada de { $name } mudou)
terminal-dm = (uma DM para { $name })
terminal-edited = (mensagem editada)
terminal-picture = (imagem: { $description })
terminal-thinking = Pensando…

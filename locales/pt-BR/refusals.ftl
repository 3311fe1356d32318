## Delivery

failed = Desculpe, algo deu errado do meu lado e isso não valeu. Tente de novo.
see-channel = Pronto! Está no canal.
screen-moved = Este jogo continua na sua tela mais recente.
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
secret-symbol =
    { $palette ->
        [colours] Essa senha tem uma cor que não existe neste jogo.
       *[digits] Essa senha tem um dígito ou sinal que não existe neste jogo.
    }
secret-repeat =
    { $palette ->
        [colours] Essa senha repete uma cor.
       *[digits] Essa senha repete um dígito.
    }
secret-advice = Em { $mode } ela deve ter { $shape }.
secret-advice-length = Em { $mode } ela deve ter { $shape }, a menos que você peça outro tamanho.
bad-attempts = As tentativas vão de { $least } a { $most }.
bad-length = O tamanho vai de { $least } a { $most }.
bad-symbols = Uma partida tem de { $least } a { $digits } dígitos, ou de { $least } a { $colours } cores.
bad-minutes = Uma corrida ou uma rodada dura de { $least } a { $most } minutos.
bad-rounds = Uma festa tem de { $least } a { $most } rodadas.
too-few-symbols = Uma senha de { $length } sem repetições precisa de mais de { $symbols } dígitos ou cores. Permita repetições, use mais deles ou encurte a senha.
already-tried = Esse palpite já está no tabuleiro. Nenhuma tentativa gasta: tente outro.
against-clue = Isso não bate com a pista de { $guess }. Na partida difícil, cada palpite deve bater com todas as pistas. Nenhuma tentativa gasta.
no-game = Não há partida rolando aqui. Abra uma com { $start }.
code-being-chosen = { $name } ainda está criando a senha. O jogo começa logo depois.
no-game-but-daily = Não há partida rolando aqui; { $start } abre uma. Sua senha do dia #{ $day } continua aberta: toque em Jogar.
game-running = Já tem uma partida de { $mode } rolando aqui.
game-running-join = Entre com { $guess } ou veja com { $board }.
game-running-watch = Acompanhe com { $board } ou jogue a sua com { $solo }.
game-running-stop = { $stop } encerra.
stale = Isso é de uma partida anterior. { $board } mostra a atual e { $start } abre outra.
no-board = Você não entrou nesta partida. Entre pelos botões da mensagem dela.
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
nothing-to-review = Ainda não há nada para analisar. Termine uma partida primeiro.
daily-in-public = Não valeu: a senha do dia se joga em segredo. Toque em Jogar ou mande o palpite por DM.
only-in-private = Não posso responder isso aqui. Use o comando de barra, e só você verá.
daily-done = Você já jogou a senha de hoje. { $daily } diz quando sai a próxima.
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
no-such-period = Escolha um período para o ranking: { $periods }.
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

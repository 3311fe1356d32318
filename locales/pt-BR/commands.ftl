# Brazilian Portuguese. Model-written, and not reviewed by a native speaker. The English files have the notes for translators.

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

colour-black = preto, preta
colours-missing = rosa, cinza, ciano, turquesa, dourado, prata

counted-things = correto, corretos, certo, certos, acerto, acertos, número, números, dígito, dígitos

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
about-puzzle = Deduza a senha pelas pistas
about-run = Enigmas em série
about-board = Mostra a partida
about-stop = Encerra a partida
about-hint = Sugere um bom palpite
about-nudge = Ajuda com o próximo passo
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
option-repeats = Se a senha pode repetir dígitos ou cores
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
option-admin-bare = Se uma mensagem como 1234 vale como palpite, sem comando
option-admin-ban = Impede esta pessoa de jogar aqui
option-admin-unban = Deixa esta pessoa jogar aqui de novo
option-admin-reset = Zera o ranking do servidor. Pede confirmação
option-admin-reset-player = Apaga a posição desta pessoa no ranking. Pergunta antes
option-admin-recap = Onde postar o resumo do dia: #canal, auto, ou off

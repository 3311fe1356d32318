## Standings

stats-title = **Estatísticas de { $name }**
stats-in-all = No total: jogou { $played }, venceu { $won }
stats-streak = Sequência: { $days } (recorde: { $best })
stats-challenges = Desafios: descobriu { $cracked }, criou { $held } que ninguém descobriu
stats-races = Corridas: venceu { $won } de { $played }
stats-duels = Duelos: venceu { $won } de { $played }
stats-parties = Festas: venceu { $won } de { $played }
stats-puzzles = Enigmas: resolveu { $won } de { $played }
stats-run = Melhor série de enigmas: { $solved }
stats-lessons = Lições concluídas: { $passed } de { $lessons }
stats-bot = Bot ({ $level }): venceu { $won }, empatou { $drawn }, perdeu { $lost }
stats-rating = Pontuação: { $points }
rating-provisional = { $points } (provisória)
stats-mode = **{ $mode }** · venceu { $won } de { $played }
stats-average = média de { $average } palpites
stats-unranked = Treinos e desafios: { $games } (vencer no treino não conta)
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
top-rated-row-in-words = { $place }º lugar: { $name }, pontuação { $points }.
top-empty = Ninguém ainda. Estreie o ranking com { $start } ou { $daily }.
top-legend = Por vitórias e depois pela menor média de palpites.
top-legend-rated = Por pontuação. Um ? marca a provisória, com poucas partidas.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Descubra a senha pelas pistas.
menu-welcome = 👋 Obrigado por me adicionar! Escolha um jogo abaixo. { $menu } traz este menu de volta.
menu-mode = Modo
menu-mode-choice = Modo: { $mode }
menu-mode-marks = Mostra quais dígitos estão certos
menu-together = Em grupo
menu-together-about = Descubram uma senha em equipe
menu-here = Aqui mesmo
menu-here-about = Toque ou digite seus palpites
menu-friends = Com amigos
menu-friends-about = Festa, em grupo, corrida, duelo
offer-in-words = { $button }: { $about }.
menu-solo = Por conta própria
menu-solo-about = Um tabuleiro só seu
menu-race = Corrida
menu-race-about = Vence quem usar menos palpites
menu-party = Festa
menu-party-about = Várias rodadas e um pódio
menu-duel = Duelo
menu-duel-about = Um descobre a senha do outro
menu-challenge = Desafio
menu-challenge-about = Você cria, os outros adivinham
menu-puzzle = Enigma
menu-puzzle-about = Resolva os meus ou traga o seu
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
prefs-words-on = Modo leitor de tela: ativado. Seus tabuleiros chegam como frases.
prefs-words-off = Modo leitor de tela: desativado. Ative para receber os tabuleiros como frases.
prefs-language = Idioma: { $language }.
prefs-language-auto = Idioma: o do seu app do Discord.
prefs-guesses-shown = Palpites da senha do dia: os amigos os veem quando já sabem a senha.
prefs-guesses-hidden = Palpites da senha do dia: ocultos. Os amigos só veem seu resultado.
prefs-reminder-on = Aviso da senha do dia: ativado, por DM.
prefs-reminder-off = Aviso da senha do dia: desativado.
pick-language = Idioma
language-auto = Automático
forget-explained =
    Guardo seu id, nome, preferências e partidas, para os tabuleiros e o ranking.
    { $confirm } apaga para sempre seu id, nome, preferências, resultados e sequência em todos os servidores. As partidas com outras pessoas ficam, com "alguém" no seu lugar. Isso não dá outra chance na senha de hoje nem retira banimentos.
forget-done = Pronto. Seu id, nome, preferências e resultados foram apagados.

## Admins

admin-banner = Configurações do servidor
admin-all-channels = **Canais:** todos
admin-channels = **Canais:** { $channels }
admin-mode = **Modo:** { $mode }
admin-prefix = **Prefixo:** { $prefix }
admin-language = **Idioma:** { $language }
admin-language-auto = **Idioma:** automático ({ $language })
admin-bare-on = **Jogar sem comando:** sim. Uma mensagem como 1234 vale como palpite.
admin-bare-off = **Jogar sem comando:** não
admin-recap = **Resumo do dia:** { $channel }
admin-recap-off = **Resumo do dia:** não
admin-recap-where-played = **Resumo diário:** onde dois ou mais jogarem a senha do dia
admin-recap-failed = **Resumo do dia:** ⚠️ Não consegui postar o último em { $channel }. Confira minhas permissões lá, e eu tento de novo.
admin-no-bans = **Banidos:** ninguém
admin-bans = **Banidos:** { $names }
admin-pick-channels = Canais onde jogar
admin-pick-recap = Canal do resumo
admin-more = Mais ajustes, por comando: { $prefix }, { $ban }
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

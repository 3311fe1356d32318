## The daily

daily-banner = Senha do dia #{ $day }
daily-about = Hoje todos têm a mesma senha. Você pode jogar uma vez.
daily-nobody = Ninguém daqui terminou ainda.
daily-finishers = **Já terminaram**
daily-not-cracked = não acertou
daily-next = Próxima senha { $time }.
daily-card-moved = A senha do dia #{ $day } continua mais abaixo.
daily-press-play = Toque em Jogar para ter um tabuleiro privado.
daily-type = Toque em Jogar ou digite { $command }.
daily-streak = Sequência: { $days }
daily-skill = habilidade { $skill }
streak-milestone = 🔥 **{ $days } dias seguidos!**
streak-best = ⭐ **Novo recorde!**
streak-ended = Sua última sequência chegou a { $days } dias. Foi muito bem!
daily-copy = Copie isto para compartilhar:
daily-grid = Mastermind do dia #{ $day }
daily-grid-legend = { $placed } lugar certo · { $misplaced } lugar errado · { $absent } sem acerto
daily-ended = Acabou a senha do dia #{ $day }
recap-yesterday = **Ontem: senha do dia #{ $day }**
recap-earlier = **Da última vez: senha do dia #{ $day }**
recap-week = **Os melhores da semana**
recap-week-row = #{ $place } { $name } · acertos: { $wins }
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
daily-new-code = Já tem senha nova esperando.
recap-stopped = Pronto. Não haverá mais resumos aqui.
reminder-time = ⏰ Vou avisar você por DM às **{ $time }**, nos dias em que ainda não tiver jogado a senha do dia.
button-earlier = Mais cedo
button-later = Mais tarde
button-change-time = Mudar horário
reminder = ⏰ A senha do dia #{ $day } está esperando por você.
reminder-streak = Sua sequência é de { $days } dias.
reminder-last = Este é meu último aviso, a menos que você jogue.
reminders-stopped = Pronto. Não vou mais avisar você.
dm-closed = Não consegui enviar uma DM, então os avisos continuam desativados. Permita DMs nas configurações de privacidade deste servidor e tente de novo.
dm-no-shared-server = Os avisos continuam desativados, porque o Discord só me deixa escrever para você se tivermos um servidor em comum. Entre em um onde eu esteja e tente de novo.
dm-quarantined = Os avisos continuam desativados, porque o Discord me impediu de enviar DMs. Não são as suas configurações: só quem me hospeda pode resolver.
dm-try-later = O Discord não conseguiu entregar minha DM agora, então os avisos continuam desativados. Tente de novo mais tarde.
recap-skill = Entre parênteses: a qualidade do raciocínio, de 100.
picture-friends-boards = Os tabuleiros lado a lado, o melhor primeiro, cada um sob a posição e o nome.
daily-who-sees = Os amigos veem seus palpites quando também terminam, e no resumo. { $prefs } pode ocultá-los.
daily-no-other-boards = Ainda não há outros tabuleiros aqui. Volte mais tarde!

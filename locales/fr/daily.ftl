## The daily

daily-banner = Code du jour #{ $day }
daily-about = Aujourd'hui, tout le monde a le même code. Tu peux le jouer une fois.
daily-nobody = Personne n'a encore fini ici.
daily-finishers = **Déjà fini**
daily-not-cracked = pas trouvé
daily-next = Prochain code { $time }.
daily-card-moved = Le code du jour #{ $day } continue plus bas.
daily-press-play = Appuie sur Jouer pour un plateau privé.
daily-type = Appuie sur Jouer, ou tape { $command }.
daily-streak = Série : { $days }
daily-skill = adresse { $skill }
streak-milestone = 🔥 **{ $days } jours de suite !**
streak-best = ⭐ **Nouveau record !**
streak-ended = Ta dernière série a atteint { $days } jours. C'était une belle série !
daily-copy = À copier pour partager :
daily-grid = Mastermind du jour #{ $day }
daily-grid-legend = { $placed } bien placé · { $misplaced } mal placé · { $absent } sans correspondance
daily-ended = Fin du code du jour #{ $day }
recap-yesterday = **Hier : code du jour #{ $day }**
recap-earlier = **La dernière fois : code du jour #{ $day }**
recap-week = **Les meilleurs de la semaine**
recap-week-row = #{ $place } { $name } · trouvés : { $wins }
recap-streak =
    Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
recap-champion =
    🏆 **{ $names }** { $players ->
        [one] remporte
       *[other] remportent
    } la semaine, avec { $wins ->
        [one] { $wins } code trouvé
       *[other] { $wins } codes trouvés
    }.
daily-new-code = Un nouveau code t'attend.
recap-stopped = C'est fait. Plus aucun récap ne sera publié ici.
reminder-time = ⏰ Je te ferai signe par MP à **{ $time }**, les jours où tu n'as pas joué le code du jour.
button-earlier = Plus tôt
button-later = Plus tard
button-change-time = Changer l'heure
reminder = ⏰ Le code du jour #{ $day } t'attend.
reminder-streak = Ta série est de { $days } jours.
reminder-last = C'est mon dernier rappel, sauf si tu joues.
reminders-stopped = C'est fait. Je ne te ferai plus de rappel.
dm-closed = Je n'ai pas pu t'envoyer de MP, donc les rappels restent désactivés. Autorise les MP dans les paramètres de confidentialité de ce serveur, et réessaie.
dm-no-shared-server = Les rappels restent désactivés, car Discord ne me laisse t'écrire que si nous avons un serveur en commun. Rejoins-en un où je suis, et réessaie.
dm-quarantined = Les rappels restent désactivés, car Discord m'empêche d'envoyer des MP. Tes paramètres n'y sont pour rien : seul mon hébergeur peut régler ça.
dm-try-later = Discord n'a pas pu remettre mon MP pour l'instant, donc les rappels restent désactivés. Réessaie plus tard.
recap-skill = Entre parenthèses : la qualité du raisonnement, sur 100.
picture-friends-boards = Les plateaux côte à côte, le meilleur en premier, chacun sous sa place et son nom.
daily-who-sees = Tes amis voient tes coups une fois leur partie finie, et dans le récap. { $prefs } peut les cacher.
daily-no-other-boards = Pas encore d'autres plateaux ici. Repasse plus tard !

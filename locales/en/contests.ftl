## Buttons

button-join = Join
button-mixed-rounds = Mixed rounds
button-races-only = Races only
button-next-round = Next round
button-end-round = End round
button-the-bot = The bot

## The keypad and the box

pad-cracked =
    Cracked in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
pad-results-later = Results come when everyone is done.
pad-out-waiting = You are done for now. The code is shown when everyone has finished.
pad-contest-over = All done! The results are in the channel.

## Races, duels and parties

race-title = Race · { $mode }
race-about = Everyone cracks the same code on their own board. Fewest guesses wins, and the quicker player wins a tie. Ends { $time }.
race-empty = Nobody is in yet. Press Join!
race-won = { $name } wins the race!
race-tied = The race is a tie!
race-no-winner = The race is over
race-nobody-joined = The race is over, and nobody played. The code was { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duel · { $mode }
duel-pick = **Who do you want to duel?**
duel-invitation = { $starter } challenges { $friend } to a duel!
duel-about-codes = You each set a code for the other to crack. The invitation expires { $time }.
duel-about = Whoever needs fewer guesses wins. If nobody guesses, it ends { $time }.
duel-code-ready = has set a code
duel-code-missing = has not set a code yet
duel-code-set = Your code is set. Your board appears here when your rival has set theirs.
duel-won = { $name } wins the duel!
duel-drawn = The duel is a draw!
duel-declined = { $friend } declined the duel with { $starter }.
duel-withdrawn = { $starter } called off the duel with { $friend }.
duel-lapsed = The duel between { $starter } and { $friend } expired before it began.
duel-score = Score: { $starter } { $starter-wins }, { $friend } { $friend-wins }
party-title = Party · { $mode }
party-round = Party · round { $round } of { $rounds }
party-standing = **Points so far**
round-name-race = race
round-name-puzzle = puzzle
round-name-open-table = open table
round-name-friends-code = friend's code
round-cracked-table = cracked it
round-fitting =
    { $guesses ->
        [one] { $guesses } good try
       *[other] { $guesses } good tries
    }
round-wrong = wrong answer
round-out-of-time = out of time
round-solved = solved
round-setter = sets the code
round-choosing = { $name } is in last place, and so gets to choose the code. If they don't, I pick one { $time }.
round-swap-choosing = The guessing begins when both codes are set. If one is missing, I pick it { $time }.
round-code-for = { $name } had to crack { $code }.
round-double = **The last round counts double:**
round-open-table-points = { $prize } for cracking it, and { $each } for each good try. You may want to save a guess for the code.
round-halving-points = { $prize } for cracking it. Others get { $each } if they halved the codes left.
round-open-table = **Open table:** one board for all, with no turns and { $attempts } guesses each.
round-good-try = A miss scores as a good try if the rows above had not ruled it out.
round-setter-points = { $name } gets { $each } for each player who fails or needs more than { $guesses } guesses.
round-friends-code = **Friend's code:** { $name } sets the code, and the rest race to crack it in the fewest guesses.
round-swap = **Friend's code:** { $first } and { $second } each set a code for the other.
round-puzzle-points = { $points } for the right answer, and { $each } for each player who is slower or wrong.
round-puzzle = **Puzzle:** one code fits these clues. You get one answer.
round-race-points = { $points } for cracking it, and { $each } for each player you beat.
round-race = **Race:** the same code, each on their own board. Fewest guesses wins, and the quicker player wins a tie.
party-about =
    { $rounds ->
        [one] { $rounds } race
       *[other] { $rounds } races
    } of { $minutes } min. Crack a code for 1 point, plus 1 for each player you beat.
party-about-mixed = { $rounds } rounds of up to { $minutes } min, in this order: { $order }.
party-who = **In ({ $count }):** { $names }
party-lobby-next = { $host } presses Start when everyone has joined. After two minutes, anyone can. Expires { $time }.
party-round-next = Ends { $time }, or when all have finished.
party-round-closing = ⏳ Most have finished! Ends { $time }, or when { $host } presses End round.
party-break-next = The next round begins { $time }, or when { $host } presses Next round.
party-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
party-points-before =
    { $count ->
        [one] had { $count } point
       *[other] had { $count } points
    }
party-away = sitting out
party-left = You have left the party. Press Join to come back with your points.
party-leave-question = Leave the party? It goes on without you, and you keep your points.
party-won = { $name } wins the party!
party-tied = { $names } share the win!
award-comeback = 🚀 **Best comeback:** { $name }, from #{ $from } to #{ $to }
award-luckiest = 🍀 **Luckiest guess:** { $name }, a 1 in { $codes } chance in round { $round }
award-sharpest = 🧠 **Sharpest reasoning:** { $name }, with a skill of { $skill } in round { $round }
award-quickest = ⚡ **Quickest crack:** { $name }, in { $time } in round { $round }
award-loyal = 💘 **Would not let go:** { $name }, who tried { $symbol } in { $guesses } guesses of round { $round }. It was not in the code
award-nearest = 🎯 **Nearest miss:** { $name }, whose { $guess } had { $placed } well placed in round { $round }
award-code-maker = 🔐 **Code maker:** { $name }, who set a code in round { $round }
award-never-gave-up = 🐢 **Never gave up:** { $name }, who cracked round { $round } with guess { $guesses }
award-icebreaker = 🧊 **Icebreaker:** { $name }, with the first guess of the party
award-favourite =
    🧸 **Lucky charm:** { $name }, { $guesses ->
        [one] who played { $symbol } in { $guesses } guess
       *[other] who played { $symbol } in { $guesses } guesses
    }
award-opening = 🎬 **Grand entrance:** { $name }, who opened with { $guess }
award-last-word = 🎤 **Famous last words:** { $name }, who finished with { $guess }
award-busy =
    🐝 **Busy bee:** { $name }, { $guesses ->
        [one] with { $guesses } guess
       *[other] with { $guesses } guesses
    }
award-company =
    🎈 **Good company:** { $name }, { $rounds ->
        [one] who guessed in { $rounds } round
       *[other] who guessed in { $rounds } rounds
    }
award-tied = { $award } (tied with { $names })
party-no-winner = The party is over
party-never-played = The party is over, and nobody played.
party-full = This party is full. Start another with { $party }.
party-needs-two = A party needs at least two players. Ask a friend to press Join.
party-clues-in-play = Those rows are from a party's round that is still being played, so I can't help with them yet. Ask again when the round is over!
party-not-the-setter = The player in last place sets this code.
party-host-starts = Only the host can start now. Anyone who has joined can start it { $time }.
party-only-for-host = Only the host or a moderator can do that. Once others have guessed, only a moderator can call it off.
picture-podium = The podium, with the names and points of the first three.
contest-over = It's over. The result is below.
contest-over-won = It's over. First place: { $names }. The result is below.
contest-card-moved = This game continues further down.
party-begun = The party has begun. Its rounds are further down.
duel-can-begin = { $name }, both codes are set. Your duel has begun!
watching-rule = Once you have set or cracked a code, you can watch the others guess it.
watching-player = 👀 **{ $name }**
watching-everyone = **Everyone**
watching-nothing-yet = 👀 You know the code, so the others' guesses will appear here.
own-lobby = ✅ You're in! Your keypad for each round will appear by itself.
own-round-over = The round is over.
own-time-up = Time is up.
own-points = You get **{ $gained }** for this round.
    You are **#{ $place }**, with { $total } in all.
own-won = 🥇 You won!
own-tied = 🥇 You share first place!
own-place = You came #{ $place } of { $players }
own-called-off = This was called off, so it doesn't count.
rating-legend = In brackets: how each rating changed.
unrated-alone = Ratings are unchanged: at least two players must take part.
unrated-too-often = Ratings are unchanged: only three games a day between the same players are rated.
unrated-forgotten = Ratings are unchanged: the other player has deleted their data.
unrated-even = Ratings are unchanged: the result was just what they predicted.
contest-called-off = { $title } was called off, so it doesn't count.
entrant-ready = no guess yet
entrant-guessing =
    { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }
entrant-cracked = cracked in { $guesses }
entrant-lost = out of attempts
entrant-forfeited = did not finish
picture-contest = The boards side by side, best first, each under its player's place and name.
picture-open-table = The open table, with everyone's guesses.

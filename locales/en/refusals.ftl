## Delivery

failed = Sorry, something went wrong on my side and that did not count. Please try again.
see-channel = Done! It's in the channel.
screen-moved = This game continues in a newer message.
cannot-post = Discord did not confirm that this reached the channel.
cannot-be-seen = Here Discord shows my answers only to you, so others could not join in. Try { $solo }, or another channel.
cannot-post-not-a-member = I'm not a member here, so I can only answer commands and buttons.
cannot-post-not-in-thread = I can't post here, because I am not in this private thread. Mention me here to add me.
cannot-post-view = I can't post here. A moderator can give me the View Channel permission.
cannot-post-send = I can't post here. A moderator can give me the Send Messages permission.
cannot-post-send-in-threads = I can't post here. A moderator can give me the Send Messages in Threads permission.
cannot-post-yet = Discord lets me post here again { $time }. Until then, { $board } shows the game to everyone.
not-started = The game did not start, because nobody would have seen it. Try { $challenge } instead.
not-started-unseen = The game did not start.
code-not-yet-deleted = ⚠️ The code is still visible, as Discord has not let me delete your message yet. You can delete it yourself.
code-deleted = I deleted the message with the code.
daily-not-deleted = ⚠️ Please delete your message. I can't without the Manage Messages permission.
code-not-deleted = ⚠️ The code is visible: I could not delete your message, which needs the Manage Messages permission. { $challenge } keeps a code secret.

## Refusals

wrong-input = **Wrong Input!** { $reason }
wrong-too-short = That is too short.
wrong-too-long = That is too long.
wrong-symbol = { $symbol } is not in this game.
wrong-character = The character { $number } is not in this game.
wrong-repeat = { $symbol } is repeated, and this game allows no repeat.
wrong-advice = A guess is { $shape }. No attempt used.
secret-too-short = That code is too short.
secret-too-long = That code is too long.
secret-symbol =
    { $palette ->
        [colours] That code has a colour that is not in this game.
       *[digits] That code has a digit or sign that is not in this game.
    }
secret-repeat =
    { $palette ->
        [colours] That code repeats a colour.
       *[digits] That code repeats a digit.
    }
secret-advice = In { $mode } it must be { $shape }.
secret-advice-length = In { $mode } it must be { $shape }, unless you ask for another length.
bad-attempts = Attempts must be a number from { $least } to { $most }.
bad-length = The length must be a number from { $least } to { $most }.
bad-symbols = A game has { $least } to { $digits } digits, or { $least } to { $colours } colours.
bad-minutes = A race or a round lasts from { $least } to { $most } minutes.
bad-rounds = A party has { $least } to { $most } rounds.
too-few-symbols = A code of { $length } with no repeats needs more than { $symbols } digits or colours. Allow repeats, use more of them, or make the code shorter.
already-tried = That guess is already on the board. No attempt used: try another.
against-clue = That does not fit the clue for { $guess }. In a hard game, each guess must fit every clue. No attempt used.
no-game = No game is running here. Start one with { $start }.
code-being-chosen = { $name } is still choosing the code. The game begins once it is set.
no-game-but-daily = No game is running here; { $start } begins one. Your Daily #{ $day } is still open: press Play.
game-running = A { $mode } game is already running here.
game-running-join = Join in with { $guess }, or see it with { $board }.
game-running-watch = Watch it with { $board }, or play your own with { $solo }.
game-running-stop = { $stop } ends it.
stale = That belongs to an earlier game. { $board } shows the current one, and { $start } begins a new one.
no-board = You haven't joined this game. Use the buttons on its message to join.
board-finished = You have already finished this game.
round-over = That round is over.
no-longer-known = That is from an older version of me, and no longer works. The menu has every game.
take-turns = Give the others a turn, or guess again in { $wait }. No attempt used.
may-not-stop = Only the player who started this game or a moderator can stop it now. If nobody guesses for another { $wait }, anyone can.
setter-knows-code = You set this code, and others are guessing now. Sit back and watch!
only-for-friend = This challenge is for { $friend } alone. Meanwhile, try { $solo }.
not-your-challenge = That code is for someone else to set. Make your own with { $challenge }.
code-already-set = That code has been set already.
challenge-overtaken = Another game started here first. Set your code when it is over.
friend-is-self = You can't play against yourself. To play alone, use { $solo }.
friend-is-bot = Bots can't be challenged. To play against me, use { $duel }.
friend-not-picked = Mention your friend: type @ and pick them from the list.
needs-server = That needs other players, so try it in a server or a group DM.
too-many-for-player = You have { $most } solo games, races and duels open, which is the most allowed. Finish one first.
too-many-for-channel = This channel has { $most } races and duels open, which is the most allowed. Play one, or ask a moderator to end some.
which-game = Which game do you mean? These are open:
guess-which = **Which game is that guess for?** It is not played yet.
guess-which-channel = **The game in this chat**, for all here to see
open-game-here = here
open-game-elsewhere = somewhere else
race-closed = This race can't take any more players. Start another with { $race }.
may-not-call-off = The player who started a race can call it off, but not after they give up or someone else guesses. A moderator always can.
not-your-duel = This duel is for two other players. Start your own with { $duel }.
duel-not-begun = The duel begins once { $name } has set a code.
duel-begun = The duel has begun. Press Play, where you can also give up.
rematch-taken = The rematch has been started already. Look further down.
no-hints-for-friend = A challenge to a friend has no hints. You can do it!
no-hints-in-daily = The daily has no hints. Games begun with { $start } do.
no-hints-in-contest = Races, duels and parties have no hints. You can do it!
no-hints-in-puzzle = A puzzle has no hints, but I explain it afterwards. You can do it!
hint-needs-guess = Hints are for those who are playing. Join in with { $guess } first.
hint-is-for-starter = Before the first guess, only the player who started the game can ask for a hint.
hint-already-asked = You have already asked. A second player who has guessed must agree, with { $hint }.
hint-outdated = The game moved on while I was thinking. Ask again.
puzzle-full = This puzzle can't take any more answers. Post a new one with { $puzzle }.
impossible-answer = That can't be the answer: the code is { $shape }. You still have your attempt.
nothing-to-review = There is nothing to review yet. Finish a game first.
daily-in-public = That did not count: the daily is played in private. Press Play, or send your guess in a DM.
only-in-private = I can't answer that here. Use the slash command, and only you will see it.
daily-done = You have already played today's daily. { $daily } says when the next one comes.
finish-daily-first = Those boards would give the code away. Finish your own daily first!
daily-over = Daily #{ $day } is over. Press Play for today's.
already-shared = You have shared this one already.
unknown-player = Nobody by that name has played here yet.
ambiguous-player = Several players here have that name. Type @ and pick one from the list.
busy = I am still thinking about earlier questions. Ask again in a moment.
flooded = Too many commands at once! I skipped some, and they did not count. Wait a moment, then go on.
rate-limited = Discord held back my messages here for a while. Anything typed in that time did not count, so please send it again.

## Mistyped commands

command-too-long = That is too long: I read up to { $most } characters.
unknown-command = I don't know that command. Did you mean { $nearest }?
unknown-mode = I don't know that mode. Did you mean { $nearest }?
no-such-mode = I don't know that mode. Choose from { $modes }.
unknown-flag = I don't know that flag. Did you mean { $nearest }?
no-such-flag = I don't know that flag. See { $help } for the list.
unknown-period = I know { $periods }. Did you mean { $nearest }?
only-todays-daily = There is only today's daily. Send { $daily } on its own to play it.
no-such-period = Choose a period for the standings: { $periods }.
unknown-language = I don't know that language. Choose from { $languages }.
missing-value = That flag needs a value after it: { $usage }.
given-twice = You gave { $usage } twice, and I can't tell which you mean. Give one.
not-taken = { $command } does not take { $usage }.
friend-for-start = To play against a friend, use { $duel } or { $challenge }.
takes-nothing = { $command } takes nothing after it. Send it on its own.
takes-only = I did not understand that. Try { $example }.
loose-value = I can't tell what that value is for. Put one of these before it: { $flags }.
code-in-public = Leave the code out: { $command } asks you for it in private.
nothing-to-solve = Give me a code to crack, and a mode if you like: { $example }.
forget-mistyped = Nothing was deleted. Did you mean { $confirm }?
forget-is-for-oneself = Nothing was deleted. { $forget } is only for yourself: it can't delete another player's data.

# Every word that players read, in Fluent: https://projectfluent.org/fluent/guide/
# Text between ** is bold. Names, codes and commands arrive ready to show.
# A button's label may have 80 characters, but a row of four fits a phone only if each is short.
# Keep the line "### Screens". What is below it takes memory only once somebody reads this language.

language-name = English
# More words that are taken for this language's name, with commas between them.
language-other-names = inglés, inglês, anglais, Englisch
thousands-separator = ,
decimal-separator = .
colour =
    { $number ->
        [1] red
        [2] orange
        [3] yellow
        [4] green
        [5] blue
        [6] purple
        [7] brown
       *[8] white
    }
# More words that are taken for a colour, with commas between them. Accents never matter.
colour-other-names =
    { $number ->
        [6] violet
       *[other] {""}
    }

## Commands

# Each command, for the help and for Discord's list. Up to 26 characters fit on one line of a phone.
about-bot = Play Mastermind
about-start = Start a game in this channel
about-guess = Guess this channel's code
about-menu = Start any game by tapping
about-daily = Today's code, in private
about-solo = Play on a private board
about-race = Race for the same code
about-party = Several rounds, one winner
about-duel = Swap codes with a friend
about-challenge = Set a code for others
about-puzzle = Deduce a code in one guess
about-run = Puzzles that get harder
about-board = Show the game so far
about-stop = End the game
about-hint = Get a good next guess
about-nudge = Get a pointer, then the step
about-review = How the last game went
about-learn = Lessons in how to reason
about-solve = Watch me crack your code
about-clues = Solve clues of your own
about-stats = Games, wins and streaks
about-top = This server's best players
about-prefs = Your own settings
about-admin = This server's settings
about-forget = See and delete your data
about-help = List commands, or a mode's rules
about-rules = How a mode is played

# The options of slash commands. One that ends in a command's name is for that command alone.
option-mode = Which game to play
option-mode-top = Count only this mode
option-code = Your guess
option-code-start = Set the secret yourself. Nobody else sees it
option-code-solve = The code for me to crack
option-attempts = How many guesses are allowed
option-length = How long the code is
option-symbols = How many digits or colours there are
option-repeats = Whether the code may repeat a piece
option-hard = Whether each guess must fit every clue so far
option-minutes = How long the race lasts
option-minutes-party = How long each round lasts
option-rounds = How many rounds there are
option-races-only = Whether every round is a race
option-difficulty = How hard the reasoning is
option-friend = Who may guess. Leave it out for the whole channel
option-friend-duel = Who to play against
option-bot = Duel me instead, at this level
option-player = Whose stats. Leave it out for your own
option-period = Today, this week, this month, or all time
option-words = Boards as plain sentences, for a screen reader
option-hide = Keep the guesses of your dailies hidden
option-remind = A DM on days when you have not played the daily
option-language = The language of what only you see
option-confirm = True deletes your data for good
option-admin-channels = Where the bot plays: #one #two, or all
option-admin-mode = The mode when none is named
option-admin-prefix = What typed commands begin with
option-admin-language = The language of what the channel sees
option-admin-bare = Whether a message that is only a guess is played
option-admin-ban = Keep this player from playing here
option-admin-unban = Let this player play here again
option-admin-reset = Start this server's tables afresh. It asks first
option-admin-reset-player = Clear this player's place in the tables. It asks first
option-admin-recap = Where to post each day's recap: #channel, auto, or off

### Screens

## People and time

someone = someone
a-friend = a friend
names-two = { $first } and { $second }
names-three = { $first }, { $second } and { $third }
names-many = { $first } and { $others } others
list-and = { $first } and { $last }
list-or = { $first } or { $last }
clauses-and = { $first }, and { $last }
and-more = and { $count } more
addressed = **{ $name }** · { $text }
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
time-from-now = in { $duration }

## Buttons

button-keypad = Keypad
button-type = Type
button-hint = Hint
button-give-up = Give up
button-confirm-give-up = Yes, give up
button-keep-playing = Keep playing
button-decline = Decline
button-again = Play again
button-review = Review
button-nudge = Nudge
button-next-nudge = Another nudge
button-best-guess = Best guess
button-step-through = Step through
button-overview = Overview
button-round = Round { $round }
button-puzzle = Puzzle
button-answer = Answer
button-explain = Explain
button-run = Run
button-run-next = Next puzzle
button-run-again = New run
button-run-try = Try it
button-next-puzzle = New { $difficulty ->
        [hard] hard
        [medium] medium
       *[easy] easy
    }
button-back = Back
button-why = Why?
button-show-step = Show me
button-rematch = Rematch
button-next-level = Try { $level }
button-set-code = Set the code
button-undo = Undo
button-skip = Not a guess
button-mark-placed = Right place
button-mark-elsewhere = Elsewhere
button-mark-absent = Not in it
button-submit = Submit
button-notes = Notes
button-done = Done
button-clear-notes = Clear notes
button-play = Play
button-play-number = Play { $number }
button-end-number = End { $number }
button-join = Join
button-share = Share
button-friends-boards = Friends' boards
button-hide-guesses = Hide my guesses
button-show-guesses = Show my guesses
button-remind = Remind me
button-stop-reminding = Stop reminding me
button-start = Start
button-solo = Solo
button-friends = Friends
button-race = Race
button-party = Party
button-leave = Leave
button-mixed-rounds = Mixed rounds
button-races-only = Races only
button-next-round = Next round
button-end-round = End round
button-duel = Duel
button-the-bot = The bot
button-duel-me = Duel me
button-challenge = Challenge
button-daily = Daily
button-everyone = Everyone
button-how-to-play = How to play
button-learn = Learn
button-learn-this = Learn this
button-lessons = Lessons
button-next-lesson = Next lesson
button-your-turn = My turn
button-another = Another
button-real-game = Play a real game
button-menu = Menu
button-all-commands = All commands
button-next = Next
button-standings = Standings
button-settings = Settings
button-my-stats = My stats
button-my-data = My data
button-delete-my-data = Delete my data
button-words-on = Turn words on
button-words-off = Turn words off
button-all-channels = Allow all channels
button-bare-on = Turn bare guesses on
button-bare-off = Turn bare guesses off
button-recap-off = Turn recap off
button-recap-on = Turn recap on
button-stop-recaps = Stop these
button-reset = Reset tables
button-confirm-reset = Yes, reset
button-cancel = Cancel
button-my-board = My board
button-call-off = Call it off

## Rules

# These four are also the labels of a box, which may have 45 characters.
shape-digits = { $length } digits from 0 to { $highest }
shape-different-digits = { $length } different digits from 0 to { $highest }
shape-colours = { $length } pieces of { $highest } colours
shape-different-colours = { $length } different pieces of { $highest } colours
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }
rules-hard = Hard: each guess must fit every clue so far.
rules-secret-repeats = The code may repeat a piece.
rules-guess-repeats = A guess may repeat a piece.
rules-no-repeats = A guess may not repeat a piece.
rules-typing-colours = Type colours as digits, names or emoji.
rules-example = If the code is { $secret }, then { $guess } gets: { $feedback }
scoring-pieces = I tell you how many pieces are well placed, and how many are in the code but misplaced.
scoring-bulls = A bull is a right digit in the right place; a cow is a right digit in the wrong place.
scoring-marks = Each digit gets a mark: ! right place, ? elsewhere in the code, x not in it.
legend-pieces = { $placed } how many are well placed · { $misplaced } misplaced
legend-bulls = { $placed } how many bulls · { $misplaced } how many cows
legend-marks = { $placed } right place · { $elsewhere } elsewhere · { $absent } not in it

## Feedback

feedback-placed = Well placed pieces: { $count }
feedback-misplaced = Misplaced pieces: { $count }
feedback-pieces = { $placed } well placed, { $misplaced } misplaced.
feedback-bulls =
    { $placed ->
        [one] { $placed } bull
       *[other] { $placed } bulls
    } and { $misplaced ->
        [one] { $misplaced } cow
       *[other] { $misplaced } cows
    }.
marks-placed = Right place: { $symbols }.
marks-elsewhere = Elsewhere: { $symbols }.
marks-absent = Not in the code: { $symbols }.
row-in-words = Round { $round }: { $guess }. { $feedback }
latest-in-words = Last guess: { $feedback }
row-by-player-in-words = Round { $round }, by { $name }: { $guess }. { $feedback }

## The channel's game

game-banner = MASTERMIND
game-title = **Mastermind** · { $mode }
game-question = Will you find a secret code?
game-replaced = The last game was left idle. Its code was { $code }.
game-challenge = { $setter } challenges { $friend }!
game-set-code = { $setter } set the code.
game-round = **Round { $round }**
game-how = Tap Keypad, or type { $command }.
game-how-in-terminal = Type a guess and press Enter. Stuck? Type { $nudge } or { $hint }.
game-over = This game is over.
attempts-left =
    { $count ->
        [one] { $count } attempt left
       *[other] { $count } attempts left
    }
practice-easier = Practice game: the rules are easier than usual.
practice-hinted = Practice game if won: a hint was used.
give-up-shared = Give up? That ends the game for everyone, and shows the code.
give-up-solo = Give up? That ends your game, and shows the code.
give-up-contest = Give up? You can't come back in.
give-up-round = Give up this round? You stay in the party.
call-off = Call it off? It will count for nobody.
give-up-or-call-off = Give up and let the others play on, or call it off for everyone?
gave-up = You gave up. The code is in the channel.
called-off = Done. It's called off.
gave-up-own-board = You gave up. Only you can see your board.
kept-playing = Good! The game goes on.

## Endings

banner-won = Congratz! You did it!
banner-lost = Oh no, you lost! Try again!
banner-daily-lost = Not this time. Tomorrow has a new code!
banner-marks-won = That's right!
banner-marks-far = Way off
banner-marks-closer = You were getting there
banner-marks-close = You almost had it
ending-code = The code was { $code }.
ending-stopped = { $name } stopped the game.
ending-stopped-in-terminal = Game stopped.
ending-declined = { $name } declined the challenge.
ending-left = This game is over, because its player is no longer here.
ending-own-code = { $setter } tried out their own code.
# $players is how many names there are, for languages whose verb changes with it.
ending-cracked =
    { $players ->
       *[other] { $names }
    } cracked it in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.
ending-cracked-set-code =
    { $players ->
       *[other] { $names }
    } cracked { $setter }'s code in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.
ending-held =
    { $setter }'s code survived { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.
picture-board =
    The finished board, with { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }. The code was { $code }.

## The keypad and the box

pad-channel = **Your keypad** · { $mode }
pad-solo = **Solo** · { $mode }
pad-race = **Your race** · { $mode }
pad-duel = **Your duel** · { $mode }
pad-puzzle = **Your answer** · { $mode }
pad-daily = **Your Daily #{ $day }**
pad-secret = **Set the code** · only you see this
pad-draft-in-words = Entered so far: { $code }.
pad-no-draft-in-words = Nothing entered yet.
pad-check = Nothing was sent. Check what is shown, then tap Submit.
pad-too-late = This board was finished already, so nothing was played.
pad-ends = ends { $time }
pad-unseen-row = **Someone guessed meanwhile.** Yours is not sent yet: look at the new row, then tap Submit.
notes-how = **Notes:** tap once to cross out, and again to mark as surely in.
notes-in = In: { $symbols }
notes-out = Out: { $symbols }
pad-offer = Your board is private, so I play nothing typed here. Press Play to open it.
pad-cracked =
    Cracked in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }!
pad-results-later = Results come when everyone is done.
pad-out-waiting = Your game is over. The code is shown when everyone is done.
pad-contest-over = All done! The results are in the channel.
box-guess = Your guess
box-daily = Daily #{ $day }
box-secret = Set the code
box-example = Like { $example }
box-private = Nobody else sees this
box-late = Ready when you are.

## Challenges

challenge-pick = **Who is to crack your code?**
pick-friend = Friend
challenge-for-friend = { $setter }, set a code for { $friend }. It stays private.
challenge-for-channel = { $setter }, set a code for the channel. It stays private.
challenge-code-set = Your code is set, and only you know it. The game is starting in the channel.

## Solo games, races and duels

solo-offer = Press Play for a board that only you can see.
solo-title = Solo · { $mode }
race-title = Race · { $mode }
race-about = Same code, own board. Fewest guesses wins. Ends { $time }.
race-empty = Nobody is in yet. Press Join!
race-won = { $name } wins the race!
race-tied = The race is a tie!
race-no-winner = The race is over
race-nobody-joined = The race is over, and nobody ran. The code was { $code }.
race-time = { $minutes }:{ $seconds }
duel-title = Duel · { $mode }
duel-pick = **Who do you want to duel?**
duel-invitation = { $starter } challenges { $friend } to a duel!
duel-about-codes = Each sets a code for the other. Lapses { $time }.
duel-about = Fewer guesses wins. With no move, it ends { $time }.
duel-code-ready = has set a code
duel-code-missing = has yet to set a code
duel-code-set = Your code is set. Press Play once both are.
duel-codes-set = Both codes are set. Press Play!
duel-won = { $name } wins the duel!
duel-drawn = The duel is a draw!
duel-declined = { $friend } declined the duel with { $starter }.
duel-withdrawn = { $starter } called off the duel with { $friend }.
duel-lapsed = The duel of { $starter } and { $friend } never began, and has lapsed.
duel-score = Score: { $starter } { $starter-wins }, { $friend } { $friend-wins }
bot-duel-title = Duel with me · { $mode }
bot-duel-about = We each set a code, and take turns. Fewer guesses wins. I get only the feedback, never your code.
bot-level =
    { $level ->
        [easy] Easy
       *[medium] Medium
        [hard] Hard
    }
bot-duel-level =
    { $level ->
        [easy] **Easy:** I forget the earlier clues.
       *[medium] **Medium:** I try any code that still fits.
        [hard] **Hard:** I play my very best.
    }
bot-duel-my-board = **Me** ({ $level }) cracking your { $code }
bot-duel-your-board = **You**
bot-duel-won = You beat me!
bot-duel-lost = I win this one!
picture-bot-duel = Your board beside the bot's.
party-title = Party · { $mode }
party-round = Party · round { $round } of { $rounds }
party-standing = **Points so far**
round-cracked-table = cracked it
round-wrong = wrong answer
round-solved = solved
round-setter = sets the code
round-choosing = { $name } is last, and is choosing the code. Otherwise I draw one { $time }.
round-double = **Last round: points count double!**
round-open-table-points = { $points } points for cracking it. Others get 1 if they halved the codes left.
round-open-table = **Open table:** one board for all, { $attempts } guesses each. Guess now, or wait for clues?
round-friends-code-points = Points as in a race. { $name } gets 1 for each who needs over { $guesses } guesses.
round-friends-code = **Friend's code:** { $name } sets it, and the rest race.
round-puzzle-points = 1 point if right, and 1 for each who is slower or wrong.
round-puzzle = **Puzzle:** one code fits these clues. You get one answer.
round-race-points = 1 point for cracking it, and 1 for each player you beat.
round-race = **Race:** one code, a board each. Fewest guesses wins.
party-about =
    { $rounds ->
        [one] { $rounds } race
       *[other] { $rounds } races
    } of { $minutes } min. Crack a code for 1 point, plus 1 for each player you beat.
party-about-mixed = { $rounds } rounds of up to { $minutes } min. They go: race, puzzle, friend's code, open table.
party-who = **In ({ $count }):** { $names }
party-lobby-next = { $host } presses Start when all are in. After two minutes, anyone may. Lapses { $time }.
party-round-next = Ends { $time }, or when all have finished.
party-round-closing = ⏳ Most have finished! Ends { $time }, or when { $host } presses End round.
party-break-next = The next round begins { $time }, or when { $host } presses Next round.
party-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
party-away = sitting out
party-left = You are out of the party. Join brings you back, with your points.
party-leave-question = Leave the party? It goes on without you, and you keep your points.
party-won = { $name } wins the party!
party-tied = The party ends in a tie!
award-comeback = 🚀 **Best comeback:** { $name }, from #{ $from } to #{ $to }
award-luckiest = 🍀 **Luckiest guess:** { $name }, 1 in { $codes } in round { $round }
award-sharpest = 🧠 **Sharpest reasoning:** { $name }, with a skill of { $skill } in round { $round }
party-no-winner = The party is over
party-never-played = The party is over, and nobody played.
party-pick-review = Which round shall I review?
party-full = This party is full. Start another with { $party }.
party-needs-two = A party takes two. Ask a friend to press Join.
party-not-the-setter = That code is for the player in last place to set.
party-host-starts = Only the host can start now. Anyone in the lobby can { $time }.
party-only-for-host = Only the host or a moderator can do that. Once others have guessed, only a moderator can call it off.
picture-podium = The podium, with the names and points of the first three.
contest-over = It's over. The result is below.
rating-legend = In brackets: the change of rating.
unrated-alone = No rating moved: it takes two players to count.
unrated-too-often = No rating moved: only three contests a day between the same players are rated.
unrated-forgotten = No rating moved: the rival has deleted their data.
unrated-even = No rating moved: it went just as the ratings expected.
contest-called-off = { $title } was called off, and counts for nobody.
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

## The coach

hint-possible =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    } still possible.
hint-try = **Try { $guess }**
hint-probe = That is a probe: it can't be the code, but its answer will tell you a lot.
hint-choice = A step to work out, or the best next guess?
hint-cost = Either makes a win practice. A loss still counts.
hint-wanted = { $name } asked for a hint. It takes two: another guesser can agree with { $hint }.
hint-wanted-on-board = { $name } wants a hint. Another guesser can agree by tapping Hint.
review-banner = Review
review-offer = Your game was private. Press Review, and only you will see it.
review-learn-step = 💡 **One thing to learn: { $lesson }.** The guess in round { $round } went against what the clues had shown.
review-learn-choice = 💡 **One thing to learn: { $lesson }.** In round { $round }, another would have told you much more.
review-wasted = { $guesses } guesses were wasted, the first in round { $round }.
review-shortened = The { $shown } of { $guesses } guesses that mattered most:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → cracked
review-narrowed-in-words = codes possible went from { $before } to { $after }
review-cracked-in-words = that cracked it
verdict-deduced = Well deduced!
verdict-excellent = Excellent choice.
verdict-good = Good choice.
verdict-good-probe = Good probe!
verdict-fair = Fair.
verdict-weak = Weak.
verdict-wasted = Wasted.
review-possible =
    { $count ->
        [one] The only code left
       *[other] Still possible
    }: { $codes }
review-ignored = The guess missed this:
review-known = **What the clues said before round { $round }**
review-respected = The guess kept to all of that.
review-probed = The guess set some of that aside, to learn more.
review-better = **Better:** { $guess }. { $reason }
better-apart = It tells all { $codes } codes apart; yours could have left { $own }.
better-worst = It leaves at most { $better } codes; yours could have left { $own }.
better-average = It leaves { $better } codes on average; yours leaves { $own }.
better-answers = It can get { $better } different answers; yours only { $own }.
better-could-win = It could have been the code; yours could not.
review-scores = **Skill: { $skill }/100 · Luck: { $luck }/100**
review-bot =
    I would have needed { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.
review-legend = → codes still possible. Luck of 50 is average.
review-picture-caption = Bars: codes still possible. Luck of 50 is average.
picture-review = This game beside the bot's own, with a bar for the codes left after each guess.
picture-this-game = This game
picture-bot = The bot
solve-opening = From { $codes } possible codes, by feedback alone:
solve-left = { $codes }
solve-legend = Last column: codes still possible
solve-left-in-words = { $codes } left
solve-cracked-in-words = cracked
solve-won = **I cracked it in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.**
solve-lost = **You beat me! I needed { $guesses } guesses, and the game allows { $attempts }.**

## Facts and their reasons

fact-absent = { $symbols } { $count ->
        [one] is
       *[other] are
    } out
fact-present = { $symbols } { $count ->
        [one] is
       *[other] are
    } in the code
fact-at-least = { $symbol } is in the code at least { $times }
fact-at-most = { $symbol } is in the code at most { $times }
fact-at = { $symbol } is { $position }
fact-not-at = { $symbol } is not { $positions }
fact-none-at = { $symbols } are not { $position }
number = { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[6] six
    }
position = { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    }
times = { $count ->
        [1] once
        [2] twice
       *[other] { $number } times
    }
amount-matches = { $count ->
        [0] no piece
        [1] one piece
       *[other] { $number } pieces
    } of the code
amount-placed = { $count ->
        [0] no well placed piece
        [1] one well placed piece
       *[other] { $number } well placed pieces
    }
amount-misplaced = { $count ->
        [0] no misplaced piece
        [1] one misplaced piece
       *[other] { $number } misplaced pieces
    }
cited-in-words = Row { $row }: { $guess }. { $feedback }
cited-counts = It has { $placed } and { $misplaced }.
cited-look-at = Look at { $symbols }.
misfit = If the code were { $code }, { $row } would get this instead: { $feedback }
known-code = Known: { $code }
known-also = We know: { $facts }
not-played-here = Not played here, and not out: { $symbols }
piece-at = the { $symbol } that is { $position }
known-open = unknown
matches-meaning = pieces of the code = both counts added
supposing = 💭 **Supposing** { $facts }
conclusion = **So { $facts }.**
conclusion-supposed = Then { $facts }.
conclusion-first-case = **That case fails, so try the other.**
conclusion-both-cases = **Both cases fail, so { $facts }.**
why-marks = Read the marks in { $row }.
why-all-matched = Every piece of { $row } is in the code.
why-has = { $row } has { $amount }.
why-full = { $row } has only { $amount }, and more of { $symbols } would be too many.
why-full-found = { $row } has only { $amount }: { $symbols }.
why-needs = { $row } has { $amount }, and can't reach that without { $symbols }.
why-needs-others = { $row } has { $amount }, and we have ruled out { $symbols }.
why-needs-other-places = { $row } has { $amount }, and { $symbols } can't be well placed there.
why-in-place = Nothing in { $row } is misplaced: each piece is in its place, or out.
why-would-be-misplaced = Nothing in { $row } is misplaced, but { $symbols } would be.
why-nowhere-else = Nothing in { $row } is misplaced, so { $symbols } can't be anywhere else in the code.
why-rest-in-place = { $row } has only { $amount } ({ $symbols }), and each other is in its place, or out.
why-code-full = The code has { $length } pieces, and we know them all.
why-code-needs = The code has { $length } pieces, and nothing else is left to fill it.
why-last-symbol = Nothing else can be { $position }.
why-last-place = No other position is left for { $symbol }.
why-no-place = No position is left for { $symbol }.
sum-first = { $row } has { $amount }
sum-more = { $row } has { $number } more
why-sum-whole = { $sum }: that is the whole code.
why-sum-full = { $sum }: with { $symbols }, that is the whole code.
why-sum-needs = { $sum }: the rest must be what is not played there.
why-compare = { $second } has { $new } instead of { $first }'s { $old }, and { $way ->
        [gains] gains
        [loses] loses
       *[keeps] both have
    } { $amount }.
why-refuted = Suppose { $fact }, and the clues can't all be right.
clash-count = { $row } has { $amount }, but it would have { $way ->
        [few] fewer
       *[many] more
    }.
clash-pieces = { $row } has { $amount }, but { $way ->
        [few] without { $symbols } it would have fewer
       *[many] with { $symbols } it would have more
    }.
clash-places = { $row } has { $amount }, but { $symbols } can't be well placed there, and that leaves too few.
clash-code = But then the code would have { $way ->
        [few] fewer
       *[many] more
    } than { $length } pieces.
clash-position = But then nothing could be { $position }.
clash-no-place = But then too few positions would be left for { $symbol }.
point-read = Look closely at { $row }. What does it tell you by itself?
point-finish = Take what you know to { $row }. What is left of it?
point-symbol = Which positions are left for { $symbol }?
point-position = What can still be { $position }?
point-code = Count what is in the code, and what is out.
point-add-up = How much of the code is in { $rows }? What about the rest?
point-compare = Compare { $rows }. What changed?
point-suppose = Suppose { $fact }. What goes wrong?
point-again = Can't see it? Type { $nudge } again.
plan-open = Still open: { $symbols }
plan-new-pieces = Test what is open: play different pieces that you have not tried yet.
plan-rearrange = Keep these { $kept }, and move { $moved } of them.
plan-swap = Keep { $kept } of these in place, and swap the rest for others that are not out.
plan-swap-and-move = Keep { $kept } of these, and move { $moved } of those. Swap the rest for others that are not out.
plan-few = Only { $number } codes are left. Look for one where { $fact }.
plan-last = Only one code is left, and in it { $fact }.
plan-enter = You have the whole code. Play it!
coach-offer = 💡 The last two guesses could tell you nothing new. Stuck? Try { $how }.

## Puzzles

puzzle-title = { $difficulty ->
        [hard] Hard
        [medium] Medium
       *[easy] Easy
    } puzzle · { $mode }
puzzle-question = Exactly one code fits these clues.
puzzle-how = One private attempt each. Explain ends yours.
puzzle-how-in-terminal = You have one attempt. Type the code, or { $explain }.
puzzle-solvers = ✅ Solved by { $names }
puzzle-solved = Solved!
puzzle-wrong = **Not quite.** Your answer does not fit this row:
puzzle-try-over = You have seen the explanation, so your attempt is over.
explain-step = Step { $step } of { $steps }
explain-by-trying = From here I see no simple step. Trying every code that is left, only { $code } fits.
explain-nothing = I see no simple step from these clues.
explain-end = **So the code is { $code }**
run-offer = Puzzles that get harder, until you miss { $misses }. Press Play, and only you will see them.
run-score = { $solved } solved · { $missed }/{ $misses } missed
run-question = { $difficulty ->
        [hard] Hard
        [medium] Medium
       *[easy] Easy
    }: which one code fits these clues?
run-unanswered = No answer, so that counts as a miss.
run-over = **Your run is over, with { $solved } solved.**
run-shared = 🧩 **{ $name }** solved { $solved ->
        [one] 1 puzzle
       *[other] { $solved } puzzles
    } in one run!
run-is-best = Their best so far.
box-clues = Your clues
box-clues-lines = One clue on each line
clues-parts = Paste a riddle or a game. Or leave it empty, and I suggest the first guess.
clues-how = Give me each guess, how many are well placed and how many misplaced: { $example }
clues-no-guess = I found no guess in that.
clues-ask = **What did { $guess } get?**
clues-ask-placed = How many are well placed: right, and in the right place?
clues-ask-misplaced = Well placed: { $placed }. How many more are right, but in the wrong place?
clues-ask-mark = How is its { $position } piece marked, the { $symbol }?
clues-unreadable = I can't read clue { $clue }.
clues-too-many = I take up to { $most } clues.
clues-bad-guess = Check the guess of clue { $clue }. { $reason } A guess here is { $shape }.
clues-bad-answer = Check the answer of clue { $clue }. It can't count more pieces than the guess has, and all clues need counts or all marks.
clues-with-repeats = { $shape }, which may repeat
clues-one = **Only one code fits: { $code }**
clues-contradict = **No code fits.** { $count ->
        [one] Row { $rows } can't be right.
       *[other] Rows { $rows } contradict each other.
    } Check for a slip.
clues-made-practice = These are from your running game, so it is a practice game now.
clues-of-own-board = Those clues are from a game that is still running for you, and I can't give you a hint in it now. Ask again when it is over!
unaided-board-is-running = You are in a game without hints, so I help with no code of that length for now. Finish it, and ask again!

## The daily

daily-banner = Daily #{ $day }
daily-about = One code for everyone, and one game at it.
daily-nobody = Nobody here has finished yet.
daily-finishers = **Finished here**
daily-not-cracked = not cracked
daily-next = Next code { $time }.
daily-press-play = Press Play for a private board.
daily-type = Press Play, or type { $command }.
daily-streak = Streak: { $days }
daily-skill = skill { $skill }
streak-milestone = 🔥 **{ $days } days in a row!**
streak-best = ⭐ **A new best!**
streak-ended = Your last streak reached { $days } days. That was a good run!
daily-copy = To share, copy this:
daily-grid = Mastermind Daily #{ $day } { $score }/{ $attempts }
daily-grid-legend = { $placed } well placed · { $misplaced } misplaced · { $absent } not in the code
recap-banner = Daily #{ $day } is over
recap-streak =
    This server's streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
recap-champion =
    🏆 { $players ->
        [one] Last week's champion
       *[other] Last week's champions
    }: **{ $names }**, with { $wins } cracked.
recap-today = A new code is waiting.
recap-stopped = Done. No more recaps are posted here.
reminder-first = ⏰ From tomorrow I will remind you here at about this time, on days when you have not played the daily.
reminder = ⏰ Daily #{ $day } is waiting for you.
reminder-streak = Your streak is { $days } days.
reminder-last = This is my last reminder, unless you play.
reminders-started = Reminders are on. They come by DM.
reminders-stopped = Done. I will not remind you any more.
recap-skill = In brackets: skill, out of 100.
picture-friends-boards = The boards side by side, best first, each under its player's place and name.
daily-who-sees = Friends see your guesses once they have finished too, and in the recap. { $prefs } can hide them.
daily-no-other-boards = No other boards to show here yet. Look again later!

## Standings

stats-title = **Stats for { $name }**
stats-played = Played: { $games }
stats-played-some-unranked = Played: { $games } ({ $unranked } not ranked)
stats-won = Won: { $games }
stats-streak = Streak: { $days } (best { $best })
stats-challenges = Challenges: { $cracked } cracked, { $held } held
stats-races = Races: won { $won } of { $played }
stats-duels = Duels: won { $won } of { $played }
stats-parties = Parties: won { $won } of { $played }
stats-puzzles = Puzzles: solved { $won } of { $played }
stats-run = Best puzzle run: { $solved }
stats-lessons = Lessons passed: { $passed } of { $lessons }
stats-bot = { $level } bot: won { $won }, drew { $drawn }, lost { $lost }
stats-rating = Rating: { $points }
stats-mode = **{ $mode }** · won { $won } of { $played } · avg { $average }
stats-chart = Guesses to a win in { $mode }
stats-empty = Get going with { $start } or { $daily }.
top-banner =
    { $period ->
        [today] Top today
        [week] Top this week
        [month] Top this month
       *[all] Top of all time
    }
top-contests = **Races, duels and parties**
top-dailies = **Daily**
top-games = **Shared and solo games**
top-runs = **Most puzzles in a run**
top-run-row-in-words = Place { $place }: { $name }, with { $solved }.
top-column-won = won
top-column-average = avg
top-column-rating = rating
top-row-in-words = Place { $place }: { $name }, who won { $won } of { $played }.
top-average-in-words = { $average } guesses to a win.
top-rated-row-in-words = Place { $place }: { $name }, rated { $points }.
top-empty = Nobody yet. Be the first with { $start } or { $daily }.
top-legend = Ranked by wins, then by fewest guesses to a win (avg).
top-legend-rated = The first table goes by rating, and ? marks one that is still unsure. The rest go by wins, then by fewest guesses (avg).

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Crack the secret code from the clues.
menu-mode = Mode
menu-mode-choice = Mode: { $mode }
menu-mode-marks = Marks each position
menu-together = Together
menu-together-about = To crack one as a team
menu-here = Right here
menu-here-about = Tap or type your guesses
menu-friends = With friends
menu-friends-about = Together, party, race, duel
offer-in-words = { $button }: { $about }.
menu-solo = On your own
menu-solo-about = A private board
menu-race = Race
menu-race-about = To see who needs fewest guesses
menu-party = Party
menu-party-about = For an evening, with a podium
menu-duel = Duel
menu-duel-about = For two, who swap codes
menu-challenge = Challenge
menu-challenge-about = To set a code and watch
menu-puzzle = Puzzle
menu-puzzle-about = All the clues, one answer
menu-run = Puzzle run
menu-run-about = In private, harder and harder
menu-one-puzzle = Or post one { $mode } puzzle here:
menu-daily = Daily
menu-daily-about = One code a day for all
help-start = { $command } begins a game
help-guess = { $command } makes a guess
help-more = These go after { $address }:
help-more-or = These go after { $address } or { $short }:
help-alone = **On your own:** { $commands }
help-friends = **With friends:** { $commands }
help-coach = **Get better:** { $commands }
help-standings = **See how you do:** { $commands }
help-modes = Modes: { $modes }
help-account = { $link } to play in group DMs and any server.
help-account-link = Add me to your account
help-flags = Change the rules with { $flags }
help-in-terminal = Type a guess, or { $commands } or { $stop }.
help-mode = **{ $mode }** · find the secret code.
help-play-mode = Press Solo to try it in private. { $command } starts it for everyone here.
bot-description = Crack the secret code, alone or with friends: a daily, duels, parties, puzzles and a coach. Begin with { $menu }
prefs-title = **Your settings**, in every server
prefs-words-on = Words: on. Your boards come as plain sentences, for a screen reader.
prefs-words-off = Words: off. Turn it on to get boards as plain sentences, for a screen reader.
prefs-language = Language: { $language }.
prefs-language-auto = Language: that of your Discord app.
prefs-guesses-shown = Daily guesses: friends see them once they know the code.
prefs-guesses-hidden = Daily guesses: hidden. Friends see only your result.
prefs-reminder-on = Daily reminder: on, by DM.
prefs-reminder-off = Daily reminder: off.
pick-language = Language
language-auto = Automatic
forget-explained =
    I keep your id, your name, your settings and your games, for boards and standings.
    { $confirm } deletes your id, name, settings, results and streak in every server, for good. Games with others stay, with "someone" in your place. It gives no second game at today's daily, and lifts no ban.
forget-done = Done. Your id, name, settings and results are deleted.

## How to play. Each explanation is of one fixed example.

lesson-title = How to play · { $step } of { $steps }
lesson-opening = I hide a code, and you guess it. I answer each guess with two counts.
lesson-code = { $code } is the code.
lesson-guess = { $guess } is your guess.
lesson-hidden = In a game the code is hidden, and you see this:
lesson-right = **Right!**
lesson-wrong = **Not this time.**
lesson-ask-placed = How many digits are **well placed**, in the same position in both?
lesson-why-placed = One is: the 0 is second in both. The 1 is in the code too, but in another position.
lesson-ask-misplaced = How many are **misplaced**: in the code, but in another position?
lesson-why-misplaced = Two are: the code has 7 and 4, but elsewhere. It has no 2 and no 5, so those count for nothing.
lesson-ask-which = One digit is well placed. Which one?
lesson-the-first = The first
lesson-cannot-tell = I can't tell
lesson-why-which = The counts say **how many**, never which. Any of the four could be the one, and finding out is the game.
lesson-ask-repeats = A guess may repeat a digit. How many are misplaced here?
lesson-why-repeats = Only one is: the code has a single 7, so only one of your 7s counts.
lesson-ask-deduction = Which digit **must** be in the code?
lesson-why-deduction = The guesses differ only in 7 and 8, and the one with 7 matched one more. So 7 is in, and 8 is out.
lesson-end = That's all there is to it! Now crack a small one in private: { $shape }.
lesson-name = { $name ->
        [read] Read one round
        [finish] Finish a round
        [last] The last one left
        [add] Add up rounds
        [compare] Compare two rounds
        [suppose] Suppose
        [cases] Try the cases
        [choose] Choose a guess
       *[play] How to play
    }
lesson-idea = { $name ->
        [read] Add up the two counts of a row. If that makes none or all, the row speaks for itself.
        [finish] Take what you know back to a row. It may leave only one way to get its counts.
        [last] When a piece has one position left, or a position has one piece left, that is it.
        [add] Rows with no piece in common add up. See how much of the code they hold between them.
        [compare] When two rows are nearly the same, what changed in them explains what changed in the counts.
        [suppose] When nothing else works, suppose something and follow it. If a row goes wrong, the opposite is true.
        [cases] If supposing one thing is not enough, split it into two cases. If both go wrong, it was false.
       *[choose] A good guess fits every clue, tests what is open, and does not ask what is known.
    }
course-banner = Learn to crack codes
course-about = One example, then your turn. Three right in a row pass a lesson.
course-offer = From your first game to hard puzzles. Press Learn, and only you will see it.
course-passed = ✅ passed
course-next = Next: **{ $lesson }**. Tap its number, or any other.
course-done = 🎓 **You have passed them all!** Now see how far you get in a run.
drill-out = **Which piece must be out?**
drill-in = **Which piece must be in the code?**
drill-at = **Which piece must be { $position }?**
drill-not-at = **Which piece can't be { $position }?**
drill-choose = **Which is the best next guess?**
drill-also-true = Here is another that is sure:
drill-run = Right in a row: { $right } of { $needed }
drill-passed = 🎉 **Three in a row: lesson passed!**
proof-with = It could still be { $code }, and that has a { $symbol }.
proof-without = It could still be { $code }, and that has no { $symbol }.
proof-at = It could still be { $code }, and that has { $symbol } { $position }.
choice-best = ✅ { $guess } **fits every clue, and tests what is open.**
choice-known = ❌ { $guess } asks what is known: { $symbol } is out.
choice-repeats = ❌ { $guess } tests too little: it repeats { $symbol }.
choice-misfit = ❌ { $guess } does not fit every clue, so it can't be the code.

## Admins

admin-banner = Server settings
admin-all-channels = **Channels:** all
admin-channels = **Channels:** { $channels }
admin-mode = **Mode:** { $mode }
admin-prefix = **Prefix:** { $prefix }
admin-language = **Language:** { $language }
admin-language-auto = **Language:** automatic ({ $language })
admin-bare-on = **Bare guesses:** on, wherever I play
admin-bare-off = **Bare guesses:** off
admin-recap = **Daily recap:** { $channel }
admin-recap-off = **Daily recap:** off
admin-recap-where-played = **Daily recap:** wherever two or more play the daily
admin-recap-failed = **Daily recap:** ⚠️ I could not post the last one in { $channel }. Check my permissions there, and I will try again.
admin-no-bans = **Banned:** nobody
admin-bans = **Banned:** { $names }
admin-pick-channels = Channels to play in
admin-pick-recap = Channel for the recap
admin-more = Also: { $prefix }, { $ban }
admin-banned = { $name } can no longer play here.
admin-unbanned = { $name } can play here again.
admin-reset-question = Start this server's tables and ratings afresh? Players keep their own stats and streaks. This can't be undone.
admin-reset-done = The tables have started afresh.
admin-reset-player-question = Clear the place and the rating of { $name } in this server's tables? They keep their own stats and streak. This can't be undone.
admin-reset-player-done = { $name } starts afresh in the tables.
admin-usage = Nothing was changed. { $command } takes one of: { $values }. { $admin } shows all the settings.
unknown-setting = Nothing was changed. A server has no such setting, only { $settings }.
admin-bad-prefix = Nothing was changed. A prefix has 1 to { $most } characters, with no space and none of { $signs }
admin-limit = Nothing was changed. A server can name up to { $channels } channels, and ban up to { $bans } players.
admin-needs-server = Those are a server's settings, so ask in that server. For your own, use { $prefs }.
not-an-admin = That needs the Manage Server permission.
foreign-channel = Nothing was changed. That channel is not in this server: type # and pick one from the list.
channel-holds-no-messages = I cannot post in a category or a forum. Nothing was changed. Pick a text channel.
wrong-channel = I don't play in this channel. Come to { $channels }!
banned = This server's admins have banned you from playing here.
friend-is-banned = That player is banned from playing here.

## Delivery

failed = Sorry, something went wrong on my side and that did not count. Please try again.
see-channel = Done! It's in the channel.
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

## The terminal

terminal-welcome =
    This is a channel of your own. Begin with { $start }, or see { $help }.
    Put { $speaker } first to speak as another player, and type { $press } to press a button. Ctrl-D leaves.
terminal-not-a-command = (Not a command, so the bot says nothing. A guess looks like { $guess }.)
terminal-no-button = (There is no such button that { $name } can press.)
terminal-no-choice = (That is not one of the menu's choices.)
terminal-box = (That opens a box for { $shape }. Put the code after the button: { $example })
terminal-private = (only { $name } can see this)
terminal-dm = (a DM to { $name })
terminal-edited = (edited in place)
terminal-picture = (picture: { $description })
terminal-thinking = Thinking…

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
secret-symbol = That code has a piece that is not in this game.
secret-repeat = That code repeats a piece.
secret-advice = In { $mode } it must be { $shape }.
secret-advice-length = In { $mode } it must be { $shape }, unless you ask for another length.
bad-attempts = Attempts must be a number from { $least } to { $most }.
bad-length = The length must be a number from { $least } to { $most }.
bad-symbols = A game has { $least } to { $digits } digits, or { $least } to { $colours } colours.
bad-minutes = A race or a round lasts from { $least } to { $most } minutes.
bad-rounds = A party has { $least } to { $most } rounds.
too-few-symbols = { $symbols } different pieces can't fill a code of { $length }. Allow repeats, or use more digits or colours, or a shorter code.
already-tried = That was tried in round { $round }. No attempt used: try another.
against-clue = That goes against round { $round }, and in a hard game a guess must fit every clue. No attempt used.
no-game = No game is running here. Start one with { $start }.
code-being-chosen = { $name } is still choosing the code. The game begins once it is set.
no-game-but-daily = No game is running here; { $start } begins one. Your Daily #{ $day } is still open: press Play.
game-running = A { $mode } game is already running here.
game-running-join = Join in with { $guess }, or see it with { $board }.
game-running-watch = Watch it with { $board }, or play your own with { $solo }.
game-running-stop = { $stop } ends it.
stale = That belongs to an earlier game. { $board } shows the current one, and { $start } begins a new one.
no-board = You have no board in this game. Its card shows how to join.
board-finished = Your board in this game is finished.
round-over = That round is over.
no-longer-known = That is from an older version of me, and no longer works. The menu has every game.
take-turns = Give the others a turn, or guess again in { $wait }. No attempt used.
may-not-stop = Only the starter or a moderator can stop this game. Anyone can after { $wait } more without a guess.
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
race-closed = This race takes no more players. Start another with { $race }.
may-not-call-off = Only the starter can call a race off, until they give up or someone else has guessed. A moderator always can.
not-your-duel = This duel is for two other players. Start your own with { $duel }.
duel-not-begun = The duel begins once { $name } has set a code.
duel-begun = The duel has begun. Press Play, where you can also give up.
rematch-taken = The rematch has been started already. Look further down.
no-hints-for-friend = A challenge to a friend has no hints. You can do it!
no-hints-in-daily = The daily has no hints. Games begun with { $start } do.
no-hints-in-contest = Races, duels and parties have no hints. You can do it!
no-hints-in-puzzle = A puzzle has no hints, but I explain it afterwards. You can do it!
hint-needs-guess = Hints are for those who are playing. Join in with { $guess } first.
hint-is-for-starter = Before the first guess, only the starter can ask for a hint.
hint-already-asked = You have asked. It takes two: another guesser can agree with { $hint }.
hint-outdated = The game moved on while I was thinking. Ask again.
puzzle-full = This puzzle has had all the attempts that it takes. Post a new one with { $puzzle }.
impossible-answer = That can't be the code, which is { $shape }. You still have your attempt.
nothing-to-review = There are no guesses of a finished game to review. Play one to its end first.
daily-in-public = That did not count: the daily is played in private. Press Play, or send your guess in a DM.
only-in-private = I can't answer that here. Use the slash command, and only you will see it.
daily-done = You have had your game at today's daily. { $daily } says when the next one comes.
dm-not-delivered = I could not send you a DM, so reminders stay off. Allow DMs from this server in its privacy settings, and try again.
finish-daily-first = Those boards would give the code away. Finish your own daily first!
daily-over = Daily #{ $day } is over. Press Play for today's.
already-shared = You have shared this one already.
unknown-player = Nobody by that name has played here yet.
ambiguous-player = Several players here have that name. Type @ and pick one from the list.
busy = I am still thinking about earlier questions. Ask again in a moment.
flooded = Too many commands at once! I skipped some, and they did not count. Wait a moment, then go on.
rate-limited = Discord held back my messages here for a while. What was typed meanwhile did not count, so go on from here.

## Mistyped commands

command-too-long = That is too long: I read up to { $most } characters.
unknown-command = I don't know that command. Did you mean { $nearest }?
unknown-mode = I don't know that mode. Did you mean { $nearest }?
no-such-mode = I don't know that mode. Choose from { $modes }.
unknown-flag = I don't know that flag. Did you mean { $nearest }?
no-such-flag = I don't know that flag. { $help } leads to all of them.
unknown-period = I know { $periods }. Did you mean { $nearest }?
only-todays-daily = There is only today's daily. Send { $daily } on its own to play it.
no-such-period = The tables are for { $periods }.
unknown-language = I don't know that language. Choose from { $languages }.
missing-value = That flag needs a value after it: { $usage }.
given-twice = You gave { $usage } twice, and I can't tell which you mean. Give one.
not-taken = { $command } does not take { $usage }.
friend-for-start = To play against a friend, use { $duel } or { $challenge }.
takes-nothing = { $command } takes nothing after it. Send it on its own.
takes-only = I did not understand that. Try { $example }.
loose-value = I can't tell what that value is for. Put its flag before it: { $flags }.
code-in-public = Leave the code out: { $command } asks you for it in private.
nothing-to-solve = Give me a code to crack, and a mode if you like: { $example }.
forget-mistyped = Nothing was deleted. Did you mean { $confirm }?
forget-is-for-oneself = Nothing was deleted. { $forget } is only for yourself: it can't delete another player's data.

## People and time

someone = someone
a-friend = a friend
names-two = { $first } and { $second }
names-three = { $first }, { $second } and { $third }
names-many = { $first } and { $others } others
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
button-puzzle = Puzzle
button-explain = Explain
button-run = Run
button-next-puzzle = New { $difficulty ->
        [hard] hard
        [medium] medium
       *[easy] easy
    }
button-back = Back
button-rematch = Rematch
button-next-level = Try { $level }
button-set-by-typing = Set by typing
button-set-by-keypad = Set by keypad
button-undo = Undo
button-submit = Submit
button-notes = Notes
button-done = Done
button-clear-notes = Clear notes
button-play = Play
button-play-number = Play { $number }
button-end-number = End { $number }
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
button-duel = Duel
button-duel-me = Duel me
button-challenge = Challenge
button-daily = Daily
button-everyone = Everyone
button-how-to-play = How to play
button-learn = Learn
button-real-game = Play a real game
button-menu = Menu
button-all-commands = All commands
button-next = Next
button-standings = Standings
button-settings = Settings
button-my-stats = My stats
button-my-data = My data
button-delete-my-data = Delete my data
button-words-on = Turn screen reader mode on
button-words-off = Turn screen reader mode off
button-all-channels = Allow all channels
button-bare-on = Allow without command
button-bare-off = Require the command
button-recap-off = Turn recap off
button-recap-on = Turn recap on
button-stop-recaps = Stop recaps
button-reset = Reset standings
button-confirm-reset = Yes, reset
button-cancel = Cancel
button-my-board = My board
button-call-off = Call it off

## Rules

# These four are also the labels of a box, which may have 45 characters.
shape-digits = { $length } digits from 0 to { $highest }
shape-different-digits = { $length } different digits from 0 to { $highest }
shape-colours = { $length } colours out of { $highest }
shape-different-colours = { $length } different colours out of { $highest }
rules-summary =
    { $shape } · { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }
rules-hard = Hard: each guess must fit every clue so far.
rules-secret-repeats =
    { $palette ->
        [colours] The code may repeat a colour.
       *[digits] The code may repeat a digit.
    }
rules-guess-repeats =
    { $palette ->
        [colours] A guess may repeat a colour, but the code never does.
       *[digits] A guess may repeat a digit, but the code never does.
    }
rules-no-repeats =
    { $palette ->
        [colours] A guess may not repeat a colour.
       *[digits] A guess may not repeat a digit.
    }
rules-typing-colours = Type colours as digits, names or emoji.
rules-example = If the code is { $secret }, then { $guess } gets: { $feedback }
scoring-pieces =
    { $palette ->
        [colours] I tell you how many colours are well placed, and how many are in the code but misplaced.
       *[digits] I tell you how many digits are well placed, and how many are in the code but misplaced.
    }
scoring-bulls = A bull is a right digit in the right place; a cow is a right digit in the wrong place.
scoring-marks = Each digit gets a mark: ! right place, ? elsewhere in the code, x not in it.
legend-pieces = { $placed } how many are well placed · { $misplaced } how many are misplaced
legend-bulls = { $placed } bulls: well placed · { $misplaced } cows: misplaced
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
row-in-words = Guess: { $guess }. { $feedback }
latest-in-words = Last guess: { $feedback }
row-by-player-in-words = Guess by { $name }: { $guess }. { $feedback }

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
practice-easier = Practice game: the rules are easier than usual, so it is not ranked.
practice-hinted = Practice game: a hint was used, so a win is not ranked.
give-up-shared = Give up? That ends the game for everyone, and shows the code.
give-up-solo = Give up? That ends your game, and shows the code.
give-up-contest = Give up? You can't come back in.
give-up-round = Give up this round? You stay in the party.
call-off = Call it off? It won't count for anyone.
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
pad-first-game = Find the secret code! Enter any guess, and I will tell you how close it is.
pad-guess = **Guess { $number }**
pad-draft-in-words = Entered so far: { $code }.
pad-no-draft-in-words = Nothing entered yet.
pad-check = This screen was out of date, so nothing was sent yet. Check what it shows now, then tap Submit.
pad-too-short = Enter all { $length } { $pieces } first, then tap Submit.
pad-too-late = This game was already over, so nothing was played.
pad-ends = ends { $time }
pad-unseen-row = **Someone guessed meanwhile.** Yours is not sent yet: look at the new row, then tap Submit.
notes-how = **Notes:** tap a key once to cross it out, and again to mark it as in the code.
notes-in = In: { $symbols }
notes-out = Out: { $symbols }
pad-offer = In this game I don't take guesses typed in the chat. Press Play to open your keypad.
box-guess = Your guess
box-daily = Daily #{ $day }
box-secret = Set the code
box-example = Like { $example }
box-private = Nobody else sees this
box-late = Ready when you are.

## Challenges

challenge-pick = **Who should crack your code?**
pick-friend = Friend
challenge-for-friend = { $setter }, set a code for { $friend }. It stays private.
challenge-for-channel = { $setter }, set a code for the channel. It stays private.
challenge-code-set = Your code is set, and only you know it. The game is starting in the channel.
challenge-begun = { $setter } has set the code. The game is further down.

## Solo games, and duels with the bot

solo-offer = Press Play for a board that only you can see.
solo-title = Solo · { $mode }
bot-duel-title = Duel with me · { $mode }
bot-duel-about = We each set a code, then take turns to guess. Whoever needs fewer guesses wins. I never look at your code.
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

## The terminal

terminal-welcome =
    This is a channel of your own. Begin with { $start }, or see { $help }.
    Put { $speaker } first to speak as another player, and type { $press } to press a button. Ctrl-D leaves.
terminal-not-a-command = (Not a command, so the bot says nothing. A guess looks like { $guess }.)
terminal-no-button = (There is no such button that { $name } can press.)
terminal-no-choice = (That is not one of the menu's choices.)
terminal-box = (That opens a box for { $shape }. Put the code after the button: { $example })
terminal-private = (only { $name } can see this)
terminal-redrawn = ({ $name }'s private screen has changed)
terminal-dm = (a DM to { $name })
terminal-edited = (edited in place)
terminal-picture = (picture: { $description })
terminal-thinking = Thinking…

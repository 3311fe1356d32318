# This folder has every word that players read, in Fluent: https://projectfluent.org/fluent/guide/
# Text between ** is bold. Names, codes and commands arrive ready to show.
# A button's label may have 80 characters, but a row of four fits a phone only if each is short.
# This file is read at each start. The others take memory only once somebody reads this language.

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

# Colours of real boards that no game here has. `clues` says which colour to use in their place.
colour-black = black
colours-missing = pink, grey, gray, cyan, turquoise, teal, magenta, gold, silver, lime, beige

# In a pasted riddle, a digit before one of these words is a count and no part of the guess.
counted-things = correct, right, digit, digits, number, numbers, bull, bulls, cow, cows, black, white, well, placed, misplaced, exact, hit, hits, match, matches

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
about-puzzle = Find the code from clues
about-run = Puzzles that get harder
about-board = Show the game so far
about-stop = End the game
about-hint = Get a good next guess
about-nudge = Get help with the next step
about-review = How the last game went
about-learn = Lessons in how to reason
about-solve = Watch me crack your code
about-clues = I solve clues that you bring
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
option-repeats = Whether the code may repeat a digit or colour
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
option-admin-bare = Whether a message like 1234 counts as a guess, with no command
option-admin-ban = Keep this player from playing here
option-admin-unban = Let this player play here again
option-admin-reset = Reset this server's standings. You are asked to confirm
option-admin-reset-player = Clear this player's place in the standings. You are asked to confirm
option-admin-recap = Where to post each day's recap: #channel, auto, or off

## Standings

stats-title = **Stats for { $name }**
stats-in-all = In all: { $played } played, { $won } won
stats-streak = Streak: { $days } (best { $best })
stats-challenges = Challenges: cracked { $cracked }, set { $held } that nobody cracked
stats-races = Races: won { $won } of { $played }
stats-duels = Duels: won { $won } of { $played }
stats-parties = Parties: won { $won } of { $played }
stats-puzzles = Puzzles: solved { $won } of { $played }
stats-run = Best puzzle run: { $solved }
stats-lessons = Lessons passed: { $passed } of { $lessons }
stats-bot = { $level } bot: won { $won }, drew { $drawn }, lost { $lost }
stats-rating = Rating: { $points }
rating-provisional = { $points } (provisional)
stats-mode = **{ $mode }** · won { $won } of { $played }
stats-average = { $average } guesses a win
stats-unranked = Practice and challenges: { $games } played (practice wins don't count)
stats-chart = Guesses needed for each win in { $mode }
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
top-legend-rated = Ranked by rating. A ? marks a provisional one, from only a few games.

## The menu, help and one's own settings

menu-banner = Mastermind
menu-about = Crack the secret code from the clues.
menu-welcome = 👋 Thanks for adding me! Pick a game below. { $menu } brings this menu back.
menu-mode = Mode
menu-mode-choice = Mode: { $mode }
menu-mode-marks = Shows which digits are right
menu-together = Together
menu-together-about = Solve one code as a team
menu-here = Right here
menu-here-about = Tap or type your guesses
menu-friends = With friends
menu-friends-about = Party, together, race, duel
offer-in-words = { $button }: { $about }.
menu-solo = On your own
menu-solo-about = A private board
menu-race = Race
menu-race-about = Same code, fewest guesses wins
menu-party = Party
menu-party-about = Several rounds, one winner
menu-duel = Duel
menu-duel-about = Crack each other's codes
menu-challenge = Challenge
menu-challenge-about = You set a code, others guess
menu-puzzle = Puzzle
menu-puzzle-about = Solve mine, or bring your own
menu-run = Puzzle run
menu-run-about = Private puzzles that get harder
menu-one-puzzle = Or post one { $mode } puzzle here:
menu-daily = Daily
menu-daily-about = Everyone gets the same code
help-start = { $command } begins a game
help-guess = { $command } makes a guess
help-more = Type these after { $address }:
help-more-or = Type these after { $address } or { $short }:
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
prefs-words-on = Screen reader mode: on. Your boards come as plain sentences.
prefs-words-off = Screen reader mode: off. Turn it on to get boards as plain sentences.
prefs-language = Language: { $language }.
prefs-language-auto = Language: the same as your Discord app.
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

## Admins

admin-banner = Server settings
admin-all-channels = **Channels:** all
admin-channels = **Channels:** { $channels }
admin-mode = **Mode:** { $mode }
admin-prefix = **Prefix:** { $prefix }
admin-language = **Language:** { $language }
admin-language-auto = **Language:** automatic ({ $language })
admin-bare-on = **Guessing without a command:** on. A message like 1234 counts as a guess.
admin-bare-off = **Guessing without a command:** off
admin-recap = **Daily recap:** { $channel }
admin-recap-off = **Daily recap:** off
admin-recap-where-played = **Daily recap:** in each channel where two or more play the daily
admin-recap-failed = **Daily recap:** ⚠️ I could not post the last one in { $channel }. Check my permissions there, and I will try again.
admin-no-bans = **Banned:** nobody
admin-bans = **Banned:** { $names }
admin-pick-channels = Channels to play in
admin-pick-recap = Channel for the recap
admin-more = More settings, by command: { $prefix }, { $ban }
admin-banned = { $name } can no longer play here.
admin-unbanned = { $name } can play here again.
admin-reset-question = Reset this server's standings and ratings? Players keep their own stats and streaks. This can't be undone.
admin-reset-done = The standings have been reset.
admin-reset-player-question = Clear the place and the rating of { $name } in this server's standings? They keep their own stats and streak. This can't be undone.
admin-reset-player-done = { $name } starts from zero in the standings.
admin-usage = Nothing was changed. { $command } takes one of: { $values }. { $admin } shows all the settings.
unknown-setting = Nothing was changed. I don't know that setting. Choose from { $settings }.
admin-bad-prefix = Nothing was changed. A prefix has 1 to { $most } characters, with no space and none of { $signs }
admin-limit = Nothing was changed. A server can name up to { $channels } channels, and ban up to { $bans } players.
admin-needs-server = Those are a server's settings, so ask in that server. For your own, use { $prefs }.
not-an-admin = That needs the Manage Server permission.
foreign-channel = Nothing was changed. That channel is not in this server: type # and pick one from the list.
channel-holds-no-messages = I cannot post in a category or a forum. Nothing was changed. Pick a text channel.
wrong-channel = I don't play in this channel. Come to { $channels }!
banned = This server's admins have banned you from playing here.
friend-is-banned = That player is banned from playing here.

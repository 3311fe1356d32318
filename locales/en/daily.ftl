## The daily

daily-banner = Daily #{ $day }
daily-about = Everyone gets the same code today. You can play it once.
daily-nobody = Nobody here has finished yet.
daily-finishers = **Finished here**
daily-not-cracked = not cracked
daily-next = Next code { $time }.
daily-card-moved = Daily #{ $day } continues further down.
daily-press-play = Press Play for a private board.
daily-type = Press Play, or type { $command }.
daily-streak = Streak: { $days }
daily-skill = skill { $skill }
streak-milestone = 🔥 **{ $days } days in a row!**
streak-best = ⭐ **A new best!**
streak-ended = Your last streak reached { $days } days. That was a good run!
daily-copy = To share, copy this:
daily-grid = Mastermind Daily #{ $day }
daily-grid-legend = { $placed } well placed · { $misplaced } misplaced · { $absent } no match
daily-ended = Daily #{ $day } is over
recap-yesterday = **Yesterday: Daily #{ $day }**
recap-earlier = **Last time: Daily #{ $day }**
recap-week = **Best this week**
recap-week-row = #{ $place } { $name } · { $wins } cracked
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
daily-new-code = A new code is waiting.
recap-stopped = Done. No more recaps are posted here.
reminder-time = ⏰ I will remind you by DM at **{ $time }**, on days when you have not played the daily.
button-earlier = Earlier
button-later = Later
button-change-time = Change time
reminder = ⏰ Daily #{ $day } is waiting for you.
reminder-streak = Your streak is { $days } days.
reminder-last = This is my last reminder, unless you play.
reminders-stopped = Done. I will not remind you any more.
dm-closed = I could not send you a DM, so reminders stay off. Allow DMs from this server in its privacy settings, and try again.
dm-no-shared-server = Reminders stay off, because Discord lets me write to you only if we share a server. Join one that I am in, and try again.
dm-quarantined = Reminders stay off, because Discord has stopped me from sending DMs. It is not your settings: only my host can sort it out.
dm-try-later = Discord could not deliver my DM just now, so reminders stay off. Please try again later.
recap-skill = In brackets: how well each player reasoned, out of 100.
picture-friends-boards = The boards side by side, best first, each under its player's place and name.
daily-who-sees = Friends can see your guesses after they finish, and in the next day's recap. Hide them with { $prefs }.
daily-no-other-boards = No other boards to show here yet. Look again later!

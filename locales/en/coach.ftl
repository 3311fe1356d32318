## People and time

list-and = { $first } and { $last }
list-or = { $first } or { $last }
clauses-and = { $first }, and { $last }

## Buttons

button-nudge = Nudge
button-next-nudge = Another nudge
button-best-guess = Best guess
button-step-through = Step through
button-overview = Overview
button-round = Round { $round }
button-answer = Answer
button-run-next = Next puzzle
button-run-again = New run
button-run-try = Try it
button-why = Why?
button-show-step = Show me
button-learn-this = Learn this
button-lessons = Lessons
button-next-lesson = Next lesson
button-your-turn = My turn
button-another = Another

## Solo games, and duels with the bot

party-pick-review = Which round shall I review?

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
unaided-board-is-running = You are in a game without hints, so I help with no code of that length for now. Finish it, and ask again!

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

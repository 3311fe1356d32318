## Lists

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
button-see-guess = See { $guess }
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
button-another-go = Try again
button-drill-yes = Yes
button-drill-no = No
button-drill-open = Can't tell yet

## Parties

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
hint-cost = With either one, a win counts only as practice. A loss still counts.
hint-wanted = { $name } asked for a hint. It takes two: another guesser can agree with { $hint }.
hint-wanted-on-board = { $name } wants a hint. Another guesser can agree by tapping Hint.
review-banner = Review
review-offer = Your game was private. Press Review, and only you will see it.
review-learn-step = 💡 **One thing to learn:** the guess { $guess } went against what the clues had shown. The lesson "{ $lesson }" shows how to spot that.
review-learn-several = 💡 **One thing to learn: test several { $pieces } at once.** The guess { $guess } tests too few. One with different { $pieces } tells you much more.
review-learn-choice = 💡 **One thing to learn:** another guess would have told you much more than { $guess }. The lesson "{ $lesson }" shows how to find one.
review-learn-last-code = 💡 **One thing to learn: check a guess against every row first.** When you played { $guess }, only one code still fitted them all, and it was another one.
review-wasted = { $guesses } guesses were wasted: { $which }. The rows before them had shown that they could not be the code, and their answers could be of no help.
review-not-wasted = These are the other guesses:
review-shortened = The { $shown } of { $guesses } guesses that mattered most:
review-narrowed = { $before } → { $after }
review-cracked = { $before } → cracked
review-narrowed-in-words = codes possible went from { $before } to { $after }
review-cracked-in-words = that cracked it
verdict-deduced = Well deduced!
verdict-excellent = Excellent choice.
verdict-good = Good choice.
verdict-good-probe = Good test, though it could not be the code.
verdict-fair = Fair.
verdict-weak = Weak.
verdict-gamble = A gamble, and it paid off.
verdict-wasted = Wasted.
review-possible =
    { $count ->
        [one] The only code left
       *[other] Still possible
    }: { $codes }
review-before = Before this guess:
review-missed = **It could not be the code. The clues had shown that { $facts }:**
review-misfit = **It could not be the code.**
review-fits = It fits every row, so it could have been the code.
review-known = The clues had shown this much:
review-probed = It could not be the code, but it was a good test: most answers to it would rule out many codes.
review-better = **Better:** { $guess }. { $reason }
review-better-in-short = { $guess } would have been better.
review-better-probe = **Better:** { $guess }. It cannot be the code, but its answer would tell you more. { $reason }
better-apart = Whatever its answer, it would show which of the { $codes } codes is right. Yours risked leaving { $own }.
better-worst = Whatever its answer, it would leave at most { $better } codes. Yours risked leaving { $own }.
better-average = It leaves { $better } codes on average; yours leaves { $own }.
better-answers = It can get { $better } different answers; yours only { $own }.
better-could-win = It could have been the code; yours could not.
review-scores = **Skill: { $skill }/100 · Luck: { $luck }/100**
review-bot =
    With the same code, I would have needed { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.
review-legend = The numbers beside → are how many codes were possible before and after a guess. Luck of 50 is average. A guess is judged before its answer is known, so a lucky one can still be weak.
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
fact-exactly = { $symbol } is in the code exactly { $times }
fact-at = { $symbol } is { $position }
fact-not-at = { $symbol } is not { $positions }
fact-none-at = { $symbols } are not { $position }
number = { $count ->
        [0] none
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
digits = digits
colours = colours
pieces = pieces
cited-in-words = Row { $row }: { $guess }. { $feedback }
misfit = If the code were { $code }, row { $row } would get { $feedback }, not { $got }.
misfit-in-words = If the code were { $code }, row { $row } would get: { $feedback } But it got: { $got }
known-code = Code so far: { $code }
known-also = So far: { $facts }
known-because = { $fact } ({ $cause })
piece-at = the { $symbol } that is { $position }
known-open = unknown
supposing = 💭 **Suppose that { $fact }.** Then we would have:
testing = Those facts left only these codes to test: { $codes }.
conclusion = **So { $facts }.**
conclusion-repeat = **So { $facts } as well.** A code can have the same one more than once.
conclusion-supposed = Then { $facts }.
conclusion-refuted = What we supposed must be wrong. **So { $facts }.**
conclusion-not-this-code = So the code is not { $code }.
conclusion-tested = { $count ->
        [one] That leaves only { $codes }.
       *[other] That leaves { $codes }. See where they agree.
    } **So { $facts }.**
why = { $reason ->
        [none-in] Both of { $row }'s counts are zero, so the code has none of its { $pieces }.
        [all-in] { $row }'s two counts add up to { $length }, so the code has all of its { $pieces }, and no room for any other.
        [repeats] Only { $symbol } can count in { $row }. It was played { $number } times, and { $in-code } of those counted.
        [none-placed] Nothing in { $row } is well placed.
        [in-found] { $row }'s two counts add up to { $in-code }, so the code has only { $in-code } of its { $pieces }. We already have that many: { $symbols }.
        [in-needed] { $row }'s two counts add up to { $in-code }, so the code has { $in-code } of its { $pieces }. All are ruled out except { $symbols }.
        [placed-found] { $row } has only { $placed } well placed, and we already have that many: { $symbols }.
        [placed-needed] { $row } has { $placed } well placed, and nothing there can be well placed except { $symbols }.
        [stays-put] Nothing in { $row } is misplaced. The code has { $symbols }, so { $row } must have { $symbols } well placed.
        [would-move] { $row } has { $symbols } where { $count ->
            [one] it can't be. If it were in the code at all, it
           *[other] they can't be. If one of them were in the code at all, it
        } would count as misplaced. But nothing in { $row } is misplaced.
        [code-full] The code has room for { $length }, and we have found them all: { $symbols }.
        [just-enough] The code has { $length } positions to fill, and only { $symbols } are left.
        [last-place] { $count ->
            [one] { $symbol } must go somewhere, and every other position is taken or ruled out.
           *[other] { $symbol } needs { $number } positions, and only { $number } are left for it.
        }
        [no-place] Every position is taken or ruled out for { $symbol }.
        [last-symbol] Something must be { $position }, and all the other { $pieces } are ruled out there.
        [sum-is-whole] { $row } and { $other-row } share no { $pieces }. The code has { $in-code } of { $row }'s and { $other-in-code } of { $other-row }'s, and that makes all { $length }. There is no room for anything that is in neither row.
        [sum-is-short] { $row } and { $other-row } share no { $pieces }. The code has { $in-code } of { $row }'s and { $other-in-code } of { $other-row }'s, but it needs { $length }. The rest must come from what is in neither row: { $unplayed }.{ $unplayed-out ->
            [0] {""}
           *[other] {" "}Take away what is out, and only just enough is left.
        }
        [one-swapped] { $row } has { $symbol }, and { $other-row } has { $other-symbol } instead. Their other { $pieces } are the same, in some order. The code has { $in-code } of { $row }'s { $pieces }, but only { $other-in-code } of { $other-row }'s.
        [one-place] { $row } and { $other-row } differ only in the { $position } position. With { $symbol } there, { $row } has one more well placed.
        [more-in] But the code has only { $in-code } of { $row }'s { $pieces }, and this would make { $number }: { $symbols }.
        [fewer-in] But the code has { $in-code } of { $row }'s { $pieces }, and this would leave too few: { $count ->
            [0] none at all
           *[other] nothing but { $symbols }
        }.
        [more-placed] But { $row } has only { $placed } well placed, and this would make { $number }: { $symbols }.
        [fewer-placed] But { $row } must have { $placed } well placed, and now { $count ->
            [0] nothing in it could be
           *[other] nothing in it could be except { $symbols }
        }.
       *[marks] Each mark in { $row } tells you about one of its { $pieces }.
    }
wrong-note = 📝 **Check your notes.** They say that { $fact }, but the clues show that this is wrong.
point = { $topic ->
        [finish] Take what you know back to { $rows }. What else does it tell you now?
        [last] Count what is in the code, and what is out.
        [last-place] Which positions are left for { $symbol }?
        [last-symbol] What can still be { $position }?
        [add] How much of the code do { $rows } hold together? What about the rest?
        [compare] Compare { $rows }. What changed?
        [cases] Only a few codes fit what you know. List them, and test each against the rows.
       *[read] Look closely at { $rows }. What does it tell you by itself?
    }
nudge-earlier = The rows have already shown this much:
point-suppose = Suppose { $fact }. What goes wrong?
point-again = Can't see it? Type { $nudge } again.
plan-new-pieces = **Play different { $pieces } that you have not tried yet.**
plan-build = { $way ->
        [rearrange] **Play the { $pieces } of { $guess } again, and move { $moved } of them.** For example, try { $example }.
        [marks] **Start from { $guess }. Keep what is in the right place, and move what belongs elsewhere.** For example, try { $example }.
        [move] **Build on { $guess }: move { $moved } of its { $pieces } to a new place, and swap the rest for others.** Its counts say how many to move but not which, so take your pick. For example, { $example } moves { $moved-ones }.
        [keep] **Build on { $guess }: leave { $kept } of its { $pieces } in place, and swap the rest for others.** Its counts say how many to leave but not which, so take your pick. For example, { $example } leaves { $kept-ones } in place.
       *[both] **Build on { $guess }: leave { $kept } of its { $pieces } in place, move { $moved } to a new place, and swap the rest for others.** Its counts say how many but not which, so take your pick. For example, { $example } leaves { $kept-ones } in place and moves { $moved-ones }.
    }
plan-other-rows = The example also agrees with your other rows, so it could be the code. Check your own guess against them in the same way.
plan-few = Only { $number } codes still fit every row. In some of them { $fact }, and in others not. **To find out, try that in your next guess.**
plan-last = Only one code is left, and in it **{ $fact }.**
plan-enter = **You have the whole code. Play it!**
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
lesson-not-passed = You have not passed this lesson yet. That takes three right answers in a row. Want another go?
lesson-page = { $page } of { $pages }
lesson-name = { $name ->
        [read] Read one guess
        [finish] Finish a guess
        [last] The last one left
        [add] Add up guesses
        [compare] Compare two guesses
        [suppose] Suppose
        [cases] Test the codes
        [choose] Choose a guess
       *[play] How to play
    }
lesson-idea = { $name ->
        [read] Some rows speak for themselves. Add a row's two counts to see how much of it is in the code.
        [finish] Take what you know back to a row. It may leave only one way to get its counts.
        [last] When everything else is ruled out, what is left must be right.
        [add] When two rows share nothing, add their counts. That tells you about what neither has.
        [compare] When two rows are nearly the same, what changed in them explains what changed in the counts.
        [suppose] Stuck? Pick something that is in two rows, and suppose that it is in, out, or well placed. Follow that for a step or two. If a row goes wrong, the opposite is true. If none does, pick another.
        [cases] When four codes or fewer fit what you know, list them. Ask of each: would every row have got its counts?
       *[choose] A good guess tests several things that are still open. It need not be a possible code.
    }
course-banner = Learn to crack codes
course-about = Examples first, then your turn. Three right in a row pass a lesson.
course-offer = From your first game to hard puzzles. Press Learn, and only you will see it.
course-passed = ✅ passed
course-next = Next: **{ $lesson }**. Tap its number, or any other.
course-done = 🎓 **You have passed them all!** Now see how far you get in a run.
drill-in = Is { $symbol } in the code?
drill-at = Is { $symbol } { $position }?
drill-at-least = Is { $symbol } in the code at least { $times }?
drill-choose = **Which is the best next guess?**
drill-either = Both { $with } and { $without } fit every row, and only in the first of them is it true that { $fact }.
drill-run = Right in a row: { $right } of { $needed }
drill-passed = 🎉 **Three in a row: lesson passed!**
choice-best = ✅ { $guess } **tests the most.** → { $left }
choice-known = ❌ { $guess } plays { $symbol }, which is out. → { $left }
choice-repeats = ❌ { $guess } repeats { $symbol }, so it tests less. → { $left }
choice-legend = → how many codes the guess leaves, on average

## Buttons

button-leave-out = Leave it out
button-correct = Correct a guess
button-go-on-without =
    { $count ->
        [one] Go on without it
       *[other] Go on without them
    }
button-paste-riddle = Paste a riddle
button-real-board = Real board
button-mark-placed = Right place
button-mark-elsewhere = Elsewhere
button-mark-absent = Not in it

## The menu

menu-own-riddle = Your own riddle
menu-own-riddle-about = I solve it and explain how
menu-real-board = A game on a real board
menu-real-board-about = I suggest each guess

## Typing clues

box-clues = Your clues
box-clues-lines = One clue on each line
clues-what-to-paste = Paste a riddle or a game. Or leave this empty, and I will suggest a first guess.
clues-how = Write each guess, then how many were well placed, then how many were misplaced: { $example }
clues-type-guess = Tap Type and enter your guess: { $shape }.
clues-no-guess = I found no guess in that.
clues-too-many = I can take up to { $most } clues at a time.

## Lines that could not be read

clues-unread =
    { $count ->
        [one] **I couldn't use this line:**
       *[other] **I couldn't use these { $count } lines:**
    }
clues-unread-line = “{ $line }”: { $problem }
clues-unknown-word = I can't read “{ $word }” in its guess.
clues-too-short = The guess “{ $guess }” is too short.
clues-too-long = The guess “{ $guess }” is too long.
clues-use-colour = This game has no { $missing }. Write **{ $colour }** in its place every time.
clues-no-colour-left = This game has no { $missing }, and your clues need all { $count } of its colours. Start again, and write each colour as a digit.
clues-unreadable-answer = I can't use its answer. Write the well placed count and then the misplaced count.
clues-type-again =
    { $count ->
        [one] Tap Type to enter that line again.
       *[other] Tap Type to enter those lines again.
    }
clues-send-again = Please correct that, and send all the clues again.

## Asking what a guess got

clues-impossible-answer = { $guess } can't get { $answer } here, so I need to ask you what it got.
clues-ask = **What did { $guess } get?**
clues-ask-placed =
    { $palette ->
        [colours] How many colours are right and in the right place?
       *[digits] How many digits are right and in the right place?
    }
clues-ask-misplaced =
    { $palette ->
        [colours] Well placed: { $placed }. How many other colours are right but in the wrong place?
       *[digits] Well placed: { $placed }. How many other digits are right but in the wrong place?
    }
clues-ask-mark = How was the { $symbol } in the { $position } place marked?
clues-other-guess = Was it a different guess? Tap Type to enter it.
clues-which-to-correct = **Which guess do you want to correct?**

## What fits

clues-with-repeats = { $shape }, which may repeat
clues-one = **Only one code fits: { $code }**
clues-contradict = **No code fits.** { $count ->
        [one] Row { $rows } can't be right.
       *[other] Rows { $rows } contradict each other.
    } Check for a mistake.
clues-made-practice = These clues are from the game that you are playing, so it is a practice game now.
clues-of-own-board = Those clues are from a game that is still running for you, and I can't give you a hint in it now. Ask again when it is over!

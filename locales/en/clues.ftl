## Buttons

button-skip = Not a guess
button-mark-placed = Right place
button-mark-elsewhere = Elsewhere
button-mark-absent = Not in it

## Clues of your own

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

command-mastermind = Break codes with the bot
command-mastermind-pegs = Mastermind with coloured pegs
command-mastermind-pegs-bot-guesses = Agree on a secret code, and the bot will find it
    .pegs = How many pegs the code has (4, unless you say)
    .colors = How many colours there are to choose from (6, unless you say)
    .repeats = Whether a colour may come more than once (yes, unless you say)
    .strategy = How the bot picks its guesses
choice-strategy-knuth = Knuth's minimax
choice-strategy-random = Any code that still fits

color-1 = red
color-2 = orange
color-3 = yellow
color-4 = green
color-5 = blue
color-6 = purple
color-7 = brown
color-8 = black
color-9 = white
color-0 = pink

## The table

mastermind-name = Mastermind
mastermind-size = { $pegs } pegs, { $colors } colours
mastermind-repeats = repeats allowed
mastermind-no-repeats = no repeats
mastermind-agree = Agree on a secret code in the chat. I cannot read your messages.
# Column headings have room for 7, 2, 2 and 9 characters.
mastermind-column-guess = Guess
mastermind-column-black = B
mastermind-column-white = W
mastermind-column-left = Left
mastermind-left =
    { $count ->
        [0] No code fits the other answers.
        [one] 1 code fits.
       *[other] { $count } codes fit.
    }
mastermind-guess = Guess { $number }: { $guess }
mastermind-probe = This one is a probe: it cannot be your code, but its answer narrows the search.
mastermind-how-to-answer = Anyone may answer. B (black): right colour, right place. W (white): right colour, wrong place.
mastermind-stuck =
    No code fits all of these answers. { $count ->
        [one] If just one is wrong, it is answer { $numbers }.
       *[other] If just one is wrong, it is among answers { $numbers }.
    } Undo it below; I will keep the others.
mastermind-stuck-twice = No code fits these answers, and more than one must be wrong. Undo them below.
mastermind-found =
    Your code is { $code }. I found it in { $count ->
        [one] 1 guess.
       *[other] { $count } guesses.
    }
mastermind-slip = For that code, answer { $number } should have been { $answer }.

## Controls

mastermind-answer = { $black } black, { $white } white
mastermind-answer-short = { $black }B { $white }W
mastermind-answer-menu = Answer: { $fewest } to { $most } black
mastermind-win = { $black }B: that's it!
mastermind-undo = Undo
mastermind-undo-menu = Undo an earlier answer
mastermind-undo-entry = Answer { $number }: { $guess } got { $answer }
mastermind-again = Play again

## Refusals

mastermind-nothing-asked = No guess is waiting for an answer.
mastermind-nothing-to-undo = That guess has no answer to undo.
mastermind-pegs-range = A code has { $min } to { $max } pegs.
mastermind-colors-range = A game has { $min } to { $max } colours.
mastermind-too-few-colors = Without repeats, { $pegs } pegs need at least { $pegs } colours, not { $colors }.
mastermind-code-digits = The guess “{ $code }” should be { $pegs } digits.
mastermind-code-colors = The guess { $code } has a colour that this game lacks: they go from 1 to { $last }.
mastermind-clue-form = Write the clue “{ $clue }” as GUESS=BLACK,WHITE, such as 1122=1,0.
mastermind-clue-impossible = No code gives the answer in { $clue }.

## The command line

mastermind-assist-guess = Guess { $guess }.
mastermind-assist-stuck = No code fits all of these clues. If just one is wrong, it is among: { $clues }
mastermind-assist-stuck-twice = No code fits these clues, and more than one must be wrong: { $clues }
mastermind-eval-summary = { $games } games, { $total } guesses: { $mean } on average, { $max } at most.
mastermind-eval-row = Found with guess { $guesses }: { $games }

command-mastermind = Break codes with the bot
command-mastermind-pegs = Mastermind with coloured pegs
command-mastermind-pegs-bot-guesses = Choose a secret code together, and the bot will find it
    .lies = 1: you may lie once, and you win by outlasting par (0, unless you say)
    .pegs = How many pegs the code has (4, unless you say)
    .colors = How many colours there are to choose from (6, unless you say)
    .repeats = Whether a colour may come more than once (yes, unless you say)
    .strategy = How the bot picks its guesses
    .answers = Who may answer the bot's guesses (anyone, unless you say)
command-mastermind-pegs-we-guess = Find the bot's code together
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-pegs-duel = Find the bot's code before it finds yours
    .strategy = How well the bot plays (its best, unless you say)
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-words = Mastermind with words
command-mastermind-words-bot-guesses = Choose a secret word together, and the bot will find it
    .counting = What an answer counts (shared letters, unless you say)
    .length = How many letters the word has (5 with black and white pegs, and else not told)
    .lies = { command-mastermind-pegs-bot-guesses.lies }
    .language = The language of the word
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
    .answers = { command-mastermind-pegs-bot-guesses.answers }
command-mastermind-words-we-guess = Find the bot's word together
    .counting = { command-mastermind-words-duel.counting }
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-words-duel = Find the bot's word before it finds yours
    .strategy = { command-mastermind-pegs-duel.strategy }
    .counting = What an answer counts (black and white pegs, unless you say)
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-guess = Guess in this channel's duel or we-guess game
    .guess = A word, or a code in digits, colour names or emoji
command-mastermind-assist = Get the next guess for a game on a real table
    .clues = Each guess with its answer, such as 1122=1B 0W or RRGG=1,0 or stone=2
    .pegs = How many pegs the code has (as in your first guess, or else 4)
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
    .language = { command-mastermind-words-bot-guesses.language }
    .length = How many letters the word has, if that is told
    .counting = { command-mastermind-words-bot-guesses.counting }
    .lies = How many answers may be false (0, unless you say)
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
choice-strategy-best = Hard: the fewest guesses
choice-strategy-knuth = Medium: Knuth's minimax
choice-strategy-random = Easier: anything that still fits
choice-counting-places = Black and white pegs for letters
choice-counting-multiset = Shared letters: each pairs off once
choice-counting-cartesian = Every pair of equal letters
choice-counting-both = Both shared letters and pairs
choice-answers-anyone = Anyone in the channel
choice-answers-me = Only me

ranking-mastermind-pegs-liars = One lie, with pegs
ranking-mastermind-words-liars = One lie, with words
ranking-mastermind-other-liars = One lie, with other options
ranking-mastermind-pegs-duels = Duels with pegs
ranking-mastermind-words-duels = Duels with words
ranking-mastermind-other-duels = Duels with other options
ranking-mastermind-classic = Finding the bot's code: fewest guesses
ranking-mastermind-words-places = Finding the bot's word: fewest guesses
ranking-mastermind-words-guesses = Finding the bot's word: fewest guesses (shared letters)
ranking-mastermind-answers = Points for right answers
ranking-mastermind-pegs-breakers = Finding the bot's code
ranking-mastermind-words-breakers = Finding the bot's word
ranking-mastermind-pegs-stumpers = Stumping the bot with pegs: most guesses
ranking-mastermind-words-stumpers = Stumping the bot with words: most guesses

# Players may type these, so each is one word.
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

## Help and rules

mastermind-headline = 🔴 Mastermind: race me to a code, or see me crack your group's code or word.
mastermind-help-goal = One side has a secret code, and the other finds it by guessing. Each guess gets an answer in key pegs.
mastermind-start-bot-guesses = Start group Mastermind
mastermind-start-lie = Start with one lie
mastermind-start-duel = Start a code duel
mastermind-start-we-guess = Start guessing my code
mastermind-start-words = Start the word guesser
mastermind-start-word-duel = Start a word duel
mastermind-how-to-answer = You have a secret, and I guess. Join, or just answer: once half of the table has answered, I wait up to 15 seconds for the rest. Miss two guesses running, and I stop waiting for you. With a picked or pinned secret I referee: 2 points for the first right answer, and 1 for each other.
mastermind-how-to-lie = You have a secret, and I guess. You may give one false answer, but never deny the secret itself. The lie takes more than half of the table; otherwise the truth stands. You win if I need more than { $par } guesses. A secret that you only agreed on does not count.
mastermind-how-to-guess = I have a secret, and anyone may guess, with the button or `/mastermind guess`. All who guess win or lose together. Nobody guesses twice running while another is waiting. Giving up takes a majority, and counts as a loss.
mastermind-how-to-duel = You pin a secret, and I have one too. We take turns to guess, you first, and whoever finds the other's first wins. Anyone may guess, with the button or `/mastermind guess`. I work out all the answers, and my guesser cannot see your secret. Nobody guesses twice running while another is waiting. Giving up takes a majority, and counts as a loss.
mastermind-example =
    Secret: { $secret }
    Guess: { $guess } earns { $answer }:
mastermind-why-in-place = ● Right place: { $which }
mastermind-why-elsewhere = ○ Wrong place: { $which }
mastermind-why-shared = ● Shared: { $which }
mastermind-why-surplus = · More than the secret has: { $which }
mastermind-why-absent = · Not in the secret: { $which }
mastermind-why-pairs = Pairs: { $which }

## Any board

mastermind-name = Mastermind
mastermind-name-pegs = Mastermind with pegs
mastermind-name-words = Mastermind with words
mastermind-name-we-guess = Mastermind, the shared board
mastermind-name-duel = Mastermind duel
mastermind-again = Play again
mastermind-rules = Rules
mastermind-to-bottom = ⬇ To bottom
# This also heads a form, which has room for 45 characters.
mastermind-pin = Pin a secret
mastermind-pick = Pick one for us
mastermind-pin-prompt = Everyone will see the secret on the board. My guesser cannot.
mastermind-pinned = { $secret } is pinned. Now answer my guess on the board.
mastermind-pin-too-late = It is too late for that: this game has its secret already.
mastermind-pin-first = Pin your own secret first, with a button on the board.
mastermind-secret-field = Your secret
mastermind-guess-field = Your guess
mastermind-your-secret = Your secret: { $secret }
mastermind-your-guess = Your guess: { $guess }
mastermind-keypad-delete = Delete
mastermind-keypad-enter = Enter
mastermind-keypad-type = Type it
mastermind-keypad-empty = Pick your colours first.

## Pegs

mastermind-size = { $pegs } pegs, { $colors } colours
mastermind-no-repeats = no repeats
mastermind-black-and-white =
    ● B (black): right colour, right place
    ○ W (white): right colour, wrong place
mastermind-codes-left =
    { $count ->
        [one] 1 code fits
       *[other] { $count } codes fit
    }
# At most 6 characters.
mastermind-answer-short = { $black }B { $white }W
# What players may call each key peg in a clue: the letter above, and then whole words.
mastermind-black-names = b black blacks
mastermind-white-names = w white whites
mastermind-all-black = { $black }B: that's it!
mastermind-answer-menu = Answer: { $fewest } to { $most } black
mastermind-pegs-range = A code has { $min } to { $max } pegs.
mastermind-colors-range = A game has { $min } to { $max } colours.
mastermind-too-few-colors = Without repeats, { $pegs } pegs need at least { $pegs } colours, not { $colors }.
mastermind-not-a-color = “{ $typed }” is not a colour. Write a code in digits, colour names or emoji.
mastermind-shared-initial = “{ $letter }” could be any of these: { $names }. Write that code in digits or whole names.
mastermind-code-length = A code in this game has { $pegs } pegs, and “{ $code }” has { $count }.
mastermind-code-colors = “{ $code }” has a colour that this game lacks: they go from 1 to { $last }.
mastermind-code-repeats = { $code } repeats a colour, and this game has no repeats.

## Words

mastermind-length = { $length } letters
mastermind-any-length = any length
mastermind-counting-pairs = pairs count
mastermind-legend-multiset = An answer is how many letters a guess shares with the secret, in any place.
mastermind-legend-cartesian = An answer is how many pairs of equal letters a guess makes with the secret.
mastermind-legend-both = An answer is the letters that a guess shares with the secret, and the pairs of equal letters.
mastermind-legend-places =
    ● B (black): right letter, right place
    ○ W (white): right letter, wrong place
mastermind-example-multiset = Each letter pairs off once. EERIE and TREE share 3: E, E and R. The third E has no partner.
mastermind-example-cartesian = Every pair counts. EERIE and TREE make 7: the Es make 3×2, and the Rs 1×1.
mastermind-example-both = EERIE and TREE share 3 letters: E, E and R. They make 7 pairs: the Es make 3×2, and the Rs 1×1.
mastermind-example-places = If the secret is THERE, then EERIE earns 1B 2W. The last E is in its place. R and one more E are in the wrong place. The third E has no partner.
mastermind-words-left =
    { $count ->
        [one] 1 word fits
       *[other] { $count } words fit
    }
mastermind-common-left =
    { $count ->
        [one] 1 common word fits
       *[other] { $count } common words fit
    }
mastermind-shared = { $count } shared
mastermind-shared-and-pairs =
    { $count } shared, { $pairs ->
        [one] 1 pair
       *[other] { $pairs } pairs
    }
mastermind-win = That's it!
mastermind-shared-menu = Answer: { $fewest } to { $most } shared
mastermind-word-letters = “{ $word }” is not one word in { $language } letters.
mastermind-word-too-long = “{ $word }” is too long: I play with up to { $most } letters, and up to 15 of a kind.
mastermind-word-length = The secret in this game has { $length } letters, and that word has { $count }.
mastermind-word-unlisted = That word is not in my list. Names do not count, not even those of days or places. Try another.
mastermind-may-be-unlisted = It may also be that the word is not in my list.
mastermind-no-secrets = My list has no words for such a game. Try another length.

## The bot guesses

mastermind-invitation = You keep a secret, and I find it.
mastermind-invitation-to-lie = You keep a secret, and may lie once. You win if I need more than { $par } guesses.
mastermind-at-the-table = 🪑 At the table: { $players }
mastermind-join = Join
mastermind-joined = You are at the table, and I will wait for your answers.
mastermind-allow-lie = Allow one lie
mastermind-forbid-lie = No lie
mastermind-agree = We agreed on one
mastermind-way = { $name }: { $what }
mastermind-way-pick = I choose, and check your answers.
mastermind-way-pin = the same, with your own.
mastermind-way-agree = I am not told. The majority answers.
mastermind-way-seal = nobody sees it. It answers by itself.
mastermind-par = one lie, par { $par }
mastermind-secret-by = 📌 { $secret }, from { $player }
mastermind-sealed = 🔒 { $player } has sealed the secret.
mastermind-guess = Guess { $number }: { $guess }
mastermind-left-but-probe = { $left }, and this is only a probe
mastermind-left-or-if-false = { $left } ({ $more } more with a lie)
mastermind-left-only-if-false = { $left } if an answer was false
mastermind-starter-answers = Only { $player } may answer.
mastermind-in = ✋ Answered: { $players }
mastermind-waiting = Waiting for { $players }. I go on { $when }.
mastermind-debate = Change your answer, or the most backed one stands { $when }.
mastermind-tie = It is a tie.
mastermind-no-majority = No answer has a majority.
mastermind-debate-tie = Change your answer, or the earliest stands { $when }.
mastermind-debate-lie = Agree on a lie, or the truth stands { $when }.
mastermind-tied = Answer { $number } was a tie, so the earliest stands: { $answer }
mastermind-lie-tied = That was a tie, so the truth stands: { $answer }
mastermind-lie-voted-down = No lie had a majority, so the truth stands: { $answer }
mastermind-disputed-tie = ❓ Answer { $number } is a tie: { $player } says { $answer }.
mastermind-keep = Keep { $answer }
mastermind-outvoted = Answer { $number } stands, since more players gave it. If you are sure, undo it.
mastermind-still-disputed = Your vote for answer { $number } counts. It takes another player to settle the dispute.
mastermind-playing-on = ⏩ There is nothing to choose, so I play on.
mastermind-not-yours = Nothing else fits. If that is not yours, press Undo.
mastermind-answered-by = Answer { $number }: { $answer }, from { $players }
mastermind-refereed = Guess { $number } earns { $answer }
mastermind-right = ✅ { $players }
mastermind-wrong = ❌ { $players }
mastermind-disputed = ❓ Answer { $number } is disputed: { $player } says { $answer }.
mastermind-undid = { $player } undid answer { $number }.
mastermind-changed = { $player } changed answer { $number }.
mastermind-truth-or-lie = The truth is { $answer }. Any other answer is a lie, and takes a majority.
mastermind-lie-spent = ⏩ Your lie is told, so I play on.
mastermind-forgiving = I am allowing for one wrong answer.
mastermind-stuck = Nothing fits all of these answers. I can play on as if one of them were wrong.
mastermind-stuck-twice = Nothing fits, even if one answer is wrong. Undo those that you doubt, or reveal the secret.
mastermind-stuck-two-lies = Nothing fits, even with one lie. Undo an answer, or reveal the secret.
mastermind-found =
    Your secret is { $secret }. I found it in { $count ->
        [one] 1 guess.
       *[other] { $count } guesses.
    }
mastermind-lie-was = The lie was answer { $number }: you said { $given }, and the truth was { $right }.
mastermind-no-lie = You never lied.
mastermind-too-many-lies = That is more than one lie, so I win.
mastermind-outlasted = 🏆 You outlasted par! Well lied, { $players }.
mastermind-within-par = That is within par, so I win.
mastermind-pin-to-count = Pin or seal a secret for a game to count.
mastermind-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
mastermind-revealed = Your secret was { $secret }.
mastermind-revealed-unlisted = Your word is not in my list, so I could not have found it.
mastermind-revealed-earlier = You revealed your secret.
mastermind-slip = Answer { $number } should have been “{ $right }”, not “{ $given }”.
mastermind-other-answer = Another answer
mastermind-answer-field = Your answer
mastermind-forgive = Play on
mastermind-undo = Undo
mastermind-undo-menu = Undo an earlier answer
mastermind-undo-entry = Answer { $number }: { $guess } got { $answer }
mastermind-change = Change answer { $number }
mastermind-amend = Make answer { $number } { $answer }
# These two also head a form, which has room for 45 characters.
mastermind-seal = Seal a secret
mastermind-reveal = Reveal the secret
mastermind-nothing-asked = No guess is waiting for an answer.
mastermind-question-gone = An answer was corrected just then, so that press did nothing. Look at the board again.
mastermind-too-late = I had gone on, so I took that as your answer to guess { $number }. I will wait for your answer to the new one.
mastermind-vote-too-late = Guess { $number } has its answer already, so that vote did not count. Look at the new guess, and vote again.
mastermind-too-many-answers = This guess has { $most } answers already, which is all that I take.
mastermind-not-an-answer = “{ $typed }” is no answer to this guess. Write it like this: { $example }
mastermind-must-be-true = That lie is not open to you: you have one, and it cannot be about whether I found the secret.
mastermind-nothing-to-undo = That guess has no answer to undo.
mastermind-no-undo = The answers of this game cannot be undone.
mastermind-only-players = Only those who played in this game, or a moderator, may do that.
mastermind-only-starter-seals = Only { $player }, who started this game, may seal its secret.
mastermind-not-stuck = There is no need for that: I am not stuck.

## We guess, and duels

mastermind-secret-chosen = I have a secret. Find it together.
mastermind-latest = { $player } guessed { $guess }: { $answer }
mastermind-tries-left =
    { $count ->
        [one] 1 try left
       *[other] { $count } tries left
    }
mastermind-cracked = 🏆 { $player } found it with guess { $count }!
mastermind-out-of-tries = That was the last try.
mastermind-secret-was = The secret was { $secret }.
mastermind-narrowed = What still fitted: { $counts }
mastermind-bot-would =
    I would have needed { $count ->
        [one] 1 guess:
       *[other] { $count } guesses:
    } { $guesses }
mastermind-make-guess = Guess
mastermind-hint = Hint
mastermind-review = Review
mastermind-guessed-before = { $guess } was guess { $number } already, so it does not count. Try another.
mastermind-letters-in = ✅ In: { $letters }
mastermind-letters-out = ❌ Out: { $letters }
mastermind-meanwhile = While you typed, { $guess }
mastermind-meanwhile-several = The last { $count } guesses came while you typed.
mastermind-others-first = You have had your turn, so the next is for { $players }. If no guess comes, you may go again { $when }.
mastermind-held = I have not played your { $guess } yet.
mastermind-play-held = Play { $guess }
mastermind-other-guess = Another guess
mastermind-give-up-proposed = 🏳️ For giving up: { $players }. It takes { $count } more.
mastermind-give-up-again = 🏳️ { $players }, press Give up again to end the game and see the secret.
mastermind-gave-up = 🏳️ { $players } gave up.
mastermind-only-guessers = Only those who play in this game may do that. Press Guess to join in.
mastermind-seat-taken = This channel is already looking for a secret of mine. Join in with `/mastermind guess`, or end that game with `/stop`.
mastermind-no-game = Nobody here is looking for a secret of mine. Start with `/mastermind pegs we-guess` or `/mastermind pegs duel`.
mastermind-duel = duel
mastermind-duel-score = Score: you { $group }, me { $bot }
mastermind-duel-invitation = I have a secret. Pin yours, and we will race: whoever finds the other's first wins.
mastermind-duel-bots-side = 📌 My guesses at { $secret }
mastermind-duel-groups-side = Your guesses at mine:
mastermind-duel-begin = You go first, and anyone may guess.
mastermind-duel-your-turn = I missed too. Your turn.
mastermind-duel-won = 🏆 { $player } found mine first. You win!
mastermind-duel-lost = I found yours first, so I win.
mastermind-my-secret-was = My secret was { $secret }.
mastermind-rematch = Rematch

## Assist

mastermind-assist-guess = Next guess: { $guess }
mastermind-assist-read = I read your clues as:
mastermind-probe = This one is a probe: it cannot be the secret, but its answer narrows the search.
mastermind-assist-next = Add its answer to `clues`, and ask again.
mastermind-assist-stuck = Nothing fits all of these clues. If just one is wrong, it is among: { $clues }.
mastermind-assist-stuck-twice = Nothing fits these clues, and more than one must be wrong: { $clues }.
mastermind-assist-during-daily = Finish today's code first. I do not help while your daily is open.
mastermind-ranked-code-open = You have a ranked `we-guess` game or duel open, and I do not help with those. Finish it, or give it up, and ask again.
mastermind-clue-form = Write the clue “{ $clue }” as GUESS=BLACK,WHITE for pegs, such as 1122=1,0 or 1122=1B 0W, or as WORD=COUNT for words, such as stone=2. The countings `places` and `both` take two numbers, such as stone=1,2.
mastermind-clue-no-count = “{ $clue }” has a digit for each place, and that is no count. Write WORD=COUNT, such as stone=2, or BLACK,WHITE for pegs and the counting `places`, such as stone=1,2.
mastermind-clue-impossible = No secret gives the answer in { $clue }.
mastermind-too-many-clues = I take at most { $most } clues.
mastermind-too-many-colors = The clues name { $count } colours, and the game has { $colors }: { $names }. Check the spelling, or raise `colors`.
mastermind-initial-and-name = Is “{ $letter }” the same colour as “{ $name }”? Write each colour in one way throughout.
mastermind-small-and-capital = Are “{ $small }” and the capital “{ $capital }” one colour or two? Give each colour a letter of its own, in one case throughout.
mastermind-your-colors = Your colours: { $names }
mastermind-another-color = another colour
mastermind-another-color-numbered = another colour ({ $number })

## Command line

mastermind-places-needs-length = `--counting places` needs the length: add `--length-told` or `--length N`.
mastermind-eval-summary = { $games } games, { $total } guesses: { $mean } on average, { $max } at most.
mastermind-eval-row = Found with guess { $guesses }: { $games }

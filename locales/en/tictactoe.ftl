command-tictactoe = Play tic-tac-toe
command-tictactoe-play = Play tic-tac-toe against a neural net or another person
    .opponent = The person to challenge (the bot, unless you say)
    .level = How well the bot plays (medium, unless you say)
    .first = Who makes the first move (you, unless you say)
    .open = Challenge whoever accepts first
    .pace = Between people: minutes for each move (unless you say), or a day
command-tictactoe-ultimate = Play ultimate tic-tac-toe: nine boards in one
    .opponent = The person to challenge (the bot, unless you say)
    .level = How well the bot plays (medium, unless you say)
    .first = Who makes the first move (you, unless you say)
    .open = Challenge whoever accepts first
    .pace = Between people: minutes for each move (unless you say), or a day
command-tictactoe-apprentice = See how far the net that learns from you has come
    .reset = Erase all that it has learned (in a server, for those who manage it)
choice-level-easy = Easy
choice-level-medium = Medium
choice-level-tricky = Tricky
choice-level-hard = Hard
choice-level-apprentice = Apprentice: learns from the games played here
choice-first-me = Me
choice-first-opponent = My opponent
choice-first-random = Toss a coin
choice-pace-live = Live: 3 minutes for each move
choice-pace-slow = Slow: a day for each move

ranking-tictactoe-people = Tic-tac-toe between people
ranking-tictactoe-easy = Tic-tac-toe against easy
ranking-tictactoe-medium = Tic-tac-toe against medium
ranking-tictactoe-hard = Tic-tac-toe against hard
ranking-tictactoe-apprentice = Tic-tac-toe against the apprentice
ranking-tictactoe-ultimate-people = Ultimate between people
ranking-tictactoe-ultimate-easy = Ultimate against easy
ranking-tictactoe-ultimate-medium = Ultimate against medium
ranking-tictactoe-ultimate-tricky = Ultimate against tricky
ranking-tictactoe-ultimate-hard = Ultimate against hard

tictactoe-name = Tic-tac-toe
tictactoe-headline = ⭕ Tic-tac-toe: play my neural nets, or challenge a friend.
tictactoe-easy = easy
tictactoe-medium = medium
tictactoe-tricky = tricky
tictactoe-hard = hard
tictactoe-apprentice = apprentice

## Challenges

tictactoe-challenge = { $name } · { $host } challenges { $guest }
tictactoe-challenge-open = { $name } · { $host } challenges anyone
tictactoe-terms = { $starter } moves first. The challenge lapses { $when }.
tictactoe-slow-terms = Each move has a day, and I tell you when it is your turn.
tictactoe-whoever-accepts = Whoever accepts
tictactoe-accept = Accept
tictactoe-decline = Decline
tictactoe-withdraw = Withdraw
tictactoe-declined = { $player } declined.
tictactoe-withdrawn = { $player } withdrew the challenge.
tictactoe-lapsed = The challenge lapsed, unanswered.

tictactoe-yourself = You would win, but you would also lose. Name someone else, or leave out `opponent` to play me.
tictactoe-other-bot = Other bots cannot press my buttons. Name a person, or leave out `opponent` to play me.
tictactoe-open-and-named = An open challenge is for anyone, so give either `opponent` or `open`.
tictactoe-own-challenge = This is your own challenge, so someone else must answer it. You can withdraw it.
tictactoe-not-challenged = This challenge is for { $player }. Start your own game with { $command }.
tictactoe-not-your-challenge = Only { $player } can withdraw this challenge.

## The board

tictactoe-heading = { $name } · { $x } (X) against { $o } (O)
tictactoe-opening = You start, { $player }.
tictactoe-press-a-cell = Press a cell.
tictactoe-bot-moved = I took cell { $cell }.
tictactoe-moved = { $player } took cell { $cell }.
tictactoe-your-move = Your move, { $player }.
tictactoe-clock = Your time runs out { $when }.
tictactoe-notice = { $player } · { $name } against { $rival }.
tictactoe-notice-turn = It is your move. Your time runs out { $when }.
tictactoe-resigned = { $player } resigned.
tictactoe-out-of-time = { $player } ran out of time.
tictactoe-drawn = A draw.
tictactoe-bot-won = Three in a row: I win.
tictactoe-player-won = Three in a row: { $player } wins!
tictactoe-bot-won-by-default = I win.
tictactoe-player-won-by-default = { $player } wins.
tictactoe-called-off = The rematch was never taken up, so it does not count.
tictactoe-score =
    Score: { $host } { $won }, { $rival } { $lost }{ $drawn ->
        [0] { "" }
        [one] , 1 draw
       *[other] , { $drawn } draws
    }
tictactoe-resign = Resign
tictactoe-rematch = Rematch
tictactoe-level-up = Next level: { $level }
tictactoe-about-easy = I am a neural net, taught by random games.
tictactoe-about-medium = I am two neural nets, taught to judge one line at a time.
tictactoe-about-hard = I am a neural net, taught by playing myself.

tictactoe-bystander = This game is { $player }'s. Start your own with { $command }.
tictactoe-bystander-of-two = This game is { $host }'s and { $guest }'s. Start your own with { $command }.
tictactoe-out-of-turn = It is not your turn.
tictactoe-taken = That cell is taken.

## Why?

tictactoe-why = Why?
tictactoe-why-heading = Why I took cell { $cell }
tictactoe-why-legend = My opinion: ⭐ my move 🟩 liked 🟨 less 🟥 least
tictactoe-why-apprentice = Each number is what my games so far make me expect there: about 1 is a win, and 0 a loss.
tictactoe-why-easy = The higher a number, the more I expect a random game's winner to play there.
tictactoe-why-medium = Each number is how urgent I find a line that would move there. A dash means that none would.
tictactoe-why-hard = Each number is what I expect of moving there, if you may slip: 1 is a win, 0 a draw and -2 a loss.
tictactoe-why-tie = Cells { $cells } looked equal to me, so I drew lots.
tictactoe-why-truth = Under it is the truth: how that move ends for me with perfect play.
tictactoe-why-wins = wins
tictactoe-why-draws = draws
tictactoe-why-loses = loses

## Review

tictactoe-review = Review
tictactoe-review-lost = Move { $number } lost the game: { $player } took cell { $cell }.
tictactoe-review-would-hold =
    { $count ->
        [one] Cell
       *[other] Any of cells
    } { $cells } would have held the draw.
tictactoe-review-would-win =
    { $count ->
        [one] Cell
       *[other] Any of cells
    } { $cells } would have won.
tictactoe-review-flawless = Neither side made a mistake. Perfect play is always a draw.
tictactoe-review-not-lost = No move lost this game: { $player } could still have held it.
tictactoe-review-no-loser = Nobody lost this game.
tictactoe-missed =
    On move { $number }, { $player } could have forced a win with { $count ->
        [one] cell
       *[other] any of cells
    } { $cells }.

## The apprentice

apprentice-name = The apprentice
apprentice-play = Play the apprentice
apprentice-untaught = I am a neural net that knows nothing yet. I learn from every game that we finish.
apprentice-taught = I am a neural net, taught by { $games ->
        [one] 1 game
       *[other] { $games } games
    } played here.
apprentice-strength = Against random moves I lose { $x } as X and { $o } as O.
apprentice-percent = { $whole }.{ $tenth }%
apprentice-better = This game made me better!
apprentice-improved = { $news } It was { $x } and { $o }.
apprentice-new-boards = This game showed me { $boards ->
        [one] 1 new position
       *[other] { $boards } new positions
    }.
apprentice-nothing-new = I had seen all of this game before. Try something new on me!
apprentice-of-server = I learn from how each classic game in this server ends, and copy whoever wins or draws. I keep no names.
apprentice-of-player = Outside a server I am your own, and learn from your classic games.
apprentice-how-to-reset = { $command } erases all that I have learned.
apprentice-was-reset = The apprentice has forgotten everything, and starts afresh.
apprentice-managers-only = Only someone with the Manage Server permission can reset the apprentice.

## Ultimate

ultimate-name = Ultimate tic-tac-toe
ultimate-play = Try ultimate
ultimate-bot-moved = I took cell { $cell } of board { $board }.
ultimate-moved = { $player } took cell { $cell } of board { $board }.
ultimate-play-in = Play in board { $board }.
ultimate-pick-a-board = Pick any open board.
ultimate-board = Board { $board }
ultimate-other-board = Other board
ultimate-closed = That board is won or full.
ultimate-rules = Rules
ultimate-rules-goal = Three in a row wins a small board. Three won boards in a row win the game.
ultimate-rules-sending = The cell that you take sends the other side to the board of the same number.
ultimate-rules-example = X took cell 3 of board 5, so O must play in board 3. Brackets mark the last move.
ultimate-rules-closed = Whoever is sent to a board that is won or full may pick any open one. With no move left, it is a draw.
ultimate-review-turn = Move { $number } turned the game: { $player } took cell { $cell } of board { $board } (?), and went from { $before }% to { $after }%. I prefer cell { $better_cell } of board { $better_board } (!).
ultimate-review-no-turn = I find no one move that turned this game.
ultimate-review-chances = My estimate for { $player } ({ $mark }):
ultimate-move-by-move = Move by move
ultimate-move-by-move-legend = Each move is a board and its cell. 100% is a sure win, and 50% is even.

## Help

tictactoe-help-rules = Take turns to mark a cell. X starts, and three in a row wins.
tictactoe-help-example = Here X must take 3 to stop O. That threatens both 6 and 7, so X wins.
tictactoe-help-ultimate = { $name } is nine boards in one: the cell that you take sends the other side to that board.
tictactoe-help-apprentice = { $name } starts knowing nothing, and learns from the games played here.
tictactoe-start = Start tic-tac-toe
ultimate-start = Start ultimate
apprentice-start = Start with the apprentice
tictactoe-challenge-anyone = Challenge anyone

## Command line: assist

tictactoe-assist =
    As { $mark }, the { $level } level takes { $count ->
        [one] cell
       *[other] one of the cells
    } { $cells }, counting from 1 row by row.
tictactoe-board-symbol = "{ $symbol }" is not a cell. Write X, O, or a dot for an empty one, as in X.O/.X./...
tictactoe-board-cells = A board has 9 cells, as in X.O/.X./..., and this one has { $count }.
tictactoe-board-turns = This board has { $x } X and { $o } O. X moves first, so it has as many as O or one more.
tictactoe-board-played-on = No game reaches this board: a move was made after { $mark } had won.
ultimate-assist = As { $mark }, the { $level } level plays { $digits }: cell { $cell } of board { $board }.
ultimate-bad-move = move { $number }, "{ $word }": { $cause }

## Command line: eval

tictactoe-eval-heading = The { $level } level, against a player who moves at random:
tictactoe-eval-first = Moving first, it { $odds }.
tictactoe-eval-second = Moving second, it { $odds }.
tictactoe-eval-odds = wins { $win }%, draws { $draw }% and loses { $loss }%
tictactoe-eval-optimal = Over all positions, { $share }% of its moves keep the best result.
tictactoe-eval-unbeatable = No line beats it, from either side.
tictactoe-eval-beaten = You can beat it as { $mark }, if the game goes { $cells } (X first, cells counted from 1).
apprentice-eval-heading =
    The percentage of games that the apprentice loses, over { $runs } runs:
    after                                 to random moves          to its teacher
    games   mean as X   mean as O  worst as X  worst as O        mean       worst
ultimate-eval = Against Monte Carlo tree search with { $playouts } playouts a move, the { $level } level won { $win }, drew { $draw } and lost { $loss } of { $games } games: a score of { $score }%.

## Command line: train, net, and their files

tictactoe-train-wrote = Wrote { $files }.
tictactoe-train-missed = the net misses an output of { $file } by { $error }. Do two rows contradict each other, or is a number far outside -1 to 1?
tictactoe-train-diverged = { $file } cannot be learnt, because its numbers are too large. Keep them near -1 to 1.
tictactoe-train-edited = { $file } has been edited, and would be overwritten. To learn from it, add --data { $folder }; to start afresh, delete it.
tictactoe-train-takes-no-data = this method learns by playing itself, so it takes no --data.
tictactoe-train-takes-no-rounds = only ultimate takes --rounds.
tictactoe-bad-file = cannot use { $file }: { $cause }
tictactoe-no-nets = it holds none of { $names }; `parlor train` writes them
tictactoe-wrong-shape = it has { $found }, and a file of this name needs { $needed }
tictactoe-net-overflows = its weights are so large that a sum may not be finite
tictactoe-net-line = line { $line } of the input: { $cause }
tictactoe-net-inputs =
    the net takes { $needed ->
        [one] 1 number
       *[other] { $needed } numbers
    }, separated by white space, not { $found }
tictactoe-net-not-finite = the net's output for it is not finite

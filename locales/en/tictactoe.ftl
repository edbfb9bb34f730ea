command-tictactoe = Play tic-tac-toe
command-tictactoe-play = Play tic-tac-toe against the bot
    .first = Who makes the first move (you, unless you say)
choice-first-me = Me
choice-first-opponent = My opponent
choice-first-random = Toss a coin

tictactoe-name = Tic-tac-toe
tictactoe-heading = { $name } · { $x } (X) against { $o } (O)
tictactoe-opening = You start, { $player }. Press a cell.
tictactoe-bot-moved = I took cell { $cell }. Your move, { $player }.
tictactoe-drawn = A draw.
tictactoe-bot-won = Three in a row: I win.
tictactoe-player-won = Three in a row: { $player } wins!
tictactoe-rematch = Rematch

tictactoe-bystander = This game is { $player }'s. Start your own with `/tictactoe play`.
tictactoe-out-of-turn = It is not your turn.
tictactoe-taken = That cell is taken.

tictactoe-easy = easy
tictactoe-medium = medium
tictactoe-hard = hard

## parlor assist tictactoe

tictactoe-assist =
    As { $mark }, the { $level } level takes { $count ->
        [one] cell
       *[other] one of the cells
    } { $cells }, counting from 1 row by row.
tictactoe-board-symbol = "{ $symbol }" is not a cell. Write X, O, or a dot for an empty one, as in X.O/.X./...
tictactoe-board-cells = A board has 9 cells, as in X.O/.X./..., and this one has { $count }.
tictactoe-board-turns = This board has { $x } X and { $o } O. X moves first, so it has as many as O or one more.
tictactoe-board-played-on = No game reaches this board: a move was made after { $mark } had won.

## parlor eval tictactoe

tictactoe-eval-heading = The { $level } level, against a player who moves at random:
tictactoe-eval-first = Moving first, it { $odds }.
tictactoe-eval-second = Moving second, it { $odds }.
tictactoe-eval-odds = wins { $win }%, draws { $draw }% and loses { $loss }%
tictactoe-eval-optimal = Over all positions, { $share }% of its moves keep the best result.
tictactoe-eval-unbeatable = No line beats it, from either side.
tictactoe-eval-beaten = You can beat it as { $mark }, if the game goes { $cells } (X first, cells counted from 1).

## parlor train, parlor net, and their files

tictactoe-train-wrote = Wrote { $files }.
tictactoe-train-missed = the net misses an output of { $file } by { $error }. Do two rows contradict each other, or is a number far outside -1 to 1?
tictactoe-train-diverged = { $file } cannot be learnt, because its numbers are too large. Keep them near -1 to 1.
tictactoe-train-edited = { $file } has been edited, and would be overwritten. To learn from it, add --data { $folder }; to start afresh, delete it.
tictactoe-train-takes-no-data = td learns by playing itself, so it takes no --data.
tictactoe-bad-file = cannot use { $file }: { $cause }
tictactoe-no-nets = it holds none of { $names }; `parlor train` writes them
tictactoe-wrong-shape = it has { $found }, and a file of this name needs { $needed }
tictactoe-net-overflows = its weights are so large that a sum may not be finite
tictactoe-net-line = line { $line } of the input: { $cause }
tictactoe-net-encoding = it is neither UTF-8 nor UTF-16
tictactoe-net-inputs =
    the net takes { $needed ->
        [one] 1 number
       *[other] { $needed } numbers
    }, separated by white space, not { $found }
tictactoe-net-not-finite = the net's output for it is not finite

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

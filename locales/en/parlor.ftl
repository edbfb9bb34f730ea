bot-name = Parlor
someone = someone
number = { $value }
decimal = { $whole }.{ $tenth }
back = Back
and-more = and { $count } more
at-time = at { $time } UTC

language-name = { $english }

## Any game

game-of = { $game } ({ $player })
halt-stopped = { $player } stopped this game.
halt-idle = This game expired, because nobody moved for too long.

board-moved = This game goes on further down.

## /help

command-help = How to play, with a button to start each game
help-heading = Parlor: three thinking games
help-dailies = ☀️ Dailies: one private try a day.
help-daily-post = { $command } sets up a daily post of the winners.
help-public = A game that you start is posted here.
help-menu = Rules and commands
help-commands = Commands
help-options = Pick one, and it lists its options.
help-server = Rankings and settings
help-stored = What is stored
help-stored-text =
    • Games in play, with the ids and names of their players and what they entered. A finished game is deleted after { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
    • Your results, ratings and streaks, with your id and name.
    • A server's settings, and counts of moves that teach its apprentice, with no names.
    I never read the chat, and I keep no picture.
    { $forget } erases all that is yours. Only a keyed hash of your try at today's daily stays until the day ends, so that nobody gets a second one.
help-lifetimes =
    A game with no clock waits at least { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    } for a move, and days if it is against me. Rematches and paging work for { $days ->
        [one] 1 day
       *[other] { $days } days
    }.

## /stop

command-stop = End one of your games in this channel; a moderator may end any
stop-nothing = No game is being played in this channel.
stop-none-yours = You have no game here to stop. Only a moderator can stop other people's.
stop-which = Which game should I stop?
stop-menu = Choose a game
stop-entry =
    { $game }, last move { $minutes ->
        [0] just now
        [one] 1 minute ago
       *[other] { $minutes } minutes ago
    }
stop-done = Stopped: { $game }.

## Refusals

press-stale = The game had already moved on, so that press did nothing. The board is up to date now.
game-over = That game is over.
too-many-requests = I am still working through your last requests. Give me a moment, then try again.
too-busy = I have too much to think about just now. Please try again in a few seconds.
too-many-posts = That is { $limit } posts from you here within a minute. I can post for you again { $again }.
games-channel-only = On this server, games that everyone sees are played in { $channel }.
too-many-in-channel = This channel already has { $limit } games going. Finish one, or end one with `/stop`.
too-many-of-yours = You already have { $limit } games going. Finish one, or end one with `/stop` in its channel.
game-switched-off = That game is switched off on this server. Whoever manages the server can switch it on with `/settings`.
game-not-over = This game is not over yet.
sequel-started = The next game has already started.
game-forgotten =
    That game has expired: I keep a finished game for { $days ->
        [one] 1 day
       *[other] { $days } days
    }. Start a new one; `/help` shows how.
game-unreadable = That game's saved state is damaged, so it cannot go on. Sorry. Other games are not affected.
being-updated = I am being updated, and cannot open that just now. Nothing is lost: try again in a few minutes.
record-damaged = A stored record is damaged. I have left it as it is, for whoever runs this bot to mend.
unknown-command = I have no command /{ $command }. `/help` lists the ones I have.
unknown-control = I do not know that button. `/help` shows how to start a new game.
option-takes-number = { $option } takes a number from { $min } to { $max }.
option-takes-one-of = { $option } takes one of: { $values }.
option-missing = That command needs its { $option }, like this: { $example }
options-unreadable = I could not read that command's options. `/help` has an example.

## Trouble

internal-error = Something went wrong on my side, so that probably did not count. Please try again.
reply-refused = Something went wrong on my side: Discord would not show my reply.
reply-below = That took a moment. Here it comes.
form-too-late = I was too slow to open the form. Please try again.
upload-too-large = That file is over { $megabytes } MB. Send a plain screenshot.
upload-failed = I could not download that picture. Please send it again.
upload-not-discord = I take only pictures that were uploaded to Discord.
upload-unreadable = I cannot read { $path }: { $cause }

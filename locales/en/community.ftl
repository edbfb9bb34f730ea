choice-game-wordhunt = Word Hunt
choice-game-tictactoe = Tic-tac-toe
choice-game-mastermind = Mastermind
choice-game-wordhunt-daily = { daily-name }
choice-game-mastermind-daily = { mastermind-daily-name }
servers-only = That works only in a server.

## /stats and /leaderboard

command-stats = Show your results, or someone else's
    .user = Whose results (yours, unless you say)
command-leaderboard = Show this server's best players
    .game = One game's rankings
    .period = A week, or all time (unless you say)
choice-period-week = This week
choice-period-last-week = Last week
choice-period-all = All time
stats-heading = Results of { $player } on this server
stats-heading-everywhere = Results of { $player } from everywhere
stats-none = { $player } has no results here yet. Only games that count for a ranking give one.
stats-bot = Bots have no results.
stats-others-in-servers = You can look up other people only in a server.
leaderboard-heading = This server's best of all time
leaderboard-heading-week = This server's best since Monday
leaderboard-heading-last-week = This server's best of last week
leaderboard-week-empty = The new week has no leader yet.
leaderboard-empty = No table has a leader here yet. Play a daily or challenge a friend to start one. Your other results are in { $command }.
leaderboard-this-week = This week
leaderboard-last-week = Last week
leaderboard-all-time = All time
leaderboard-my-place = My place
leaderboard-menu = See one table in full
place-entry = { $place }. { $player } · { $figures }
places-more-tied = and { $count } more in that place
table-rule-days = Ranked by average. With fewer than { $days } days, the missing ones count as nothing found.
table-rule-games = Ranked by average. With fewer than { $games } games, the missing ones count as lost.
amount-points = { $count } { $count ->
        [one] point
       *[other] points
    }
amount-guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
amount-mean-guesses = { $mean } guesses
amount-games = { $count } { $count ->
        [one] game
       *[other] games
    }
amount-days = { $count } { $count ->
        [one] day
       *[other] days
    }
brief-record = { $wins } won, { $draws } drawn
brief-nothing-found = nothing found
brief-rating = rated { $rating }
brief-average = avg { $amount }
figures-unreadable = cannot be read
figures-record = { $wins } won, { $draws } drawn, { $losses } lost
figures-rating = rated { $rating } ({ $record })
figures-highest =
    best { $highest } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
figures-total = { $total } in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
figures-mean = { $mean } on average in { $games ->
        [one] 1 game
       *[other] { $games } games
    }
figures-streak = longest streak { $longest ->
        [one] 1 day
       *[other] { $longest } days
    } (now { $streak }), { $score }
figures-progress = { $mean } on average and { $highest } at best, in { $games ->
        [one] 1 turn
       *[other] { $games } turns
    }
figures-trend = The last { $count }: { $bars } { $mean } on average
running-record = All matches: { $one } { $wins }–{ $losses } { $other }{ $draws ->
        [0] {""}
       *[other] , { $draws } drawn
    }

## /settings

command-settings = Change this server's languages, games and daily post
    .language = The language of messages that everyone sees
    .words = The language of word games
    .game = A game or a daily to switch on or off
    .enabled = Whether that game is on
    .daily-channel = Where to post the dailies and yesterday's winners, once a day
    .daily-hour = The hour of that post, in the server's time zone (9 unless you say)
    .timezone = The server's time zone, such as Europe/Berlin (UTC unless you say)
    .games-channel = The only channel for games that everyone sees
choice-language-auto = Same as the server
choice-words-auto = The bot's default
settings-heading = Settings for this server
settings-language = Language of shared messages
settings-words = Language of word games
settings-games = Press a game to switch it on or off. Games under way go on.
settings-on = { $game }: on
settings-off = { $game }: off
settings-post = Daily post
settings-post-about = Once a day I post yesterday's winners and a button for each daily. It pings nobody. If today's hour has passed, the first post goes out as soon as you pick a channel.
settings-post-off = Daily post: off. With a channel, it goes out at { $time }.
settings-post-on = Daily post: in { $channel } at { $time }
settings-post-gone = The daily post has stopped, because its channel is gone. Pick another.
settings-post-closed = The daily post has stopped, because I may not post in { $channel }. Let me view it and send messages there, then pick it again.
settings-post-refused = Discord blocked the daily post in { $channel }, most likely by an AutoMod rule. I will try again tomorrow.
settings-post-delayed = Discord is not taking today's post in { $channel } yet. I keep trying.
settings-post-unconfirmed = Discord failed, and never said whether today's post reached { $channel }. If it is not there, I can send it now.
settings-post-send = Send it now
settings-cannot-post = I may not post in { $channel }, so nothing was changed. Let me view it and send messages there, or pick another.
settings-post-stop = Stop posting
settings-zone = New dailies come at midnight in { $zone }
settings-zone-menu = Time zone
settings-zone-field = Its IANA name
settings-other-zone = Another zone
settings-hour-menu = Hour of the post
settings-channel-menu = Pick a channel
settings-channel = Games channel
settings-channel-about = Keep the games that everyone sees to one channel and its threads. Private play works everywhere.
settings-channel-on = Public games: only in { $channel }
settings-channel-off = Public games: in any channel
settings-anywhere = Allow any channel
settings-not-a-channel = { $typed } is not a channel. Pick one from the list.
settings-not-a-zone = I know no time zone { $typed }. Give its IANA name, such as { $example }.
settings-game-and-enabled = To switch a game, give both `game` and `enabled`.
settings-managers-only = Only someone with the Manage Server permission can change the settings.

## /forget-me

command-forget-me = Erase everything that the bot has stored about you
forget-question = This stops and deletes your games, and erases your results, ratings and streaks on every server. It cannot be undone. Messages already in a chat stay there.
forget-yes = Erase my data
forget-no = Keep it
forget-kept = Nothing was erased.
forget-done = Your data is erased.
forget-partly = I am being updated, so one of your games is still stored. All else is erased. Please use `/forget-me` again in a few minutes.

## Any daily

daily-heading = { $contest } no. { $number }
daily-start = Start
daily-share = Share
daily-ranking = Ranking
daily-yesterday = Yesterday
daily-earlier = The day before
daily-today = Today
daily-play = Play today's
daily-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } of { $players }
daily-streak = 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
daily-leaders = { $players } played on this server:
daily-nothing-found = Nobody found anything.
daily-next = The next one comes { $when }.
daily-answer-later = The answer is shown { $when }, when nobody can still play it.
daily-played-elsewhere = You played this one elsewhere, so it is not ranked here.
daily-one-try = You have had your try at this one.
daily-nothing-to-share = You have no result for that day.
daily-shared-already = You have already shared that result.
daily-too-old = I keep a daily for only { $days } days.
daily-gone = That daily is over. { $command } has today's.

## The morning post

post-heading = ☀️ Today's puzzles, no. { $number }
post-streak = 🔥 Server streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
post-yesterday = Yesterday { $players } played:
post-nobody-yet = Today: nobody yet. Be the first!
post-today = Today: { $names }
post-last-week = 🏆 Last week's winners
post-play = Play { $contest }

## The daily code

command-mastermind-daily = Find today's code in private, in as few guesses as you can
ranking-mastermind-daily = { mastermind-daily-name }
mastermind-daily-name = Mastermind daily
mastermind-daily-invitation = One code for everyone today, with its colours and places shuffled for you. It has 4 pegs of 6 colours, and you have { $tries } tries and no clock. The fewest guesses win.
mastermind-daily-guesses = { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
mastermind-daily-not-found = not found
mastermind-daily-gave-up = gave up
mastermind-daily-par = { $score } · par { $par }
mastermind-daily-under-par = { $score } · par { $par }. That beats the bot! 🎉
mastermind-daily-give-up = Give up
mastermind-daily-give-up-question = Give up? It ranks last, and there is no second try today.
mastermind-daily-play-on = Play on
mastermind-daily-yours = You: { $score }
mastermind-daily-mine = My way to it, which is par: { $count }
daily-not-yours = That turn is someone else's. Take your own with `/mastermind daily`.

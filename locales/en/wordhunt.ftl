command-wordhunt = Solve and play Word Hunt
command-wordhunt-solve = Solve a Word Hunt board: the best words for the time you have, on one screen
    .board = The letters, row by row. Leave it out to paste into a form
    .image = A screenshot of the board
    .language = The word list to use, if the letters do not show it
    .order = The plan for swiping, unless you ask for the longest words first
    .private = Show the answer to you alone
    .common = List only common words
    .rules = How words score (Word Hunt's way, unless the board has a Qu tile)
    .on-message = Solve Word Hunt board
    .seconds = The time to plan for (a screenshot's clock, else 80)
command-wordhunt-practice = Practise alone, with hints and a review
    .shape = The board's shape (4x4, unless you say)
    .language = The language of the words
    .seconds = How long you have (no clock, unless you say)
    .richness = How full of words the boards are (rich, unless you say)
    .board = A board of your own: its letters, row by row
    .image = A board of your own, as a screenshot
command-wordhunt-play = Start a round for the channel, or a match against a friend
    .shape = The board's shape (4x4, unless you say)
    .language = The language of the words
    .seconds = How long each player has (80, unless you say)
    .opponent = A friend, for a match that each of you plays in your own time
    .hours = How many hours it stays open (a match: 24, unless you say)
command-wordhunt-enter = Enter words during your turn
    .words = As many as you like, with spaces between them
command-wordhunt-review = See what you missed on a board from the phone game
    .board = The letters, row by row
    .words = The words that you found, with spaces between them
    .language = The word list to use, if the letters do not show it
    .image = A screenshot of the board, in place of its letters
command-wordhunt-daily = Play today's board, the same for everyone
choice-order-swipe = Swipe order
choice-order-score = Longest first
choice-rules-wordhunt = Word Hunt
choice-rules-boggle = Boggle
choice-shape-4x4 = 4x4
choice-shape-5x5 = 5x5
choice-shape-donut = Donut
choice-shape-cross = Cross
choice-richness-rich = Rich: full of words
choice-richness-typical = Typical: like the phone game's
ranking-wordhunt-turns = Word Hunt, timed turns
ranking-wordhunt-matches = Word Hunt, matches
ranking-wordhunt-daily = { daily-name }
ranking-wordhunt-standard-round = Word Hunt, best 4x4 round
ranking-wordhunt-other-round = Word Hunt, rounds with other options
ranking-wordhunt-round = Word Hunt, earlier rounds

## Help

wordhunt-headline = 🔤 Word Hunt: type your board or send a screenshot, and I solve it.
wordhunt-headline-button = Solve a board
wordhunt-help-rules = Join tiles that touch, also by a corner, into words of 3 or more letters. A word uses each tile once.
wordhunt-help-points = Six letters score 1,400, and each further one 400 more. So add every ending that you can to a word that you have found.
wordhunt-help-solve = Playing on your phone? Type the board or send a screenshot, and I plan the time you have.
wordhunt-help-practice = Practise Word Hunt
wordhunt-help-round = Start a round

## A solved board

wordhunt-name = Word Hunt
wordhunt-boggle = Boggle rules
wordhunt-totals =
    { $words ->
        [one] 1 word
       *[other] { $words } words
    } · { $points ->
        [one] 1 point
       *[other] { $points } points
    }
wordhunt-plan = { $language } · Plan: about { $points } in { $seconds } s
wordhunt-unsure = Check { $tiles }: I am unsure.
wordhunt-unsure-many = Check the { $count } letters marked “?”.
wordhunt-read-as = I read these letters as { $language }.
wordhunt-other-language = Solve in { $language }
wordhunt-picture = The same words, with their paths drawn on the board
wordhunt-word = { $word } · { $points }
wordhunt-footer = { $language } · Page { $page } of { $pages }
wordhunt-hidden =
    { $count ->
        [one] 1 offensive word is
       *[other] { $count } offensive words are
    } counted but not shown.
wordhunt-no-words = { $language }: there are no words to list.
wordhunt-back = Back
wordhunt-next = Next
wordhunt-to-plan = The plan
wordhunt-common-only = Common only
wordhunt-common-words = Common words
wordhunt-all-words = All words
wordhunt-fix-letters = Fix letters
wordhunt-share = Share
wordhunt-drill = Drill
wordhunt-path-menu = Draw a word's path
wordhunt-own-copy = That board is { $player }'s to page through, so this copy is yours.
wordhunt-word-gone = That word is no longer in the list.
wordhunt-too-many-paths = This board and word list have too many paths to search. Does the list hold long runs of one letter?
wordhunt-explain = How to read it
wordhunt-explain-family = A line is a family. Swipe RELATE, then the same path with each ending: RELATER, RELATERS, RELATES. The best family is first.
wordhunt-explain-picture = In the picture, start at the square and follow the bold arrows. The rings are the endings' tiles.
wordhunt-explain-star = A starred word is rare, and the game may refuse it.
wordhunt-explain-points = The points are an estimate for a quick player who looks back here every few words.
wordhunt-explain-arrows = In the list of all words, { $example } means: start in row 1, column 4, and follow the arrows.

## Asking for a board

wordhunt-example = oatr ihps htnr enei
wordhunt-form-title = Solve a Word Hunt board
wordhunt-form-board = The letters, row by row
wordhunt-fix = Fix the board
wordhunt-type-it = Type the board
wordhunt-in-play = That board, or a part of it, is being played right now. Ask again when the round is over.
wordhunt-daily-in-play = That is today's daily board, or a part of it. Ask again when nobody can still play it.

## A turn

turn-start = Start
turn-swipe = Swipe
turn-waiting = You have { $seconds } seconds, once you start. Swipe in your browser, or press Start to type here.
turn-start-first = Press Start first, to see the board.
turn-not-yours = That turn is someone else's. Take your own with `/wordhunt daily` or `/wordhunt practice`.
turn-own-words = Your words: { $words }
turn-too-fast = Those words came faster than anyone can find them, so this turn is not ranked.
turn-form-due = Send it before time ends { $ends }
turn-on-page = You are swiping. Your score comes here when the turn ends.
turn-running = Your time ends { $ends }. Press Enter words, or use `/wordhunt enter`.
turn-no-clock = No clock. Press Enter words, or use `/wordhunt enter`.
turn-over = Your time is up.
turn-finished = You have finished your turn.
turn-enter = Enter words
turn-finish = Finish
turn-score =
    { $points } points from { $words ->
        [one] 1 word
       *[other] { $words } words
    }
turn-late = Too late to count. These would have scored { $points }.
turn-form-board = The board
turn-form-words = Your words
turn-form-example = tear tears stare
verdict-scores = Good: { $words }
verdict-already-found = Already found: { $words }
verdict-not-on-board = Not on the board: { $words }
verdict-not-in-list = Not in the list: { $words }
verdict-too-short = Under 3 letters: { $words }
verdict-no-words = No words came.

## A round

round-name = Word Hunt round
round-seconds = { $seconds } seconds each
round-invitation = Press Start to see the board in private; your own clock starts then. Joining ends { $last }, or sooner if everyone is done.
round-open-invitation = Play whenever you like: the board is hidden until you start. The round closes { $last }.
round-closing = Nobody else can join. The results come when the turns under way are played out.
round-unranked = It was stopped in the middle of someone's turn, so it is not ranked.
round-too-fast = { $player } · too fast to be ranked
round-players = Playing: { $players }
round-close = Close the round
round-still-open = The round is still going. Its results and your review come when it closes.
round-share = { $points } points ({ $share })
round-best-word = best word { $word }
round-nobody = Nobody played.
round-possible = The board held { $points } points in { $words } words.
round-missed = Nobody found: { $words }
round-another = Another round
round-over = That round is over.
round-too-late = It is too late to join. The round ends when the last turn does.
round-starter-closes = Only { $player } can close this round early.
round-one-at-a-time = This channel already has a round going. Press its Start button to join.
round-none = You have no turn going. Start one with `/wordhunt practice` or `/wordhunt play`.
match-name = Word Hunt match
match-invitation = { $challenger } against { $friend }. Each plays the same hidden board in their own time. It closes { $last }.
match-players = Started: { $players }
match-call-off = Call it off
match-under-way = This match is under way. Stopping it with `/stop` would lose it.
match-not-yours = That match is between { $one } and { $other }.
match-needs-a-friend = A match takes another person. To play alone, use `/wordhunt practice`.
match-still-open = The result and your review come when both of you have played.
match-your-turn = { $player }, your turn: { $rival } has played your Word Hunt match. It closes { $last }.
match-over = { $player }, your Word Hunt match is over. { $result }
match-won = { $winner } wins!
match-forfeited = { $winner } wins, since { $loser } dropped out.
match-drawn = It is a draw.
match-unplayed = It was not played out, and counts for nothing.
match-legend = A plus marks what only one of you found.
match-both-lists = Both lists
match-rematch = Rematch
match-has-rematch = The rematch has already started.
wordhunt-list-too-thin = I cannot make a board: the word list has no words of { $letters } letters or a little more.

## Practice

practice-name = Word Hunt practice
practice-next = Next board
practice-clock = Next, with a clock
practice-no-clock = Next, no clock
practice-hint = Hint
practice-previous = Last board's review
practice-unsure = I am unsure of { $tiles } in that picture. Check the letters, and send them like this: { $command }
hint-common-left = Common words left:
hint-rare-left = No common word is left. Rarer ones:
hint-count = { $letters } letters: { $count }
hint-start = The longest starts at { $tile }: { $pattern }
hint-none-left = You have found every word!

## A review

review-button = My review
review-heading = Word Hunt review
review-no-board = Give the board too, as `board` or `image`, like this: { $example }
review-percent = { $whole }.{ $tenth }%
review-share = { $share } of the board
review-endings = Endings that you left: { $count }, for +{ $points }
review-no-endings = You left no ending on your words.
review-families = The best families that you missed
review-best = The best families

## The daily board

daily-name = Word Hunt daily
daily-invitation = One board for everyone today, and one turn of { $seconds } seconds each. The clock starts when you press Start.
daily-result = See my result
daily-review-later = What you missed is shown once nobody can still play this board.

## Command line

solve-type-a-board = Type or paste the board, then press Ctrl-D on an empty line.
solve-reach =
    { $language } · about { $points } points in { $seconds } seconds, from the first { $words ->
        [one] word
       *[other] { $words } words
    }
solve-language-guessed = The letters were read as { $language }, but could be { $other }. For that, add --language { $code }.
solve-boggle-guessed = A board with a Qu tile gets Boggle's rules. For Word Hunt's points, add --rules wordhunt.

command-wordhunt = Word Hunt boards
command-wordhunt-solve = Find every word on a Word Hunt board, best first
    .board = The letters, row by row. Leave it out to paste into a form
    .language = The word list to use, if the letters do not show it
    .private = Show the answer to you alone

## A solved board

wordhunt-name = Word Hunt
wordhunt-summary =
    { $language } · { $words ->
        [one] 1 word
       *[other] { $words } words
    } · { $points ->
        [one] 1 point
       *[other] { $points } points
    }
# Four characters: a word's line has no more room.
wordhunt-start-tile = r{ $row }c{ $column }
wordhunt-word = { $word } · { $points }
wordhunt-footer = Page { $page } of { $pages }. Start at the row (r) and column (c), then follow the arrows.
wordhunt-hidden =
    { $count ->
        [one] 1 offensive word is
       *[other] { $count } offensive words are
    } counted but not shown.
wordhunt-no-words = This board has no words.
wordhunt-back = Back
wordhunt-next = Next
wordhunt-path-menu = Draw a word's path
wordhunt-own-copy = That board is { $player }'s to page through, so this copy is yours.
wordhunt-word-gone = That word is no longer in the list.
wordhunt-too-many-paths = This board and word list have too many paths to search. Does the list hold long runs of one letter?

## Asking for a board

wordhunt-example = oatr ihps htnr enei
wordhunt-form-title = Solve a Word Hunt board
wordhunt-form-board = The letters, row by row
wordhunt-fix = Fix the board

## A paste that is not a board

paste-too-long = That is over { $limit } characters. Send just the board.
paste-no-letters = No letters came. Send the board row by row, like this: { $example }
paste-several-boards = That holds more than one board. Send one at a time.
paste-title-or-rows = I cannot tell whether “{ $words }” is a title or part of the board. Send just the rows, all set out alike.
paste-letter-count =
    { $count ->
        [one] 1 letter
       *[other] { $count } letters
    } came; { $needed } make a { $side }x{ $side } board. For other sizes, put a space between the rows, like this: { $example }
paste-uneven-row =
    Row { $row } has { $tiles ->
        [one] 1 letter
       *[other] { $tiles } letters
    }, the others { $others }. Add what is missing, or write a dot for a hole.
paste-size = That grid is { $columns } wide and { $rows } high. A board has at least { $min } and at most { $max } tiles a side.
paste-digit = Row { $row } has the digit { $digit }, but a tile is a letter, or a dot for a hole.
paste-digit-for-letter = Row { $row } has the digit { $digit }; was { $letter } meant?
paste-not-a-tile = Row { $row } has { $character } ({ $code }), but a tile is a letter, or a dot for a hole.
paste-not-latin = { $letter } in row { $row } is not a Latin letter, as the others are.
paste-not-cyrillic = { $letter } in row { $row } is not a Cyrillic letter, as the others are.
paste-not-in-alphabet = { $letter } in row { $row } is not in the { $language } alphabet.
paste-english-and-turkish = { $english } is not a Turkish letter, and { $turkish } is not an English one. A board has one language.

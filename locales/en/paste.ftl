## A paste that is not a board

paste-too-long = That is over { $limit } characters. Send just the board.
paste-no-letters = No letters came. Send the board row by row, like this: { $example }
paste-link = That is a link, and I do not open links. Send the screenshot itself, or type the board.
paste-custom-emoji = I cannot read a server's own emoji as tiles. Type the letters, or send a screenshot.
paste-several-boards = There seem to be two boards or more. Send one at a time.
paste-title-or-rows = I cannot tell whether “{ $words }” is a title or part of the board. Send just the rows, all set out alike.
paste-wrong-size = The first line says { $stated_rows } by { $stated_columns }, and the grid is { $rows } by { $columns }.
paste-long-tile = { $tile } is no tile that I know. A tile is one letter, or Qu.
paste-spaces-for-holes = Some rows have spaces where others have letters. If those are gaps, type a dot for each: a dot stands for a hole.
paste-letter-count =
    { $count ->
        [one] 1 letter
       *[other] { $count } letters
    } came; { $needed } make a { $side }x{ $side } board. For other sizes, put a space between the rows, like this: { $example }
paste-uneven-row =
    Row { $row } has { $tiles ->
        [one] 1 letter
       *[other] { $tiles } letters
    }, the others { $others }. Even them out; a dot stands for a hole.
paste-size = That grid is { $columns } wide and { $rows } high. A board has at least { $min } and at most { $max } tiles a side.
paste-digit = Row { $row } has the digit { $digit }, but a tile is a letter, or a dot for a hole.
paste-digit-for-letter = Row { $row } has the digit { $digit }; was { $letter } meant?
paste-not-a-tile = Row { $row } has { $character } ({ $code }), but a tile is a letter, or a dot for a hole.
paste-not-latin = { $letter } in row { $row } is not a Latin letter, as the others are.
paste-not-cyrillic = { $letter } in row { $row } is not a Cyrillic letter, as the others are.
paste-not-in-alphabet = { $letter } in row { $row } is not in the { $language } alphabet.
paste-unknown-letter = { $letter } in row { $row } is in none of my languages: { $languages }.
paste-ligature = { $letter } stands for { $letters } in my word lists, so it cannot be one tile.
paste-mixed-languages = A board has one language, and none of mine has all of these tiles: { $letters }

## Command line

solve-bad-line = line { $line }: { $reason }
solve-one-row = That is one row at most. A batch has one board to a line, such as oatr/ihps/htnr/enei.
solve-bad-lines =
    { $count ->
        [one] 1 line was
       *[other] { $count } lines were
    } not scored.
solve-many-bad-lines = { $count } lines were not scored. Only the first { $shown } are named above.
solve-no-boards = None of the first { $count } lines is a board, so I stopped. A batch has one board a line.
solve-too-many-lines = The batch is over { $limit } lines, the limit for a batch.

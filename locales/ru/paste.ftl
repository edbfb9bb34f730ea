## A paste that is not a board

paste-too-long = Здесь больше { $limit } знаков. Пришлите только поле.
paste-no-letters = Букв не пришло. Пришлите поле ряд за рядом, например: { $example }
paste-link = Это ссылка, а ссылок я не открываю. Пришлите сам скриншот или введите поле.
paste-custom-emoji = Эмодзи сервера я не могу прочитать как клетки. Введите буквы или пришлите скриншот.
paste-several-boards = Похоже, здесь два поля или больше. Присылайте по одному.
paste-title-or-rows = Не пойму, «{ $words }» — это заголовок или часть поля. Пришлите только ряды, записанные одинаково.
paste-wrong-size = В первой строке сказано { $stated_rows } на { $stated_columns }, а поле — { $rows } на { $columns }.
paste-long-tile = Клетки { $tile } я не знаю. Клетка — это одна буква или Qu.
paste-spaces-for-holes = В некоторых рядах вместо букв пробелы. Если это пустые клетки, поставьте на месте каждой точку.
paste-letter-count = Пришло букв: { $count }, а для поля { $side }x{ $side } нужно { $needed }. Для других размеров разделите ряды пробелами, например: { $example }
paste-uneven-row =
    В ряду { $row } — { $tiles } { $tiles ->
        [one] буква
        [few] буквы
       *[many] букв
    }, а в остальных по { $others }. Уравняйте ряды; пустую клетку обозначает точка.
paste-size = Ширина этого поля { $columns }, высота { $rows }. Сторона должна быть от { $min } до { $max } клеток.
paste-digit = В ряду { $row } цифра { $digit }, а клетка — это буква или точка на месте пустой.
paste-digit-for-letter = В ряду { $row } цифра { $digit }; может быть, это { $letter }?
paste-not-a-tile = В ряду { $row } знак { $character } ({ $code }), а клетка — это буква или точка на месте пустой.
paste-not-latin = Буква { $letter } в ряду { $row } не латинская, в отличие от остальных.
paste-not-cyrillic = Буква { $letter } в ряду { $row } не кириллическая, в отличие от остальных.
paste-not-in-alphabet = Буквы { $letter } из ряда { $row } нет в алфавите этого языка ({ $language }).
paste-unknown-letter = Буквы { $letter } из ряда { $row } нет ни в одном из моих языков: { $languages }.
paste-ligature = В моих словарях { $letter } пишется как { $letters }, поэтому одной клеткой быть не может.
paste-mixed-languages = У поля один язык, а ни в одном из моих нет сразу всех этих букв: { $letters }

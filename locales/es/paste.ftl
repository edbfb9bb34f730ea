## A paste that is not a board

paste-too-long = Eso tiene más de { $limit } caracteres. Envía solo el tablero.
paste-no-letters = No llegó ninguna letra. Envía el tablero fila por fila, así: { $example }
paste-link = Eso es un enlace, y no abro enlaces. Envía la captura misma o escribe el tablero.
paste-custom-emoji = No puedo leer como casillas los emojis de un servidor. Escribe las letras o envía una captura.
paste-several-boards = Parece que hay dos tableros o más. Envíalos de uno en uno.
paste-title-or-rows = No sé si «{ $words }» es un título o parte del tablero. Envía solo las filas, todas escritas igual.
paste-wrong-size = La primera línea dice { $stated_rows } por { $stated_columns }, y el tablero es de { $rows } por { $columns }.
paste-long-tile = No conozco la casilla { $tile }. Una casilla es una letra, o Qu.
paste-spaces-for-holes = Algunas filas tienen espacios donde otras tienen letras. Si son huecos, escribe un punto por cada uno.
paste-letter-count =
    Cuento { $count } { $count ->
        [one] letra
       *[other] letras
    }; un tablero de { $side }x{ $side } tiene { $needed }. Para otros tamaños, separa las filas con espacios, así: { $example }
paste-uneven-row =
    La fila { $row } tiene { $tiles } { $tiles ->
        [one] letra
       *[other] letras
    }, y las demás { $others }. Iguálalas; un punto es un hueco.
paste-size = Esa cuadrícula mide { $columns } de ancho y { $rows } de alto. Un tablero tiene de { $min } a { $max } casillas por lado.
paste-digit = La fila { $row } tiene la cifra { $digit }, pero una casilla es una letra, o un punto si es un hueco.
paste-digit-for-letter = La fila { $row } tiene la cifra { $digit }; ¿querías poner { $letter }?
paste-not-a-tile = La fila { $row } tiene { $character } ({ $code }), pero una casilla es una letra, o un punto si es un hueco.
paste-not-latin = { $letter }, en la fila { $row }, no es una letra latina como las demás.
paste-not-cyrillic = { $letter }, en la fila { $row }, no es una letra cirílica como las demás.
paste-not-in-alphabet = { $letter }, en la fila { $row }, no está en el alfabeto de este idioma ({ $language }).
paste-unknown-letter = { $letter }, en la fila { $row }, no está en ninguno de mis idiomas: { $languages }.
paste-ligature = En mis listas, { $letter } se escribe { $letters }, así que no puede ser una sola casilla.
paste-mixed-languages = Un tablero tiene un solo idioma, y ninguno de los míos tiene todas estas letras: { $letters }

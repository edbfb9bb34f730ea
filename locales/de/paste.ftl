## A paste that is not a board

paste-too-long = Das sind über { $limit } Zeichen. Schick nur das Brett.
paste-no-letters = Es kamen keine Buchstaben an. Schick das Brett Zeile für Zeile, etwa so: { $example }
paste-link = Das ist ein Link, und Links öffne ich nicht. Schick den Screenshot selbst oder tipp das Brett ein.
paste-custom-emoji = Server-Emojis kann ich nicht als Felder lesen. Tipp die Buchstaben ein oder schick einen Screenshot.
paste-several-boards = Das scheinen zwei oder mehr Bretter zu sein. Schick sie einzeln.
paste-title-or-rows = Ich erkenne nicht, ob „{ $words }“ ein Titel oder ein Teil des Bretts ist. Schick nur die Zeilen, alle gleich geschrieben.
paste-wrong-size = Die erste Zeile sagt { $stated_rows } mal { $stated_columns }, das Brett hat aber { $rows } mal { $columns }.
paste-long-tile = Ein Feld { $tile } kenne ich nicht. Ein Feld ist ein Buchstabe oder Qu.
paste-spaces-for-holes = Manche Zeilen haben Leerzeichen, wo andere Buchstaben haben. Falls das Lücken sind, setz für jede einen Punkt.
paste-letter-count = Ich zähle { $count } Buchstaben; ein { $side }x{ $side }-Brett hat { $needed }. Setz für andere Größen Leerzeichen zwischen die Zeilen, etwa so: { $example }
paste-uneven-row = Zeile { $row } hat { $tiles } Buchstaben, die anderen { $others }. Gleich sie an; ein Punkt steht für eine Lücke.
paste-size = Dieses Raster ist { $columns } breit und { $rows } hoch. Ein Brett hat { $min } bis { $max } Felder pro Seite.
paste-digit = In Zeile { $row } steht die Ziffer { $digit }, aber ein Feld ist ein Buchstabe oder ein Punkt für eine Lücke.
paste-digit-for-letter = In Zeile { $row } steht die Ziffer { $digit }; war { $letter } gemeint?
paste-not-a-tile = In Zeile { $row } steht { $character } ({ $code }), aber ein Feld ist ein Buchstabe oder ein Punkt für eine Lücke.
paste-not-latin = { $letter } in Zeile { $row } ist anders als die übrigen kein lateinischer Buchstabe.
paste-not-cyrillic = { $letter } in Zeile { $row } ist anders als die übrigen kein kyrillischer Buchstabe.
paste-not-in-alphabet = { $letter } in Zeile { $row } gehört nicht zum Alphabet dieser Sprache ({ $language }).
paste-unknown-letter = { $letter } in Zeile { $row } gibt es in keiner meiner Sprachen: { $languages }.
paste-ligature = { $letter } steht in meinen Wortlisten für { $letters } und passt daher nicht auf ein Feld.
paste-mixed-languages = Ein Brett hat eine Sprache, und keine von meinen hat alle diese Felder: { $letters }

## A paste that is not a board

paste-too-long = Cela dépasse { $limit } caractères. Envoie seulement la grille.
paste-no-letters = Je n’ai reçu aucune lettre. Envoie la grille ligne par ligne, comme ceci : { $example }
paste-link = C’est un lien, et je n’ouvre pas les liens. Envoie la capture elle-même, ou tape la grille.
paste-custom-emoji = Je ne peux pas lire les émojis d’un serveur comme des cases. Tape les lettres, ou envoie une capture.
paste-several-boards = Il semble y avoir deux grilles ou plus. Envoie-les une par une.
paste-title-or-rows = Je ne sais pas si « { $words } » est un titre ou fait partie de la grille. Envoie seulement les lignes, toutes écrites pareil.
paste-wrong-size = La première ligne annonce { $stated_rows } sur { $stated_columns }, et la grille fait { $rows } sur { $columns }.
paste-long-tile = Je ne connais pas la case { $tile }. Une case est une lettre, ou Qu.
paste-spaces-for-holes = Certaines lignes ont des espaces là où d’autres ont des lettres. Si ce sont des trous, mets un point pour chacun.
paste-letter-count =
    Je compte { $count } { $count ->
        [one] lettre
       *[other] lettres
    } ; une grille { $side }x{ $side } en a { $needed }. Pour d’autres tailles, sépare les lignes par des espaces, comme ceci : { $example }
paste-uneven-row =
    La ligne { $row } a { $tiles } { $tiles ->
        [one] lettre
       *[other] lettres
    }, les autres { $others }. Égalise-les ; un point marque un trou.
paste-size = Cette grille fait { $columns } de large et { $rows } de haut. Il faut de { $min } à { $max } cases par côté.
paste-digit = La ligne { $row } contient le chiffre { $digit }, mais une case est une lettre, ou un point pour un trou.
paste-digit-for-letter = La ligne { $row } contient le chiffre { $digit } ; voulais-tu écrire { $letter } ?
paste-not-a-tile = La ligne { $row } contient { $character } ({ $code }), mais une case est une lettre, ou un point pour un trou.
paste-not-latin = { $letter }, à la ligne { $row }, n’est pas une lettre latine comme les autres.
paste-not-cyrillic = { $letter }, à la ligne { $row }, n’est pas une lettre cyrillique comme les autres.
paste-not-in-alphabet = { $letter }, à la ligne { $row }, n’est pas dans l’alphabet de cette langue ({ $language }).
paste-unknown-letter = { $letter }, à la ligne { $row }, n’existe dans aucune de mes langues : { $languages }.
paste-ligature = Dans mes listes, { $letter } s’écrit { $letters }, et ne peut donc pas tenir sur une case.
paste-mixed-languages = Une grille n’a qu’une langue, et aucune des miennes n’a toutes ces lettres : { $letters }

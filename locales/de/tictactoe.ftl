command-tictactoe = Tic-Tac-Toe spielen
command-tictactoe-play = Tic-Tac-Toe gegen ein neuronales Netz oder eine Person spielen
    .opponent = Wen du herausforderst (Standard: den Bot)
    .level = Wie gut der Bot spielt (Standard: mittel)
    .first = Wer anfängt (Standard: du)
    .open = Herausfordern, wer zuerst annimmt
    .pace = Zwischen Personen: Minuten pro Zug (Standard) oder ein Tag
command-tictactoe-ultimate = Ultimate Tic-Tac-Toe spielen: neun Bretter in einem
    .opponent = Wen du herausforderst (Standard: den Bot)
    .level = Wie gut der Bot spielt (Standard: mittel)
    .first = Wer anfängt (Standard: du)
    .open = Herausfordern, wer zuerst annimmt
    .pace = Zwischen Personen: Minuten pro Zug (Standard) oder ein Tag
command-tictactoe-apprentice = Sehen, wie weit das Netz ist, das von euch lernt
    .reset = Alles Gelernte löschen (auf einem Server nur für die Verwaltung)
choice-level-easy = Leicht
choice-level-medium = Mittel
choice-level-tricky = Knifflig
choice-level-hard = Schwer
choice-level-apprentice = Lehrling: lernt aus den Partien hier
choice-first-me = Ich
choice-first-opponent = Mein Gegenüber
choice-first-random = Münze werfen
choice-pace-live = Live: 3 Minuten pro Zug
choice-pace-slow = Gemächlich: ein Tag pro Zug

ranking-tictactoe-people = Tic-Tac-Toe untereinander
ranking-tictactoe-easy = Tic-Tac-Toe, Stufe leicht
ranking-tictactoe-medium = Tic-Tac-Toe, Stufe mittel
ranking-tictactoe-hard = Tic-Tac-Toe, Stufe schwer
ranking-tictactoe-apprentice = Tic-Tac-Toe gegen den Lehrling
ranking-tictactoe-ultimate-people = Ultimate untereinander
ranking-tictactoe-ultimate-easy = Ultimate, Stufe leicht
ranking-tictactoe-ultimate-medium = Ultimate, Stufe mittel
ranking-tictactoe-ultimate-tricky = Ultimate, Stufe knifflig
ranking-tictactoe-ultimate-hard = Ultimate, Stufe schwer

tictactoe-name = Tic-Tac-Toe
tictactoe-headline = ⭕ Tic-Tac-Toe: gegen meine neuronalen Netze oder gegen Freunde.
tictactoe-easy = leicht
tictactoe-medium = mittel
tictactoe-tricky = knifflig
tictactoe-hard = schwer
tictactoe-apprentice = Lehrling

## Challenges

tictactoe-challenge = { $name } · { $host } fordert { $guest } heraus
tictactoe-challenge-open = { $name } · { $host } fordert alle heraus
tictactoe-terms = { $starter } fängt an. Die Herausforderung verfällt { $when }.
tictactoe-slow-terms = Jeder Zug hat einen Tag Zeit, und ich sage euch, wer dran ist.
tictactoe-whoever-accepts = Wer annimmt,
tictactoe-accept = Annehmen
tictactoe-decline = Ablehnen
tictactoe-withdraw = Zurückziehen
tictactoe-declined = { $player } hat abgelehnt.
tictactoe-withdrawn = { $player } hat die Herausforderung zurückgezogen.
tictactoe-lapsed = Die Herausforderung ist ohne Antwort verfallen.

tictactoe-yourself = Du würdest gewinnen, aber auch verlieren. Nenne jemand anderen, oder lass `opponent` weg und spiel gegen mich.
tictactoe-other-bot = Andere Bots können meine Knöpfe nicht drücken. Nenne eine Person, oder lass `opponent` weg und spiel gegen mich.
tictactoe-open-and-named = Eine offene Herausforderung gilt allen. Gib entweder `opponent` oder `open` an.
tictactoe-own-challenge = Das ist deine eigene Herausforderung, also muss jemand anderes antworten. Du kannst sie zurückziehen.
tictactoe-not-challenged = Diese Herausforderung gilt { $player }. Starte deine eigene Partie mit { $command }.
tictactoe-not-your-challenge = Nur { $player } kann diese Herausforderung zurückziehen.

## The board

tictactoe-heading = { $name } · { $x } (X) gegen { $o } (O)
tictactoe-opening = Du fängst an, { $player }.
tictactoe-press-a-cell = Tippe auf ein Feld.
tictactoe-bot-moved = Ich habe Feld { $cell } genommen.
tictactoe-moved = { $player } hat Feld { $cell } genommen.
tictactoe-your-move = Du bist dran, { $player }.
tictactoe-clock = Deine Zeit endet { $when }.
tictactoe-notice = { $player } · { $name } gegen { $rival }.
tictactoe-notice-turn = Du bist dran. Deine Zeit endet { $when }.
tictactoe-resigned = { $player } hat aufgegeben.
tictactoe-out-of-time = { $player } hat die Zeit überschritten.
tictactoe-drawn = Remis.
tictactoe-bot-won = Drei in einer Reihe: Ich gewinne.
tictactoe-player-won = Drei in einer Reihe: { $player } gewinnt!
tictactoe-bot-won-by-default = Ich gewinne.
tictactoe-player-won-by-default = { $player } gewinnt.
tictactoe-called-off = Die Revanche wurde nie angenommen und zählt nicht.
tictactoe-score =
    Stand: { $host } { $won }, { $rival } { $lost }{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } remis
    }
tictactoe-resign = Aufgeben
tictactoe-rematch = Revanche
tictactoe-level-up = Nächste Stufe: { $level }
tictactoe-about-easy = Ich bin ein neuronales Netz und habe aus Zufallspartien gelernt.
tictactoe-about-medium = Ich bin zwei neuronale Netze und habe gelernt, jede Reihe einzeln zu bewerten.
tictactoe-about-hard = Ich bin ein neuronales Netz und habe im Spiel gegen mich selbst gelernt.

tictactoe-bystander = Hier spielt { $player }. Starte deine eigene Partie mit { $command }.
tictactoe-bystander-of-two = Hier spielen { $host } und { $guest }. Starte deine eigene Partie mit { $command }.
tictactoe-out-of-turn = Du bist nicht dran.
tictactoe-taken = Dieses Feld ist besetzt.

## Why?

tictactoe-why = Warum?
tictactoe-why-heading = Warum ich Feld { $cell } genommen habe
tictactoe-why-legend = Meine Meinung: ⭐ mein Zug 🟩 gern 🟨 weniger 🟥 ungern
tictactoe-why-apprentice = Die Zahl ist, was ich dort nach meinen Partien erwarte: etwa 1 ist ein Sieg, 0 eine Niederlage.
tictactoe-why-easy = Je höher die Zahl, desto eher spielt dort, wer eine Zufallspartie gewinnt.
tictactoe-why-medium = Die Zahl sagt, wie dringend mir eine Reihe scheint, die dort ziehen würde. Ein Strich heißt: keine.
tictactoe-why-hard = Jede Zahl ist, was ich mir von dem Zug erwarte, falls du Fehler machst: 1 ist ein Sieg, 0 ein Remis und -2 eine Niederlage.
tictactoe-why-tie = Die Felder { $cells } schienen mir gleich, also habe ich gelost.
tictactoe-why-truth = Darunter die Wahrheit: wie der Zug bei perfektem Spiel für mich endet.
tictactoe-why-wins = gewinnt
tictactoe-why-draws = remis
tictactoe-why-loses = verliert

## Review

tictactoe-review = Auswertung
tictactoe-review-lost = Zug { $number } hat die Partie verloren: { $player } nahm Feld { $cell }.
tictactoe-review-would-hold =
    { $count ->
        [one] Feld
       *[other] Jedes der Felder
    } { $cells } hätte das Remis gehalten.
tictactoe-review-would-win =
    { $count ->
        [one] Feld
       *[other] Jedes der Felder
    } { $cells } hätte gewonnen.
tictactoe-review-flawless = Niemand hat einen Fehler gemacht. Perfektes Spiel endet immer remis.
tictactoe-review-not-lost = Kein Zug hat diese Partie verloren: { $player } hätte sie noch halten können.
tictactoe-review-no-loser = Niemand hat diese Partie verloren.
tictactoe-missed =
    In Zug { $number } hätte { $player } mit { $count ->
        [one] Feld
       *[other] jedem der Felder
    } { $cells } den Sieg erzwingen können.

## The apprentice

apprentice-name = Der Lehrling
apprentice-play = Gegen den Lehrling
apprentice-untaught = Ich bin ein neuronales Netz und kann noch nichts. Ich lerne aus jeder Partie, die wir beenden.
apprentice-taught =
    Ich bin ein neuronales Netz und habe hier aus { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } gelernt.
apprentice-strength = Gegen Zufallszüge verliere ich { $x } als X und { $o } als O.
apprentice-percent = { $whole },{ $tenth } %
apprentice-better = Diese Partie hat mich besser gemacht!
apprentice-improved = { $news } Vorher waren es { $x } und { $o }.
apprentice-new-boards = Diese Partie hat mir { $boards ->
        [one] { $boards } neue Stellung
       *[other] { $boards } neue Stellungen
    } gezeigt.
apprentice-nothing-new = Das kannte ich alles schon. Zeig mir etwas Neues!
apprentice-of-server = Ich lerne daraus, wie jede klassische Partie auf diesem Server endet, und ahme nach, wer gewinnt oder remis spielt. Namen speichere ich nicht.
apprentice-of-player = Außerhalb eines Servers gehöre ich dir und lerne aus deinen klassischen Partien.
apprentice-how-to-reset = { $command } löscht alles, was ich gelernt habe.
apprentice-was-reset = Der Lehrling hat alles vergessen und fängt von vorn an.
apprentice-managers-only = Nur wer die Berechtigung „Server verwalten“ hat, kann den Lehrling zurücksetzen.

## Ultimate

ultimate-name = Ultimate Tic-Tac-Toe
ultimate-play = Ultimate spielen
ultimate-bot-moved = Ich habe Feld { $cell } auf Brett { $board } genommen.
ultimate-moved = { $player } hat Feld { $cell } auf Brett { $board } genommen.
ultimate-play-in = Spiel auf Brett { $board }.
ultimate-pick-a-board = Wähle ein offenes Brett.
ultimate-board = Brett { $board }
ultimate-other-board = Anderes Brett
ultimate-closed = Dieses Brett ist gewonnen oder voll.
ultimate-rules = Regeln
ultimate-rules-goal = Drei in einer Reihe gewinnen ein kleines Brett. Drei gewonnene Bretter in einer Reihe gewinnen die Partie.
ultimate-rules-sending = Das Feld, das du nimmst, schickt die Gegenseite auf das Brett mit derselben Nummer.
ultimate-rules-example = X nahm Feld 3 auf Brett 5, also muss O auf Brett 3 spielen. Klammern zeigen den letzten Zug.
ultimate-rules-closed = Wer auf ein gewonnenes oder volles Brett geschickt wird, wählt ein offenes. Bleibt kein Zug, ist es remis.
ultimate-review-turn = Zug { $number } hat die Partie gedreht: { $player } nahm Feld { $cell } auf Brett { $board } (?) und fiel von { $before } % auf { $after } %. Ich hätte Feld { $better_cell } auf Brett { $better_board } (!) genommen.
ultimate-review-no-turn = Ich finde keinen einzelnen Zug, der diese Partie gedreht hat.
ultimate-review-chances = Meine Schätzung für { $player } ({ $mark }):
ultimate-move-by-move = Zug für Zug
ultimate-move-by-move-legend = Ein Zug ist ein Brett und sein Feld. 100 % ist ein sicherer Sieg, 50 % ausgeglichen.

## Help

tictactoe-help-rules = Markiert abwechselnd ein Feld. X fängt an, drei in einer Reihe gewinnen.
tictactoe-help-example = Hier muss X die 3 nehmen, um O zu stoppen. Das droht 6 und 7 zugleich, also gewinnt X.
tictactoe-help-ultimate = { $name } sind neun Bretter in einem: Dein Feld schickt die Gegenseite auf das Brett mit seiner Nummer.
tictactoe-help-apprentice = { $name } kann anfangs nichts und lernt aus den Partien hier.
tictactoe-start = Tic-Tac-Toe starten
ultimate-start = Ultimate starten
apprentice-start = Mit dem Lehrling starten
tictactoe-challenge-anyone = Alle herausfordern

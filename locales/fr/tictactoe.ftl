command-tictactoe = Jouer au morpion
command-tictactoe-play = Jouer au morpion contre un réseau de neurones ou une personne
    .opponent = La personne à défier (le bot par défaut)
    .level = Le niveau du bot (moyen par défaut)
    .first = Qui commence (toi par défaut)
    .open = Défier la première personne qui accepte
    .pace = Entre personnes : quelques minutes par coup (par défaut) ou un jour
command-tictactoe-ultimate = Jouer au morpion ultime : neuf grilles en une
    .opponent = La personne à défier (le bot par défaut)
    .level = Le niveau du bot (moyen par défaut)
    .first = Qui commence (toi par défaut)
    .open = Défier la première personne qui accepte
    .pace = Entre personnes : quelques minutes par coup (par défaut) ou un jour
command-tictactoe-apprentice = Voir où en est le réseau qui apprend de vous
    .reset = Effacer tout ce qu’il a appris (sur un serveur, réservé à qui le gère)
choice-level-easy = Facile
choice-level-medium = Moyen
choice-level-tricky = Rusé
choice-level-hard = Difficile
choice-level-apprentice = Apprenti : apprend des parties jouées ici
choice-first-me = Moi
choice-first-opponent = Mon adversaire
choice-first-random = Pile ou face
choice-pace-live = En direct : 3 minutes par coup
choice-pace-slow = Lent : un jour par coup

ranking-tictactoe-people = Morpion entre personnes
ranking-tictactoe-easy = Morpion, niveau facile
ranking-tictactoe-medium = Morpion, niveau moyen
ranking-tictactoe-hard = Morpion, niveau difficile
ranking-tictactoe-apprentice = Morpion contre l’apprenti
ranking-tictactoe-ultimate-people = Morpion ultime entre personnes
ranking-tictactoe-ultimate-easy = Morpion ultime, niveau facile
ranking-tictactoe-ultimate-medium = Morpion ultime, niveau moyen
ranking-tictactoe-ultimate-tricky = Morpion ultime, niveau rusé
ranking-tictactoe-ultimate-hard = Morpion ultime, niveau difficile

tictactoe-name = Morpion
tictactoe-headline = ⭕ Morpion : contre mes réseaux de neurones ou tes amis.
tictactoe-easy = facile
tictactoe-medium = moyen
tictactoe-tricky = rusé
tictactoe-hard = difficile
tictactoe-apprentice = apprenti

## Challenges

tictactoe-challenge = { $name } · { $host } défie { $guest }
tictactoe-challenge-open = { $name } · { $host } défie qui veut
tictactoe-terms = { $starter } commence. Le défi expire { $when }.
tictactoe-slow-terms = Un jour par coup, et je préviens la personne dont c’est le tour.
tictactoe-whoever-accepts = La personne qui accepte
tictactoe-accept = Accepter
tictactoe-decline = Refuser
tictactoe-withdraw = Retirer
tictactoe-declined = { $player } a refusé.
tictactoe-withdrawn = { $player } a retiré son défi.
tictactoe-lapsed = Le défi a expiré sans réponse.

tictactoe-yourself = Tu gagnerais, mais tu perdrais aussi. Choisis quelqu’un d’autre, ou retire `opponent` pour jouer contre moi.
tictactoe-other-bot = Les autres bots ne peuvent pas appuyer sur mes boutons. Choisis une personne, ou retire `opponent` pour jouer contre moi.
tictactoe-open-and-named = Un défi ouvert s’adresse à tout le monde : indique soit `opponent`, soit `open`.
tictactoe-own-challenge = C’est ton propre défi : quelqu’un d’autre doit y répondre. Tu peux le retirer.
tictactoe-not-challenged = Ce défi est pour { $player }. Lance ta propre partie avec { $command }.
tictactoe-not-your-challenge = Il n’y a que { $player } qui puisse retirer ce défi.

## The board

tictactoe-heading = { $name } · { $x } (X) contre { $o } (O)
tictactoe-opening = Tu commences, { $player }.
tictactoe-press-a-cell = Appuie sur une case.
tictactoe-bot-moved = J’ai pris la case { $cell }.
tictactoe-moved = { $player } a pris la case { $cell }.
tictactoe-your-move = À toi, { $player }.
tictactoe-clock = Ton temps expire { $when }.
tictactoe-notice = { $player } · { $name } contre { $rival }.
tictactoe-notice-turn = À toi. Ton temps expire { $when }.
tictactoe-resigned = { $player } a abandonné.
tictactoe-out-of-time = { $player } a dépassé le temps.
tictactoe-drawn = Match nul.
tictactoe-bot-won = Trois alignés : je gagne.
tictactoe-player-won = Trois alignés : { $player } gagne !
tictactoe-bot-won-by-default = Je gagne.
tictactoe-player-won-by-default = { $player } gagne.
tictactoe-called-off = La revanche n’a jamais été acceptée : elle ne compte pas.
tictactoe-score =
    Score : { $host } { $won }, { $rival } { $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } nul
       *[other] , { $drawn } nuls
    }
tictactoe-resign = Abandonner
tictactoe-rematch = Revanche
tictactoe-level-up = Niveau suivant : { $level }
tictactoe-about-easy = Je suis un réseau de neurones, formé sur des parties au hasard.
tictactoe-about-medium = Je suis deux réseaux de neurones, formés à juger une ligne à la fois.
tictactoe-about-hard = Je suis un réseau de neurones, formé en jouant contre moi-même.

tictactoe-bystander = C’est la partie de { $player }. Lance la tienne avec { $command }.
tictactoe-bystander-of-two = C’est la partie de { $host } et { $guest }. Lance la tienne avec { $command }.
tictactoe-out-of-turn = Ce n’est pas ton tour.
tictactoe-taken = Cette case est prise.

## Why?

tictactoe-why = Pourquoi ?
tictactoe-why-heading = Pourquoi j’ai pris la case { $cell }
tictactoe-why-legend = Mon avis : ⭐ mon coup 🟩 tentant 🟨 moins 🟥 pas du tout
tictactoe-why-apprentice = Chaque nombre est ce que mes parties m’y font attendre : vers 1 une victoire, vers 0 une défaite.
tictactoe-why-easy = Plus le nombre est grand, plus je m’attends à y voir jouer qui gagne une partie au hasard.
tictactoe-why-medium = Chaque nombre est l’urgence que je prête à une ligne qui jouerait là. Un tiret : aucune.
tictactoe-why-hard = Chaque nombre est ce que j’attends de ce coup, si tu peux te tromper : 1 pour une victoire, 0 pour un nul, -2 pour une défaite.
tictactoe-why-tie = Les cases { $cells } me semblaient se valoir, alors j’ai tiré au sort.
tictactoe-why-truth = Dessous, la vérité : l’issue de ce coup pour moi en jeu parfait.
tictactoe-why-wins = gagne
tictactoe-why-draws = nul
tictactoe-why-loses = perd

## Review

tictactoe-review = Bilan
tictactoe-review-lost = Le coup { $number } a perdu la partie : { $player } a pris la case { $cell }.
tictactoe-review-would-hold =
    { $count ->
        [one] La case
       *[other] Chacune des cases
    } { $cells } aurait tenu le nul.
tictactoe-review-would-win =
    { $count ->
        [one] La case
       *[other] Chacune des cases
    } { $cells } aurait gagné.
tictactoe-review-flawless = Personne n’a fait d’erreur. Le jeu parfait mène toujours au nul.
tictactoe-review-not-lost = Aucun coup n’a perdu cette partie : { $player } pouvait encore la tenir.
tictactoe-review-no-loser = Personne n’a perdu cette partie.
tictactoe-missed =
    Au coup { $number }, { $player } pouvait forcer la victoire avec { $count ->
        [one] la case
       *[other] l’une des cases
    } { $cells }.

## The apprentice

apprentice-name = L’apprenti
apprentice-play = Affronter l’apprenti
apprentice-untaught = Je suis un réseau de neurones qui ne sait encore rien. J’apprends de chaque partie que nous finissons.
apprentice-taught = Je suis un réseau de neurones, formé ici sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
apprentice-strength = Contre des coups au hasard, je perds { $x } des parties avec X et { $o } avec O.
apprentice-percent = { $whole },{ $tenth } %
apprentice-better = Cette partie m’a fait progresser !
apprentice-improved = { $news } Avant, c’était { $x } et { $o }.
apprentice-new-boards = Cette partie m’a montré { $boards ->
        [one] { $boards } nouvelle position
       *[other] { $boards } nouvelles positions
    }.
apprentice-nothing-new = J’avais déjà vu tout cela. Montre-moi du nouveau !
apprentice-of-server = J’apprends de l’issue de chaque partie classique sur ce serveur, et j’imite qui gagne ou fait nul. Je ne garde aucun nom.
apprentice-of-player = Hors d’un serveur, je suis à toi, et j’apprends de tes parties classiques.
apprentice-how-to-reset = { $command } efface tout ce que j’ai appris.
apprentice-was-reset = L’apprenti a tout oublié et repart de zéro.
apprentice-managers-only = Il faut la permission « Gérer le serveur » pour réinitialiser l’apprenti.

## Ultimate

ultimate-name = Morpion ultime
ultimate-play = Essayer l’ultime
ultimate-bot-moved = J’ai pris la case { $cell } de la grille { $board }.
ultimate-moved = { $player } a pris la case { $cell } de la grille { $board }.
ultimate-play-in = Joue dans la grille { $board }.
ultimate-pick-a-board = Choisis une grille ouverte.
ultimate-board = Grille { $board }
ultimate-other-board = Autre grille
ultimate-closed = Cette grille est gagnée ou pleine.
ultimate-rules = Règles
ultimate-rules-goal = Trois cases alignées gagnent une petite grille. Trois grilles alignées gagnent la partie.
ultimate-rules-sending = La case que tu prends envoie l’adversaire dans la grille du même numéro.
ultimate-rules-example = X a pris la case 3 de la grille 5 : O doit donc jouer dans la grille 3. Les crochets marquent le dernier coup.
ultimate-rules-closed = Si on t’envoie dans une grille gagnée ou pleine, tu en choisis une ouverte. S’il ne reste aucun coup, c’est match nul.
ultimate-review-turn = Le coup { $number } a fait basculer la partie : { $player } a pris la case { $cell } de la grille { $board } (?), passant de { $before } % à { $after } %. Je préfère la case { $better_cell } de la grille { $better_board } (!).
ultimate-review-no-turn = Je ne trouve aucun coup qui ait fait basculer cette partie.
ultimate-review-chances = Mon estimation pour { $player } ({ $mark }) :
ultimate-move-by-move = Coup par coup
ultimate-move-by-move-legend = Un coup, c’est une grille et sa case. 100 % est une victoire sûre, 50 % l’égalité.

## Help

tictactoe-help-rules = Marquez une case à tour de rôle. X commence, et trois cases alignées gagnent.
tictactoe-help-example = Ici, X doit prendre le 3 pour bloquer O. Cela menace à la fois 6 et 7 : X gagne.
tictactoe-help-ultimate = { $name }, c’est neuf grilles en une : la case que tu prends envoie l’adversaire dans cette grille.
tictactoe-help-apprentice = { $name } part de zéro et apprend des parties jouées ici.
tictactoe-start = Lancer un morpion
ultimate-start = Lancer l’ultime
apprentice-start = Affronter l’apprenti
tictactoe-challenge-anyone = Défier qui veut

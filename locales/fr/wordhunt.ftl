command-wordhunt = Résoudre et jouer à Word Hunt
command-wordhunt-solve = Résoudre une grille de Word Hunt : les meilleurs mots pour le temps qui reste, en un écran
    .board = Les lettres, ligne par ligne. Sans elles, un formulaire s’ouvre
    .image = Une capture de la grille
    .language = La liste de mots, si les lettres ne l’indiquent pas
    .order = Le plan à tracer (par défaut) ou les mots les plus longs d’abord
    .private = Ne montrer la réponse qu’à toi
    .common = Ne lister que les mots courants
    .rules = Le barème (Word Hunt, sauf si la grille a une case Qu)
    .on-message = Résoudre la grille Word Hunt
    .seconds = Le temps à prévoir (le chrono de la capture, sinon 80)
command-wordhunt-practice = S’entraîner en solo, avec indices et bilan
    .shape = La forme de la grille (4x4 par défaut)
    .language = La langue des mots
    .seconds = Ton temps (sans chrono par défaut)
    .richness = La richesse des grilles en mots (riche, sauf indication)
    .board = Ta propre grille : ses lettres, ligne par ligne
    .image = Ta propre grille, en capture d’écran
command-wordhunt-play = Lance une manche pour le salon ou un duel à deux
    .shape = La forme de la grille (4x4 par défaut)
    .language = La langue des mots
    .seconds = Le temps de chaque personne (80 par défaut)
    .opponent = Quelqu’un pour un duel que chacun joue quand il veut
    .hours = Combien d’heures cela reste ouvert (un duel : 24, sauf indication)
command-wordhunt-enter = Saisir des mots pendant ton tour
    .words = Autant que tu veux, séparés par des espaces
command-wordhunt-review = Voir ce que tu as manqué sur une grille du jeu mobile
    .board = Les lettres, ligne par ligne
    .words = Les mots que tu as trouvés, séparés par des espaces
    .language = La liste de mots, si les lettres ne l’indiquent pas
    .image = Une capture de la grille, à la place de ses lettres
command-wordhunt-daily = Jouer la grille du jour, la même pour tout le monde
choice-order-swipe = Ordre du plan
choice-order-score = Plus longs d’abord
choice-rules-wordhunt = Word Hunt
choice-rules-boggle = Boggle
choice-shape-4x4 = 4x4
choice-shape-5x5 = 5x5
choice-shape-donut = Anneau
choice-shape-cross = Croix
choice-richness-rich = Riche : pleine de mots
choice-richness-typical = Typique : comme dans le jeu mobile
ranking-wordhunt-turns = Word Hunt, tours chronométrés
ranking-wordhunt-matches = Word Hunt, duels
ranking-wordhunt-daily = { daily-name }
ranking-wordhunt-standard-round = Word Hunt, meilleure manche 4x4
ranking-wordhunt-other-round = Word Hunt, manches avec d’autres options
ranking-wordhunt-round = Word Hunt, anciennes manches

## Help

wordhunt-headline = 🔤 Word Hunt : tape ta grille ou envoie une capture, et je la résous.
wordhunt-headline-button = Résoudre une grille
wordhunt-help-rules = Relie des cases qui se touchent, même en diagonale, en mots de 3 lettres ou plus. Un mot ne passe qu’une fois par case.
wordhunt-help-points = Six lettres valent 1 400, et chaque lettre de plus 400. Ajoute donc à un mot trouvé toutes les terminaisons possibles.
wordhunt-help-solve = Tu joues sur ton téléphone ? Tape la grille ou envoie une capture, et je planifie le temps qui reste.
wordhunt-help-practice = S’entraîner au Word Hunt
wordhunt-help-round = Lancer une manche

## A solved board

wordhunt-name = Word Hunt
wordhunt-boggle = Règles du Boggle
wordhunt-totals =
    { $words } { $words ->
        [one] mot
       *[other] mots
    } · { $points } { $points ->
        [one] point
       *[other] points
    }
wordhunt-plan = { $language } · Ce plan : env. { $points } en { $seconds } s
wordhunt-unsure = Vérifie { $tiles } : j’ai un doute.
wordhunt-unsure-many = Vérifie les { $count } lettres marquées « ? ».
wordhunt-read-as = Langue supposée : { $language }.
wordhunt-other-language = Passer à : { $language }
wordhunt-picture = Les mêmes mots, avec leurs tracés sur la grille
wordhunt-word = { $word } · { $points }
wordhunt-footer = { $language } · Page { $page } sur { $pages }
wordhunt-hidden = Mots grossiers comptés, mais masqués : { $count }
wordhunt-no-words = { $language } : aucun mot à afficher.
wordhunt-back = Retour
wordhunt-next = Suivant
wordhunt-to-plan = Le plan
wordhunt-common-only = Courants seulement
wordhunt-common-words = Mots courants
wordhunt-all-words = Tous les mots
wordhunt-fix-letters = Corriger les lettres
wordhunt-share = Partager
wordhunt-drill = S’exercer
wordhunt-path-menu = Dessiner le tracé d’un mot
wordhunt-own-copy = C’est { $player } qui feuillette cette grille ; cette copie est à toi.
wordhunt-word-gone = Ce mot n’est plus dans la liste.
wordhunt-too-many-paths = Cette grille et cette liste donnent trop de tracés. La liste contient-elle de longues suites d’une même lettre ?
wordhunt-explain = Comment lire
wordhunt-explain-family = Une ligne est une famille. Trace RELATE, puis le même tracé avec chaque terminaison : RELATER, RELATERS, RELATES. La meilleure famille vient en premier.
wordhunt-explain-picture = Sur l’image, pars du carré et suis les flèches épaisses. Les anneaux sont les cases des terminaisons.
wordhunt-explain-star = Un mot étoilé est rare, et le jeu peut le refuser.
wordhunt-explain-points = Les points sont une estimation pour une personne rapide qui revient ici tous les quelques mots.
wordhunt-explain-arrows = Dans la liste de tous les mots, { $example } veut dire : pars de la ligne 1, colonne 4, et suis les flèches.

## Asking for a board

wordhunt-example = oatr ihps htnr enei
wordhunt-form-title = Résoudre une grille de Word Hunt
wordhunt-form-board = Les lettres, ligne par ligne
wordhunt-fix = Corriger la grille
wordhunt-type-it = Taper la grille
wordhunt-in-play = Cette grille, ou une partie, est en train d’être jouée. Redemande quand la manche sera finie.
wordhunt-daily-in-play = C’est le défi du jour, ou une partie. Redemande quand plus personne ne pourra y jouer.

## A turn

turn-start = Commencer
turn-swipe = Glisser
turn-waiting = Tu auras { $seconds } secondes dès le départ. Glisse dans ton navigateur, ou commence ici pour taper.
turn-start-first = Commence d’abord ton tour pour voir la grille.
turn-not-yours = Ce tour est à quelqu’un d’autre. Joue le tien avec `/wordhunt daily` ou `/wordhunt practice`.
turn-own-words = Tes mots : { $words }
turn-too-fast = Ces mots sont arrivés plus vite que personne ne peut les trouver, donc ce tour n’est pas classé.
turn-form-due = À envoyer : fin du temps { $ends }
turn-on-page = Tu joues du doigt. Ton score s’affichera ici à la fin du tour.
turn-running = Ton temps se termine { $ends }. Appuie sur « Saisir des mots » ou utilise `/wordhunt enter`.
turn-no-clock = Sans chrono. Appuie sur « Saisir des mots » ou utilise `/wordhunt enter`.
turn-over = Ton temps est écoulé.
turn-finished = Tu as terminé ton tour.
turn-enter = Saisir des mots
turn-finish = Terminer
turn-score =
    { $points } { $points ->
        [one] point
       *[other] points
    } avec { $words } { $words ->
        [one] mot
       *[other] mots
    }
turn-late = Trop tard. Ces mots auraient rapporté { $points }.
turn-form-board = La grille
turn-form-words = Tes mots
turn-form-example = mer mers rame
verdict-scores = Valables : { $words }
verdict-already-found = Déjà trouvés : { $words }
verdict-not-on-board = Pas sur la grille : { $words }
verdict-not-in-list = Pas dans la liste : { $words }
verdict-too-short = Moins de 3 lettres : { $words }
verdict-no-words = Je n’ai reçu aucun mot.

## A round

round-name = Manche de Word Hunt
round-seconds = { $seconds } secondes par personne
round-invitation = Appuie sur « Commencer » pour voir la grille en privé ; ton chrono part alors. Les entrées ferment { $last }, ou avant si tout le monde a fini.
round-open-invitation = Joue quand tu veux : la grille reste cachée jusqu’à ton départ. La manche ferme { $last }.
round-closing = Plus personne ne peut entrer. Les résultats arrivent à la fin des tours en cours.
round-unranked = Elle a été arrêtée en plein tour, donc elle n’est pas classée.
round-too-fast = { $player } · trop rapide pour être classé
round-players = En jeu : { $players }
round-close = Clore la manche
round-still-open = La manche continue. Les résultats et ton bilan arrivent à sa clôture.
round-share =
    { $points } { $points ->
        [one] point
       *[other] points
    } ({ $share })
round-best-word = meilleur mot { $word }
round-nobody = Personne n’a joué.
round-possible =
    La grille valait { $points } points en { $words } { $words ->
        [one] mot
       *[other] mots
    }.
round-missed = Personne n’a trouvé : { $words }
round-another = Autre manche
round-over = Cette manche est finie.
round-too-late = Il est trop tard pour entrer. La manche finit avec le dernier tour.
round-starter-closes = Il n’y a que { $player } qui puisse clore cette manche plus tôt.
round-one-at-a-time = Une manche est déjà en cours dans ce salon. Appuie sur son bouton « Commencer » pour jouer.
round-none = Tu n’as pas de tour en cours. Lances-en un avec `/wordhunt practice` ou `/wordhunt play`.
match-name = Duel de Word Hunt
match-invitation = { $challenger } contre { $friend }. Chacun joue la même grille cachée quand il veut. Fin { $last }.
match-players = A commencé : { $players }
match-call-off = Annuler
match-under-way = Ce duel a commencé. L’arrêter avec `/stop`, c’est le perdre.
match-not-yours = Ce duel oppose { $one } et { $other }.
match-needs-a-friend = Un duel se joue avec une autre personne. Pour jouer en solo, utilise `/wordhunt practice`.
match-still-open = Le résultat et ton bilan arrivent quand vous aurez joué tous les deux.
match-your-turn = { $player }, à toi : { $rival } a joué votre duel de Word Hunt. Fin { $last }.
match-over = { $player }, ton duel de Word Hunt est fini. { $result }
match-won = { $winner } gagne !
match-forfeited = { $winner } gagne par abandon de { $loser }.
match-drawn = Match nul.
match-unplayed = Il n’a pas été joué jusqu’au bout, et ne compte pas.
match-legend = Un + marque ce qu’un seul a trouvé.
match-both-lists = Les deux listes
match-rematch = Revanche
match-has-rematch = La revanche a déjà commencé.
wordhunt-list-too-thin = Je ne peux pas créer de grille : la liste n’a aucun mot de { $letters } lettres ou un peu plus.

## Practice

practice-name = Entraînement Word Hunt
practice-next = Grille suivante
practice-clock = Suivante, avec chrono
practice-no-clock = Suivante, sans chrono
practice-hint = Indice
practice-previous = Bilan précédent
practice-unsure = J’ai un doute sur { $tiles } dans cette image. Vérifie les lettres et envoie-les ainsi : { $command }
hint-common-left = Mots courants restants :
hint-rare-left = Plus aucun mot courant. Plus rares :
hint-count = { $letters } lettres : { $count }
hint-start = Le plus long part de { $tile } : { $pattern }
hint-none-left = Tu as trouvé tous les mots !

## A review

review-button = Mon bilan
review-heading = Bilan Word Hunt
review-no-board = Donne aussi la grille, avec `board` ou `image`, comme ceci : { $example }
review-percent = { $whole },{ $tenth } %
review-share = { $share } de la grille
review-endings = Terminaisons oubliées : { $count }, soit +{ $points }
review-no-endings = Tu n’as oublié aucune terminaison.
review-families = Les meilleures familles manquées
review-best = Les meilleures familles

## The daily board

daily-name = Word Hunt du jour
daily-invitation = Une grille pour tout le monde, et un seul tour de { $seconds } secondes. Le chrono part quand tu appuies sur « Commencer ».
daily-result = Voir mon résultat
daily-review-later = Ce que tu as manqué s’affichera quand plus personne ne pourra jouer cette grille.

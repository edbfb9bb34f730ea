command-mastermind = Percer des codes avec le bot
command-mastermind-pegs = Mastermind avec des pions de couleur
command-mastermind-pegs-bot-guesses = Choisissez ensemble un code secret, et le bot le trouvera
    .lies = 1 : vous pouvez mentir une fois, et gagnez si le bot dépasse le par (0 par défaut)
    .pegs = Le nombre de pions du code (4 par défaut)
    .colors = Le nombre de couleurs (6 par défaut)
    .repeats = Si une couleur peut se répéter (oui par défaut)
    .strategy = Comment le bot choisit ses essais
    .answers = Qui peut répondre au bot (tout le monde par défaut)
command-mastermind-pegs-we-guess = Trouvez ensemble le code du bot
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-pegs-duel = Trouvez le code du bot avant qu’il ne trouve le vôtre
    .strategy = La force du bot (maximale par défaut)
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-words = Mastermind avec des mots
command-mastermind-words-bot-guesses = Choisissez ensemble un mot secret, et le bot le trouvera
    .counting = Ce que compte une réponse (les lettres en commun par défaut)
    .length = Le nombre de lettres du mot (5 avec les pions noirs et blancs, sinon non dit)
    .lies = { command-mastermind-pegs-bot-guesses.lies }
    .language = La langue du mot
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
    .answers = { command-mastermind-pegs-bot-guesses.answers }
command-mastermind-words-we-guess = Trouvez ensemble le mot du bot
    .counting = { command-mastermind-words-duel.counting }
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-words-duel = Trouvez le mot du bot avant qu’il ne trouve le vôtre
    .strategy = { command-mastermind-pegs-duel.strategy }
    .counting = Ce que compte une réponse (pions noirs et blancs par défaut)
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-guess = Faire un essai dans le duel ou la partie we-guess de ce salon
    .guess = Un mot, ou un code en chiffres, noms de couleurs ou émojis
command-mastermind-assist = Le prochain essai pour une partie sur une vraie table
    .clues = Chaque essai et sa réponse, comme 1122=1N 0B, RRVV=1,0 ou livre=2
    .pegs = Le nombre de pions du code (celui de ton premier essai, sinon 4)
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
    .language = { command-mastermind-words-bot-guesses.language }
    .length = Le nombre de lettres du mot, s’il est connu
    .counting = { command-mastermind-words-bot-guesses.counting }
    .lies = Le nombre de réponses qui peuvent être fausses (0 par défaut)
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
choice-strategy-best = Difficile : le moins d’essais
choice-strategy-knuth = Moyen : le minimax de Knuth
choice-strategy-random = Plus facile : tout ce qui convient
choice-counting-places = Pions noirs et blancs
choice-counting-multiset = Lettres en commun, une fois chacune
choice-counting-cartesian = Chaque paire de lettres égales
choice-counting-both = Lettres en commun et paires
choice-answers-anyone = Tout le salon
choice-answers-me = Moi seulement

ranking-mastermind-pegs-liars = Un mensonge, avec des pions
ranking-mastermind-words-liars = Un mensonge, avec des mots
ranking-mastermind-other-liars = Un mensonge, avec d’autres options
ranking-mastermind-pegs-duels = Duels avec des pions
ranking-mastermind-words-duels = Duels avec des mots
ranking-mastermind-other-duels = Duels avec d’autres options
ranking-mastermind-classic = Trouver le code du bot : le moins d’essais
ranking-mastermind-words-places = Trouver le mot du bot : le moins d’essais
ranking-mastermind-words-guesses = Trouver le mot du bot : le moins d’essais (lettres en commun)
ranking-mastermind-answers = Points des bonnes réponses
ranking-mastermind-pegs-breakers = Trouver le code du bot
ranking-mastermind-words-breakers = Trouver le mot du bot
ranking-mastermind-pegs-stumpers = Coller le bot avec des pions : le plus d’essais
ranking-mastermind-words-stumpers = Coller le bot avec des mots : le plus d’essais

color-1 = rouge
color-2 = orange
color-3 = jaune
color-4 = vert
color-5 = bleu
color-6 = violet
color-7 = marron
color-8 = noir
color-9 = blanc
color-0 = rose

## Help and rules

mastermind-headline = 🔴 Mastermind : fais la course avec moi, ou je perce votre code ou votre mot.
mastermind-help-goal = Un camp a un code secret, l’autre le devine. Chaque essai reçoit une réponse en pions noirs et blancs.
mastermind-start-bot-guesses = Lancer un Mastermind en groupe
mastermind-start-lie = Lancer avec un mensonge
mastermind-start-duel = Lancer un duel de codes
mastermind-start-we-guess = Chercher mon code
mastermind-start-words = Me faire deviner un mot
mastermind-start-word-duel = Lancer un duel de mots
mastermind-how-to-answer = Vous avez un secret, et je devine. Rejoins la table, ou réponds simplement : quand la moitié de la table a répondu, j’attends les autres jusqu’à 15 secondes. Si tu manques deux essais de suite, je ne t’attends plus. Avec un secret choisi ou épinglé, j’arbitre : 2 points pour la première bonne réponse, 1 pour chaque autre.
mastermind-how-to-lie = Vous avez un secret, et je devine. Vous pouvez donner une fausse réponse, mais jamais nier le secret lui-même. Le mensonge demande plus de la moitié de la table, sinon la vérité l’emporte. Vous gagnez s’il me faut plus de { $par } essais. Un secret seulement convenu ne compte pas.
mastermind-how-to-guess = J’ai un secret, et tout le monde peut essayer, avec le bouton ou `/mastermind guess`. Ceux qui essaient gagnent ou perdent ensemble. Personne ne joue deux fois de suite pendant qu’un autre attend. Abandonner demande une majorité, et compte comme une défaite.
mastermind-how-to-duel = Vous épinglez un secret, et j’en ai un aussi. Nous devinons à tour de rôle, vous d’abord, et le premier qui trouve gagne. Tout le monde peut essayer, avec le bouton ou `/mastermind guess`. Je calcule toutes les réponses, mais je devine sans voir votre secret. Personne ne joue deux fois de suite pendant qu’un autre attend. Abandonner demande une majorité, et compte comme une défaite.
mastermind-example =
    Secret : { $secret }
    Essai : { $guess } vaut { $answer } :
mastermind-why-in-place = ● Bien placé : { $which }
mastermind-why-elsewhere = ○ Mal placé : { $which }
mastermind-why-shared = ● En commun : { $which }
mastermind-why-surplus = · Plus que dans le secret : { $which }
mastermind-why-absent = · Absent du secret : { $which }
mastermind-why-pairs = Paires : { $which }

## Any board

mastermind-name = Mastermind
mastermind-name-pegs = Mastermind avec des pions
mastermind-name-words = Mastermind avec des mots
mastermind-name-we-guess = Mastermind, la grille commune
mastermind-name-duel = Duel de Mastermind
mastermind-again = Rejouer
mastermind-rules = Règles
mastermind-to-bottom = ⬇ En bas
mastermind-pin = Épingler un secret
mastermind-pick = Choisir pour nous
mastermind-pin-prompt = Tout le monde verra le secret sur la grille. Moi, je devine sans le voir.
mastermind-pinned = { $secret } est épinglé. Réponds maintenant à mon essai sur la grille.
mastermind-pin-too-late = Trop tard : cette partie a déjà son secret.
mastermind-pin-first = Épinglez d’abord votre secret, avec un bouton de la grille.
mastermind-secret-field = Ton secret
mastermind-guess-field = Ton essai
mastermind-your-secret = Ton secret : { $secret }
mastermind-your-guess = Ton essai : { $guess }
mastermind-keypad-delete = Effacer
mastermind-keypad-enter = Valider
mastermind-keypad-type = Écrire
mastermind-keypad-empty = Choisis d’abord tes couleurs.

## Pegs

mastermind-size = { $pegs } pions, { $colors } couleurs
mastermind-no-repeats = sans répétition
mastermind-black-and-white =
    ● N (noir) : bonne couleur, bien placée
    ○ B (blanc) : bonne couleur, mal placée
mastermind-codes-left =
    { $count ->
        [one] { $count } code convient
       *[other] { $count } codes conviennent
    }
mastermind-answer-short = { $black }N { $white }B
mastermind-black-names = n noir noirs
mastermind-white-names = b blanc blancs
mastermind-all-black = { $black }N : c’est ça !
mastermind-answer-menu = Réponse : de { $fewest } à { $most } noirs
mastermind-pegs-range = Un code a de { $min } à { $max } pions.
mastermind-colors-range = Un jeu a de { $min } à { $max } couleurs.
mastermind-too-few-colors = Sans répétition, { $pegs } pions demandent au moins { $pegs } couleurs, pas { $colors }.
mastermind-not-a-color = « { $typed } » n’est pas une couleur. Écris le code en chiffres, noms de couleurs ou émojis.
mastermind-shared-initial = « { $letter } » peut désigner plusieurs couleurs : { $names }. Écris ce code en chiffres ou en noms entiers.
mastermind-code-length = Ici, un code a { $pegs } pions, et « { $code } » en a { $count }.
mastermind-code-colors = « { $code } » a une couleur qui n’existe pas ici : elles vont de 1 à { $last }.
mastermind-code-repeats = { $code } répète une couleur, ce qui est interdit ici.

## Words

mastermind-length = { $length } lettres
mastermind-any-length = toute longueur
mastermind-counting-pairs = les paires comptent
mastermind-legend-multiset = La réponse est le nombre de lettres communes à l’essai et au secret, peu importe la place.
mastermind-legend-cartesian = La réponse est le nombre de paires de lettres égales entre l’essai et le secret.
mastermind-legend-both = La réponse donne les lettres en commun et les paires de lettres égales.
mastermind-legend-places =
    ● N (noir) : lettre bien placée
    ○ B (blanc) : lettre mal placée
mastermind-example-multiset = Chaque lettre compte une fois. ELEVE et VERRE ont 3 lettres en commun : E, E et V. Le troisième E reste seul.
mastermind-example-cartesian = Chaque paire compte. ELEVE et VERRE en forment 7 : les E 3×2, et les V 1×1.
mastermind-example-both = ELEVE et VERRE ont 3 lettres en commun : E, E et V. Ils forment 7 paires : les E 3×2, et les V 1×1.
mastermind-example-places = Si le secret est VERRE, ELEVE vaut 1N 2B. Le dernier E est bien placé. Le V et un autre E sont mal placés. Le troisième E reste seul.
mastermind-words-left =
    { $count ->
        [one] { $count } mot convient
       *[other] { $count } mots conviennent
    }
mastermind-common-left =
    { $count ->
        [one] { $count } mot courant convient
       *[other] { $count } mots courants conviennent
    }
mastermind-shared = { $count } en commun
mastermind-shared-and-pairs =
    { $pairs ->
        [one] { $count } en commun, { $pairs } paire
       *[other] { $count } en commun, { $pairs } paires
    }
mastermind-win = C’est ça !
mastermind-shared-menu = Réponse : de { $fewest } à { $most } en commun
mastermind-word-letters = « { $word } » n’est pas un seul mot en lettres de cette langue ({ $language }).
mastermind-word-too-long = « { $word } » est trop long : je joue avec { $most } lettres au plus, dont 15 identiques.
mastermind-word-length = Ici, le secret a { $length } lettres, et ce mot en a { $count }.
mastermind-word-unlisted = Ce mot n’est pas dans ma liste. Les noms propres et les abréviations ne comptent pas. Essaies-en un autre.
mastermind-may-be-unlisted = Il se peut aussi que le mot ne soit pas dans ma liste.
mastermind-no-secrets = Ma liste n’a aucun mot pour un tel jeu. Essaie une autre longueur.

## The bot guesses

mastermind-invitation = Vous gardez un secret, et je le trouve.
mastermind-invitation-to-lie = Vous gardez un secret, et pouvez mentir une fois. Vous gagnez s’il me faut plus de { $par } essais.
mastermind-at-the-table = 🪑 À la table : { $players }
mastermind-join = Rejoindre
mastermind-joined = Tu es à la table, et j’attendrai tes réponses.
mastermind-allow-lie = Permettre un mensonge
mastermind-forbid-lie = Sans mensonge
mastermind-agree = Nous en avons un
mastermind-way = { $name } : { $what }
mastermind-way-pick = je choisis, et je vérifie vos réponses.
mastermind-way-pin = pareil, avec le vôtre.
mastermind-way-agree = je l’ignore. La majorité répond.
mastermind-way-seal = personne ne le voit. Il répond seul.
mastermind-par = un mensonge, par { $par }
mastermind-secret-by = 📌 { $secret }, par { $player }
mastermind-sealed = 🔒 { $player } a scellé le secret.
mastermind-guess = Essai { $number } : { $guess }
mastermind-left-but-probe = { $left }, et ceci n’est qu’un sondage
mastermind-left-or-if-false = { $left } ({ $more } de plus avec un mensonge)
mastermind-left-only-if-false = { $left } si une réponse était fausse
mastermind-starter-answers = Les réponses sont réservées à { $player }.
mastermind-in = ✋ Ont répondu : { $players }
mastermind-waiting = J’attends { $players }. Je continue { $when }.
mastermind-debate = Changez de réponse, ou la plus soutenue l’emporte { $when }.
mastermind-tie = Égalité.
mastermind-no-majority = Aucune réponse n’a la majorité.
mastermind-debate-tie = Changez de réponse, ou la première l’emporte { $when }.
mastermind-debate-lie = Accordez-vous sur un mensonge, ou la vérité l’emporte { $when }.
mastermind-tied = Égalité pour la réponse { $number }, la première l’emporte donc : { $answer }
mastermind-lie-tied = Égalité, la vérité l’emporte donc : { $answer }
mastermind-lie-voted-down = Aucun mensonge n’a eu la majorité, la vérité l’emporte donc : { $answer }
mastermind-disputed-tie = ❓ Égalité pour la réponse { $number } : { $player } dit { $answer }.
mastermind-keep = Garder { $answer }
mastermind-outvoted = La réponse { $number } reste, car plus de joueurs l’ont donnée. Si tu n’as aucun doute, annule-la.
mastermind-still-disputed = Ta voix pour la réponse { $number } compte. Il faut un autre joueur pour trancher.
mastermind-playing-on = ⏩ Il n’y a rien à choisir, je continue donc.
mastermind-not-yours = Rien d’autre ne convient. Si ce n’est pas le vôtre, appuyez sur Annuler.
mastermind-answered-by = Réponse { $number } : { $answer }, par { $players }
mastermind-refereed = L’essai { $number } vaut { $answer }
mastermind-right = ✅ { $players }
mastermind-wrong = ❌ { $players }
mastermind-disputed = ❓ La réponse { $number } est contestée : { $player } dit { $answer }.
mastermind-undid = { $player } a annulé la réponse { $number }.
mastermind-changed = { $player } a changé la réponse { $number }.
mastermind-truth-or-lie = La vérité est { $answer }. Toute autre réponse est un mensonge, et demande une majorité.
mastermind-lie-spent = ⏩ Votre mensonge est dit, je continue donc.
mastermind-forgiving = J’admets une réponse fausse.
mastermind-stuck = Rien ne convient à toutes ces réponses. Je peux continuer comme si l’une était fausse.
mastermind-stuck-twice = Rien ne convient, même avec une réponse fausse. Annulez celles dont vous doutez, ou révélez le secret.
mastermind-stuck-two-lies = Rien ne convient, même avec un mensonge. Annulez une réponse, ou révélez le secret.
mastermind-found =
    { $count ->
        [one] Votre secret est { $secret }. Je l’ai trouvé en { $count } essai.
       *[other] Votre secret est { $secret }. Je l’ai trouvé en { $count } essais.
    }
mastermind-lie-was = Le mensonge était la réponse { $number } : vous avez dit { $given }, et la vérité était { $right }.
mastermind-no-lie = Vous n’avez jamais menti.
mastermind-too-many-lies = Cela fait plus d’un mensonge, donc je gagne.
mastermind-outlasted = 🏆 J’ai dépassé le par ! Bien menti, { $players }.
mastermind-within-par = Je suis dans le par, donc je gagne.
mastermind-pin-to-count = Épinglez ou scellez un secret pour qu’une partie compte.
mastermind-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
mastermind-revealed = Votre secret était { $secret }.
mastermind-revealed-unlisted = Votre mot n’est pas dans ma liste, je ne pouvais donc pas le trouver.
mastermind-revealed-earlier = Vous avez révélé votre secret.
mastermind-slip = La réponse { $number } aurait dû être « { $right } », pas « { $given } ».
mastermind-other-answer = Autre réponse
mastermind-answer-field = Ta réponse
mastermind-forgive = Continuer
mastermind-undo = Annuler
mastermind-undo-menu = Annuler une réponse précédente
mastermind-undo-entry = Réponse { $number } : { $guess } a reçu { $answer }
mastermind-change = Changer la réponse { $number }
mastermind-amend = Changer la réponse { $number } en { $answer }
mastermind-seal = Sceller un secret
mastermind-reveal = Révéler le secret
mastermind-nothing-asked = Aucun essai n’attend de réponse.
mastermind-question-gone = Une réponse vient d’être corrigée, ton appui n’a donc rien fait. Regarde à nouveau la grille.
mastermind-too-late = J’avais déjà continué, je prends donc cela comme ta réponse à l’essai { $number }. Pour le nouveau, je t’attends.
mastermind-vote-too-late = L’essai { $number } a déjà sa réponse, ce vote ne compte donc pas. Regarde le nouvel essai, et vote à nouveau.
mastermind-too-many-answers = Cet essai a déjà { $most } réponses, et je n’en prends pas plus.
mastermind-not-an-answer = « { $typed } » n’est pas une réponse à cet essai. Écris-la ainsi : { $example }
mastermind-must-be-true = Ce mensonge est exclu : vous n’en avez qu’un, et il ne peut pas porter sur la découverte du secret.
mastermind-nothing-to-undo = Cet essai n’a pas de réponse à annuler.
mastermind-no-undo = Les réponses de cette partie ne peuvent pas être annulées.
mastermind-only-players = C’est réservé à ceux qui ont joué cette partie et à la modération.
mastermind-only-starter-seals = Sceller le secret est réservé à { $player }, qui a lancé cette partie.
mastermind-not-stuck = Inutile : je ne suis pas bloqué.

## We guess, and duels

mastermind-secret-chosen = J’ai un secret. Trouvez-le ensemble.
mastermind-latest = { $player } a essayé { $guess } : { $answer }
mastermind-tries-left =
    { $count ->
        [one] Encore { $count } essai
       *[other] Encore { $count } essais
    }
mastermind-cracked = 🏆 { $player } a trouvé à l’essai { $count } !
mastermind-out-of-tries = C’était le dernier essai.
mastermind-secret-was = Le secret était { $secret }.
mastermind-narrowed = Ce qui convenait encore : { $counts }
mastermind-bot-would =
    { $count ->
        [one] Il m’aurait fallu { $count } essai : { $guesses }
       *[other] Il m’aurait fallu { $count } essais : { $guesses }
    }
mastermind-make-guess = Deviner
mastermind-hint = Indice
mastermind-review = Bilan
mastermind-guessed-before = { $guess } était déjà l’essai { $number }, il ne compte donc pas. Essaie autre chose.
mastermind-letters-in = ✅ Présentes : { $letters }
mastermind-letters-out = ❌ Absentes : { $letters }
mastermind-meanwhile = Pendant que tu écrivais, { $guess }
mastermind-meanwhile-several = Les { $count } derniers essais sont arrivés pendant que tu écrivais.
mastermind-others-first = Tu as eu ton tour, le suivant revient donc à { $players }. Si aucun essai ne vient, tu pourras rejouer { $when }.
mastermind-held = Je n’ai pas encore joué ton { $guess }.
mastermind-play-held = Jouer { $guess }
mastermind-other-guess = Un autre essai
mastermind-give-up-proposed = 🏳️ Pour abandonner : { $players }. Voix manquantes : { $count }.
mastermind-give-up-again = 🏳️ { $players }, appuie encore sur Abandonner pour finir et voir le secret.
mastermind-gave-up = 🏳️ Abandon de { $players }.
mastermind-only-guessers = C’est réservé à ceux qui jouent cette partie. Appuie sur Deviner pour participer.
mastermind-seat-taken = Ce salon cherche déjà un de mes secrets. Participe avec `/mastermind guess`, ou termine cette partie avec `/stop`.
mastermind-no-game = Personne ici ne cherche un de mes secrets. Commence avec `/mastermind pegs we-guess` ou `/mastermind pegs duel`.
mastermind-duel = duel
mastermind-duel-score = Score : vous { $group }, moi { $bot }
mastermind-duel-invitation = J’ai un secret. Épinglez le vôtre : le premier qui trouve celui de l’autre gagne.
mastermind-duel-bots-side = 📌 Mes essais sur { $secret }
mastermind-duel-groups-side = Vos essais sur le mien :
mastermind-duel-begin = Vous commencez, et tout le monde peut essayer.
mastermind-duel-your-turn = J’ai raté aussi. À vous.
mastermind-duel-won = 🏆 { $player } a trouvé le mien en premier. Vous gagnez !
mastermind-duel-lost = J’ai trouvé le vôtre en premier, donc je gagne.
mastermind-my-secret-was = Mon secret était { $secret }.
mastermind-rematch = Revanche

## Assist

mastermind-assist-guess = Prochain essai : { $guess }
mastermind-assist-read = Voici comment je lis tes indices :
mastermind-probe = C’est un sondage : ce ne peut pas être le secret, mais sa réponse resserre la recherche.
mastermind-assist-next = Ajoute sa réponse à `clues`, et redemande.
mastermind-assist-stuck = Rien ne convient à tous ces indices. Si un seul est faux, il est parmi : { $clues }.
mastermind-assist-stuck-twice = Rien ne convient à ces indices, et plus d’un doit être faux : { $clues }.
mastermind-assist-during-daily = Termine d’abord le code du jour. Je n’aide pas tant que ton défi du jour est ouvert.
mastermind-ranked-code-open = Tu as une partie `we-guess` ou un duel classé en cours, et je n’aide pas pour ceux-là. Termine ou abandonne, puis redemande.
mastermind-clue-form = Écris l’indice « { $clue } » sous la forme ESSAI=NOIRS,BLANCS pour les pions, comme 1122=1,0 ou 1122=1N 0B, ou MOT=NOMBRE pour les mots, comme livre=2. `places` et `both` prennent deux nombres, comme livre=1,2.
mastermind-clue-no-count = « { $clue } » a un chiffre par place, ce qui n’est pas un compte. Écris MOT=NOMBRE, comme livre=2, ou NOIRS,BLANCS pour les pions et `places`, comme livre=1,2.
mastermind-clue-impossible = Aucun secret ne donne la réponse de { $clue }.
mastermind-too-many-clues = Je prends au plus { $most } indices.
mastermind-too-many-colors = Les indices nomment { $count } couleurs, et le jeu en a { $colors } : { $names }. Vérifie l’orthographe, ou augmente `colors`.
mastermind-initial-and-name = « { $letter } » est-il la même couleur que « { $name } » ? Écris chaque couleur toujours de la même façon.
mastermind-small-and-capital = « { $small } » et la majuscule « { $capital } » sont-ils une couleur ou deux ? Donne à chaque couleur sa propre lettre, toujours dans la même casse.
mastermind-your-colors = Tes couleurs : { $names }
mastermind-another-color = une autre couleur
mastermind-another-color-numbered = une autre couleur ({ $number })

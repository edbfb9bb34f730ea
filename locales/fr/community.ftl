choice-game-wordhunt = Word Hunt
choice-game-tictactoe = Morpion
choice-game-mastermind = Mastermind
choice-game-wordhunt-daily = { daily-name }
choice-game-mastermind-daily = { mastermind-daily-name }
servers-only = Cela ne marche que sur un serveur.

## /stats and /leaderboard

command-stats = Afficher tes résultats, ou ceux de quelqu’un d’autre
    .user = Les résultats de qui (les tiens par défaut)
command-leaderboard = Afficher les meilleurs de ce serveur
    .game = Les classements d’un seul jeu
    .period = Une semaine, ou depuis toujours (par défaut)
choice-period-week = Cette semaine
choice-period-last-week = Semaine dernière
choice-period-all = Depuis toujours
stats-heading = Résultats de { $player } sur ce serveur
stats-heading-everywhere = Tous les résultats de { $player }
stats-none = { $player } n’a pas encore de résultat ici. Seules les parties classées comptent.
stats-bot = Les bots n’ont pas de résultats.
stats-others-in-servers = Tu ne peux consulter les autres que sur un serveur.
leaderboard-heading = Les meilleurs de ce serveur depuis toujours
leaderboard-heading-week = Les meilleurs de ce serveur depuis lundi
leaderboard-heading-last-week = Les meilleurs de ce serveur la semaine dernière
leaderboard-week-empty = Personne ne mène encore cette semaine.
leaderboard-empty = Personne n’est encore en tête ici. Joue un défi du jour ou défie quelqu’un. Tes autres résultats sont dans { $command }.
leaderboard-this-week = Cette semaine
leaderboard-last-week = Semaine dernière
leaderboard-all-time = Depuis toujours
leaderboard-my-place = Ma place
leaderboard-menu = Voir un classement en entier
place-entry = { $place }. { $player } · { $figures }
places-more-tied = et { $count } de plus à cette place
table-rule-days = Classé à la moyenne. Sous { $days } jours, ceux qui manquent comptent comme ratés.
table-rule-games = Classé à la moyenne. Sous { $games } parties, celles qui manquent comptent comme perdues.
amount-points = { $count } { $count ->
        [one] point
       *[other] points
    }
amount-guesses = { $count } { $count ->
        [one] essai
       *[other] essais
    }
amount-mean-guesses = { $mean } essais
amount-games = { $count } { $count ->
        [one] partie
       *[other] parties
    }
amount-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
brief-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
brief-nothing-found = rien trouvé
brief-rating = Elo { $rating }
brief-average = moy. { $amount }
figures-unreadable = illisible
figures-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
figures-rating = cote { $rating } ({ $record })
figures-highest =
    record de { $highest } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
figures-total =
    { $total } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
figures-mean =
    { $mean } en moyenne sur { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
figures-streak =
    meilleure série de { $longest ->
        [one] { $longest } jour
       *[other] { $longest } jours
    } (en cours : { $streak }), { $score }
figures-progress = { $mean } en moyenne et { $highest } au mieux, en { $games ->
        [one] { $games } tour
       *[other] { $games } tours
    }
figures-trend = Les { $count } derniers : { $bars } { $mean } en moyenne
running-record = Tous les duels : { $one } { $wins }–{ $losses } { $other }{ $draws ->
        [0] {""}
       *[other] , nuls : { $draws }
    }

## /settings

command-settings = Changer les langues, les jeux et le message quotidien de ce serveur
    .language = La langue des messages que tout le monde voit
    .words = La langue des jeux de lettres
    .game = Un jeu ou un défi du jour à activer ou désactiver
    .enabled = Si ce jeu est activé
    .daily-channel = Où publier chaque jour les défis et les vainqueurs de la veille
    .daily-hour = L’heure de ce message, dans le fuseau du serveur (9 par défaut)
    .timezone = Le fuseau horaire du serveur, comme Europe/Paris (UTC par défaut)
    .games-channel = Le seul salon pour les parties publiques
choice-language-auto = Comme le serveur
choice-words-auto = Celle du bot par défaut
settings-heading = Paramètres de ce serveur
settings-language = Langue des messages publics
settings-words = Langue des jeux de lettres
settings-games = Appuie sur un jeu pour l’activer ou le désactiver. Les parties en cours continuent.
settings-on = { $game } : activé
settings-off = { $game } : désactivé
settings-post = Message quotidien
settings-post-about = Une fois par jour, je publie les vainqueurs de la veille et un bouton pour chaque défi. Personne n’est notifié. Si l’heure est déjà passée aujourd’hui, le premier message part dès que tu choisis un salon.
settings-post-off = Message quotidien : désactivé. Avec un salon, il part à { $time }.
settings-post-on = Message quotidien : dans { $channel } à { $time }
settings-post-gone = Le message quotidien s’est arrêté, car son salon n’existe plus. Choisis-en un autre.
settings-post-closed = Le message quotidien s’est arrêté, car je ne peux pas publier dans { $channel }. Autorise-moi à le voir et à y écrire, puis choisis-le de nouveau.
settings-post-refused = Discord a bloqué le message quotidien dans { $channel }, sans doute à cause d’une règle d’AutoMod. Je réessaierai demain.
settings-post-delayed = Discord n’accepte pas encore le message du jour dans { $channel }. Je continue d’essayer.
settings-post-unconfirmed = Discord a eu une panne et n’a pas dit si le message du jour est arrivé dans { $channel }. S’il n’y est pas, je peux l’envoyer maintenant.
settings-post-send = L’envoyer maintenant
settings-cannot-post = Je ne peux pas publier dans { $channel }, donc rien n’a changé. Autorise-moi à le voir et à y écrire, ou choisis-en un autre.
settings-post-stop = Ne plus publier
settings-zone = Les nouveaux défis arrivent à minuit, fuseau { $zone }
settings-zone-menu = Fuseau horaire
settings-zone-field = Son nom IANA
settings-other-zone = Autre fuseau
settings-hour-menu = Heure du message
settings-channel-menu = Choisis un salon
settings-channel = Salon de jeux
settings-channel-about = Limite les parties publiques à un salon et à ses fils. En privé, on peut jouer partout.
settings-channel-on = Parties publiques : seulement dans { $channel }
settings-channel-off = Parties publiques : dans tous les salons
settings-anywhere = Autoriser tous les salons
settings-not-a-channel = { $typed } n’est pas un salon. Choisis-en un dans la liste.
settings-not-a-zone = Je ne connais pas le fuseau { $typed }. Donne son nom IANA, comme { $example }.
settings-game-and-enabled = Pour activer ou désactiver un jeu, indique `game` et `enabled`.
settings-managers-only = Il faut la permission « Gérer le serveur » pour changer les paramètres.

## /forget-me

command-forget-me = Effacer tout ce que le bot a conservé sur toi
forget-question = Cela arrête et supprime tes parties, et efface tes résultats, cotes et séries sur tous les serveurs. C’est définitif. Les messages déjà publiés restent.
forget-yes = Effacer mes données
forget-no = Les garder
forget-kept = Rien n’a été effacé.
forget-done = Tes données sont effacées.
forget-partly = Je suis en cours de mise à jour : une de tes parties est encore conservée. Tout le reste est effacé. Relance `/forget-me` dans quelques minutes.

bot-name = Parlor
someone = quelqu’un
number = { $value }
decimal = { $whole },{ $tenth }
back = Retour
and-more = et { $count } de plus
at-time = à { $time } UTC

language-name =
    { $code ->
        [en] Anglais
        [tr] Turc
        [ru] Russe
        [de] Allemand
        [es] Espagnol
        [fr] Français
       *[other] { $own }
    }

## Any game

game-of = { $game } ({ $player })
halt-stopped = { $player } a arrêté cette partie.
halt-idle = Cette partie a expiré : personne n’a joué depuis trop longtemps.

board-moved = Cette partie continue plus bas.

## /help

command-help = Comment jouer, avec un bouton pour lancer chaque jeu
help-heading = Parlor : trois jeux de réflexion
help-dailies = ☀️ Défis du jour : un essai privé par jour.
help-daily-post = { $command } active un message quotidien avec les gagnants.
help-public = Une partie lancée est publiée ici.
help-menu = Règles et commandes
help-commands = Commandes
help-options = Choisis-en une pour voir ses options.
help-server = Classements et paramètres
help-stored = Ce qui est conservé
help-stored-text =
    • Les parties en cours, avec l’identifiant et le nom des joueurs et ce qu’ils ont saisi. Une partie terminée est supprimée après { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
    • Tes résultats, cotes et séries, avec ton identifiant et ton nom.
    • Les paramètres d’un serveur et, sans aucun nom, le compte des coups qui forment son apprenti.
    Je ne lis jamais le salon et ne garde aucune image.
    { $forget } efface tout ce qui est à toi. Seule une empreinte à clé de ton essai au défi du jour reste jusqu’à la fin de la journée, pour que personne n’en ait un second.
help-lifetimes =
    Une partie sans pendule attend au moins { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, et des jours contre moi. Les revanches et les pages restent disponibles { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.

## /stop

command-stop = Arrêter une de tes parties dans ce salon ; la modération peut toutes les arrêter
stop-nothing = Aucune partie n’est en cours dans ce salon.
stop-none-yours = Tu n’as aucune partie ici. Seule la modération peut arrêter celles des autres.
stop-which = Quelle partie dois-je arrêter ?
stop-menu = Choisis une partie
stop-entry =
    { $game }, dernier coup { $minutes ->
        [0] à l’instant
        [one] il y a { $minutes } minute
       *[other] il y a { $minutes } minutes
    }
stop-done = Partie arrêtée : { $game }.

## Refusals

press-stale = La partie avait déjà avancé, ce clic n’a donc rien fait. L’affichage est à jour maintenant.
game-over = Cette partie est terminée.
too-many-requests = Je traite encore tes dernières demandes. Laisse-moi un instant, puis réessaie.
too-busy = J’ai trop à penser pour l’instant. Réessaie dans quelques secondes.
too-many-posts = Cela fait { $limit } messages de ta part ici en une minute. Je pourrai publier pour toi { $again }.
games-channel-only = Sur ce serveur, les parties publiques se jouent dans { $channel }.
too-many-in-channel = Ce salon a déjà { $limit } parties en cours. Finissez-en une, ou arrêtez-en une avec `/stop`.
too-many-of-yours = Tu as déjà { $limit } parties en cours. Finis-en une, ou arrête-la avec `/stop` dans son salon.
game-switched-off = Ce jeu est désactivé sur ce serveur. Qui gère le serveur peut l’activer avec `/settings`.
game-not-over = Cette partie n’est pas encore terminée.
sequel-started = La partie suivante a déjà commencé.
game-forgotten =
    Cette partie a expiré : je garde une partie terminée { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Lances-en une autre ; `/help` explique comment.
game-unreadable = La sauvegarde de cette partie est endommagée, elle ne peut donc pas continuer. Les autres parties ne sont pas touchées.
being-updated = Je suis en cours de mise à jour et ne peux pas ouvrir cela. Rien n’est perdu : réessaie dans quelques minutes.
record-damaged = Une donnée enregistrée est endommagée. Je l’ai laissée telle quelle, pour que la personne qui héberge ce bot la répare.
unknown-command = Je n’ai pas de commande /{ $command }. `/help` liste les miennes.
unknown-control = Je ne connais pas ce bouton. `/help` explique comment lancer une partie.
option-takes-number = { $option } prend un nombre de { $min } à { $max }.
option-takes-one-of = { $option } prend l’une de ces valeurs : { $values }.
option-missing = Il manque { $option } à cette commande. Par exemple : { $example }
options-unreadable = Je n’ai pas pu lire les options de cette commande. `/help` donne un exemple.

## Trouble

internal-error = Un problème est survenu de mon côté, cela n’a sans doute pas compté. Réessaie.
reply-refused = Un problème est survenu de mon côté : Discord a refusé d’afficher ma réponse.
reply-below = Cela a pris un moment. Voilà.
form-too-late = J’ai mis trop de temps à ouvrir le formulaire. Réessaie.
upload-too-large = Ce fichier dépasse { $megabytes } Mo. Envoie une simple capture.
upload-failed = Je n’ai pas pu télécharger cette image. Envoie-la de nouveau.
upload-not-discord = Je n’accepte que les images envoyées sur Discord.
upload-unreadable = Je ne peux pas lire { $path } : { $cause }

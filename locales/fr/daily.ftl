## Any daily

daily-heading = { $contest } n° { $number }
daily-start = Commencer
daily-share = Partager
daily-ranking = Classement
daily-yesterday = Hier
daily-earlier = La veille
daily-today = Aujourd’hui
daily-play = Jouer celui du jour
daily-place = Place { $place } sur { $players }
daily-streak =
    🔥 Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-leaders =
    { $players ->
        [one] { $players } personne a joué
       *[other] { $players } personnes ont joué
    } sur ce serveur :
daily-nothing-found = Personne n’a rien trouvé.
daily-next = Le prochain arrive { $when }.
daily-answer-later = La solution paraît { $when }, quand plus personne ne peut y jouer.
daily-played-elsewhere = Tu as joué ce défi ailleurs, il ne compte donc pas ici.
daily-one-try = Tu as déjà eu ton essai pour ce défi.
daily-nothing-to-share = Tu n’as pas de résultat pour ce jour-là.
daily-shared-already = Tu as déjà partagé ce résultat.
daily-too-old = Je ne garde un défi que { $days } jours.
daily-gone = Ce défi du jour est passé. Celui d’aujourd’hui est dans { $command }.

## The morning post

post-heading = ☀️ Les défis du jour, n° { $number }
post-streak =
    🔥 Série du serveur : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
post-yesterday =
    Hier, { $players ->
        [one] { $players } personne a joué
       *[other] { $players } personnes ont joué
    } :
post-nobody-yet = Aujourd’hui : personne encore. Lance-toi !
post-today = Aujourd’hui : { $names }
post-last-week = 🏆 Les vainqueurs de la semaine dernière
post-play = Jouer au { $contest }

## The daily code

command-mastermind-daily = Trouver le code du jour en privé, en un minimum d’essais
ranking-mastermind-daily = { mastermind-daily-name }
mastermind-daily-name = Mastermind du jour
mastermind-daily-invitation = Un seul code pour tous aujourd’hui, avec ses couleurs et ses places mélangées pour toi. Il a 4 pions de 6 couleurs. Tu as { $tries } essais, sans chrono. Le moins d’essais l’emporte.
mastermind-daily-guesses = { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
mastermind-daily-not-found = non trouvé
mastermind-daily-gave-up = abandon
mastermind-daily-par = { $score } · par { $par }
mastermind-daily-under-par = { $score } · par { $par }. Mieux que le bot ! 🎉
mastermind-daily-give-up = Abandonner
mastermind-daily-give-up-question = Abandonner ? C’est la dernière place, et il n’y a pas de seconde chance aujourd’hui.
mastermind-daily-play-on = Continuer
mastermind-daily-yours = Toi : { $score }
mastermind-daily-mine = Mon chemin, qui fixe le par : { $count }
daily-not-yours = Ce tour est à quelqu’un d’autre. Joue le tien avec `/mastermind daily`.

## Any daily

daily-heading = { $contest } Nr. { $number }
daily-start = Start
daily-share = Teilen
daily-ranking = Rangliste
daily-yesterday = Gestern
daily-earlier = Tag davor
daily-today = Heute
daily-play = Heutiges spielen
daily-place = Platz { $place } von { $players }
daily-streak =
    🔥 Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
daily-leaders =
    { $players ->
        [one] 1 Person hat
       *[other] { $players } haben
    } auf diesem Server gespielt:
daily-nothing-found = Niemand hat etwas gefunden.
daily-next = Das nächste kommt { $when }.
daily-answer-later = Die Lösung erscheint { $when }, wenn niemand mehr spielen kann.
daily-played-elsewhere = Du hast dieses Rätsel woanders gespielt, darum zählt es hier nicht.
daily-one-try = Du hattest deinen Versuch bei diesem Rätsel schon.
daily-nothing-to-share = Für diesen Tag hast du kein Ergebnis.
daily-shared-already = Dieses Ergebnis hast du schon geteilt.
daily-too-old = Ein Tagesrätsel behalte ich nur { $days } Tage.
daily-gone = Dieses Tagesrätsel ist vorbei. Das heutige gibt es mit { $command }.

## The morning post

post-heading = ☀️ Die Rätsel des Tages, Nr. { $number }
post-streak =
    🔥 Serie des Servers: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
post-yesterday =
    Gestern { $players ->
        [one] hat 1 Person
       *[other] haben { $players }
    } gespielt:
post-nobody-yet = Heute: noch niemand. Mach den Anfang!
post-today = Heute: { $names }
post-last-week = 🏆 Die Besten der letzten Woche
post-play = { $contest } spielen

## The daily code

command-mastermind-daily = Finde den Code des Tages für dich, mit möglichst wenigen Versuchen
ranking-mastermind-daily = { mastermind-daily-name }
mastermind-daily-name = Mastermind des Tages
mastermind-daily-invitation = Heute ein Code für alle, seine Farben und Plätze für dich gemischt. Er hat 4 Stifte aus 6 Farben. Du hast { $tries } Versuche und keine Uhr. Die wenigsten Versuche gewinnen.
mastermind-daily-guesses = { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
mastermind-daily-not-found = nicht gefunden
mastermind-daily-gave-up = aufgegeben
mastermind-daily-par = { $score } · Par { $par }
mastermind-daily-under-par = { $score } · Par { $par }. Besser als der Bot! 🎉
mastermind-daily-give-up = Aufgeben
mastermind-daily-give-up-question = Aufgeben? Das ist der letzte Platz, und heute gibt es keinen zweiten Anlauf.
mastermind-daily-play-on = Weiterspielen
mastermind-daily-yours = Du: { $score }
mastermind-daily-mine = Mein Weg dorthin, also Par: { $count }
daily-not-yours = Dieser Durchgang gehört jemand anderem. Deinen startest du mit `/mastermind daily`.

choice-game-wordhunt = Word Hunt
choice-game-tictactoe = Tic-Tac-Toe
choice-game-mastermind = Mastermind
choice-game-wordhunt-daily = { daily-name }
choice-game-mastermind-daily = { mastermind-daily-name }
servers-only = Das geht nur auf einem Server.

## /stats and /leaderboard

command-stats = Deine Ergebnisse zeigen, oder die von jemand anderem
    .user = Wessen Ergebnisse (Standard: deine)
command-leaderboard = Die Besten dieses Servers zeigen
    .game = Die Ranglisten eines Spiels
    .period = Eine Woche oder insgesamt (Standard)
choice-period-week = Diese Woche
choice-period-last-week = Letzte Woche
choice-period-all = Insgesamt
stats-heading = Ergebnisse von { $player } auf diesem Server
stats-heading-everywhere = Alle Ergebnisse von { $player }
stats-none = { $player } hat hier noch keine Ergebnisse. Es zählen nur gewertete Partien.
stats-bot = Bots haben keine Ergebnisse.
stats-others-in-servers = Andere kannst du nur auf einem Server nachschlagen.
leaderboard-heading = Die Besten dieses Servers, insgesamt
leaderboard-heading-week = Die Besten dieses Servers seit Montag
leaderboard-heading-last-week = Die Besten dieses Servers letzte Woche
leaderboard-week-empty = Die neue Woche führt noch niemand an.
leaderboard-empty = Hier führt noch niemand eine Rangliste an. Spiel ein Tagesrätsel oder fordere jemanden heraus. Deine übrigen Ergebnisse zeigt { $command }.
leaderboard-this-week = Diese Woche
leaderboard-last-week = Letzte Woche
leaderboard-all-time = Insgesamt
leaderboard-my-place = Mein Platz
leaderboard-menu = Eine Rangliste ganz zeigen
place-entry = { $place }. { $player } · { $figures }
places-more-tied = und { $count } mehr auf diesem Platz
table-rule-days = Sortiert nach Schnitt. Bei weniger als { $days } Tagen zählen die fehlenden als erfolglos.
table-rule-games = Sortiert nach Schnitt. Bei weniger als { $games } Partien zählen die fehlenden als verloren.
amount-points = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
amount-guesses = { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }
amount-mean-guesses = { $mean } Versuche
amount-games = { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
amount-days = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
brief-record = { $wins } gewonnen, { $draws } remis
brief-nothing-found = nichts gefunden
brief-rating = Wertung { $rating }
brief-average = Ø { $amount }
figures-unreadable = nicht lesbar
figures-record = { $wins } gewonnen, { $draws } remis, { $losses } verloren
figures-rating = Wertung { $rating } ({ $record })
figures-highest =
    Bestwert { $highest } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
figures-total =
    { $total } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
figures-mean =
    im Schnitt { $mean } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
figures-streak =
    längste Serie { $longest ->
        [one] { $longest } Tag
       *[other] { $longest } Tage
    } (jetzt { $streak }), { $score }
figures-progress = im Schnitt { $mean }, bestens { $highest }, in { $games ->
        [one] 1 Zug
       *[other] { $games } Zügen
    }
figures-trend = Die letzten { $count }: { $bars } im Schnitt { $mean }
running-record = Alle Duelle: { $one } { $wins }–{ $losses } { $other }{ $draws ->
        [0] {""}
       *[other] , { $draws } unentschieden
    }

## /settings

command-settings = Sprachen, Spiele und den Tagesbeitrag dieses Servers ändern
    .language = Die Sprache der Nachrichten, die alle sehen
    .words = Die Sprache der Wortspiele
    .game = Ein Spiel oder Tagesrätsel zum Ein- oder Ausschalten
    .enabled = Ob dieses Spiel eingeschaltet ist
    .daily-channel = Wo einmal am Tag die Tagesrätsel und die Besten von gestern erscheinen
    .daily-hour = Die Stunde dieses Beitrags, in der Zeitzone des Servers (Standard: 9)
    .timezone = Die Zeitzone des Servers, etwa Europe/Berlin (Standard: UTC)
    .games-channel = Der einzige Kanal für öffentliche Partien
choice-language-auto = Wie der Server
choice-words-auto = Standard des Bots
settings-heading = Einstellungen dieses Servers
settings-language = Sprache öffentlicher Nachrichten
settings-words = Sprache der Wortspiele
settings-games = Tippe auf ein Spiel, um es ein- oder auszuschalten. Laufende Partien gehen weiter.
settings-on = { $game }: an
settings-off = { $game }: aus
settings-post = Tagesbeitrag
settings-post-about = Einmal am Tag poste ich die Besten von gestern und einen Knopf für jedes Tagesrätsel. Niemand wird gepingt. Ist die Stunde heute schon vorbei, kommt der erste Beitrag, sobald du einen Kanal wählst.
settings-post-off = Tagesbeitrag: aus. Mit einem Kanal kommt er um { $time }.
settings-post-on = Tagesbeitrag: in { $channel } um { $time }
settings-post-gone = Der Tagesbeitrag pausiert, weil es seinen Kanal nicht mehr gibt. Wähle einen anderen.
settings-post-closed = Der Tagesbeitrag pausiert, weil ich in { $channel } nicht schreiben darf. Erlaube mir, den Kanal zu sehen und dort zu schreiben, und wähle ihn dann neu.
settings-post-refused = Discord hat den Tagesbeitrag in { $channel } blockiert, vermutlich wegen einer AutoMod-Regel. Morgen versuche ich es wieder.
settings-post-delayed = Discord nimmt den heutigen Beitrag in { $channel } noch nicht an. Ich versuche es weiter.
settings-post-unconfirmed = Discord hatte eine Störung und hat nie gesagt, ob der heutige Beitrag in { $channel } angekommen ist. Falls er fehlt, kann ich ihn jetzt senden.
settings-post-send = Jetzt senden
settings-cannot-post = Ich darf in { $channel } nicht schreiben, also wurde nichts geändert. Erlaube mir, den Kanal zu sehen und dort zu schreiben, oder wähle einen anderen.
settings-post-stop = Nicht mehr posten
settings-zone = Neue Tagesrätsel gibt es um Mitternacht in { $zone }
settings-zone-menu = Zeitzone
settings-zone-field = Ihr IANA-Name
settings-other-zone = Andere Zeitzone
settings-hour-menu = Stunde des Beitrags
settings-channel-menu = Kanal wählen
settings-channel = Spielekanal
settings-channel-about = Beschränke öffentliche Partien auf einen Kanal und seine Threads. Privat spielen geht überall.
settings-channel-on = Öffentliche Partien: nur in { $channel }
settings-channel-off = Öffentliche Partien: in jedem Kanal
settings-anywhere = Jeden Kanal erlauben
settings-not-a-channel = { $typed } ist kein Kanal. Wähle einen aus der Liste.
settings-not-a-zone = Die Zeitzone { $typed } kenne ich nicht. Gib ihren IANA-Namen an, etwa { $example }.
settings-game-and-enabled = Um ein Spiel umzuschalten, gib `game` und `enabled` an.
settings-managers-only = Die Einstellungen kann nur ändern, wer die Berechtigung „Server verwalten“ hat.

## /forget-me

command-forget-me = Alles löschen, was der Bot über dich gespeichert hat
forget-question = Das beendet und löscht deine Partien sowie deine Ergebnisse, Wertungen und Serien auf allen Servern. Es lässt sich nicht rückgängig machen. Nachrichten im Chat bleiben stehen.
forget-yes = Meine Daten löschen
forget-no = Behalten
forget-kept = Nichts wurde gelöscht.
forget-done = Deine Daten sind gelöscht.
forget-partly = Ich werde gerade aktualisiert, darum ist eine deiner Partien noch gespeichert. Alles andere ist gelöscht. Bitte nutze `/forget-me` in ein paar Minuten noch einmal.

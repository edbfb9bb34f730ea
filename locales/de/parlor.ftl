bot-name = Parlor
someone = jemand
number = { $value }
decimal = { $whole },{ $tenth }
back = Zurück
and-more = und { $count } mehr
at-time = um { $time } UTC

language-name =
    { $code ->
        [en] Englisch
        [tr] Türkisch
        [ru] Russisch
        [de] Deutsch
        [es] Spanisch
        [fr] Französisch
       *[other] { $own }
    }

## Any game

game-of = { $game } ({ $player })
halt-stopped = { $player } hat diese Partie beendet.
halt-idle = Diese Partie ist abgelaufen, weil zu lange niemand gezogen hat.

board-moved = Diese Partie geht unten weiter.

## /help

command-help = Spielregeln, mit einem Startknopf für jedes Spiel
help-heading = Parlor: drei Denkspiele
help-dailies = ☀️ Tagesrätsel: ein privater Versuch am Tag.
help-daily-post = { $command } richtet einen Tagesbeitrag mit den Besten ein.
help-public = Was du startest, sehen hier alle.
help-menu = Regeln und Befehle
help-commands = Befehle
help-options = Wähle einen, dann zeigt er seine Optionen.
help-server = Ranglisten und Einstellungen
help-stored = Was gespeichert wird
help-stored-text =
    • Laufende Partien, mit den IDs und Namen der Spielenden und ihren Eingaben. Eine beendete Partie wird nach { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } gelöscht.
    • Deine Ergebnisse, Wertungen und Serien, mit deiner ID und deinem Namen.
    • Die Einstellungen eines Servers und, ohne Namen, die gezählten Züge, aus denen sein Lehrling lernt.
    Ich lese den Chat nie und behalte kein Bild.
    { $forget } löscht alles, was dir gehört. Nur ein mit Schlüssel gebildeter Hash deines Versuchs beim heutigen Tagesrätsel bleibt bis Tagesende, damit niemand einen zweiten bekommt.
help-lifetimes =
    Eine Partie ohne Uhr wartet mindestens { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } auf einen Zug, gegen mich tagelang. Revanche und Blättern gehen { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } lang.

## /stop

command-stop = Eine deiner Partien in diesem Kanal beenden; die Moderation darf jede beenden
stop-nothing = In diesem Kanal läuft keine Partie.
stop-none-yours = Du hast hier keine Partie. Die von anderen kann nur die Moderation beenden.
stop-which = Welche Partie soll ich beenden?
stop-menu = Partie wählen
stop-entry =
    { $game }, letzter Zug { $minutes ->
        [0] gerade eben
        [one] vor 1 Minute
       *[other] vor { $minutes } Minuten
    }
stop-done = Beendet: { $game }.

## Refusals

press-stale = Die Partie war schon weiter, darum hat dieser Klick nichts bewirkt. Das Brett ist jetzt aktuell.
game-over = Diese Partie ist vorbei.
too-many-requests = Ich arbeite noch an deinen letzten Anfragen. Versuch es gleich noch einmal.
too-busy = Ich habe gerade zu viel zu denken. Versuch es in ein paar Sekunden noch einmal.
too-many-posts = Das waren hier { $limit } Beiträge von dir in einer Minute. Ich kann { $again } wieder für dich posten.
games-channel-only = Auf diesem Server laufen öffentliche Partien in { $channel }.
too-many-in-channel = In diesem Kanal laufen schon { $limit } Partien. Spielt eine zu Ende oder beendet eine mit `/stop`.
too-many-of-yours = Du hast schon { $limit } laufende Partien. Spiel eine zu Ende oder beende sie in ihrem Kanal mit `/stop`.
game-switched-off = Dieses Spiel ist auf diesem Server ausgeschaltet. Wer den Server verwaltet, kann es mit `/settings` einschalten.
game-not-over = Diese Partie ist noch nicht vorbei.
sequel-started = Die nächste Partie hat schon begonnen.
game-forgotten =
    Diese Partie ist abgelaufen: Beendete Partien behalte ich { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } lang. Starte eine neue; `/help` zeigt, wie.
game-unreadable = Der Spielstand dieser Partie ist beschädigt, darum geht sie leider nicht weiter. Andere Partien sind nicht betroffen.
being-updated = Ich werde gerade aktualisiert und kann das nicht öffnen. Nichts geht verloren: Versuch es in ein paar Minuten noch einmal.
record-damaged = Ein gespeicherter Eintrag ist beschädigt. Ich lasse ihn unverändert, damit ihn reparieren kann, wer diesen Bot betreibt.
unknown-command = Den Befehl /{ $command } habe ich nicht. `/help` zeigt meine Befehle.
unknown-control = Diesen Knopf kenne ich nicht. `/help` zeigt, wie du eine neue Partie startest.
option-takes-number = { $option } braucht eine Zahl von { $min } bis { $max }.
option-takes-one-of = { $option } braucht einen dieser Werte: { $values }.
option-missing = Diesem Befehl fehlt { $option }. So geht es: { $example }
options-unreadable = Ich konnte die Optionen dieses Befehls nicht lesen. `/help` hat ein Beispiel.

## Trouble

internal-error = Bei mir ist etwas schiefgegangen, das hat also wohl nicht gezählt. Versuch es bitte noch einmal.
reply-refused = Bei mir ist etwas schiefgegangen: Discord wollte meine Antwort nicht zeigen.
reply-below = Das hat etwas gedauert. Hier kommt es.
form-too-late = Ich war zu langsam, um das Formular zu öffnen. Versuch es bitte noch einmal.
upload-too-large = Diese Datei hat über { $megabytes } MB. Schick einen einfachen Screenshot.
upload-failed = Ich konnte das Bild nicht herunterladen. Schick es bitte noch einmal.
upload-not-discord = Ich nehme nur Bilder, die bei Discord hochgeladen wurden.
upload-unreadable = Ich kann { $path } nicht lesen: { $cause }

command-wordhunt = Word Hunt lösen und spielen
command-wordhunt-solve = Ein Word-Hunt-Brett lösen: die besten Wörter für deine Restzeit, auf einen Blick
    .board = Die Buchstaben, Zeile für Zeile. Ohne sie öffnet sich ein Formular
    .image = Ein Screenshot des Bretts
    .language = Die Wortliste, falls die Buchstaben sie nicht verraten
    .order = Der Plan zum Wischen (Standard) oder die längsten Wörter zuerst
    .private = Die Antwort nur dir zeigen
    .common = Nur geläufige Wörter zeigen
    .rules = Die Wertung (Word Hunt, außer das Brett hat ein Qu-Feld)
    .on-message = Word-Hunt-Brett lösen
    .seconds = Die Zeit für den Plan (die Uhr im Screenshot, sonst 80)
command-wordhunt-practice = Allein trainieren, mit Tipps und Auswertung
    .shape = Die Form des Bretts (Standard: 4x4)
    .language = Die Sprache der Wörter
    .seconds = Deine Zeit (Standard: ohne Uhr)
    .richness = Wie viele Wörter die Bretter haben (reich, wenn du nichts sagst)
    .board = Ein eigenes Brett: seine Buchstaben, Zeile für Zeile
    .image = Ein eigenes Brett als Screenshot
command-wordhunt-play = Starte eine Runde für den Kanal oder ein Duell zu zweit
    .shape = Die Form des Bretts (Standard: 4x4)
    .language = Die Sprache der Wörter
    .seconds = Die Zeit pro Person (Standard: 80)
    .opponent = Jemand für ein Duell, das ihr beide spielt, wann es euch passt
    .hours = Wie viele Stunden es offen bleibt (ein Duell: 24, wenn du nichts sagst)
command-wordhunt-enter = Während deines Durchgangs Wörter eingeben
    .words = So viele du willst, mit Leerzeichen dazwischen
command-wordhunt-review = Sehen, was du auf einem Brett aus dem Handyspiel verpasst hast
    .board = Die Buchstaben, Zeile für Zeile
    .words = Deine Wörter, mit Leerzeichen dazwischen
    .language = Die Wortliste, falls die Buchstaben sie nicht verraten
    .image = Ein Screenshot des Bretts statt seiner Buchstaben
command-wordhunt-daily = Das Brett des Tages spielen, für alle dasselbe
choice-order-swipe = Nach Plan
choice-order-score = Längste zuerst
choice-rules-wordhunt = Word Hunt
choice-rules-boggle = Boggle
choice-shape-4x4 = 4x4
choice-shape-5x5 = 5x5
choice-shape-donut = Donut
choice-shape-cross = Kreuz
choice-richness-rich = Reich: voller Wörter
choice-richness-typical = Typisch: wie im Handyspiel
ranking-wordhunt-turns = Word Hunt, Züge auf Zeit
ranking-wordhunt-matches = Word Hunt, Duelle
ranking-wordhunt-daily = { daily-name }
ranking-wordhunt-standard-round = Word Hunt, beste 4x4-Runde
ranking-wordhunt-other-round = Word Hunt, Runden mit anderen Optionen
ranking-wordhunt-round = Word Hunt, frühere Runden

## Help

wordhunt-headline = 🔤 Word Hunt: Tipp dein Brett ein oder schick einen Screenshot, ich löse es.
wordhunt-headline-button = Brett lösen
wordhunt-help-rules = Verbinde Felder, die sich berühren, auch über Eck, zu Wörtern ab 3 Buchstaben. Ein Wort nutzt jedes Feld nur einmal.
wordhunt-help-points = Sechs Buchstaben bringen 1.400, jeder weitere 400 mehr. Häng also an ein gefundenes Wort jede Endung, die geht.
wordhunt-help-solve = Du spielst am Handy? Tipp das Brett ein oder schick einen Screenshot, und ich plane deine Restzeit.
wordhunt-help-practice = Word Hunt trainieren
wordhunt-help-round = Runde starten

## A solved board

wordhunt-name = Word Hunt
wordhunt-boggle = Boggle-Regeln
wordhunt-totals =
    { $words } { $words ->
        [one] Wort
       *[other] Wörter
    } · { $points } Pkt.
wordhunt-plan = { $language } · Plan: etwa { $points } in { $seconds } s
wordhunt-unsure = Unsicher, bitte prüfen: { $tiles }
wordhunt-unsure-many = Prüf die { $count } Buchstaben mit „?“.
wordhunt-read-as = Ich lese die Buchstaben als { $language }.
wordhunt-other-language = Auf { $language } lösen
wordhunt-picture = Dieselben Wörter, mit ihren Pfaden auf dem Brett
wordhunt-word = { $word } · { $points }
wordhunt-footer = { $language } · Seite { $page } von { $pages }
wordhunt-hidden = Anstößige Wörter, gezählt, aber nicht gezeigt: { $count }
wordhunt-no-words = { $language }: Es gibt keine Wörter zu zeigen.
wordhunt-back = Zurück
wordhunt-next = Weiter
wordhunt-to-plan = Zum Plan
wordhunt-common-only = Nur geläufige
wordhunt-common-words = Geläufige Wörter
wordhunt-all-words = Alle Wörter
wordhunt-fix-letters = Buchstaben ändern
wordhunt-share = Teilen
wordhunt-drill = Einüben
wordhunt-path-menu = Den Pfad eines Worts zeigen
wordhunt-own-copy = In dem Brett blättert { $player }, diese Kopie gehört dir.
wordhunt-word-gone = Das Wort steht nicht mehr in der Liste.
wordhunt-too-many-paths = Dieses Brett und diese Wortliste ergeben zu viele Pfade. Enthält die Liste lange Folgen desselben Buchstabens?
wordhunt-explain = Erklärung
wordhunt-explain-family = Eine Zeile ist eine Familie. Wisch RELATE, dann denselben Pfad mit jeder Endung: RELATER, RELATERS, RELATES. Die beste Familie steht oben.
wordhunt-explain-picture = Beginne im Bild beim Quadrat und folge den dicken Pfeilen. Die Ringe sind die Felder der Endungen.
wordhunt-explain-star = Ein Wort mit Stern ist selten, und das Spiel lehnt es vielleicht ab.
wordhunt-explain-points = Die Punkte sind geschätzt, für jemanden, der schnell wischt und alle paar Wörter hierher schaut.
wordhunt-explain-arrows = In der Liste aller Wörter heißt { $example }: Beginn in Zeile 1, Spalte 4 und folge den Pfeilen.

## Asking for a board

wordhunt-example = oatr ihps htnr enei
wordhunt-form-title = Ein Word-Hunt-Brett lösen
wordhunt-form-board = Die Buchstaben, Zeile für Zeile
wordhunt-fix = Brett korrigieren
wordhunt-type-it = Brett eintippen
wordhunt-in-play = Dieses Brett oder ein Teil davon wird gerade gespielt. Frag noch mal, wenn die Runde vorbei ist.
wordhunt-daily-in-play = Das ist das Tagesrätsel oder ein Teil davon. Frag noch mal, wenn es niemand mehr spielen kann.

## A turn

turn-start = Start
turn-swipe = Wischen
turn-waiting = Ab dem Start hast du { $seconds } Sekunden. Wische im Browser, oder drücke Start und tippe hier.
turn-start-first = Drücke zuerst Start, um das Brett zu sehen.
turn-not-yours = Dieser Zug gehört jemand anderem. Deinen eigenen bekommst du mit `/wordhunt daily` oder `/wordhunt practice`.
turn-own-words = Deine Wörter: { $words }
turn-too-fast = Diese Wörter kamen schneller, als jemand sie finden kann. Der Zug wird deshalb nicht gewertet.
turn-form-due = Abschicken! Die Zeit endet { $ends }
turn-on-page = Du wischst gerade. Deine Punkte erscheinen hier nach dem Zug.
turn-running = Deine Zeit endet { $ends }. Drück „Wörter eingeben“ oder nutz `/wordhunt enter`.
turn-no-clock = Ohne Uhr. Drück „Wörter eingeben“ oder nutz `/wordhunt enter`.
turn-over = Deine Zeit ist um.
turn-finished = Du hast deinen Durchgang beendet.
turn-enter = Wörter eingeben
turn-finish = Fertig
turn-score =
    { $points } Punkte aus { $words } { $words ->
        [one] Wort
       *[other] Wörtern
    }
turn-late = Zu spät. Diese Wörter hätten { $points } gebracht.
turn-form-board = Das Brett
turn-form-words = Deine Wörter
turn-form-example = rat rate raten
verdict-scores = Gültig: { $words }
verdict-already-found = Schon gefunden: { $words }
verdict-not-on-board = Nicht auf dem Brett: { $words }
verdict-not-in-list = Nicht in der Liste: { $words }
verdict-too-short = Unter 3 Buchstaben: { $words }
verdict-no-words = Es kamen keine Wörter an.

## A round

round-name = Word-Hunt-Runde
round-seconds = je { $seconds } Sekunden
round-invitation = Drück „Start“, dann siehst nur du das Brett, und deine Zeit läuft. Der Einstieg endet { $last } oder früher, wenn alle fertig sind.
round-open-invitation = Spiel, wann du willst: Das Brett bleibt bis zu deinem Start verdeckt. Die Runde endet { $last }.
round-closing = Niemand kann mehr einsteigen. Die Ergebnisse kommen, wenn die laufenden Züge zu Ende sind.
round-unranked = Sie wurde mitten in einem Zug beendet und wird deshalb nicht gewertet.
round-too-fast = { $player } · zu schnell für die Wertung
round-players = Dabei: { $players }
round-close = Runde schließen
round-still-open = Die Runde läuft noch. Ergebnisse und Auswertung kommen, wenn sie endet.
round-share = { $points } Punkte ({ $share })
round-best-word = bestes Wort { $word }
round-nobody = Niemand hat gespielt.
round-possible =
    Das Brett hatte { $points } Punkte in { $words } { $words ->
        [one] Wort
       *[other] Wörtern
    }.
round-missed = Niemand fand: { $words }
round-another = Noch eine Runde
round-over = Diese Runde ist vorbei.
round-too-late = Zum Einsteigen ist es zu spät. Die Runde endet mit dem letzten Durchgang.
round-starter-closes = Nur { $player } kann diese Runde früher schließen.
round-one-at-a-time = In diesem Kanal läuft schon eine Runde. Drück dort „Start“, um mitzuspielen.
round-none = Du hast gerade keinen Durchgang. Starte einen mit `/wordhunt practice` oder `/wordhunt play`.
match-name = Word-Hunt-Duell
match-invitation = { $challenger } gegen { $friend }. Beide spielen dasselbe verdeckte Brett, wann es ihnen passt. Es endet { $last }.
match-players = Angefangen: { $players }
match-call-off = Absagen
match-under-way = Dieses Duell läuft schon. Wer es mit `/stop` beendet, verliert.
match-not-yours = Dieses Duell ist zwischen { $one } und { $other }.
match-needs-a-friend = Für ein Duell braucht es eine zweite Person. Allein spielst du mit `/wordhunt practice`.
match-still-open = Das Ergebnis und deine Auswertung kommen, wenn ihr beide gespielt habt.
match-your-turn = { $player }, du bist dran: { $rival } hat euer Word-Hunt-Duell gespielt. Es endet { $last }.
match-over = { $player }, dein Word-Hunt-Duell ist vorbei. { $result }
match-won = { $winner } gewinnt!
match-forfeited = { $winner } gewinnt, weil { $loser } ausgestiegen ist.
match-drawn = Unentschieden.
match-unplayed = Es wurde nicht ausgespielt und zählt nicht.
match-legend = Ein Plus zeigt, was nur eine Person fand.
match-both-lists = Beide Listen
match-rematch = Revanche
match-has-rematch = Die Revanche hat schon begonnen.
wordhunt-list-too-thin = Ich kann kein Brett bauen: Die Wortliste hat keine Wörter mit { $letters } oder etwas mehr Buchstaben.

## Practice

practice-name = Word-Hunt-Training
practice-next = Nächstes Brett
practice-clock = Weiter mit Uhr
practice-no-clock = Weiter ohne Uhr
practice-hint = Tipp
practice-previous = Auswertung davor
practice-unsure = Bei { $tiles } bin ich im Bild unsicher. Prüfe die Buchstaben und schicke sie so: { $command }
hint-common-left = Übrige geläufige Wörter:
hint-rare-left = Kein geläufiges Wort ist übrig. Seltenere:
hint-count = { $letters } Buchstaben: { $count }
hint-start = Das längste beginnt bei { $tile }: { $pattern }
hint-none-left = Du hast alle Wörter gefunden!

## A review

review-button = Meine Auswertung
review-heading = Word-Hunt-Auswertung
review-no-board = Gib auch das Brett an, als `board` oder `image`, etwa so: { $example }
review-percent = { $whole },{ $tenth } %
review-share = { $share } des Bretts
review-endings = Verpasste Endungen: { $count }, für +{ $points }
review-no-endings = Du hast keine Endung liegen lassen.
review-families = Die besten verpassten Familien
review-best = Die besten Familien

## The daily board

daily-name = Word Hunt des Tages
daily-invitation = Heute ein Brett für alle und je ein Durchgang von { $seconds } Sekunden. Die Zeit läuft, sobald du „Start“ drückst.
daily-result = Mein Ergebnis
daily-review-later = Was du verpasst hast, siehst du, sobald niemand mehr dieses Brett spielen kann.

command-mastermind = Codes knacken mit dem Bot
command-mastermind-pegs = Mastermind mit farbigen Stiften
command-mastermind-pegs-bot-guesses = Wählt zusammen einen Geheimcode, und der Bot findet ihn
    .lies = 1: Ihr dürft einmal lügen und gewinnt, wenn der Bot über Par bleibt (Standard: 0)
    .pegs = Wie viele Stifte der Code hat (Standard: 4)
    .colors = Wie viele Farben es gibt (Standard: 6)
    .repeats = Ob eine Farbe mehrmals vorkommen darf (Standard: ja)
    .strategy = Wie der Bot seine Versuche wählt
    .answers = Wer dem Bot antworten darf (Standard: alle)
command-mastermind-pegs-we-guess = Findet zusammen den Code des Bots
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-pegs-duel = Findet den Code des Bots, bevor er euren findet
    .strategy = Wie stark der Bot spielt (Standard: so gut er kann)
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-words = Mastermind mit Wörtern
command-mastermind-words-bot-guesses = Wählt zusammen ein Geheimwort, und der Bot findet es
    .counting = Was eine Antwort zählt (Standard: gemeinsame Buchstaben)
    .length = Wie viele Buchstaben das Wort hat (5 mit schwarzen und weißen Stiften, sonst geheim)
    .lies = { command-mastermind-pegs-bot-guesses.lies }
    .language = Die Sprache des Worts
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
    .answers = { command-mastermind-pegs-bot-guesses.answers }
command-mastermind-words-we-guess = Findet zusammen das Wort des Bots
    .counting = { command-mastermind-words-duel.counting }
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-words-duel = Findet das Wort des Bots, bevor er eures findet
    .strategy = { command-mastermind-pegs-duel.strategy }
    .counting = Was eine Antwort zählt (Standard: schwarze und weiße Stifte)
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-guess = Im Duell oder we-guess-Spiel dieses Kanals raten
    .guess = Ein Wort oder ein Code aus Ziffern, Farbnamen oder Emojis
command-mastermind-assist = Der nächste Versuch für eine Partie am echten Tisch
    .clues = Jeder Versuch mit Antwort, etwa 1122=1S 0W oder RRGG=1,0 oder stein=2
    .pegs = Wie viele Stifte der Code hat (wie in deinem ersten Versuch, sonst 4)
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
    .language = { command-mastermind-words-bot-guesses.language }
    .length = Wie viele Buchstaben das Wort hat, falls bekannt
    .counting = { command-mastermind-words-bot-guesses.counting }
    .lies = Wie viele Antworten falsch sein dürfen (Standard: 0)
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
choice-strategy-best = Schwer: die wenigsten Versuche
choice-strategy-knuth = Mittel: Knuths Minimax
choice-strategy-random = Leichter: alles, was noch passt
choice-counting-places = Schwarze und weiße Stifte
choice-counting-multiset = Gemeinsame Buchstaben, je einmal
choice-counting-cartesian = Jedes Paar gleicher Buchstaben
choice-counting-both = Gemeinsame Buchstaben und Paare
choice-answers-anyone = Alle im Kanal
choice-answers-me = Nur ich

ranking-mastermind-pegs-liars = Eine Lüge, mit Stiften
ranking-mastermind-words-liars = Eine Lüge, mit Wörtern
ranking-mastermind-other-liars = Eine Lüge, mit anderen Optionen
ranking-mastermind-pegs-duels = Duelle mit Stiften
ranking-mastermind-words-duels = Duelle mit Wörtern
ranking-mastermind-other-duels = Duelle mit anderen Optionen
ranking-mastermind-classic = Den Code des Bots finden: wenigste Versuche
ranking-mastermind-words-places = Das Wort des Bots finden: wenigste Versuche
ranking-mastermind-words-guesses = Das Wort des Bots finden: wenigste Versuche (gemeinsame Buchstaben)
ranking-mastermind-answers = Punkte für richtige Antworten
ranking-mastermind-pegs-breakers = Den Code des Bots finden
ranking-mastermind-words-breakers = Das Wort des Bots finden
ranking-mastermind-pegs-stumpers = Den Bot mit Stiften fordern: meiste Versuche
ranking-mastermind-words-stumpers = Den Bot mit Wörtern fordern: meiste Versuche

color-1 = rot
color-2 = orange
color-3 = gelb
color-4 = grün
color-5 = blau
color-6 = lila
color-7 = braun
color-8 = schwarz
color-9 = weiß
color-0 = rosa

## Help and rules

mastermind-headline = 🔴 Mastermind: Rate mit mir um die Wette, oder ich knacke euren Code oder euer Wort.
mastermind-help-goal = Eine Seite hat einen Geheimcode, die andere errät ihn. Jeder Versuch wird mit schwarzen und weißen Stiften beantwortet.
mastermind-start-bot-guesses = Gruppen-Mastermind starten
mastermind-start-lie = Mit einer Lüge starten
mastermind-start-duel = Code-Duell starten
mastermind-start-we-guess = Meinen Code knacken
mastermind-start-words = Wortrater starten
mastermind-start-word-duel = Wortduell starten
mastermind-how-to-answer = Ihr habt ein Geheimnis, und ich rate. Spiel mit oder antworte einfach: Hat der halbe Tisch geantwortet, warte ich bis zu 15 Sekunden auf den Rest. Wer zwei Versuche in Folge verpasst, auf den warte ich nicht mehr. Bei einem gewählten oder angehefteten Geheimnis bin ich Schiedsrichter: 2 Punkte für die erste richtige Antwort, 1 für jede weitere.
mastermind-how-to-lie = Ihr habt ein Geheimnis, und ich rate. Ihr dürft einmal falsch antworten, aber nie das Geheimnis selbst leugnen. Die Lüge braucht mehr als den halben Tisch, sonst gilt die Wahrheit. Ihr gewinnt, wenn ich mehr als { $par } Versuche brauche. Ein nur verabredetes Geheimnis zählt nicht.
mastermind-how-to-guess = Ich habe ein Geheimnis, und alle dürfen raten, per Button oder mit `/mastermind guess`. Alle, die raten, gewinnen oder verlieren zusammen. Niemand rät zweimal in Folge, während andere warten. Aufgeben braucht die Mehrheit und zählt als Niederlage.
mastermind-how-to-duel = Ihr heftet ein Geheimnis an, und ich habe auch eines. Wir raten abwechselnd, ihr zuerst; wer das andere zuerst findet, gewinnt. Alle dürfen raten, per Button oder mit `/mastermind guess`. Ich berechne alle Antworten, sehe euer Geheimnis beim Raten aber nicht. Niemand rät zweimal in Folge, während andere warten. Aufgeben braucht die Mehrheit und zählt als Niederlage.
mastermind-example =
    Geheimnis: { $secret }
    Versuch: { $guess } ergibt { $answer }:
mastermind-why-in-place = ● Richtiger Platz: { $which }
mastermind-why-elsewhere = ○ Falscher Platz: { $which }
mastermind-why-shared = ● Gemeinsam: { $which }
mastermind-why-surplus = · Öfter als im Geheimnis: { $which }
mastermind-why-absent = · Nicht im Geheimnis: { $which }
mastermind-why-pairs = Paare: { $which }

## Any board

mastermind-name = Mastermind
mastermind-name-pegs = Mastermind mit Stiften
mastermind-name-words = Mastermind mit Wörtern
mastermind-name-we-guess = Mastermind, das gemeinsame Brett
mastermind-name-duel = Mastermind-Duell
mastermind-again = Nochmal
mastermind-rules = Regeln
mastermind-to-bottom = ⬇ Nach unten
mastermind-pin = Geheimnis anheften
mastermind-pick = Für uns wählen
mastermind-pin-prompt = Alle sehen das Geheimnis auf dem Brett. Ich sehe es beim Raten nicht.
mastermind-pinned = { $secret } ist angeheftet. Beantworte jetzt meinen Versuch auf dem Brett.
mastermind-pin-too-late = Dafür ist es zu spät: Diese Partie hat schon ihr Geheimnis.
mastermind-pin-first = Heftet zuerst euer eigenes Geheimnis an, per Button auf dem Brett.
mastermind-secret-field = Dein Geheimnis
mastermind-guess-field = Dein Versuch
mastermind-your-secret = Dein Geheimnis: { $secret }
mastermind-your-guess = Dein Versuch: { $guess }
mastermind-keypad-delete = Löschen
mastermind-keypad-enter = Senden
mastermind-keypad-type = Eintippen
mastermind-keypad-empty = Wähle zuerst deine Farben.

## Pegs

mastermind-size = { $pegs } Stifte, { $colors } Farben
mastermind-no-repeats = ohne Wiederholung
mastermind-black-and-white =
    ● S (schwarz): Farbe und Platz richtig
    ○ W (weiß): nur die Farbe richtig
mastermind-codes-left =
    { $count ->
        [one] 1 Code passt
       *[other] { $count } Codes passen
    }
mastermind-answer-short = { $black }S { $white }W
mastermind-black-names = s schwarz schwarze
mastermind-white-names = w weiß weiße
mastermind-all-black = { $black }S: Das ist es!
mastermind-answer-menu = Antwort: { $fewest } bis { $most } schwarz
mastermind-pegs-range = Ein Code hat { $min } bis { $max } Stifte.
mastermind-colors-range = Ein Spiel hat { $min } bis { $max } Farben.
mastermind-too-few-colors = Ohne Wiederholung brauchen { $pegs } Stifte mindestens { $pegs } Farben, nicht { $colors }.
mastermind-not-a-color = „{ $typed }“ ist keine Farbe. Schreib den Code in Ziffern, Farbnamen oder Emojis.
mastermind-shared-initial = „{ $letter }“ kann mehreres sein: { $names }. Schreib den Code in Ziffern oder ganzen Namen.
mastermind-code-length = Ein Code hat hier { $pegs } Stifte, und „{ $code }“ hat { $count }.
mastermind-code-colors = „{ $code }“ hat eine Farbe, die es hier nicht gibt: Sie gehen von 1 bis { $last }.
mastermind-code-repeats = { $code } wiederholt eine Farbe, und das ist hier nicht erlaubt.

## Words

mastermind-length = { $length } Buchstaben
mastermind-any-length = jede Länge
mastermind-counting-pairs = Paare zählen
mastermind-legend-multiset = Die Antwort ist, wie viele Buchstaben Versuch und Geheimwort gemeinsam haben, egal wo.
mastermind-legend-cartesian = Die Antwort ist, wie viele Paare gleicher Buchstaben Versuch und Geheimwort bilden.
mastermind-legend-both = Die Antwort nennt die gemeinsamen Buchstaben und die Paare gleicher Buchstaben.
mastermind-legend-places =
    ● S (schwarz): Buchstabe am richtigen Platz
    ○ W (weiß): Buchstabe am falschen Platz
mastermind-example-multiset = Jeder Buchstabe zählt einmal. BEERE und REDE haben 3 gemeinsam: E, E und R. Das dritte E bleibt übrig.
mastermind-example-cartesian = Jedes Paar zählt. BEERE und REDE bilden 7: die E 3×2, die R 1×1.
mastermind-example-both = BEERE und REDE haben 3 Buchstaben gemeinsam: E, E und R. Sie bilden 7 Paare: die E 3×2, die R 1×1.
mastermind-example-places = Ist das Geheimwort REGEN, ergibt BEERE 1S 2W. Das erste E steht richtig. R und ein weiteres E stehen falsch. Das dritte E bleibt übrig.
mastermind-words-left =
    { $count ->
        [one] 1 Wort passt
       *[other] { $count } Wörter passen
    }
mastermind-common-left =
    { $count ->
        [one] 1 geläufiges Wort passt
       *[other] { $count } geläufige Wörter passen
    }
mastermind-shared = { $count } gemeinsam
mastermind-shared-and-pairs =
    { $pairs ->
        [one] { $count } gemeinsam, 1 Paar
       *[other] { $count } gemeinsam, { $pairs } Paare
    }
mastermind-win = Das ist es!
mastermind-shared-menu = Antwort: { $fewest } bis { $most } gemeinsam
mastermind-word-letters = „{ $word }“ ist kein einzelnes Wort in den Buchstaben dieser Sprache ({ $language }).
mastermind-word-too-long = „{ $word }“ ist zu lang: Ich spiele mit bis zu { $most } Buchstaben, davon höchstens 15 gleiche.
mastermind-word-length = Das Geheimwort hat hier { $length } Buchstaben, und dieses Wort hat { $count }.
mastermind-word-unlisted = Dieses Wort steht nicht in meiner Liste. Namen und Abkürzungen zählen nicht. Nimm ein anderes.
mastermind-may-be-unlisted = Vielleicht steht das Wort auch nicht in meiner Liste.
mastermind-no-secrets = Meine Liste hat keine Wörter für so ein Spiel. Nimm eine andere Länge.

## The bot guesses

mastermind-invitation = Ihr habt ein Geheimnis, und ich finde es.
mastermind-invitation-to-lie = Ihr habt ein Geheimnis und dürft einmal lügen. Ihr gewinnt, wenn ich mehr als { $par } Versuche brauche.
mastermind-at-the-table = 🪑 Am Tisch: { $players }
mastermind-join = Mitspielen
mastermind-joined = Du sitzt am Tisch, und ich warte auf deine Antworten.
mastermind-allow-lie = Eine Lüge erlauben
mastermind-forbid-lie = Keine Lüge
mastermind-agree = Wir haben eins
mastermind-way = { $name }: { $what }
mastermind-way-pick = Ich wähle und prüfe eure Antworten.
mastermind-way-pin = dasselbe mit eurem eigenen.
mastermind-way-agree = Ich erfahre es nicht. Die Mehrheit antwortet.
mastermind-way-seal = Niemand sieht es. Es antwortet selbst.
mastermind-par = eine Lüge, Par { $par }
mastermind-secret-by = 📌 { $secret }, von { $player }
mastermind-sealed = 🔒 { $player } hat das Geheimnis versiegelt.
mastermind-guess = Versuch { $number }: { $guess }
mastermind-left-but-probe = { $left }, und das ist nur ein Test
mastermind-left-or-if-false = { $left } (mit einer Lüge { $more } mehr)
mastermind-left-only-if-false = { $left }, wenn eine Antwort falsch war
mastermind-starter-answers = Nur { $player } darf antworten.
mastermind-in = ✋ Geantwortet: { $players }
mastermind-waiting = Ich warte auf { $players }. Weiter { $when }.
mastermind-debate = Ändert eure Antwort, sonst gilt { $when } die mit den meisten Stimmen.
mastermind-tie = Gleichstand.
mastermind-no-majority = Keine Antwort hat die Mehrheit.
mastermind-debate-tie = Ändert eure Antwort, sonst gilt { $when } die früheste.
mastermind-debate-lie = Einigt euch auf eine Lüge, sonst gilt { $when } die Wahrheit.
mastermind-tied = Bei Antwort { $number } gab es Gleichstand, also gilt die früheste: { $answer }
mastermind-lie-tied = Gleichstand, also gilt die Wahrheit: { $answer }
mastermind-lie-voted-down = Keine Lüge hatte die Mehrheit, also gilt die Wahrheit: { $answer }
mastermind-disputed-tie = ❓ Gleichstand bei Antwort { $number }: { $player } sagt { $answer }.
mastermind-keep = Bei { $answer } bleiben
mastermind-outvoted = Antwort { $number } bleibt, da mehr Leute sie gaben. Wenn du sicher bist, mach sie rückgängig.
mastermind-still-disputed = Deine Stimme für Antwort { $number } zählt. Um den Streit zu entscheiden, braucht es noch jemanden.
mastermind-playing-on = ⏩ Es gibt nichts zu wählen, also spiele ich weiter.
mastermind-not-yours = Nichts anderes passt. Ist es nicht eures, drückt Rückgängig.
mastermind-answered-by = Antwort { $number }: { $answer }, von { $players }
mastermind-refereed = Versuch { $number } ergibt { $answer }
mastermind-right = ✅ { $players }
mastermind-wrong = ❌ { $players }
mastermind-disputed = ❓ Antwort { $number } ist strittig: { $player } sagt { $answer }.
mastermind-undid = { $player } hat Antwort { $number } zurückgenommen.
mastermind-changed = { $player } hat Antwort { $number } geändert.
mastermind-truth-or-lie = Die Wahrheit ist { $answer }. Jede andere Antwort ist eine Lüge und braucht die Mehrheit.
mastermind-lie-spent = ⏩ Eure Lüge ist erzählt, also spiele ich weiter.
mastermind-forgiving = Ich rechne mit einer falschen Antwort.
mastermind-stuck = Nichts passt zu all diesen Antworten. Ich kann weiterspielen, als wäre eine davon falsch.
mastermind-stuck-twice = Nichts passt, selbst wenn eine Antwort falsch ist. Nehmt zweifelhafte zurück, oder verratet das Geheimnis.
mastermind-stuck-two-lies = Nichts passt, selbst mit einer Lüge. Nehmt eine Antwort zurück, oder verratet das Geheimnis.
mastermind-found =
    { $count ->
        [one] Euer Geheimnis ist { $secret }. Ich habe 1 Versuch gebraucht.
       *[other] Euer Geheimnis ist { $secret }. Ich habe { $count } Versuche gebraucht.
    }
mastermind-lie-was = Die Lüge war Antwort { $number }: Ihr habt { $given } gesagt, wahr war { $right }.
mastermind-no-lie = Ihr habt nie gelogen.
mastermind-too-many-lies = Das ist mehr als eine Lüge, also gewinne ich.
mastermind-outlasted = 🏆 Ich bin über Par! Gut gelogen, { $players }.
mastermind-within-par = Das ist nicht über Par, also gewinne ich.
mastermind-pin-to-count = Eine Partie zählt nur mit angeheftetem oder versiegeltem Geheimnis.
mastermind-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
mastermind-revealed = Euer Geheimnis war { $secret }.
mastermind-revealed-unlisted = Euer Wort steht nicht in meiner Liste, also konnte ich es nicht finden.
mastermind-revealed-earlier = Ihr habt euer Geheimnis verraten.
mastermind-slip = Antwort { $number } hätte „{ $right }“ sein müssen, nicht „{ $given }“.
mastermind-other-answer = Andere Antwort
mastermind-answer-field = Deine Antwort
mastermind-forgive = Weiterspielen
mastermind-undo = Rückgängig
mastermind-undo-menu = Frühere Antwort zurücknehmen
mastermind-undo-entry = Antwort { $number }: { $guess } bekam { $answer }
mastermind-change = Antwort { $number } ändern
mastermind-amend = Antwort { $number } in { $answer } ändern
mastermind-seal = Geheimnis versiegeln
mastermind-reveal = Geheimnis verraten
mastermind-nothing-asked = Kein Versuch wartet auf eine Antwort.
mastermind-question-gone = Gerade wurde eine Antwort korrigiert, daher hat das nichts bewirkt. Sieh noch einmal aufs Brett.
mastermind-too-late = Ich war schon weiter und nehme das als deine Antwort auf Versuch { $number }. Beim neuen warte ich auf dich.
mastermind-vote-too-late = Versuch { $number } hat schon seine Antwort, also zählt diese Stimme nicht. Sieh dir den neuen Versuch an und stimm noch einmal ab.
mastermind-too-many-answers = Dieser Versuch hat schon { $most } Antworten, mehr nehme ich nicht.
mastermind-not-an-answer = „{ $typed }“ ist keine Antwort auf diesen Versuch. Schreib es so: { $example }
mastermind-must-be-true = Diese Lüge geht nicht: Ihr habt nur eine, und ob ich das Geheimnis gefunden habe, muss wahr bleiben.
mastermind-nothing-to-undo = Dieser Versuch hat keine Antwort zum Zurücknehmen.
mastermind-no-undo = In dieser Partie lassen sich Antworten nicht zurücknehmen.
mastermind-only-players = Das dürfen nur Mitspielende dieser Partie oder die Moderation.
mastermind-only-starter-seals = Nur { $player } hat diese Partie gestartet und darf ihr Geheimnis versiegeln.
mastermind-not-stuck = Das ist nicht nötig: Ich stecke nicht fest.

## We guess, and duels

mastermind-secret-chosen = Ich habe ein Geheimnis. Findet es zusammen.
mastermind-latest = { $player } riet { $guess }: { $answer }
mastermind-tries-left =
    { $count ->
        [one] Noch 1 Versuch
       *[other] Noch { $count } Versuche
    }
mastermind-cracked = 🏆 { $player } hat es mit Versuch { $count } gefunden!
mastermind-out-of-tries = Das war der letzte Versuch.
mastermind-secret-was = Das Geheimnis war { $secret }.
mastermind-narrowed = Was noch passte: { $counts }
mastermind-bot-would =
    { $count ->
        [one] Ich hätte 1 Versuch gebraucht: { $guesses }
       *[other] Ich hätte { $count } Versuche gebraucht: { $guesses }
    }
mastermind-make-guess = Raten
mastermind-hint = Tipp
mastermind-review = Auswertung
mastermind-guessed-before = { $guess } war schon Versuch { $number } und zählt nicht. Nimm etwas anderes.
mastermind-letters-in = ✅ Drin: { $letters }
mastermind-letters-out = ❌ Nicht drin: { $letters }
mastermind-meanwhile = Während du tipptest: { $guess }
mastermind-meanwhile-several = Die letzten { $count } Versuche kamen, während du tipptest.
mastermind-others-first = Du warst schon dran, jetzt kommt { $players }. Kommt kein Versuch, darfst du { $when } wieder.
mastermind-held = Dein { $guess } habe ich noch nicht gespielt.
mastermind-play-held = { $guess } spielen
mastermind-other-guess = Anderer Versuch
mastermind-give-up-proposed = 🏳️ Fürs Aufgeben: { $players }. Fehlende Stimmen: { $count }.
mastermind-give-up-again = 🏳️ { $players }, drück noch einmal Aufgeben, um die Partie zu beenden und das Geheimnis zu sehen.
mastermind-gave-up = 🏳️ Aufgegeben: { $players }.
mastermind-only-guessers = Das dürfen nur Mitspielende dieser Partie. Drück Raten, um mitzumachen.
mastermind-seat-taken = Dieser Kanal sucht schon ein Geheimnis von mir. Mach mit `/mastermind guess` mit, oder beende die Partie mit `/stop`.
mastermind-no-game = Hier sucht niemand ein Geheimnis von mir. Starte mit `/mastermind pegs we-guess` oder `/mastermind pegs duel`.
mastermind-duel = Duell
mastermind-duel-score = Stand: ihr { $group }, ich { $bot }
mastermind-duel-invitation = Ich habe ein Geheimnis. Heftet eures an: Wer das andere zuerst findet, gewinnt.
mastermind-duel-bots-side = 📌 Meine Versuche an { $secret }
mastermind-duel-groups-side = Eure Versuche an meinem:
mastermind-duel-begin = Ihr beginnt, und alle dürfen raten.
mastermind-duel-your-turn = Ich lag auch daneben. Ihr seid dran.
mastermind-duel-won = 🏆 { $player } hat meines zuerst gefunden. Ihr gewinnt!
mastermind-duel-lost = Ich habe eures zuerst gefunden und gewinne.
mastermind-my-secret-was = Mein Geheimnis war { $secret }.
mastermind-rematch = Revanche

## Assist

mastermind-assist-guess = Nächster Versuch: { $guess }
mastermind-assist-read = So lese ich deine Hinweise:
mastermind-probe = Das ist ein Test: Es kann nicht das Geheimnis sein, aber die Antwort grenzt die Suche ein.
mastermind-assist-next = Füge die Antwort zu `clues` hinzu, und frag noch einmal.
mastermind-assist-stuck = Nichts passt zu all diesen Hinweisen. Ist nur einer falsch, dann einer von diesen: { $clues }.
mastermind-assist-stuck-twice = Nichts passt zu diesen Hinweisen, und mehr als einer muss falsch sein: { $clues }.
mastermind-assist-during-daily = Löse zuerst den Code des Tages. Solange dein Tagesrätsel offen ist, helfe ich nicht.
mastermind-ranked-code-open = Du hast eine gewertete `we-guess`-Partie oder ein Duell offen, und dabei helfe ich nicht. Beende die Partie oder gib sie auf, und frag noch einmal.
mastermind-clue-form = Schreib den Hinweis „{ $clue }“ als VERSUCH=SCHWARZ,WEISS für Stifte, etwa 1122=1,0 oder 1122=1S 0W, oder als WORT=ANZAHL für Wörter, etwa stein=2. `places` und `both` brauchen zwei Zahlen, etwa stein=1,2.
mastermind-clue-no-count = „{ $clue }“ hat eine Ziffer pro Platz, und das ist keine Anzahl. Schreib WORT=ANZAHL, etwa stein=2, oder SCHWARZ,WEISS für Stifte und `places`, etwa stein=1,2.
mastermind-clue-impossible = Kein Geheimnis ergibt die Antwort in { $clue }.
mastermind-too-many-clues = Ich nehme höchstens { $most } Hinweise.
mastermind-too-many-colors = Die Hinweise nennen { $count } Farben, und das Spiel hat { $colors }: { $names }. Prüf die Schreibweise, oder erhöhe `colors`.
mastermind-initial-and-name = Ist „{ $letter }“ dieselbe Farbe wie „{ $name }“? Schreib jede Farbe überall gleich.
mastermind-small-and-capital = Sind „{ $small }“ und das große „{ $capital }“ eine Farbe oder zwei? Gib jeder Farbe einen eigenen Buchstaben, immer groß oder immer klein.
mastermind-your-colors = Deine Farben: { $names }
mastermind-another-color = eine andere Farbe
mastermind-another-color-numbered = eine andere Farbe ({ $number })

command-mastermind = Разгадывать коды с ботом
command-mastermind-pegs = Mastermind с цветными фишками
command-mastermind-pegs-bot-guesses = Загадайте вместе код, а бот его найдёт
    .lies = 1: можно один раз солгать; вы победите, если бот не уложится в норму (по умолчанию 0)
    .pegs = Сколько фишек в коде (по умолчанию 4)
    .colors = Из скольких цветов выбирать (по умолчанию 6)
    .repeats = Может ли цвет повторяться (по умолчанию да)
    .strategy = Как бот выбирает догадки
    .answers = Кто может отвечать боту (по умолчанию любой)
command-mastermind-pegs-we-guess = Найдите вместе код бота
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-pegs-duel = Найдите код бота раньше, чем он найдёт ваш
    .strategy = Насколько сильно играет бот (по умолчанию в полную силу)
    .pegs = { command-mastermind-pegs-bot-guesses.pegs }
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
command-mastermind-words = Mastermind со словами
command-mastermind-words-bot-guesses = Загадайте вместе слово, а бот его найдёт
    .counting = Что считается в ответе (по умолчанию общие буквы)
    .length = Сколько букв в слове (с чёрными и белыми фишками 5, иначе не сообщается)
    .lies = { command-mastermind-pegs-bot-guesses.lies }
    .language = Язык слова
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
    .answers = { command-mastermind-pegs-bot-guesses.answers }
command-mastermind-words-we-guess = Найдите вместе слово бота
    .counting = { command-mastermind-words-duel.counting }
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-words-duel = Найдите слово бота раньше, чем он найдёт ваше
    .strategy = { command-mastermind-pegs-duel.strategy }
    .counting = Что считается в ответе (по умолчанию чёрные и белые фишки)
    .length = { command-mastermind-words-bot-guesses.length }
    .language = { command-mastermind-words-bot-guesses.language }
command-mastermind-guess = Сделать догадку в дуэли или игре we-guess этого канала
    .guess = Слово или код из цифр, названий цветов либо эмодзи
command-mastermind-assist = Получить следующую догадку для настольной партии
    .clues = Догадки с ответами, например 1122=1Ч 0Б, ККЗЗ=1,0 или слово=2
    .pegs = Сколько фишек в коде (как в первой догадке, иначе 4)
    .colors = { command-mastermind-pegs-bot-guesses.colors }
    .repeats = { command-mastermind-pegs-bot-guesses.repeats }
    .language = { command-mastermind-words-bot-guesses.language }
    .length = Сколько букв в слове, если это известно
    .counting = { command-mastermind-words-bot-guesses.counting }
    .lies = Сколько ответов могут быть ложными (по умолчанию 0)
    .strategy = { command-mastermind-pegs-bot-guesses.strategy }
choice-strategy-best = Трудно: меньше всего догадок
choice-strategy-knuth = Средне: минимакс Кнута
choice-strategy-random = Полегче: любой подходящий вариант
choice-counting-places = Чёрные и белые фишки за буквы
choice-counting-multiset = Общие буквы: каждая идёт в пару один раз
choice-counting-cartesian = Каждая пара одинаковых букв
choice-counting-both = И общие буквы, и пары
choice-answers-anyone = Любой в канале
choice-answers-me = Только я

ranking-mastermind-pegs-liars = Одна ложь, с фишками
ranking-mastermind-words-liars = Одна ложь, со словами
ranking-mastermind-other-liars = Одна ложь, с другими настройками
ranking-mastermind-pegs-duels = Дуэли с фишками
ranking-mastermind-words-duels = Дуэли со словами
ranking-mastermind-other-duels = Дуэли с другими настройками
ranking-mastermind-classic = Найти код бота: меньше всего догадок
ranking-mastermind-words-places = Найти слово бота: меньше всего догадок
ranking-mastermind-words-guesses = Найти слово бота: меньше всего догадок (общие буквы)
ranking-mastermind-answers = Очки за верные ответы
ranking-mastermind-pegs-breakers = Найти код бота
ranking-mastermind-words-breakers = Найти слово бота
ranking-mastermind-pegs-stumpers = Озадачить бота кодом: больше всего догадок
ranking-mastermind-words-stumpers = Озадачить бота словом: больше всего догадок

color-1 = красный
color-2 = оранжевый
color-3 = жёлтый
color-4 = зелёный
color-5 = синий
color-6 = фиолетовый
color-7 = коричневый
color-8 = чёрный
color-9 = белый
color-0 = розовый

## Help and rules

mastermind-headline = 🔴 Mastermind: сразитесь со мной, или я разгадаю ваш код или слово.
mastermind-help-goal = Одна сторона загадывает код, другая ищет его догадками. На каждую догадку отвечают чёрными и белыми фишками.
mastermind-start-bot-guesses = Начать общий Mastermind
mastermind-start-lie = Начать с одной ложью
mastermind-start-duel = Начать дуэль
mastermind-start-we-guess = Начать угадывать мой код
mastermind-start-words = Загадать мне слово
mastermind-start-word-duel = Начать дуэль слов
mastermind-how-to-answer = Секрет у вас, а я угадываю. Сядьте за стол или просто ответьте: когда ответит половина стола, я жду остальных до 15 секунд. Того, кто пропустил две догадки подряд, я больше не жду. Если секрет выбран мной или закреплён, я сужу: 2 очка за первый верный ответ и по 1 за остальные.
mastermind-how-to-lie = Секрет у вас, а я угадываю. Можно один раз ответить неправду, но нельзя отрицать сам секрет. За ложь должно быть больше половины стола, иначе остаётся правда. Вы победите, если догадок будет больше, чем { $par }. Игра с секретом, которого я не знаю, не идёт в зачёт.
mastermind-how-to-guess = Секрет у меня, а угадывать может любой: кнопкой или командой `/mastermind guess`. Все, кто угадывал, побеждают или проигрывают вместе. Нельзя ходить два раза подряд, пока другие ждут. Сдаться можно большинством голосов, и это считается поражением.
mastermind-how-to-duel = Вы закрепляете секрет, и у меня есть свой. Мы угадываем по очереди, начиная с вас; кто первым найдёт чужой, тот победил. Угадывать может любой: кнопкой или командой `/mastermind guess`. Все ответы считаю я, но мой отгадчик вашего секрета не видит. Нельзя ходить два раза подряд, пока другие ждут. Сдаться можно большинством голосов, и это считается поражением.
mastermind-example =
    Секрет: { $secret }
    Догадка: { $guess }, ответ { $answer }:
mastermind-why-in-place = ● На своём месте: { $which }
mastermind-why-elsewhere = ○ Не на своём месте: { $which }
mastermind-why-shared = ● Общие: { $which }
mastermind-why-surplus = · Больше, чем в секрете: { $which }
mastermind-why-absent = · Нет в секрете: { $which }
mastermind-why-pairs = Пары: { $which }

## Any board

mastermind-name = Mastermind
mastermind-name-pegs = Mastermind с фишками
mastermind-name-words = Mastermind со словами
mastermind-name-we-guess = Mastermind, общее поле
mastermind-name-duel = Дуэль в Mastermind
mastermind-again = Сыграть ещё
mastermind-rules = Правила
mastermind-to-bottom = ⬇ Вниз
mastermind-pin = Закрепить секрет
mastermind-pick = Выбери за нас
mastermind-pin-prompt = Секрет на поле увидят все, кроме моего отгадчика.
mastermind-pinned = Секрет { $secret } закреплён. Теперь ответьте на мою догадку на поле.
mastermind-pin-too-late = Уже поздно: секрет этой игры выбран.
mastermind-pin-first = Сначала закрепите свой секрет кнопкой на поле.
mastermind-secret-field = Ваш секрет
mastermind-guess-field = Ваша догадка
mastermind-your-secret = Ваш секрет: { $secret }
mastermind-your-guess = Ваша догадка: { $guess }
mastermind-keypad-delete = Стереть
mastermind-keypad-enter = Отправить
mastermind-keypad-type = Ввести текстом
mastermind-keypad-empty = Сначала выберите цвета.

## Pegs

mastermind-size = фишек: { $pegs }, цветов: { $colors }
mastermind-no-repeats = без повторов
mastermind-black-and-white =
    ● Ч (чёрная): верны цвет и место
    ○ Б (белая): цвет верен, место нет
mastermind-codes-left =
    { $count ->
        [one] подходит { $count } код
        [few] подходят { $count } кода
       *[many] подходят { $count } кодов
    }
mastermind-answer-short = { $black }Ч { $white }Б
mastermind-black-names = ч чёрная чёрные чёрных чёрный
mastermind-white-names = б белая белые белых белый
mastermind-all-black = { $black }Ч: угадал!
mastermind-answer-menu = Ответ: чёрных от { $fewest } до { $most }
mastermind-pegs-range = В коде от { $min } до { $max } фишек.
mastermind-colors-range = В игре от { $min } до { $max } цветов.
mastermind-too-few-colors = Без повторов для { $pegs } фишек нужно не меньше { $pegs } цветов, а не { $colors }.
mastermind-not-a-color = «{ $typed }» — не цвет. Пишите код цифрами, названиями цветов или эмодзи.
mastermind-shared-initial = «{ $letter }» может значить разное: { $names }. Запишите код цифрами или полными названиями.
mastermind-code-length = В этой игре длина кода { $pegs }, а у «{ $code }» — { $count }.
mastermind-code-colors = В «{ $code }» есть цвет, которого нет в этой игре: цвета идут от 1 до { $last }.
mastermind-code-repeats = В { $code } цвет повторяется, а эта игра без повторов.

## Words

mastermind-length =
    { $length } { $length ->
        [one] буква
        [few] буквы
       *[many] букв
    }
mastermind-any-length = любая длина
mastermind-counting-pairs = считаются пары
mastermind-legend-multiset = Ответ — сколько общих букв у догадки и секрета, на любых местах.
mastermind-legend-cartesian = Ответ — сколько пар одинаковых букв дают догадка и секрет.
mastermind-legend-both = Ответ — сколько у догадки и секрета общих букв и сколько пар одинаковых букв.
mastermind-legend-places =
    ● Ч (чёрная): верны буква и место
    ○ Б (белая): буква верна, место нет
mastermind-example-multiset = Каждая буква идёт в пару один раз. У МОЛОКО и ОКНО их 3: О, О и К. Третьей О пары нет.
mastermind-example-cartesian = Считается каждая пара. У МОЛОКО и ОКНО их 7: О дают 3×2, а К — 1×1.
mastermind-example-both = У МОЛОКО и ОКНО 3 общие буквы: О, О и К. Пар у них 7: О дают 3×2, а К — 1×1.
mastermind-example-places = Если загадано СЛОВО, то ОКОЛО получает 2Ч 1Б. Две О стоят на своих местах, Л — не на своём. Третьей О пары нет.
mastermind-words-left =
    { $count ->
        [one] подходит { $count } слово
        [few] подходят { $count } слова
       *[many] подходят { $count } слов
    }
mastermind-common-left =
    { $count ->
        [one] подходит { $count } частое слово
        [few] подходят { $count } частых слова
       *[many] подходят { $count } частых слов
    }
mastermind-shared = общих: { $count }
mastermind-shared-and-pairs = общих: { $count }, пар: { $pairs }
mastermind-win = Угадал!
mastermind-shared-menu = Ответ: общих от { $fewest } до { $most }
mastermind-word-letters = «{ $word }» не подходит: нужно одно слово на языке игры ({ $language }).
mastermind-word-too-long = «{ $word }» слишком длинное: я играю со словами до { $most } букв, и одинаковых среди них не больше 15.
mastermind-word-length = В этой игре длина слова { $length }, а у этого — { $count }.
mastermind-word-unlisted = Этого слова нет в моём словаре. Имена, названия и сокращения не считаются. Попробуйте другое.
mastermind-may-be-unlisted = А может быть, этого слова нет в моём словаре.
mastermind-no-secrets = В моём словаре нет слов для такой игры. Попробуйте другую длину.

## The bot guesses

mastermind-invitation = Вы загадываете секрет, а я его нахожу.
mastermind-invitation-to-lie = Вы загадываете секрет и можете один раз солгать. Вы победите, если догадок будет больше, чем { $par }.
mastermind-at-the-table = 🪑 За столом: { $players }
mastermind-join = Сесть за стол
mastermind-joined = Вы за столом, и я буду ждать ваших ответов.
mastermind-allow-lie = Разрешить одну ложь
mastermind-forbid-lie = Без лжи
mastermind-agree = Мы уже загадали
mastermind-way = { $name }: { $what }
mastermind-way-pick = я выбираю и проверяю ваши ответы.
mastermind-way-pin = то же, но секрет ваш.
mastermind-way-agree = я его не знаю. Отвечает большинство.
mastermind-way-seal = его никто не видит. Он отвечает сам.
mastermind-par = одна ложь, норма { $par }
mastermind-secret-by = 📌 { $secret } ({ $player })
mastermind-sealed = 🔒 { $player } запечатывает секрет.
mastermind-guess = Догадка { $number }: { $guess }
mastermind-left-but-probe = { $left }, а это лишь пробный ход
mastermind-left-or-if-false = { $left } (с ложью ещё { $more })
mastermind-left-only-if-false = { $left }, если один ответ ложен
mastermind-starter-answers = Отвечать может только { $player }.
mastermind-in = ✋ Ответили: { $players }
mastermind-waiting = Жду: { $players }. Продолжу { $when }.
mastermind-debate = Измените ответ, иначе { $when } я приму самый частый.
mastermind-tie = Голоса разделились поровну.
mastermind-no-majority = Ни у одного ответа нет большинства.
mastermind-debate-tie = Измените ответ, иначе { $when } я приму самый ранний.
mastermind-debate-lie = Договоритесь о лжи, иначе { $when } останется правда.
mastermind-tied = В ответе { $number } голоса разделились поровну, принят самый ранний: { $answer }
mastermind-lie-tied = Голоса разделились поровну, осталась правда: { $answer }
mastermind-lie-voted-down = Ложь не набрала большинства, осталась правда: { $answer }
mastermind-disputed-tie = ❓ В ответе { $number } голосов поровну: { $player } считает, что { $answer }.
mastermind-keep = Оставить { $answer }
mastermind-outvoted = Ответ { $number } остаётся: за него больше голосов. Если вы уверены, отмените его.
mastermind-still-disputed = Ваш голос за ответ { $number } учтён. Чтобы решить спор, нужен ещё один игрок.
mastermind-playing-on = ⏩ Выбирать нечего, я продолжаю сам.
mastermind-not-yours = Больше ничего не подходит. Если это не он, нажмите «Отменить».
mastermind-answered-by = Ответ { $number }: { $answer } ({ $players })
mastermind-refereed = Догадка { $number } получает { $answer }
mastermind-right = ✅ { $players }
mastermind-wrong = ❌ { $players }
mastermind-disputed = ❓ Ответ { $number } оспорен: { $player } считает, что { $answer }.
mastermind-undid = { $player } отменяет ответ { $number }.
mastermind-changed = { $player } исправляет ответ { $number }.
mastermind-truth-or-lie = Правда — { $answer }. Любой другой ответ — ложь, и для неё нужно большинство.
mastermind-lie-spent = ⏩ Ложь уже сказана, я продолжаю сам.
mastermind-forgiving = Я допускаю, что один ответ неверен.
mastermind-stuck = Под все эти ответы ничего не подходит. Могу продолжить так, будто один из них неверен.
mastermind-stuck-twice = Ничего не подходит, даже если один ответ неверен. Отмените сомнительные или раскройте секрет.
mastermind-stuck-two-lies = Ничего не подходит даже с одной ложью. Отмените ответ или раскройте секрет.
mastermind-found =
    Ваш секрет — { $secret }. Я нашёл его за { $count } { $count ->
        [one] ход.
        [few] хода.
       *[many] ходов.
    }
mastermind-lie-was = Ложью был ответ { $number }: вы сказали { $given }, а правда — { $right }.
mastermind-no-lie = Вы ни разу не солгали.
mastermind-too-many-lies = Вы солгали больше одного раза, так что победа моя.
mastermind-outlasted = 🏆 Я не уложился в норму! Отличная ложь, { $players }.
mastermind-within-par = Я уложился в норму, победа моя.
mastermind-pin-to-count = Чтобы игра пошла в зачёт, закрепите или запечатайте секрет.
mastermind-points =
    { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
mastermind-revealed = Вашим секретом было: { $secret }.
mastermind-revealed-unlisted = Вашего слова нет в моём словаре, так что найти его я не мог.
mastermind-revealed-earlier = Вы раскрыли свой секрет.
mastermind-slip = Ответ { $number } должен был быть «{ $right }», а не «{ $given }».
mastermind-other-answer = Другой ответ
mastermind-answer-field = Ваш ответ
mastermind-forgive = Продолжай
mastermind-undo = Отменить
mastermind-undo-menu = Отменить прежний ответ
mastermind-undo-entry = Ответ { $number }: { $guess } — { $answer }
mastermind-change = Исправить ответ { $number }
mastermind-amend = Сделать ответ { $number } таким: { $answer }
mastermind-seal = Запечатать секрет
mastermind-reveal = Раскрыть секрет
mastermind-nothing-asked = Ни одна догадка не ждёт ответа.
mastermind-question-gone = Только что исправили один из ответов, поэтому нажатие не сработало. Посмотрите на поле ещё раз.
mastermind-too-late = Я уже пошёл дальше и считаю это вашим ответом на догадку { $number }. Ответа на новую я подожду.
mastermind-vote-too-late = На догадку { $number } ответ уже дан, и этот голос не учтён. Посмотрите на новую догадку и проголосуйте снова.
mastermind-too-many-answers = Ответов на эту догадку уже { $most }, больше я не принимаю.
mastermind-not-an-answer = «{ $typed }» — не ответ на эту догадку. Пишите так: { $example }
mastermind-must-be-true = Так солгать нельзя: ложь у вас одна, и она не может касаться того, найден ли секрет.
mastermind-nothing-to-undo = У этой догадки нет ответа, отменять нечего.
mastermind-no-undo = В этой игре ответы не отменяются.
mastermind-only-players = Это могут сделать только участники игры или модератор.
mastermind-only-starter-seals = Запечатать секрет может только автор игры, { $player }.
mastermind-not-stuck = В этом нет нужды: я не в тупике.

## We guess, and duels

mastermind-secret-chosen = У меня есть секрет. Найдите его вместе.
mastermind-latest = { $player } называет { $guess }: { $answer }
mastermind-tries-left =
    { $count ->
        [one] Осталась { $count } попытка
        [few] Осталось { $count } попытки
       *[many] Осталось { $count } попыток
    }
mastermind-cracked = 🏆 { $player } угадывает с { $count }-й попытки!
mastermind-out-of-tries = Это была последняя попытка.
mastermind-secret-was = Я загадал: { $secret }.
mastermind-narrowed = Сколько подходило: { $counts }
mastermind-bot-would =
    Я бы справился за { $count } { $count ->
        [one] ход:
        [few] хода:
       *[many] ходов:
    } { $guesses }
mastermind-make-guess = Угадать
mastermind-hint = Подсказка
mastermind-review = Разбор
mastermind-guessed-before = { $guess } уже было в догадке { $number }, поэтому не считается. Попробуйте другое.
mastermind-letters-in = ✅ Есть: { $letters }
mastermind-letters-out = ❌ Нет: { $letters }
mastermind-meanwhile = Пока вы печатали, { $guess }
mastermind-meanwhile-several = Пока вы печатали, появились новые догадки: { $count }.
mastermind-others-first = Вы уже ходили, теперь очередь других: { $players }. Если никто не сходит, вы сможете снова { $when }.
mastermind-held = Ваша догадка { $guess } ещё не сыграна.
mastermind-play-held = Сыграть { $guess }
mastermind-other-guess = Другая догадка
mastermind-give-up-proposed = 🏳️ За то, чтобы сдаться: { $players }. Не хватает голосов: { $count }.
mastermind-give-up-again = 🏳️ { $players }, нажмите «Сдаться» ещё раз, чтобы закончить игру и увидеть секрет.
mastermind-gave-up = 🏳️ Решили сдаться: { $players }.
mastermind-only-guessers = Это могут только участники игры. Нажмите «Угадать», чтобы присоединиться.
mastermind-seat-taken = В этом канале уже ищут мой секрет. Присоединяйтесь командой `/mastermind guess` или остановите ту игру командой `/stop`.
mastermind-no-game = Здесь никто не ищет мой секрет. Начните с `/mastermind pegs we-guess` или `/mastermind pegs duel`.
mastermind-duel = дуэль
mastermind-duel-score = Счёт: вы { $group }, я { $bot }
mastermind-duel-invitation = У меня есть секрет. Закрепите свой, и начнём: кто первым найдёт чужой, тот победил.
mastermind-duel-bots-side = 📌 Мои догадки о { $secret }
mastermind-duel-groups-side = Ваши догадки о моём:
mastermind-duel-begin = Вы ходите первыми, угадывать может любой.
mastermind-duel-your-turn = Я тоже не угадал. Ваш ход.
mastermind-duel-won = 🏆 { $player } находит мой секрет раньше. Вы победили!
mastermind-duel-lost = Я нашёл ваш секрет раньше, победа моя.
mastermind-my-secret-was = Я загадал: { $secret }.
mastermind-rematch = Реванш

## Assist

mastermind-assist-guess = Следующая догадка: { $guess }
mastermind-assist-read = Я понял подсказки так:
mastermind-probe = Это пробный ход: он заведомо неверен, но ответ сузит поиск.
mastermind-assist-next = Добавьте ответ на неё в `clues` и спросите снова.
mastermind-assist-stuck = Под все эти подсказки ничего не подходит. Если ошибка одна, то она среди: { $clues }.
mastermind-assist-stuck-twice = Под эти подсказки ничего не подходит, и неверных среди них больше одной: { $clues }.
mastermind-assist-during-daily = Сначала закончите код дня. Пока он открыт, я не подсказываю.
mastermind-ranked-code-open = У вас открыта рейтинговая игра `we-guess` или дуэль, а в них я не подсказываю. Закончите её или сдайтесь и спросите снова.
mastermind-clue-form = Запишите «{ $clue }» как ДОГАДКА=ЧЁРНЫЕ,БЕЛЫЕ для фишек (1122=1,0 или 1122=1Ч 0Б) или как СЛОВО=ЧИСЛО для слов (слово=2). Для подсчётов `places` и `both` нужны два числа: слово=1,2.
mastermind-clue-no-count = В «{ $clue }» по цифре на каждое место, а это не подсчёт. Пишите СЛОВО=ЧИСЛО (слово=2) или, для фишек и подсчёта `places`, ЧЁРНЫЕ,БЕЛЫЕ (слово=1,2).
mastermind-clue-impossible = Ни один секрет не даёт такого ответа: { $clue }.
mastermind-too-many-clues = Я принимаю не больше { $most } подсказок.
mastermind-too-many-colors = В подсказках названо цветов: { $count }, а в игре их { $colors }: { $names }. Проверьте написание или увеличьте `colors`.
mastermind-initial-and-name = «{ $letter }» и «{ $name }» — один и тот же цвет? Пишите каждый цвет везде одинаково.
mastermind-small-and-capital = «{ $small }» и заглавная «{ $capital }» — один цвет или два? Дайте каждому цвету свою букву и пишите её везде одинаково.
mastermind-your-colors = Ваши цвета: { $names }
mastermind-another-color = другой цвет
mastermind-another-color-numbered = другой цвет ({ $number })

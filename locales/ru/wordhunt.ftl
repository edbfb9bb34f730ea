command-wordhunt = Решать и играть в Word Hunt
command-wordhunt-solve = Решить поле Word Hunt: лучшие слова на оставшееся время, на одном экране
    .board = Буквы, ряд за рядом. Пропустите, чтобы вставить их в форму
    .image = Скриншот поля
    .language = Какой словарь взять, если по буквам это неясно
    .order = План для ввода (по умолчанию) или сначала длинные слова
    .private = Показать ответ только вам
    .common = Показать только частые слова
    .rules = Как считать очки (Word Hunt, если на поле нет клетки Qu)
    .on-message = Решить поле Word Hunt
    .seconds = На сколько секунд составить план (по часам на скриншоте, иначе 80)
command-wordhunt-practice = Потренироваться в одиночку, с подсказками и разбором
    .shape = Форма поля (по умолчанию 4x4)
    .language = Язык слов
    .seconds = Сколько у вас секунд (по умолчанию без часов)
    .richness = Насколько поля богаты словами (по умолчанию богатые)
    .board = Своё поле: буквы по строкам
    .image = Своё поле на скриншоте
command-wordhunt-play = Начать раунд для канала или матч с другом
    .shape = Форма поля (по умолчанию 4x4)
    .language = Язык слов
    .seconds = Сколько секунд у каждого игрока (по умолчанию 80)
    .opponent = Друг для матча, который каждый играет в своё время
    .hours = Сколько часов можно играть (матч: по умолчанию 24)
command-wordhunt-enter = Ввести слова во время своего хода
    .words = Сколько угодно слов через пробел
command-wordhunt-review = Узнать, что вы упустили на поле из игры в телефоне
    .board = Буквы, ряд за рядом
    .words = Найденные вами слова через пробел
    .language = Какой словарь взять, если по буквам это неясно
    .image = Скриншот поля вместо букв
command-wordhunt-daily = Сыграть поле дня, одно на всех
choice-order-swipe = Удобный порядок
choice-order-score = Сначала длинные
choice-rules-wordhunt = Word Hunt
choice-rules-boggle = Boggle
choice-shape-4x4 = 4x4
choice-shape-5x5 = 5x5
choice-shape-donut = Бублик
choice-shape-cross = Крест
choice-richness-rich = Богатые: много слов
choice-richness-typical = Обычные: как в игре на телефоне
ranking-wordhunt-turns = Word Hunt, ходы на время
ranking-wordhunt-matches = Word Hunt, матчи
ranking-wordhunt-daily = { daily-name }
ranking-wordhunt-standard-round = Word Hunt, лучший раунд 4x4
ranking-wordhunt-other-round = Word Hunt, раунды с другими настройками
ranking-wordhunt-round = Word Hunt, прежние раунды

## Help

wordhunt-headline = 🔤 Word Hunt: введите поле или пришлите скриншот, и я его решу.
wordhunt-headline-button = Решить поле
wordhunt-help-rules = Соединяйте соседние клетки, в том числе по диагонали, в слова от 3 букв. Каждая клетка входит в слово один раз.
wordhunt-help-points = Шесть букв дают 1 400 очков, каждая следующая ещё 400. Поэтому добавляйте к найденному слову все окончания, какие можно.
wordhunt-help-solve = Играете в телефоне? Введите поле или пришлите скриншот, и я распланирую оставшееся время.
wordhunt-help-practice = Потренироваться в Word Hunt
wordhunt-help-round = Начать раунд

## A solved board

wordhunt-name = Word Hunt
wordhunt-boggle = Правила Boggle
wordhunt-totals =
    { $words } { $words ->
        [one] слово
        [few] слова
       *[many] слов
    } · { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
wordhunt-plan = { $language } · План: около { $points } за { $seconds } с
wordhunt-unsure = Проверьте { $tiles }: не уверен.
wordhunt-unsure-many = Проверьте буквы со знаком «?»: их { $count }.
wordhunt-read-as = Я решил, что язык поля — { $language }.
wordhunt-other-language = Язык: { $language }
wordhunt-picture = Те же слова и их пути на поле
wordhunt-word = { $word } · { $points }
wordhunt-footer = { $language } · Страница { $page } из { $pages }
wordhunt-hidden = Грубых слов учтено, но не показано: { $count }.
wordhunt-no-words = { $language }: показывать нечего, слов нет.
wordhunt-back = Назад
wordhunt-next = Дальше
wordhunt-to-plan = План
wordhunt-common-only = Только частые
wordhunt-common-words = Частые слова
wordhunt-all-words = Все слова
wordhunt-fix-letters = Исправить буквы
wordhunt-share = Поделиться
wordhunt-drill = Разучить
wordhunt-path-menu = Нарисовать путь слова
wordhunt-own-copy = То поле листает { $player }, а эта копия ваша.
wordhunt-word-gone = Этого слова больше нет в словаре.
wordhunt-too-many-paths = С таким полем и словарём путей слишком много. Нет ли в словаре длинных повторов одной буквы?
wordhunt-explain = Как читать
wordhunt-explain-family = Строка — это семья слов. Проведите RELATE, затем тот же путь с каждым окончанием: RELATER, RELATERS, RELATES. Лучшая семья идёт первой.
wordhunt-explain-picture = На картинке начните с квадрата и идите по жирным стрелкам. Кольца — клетки окончаний.
wordhunt-explain-star = Слова со звёздочкой редкие, игра может их не принять.
wordhunt-explain-points = Очки — это оценка для быстрого игрока, который заглядывает сюда раз в несколько слов.
wordhunt-explain-arrows = В списке всех слов { $example } значит: начните с ряда 1, столбца 4 и идите по стрелкам.

## Asking for a board

wordhunt-example = стол река ёжик мода
wordhunt-form-title = Решить поле Word Hunt
wordhunt-form-board = Буквы, ряд за рядом
wordhunt-fix = Исправить поле
wordhunt-type-it = Ввести поле
wordhunt-in-play = На этом поле или его части сейчас играют. Спросите снова, когда раунд закончится.
wordhunt-daily-in-play = Это поле дня или его часть. Спросите снова, когда его уже нельзя будет сыграть.

## A turn

turn-start = Начать
turn-swipe = Свайп
turn-waiting = После старта у вас будет { $seconds } с. Играйте свайпами в браузере или начните здесь и набирайте слова.
turn-start-first = Сначала начните ход, чтобы увидеть поле.
turn-not-yours = Это чужой ход. Свой можно начать командой `/wordhunt daily` или `/wordhunt practice`.
turn-own-words = Ваши слова: { $words }
turn-too-fast = Так быстро слова не находит никто, поэтому этот ход не идёт в зачёт.
turn-form-due = Отправьте: время выйдет { $ends }
turn-on-page = Вы играете свайпами. Счёт появится здесь в конце хода.
turn-running = Ваше время выйдет { $ends }. Нажмите «Ввести слова» или наберите `/wordhunt enter`.
turn-no-clock = Без часов. Нажмите «Ввести слова» или наберите `/wordhunt enter`.
turn-over = Ваше время вышло.
turn-finished = Вы закончили свой ход.
turn-enter = Ввести слова
turn-finish = Закончить
turn-score =
    { $points } очков за { $words } { $words ->
        [one] слово
        [few] слова
       *[many] слов
    }
turn-late = Слишком поздно, не засчитано. Эти слова дали бы { $points } очков.
turn-form-board = Поле
turn-form-words = Ваши слова
turn-form-example = сто стол лото
verdict-scores = Засчитано: { $words }
verdict-already-found = Уже найдено: { $words }
verdict-not-on-board = Нет на поле: { $words }
verdict-not-in-list = Нет в словаре: { $words }
verdict-too-short = Короче 3 букв: { $words }
verdict-no-words = Слов не пришло.

## A round

round-name = Раунд Word Hunt
round-seconds = по { $seconds } с на игрока
round-invitation = Нажмите «Начать», и поле увидите только вы; тогда же пойдёт ваше время. Вход закроется { $last } или раньше, если все закончат.
round-open-invitation = Играйте когда удобно: поле скрыто до вашего старта. Раунд закроется { $last }.
round-closing = Присоединиться уже нельзя. Итоги будут, когда доиграют начатые ходы.
round-unranked = Раунд остановили посреди чужого хода, поэтому он не идёт в зачёт.
round-too-fast = { $player } · слишком быстро для зачёта
round-players = Играют: { $players }
round-close = Завершить раунд
round-still-open = Раунд ещё идёт. Итоги и ваш разбор появятся, когда он закончится.
round-share = { $points } очков ({ $share })
round-best-word = лучшее слово { $word }
round-nobody = Никто не играл.
round-possible =
    Всего на поле { $words } { $words ->
        [one] слово
        [few] слова
       *[many] слов
    } и { $points } очков.
round-missed = Никто не нашёл: { $words }
round-another = Ещё раунд
round-over = Этот раунд окончен.
round-too-late = Присоединяться уже поздно. Раунд закончится вместе с последним ходом.
round-starter-closes = Завершить этот раунд раньше может только { $player }.
round-one-at-a-time = В этом канале уже идёт раунд. Нажмите в нём «Начать», чтобы присоединиться.
round-none = У вас сейчас нет хода. Начните командой `/wordhunt practice` или `/wordhunt play`.
match-name = Матч в Word Hunt
match-invitation = { $challenger } против { $friend }. Каждый играет одно и то же скрытое поле в своё время. Матч закроется { $last }.
match-players = Уже начали: { $players }
match-call-off = Отменить
match-under-way = Матч уже идёт. Если остановить его командой `/stop`, будет засчитано поражение.
match-not-yours = Этот матч играют { $one } и { $other }.
match-needs-a-friend = Для матча нужен другой человек. Для игры в одиночку есть `/wordhunt practice`.
match-still-open = Итог и разбор будут, когда сыграют оба.
match-your-turn = { $player }, ваш ход в Word Hunt: у { $rival } он уже позади. Матч закроется { $last }.
match-over = { $player }, ваш матч в Word Hunt окончен. { $result }
match-won = Побеждает { $winner }!
match-forfeited = Побеждает { $winner }: { $loser } выходит из игры.
match-drawn = Ничья.
match-unplayed = Он не доигран и не идёт в зачёт.
match-legend = Плюс: слово есть только у одного.
match-both-lists = Оба списка
match-rematch = Реванш
match-has-rematch = Реванш уже начат.
wordhunt-list-too-thin = Не могу составить поле: в словаре нет слов из { $letters } букв или чуть длиннее.

## Practice

practice-name = Тренировка Word Hunt
practice-next = Новое поле
practice-clock = Новое, на время
practice-no-clock = Новое, без часов
practice-hint = Подсказка
practice-previous = Разбор прошлого поля
practice-unsure = На картинке я сомневаюсь в { $tiles }. Проверьте буквы и отправьте их так: { $command }
hint-common-left = Осталось частых слов:
hint-rare-left = Частых слов не осталось. Более редкие:
hint-count = из { $letters } букв: { $count }
hint-start = Самое длинное начинается в { $tile }: { $pattern }
hint-none-left = Вы нашли все слова!

## A review

review-button = Мой разбор
review-heading = Разбор Word Hunt
review-no-board = Укажите и поле, через `board` или `image`, например: { $example }
review-percent = { $whole },{ $tenth } %
review-share = { $share } от поля
review-endings = Упущено окончаний: { $count }, это +{ $points }
review-no-endings = Вы не упустили ни одного окончания.
review-families = Лучшие семьи, которых вы не нашли
review-best = Лучшие семьи слов

## The daily board

daily-name = Word Hunt, поле дня
daily-invitation = Сегодня одно поле на всех и одна попытка в { $seconds } с у каждого. Время пойдёт, когда вы нажмёте «Начать».
daily-result = Мой результат
daily-review-later = Пропущенные слова откроются, когда это поле уже никто не сможет сыграть.

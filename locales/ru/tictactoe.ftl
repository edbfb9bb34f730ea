command-tictactoe = Играть в крестики-нолики
command-tictactoe-play = Сыграть в крестики-нолики с нейросетью или с человеком
    .opponent = Кого вызвать на игру (по умолчанию бота)
    .level = Насколько сильно играет бот (по умолчанию средне)
    .first = Кто ходит первым (по умолчанию вы)
    .open = Вызвать того, кто примет вызов первым
    .pace = Между людьми: минуты на ход (по умолчанию) или сутки
command-tictactoe-ultimate = Сыграть в большие крестики-нолики: девять полей в одном
    .opponent = Кого вызвать на игру (по умолчанию бота)
    .level = Насколько сильно играет бот (по умолчанию средне)
    .first = Кто ходит первым (по умолчанию вы)
    .open = Вызвать того, кто примет вызов первым
    .pace = Между людьми: минуты на ход (по умолчанию) или сутки
command-tictactoe-apprentice = Узнать, чего достигла нейросеть, которая учится у вас
    .reset = Стереть всё, чему она научилась (на сервере — только управляющим)
choice-level-easy = Лёгкий
choice-level-medium = Средний
choice-level-tricky = Хитрый
choice-level-hard = Трудный
choice-level-apprentice = Ученик: учится на сыгранных здесь партиях
choice-first-me = Я
choice-first-opponent = Соперник
choice-first-random = Бросить монетку
choice-pace-live = Вживую: 3 минуты на ход
choice-pace-slow = Не спеша: сутки на ход

ranking-tictactoe-people = Крестики-нолики между людьми
ranking-tictactoe-easy = Крестики-нолики, лёгкий уровень
ranking-tictactoe-medium = Крестики-нолики, средний уровень
ranking-tictactoe-hard = Крестики-нолики, трудный уровень
ranking-tictactoe-apprentice = Крестики-нолики против ученика
ranking-tictactoe-ultimate-people = Большие крестики-нолики между людьми
ranking-tictactoe-ultimate-easy = Большие крестики-нолики, лёгкий уровень
ranking-tictactoe-ultimate-medium = Большие крестики-нолики, средний уровень
ranking-tictactoe-ultimate-tricky = Большие крестики-нолики, хитрый уровень
ranking-tictactoe-ultimate-hard = Большие крестики-нолики, трудный уровень

tictactoe-name = Крестики-нолики
tictactoe-headline = ⭕ Крестики-нолики: против моих нейросетей или с другом.
tictactoe-easy = лёгкий
tictactoe-medium = средний
tictactoe-tricky = хитрый
tictactoe-hard = трудный
tictactoe-apprentice = ученик

## Challenges

tictactoe-challenge = { $name } · { $host } вызывает игрока { $guest }
tictactoe-challenge-open = { $name } · { $host } вызывает любого желающего
tictactoe-terms = Первый ход: { $starter }. Вызов истечёт { $when }.
tictactoe-slow-terms = На каждый ход даются сутки, и я сообщу, когда ваша очередь.
tictactoe-whoever-accepts = тот, кто примет вызов
tictactoe-accept = Принять
tictactoe-decline = Отказаться
tictactoe-withdraw = Отозвать
tictactoe-declined = { $player } отказывается.
tictactoe-withdrawn = { $player } отзывает вызов.
tictactoe-lapsed = Вызов остался без ответа и истёк.

tictactoe-yourself = Вы бы выиграли, но и проиграли бы тоже. Назовите другого или уберите `opponent`, чтобы сыграть со мной.
tictactoe-other-bot = Другие боты не могут нажимать мои кнопки. Назовите человека или уберите `opponent`, чтобы сыграть со мной.
tictactoe-open-and-named = Открытый вызов обращён ко всем, поэтому укажите либо `opponent`, либо `open`.
tictactoe-own-challenge = Это ваш собственный вызов, ответить должен кто-то другой. Вы можете его отозвать.
tictactoe-not-challenged = Этот вызов для игрока { $player }. Начните свою игру командой { $command }.
tictactoe-not-your-challenge = Отозвать этот вызов может только { $player }.

## The board

tictactoe-heading = { $name } · { $x } (X) и { $o } (O)
tictactoe-opening = { $player }, вы начинаете.
tictactoe-press-a-cell = Нажмите на клетку.
tictactoe-bot-moved = Я занял клетку { $cell }.
tictactoe-moved = { $player } занимает клетку { $cell }.
tictactoe-your-move = Ваш ход, { $player }.
tictactoe-clock = Ваше время выйдет { $when }.
tictactoe-notice = { $player } · { $name }, соперник: { $rival }.
tictactoe-notice-turn = Ваш ход. Время выйдет { $when }.
tictactoe-resigned = { $player } сдаётся.
tictactoe-out-of-time = У игрока { $player } вышло время.
tictactoe-drawn = Ничья.
tictactoe-bot-won = Три в ряд: я выиграл.
tictactoe-player-won = Три в ряд: побеждает { $player }!
tictactoe-bot-won-by-default = Я выиграл.
tictactoe-player-won-by-default = Побеждает { $player }.
tictactoe-called-off = Реванш так и не начался, поэтому он не считается.
tictactoe-score =
    Счёт: { $host } { $won }, { $rival } { $lost }{ $drawn ->
        [0] { "" }
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
tictactoe-resign = Сдаться
tictactoe-rematch = Реванш
tictactoe-level-up = Следующий уровень: { $level }
tictactoe-about-easy = Я нейросеть и учился на случайных партиях.
tictactoe-about-medium = Я — две нейросети, обученные оценивать линии по одной.
tictactoe-about-hard = Я нейросеть и учился, играя с собой.

tictactoe-bystander = Здесь играет { $player }. Начните свою игру командой { $command }.
tictactoe-bystander-of-two = Здесь играют { $host } и { $guest }. Начните свою игру командой { $command }.
tictactoe-out-of-turn = Сейчас не ваш ход.
tictactoe-taken = Эта клетка занята.

## Why?

tictactoe-why = Почему?
tictactoe-why-heading = Почему я занял клетку { $cell }
tictactoe-why-legend = Моё мнение: ⭐ мой ход 🟩 нравилось 🟨 меньше 🟥 совсем нет
tictactoe-why-apprentice = Число — чего я жду от хода по опыту своих партий: около 1 — победа, 0 — поражение.
tictactoe-why-easy = Чем больше число, тем вероятнее, по-моему, победитель случайной партии пошёл бы туда.
tictactoe-why-medium = Число — насколько срочной мне кажется линия, требующая хода туда. Прочерк — таких нет.
tictactoe-why-hard = Каждое число — то, чего я жду от этого хода, если вы можете ошибиться: 1 — победа, 0 — ничья, -2 — поражение.
tictactoe-why-tie = Клетки { $cells } казались мне равными, и я бросил жребий.
tictactoe-why-truth = Под ним правда: чем этот ход кончится для меня при безупречной игре.
tictactoe-why-wins = победа
tictactoe-why-draws = ничья
tictactoe-why-loses = проигрыш

## Review

tictactoe-review = Разбор
tictactoe-review-lost = К поражению привёл { $number }-й ход: { $player } занимает клетку { $cell }.
tictactoe-review-would-hold =
    { $count ->
        [1] Клетка
       *[other] Любая из клеток
    } { $cells } удержала бы ничью.
tictactoe-review-would-win =
    { $count ->
        [1] Клетка
       *[other] Любая из клеток
    } { $cells } принесла бы победу.
tictactoe-review-flawless = Никто не ошибся. Безупречная игра всегда кончается ничьей.
tictactoe-review-not-lost = Проигрывающего хода не было: у игрока { $player } ещё оставалась защита.
tictactoe-review-no-loser = В этой партии никто не проиграл.
tictactoe-missed =
    На ходу { $number } у игрока { $player } была верная победа: { $count ->
        [1] клетка
       *[other] любая из клеток
    } { $cells }.

## The apprentice

apprentice-name = Ученик
apprentice-play = Сыграть с учеником
apprentice-untaught = Я нейросеть и пока ничего не умею. Я учусь на каждой доигранной партии.
apprentice-taught = Я нейросеть и учился на здешних играх: { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }.
apprentice-strength = Случайным ходам я проигрываю { $x } партий за X и { $o } за O.
apprentice-percent = { $whole },{ $tenth } %
apprentice-better = Эта партия сделала меня сильнее!
apprentice-improved = { $news } Было { $x } и { $o }.
apprentice-new-boards = Эта партия показала мне { $boards } { $boards ->
        [one] новую позицию
        [few] новые позиции
       *[many] новых позиций
    }.
apprentice-nothing-new = Всё это я уже видел. Покажите что-нибудь новое!
apprentice-of-server = Я учусь на исходе каждой обычной партии на этом сервере и повторяю за теми, кто выиграл или сыграл вничью. Имён я не храню.
apprentice-of-player = Вне сервера я только ваш и учусь на ваших обычных партиях.
apprentice-how-to-reset = { $command } стирает всё, чему я научился.
apprentice-was-reset = Ученик всё забыл и начинает заново.
apprentice-managers-only = Сбросить ученика может только тот, у кого есть право «Управлять сервером».

## Ultimate

ultimate-name = Большие крестики-нолики
ultimate-play = Большие крестики-нолики
ultimate-bot-moved = Я занял клетку { $cell } на поле { $board }.
ultimate-moved = { $player } занимает клетку { $cell } на поле { $board }.
ultimate-play-in = Ходите на поле { $board }.
ultimate-pick-a-board = Выберите любое открытое поле.
ultimate-board = Поле { $board }
ultimate-other-board = Другое поле
ultimate-closed = Это поле выиграно или заполнено.
ultimate-rules = Правила
ultimate-rules-goal = Три знака в ряд выигрывают малое поле. Три выигранных поля в ряд — партию.
ultimate-rules-sending = Клетка, которую вы заняли, отправляет соперника на поле с тем же номером.
ultimate-rules-example = X занял клетку 3 на поле 5, поэтому O ходит на поле 3. Скобки отмечают последний ход.
ultimate-rules-closed = Кого отправили на выигранное или заполненное поле, тот выбирает любое открытое. Если ходов не осталось — ничья.
ultimate-review-turn = Партию переломил { $number }-й ход: { $player } занимает клетку { $cell } на поле { $board } (?), и шансы падают с { $before } % до { $after } %. Я бы занял клетку { $better_cell } на поле { $better_board } (!).
ultimate-review-no-turn = Я не нахожу хода, который переломил бы эту партию.
ultimate-review-chances = Моя оценка шансов игрока { $player } ({ $mark }):
ultimate-move-by-move = Ход за ходом
ultimate-move-by-move-legend = Ход — это поле и клетка на нём. 100 % — верная победа, 50 % — равенство.

## Help

tictactoe-help-rules = Занимайте клетки по очереди. Начинает X, три в ряд побеждают.
tictactoe-help-example = Здесь X должен занять 3, чтобы остановить O. Так он грозит сразу на 6 и 7 и побеждает.
tictactoe-help-ultimate = { $name } — это девять полей в одном: ваша клетка отправляет соперника на поле с её номером.
tictactoe-help-apprentice = { $name } начинает с нуля и учится на здешних партиях.
tictactoe-start = Начать крестики-нолики
ultimate-start = Начать большие
apprentice-start = Начать с учеником
tictactoe-challenge-anyone = Вызвать любого

choice-game-wordhunt = Word Hunt
choice-game-tictactoe = Крестики-нолики
choice-game-mastermind = Mastermind
choice-game-wordhunt-daily = { daily-name }
choice-game-mastermind-daily = { mastermind-daily-name }
servers-only = Это работает только на сервере.

## /stats and /leaderboard

command-stats = Показать свои или чужие результаты
    .user = Чьи результаты (по умолчанию ваши)
command-leaderboard = Показать лучших игроков сервера
    .game = Таблицы одной игры
    .period = Неделя или всё время (по умолчанию)
choice-period-week = За неделю
choice-period-last-week = Прошлая неделя
choice-period-all = За всё время
stats-heading = Результаты на этом сервере: { $player }
stats-heading-everywhere = Результаты отовсюду: { $player }
stats-none = У игрока { $player } здесь пока нет результатов. Учитываются только игры, которые идут в рейтинг.
stats-bot = У ботов нет результатов.
stats-others-in-servers = Чужие результаты можно смотреть только на сервере.
leaderboard-heading = Лучшие на сервере за всё время
leaderboard-heading-week = Лучшие на сервере с понедельника
leaderboard-heading-last-week = Лучшие на сервере за прошлую неделю
leaderboard-week-empty = На новой неделе лидера пока нет.
leaderboard-empty = Здесь пока нет лидеров. Решите задачу дня или вызовите друга. Остальные ваши результаты покажет { $command }.
leaderboard-this-week = За неделю
leaderboard-last-week = Прошлая неделя
leaderboard-all-time = За всё время
leaderboard-my-place = Моё место
leaderboard-menu = Открыть одну таблицу целиком
place-entry = { $place }. { $player } · { $figures }
places-more-tied = и ещё { $count } на том же месте
table-rule-days = По среднему. Если дней меньше { $days }, недостающие считаются неудачными.
table-rule-games = По среднему. Если игр меньше { $games }, недостающие считаются проигранными.
amount-points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
amount-guesses = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
amount-mean-guesses = { $mean } хода
amount-games = { $count } { $count ->
        [one] игра
        [few] игры
       *[many] игр
    }
amount-days = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
brief-record = побед { $wins }, ничьих { $draws }
brief-nothing-found = ничего не найдено
brief-rating = рейтинг { $rating }
brief-average = в ср. { $amount }
figures-unreadable = не читается
figures-record = побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
figures-rating = рейтинг { $rating } ({ $record })
figures-highest =
    рекорд { $highest }, всего { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    }
figures-total = { $total } за { $games } { $games ->
        [one] игру
        [few] игры
       *[many] игр
    }
figures-mean = в среднем { $mean } за { $games } { $games ->
        [one] игру
        [few] игры
       *[many] игр
    }
figures-streak = лучшая серия { $longest } { $longest ->
        [one] день
        [few] дня
       *[many] дней
    } (сейчас { $streak }), { $score }
figures-progress = в среднем { $mean }, рекорд { $highest }, за { $games ->
        [one] { $games } ход
        [few] { $games } хода
       *[other] { $games } ходов
    }
figures-trend = Последние { $count }: { $bars } в среднем { $mean }
running-record = Все матчи: { $one } { $wins }–{ $losses } { $other }{ $draws ->
        [0] {""}
       *[other] , ничьих: { $draws }
    }

## /settings

command-settings = Изменить языки, игры и ежедневный пост сервера
    .language = Язык сообщений, которые видят все
    .words = Язык игр со словами
    .game = Игра или задача дня, которую нужно включить или выключить
    .enabled = Включена ли эта игра
    .daily-channel = Куда раз в день писать о задачах дня и вчерашних победителях
    .daily-hour = Час этого поста по времени сервера (по умолчанию 9)
    .timezone = Часовой пояс сервера, например Europe/Moscow (по умолчанию UTC)
    .games-channel = Единственный канал для игр, которые видят все
choice-language-auto = Как у сервера
choice-words-auto = По умолчанию
settings-heading = Настройки этого сервера
settings-language = Язык общих сообщений
settings-words = Язык игр со словами
settings-games = Нажмите на игру, чтобы включить или выключить её. Начатые игры продолжатся.
settings-on = { $game }: вкл.
settings-off = { $game }: выкл.
settings-post = Ежедневный пост
settings-post-about = Раз в день я публикую вчерашних победителей и кнопку для каждой задачи дня. Пост никого не упоминает. Если сегодняшний час прошёл, первый пост выйдет, как только вы выберете канал.
settings-post-off = Ежедневный пост: выкл. Если выбрать канал, он выйдет в { $time }.
settings-post-on = Ежедневный пост: { $channel }, в { $time }
settings-post-gone = Ежедневный пост остановлен: его канала больше нет. Выберите другой.
settings-post-closed = Ежедневный пост остановлен: мне нельзя писать в { $channel }. Разрешите мне видеть канал и отправлять сообщения, затем выберите его снова.
settings-post-refused = Discord заблокировал ежедневный пост в { $channel }, скорее всего из-за правила автомода. Завтра попробую снова.
settings-post-delayed = Discord пока не принимает сегодняшний пост в { $channel }. Я продолжаю попытки.
settings-post-unconfirmed = В Discord был сбой, и неизвестно, дошёл ли сегодняшний пост до { $channel }. Если его там нет, я могу отправить его сейчас.
settings-post-send = Отправить сейчас
settings-cannot-post = Мне нельзя писать в { $channel }, поэтому ничего не изменилось. Разрешите мне видеть канал и отправлять сообщения или выберите другой.
settings-post-stop = Не публиковать
settings-zone = Новые задачи появляются в полночь по { $zone }
settings-zone-menu = Часовой пояс
settings-zone-field = Его название по IANA
settings-other-zone = Другой пояс
settings-hour-menu = Час поста
settings-channel-menu = Выберите канал
settings-channel = Канал для игр
settings-channel-about = Игры, которые видят все, будут идти только в одном канале и его ветках. Личные игры работают везде.
settings-channel-on = Общие игры: только в { $channel }
settings-channel-off = Общие игры: в любом канале
settings-anywhere = Разрешить любой канал
settings-not-a-channel = { $typed } — не канал. Выберите канал из списка.
settings-not-a-zone = Я не знаю часового пояса { $typed }. Укажите название по IANA, например { $example }.
settings-game-and-enabled = Чтобы переключить игру, укажите и `game`, и `enabled`.
settings-managers-only = Менять настройки может только тот, у кого есть право «Управлять сервером».

## /forget-me

command-forget-me = Стереть всё, что бот о вас хранит
forget-question = Ваши игры будут остановлены и удалены, а результаты, рейтинги и серии стёрты на всех серверах. Отменить это нельзя. Сообщения в чатах останутся.
forget-yes = Стереть мои данные
forget-no = Оставить
forget-kept = Ничего не стёрто.
forget-done = Ваши данные стёрты.
forget-partly = Я обновляюсь, поэтому одна из ваших игр ещё хранится. Остальное стёрто. Повторите `/forget-me` через несколько минут.

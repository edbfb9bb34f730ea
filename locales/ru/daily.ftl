## Any daily

daily-heading = { $contest } № { $number }
daily-start = Начать
daily-share = Поделиться
daily-ranking = Таблица
daily-yesterday = Вчера
daily-earlier = Днём раньше
daily-today = Сегодня
daily-play = Сыграть сегодня
daily-place = { $place }-е место из { $players }
daily-streak = 🔥 Серия: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
daily-leaders = Сыграли на этом сервере: { $players }
daily-nothing-found = Никто ничего не нашёл.
daily-next = Следующая задача появится { $when }.
daily-answer-later = Ответ откроется { $when }, когда никто уже не сможет сыграть.
daily-played-elsewhere = Вы сыграли в другом месте, поэтому здесь вас нет в таблице.
daily-one-try = Эта попытка уже использована.
daily-nothing-to-share = За тот день у вас нет результата.
daily-shared-already = Вы уже поделились этим результатом.
daily-too-old = Задачи дня хранятся только { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
daily-gone = Эта задача дня уже закрыта. Сегодняшняя: { $command }.

## The morning post

post-heading = ☀️ Задачи дня № { $number }
post-streak = 🔥 Серия сервера: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
post-yesterday = Вчера сыграли: { $players }
post-nobody-yet = Сегодня пока никого. Начните первыми!
post-today = Сегодня: { $names }
post-last-week = 🏆 Победители прошлой недели
post-play = Играть: { $contest }

## The daily code

command-mastermind-daily = Отгадать код дня наедине, за наименьшее число ходов
ranking-mastermind-daily = { mastermind-daily-name }
mastermind-daily-name = Mastermind, код дня
mastermind-daily-invitation = Сегодня один код на всех, но цвета и места для вас перемешаны. В нём 4 фишки из 6 цветов. Попыток: { $tries }, время не ограничено. Побеждает тот, у кого меньше ходов.
mastermind-daily-guesses = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
mastermind-daily-not-found = не найден
mastermind-daily-gave-up = отказ
mastermind-daily-par = { $score } · пар { $par }
mastermind-daily-under-par = { $score } · пар { $par }. Лучше бота! 🎉
mastermind-daily-give-up = Сдаться
mastermind-daily-give-up-question = Сдаётесь? Это последнее место, и второй попытки сегодня нет.
mastermind-daily-play-on = Играть дальше
mastermind-daily-yours = Вы: { $score }
mastermind-daily-mine = Мой путь, он же пар: { $count }
daily-not-yours = Это чужой ход. Свой можно начать командой `/mastermind daily`.

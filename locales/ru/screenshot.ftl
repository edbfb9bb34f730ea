## Why a picture gives no board

screenshot-unsupported = Я не читаю файлы { $format }. Пришлите скриншот в PNG, JPEG или WebP.
screenshot-not-a-picture = Этот файл не похож на картинку. Пришлите скриншот в PNG, JPEG или WebP.
screenshot-too-many-pixels = В этой картинке больше { $limit } Мп. Пришлите скриншот или уменьшенную копию.
screenshot-too-much-memory = Эта картинка слишком велика, чтобы её распаковать. Пришлите скриншот или уменьшенную копию.
screenshot-cut-or-corrupt = Файл обрезан или повреждён. Попробуйте прислать его ещё раз.
screenshot-no-board = Я не нашёл на картинке поля Word Hunt. Пришлите скриншот, сделанный во время раунда, когда буквы видны.
screenshot-part-of-board = Я разобрал только часть поля. Пришлите картинку, на которой видны все клетки.
screenshot-too-unclear = Я не разобрал буквы на этом поле. Пришлите скриншот или более чёткое фото.
screenshot-several-boards = На картинке несколько полей. Обрежьте её так, чтобы осталось нужное.

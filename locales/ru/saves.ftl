saves-cannot-save =
    { $kind ->
        [settings] Не удалось сохранить настройки: { $reason }. Прежний файл цел, можно играть дальше.
       *[profile] Не удалось сохранить профиль: { $reason }. Прежний файл цел, можно играть дальше.
    }
saves-cannot-save-newer =
    { $kind ->
        [settings] Не удалось сохранить настройки: файл в формате { $version }, из более новой версии Quarters. Он не тронут, можно играть дальше.
       *[profile] Не удалось сохранить профиль: файл в формате { $version }, из более новой версии Quarters. Он не тронут, можно играть дальше.
    }
saves-cannot-save-too-large =
    { $kind ->
        [settings] Не удалось сохранить настройки: превышен предел в { $megabytes } МБ. Прежний файл цел, можно играть дальше.
       *[profile] Не удалось сохранить профиль: превышен предел в { $megabytes } МБ. Прежний файл цел, можно играть дальше.
    }
saves-works-again =
    { $kind ->
        [settings] Настройки снова сохраняются.
       *[profile] Профиль снова сохраняется.
    }
saves-interrupted =
    { $kind ->
        [settings] Запись настроек Quarters прервалась. Осталось последнее целое сохранение.
       *[profile] Запись профиля Quarters прервалась. Осталось последнее целое сохранение.
    }
saves-backup-loaded =
    { $kind ->
        [settings] Загружена резервная копия настроек.
       *[profile] Загружена резервная копия профиля.
    }

saves-set-aside-not-unicode = Файл { $file } не читается и отложен как { $copy } (повреждён: это не текст Unicode).
saves-set-aside-empty = Файл { $file } не читается и отложен как { $copy } (повреждён: он пуст).
saves-set-aside-bad-version = Файл { $file } не читается и отложен как { $copy } (повреждён: версия — не целое число).
saves-set-aside-damaged = Файл { $file } не читается и отложен как { $copy } (повреждён: { $reason }).
saves-set-aside-wrong-kind =
    { $kind ->
        [settings] Файл { $file } не читается и отложен как { $copy } (это не настройки Quarters).
       *[profile] Файл { $file } не читается и отложен как { $copy } (это не профиль Quarters).
    }

saves-import-not-unicode = Сбой импорта { $file }: файл повреждён, это не текст Unicode. Всё осталось как было.
saves-import-empty = Сбой импорта { $file }: файл пуст. Всё осталось как было.
saves-import-bad-version = Сбой импорта { $file }: файл повреждён, версия — не целое число. Всё осталось как было.
saves-import-damaged = Сбой импорта { $file }: файл повреждён: { $reason }. Всё осталось как было.
saves-import-wrong-kind = Сбой импорта { $file }: это не профиль Quarters. Всё осталось как было.
saves-import-newer = Сбой импорта { $file }: файл в формате { $version }, из более новой версии Quarters. Всё осталось как было.
saves-import-unreadable = Сбой импорта { $file }: { $reason }. Всё осталось как было.

saves-cannot-replace = Сбой импорта { $file }: текущий профиль нельзя заменить: { $reason }. Всё осталось как было.
saves-cannot-replace-newer = Сбой импорта { $file }: текущий профиль нельзя заменить: он в формате { $version }, из более новой версии Quarters. Всё осталось как было.
saves-cannot-replace-too-large = Сбой импорта { $file }: текущий профиль нельзя заменить: превышен предел в { $megabytes } МБ. Всё осталось как было.

saves-replay-gone = его файл пропал

platform-no-home-folder = нет домашней папки; укажи её через --data-dir
platform-file-locked = файл занят другой копией Quarters

platform-cannot-start = Сбой Quarters: { $cause }.

platform-storage-blocked = браузер закрыл странице доступ к хранилищу
platform-storage-full = хранилище браузера полно или недоступно
platform-file-unreadable = файл больше { $megabytes } МБ или не читается

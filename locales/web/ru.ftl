page-description = Аркада: четыре небольшие полноценные игры.

loading = Грузим Quarters…
loading-bar = Загрузка

needs-javascript = Quarters требует JavaScript.
needs-webgl2 = Quarters требует WebGL2, а в браузере его нет или он выключен.
graphics-reset = Сбой графики. Если картинка не вернётся, обнови страницу.
stopped = Сбой Quarters: { $cause }.
stopped-by-panic = Сбой Quarters: { $cause }. Обнови страницу.
load-failed = Сбой Quarters: не удалось загрузить ({ $cause }).
load-refused = Сбой Quarters: не удалось загрузить (ответ сервера: { $status }).

share-challenge = По этой ссылке можно сразиться с твоим призраком.
share-file = По этой ссылке любой сыграет в твоё творение.
share-invitation = Отправь ссылку другу и не закрывай страницу.
share-link = Ссылка
share-copy = Копировать
share-copied = Скопировано
share-copy-failed = Скопируй вручную
share-send = Поделиться
share-close = Закрыть

paste-prompt = Вставь сюда

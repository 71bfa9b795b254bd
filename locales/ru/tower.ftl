tower-title = Tower Topplers
tower-tagline = Катай блоки. Стыкуй грани. Вали соперника.
tower-rematch = Реванш
tower-characters = Персонажи
tower-feat-bronze = Пройди лигу «Бронза»
tower-feat-silver = Пройди лигу «Серебро»
tower-feat-gold = Пройди лигу «Золото»
tower-score = Урон: { $score }
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

tower-action-left = Влево
tower-action-right = Вправо
tower-action-grab = Хват
tower-action-first-ability = Первое умение
tower-action-second-ability = Второе умение
tower-action-any-ability = Умение
tower-touch-undo = Отмена
tower-touch-reset = Сброс

tower-class-mason = Каменщик
tower-class-sapper = Сапёр
tower-class-warden = Страж
tower-class-duelist = Дуэлянт
tower-class-bowler = Боулер
tower-class-alchemist = Алхимик
tower-talent-run_up = Разгон
tower-talent-wanted_colour = Нужный цвет
tower-ability-flatten = Каток
tower-ability-strike = Страйк
tower-ability-dye = Краска
tower-ability-petrify = Окаменение
tower-ability-blast = Подрыв
tower-ability-booster = Домкрат
tower-ability-buttress = Подпорка
tower-ability-transmute = Превращение
tower-ability-crane = Кран
tower-ability-foundation = Фундамент
tower-ability-bomb = Бомба
tower-ability-rocket = Ракета
tower-ability-brace = Отсрочка
tower-ability-bulwark = Бастион
tower-ability-overdrive = Форсаж
tower-ability-prism = Призма
tower-effect-crane =
    { $moves ->
        [one] { $moves } ход на любую высоту, не вертя
        [few] { $moves } хода на любую высоту, не вертя
       *[many] { $moves } ходов на любую высоту, не вертя
    }
tower-effect-foundation = Плюс целый ряд
tower-effect-brace = Отматывает таймер рядов
tower-effect-prism = Блок подходит к любому цвету
tower-effect-bomb = Сносит { $crater }, не обезвредят — ещё { $blocks }
tower-effect-rocket = Сносит { $crater }, не повернут — ещё { $depth }
tower-effect-bulwark = Гасит до { $damage } урона
tower-effect-overdrive = { $seconds } с быстрых ходов, комбо не тает
tower-effect-flatten =
    { $blocks ->
        [one] { $blocks } блок с пиков — в ямы
        [few] { $blocks } блока с пиков — в ямы
       *[many] { $blocks } блоков с пиков — в ямы
    }
tower-effect-strike =
    { $rolls ->
        [one] { $rolls } перекат в зачёт, не отпуская
        [few] { $rolls } переката в зачёт, не отпуская
       *[many] { $rolls } перекатов в зачёт, не отпуская
    }
tower-effect-dye = Красит верхушки в нужный цвет
tower-effect-petrify =
    { $blocks ->
        [one] У соперника каменеет { $blocks } блок
        [few] У соперника каменеют { $blocks } блока
       *[many] У соперника каменеют { $blocks } блоков
    }
tower-effect-blast =
    { $blocks ->
        [one] Срывает с твоих пиков { $blocks } блок в урон
        [few] Срывает с твоих пиков { $blocks } блока в урон
       *[many] Срывает с твоих пиков { $blocks } блоков в урон
    }
tower-effect-booster =
    { $blocks ->
        [one] Твои ямы растут на { $blocks } блок в сумме
        [few] Твои ямы растут на { $blocks } блока в сумме
       *[many] Твои ямы растут на { $blocks } блоков в сумме
    }
tower-effect-buttress =
    { $lines ->
        [one] Таймер щадит твои ямы { $lines } раз
        [few] Таймер щадит твои ямы { $lines } раза
       *[many] Таймер щадит твои ямы { $lines } раз
    }
tower-effect-transmute =
    { $columns ->
        [one] { $columns } яма растёт в нужном цвете
        [few] { $columns } ямы растут в нужном цвете
       *[many] { $columns } ям растут в нужном цвете
    }
tower-effect-run-up = +{ $percent }% за каждый столб разгона
tower-effect-wanted-colour = +{ $percent }% за стык нужного цвета
tower-bonus = +{ $percent }%

tower-level-1 = Новичок
tower-level-2 = Строитель
tower-level-3 = Прораб
tower-level-4 = Зодчий
tower-level-5 = Легенда
tower-player-1 = Игрок 1
tower-player-2 = Игрок 2
tower-seat-you = Ты
tower-seat-friend = Друг
tower-seat-computer = Компьютер

tower-menu-learn = Учиться играя
tower-menu-skip = Я умею
tower-menu-versus = Поединок
tower-menu-climb = Восхождение
tower-menu-solo = Соло
tower-menu-score-attack = На счёт
tower-menu-lessons = Уроки
tower-menu-match-me = Равный бой
tower-menu-rivals = Соперники
tower-menu-daily-puzzle = Задача дня
tower-menu-own-puzzles = Свои задачи
tower-menu-ladder = Лига
tower-menu-puzzles = Задачи
tower-menu-endless = Без конца
tower-menu-daily = Башня дня
tower-menu-tutorial = Обучение
tower-menu-help = Как играть
tower-menu-computer = Игра с ботом
tower-menu-level = Уровень
tower-menu-friend = Игра с другом
tower-menu-length = Раунды
tower-menu-online = Игра по сети
tower-note-versus = С компьютером или с другом: рядом или по сети
tower-note-match-me = Под твой рейтинг { $rating } подходит { $rival }
tower-note-rivals = 12 соперников, у всех свой стиль
tower-note-climb = Кампания на четырёх аренах. Звёзд: { $stars } из { $total }
tower-note-solo = На счёт, без конца и башня дня
tower-note-score-attack = Максимум урона за две минуты
tower-note-lessons = Обучение, взрывчатка и все классы
tower-note-own-puzzles = Составь задачу и поделись ссылкой или файлом
tower-note-online = Поделись кодом или ссылкой
tower-note-ladder = Победи четырёх ботов подряд
tower-note-endless = Ты против таймера рядов
tower-note-daily = Бесконечная башня, сегодня одна на всех
tower-note-help = Правила в трёх картинках
tower-note-friend = На одной клавиатуре или с геймпадами
tower-note-tutorial =
    { $count ->
        [one] { $count } короткий урок: минуты три, не больше
        [few] { $count } коротких урока: минуты три, не больше
       *[many] { $count } коротких уроков: минуты три, не больше
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [1] Один раунд
       *[other] Серия из { $rounds }
    }
tower-menu-character = Персонаж

tower-record-endless = Твой рекорд: { $time }
tower-record-against = { $rival }. Побед: { $won }, поражений: { $lost }
tower-record-against-rival = { $rival }. Побед: { $won }, поражений: { $lost }
tower-record-score-attack = Твой рекорд урона: { $damage }
tower-record-puzzles = Решено { $solved } из { $total }, на золото { $gold }

tower-characters-choose = Выбрать
tower-characters-ready = Готово
tower-characters-is-ready = Готово!
tower-characters-card = { $player }: { $class }
tower-characters-level = Уровень { $level }/{ $total }
tower-characters-strength = Атака { $attack }% · Защита { $resistance }% · Заряд { $meter }%

tower-ladder-name-bronze = Бронза
tower-ladder-name-silver = Серебро
tower-ladder-name-gold = Золото
tower-ladder-start = Начать
tower-ladder-continue = Продолжить
tower-ladder-not-won = Побед нет
tower-ladder-wins = Побед: { $wins }

tower-help-roll-title = 1. Кати
tower-help-roll = Зажми «Хват», возьми блок под ногами и кати влево или вправо. На ходу он вращается.
tower-help-match-title = 2. Стыкуй
tower-help-match = Отпусти, когда грань коснётся своего цвета. Башня растёт, а в соперника летит урон.
tower-help-survive-title = 3. Держись
tower-help-survive = Таймер ест нижний ряд, а урон — блоки с меткой, если не ответить стыком. Пустой столб — поражение.
tower-help-move-keys = Идти, лезть, катить
tower-help-start = Начать
tower-help-done = Понятно

tower-hud-lines = Ряды
tower-hud-blocked = Отбито!
tower-hud-combo = Комбо
tower-hud-ghost = Призрак
tower-hud-rival-lines = Ряды { $lines }
tower-hud-damage = Урон { $damage }
tower-hud-moves = Ходы { $moves }

tower-hint-undo = Отмена
tower-hint-restart = Заново
tower-hint-walk-and-climb = Идти и лезть
tower-hint-roll = Катить
tower-hint-let-go = Отпустить
tower-hint-hold = Зажать
tower-hint-walk = Идти
tower-hint-grab-by-touch = Зажми «Хват» и бери блок
tower-hint-grab = Зажми: хват
tower-hint-find-match = Кати до вспышки на грани
tower-hint-match = Отпусти — стык!

tower-banner-start = Строй!
tower-banner-faster = Таймер ускорился!
tower-banner-tutorial-done = Браво!
tower-banner-time = Время!
tower-solved = Решено!
tower-banner-toppled = Обвал!
tower-banner-round-drawn = Раунд вничью
tower-banner-round-won = Раунд за тобой
tower-banner-final-round = Финал
tower-banner-round-winner = { $player } берёт раунд
tower-banner-round = Раунд { $number }

tower-callout-bomb = Бомба! Стыкуй
tower-callout-rocket = Ракета! Нос вверх
tower-callout-defused = Обезврежено!
tower-callout-sent-back = Возврат!
tower-callout-stone = Камень!
tower-callout-last-block = Один блок!
tower-callout-miss = Промах
tower-callout-match = Стык!
tower-callout-double = Двойной!
tower-callout-triple = Тройной!
tower-callout-smash = Бабах!
tower-callout-on-fire = В ударе!
tower-callout-petrified = Окаменело!

tower-lesson-heading = { $number } из { $total }: { $title }
tower-lesson-progress = { $done } из { $goal }
tower-lesson-passed = Молодец!
tower-lesson-skipped = Идём дальше
tower-lesson-title-walk = Ходьба
tower-lesson-title-roll = Перекат
tower-lesson-title-match = Стык
tower-lesson-title-combo = Комбо
tower-lesson-title-cancel = Защита
tower-lesson-title-line = Таймер рядов
tower-lesson-title-defuse = Бомбы
tower-lesson-title-turn_rocket = Ракеты
tower-lesson-match-slip = Кати, пока не вспыхнет звезда
tower-lessons-explosives = Бомбы и ракеты
tower-lessons-unasked = Объяснять новое
tower-teach-walk = Иди вправо, к флагу. Упрись в стену, чтобы залезть.
tower-teach-counted-roll =
    { $count ->
        [one] Зажми «Хват», возьми блок под ногами и перекати его { $count } раз. На ходу он вращается.
        [few] Зажми «Хват», возьми блок под ногами и перекати его { $count } раза. На ходу он вращается.
       *[many] Зажми «Хват», возьми блок под ногами и перекати его { $count } раз. На ходу он вращается.
    }
tower-teach-match = Кати вправо, пока грань не коснётся своего цвета. Вспыхнет звезда — отпускай. Стрелка значит: ещё один перекат.
tower-teach-counted-combo =
    { $count ->
        [one] Сделай { $count } стык, пока не истекла шкала комбо: бери, кати, отпускай и снова.
        [few] Сделай { $count } стыка, пока не истекла шкала комбо: бери, кати, отпускай и снова.
       *[many] Сделай { $count } стыков, пока не истекла шкала комбо: бери, кати, отпускай и снова.
    }
tower-teach-cancel = В блоки с меткой летит урон. Твои стыки гасят его: сделай два.
tower-teach-line = Лиловый круг заполнится — нижний ряд исчезнет. Пустой столб — поражение, так что закати блок в яму.
tower-teach-defuse = Бомба бьёт по трём столбам. Любой стык с ней её обезвредит: закати на неё блок и отпусти.
tower-teach-turn_rocket = Ракета летит, куда смотрит. Докати её носом вверх и отпусти — она вернётся к сопернику.
tower-teach-run_up = Чем дальше катишь блок, тем сильнее его стык. Кати этот вправо, до самого красного.
tower-teach-wanted_colour = Стык цвета, что у твоей головы, бьёт сильнее, а потом цвет меняется. Кати вправо, к красному.
tower-teach-ability = Стыки копят заряд для умений. Примени умение «{ $ability }»: { $details }
tower-teach-crane = оно несёт блок через любую стену. Бери, иди вправо и отпускай.
tower-teach-foundation = оно растит все столбы разом.
tower-teach-bomb = сопернику придётся отвлечься и обезвредить её.
tower-teach-rocket = она глубоко пробьёт башню соперника, если её не повернуть.
tower-teach-brace = оно отматывает лиловый таймер рядов.
tower-teach-bulwark = оно гасит летящий в тебя урон.
tower-teach-overdrive = перекаты быстрее, а комбо ждёт. Потом сделай два стыка.
tower-teach-prism = следующий блок подойдёт к любому цвету. Перекати раз и отпусти.
tower-teach-flatten = оно переносит блоки с твоих пиков в ямы.
tower-teach-strike = каждый стык на ходу сразу идёт в зачёт. Бери блок и кати дальше.
tower-teach-dye = верхушки примут нужный цвет. Закати блок на любую и отпусти.
tower-teach-petrify = часть верхних блоков соперника станет камнем.
tower-teach-blast = оно срывает твои пики и обращает их в урон.
tower-teach-booster = оно растит низкие столбы.
tower-teach-buttress = таймер какое-то время не тронет самые низкие столбы.
tower-teach-transmute = ямы вырастут, а сверху будет нужный цвет.
tower-retry-match = Отпускай, когда горит звезда
tower-retry-combo = Чуть быстрее
tower-retry-cancel = Попало. Стыкуй раньше
tower-retry-line = Дыра! Сперва заполни яму
tower-retry-fuse = Поздно. Ещё раз
tower-retry-talent = Стык есть, бонуса нет

tower-results-tutorial = Пора крушить
tower-results-tutorial-caption = А ещё стыки копят заряд для твоих умений
tower-results-lessons-caption = Все уроки есть в меню «Уроки»
tower-results-missed-star = Осталось: { $goal }
tower-results-summit = Вершина!
tower-results-stars =
    { $count ->
        [1] Одна звезда!
        [2] Две звезды!
       *[other] Три звезды!
    }
tower-run-computer = Соперник: { $rival }
tower-run-friend = Против друга
tower-run-ladder = Лига «{ $ladder }», бой { $number }
tower-run-climb = Восхождение: { $fight }
tower-run-puzzle = Задача: { $title }
tower-ending-endless = Обвал
tower-ending-tutorial = Пройдено
tower-ending-puzzle = Решено
tower-results-draw = Ничья
tower-results-win = Победа!
tower-results-loss = Поражение
tower-results-champion = Чемпион!
tower-results-new-best = Новый рекорд
tower-stat-rating = Рейтинг
tower-stat-rounds = Раунды
tower-stat-matches = Стыки
tower-stat-misses = Промахи
tower-stat-best-combo = Лучшее комбо
tower-stat-damage = Урон
tower-stat-moves = Ходы
tower-stat-for-gold = На золото
tower-stat-your-best = Твой рекорд
tower-again-first-rival = К сопернику
tower-again-on = К игре
tower-again-next-fight = Новый бой
tower-again-retry = Ещё раз
tower-again-next-rival = Следующий
tower-again-next-ladder = Новая лига
tower-again-same-ladder = Лигу заново
tower-again-endless = Ещё раз
tower-again-next-puzzle = Следующая
tower-menu-modes = Режимы
tower-results-winner = Победа: { $player }!
tower-results-last-round = Последний раунд: { $time }
tower-results-rung = Лига «{ $ladder }»: бой { $number } из { $total }
tower-results-endless = Время: { $time }
tower-results-gold = Золото!
tower-results-silver = Серебро!
tower-results-bronze = Бронза!

tower-goal-matches =
    { $count ->
        [one] Сделай { $count } стык
        [few] Сделай { $count } стыка
       *[many] Сделай { $count } стыков
    }
tower-goal-combo =
    { $count ->
        [one] { $count } стык подряд
        [few] { $count } стыка подряд
       *[many] { $count } стыков подряд
    }
tower-goal-sides =
    { $count ->
        [one] Стык на { $count } грань
        [few] Стык на { $count } грани
       *[many] Стык на { $count } граней
    }
tower-goal-damage = Нанеси { $count } урона
tower-goal-lines =
    { $count ->
        [one] Набери { $count } ряд
        [few] Набери { $count } ряда
       *[many] Набери { $count } рядов
    }
tower-goal-disarm = Обезвредь бомбы и ракеты
tower-goal-progress = { $goal }: { $done }/{ $wanted }
tower-puzzle-out-of-moves = Ходов нет: отмени
tower-puzzle-untitled = Задача
tower-puzzle-details = { $goal } · Золото: { $gold }
tower-puzzle-details-with-best = { $goal } · Золото: { $gold } · Рекорд: { $best }
tower-puzzle-drop-a-file = Чтобы открыть файл друга, перетащи его в окно

tower-quote = { $rival }: «{ $line }»
tower-quoted = «{ $line }»
tower-rivals-heading = Соперники · Рейтинг { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Рейтинг { $rating }
tower-rivals-even = Рейтинг { $rating }: на равных
tower-style-combo_chaser = Мастер комбо
tower-style-builder = Строитель
tower-style-bomber = Подрывник
tower-style-counter_puncher = Контратака
tower-rival-pip = Пип
tower-greeting-pip = А где тут верх?
tower-boast-pip = Это я? Это я!
tower-hurt-pip = Ой. Она была несущая?
tower-victory-pip = Вот маме расскажу!
tower-defeat-pip = Буду класть ровнее.
tower-rival-fizz = Пшик
tower-greeting-fizz = Бомб у меня всего ничего.
tower-boast-fizz = Бабах! То есть прости.
tower-hurt-fizz = Эй, это моя работа!
tower-victory-fizz = Вот. Это. Грохот.
tower-defeat-fizz = Зато как красиво рухнуло.
tower-rival-skittle = Кегля
tower-greeting-skittle = Наперегонки! Всё, поздно!
tower-boast-skittle = И ещё, и ещё!
tower-hurt-skittle = Ай! Я сбилась.
tower-victory-skittle = Уи-и! А можно ещё?
tower-defeat-skittle = Я только чуточку посижу.
tower-rival-bramble = Репей
tower-greeting-bramble = Сперва ты. Настаиваю.
tower-boast-bramble = Изгородь-то колется.
tower-hurt-bramble = Хм. Пора было подрезать.
tower-victory-bramble = Тише едешь, росточек.
tower-defeat-bramble = Славно выросло.
tower-rival-ochre = Охра
tower-greeting-ochre = Осторожно, окрашено.
tower-boast-ochre = Смелый мазок, по-моему.
tower-hurt-ochre = Всё же смажется!
tower-victory-ochre = Назову это «Падение башни».
tower-defeat-ochre = Кругом одни критики.
tower-rival-flick = Щелчок
tower-greeting-flick = Моргнёшь — пропустишь.
tower-boast-flick = Раз, два, три — моё!
tower-hurt-flick = Туше. Признаю.
tower-victory-flick = Медленно, медленно!
tower-defeat-flick = Меня раскусили?
tower-rival-cinder = Зола
tower-greeting-cinder = Милая башня. Застрахована?
tower-boast-cinder = Тик-так, тик-так.
tower-hurt-cinder = А это жжётся.
tower-victory-cinder = Тебе идёт пыль.
tower-defeat-cinder = Фитили отсырели. Да.
tower-rival-tumble = Кувырок
tower-greeting-tumble = После вас, дружище.
tower-boast-tumble = Извольте обратно!
tower-hurt-tumble = Уф. Прямо в жёлоб.
tower-victory-tumble = Все десять, каково?
tower-defeat-tumble = Сражён наповал-с.
tower-rival-rook = Ладья
tower-greeting-rook = Хода нет. Но попробуй.
tower-boast-rook = Возвращаю с процентами.
tower-hurt-rook = Брешь? Невозможно.
tower-victory-rook = Врата устояли.
tower-defeat-rook = Проходи.
tower-rival-vesper = Веспер
tower-greeting-vesper = Замри. Больно не будет.
tower-boast-vesper = В камне так покойно.
tower-hurt-vesper = Мои колбы!
tower-victory-vesper = Славная вышла статуя.
tower-defeat-vesper = Любопытно. Надо записать.
tower-rival-granite = Гранит
tower-greeting-granite = Я старше этих гор.
tower-boast-granite = Камень к камню.
tower-hurt-granite = Трещина. Бывало и хуже.
tower-victory-granite = Впредь строй на века.
tower-defeat-granite = Крепкая кладка, дитя.
tower-rival-zenith = Зенит
tower-greeting-zenith = Вот и ты. Потанцуем?
tower-boast-zenith = Не отставай.
tower-hurt-zenith = О, наконец!
tower-victory-zenith = Одиноко тут, наверху.
tower-defeat-zenith = Вершина твоя.

tower-climb-heading = Восхождение · Звёзд: { $stars }/{ $total }
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight } · { $rival }
tower-climb-locked = Выиграй один из двух боёв до него
tower-climb-no-twist = Честный бой
tower-arena-meadow = Луг ветряков
tower-arena-foundry = Литейная
tower-arena-glacier = Ледник сияний
tower-arena-storm = Грозовой пик
tower-twist-stone = Камни снизу
tower-twist-ragged = Ухабы
tower-twist-three_colours = Три цвета
tower-twist-bomb_storm = Град бомб
tower-twist-giant = Башня-гигант
tower-about-twist-stone = Часть новых блоков — камни, они не стыкуются
tower-about-twist-ragged = На обеих башнях сразу пики и ямы
tower-about-twist-three_colours = Синего нет, и стыки идут один за другим
tower-about-twist-bomb_storm = На обе башни сыплются бомбы
tower-about-twist-giant = Башня соперника почти вдвое выше
tower-star-win = Победи
tower-star-within = Победи за { $time }
tower-star-combo = Победи с комбо { $count }
tower-star-big-matches =
    { $count ->
        [one] Победи: { $count } стык на 2–3 грани
        [few] Победи: { $count } стыка на 2–3 грани
       *[many] Победи: { $count } стыков на 2–3 грани
    }
tower-star-misses =
    { $count ->
        [one] Победи: до { $count } промаха
        [few] Победи: до { $count } промахов
       *[many] Победи: до { $count } промахов
    }
tower-star-lines =
    { $count ->
        [one] Победи, сохранив { $count } ряд
        [few] Победи, сохранив { $count } ряда
       *[many] Победи, сохранив { $count } рядов
    }
tower-star-defused =
    { $count ->
        [one] Победи, сняв { $count } бомбу
        [few] Победи, сняв { $count } бомбы
       *[many] Победи, сняв { $count } бомб
    }
tower-fight-first-footing = Первый камень
tower-fight-molehills = Кочки
tower-fight-sparks = Искры
tower-fight-primaries = Триколор
tower-fight-rolling-hills = По холмам
tower-fight-the-haystack = Стог
tower-fight-slag = Шлак
tower-fight-the-anvil = Наковальня
tower-fight-blasting-day = День взрывов
tower-fight-crucible = Тигель
tower-fight-scrap-heap = Металлолом
tower-fight-the-chimney = Труба
tower-fight-thin-ice = Тонкий лёд
tower-fight-crevasses = Расщелины
tower-fight-hail = Град
tower-fight-moraine = Морена
tower-fight-black-ice = Гололёд
tower-fight-the-iceberg = Айсберг
tower-fight-first-thunder = Первый гром
tower-fight-the-gatehouse = Застава
tower-fight-stone-rain = Камнепад
tower-fight-the-eye = Око бури
tower-fight-the-colossus = Колосс
tower-fight-the-summit = Вершина

tower-review-moment = Момент
tower-review-take-over = Перехватить отсюда
tower-review-round = Раунд
tower-review-player = Игрок
tower-review-nothing = В этом раунде тренер не нашёл ходов лучше.
tower-review-cost =
    { $blocks ->
        [one] На { $time } можно было взять ещё { $blocks } блок
        [few] На { $time } можно было взять ещё { $blocks } блока
       *[many] На { $time } можно было взять ещё { $blocks } блоков
    }
tower-review-played = Было: { $gain }
tower-review-better = Лучше: { $gain }
tower-review-showing-better = Лучший ход
tower-review-showing-played = Сыгранный ход
tower-gain-miss = промах
tower-gain-defusal = бомба снята, урон { $damage }
tower-gain-match =
    { $sides ->
        [1] стык, урон { $damage }, рост { $raised }
        [2] двойной, урон { $damage }, рост { $raised }
       *[other] тройной, урон { $damage }, рост { $raised }
    }

tower-own-new = Новая задача
tower-own-paste = Из ссылки
tower-own-row = { $number }: { $goal }
tower-own-title = Задача { $number }
tower-own-full = Удали задачу, чтобы освободить место
tower-editor-redo = Вернуть
tower-editor-options = Ещё
tower-editor-play = Играть
tower-editor-count = Сколько
tower-editor-columns = Столбы
tower-editor-link = Дать ссылку
tower-editor-file = Экспорт в файл
tower-editor-delete = Удалить
tower-editor-delete-again = Ещё раз — удалить совсем
tower-editor-which-side = Выбери стрелкой грань для покраски
tower-editor-searching = Решаем… ходов больше { $moves }
tower-editor-solved = Минимум ходов: { $moves }
tower-editor-impossible = Решения нет
tower-editor-too-large = Слишком сложно: ходов больше { $moves }
tower-editor-already-met = Цель достигнута без ходов
tower-editor-nothing-to-disarm = Добавь бомбу или ракету не носом вверх
tower-tool-block = Блок: добавить или сделать обычным
tower-tool-stone = Камень: не катится и не стыкуется
tower-tool-bomb = Бомба: снимается стыком
tower-tool-rocket = Ракета: ставь носом вверх
tower-tool-paint = Краска: выбери грань блока
tower-tool-turn = Повернуть на четверть
tower-tool-erase = Стереть блок
tower-tool-start = Старт: выбери столб игрока

tower-pack-heading = { $pack } ({ $number } из { $total })
tower-daily-puzzle-title = День { $day }
tower-daily-puzzle-record = Решено дней: { $days }
tower-pack-name-turning = Повороты
tower-pack-idea-turning = Считай перекаты: каждый — четверть оборота.
tower-pack-name-steps = Ступени
tower-pack-idea-steps = На ступень вверх — пол-оборота, вниз — четверть.
tower-pack-name-detours = Обходы
tower-pack-idea-detours = Ход без стыка может подготовить стык.
tower-pack-name-doubles = Двойные
tower-pack-idea-doubles = Построй угол под две грани.
tower-pack-name-combos = Комбо
tower-pack-idea-combos = Пусть каждый стык готовит следующий.
tower-pack-name-pits = Ямы
tower-pack-idea-pits = Стык растит свой столб: стыкуй внизу.
tower-pack-name-bombs = Бомбы
tower-pack-idea-bombs = Стыкуй саму бомбу или подкати к ней блок.
tower-pack-name-rockets = Ракеты
tower-pack-idea-rockets = Найди путь, чтобы нос глядел вверх.
tower-pack-name-damage = Урон
tower-pack-idea-damage = Лучший стык оставь на конец.
tower-pack-name-triples = Тройные
tower-pack-idea-triples = Построй паз и заполни его.

tower-puzzle-title-one-good-turn = Один поворот
tower-puzzle-hint-one-good-turn = Возьми блок под ногами, перекати вправо и отпусти. Жёлтый к жёлтому.
tower-puzzle-title-keep-rolling = Кати дальше
tower-puzzle-hint-keep-rolling = Каждый перекат — это ход и четверть оборота.
tower-puzzle-title-leg-up = Подсади
tower-puzzle-hint-leg-up = Взбираясь на ступень, блок делает пол-оборота.
tower-puzzle-title-two-of-a-kind = Два сапога
tower-puzzle-hint-two-of-a-kind = Ходить можно даром. Думать тоже.
tower-puzzle-title-corner-stone = Угловой
tower-puzzle-hint-corner-stone = Сперва поставь один блок, чтобы второй коснулся сразу двух цветов.
tower-puzzle-title-pothole = Выбоина
tower-puzzle-hint-pothole = Заполни яму. Стык подкладывает снизу камень, и это тоже на руку.
tower-puzzle-title-hat-trick = Хет-трик
tower-puzzle-hint-hat-trick = Здесь у комбо нет таймера. Рвёт его лишь промах.
tower-puzzle-title-detour = Крюк
tower-puzzle-hint-detour = Ход без стыка тоже бывает верным.
tower-puzzle-title-this-way-up = Не кантовать
tower-puzzle-hint-this-way-up = Кати ракету, пока нос не посмотрит в небо.
tower-puzzle-title-short-fuse = Фитиль
tower-puzzle-hint-short-fuse = Состыкуй бомбу с блоком или блок с ней.
tower-puzzle-title-heavy-hitter = Тяжеловес
tower-puzzle-hint-heavy-hitter = Двойной стык наносит 8, а каждый шаг комбо добавляет треть.
tower-puzzle-title-snug = Как влитой
tower-puzzle-hint-snug = Построй паз, где все три стенки подходят блоку.
tower-puzzle-title-well-well = Колодцы
tower-puzzle-title-moving-house = Переезд
tower-puzzle-title-double-trouble = Двойной удар
tower-puzzle-title-wrecking-crew = Под снос
tower-puzzle-title-small-company = Узкий круг
tower-puzzle-hint-small-company = Два блока дают очки друг с другом только раз.
tower-puzzle-title-long-run-up = С разбега
tower-puzzle-title-four-on-the-floor = Квартет
tower-puzzle-title-high-five = Дай пять
tower-puzzle-title-fireworks = Салют
tower-puzzle-title-deep-end = Омут
tower-puzzle-title-keystone = Замок свода
tower-puzzle-title-crescendo = Крещендо
tower-puzzle-hint-crescendo = Прибереги лучший стык на конец комбо.
tower-puzzle-title-six-pack = Полдюжины
tower-puzzle-title-bomb-squad = Сапёры
tower-puzzle-title-master-joiner = Столяр
tower-puzzle-title-landslide = Оползень
tower-puzzle-title-musical-chairs = Чехарда
tower-puzzle-title-lucky-seven = Семёрка
tower-puzzle-title-juggler = Жонглёр
tower-puzzle-title-perfect-ten = В десятку
tower-puzzle-title-there-and-back = Туда и обратно
tower-puzzle-title-third-time-lucky = С третьего раза
tower-puzzle-title-three-quarters = Три четверти
tower-puzzle-title-full-circle = Полный круг
tower-puzzle-title-twice-over = Дважды
tower-puzzle-title-roundabout = Карусель
tower-puzzle-title-tumbleweed = Колобок
tower-puzzle-title-doorstep = Порог
tower-puzzle-title-up-and-over = Через верх
tower-puzzle-title-staircase = Лесенка
tower-puzzle-title-seesaw = Качели
tower-puzzle-title-somersault = Сальто
tower-puzzle-title-switchback = Серпантин
tower-puzzle-title-snakes-and-ladders = Вверх-вниз
tower-puzzle-title-high-road = По верхам
tower-puzzle-title-alpine-pass = Перевал
tower-puzzle-title-make-room = Подвинься
tower-puzzle-title-after-you = После вас
tower-puzzle-title-stepping-stone = Подножка
tower-puzzle-title-buried-treasure = Клад
tower-puzzle-title-scaffolding = Леса
tower-puzzle-title-the-long-game = Долгая игра
tower-puzzle-title-sleight-of-hand = Ловкость рук
tower-puzzle-title-shunting-yard = Манёвры
tower-puzzle-title-both-ways = И так и этак
tower-puzzle-title-nook = Закуток
tower-puzzle-title-bookend = Упор
tower-puzzle-title-elbow-room = Простор
tower-puzzle-title-dovetail = Шип в шип
tower-puzzle-title-mitre = Уголок
tower-puzzle-title-two-birds = Два зайца
tower-puzzle-title-hinge = Петля
tower-puzzle-title-one-two = Раз-два
tower-puzzle-title-puddle = Лужа
tower-puzzle-title-ditch = Канава
tower-puzzle-title-patchwork = Заплатки
tower-puzzle-title-landfill = Насыпь
tower-puzzle-title-spirit-level = Ватерпас
tower-puzzle-title-rising-tide = Прилив
tower-puzzle-title-high-water = Половодье
tower-puzzle-title-tick-tock = Тик-так
tower-puzzle-title-steady-hands = Твёрдая рука
tower-puzzle-title-red-wire = Какой провод
tower-puzzle-title-hot-potato = Горячо!
tower-puzzle-title-powder-keg = Бочка пороха
tower-puzzle-title-minefield = Минное поле
tower-puzzle-title-last-second = В обрез
tower-puzzle-title-lift-off = Поехали!
tower-puzzle-title-about-face = Кругом!
tower-puzzle-title-twin-engines = Два мотора
tower-puzzle-title-space-race = К звёздам
tower-puzzle-title-launch-pad = Космодром
tower-puzzle-title-countdown = Отсчёт
tower-puzzle-title-escape-velocity = На орбиту
tower-puzzle-title-mission-control = ЦУП
tower-puzzle-title-light-tap = Тук-тук
tower-puzzle-title-best-for-last = На десерт
tower-puzzle-title-wind-up = Замах
tower-puzzle-title-sledgehammer = Кувалда
tower-puzzle-title-earthquake = Встряска
tower-puzzle-title-demolition-day = День сноса
tower-puzzle-title-slot-in = В паз
tower-puzzle-title-letterbox = Щель
tower-puzzle-title-three-walls = Три стены
tower-puzzle-title-socket = Гнездо
tower-puzzle-title-jigsaw = Мозаика
tower-puzzle-title-tenon = Шип
tower-puzzle-title-crown-jewel = Жемчужина

tower-assist-no-lock = Без штрафа
tower-assist-about-no-lock = Промах не тормозит тебя и не запирает столб.

tower-read-colour-red = красный
tower-read-colour-yellow = жёлтый
tower-read-colour-green = зелёный
tower-read-colour-blue = синий
tower-read-side-up = сверху
tower-read-side-right = справа
tower-read-side-down = снизу
tower-read-side-left = слева
tower-read-sides = сверху { $up }, справа { $right }, снизу { $down }, слева { $left }
tower-read-stone = камень
tower-read-bomb = бомба, { $sides }
tower-read-rocket = ракета, нос { $nose }, { $sides }
tower-read-empty = пусто
tower-read-place = Столб { $column }, ряд { $row }: { $block }.
tower-read-column = Столб { $column }, высота { $height }.
tower-read-row = Ряд { $row }: { $block }.
tower-read-scored = Стык уже был: { $side }.
tower-read-standing = Ты стоишь.
tower-read-holding = Блок в руках.
tower-read-stars = Звёзд: { $count } из { $total }
tower-read-medal-gold = Золото
tower-read-medal-silver = Серебро
tower-read-medal-bronze = Бронза

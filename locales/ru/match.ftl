match-title = Match Made in Bullet Hell
match-tagline = Одной рукой лети. Другой собирай ряды.
match-logo =
    Match Made
    in
    Bullet Hell
match-marquee =
    Match Made in
    Bullet Hell
match-score = Очки: { $score }
match-medal-third-stage = Дойди до 3-го этапа сюжета
match-medal-story = Пройди сюжет
match-medal-story-on-hard = Пройди сюжет: «Сложно»

match-stage-neon-boulevard = Бульвар огней
match-stage-glacier-vault = Ледяной склеп
match-stage-night-garden = Ночной сад
match-stage-the-clockworks = Часовая башня
match-stage-heart-of-hell = Сердце ада
match-stage-haunted-ballroom = Бал призраков
match-stage-star-crossed = Злые звёзды
match-boss-neon-boulevard = Былая Искра
match-boss-glacier-vault = Ледышка
match-boss-night-garden = Мимоза
match-boss-the-clockworks = Калиф на Час
match-boss-heart-of-hell = Сердцеед
match-boss-haunted-ballroom = Бывшая
match-boss-star-crossed = Половинка
match-mid-boss-neon-boulevard = Сват
match-mid-boss-glacier-vault = Мандраж
match-mid-boss-night-garden = Липучка
match-mid-boss-the-clockworks = Лишний
match-mid-boss-heart-of-hell = Ревнивец
match-mid-boss-haunted-ballroom = Дуэнья
match-mid-boss-star-crossed = Запасной

match-greeting-neon-boulevard = «Снова ты. Все возвращаются на огонёк».
match-greeting-glacier-vault = «Я не злюсь. Я просто с тобой не разговариваю».
match-greeting-night-garden = «Меня никто не приглашает. Что ж, белый танец!»
match-greeting-the-clockworks = «Как раз вовремя! У меня окно между свиданиями».
match-greeting-heart-of-hell = «Твоё такое хрупкое. Дашь подержать?»
match-greeting-haunted-ballroom = «Я так ждала у алтаря. Нож для торта ещё при мне».
match-greeting-star-crossed = «Нас свели звёзды. Попробуй-ка разведи».
match-last-words-neon-boulevard = «Так вот что значит перегореть…»
match-last-words-glacier-vault = «Ладно. Кажется, я таю. Чуть-чуть».
match-last-words-night-garden = «Чудный был танец. Засуши меня в книге».
match-last-words-the-clockworks = «Неужели… мой час… пробил?»
match-last-words-heart-of-hell = «О. Так вот как оно бьётся».
match-last-words-haunted-ballroom = «Уходи. Кольцо оставь себе».
match-last-words-star-crossed = «Что ж, в другой жизни. Займу тебе место».
match-mid-greeting-neon-boulevard = «Эй! Тут кое-кто по тебе сохнет».
match-mid-greeting-glacier-vault = «Я готов. Вроде бы. А уйти ещё не поздно?»
match-mid-greeting-night-garden = «Останься на миг, прелесть. Навек».
match-mid-greeting-the-clockworks = «Вы же не против, если я с вами?»
match-mid-greeting-heart-of-hell = «И в кого это мы сейчас стреляли?»
match-mid-greeting-haunted-ballroom = «Держите дистанцию, будьте добры. Ещё дальше».
match-mid-greeting-star-crossed = «Я её совсем забыл. Целуй меня».
match-mid-last-words-neon-boulevard = «Замолвлю за тебя словечко…»
match-mid-last-words-glacier-vault = «Так и знал, надо было сидеть дома».
match-mid-last-words-night-garden = «А ты не сахар, да?»
match-mid-last-words-the-clockworks = «Не провожайте. Сам найду выход».
match-mid-last-words-heart-of-hell = «Небось ты во всех так стреляешь».
match-mid-last-words-haunted-ballroom = «Ну знаете! Я всё скажу вашей матери».
match-mid-last-words-star-crossed = «Совсем… совсем… забыл…»

match-attack-first-glance = Переглядки
match-attack-ring-bearer = Обручение
match-attack-head-spin = Вскружу!
match-attack-frosty-reception = Холодный приём
match-attack-icebreaker = Лёд тронулся
match-attack-stonewall = Глухая стена
match-attack-loves-me-not = Любит — не любит
match-attack-clinging-vine = Цепкий плющ
match-attack-full-bloom = В цвету
match-attack-second-hand = Секундочку
match-attack-mixed-signals = Ни да ни нет
match-attack-ultimatum = Ультиматум
match-attack-cupids-arrows = Стрелы Амура
match-attack-love-triangle = Треугольник
match-attack-heartstrings = Струны души
match-attack-till-death = До гроба
match-attack-double-date = Двое на двое
match-attack-slippery-slope = Скользкий путь
match-attack-cold-snap = Охлаждение
match-attack-sweet-nothings = Сладкие речи
match-attack-golden-hour = Золотой час
match-attack-tag-along = Хвостик
match-attack-speed-dating = Блиц-роман
match-attack-on-and-off = Качели
match-attack-green-eyed = Сцена
match-attack-burning-bridges = Мосты в огне
match-attack-arms-length = Дистанция
match-attack-curfew = Отбой
match-attack-last-waltz = Финал бала
match-attack-our-song = Наша песня
match-attack-bridal-veil = Фата
match-attack-old-haunts = Тени былого
match-attack-ghosted = По-английски
match-attack-shooting-star = Звездопад
match-attack-on-the-rebound = Клин клином
match-attack-honeymoon = Месяц мёда
match-attack-star-struck = Звёздный час
match-attack-mutual-attraction = Притяжение
match-attack-total-eclipse = Затмение
match-attack-ever-after = Навеки

match-counter-colour =
    { $colour ->
        [red] Собери красный.
        [orange] Собери оранжевый.
        [yellow] Собери жёлтый.
        [green] Собери зелёный.
        [blue] Собери синий.
       *[purple] Прибереги лиловый ряд для стены.
    }
match-counter-beat = Смени цвет, пока доска горит золотом.
match-counter-thaw =
    { $count ->
        [one] Разморозь { $count } камень.
        [few] Разморозь { $count } камня.
       *[many] Разморозь { $count } камней.
    }
match-counter-lift-vine = Собери ряд с камнем в лозе.
match-counter-lift-fuse = Убери камень-таймер.
match-counter-lift-thorn = Не трогай шип, пока не завянет.
match-counter-lift-leech = Убери камень с пиявкой.
match-counter-lift-stone = Взорви валун или опусти его на дно.
match-counter-lit =
    { $count ->
        [one] Убери { $count } камень с подсветки.
        [few] Убери { $count } камня с подсветки.
       *[many] Убери { $count } камней с подсветки.
    }
match-counter-long =
    { $count ->
        [one] Убери разом от { $count } камня.
        [few] Убери разом от { $count } камней.
       *[many] Убери разом от { $count } камней.
    }
match-counter-cascade = Запусти каскад.
match-counter-across =
    { $count ->
        [one] Собери { $count } ряд по строке.
        [few] Собери { $count } ряда по строке.
       *[many] Собери { $count } рядов по строке.
    }
match-counter-down =
    { $count ->
        [one] Собери { $count } ряд по столбцу.
        [few] Собери { $count } ряда по столбцу.
       *[many] Собери { $count } рядов по столбцу.
    }
match-counter-same = Собери ряд цвета корабля.
match-counter-colours =
    { $count ->
        [one] Собери { $count } цвет.
        [few] Собери { $count } разных цвета.
       *[many] Собери { $count } разных цветов.
    }
match-counter-gems =
    { $count ->
        [one] Быстро убери { $count } камень.
        [few] Быстро убери { $count } камня.
       *[many] Быстро убери { $count } камней.
    }
match-counter-detonate = Взорви особый камень.
match-counter-next = Скоро залп: { $task }
match-counter-made = Есть отпор! Белый огонь стих.

match-mode-story = Сюжет
match-mode-practice = Тренировка
match-mode-endless = Без конца
match-mode-expedition = Экспедиция
match-mode-tutorial = Обучение
match-run = { $mode }, { $difficulty }
match-run-practice = Тренировка: этап { $stage }, { $difficulty }
match-difficulty-easy = Легко
match-difficulty-normal = Норма
match-difficulty-hard = Сложно
match-difficulty-lunatic = Безумие
match-colour-red = Красный
match-colour-orange = Оранжевый
match-colour-yellow = Жёлтый
match-colour-green = Зелёный
match-colour-blue = Синий
match-colour-purple = Лиловый

match-ship-darling = Лапушка
match-ship-locket = Медальон
match-ship-rascal = Плут
match-about-ship-darling = Камни твоего цвета выпадают чаще.
match-about-ship-locket = Хранит ряд до следующего. Два одного цвета бьют вместе и сильнее.
match-about-ship-rascal = Меняет и по диагонали, но не поглощает.
match-weapon-missiles = Ракеты
match-weapon-spread = Дробь
match-weapon-laser = Лазер
match-weapon-drone = Дрон
match-weapon-lightning = Молния
match-weapon-ring = Кольцо
match-weapon-limpet = Прилипала
match-weapon-mines = Мины
match-weapon-pillar = Столп
match-weapon-turret = Турель
match-weapon-tide = Прилив
match-weapon-bubble = Пузырь
match-weapon-boomerang = Бумеранг
match-weapon-ricochet = Рикошет
match-weapon-lance = Копьё
match-weapon-blades = Клинки
match-weapon-gatling = Пулемёт
match-weapon-cloak = Плащ
match-about-weapon-missiles = Сами находят цель.
match-about-weapon-spread = Бьёт широко, лучше вблизи.
match-about-weapon-laser = Прямо вверх, сквозь всё.
match-about-weapon-drone = Бьётся за тебя. Копит жизнь.
match-about-weapon-lightning = Скачет по врагам. Копит щит.
match-about-weapon-ring = Стирает пули рядом.
match-about-weapon-limpet = Цепляется к врагу и грызёт.
match-about-weapon-mines = Всплывают и ждут в засаде.
match-about-weapon-pillar = Луч стоит там, где оставишь.
match-about-weapon-turret = Стоит и стреляет. Копит жизнь.
match-about-weapon-tide = Бьёт по всем. Копит щит.
match-about-weapon-bubble = Место, где пулям не жить.
match-about-weapon-boomerang = Режет туда и обратно.
match-about-weapon-ricochet = Отскакивает от краёв.
match-about-weapon-lance = Расчищает путь впереди.
match-about-weapon-blades = Режут пули. Копят жизнь.
match-about-weapon-gatling = Длинная очередь. Копит щит.
match-about-weapon-cloak = В нём пули не страшны.

match-curse-ember = Уголёк
match-curse-ice = Лёд
match-curse-vine = Лоза
match-curse-fuse = Таймер
match-curse-thorn = Шип
match-curse-leech = Пиявка
match-curse-stone = Валун
match-about-curse-ember = Жжёт шкалу времени. Собери ряд по соседству.
match-about-curse-ice = Сковывает камень. Собери ряд по соседству.
match-about-curse-vine = Держит камень и растёт. Собери с ним ряд.
match-about-curse-fuse = Убери вовремя, иначе босс даст залп.
match-about-curse-thorn = Уберёшь — будет залп. Дай ему завянуть.
match-about-curse-leech = Ослабляет все цепи, пока не уберёшь.
match-about-curse-stone = Взорви его или опусти на самое дно.

match-choice-relic = Реликвии
match-choice-route = Выбери путь
match-choice-status = Акт { $act } · { $score }
match-choice-curse = { $stage }: { $curse }
match-node-patrol = Патруль
match-node-duel = Дуэль
match-node-haven = Привал
match-node-boss = Ухажёр
match-about-node-patrol = Волны врагов. Приз — реликвия.
match-about-node-duel = Плотный огонь и мини-босс. Приз — реликвия и полщита.
match-about-node-haven = Ни боя, ни реликвии, зато жизнь.
match-about-node-boss = Босс акта. С каждым актом щит копится медленнее.
match-rank-1 = Экспедиция как она есть.
match-rank-2 = Враги крепче.
match-rank-3 = Враги крепче, порчи больше.
match-rank-4 = Враги крепче, порчи больше, огонь плотнее.
match-rank-5 = Как ранг 4, но на одну жизнь меньше.
match-relics-title = Реликвии: { $open }/{ $count }
match-relics-locked =
    { $wins ->
        [one] Пройди ещё { $wins } экспедицию, чтобы открыть.
        [few] Пройди ещё { $wins } экспедиции, чтобы открыть.
       *[many] Пройди ещё { $wins } экспедиций, чтобы открыть.
    }

match-relic-lipstick = Помада
match-about-relic-lipstick =
    { $count ->
        [one] Раз в { $count } грейз два камня берут твой цвет.
        [few] Раз в { $count } грейза два камня берут твой цвет.
       *[many] Раз в { $count } грейзов два камня берут твой цвет.
    }
match-relic-matchbook = Спички
match-about-relic-matchbook =
    { $count ->
        [one] Раз в { $count } грейз камень, годный в ряд, станет пламенем.
        [few] Раз в { $count } грейза камень, годный в ряд, станет пламенем.
       *[many] Раз в { $count } грейзов камень, годный в ряд, станет пламенем.
    }
match-relic-feather = Перо
match-about-relic-feather = Грейз и поглощение работают издалека. Грейзы пополняют шкалу времени и щит.
match-relic-hatpin = Булавка
match-about-relic-hatpin =
    { $count ->
        [one] Раз в { $count } грейз бьёт оружие твоего цвета.
        [few] Раз в { $count } грейза бьёт оружие твоего цвета.
       *[many] Раз в { $count } грейзов бьёт оружие твоего цвета.
    }
match-relic-silk-glove = Перчатка
match-about-relic-silk-glove =
    { $count ->
        [one] Раз в { $count } грейз пополняется щит.
        [few] Раз в { $count } грейза пополняется щит.
       *[many] Раз в { $count } грейзов пополняется щит.
    }
match-relic-inkwell = Чернильница
match-about-relic-inkwell =
    { $count ->
        [one] Поглоти { $count } пулю — и в столбце под кораблём соберётся ряд.
        [few] Поглоти { $count } пули — и в столбце под кораблём соберётся ряд.
       *[many] Поглоти { $count } пуль — и в столбце под кораблём соберётся ряд.
    }
match-relic-perfume = Духи
match-about-relic-perfume =
    { $count ->
        [one] Поглоти { $count } пулю — ударит оружие твоего цвета.
        [few] Поглоти { $count } пули — ударит оружие твоего цвета.
       *[many] Поглоти { $count } пуль — ударит оружие твоего цвета.
    }
match-relic-teacup = Чашка
match-about-relic-teacup =
    { $count ->
        [one] Поглоти { $count } пулю — пополнишь щит и шкалу времени.
        [few] Поглоти { $count } пули — пополнишь щит и шкалу времени.
       *[many] Поглоти { $count } пуль — пополнишь щит и шкалу времени.
    }
match-relic-ribbon = Лента
match-about-relic-ribbon = Прежний цвет безопасен гораздо дольше.
match-relic-handkerchief = Платочек
match-about-relic-handkerchief =
    { $count ->
        [one] Поглоти { $count } пулю — исчезнут и те, что рядом.
        [few] Поглоти { $count } пули — исчезнут и те, что рядом.
       *[many] Поглоти { $count } пуль — исчезнут и те, что рядом.
    }
match-relic-pocket-watch = Брегет
match-about-relic-pocket-watch = Каскады замораживают пули и на миг делают их безвредными.
match-relic-champagne = Шампанское
match-about-relic-champagne = Каскады пополняют щит.
match-relic-music-box = Шкатулка
match-about-relic-music-box = Каскады бьют и красным оружием.
match-relic-snow-globe = Снежный шар
match-about-relic-snow-globe =
    { $count ->
        [one] Раз в { $count } ход пули замерзают. Пока они стоят, урон от цепей двойной.
        [few] Раз в { $count } хода пули замерзают. Пока они стоят, урон от цепей двойной.
       *[many] Раз в { $count } ходов пули замерзают. Пока они стоят, урон от цепей двойной.
    }
match-relic-horseshoe = Подкова
match-about-relic-horseshoe = Ряд буквой Г или Т бьёт в обе стороны: чистит поле позади, стреляет оранжевым и пополняет щит.
match-relic-candle = Свеча
match-about-relic-candle = Четыре в ряд защищают на несколько секунд.
match-relic-firework = Салют
match-about-relic-firework = Каждый взрыв особого камня стреляет жёлтым оружием и пополняет щит.
match-relic-opera-glasses = Бинокль
match-about-relic-opera-glasses = Пламя сжигает квадрат куда крупнее.
match-relic-diamond-ring = Бриллиант
match-about-relic-diamond-ring =
    { $count ->
        [one] Раз в { $count } ход ты получаешь призму.
        [few] Раз в { $count } хода ты получаешь призму.
       *[many] Раз в { $count } ходов ты получаешь призму.
    }
match-relic-sparkler = Огонёк
match-about-relic-sparkler = В начале боя и фазы на доске есть пламя.
match-relic-arrow = Стрела
match-about-relic-arrow =
    { $count ->
        [one] Собери { $count } ряд по столбцу — исчезнут пули над кораблём и под ним.
        [few] Собери { $count } ряда по столбцу — исчезнут пули над кораблём и под ним.
       *[many] Собери { $count } рядов по столбцу — исчезнут пули над кораблём и под ним.
    }
match-relic-folding-fan = Веер
match-about-relic-folding-fan = Ряд по строке сметает пули по бокам и позади.
match-relic-anchor = Якорь
match-about-relic-anchor = Цепи, задевшие нижнюю строку, гораздо сильнее.
match-relic-top-hat = Цилиндр
match-about-relic-top-hat = Ряд в двух верхних строках замораживает пули.
match-relic-mood-ring = Хамелеон
match-about-relic-mood-ring = Меняешь цвет — и пули рядом меняют его вместе с тобой.
match-relic-wedding-band = Колечко
match-about-relic-wedding-band = Собери ряд своего цвета, и его оружие ударит снова, сильнее.
match-relic-dance-card = Билет на бал
match-about-relic-dance-card =
    { $count ->
        [one] Раз в { $count } смену цвета бьёт лиловое оружие.
        [few] Раз в { $count } смены цвета бьёт лиловое оружие.
       *[many] Раз в { $count } смен цвета бьёт лиловое оружие.
    }
match-relic-rose = Роза
match-about-relic-rose = Красные цепи бьют и зелёным оружием.
match-relic-umbrella = Зонтик
match-about-relic-umbrella = Синие цепи стирают пули рядом.
match-relic-lemon = Лимон
match-about-relic-lemon = Жёлтые цепи снимают всю порчу и красят два камня в твой цвет.
match-relic-orange-blossom = Флёрдоранж
match-about-relic-orange-blossom =
    { $count ->
        [one] Раз в { $count } оранжевую цепь на доске гремит взрыв.
        [few] Раз в { $count } оранжевые цепи на доске гремит взрыв.
       *[many] Раз в { $count } оранжевых цепей на доске гремит взрыв.
    }
match-relic-violet = Фиалка
match-about-relic-violet =
    { $count ->
        [one] Сотри { $count } пулю — получишь пламя.
        [few] Сотри { $count } пули — получишь пламя.
       *[many] Сотри { $count } пуль — получишь пламя.
    }
match-relic-clover = Клевер
match-about-relic-clover = Зелёные цепи на миг защищают тебя.
match-relic-bouquet = Букет
match-about-relic-bouquet =
    { $count ->
        [one] Сбей { $count } врага — на доске грянет взрыв, а щит пополнится.
        [few] Сбей { $count } врага — на доске грянет взрыв, а щит пополнится.
       *[many] Сбей { $count } врагов — на доске грянет взрыв, а щит пополнится.
    }
match-relic-key = Ключ
match-about-relic-key = Когда спадает порча, бьёт оружие твоего цвета.
match-relic-love-letter = Валентинка
match-about-relic-love-letter = Отпор боссу пополняет щит и даёт пламя.
match-relic-bandage = Пластырь
match-about-relic-bandage = Удар по тебе даёт призму и часть нового щита.
match-relic-sandglass = Склянка
match-about-relic-sandglass = Шкалы времени хватает надолго, а каждый ход на миг останавливает пули.
match-relic-glass-heart = Хрусталь
match-about-relic-glass-heart = Цепи бьют почти втрое сильнее, а синий быстрее копит щит.
match-price-glass-heart = Минус жизнь.
match-relic-thorn-crown = Венец шипов
match-about-relic-thorn-crown = Цепи бьют гораздо сильнее.
match-price-thorn-crown =
    { $count ->
        [one] Раз в { $count } ход вырастает шип.
        [few] Раз в { $count } хода вырастает шип.
       *[many] Раз в { $count } ходов вырастает шип.
    }
match-relic-blindfold = Повязка
match-about-relic-blindfold = Хитбокс крошечный, а синий быстрее копит щит.
match-price-blindfold = Поглощения нет.
match-relic-red-shoes = Алые туфли
match-about-relic-red-shoes = Пули летят медленнее.
match-price-red-shoes = Шкала времени тает куда быстрее.
match-relic-poison-apple = Злое яблоко
match-about-relic-poison-apple = Плюс две жизни.
match-price-poison-apple = Боссы крепче.
match-relic-ice-cube = Льдинка
match-about-relic-ice-cube = Каждый ход замораживает пули.
match-price-ice-cube = И один камень тоже.

match-half-ship = Корабль
match-half-board = Доска
match-action-up = Вверх
match-action-down = Вниз
match-action-left = Влево
match-action-right = Вправо
match-action-focus = Фокус
match-action-slow = Замедлить
match-action-swap = Обмен
match-hint-left-stick = Левый стик
match-hint-right-stick = Правый стик
match-hint-fly = Полёт
match-hint-cursor = Курсор
match-hint-hold-to-swap = Зажми: обмен
match-hint-drag-or = Перетащи или
match-hint-pick-up = Взять
match-hint-touch-fly = Веди пальцем по полю
match-hint-touch-swap = Смахни камень вбок

match-menu-daily = Полёт дня
match-menu-online = Кооп по сети
match-menu-tutorial-first = Начни с обучения

match-setup-launch = На взлёт
match-setup-mode = Режим
match-setup-stage = Этап
match-setup-part = Часть
match-setup-whole-stage = Весь этап
match-setup-phase = Фаза { $number }
match-setup-difficulty = Сложность
match-setup-ship = Корабль
match-setup-players = Игроки
match-setup-one-player = Один
match-setup-two-players = Двое
match-setup-jumps = Курсор ищет ходы
match-setup-jumps-on-pad = На геймпаде
match-setup-jumps-always = Всегда
match-setup-jumps-never = Никогда
match-setup-best = Рекорд: { $best }
match-setup-no-score = Рекорда нет
match-setup-captured-count = Захвачено фаз: { $captured } из { $count }
match-setup-colour = Цвет
match-setup-phase-list = Все фазы и рекорды
match-setup-rank = Ранг
match-setup-relics = Реликвии
match-setup-take-up = Дальше с шага { $stop }
match-setup-take-up-daily = Экспедиция дня: с шага { $stop }
match-setup-new-expedition = Начать новую
match-setup-daily = Экспедиция дня
match-setup-confirm = Нажми ещё раз
match-setup-best-today = Рекорд дня: { $best }
match-setup-expedition-title = Три акта, один борт
match-setup-about-confirm = Пропадёт одна из отложенных: экспедиция дня или самая короткая.
match-setup-about-expedition = Выбирай бои и реликвию после каждого. Можно прерваться и вернуться.
match-setup-about-daily = Сегодня карта у всех одна: «Норма» и все реликвии.
match-setup-about-take-up =
    { $relics ->
        [one] Отложена: { $difficulty }, { $relics } реликвия.
        [few] Отложена: { $difficulty }, { $relics } реликвии.
       *[many] Отложена: { $difficulty }, { $relics } реликвий.
    }
match-setup-about-extra = Ещё один ухажёр — для тех, кто прошёл сюжет.
match-setup-about-co-op = Один летает, другой собирает. После босса можно меняться.
match-setup-about-easy =
    { $lives ->
        [one] { $lives } жизнь, огонь реже, замедление без конца.
        [few] { $lives } жизни, огонь реже, замедление без конца.
       *[many] { $lives } жизней, огонь реже, замедление без конца.
    }
match-setup-about-normal =
    { $lives ->
        [one] { $lives } жизнь и { $seconds } с замедления.
        [few] { $lives } жизни и { $seconds } с замедления.
       *[many] { $lives } жизней и { $seconds } с замедления.
    }
match-setup-about-hard =
    { $lives ->
        [one] { $lives } жизнь, узоры пуль гуще и быстрее.
        [few] { $lives } жизни, узоры пуль гуще и быстрее.
       *[many] { $lives } жизней, узоры пуль гуще и быстрее.
    }
match-setup-about-lunatic =
    { $lives ->
        [one] { $lives } жизнь, все узоры пуль в полную силу.
        [few] { $lives } жизни, все узоры пуль в полную силу.
       *[many] { $lives } жизней, все узоры пуль в полную силу.
    }
match-phases-title = Фазы: { $difficulty }
match-phases-row = { $stage }: { $name }
match-phases-untried = Попыток нет
match-phases-record = Попыток { $tries } · Захватов { $captures } · Рекорд { $best }
match-online-ship = Ведёт корабль
match-online-board = Собирает ряды

match-help-basics = Основы
match-help-fire-title = Ряд — выстрел
match-help-fire = Каждая цепь летит к кораблю. Держи камень — поле замедлится.
match-help-absorb-title = Носи их цвет
match-help-absorb = Корабль берёт цвет ряда и поглощает такие пули.
match-help-damage-title = Цена защиты
match-help-damage = Любой цвет, кроме цвета врага, даёт урон ×{ $factor }.
match-help-graze-title = Белое ранит всегда
match-help-graze =
    { $count ->
        [one] Пуля впритирку — грейз. За { $count } грейз дают пламя.
        [few] Пуля впритирку — грейз. За { $count } грейза дают пламя.
       *[many] Пуля впритирку — грейз. За { $count } грейзов дают пламя.
    }
match-help-weapons = Оружие
match-help-gems = Камни
match-help-flame-title = Пламя: { $count } в ряд
match-help-flame = Сжигает камни вокруг.
match-help-star-title = Звезда: Г, Т или +
match-help-star = Чистит строку и столбец.
match-help-prism-title = Призма: { $count } в ряд
match-help-prism = Сдвинь — исчезнет целый цвет.
match-help-combination-title = Любые два из них
match-help-combination = Поменяй местами: взрыв куда мощнее.
match-help-gauge-title = Шкала времени
match-help-gauge = Замедление тратит её, ряды пополняют.
match-help-counter-title = Отпор боссу
match-help-counter = Выполни задание фазы, и белый огонь стихнет.
match-help-curses = Порча

match-lesson-heading = { $number } из { $count }: { $title }
match-lesson-complete = Отлично!
match-lesson-fly-title = Полёт
match-lesson-fly = Полетай немного. Уязвима только точка в центре корабля.
match-lesson-focus-title = Фокус
match-lesson-focus = Зажми «Фокус» в полёте: корабль замедлится и пройдёт в щель.
match-lesson-focus-touch = Веди медленно: включится фокус, и ты пройдёшь в щель.
match-lesson-weapons-title = Шесть орудий
match-lesson-weapons =
    { $count ->
        [one] У каждого цвета своё оружие. Собери { $count } цвет.
        [few] У каждого цвета своё оружие. Собери { $count } разных цвета.
       *[many] У каждого цвета своё оружие. Собери { $count } разных цветов.
    }
match-lesson-special-title = Особые камни
match-lesson-special = Четыре в ряд или буква Г дают особый камень. Собери ряд с этим пламенем.
match-lesson-meters-title = Две шкалы
match-lesson-meters = Синий копит щит, а зелёный — жизнь. Собери любой из них и заполни шкалу.
match-lesson-match-title = Три в ряд
match-lesson-match = Поменяй два камня, чтобы вышло три в ряд. Ряд летит к кораблю и стреляет.
match-lesson-absorb-title = Поглощение
match-lesson-absorb = Пули цвета корабля бледнеют и не вредят. Лети прямо в них.
match-lesson-recolour-title = Смена цвета
match-lesson-recolour =
    { $colour ->
        [red] Корабль берёт цвет ряда. Собери красный, чтобы спастись.
        [orange] Корабль берёт цвет ряда. Собери оранжевый, чтобы спастись.
        [yellow] Корабль берёт цвет ряда. Собери жёлтый, чтобы спастись.
        [green] Корабль берёт цвет ряда. Собери зелёный, чтобы спастись.
        [blue] Корабль берёт цвет ряда. Собери синий, чтобы спастись.
        [purple] Корабль берёт цвет ряда. Собери лиловый, чтобы спастись.
       *[other] Корабль берёт цвет ряда. Собери другой цвет, чтобы спастись.
    }
match-lesson-slow-title = Не спеши
match-lesson-slow = Возьми камень и держи. Поле замедлится, пока есть шкала времени.
match-lesson-graze-title = Грейз
match-lesson-graze = Белое ранит всегда. Пройди впритирку: это грейз, он приносит пламя.
match-lesson-thaw-title = Растопи лёд
match-lesson-thaw = Боссы морозят камни. Освободи { $count }, собрав ряд по соседству.
match-lesson-fight-title = Бой
match-lesson-fight =
    { $count ->
        [one] Сбей { $count } фонарь. Любой цвет, кроме цвета цели, бьёт вдвое.
        [few] Сбей { $count } фонаря. Любой цвет, кроме цвета цели, бьёт вдвое.
       *[many] Сбей { $count } фонарей. Любой цвет, кроме цвета цели, бьёт вдвое.
    }

match-hud-stage = Этап { $stage }
match-hud-extra = Экстра
match-hud-round = Раунд { $round }
match-hud-stop = Шаг { $stop } из { $stops }
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } с
match-hud-overtime = { $place } · Ярость
match-hud-shield = Щит
match-hud-shield-full = Щит готов
match-hud-life = Жизнь
match-hud-life-full = Жизнь +1
match-hud-graze = Грейз
match-hud-you-fly = Ты летишь
match-hud-you-match = Ты собираешь
match-hud-player-flies = Летит игрок { $player }

match-banner-boss = Ухажёр на подходе
match-banner-mid-boss = Кто-то встрял
match-banner-flawless = Захват! +{ $bonus }
match-banner-phase-beaten = Фаза сломана
match-banner-timed-out = Поздно: без бонуса
match-banner-boss-beaten = { $boss } в ауте
match-banner-traded = Смена ролей
match-banner-traded-caption = Пилот садится за доску
match-news-fired = { $weapon }, сила { $power }
match-news-shuffling = Нет ходов: тасуем
match-news-shield = Щит готов!
match-news-extra-life = Плюс жизнь!
match-news-bullets-scored =
    { $count ->
        [one] В зачёт: { $count } пуля
        [few] В зачёт: { $count } пули
       *[many] В зачёт: { $count } пуль
    }

match-continue-title = Продолжить?
match-continue-detail = Счёт начнётся с нуля.
match-continue-yes = Продолжить
match-continue-no = Сдаться
match-trade-title = Меняемся?
match-trade-detail = Пилот садится за доску.
match-trade-yes = Да
match-trade-no = Нет

match-ending-story =
    Идеальная
    пара
match-ending-defeat =
    Конец
    игры
match-ending-tutorial =
    Всё
    сошлось
match-ending-expedition =
    Долгий путь
    домой
match-ending-cleared =
    Всё
    чисто
match-ending-epilogue =
    Отвергнуто ухажёров: { $count }.
    Сегодня в аду тихо.

match-results-victory = Победа!
match-results-cleared = Пройдено!
match-results-defeat = Корабль сбит
match-results-tutorial-done = Можно лететь
match-results-bosses-waiting =
    { $count ->
        [one] Тебя ждёт { $count } ухажёр.
        [few] Тебя ждут { $count } ухажёра.
       *[many] Тебя ждут { $count } ухажёров.
    }
match-results-round = Раунд { $round }, { $difficulty }
match-results-boss-beaten = { $boss } в ауте, { $difficulty }
match-results-stage = Этап { $number }: { $name }, { $difficulty }
match-results-with-new-best = { $outcome } · Рекорд!
match-results-with-best = { $outcome } · Рекорд { $best }
match-results-expedition = { $place }, ранг { $rank }, { $difficulty }
match-results-new-relics = Открыты новые реликвии!
match-results-new-rank = Открыт ранг посложнее!
match-results-new-relics-and-rank = Открыты новые реликвии и ранг посложнее!
match-results-practise = Учить: { $name }
match-results-again = Ещё полёт
match-results-start-story = Начать сюжет
match-results-modes = Режимы
match-stat-score = Счёт
match-stat-bosses = За боссов
match-stat-enemies = За врагов
match-stat-bullets = За пули
match-stat-grazes = За грейзы
match-stat-last-hit = Задело
match-stat-hits = Попадания
match-stat-continues = Продолжения
match-hazard-red = Красная пуля
match-hazard-orange = Оранжевая пуля
match-hazard-yellow = Жёлтая пуля
match-hazard-green = Зелёная пуля
match-hazard-blue = Синяя пуля
match-hazard-purple = Лиловая пуля
match-hazard-white = Белая пуля
match-hazard-laser = Лазер
match-hazard-enemy = Таран

match-assist-ship = Автопилот
match-assist-about-ship = Пока ты не рулишь, корабль уворачивается сам.
match-assist-board = Автосбор
match-assist-about-board = Камни собираются сами, а ты следишь за пулями.

match-title = Match Made in Bullet Hell
match-tagline = Jedną ręką rób uniki. Drugą łącz klejnoty.
match-logo =
    Match Made
    in
    Bullet Hell
match-marquee =
    Match Made in
    Bullet Hell
match-score = { $score } pkt
match-medal-third-stage = Dotrzyj do 3. etapu fabuły
match-medal-story = Ukończ fabułę
match-medal-story-on-hard = Ukończ trudną fabułę

match-stage-neon-boulevard = Bulwar neonów
match-stage-glacier-vault = Lodowa krypta
match-stage-night-garden = Nocny ogród
match-stage-the-clockworks = Wnętrze zegara
match-stage-heart-of-hell = Serce piekła
match-stage-haunted-ballroom = Bal upiorów
match-stage-star-crossed = Zła gwiazda
match-boss-neon-boulevard = Stara Miłość
match-boss-glacier-vault = Zimny Drań
match-boss-night-garden = Szara Myszka
match-boss-the-clockworks = Dwulicowiec
match-boss-heart-of-hell = Łamacz Serc
match-boss-haunted-ballroom = Była
match-boss-star-crossed = Połówka
match-mid-boss-neon-boulevard = Swat
match-mid-boss-glacier-vault = Cykor
match-mid-boss-night-garden = Słodki Lep
match-mid-boss-the-clockworks = Piąte Koło
match-mid-boss-heart-of-hell = Zazdrośnica
match-mid-boss-haunted-ballroom = Przyzwoitka
match-mid-boss-star-crossed = Pocieszyciel

match-greeting-neon-boulevard = „Wracasz. Wszyscy wracają do światła jak ćmy”.
match-greeting-glacier-vault = „Nie gniewam się. Po prostu się nie odzywam”.
match-greeting-night-garden = „Nikt mnie nie prosi do tańca. Więc nalegam”.
match-greeting-the-clockworks = „W samą porę! Wcisnę cię między dwie randki”.
match-greeting-heart-of-hell = „Twoje jest takie kruche. Dasz potrzymać?”
match-greeting-haunted-ballroom = „Czekałam przy ołtarzu. Nóż do tortu wciąż mam”.
match-greeting-star-crossed = „Zapisano nas w gwiazdach. Spróbuj to skreślić”.
match-last-words-neon-boulevard = „A więc tak wygląda wypalenie…”
match-last-words-glacier-vault = „No dobrze. Może topnieję. Troszkę”.
match-last-words-night-garden = „To był piękny taniec. Zasusz mnie w książce”.
match-last-words-the-clockworks = „Czyżby… mój czas… już minął?”
match-last-words-heart-of-hell = „Och. A więc tak brzmi, gdy pęka”.
match-last-words-haunted-ballroom = „To idź. Pierścionek zatrzymaj”.
match-last-words-star-crossed = „Do następnego życia. Zajmę ci miejsce”.
match-mid-greeting-neon-boulevard = „Hej! Ktoś tam przy barze ma na ciebie oko”.
match-mid-greeting-glacier-vault = „Jestem gotów. Chyba. Można się jeszcze wycofać?”
match-mid-greeting-night-garden = „Zostań chwilę, kotku. Albo na zawsze”.
match-mid-greeting-the-clockworks = „Mogę się z wami zabrać, prawda?”
match-mid-greeting-heart-of-hell = „A do kogo były te strzały przed chwilą?”
match-mid-greeting-haunted-ballroom = „Proszę zachować odstęp. O wiele większy”.
match-mid-greeting-star-crossed = „Już mi po niej przeszło. Pocałuj mnie”.
match-mid-last-words-neon-boulevard = „Szepnę o tobie słówko…”
match-mid-last-words-glacier-vault = „Trzeba było zostać w domu”.
match-mid-last-words-night-garden = „Gorzki z ciebie kąsek”.
match-mid-last-words-the-clockworks = „Nie przeszkadzajcie sobie. Sam wyjdę”.
match-mid-last-words-heart-of-hell = „Pewnie do każdej tak strzelasz”.
match-mid-last-words-haunted-ballroom = „No wiesz! Powiem twojej matce”.
match-mid-last-words-star-crossed = „Naprawdę… już mi… przeszło…”

match-attack-first-glance = Zerknięcie
match-attack-ring-bearer = Obrączki
match-attack-head-spin = Zawrót głowy
match-attack-frosty-reception = Chłodne cześć
match-attack-icebreaker = Lodołamacz
match-attack-stonewall = Ciche dni
match-attack-loves-me-not = Kocha, nie kocha
match-attack-clinging-vine = Jak bluszcz
match-attack-full-bloom = Rozkwit
match-attack-second-hand = Sekundant
match-attack-mixed-signals = I tak, i nie
match-attack-ultimatum = Ultimatum
match-attack-cupids-arrows = Strzały Amora
match-attack-love-triangle = Trójkąt
match-attack-heartstrings = Czuła struna
match-attack-till-death = Aż po grób
match-attack-double-date = Dwie randki
match-attack-slippery-slope = Śliska sprawa
match-attack-cold-snap = Oziębłość
match-attack-sweet-nothings = Słodkie słówka
match-attack-golden-hour = Złota chwila
match-attack-tag-along = Na doczepkę
match-attack-speed-dating = Szybki flirt
match-attack-on-and-off = Huśtawka
match-attack-green-eyed = Zazdrość
match-attack-burning-bridges = Palenie mostów
match-attack-arms-length = Na dystans
match-attack-curfew = Cisza nocna
match-attack-last-waltz = Ostatni walc
match-attack-our-song = Nasza pieśń
match-attack-bridal-veil = Ślubny welon
match-attack-old-haunts = Stare kąty
match-attack-ghosted = Ghosting
match-attack-shooting-star = Meteor
match-attack-on-the-rebound = Klin klinem
match-attack-honeymoon = Sielanka
match-attack-star-struck = Olśnienie
match-attack-mutual-attraction = Przyciąganie
match-attack-total-eclipse = Zaćmienie
match-attack-ever-after = Na wieki

match-counter-colour =
    { $colour ->
        [red] Łącz czerwone.
        [orange] Łącz pomarańczowe.
        [yellow] Łącz żółte.
        [green] Łącz zielone.
        [blue] Łącz niebieskie.
       *[purple] Zachowaj fioletowe na ścianę.
    }
match-counter-beat = Zmień kolor, gdy plansza lśni złotem.
match-counter-thaw =
    { $count ->
        [one] Odmroź { $count } klejnot.
        [few] Odmroź { $count } klejnoty.
       *[many] Odmroź { $count } klejnotów.
    }
match-counter-lift-vine = Połącz klejnot z pnączem.
match-counter-lift-fuse = Zbij zapalnik.
match-counter-lift-thorn = Nie ruszaj ciernia, aż uschnie.
match-counter-lift-leech = Zbij klejnot z pijawką.
match-counter-lift-stone = Wysadź kamień lub spuść go na dno.
match-counter-lit =
    { $count ->
        [one] Zbij { $count } klejnot z jasnych pól.
        [few] Zbij { $count } klejnoty z jasnych pól.
       *[many] Zbij { $count } klejnotów z jasnych pól.
    }
match-counter-long =
    { $count ->
        [one] Zbij naraz { $count }+ klejnot.
        [few] Zbij naraz { $count }+ klejnoty.
       *[many] Zbij naraz { $count }+ klejnotów.
    }
match-counter-cascade = Wywołaj kaskadę.
match-counter-across =
    { $count ->
        [one] Zrób { $count } układ w poziomie.
        [few] Zrób { $count } układy w poziomie.
       *[many] Zrób { $count } układów w poziomie.
    }
match-counter-down =
    { $count ->
        [one] Zrób { $count } układ w pionie.
        [few] Zrób { $count } układy w pionie.
       *[many] Zrób { $count } układów w pionie.
    }
match-counter-same = Połącz kolor, który już nosisz.
match-counter-colours =
    { $count ->
        [one] Zbij { $count } kolor.
        [few] Zbij { $count } różne kolory.
       *[many] Zbij { $count } różnych kolorów.
    }
match-counter-gems =
    { $count ->
        [one] Szybko zbij { $count } klejnot.
        [few] Szybko zbij { $count } klejnoty.
       *[many] Szybko zbij { $count } klejnotów.
    }
match-counter-detonate = Odpal klejnot specjalny.
match-counter-next = Za chwilę: { $task }
match-counter-made = Kontra! Biały ostrzał ustał.

match-mode-story = Fabuła
match-mode-practice = Trening
match-mode-endless = Bez końca
match-mode-expedition = Wyprawa
match-mode-tutorial = Samouczek
match-run = { $mode } ({ $difficulty })
match-run-practice = Trening etapu { $stage } ({ $difficulty })
match-difficulty-easy = Łatwy
match-difficulty-normal = Normalny
match-difficulty-hard = Trudny
match-difficulty-lunatic = Obłędny
match-colour-red = Czerwony
match-colour-orange = Pomarańczowy
match-colour-yellow = Żółty
match-colour-green = Zielony
match-colour-blue = Niebieski
match-colour-purple = Fioletowy

match-ship-darling = Skarb
match-ship-locket = Medalion
match-ship-rascal = Łobuz
match-about-ship-darling = Częściej spadają klejnoty w twoim kolorze.
match-about-ship-locket = Trzyma układ do następnego. Dwa w tym samym kolorze biją razem, mocniej.
match-about-ship-rascal = Zamienia też na ukos, ale nic nie wchłania.
match-weapon-missiles = Rakiety
match-weapon-spread = Śrut
match-weapon-laser = Laser
match-weapon-drone = Dron
match-weapon-lightning = Piorun
match-weapon-ring = Pierścień
match-weapon-limpet = Rzep
match-weapon-mines = Miny
match-weapon-pillar = Filar
match-weapon-turret = Działko
match-weapon-tide = Fala
match-weapon-bubble = Bańka
match-weapon-boomerang = Bumerang
match-weapon-ricochet = Rykoszet
match-weapon-lance = Kopia
match-weapon-blades = Ostrza
match-weapon-gatling = Gatling
match-weapon-cloak = Peleryna
match-about-weapon-missiles = Same znajdują cel.
match-about-weapon-spread = Szeroko, najlepiej z bliska.
match-about-weapon-laser = Prosto w górę, na wylot.
match-about-weapon-drone = Walczy za ciebie. Ładuje życie.
match-about-weapon-lightning = Skacze po wrogach. Ładuje tarczę.
match-about-weapon-ring = Kasuje pociski wokół ciebie.
match-about-weapon-limpet = Czepia się wroga i go drąży.
match-about-weapon-mines = Dryfują w górę i czyhają.
match-about-weapon-pillar = Promień, który zostaje w miejscu.
match-about-weapon-turret = Stoi i strzela. Ładuje życie.
match-about-weapon-tide = Bije we wszystko. Ładuje tarczę.
match-about-weapon-bubble = Strefa wolna od pocisków.
match-about-weapon-boomerang = Tnie tam i z powrotem.
match-about-weapon-ricochet = Odbija się od ścian.
match-about-weapon-lance = Toruje drogę na wprost.
match-about-weapon-blades = Tną pociski. Ładują życie.
match-about-weapon-gatling = Długa seria. Ładuje tarczę.
match-about-weapon-cloak = Żaden pocisk cię nie tknie.

match-curse-ember = Żar
match-curse-ice = Lód
match-curse-vine = Pnącze
match-curse-fuse = Zapalnik
match-curse-thorn = Cierń
match-curse-leech = Pijawka
match-curse-stone = Kamień
match-about-curse-ember = Opróżnia klepsydrę. Zrób układ obok.
match-about-curse-ice = Nie drgnie, nie łączy się. Zrób układ obok.
match-about-curse-vine = Nie drgnie i się rozrasta. Połącz je.
match-about-curse-fuse = Zbij go na czas, bo boss odda salwę.
match-about-curse-thorn = Zbity wywołuje salwę. Niech uschnie.
match-about-curse-leech = Osłabia łańcuchy, póki jej nie zbijesz.
match-about-curse-stone = Wysadź go lub spuść na samo dno.

match-choice-relic = Weź relikt
match-choice-route = Wybierz drogę
match-choice-status = Akt { $act } · { $score }
match-choice-curse = { $stage }: { $curse }
match-node-patrol = Patrol
match-node-duel = Pojedynek
match-node-haven = Przystań
match-node-boss = Zalotnik
match-about-node-patrol = Fale wrogów, a za nie relikt.
match-about-node-duel = Cięższy ostrzał i miniboss, za relikt i pół tarczy.
match-about-node-haven = Bez walki i reliktu, za to życie.
match-about-node-boss = Boss tego aktu. Z każdym aktem tarcza ładuje się wolniej.
match-rank-1 = Wyprawa bez utrudnień.
match-rank-2 = Twardsi wrogowie.
match-rank-3 = Twardsi wrogowie i więcej klątw.
match-rank-4 = Twardsi wrogowie, więcej klątw, cięższy ostrzał.
match-rank-5 = Jak ranga 4, ale o jedno życie mniej.
match-relics-title = Relikty: { $open } z { $count }
match-relics-locked =
    { $wins ->
        [one] By odblokować, wygraj jeszcze { $wins } wyprawę.
        [few] By odblokować, wygraj jeszcze { $wins } wyprawy.
       *[many] By odblokować, wygraj jeszcze { $wins } wypraw.
    }

match-relic-lipstick = Szminka
match-about-relic-lipstick = Co { $count }. muśnięcie daje 2 klejnotom twój kolor.
match-relic-matchbook = Zapałki
match-about-relic-matchbook = Co { $count }. muśnięcie zmienia pasujący klejnot w płomień.
match-relic-feather = Piórko
match-about-relic-feather = Muskasz i wchłaniasz z większej odległości. Muśnięcia ładują klepsydrę i tarczę.
match-relic-hatpin = Szpilka
match-about-relic-hatpin = Co { $count }. muśnięcie odpala broń twojego koloru.
match-relic-silk-glove = Rękawiczka
match-about-relic-silk-glove = Co { $count }. muśnięcie ładuje tarczę.
match-relic-inkwell = Kałamarz
match-about-relic-inkwell = Co { $count }. wchłonięty pocisk tworzy układ w kolumnie pod statkiem.
match-relic-perfume = Perfumy
match-about-relic-perfume = Co { $count }. wchłonięty pocisk odpala broń twojego koloru.
match-relic-teacup = Filiżanka
match-about-relic-teacup = Co { $count }. wchłonięty pocisk ładuje tarczę i klepsydrę.
match-relic-ribbon = Wstążka
match-about-relic-ribbon = Poprzedni kolor chroni cię o wiele dłużej.
match-relic-handkerchief = Chusteczka
match-about-relic-handkerchief = Co { $count }. wchłonięty pocisk kasuje te wokół ciebie.
match-relic-pocket-watch = Zegarek
match-about-relic-pocket-watch = Kaskady zamrażają pociski i na chwilę je unieszkodliwiają.
match-relic-champagne = Szampan
match-about-relic-champagne = Kaskady ładują tarczę.
match-relic-music-box = Pozytywka
match-about-relic-music-box = Kaskady odpalają też czerwoną broń.
match-relic-snow-globe = Śnieżna kula
match-about-relic-snow-globe = Co { $count }. zamiana zamraża pociski. Łańcuchy zadają wtedy podwójne obrażenia.
match-relic-horseshoe = Podkowa
match-about-relic-horseshoe = L lub T bije w obie strony: czyści pole za tobą, odpala pomarańczową broń i ładuje tarczę.
match-relic-candle = Świeca
match-about-relic-candle = Cztery w linii chronią cię przez kilka sekund.
match-relic-firework = Fajerwerk
match-about-relic-firework = Każdy wybuch klejnotu specjalnego odpala żółtą broń i ładuje tarczę.
match-relic-opera-glasses = Lornetka
match-about-relic-opera-glasses = Płomienie zbijają dużo większy kwadrat.
match-relic-diamond-ring = Brylant
match-about-relic-diamond-ring = Co { $count }. zamiana daje ci pryzmat.
match-relic-sparkler = Zimne ognie
match-about-relic-sparkler = Każdą walkę i fazę zaczynasz z płomieniami.
match-relic-arrow = Strzała
match-about-relic-arrow = Co { $count }. układ w pionie kasuje pociski nad i pod statkiem.
match-relic-folding-fan = Wachlarz
match-about-relic-folding-fan = Układ w poziomie zmiata pociski obok ciebie i za tobą.
match-relic-anchor = Kotwica
match-about-relic-anchor = Łańcuchy z dolnego rzędu są o wiele silniejsze.
match-relic-top-hat = Cylinder
match-about-relic-top-hat = Układ w dwóch górnych rzędach zamraża pociski.
match-relic-mood-ring = Kameleon
match-about-relic-mood-ring = Gdy zmieniasz kolor, pobliskie pociski zmieniają go z tobą.
match-relic-wedding-band = Obrączka
match-about-relic-wedding-band = Połącz kolor, który nosisz, a jego broń strzeli znów, mocniej.
match-relic-dance-card = Karnecik
match-about-relic-dance-card = Co { $count }. zmiana koloru odpala fioletową broń.
match-relic-rose = Róża
match-about-relic-rose = Czerwony łańcuch odpala też zieloną broń.
match-relic-umbrella = Parasolka
match-about-relic-umbrella = Niebieski łańcuch kasuje pobliskie pociski.
match-relic-lemon = Cytryna
match-about-relic-lemon = Żółty łańcuch zdejmuje klątwy i daje 2 klejnotom twój kolor.
match-relic-orange-blossom = Nagietek
match-about-relic-orange-blossom = Co { $count }. pomarańczowy łańcuch to wybuch na planszy.
match-relic-violet = Fiołek
match-about-relic-violet = Co { $count }. skasowany pocisk daje ci płomień.
match-relic-clover = Koniczyna
match-about-relic-clover = Zielony łańcuch chroni cię przez chwilę.
match-relic-bouquet = Bukiet
match-about-relic-bouquet = Co { $count }. zestrzelenie wywołuje wybuch na planszy i ładuje tarczę.
match-relic-key = Kluczyk
match-about-relic-key = Koniec klątwy odpala broń twojego koloru.
match-relic-love-letter = List miłosny
match-about-relic-love-letter = Kontra na bossa ładuje tarczę i daje ci płomień.
match-relic-bandage = Bandaż
match-about-relic-bandage = Gdy obrywasz, masz pryzmat i część nowej tarczy.
match-relic-sandglass = Piasek czasu
match-about-relic-sandglass = Klepsydra starcza na dłużej, a każda zamiana na moment zatrzymuje pociski.
match-relic-glass-heart = Kruche serce
match-about-relic-glass-heart = Łańcuchy biją niemal potrójnie, a niebieskie szybciej ładują tarczę.
match-price-glass-heart = Kosztuje życie.
match-relic-thorn-crown = Wianek ostów
match-about-relic-thorn-crown = Łańcuchy biją dużo mocniej.
match-price-thorn-crown = Co { $count }. zamiana rodzi cierń.
match-relic-blindfold = Opaska
match-about-relic-blindfold = Trudniej cię trafić, a niebieskie szybciej ładują tarczę.
match-price-blindfold = Nic nie wchłaniasz.
match-relic-red-shoes = Pantofelki
match-about-relic-red-shoes = Pociski lecą wolniej.
match-price-red-shoes = Klepsydra sypie się dużo szybciej.
match-relic-poison-apple = Złe jabłko
match-about-relic-poison-apple = Zyskujesz dwa życia.
match-price-poison-apple = Bossowie są twardsi.
match-relic-ice-cube = Kostka lodu
match-about-relic-ice-cube = Każda zamiana zamraża pociski.
match-price-ice-cube = Zamraża też klejnot.

match-half-ship = Statek
match-half-board = Plansza
match-action-up = Góra
match-action-down = Dół
match-action-left = Lewo
match-action-right = Prawo
match-action-focus = Precyzja
match-action-slow = Spowolnienie
match-action-swap = Zamiana
match-hint-left-stick = Lewa gałka
match-hint-right-stick = Prawa gałka
match-hint-fly = Leć
match-hint-cursor = Kursor
match-hint-hold-to-swap = Zamiana
match-hint-drag-or = Przesuń lub
match-hint-pick-up = Podnieś
match-hint-touch-fly = Przeciągaj, by lecieć
match-hint-touch-swap = Przesuń, by zamienić

match-menu-daily = Lot dnia
match-menu-online = Razem online
match-menu-tutorial-first = Zacznij od samouczka

match-setup-launch = Start
match-setup-mode = Tryb
match-setup-stage = Etap
match-setup-part = Część
match-setup-whole-stage = Cały etap
match-setup-phase = Faza { $number }
match-setup-difficulty = Poziom
match-setup-ship = Statek
match-setup-players = Gracze
match-setup-one-player = Solo
match-setup-two-players = Duet
match-setup-jumps = Skoki kursora
match-setup-jumps-on-pad = Na padzie
match-setup-jumps-always = Zawsze
match-setup-jumps-never = Nigdy
match-setup-best = Rekord: { $best }
match-setup-no-score = Brak wyniku
match-setup-captured-count = Zdobyte fazy: { $captured } z { $count }
match-setup-colour = Kolor
match-setup-phase-list = Fazy i rekordy
match-setup-rank = Ranga
match-setup-relics = Relikty
match-setup-take-up = Wznów: postój { $stop }
match-setup-take-up-daily = Wznów wyprawę dnia, postój { $stop }
match-setup-new-expedition = Nowa wyprawa
match-setup-daily = Wyprawa dnia
match-setup-confirm = Potwierdź start
match-setup-best-today = Rekord dnia: { $best }
match-setup-expedition-title = Trzy akty, jeden lot
match-setup-about-confirm = To zakończy jedną z odłożonych: wyprawę dnia albo najkrótszą.
match-setup-about-expedition = Wybieraj walki, a po każdej relikt. Możesz przerwać i wrócić.
match-setup-about-daily = Dziś jedna mapa dla wszystkich: poziom normalny, komplet reliktów.
match-setup-about-take-up =
    { $relics ->
        [one] Odłożona: { $difficulty }, { $relics } relikt.
        [few] Odłożona: { $difficulty }, { $relics } relikty.
       *[many] Odłożona: { $difficulty }, { $relics } reliktów.
    }
match-setup-about-extra = Jeszcze jeden zalotnik, po ukończeniu fabuły.
match-setup-about-co-op = Jedno lata, drugie łączy. Po bossie możecie się zamienić.
match-setup-about-easy =
    { $lives ->
        [one] { $lives } życie, rzadszy ostrzał i spowolnienie bez limitu.
        [few] { $lives } życia, rzadszy ostrzał i spowolnienie bez limitu.
       *[many] { $lives } żyć, rzadszy ostrzał i spowolnienie bez limitu.
    }
match-setup-about-normal =
    { $lives ->
        [one] { $lives } życie i { $seconds } s spowolnienia.
        [few] { $lives } życia i { $seconds } s spowolnienia.
       *[many] { $lives } żyć i { $seconds } s spowolnienia.
    }
match-setup-about-hard =
    { $lives ->
        [one] { $lives } życie, gęstszy i szybszy ostrzał.
        [few] { $lives } życia, gęstszy i szybszy ostrzał.
       *[many] { $lives } żyć, gęstszy i szybszy ostrzał.
    }
match-setup-about-lunatic =
    { $lives ->
        [one] { $lives } życie i najgęstszy możliwy ostrzał.
        [few] { $lives } życia i najgęstszy możliwy ostrzał.
       *[many] { $lives } żyć i najgęstszy możliwy ostrzał.
    }
match-phases-title = Fazy ({ $difficulty })
match-phases-row = { $stage }: { $name }
match-phases-untried = Brak prób
match-phases-record = Próby { $tries } · Zdobycia { $captures } · Rekord { $best }
match-online-ship = Pilotuje
match-online-board = Gra na planszy

match-help-basics = Podstawy
match-help-fire-title = Układ strzela
match-help-fire = Łańcuch leci do statku. Trzymanie klejnotu spowalnia pole.
match-help-absorb-title = Noś ich kolor
match-help-absorb = Statek przybiera połączony kolor i go wchłania.
match-help-damage-title = Spokój kosztuje
match-help-damage = Wróg obrywa ×{ $factor } od kolorów innych niż własny.
match-help-graze-title = Biel zawsze rani
match-help-graze = Leć tuż obok, by musnąć. Co { $count }. muśnięcie daje płomień.
match-help-weapons = Broń
match-help-gems = Klejnoty
match-help-flame-title = Płomień: { $count } w linii
match-help-flame = Zbija klejnoty dookoła.
match-help-star-title = Gwiazda: L, T lub +
match-help-star = Zbija swój rząd i kolumnę.
match-help-prism-title = Pryzmat: { $count } w linii
match-help-prism = Zamień go, by zbić cały kolor.
match-help-combination-title = Dowolne dwa
match-help-combination = Zamień je, a wybuchną potężniej.
match-help-gauge-title = Pasek klepsydry
match-help-gauge = Spowolnienie go zużywa, układy ładują.
match-help-counter-title = Kontruj bossa
match-help-counter = Spełnij warunek fazy, a biały ostrzał ustanie.
match-help-curses = Klątwy

match-lesson-heading = { $number } z { $count }: { $title }
match-lesson-complete = O to chodzi!
match-lesson-fly-title = Lot
match-lesson-fly = Polataj statkiem. Trafić można tylko kropkę w jego środku.
match-lesson-focus-title = Precyzja
match-lesson-focus = Trzymaj Precyzję w locie. Statek zwolni i zmieści się w lukach.
match-lesson-focus-touch = Przeciągaj powoli. Precyzja pomoże zmieścić się w lukach.
match-lesson-weapons-title = Sześć broni
match-lesson-weapons =
    { $count ->
        [one] Każdy kolor odpala inną broń. Połącz { $count } kolor.
        [few] Każdy kolor odpala inną broń. Połącz { $count } różne kolory.
       *[many] Każdy kolor odpala inną broń. Połącz { $count } różnych kolorów.
    }
match-lesson-special-title = Specjalne
match-lesson-special = Cztery w linii lub L dają klejnot specjalny. Połącz ten płomień, by go odpalić.
match-lesson-meters-title = Dwa paski
match-lesson-meters = Niebieskie ładują pasek tarczy, a zielone życia. Napełnij jeden z nich.
match-lesson-match-title = Układ
match-lesson-match = Zamień dwa klejnoty, by ułożyć trzy w linii. Układ leci do statku i strzela.
match-lesson-absorb-title = Wchłanianie
match-lesson-absorb = Pociski w kolorze statku bledną i nie ranią. Wleć w nie.
match-lesson-recolour-title = Zmiana koloru
match-lesson-recolour =
    { $colour ->
        [red] Statek przybiera połączony kolor. Ochronią cię czerwone.
        [orange] Statek przybiera połączony kolor. Ochronią cię pomarańczowe.
        [yellow] Statek przybiera połączony kolor. Ochronią cię żółte.
        [green] Statek przybiera połączony kolor. Ochronią cię zielone.
        [blue] Statek przybiera połączony kolor. Ochronią cię niebieskie.
        [purple] Statek przybiera połączony kolor. Ochronią cię fioletowe.
       *[other] Statek przybiera połączony kolor. Połącz inny, by się ochronić.
    }
match-lesson-slow-title = Bez pośpiechu
match-lesson-slow = Podnieś klejnot i trzymaj. Pole zwalnia, póki starcza klepsydry.
match-lesson-graze-title = Muśnięcie
match-lesson-graze = Biel zawsze rani. Podleć tuż obok, by ją musnąć i zdobyć płomień.
match-lesson-thaw-title = Przełam lody
match-lesson-thaw = Bossowie mrożą klejnoty. Uwolnij { $count }, łącząc tuż obok.
match-lesson-fight-title = Walka
match-lesson-fight =
    { $count ->
        [one] Zniszcz { $count } lampion. Kolor inny niż jego własny rani podwójnie.
        [few] Zniszcz { $count } lampiony. Kolor inny niż ich własny rani podwójnie.
       *[many] Zniszcz { $count } lampionów. Kolor inny niż ich własny rani podwójnie.
    }

match-hud-stage = Etap { $stage }
match-hud-extra = Ekstra
match-hud-round = Runda { $round }
match-hud-stop = Postój { $stop }/{ $stops }
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } s
match-hud-overtime = { $place } · Furia
match-hud-shield = Tarcza
match-hud-shield-full = Masz tarczę
match-hud-life = Życie
match-hud-life-full = Nowe życie
match-hud-graze = Muśnięcia
match-hud-you-fly = Ty latasz
match-hud-you-match = Ty łączysz
match-hud-player-flies = Gracz { $player } lata

match-banner-boss = Nadciąga zalotnik
match-banner-mid-boss = Odbijany!
match-banner-flawless = Zdobyta! +{ $bonus }
match-banner-phase-beaten = Faza rozbita
match-banner-timed-out = Po czasie: bez premii
match-banner-boss-beaten = { $boss } pada
match-banner-traded = Zamiana ról
match-banner-traded-caption = Pilot przejmuje planszę
match-news-fired = { $weapon }, siła { $power }
match-news-shuffling = Brak ruchów: tasuję
match-news-shield = Masz tarczę!
match-news-extra-life = Nowe życie!
match-news-bullets-scored = Za pociski: { $count }

match-continue-title = Grasz dalej?
match-continue-detail = Wynik zacznie się od zera.
match-continue-yes = Graj dalej
match-continue-no = Poddaj się
match-trade-title = Zamiana ról?
match-trade-detail = Pilot przejmuje planszę.
match-trade-yes = Zamień
match-trade-no = Zostaw

match-ending-story =
    Układ
    idealny
match-ending-defeat =
    Koniec
    gry
match-ending-tutorial =
    Dobrana
    para
match-ending-expedition =
    Wreszcie
    w domu
match-ending-cleared =
    Droga
    wolna
match-ending-epilogue =
    Kosze dla zalotników: { $count }.
    W piekle dziś cicho.

match-results-victory = Zwycięstwo!
match-results-cleared = Zaliczone!
match-results-defeat = Zestrzelenie
match-results-tutorial-done = Możesz latać
match-results-bosses-waiting =
    { $count ->
        [one] Czeka { $count } zalotnik.
        [few] Czeka { $count } zalotników.
       *[many] Czeka { $count } zalotników.
    }
match-results-round = Runda { $round } ({ $difficulty })
match-results-boss-beaten = { $boss } pada ({ $difficulty })
match-results-stage = Etap { $number }: { $name } ({ $difficulty })
match-results-with-new-best = { $outcome } · Nowy rekord!
match-results-with-best = { $outcome } · Rekord { $best }
match-results-expedition = { $place }, ranga { $rank } ({ $difficulty })
match-results-new-relics = Odblokowano nowe relikty!
match-results-new-rank = Odblokowano wyższą rangę!
match-results-new-relics-and-rank = Odblokowano nowe relikty i wyższą rangę!
match-results-practise = Trening: { $name }
match-results-again = Leć znowu
match-results-start-story = Zacznij fabułę
match-results-modes = Tryby
match-stat-score = Wynik
match-stat-bosses = Za bossów
match-stat-enemies = Za wrogów
match-stat-bullets = Za pociski
match-stat-grazes = Za muśnięcia
match-stat-last-hit = Ostatni cios
match-stat-hits = Trafienia
match-stat-continues = Kontynuacje
match-hazard-red = Czerwony
match-hazard-orange = Pomarańczowy
match-hazard-yellow = Żółty
match-hazard-green = Zielony
match-hazard-blue = Niebieski
match-hazard-purple = Fioletowy
match-hazard-white = Biały
match-hazard-laser = Laser
match-hazard-enemy = Zderzenie

match-assist-ship = Autopilot
match-assist-about-ship = Gdy nie sterujesz, statek sam robi uniki.
match-assist-board = Autoukłady
match-assist-about-board = Klejnoty łączą się same, a ty pilnujesz pocisków.

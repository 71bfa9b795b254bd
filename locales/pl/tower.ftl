tower-title = Tower Topplers
tower-tagline = Tocz klocki. Łącz kolory. Obal rywala.
tower-rematch = Rewanż
tower-characters = Postacie
tower-feat-bronze = Wygraj brązową ligę
tower-feat-silver = Wygraj srebrną ligę
tower-feat-gold = Wygraj złotą ligę
tower-score = { $score } pkt
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

tower-action-left = Lewo
tower-action-right = Prawo
tower-action-grab = Chwyt
tower-action-first-ability = Pierwsza moc
tower-action-second-ability = Druga moc
tower-action-any-ability = Moc
tower-touch-undo = Cofnij
tower-touch-reset = Od nowa

tower-class-mason = Murarz
tower-class-sapper = Saper
tower-class-warden = Strażnik
tower-class-duelist = Szermierz
tower-class-bowler = Kręglarz
tower-class-alchemist = Alchemik
tower-talent-run_up = Rozbieg
tower-talent-wanted_colour = Szukany kolor
tower-ability-flatten = Walec
tower-ability-strike = Strajk
tower-ability-dye = Barwnik
tower-ability-petrify = Bazyliszek
tower-ability-blast = Wybuch
tower-ability-booster = Podnośnik
tower-ability-buttress = Przypora
tower-ability-transmute = Przemiana
tower-ability-crane = Dźwig
tower-ability-foundation = Fundament
tower-ability-bomb = Bomba
tower-ability-rocket = Rakieta
tower-ability-brace = Podpórka
tower-ability-bulwark = Bastion
tower-ability-overdrive = Turbo
tower-ability-prism = Pryzmat
tower-effect-crane =
    { $moves ->
        [one] { $moves } ruch bez obrotu, na każdą górę
        [few] { $moves } ruchy bez obrotu, na każdą górę
       *[many] { $moves } ruchów bez obrotu, na każdą górę
    }
tower-effect-foundation = Rośnie cały rząd
tower-effect-brace = Cofa zegar linii
tower-effect-prism = Jeden klocek pasuje do wszystkich
tower-effect-bomb = Niszczy { $crater }, nierozbrojona jeszcze { $blocks }
tower-effect-rocket = Niszczy { $crater }, nieobrócona jeszcze { $depth }
tower-effect-bulwark = Blokuje do { $damage } obrażeń
tower-effect-overdrive = { $seconds } s szybkich obrotów, kombo czeka
tower-effect-flatten =
    { $blocks ->
        [one] Zsuwa { $blocks } klocek ze szczytów w dołki
        [few] Zsuwa { $blocks } klocki ze szczytów w dołki
       *[many] Zsuwa { $blocks } klocków ze szczytów w dołki
    }
tower-effect-strike =
    { $rolls ->
        [one] { $rolls } obrót punktuje bez puszczania
        [few] { $rolls } obroty punktują bez puszczania
       *[many] { $rolls } obrotów punktuje bez puszczania
    }
tower-effect-dye = Barwi wierzch na szukany kolor
tower-effect-petrify =
    { $blocks ->
        [one] Zmienia { $blocks } klocek rywala w kamień
        [few] Zmienia { $blocks } klocki rywala w kamień
       *[many] Zmienia { $blocks } klocków rywala w kamień
    }
tower-effect-blast =
    { $blocks ->
        [one] Punktuje, strącając { $blocks } klocek ze szczytów
        [few] Punktuje, strącając { $blocks } klocki ze szczytów
       *[many] Punktuje, strącając { $blocks } klocków ze szczytów
    }
tower-effect-booster =
    { $blocks ->
        [one] Podnosi dołki łącznie o { $blocks } klocek
        [few] Podnosi dołki łącznie o { $blocks } klocki
       *[many] Podnosi dołki łącznie o { $blocks } klocków
    }
tower-effect-buttress =
    { $lines ->
        [one] Chroni dołki przez { $lines } linię
        [few] Chroni dołki przez { $lines } linie
       *[many] Chroni dołki przez { $lines } linii
    }
tower-effect-transmute =
    { $columns ->
        [one] { $columns } dołek rośnie w szukanym kolorze
        [few] { $columns } dołki rosną w szukanym kolorze
       *[many] { $columns } dołków rośnie w szukanym kolorze
    }
tower-effect-run-up = +{ $percent }% za każdą kolumnę rozbiegu
tower-effect-wanted-colour = +{ $percent }% za parę w danym kolorze
tower-bonus = +{ $percent }%

tower-level-1 = Żółtodziób
tower-level-2 = Czeladnik
tower-level-3 = Majster
tower-level-4 = Architekt
tower-level-5 = Legenda
tower-player-1 = Gracz 1
tower-player-2 = Gracz 2
tower-seat-you = Ty
tower-seat-friend = Znajomy
tower-seat-computer = Komputer

tower-menu-learn = Ucz się, grając
tower-menu-skip = Już umiem
tower-menu-versus = Pojedynek
tower-menu-climb = Wspinaczka
tower-menu-solo = Solo
tower-menu-score-attack = Na punkty
tower-menu-lessons = Lekcje
tower-menu-match-me = Równy rywal
tower-menu-rivals = Rywale
tower-menu-daily-puzzle = Zagadka dnia
tower-menu-own-puzzles = Stwórz własną
tower-menu-ladder = Liga
tower-menu-puzzles = Zagadki
tower-menu-endless = Bez końca
tower-menu-daily = Wieża dnia
tower-menu-tutorial = Samouczek
tower-menu-help = Jak grać
tower-menu-computer = Z komputerem
tower-menu-level = Poziom
tower-menu-friend = Ze znajomym
tower-menu-length = Długość
tower-menu-online = Gra online
tower-note-versus = Z komputerem lub ze znajomym, tu albo online
tower-note-match-me = Równa walka: { $rival }, twój ranking to { $rating }
tower-note-rivals = Tuzin rywali, każdy ma swój styl
tower-note-climb = Kampania na 4 arenach. Gwiazdki: { $stars } z { $total }
tower-note-solo = Na punkty, bez końca i wieża dnia
tower-note-score-attack = Ile obrażeń zadasz w 2 minuty?
tower-note-lessons = Samouczek, ładunki i każda z klas
tower-note-own-puzzles = Ułóż zagadkę i wyślij jako link lub plik
tower-note-online = Wyślij kod pokoju lub link
tower-note-ladder = Pokonaj po kolei 4 poziomy
tower-note-endless = Tylko ty i zegar linii
tower-note-daily = Dzisiejsza wieża bez końca, jedna dla wszystkich
tower-note-help = Zasady na trzech obrazkach
tower-note-friend = Jedna klawiatura albo pady
tower-note-tutorial =
    { $count ->
        [one] { $count } krótka lekcja: najwyżej 3 minuty
        [few] { $count } krótkie lekcje: najwyżej 3 minuty
       *[many] { $count } krótkich lekcji: najwyżej 3 minuty
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [one] Jedna runda
        [few] Do { $rounds } rund
       *[many] Do { $rounds } rund
    }
tower-menu-character = Postać

tower-record-endless = Twój rekord: { $time }
tower-record-against = { $rival }: wygrane { $won }, porażki { $lost }
tower-record-against-rival = { $rival }: wygrane { $won }, porażki { $lost }
tower-record-score-attack = Twój rekord obrażeń: { $damage }
tower-record-puzzles = Masz { $solved } z { $total }, na złoto: { $gold }

tower-characters-choose = Wybierz
tower-characters-ready = Gotowe
tower-characters-is-ready = Gotowe!
tower-characters-card = { $player }: { $class }
tower-characters-level = Poziom { $level } z { $total }
tower-characters-strength = Atak { $attack }% · Obrona { $resistance }% · Energia { $meter }%

tower-ladder-name-bronze = Brązowa
tower-ladder-name-silver = Srebrna
tower-ladder-name-gold = Złota
tower-ladder-start = Zacznij ligę
tower-ladder-continue = Graj dalej
tower-ladder-not-won = Do zdobycia
tower-ladder-wins = Wygrane: { $wins }

tower-help-roll-title = 1. Tocz
tower-help-roll = Trzymaj chwyt, by wziąć klocek spod nóg, i tocz go w lewo lub w prawo. Po drodze się obraca.
tower-help-match-title = 2. Łącz
tower-help-match = Puść, gdy bok dotknie swojego koloru. Twoja wieża rośnie, a obrażenia lecą do rywala.
tower-help-survive-title = 3. Przetrwaj
tower-help-survive = Zegar zjada dolny rząd, a ataki oznaczone klocki, chyba że odpowiesz parą. Pusta kolumna to porażka.
tower-help-move-keys = Ruch i toczenie
tower-help-start = Start
tower-help-done = Jasne

tower-hud-lines = Linie
tower-hud-blocked = Blok!
tower-hud-combo = Kombo
tower-hud-ghost = Duch
tower-hud-rival-lines = Linie { $lines }
tower-hud-damage = Obrażenia { $damage }
tower-hud-moves = Ruchy { $moves }

tower-hint-undo = Cofnij
tower-hint-restart = Od nowa
tower-hint-walk-and-climb = Idź i właź
tower-hint-roll = Tocz
tower-hint-let-go = Puść
tower-hint-hold = Trzymaj
tower-hint-walk = Idź
tower-hint-grab-by-touch = Trzymaj Chwyt, by wziąć
tower-hint-grab = Przytrzymaj
tower-hint-find-match = Tocz, aż bok się zaświeci
tower-hint-match = Puść, jest para!

tower-banner-start = Buduj!
tower-banner-faster = Szybsze linie!
tower-banner-tutorial-done = Brawo!
tower-banner-time = Czas!
tower-solved = Rozwiązane!
tower-banner-toppled = Runęła!
tower-banner-round-drawn = Remis
tower-banner-round-won = Runda dla ciebie
tower-banner-final-round = Finał
tower-banner-round-winner = { $player } wygrywa rundę
tower-banner-round = Runda { $number }

tower-callout-bomb = Bomba! Połącz
tower-callout-rocket = Rakieta! Obróć ją
tower-callout-defused = Rozbrojona!
tower-callout-sent-back = Odesłana!
tower-callout-stone = Kamień!
tower-callout-last-block = Ostatni!
tower-callout-miss = Pudło
tower-callout-match = Para!
tower-callout-double = Dublet!
tower-callout-triple = Tryplet!
tower-callout-smash = Łubudu!
tower-callout-on-fire = Ogień!
tower-callout-petrified = W kamień!

tower-lesson-heading = { $number } z { $total }: { $title }
tower-lesson-progress = { $done } z { $goal }
tower-lesson-passed = Świetnie!
tower-lesson-skipped = Idziemy dalej
tower-lesson-title-walk = Chodzenie
tower-lesson-title-roll = Toczenie
tower-lesson-title-match = Para
tower-lesson-title-combo = Kombo
tower-lesson-title-cancel = Blok
tower-lesson-title-line = Zegar linii
tower-lesson-title-defuse = Bomby
tower-lesson-title-turn_rocket = Rakiety
tower-lesson-match-slip = Tocz, aż błyśnie gwiazdka
tower-lessons-explosives = Bomby i rakiety
tower-lessons-unasked = Objaśniaj nowe
tower-teach-walk = Idź w prawo, do flagi. Napieraj na ścianę, by się wspiąć.
tower-teach-counted-roll =
    { $count ->
        [one] Trzymaj chwyt, by wziąć klocek spod nóg, i przetocz go { $count } raz. Po drodze się obraca.
        [few] Trzymaj chwyt, by wziąć klocek spod nóg, i przetocz go { $count } razy. Po drodze się obraca.
       *[many] Trzymaj chwyt, by wziąć klocek spod nóg, i przetocz go { $count } razy. Po drodze się obraca.
    }
tower-teach-match = Tocz w prawo, aż bok dotknie swojego koloru i błyśnie gwiazdka. Wtedy puść. Strzałka to jeszcze jeden obrót.
tower-teach-counted-combo =
    { $count ->
        [one] Zrób { $count } parę, nim zniknie pasek kombo: chwyć, tocz, puść i od nowa.
        [few] Zrób { $count } pary, nim zniknie pasek kombo: chwyć, tocz, puść i od nowa.
       *[many] Zrób { $count } par, nim zniknie pasek kombo: chwyć, tocz, puść i od nowa.
    }
tower-teach-cancel = Obrażenia lecą na oznaczone klocki. Twoje pary je blokują: zrób dwie.
tower-teach-line = Gdy fioletowe koło się zapełni, znika dolny rząd. Pusta kolumna to porażka, więc wtocz klocek w dołek.
tower-teach-defuse = Bomba niszczy trzy kolumny. Rozbraja ją każda para z jej udziałem: wtocz na nią klocek i puść.
tower-teach-turn_rocket = Rakieta leci tam, gdzie celuje. Obróć ją dziobem w górę i puść, by ją odesłać.
tower-teach-run_up = Im dalej toczysz klocek, tym mocniej bije jego para. Tocz ten w prawo, aż do czerwonego.
tower-teach-wanted_colour = Para w kolorze, który masz przy głowie, bije mocniej, a kolor się zmienia. Tocz w prawo, do czerwonego.
tower-teach-ability = Pary ładują energię na moce. Użyj mocy { $ability }: { $details }
tower-teach-crane = przeniesie klocek nad ścianą. Potem chwyć, idź w prawo i puść.
tower-teach-foundation = podniesie wszystkie kolumny.
tower-teach-bomb = spadnie na rywala, który musi ją rozbroić.
tower-teach-rocket = wbije się w wieżę rywala, chyba że ten ją obróci.
tower-teach-brace = cofnie fioletowy zegar linii.
tower-teach-bulwark = zablokuje nadlatujące obrażenia.
tower-teach-overdrive = toczysz szybko, a kombo czeka. Potem zrób dwie pary.
tower-teach-prism = następny klocek pasuje do wszystkich. Przetocz go raz i puść.
tower-teach-flatten = zsunie klocki ze szczytów w dołki.
tower-teach-strike = każdy obrót z parą od razu punktuje. Potem chwyć i tocz dalej.
tower-teach-dye = wierzch przybierze szukany kolor. Wtocz tam klocek i puść.
tower-teach-petrify = zmieni kilka górnych klocków rywala w kamień.
tower-teach-blast = strąci twoje szczyty i da za nie punkty.
tower-teach-booster = podniesie najniższe kolumny.
tower-teach-buttress = kolejne linie oszczędzą twoje najniższe kolumny.
tower-teach-transmute = dołki urosną, z szukanym kolorem na wierzchu.
tower-retry-match = Puść dopiero przy gwiazdce
tower-retry-combo = Trochę szybciej
tower-retry-cancel = Trafiło. Łącz szybciej
tower-retry-line = Dziura! Zacznij od dołka
tower-retry-fuse = Za późno. Od nowa
tower-retry-talent = Para, ale bez premii

tower-results-tutorial = Czas burzyć
tower-results-tutorial-caption = Pary ładują też energię, którą płacisz za moce
tower-results-lessons-caption = Wszystkie są w menu Lekcje
tower-results-missed-star = Do zdobycia: { $goal }
tower-results-summit = Szczyt!
tower-results-stars =
    { $count ->
        [2] Dwie gwiazdki!
        [one] Gwiazdka!
        [few] Trzy gwiazdki!
       *[many] Trzy gwiazdki!
    }
tower-run-computer = Rywal: { $rival }
tower-run-friend = Ze znajomym
tower-run-ladder = { $ladder } liga, rywal { $number }
tower-run-climb = Wspinaczka: { $fight }
tower-run-puzzle = Zagadka: { $title }
tower-ending-endless = Runęła
tower-ending-tutorial = Ukończono
tower-ending-puzzle = Rozwiązano
tower-results-draw = Remis
tower-results-win = Wygrywasz!
tower-results-loss = Przegrywasz
tower-results-champion = Mistrzostwo!
tower-results-new-best = Nowy rekord
tower-stat-rating = Ranking
tower-stat-rounds = Rundy
tower-stat-matches = Pary
tower-stat-misses = Pudła
tower-stat-best-combo = Maks. kombo
tower-stat-damage = Obrażenia
tower-stat-moves = Ruchy
tower-stat-for-gold = Na złoto
tower-stat-your-best = Twój rekord
tower-again-first-rival = Do rywala
tower-again-on = Do gry
tower-again-next-fight = Dalej
tower-again-retry = Jeszcze raz
tower-again-next-rival = Nowy rywal
tower-again-next-ladder = Wyższa liga
tower-again-same-ladder = Liga od nowa
tower-again-endless = Jeszcze raz
tower-again-next-puzzle = Następna
tower-menu-modes = Tryby
tower-results-winner = { $player } wygrywa!
tower-results-last-round = Ostatnia runda: { $time }
tower-results-rung = { $ladder } liga: rywal { $number } z { $total }
tower-results-endless = Twój czas: { $time }
tower-results-gold = Złoto!
tower-results-silver = Srebro!
tower-results-bronze = Brąz!

tower-goal-matches =
    { $count ->
        [one] Zrób parę
        [few] Zrób { $count } pary
       *[many] Zrób { $count } par
    }
tower-goal-combo =
    { $count ->
        [one] { $count } para bez pudła
        [few] { $count } pary bez pudła
       *[many] { $count } par bez pudła
    }
tower-goal-sides =
    { $count ->
        [one] Połącz { $count } bok naraz
        [few] Połącz { $count } boki naraz
       *[many] Połącz { $count } boków naraz
    }
tower-goal-damage =
    { $count ->
        [one] Zadaj { $count } obrażenie
        [few] Zadaj { $count } obrażenia
       *[many] Zadaj { $count } obrażeń
    }
tower-goal-lines =
    { $count ->
        [one] Zbuduj { $count } linię
        [few] Zbuduj { $count } linie
       *[many] Zbuduj { $count } linii
    }
tower-goal-disarm = Rozbrój bomby, rakiety w górę
tower-goal-progress = { $goal }: { $done }/{ $wanted }
tower-puzzle-out-of-moves = Bez ruchów: cofnij
tower-puzzle-untitled = Zagadka
tower-puzzle-details = { $goal } · Złoto: { $gold }
tower-puzzle-details-with-best = { $goal } · Złoto: { $gold } · Rekord: { $best }
tower-puzzle-drop-a-file = Masz plik od znajomego? Upuść go na okno

tower-quote = { $rival }: „{ $line }”
tower-quoted = „{ $line }”
tower-rivals-heading = Rywale · Twój ranking: { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Ranking { $rating }
tower-rivals-even = Ranking { $rating }: równa walka
tower-style-combo_chaser = Gra na kombo
tower-style-builder = Buduje
tower-style-bomber = Bombarduje
tower-style-counter_puncher = Gra z kontry
tower-rival-pip = Pip
tower-greeting-pip = Tą stroną do góry?
tower-boast-pip = To ja? Naprawdę ja!
tower-hurt-pip = Oj. To była ściana nośna?
tower-victory-pip = Ale się mama zdziwi!
tower-defeat-pip = Ułożę je równiej.
tower-rival-fizz = Fizz
tower-greeting-fizz = Mam tylko parę bombek.
tower-boast-fizz = Ka-bum! To znaczy: sorki.
tower-hurt-fizz = Ej, to moja fucha!
tower-victory-fizz = Huk. Wszech. Czasów.
tower-defeat-fizz = Ale jak pięknie gruchnęło.
tower-rival-skittle = Skittle
tower-greeting-skittle = Ścigamy się? Start! Za późno!
tower-boast-skittle = I jeszcze, i jeszcze!
tower-hurt-skittle = Au! Ile to było?
tower-victory-skittle = Juhuu! Jeszcze raz?
tower-defeat-skittle = Muszę tylko na chwilkę usiąść.
tower-rival-bramble = Bramble
tower-greeting-bramble = Ty zacznij. Nalegam.
tower-boast-bramble = Żywopłot ma kolce.
tower-hurt-bramble = Hm. I tak było do cięcia.
tower-victory-bramble = Powolutku, kiełku.
tower-defeat-bramble = Ładnie wyrosło.
tower-rival-ochre = Ochre
tower-greeting-ochre = Uwaga, świeżo malowane.
tower-boast-ochre = Cóż za śmiała kreska.
tower-hurt-ochre = Rozmazujesz mi!
tower-victory-ochre = Nazwę to: Wieża upadła.
tower-defeat-ochre = Sami krytycy dookoła.
tower-rival-flick = Flick
tower-greeting-flick = Mrugniesz i po wszystkim.
tower-boast-flick = Raz, dwa, trzy, moje!
tower-hurt-flick = Touché. Przyznaję.
tower-victory-flick = Za wolno, za wolno!
tower-defeat-flick = Aż tak to było widać?
tower-rival-cinder = Cinder
tower-greeting-cinder = Ładna wieża. Ubezpieczona?
tower-boast-cinder = Tik, tak, tik.
tower-hurt-cinder = To zapiekło.
tower-victory-cinder = Pył ci pasuje.
tower-defeat-cinder = Lont zamókł. Na pewno.
tower-rival-tumble = Tumble
tower-greeting-tumble = Ależ proszę przodem.
tower-boast-tumble = Wet za wet!
tower-hurt-tumble = Uch. Prosto w rynnę.
tower-victory-tumble = Cała dziesiątka, ha!
tower-defeat-tumble = To zwala z nóg.
tower-rival-rook = Rook
tower-greeting-rook = Przejścia nie ma. Spróbuj.
tower-boast-rook = Oddaję z nawiązką.
tower-hurt-rook = Wyłom? Niemożliwe.
tower-victory-rook = Brama stoi.
tower-defeat-rook = Droga wolna.
tower-rival-vesper = Vesper
tower-greeting-vesper = Nie ruszaj się. Nie zaboli.
tower-boast-vesper = Kamienny spokój, co?
tower-hurt-vesper = Moje fiolki!
tower-victory-vesper = Piękny z ciebie posąg.
tower-defeat-vesper = Ciekawe. Muszę to zanotować.
tower-rival-granite = Granite
tower-greeting-granite = Te góry są młodsze ode mnie.
tower-boast-granite = Kamień do kamienia.
tower-hurt-granite = Rysa. Bywało gorzej.
tower-victory-granite = Na przyszłość buduj solidnie.
tower-defeat-granite = Dobry fundament, dziecko.
tower-rival-zenith = Zenith
tower-greeting-zenith = A więc jesteś. Zatańczmy.
tower-boast-zenith = Nadążaj.
tower-hurt-zenith = Nareszcie!
tower-victory-zenith = Samotnie tu na górze.
tower-defeat-zenith = Szczyt jest twój.

tower-climb-heading = Wspinaczka · gwiazdki: { $stars }/{ $total }
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight }, rywal: { $rival }
tower-climb-locked = Wygraj jedną z dwóch poprzednich walk
tower-climb-no-twist = Zwykła walka
tower-arena-meadow = Łąka wiatraków
tower-arena-foundry = Odlewnia
tower-arena-glacier = Lodowiec zorzy
tower-arena-storm = Góra burz
tower-twist-stone = Kamieniołom
tower-twist-ragged = Krzywy start
tower-twist-three_colours = Trzy kolory
tower-twist-bomb_storm = Grad bomb
tower-twist-giant = Wieżowiec
tower-about-twist-stone = Część nowych klocków to kamienie bez pary
tower-about-twist-ragged = Obie wieże mają od razu szczyty i dołki
tower-about-twist-three_colours = Bez niebieskiego pary sypią się gęsto
tower-about-twist-bomb_storm = Na obie wieże wciąż lecą bomby
tower-about-twist-giant = Wieża rywala jest prawie dwa razy wyższa
tower-star-win = Wygraj
tower-star-within = Wygraj w { $time }
tower-star-combo = Wygraj z kombo ×{ $count }
tower-star-big-matches = Wygraj; dublety lub tryplety: { $count }
tower-star-misses =
    { $count ->
        [one] Wygraj, maks. { $count } pudło
        [few] Wygraj, maks. { $count } pudła
       *[many] Wygraj, maks. { $count } pudeł
    }
tower-star-lines =
    { $count ->
        [one] Wygraj, mając { $count } linię
        [few] Wygraj, mając { $count } linie
       *[many] Wygraj, mając { $count } linii
    }
tower-star-defused =
    { $count ->
        [one] Wygraj i rozbrój bombę
        [few] Wygraj i rozbrój { $count } bomby
       *[many] Wygraj i rozbrój { $count } bomb
    }
tower-fight-first-footing = Pierwszy krok
tower-fight-molehills = Kretowiska
tower-fight-sparks = Iskry
tower-fight-primaries = Trzy farbki
tower-fight-rolling-hills = Pagórki
tower-fight-the-haystack = Stóg siana
tower-fight-slag = Żużel
tower-fight-the-anvil = Kowadło
tower-fight-blasting-day = Dynamit
tower-fight-crucible = Tygiel
tower-fight-scrap-heap = Złomowisko
tower-fight-the-chimney = Komin
tower-fight-thin-ice = Cienki lód
tower-fight-crevasses = Szczeliny
tower-fight-hail = Gradobicie
tower-fight-moraine = Morena
tower-fight-black-ice = Gołoledź
tower-fight-the-iceberg = Góra lodowa
tower-fight-first-thunder = Pierwszy grom
tower-fight-the-gatehouse = Barbakan
tower-fight-stone-rain = Grad kamieni
tower-fight-the-eye = Oko cyklonu
tower-fight-the-colossus = Kolos
tower-fight-the-summit = Szczyt

tower-review-moment = Moment
tower-review-take-over = Przejmij grę tutaj
tower-review-round = Runda
tower-review-player = Gracz
tower-review-nothing = Trener nie znalazł w tej rundzie lepszego ruchu.
tower-review-cost =
    { $blocks ->
        [one] W { $time } dało się zyskać o { $blocks } klocek więcej
        [few] W { $time } dało się zyskać o { $blocks } klocki więcej
       *[many] W { $time } dało się zyskać o { $blocks } klocków więcej
    }
tower-review-played = Zagrano: { $gain }
tower-review-better = Lepiej: { $gain }
tower-review-showing-better = Lepszy ruch
tower-review-showing-played = Zagrany ruch
tower-gain-miss = pudło
tower-gain-defusal = rozbrojenie, obrażenia { $damage }
tower-gain-match =
    { $sides ->
        [1] para, obrażenia { $damage }, wzrost { $raised }
        [2] dublet, obrażenia { $damage }, wzrost { $raised }
       *[other] tryplet, obrażenia { $damage }, wzrost { $raised }
    }

tower-own-new = Nowa zagadka
tower-own-paste = Wklej link
tower-own-row = { $number }: { $goal }
tower-own-title = Zagadka { $number }
tower-own-full = Usuń zagadkę, by zrobić miejsce na nową
tower-editor-redo = Ponów
tower-editor-options = Więcej
tower-editor-play = Graj
tower-editor-count = Ile
tower-editor-columns = Kolumny
tower-editor-link = Wyślij link
tower-editor-file = Zapisz plik
tower-editor-delete = Usuń
tower-editor-delete-again = Jeszcze raz, by usunąć
tower-editor-which-side = Wskaż strzałką bok do pomalowania
tower-editor-searching = Liczę… ruchów więcej niż { $moves }
tower-editor-solved = Min. ruchów: { $moves }
tower-editor-impossible = Nie ma rozwiązania
tower-editor-too-large = Za duża do policzenia: ruchów ponad { $moves }
tower-editor-already-met = Cel jest spełniony bez ruchu
tower-editor-nothing-to-disarm = Dodaj bombę lub rakietę nie dziobem w górę
tower-tool-block = Klocek: dodaj lub zmień w zwykły
tower-tool-stone = Kamień: nie ruszysz, nie połączysz
tower-tool-bomb = Bomba: rozbraja ją para
tower-tool-rocket = Rakieta: ma celować w górę
tower-tool-paint = Farba: wybierz bok klocka
tower-tool-turn = Obróć klocek o 90 stopni
tower-tool-erase = Usuń klocek
tower-tool-start = Start: wybierz kolumnę gracza

tower-pack-heading = { $pack } ({ $number } z { $total })
tower-daily-puzzle-title = Dzień { $day }
tower-daily-puzzle-record = Udane dni: { $days }
tower-pack-name-turning = Obroty
tower-pack-idea-turning = Licz obroty: każdy to ćwierć koła.
tower-pack-name-steps = Schodki
tower-pack-idea-steps = Schodek w górę to pół koła, a w dół ćwierć.
tower-pack-name-detours = Objazdy
tower-pack-idea-detours = Ruch bez pary może ją przygotować.
tower-pack-name-doubles = Dublety
tower-pack-idea-doubles = Zbuduj kąt na dwa boki naraz.
tower-pack-name-combos = Kombo
tower-pack-idea-combos = Niech każda para szykuje następną.
tower-pack-name-pits = Dołki
tower-pack-idea-pits = Para podnosi swoją kolumnę: łącz nisko.
tower-pack-name-bombs = Bomby
tower-pack-idea-bombs = Zrób parę bombą lub dotocz do niej klocek.
tower-pack-name-rockets = Rakiety
tower-pack-idea-rockets = Tocz tak, by dziób był w górze.
tower-pack-name-damage = Obrażenia
tower-pack-idea-damage = Największą parę zrób na końcu.
tower-pack-name-triples = Tryplety
tower-pack-idea-triples = Zbuduj wnękę i ją wypełnij.

tower-puzzle-title-one-good-turn = Dobry obrót
tower-puzzle-hint-one-good-turn = Chwyć klocek spod nóg, przetocz w prawo i puść. Żółty trafi na żółty.
tower-puzzle-title-keep-rolling = Tocz dalej
tower-puzzle-hint-keep-rolling = Każdy obrót to jeden ruch i ćwierć koła.
tower-puzzle-title-leg-up = Podsadka
tower-puzzle-hint-leg-up = Klocek wtaczany na schodek obraca się o pół koła.
tower-puzzle-title-two-of-a-kind = Do pary
tower-puzzle-hint-two-of-a-kind = Chodzenie jest gratis. Myślenie też.
tower-puzzle-title-corner-stone = Narożnik
tower-puzzle-hint-corner-stone = Najpierw ustaw jeden klocek, by następny dotknął dwóch kolorów naraz.
tower-puzzle-title-pothole = Wybój
tower-puzzle-hint-pothole = Wypełnij dołek. Para wsuwa pod spód kamień, co też pomaga.
tower-puzzle-title-hat-trick = Hat trick
tower-puzzle-hint-hat-trick = Tu kombo nie ma zegara. Przerywa je tylko pudło.
tower-puzzle-title-detour = Objazd
tower-puzzle-hint-detour = Ruch bez pary też może być tym właściwym.
tower-puzzle-title-this-way-up = Góra, dół
tower-puzzle-hint-this-way-up = Tocz rakietę, aż jej dziób wskaże niebo.
tower-puzzle-title-short-fuse = Krótki lont
tower-puzzle-hint-short-fuse = Zrób parę, tocząc bombę lub coś do niej.
tower-puzzle-title-heavy-hitter = Waga ciężka
tower-puzzle-hint-heavy-hitter = Dublet zadaje 8, a każdy stopień kombo dodaje jedną trzecią.
tower-puzzle-title-snug = Jak ulał
tower-puzzle-hint-snug = Zbuduj wnękę o 3 ścianach pasujących do klocka.
tower-puzzle-title-well-well = Studnia
tower-puzzle-title-moving-house = Przenosiny
tower-puzzle-title-double-trouble = Dwa kłopoty
tower-puzzle-title-wrecking-crew = Rozbiórka
tower-puzzle-title-small-company = Wąskie grono
tower-puzzle-hint-small-company = Dwa klocki punktują ze sobą tylko raz.
tower-puzzle-title-long-run-up = Z rozbiegu
tower-puzzle-title-four-on-the-floor = Na cztery łapy
tower-puzzle-title-high-five = Piątka!
tower-puzzle-title-fireworks = Fajerwerki
tower-puzzle-title-deep-end = Głęboka woda
tower-puzzle-title-keystone = Zwornik
tower-puzzle-title-crescendo = Crescendo
tower-puzzle-hint-crescendo = Największą parę zostaw na koniec kombo.
tower-puzzle-title-six-pack = Sześciopak
tower-puzzle-title-bomb-squad = Saperzy
tower-puzzle-title-master-joiner = Złota rączka
tower-puzzle-title-landslide = Osuwisko
tower-puzzle-title-musical-chairs = Gorące krzesła
tower-puzzle-title-lucky-seven = Siódme niebo
tower-puzzle-title-juggler = Żongler
tower-puzzle-title-perfect-ten = W dziesiątkę
tower-puzzle-title-there-and-back = Tam i nazad
tower-puzzle-title-third-time-lucky = Do trzech razy
tower-puzzle-title-three-quarters = Trzy czwarte
tower-puzzle-title-full-circle = Pełne koło
tower-puzzle-title-twice-over = Na bis
tower-puzzle-title-roundabout = Rondo
tower-puzzle-title-tumbleweed = Turlanka
tower-puzzle-title-doorstep = Próg
tower-puzzle-title-up-and-over = Przez płot
tower-puzzle-title-staircase = Schody
tower-puzzle-title-seesaw = Huśtawka
tower-puzzle-title-somersault = Fikołek
tower-puzzle-title-switchback = Serpentyna
tower-puzzle-title-snakes-and-ladders = Węże i drabiny
tower-puzzle-title-high-road = Granią
tower-puzzle-title-alpine-pass = Przełęcz
tower-puzzle-title-make-room = Z drogi!
tower-puzzle-title-after-you = Ty przodem
tower-puzzle-title-stepping-stone = Po kamieniach
tower-puzzle-title-buried-treasure = Zakopany skarb
tower-puzzle-title-scaffolding = Rusztowanie
tower-puzzle-title-the-long-game = Długi marsz
tower-puzzle-title-sleight-of-hand = Zręczne palce
tower-puzzle-title-shunting-yard = Bocznica
tower-puzzle-title-both-ways = Obustronnie
tower-puzzle-title-nook = Kącik
tower-puzzle-title-bookend = Podpórka
tower-puzzle-title-elbow-room = Trochę luzu
tower-puzzle-title-dovetail = Na zakładkę
tower-puzzle-title-mitre = Na skos
tower-puzzle-title-two-birds = Dwie sroki
tower-puzzle-title-hinge = Zawias
tower-puzzle-title-one-two = Raz, dwa
tower-puzzle-title-puddle = Kałuża
tower-puzzle-title-ditch = Rów
tower-puzzle-title-patchwork = Łatanina
tower-puzzle-title-landfill = Wysypisko
tower-puzzle-title-spirit-level = Poziomica
tower-puzzle-title-rising-tide = Przypływ
tower-puzzle-title-high-water = Wielka woda
tower-puzzle-title-tick-tock = Tik-tak
tower-puzzle-title-steady-hands = Pewna ręka
tower-puzzle-title-red-wire = Który kabel?
tower-puzzle-title-hot-potato = Parzy!
tower-puzzle-title-powder-keg = Prochownia
tower-puzzle-title-minefield = Pole minowe
tower-puzzle-title-last-second = O sekundę
tower-puzzle-title-lift-off = Odlot
tower-puzzle-title-about-face = W tył zwrot
tower-puzzle-title-twin-engines = Dwa silniki
tower-puzzle-title-space-race = Ku gwiazdom
tower-puzzle-title-launch-pad = Wyrzutnia
tower-puzzle-title-countdown = Odliczanie
tower-puzzle-title-escape-velocity = Druga kosmiczna
tower-puzzle-title-mission-control = Kontrola lotów
tower-puzzle-title-light-tap = Pstryczek
tower-puzzle-title-best-for-last = Na deser
tower-puzzle-title-wind-up = Zamach
tower-puzzle-title-sledgehammer = Młot
tower-puzzle-title-earthquake = Wstrząsy
tower-puzzle-title-demolition-day = Demolka
tower-puzzle-title-slot-in = Na wcisk
tower-puzzle-title-letterbox = Skrzynka
tower-puzzle-title-three-walls = Trzy ściany
tower-puzzle-title-socket = Gniazdko
tower-puzzle-title-jigsaw = Układanka
tower-puzzle-title-tenon = Czop
tower-puzzle-title-crown-jewel = Perła korony

tower-assist-no-lock = Bez blokady
tower-assist-about-no-lock = Pudło cię nie zatrzymuje ani nie blokuje kolumny.

tower-read-colour-red = czerwony
tower-read-colour-yellow = żółty
tower-read-colour-green = zielony
tower-read-colour-blue = niebieski
tower-read-side-up = góra
tower-read-side-right = prawo
tower-read-side-down = dół
tower-read-side-left = lewo
tower-read-sides = góra { $up }, prawo { $right }, dół { $down }, lewo { $left }
tower-read-stone = kamień
tower-read-bomb = bomba, { $sides }
tower-read-rocket = rakieta, dziób: { $nose }, { $sides }
tower-read-empty = pusto
tower-read-place = Kolumna { $column }, rząd { $row }: { $block }.
tower-read-column = Kolumna { $column }, wysokość { $height }.
tower-read-row = Rząd { $row }: { $block }.
tower-read-scored = Już w parze: { $side }.
tower-read-standing = Stoisz.
tower-read-holding = Trzymasz.
tower-read-stars = Gwiazdki: { $count } z { $total }
tower-read-medal-gold = Złoto
tower-read-medal-silver = Srebro
tower-read-medal-bronze = Brąz

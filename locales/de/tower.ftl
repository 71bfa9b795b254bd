tower-title = Tower Topplers
tower-tagline = Blöcke rollen. Farben matchen. Türme kippen.
tower-rematch = Revanche
tower-characters = Figuren
tower-feat-bronze = Gewinn die Bronzeliga
tower-feat-silver = Gewinn die Silberliga
tower-feat-gold = Gewinn die Goldliga
tower-score = { $score } Schaden
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

tower-action-left = Links
tower-action-right = Rechts
tower-action-grab = Greifen
tower-action-first-ability = Fähigkeit 1
tower-action-second-ability = Fähigkeit 2
tower-action-any-ability = Fähigkeit
tower-touch-undo = Zurück
tower-touch-reset = Neu

tower-class-mason = Maurer
tower-class-sapper = Sprenger
tower-class-warden = Wächter
tower-class-duelist = Duellant
tower-class-bowler = Kegler
tower-class-alchemist = Alchemist
tower-talent-run_up = Anlauf
tower-talent-wanted_colour = Wunschfarbe
tower-ability-flatten = Planieren
tower-ability-strike = Alle Neune
tower-ability-dye = Färben
tower-ability-petrify = Versteinern
tower-ability-blast = Sprengung
tower-ability-booster = Schub
tower-ability-buttress = Stütze
tower-ability-transmute = Wandlung
tower-ability-crane = Kran
tower-ability-foundation = Fundament
tower-ability-bomb = Bombe
tower-ability-rocket = Rakete
tower-ability-brace = Aufschub
tower-ability-bulwark = Bollwerk
tower-ability-overdrive = Turbo
tower-ability-prism = Prisma
tower-effect-crane =
    { $moves ->
        [one] { $moves } Zug in jede Höhe, ungedreht
       *[other] { $moves } Züge in jede Höhe, ungedreht
    }
tower-effect-foundation = Eine Reihe mehr
tower-effect-brace = Stellt die Reihenuhr zurück
tower-effect-prism = Ein Block passt zu jeder Farbe
tower-effect-bomb = Sprengt { $crater }, unentschärft noch { $blocks }
tower-effect-rocket = Sprengt { $crater }, ungedreht noch { $depth }
tower-effect-bulwark = Wehrt bis { $damage } Schaden ab
tower-effect-overdrive = { $seconds } s schnell rollen, Kombo hält
tower-effect-flatten = { $blocks } Blöcke von Spitzen in Gruben
tower-effect-strike = { $rolls }× rollen zählt ohne Loslassen
tower-effect-dye = Oben wird alles zur Wunschfarbe
tower-effect-petrify = Versteinert { $blocks } Blöcke des Rivalen
tower-effect-blast = Sprengt { $blocks } Blöcke deiner Spitzen für Punkte
tower-effect-booster = Hebt Gruben um insgesamt { $blocks } Blöcke
tower-effect-buttress = Schont Gruben { $lines } Reihen lang
tower-effect-transmute = { $columns } Gruben wachsen in Wunschfarbe
tower-effect-run-up = +{ $percent }% je weiter gerollter Säule
tower-effect-wanted-colour = +{ $percent }% für Matches einer Farbe
tower-bonus = +{ $percent }%

tower-level-1 = Azubi
tower-level-2 = Geselle
tower-level-3 = Polier
tower-level-4 = Architekt
tower-level-5 = Legende
tower-player-1 = Spieler 1
tower-player-2 = Spieler 2
tower-seat-you = Du
tower-seat-friend = Freund
tower-seat-computer = Computer

tower-menu-learn = Spielend lernen
tower-menu-skip = Kann ich
tower-menu-versus = Duell
tower-menu-climb = Der Aufstieg
tower-menu-solo = Solo
tower-menu-score-attack = Punktejagd
tower-menu-lessons = Lektionen
tower-menu-match-me = Faires Duell
tower-menu-rivals = Rivalen
tower-menu-daily-puzzle = Tagesrätsel
tower-menu-own-puzzles = Selbst bauen
tower-menu-ladder = Liga
tower-menu-puzzles = Rätsel
tower-menu-endless = Endlos
tower-menu-daily = Tagesturm
tower-menu-tutorial = Tutorial
tower-menu-help = Anleitung
tower-menu-computer = Feste Stufe
tower-menu-level = Stufe
tower-menu-friend = Zu zweit
tower-menu-length = Länge
tower-menu-online = Online-Spiel
tower-note-versus = Gegen Computer oder Freunde, hier oder online
tower-note-match-me = Auf Augenhöhe: { $rival }, bei deiner Wertung { $rating }
tower-note-rivals = Zwölf Rivalen mit eigenem Stil
tower-note-climb = Kampagne in vier Arenen: { $stars } von { $total } Sternen
tower-note-solo = Punktejagd, Endlos und der Tagesturm
tower-note-score-attack = Maximaler Schaden in 2 Minuten
tower-note-lessons = Tutorial, Sprengstoff und alle Klassen
tower-note-own-puzzles = Bau ein Rätsel und teil es als Link oder Datei
tower-note-online = Raumcode oder Link teilen
tower-note-ladder = Vier feste Stufen in Folge
tower-note-endless = Allein gegen die Reihenuhr
tower-note-daily = Der Endlosturm des Tages, für alle gleich
tower-note-help = Die Regeln in drei Bildern
tower-note-friend = An einer Tastatur oder mit Gamepads
tower-note-tutorial =
    { $count ->
        [one] { $count } kurze Lektion: höchstens 3 Minuten
       *[other] { $count } kurze Lektionen: höchstens 3 Minuten
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [one] Eine Runde
       *[other] Best of { $rounds }
    }
tower-menu-character = Figur

tower-record-endless = Dein Rekord: { $time }
tower-record-against = { $rival }: { $won } gewonnen, { $lost } verloren
tower-record-against-rival = { $rival }: { $won } gewonnen, { $lost } verloren
tower-record-score-attack = Rekord: { $damage } Schaden
tower-record-puzzles = { $solved } von { $total } gelöst, { $gold } mit Gold

tower-characters-choose = Wählen
tower-characters-ready = Bereit
tower-characters-is-ready = Bereit!
tower-characters-card = { $player }: { $class }
tower-characters-level = Stufe { $level }/{ $total }
tower-characters-strength = Angriff { $attack }% · Abwehr { $resistance }% · Kraft { $meter }%

tower-ladder-name-bronze = Bronze
tower-ladder-name-silver = Silber
tower-ladder-name-gold = Gold
tower-ladder-start = Liga starten
tower-ladder-continue = Weiter
tower-ladder-not-won = Noch offen
tower-ladder-wins = Siege: { $wins }

tower-help-roll-title = 1. Rollen
tower-help-roll = Halte Greifen, um den Block unter dir zu nehmen, und roll ihn zur Seite. Er dreht sich dabei.
tower-help-match-title = 2. Matchen
tower-help-match = Lass los, wo eine Seite ihre Farbe berührt. Dein Turm wächst, dein Rivale nimmt Schaden.
tower-help-survive-title = 3. Überleben
tower-help-survive = Die Uhr frisst deine unterste Reihe, Schaden markierte Blöcke, außer du matchst. Ist eine Säule leer, verlierst du.
tower-help-move-keys = Gehen und rollen
tower-help-start = Start
tower-help-done = Alles klar

tower-hud-lines = Reihen
tower-hud-blocked = Abgewehrt!
tower-hud-combo = Kombo
tower-hud-ghost = Geist
tower-hud-rival-lines = Reihen { $lines }
tower-hud-damage = Schaden { $damage }
tower-hud-moves = Züge { $moves }

tower-hint-undo = Zurück
tower-hint-restart = Neustart
tower-hint-walk-and-climb = Gehen/Klettern
tower-hint-roll = Rollen
tower-hint-let-go = Loslassen
tower-hint-hold = Halten
tower-hint-walk = Gehen
tower-hint-grab-by-touch = Halte Greifen zum Nehmen
tower-hint-grab = Festhalten
tower-hint-find-match = Roll, bis es aufleuchtet
tower-hint-match = Jetzt loslassen!

tower-banner-start = Bau los!
tower-banner-faster = Die Uhr rast!
tower-banner-tutorial-done = Bravo!
tower-banner-time = Zeit um!
tower-solved = Gelöst!
tower-banner-toppled = Gekippt!
tower-banner-round-drawn = Unentschieden
tower-banner-round-won = Runde an dich
tower-banner-final-round = Letzte Runde
tower-banner-round-winner = Runde an { $player }
tower-banner-round = Runde { $number }

tower-callout-bomb = Bombe! Matchen
tower-callout-rocket = Rakete! Hochdrehen
tower-callout-defused = Entschärft!
tower-callout-sent-back = Retour!
tower-callout-stone = Stein!
tower-callout-last-block = Der letzte!
tower-callout-miss = Patzer
tower-callout-match = Match!
tower-callout-double = Doppel!
tower-callout-triple = Dreier!
tower-callout-smash = Rumms!
tower-callout-on-fire = Es läuft!
tower-callout-petrified = Versteinert!

tower-lesson-heading = { $number }/{ $total }: { $title }
tower-lesson-progress = { $done } von { $goal }
tower-lesson-passed = Gut gemacht!
tower-lesson-skipped = Weiter geht’s
tower-lesson-title-walk = Gehen
tower-lesson-title-roll = Rollen
tower-lesson-title-match = Matchen
tower-lesson-title-combo = Kombo
tower-lesson-title-cancel = Abwehren
tower-lesson-title-line = Die Reihenuhr
tower-lesson-title-defuse = Bomben
tower-lesson-title-turn_rocket = Raketen
tower-lesson-match-slip = Roll, bis ein Stern leuchtet
tower-lessons-explosives = Bomben, Raketen
tower-lessons-unasked = Neues erklären
tower-teach-walk = Geh nach rechts zur Fahne. Drück gegen Wände, um zu klettern.
tower-teach-counted-roll =
    { $count ->
        [one] Halte Greifen, um den Block unter dir zu nehmen, und roll ihn einmal. Er dreht sich dabei.
       *[other] Halte Greifen, um den Block unter dir zu nehmen, und roll ihn { $count }-mal. Er dreht sich dabei.
    }
tower-teach-match = Roll nach rechts, bis eine Seite ihre Farbe berührt und ein Stern leuchtet. Lass los. Ein Pfeil heißt: noch einmal rollen.
tower-teach-counted-combo =
    { $count ->
        [one] Matche einmal, bevor die Kombo abläuft: greifen, rollen, loslassen, von vorn.
       *[other] Matche { $count }-mal, bevor die Kombo abläuft: greifen, rollen, loslassen, von vorn.
    }
tower-teach-cancel = Den markierten Blöcken droht Schaden. Deine Matches wehren ihn ab: Mach zwei.
tower-teach-line = Ist die lila Scheibe voll, fällt die unterste Reihe. Eine leere Säule verliert: Roll einen Block in die Grube.
tower-teach-defuse = Eine Bombe sprengt drei Säulen. Ein Match mit oder an ihr entschärft sie: Roll darauf und lass los.
tower-teach-turn_rocket = Eine Rakete fliegt der Nase nach. Roll die Nase nach oben und lass los, dann geht sie retour.
tower-teach-run_up = Je weiter ein Block rollt, desto härter trifft sein Match. Roll diesen nach rechts bis zum Rot.
tower-teach-wanted_colour = Ein Match in der Farbe an deinem Kopf trifft härter, dann wechselt sie. Roll nach rechts und matche Rot.
tower-teach-ability = Matches geben Kraft für Fähigkeiten. Nutze { $ability }: { $details }
tower-teach-crane = Er hebt Blöcke über jede Wand. Dann greifen, nach rechts, loslassen.
tower-teach-foundation = Es hebt alle Säulen zugleich.
tower-teach-bomb = Sie landet beim Rivalen, der sie erst entschärfen muss.
tower-teach-rocket = Sie bohrt sich tief in den Turm des Rivalen, außer er dreht sie.
tower-teach-brace = Er stellt die lila Reihenuhr zurück.
tower-teach-bulwark = Es wehrt drohenden Schaden ab.
tower-teach-overdrive = Du rollst schnell, die Kombo wartet. Mach dann zwei Matches.
tower-teach-prism = Dein nächster Block passt zu jeder Farbe. Roll ihn einmal und lass los.
tower-teach-flatten = So wandern Blöcke von Spitzen in Gruben.
tower-teach-strike = Jedes Match beim Rollen zählt sofort. Dann greifen und immer weiterrollen.
tower-teach-dye = Oben wird alles zur Wunschfarbe. Dann roll darauf und lass los.
tower-teach-petrify = Einige obere Blöcke des Rivalen werden zu Stein.
tower-teach-blast = Sie trägt deine Spitzen ab und punktet damit.
tower-teach-booster = Er hebt deine tiefsten Säulen.
tower-teach-buttress = Die nächsten Reihen verschonen deine tiefsten Säulen.
tower-teach-transmute = Deine Gruben wachsen, oben in Wunschfarbe.
tower-retry-match = Lass erst beim Stern los
tower-retry-combo = Etwas schneller
tower-retry-cancel = Zu spät. Matche früher
tower-retry-line = Ein Loch! Füll die Grube
tower-retry-fuse = Zu spät. Noch mal
tower-retry-talent = Ein Match ohne Bonus

tower-results-tutorial = Bereit zum Bau
tower-results-tutorial-caption = Matches geben dir auch Kraft für deine Fähigkeiten
tower-results-lessons-caption = Alles Weitere im Menü Lektionen
tower-results-missed-star = Noch offen: { $goal }
tower-results-summit = Der Gipfel!
tower-results-stars =
    { $count ->
        [one] Ein Stern!
        [2] Zwei Sterne!
       *[other] Drei Sterne!
    }
tower-run-computer = Duell: { $rival }
tower-run-friend = Duell zu zweit
tower-run-ladder = { $ladder }liga, Rivale { $number }
tower-run-climb = Aufstieg: { $fight }
tower-run-puzzle = Rätsel: { $title }
tower-ending-endless = Gekippt
tower-ending-tutorial = Geschafft
tower-ending-puzzle = Gelöst
tower-results-draw = Remis
tower-results-win = Gewonnen!
tower-results-loss = Verloren
tower-results-champion = Champion!
tower-results-new-best = Neuer Rekord
tower-stat-rating = Wertung
tower-stat-rounds = Runden
tower-stat-matches = Matches
tower-stat-misses = Patzer
tower-stat-best-combo = Beste Kombo
tower-stat-damage = Schaden
tower-stat-moves = Züge
tower-stat-for-gold = Für Gold
tower-stat-your-best = Dein Rekord
tower-again-first-rival = Zum Rivalen
tower-again-on = Auf ins Spiel
tower-again-next-fight = Neuer Kampf
tower-again-retry = Noch mal
tower-again-next-rival = Neuer Rivale
tower-again-next-ladder = Nächste Liga
tower-again-same-ladder = Von vorn
tower-again-endless = Noch mal
tower-again-next-puzzle = Neues Rätsel
tower-menu-modes = Modi
tower-results-winner = Sieg: { $player }!
tower-results-last-round = Letzte Runde: { $time }
tower-results-rung = { $ladder }liga: Rivale { $number } von { $total }
tower-results-endless = Überlebt: { $time }
tower-results-gold = Gold!
tower-results-silver = Silber!
tower-results-bronze = Bronze!

tower-goal-matches =
    { $count ->
        [one] Mach ein Match
       *[other] Mach { $count } Matches
    }
tower-goal-combo =
    { $count ->
        [one] { $count } Match, 0 Patzer
       *[other] { $count } Matches, 0 Patzer
    }
tower-goal-sides =
    { $count ->
        [one] Match mit { $count } Seite
       *[other] Match mit { $count } Seiten
    }
tower-goal-damage = Mach { $count } Schaden
tower-goal-lines = Erreich Höhe { $count }
tower-goal-disarm = Bomben aus, Raketen nach oben
tower-goal-progress = { $goal }: { $done }/{ $wanted }
tower-puzzle-out-of-moves = Keine Züge: zurück
tower-puzzle-untitled = Rätsel
tower-puzzle-details = { $goal } · Gold in { $gold }
tower-puzzle-details-with-best = { $goal } · Gold in { $gold } · Rekord: { $best }
tower-puzzle-drop-a-file = Zieh eine Rätseldatei zum Spielen ins Fenster

tower-quote = { $rival }: „{ $line }“
tower-quoted = „{ $line }“
tower-rivals-heading = Rivalen · Wertung { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Wertung { $rating }
tower-rivals-even = Wertung { $rating }: ebenbürtig
tower-style-combo_chaser = Kombojagd
tower-style-builder = Aufbau
tower-style-bomber = Bomben
tower-style-counter_puncher = Konter
tower-rival-pip = Pip
tower-greeting-pip = Wo ist hier oben?
tower-boast-pip = War ich das? Das war ich!
tower-hurt-pip = Oh. War die Wand tragend?
tower-victory-pip = Das erzähl ich Mama!
tower-defeat-pip = Ich üb noch mal stapeln.
tower-rival-fizz = Fizz
tower-greeting-fizz = Sind nur ein paar Bömbchen.
tower-boast-fizz = Kawumm! Äh, tut mir leid.
tower-hurt-fizz = He, das ist mein Job!
tower-victory-fizz = Bester. Knall. Ever.
tower-defeat-fizz = Aber schön gekracht hat’s.
tower-rival-skittle = Skittle
tower-greeting-skittle = Wettlauf! Fertig? Zu spät!
tower-boast-skittle = Und noch mal, noch mal!
tower-hurt-skittle = Aua! Verzählt.
tower-victory-skittle = Huiii! Gleich noch mal?
tower-defeat-skittle = Ich muss mich kurz setzen.
tower-rival-bramble = Bramble
tower-greeting-bramble = Du zuerst. Nur zu.
tower-boast-bramble = Hecken haben Dornen.
tower-hurt-bramble = Hm. Das musste eh weg.
tower-victory-bramble = Eile mit Weile, Spross.
tower-defeat-bramble = Gut gediehen.
tower-rival-ochre = Ochre
tower-greeting-ochre = Vorsicht, frisch gestrichen.
tower-boast-ochre = Ein kühner Strich, oder?
tower-hurt-ochre = Du verwischst alles!
tower-victory-ochre = Ich nenne es: Turm, liegend.
tower-defeat-ochre = Lauter Banausen.
tower-rival-flick = Flick
tower-greeting-flick = Blinzle, und es ist vorbei.
tower-boast-flick = Eins, zwei, drei, meins!
tower-hurt-flick = Touché. Zugegeben.
tower-victory-flick = Zu lahm, zu lahm!
tower-defeat-flick = Das hast du geahnt?
tower-rival-cinder = Cinder
tower-greeting-cinder = Schöner Turm. Versichert?
tower-boast-cinder = Tick, tack, tick.
tower-hurt-cinder = Das saß.
tower-victory-cinder = Staub steht dir.
tower-defeat-cinder = Nasse Lunten. Klar.
tower-rival-tumble = Tumble
tower-greeting-tumble = Nach dir, altes Haus.
tower-boast-tumble = Retourkutsche!
tower-hurt-tumble = Uff. Ab in die Rinne.
tower-victory-tumble = Alle Neune, wie?
tower-defeat-tumble = Das haut mich um.
tower-rival-rook = Rook
tower-greeting-rook = Kein Durchlass. Wag es.
tower-boast-rook = Zurück, mit Zinsen.
tower-hurt-rook = Eine Bresche? Niemals.
tower-victory-rook = Das Tor hält.
tower-defeat-rook = Tritt ein.
tower-rival-vesper = Vesper
tower-greeting-vesper = Stillhalten. Tut nicht weh.
tower-boast-vesper = Stein ist so erholsam.
tower-hurt-vesper = Meine Kolben!
tower-victory-vesper = Welch hübsche Statue.
tower-defeat-vesper = Kurios. Das notiere ich.
tower-rival-granite = Granit
tower-greeting-granite = Ich bin älter als die Berge.
tower-boast-granite = Stein auf Stein.
tower-hurt-granite = Ein Riss. Halb so wild.
tower-victory-granite = Bau nächstes Mal solider.
tower-defeat-granite = Gutes Fundament, Kind.
tower-rival-zenith = Zenit
tower-greeting-zenith = Da bist du ja. Tanz mit mir.
tower-boast-zenith = Halt mit.
tower-hurt-zenith = Oh, endlich!
tower-victory-zenith = Einsam ist es hier oben.
tower-defeat-zenith = Der Gipfel ist dein.

tower-climb-heading = Aufstieg · { $stars }/{ $total } Sterne
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight }, gegen { $rival }
tower-climb-locked = Gewinn einen der 2 Kämpfe davor
tower-climb-no-twist = Normaler Kampf
tower-arena-meadow = Mühlenwiese
tower-arena-foundry = Die Gießerei
tower-arena-glacier = Polargletscher
tower-arena-storm = Sturmspitze
tower-twist-stone = Steinzeit
tower-twist-ragged = Holperstart
tower-twist-three_colours = Drei Farben
tower-twist-bomb_storm = Bombenregen
tower-twist-giant = Riesenturm
tower-about-twist-stone = Manche neuen Blöcke sind Stein und passen nie
tower-about-twist-ragged = Beide Türme haben Spitzen und Gruben
tower-about-twist-three_colours = Ohne Blau hagelt es Matches
tower-about-twist-bomb_storm = Auf beide Türme regnet es Bomben
tower-about-twist-giant = Der andere Turm ist fast doppelt so hoch
tower-star-win = Siege
tower-star-within = Siege in { $time }
tower-star-combo = Siege mit { $count }er-Kombo
tower-star-big-matches = Siege mit { $count } Doppeln/Dreiern
tower-star-misses =
    { $count ->
        [one] Siege mit höchstens 1 Patzer
       *[other] Siege mit maximal { $count } Patzern
    }
tower-star-lines = Siege mit noch { $count } Reihen
tower-star-defused =
    { $count ->
        [one] Siege, entschärf 1 Bombe
       *[other] Siege, entschärf { $count } Bomben
    }
tower-fight-first-footing = Grundstein
tower-fight-molehills = Buckelwiese
tower-fight-sparks = Funken
tower-fight-primaries = Grundfarben
tower-fight-rolling-hills = Hügelland
tower-fight-the-haystack = Heuhaufen
tower-fight-slag = Schlacke
tower-fight-the-anvil = Der Amboss
tower-fight-blasting-day = Sprengtag
tower-fight-crucible = Feuerprobe
tower-fight-scrap-heap = Schrottplatz
tower-fight-the-chimney = Der Schlot
tower-fight-thin-ice = Dünnes Eis
tower-fight-crevasses = Eisspalten
tower-fight-hail = Hagel
tower-fight-moraine = Moräne
tower-fight-black-ice = Glatteis
tower-fight-the-iceberg = Der Eisberg
tower-fight-first-thunder = Erster Donner
tower-fight-the-gatehouse = Das Torhaus
tower-fight-stone-rain = Steinschlag
tower-fight-the-eye = Das Auge
tower-fight-the-colossus = Der Koloss
tower-fight-the-summit = Der Gipfel

tower-review-moment = Moment
tower-review-take-over = Ab hier übernehmen
tower-review-round = Runde
tower-review-player = Spieler
tower-review-nothing = Der Coach fand in der Runde keinen besseren Zug.
tower-review-cost =
    { $blocks ->
        [one] Bei { $time } war ein Block mehr drin
       *[other] Bei { $time } waren { $blocks } Blöcke mehr drin
    }
tower-review-played = Gespielt: { $gain }
tower-review-better = Besser: { $gain }
tower-review-showing-better = Der bessere Zug
tower-review-showing-played = Gespielter Zug
tower-gain-miss = Patzer
tower-gain-defusal = entschärft, { $damage } Schaden
tower-gain-match =
    { $sides ->
        [1] Match, { $damage } Schaden, { $raised } gebaut
        [2] Doppel, { $damage } Schaden, { $raised } gebaut
       *[other] Dreier, { $damage } Schaden, { $raised } gebaut
    }

tower-own-new = Neues Rätsel
tower-own-paste = Link öffnen
tower-own-row = { $number }: { $goal }
tower-own-title = Rätsel { $number }
tower-own-full = Lösch ein Rätsel, um Platz zu schaffen
tower-editor-redo = Vor
tower-editor-options = Mehr
tower-editor-play = Spielen
tower-editor-count = Anzahl
tower-editor-columns = Säulen
tower-editor-link = Link teilen
tower-editor-file = Datei sichern
tower-editor-delete = Löschen
tower-editor-delete-again = Noch mal: für immer weg
tower-editor-which-side = Wähl die Seite mit einer Pfeiltaste
tower-editor-searching = Suche… mehr Züge als { $moves }
tower-editor-solved = Mindestzüge: { $moves }
tower-editor-impossible = Nicht lösbar
tower-editor-too-large = Zu groß zum Lösen: mehr Züge als { $moves }
tower-editor-already-met = Das Ziel ist ohne Zug erfüllt
tower-editor-nothing-to-disarm = Setz eine Bombe oder eine gekippte Rakete
tower-tool-block = Block: neu setzen oder normal machen
tower-tool-stone = Stein: unbeweglich, matcht nie
tower-tool-bomb = Bombe: Match entschärft
tower-tool-rocket = Rakete: aufrecht harmlos
tower-tool-paint = Farbe: Wähl eine Blockseite
tower-tool-turn = Block um 90 Grad drehen
tower-tool-erase = Block löschen
tower-tool-start = Start: Wähl die Startsäule

tower-pack-heading = { $pack } ({ $number }/{ $total })
tower-daily-puzzle-title = Rätsel { $day }
tower-daily-puzzle-record = Tage gelöst: { $days }
tower-pack-name-turning = Drehungen
tower-pack-idea-turning = Zähl mit: Jeder Zug ist eine Vierteldrehung.
tower-pack-name-steps = Stufen
tower-pack-idea-steps = Hinauf eine halbe Drehung, hinab eine Vierteldrehung.
tower-pack-name-detours = Umwege
tower-pack-idea-detours = Ein Zug ohne Match kann eins vorbereiten.
tower-pack-name-doubles = Doppel
tower-pack-idea-doubles = Bau eine Ecke für zwei Seiten.
tower-pack-name-combos = Kombos
tower-pack-idea-combos = Jedes Match bereitet das nächste vor.
tower-pack-name-pits = Gruben
tower-pack-idea-pits = Ein Match hebt seine Säule: Matche tief unten.
tower-pack-name-bombs = Bomben
tower-pack-idea-bombs = Matche mit der Bombe oder direkt an ihr.
tower-pack-name-rockets = Raketen
tower-pack-idea-rockets = Am Ende muss die Nase nach oben.
tower-pack-name-damage = Schaden
tower-pack-idea-damage = Das größte Match kommt zuletzt.
tower-pack-name-triples = Dreier
tower-pack-idea-triples = Bau eine Lücke und füll sie.

tower-puzzle-title-one-good-turn = Der Dreh
tower-puzzle-hint-one-good-turn = Greif den Block unter dir, roll ihn nach rechts, lass los. Gelb trifft Gelb.
tower-puzzle-title-keep-rolling = Weiterrollen
tower-puzzle-hint-keep-rolling = Jedes Rollen ist ein Zug und eine Vierteldrehung.
tower-puzzle-title-leg-up = Räuberleiter
tower-puzzle-hint-leg-up = Eine Stufe hinauf macht der Block eine halbe Drehung.
tower-puzzle-title-two-of-a-kind = Ein Pärchen
tower-puzzle-hint-two-of-a-kind = Gehen kostet nichts. Denken auch nicht.
tower-puzzle-title-corner-stone = Eckstein
tower-puzzle-hint-corner-stone = Leg erst einen Block zurecht, damit der nächste zwei Farben zugleich berührt.
tower-puzzle-title-pothole = Schlagloch
tower-puzzle-hint-pothole = Füll die Grube. Ein Match schiebt unten Stein nach, auch das hilft.
tower-puzzle-title-hat-trick = Hattrick
tower-puzzle-hint-hat-trick = Hier läuft die Kombo nie ab. Nur Patzer beenden sie.
tower-puzzle-title-detour = Umweg
tower-puzzle-hint-detour = Auch ein Zug ohne Match kann der richtige sein.
tower-puzzle-title-this-way-up = Hier oben
tower-puzzle-hint-this-way-up = Roll die Rakete, bis ihre Nase zum Himmel zeigt.
tower-puzzle-title-short-fuse = Kurze Lunte
tower-puzzle-hint-short-fuse = Mach ein Match mit der Bombe oder an ihr.
tower-puzzle-title-heavy-hitter = Volle Wucht
tower-puzzle-hint-heavy-hitter = Ein Doppel macht 8 Schaden, jede Kombostufe ein Drittel mehr.
tower-puzzle-title-snug = Passgenau
tower-puzzle-hint-snug = Bau eine Lücke, deren drei Wände zum Block passen.
tower-puzzle-title-well-well = Brunnenbau
tower-puzzle-title-moving-house = Umzug
tower-puzzle-title-double-trouble = Doppelt hält
tower-puzzle-title-wrecking-crew = Abrisstrupp
tower-puzzle-title-small-company = Kleiner Kreis
tower-puzzle-hint-small-company = Zwei Blöcke punkten nur einmal miteinander.
tower-puzzle-title-long-run-up = Mit Anlauf
tower-puzzle-title-four-on-the-floor = Auf allen vieren
tower-puzzle-title-high-five = Gib mir fünf
tower-puzzle-title-fireworks = Feuerwerk
tower-puzzle-title-deep-end = Tiefgang
tower-puzzle-title-keystone = Schlussstein
tower-puzzle-title-crescendo = Crescendo
tower-puzzle-hint-crescendo = Heb das größte Match fürs Ende der Kombo auf.
tower-puzzle-title-six-pack = Sechserpack
tower-puzzle-title-bomb-squad = Räumdienst
tower-puzzle-title-master-joiner = Meisterstück
tower-puzzle-title-landslide = Erdrutsch
tower-puzzle-title-musical-chairs = Stuhltanz
tower-puzzle-title-lucky-seven = Glückssieben
tower-puzzle-title-juggler = Jongleur
tower-puzzle-title-perfect-ten = Glatte Zehn
tower-puzzle-title-there-and-back = Hin und zurück
tower-puzzle-title-third-time-lucky = Dritter Versuch
tower-puzzle-title-three-quarters = Dreiviertel
tower-puzzle-title-full-circle = Runde Sache
tower-puzzle-title-twice-over = Ehrenrunde
tower-puzzle-title-roundabout = Kreisverkehr
tower-puzzle-title-tumbleweed = Steppenhexe
tower-puzzle-title-doorstep = Türschwelle
tower-puzzle-title-up-and-over = Drüber weg
tower-puzzle-title-staircase = Treppenhaus
tower-puzzle-title-seesaw = Wippe
tower-puzzle-title-somersault = Purzelbaum
tower-puzzle-title-switchback = Serpentine
tower-puzzle-title-snakes-and-ladders = Leiterspiel
tower-puzzle-title-high-road = Höhenweg
tower-puzzle-title-alpine-pass = Alpenpass
tower-puzzle-title-make-room = Platz da
tower-puzzle-title-after-you = Nach dir
tower-puzzle-title-stepping-stone = Trittstein
tower-puzzle-title-buried-treasure = Schatzsuche
tower-puzzle-title-scaffolding = Gerüst
tower-puzzle-title-the-long-game = Langer Atem
tower-puzzle-title-sleight-of-hand = Fingerfertig
tower-puzzle-title-shunting-yard = Rangiergleis
tower-puzzle-title-both-ways = Beidseitig
tower-puzzle-title-nook = Nische
tower-puzzle-title-bookend = Buchstütze
tower-puzzle-title-elbow-room = Spielraum
tower-puzzle-title-dovetail = Verzahnt
tower-puzzle-title-mitre = Gehrung
tower-puzzle-title-two-birds = Zwei Fliegen
tower-puzzle-title-hinge = Scharnier
tower-puzzle-title-one-two = Doppelpass
tower-puzzle-title-puddle = Pfütze
tower-puzzle-title-ditch = Graben
tower-puzzle-title-patchwork = Flickwerk
tower-puzzle-title-landfill = Deponie
tower-puzzle-title-spirit-level = Wasserwaage
tower-puzzle-title-rising-tide = Die Flut
tower-puzzle-title-high-water = Hochwasser
tower-puzzle-title-tick-tock = Ticktack
tower-puzzle-title-steady-hands = Ruhige Hand
tower-puzzle-title-red-wire = Roter Draht
tower-puzzle-title-hot-potato = Heißes Eisen
tower-puzzle-title-powder-keg = Pulverfass
tower-puzzle-title-minefield = Minenfeld
tower-puzzle-title-last-second = Fünf vor 12
tower-puzzle-title-lift-off = Abheben
tower-puzzle-title-about-face = Kehrtwende
tower-puzzle-title-twin-engines = Zweimotorig
tower-puzzle-title-space-race = Ab ins All
tower-puzzle-title-launch-pad = Startrampe
tower-puzzle-title-countdown = Countdown
tower-puzzle-title-escape-velocity = Schwerelos
tower-puzzle-title-mission-control = Bodenstation
tower-puzzle-title-light-tap = Stupser
tower-puzzle-title-best-for-last = Die Krönung
tower-puzzle-title-wind-up = Ausholen
tower-puzzle-title-sledgehammer = Holzhammer
tower-puzzle-title-earthquake = Erdbeben
tower-puzzle-title-demolition-day = Abrisstag
tower-puzzle-title-slot-in = Eingerastet
tower-puzzle-title-letterbox = Briefkasten
tower-puzzle-title-three-walls = Drei Wände
tower-puzzle-title-socket = Steckdose
tower-puzzle-title-jigsaw = Puzzleteil
tower-puzzle-title-tenon = Zapfen
tower-puzzle-title-crown-jewel = Kronjuwel

tower-assist-no-lock = Keine Sperre
tower-assist-about-no-lock = Patzer stoppen dich nicht und sperren keine Säule.

tower-read-colour-red = rot
tower-read-colour-yellow = gelb
tower-read-colour-green = grün
tower-read-colour-blue = blau
tower-read-side-up = oben
tower-read-side-right = rechts
tower-read-side-down = unten
tower-read-side-left = links
tower-read-sides = oben { $up }, rechts { $right }, unten { $down }, links { $left }
tower-read-stone = Stein
tower-read-bomb = Bombe, { $sides }
tower-read-rocket = Rakete, Nase nach { $nose }, { $sides }
tower-read-empty = leer
tower-read-place = Säule { $column }, Reihe { $row }: { $block }.
tower-read-column = Säule { $column }, Höhe { $height }.
tower-read-row = Reihe { $row }: { $block }.
tower-read-scored = Schon gematcht: { $side }.
tower-read-standing = Hände frei.
tower-read-holding = Gegriffen.
tower-read-stars = Sterne: { $count } von { $total }
tower-read-medal-gold = Gold
tower-read-medal-silver = Silber
tower-read-medal-bronze = Bronze

match-title = Match Made in Bullet Hell
match-tagline = Eine Hand weicht aus. Die andere matcht.
match-logo =
    Match Made
    in
    Bullet Hell
match-marquee =
    Match Made in
    Bullet Hell
match-score = { $score } Punkte
match-medal-third-stage = Erreiche Level 3 der Story
match-medal-story = Story-Sieg
match-medal-story-on-hard = Story-Sieg auf Schwer

match-stage-neon-boulevard = Neonmeile
match-stage-glacier-vault = Eisgewölbe
match-stage-night-garden = Nachtgarten
match-stage-the-clockworks = Das Uhrwerk
match-stage-heart-of-hell = Höllenherz
match-stage-haunted-ballroom = Spukballsaal
match-stage-star-crossed = Unstern
match-boss-neon-boulevard = Alte Flamme
match-boss-glacier-vault = Eisklotz
match-boss-night-garden = Mimose
match-boss-the-clockworks = Fremdgeher
match-boss-heart-of-hell = Herzensdieb
match-boss-haunted-ballroom = Die Ex
match-boss-star-crossed = Große Liebe
match-mid-boss-neon-boulevard = Kuppler
match-mid-boss-glacier-vault = Kalte Füße
match-mid-boss-night-garden = Honigfalle
match-mid-boss-the-clockworks = Fünftes Rad
match-mid-boss-heart-of-hell = Neidhammel
match-mid-boss-haunted-ballroom = Gouvernante
match-mid-boss-star-crossed = Lückenbüßer

match-greeting-neon-boulevard = „Da bist du ja. Alle kehren zum Licht zurück.“
match-greeting-glacier-vault = „Ich bin nicht sauer. Ich rede nur nicht mit dir.“
match-greeting-night-garden = „Nie fordert mich wer auf. Dann bestehe ich darauf.“
match-greeting-the-clockworks = „Pünktlich! Ich schieb dich zwischen zwei andere.“
match-greeting-heart-of-hell = „Deins wirkt so zart. Darf ich es halten?“
match-greeting-haunted-ballroom = „Du hast mich am Altar versetzt. Das Messer blieb mir.“
match-greeting-star-crossed = „Wir stehen in den Sternen. Streich das mal durch.“
match-last-words-neon-boulevard = „So ist es also, zu erlöschen…“
match-last-words-glacier-vault = „Na gut. Vielleicht taue ich auf. Etwas.“
match-last-words-night-garden = „Ein schöner Tanz. Press mich in ein Buch.“
match-last-words-the-clockworks = „Ist meine… Zeit… schon um?“
match-last-words-heart-of-hell = „Oh. So klingt es also, wenn es bricht.“
match-last-words-haunted-ballroom = „Dann geh. Und behalt den Ring.“
match-last-words-star-crossed = „Im nächsten Leben. Ich halte dir was frei.“
match-mid-greeting-neon-boulevard = „Hey! Da drüben findet dich jemand süß.“
match-mid-greeting-glacier-vault = „Ich bin bereit. Glaub ich. Kann ich noch weg?“
match-mid-greeting-night-garden = „Bleib noch, Schatz. Bleib für immer.“
match-mid-greeting-the-clockworks = „Stört euch doch nicht, wenn ich mitkomm?“
match-mid-greeting-heart-of-hell = „Auf wen hast du da gerade geschossen?“
match-mid-greeting-haunted-ballroom = „Abstand halten, bitte. Noch sehr viel mehr.“
match-mid-greeting-star-crossed = „Ich bin total über sie weg. Küss mich.“
match-mid-last-words-neon-boulevard = „Ich leg ein gutes Wort ein…“
match-mid-last-words-glacier-vault = „Wär ich bloß zu Hause geblieben.“
match-mid-last-words-night-garden = „Gar nicht so süß, was?“
match-mid-last-words-the-clockworks = „Keine Umstände. Ich finde allein raus.“
match-mid-last-words-heart-of-hell = „So schießt du bestimmt auf alle.“
match-mid-last-words-haunted-ballroom = „Also! Das sage ich deiner Mutter.“
match-mid-last-words-star-crossed = „Total… über sie… hinweg…“

match-attack-first-glance = Erster Blick
match-attack-ring-bearer = Ringträger
match-attack-head-spin = Drehwurm
match-attack-frosty-reception = Eisiger Empfang
match-attack-icebreaker = Eisbrecher
match-attack-stonewall = Funkstille
match-attack-loves-me-not = Liebt mich, oder nicht
match-attack-clinging-vine = Klette
match-attack-full-bloom = Volle Blüte
match-attack-second-hand = Zweite Wahl
match-attack-mixed-signals = Jein
match-attack-ultimatum = Ultimatum
match-attack-cupids-arrows = Amors Pfeile
match-attack-love-triangle = Liebesdreieck
match-attack-heartstrings = Zarte Bande
match-attack-till-death = Bis zum Tod
match-attack-double-date = Doppeldate
match-attack-slippery-slope = Aufs Glatteis
match-attack-cold-snap = Kälteschock
match-attack-sweet-nothings = Süßholz
match-attack-golden-hour = Abendgold
match-attack-tag-along = Anhängsel
match-attack-speed-dating = Speeddating
match-attack-on-and-off = Hin und Her
match-attack-green-eyed = Eifersucht
match-attack-burning-bridges = Verbrannte Erde
match-attack-arms-length = Auf Abstand
match-attack-curfew = Sperrstunde
match-attack-last-waltz = Letzter Tanz
match-attack-our-song = Unser Lied
match-attack-bridal-veil = Schleier
match-attack-old-haunts = Alter Spuk
match-attack-ghosted = Geghostet
match-attack-shooting-star = Sternschnuppe
match-attack-on-the-rebound = Trostpflaster
match-attack-honeymoon = Honigmond
match-attack-star-struck = Angehimmelt
match-attack-mutual-attraction = Anziehungskraft
match-attack-total-eclipse = Finsternis
match-attack-ever-after = Auf ewig

match-counter-colour =
    { $colour ->
        [red] Matche Rot.
        [orange] Matche Orange.
        [yellow] Matche Gelb.
        [green] Matche Grün.
        [blue] Matche Blau.
       *[purple] Spar ein lila Match für die Wand.
    }
match-counter-beat = Wechsle die Farbe, wenn das Brett golden ist.
match-counter-thaw = Taue { $count } Juwelen auf.
match-counter-lift-vine = Matche ein umranktes Juwel.
match-counter-lift-fuse = Räum einen Zünder ab.
match-counter-lift-thorn = Lass einen Dorn in Ruhe verwelken.
match-counter-lift-leech = Räum ein Juwel mit Egel ab.
match-counter-lift-stone = Spreng einen Stein oder lass ihn absinken.
match-counter-lit = Räum { $count } Leuchtfelder ab.
match-counter-long = Räum { $count }+ Juwelen auf einmal ab.
match-counter-cascade = Mach eine Kaskade.
match-counter-across = Mach { $count } waagerechte Matches.
match-counter-down = Mach { $count } senkrechte Matches.
match-counter-same = Matche die Farbe, die du schon trägst.
match-counter-colours = Räum { $count } Farben ab.
match-counter-gems = Räum flott { $count } Juwelen ab.
match-counter-detonate = Zünde ein Spezialjuwel.
match-counter-next = Gleich: { $task }
match-counter-made = Gekontert! Das weiße Feuer ist aus.

match-mode-story = Story
match-mode-practice = Training
match-mode-endless = Endlos
match-mode-expedition = Expedition
match-mode-tutorial = Tutorial
match-run = { $mode } auf { $difficulty }
match-run-practice = Training: Level { $stage }, { $difficulty }
match-difficulty-easy = Leicht
match-difficulty-normal = Normal
match-difficulty-hard = Schwer
match-difficulty-lunatic = Wahnsinn
match-colour-red = Rot
match-colour-orange = Orange
match-colour-yellow = Gelb
match-colour-green = Grün
match-colour-blue = Blau
match-colour-purple = Lila

match-ship-darling = Liebling
match-ship-locket = Medaillon
match-ship-rascal = Schlingel
match-about-ship-darling = Neue Juwelen haben öfter deine Farbe.
match-about-ship-locket = Hält jedes Match bis zum nächsten. Zwei einer Farbe feuern vereint und stärker.
match-about-ship-rascal = Tauscht auch schräg, schluckt aber nichts.
match-weapon-missiles = Raketen
match-weapon-spread = Streuschuss
match-weapon-laser = Laser
match-weapon-drone = Drohne
match-weapon-lightning = Blitz
match-weapon-ring = Ring
match-weapon-limpet = Haftmine
match-weapon-mines = Minen
match-weapon-pillar = Säule
match-weapon-turret = Geschütz
match-weapon-tide = Flut
match-weapon-bubble = Blase
match-weapon-boomerang = Bumerang
match-weapon-ricochet = Abpraller
match-weapon-lance = Lanze
match-weapon-blades = Klingen
match-weapon-gatling = Gatling
match-weapon-cloak = Tarnmantel
match-about-weapon-missiles = Finden ihr Ziel von selbst.
match-about-weapon-spread = Breit, aus der Nähe am besten.
match-about-weapon-laser = Geradeaus, durch alles hindurch.
match-about-weapon-drone = Kämpft mit. Füllt die Lebensleiste.
match-about-weapon-lightning = Springt über. Lädt den Schild.
match-about-weapon-ring = Löscht Kugeln in deiner Nähe.
match-about-weapon-limpet = Haftet am Gegner und fräst.
match-about-weapon-mines = Treiben nach oben und lauern.
match-about-weapon-pillar = Ein Strahl, der an Ort und Stelle bleibt.
match-about-weapon-turret = Steht und feuert. Füllt die Lebensleiste.
match-about-weapon-tide = Trifft alles. Lädt den Schild.
match-about-weapon-bubble = Hier überlebt keine Kugel.
match-about-weapon-boomerang = Trifft auf Hin- und Rückweg.
match-about-weapon-ricochet = Prallt vom Rand ab.
match-about-weapon-lance = Räumt die Bahn vor dir frei.
match-about-weapon-blades = Teilen Kugeln. Füllen die Lebensleiste.
match-about-weapon-gatling = Dauerfeuer. Lädt den Schild.
match-about-weapon-cloak = Darin trifft dich keine Kugel.

match-curse-ember = Glut
match-curse-ice = Eis
match-curse-vine = Ranke
match-curse-fuse = Zünder
match-curse-thorn = Dorn
match-curse-leech = Egel
match-curse-stone = Stein
match-about-curse-ember = Zehrt an deiner Zeitlupe. Matche daneben.
match-about-curse-ice = Sitzt fest und matcht nicht. Matche daneben.
match-about-curse-vine = Sitzt fest und wuchert. Matche sie.
match-about-curse-fuse = Räum ihn rasch ab, sonst feuert der Boss.
match-about-curse-thorn = Abräumen löst eine Salve aus. Lass ihn welken.
match-about-curse-leech = Schwächt jede Kette, bis du ihn abräumst.
match-about-curse-stone = Spreng ihn oder lass ihn ganz absinken.

match-choice-relic = Reliktwahl
match-choice-route = Wähl deinen Weg
match-choice-status = Akt { $act } · { $score }
match-choice-curse = { $stage }: { $curse }
match-node-patrol = Patrouille
match-node-duel = Duell
match-node-haven = Zuflucht
match-node-boss = Verehrer
match-about-node-patrol = Gegnerwellen, für ein Relikt.
match-about-node-duel = Mehr Feuer und ein Miniboss, für Relikt und halben Schild.
match-about-node-haven = Kein Kampf, kein Relikt, ein Leben.
match-about-node-boss = Der Boss des Akts. Mit jedem Akt lädt dein Schild langsamer.
match-rank-1 = Die Expedition, wie sie ist.
match-rank-2 = Gegner sind zäher.
match-rank-3 = Zähere Gegner und mehr Flüche.
match-rank-4 = Zähere Gegner, mehr Flüche, stärkeres Feuer.
match-rank-5 = Wie Rang 4, aber mit einem Leben weniger.
match-relics-title = Relikte: { $open }/{ $count }
match-relics-locked =
    { $wins ->
        [one] Gewinn dafür noch { $wins } Expedition.
       *[other] Gewinn dafür noch { $wins } Expeditionen.
    }

match-relic-lipstick = Lippenstift
match-about-relic-lipstick = Alle { $count } Streifer: 2 Juwelen in deiner Farbe.
match-relic-matchbook = Streichholz
match-about-relic-matchbook = Alle { $count } Streifer wird ein matchbares Juwel zur Flamme.
match-relic-feather = Feder
match-about-relic-feather = Du streifst und schluckst auf mehr Abstand. Streifer laden Zeitlupe und Schild.
match-relic-hatpin = Hutnadel
match-about-relic-hatpin = Alle { $count } Streifer feuert deine Farbwaffe.
match-relic-silk-glove = Handschuh
match-about-relic-silk-glove = Je { $count } Streifer laden deinen Schild.
match-relic-inkwell = Tintenfass
match-about-relic-inkwell = Je { $count } geschluckte Kugeln geben ein Match in der Spalte unterm Schiff.
match-relic-perfume = Parfüm
match-about-relic-perfume = Alle { $count } geschluckten Kugeln feuert deine Farbwaffe.
match-relic-teacup = Teetasse
match-about-relic-teacup = Je { $count } geschluckte Kugeln laden Schild und Zeitlupe.
match-relic-ribbon = Schleife
match-about-relic-ribbon = Deine vorige Farbe bleibt viel länger harmlos.
match-relic-handkerchief = Taschentuch
match-about-relic-handkerchief = Je { $count } geschluckte Kugeln löschen die in deiner Nähe.
match-relic-pocket-watch = Taschenuhr
match-about-relic-pocket-watch = Kaskaden frieren die Kugeln ein und machen sie kurz harmlos.
match-relic-champagne = Champagner
match-about-relic-champagne = Kaskaden laden deinen Schild.
match-relic-music-box = Spieluhr
match-about-relic-music-box = Kaskaden feuern auch die rote Waffe.
match-relic-snow-globe = Schneekugel
match-about-relic-snow-globe = Alle { $count } Züge frieren die Kugeln ein. So lange machen Ketten doppelten Schaden.
match-relic-horseshoe = Hufeisen
match-about-relic-horseshoe = Ein L oder T wirkt beidseitig: Es räumt hinter dir auf, feuert Orange und lädt deinen Schild.
match-relic-candle = Kerze
match-about-relic-candle = Vier in Reihe schützen dich ein paar Sekunden.
match-relic-firework = Feuerwerk
match-about-relic-firework = Jedes gezündete Spezialjuwel feuert die gelbe Waffe und lädt deinen Schild.
match-relic-opera-glasses = Opernglas
match-about-relic-opera-glasses = Flammen räumen viel mehr Felder ab.
match-relic-diamond-ring = Diamantring
match-about-relic-diamond-ring = Alle { $count } Züge bekommst du ein Prisma.
match-relic-sparkler = Wunderkerze
match-about-relic-sparkler = Jeder Kampf und jede Phase beginnt mit Flammen.
match-relic-arrow = Pfeil
match-about-relic-arrow = Je { $count } senkrechte Matches löschen die Kugeln über und unter dem Schiff.
match-relic-folding-fan = Fächer
match-about-relic-folding-fan = Ein waagerechtes Match fegt Kugeln neben und hinter dir weg.
match-relic-anchor = Anker
match-about-relic-anchor = Ketten an der untersten Reihe sind viel stärker.
match-relic-top-hat = Zylinder
match-about-relic-top-hat = Matches in den oberen 2 Reihen frieren Kugeln ein.
match-relic-mood-ring = Launenring
match-about-relic-mood-ring = Wechselst du die Farbe, wechseln Kugeln in deiner Nähe mit.
match-relic-wedding-band = Ehering
match-about-relic-wedding-band = Matche deine Farbe, und ihre Waffe feuert erneut und stärker.
match-relic-dance-card = Tanzkarte
match-about-relic-dance-card = Alle { $count } Farbwechsel feuert die lila Waffe.
match-relic-rose = Rose
match-about-relic-rose = Rote Ketten feuern auch die grüne Waffe.
match-relic-umbrella = Schirm
match-about-relic-umbrella = Blaue Ketten löschen Kugeln in deiner Nähe.
match-relic-lemon = Zitrone
match-about-relic-lemon = Gelbe Ketten lösen alle Flüche und geben 2 Juwelen deine Farbe.
match-relic-orange-blossom = Orangenblüte
match-about-relic-orange-blossom = Je { $count } orange Ketten sprengen einen Teil des Bretts.
match-relic-violet = Veilchen
match-about-relic-violet = Je { $count } gelöschte Kugeln geben dir eine Flamme.
match-relic-clover = Kleeblatt
match-about-relic-clover = Grüne Ketten schützen dich kurz.
match-relic-bouquet = Brautstrauß
match-about-relic-bouquet = Je { $count } Abschüsse sprengen einen Teil des Bretts und laden den Schild.
match-relic-key = Schlüssel
match-about-relic-key = Endet ein Fluch, feuert deine Farbwaffe.
match-relic-love-letter = Liebesbrief
match-about-relic-love-letter = Ein Konter lädt deinen Schild und gibt dir eine Flamme.
match-relic-bandage = Pflaster
match-about-relic-bandage = Wirst du getroffen, gibt es Prisma und etwas Schild.
match-relic-sandglass = Sanduhr
match-about-relic-sandglass = Die Zeitlupe hält viel länger, und jeder Zug stoppt kurz die Kugeln.
match-relic-glass-heart = Glasherz
match-about-relic-glass-heart = Ketten machen fast dreifachen Schaden, Blau lädt den Schild schneller.
match-price-glass-heart = Kostet ein Leben.
match-relic-thorn-crown = Dornenkrone
match-about-relic-thorn-crown = Ketten sind viel stärker.
match-price-thorn-crown = Alle { $count } Züge wächst ein Dorn.
match-relic-blindfold = Augenbinde
match-about-relic-blindfold = Deine Hitbox ist winzig, Blau lädt den Schild schneller.
match-price-blindfold = Du schluckst nichts.
match-relic-red-shoes = Rote Schuhe
match-about-relic-red-shoes = Kugeln sind langsamer.
match-price-red-shoes = Die Zeitlupe ist viel eher leer.
match-relic-poison-apple = Giftapfel
match-about-relic-poison-apple = Zwei Leben mehr.
match-price-poison-apple = Bosse sind zäher.
match-relic-ice-cube = Eiswürfel
match-about-relic-ice-cube = Jeder Zug friert die Kugeln ein.
match-price-ice-cube = Und ein Juwel dazu.

match-half-ship = Schiff
match-half-board = Brett
match-action-up = Hoch
match-action-down = Runter
match-action-left = Links
match-action-right = Rechts
match-action-focus = Fokus
match-action-slow = Zeitlupe
match-action-swap = Tauschen
match-hint-left-stick = Stick links
match-hint-right-stick = Stick rechts
match-hint-fly = Fliegen
match-hint-cursor = Cursor
match-hint-hold-to-swap = Halten: Zug
match-hint-drag-or = Ziehen oder
match-hint-pick-up = Nehmen
match-hint-touch-fly = Zieh im Feld zum Fliegen
match-hint-touch-swap = Wische zum Tauschen

match-menu-daily = Tagesflug
match-menu-online = Online-Koop
match-menu-tutorial-first = Zuerst: Tutorial

match-setup-launch = Abheben
match-setup-mode = Modus
match-setup-stage = Level
match-setup-part = Teil
match-setup-whole-stage = Ganzes Level
match-setup-phase = Phase { $number }
match-setup-difficulty = Stufe
match-setup-ship = Schiff
match-setup-players = Spieler
match-setup-one-player = Allein
match-setup-two-players = Zu zweit
match-setup-jumps = Cursor springt zu Zug
match-setup-jumps-on-pad = Mit Gamepad
match-setup-jumps-always = Immer
match-setup-jumps-never = Nie
match-setup-best = Rekord: { $best }
match-setup-no-score = Kein Rekord
match-setup-captured-count =
    { $count ->
        [one] { $captured }/{ $count } Phase gemeistert
       *[other] { $captured }/{ $count } Phasen gemeistert
    }
match-setup-colour = Farbe
match-setup-phase-list = Phasen und Rekorde
match-setup-rank = Rang
match-setup-relics = Relikte
match-setup-take-up = Weiter ab Halt { $stop }
match-setup-take-up-daily = Tagesexpedition ab Halt { $stop }
match-setup-new-expedition = Neu aufbrechen
match-setup-daily = Tagesexpedition
match-setup-confirm = Noch mal drücken
match-setup-best-today = Tagesrekord: { $best }
match-setup-expedition-title = 3 Akte, 1 Schiff
match-setup-about-confirm = Das beendet eine pausierte: die von heute, sonst die kürzeste.
match-setup-about-expedition = Wähl deine Kämpfe und nach jedem ein Relikt. Pausen sind erlaubt.
match-setup-about-daily = Heute dieselbe Karte für alle, auf Normal, mit allen Relikten.
match-setup-about-take-up =
    { $relics ->
        [one] Pausiert auf { $difficulty }, mit { $relics } Relikt.
       *[other] Pausiert auf { $difficulty }, mit { $relics } Relikten.
    }
match-setup-about-extra = Noch ein Verehrer, wenn du die Story gewonnen hast.
match-setup-about-co-op = Ihr teilt euch Schiff und Brett. Tausch nach Bossen möglich.
match-setup-about-easy = { $lives } Leben, weniger Feuer und Zeitlupe ohne Ende.
match-setup-about-normal = { $lives } Leben und { $seconds } Sekunden Zeitlupe.
match-setup-about-hard = { $lives } Leben gegen dichtere, schnellere Muster.
match-setup-about-lunatic = { $lives } Leben gegen jedes Muster in voller Wucht.
match-phases-title = Phasen: { $difficulty }
match-phases-row = { $stage }: { $name }
match-phases-untried = Nie versucht
match-phases-record = Anläufe { $tries } · Gemeistert { $captures } · Top { $best }
match-online-ship = Am Steuer
match-online-board = Am Brett

match-help-basics = Grundlagen
match-help-fire-title = Match = Feuer
match-help-fire = Jede Kette fliegt zum Schiff. Halte ein Juwel für Zeitlupe.
match-help-absorb-title = Trag ihre Farbe
match-help-absorb = Das Schiff nimmt die gematchte Farbe an und schluckt sie.
match-help-damage-title = Schutz kostet
match-help-damage = Fremde Farben machen Gegnern ×{ $factor } Schaden.
match-help-graze-title = Weiß trifft immer
match-help-graze =
    { $count ->
        [one] Flieg knapp vorbei. Jeder Streifer gibt eine Flamme.
       *[other] Flieg knapp vorbei. Je { $count } Streifer geben eine Flamme.
    }
match-help-weapons = Waffen
match-help-gems = Juwelen
match-help-flame-title = Flamme: { $count } in Reihe
match-help-flame = Räumt ringsum alles ab.
match-help-star-title = Stern: L, T oder +
match-help-star = Räumt Reihe und Spalte ab.
match-help-prism-title = Prisma: { $count } in Reihe
match-help-prism = Tauschen räumt eine Farbe ab.
match-help-combination-title = Zwei davon
match-help-combination = Tausch sie für den großen Knall.
match-help-gauge-title = Die Sanduhrleiste
match-help-gauge = Zeitlupe leert sie. Matches füllen sie.
match-help-counter-title = Kontere den Boss
match-help-counter = Tu, was die Phase will, und das weiße Feuer endet.
match-help-curses = Flüche

match-lesson-heading = { $number }/{ $count }: { $title }
match-lesson-complete = Genau so!
match-lesson-fly-title = Fliegen
match-lesson-fly = Beweg das Schiff. Nur der Punkt in der Mitte ist verwundbar.
match-lesson-focus-title = Fokus
match-lesson-focus = Halte beim Fliegen Fokus. So kommst du langsam durch enge Lücken.
match-lesson-focus-touch = Zieh langsam. Mit Fokus kommst du durch enge Lücken.
match-lesson-weapons-title = Sechs Waffen
match-lesson-weapons = Jede Farbe hat ihre eigene Waffe. Matche { $count } verschiedene Farben.
match-lesson-special-title = Spezialjuwel
match-lesson-special = Vier in Reihe oder ein L geben ein Spezialjuwel. Matche die Flamme, um sie zu zünden.
match-lesson-meters-title = Zwei Leisten
match-lesson-meters = Blau füllt die Schildleiste, Grün die Lebensleiste. Mach eine davon voll.
match-lesson-match-title = Matchen
match-lesson-match = Tausch zwei Juwelen für drei in Reihe. Das Match fliegt zum Schiff und feuert.
match-lesson-absorb-title = Schlucken
match-lesson-absorb = Kugeln in Schiffsfarbe werden blass und harmlos. Flieg hinein.
match-lesson-recolour-title = Farbwechsel
match-lesson-recolour =
    { $colour ->
        [red] Das Schiff nimmt die gematchte Farbe an. Matche Rot zum Schutz.
        [orange] Das Schiff nimmt die gematchte Farbe an. Matche Orange zum Schutz.
        [yellow] Das Schiff nimmt die gematchte Farbe an. Matche Gelb zum Schutz.
        [green] Das Schiff nimmt die gematchte Farbe an. Matche Grün zum Schutz.
        [blue] Das Schiff nimmt die gematchte Farbe an. Matche Blau zum Schutz.
        [purple] Das Schiff nimmt die gematchte Farbe an. Matche Lila zum Schutz.
       *[other] Das Schiff nimmt die gematchte Farbe an. Matche zum Schutz eine andere.
    }
match-lesson-slow-title = Lass dir Zeit
match-lesson-slow = Nimm ein Juwel und halte es. Die Zeitlupe läuft, bis die Sanduhr leer ist.
match-lesson-graze-title = Streifen
match-lesson-graze = Weiß trifft immer. Flieg dicht heran und streife es, das gibt eine Flamme.
match-lesson-thaw-title = Brich das Eis
match-lesson-thaw = Bosse vereisen Juwelen. Befreie { $count } mit Matches daneben.
match-lesson-fight-title = Kampf
match-lesson-fight =
    { $count ->
        [one] Zerstöre { $count } Laterne. Fremde Farben machen ihr doppelten Schaden.
       *[other] Zerstöre { $count } Laternen. Fremde Farben machen ihnen doppelten Schaden.
    }

match-hud-stage = Level { $stage }
match-hud-extra = Extra
match-hud-round = Runde { $round }
match-hud-stop = Halt { $stop }/{ $stops }
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } s
match-hud-overtime = { $place } · Rasend
match-hud-shield = Schild
match-hud-shield-full = Schild an
match-hud-life = Leben
match-hud-life-full = Leben +1
match-hud-graze = Streifer
match-hud-you-fly = Du fliegst
match-hud-you-match = Du matchst
match-hud-player-flies = Spieler { $player } fliegt

match-banner-boss = Ein Verehrer naht
match-banner-mid-boss = Jemand stört
match-banner-flawless = Gemeistert! +{ $bonus }
match-banner-phase-beaten = Phase vorbei
match-banner-timed-out = Zeit um: kein Bonus
match-banner-boss-beaten = { $boss } fällt
match-banner-traded = Rollentausch
match-banner-traded-caption = Vom Schiff ans Brett
match-news-fired = { $weapon }, Kraft { $power }
match-news-shuffling = Kein Zug: mische
match-news-shield = Schild an!
match-news-extra-life = Extraleben!
match-news-bullets-scored =
    { $count ->
        [one] { $count } Kugel zählt
       *[other] { $count } Kugeln zählen
    }

match-continue-title = Weiter?
match-continue-detail = Deine Punkte fallen auf 0.
match-continue-yes = Weiter
match-continue-no = Aufgeben
match-trade-title = Rollentausch?
match-trade-detail = Wer fliegt, geht ans Brett.
match-trade-yes = Tauschen
match-trade-no = Behalten

match-ending-story =
    Perfektes
    Match
match-ending-defeat =
    Game
    over
match-ending-tutorial =
    Gut
    gematcht
match-ending-expedition =
    Endlich
    daheim
match-ending-cleared =
    Alles
    klar
match-ending-epilogue =
    { $count } Verehrer abgeblitzt.
    Heut schweigt die Hölle.

match-results-victory = Sieg!
match-results-cleared = Geschafft!
match-results-defeat = Abgeschossen
match-results-tutorial-done = Startklar
match-results-bosses-waiting =
    { $count ->
        [one] { $count } Verehrer wartet.
       *[other] { $count } Verehrer warten.
    }
match-results-round = Runde { $round }, { $difficulty }
match-results-boss-beaten = { $boss } auf { $difficulty } besiegt
match-results-stage = Level { $number }: { $name }, { $difficulty }
match-results-with-new-best = { $outcome } · Rekord!
match-results-with-best = { $outcome } · Top { $best }
match-results-expedition = { $place }, Rang { $rank }, { $difficulty }
match-results-new-relics = Neue Relikte verfügbar!
match-results-new-rank = Höherer Rang verfügbar!
match-results-new-relics-and-rank = Neue Relikte und höherer Rang verfügbar!
match-results-practise = Üben: { $name }
match-results-again = Noch mal
match-results-start-story = Story starten
match-results-modes = Modi
match-stat-score = Punkte
match-stat-bosses = Für Bosse
match-stat-enemies = Für Gegner
match-stat-bullets = Für Kugeln
match-stat-grazes = Für Streifer
match-stat-last-hit = Zuletzt traf
match-stat-hits = Treffer
match-stat-continues = Continues
match-hazard-red = Rote Kugel
match-hazard-orange = Orange Kugel
match-hazard-yellow = Gelbe Kugel
match-hazard-green = Grüne Kugel
match-hazard-blue = Blaue Kugel
match-hazard-purple = Lila Kugel
match-hazard-white = Weiße Kugel
match-hazard-laser = Laser
match-hazard-enemy = Kollision

match-assist-ship = Autopilot
match-assist-about-ship = Das Schiff weicht selbst aus, wenn du nicht steuerst.
match-assist-board = Auto-Match
match-assist-about-board = Juwelen matchen sich selbst, du achtest nur auf die Kugeln.

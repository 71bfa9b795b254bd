match-title = Match Made in Bullet Hell
match-tagline = Esquive d'une main. Aligne de l'autre.
match-logo =
    Match Made
    in
    Bullet Hell
match-marquee =
    Match Made in
    Bullet Hell
match-score = { $score } points
match-medal-third-stage = Histoire : va au niveau 3
match-medal-story = Finis l'histoire
match-medal-story-on-hard = Histoire en Difficile

match-stage-neon-boulevard = Boulevard Néon
match-stage-glacier-vault = Crypte gelée
match-stage-night-garden = Jardin noir
match-stage-the-clockworks = L'Horlogerie
match-stage-heart-of-hell = Cœur d'enfer
match-stage-haunted-ballroom = Le Bal hanté
match-stage-star-crossed = Astre maudit
match-boss-neon-boulevard = Feu Follet
match-boss-glacier-vault = Cœur de Glace
match-boss-night-garden = Fleur Bleue
match-boss-the-clockworks = Cinq-à-Sept
match-boss-heart-of-hell = Brise-Cœur
match-boss-haunted-ballroom = L'Ex
match-boss-star-crossed = Âme Sœur
match-mid-boss-neon-boulevard = Le Complice
match-mid-boss-glacier-vault = Le Frileux
match-mid-boss-night-garden = Tout-Miel
match-mid-boss-the-clockworks = Pot de Colle
match-mid-boss-heart-of-hell = Jalousie
match-mid-boss-haunted-ballroom = Chaperon
match-mid-boss-star-crossed = Bouche-Trou

match-greeting-neon-boulevard = « Te revoilà. On revient toujours vers la lumière. »
match-greeting-glacier-vault = « Je ne boude pas. Je ne te parle plus, c'est tout. »
match-greeting-night-garden = « On ne m'invite jamais à danser. Alors j'insiste. »
match-greeting-the-clockworks = « Pile à l'heure ! Je te case entre deux autres. »
match-greeting-heart-of-hell = « Le tien a l'air si fragile. Tu permets ? »
match-greeting-haunted-ballroom = « J'ai attendu devant l'autel. Et j'ai gardé le couteau. »
match-greeting-star-crossed = « Nous deux, c'est écrit là-haut. Essaie de l'effacer. »
match-last-words-neon-boulevard = « C'est donc ça, perdre la flamme… »
match-last-words-glacier-vault = « Bon. Je fonds peut-être. Un peu. »
match-last-words-night-garden = « Quelle belle danse. Garde-moi en herbier. »
match-last-words-the-clockworks = « Mon heure… a donc… sonné ? »
match-last-words-heart-of-hell = « Oh. C'est donc ce bruit-là. »
match-last-words-haunted-ballroom = « Va-t'en. Et garde la bague. »
match-last-words-star-crossed = « Dans une autre vie. Je te garde une place. »
match-mid-greeting-neon-boulevard = « Hé ! Tu as tapé dans l'œil de mon pote, là-bas. »
match-mid-greeting-glacier-vault = « Je suis prêt. Je crois. Trop tard pour filer ? »
match-mid-greeting-night-garden = « Reste un peu, mon chou. Reste à vie. »
match-mid-greeting-the-clockworks = « Je peux tenir la chandelle ? »
match-mid-greeting-heart-of-hell = « Sur qui tu tirais, là, à l'instant ? »
match-mid-greeting-haunted-ballroom = « Gardez vos distances, je vous prie. Bien plus que ça. »
match-mid-greeting-star-crossed = « Je l'ai oubliée. Embrasse-moi. »
match-mid-last-words-neon-boulevard = « Je lui parlerai de toi… »
match-mid-last-words-glacier-vault = « J'aurais dû rester sous la couette. »
match-mid-last-words-night-garden = « Et la douceur, alors ? »
match-mid-last-words-the-clockworks = « Ne bougez pas, je connais la sortie. »
match-mid-last-words-heart-of-hell = « Tu tires sur tout le monde, avoue. »
match-mid-last-words-haunted-ballroom = « Oh ! Je le dirai à votre mère. »
match-mid-last-words-star-crossed = « Oubliée… je te dis… oubliée… »

match-attack-first-glance = Œillade
match-attack-ring-bearer = Alliances
match-attack-head-spin = Vertige
match-attack-frosty-reception = Accueil glacial
match-attack-icebreaker = Brise-glace
match-attack-stonewall = Mur de glace
match-attack-loves-me-not = Un peu, beaucoup…
match-attack-clinging-vine = Étreinte
match-attack-full-bloom = Floraison
match-attack-second-hand = Trotteuse
match-attack-mixed-signals = Oui mais non
match-attack-ultimatum = Ultimatum
match-attack-cupids-arrows = Arc de Cupidon
match-attack-love-triangle = Trio amoureux
match-attack-heartstrings = Cœur serré
match-attack-till-death = À la mort
match-attack-double-date = Double jeu
match-attack-slippery-slope = Mauvaise pente
match-attack-cold-snap = Grand froid
match-attack-sweet-nothings = Mots doux
match-attack-golden-hour = Heure dorée
match-attack-tag-along = L'incruste
match-attack-speed-dating = Speed dating
match-attack-on-and-off = Va-et-vient
match-attack-green-eyed = Vert d'envie
match-attack-burning-bridges = Torchon brûlé
match-attack-arms-length = Pas touche
match-attack-curfew = Couvre-feu
match-attack-last-waltz = Ultime valse
match-attack-our-song = Notre slow
match-attack-bridal-veil = Voile blanc
match-attack-old-haunts = Vieux démons
match-attack-ghosted = Ghosting
match-attack-shooting-star = Astre filant
match-attack-on-the-rebound = Consolation
match-attack-honeymoon = Lune de miel
match-attack-star-struck = Sidération
match-attack-mutual-attraction = Atomes crochus
match-attack-total-eclipse = Éclipse
match-attack-ever-after = À jamais

match-counter-colour =
    { $colour ->
        [red] Aligne du rouge.
        [orange] Aligne de l'orange.
        [yellow] Aligne du jaune.
        [green] Aligne du vert.
        [blue] Aligne du bleu.
       *[purple] Garde un match violet pour le mur.
    }
match-counter-beat = Change de couleur quand la grille est dorée.
match-counter-thaw =
    { $count ->
        [one] Dégèle { $count } gemme.
       *[other] Dégèle { $count } gemmes.
    }
match-counter-lift-vine = Aligne une gemme sous une liane.
match-counter-lift-fuse = Élimine une minuterie.
match-counter-lift-thorn = Laisse faner une épine sans y toucher.
match-counter-lift-leech = Élimine une gemme à sangsue.
match-counter-lift-stone = Fais sauter une pierre ou mène-la en bas.
match-counter-lit = Élimine { $count } gemmes en case allumée.
match-counter-long = Élimine { $count } gemmes ou + d'un coup.
match-counter-cascade = Crée une cascade.
match-counter-across = Fais { $count } matchs horizontaux.
match-counter-down = Fais { $count } matchs verticaux.
match-counter-same = Aligne la couleur que tu portes déjà.
match-counter-colours = Élimine { $count } couleurs.
match-counter-gems = Élimine { $count } gemmes, vite.
match-counter-detonate = Active une spéciale.
match-counter-next = À venir : { $task }
match-counter-made = Contré ! Ses tirs blancs cessent.

match-mode-story = Histoire
match-mode-practice = Entraînement
match-mode-endless = Sans fin
match-mode-expedition = Expédition
match-mode-tutorial = Tutoriel
match-run = { $mode } en { $difficulty }
match-run-practice = Essai du niveau { $stage }, { $difficulty }
match-difficulty-easy = Facile
match-difficulty-normal = Normal
match-difficulty-hard = Difficile
match-difficulty-lunatic = Démentiel
match-colour-red = Rouge
match-colour-orange = Orange
match-colour-yellow = Jaune
match-colour-green = Vert
match-colour-blue = Bleu
match-colour-purple = Violet

match-ship-darling = Chouchou
match-ship-locket = Médaillon
match-ship-rascal = Canaille
match-about-ship-darling = Ta couleur tombe plus souvent dans la grille.
match-about-ship-locket = Garde chaque match jusqu'au suivant. Deux de même couleur tirent plus fort.
match-about-ship-rascal = Échange aussi en biais, mais n'absorbe rien.
match-weapon-missiles = Missiles
match-weapon-spread = Gerbe
match-weapon-laser = Laser
match-weapon-drone = Drone
match-weapon-lightning = Foudre
match-weapon-ring = Anneau
match-weapon-limpet = Ventouse
match-weapon-mines = Mines
match-weapon-pillar = Pilier
match-weapon-turret = Tourelle
match-weapon-tide = Marée
match-weapon-bubble = Bulle
match-weapon-boomerang = Boomerang
match-weapon-ricochet = Ricochet
match-weapon-lance = Lance
match-weapon-blades = Lames
match-weapon-gatling = Gatling
match-weapon-cloak = Cape
match-about-weapon-missiles = Ils trouvent seuls leur cible.
match-about-weapon-spread = Large, idéale de près.
match-about-weapon-laser = Tout droit, à travers tout.
match-about-weapon-drone = Se bat pour toi. Charge la vie.
match-about-weapon-lightning = Rebondit. Charge le bouclier.
match-about-weapon-ring = Efface les tirs autour de toi.
match-about-weapon-limpet = Colle à un ennemi et le ronge.
match-about-weapon-mines = Elles montent, puis guettent.
match-about-weapon-pillar = Un rayon qui reste où tu le poses.
match-about-weapon-turret = Tire sur place. Charge la vie.
match-about-weapon-tide = Frappe tout. Charge le bouclier.
match-about-weapon-bubble = Aucun tir n'y survit.
match-about-weapon-boomerang = Tranche à l'aller et au retour.
match-about-weapon-ricochet = Rebondit sur les bords.
match-about-weapon-lance = Ouvre la voie droit devant.
match-about-weapon-blades = Coupent les tirs. Chargent la vie.
match-about-weapon-gatling = Longue rafale. Charge le bouclier.
match-about-weapon-cloak = Dessous, aucun tir ne t'atteint.

match-curse-ember = Braise
match-curse-ice = Glace
match-curse-vine = Liane
match-curse-fuse = Minuterie
match-curse-thorn = Épine
match-curse-leech = Sangsue
match-curse-stone = Pierre
match-about-curse-ember = Vide ta jauge de ralenti. Aligne à côté.
match-about-curse-ice = Ne bouge ni ne s'aligne. Aligne à côté.
match-about-curse-vine = Ne bouge pas et se propage. Aligne-la.
match-about-curse-fuse = Élimine-la à temps, ou le boss tire une salve.
match-about-curse-thorn = L'éliminer lance une salve. Laisse-la faner.
match-about-curse-leech = Affaiblit tes chaînes tant qu'elle est là.
match-about-curse-stone = Fais-la sauter, ou mène-la tout en bas.

match-choice-relic = Ta relique
match-choice-route = Choisis ta voie
match-choice-status = Acte { $act } · { $score }
match-choice-curse = { $stage } : { $curse }
match-node-patrol = Patrouille
match-node-duel = Duel
match-node-haven = Refuge
match-node-boss = Soupirant
match-about-node-patrol = Des vagues, pour une relique.
match-about-node-duel = Tirs nourris et mini-boss : une relique et un demi-bouclier.
match-about-node-haven = Ni combat ni relique, mais une vie.
match-about-node-boss = Boss de l'acte. À chaque acte, le bouclier charge moins vite.
match-rank-1 = L'expédition telle quelle.
match-rank-2 = Ennemis plus coriaces.
match-rank-3 = Ennemis coriaces, plus de maléfices.
match-rank-4 = Ennemis coriaces, plus de maléfices et de tirs.
match-rank-5 = Comme au rang 4, avec une vie en moins.
match-relics-title = Reliques : { $open }/{ $count }
match-relics-locked =
    { $wins ->
        [one] Encore { $wins } expédition à gagner.
       *[other] Encore { $wins } expéditions à gagner.
    }

match-relic-lipstick = Rouge baiser
match-about-relic-lipstick = Tous les { $count } frôlés, 2 gemmes à ta couleur.
match-relic-matchbook = Allumettes
match-about-relic-matchbook = Tous les { $count } frôlés, une gemme jouable devient une flamme.
match-relic-feather = Plume
match-about-relic-feather = Tu frôles et absorbes de plus loin. Frôler charge le ralenti et le bouclier.
match-relic-hatpin = Épingle
match-about-relic-hatpin = Tous les { $count } frôlés, l'arme de ta couleur tire.
match-relic-silk-glove = Gant de soie
match-about-relic-silk-glove = { $count } frôlés chargent le bouclier.
match-relic-inkwell = Encrier
match-about-relic-inkwell = Tous les { $count } tirs absorbés, un match se fait dans la colonne sous toi.
match-relic-perfume = Parfum
match-about-relic-perfume = Tous les { $count } tirs absorbés, l'arme de ta couleur tire.
match-relic-teacup = Tasse de thé
match-about-relic-teacup = Tous les { $count } tirs absorbés, le bouclier et le ralenti chargent.
match-relic-ribbon = Ruban
match-about-relic-ribbon = La couleur quittée reste sûre bien plus longtemps.
match-relic-handkerchief = Mouchoir
match-about-relic-handkerchief = Tous les { $count } tirs absorbés, les plus proches s'effacent.
match-relic-pocket-watch = Gousset
match-about-relic-pocket-watch = Les cascades figent les tirs et les rendent un instant inoffensifs.
match-relic-champagne = Champagne
match-about-relic-champagne = Cascade : le bouclier charge.
match-relic-music-box = Serinette
match-about-relic-music-box = Cascade : l'arme rouge tire aussi.
match-relic-snow-globe = Flocon
match-about-relic-snow-globe = Tous les { $count } échanges, les tirs se figent et les chaînes font alors double dégât.
match-relic-horseshoe = Fer à cheval
match-about-relic-horseshoe = Un L ou un T tire des deux côtés : il balaie tes arrières, lance l'arme orange et charge le bouclier.
match-relic-candle = Bougie
match-about-relic-candle = Quatre en ligne te protègent quelques secondes.
match-relic-firework = Fusée
match-about-relic-firework = Chaque gemme spéciale qui explose lance l'arme jaune et charge le bouclier.
match-relic-opera-glasses = Lorgnette
match-about-relic-opera-glasses = Les flammes rasent un plus grand carré.
match-relic-diamond-ring = Solitaire
match-about-relic-diamond-ring = Tous les { $count } échanges, reçois un prisme.
match-relic-sparkler = Étincelle
match-about-relic-sparkler = Combats et phases débutent avec des flammes.
match-relic-arrow = Flèche
match-about-relic-arrow = Tous les { $count } matchs verticaux, les tirs devant et derrière toi s'effacent.
match-relic-folding-fan = Éventail
match-about-relic-folding-fan = Un match horizontal balaie les tirs à côté et derrière toi.
match-relic-anchor = Ancre
match-about-relic-anchor = Les chaînes qui touchent le bas sont bien plus fortes.
match-relic-top-hat = Gibus
match-about-relic-top-hat = Un match dans les 2 rangées du haut fige les tirs.
match-relic-mood-ring = Opale
match-about-relic-mood-ring = Quand tu changes de couleur, les tirs proches en font autant.
match-relic-wedding-band = Alliance
match-about-relic-wedding-band = Aligne la couleur que tu portes : son arme tire encore, plus fort.
match-relic-dance-card = Bal masqué
match-about-relic-dance-card = { $count } changements de couleur lancent l'arme violette.
match-relic-rose = Rose
match-about-relic-rose = Chaîne rouge : l'arme verte tire aussi.
match-relic-umbrella = Parapluie
match-about-relic-umbrella = Les chaînes bleues effacent les tirs proches.
match-relic-lemon = Citron
match-about-relic-lemon = Chaîne jaune : plus de maléfices, et deux gemmes à ta couleur.
match-relic-orange-blossom = Néroli
match-about-relic-orange-blossom = Toutes les { $count } chaînes orange, explosion sur la grille.
match-relic-violet = Violette
match-about-relic-violet = Tous les { $count } tirs effacés, reçois une flamme.
match-relic-clover = Trèfle
match-about-relic-clover = Les chaînes vertes te protègent un instant.
match-relic-bouquet = Bouquet
match-about-relic-bouquet = Tous les { $count } ennemis tués, explosion sur la grille et le bouclier charge.
match-relic-key = Clé
match-about-relic-key = Chaque maléfice levé lance l'arme de ta couleur.
match-relic-love-letter = Billet doux
match-about-relic-love-letter = Contrer un boss charge le bouclier et te donne une flamme.
match-relic-bandage = Pansement
match-about-relic-bandage = Un coup reçu te donne un prisme et un peu de bouclier.
match-relic-sandglass = Sablier
match-about-relic-sandglass = Le ralenti dure bien plus, et chaque échange fige les tirs le temps d'un souffle.
match-relic-glass-heart = Cœur fragile
match-about-relic-glass-heart = Dégâts des chaînes presque triplés, et le bleu charge mieux le bouclier.
match-price-glass-heart = Coûte une vie.
match-relic-thorn-crown = Ronces
match-about-relic-thorn-crown = Chaînes bien plus puissantes.
match-price-thorn-crown = Une épine tous les { $count } échanges.
match-relic-blindfold = Bandeau
match-about-relic-blindfold = Hitbox minuscule, et le bleu charge mieux le bouclier.
match-price-blindfold = Tu n'absorbes rien.
match-relic-red-shoes = Escarpins
match-about-relic-red-shoes = Tirs ennemis ralentis.
match-price-red-shoes = Le ralenti se vide bien plus vite.
match-relic-poison-apple = Pomme fatale
match-about-relic-poison-apple = Tu gagnes deux vies.
match-price-poison-apple = Boss plus coriaces.
match-relic-ice-cube = Glaçon
match-about-relic-ice-cube = Chaque échange fige les tirs.
match-price-ice-cube = Et gèle une gemme.

match-half-ship = Vaisseau
match-half-board = Grille
match-action-up = Haut
match-action-down = Bas
match-action-left = Gauche
match-action-right = Droite
match-action-focus = Focus
match-action-slow = Ralenti
match-action-swap = Échanger
match-hint-left-stick = Stick gauche
match-hint-right-stick = Stick droit
match-hint-fly = Voler
match-hint-cursor = Curseur
match-hint-hold-to-swap = Échanger
match-hint-drag-or = Glisser, ou
match-hint-pick-up = Prendre
match-hint-touch-fly = Glisse ici pour voler
match-hint-touch-swap = Glisse pour échanger

match-menu-daily = Vol du jour
match-menu-online = Duo en ligne
match-menu-tutorial-first = D'abord, le tutoriel

match-setup-launch = Décoller
match-setup-mode = Mode
match-setup-stage = Niveau
match-setup-part = Section
match-setup-whole-stage = En entier
match-setup-phase = Phase { $number }
match-setup-difficulty = Difficulté
match-setup-ship = Vaisseau
match-setup-players = Joueurs
match-setup-one-player = Un
match-setup-two-players = Deux
match-setup-jumps = Curseur guidé
match-setup-jumps-on-pad = À la manette
match-setup-jumps-always = Toujours
match-setup-jumps-never = Jamais
match-setup-best = Record : { $best }
match-setup-no-score = Aucun score
match-setup-captured-count = Phases capturées : { $captured }/{ $count }
match-setup-colour = Couleur
match-setup-phase-list = Phases et records
match-setup-rank = Rang
match-setup-relics = Reliques
match-setup-take-up = Reprise, étape { $stop }
match-setup-take-up-daily = Reprise du jour, étape { $stop }
match-setup-new-expedition = Nouveau départ
match-setup-daily = Carte du jour
match-setup-confirm = Confirmer le départ
match-setup-best-today = Top du jour : { $best }
match-setup-expedition-title = 3 actes, 1 vaisseau
match-setup-about-confirm = Une expédition en pause sera perdue : celle du jour, sinon la plus courte.
match-setup-about-expedition = Choisis tes combats, puis une relique. Tu peux arrêter et reprendre.
match-setup-about-daily = La même carte pour tous aujourd'hui, en Normal, toutes reliques.
match-setup-about-take-up =
    { $relics ->
        [one] Laissée en { $difficulty }, avec { $relics } relique.
       *[other] Laissée en { $difficulty }, avec { $relics } reliques.
    }
match-setup-about-extra = Un soupirant de plus, pour qui a fini l'histoire.
match-setup-about-co-op = L'un pilote, l'autre aligne. On peut permuter après un boss.
match-setup-about-easy =
    { $lives ->
        [one] { $lives } vie, moins de tirs et un ralenti illimité.
       *[other] { $lives } vies, moins de tirs et un ralenti illimité.
    }
match-setup-about-normal =
    { $lives ->
        [one] { $lives } vie et { $seconds } secondes de ralenti.
       *[other] { $lives } vies et { $seconds } secondes de ralenti.
    }
match-setup-about-hard =
    { $lives ->
        [one] { $lives } vie, face à des tirs plus denses et rapides.
       *[other] { $lives } vies, face à des tirs plus denses et rapides.
    }
match-setup-about-lunatic =
    { $lives ->
        [one] { $lives } vie, face à des tirs au maximum.
       *[other] { $lives } vies, face à des tirs au maximum.
    }
match-phases-title = Phases en { $difficulty }
match-phases-row = { $stage } : { $name }
match-phases-untried = Jamais tentée
match-phases-record = Essais { $tries } · Captures { $captures } · Record { $best }
match-online-ship = Pilote
match-online-board = Joue la grille

match-help-basics = Bases
match-help-fire-title = Aligne, tire
match-help-fire = Chaque chaîne vole au vaisseau. Tenir une gemme ralentit les tirs.
match-help-absorb-title = Prends la couleur
match-help-absorb = Le vaisseau prend la couleur alignée, et l'absorbe.
match-help-damage-title = L'abri a un prix
match-help-damage = Un ennemi subit ×{ $factor } des autres couleurs.
match-help-graze-title = Le blanc blesse
match-help-graze =
    { $count ->
        [one] Frôle les tirs. Chaque frôlé donne une flamme.
       *[other] Frôle les tirs. Tous les { $count } frôlés, reçois une flamme.
    }
match-help-weapons = Armes
match-help-gems = Gemmes
match-help-flame-title = Flamme : aligne { $count }
match-help-flame = Élimine ses voisines.
match-help-star-title = Étoile : L, T ou +
match-help-star = Vide rangée et colonne.
match-help-prism-title = Prisme : aligne { $count }
match-help-prism = Échangé, il élimine une couleur.
match-help-combination-title = Deux d'entre eux
match-help-combination = Échange-les : explosion géante.
match-help-gauge-title = Jauge de ralenti
match-help-gauge = Ralentir la vide. Les matchs la remplissent.
match-help-counter-title = Contre le boss
match-help-counter = Suis la consigne de la phase : plus de tirs blancs.
match-help-curses = Maléfices

match-lesson-heading = { $number }/{ $count } : { $title }
match-lesson-complete = C'est ça !
match-lesson-fly-title = Voler
match-lesson-fly = Déplace le vaisseau. Seul son point central est vulnérable.
match-lesson-focus-title = Focus
match-lesson-focus = Maintiens Focus en vol. Le vaisseau ralentit, pour mieux se faufiler.
match-lesson-focus-touch = Glisse lentement. Le vaisseau passe en focus et se faufile.
match-lesson-weapons-title = Six armes
match-lesson-weapons = Chaque couleur a son arme. Aligne { $count } couleurs différentes.
match-lesson-special-title = Spéciales
match-lesson-special = Quatre en ligne, ou un L, crée une gemme spéciale. Aligne cette flamme pour voir.
match-lesson-meters-title = Deux jauges
match-lesson-meters = Le bleu charge le bouclier, le vert la vie. Aligne l'un d'eux pour finir sa jauge.
match-lesson-match-title = Aligner
match-lesson-match = Échange deux gemmes pour en aligner trois. Ce match fait tirer le vaisseau.
match-lesson-absorb-title = Absorber
match-lesson-absorb = Les tirs de ta couleur pâlissent et sont inoffensifs. Fonce dedans.
match-lesson-recolour-title = Autre couleur
match-lesson-recolour =
    { $colour ->
        [red] Le vaisseau prend la couleur alignée. Aligne du rouge pour te protéger.
        [orange] Le vaisseau prend la couleur alignée. Aligne de l'orange pour te protéger.
        [yellow] Le vaisseau prend la couleur alignée. Aligne du jaune pour te protéger.
        [green] Le vaisseau prend la couleur alignée. Aligne du vert pour te protéger.
        [blue] Le vaisseau prend la couleur alignée. Aligne du bleu pour te protéger.
        [purple] Le vaisseau prend la couleur alignée. Aligne du violet pour te protéger.
       *[other] Le vaisseau prend la couleur alignée. Alignes-en une autre pour te protéger.
    }
match-lesson-slow-title = Rien ne presse
match-lesson-slow = Prends une gemme et tiens-la. Tout ralentit tant que dure la jauge au sablier.
match-lesson-graze-title = Frôler
match-lesson-graze = Le blanc blesse toujours. Passe tout près pour le frôler et gagner une flamme.
match-lesson-thaw-title = Le dégel
match-lesson-thaw = Les boss gèlent des gemmes. Aligne à côté et libères-en { $count }.
match-lesson-fight-title = Combattre
match-lesson-fight =
    { $count ->
        [one] Détruis { $count } lanterne. Toute couleur sauf la sienne fait double dégât.
       *[other] Détruis { $count } lanternes. Toute couleur sauf la leur fait double dégât.
    }

match-hud-stage = Niveau { $stage }
match-hud-extra = Bonus
match-hud-round = Manche { $round }
match-hud-stop = Étape { $stop }/{ $stops }
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } s
match-hud-overtime = { $place } · Furie
match-hud-shield = Bouclier
match-hud-shield-full = Bouclier OK
match-hud-life = Vie
match-hud-life-full = Vie gagnée
match-hud-graze = Frôlés
match-hud-you-fly = Tu pilotes
match-hud-you-match = Tu alignes
match-hud-player-flies = J{ $player } pilote

match-banner-boss = Un soupirant arrive
match-banner-mid-boss = On s'incruste
match-banner-flawless = Capture ! +{ $bonus }
match-banner-phase-beaten = Phase brisée
match-banner-timed-out = Trop tard : bonus nul
match-banner-boss-beaten = { $boss } tombe
match-banner-traded = On permute
match-banner-traded-caption = Le pilote prend la grille
match-news-fired = { $weapon }, force { $power }
match-news-shuffling = Bloqué : on mélange
match-news-shield = Bouclier !
match-news-extra-life = Vie bonus !
match-news-bullets-scored =
    { $count ->
        [one] { $count } tir converti
       *[other] { $count } tirs convertis
    }

match-continue-title = Continuer ?
match-continue-detail = Ton score repart de 0.
match-continue-yes = Continuer
match-continue-no = Abandonner
match-trade-title = On permute ?
match-trade-detail = Le pilote prend la grille.
match-trade-yes = Permuter
match-trade-no = Garder

match-ending-story =
    Le match
    parfait
match-ending-defeat =
    Fin de
    partie
match-ending-tutorial =
    Ça
    matche !
match-ending-expedition =
    Enfin de
    retour
match-ending-cleared =
    Voie
    libre
match-ending-epilogue =
    { $count } soupirants éconduits.
    L'enfer dort, ce soir.

match-results-victory = Victoire !
match-results-cleared = Réussi !
match-results-defeat = Défaite
match-results-tutorial-done = On décolle !
match-results-bosses-waiting =
    { $count ->
        [one] { $count } soupirant attend.
       *[other] { $count } soupirants attendent.
    }
match-results-round = Manche { $round }, { $difficulty }
match-results-boss-beaten = { $boss } tombe en { $difficulty }
match-results-stage = Niveau { $number } : { $name }, { $difficulty }
match-results-with-new-best = { $outcome } · Record !
match-results-with-best = { $outcome } · Top { $best }
match-results-expedition = { $place }, rang { $rank }, en { $difficulty }
match-results-new-relics = Nouvelles reliques !
match-results-new-rank = Rang supérieur débloqué !
match-results-new-relics-and-rank = Nouvelles reliques et rang supérieur !
match-results-practise = Réviser { $name }
match-results-again = Redécoller
match-results-start-story = Mode Histoire
match-results-modes = Modes
match-stat-score = Score
match-stat-bosses = Boss
match-stat-enemies = Ennemis
match-stat-bullets = Tirs
match-stat-grazes = Frôlés
match-stat-last-hit = Dernier coup
match-stat-hits = Coups reçus
match-stat-continues = Continues
match-hazard-red = Tir rouge
match-hazard-orange = Tir orange
match-hazard-yellow = Tir jaune
match-hazard-green = Tir vert
match-hazard-blue = Tir bleu
match-hazard-purple = Tir violet
match-hazard-white = Tir blanc
match-hazard-laser = Laser
match-hazard-enemy = Collision

match-assist-ship = Pilote auto
match-assist-about-ship = Le vaisseau esquive seul quand tu ne le diriges pas.
match-assist-board = Match auto
match-assist-about-board = Les gemmes s'alignent seules : tu peux surveiller les tirs.

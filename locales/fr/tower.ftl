tower-title = Tower Topplers
tower-tagline = Roule. Accorde les faces. Renverse ton rival.
tower-rematch = Revanche
tower-characters = Personnages
tower-feat-bronze = Bats l'échelle Bronze
tower-feat-silver = Bats l'échelle Argent
tower-feat-gold = Bats l'échelle Or
tower-score = { $score } dégâts
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

tower-action-left = Gauche
tower-action-right = Droite
tower-action-grab = Saisir
tower-action-first-ability = Pouvoir 1
tower-action-second-ability = Pouvoir 2
tower-action-any-ability = Pouvoir
tower-touch-undo = Annuler
tower-touch-reset = Refaire

tower-class-mason = Maçon
tower-class-sapper = Sapeur
tower-class-warden = Gardien
tower-class-duelist = Duelliste
tower-class-bowler = Bouliste
tower-class-alchemist = Alchimiste
tower-talent-run_up = Élan
tower-talent-wanted_colour = Couleur cible
tower-ability-flatten = Aplanir
tower-ability-strike = Carreau
tower-ability-dye = Teinture
tower-ability-petrify = Pétrifier
tower-ability-blast = Dynamite
tower-ability-booster = Vérin
tower-ability-buttress = Contrefort
tower-ability-transmute = Transmuter
tower-ability-crane = Grue
tower-ability-foundation = Fondation
tower-ability-bomb = Bombe
tower-ability-rocket = Fusée
tower-ability-brace = Étai
tower-ability-bulwark = Rempart
tower-ability-overdrive = Turbo
tower-ability-prism = Prisme
tower-effect-crane =
    { $moves ->
        [one] { $moves } coup, toute hauteur, sans pivot
       *[other] { $moves } coups, toute hauteur, sans pivot
    }
tower-effect-foundation = Une ligne monte
tower-effect-brace = Fait reculer le minuteur
tower-effect-prism = Un bloc s'accorde avec tout
tower-effect-bomb = Casse { $crater }, puis { $blocks } si elle explose
tower-effect-rocket = Casse { $crater }, puis { $depth } sauf renvoi
tower-effect-bulwark = Pare jusqu'à { $damage } dégâts
tower-effect-overdrive = { $seconds } s : roule vite, combo figé
tower-effect-flatten = { $blocks } blocs vont des pics aux creux
tower-effect-strike = { $rolls } roulades marquent sans lâcher
tower-effect-dye = Les dessus prennent la couleur cible
tower-effect-petrify = Pétrifie { $blocks } sommets du rival
tower-effect-blast = Marque en soufflant { $blocks } blocs de tes pics
tower-effect-booster = Monte tes creux de { $blocks } blocs en tout
tower-effect-buttress = { $lines } lignes épargnent tes creux
tower-effect-transmute = { $columns } creux montent en couleur cible
tower-effect-run-up = +{ $percent } % par colonne roulée en plus
tower-effect-wanted-colour = +{ $percent } % par accord en couleur cible
tower-bonus = +{ $percent } %

tower-level-1 = Novice
tower-level-2 = Bâtisseur
tower-level-3 = Contremaître
tower-level-4 = Architecte
tower-level-5 = Légende
tower-player-1 = Joueur 1
tower-player-2 = Joueur 2
tower-seat-you = Toi
tower-seat-friend = Pote
tower-seat-computer = Ordi

tower-menu-learn = Apprendre
tower-menu-skip = Je connais
tower-menu-versus = Duel
tower-menu-climb = L'Ascension
tower-menu-solo = Solo
tower-menu-score-attack = Score max
tower-menu-lessons = Leçons
tower-menu-match-me = À mon niveau
tower-menu-rivals = Rivaux
tower-menu-daily-puzzle = Quotidien
tower-menu-own-puzzles = Créer le tien
tower-menu-ladder = Échelle
tower-menu-puzzles = Puzzles
tower-menu-endless = Sans fin
tower-menu-daily = Tour du jour
tower-menu-tutorial = Tutoriel
tower-menu-help = Règles
tower-menu-computer = Contre l'ordi
tower-menu-level = Niveau
tower-menu-friend = Entre potes
tower-menu-length = Durée
tower-menu-online = Jeu en ligne
tower-note-versus = Contre l'ordi, ou un pote ici ou en ligne
tower-note-match-me = Duel équilibré : { $rival }, pour ta cote de { $rating }
tower-note-rivals = Douze rivaux, chacun son style
tower-note-climb = Campagne en quatre arènes : { $stars }/{ $total } étoiles
tower-note-solo = Score max, sans fin et tour du jour
tower-note-score-attack = Un max de dégâts en 2 minutes
tower-note-lessons = Le tutoriel, les explosifs, chaque classe
tower-note-own-puzzles = Crée un puzzle, partage-le par lien ou fichier
tower-note-online = Partage un code ou un lien
tower-note-ladder = Bats quatre niveaux de suite
tower-note-endless = En solo contre le minuteur
tower-note-daily = La tour sans fin du jour, la même pour tous
tower-note-help = Les règles, en trois images
tower-note-friend = Un clavier pour deux, ou des manettes
tower-note-tutorial =
    { $count ->
        [one] { $count } leçon courte : trois minutes au plus
       *[other] { $count } leçons courtes : trois minutes au plus
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [one] Une manche
       *[other] { $rounds } manches
    }
tower-menu-character = Personnage

tower-record-endless = Ton record : { $time }
tower-record-against = Contre { $rival } : { $won } V, { $lost } D
tower-record-against-rival = Contre { $rival } : { $won } V, { $lost } D
tower-record-score-attack = Record de dégâts : { $damage }
tower-record-puzzles = Résolus : { $solved }/{ $total }, dont { $gold } en or

tower-characters-choose = Choisir
tower-characters-ready = On y va
tower-characters-is-ready = OK !
tower-characters-card = { $player } : { $class }
tower-characters-level = Niveau { $level }/{ $total }
tower-characters-strength = Force { $attack } % · Défense { $resistance } % · Jauge { $meter } %

tower-ladder-name-bronze = Bronze
tower-ladder-name-silver = Argent
tower-ladder-name-gold = Or
tower-ladder-start = Grimper
tower-ladder-continue = Continuer
tower-ladder-not-won = À conquérir
tower-ladder-wins = Gagnée × { $wins }

tower-help-roll-title = 1. Roule
tower-help-roll = Maintiens Saisir pour prendre le bloc sous tes pieds, puis roule-le à gauche ou à droite. Il pivote.
tower-help-match-title = 2. Accorde
tower-help-match = Lâche quand une face touche sa couleur. Ta tour grandit, et les dégâts filent vers ton rival.
tower-help-survive-title = 3. Survis
tower-help-survive = Le minuteur ronge ta base, et les dégâts ôtent les blocs marqués, sauf accord en riposte. Colonne vide : perdu.
tower-help-move-keys = Bouger et rouler
tower-help-start = Jouer
tower-help-done = Compris

tower-hud-lines = Lignes
tower-hud-blocked = Paré !
tower-hud-combo = Combo
tower-hud-ghost = Fantôme
tower-hud-rival-lines = Lignes { $lines }
tower-hud-damage = Dégâts { $damage }
tower-hud-moves = Coups { $moves }

tower-hint-undo = Annuler
tower-hint-restart = Refaire
tower-hint-walk-and-climb = Marche, grimpe
tower-hint-roll = Rouler
tower-hint-let-go = Lâcher
tower-hint-hold = Tenir
tower-hint-walk = Marcher
tower-hint-grab-by-touch = Tiens Saisir sur un bloc
tower-hint-grab = Maintenir
tower-hint-find-match = Roule : une face s'allumera
tower-hint-match = Accord ! Lâche !

tower-banner-start = Bâtis !
tower-banner-faster = Ça s'accélère !
tower-banner-tutorial-done = Bravo !
tower-banner-time = Terminé !
tower-solved = Résolu !
tower-banner-toppled = Patatras !
tower-banner-round-drawn = Manche nulle
tower-banner-round-won = Manche gagnée
tower-banner-final-round = La belle
tower-banner-round-winner = Manche pour { $player }
tower-banner-round = Manche { $number }

tower-callout-bomb = Désamorce-la !
tower-callout-rocket = Fusée ! Redresse
tower-callout-defused = Désamorcée !
tower-callout-sent-back = Renvoyée !
tower-callout-stone = Pierre !
tower-callout-last-block = Plus qu'un !
tower-callout-miss = Raté
tower-callout-match = Accord !
tower-callout-double = Doublé !
tower-callout-triple = Triplé !
tower-callout-smash = Vlan !
tower-callout-on-fire = En feu !
tower-callout-petrified = Pétrifié !

tower-lesson-heading = { $number }/{ $total } : { $title }
tower-lesson-progress = { $done } sur { $goal }
tower-lesson-passed = Bien joué !
tower-lesson-skipped = À la suivante
tower-lesson-title-walk = Marcher
tower-lesson-title-roll = Rouler
tower-lesson-title-match = Accorder
tower-lesson-title-combo = Combo
tower-lesson-title-cancel = Parer
tower-lesson-title-line = Le minuteur
tower-lesson-title-defuse = Bombes
tower-lesson-title-turn_rocket = Fusées
tower-lesson-match-slip = Roule jusqu'à voir une étoile
tower-lessons-explosives = Bombes et fusées
tower-lessons-unasked = Leçons auto
tower-teach-walk = Va à droite, au drapeau. Pousse contre un mur pour y grimper.
tower-teach-counted-roll =
    { $count ->
        [one] Maintiens Saisir pour prendre le bloc sous tes pieds, et roule-le une fois. Il pivote.
       *[other] Maintiens Saisir pour prendre le bloc sous tes pieds, et roule-le { $count } fois. Il pivote.
    }
tower-teach-match = Roule à droite : quand une face touche sa couleur, une étoile brille. Lâche ! Une flèche ? Roule encore une fois.
tower-teach-counted-combo =
    { $count ->
        [one] Fais un accord avant que la barre de combo se vide : saisis, roule, lâche, répète.
       *[other] Fais { $count } accords avant que la barre de combo se vide : saisis, roule, lâche, répète.
    }
tower-teach-cancel = Des dégâts visent les blocs marqués. Tes accords les parent : fais-en deux.
tower-teach-line = Quand le disque violet est plein, la ligne du bas saute. Colonne vide, c'est perdu : comble le creux.
tower-teach-defuse = Une bombe souffle trois colonnes. Tout accord avec ou contre elle la désamorce : roule dessus et lâche.
tower-teach-turn_rocket = Une fusée part où elle pointe. Roule-la nez en haut, puis lâche pour la renvoyer.
tower-teach-run_up = Plus un bloc roule loin, plus son accord frappe fort. Roule celui-ci à droite, jusqu'au rouge.
tower-teach-wanted_colour = Un accord de la couleur près de ta tête frappe plus fort, puis elle change. Roule à droite, sur le rouge.
tower-teach-ability = Les accords chargent la jauge des pouvoirs. Utilise { $ability } : { $details }
tower-teach-crane = le bloc franchit tout mur. Puis saisis, va à droite et lâche.
tower-teach-foundation = toutes tes colonnes montent.
tower-teach-bomb = ton rival devra s'arrêter pour la désamorcer.
tower-teach-rocket = elle perce la tour de ton rival, sauf s'il la retourne.
tower-teach-brace = le minuteur violet recule.
tower-teach-bulwark = tu pares les dégâts qui arrivent.
tower-teach-overdrive = tu roules vite et ton combo attend. Puis fais deux accords.
tower-teach-prism = ton prochain bloc s'accorde avec tout. Roule-le une fois et lâche.
tower-teach-flatten = des blocs passent de tes pics à tes creux.
tower-teach-strike = chaque accord marque sans lâcher. Puis saisis, et roule sans arrêt.
tower-teach-dye = les dessus prennent ta couleur cible. Roule sur l'un d'eux et lâche.
tower-teach-petrify = des sommets de ton rival se changent en pierre.
tower-teach-blast = tes pics sautent et rapportent des points.
tower-teach-booster = tes creux remontent.
tower-teach-buttress = les prochaines lignes épargnent tes colonnes basses.
tower-teach-transmute = tes creux montent, coiffés de ta couleur cible.
tower-retry-match = Attends l'étoile pour lâcher
tower-retry-combo = Un peu plus vite
tower-retry-cancel = Aïe. Accorde plus tôt
tower-retry-line = Un trou ! Comble le creux
tower-retry-fuse = Trop tard. Réessaie
tower-retry-talent = Un accord, sans bonus

tower-results-tutorial = À l'assaut !
tower-results-tutorial-caption = Les accords chargent aussi la jauge de tes pouvoirs
tower-results-lessons-caption = Tout est dans le menu Leçons
tower-results-missed-star = À faire : { $goal }
tower-results-summit = Le sommet !
tower-results-stars =
    { $count ->
        [one] Une étoile !
        [2] 2 étoiles !
       *[other] 3 étoiles !
    }
tower-run-computer = Contre { $rival }
tower-run-friend = Contre un pote
tower-run-ladder = Échelle { $ladder }, rival { $number }
tower-run-climb = Ascension : { $fight }
tower-run-puzzle = Puzzle : { $title }
tower-ending-endless = Patatras
tower-ending-tutorial = Terminé
tower-ending-puzzle = Résolu
tower-results-draw = Égalité
tower-results-win = Victoire !
tower-results-loss = Défaite
tower-results-champion = Triomphe !
tower-results-new-best = Record battu
tower-stat-rating = Cote
tower-stat-rounds = Manches
tower-stat-matches = Accords
tower-stat-misses = Ratés
tower-stat-best-combo = Combo max.
tower-stat-damage = Dégâts
tower-stat-moves = Coups
tower-stat-for-gold = Pour l'or
tower-stat-your-best = Ton record
tower-again-first-rival = Au 1er rival
tower-again-on = Place au jeu
tower-again-next-fight = Duel suivant
tower-again-retry = Réessayer
tower-again-next-rival = Au suivant
tower-again-next-ladder = Plus haut
tower-again-same-ladder = Regrimper
tower-again-endless = Rejouer
tower-again-next-puzzle = Suivant
tower-menu-modes = Modes
tower-results-winner = { $player } gagne !
tower-results-last-round = Dernière manche : { $time }
tower-results-rung = Échelle { $ladder } : rival { $number }/{ $total }
tower-results-endless = Tu as tenu { $time }
tower-results-gold = Or !
tower-results-silver = Argent !
tower-results-bronze = Bronze !

tower-goal-matches =
    { $count ->
        [one] Fais un accord
       *[other] Fais { $count } accords
    }
tower-goal-combo =
    { $count ->
        [one] { $count } accord, 0 raté
       *[other] { $count } accords, 0 raté
    }
tower-goal-sides =
    { $count ->
        [one] Accord à { $count } face
       *[other] Accord à { $count } faces
    }
tower-goal-damage =
    { $count ->
        [one] Fais { $count } dégât
       *[other] Fais { $count } dégâts
    }
tower-goal-lines =
    { $count ->
        [one] Va à { $count } ligne
       *[other] Va à { $count } lignes
    }
tower-goal-disarm = Neutralise bombes et fusées
tower-goal-progress = { $goal } : { $done }/{ $wanted }
tower-puzzle-out-of-moves = À court : annule
tower-puzzle-untitled = Puzzle
tower-puzzle-details = { $goal } · Or en { $gold }
tower-puzzle-details-with-best = { $goal } · Or en { $gold } · Ton record : { $best }
tower-puzzle-drop-a-file = Dépose ici le fichier d'un pote pour y jouer

tower-quote = { $rival } : « { $line } »
tower-quoted = « { $line } »
tower-rivals-heading = Rivaux · Ta cote : { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Cote { $rating }
tower-rivals-even = Cote { $rating } : à ta mesure
tower-style-combo_chaser = As du combo
tower-style-builder = Construction
tower-style-bomber = Explosifs
tower-style-counter_puncher = Contre-attaque
tower-rival-pip = Pip
tower-greeting-pip = C'est le bon sens ?
tower-boast-pip = C'est moi ? C'est moi !
tower-hurt-pip = Oh. C'était un mur porteur ?
tower-victory-pip = Quand maman saura ça !
tower-defeat-pip = J'empilerai plus droit.
tower-rival-fizz = Fizz
tower-greeting-fizz = J'ai juste deux-trois bombes.
tower-boast-fizz = Badaboum ! Euh, pardon.
tower-hurt-fizz = Hé, c'est mon job !
tower-victory-fizz = Quel. Beau. Boum.
tower-defeat-fizz = N'empêche, quel joli fracas.
tower-rival-skittle = Skittle
tower-greeting-skittle = On fait la course ? Perdu !
tower-boast-skittle = Encore, et encore !
tower-hurt-skittle = Aïe ! Je recompte.
tower-victory-skittle = Youpi ! On recommence ?
tower-defeat-skittle = Je vais m'asseoir un petit peu.
tower-rival-bramble = Bramble
tower-greeting-bramble = Après toi. J'insiste.
tower-boast-bramble = Qui s'y frotte…
tower-hurt-bramble = Hum. Il fallait élaguer.
tower-victory-bramble = Patience, jeune pousse.
tower-defeat-bramble = Belle récolte, ça.
tower-rival-ochre = Ochre
tower-greeting-ochre = Gare, peinture fraîche.
tower-boast-ochre = Quelle touche hardie.
tower-hurt-ochre = Tu as fait baver !
tower-victory-ochre = Je l'intitule Tour, à terre.
tower-defeat-ochre = La critique est aisée.
tower-rival-flick = Flick
tower-greeting-flick = Un clin d'œil et c'est plié.
tower-boast-flick = Un, deux, trois, à moi !
tower-hurt-flick = Touche. Je l'admets.
tower-victory-flick = Plus vite, voyons !
tower-defeat-flick = Tu l'as vu venir ?
tower-rival-cinder = Cinder
tower-greeting-cinder = Jolie tour. Bien assurée ?
tower-boast-cinder = Tic, tac, tic…
tower-hurt-cinder = Ça, ça pique.
tower-victory-cinder = La suie te va.
tower-defeat-cinder = Mèches humides. Sûr.
tower-rival-tumble = Tumble
tower-greeting-tumble = À toi de pointer, té.
tower-boast-tumble = Et vlan, carreau !
tower-hurt-tumble = Ouille. Dans le décor.
tower-victory-tumble = Fanny, peuchère !
tower-defeat-tumble = Je perds la boule.
tower-rival-rook = Rook
tower-greeting-rook = Nul ne passe. Essaie donc.
tower-boast-rook = Rendu, avec les intérêts.
tower-hurt-rook = Une brèche ? Jamais !
tower-victory-rook = La porte tient.
tower-defeat-rook = Passe donc.
tower-rival-vesper = Vesper
tower-greeting-vesper = Ne bouge pas. C'est indolore.
tower-boast-vesper = La pierre, quel repos.
tower-hurt-vesper = Mes fioles !
tower-victory-vesper = Tu fais une belle statue.
tower-defeat-vesper = Curieux. Prenons des notes.
tower-rival-granite = Granite
tower-greeting-granite = J'étais là avant les collines.
tower-boast-granite = Pierre après pierre.
tower-hurt-granite = Une fissure. J'ai vu pire.
tower-victory-granite = Apprends à bâtir pour durer.
tower-defeat-granite = Du solide, la jeunesse.
tower-rival-zenith = Zenith
tower-greeting-zenith = Te voilà donc. Danse avec moi.
tower-boast-zenith = Suis-moi.
tower-hurt-zenith = Ah, enfin !
tower-victory-zenith = Quelle solitude, là-haut.
tower-defeat-zenith = Le sommet est à toi.

tower-climb-heading = Ascension · { $stars }/{ $total } étoiles
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight }, contre { $rival }
tower-climb-locked = Gagne l'un des deux duels précédents
tower-climb-no-twist = Duel classique
tower-arena-meadow = Pré des Moulins
tower-arena-foundry = La Fonderie
tower-arena-glacier = Glacier boréal
tower-arena-storm = Pic Tempête
tower-twist-stone = Sol pierreux
tower-twist-ragged = Sol inégal
tower-twist-three_colours = Tricolore
tower-twist-bomb_storm = Bombardement
tower-twist-giant = Tour géante
tower-about-twist-stone = Des blocs de pierre montent, sans accord possible
tower-about-twist-ragged = Les deux tours ont des pics et des creux
tower-about-twist-three_colours = Sans le bleu, les accords pleuvent
tower-about-twist-bomb_storm = Pluie de bombes sur les deux tours
tower-about-twist-giant = La tour rivale fait presque le double
tower-star-win = Gagne
tower-star-within = Gagne en { $time }
tower-star-combo = Gagne avec un combo { $count }
tower-star-big-matches = Gagne avec { $count } doublés ou triplés
tower-star-misses =
    { $count ->
        [one] Gagne avec { $count } raté max.
       *[other] Gagne avec { $count } ratés max.
    }
tower-star-lines = Gagne avec { $count } lignes
tower-star-defused =
    { $count ->
        [one] Gagne, désamorce 1 bombe
       *[other] Gagne, désamorce { $count } bombes
    }
tower-fight-first-footing = Premier étage
tower-fight-molehills = Taupinières
tower-fight-sparks = Étincelles
tower-fight-primaries = Primaires
tower-fight-rolling-hills = Monts et vaux
tower-fight-the-haystack = La Meule
tower-fight-slag = Scories
tower-fight-the-anvil = L'Enclume
tower-fight-blasting-day = Tir de mine
tower-fight-crucible = Le Creuset
tower-fight-scrap-heap = Ferraille
tower-fight-the-chimney = La Cheminée
tower-fight-thin-ice = Glace mince
tower-fight-crevasses = Crevasses
tower-fight-hail = Grêle
tower-fight-moraine = Moraine
tower-fight-black-ice = Verglas
tower-fight-the-iceberg = L'Iceberg
tower-fight-first-thunder = Ça gronde
tower-fight-the-gatehouse = La Herse
tower-fight-stone-rain = Éboulis
tower-fight-the-eye = L'Œil
tower-fight-the-colossus = Le Colosse
tower-fight-the-summit = Le Sommet

tower-review-moment = Moment
tower-review-take-over = Reprendre d'ici
tower-review-round = Manche
tower-review-player = Joueur
tower-review-nothing = Le coach n'a pas trouvé mieux dans cette manche.
tower-review-cost =
    { $blocks ->
        [one] À { $time }, tu pouvais gagner +{ $blocks } bloc
       *[other] À { $time }, tu pouvais gagner +{ $blocks } blocs
    }
tower-review-played = Joué : { $gain }
tower-review-better = Mieux : { $gain }
tower-review-showing-better = Meilleur coup
tower-review-showing-played = Le coup joué
tower-gain-miss = un raté
tower-gain-defusal = désamorçage, dégâts { $damage }
tower-gain-match =
    { $sides ->
        [1] accord, dégâts { $damage }, blocs +{ $raised }
        [2] doublé, dégâts { $damage }, blocs +{ $raised }
       *[other] triplé, dégâts { $damage }, blocs +{ $raised }
    }

tower-own-new = Nouveau
tower-own-paste = Coller lien
tower-own-row = { $number } : { $goal }
tower-own-title = Création { $number }
tower-own-full = Efface un puzzle pour faire de la place
tower-editor-redo = Rétablir
tower-editor-options = Plus
tower-editor-play = Jouer
tower-editor-count = Combien
tower-editor-columns = Colonnes
tower-editor-link = Partager
tower-editor-file = Enregistrer
tower-editor-delete = Effacer
tower-editor-delete-again = Rappuie pour l'effacer
tower-editor-which-side = Quelle face peindre ? Presse une flèche
tower-editor-searching =
    { $moves ->
        [one] Calcul… plus de { $moves } coup
       *[other] Calcul… plus de { $moves } coups
    }
tower-editor-solved = Coups min. : { $moves }
tower-editor-impossible = Aucune solution
tower-editor-too-large =
    { $moves ->
        [one] Trop long à résoudre : plus de { $moves } coup
       *[other] Trop long à résoudre : plus de { $moves } coups
    }
tower-editor-already-met = Objectif atteint sans jouer
tower-editor-nothing-to-disarm = Ajoute une bombe, ou une fusée à redresser
tower-tool-block = Bloc : ajouter, ou rendre normal
tower-tool-stone = Pierre : ni déplacement ni accord
tower-tool-bomb = Bombe : à accorder
tower-tool-rocket = Fusée : sûre nez en haut
tower-tool-paint = Peindre : choisis une face d'un bloc
tower-tool-turn = Un quart de tour
tower-tool-erase = Ôter un bloc
tower-tool-start = Départ : la colonne du joueur

tower-pack-heading = { $pack } ({ $number }/{ $total })
tower-daily-puzzle-title = Jour { $day }
tower-daily-puzzle-record = Résolus : { $days }
tower-pack-name-turning = Rotations
tower-pack-idea-turning = Compte bien : une roulade, un quart de tour.
tower-pack-name-steps = Marches
tower-pack-idea-steps = Monter fait un demi-tour ; descendre, un quart.
tower-pack-name-detours = Détours
tower-pack-idea-detours = Un coup sans accord peut en préparer un.
tower-pack-name-doubles = Doublés
tower-pack-idea-doubles = Crée un coin qui va à deux faces.
tower-pack-name-combos = Combos
tower-pack-idea-combos = Chaque accord doit préparer le suivant.
tower-pack-name-pits = Creux
tower-pack-idea-pits = Un accord monte sa colonne : fais-le en bas.
tower-pack-name-bombs = Bombes
tower-pack-idea-bombs = Accorde une bombe, ou amène-lui un bloc.
tower-pack-name-rockets = Fusées
tower-pack-idea-rockets = Trouve comment finir nez en haut.
tower-pack-name-damage = Dégâts
tower-pack-idea-damage = Finis par le plus gros accord.
tower-pack-name-triples = Triplés
tower-pack-idea-triples = Bâtis une niche, puis comble-la.

tower-puzzle-title-one-good-turn = Un bon tour
tower-puzzle-hint-one-good-turn = Saisis le bloc sous toi, roule-le à droite et lâche. Jaune contre jaune.
tower-puzzle-title-keep-rolling = Ça roule
tower-puzzle-hint-keep-rolling = Chaque roulade compte un coup et fait un quart de tour.
tower-puzzle-title-leg-up = Marchepied
tower-puzzle-hint-leg-up = Un bloc qui monte une marche fait un demi-tour.
tower-puzzle-title-two-of-a-kind = La paire
tower-puzzle-hint-two-of-a-kind = Marcher est gratuit, réfléchir aussi.
tower-puzzle-title-corner-stone = Au coin
tower-puzzle-hint-corner-stone = Place d'abord un bloc, pour que le suivant touche deux couleurs à la fois.
tower-puzzle-title-pothole = Nid-de-poule
tower-puzzle-hint-pothole = Comble le creux. Un accord glisse de la pierre dessous, ça aide aussi.
tower-puzzle-title-hat-trick = Et de trois
tower-puzzle-hint-hat-trick = Ici, le combo n'expire pas. Seul un raté le brise.
tower-puzzle-title-detour = Détour
tower-puzzle-hint-detour = Un coup sans accord peut quand même être le bon.
tower-puzzle-title-this-way-up = Nez en l'air
tower-puzzle-hint-this-way-up = Roule la fusée pour qu'elle pointe vers le ciel.
tower-puzzle-title-short-fuse = Mèche courte
tower-puzzle-hint-short-fuse = Fais un accord avec la bombe, ou contre elle.
tower-puzzle-title-heavy-hitter = Poids lourd
tower-puzzle-hint-heavy-hitter = Un doublé fait 8 dégâts, et chaque cran de combo ajoute un tiers.
tower-puzzle-title-snug = Sur mesure
tower-puzzle-hint-snug = Bâtis une niche dont les trois côtés vont au bloc.
tower-puzzle-title-well-well = Et puits ?
tower-puzzle-title-moving-house = Déménagement
tower-puzzle-title-double-trouble = Coup double
tower-puzzle-title-wrecking-crew = Démolisseurs
tower-puzzle-title-small-company = Petit comité
tower-puzzle-hint-small-company = Deux blocs ne marquent ensemble qu'une fois.
tower-puzzle-title-long-run-up = Grand élan
tower-puzzle-title-four-on-the-floor = Quatre à quatre
tower-puzzle-title-high-five = Tope là !
tower-puzzle-title-fireworks = Artifices
tower-puzzle-title-deep-end = Grand bain
tower-puzzle-title-keystone = Clé de voûte
tower-puzzle-title-crescendo = Crescendo
tower-puzzle-hint-crescendo = Garde le plus gros accord pour la fin du combo.
tower-puzzle-title-six-pack = Pack de six
tower-puzzle-title-bomb-squad = Déminage
tower-puzzle-title-master-joiner = Ébéniste
tower-puzzle-title-landslide = Éboulement
tower-puzzle-title-musical-chairs = Chassé-croisé
tower-puzzle-title-lucky-seven = Sept lieues
tower-puzzle-title-juggler = Jonglerie
tower-puzzle-title-perfect-ten = Dix sur dix
tower-puzzle-title-there-and-back = Aller-retour
tower-puzzle-title-third-time-lucky = Jamais 2 sans 3
tower-puzzle-title-three-quarters = Trois quarts
tower-puzzle-title-full-circle = Tour complet
tower-puzzle-title-twice-over = Rebelote
tower-puzzle-title-roundabout = Rond-point
tower-puzzle-title-tumbleweed = Roulé-boulé
tower-puzzle-title-doorstep = Le perron
tower-puzzle-title-up-and-over = Saute-mouton
tower-puzzle-title-staircase = Escalier
tower-puzzle-title-seesaw = Bascule
tower-puzzle-title-somersault = Galipette
tower-puzzle-title-switchback = Lacets
tower-puzzle-title-snakes-and-ladders = Montagnes russes
tower-puzzle-title-high-road = Haute route
tower-puzzle-title-alpine-pass = Col alpin
tower-puzzle-title-make-room = Place !
tower-puzzle-title-after-you = Après toi
tower-puzzle-title-stepping-stone = Passage à gué
tower-puzzle-title-buried-treasure = Trésor enfoui
tower-puzzle-title-scaffolding = Échafaudage
tower-puzzle-title-the-long-game = Patience
tower-puzzle-title-sleight-of-hand = Passe-passe
tower-puzzle-title-shunting-yard = Triage
tower-puzzle-title-both-ways = Double sens
tower-puzzle-title-nook = Recoin
tower-puzzle-title-bookend = Serre-livres
tower-puzzle-title-elbow-room = De l'air
tower-puzzle-title-dovetail = Mortaise
tower-puzzle-title-mitre = Onglet
tower-puzzle-title-two-birds = Deux lièvres
tower-puzzle-title-hinge = Charnière
tower-puzzle-title-one-two = Une-deux
tower-puzzle-title-puddle = Flaque
tower-puzzle-title-ditch = Fossé
tower-puzzle-title-patchwork = Patchwork
tower-puzzle-title-landfill = Remblai
tower-puzzle-title-spirit-level = De niveau
tower-puzzle-title-rising-tide = L'eau monte
tower-puzzle-title-high-water = Grande crue
tower-puzzle-title-tick-tock = Tic-tac
tower-puzzle-title-steady-hands = Main sûre
tower-puzzle-title-red-wire = Fil rouge
tower-puzzle-title-hot-potato = Ça brûle !
tower-puzzle-title-powder-keg = Poudrière
tower-puzzle-title-minefield = Terrain miné
tower-puzzle-title-last-second = In extremis
tower-puzzle-title-lift-off = Décollage
tower-puzzle-title-about-face = Volte-face
tower-puzzle-title-twin-engines = Bimoteur
tower-puzzle-title-space-race = Vers la Lune
tower-puzzle-title-launch-pad = Pas de tir
tower-puzzle-title-countdown = 3, 2, 1…
tower-puzzle-title-escape-velocity = Mise en orbite
tower-puzzle-title-mission-control = Allô, Kourou ?
tower-puzzle-title-light-tap = Pichenette
tower-puzzle-title-best-for-last = Bouquet final
tower-puzzle-title-wind-up = À bloc
tower-puzzle-title-sledgehammer = Massue
tower-puzzle-title-earthquake = Séisme
tower-puzzle-title-demolition-day = Table rase
tower-puzzle-title-slot-in = Pile-poil
tower-puzzle-title-letterbox = Tirelire
tower-puzzle-title-three-walls = Trois murs
tower-puzzle-title-socket = Alvéole
tower-puzzle-title-jigsaw = Casse-tête
tower-puzzle-title-tenon = Tenon
tower-puzzle-title-crown-jewel = Le joyau

tower-assist-no-lock = Sans blocage
tower-assist-about-no-lock = Un raté ne bloque plus ni toi, ni la colonne.

tower-read-colour-red = rouge
tower-read-colour-yellow = jaune
tower-read-colour-green = vert
tower-read-colour-blue = bleu
tower-read-side-up = en haut
tower-read-side-right = à droite
tower-read-side-down = en bas
tower-read-side-left = à gauche
tower-read-sides = haut { $up }, droite { $right }, bas { $down }, gauche { $left }
tower-read-stone = pierre
tower-read-bomb = bombe, { $sides }
tower-read-rocket = fusée, nez { $nose }, { $sides }
tower-read-empty = vide
tower-read-place = Colonne { $column }, rangée { $row } : { $block }.
tower-read-column = Colonne { $column }, hauteur { $height }.
tower-read-row = Rangée { $row } : { $block }.
tower-read-scored = Déjà accordé : { $side }.
tower-read-standing = Debout.
tower-read-holding = Bloc en main.
tower-read-stars = Étoiles : { $count } sur { $total }
tower-read-medal-gold = Or
tower-read-medal-silver = Argent
tower-read-medal-bronze = Bronze

match-title = Match Made in Bullet Hell
match-tagline = Esquiva con una mano. Une gemas con la otra.
match-logo =
    Match Made
    in
    Bullet Hell
match-marquee =
    Match Made in
    Bullet Hell
match-score = { $score } puntos
match-medal-third-stage = Historia: llega a la etapa 3
match-medal-story = Gana Historia
match-medal-story-on-hard = Historia en Difícil

match-stage-neon-boulevard = Bulevar Neón
match-stage-glacier-vault = Cripta helada
match-stage-night-garden = Jardín lunar
match-stage-the-clockworks = La relojería
match-stage-heart-of-hell = Puro infierno
match-stage-haunted-ballroom = Salón embrujado
match-stage-star-crossed = Amor astral
match-boss-neon-boulevard = Vieja llama
match-boss-glacier-vault = Doña Témpano
match-boss-night-garden = Flor tímida
match-boss-the-clockworks = Dos Caras
match-boss-heart-of-hell = Rompealmas
match-boss-haunted-ballroom = La ex
match-boss-star-crossed = Alma gemela
match-mid-boss-neon-boulevard = Celestino
match-mid-boss-glacier-vault = Indeciso
match-mid-boss-night-garden = Pura miel
match-mid-boss-the-clockworks = Mal tercio
match-mid-boss-heart-of-hell = Don Celos
match-mid-boss-haunted-ballroom = Chaperona
match-mid-boss-star-crossed = Otro clavo

match-greeting-neon-boulevard = “Volviste. Donde hubo fuego, cenizas quedan.”
match-greeting-glacier-vault = “No estoy enojada. Simplemente no te hablo.”
match-greeting-night-garden = “Nadie me saca nunca a bailar. Así que insisto.”
match-greeting-the-clockworks = “¡Justo a tiempo! Te hago un hueco entre otras dos citas.”
match-greeting-heart-of-hell = “Qué corazón tan frágil. ¿Me lo prestas?”
match-greeting-haunted-ballroom = “Me plantaste en el altar. Me quedé con el cuchillo.”
match-greeting-star-crossed = “Lo nuestro está escrito en el cielo. Intenta tacharlo.”
match-last-words-neon-boulevard = “Conque esto se siente al apagarse…”
match-last-words-glacier-vault = “Bueno. Quizá me derrita. Un poquito.”
match-last-words-night-garden = “Qué bonito baile. Guárdame en un libro.”
match-last-words-the-clockworks = “¿Ya… me llegó… la hora?”
match-last-words-heart-of-hell = “Ah. Conque así suena al romperse.”
match-last-words-haunted-ballroom = “Vete. Y quédate el anillo.”
match-last-words-star-crossed = “En otra vida, pues. Te guardaré un lugar.”
match-mid-greeting-neon-boulevard = “¡Oye! Dice mi amiga, la de allá, que le gustas.”
match-mid-greeting-glacier-vault = “Estoy listo. Creo. ¿Es muy tarde para irme?”
match-mid-greeting-night-garden = “Quédate un rato, cielo. O por siempre.”
match-mid-greeting-the-clockworks = “No les molesta que los acompañe, ¿no?”
match-mid-greeting-heart-of-hell = “¿Y a quién le estabas disparando, eh?”
match-mid-greeting-haunted-ballroom = “Guarden distancia, por favor. Mucha más que esa.”
match-mid-greeting-star-crossed = “A ella ya la olvidé del todo. Bésame.”
match-mid-last-words-neon-boulevard = “Le hablaré bien de ti…”
match-mid-last-words-glacier-vault = “Sabía que debía quedarme en casa.”
match-mid-last-words-night-garden = “Qué poco dulce eres, eh.”
match-mid-last-words-the-clockworks = “Por mí no se preocupen. Conozco la salida.”
match-mid-last-words-heart-of-hell = “Seguro que a todos les disparas así.”
match-mid-last-words-haunted-ballroom = “¡Vaya! Se lo voy a contar a tu madre.”
match-mid-last-words-star-crossed = “Ya… la olvidé… del todo…”

match-attack-first-glance = Flechazo
match-attack-ring-bearer = Los anillos
match-attack-head-spin = Mareo
match-attack-frosty-reception = Fría bienvenida
match-attack-icebreaker = Rompehielos
match-attack-stonewall = Ni palabra
match-attack-loves-me-not = ¿Me quiere o no?
match-attack-clinging-vine = Enredadera
match-attack-full-bloom = Flor de piel
match-attack-second-hand = Ni un minuto
match-attack-mixed-signals = Sí pero no
match-attack-ultimatum = Ultimátum
match-attack-cupids-arrows = Tiro de Cupido
match-attack-love-triangle = Amor de tres
match-attack-heartstrings = Fibra íntima
match-attack-till-death = De por vida
match-attack-double-date = Cita doble
match-attack-slippery-slope = Un desliz
match-attack-cold-snap = Ola de frío
match-attack-sweet-nothings = Dulces mimos
match-attack-golden-hour = Hora dorada
match-attack-tag-along = De colado
match-attack-speed-dating = Citas exprés
match-attack-on-and-off = Ir y volver
match-attack-green-eyed = Celos ciegos
match-attack-burning-bridges = Quemar naves
match-attack-arms-length = A raya
match-attack-curfew = A las diez
match-attack-last-waltz = Último vals
match-attack-our-song = Esa canción
match-attack-bridal-veil = Velo nupcial
match-attack-old-haunts = Viejo nido
match-attack-ghosted = En visto
match-attack-shooting-star = Astro fugaz
match-attack-on-the-rebound = Por despecho
match-attack-honeymoon = Luna de miel
match-attack-star-struck = Deslumbrado
match-attack-mutual-attraction = Atracción mutua
match-attack-total-eclipse = Eclipse total
match-attack-ever-after = Por siempre

match-counter-colour =
    { $colour ->
        [red] Une gemas rojas.
        [orange] Une gemas naranjas.
        [yellow] Une gemas amarillas.
        [green] Une gemas verdes.
        [blue] Une gemas azules.
       *[purple] Guarda las moradas para el muro.
    }
match-counter-beat = Cambia de color con el tablero en dorado.
match-counter-thaw = Descongela { $count } gemas.
match-counter-lift-vine = Une una gema con hiedra.
match-counter-lift-fuse = Elimina una gema reloj.
match-counter-lift-thorn = Deja que una espina se marchite sola.
match-counter-lift-leech = Elimina una gema con sanguijuela.
match-counter-lift-stone = Vuela una piedra o húndela hasta el fondo.
match-counter-lit = Elimina { $count } gemas iluminadas.
match-counter-long = Elimina { $count } gemas o más a la vez.
match-counter-cascade = Crea una cascada.
match-counter-across = Haz { $count } uniones en horizontal.
match-counter-down = Haz { $count } uniones en vertical.
match-counter-same = Une gemas del color que ya llevas.
match-counter-colours = Elimina { $count } colores distintos.
match-counter-gems = Elimina { $count } gemas, ¡ya!
match-counter-detonate = Detona una especial.
match-counter-next = Se acerca: { $task }
match-counter-made = ¡Contraataque! Cesa el fuego blanco.

match-mode-story = Historia
match-mode-practice = Práctica
match-mode-endless = Sin fin
match-mode-expedition = Expedición
match-mode-tutorial = Tutorial
match-run = { $mode } en { $difficulty }
match-run-practice = Práctica: etapa { $stage }, { $difficulty }
match-difficulty-easy = Fácil
match-difficulty-normal = Normal
match-difficulty-hard = Difícil
match-difficulty-lunatic = Locura
match-colour-red = Rojo
match-colour-orange = Naranja
match-colour-yellow = Amarillo
match-colour-green = Verde
match-colour-blue = Azul
match-colour-purple = Morado

match-ship-darling = Cariño
match-ship-locket = Relicario
match-ship-rascal = Granuja
match-about-ship-darling = Caen más gemas del color que llevas.
match-about-ship-locket = Guarda cada unión hasta la próxima. Dos de un color disparan juntas, más fuerte.
match-about-ship-rascal = Mueve también en diagonal, pero no absorbe.
match-weapon-missiles = Misiles
match-weapon-spread = Ráfaga
match-weapon-laser = Láser
match-weapon-drone = Dron
match-weapon-lightning = Rayo
match-weapon-ring = Aro
match-weapon-limpet = Lapa
match-weapon-mines = Minas
match-weapon-pillar = Pilar
match-weapon-turret = Torreta
match-weapon-tide = Marea
match-weapon-bubble = Burbuja
match-weapon-boomerang = Bumerán
match-weapon-ricochet = Rebote
match-weapon-lance = Lanza
match-weapon-blades = Cuchillas
match-weapon-gatling = Metralla
match-weapon-cloak = Manto
match-about-weapon-missiles = Buscan solos su objetivo.
match-about-weapon-spread = Amplia, y mejor de cerca.
match-about-weapon-laser = Recto, y lo atraviesa todo.
match-about-weapon-drone = Lucha por ti. Llena la barra de vida.
match-about-weapon-lightning = Salta. Llena la barra de escudo.
match-about-weapon-ring = Borra las balas cercanas.
match-about-weapon-limpet = Se pega a un enemigo y lo roe.
match-about-weapon-mines = Suben flotando y acechan.
match-about-weapon-pillar = Un haz que se queda donde lo dejas.
match-about-weapon-turret = Dispara fija. Llena la barra de vida.
match-about-weapon-tide = Golpea a todos. Llena la barra de escudo.
match-about-weapon-bubble = Un lugar libre de balas.
match-about-weapon-boomerang = Corta a la ida y a la vuelta.
match-about-weapon-ricochet = Rebota en los lados.
match-about-weapon-lance = Despeja un carril al frente.
match-about-weapon-blades = Cortan balas. Llenan la barra de vida.
match-about-weapon-gatling = Fuego largo. Llena la barra de escudo.
match-about-weapon-cloak = Con él, ninguna bala te toca.

match-curse-ember = Brasa
match-curse-ice = Hielo
match-curse-vine = Hiedra
match-curse-fuse = Gema reloj
match-curse-thorn = Espina
match-curse-leech = Sanguijuela
match-curse-stone = Piedra
match-about-curse-ember = Gasta tu barra de freno. Une gemas a su lado.
match-about-curse-ice = No se mueve ni se une. Une gemas a su lado.
match-about-curse-vine = No se mueve y se extiende. Une esa gema.
match-about-curse-fuse = Elimínala a tiempo o el jefe lanza una salva.
match-about-curse-thorn = Si la eliminas, hay salva. Deja que se seque.
match-about-curse-leech = Debilita cada cadena hasta que la elimines.
match-about-curse-stone = Vuélala o deja que baje a la última fila.

match-choice-relic = Tu reliquia
match-choice-route = Elige tu camino
match-choice-status = Acto { $act } · { $score }
match-choice-curse = { $stage }: { $curse }
match-node-patrol = Patrulla
match-node-duel = Duelo
match-node-haven = Refugio
match-node-boss = Pretendiente
match-about-node-patrol = Oleadas, por una reliquia.
match-about-node-duel = Más fuego y un minijefe, por una reliquia y medio escudo.
match-about-node-haven = Sin combate ni reliquia; da una vida.
match-about-node-boss = El jefe del acto. En cada acto, tu escudo carga más lento.
match-rank-1 = La expedición tal cual.
match-rank-2 = Enemigos más duros.
match-rank-3 = Enemigos más duros, más maldiciones.
match-rank-4 = Enemigos más duros, más maldiciones y más fuego.
match-rank-5 = Todo lo del rango 4, con una vida menos.
match-relics-title = Reliquias: { $open }/{ $count }
match-relics-locked =
    { $wins ->
        [one] Gana { $wins } expedición más para obtenerla.
       *[other] Gana { $wins } expediciones más para obtenerla.
    }

match-relic-lipstick = Pintalabios
match-about-relic-lipstick = Cada { $count } roces, dos gemas toman tu color.
match-relic-matchbook = Fósforos
match-about-relic-matchbook = Cada { $count } roces, una gema que puedes unir se vuelve llama.
match-relic-feather = Pluma
match-about-relic-feather = Rozas y absorbes desde más lejos. Los roces cargan el freno y el escudo.
match-relic-hatpin = Alfiler
match-about-relic-hatpin = Cada { $count } roces, dispara el arma de tu color.
match-relic-silk-glove = Guante fino
match-about-relic-silk-glove = Cada { $count } roces, se carga tu escudo.
match-relic-inkwell = Tintero
match-about-relic-inkwell = Cada { $count } balas absorbidas, surge una unión en la columna bajo tu nave.
match-relic-perfume = Perfume
match-about-relic-perfume = Cada { $count } balas absorbidas, dispara el arma de tu color.
match-relic-teacup = Taza de té
match-about-relic-teacup = Cada { $count } balas absorbidas, se cargan el escudo y el freno.
match-relic-ribbon = Lazo
match-about-relic-ribbon = El color que dejas te protege mucho más tiempo.
match-relic-handkerchief = Pañuelo
match-about-relic-handkerchief = Cada { $count } balas absorbidas, se borran las cercanas.
match-relic-pocket-watch = Reloj de oro
match-about-relic-pocket-watch = Las cascadas congelan las balas y las hacen inofensivas un momento.
match-relic-champagne = Champán
match-about-relic-champagne = Las cascadas cargan tu escudo.
match-relic-music-box = Caja musical
match-about-relic-music-box = Las cascadas disparan tu arma roja.
match-relic-snow-globe = Bola nevada
match-about-relic-snow-globe = Cada { $count } jugadas, las balas se congelan. Mientras tanto, las cadenas hacen daño doble.
match-relic-horseshoe = Herradura
match-about-relic-horseshoe = Una L o una T va en dos sentidos: barre las balas tras de ti, dispara el arma naranja y carga tu escudo.
match-relic-candle = Vela
match-about-relic-candle = Cuatro en línea te protegen unos segundos.
match-relic-firework = Pirotecnia
match-about-relic-firework = Cada gema especial que estalla dispara tu arma amarilla y carga tu escudo.
match-relic-opera-glasses = Binoculares
match-about-relic-opera-glasses = Las llamas despejan un área mucho mayor.
match-relic-diamond-ring = Solitario
match-about-relic-diamond-ring = Cada { $count } jugadas, recibes un prisma.
match-relic-sparkler = Bengala
match-about-relic-sparkler = Cada combate y cada fase empiezan con gemas llama.
match-relic-arrow = Flecha
match-about-relic-arrow = Cada { $count } uniones verticales, se borran las balas sobre y bajo tu nave.
match-relic-folding-fan = Abanico
match-about-relic-folding-fan = Una unión horizontal barre las balas a tus lados y detrás.
match-relic-anchor = Ancla
match-about-relic-anchor = Las cadenas que tocan la última fila pegan mucho más.
match-relic-top-hat = Chistera
match-about-relic-top-hat = Unir en las dos filas de arriba congela las balas.
match-relic-mood-ring = Camafeo
match-about-relic-mood-ring = Cuando cambias de color, las balas cercanas cambian contigo.
match-relic-wedding-band = Alianza
match-about-relic-wedding-band = Une el color que llevas y su arma dispara otra vez, más fuerte.
match-relic-dance-card = Invitación
match-about-relic-dance-card = Cada { $count } cambios de color, dispara tu arma morada.
match-relic-rose = Rosa
match-about-relic-rose = Las cadenas rojas disparan tu arma verde.
match-relic-umbrella = Paraguas
match-about-relic-umbrella = Las cadenas azules borran las balas cercanas.
match-relic-lemon = Limón
match-about-relic-lemon = Las cadenas amarillas quitan maldiciones y dan tu color a dos gemas.
match-relic-orange-blossom = Azahar
match-about-relic-orange-blossom = Cada { $count } cadenas naranjas, algo estalla en el tablero.
match-relic-violet = Violeta
match-about-relic-violet = Cada { $count } balas borradas, ganas una gema llama.
match-relic-clover = Trébol
match-about-relic-clover = Las cadenas verdes te protegen un momento.
match-relic-bouquet = Ramo
match-about-relic-bouquet = Cada { $count } bajas, hay una explosión en el tablero y se carga tu escudo.
match-relic-key = Llave
match-about-relic-key = Cada maldición rota dispara el arma de tu color.
match-relic-love-letter = Carta tierna
match-about-relic-love-letter = Contraatacar a un jefe carga tu escudo y te da una gema llama.
match-relic-bandage = Vendaje
match-about-relic-bandage = Un impacto te da un prisma y parte de otro escudo.
match-relic-sandglass = Clepsidra
match-about-relic-sandglass = El freno dura mucho más, y cada jugada detiene las balas un instante.
match-relic-glass-heart = Amor frágil
match-about-relic-glass-heart = Las cadenas casi triplican su daño y el azul carga antes el escudo.
match-price-glass-heart = Cuesta una vida.
match-relic-thorn-crown = Corona cruel
match-about-relic-thorn-crown = Cadenas mucho más dañinas.
match-price-thorn-crown = Cada { $count } jugadas, brota una espina.
match-relic-blindfold = Amor ciego
match-about-relic-blindfold = Tu punto débil es mínimo y el azul carga antes el escudo.
match-price-blindfold = No absorbes nada.
match-relic-red-shoes = Tacón rojo
match-about-relic-red-shoes = Balas más lentas.
match-price-red-shoes = El freno se gasta mucho más rápido.
match-relic-poison-apple = Fruta letal
match-about-relic-poison-apple = Ganas dos vidas.
match-price-poison-apple = Jefes más duros.
match-relic-ice-cube = Cubito
match-about-relic-ice-cube = Cada jugada congela las balas.
match-price-ice-cube = Y también una gema.

match-half-ship = Nave
match-half-board = Tablero
match-action-up = Arriba
match-action-down = Abajo
match-action-left = Izquierda
match-action-right = Derecha
match-action-focus = Precisión
match-action-slow = Freno
match-action-swap = Mover gema
match-hint-left-stick = Stick izq.
match-hint-right-stick = Stick der.
match-hint-fly = Volar
match-hint-cursor = Cursor
match-hint-hold-to-swap = Mantén+mueve
match-hint-drag-or = Arrastra, o
match-hint-pick-up = Tomar
match-hint-touch-fly = Arrastra para volar
match-hint-touch-swap = Desliza para mover

match-menu-daily = Vuelo diario
match-menu-online = Coop. online
match-menu-tutorial-first = Tutorial: empieza ya

match-setup-launch = Despegar
match-setup-mode = Modo
match-setup-stage = Etapa
match-setup-part = Parte
match-setup-whole-stage = Etapa entera
match-setup-phase = Fase { $number }
match-setup-difficulty = Dificultad
match-setup-ship = Nave
match-setup-players = Jugadores
match-setup-one-player = Uno
match-setup-two-players = Dos
match-setup-jumps = Saltar a las jugadas
match-setup-jumps-on-pad = Con mando
match-setup-jumps-always = Siempre
match-setup-jumps-never = Nunca
match-setup-best = Récord: { $best }
match-setup-no-score = Sin récord
match-setup-captured-count =
    { $count ->
        [one] { $captured }/{ $count } fase capturada
       *[other] { $captured }/{ $count } fases capturadas
    }
match-setup-colour = Color
match-setup-phase-list = Fases y récords
match-setup-rank = Rango
match-setup-relics = Reliquias
match-setup-take-up = Seguir: parada { $stop }
match-setup-take-up-daily = Seguir la diaria, parada { $stop }
match-setup-new-expedition = Empezar otra
match-setup-daily = La del día
match-setup-confirm = Pulsa otra vez
match-setup-best-today = Récord hoy: { $best }
match-setup-expedition-title = Tres actos, una nave
match-setup-about-confirm = Eso cierra una que dejaste a medias: la diaria de hoy o la más corta.
match-setup-about-expedition = Elige tus combates, y una reliquia tras cada uno. Puedes parar y volver.
match-setup-about-daily = Hoy, el mismo mapa para todos, en Normal y con todas las reliquias.
match-setup-about-take-up =
    { $relics ->
        [one] A medias en { $difficulty }, con { $relics } reliquia.
       *[other] A medias en { $difficulty }, con { $relics } reliquias.
    }
match-setup-about-extra = Un pretendiente más, para quien ganó la historia.
match-setup-about-co-op = Uno vuela y otro une gemas. Pueden cambiar tras cada jefe.
match-setup-about-easy =
    { $lives ->
        [one] { $lives } vida, menos balas y un freno que nunca se agota.
       *[other] { $lives } vidas, menos balas y un freno que nunca se agota.
    }
match-setup-about-normal =
    { $lives ->
        [one] { $lives } vida y { $seconds } segundos de freno.
       *[other] { $lives } vidas y { $seconds } segundos de freno.
    }
match-setup-about-hard =
    { $lives ->
        [one] { $lives } vida, contra patrones más densos y veloces.
       *[other] { $lives } vidas, contra patrones más densos y veloces.
    }
match-setup-about-lunatic =
    { $lives ->
        [one] { $lives } vida, contra cada patrón al máximo.
       *[other] { $lives } vidas, contra cada patrón al máximo.
    }
match-phases-title = Fases en { $difficulty }
match-phases-row = { $stage }: { $name }
match-phases-untried = Sin intentar
match-phases-record = Veces { $tries } · Capturas { $captures } · Máx. { $best }
match-online-ship = Pilota la nave
match-online-board = Une las gemas

match-help-basics = Lo básico
match-help-fire-title = Une y dispara
match-help-fire = Cada cadena vuela a la nave. Sujetar una gema frena las balas.
match-help-absorb-title = Lleva su color
match-help-absorb = La nave toma el color que unes, y lo absorbe.
match-help-damage-title = Protegerse cuesta
match-help-damage = Todo color menos el suyo les hace daño ×{ $factor }.
match-help-graze-title = El blanco hiere
match-help-graze =
    { $count ->
        [one] Pasa cerca para rozar. Cada roce da una gema llama.
       *[other] Pasa cerca para rozar. Cada { $count } roces dan una gema llama.
    }
match-help-weapons = Armas
match-help-gems = Gemas
match-help-flame-title = Llama: { $count } en línea
match-help-flame = Elimina las gemas vecinas.
match-help-star-title = Estrella: L, T o +
match-help-star = Elimina su fila y columna.
match-help-prism-title = Prisma: { $count } en línea
match-help-prism = Muévelo y elimina todo un color.
match-help-combination-title = Dos especiales
match-help-combination = Júntalas y la explosión será mayor.
match-help-gauge-title = La barra de freno
match-help-gauge = Frenar las balas la gasta. Unir gemas la llena.
match-help-counter-title = Contraataca
match-help-counter = Haz lo que pide cada fase y para su fuego blanco.
match-help-curses = Maldiciones

match-lesson-heading = { $number } de { $count }: { $title }
match-lesson-complete = ¡Eso es!
match-lesson-fly-title = Vuela
match-lesson-fly = Mueve la nave. Solo pueden darle al punto de su centro.
match-lesson-focus-title = Precisión
match-lesson-focus = Mantén Precisión al volar. La nave va más lenta y cabe por los huecos.
match-lesson-focus-touch = Arrastra despacio. La nave gana precisión para colarse.
match-lesson-weapons-title = Seis armas
match-lesson-weapons = Cada color dispara su propia arma. Une { $count } colores distintos.
match-lesson-special-title = Especiales
match-lesson-special = Cuatro en línea, o una L, dejan una gema especial. Une esta llama para detonarla.
match-lesson-meters-title = Las 2 barras
match-lesson-meters = El azul llena la barra de escudo; el verde, la de vida. Une uno para completarla.
match-lesson-match-title = Une
match-lesson-match = Intercambia dos gemas y alinea tres. Cada unión vuela a la nave y dispara.
match-lesson-absorb-title = Absorbe
match-lesson-absorb = Las balas del color de la nave se atenúan y no hieren. Ve por ellas.
match-lesson-recolour-title = Cambia color
match-lesson-recolour =
    { $colour ->
        [red] La nave toma el color que unes. Une gemas rojas para estar a salvo.
        [orange] La nave toma el color que unes. Une gemas naranjas para estar a salvo.
        [yellow] La nave toma el color que unes. Une gemas amarillas para estar a salvo.
        [green] La nave toma el color que unes. Une gemas verdes para estar a salvo.
        [blue] La nave toma el color que unes. Une gemas azules para estar a salvo.
        [purple] La nave toma el color que unes. Une gemas moradas para estar a salvo.
       *[other] La nave toma el color que unes. Une otro color para estar a salvo.
    }
match-lesson-slow-title = Con calma
match-lesson-slow = Toma una gema y sujétala. Las balas se frenan mientras dure la barra de freno.
match-lesson-graze-title = Roza
match-lesson-graze = El blanco siempre hiere. Arrímate para rozarlo y gana una gema llama.
match-lesson-thaw-title = Rompehielos
match-lesson-thaw = Los jefes congelan gemas. Libera { $count } uniendo a su lado.
match-lesson-fight-title = Combate
match-lesson-fight =
    { $count ->
        [one] Destruye { $count } farol. Todo color menos el suyo hace daño doble.
       *[other] Destruye { $count } faroles. Todo color menos el suyo hace daño doble.
    }

match-hud-stage = Etapa { $stage }
match-hud-extra = Extra
match-hud-round = Ronda { $round }
match-hud-stop = Parada { $stop }/{ $stops }
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } s
match-hud-overtime = { $place } · Furia
match-hud-shield = Escudo
match-hud-shield-full = Con escudo
match-hud-life = Vida
match-hud-life-full = Vida ganada
match-hud-graze = Roce
match-hud-you-fly = Tú vuelas
match-hud-you-match = Tú unes
match-hud-player-flies = Vuela jug. { $player }

match-banner-boss = Un pretendiente…
match-banner-mid-boss = Alguien se mete
match-banner-flawless = ¡Captura! +{ $bonus }
match-banner-phase-beaten = Fase vencida
match-banner-timed-out = Tiempo: sin bono
match-banner-boss-beaten = { $boss } cae
match-banner-traded = ¡Relevo!
match-banner-traded-caption = Quien volaba, al tablero
match-news-fired = { $weapon }, nivel { $power }
match-news-shuffling = Sin jugadas: mezcla
match-news-shield = ¡Escudo!
match-news-extra-life = ¡Vida extra!
match-news-bullets-scored =
    { $count ->
        [one] { $count } bala sumada
       *[other] { $count } balas sumadas
    }

match-continue-title = ¿Continuar?
match-continue-detail = Tus puntos vuelven a 0.
match-continue-yes = Continuar
match-continue-no = Rendirse
match-trade-title = ¿Cambiamos?
match-trade-detail = Quien vuela pasa al tablero.
match-trade-yes = Cambiar
match-trade-no = Seguir así

match-ending-story =
    Tal para
    cual
match-ending-defeat =
    Se
    acabó
match-ending-tutorial =
    Buena
    pareja
match-ending-expedition =
    De vuelta a
    casa
match-ending-cleared =
    Vía
    libre
match-ending-epilogue =
    { $count } pretendientes menos.
    Hoy calla el infierno.

match-results-victory = ¡Victoria!
match-results-cleared = ¡Superado!
match-results-defeat = Nave abatida
match-results-tutorial-done = ¡A volar!
match-results-bosses-waiting =
    { $count ->
        [one] { $count } pretendiente espera.
       *[other] { $count } pretendientes esperan.
    }
match-results-round = Ronda { $round } en { $difficulty }
match-results-boss-beaten = { $boss } cayó en { $difficulty }
match-results-stage = Etapa { $number }: { $name } en { $difficulty }
match-results-with-new-best = { $outcome } · ¡Récord!
match-results-with-best = { $outcome } · Máx. { $best }
match-results-expedition = { $place }, rango { $rank }, { $difficulty }
match-results-new-relics = ¡Hay reliquias nuevas!
match-results-new-rank = ¡Hay un rango más difícil!
match-results-new-relics-and-rank = ¡Hay reliquias nuevas y un rango más difícil!
match-results-practise = Practicar { $name }
match-results-again = Otro vuelo
match-results-start-story = Ir a Historia
match-results-modes = Modos
match-stat-score = Puntos
match-stat-bosses = Por jefes
match-stat-enemies = Por enemigos
match-stat-bullets = Por balas
match-stat-grazes = Por roces
match-stat-last-hit = Último daño
match-stat-hits = Impactos
match-stat-continues = Créditos
match-hazard-red = Bala roja
match-hazard-orange = Bala naranja
match-hazard-yellow = Bala amarilla
match-hazard-green = Bala verde
match-hazard-blue = Bala azul
match-hazard-purple = Bala morada
match-hazard-white = Bala blanca
match-hazard-laser = Un láser
match-hazard-enemy = Un choque

match-assist-ship = Autopiloto
match-assist-about-ship = La nave esquiva sola cuando no la diriges.
match-assist-board = Autounión
match-assist-about-board = Las gemas se unen solas, para que puedas mirar las balas.

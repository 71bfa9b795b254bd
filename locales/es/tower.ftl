tower-title = Tower Topplers
tower-tagline = Rueda bloques. Une lados. Derriba a tu rival.
tower-rematch = Revancha
tower-characters = Personajes
tower-feat-bronze = Gana la liga Bronce
tower-feat-silver = Gana la liga Plata
tower-feat-gold = Gana la liga Oro
tower-score = { $score } de daño
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

tower-action-left = Izquierda
tower-action-right = Derecha
tower-action-grab = Tomar
tower-action-first-ability = Primer poder
tower-action-second-ability = Segundo poder
tower-action-any-ability = Poder
tower-touch-undo = Deshacer
tower-touch-reset = Reiniciar

tower-class-mason = Albañil
tower-class-sapper = Artificiero
tower-class-warden = Guardián
tower-class-duelist = Duelista
tower-class-bowler = Bolichero
tower-class-alchemist = Alquimista
tower-talent-run_up = Carrerilla
tower-talent-wanted_colour = Color buscado
tower-ability-flatten = Allanar
tower-ability-strike = Pleno
tower-ability-dye = Tinte
tower-ability-petrify = Petrificar
tower-ability-blast = Voladura
tower-ability-booster = Impulso
tower-ability-buttress = Contrafuerte
tower-ability-transmute = Transmutar
tower-ability-crane = Grúa
tower-ability-foundation = Cimientos
tower-ability-bomb = Bomba
tower-ability-rocket = Cohete
tower-ability-brace = Puntal
tower-ability-bulwark = Baluarte
tower-ability-overdrive = Turbo
tower-ability-prism = Prisma
tower-effect-crane =
    { $moves ->
        [one] { $moves } paso a toda altura, sin girar
       *[other] { $moves } pasos a toda altura, sin girar
    }
tower-effect-foundation = Sube una fila
tower-effect-brace = Atrasa el reloj de línea
tower-effect-prism = Un bloque se une a todo color
tower-effect-bomb = Rompe { $crater }, y { $blocks } si no se desactiva
tower-effect-rocket = Rompe { $crater }, y { $depth } más si no se gira
tower-effect-bulwark = Anula hasta { $damage } de daño
tower-effect-overdrive = { $seconds } s de giros rápidos y combo en pausa
tower-effect-flatten = Pasa { $blocks } bloques de picos a hoyos
tower-effect-strike = { $rolls } giros puntúan sin soltar
tower-effect-dye = Tiñe las cimas del color buscado
tower-effect-petrify = Petrifica { $blocks } cimas del rival
tower-effect-blast = Vuela { $blocks } bloques de tus picos y los puntúa
tower-effect-booster = Sube tus hoyos { $blocks } bloques en total
tower-effect-buttress = Tus hoyos se libran de { $lines } líneas
tower-effect-transmute = Suben { $columns } hoyos con el color buscado
tower-effect-run-up = +{ $percent }% por cada columna más que ruede
tower-effect-wanted-colour = +{ $percent }% al unir cierto color
tower-bonus = +{ $percent }%

tower-level-1 = Aprendiz
tower-level-2 = Oficial
tower-level-3 = Capataz
tower-level-4 = Arquitecto
tower-level-5 = Leyenda
tower-player-1 = Jugador 1
tower-player-2 = Jugador 2
tower-seat-you = Tú
tower-seat-friend = Colega
tower-seat-computer = CPU

tower-menu-learn = Aprender jugando
tower-menu-skip = Ya sé jugar
tower-menu-versus = Versus
tower-menu-climb = El ascenso
tower-menu-solo = En solitario
tower-menu-score-attack = Contrarreloj
tower-menu-lessons = Lecciones
tower-menu-match-me = A mi nivel
tower-menu-rivals = Rivales
tower-menu-daily-puzzle = Puzle diario
tower-menu-own-puzzles = Crea el tuyo
tower-menu-ladder = Liga
tower-menu-puzzles = Puzles
tower-menu-endless = Sin fin
tower-menu-daily = Torre diaria
tower-menu-tutorial = Tutorial
tower-menu-help = Cómo jugar
tower-menu-computer = Elegir un nivel
tower-menu-level = Nivel
tower-menu-friend = Dos jugadores
tower-menu-length = Duración
tower-menu-online = Jugar online
tower-note-versus = Contra la CPU, o contra alguien aquí o en línea
tower-note-match-me = Duelo parejo: { $rival }, para tu Elo de { $rating }
tower-note-rivals = Doce rivales, cada cual a su modo
tower-note-climb = Campaña en cuatro arenas: { $stars } de { $total } estrellas
tower-note-solo = Contrarreloj, sin fin y torre diaria
tower-note-score-attack = Máximo daño en dos minutos
tower-note-lessons = El tutorial, los explosivos y cada clase
tower-note-own-puzzles = Crea un puzle y compártelo por enlace o archivo
tower-note-online = Comparte código o enlace
tower-note-ladder = Vence cuatro niveles seguidos
tower-note-endless = Tú contra el reloj de línea
tower-note-daily = La torre sin fin de hoy, igual para todos
tower-note-help = Las reglas, en tres dibujos
tower-note-friend = Teclado compartido, o con mandos
tower-note-tutorial =
    { $count ->
        [one] { $count } lección breve: tres minutos o menos
       *[other] { $count } lecciones breves: tres minutos o menos
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [one] Una ronda
       *[other] Mejor de { $rounds }
    }
tower-menu-character = Personaje

tower-record-endless = Tu récord: { $time }
tower-record-against = Contra { $rival }: { $won } a { $lost }
tower-record-against-rival = Contra { $rival }: { $won } a { $lost }
tower-record-score-attack = Tu récord: { $damage } de daño
tower-record-puzzles = Resueltos: { $solved }/{ $total }, { $gold } con oro

tower-characters-choose = Elegir
tower-characters-ready = ¡Vamos!
tower-characters-is-ready = ¡A punto!
tower-characters-card = { $player }: { $class }
tower-characters-level = Nivel { $level } de { $total }
tower-characters-strength = Daño { $attack }% · Defensa { $resistance }% · Carga { $meter }%

tower-ladder-name-bronze = Bronce
tower-ladder-name-silver = Plata
tower-ladder-name-gold = Oro
tower-ladder-start = Empezar liga
tower-ladder-continue = Seguir
tower-ladder-not-won = Sin ganar
tower-ladder-wins = Ganada × { $wins }

tower-help-roll-title = 1. Rueda
tower-help-roll = Mantén Tomar para sujetar el bloque que pisas y ruédalo a un lado u otro. Gira al avanzar.
tower-help-match-title = 2. Une
tower-help-match = Suéltalo donde un lado toque su color. Tu torre crece y el daño vuela hacia tu rival.
tower-help-survive-title = 3. Resiste
tower-help-survive = Un reloj se come tu fila inferior, y el daño, los bloques marcados si no unes antes. Con una columna vacía, pierdes.
tower-help-move-keys = Andar, trepar, rodar
tower-help-start = Empezar
tower-help-done = Entendido

tower-hud-lines = Líneas
tower-hud-blocked = ¡Bloqueado!
tower-hud-combo = Combo
tower-hud-ghost = Fantasma
tower-hud-rival-lines = Líneas { $lines }
tower-hud-damage = Daño { $damage }
tower-hud-moves = Jugadas { $moves }

tower-hint-undo = Deshacer
tower-hint-restart = Reiniciar
tower-hint-walk-and-climb = Andar y trepar
tower-hint-roll = Rodar
tower-hint-let-go = Soltar
tower-hint-hold = Mantener
tower-hint-walk = Andar
tower-hint-grab-by-touch = Mantén Tomar y sujétalo
tower-hint-grab = Mantén: toma
tower-hint-find-match = Rueda hasta que algo brille
tower-hint-match = ¡Suelta y une!

tower-banner-start = ¡A la obra!
tower-banner-faster = ¡Líneas veloces!
tower-banner-tutorial-done = ¡Bravo!
tower-banner-time = ¡Tiempo!
tower-solved = ¡Resuelto!
tower-banner-toppled = ¡Derribo!
tower-banner-round-drawn = Ronda nula
tower-banner-round-won = Ganas la ronda
tower-banner-final-round = Ronda final
tower-banner-round-winner = { $player } gana la ronda
tower-banner-round = Ronda { $number }

tower-callout-bomb = ¡Bomba! Únela
tower-callout-rocket = ¡Cohete! Gíralo
tower-callout-defused = ¡Sin mecha!
tower-callout-sent-back = ¡Devuelto!
tower-callout-stone = ¡Piedra!
tower-callout-last-block = ¡Queda uno!
tower-callout-miss = Fallo
tower-callout-match = ¡Unión!
tower-callout-double = ¡Doble!
tower-callout-triple = ¡Triple!
tower-callout-smash = ¡Zas!
tower-callout-on-fire = ¡En racha!
tower-callout-petrified = ¡De piedra!

tower-lesson-heading = { $number } de { $total }: { $title }
tower-lesson-progress = { $done } de { $goal }
tower-lesson-passed = ¡Muy bien!
tower-lesson-skipped = A la siguiente
tower-lesson-title-walk = Andar
tower-lesson-title-roll = Rodar
tower-lesson-title-match = Unir
tower-lesson-title-combo = Combo
tower-lesson-title-cancel = Anular
tower-lesson-title-line = Reloj de línea
tower-lesson-title-defuse = Bombas
tower-lesson-title-turn_rocket = Cohetes
tower-lesson-match-slip = Rueda hasta ver una estrella
tower-lessons-explosives = Bombas y cohetes
tower-lessons-unasked = Enseñar lo nuevo
tower-teach-walk = Ve a la derecha, a la bandera. Empuja una pared para treparla.
tower-teach-counted-roll =
    { $count ->
        [one] Mantén Tomar para sujetar el bloque que pisas y ruédalo una vez. Gira al avanzar.
       *[other] Mantén Tomar para sujetar el bloque que pisas y ruédalo { $count } veces. Gira al avanzar.
    }
tower-teach-match = Rueda a la derecha hasta que un lado toque su color y brille una estrella, y suelta. Una flecha indica un giro más.
tower-teach-counted-combo =
    { $count ->
        [one] Une una vez antes de que se agote la barra de combo: toma, rueda, suelta y repite.
       *[other] Une { $count } veces antes de que se agote la barra de combo: toma, rueda, suelta y repite.
    }
tower-teach-cancel = Viene daño a los bloques marcados. Tus uniones lo anulan: haz dos.
tower-teach-line = Al llenarse el disco morado, cae la fila inferior. Con una columna vacía pierdes: rueda un bloque al hoyo.
tower-teach-defuse = Una bomba vuela tres columnas. Unirla, o unir contra ella, la desactiva: rueda encima y suelta.
tower-teach-turn_rocket = Un cohete sale hacia donde apunta. Ruédalo hasta que mire arriba y suelta para devolverlo.
tower-teach-run_up = Cuanto más rueda un bloque, más fuerte pega al unirse. Rueda este a la derecha, hasta el rojo.
tower-teach-wanted_colour = Unir el color que hay junto a tu cabeza pega más, y luego el color cambia. Rueda a la derecha y une el rojo.
tower-teach-ability = Unir llena la carga que paga los poderes. Usa { $ability }: { $details }
tower-teach-crane = alza un bloque sobre toda pared. Tómalo, ve a la derecha y suelta.
tower-teach-foundation = sube todas las columnas a la vez.
tower-teach-bomb = cae sobre tu rival, que debe parar a desactivarla.
tower-teach-rocket = perfora la torre de tu rival, a menos que lo gire.
tower-teach-brace = atrasa el reloj morado de línea.
tower-teach-bulwark = anula el daño que viene en camino.
tower-teach-overdrive = ruedas rápido y tu combo espera. Luego une dos veces.
tower-teach-prism = tu próximo bloque se une a todo color. Ruédalo una vez y suelta.
tower-teach-flatten = pasa bloques de tus picos a tus hoyos.
tower-teach-strike = cada giro que une puntúa al instante. Toma un bloque y sigue rodando.
tower-teach-dye = las cimas toman tu color buscado. Rueda sobre una y suelta.
tower-teach-petrify = vuelve piedra algunas cimas de tu rival.
tower-teach-blast = vuela tus picos y te da puntos por ellos.
tower-teach-booster = sube tus columnas más bajas.
tower-teach-buttress = tus columnas más bajas se libran de las próximas líneas.
tower-teach-transmute = tus hoyos suben, con tu color buscado encima.
tower-retry-match = Suelta solo si hay estrella
tower-retry-combo = Más rápido
tower-retry-cancel = Te dio. Une antes
tower-retry-line = ¡Llena antes el hoyo!
tower-retry-fuse = Tarde. Otra vez
tower-retry-talent = Unión, pero sin bono

tower-results-tutorial = ¡A derribar!
tower-results-tutorial-caption = Unir también llena la carga que paga tus poderes
tower-results-lessons-caption = Todas están en el menú Lecciones
tower-results-missed-star = Te falta: { $goal }
tower-results-summit = ¡La cumbre!
tower-results-stars =
    { $count ->
        [one] 1 estrella
        [2] 2 estrellas
       *[other] 3 estrellas
    }
tower-run-computer = Contra { $rival }
tower-run-friend = Dos jugadores
tower-run-ladder = Liga { $ladder }, rival { $number }
tower-run-climb = Ascenso: { $fight }
tower-run-puzzle = Puzle: { $title }
tower-ending-endless = Derribo
tower-ending-tutorial = Completado
tower-ending-puzzle = Resuelto
tower-results-draw = Empate
tower-results-win = ¡Ganaste!
tower-results-loss = Perdiste
tower-results-champion = ¡La copa!
tower-results-new-best = Nuevo récord
tower-stat-rating = Elo
tower-stat-rounds = Rondas
tower-stat-matches = Uniones
tower-stat-misses = Fallos
tower-stat-best-combo = Mejor combo
tower-stat-damage = Daño
tower-stat-moves = Jugadas
tower-stat-for-gold = Para el oro
tower-stat-your-best = Tu récord
tower-again-first-rival = Primer rival
tower-again-on = Al juego
tower-again-next-fight = Otro combate
tower-again-retry = Reintentar
tower-again-next-rival = Otro rival
tower-again-next-ladder = Otra liga
tower-again-same-ladder = Repetir liga
tower-again-endless = Otra vez
tower-again-next-puzzle = Otro puzle
tower-menu-modes = Modos
tower-results-winner = ¡Gana { $player }!
tower-results-last-round = Última ronda: { $time }
tower-results-rung = Liga { $ladder }: rival { $number } de { $total }
tower-results-endless = Duraste { $time }
tower-results-gold = ¡Oro!
tower-results-silver = ¡Plata!
tower-results-bronze = ¡Bronce!

tower-goal-matches =
    { $count ->
        [one] Haz una unión
       *[other] Haz { $count } uniones
    }
tower-goal-combo =
    { $count ->
        [one] { $count } unión, 0 fallos
       *[other] { $count } uniones, 0 fallos
    }
tower-goal-sides =
    { $count ->
        [one] Une { $count } lado a la vez
       *[other] Une { $count } lados a la vez
    }
tower-goal-damage = Haz { $count } de daño
tower-goal-lines =
    { $count ->
        [one] Ten { $count } línea
       *[other] Ten { $count } líneas
    }
tower-goal-disarm = Sin bombas y cohetes arriba
tower-goal-progress = { $goal }: { $done }/{ $wanted }
tower-puzzle-out-of-moves = 0 jugadas: deshaz
tower-puzzle-untitled = Puzle
tower-puzzle-details = { $goal } · Oro en { $gold }
tower-puzzle-details-with-best = { $goal } · Oro en { $gold } · Tu récord: { $best }
tower-puzzle-drop-a-file = Suelta un archivo en la ventana para jugarlo

tower-quote = { $rival }: “{ $line }”
tower-quoted = “{ $line }”
tower-rivals-heading = Rivales · Tu Elo: { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Elo { $rating }
tower-rivals-even = Elo { $rating }: duelo parejo
tower-style-combo_chaser = Cazacombos
tower-style-builder = Construcción
tower-style-bomber = Bombardeo
tower-style-counter_puncher = Contragolpe
tower-rival-pip = Pip
tower-greeting-pip = ¿Esto va así?
tower-boast-pip = ¿Fui yo? ¡Fui yo!
tower-hurt-pip = Uy. ¿Eso sostenía algo?
tower-victory-pip = ¡Se lo contaré a mamá!
tower-defeat-pip = Los apilaré más derechos.
tower-rival-fizz = Fizz
tower-greeting-fizz = Solo traje unas bombitas.
tower-boast-fizz = ¡Bum! Digo… perdón.
tower-hurt-fizz = ¡Eh, eso lo hago yo!
tower-victory-fizz = Qué. Gran. Ruido.
tower-defeat-fizz = Eso sí, qué bonito estruendo.
tower-rival-skittle = Skittle
tower-greeting-skittle = ¡Una carrera! ¿Ya? ¡Tarde!
tower-boast-skittle = ¡Y otra, y otra!
tower-hurt-skittle = ¡Ay! Me perdí.
tower-victory-skittle = ¡Yupi! ¿Jugamos otra?
tower-defeat-skittle = Solo necesito sentarme un rato.
tower-rival-bramble = Bramble
tower-greeting-bramble = Tú primero. Insisto.
tower-boast-bramble = Toda zarza pincha.
tower-hurt-bramble = Mm. Le faltaba una poda.
tower-victory-bramble = Paso a paso, retoño.
tower-defeat-bramble = Buena cosecha, sí.
tower-rival-ochre = Ochre
tower-greeting-ochre = Cuidado, pintura fresca.
tower-boast-ochre = Un trazo audaz, opino.
tower-hurt-ochre = ¡Me lo manchaste!
tower-victory-ochre = Lo titularé Torre caída.
tower-defeat-ochre = Todos son críticos.
tower-rival-flick = Flick
tower-greeting-flick = Si parpadeas, te lo pierdes.
tower-boast-flick = Un, dos, tres, ¡mío!
tower-hurt-flick = Touché. Lo admito.
tower-victory-flick = ¡Qué lentitud!
tower-defeat-flick = ¿Lo viste venir?
tower-rival-cinder = Cinder
tower-greeting-cinder = Bonita torre. ¿Tiene seguro?
tower-boast-cinder = Tic, tac, tic.
tower-hurt-cinder = Esa sí dolió.
tower-victory-cinder = Polvo eres.
tower-defeat-cinder = Mecha húmeda, seguro.
tower-rival-tumble = Tumble
tower-greeting-tumble = Adelante, camarada.
tower-boast-tumble = ¡Ahí va de vuelta!
tower-hurt-tumble = Uf. Directo al canal.
tower-victory-tumble = Los diez bolos, ¿eh?
tower-defeat-tumble = Me dejaste rodando.
tower-rival-rook = Rook
tower-greeting-rook = Nadie pasará. Inténtalo.
tower-boast-rook = Devuelto, con intereses.
tower-hurt-rook = ¿Una brecha? Imposible.
tower-victory-rook = El muro resiste.
tower-defeat-rook = Puedes pasar.
tower-rival-vesper = Vesper
tower-greeting-vesper = No te muevas. No dolerá.
tower-boast-vesper = Qué paz da la piedra.
tower-hurt-vesper = ¡Mi matraz!
tower-victory-vesper = Qué buena estatua eres.
tower-defeat-vesper = Curioso. Debo tomar nota.
tower-rival-granite = Granite
tower-greeting-granite = Llegué antes que los montes.
tower-boast-granite = Piedra sobre piedra.
tower-hurt-granite = Una grieta. Las vi peores.
tower-victory-granite = La próxima, hazla para durar.
tower-defeat-granite = Buenos cimientos, joven.
tower-rival-zenith = Zenith
tower-greeting-zenith = Así que llegaste. Baila conmigo.
tower-boast-zenith = Sígueme.
tower-hurt-zenith = ¡Ah, por fin!
tower-victory-zenith = Qué soledad hay aquí arriba.
tower-defeat-zenith = La cumbre es tuya.

tower-climb-heading = Ascenso · { $stars }/{ $total } estrellas
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight }, contra { $rival }
tower-climb-locked = Gana uno de los 2 combates previos
tower-climb-no-twist = Combate normal
tower-arena-meadow = Prado Molinos
tower-arena-foundry = La fundición
tower-arena-glacier = Glaciar Aurora
tower-arena-storm = Pico Trueno
tower-twist-stone = Sube piedra
tower-twist-ragged = Desniveles
tower-twist-three_colours = Tres colores
tower-twist-bomb_storm = Bombardeo
tower-twist-giant = Megatorre
tower-about-twist-stone = Suben bloques de piedra, que nunca se unen
tower-about-twist-ragged = Ambas torres parten con picos y hoyos
tower-about-twist-three_colours = Sin azul, las uniones llueven sin parar
tower-about-twist-bomb_storm = Caen bombas sobre ambas torres
tower-about-twist-giant = La torre rival es casi el doble de alta
tower-star-win = Gana
tower-star-within = Gana en { $time }
tower-star-combo = Gana con un combo de { $count }
tower-star-big-matches = Gana con { $count } dobles o triples
tower-star-misses =
    { $count ->
        [one] Gana con un fallo o menos
       *[other] Gana con { $count } fallos o menos
    }
tower-star-lines = Gana con { $count } líneas
tower-star-defused =
    { $count ->
        [one] Gana y desactiva una bomba
       *[other] Gana y desactiva { $count } bombas
    }
tower-fight-first-footing = Primer paso
tower-fight-molehills = Toperas
tower-fight-sparks = Chispas
tower-fight-primaries = Primarios
tower-fight-rolling-hills = Las lomas
tower-fight-the-haystack = El pajar
tower-fight-slag = Escoria
tower-fight-the-anvil = El yunque
tower-fight-blasting-day = Dinamita
tower-fight-crucible = Crisol
tower-fight-scrap-heap = Chatarra
tower-fight-the-chimney = La chimenea
tower-fight-thin-ice = Hielo fino
tower-fight-crevasses = Grietas
tower-fight-hail = Granizo
tower-fight-moraine = Morrena
tower-fight-black-ice = Hielo negro
tower-fight-the-iceberg = El iceberg
tower-fight-first-thunder = Primer trueno
tower-fight-the-gatehouse = El portón
tower-fight-stone-rain = Pedrisco
tower-fight-the-eye = El ojo
tower-fight-the-colossus = El coloso
tower-fight-the-summit = La cumbre

tower-review-moment = Momento
tower-review-take-over = Retomar desde aquí
tower-review-round = Ronda
tower-review-player = Jugador
tower-review-nothing = El guía no vio una jugada mejor en esta ronda.
tower-review-cost =
    { $blocks ->
        [one] En { $time } podías ganar un bloque más
       *[other] En { $time } podías ganar { $blocks } bloques más
    }
tower-review-played = Jugado: { $gain }
tower-review-better = Mejor: { $gain }
tower-review-showing-better = La mejor jugada
tower-review-showing-played = Lo que se jugó
tower-gain-miss = un fallo
tower-gain-defusal = bomba anulada, daño { $damage }
tower-gain-match =
    { $sides ->
        [1] una unión, daño { $damage }, sube { $raised }
        [2] un doble, daño { $damage }, sube { $raised }
       *[other] un triple, daño { $damage }, sube { $raised }
    }

tower-own-new = Nuevo puzle
tower-own-paste = Pegar enlace
tower-own-row = { $number }: { $goal }
tower-own-title = Mi puzle { $number }
tower-own-full = Borra un puzle para poder crear otro
tower-editor-redo = Rehacer
tower-editor-options = Más
tower-editor-play = Jugar
tower-editor-count = Cantidad
tower-editor-columns = Columnas
tower-editor-link = Dar enlace
tower-editor-file = Crear archivo
tower-editor-delete = Borrar
tower-editor-delete-again = Otra vez y se borra
tower-editor-which-side = Pulsa la flecha del lado que pintas
tower-editor-searching = Buscando… más de { $moves } jugadas
tower-editor-solved = Mínimo: { $moves }
tower-editor-impossible = No tiene solución
tower-editor-too-large = Demasiado grande: más de { $moves } jugadas
tower-editor-already-met = El objetivo se cumple sin jugar
tower-editor-nothing-to-disarm = Pon una bomba o un cohete sin mirar arriba
tower-tool-block = Bloque: pon uno o vuélvelo normal
tower-tool-stone = Piedra: no se mueve ni se une
tower-tool-bomb = Bomba: unirla la anula
tower-tool-rocket = Cohete: va punta arriba
tower-tool-paint = Pintar: elige un lado del bloque
tower-tool-turn = Girar un bloque un cuarto
tower-tool-erase = Borrar bloque
tower-tool-start = Inicio: elige la columna inicial

tower-pack-heading = { $pack } ({ $number } de { $total })
tower-daily-puzzle-title = Diario { $day }
tower-daily-puzzle-record = Días hechos: { $days }
tower-pack-name-turning = Giros
tower-pack-idea-turning = Cuenta los giros: cada uno es un cuarto.
tower-pack-name-steps = Escalones
tower-pack-idea-steps = Subir uno es media vuelta; bajarlo, un cuarto.
tower-pack-name-detours = Rodeos
tower-pack-idea-detours = Una jugada que no une puede preparar otra.
tower-pack-name-doubles = Dobles
tower-pack-idea-doubles = Crea un rincón para dos lados.
tower-pack-name-combos = Combos
tower-pack-idea-combos = Que cada unión deje lista la siguiente.
tower-pack-name-pits = Hoyos
tower-pack-idea-pits = Unir sube la columna: hazlo bien abajo.
tower-pack-name-bombs = Bombas
tower-pack-idea-bombs = Une la bomba o acércale un bloque.
tower-pack-name-rockets = Cohetes
tower-pack-idea-rockets = Halla cómo dejarlo mirando arriba.
tower-pack-name-damage = Daño
tower-pack-idea-damage = La mayor unión, al final.
tower-pack-name-triples = Triples
tower-pack-idea-triples = Crea un hueco y luego llénalo.

tower-puzzle-title-one-good-turn = Un buen giro
tower-puzzle-hint-one-good-turn = Toma el bloque que pisas, ruédalo a la derecha y suelta. Amarillo con amarillo.
tower-puzzle-title-keep-rolling = Sin parar
tower-puzzle-hint-keep-rolling = Cada giro es una jugada, y un cuarto de vuelta del bloque.
tower-puzzle-title-leg-up = Un empujón
tower-puzzle-hint-leg-up = Un bloque que sube un escalón da media vuelta.
tower-puzzle-title-two-of-a-kind = Tal para cual
tower-puzzle-hint-two-of-a-kind = Andar es gratis, y pensar también.
tower-puzzle-title-corner-stone = La esquina
tower-puzzle-hint-corner-stone = Coloca antes un bloque para que el siguiente toque dos colores a la vez.
tower-puzzle-title-pothole = Bache
tower-puzzle-hint-pothole = Llena el hoyo. Unir mete piedra por debajo, y eso también ayuda.
tower-puzzle-title-hat-trick = Triplete
tower-puzzle-hint-hat-trick = Aquí el combo no caduca. Solo lo rompe un fallo.
tower-puzzle-title-detour = Rodeo
tower-puzzle-hint-detour = Una jugada que no une nada puede ser la correcta.
tower-puzzle-title-this-way-up = Hacia arriba
tower-puzzle-hint-this-way-up = Rueda el cohete hasta que apunte al cielo.
tower-puzzle-title-short-fuse = Mecha corta
tower-puzzle-hint-short-fuse = Une con la bomba, o contra ella.
tower-puzzle-title-heavy-hitter = Peso pesado
tower-puzzle-hint-heavy-hitter = Unir dos lados hace 8 de daño, y cada paso de combo suma un tercio.
tower-puzzle-title-snug = A medida
tower-puzzle-hint-snug = Crea un hueco con tres paredes para un bloque.
tower-puzzle-title-well-well = Gozo en pozo
tower-puzzle-title-moving-house = Mudanza
tower-puzzle-title-double-trouble = Doble o nada
tower-puzzle-title-wrecking-crew = La cuadrilla
tower-puzzle-title-small-company = Poca gente
tower-puzzle-hint-small-company = Dos bloques solo puntúan una vez entre sí.
tower-puzzle-title-long-run-up = Carrerilla
tower-puzzle-title-four-on-the-floor = Cuatro patas
tower-puzzle-title-high-five = Choca esos 5
tower-puzzle-title-fireworks = Pirotecnia
tower-puzzle-title-deep-end = Lo hondo
tower-puzzle-title-keystone = Piedra clave
tower-puzzle-title-crescendo = Crescendo
tower-puzzle-hint-crescendo = Guarda la mayor unión para el final del combo.
tower-puzzle-title-six-pack = Media docena
tower-puzzle-title-bomb-squad = Antibombas
tower-puzzle-title-master-joiner = Ebanista
tower-puzzle-title-landslide = Derrumbe
tower-puzzle-title-musical-chairs = Las sillas
tower-puzzle-title-lucky-seven = Siete vidas
tower-puzzle-title-juggler = Malabares
tower-puzzle-title-perfect-ten = De diez
tower-puzzle-title-there-and-back = Ida y vuelta
tower-puzzle-title-third-time-lucky = A la tercera
tower-puzzle-title-three-quarters = Tres cuartos
tower-puzzle-title-full-circle = En redondo
tower-puzzle-title-twice-over = Dos veces
tower-puzzle-title-roundabout = Rotonda
tower-puzzle-title-tumbleweed = Rodamundos
tower-puzzle-title-doorstep = Umbral
tower-puzzle-title-up-and-over = Por encima
tower-puzzle-title-staircase = Escalera
tower-puzzle-title-seesaw = Subibaja
tower-puzzle-title-somersault = Voltereta
tower-puzzle-title-switchback = Zigzag
tower-puzzle-title-snakes-and-ladders = De oca a oca
tower-puzzle-title-high-road = Por lo alto
tower-puzzle-title-alpine-pass = Paso alpino
tower-puzzle-title-make-room = Abran paso
tower-puzzle-title-after-you = Tú primero
tower-puzzle-title-stepping-stone = Trampolín
tower-puzzle-title-buried-treasure = Tesoro oculto
tower-puzzle-title-scaffolding = Andamios
tower-puzzle-title-the-long-game = A largo plazo
tower-puzzle-title-sleight-of-hand = Juego de manos
tower-puzzle-title-shunting-yard = Maniobras
tower-puzzle-title-both-ways = Doble vía
tower-puzzle-title-nook = Rincón
tower-puzzle-title-bookend = Sujetalibros
tower-puzzle-title-elbow-room = A codazos
tower-puzzle-title-dovetail = Ensamble
tower-puzzle-title-mitre = Inglete
tower-puzzle-title-two-birds = Dos pájaros
tower-puzzle-title-hinge = Bisagra
tower-puzzle-title-one-two = Un, dos
tower-puzzle-title-puddle = Charco
tower-puzzle-title-ditch = Zanja
tower-puzzle-title-patchwork = Remiendos
tower-puzzle-title-landfill = Relleno
tower-puzzle-title-spirit-level = A nivel
tower-puzzle-title-rising-tide = Marea viva
tower-puzzle-title-high-water = Crecida
tower-puzzle-title-tick-tock = Tictac
tower-puzzle-title-steady-hands = Pulso firme
tower-puzzle-title-red-wire = Cable rojo
tower-puzzle-title-hot-potato = ¡Que quema!
tower-puzzle-title-powder-keg = Polvorín
tower-puzzle-title-minefield = Campo minado
tower-puzzle-title-last-second = Por un pelo
tower-puzzle-title-lift-off = Despegue
tower-puzzle-title-about-face = Media vuelta
tower-puzzle-title-twin-engines = Bimotor
tower-puzzle-title-space-race = A la Luna
tower-puzzle-title-launch-pad = Plataforma
tower-puzzle-title-countdown = 3, 2, 1…
tower-puzzle-title-escape-velocity = Fuga orbital
tower-puzzle-title-mission-control = Sala de control
tower-puzzle-title-light-tap = Toquecito
tower-puzzle-title-best-for-last = El postre
tower-puzzle-title-wind-up = Dar cuerda
tower-puzzle-title-sledgehammer = Mazazo
tower-puzzle-title-earthquake = Terremoto
tower-puzzle-title-demolition-day = Demolición
tower-puzzle-title-slot-in = Encaje
tower-puzzle-title-letterbox = Buzón
tower-puzzle-title-three-walls = Tres paredes
tower-puzzle-title-socket = Enchufe
tower-puzzle-title-jigsaw = Pieza suelta
tower-puzzle-title-tenon = Espiga
tower-puzzle-title-crown-jewel = Joya real

tower-assist-no-lock = Sin bloqueo
tower-assist-about-no-lock = Un fallo ya no te detiene ni bloquea la columna.

tower-read-colour-red = rojo
tower-read-colour-yellow = amarillo
tower-read-colour-green = verde
tower-read-colour-blue = azul
tower-read-side-up = arriba
tower-read-side-right = a la derecha
tower-read-side-down = abajo
tower-read-side-left = a la izquierda
tower-read-sides = arriba { $up }, derecha { $right }, abajo { $down }, izquierda { $left }
tower-read-stone = piedra
tower-read-bomb = bomba, { $sides }
tower-read-rocket = cohete que apunta { $nose }, { $sides }
tower-read-empty = vacío
tower-read-place = Columna { $column }, fila { $row }: { $block }.
tower-read-column = Columna { $column }, altura { $height }.
tower-read-row = Fila { $row }: { $block }.
tower-read-scored = Ya unido: { $side }.
tower-read-standing = De pie.
tower-read-holding = Sujetando.
tower-read-stars = Estrellas: { $count } de { $total }
tower-read-medal-gold = Oro
tower-read-medal-silver = Plata
tower-read-medal-bronze = Bronce

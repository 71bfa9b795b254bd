tower-title = Tower Topplers
tower-tagline = Role blocos. Encaixe lados. Derrube o rival.
tower-rematch = Revanche
tower-characters = Personagens
tower-feat-bronze = Vença a liga Bronze
tower-feat-silver = Vença a liga Prata
tower-feat-gold = Vença a liga Ouro
tower-score = { $score } de dano
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

tower-action-left = Esquerda
tower-action-right = Direita
tower-action-grab = Pegar
tower-action-first-ability = Poder 1
tower-action-second-ability = Poder 2
tower-action-any-ability = Poder
tower-touch-undo = Desfazer
tower-touch-reset = Reiniciar

tower-class-mason = Pedreiro
tower-class-sapper = Sapador
tower-class-warden = Guardião
tower-class-duelist = Duelista
tower-class-bowler = Bolicheiro
tower-class-alchemist = Alquimista
tower-talent-run_up = Embalo
tower-talent-wanted_colour = Cor da vez
tower-ability-flatten = Nivelar
tower-ability-strike = Strike
tower-ability-dye = Tingir
tower-ability-petrify = Petrificar
tower-ability-blast = Implosão
tower-ability-booster = Impulso
tower-ability-buttress = Contraforte
tower-ability-transmute = Transmutar
tower-ability-crane = Guindaste
tower-ability-foundation = Alicerce
tower-ability-bomb = Bomba
tower-ability-rocket = Foguete
tower-ability-brace = Escora
tower-ability-bulwark = Baluarte
tower-ability-overdrive = Turbo
tower-ability-prism = Prisma
tower-effect-crane =
    { $moves ->
        [one] { $moves } passo a toda altura, sem girar
       *[other] { $moves } passos a toda altura, sem girar
    }
tower-effect-foundation = Sobe uma linha
tower-effect-brace = Atrasa o relógio de linha
tower-effect-prism = Um bloco encaixa em toda cor
tower-effect-bomb = Quebra { $crater }, e mais { $blocks } se explodir
tower-effect-rocket = Quebra { $crater }, e mais { $depth } se não virado
tower-effect-bulwark = Anula até { $damage } de dano
tower-effect-overdrive = { $seconds } s de giros rápidos e combo parado
tower-effect-flatten = Leva { $blocks } blocos dos picos às valas
tower-effect-strike = { $rolls } giros pontuam sem soltar
tower-effect-dye = Todo topo ganha a cor da vez
tower-effect-petrify = Petrifica { $blocks } topos do rival
tower-effect-blast = Explode { $blocks } blocos dos seus picos e pontua
tower-effect-booster = Ergue suas valas em { $blocks } blocos ao todo
tower-effect-buttress = Suas valas escapam de { $lines } linhas
tower-effect-transmute = { $columns } valas sobem na cor da vez
tower-effect-run-up = +{ $percent }% por coluna a mais rolada
tower-effect-wanted-colour = +{ $percent }% ao encaixar certa cor
tower-bonus = +{ $percent }%

tower-level-1 = Servente
tower-level-2 = Construtor
tower-level-3 = Capataz
tower-level-4 = Arquiteto
tower-level-5 = Lenda
tower-player-1 = Jogador 1
tower-player-2 = Jogador 2
tower-seat-you = Você
tower-seat-friend = Colega
tower-seat-computer = Computador

tower-menu-learn = Aprender jogando
tower-menu-skip = Já sei jogar
tower-menu-versus = Versus
tower-menu-climb = A Escalada
tower-menu-solo = Solo
tower-menu-score-attack = Pontuação
tower-menu-lessons = Lições
tower-menu-match-me = No meu nível
tower-menu-rivals = Rivais
tower-menu-daily-puzzle = Puzzle do dia
tower-menu-own-puzzles = Crie o seu
tower-menu-ladder = Liga
tower-menu-puzzles = Puzzles
tower-menu-endless = Sem fim
tower-menu-daily = Torre do dia
tower-menu-tutorial = Tutorial
tower-menu-help = Como jogar
tower-menu-computer = Escolher nível
tower-menu-level = Nível
tower-menu-friend = Jogar a dois
tower-menu-length = Duração
tower-menu-online = Jogar online
tower-note-versus = Contra o computador, ou alguém aqui ou online
tower-note-match-me = Jogo parelho: { $rival }, para seu Elo de { $rating }
tower-note-rivals = Doze rivais, cada um a seu modo
tower-note-climb = Campanha em quatro arenas: { $stars } de { $total } estrelas
tower-note-solo = Pontuação, sem fim e torre do dia
tower-note-score-attack = Dano máximo em dois minutos
tower-note-lessons = O tutorial, os explosivos e cada classe
tower-note-own-puzzles = Crie um puzzle e mande por link ou arquivo
tower-note-online = Mande o código ou o link
tower-note-ladder = Vença quatro níveis seguidos
tower-note-endless = Você contra o relógio de linha
tower-note-daily = A torre sem fim de hoje, igual para todos
tower-note-help = As regras, em três imagens
tower-note-friend = Dividam o teclado ou usem controles
tower-note-tutorial =
    { $count ->
        [one] { $count } lição curta: três minutos no máximo
       *[other] { $count } lições curtas: três minutos no máximo
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [one] Uma rodada
       *[other] Melhor de { $rounds }
    }
tower-menu-character = Personagem

tower-record-endless = Seu recorde: { $time }
tower-record-against = Contra { $rival }: { $won } a { $lost }
tower-record-against-rival = Contra { $rival }: { $won } a { $lost }
tower-record-score-attack = Recorde: { $damage } de dano
tower-record-puzzles = Feitos: { $solved }/{ $total }, { $gold } com ouro

tower-characters-choose = Escolher
tower-characters-ready = Vamos lá
tower-characters-is-ready = A postos!
tower-characters-card = { $player }: { $class }
tower-characters-level = Nível { $level } de { $total }
tower-characters-strength = Dano { $attack }% · Defesa { $resistance }% · Carga { $meter }%

tower-ladder-name-bronze = Bronze
tower-ladder-name-silver = Prata
tower-ladder-name-gold = Ouro
tower-ladder-start = Começar a liga
tower-ladder-continue = Continuar
tower-ladder-not-won = Não vencida
tower-ladder-wins = Vencida × { $wins }

tower-help-roll-title = 1. Role
tower-help-roll = Segure Pegar para tomar o bloco sob seus pés e role-o para um lado ou outro. Ele gira ao andar.
tower-help-match-title = 2. Encaixe
tower-help-match = Solte onde um lado toque a mesma cor. Sua torre cresce e o dano voa para o rival.
tower-help-survive-title = 3. Resista
tower-help-survive = Um relógio come a linha de baixo, e o dano leva os blocos marcados se você não encaixar. Coluna vazia é derrota.
tower-help-move-keys = Andar, subir e rolar
tower-help-start = Começar
tower-help-done = Entendi

tower-hud-lines = Linhas
tower-hud-blocked = Bloqueou!
tower-hud-combo = Combo
tower-hud-ghost = Fantasma
tower-hud-rival-lines = Linhas { $lines }
tower-hud-damage = Dano { $damage }
tower-hud-moves = Jogadas { $moves }

tower-hint-undo = Desfazer
tower-hint-restart = Reiniciar
tower-hint-walk-and-climb = Andar e subir
tower-hint-roll = Rolar
tower-hint-let-go = Soltar
tower-hint-hold = Segurar
tower-hint-walk = Andar
tower-hint-grab-by-touch = Segure Pegar num bloco
tower-hint-grab = Segure: pega
tower-hint-find-match = Role até um lado acender
tower-hint-match = Solte e encaixe!

tower-banner-start = Mãos à obra!
tower-banner-faster = Linhas aceleram!
tower-banner-tutorial-done = Bravo!
tower-banner-time = Tempo!
tower-solved = Resolvido!
tower-banner-toppled = Desabou!
tower-banner-round-drawn = Deu empate
tower-banner-round-won = A rodada é sua
tower-banner-final-round = Rodada final
tower-banner-round-winner = { $player } leva a rodada
tower-banner-round = Rodada { $number }

tower-callout-bomb = Bomba! Encaixe
tower-callout-rocket = Foguete! Vire-o
tower-callout-defused = Desarmou!
tower-callout-sent-back = Devolveu!
tower-callout-stone = Pedra!
tower-callout-last-block = Só um bloco!
tower-callout-miss = Errou
tower-callout-match = Encaixe!
tower-callout-double = Duplo!
tower-callout-triple = Triplo!
tower-callout-smash = Pancada!
tower-callout-on-fire = Pegou fogo!
tower-callout-petrified = Virou pedra!

tower-lesson-heading = { $number } de { $total }: { $title }
tower-lesson-progress = { $done } de { $goal }
tower-lesson-passed = Muito bem!
tower-lesson-skipped = Para a próxima
tower-lesson-title-walk = Andar
tower-lesson-title-roll = Rolar
tower-lesson-title-match = Encaixar
tower-lesson-title-combo = Combo
tower-lesson-title-cancel = Anular
tower-lesson-title-line = O relógio
tower-lesson-title-defuse = Bombas
tower-lesson-title-turn_rocket = Foguetes
tower-lesson-match-slip = Role até acender uma estrela
tower-lessons-explosives = Bombas e foguetes
tower-lessons-unasked = Ensinar o novo
tower-teach-walk = Vá à direita, até a bandeira. Empurre uma parede para subir.
tower-teach-counted-roll =
    { $count ->
        [one] Segure Pegar para tomar o bloco sob seus pés e role-o uma vez. Ele gira ao andar.
       *[other] Segure Pegar para tomar o bloco sob seus pés e role-o { $count } vezes. Ele gira ao andar.
    }
tower-teach-match = Role à direita até um lado tocar a mesma cor e uma estrela acender, e solte. Uma seta indica mais um giro.
tower-teach-counted-combo =
    { $count ->
        [one] Encaixe uma vez antes de a barra de combo acabar: pegue, role, solte e repita.
       *[other] Encaixe { $count } vezes antes de a barra de combo acabar: pegue, role, solte e repita.
    }
tower-teach-cancel = Vem dano nos blocos marcados. Seus encaixes o anulam: faça dois.
tower-teach-line = Quando o disco roxo enche, a linha de baixo some. Coluna vazia é derrota: role um bloco para a vala.
tower-teach-defuse = Uma bomba atinge três colunas. Um encaixe com ela ou nela a desarma: role para cima dela e solte.
tower-teach-turn_rocket = O foguete vai para onde aponta. Role até o bico ficar para cima e solte, para devolvê-lo.
tower-teach-run_up = Quanto mais um bloco rola, mais forte é o encaixe. Role este à direita, até o vermelho.
tower-teach-wanted_colour = Encaixar a cor ao lado da sua cabeça bate mais forte, e aí a cor muda. Role à direita e encaixe o vermelho.
tower-teach-ability = Encaixes enchem a carga que paga os poderes. Use { $ability }: { $details }
tower-teach-crane = ergue um bloco sobre toda parede. Pegue, vá à direita e solte.
tower-teach-foundation = ergue todas as colunas de uma vez.
tower-teach-bomb = cai no rival, que precisa parar para desarmá-la.
tower-teach-rocket = cava fundo na torre do rival, a menos que seja virado.
tower-teach-brace = atrasa o relógio roxo de linha.
tower-teach-bulwark = anula o dano que está vindo.
tower-teach-overdrive = você rola rápido e o combo espera. Depois faça dois encaixes.
tower-teach-prism = seu próximo bloco encaixa em toda cor. Role uma vez e solte.
tower-teach-flatten = leva blocos dos seus picos às suas valas.
tower-teach-strike = cada giro que encaixa pontua na hora. Pegue e siga rolando.
tower-teach-dye = todo topo ganha a cor da vez. Role sobre um e solte.
tower-teach-petrify = transforma em pedra alguns topos do rival.
tower-teach-blast = explode seus picos e pontua por eles.
tower-teach-booster = ergue as colunas mais baixas.
tower-teach-buttress = suas colunas mais baixas escapam das próximas linhas.
tower-teach-transmute = suas valas sobem, com a cor da vez no topo.
tower-retry-match = Só solte com a estrela acesa
tower-retry-combo = Mais rápido
tower-retry-cancel = Pegou. Encaixe antes
tower-retry-line = Buraco! Encha a vala antes
tower-retry-fuse = Tarde. Mais uma vez
tower-retry-talent = Encaixou, sem bônus

tower-results-tutorial = Bora derrubar
tower-results-tutorial-caption = Encaixes também enchem a carga que paga seus poderes
tower-results-lessons-caption = Todas estão no menu Lições
tower-results-missed-star = Ainda falta: { $goal }
tower-results-summit = O cume!
tower-results-stars =
    { $count ->
        [one] Uma estrela!
        [2] 2 estrelas!
       *[other] 3 estrelas!
    }
tower-run-computer = Contra { $rival }
tower-run-friend = Jogo a dois
tower-run-ladder = Liga { $ladder }, rival { $number }
tower-run-climb = Escalada: { $fight }
tower-run-puzzle = Puzzle: { $title }
tower-ending-endless = Desabou
tower-ending-tutorial = Concluído
tower-ending-puzzle = Resolvido
tower-results-draw = Empate
tower-results-win = Você venceu!
tower-results-loss = Você perdeu
tower-results-champion = A taça é sua
tower-results-new-best = Novo recorde
tower-stat-rating = Elo
tower-stat-rounds = Rodadas
tower-stat-matches = Encaixes
tower-stat-misses = Erros
tower-stat-best-combo = Maior combo
tower-stat-damage = Dano
tower-stat-moves = Jogadas
tower-stat-for-gold = Para o ouro
tower-stat-your-best = Seu recorde
tower-again-first-rival = Achar rival
tower-again-on = Ao jogo
tower-again-next-fight = Próxima luta
tower-again-retry = De novo
tower-again-next-rival = Outro rival
tower-again-next-ladder = Próxima liga
tower-again-same-ladder = Repetir liga
tower-again-endless = De novo
tower-again-next-puzzle = Outro puzzle
tower-menu-modes = Modos
tower-results-winner = { $player } venceu!
tower-results-last-round = Última rodada: { $time }
tower-results-rung = Liga { $ladder }: rival { $number } de { $total }
tower-results-endless = Você durou { $time }
tower-results-gold = Ouro!
tower-results-silver = Prata!
tower-results-bronze = Bronze!

tower-goal-matches =
    { $count ->
        [one] { $count } encaixe
       *[other] { $count } encaixes
    }
tower-goal-combo = Combo de { $count }
tower-goal-sides =
    { $count ->
        [one] Encaixe de { $count } lado
       *[other] Encaixe de { $count } lados
    }
tower-goal-damage = Dê { $count } de dano
tower-goal-lines =
    { $count ->
        [one] Vá a { $count } linha
       *[other] Vá a { $count } linhas
    }
tower-goal-disarm = Sem bombas; foguetes em pé
tower-goal-progress = { $goal }: { $done }/{ $wanted }
tower-puzzle-out-of-moves = 0 jogadas: desfaça
tower-puzzle-untitled = Puzzle
tower-puzzle-details = { $goal } · Ouro em { $gold }
tower-puzzle-details-with-best = { $goal } · Ouro em { $gold } · Recorde: { $best }
tower-puzzle-drop-a-file = Solte um arquivo na janela para jogá-lo

tower-quote = { $rival }: “{ $line }”
tower-quoted = “{ $line }”
tower-rivals-heading = Rivais · Seu Elo: { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Elo { $rating }
tower-rivals-even = Elo { $rating }: jogo parelho
tower-style-combo_chaser = Caça-combos
tower-style-builder = Construção
tower-style-bomber = Bombardeio
tower-style-counter_puncher = Contra-ataque
tower-rival-pip = Pip
tower-greeting-pip = É assim que põe?
tower-boast-pip = Fui eu? Fui eu!
tower-hurt-pip = Opa. Isso segurava algo?
tower-victory-pip = Vou contar pra minha mãe!
tower-defeat-pip = Vou empilhar mais reto.
tower-rival-fizz = Fizz
tower-greeting-fizz = Só trouxe umas bombinhas.
tower-boast-fizz = Cabum! Digo, desculpa.
tower-hurt-fizz = Ei, isso é comigo!
tower-victory-fizz = Que. Barulho. Bom.
tower-defeat-fizz = Mas que estrondo lindo, hein.
tower-rival-skittle = Skittle
tower-greeting-skittle = Corrida? Valendo? Já fui!
tower-boast-skittle = E de novo, e de novo!
tower-hurt-skittle = Ai! Perdi a conta.
tower-victory-skittle = Uhuu! Vamos de novo?
tower-defeat-skittle = Só preciso sentar um pouquinho.
tower-rival-bramble = Bramble
tower-greeting-bramble = Você antes. Insisto.
tower-boast-bramble = Toda sebe espeta.
tower-hurt-bramble = Hum. Precisava de poda.
tower-victory-bramble = Devagar e sempre, broto.
tower-defeat-bramble = Cresceu bem, hein.
tower-rival-ochre = Ochre
tower-greeting-ochre = Cuidado, tinta fresca.
tower-boast-ochre = Um traço ousado, creio.
tower-hurt-ochre = Você borrou tudo!
tower-victory-ochre = Vai se chamar Torre Caída.
tower-defeat-ochre = Todo mundo é crítico.
tower-rival-flick = Flick
tower-greeting-flick = Piscou, perdeu.
tower-boast-flick = Um, dois, três, é meu!
tower-hurt-flick = Touché. Eu admito.
tower-victory-flick = Que lerdeza!
tower-defeat-flick = Você previu essa?
tower-rival-cinder = Cinder
tower-greeting-cinder = Bela torre. Tem seguro?
tower-boast-cinder = Tique, taque.
tower-hurt-cinder = Essa doeu.
tower-victory-cinder = Pó lhe cai bem.
tower-defeat-cinder = Pavio úmido. Só pode.
tower-rival-tumble = Tumble
tower-greeting-tumble = Tenha a bondade.
tower-boast-tumble = Toma de volta!
tower-hurt-tumble = Ui. Foi na canaleta.
tower-victory-tumble = Os dez pinos, hein?
tower-defeat-tumble = Caí feito um pino.
tower-rival-rook = Rook
tower-greeting-rook = Ninguém passa. Tente.
tower-boast-rook = Devolvido, com juros.
tower-hurt-rook = Uma brecha? Impossível.
tower-victory-rook = O muro resiste.
tower-defeat-rook = Pode passar.
tower-rival-vesper = Vesper
tower-greeting-vesper = Não se mexa. Não vai doer.
tower-boast-vesper = Pedra dá uma paz.
tower-hurt-vesper = Meus tubos!
tower-victory-vesper = Você dá uma bela estátua.
tower-defeat-vesper = Curioso. Preciso anotar.
tower-rival-granite = Granite
tower-greeting-granite = Cheguei antes dos morros.
tower-boast-granite = Pedra sobre pedra.
tower-hurt-granite = Rachou. Já vi pior.
tower-victory-granite = Na próxima, faça para durar.
tower-defeat-granite = Bom alicerce, jovem.
tower-rival-zenith = Zenith
tower-greeting-zenith = Então você chegou. Dance comigo.
tower-boast-zenith = Acompanhe.
tower-hurt-zenith = Ah, enfim!
tower-victory-zenith = É solitário aqui em cima.
tower-defeat-zenith = O cume é seu.

tower-climb-heading = Escalada · { $stars }/{ $total } estrelas
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight }, contra { $rival }
tower-climb-locked = Vença uma das duas lutas anteriores
tower-climb-no-twist = Luta normal
tower-arena-meadow = Vale do Moinho
tower-arena-foundry = A Fundição
tower-arena-glacier = Geleira Aurora
tower-arena-storm = Pico Trovão
tower-twist-stone = Sobe pedra
tower-twist-ragged = Desníveis
tower-twist-three_colours = Três cores
tower-twist-bomb_storm = Bombardeio
tower-twist-giant = Megatorre
tower-about-twist-stone = Sobem blocos de pedra, que nunca encaixam
tower-about-twist-ragged = As torres começam com picos e valas
tower-about-twist-three_colours = Sem o azul, chovem encaixes
tower-about-twist-bomb_storm = Caem bombas nas duas torres
tower-about-twist-giant = A torre rival tem quase o dobro da altura
tower-star-win = Vença
tower-star-within = Vença em { $time }
tower-star-combo = Vença com um combo de { $count }
tower-star-big-matches = Vença com { $count } duplos ou triplos
tower-star-misses =
    { $count ->
        [one] Vença com até um erro
       *[other] Vença com até { $count } erros
    }
tower-star-lines = Vença com { $count } linhas
tower-star-defused =
    { $count ->
        [one] Vença e desarme uma bomba
       *[other] Vença e desarme { $count } bombas
    }
tower-fight-first-footing = Pé direito
tower-fight-molehills = Cupinzeiros
tower-fight-sparks = Faíscas
tower-fight-primaries = Primárias
tower-fight-rolling-hills = Mar de morros
tower-fight-the-haystack = O palheiro
tower-fight-slag = Escória
tower-fight-the-anvil = A bigorna
tower-fight-blasting-day = Dinamite
tower-fight-crucible = Cadinho
tower-fight-scrap-heap = Ferro-velho
tower-fight-the-chimney = A chaminé
tower-fight-thin-ice = Gelo fino
tower-fight-crevasses = Fendas
tower-fight-hail = Granizo
tower-fight-moraine = Moraina
tower-fight-black-ice = Gelo negro
tower-fight-the-iceberg = O iceberg
tower-fight-first-thunder = Trovoada
tower-fight-the-gatehouse = A guarita
tower-fight-stone-rain = Pedrada
tower-fight-the-eye = O olho
tower-fight-the-colossus = O colosso
tower-fight-the-summit = O cume

tower-review-moment = Momento
tower-review-take-over = Assumir daqui
tower-review-round = Rodada
tower-review-player = Jogador
tower-review-nothing = O técnico não viu jogada melhor nesta rodada.
tower-review-cost =
    { $blocks ->
        [one] Em { $time }, dava para ter mais um bloco
       *[other] Em { $time }, dava para ter mais { $blocks } blocos
    }
tower-review-played = Jogou: { $gain }
tower-review-better = Melhor: { $gain }
tower-review-showing-better = A jogada melhor
tower-review-showing-played = A jogada feita
tower-gain-miss = um erro
tower-gain-defusal = bomba desarmada, dano { $damage }
tower-gain-match =
    { $sides ->
        [1] um encaixe, dano { $damage }, ergue { $raised }
        [2] um duplo, dano { $damage }, ergue { $raised }
       *[other] um triplo, dano { $damage }, ergue { $raised }
    }

tower-own-new = Novo puzzle
tower-own-paste = Colar link
tower-own-row = { $number }: { $goal }
tower-own-title = Puzzle { $number }
tower-own-full = Apague um puzzle para criar outro
tower-editor-redo = Refazer
tower-editor-options = Mais
tower-editor-play = Jogar
tower-editor-count = Quantidade
tower-editor-columns = Colunas
tower-editor-link = Enviar link
tower-editor-file = Salvar arquivo
tower-editor-delete = Apagar
tower-editor-delete-again = De novo, para apagar
tower-editor-which-side = Aperte a seta do lado a pintar
tower-editor-searching = Busca… mais de { $moves } jogadas
tower-editor-solved = Mínimo: { $moves }
tower-editor-impossible = Não tem solução
tower-editor-too-large = Grande demais: mais de { $moves } jogadas
tower-editor-already-met = O objetivo já começa cumprido
tower-editor-nothing-to-disarm = Ponha uma bomba ou um foguete tombado
tower-tool-block = Bloco: ponha um, ou torne-o comum
tower-tool-stone = Pedra: não se move nem encaixa
tower-tool-bomb = Bomba: encaixar desarma
tower-tool-rocket = Foguete: é seguro em pé
tower-tool-paint = Pintar: escolha um lado do bloco
tower-tool-turn = Girar um bloco um quarto
tower-tool-erase = Apagar bloco
tower-tool-start = Início: escolha a coluna inicial

tower-pack-heading = { $pack } ({ $number } de { $total })
tower-daily-puzzle-title = Dia { $day }
tower-daily-puzzle-record = Dias feitos: { $days }
tower-pack-name-turning = Giros
tower-pack-idea-turning = Conte os giros: cada um vira um quarto.
tower-pack-name-steps = Degraus
tower-pack-idea-steps = Subir um é meia volta; descer, um quarto.
tower-pack-name-detours = Rodeios
tower-pack-idea-detours = Uma jogada sem encaixe pode preparar um.
tower-pack-name-doubles = Duplos
tower-pack-idea-doubles = Crie um canto para dois lados.
tower-pack-name-combos = Combos
tower-pack-idea-combos = Faça cada encaixe preparar o próximo.
tower-pack-name-pits = Valas
tower-pack-idea-pits = Encaixar ergue a coluna: faça lá embaixo.
tower-pack-name-bombs = Bombas
tower-pack-idea-bombs = Encaixe a bomba ou leve um bloco até ela.
tower-pack-name-rockets = Foguetes
tower-pack-idea-rockets = Ache o caminho que o deixa em pé.
tower-pack-name-damage = Dano
tower-pack-idea-damage = O maior encaixe fica pro fim.
tower-pack-name-triples = Triplos
tower-pack-idea-triples = Crie um vão e depois preencha.

tower-puzzle-title-one-good-turn = Um bom giro
tower-puzzle-hint-one-good-turn = Pegue o bloco sob os pés, role à direita e solte. Amarelo com amarelo.
tower-puzzle-title-keep-rolling = Deixa rolar
tower-puzzle-hint-keep-rolling = Cada giro é uma jogada e vira o bloco um quarto de volta.
tower-puzzle-title-leg-up = Pezinho
tower-puzzle-hint-leg-up = Um bloco que sobe um degrau dá meia volta.
tower-puzzle-title-two-of-a-kind = Par de jarros
tower-puzzle-hint-two-of-a-kind = Andar é de graça, e pensar também.
tower-puzzle-title-corner-stone = Quina
tower-puzzle-hint-corner-stone = Ponha antes um bloco no lugar, para o próximo tocar duas cores de uma vez.
tower-puzzle-title-pothole = Buraqueira
tower-puzzle-hint-pothole = Encha a vala. Um encaixe põe pedra por baixo, o que também ajuda.
tower-puzzle-title-hat-trick = Pede música
tower-puzzle-hint-hat-trick = Aqui o combo não tem prazo. Só um erro o quebra.
tower-puzzle-title-detour = Rodeio
tower-puzzle-hint-detour = Uma jogada sem encaixe ainda pode ser a certa.
tower-puzzle-title-this-way-up = Para cima
tower-puzzle-hint-this-way-up = Role o foguete até o bico apontar para o céu.
tower-puzzle-title-short-fuse = Pavio curto
tower-puzzle-hint-short-fuse = Faça um encaixe com a bomba, ou nela.
tower-puzzle-title-heavy-hitter = Peso-pesado
tower-puzzle-hint-heavy-hitter = Encaixar dois lados dá 8 de dano; cada passo do combo soma um terço.
tower-puzzle-title-snug = Sob medida
tower-puzzle-hint-snug = Crie um vão com três paredes para um só bloco.
tower-puzzle-title-well-well = Poço fundo
tower-puzzle-title-moving-house = Mudança
tower-puzzle-title-double-trouble = Dose dupla
tower-puzzle-title-wrecking-crew = Quebradeira
tower-puzzle-title-small-company = Panelinha
tower-puzzle-hint-small-company = Dois blocos só pontuam entre si uma vez.
tower-puzzle-title-long-run-up = Embalo longo
tower-puzzle-title-four-on-the-floor = Quatro por quatro
tower-puzzle-title-high-five = Toca aqui
tower-puzzle-title-fireworks = Réveillon
tower-puzzle-title-deep-end = Não dá pé
tower-puzzle-title-keystone = Pedra-chave
tower-puzzle-title-crescendo = Crescendo
tower-puzzle-hint-crescendo = Guarde o maior encaixe para o fim do combo.
tower-puzzle-title-six-pack = Meia dúzia
tower-puzzle-title-bomb-squad = Antibombas
tower-puzzle-title-master-joiner = Marceneiro
tower-puzzle-title-landslide = Deslizamento
tower-puzzle-title-musical-chairs = Troca-cadeira
tower-puzzle-title-lucky-seven = Pinte o sete
tower-puzzle-title-juggler = Malabares
tower-puzzle-title-perfect-ten = Nota dez
tower-puzzle-title-there-and-back = Ida e volta
tower-puzzle-title-third-time-lucky = Na terceira vai
tower-puzzle-title-three-quarters = Três quartos
tower-puzzle-title-full-circle = Volta e meia
tower-puzzle-title-twice-over = Duas vezes
tower-puzzle-title-roundabout = Rotatória
tower-puzzle-title-tumbleweed = Rola-mundo
tower-puzzle-title-doorstep = Soleira
tower-puzzle-title-up-and-over = Por cima
tower-puzzle-title-staircase = Escadaria
tower-puzzle-title-seesaw = Gangorra
tower-puzzle-title-somersault = Cambalhota
tower-puzzle-title-switchback = Zigue-zague
tower-puzzle-title-snakes-and-ladders = Cobras e escadas
tower-puzzle-title-high-road = Pelo alto
tower-puzzle-title-alpine-pass = Pé de serra
tower-puzzle-title-make-room = Abre-alas
tower-puzzle-title-after-you = Você antes
tower-puzzle-title-stepping-stone = Trampolim
tower-puzzle-title-buried-treasure = Tesouro oculto
tower-puzzle-title-scaffolding = Andaime
tower-puzzle-title-the-long-game = Longo prazo
tower-puzzle-title-sleight-of-hand = Passe de mágica
tower-puzzle-title-shunting-yard = Manobras
tower-puzzle-title-both-ways = Mão dupla
tower-puzzle-title-nook = Cantinho
tower-puzzle-title-bookend = Aparador
tower-puzzle-title-elbow-room = Cotovelada
tower-puzzle-title-dovetail = Sambladura
tower-puzzle-title-mitre = Esquadria
tower-puzzle-title-two-birds = Dois coelhos
tower-puzzle-title-hinge = Dobradiça
tower-puzzle-title-one-two = Tabelinha
tower-puzzle-title-puddle = Poça
tower-puzzle-title-ditch = Valeta
tower-puzzle-title-patchwork = Retalhos
tower-puzzle-title-landfill = Aterro
tower-puzzle-title-spirit-level = No prumo
tower-puzzle-title-rising-tide = Maré cheia
tower-puzzle-title-high-water = Enchente
tower-puzzle-title-tick-tock = Tique-taque
tower-puzzle-title-steady-hands = Mão firme
tower-puzzle-title-red-wire = Fio vermelho
tower-puzzle-title-hot-potato = Tá quente!
tower-puzzle-title-powder-keg = Paiol
tower-puzzle-title-minefield = Campo minado
tower-puzzle-title-last-second = Por um triz
tower-puzzle-title-lift-off = Decolagem
tower-puzzle-title-about-face = Meia-volta
tower-puzzle-title-twin-engines = Bimotor
tower-puzzle-title-space-race = Rumo à Lua
tower-puzzle-title-launch-pad = Plataforma
tower-puzzle-title-countdown = 3, 2, 1…
tower-puzzle-title-escape-velocity = Fuga de órbita
tower-puzzle-title-mission-control = Sala de comando
tower-puzzle-title-light-tap = Peteleco
tower-puzzle-title-best-for-last = Chave de ouro
tower-puzzle-title-wind-up = Dar corda
tower-puzzle-title-sledgehammer = Marreta
tower-puzzle-title-earthquake = Terremoto
tower-puzzle-title-demolition-day = Demolição
tower-puzzle-title-slot-in = Na fresta
tower-puzzle-title-letterbox = Correio
tower-puzzle-title-three-walls = Três paredes
tower-puzzle-title-socket = Tomada
tower-puzzle-title-jigsaw = Peça solta
tower-puzzle-title-tenon = Espiga
tower-puzzle-title-crown-jewel = Joia rara

tower-assist-no-lock = Sem trava
tower-assist-about-no-lock = Um erro não para mais você nem trava a coluna.

tower-read-colour-red = vermelho
tower-read-colour-yellow = amarelo
tower-read-colour-green = verde
tower-read-colour-blue = azul
tower-read-side-up = acima
tower-read-side-right = à direita
tower-read-side-down = abaixo
tower-read-side-left = à esquerda
tower-read-sides = topo { $up }, direita { $right }, base { $down }, esquerda { $left }
tower-read-stone = pedra
tower-read-bomb = bomba, { $sides }
tower-read-rocket = foguete com o bico { $nose }, { $sides }
tower-read-empty = vazio
tower-read-place = Coluna { $column }, linha { $row }: { $block }.
tower-read-column = Coluna { $column }, altura { $height }.
tower-read-row = Linha { $row }: { $block }.
tower-read-scored = Já encaixado: { $side }.
tower-read-standing = Em pé.
tower-read-holding = Segurando.
tower-read-stars = Estrelas: { $count } de { $total }
tower-read-medal-gold = Ouro
tower-read-medal-silver = Prata
tower-read-medal-bronze = Bronze

match-title = Match Made in Bullet Hell
match-tagline = Desvie com uma mão. Combine com a outra.
match-logo =
    Match Made
    in
    Bullet Hell
match-marquee =
    Match Made in
    Bullet Hell
match-score = { $score } pontos
match-medal-third-stage = Chegue à etapa 3 da história
match-medal-story = Zere o jogo
match-medal-story-on-hard = Zere no Difícil

match-stage-neon-boulevard = Avenida Neon
match-stage-glacier-vault = Cofre Glacial
match-stage-night-garden = Jardim Lunar
match-stage-the-clockworks = A Relojoaria
match-stage-heart-of-hell = Puro Inferno
match-stage-haunted-ballroom = Salão Assombrado
match-stage-star-crossed = Mapa Astral
match-boss-neon-boulevard = Velha Chama
match-boss-glacier-vault = Dona Gelo
match-boss-night-garden = Flor Tímida
match-boss-the-clockworks = Duas Caras
match-boss-heart-of-hell = Parte-Almas
match-boss-haunted-ballroom = A Ex
match-boss-star-crossed = Alma Gêmea
match-mid-boss-neon-boulevard = Cupido Amigo
match-mid-boss-glacier-vault = Pé Frio
match-mid-boss-night-garden = Puro Mel
match-mid-boss-the-clockworks = Segura-Vela
match-mid-boss-heart-of-hell = Ciumento
match-mid-boss-haunted-ballroom = Tia de Olho
match-mid-boss-star-crossed = Estepe

match-greeting-neon-boulevard = “Você voltou. Todo mundo volta para a luz.”
match-greeting-glacier-vault = “Não estou brava. Só não estou falando com você.”
match-greeting-night-garden = “Ninguém me tira para dançar. Então eu insisto.”
match-greeting-the-clockworks = “Bem na hora! Encaixo você entre outros dois encontros.”
match-greeting-heart-of-hell = “Que coração frágil. Posso segurar?”
match-greeting-haunted-ballroom = “Você me largou no altar. Eu fiquei com a faca.”
match-greeting-star-crossed = “Estava escrito nas estrelas. Tente apagar.”
match-last-words-neon-boulevard = “Então é assim que a chama se apaga…”
match-last-words-glacier-vault = “Tá. Talvez eu esteja derretendo. Pouco.”
match-last-words-night-garden = “Foi uma linda dança. Me guarde num livro.”
match-last-words-the-clockworks = “Será que… chegou… a minha hora?”
match-last-words-heart-of-hell = “Ah. Então é esse o som que faz.”
match-last-words-haunted-ballroom = “Vá. E fique com o anel.”
match-last-words-star-crossed = “Fica para a outra vida. Guardo seu lugar.”
match-mid-greeting-neon-boulevard = “Ei! Minha amiga ali achou você uma graça.”
match-mid-greeting-glacier-vault = “Estou pronto. Eu acho. Ainda dá tempo de fugir?”
match-mid-greeting-night-garden = “Fica um pouco, meu doce. Fica sempre.”
match-mid-greeting-the-clockworks = “Vocês não ligam se eu for junto, né?”
match-mid-greeting-heart-of-hell = “Em quem você estava atirando agora, hein?”
match-mid-greeting-haunted-ballroom = “Mantenham distância, por favor. Bem mais que isso.”
match-mid-greeting-star-crossed = “Eu já superei ela. Me beija.”
match-mid-last-words-neon-boulevard = “Vou falar bem de você…”
match-mid-last-words-glacier-vault = “Sabia que devia ter ficado em casa.”
match-mid-last-words-night-garden = “Você não é nada doce.”
match-mid-last-words-the-clockworks = “Não liguem para mim. Eu sei a saída.”
match-mid-last-words-heart-of-hell = “Aposto que atira assim em todo mundo.”
match-mid-last-words-haunted-ballroom = “Ora! Vou contar para a sua mãe.”
match-mid-last-words-star-crossed = “Já… superei… ela…”

match-attack-first-glance = Paquera
match-attack-ring-bearer = Porta-anéis
match-attack-head-spin = Tontura
match-attack-frosty-reception = Recepção gelada
match-attack-icebreaker = Quebra-gelo
match-attack-stonewall = Dar um gelo
match-attack-loves-me-not = Bem-me-quer
match-attack-clinging-vine = Trepadeira
match-attack-full-bloom = Flor da pele
match-attack-second-hand = Segunda mão
match-attack-mixed-signals = Sinais dúbios
match-attack-ultimatum = Ultimato
match-attack-cupids-arrows = Tiro de Cupido
match-attack-love-triangle = Amor a três
match-attack-heartstrings = Corda íntima
match-attack-till-death = Até a morte
match-attack-double-date = Dois casais
match-attack-slippery-slope = Deslize
match-attack-cold-snap = Frente fria
match-attack-sweet-nothings = Papo meloso
match-attack-golden-hour = Hora dourada
match-attack-tag-along = De penetra
match-attack-speed-dating = Rodízio
match-attack-on-and-off = Ioiô
match-attack-green-eyed = Olho gordo
match-attack-burning-bridges = Sem volta
match-attack-arms-length = Chega pra lá
match-attack-curfew = Dez em casa
match-attack-last-waltz = Última valsa
match-attack-our-song = Nossa música
match-attack-bridal-veil = Véu de noiva
match-attack-old-haunts = Encosto
match-attack-ghosted = No vácuo
match-attack-shooting-star = Astro cadente
match-attack-on-the-rebound = Por despeito
match-attack-honeymoon = Lua de mel
match-attack-star-struck = Ver estrelas
match-attack-mutual-attraction = Atração mútua
match-attack-total-eclipse = Eclipse total
match-attack-ever-after = Para sempre

match-counter-colour =
    { $colour ->
        [red] Combine vermelho.
        [orange] Combine laranja.
        [yellow] Combine amarelo.
        [green] Combine verde.
        [blue] Combine azul.
       *[purple] Guarde uma trinca roxa para o muro.
    }
match-counter-beat = Mude de cor com o tabuleiro dourado.
match-counter-thaw = Descongele { $count } joias.
match-counter-lift-vine = Combine uma joia com cipó.
match-counter-lift-fuse = Tire uma joia-relógio.
match-counter-lift-thorn = Deixe um espinho murchar sozinho.
match-counter-lift-leech = Tire uma joia com sanguessuga.
match-counter-lift-stone = Exploda uma pedra ou leve-a até o fundo.
match-counter-lit = Tire { $count } joias das casas acesas.
match-counter-long = Tire { $count } joias ou mais de uma vez.
match-counter-cascade = Faça uma cascata.
match-counter-across = Faça { $count } trincas na horizontal.
match-counter-down = Faça { $count } trincas na vertical.
match-counter-same = Combine a cor que você já usa.
match-counter-colours = Tire { $count } cores diferentes.
match-counter-gems = Tire { $count } joias, rápido.
match-counter-detonate = Detone uma especial.
match-counter-next = A seguir: { $task }
match-counter-made = Revidou! O fogo branco parou.

match-mode-story = História
match-mode-practice = Treino
match-mode-endless = Sem fim
match-mode-expedition = Expedição
match-mode-tutorial = Tutorial
match-run = { $mode } no { $difficulty }
match-run-practice = Treino: etapa { $stage } no { $difficulty }
match-difficulty-easy = Fácil
match-difficulty-normal = Normal
match-difficulty-hard = Difícil
match-difficulty-lunatic = Insano
match-colour-red = Vermelho
match-colour-orange = Laranja
match-colour-yellow = Amarelo
match-colour-green = Verde
match-colour-blue = Azul
match-colour-purple = Roxo

match-ship-darling = Xodó
match-ship-locket = Relicário
match-ship-rascal = Sapeca
match-about-ship-darling = Caem mais joias da cor que você usa.
match-about-ship-locket = Guarda cada trinca até a próxima. Duas da mesma cor atiram juntas, mais forte.
match-about-ship-rascal = Também troca na diagonal, mas não absorve.
match-weapon-missiles = Mísseis
match-weapon-spread = Leque
match-weapon-laser = Laser
match-weapon-drone = Drone
match-weapon-lightning = Raio
match-weapon-ring = Anel
match-weapon-limpet = Carrapato
match-weapon-mines = Minas
match-weapon-pillar = Pilar
match-weapon-turret = Torreta
match-weapon-tide = Maré
match-weapon-bubble = Bolha
match-weapon-boomerang = Bumerangue
match-weapon-ricochet = Ricochete
match-weapon-lance = Lança
match-weapon-blades = Lâminas
match-weapon-gatling = Metralha
match-weapon-cloak = Manto
match-about-weapon-missiles = Acham o alvo sozinhos.
match-about-weapon-spread = Amplo, e melhor de perto.
match-about-weapon-laser = Vai reto e atravessa tudo.
match-about-weapon-drone = Luta por você. Enche a barra de vida.
match-about-weapon-lightning = Salta. Enche a barra de escudo.
match-about-weapon-ring = Apaga as balas por perto.
match-about-weapon-limpet = Gruda num inimigo e o rói.
match-about-weapon-mines = Sobem e ficam à espreita.
match-about-weapon-pillar = Um feixe que fica onde você o deixa.
match-about-weapon-turret = Atira parada. Enche a barra de vida.
match-about-weapon-tide = Atinge tudo. Enche a barra de escudo.
match-about-weapon-bubble = Um lugar livre de balas.
match-about-weapon-boomerang = Corta na ida e na volta.
match-about-weapon-ricochet = Quica nas laterais.
match-about-weapon-lance = Abre um corredor à frente.
match-about-weapon-blades = Cortam balas. Enchem a barra de vida.
match-about-weapon-gatling = Rajada longa. Enche a barra de escudo.
match-about-weapon-cloak = Nele, nenhuma bala toca você.

match-curse-ember = Brasa
match-curse-ice = Gelo
match-curse-vine = Cipó
match-curse-fuse = Joia-relógio
match-curse-thorn = Espinho
match-curse-leech = Sanguessuga
match-curse-stone = Pedra
match-about-curse-ember = Gasta sua barra de freio. Combine ao lado.
match-about-curse-ice = Não se move nem combina. Combine ao lado.
match-about-curse-vine = Não se move e se espalha. Combine a joia.
match-about-curse-fuse = Tire a tempo, ou o chefe solta uma rajada.
match-about-curse-thorn = Tirar solta uma rajada. Deixe murchar.
match-about-curse-leech = Enfraquece toda corrente até ser tirada.
match-about-curse-stone = Exploda ou deixe afundar até a base.

match-choice-relic = Sua relíquia
match-choice-route = Escolha o rumo
match-choice-status = Ato { $act } · { $score }
match-choice-curse = { $stage }: { $curse }
match-node-patrol = Patrulha
match-node-duel = Duelo
match-node-haven = Refúgio
match-node-boss = Pretendente
match-about-node-patrol = Hordas, por uma relíquia.
match-about-node-duel = Mais fogo e um subchefe, por uma relíquia e meio escudo.
match-about-node-haven = Sem luta nem relíquia; dá uma vida.
match-about-node-boss = O chefe do ato. A cada ato, seu escudo enche mais devagar.
match-rank-1 = A expedição como ela é.
match-rank-2 = Inimigos mais duros.
match-rank-3 = Inimigos mais duros, mais maldições.
match-rank-4 = Inimigos mais duros, mais maldições e mais fogo.
match-rank-5 = Tudo do rank 4, com uma vida a menos.
match-relics-title = Relíquias: { $open }/{ $count }
match-relics-locked =
    { $wins ->
        [one] Vença mais { $wins } expedição para liberar.
       *[other] Vença mais { $wins } expedições para liberar.
    }

match-relic-lipstick = Batom
match-about-relic-lipstick = A cada { $count } raspões, duas joias ganham sua cor.
match-relic-matchbook = Fósforos
match-about-relic-matchbook = A cada { $count } raspões, uma joia combinável vira chama.
match-relic-feather = Pluma
match-about-relic-feather = Você raspa e absorve de mais longe. Raspões enchem o freio e o escudo.
match-relic-hatpin = Alfinete
match-about-relic-hatpin = A cada { $count } raspões, a arma da sua cor atira.
match-relic-silk-glove = Luva de seda
match-about-relic-silk-glove = A cada { $count } raspões, o escudo carrega.
match-relic-inkwell = Tinteiro
match-about-relic-inkwell = A cada { $count } balas absorvidas, surge uma trinca na coluna sob a nave.
match-relic-perfume = Perfume
match-about-relic-perfume = A cada { $count } balas absorvidas, a arma da sua cor atira.
match-relic-teacup = Xícara
match-about-relic-teacup = A cada { $count } balas absorvidas, o escudo e o freio carregam.
match-relic-ribbon = Laço
match-about-relic-ribbon = A cor que você deixa protege por bem mais tempo.
match-relic-handkerchief = Lenço
match-about-relic-handkerchief = A cada { $count } balas absorvidas, somem as que estão perto.
match-relic-pocket-watch = Relógio
match-about-relic-pocket-watch = Cascatas congelam as balas e as deixam inofensivas por um instante.
match-relic-champagne = Champanhe
match-about-relic-champagne = Cascatas carregam o escudo.
match-relic-music-box = Realejo
match-about-relic-music-box = Cascatas disparam a arma vermelha.
match-relic-snow-globe = Globo nevado
match-about-relic-snow-globe = A cada { $count } trocas, as balas congelam. Enquanto isso, as correntes dão dano dobrado.
match-relic-horseshoe = Ferradura
match-about-relic-horseshoe = Um L ou T atira para os dois lados: limpa o campo atrás de você, dispara a arma laranja e carrega o escudo.
match-relic-candle = Vela
match-about-relic-candle = Quatro em linha protegem por alguns segundos.
match-relic-firework = Rojão
match-about-relic-firework = Cada joia especial que explode dispara a arma amarela e carrega o escudo.
match-relic-opera-glasses = Binóculo
match-about-relic-opera-glasses = Chamas limpam uma área bem maior.
match-relic-diamond-ring = Solitário
match-about-relic-diamond-ring = A cada { $count } trocas, você ganha um prisma.
match-relic-sparkler = Estrelinha
match-about-relic-sparkler = Cada luta e cada fase começa com joias de chama.
match-relic-arrow = Flecha
match-about-relic-arrow = A cada { $count } trincas verticais, somem as balas acima e abaixo da nave.
match-relic-folding-fan = Leque de mão
match-about-relic-folding-fan = Uma trinca horizontal varre as balas ao lado e atrás de você.
match-relic-anchor = Âncora
match-about-relic-anchor = Correntes que tocam a base são bem mais fortes.
match-relic-top-hat = Cartola
match-about-relic-top-hat = Combinar nas duas linhas de cima congela as balas.
match-relic-mood-ring = Anel mágico
match-about-relic-mood-ring = Quando você muda de cor, as balas por perto mudam junto.
match-relic-wedding-band = Aliança
match-about-relic-wedding-band = Combine a cor que você usa e a arma dela atira de novo, mais forte.
match-relic-dance-card = Convite
match-about-relic-dance-card = A cada { $count } mudanças de cor, a arma roxa atira.
match-relic-rose = Rosa
match-about-relic-rose = Correntes vermelhas ativam a arma verde.
match-relic-umbrella = Sombrinha
match-about-relic-umbrella = Correntes azuis apagam as balas por perto.
match-relic-lemon = Limão
match-about-relic-lemon = Correntes amarelas tiram toda maldição e dão sua cor a duas joias.
match-relic-orange-blossom = Laranjeira
match-about-relic-orange-blossom = A cada { $count } correntes laranja, algo explode no tabuleiro.
match-relic-violet = Violeta
match-about-relic-violet = A cada { $count } balas apagadas, você ganha uma chama.
match-relic-clover = Trevo
match-about-relic-clover = Correntes verdes protegem por um instante.
match-relic-bouquet = Buquê
match-about-relic-bouquet = A cada { $count } abates, algo explode no tabuleiro e o escudo carrega.
match-relic-key = Chave
match-about-relic-key = Cada maldição que acaba dispara a arma da sua cor.
match-relic-love-letter = Cartinha
match-about-relic-love-letter = Revidar um chefe carrega o escudo e dá uma joia de chama.
match-relic-bandage = Curativo
match-about-relic-bandage = Levar dano dá um prisma e parte de um novo escudo.
match-relic-sandglass = Ampulheta
match-about-relic-sandglass = O freio dura bem mais, e cada troca para as balas por um instante.
match-relic-glass-heart = Amor frágil
match-about-relic-glass-heart = Correntes quase triplicam o dano, e o azul enche o escudo mais rápido.
match-price-glass-heart = Custa uma vida.
match-relic-thorn-crown = Coroa cruel
match-about-relic-thorn-crown = Correntes dão bem mais dano.
match-price-thorn-crown = A cada { $count } trocas, nasce um espinho.
match-relic-blindfold = Amor cego
match-about-relic-blindfold = Sua hitbox é mínima, e o azul enche o escudo mais rápido.
match-price-blindfold = Você não absorve.
match-relic-red-shoes = Salto rubro
match-about-relic-red-shoes = Balas mais lentas.
match-price-red-shoes = O freio acaba bem mais rápido.
match-relic-poison-apple = Maçã fatal
match-about-relic-poison-apple = Dá duas vidas.
match-price-poison-apple = Chefes mais duros.
match-relic-ice-cube = Cubo de gelo
match-about-relic-ice-cube = Cada troca congela as balas.
match-price-ice-cube = E uma joia também.

match-half-ship = Nave
match-half-board = Tabuleiro
match-action-up = Cima
match-action-down = Baixo
match-action-left = Esquerda
match-action-right = Direita
match-action-focus = Foco
match-action-slow = Freio
match-action-swap = Trocar
match-hint-left-stick = Stick esq.
match-hint-right-stick = Stick dir.
match-hint-fly = Voar
match-hint-cursor = Cursor
match-hint-hold-to-swap = Segure+mova
match-hint-drag-or = Arraste, ou
match-hint-pick-up = Pegar
match-hint-touch-fly = Arraste no campo e voe
match-hint-touch-swap = Deslize para trocar

match-menu-daily = Voo do dia
match-menu-online = Coop online
match-menu-tutorial-first = Tutorial: comece já

match-setup-launch = Decolar
match-setup-mode = Modo
match-setup-stage = Etapa
match-setup-part = Parte
match-setup-whole-stage = Etapa toda
match-setup-phase = Fase { $number }
match-setup-difficulty = Dificuldade
match-setup-ship = Nave
match-setup-players = Jogadores
match-setup-one-player = Um
match-setup-two-players = Dois
match-setup-jumps = Cursor pula às trocas
match-setup-jumps-on-pad = No controle
match-setup-jumps-always = Sempre
match-setup-jumps-never = Nunca
match-setup-best = Recorde: { $best }
match-setup-no-score = Sem recorde
match-setup-captured-count =
    { $count ->
        [one] { $captured }/{ $count } fase capturada
       *[other] { $captured }/{ $count } fases capturadas
    }
match-setup-colour = Cor
match-setup-phase-list = Fases e recordes
match-setup-rank = Rank
match-setup-relics = Relíquias
match-setup-take-up = Seguir: parada { $stop }
match-setup-take-up-daily = Seguir a do dia, parada { $stop }
match-setup-new-expedition = Nova expedição
match-setup-daily = Expedição do dia
match-setup-confirm = Aperte de novo
match-setup-best-today = Hoje: { $best }
match-setup-expedition-title = Três atos, uma nave
match-setup-about-confirm = Isso encerra uma que você pausou: a de hoje ou então a mais curta.
match-setup-about-expedition = Escolha suas lutas, e uma relíquia após cada uma. Dá para parar e voltar.
match-setup-about-daily = O mesmo mapa para todos hoje, no Normal, com todas as relíquias.
match-setup-about-take-up =
    { $relics ->
        [one] Pausada no { $difficulty }, com { $relics } relíquia.
       *[other] Pausada no { $difficulty }, com { $relics } relíquias.
    }
match-setup-about-extra = Mais um pretendente, para quem zerou a história.
match-setup-about-co-op = Um voa e o outro combina. Dá para trocar após cada chefe.
match-setup-about-easy =
    { $lives ->
        [one] { $lives } vida, menos balas e um freio que nunca acaba.
       *[other] { $lives } vidas, menos balas e um freio que nunca acaba.
    }
match-setup-about-normal =
    { $lives ->
        [one] { $lives } vida e { $seconds } segundos de freio.
       *[other] { $lives } vidas e { $seconds } segundos de freio.
    }
match-setup-about-hard =
    { $lives ->
        [one] { $lives } vida, contra padrões mais densos e velozes.
       *[other] { $lives } vidas, contra padrões mais densos e velozes.
    }
match-setup-about-lunatic =
    { $lives ->
        [one] { $lives } vida, contra cada padrão no máximo.
       *[other] { $lives } vidas, contra cada padrão no máximo.
    }
match-phases-title = Fases no { $difficulty }
match-phases-row = { $stage }: { $name }
match-phases-untried = Não tentada
match-phases-record = Vezes { $tries } · Capturas { $captures } · Máx. { $best }
match-online-ship = Pilota a nave
match-online-board = Combina joias

match-help-basics = O básico
match-help-fire-title = Trinca é tiro
match-help-fire = Cada corrente voa até a nave. Segurar uma joia freia as balas.
match-help-absorb-title = Vista a cor deles
match-help-absorb = A nave assume a cor que você combina, e a absorve.
match-help-damage-title = Segurança custa
match-help-damage = Inimigos levam ×{ $factor } de toda cor, menos a deles.
match-help-graze-title = Branco sempre fere
match-help-graze =
    { $count ->
        [one] Passe perto para raspar. Cada raspão dá uma chama.
       *[other] Passe perto para raspar. Cada { $count } raspões dão uma chama.
    }
match-help-weapons = Armas
match-help-gems = Joias
match-help-flame-title = Chama: { $count } em linha
match-help-flame = Limpa as joias em volta.
match-help-star-title = Estrela: L, T ou +
match-help-star = Limpa a linha e a coluna.
match-help-prism-title = Prisma: { $count } em linha
match-help-prism = Troque e limpe uma cor inteira.
match-help-combination-title = Duas especiais
match-help-combination = Troque-as e a explosão é bem maior.
match-help-gauge-title = A barra de freio
match-help-gauge = Frear as balas a gasta. Trincas a enchem.
match-help-counter-title = Revide o chefe
match-help-counter = Faça o que a fase pede para parar o fogo branco.
match-help-curses = Maldições

match-lesson-heading = { $number } de { $count }: { $title }
match-lesson-complete = É isso aí!
match-lesson-fly-title = Voe
match-lesson-fly = Mova a nave. Só o ponto no meio dela pode ser atingido.
match-lesson-focus-title = Foco
match-lesson-focus = Segure Foco ao voar. A nave fica lenta e passa por frestas.
match-lesson-focus-touch = Arraste devagar. A nave entra em foco e passa por frestas.
match-lesson-weapons-title = Seis armas
match-lesson-weapons = Cada cor dispara sua própria arma. Combine { $count } cores diferentes.
match-lesson-special-title = Especiais
match-lesson-special = Quatro em linha, ou um L, criam uma joia especial. Combine esta chama para detoná-la.
match-lesson-meters-title = As 2 barras
match-lesson-meters = O azul enche a barra de escudo; o verde, a de vida. Combine um para completá-la.
match-lesson-match-title = Combine
match-lesson-match = Troque duas joias e alinhe três. Cada trinca voa até a nave e atira.
match-lesson-absorb-title = Absorva
match-lesson-absorb = Balas da cor da nave ficam pálidas e inofensivas. Voe até elas.
match-lesson-recolour-title = Mude de cor
match-lesson-recolour =
    { $colour ->
        [red] A nave assume a cor que você combina. Combine vermelho para se proteger.
        [orange] A nave assume a cor que você combina. Combine laranja para se proteger.
        [yellow] A nave assume a cor que você combina. Combine amarelo para se proteger.
        [green] A nave assume a cor que você combina. Combine verde para se proteger.
        [blue] A nave assume a cor que você combina. Combine azul para se proteger.
        [purple] A nave assume a cor que você combina. Combine roxo para se proteger.
       *[other] A nave assume a cor que você combina. Combine outra cor para se proteger.
    }
match-lesson-slow-title = Sem pressa
match-lesson-slow = Pegue uma joia e segure. As balas ficam lentas enquanto durar a barra de freio.
match-lesson-graze-title = Raspe
match-lesson-graze = O branco sempre fere. Chegue bem perto para raspar e ganhar uma joia de chama.
match-lesson-thaw-title = Quebre o gelo
match-lesson-thaw = Chefes congelam joias. Solte { $count } combinando ao lado.
match-lesson-fight-title = Lute
match-lesson-fight =
    { $count ->
        [one] Destrua { $count } lanterna. Toda cor, menos a dela, dá dano dobrado.
       *[other] Destrua { $count } lanternas. Toda cor, menos a delas, dá dano dobrado.
    }

match-hud-stage = Etapa { $stage }
match-hud-extra = Extra
match-hud-round = Rodada { $round }
match-hud-stop = Parada { $stop }/{ $stops }
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } s
match-hud-overtime = { $place } · Fúria
match-hud-shield = Escudo
match-hud-shield-full = Com escudo
match-hud-life = Vida
match-hud-life-full = Vida ganha
match-hud-graze = Raspão
match-hud-you-fly = Você voa
match-hud-you-match = Você combina
match-hud-player-flies = Jogador { $player } voa

match-banner-boss = Lá vem pretendente
match-banner-mid-boss = Alguém se mete
match-banner-flawless = Captura! +{ $bonus }
match-banner-phase-beaten = Fase vencida
match-banner-timed-out = Tempo: sem bônus
match-banner-boss-beaten = { $boss } caiu
match-banner-traded = Revezamento
match-banner-traded-caption = Quem voava agora combina
match-news-fired = { $weapon }, força { $power }
match-news-shuffling = Sem trocas: mistura
match-news-shield = Escudo!
match-news-extra-life = Vida extra!
match-news-bullets-scored =
    { $count ->
        [one] { $count } bala somada
       *[other] { $count } balas somadas
    }

match-continue-title = Continuar?
match-continue-detail = Seus pontos voltam a 0.
match-continue-yes = Continuar
match-continue-no = Desistir
match-trade-title = Revezar?
match-trade-detail = Quem voa vai ao tabuleiro.
match-trade-yes = Revezar
match-trade-no = Manter

match-ending-story =
    Um par
    perfeito
match-ending-defeat =
    Fim de
    jogo
match-ending-tutorial =
    Deu
    match
match-ending-expedition =
    De volta
    ao lar
match-ending-cleared =
    Tudo
    limpo
match-ending-epilogue =
    { $count } pretendentes a menos.
    Hoje o inferno dorme.

match-results-victory = Vitória!
match-results-cleared = Concluído!
match-results-defeat = Nave abatida
match-results-tutorial-done = Hora de voar
match-results-bosses-waiting =
    { $count ->
        [one] { $count } pretendente espera.
       *[other] { $count } pretendentes esperam.
    }
match-results-round = Rodada { $round }, { $difficulty }
match-results-boss-beaten = { $boss } caiu no { $difficulty }
match-results-stage = Etapa { $number }: { $name } no { $difficulty }
match-results-with-new-best = { $outcome } · Recorde!
match-results-with-best = { $outcome } · Máx. { $best }
match-results-expedition = { $place }, rank { $rank }, no { $difficulty }
match-results-new-relics = Novas relíquias liberadas!
match-results-new-rank = Rank mais difícil liberado!
match-results-new-relics-and-rank = Novas relíquias e um rank mais difícil!
match-results-practise = Treinar { $name }
match-results-again = Voar de novo
match-results-start-story = Ir à história
match-results-modes = Modos
match-stat-score = Pontos
match-stat-bosses = De chefes
match-stat-enemies = De inimigos
match-stat-bullets = De balas
match-stat-grazes = De raspões
match-stat-last-hit = Último dano
match-stat-hits = Danos
match-stat-continues = Continues
match-hazard-red = Bala rubra
match-hazard-orange = Bala laranja
match-hazard-yellow = Bala amarela
match-hazard-green = Bala verde
match-hazard-blue = Bala azul
match-hazard-purple = Bala roxa
match-hazard-white = Bala branca
match-hazard-laser = Um laser
match-hazard-enemy = Uma batida

match-assist-ship = Autopiloto
match-assist-about-ship = A nave desvia sozinha quando você não a pilota.
match-assist-board = Autotrinca
match-assist-about-board = As joias se combinam sozinhas, e você fica de olho nas balas.

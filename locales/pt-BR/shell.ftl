shell-hint-choose = Escolher
shell-hint-change = Mudar
shell-hint-watch = Assistir
shell-hint-options = Opções

shell-launcher-sign = QUARTERS
shell-launcher-settings = Ajustes
shell-launcher-play = Jogar
shell-launcher-replays = Replays
shell-launcher-quit = Sair

shell-medal-next-bronze = Bronze: { $feat }
shell-medal-next-silver = Prata: { $feat }
shell-medal-next-gold = Ouro: { $feat }
shell-medal-all-won = As 3 medalhas são suas
shell-medal-won-bronze = Bronze em { $game }! { $feat }.
shell-medal-won-silver = Prata em { $game }! { $feat }.
shell-medal-won-gold = Ouro em { $game }! { $feat }.

shell-settings-heading = Ajustes
shell-settings-language = Idioma
shell-language-automatic = Auto
shell-font-failed = As letras de { $language } não carregaram. Escolha de novo quando estiver online.
shell-settings-access = Acessibilidade
shell-settings-music = Música
shell-settings-effects = Efeitos
shell-settings-fullscreen = Tela cheia
shell-settings-graphics = Gráficos
shell-settings-shake = Tremor e flash
shell-settings-palette = Daltonismo
shell-settings-speed = Velocidade
shell-settings-rumble = Vibração
shell-settings-tilt = Giroscópio
shell-settings-centre = Centrar giroscópio
shell-settings-export = Exportar seu perfil
shell-settings-import = Trocar por um arquivo
shell-settings-controls = Botões: { $game }
shell-graphics-automatic = Auto
shell-graphics-high = Altos
shell-graphics-low = Baixos
shell-palette-standard = Padrão
shell-palette-protan = Protanopia
shell-palette-deutan = Deuteranopia
shell-palette-tritan = Tritanopia

shell-access-text-size = Texto
shell-access-contrast = Contraste
shell-access-switch = Um botão só
shell-access-scan-time = { $seconds } s
shell-access-about-text-size = Se não couberem, os menus viram uma lista grande.
shell-access-about-contrast = Escurece o cenário para destacar o que importa.
shell-access-about-switch = A seleção anda sozinha. Espaço ou Enter escolhe. Segure para pausar o jogo.
shell-access-about-assist = Escolha uma ajuda. Pontos feitos com ela ficam marcados.
shell-status-assisted = Com ajuda
shell-results-assist = Tente: { $assist }
shell-assist-on = Você ligou { $assist }. { $about } Dá para desligar em Ajustes, em Acessibilidade.
shell-viewer-position = Posição

shell-controls-heading = Comandos
shell-controls-help-new-button = Aperte o novo botão, ou Start para manter o atual.
shell-controls-help-new-key = Aperte a nova tecla, ou Esc para manter a atual.
shell-controls-help-one-button = Vale tecla, botão, clique ou toque. Voltar pausa.
shell-controls-help-one-player = Cada ação tem duas teclas.
shell-controls-help-two-players = Jogando só, valem as teclas dos dois.
shell-controls-help-halves = Cada jogador fica com suas teclas, em qualquer metade.
shell-controls-pad = Botão: { $action }
shell-controls-player = Jog. { $player }: { $action }
shell-controls-half = { $half }: { $action }
shell-controls-second-key = { $action }, 2ª tecla
shell-controls-press-button = Aperte o botão
shell-controls-press-key = Tecle algo
shell-controls-clash = Repetida
shell-controls-toggle = Alternar
shell-controls-hold = Segurar
shell-controls-reset = Restaurar padrão

shell-pad-setup-heading = Configurar controle
shell-pad-setup-note = O navegador não sabe qual botão é qual.
shell-pad-setup-step = { $number } de { $total }
shell-pad-setup-skip = Se ele não existir ou nada acontecer, aperte o botão frontal de baixo.
shell-pad-setup-later = Este controle precisa ser configurado. Saia do jogo e aperte um botão dele.
shell-pad-south = Aperte o frontal de baixo
shell-pad-east = Aperte o frontal direito
shell-pad-west = Aperte o frontal esquerdo
shell-pad-north = Aperte o frontal de cima
shell-pad-up = Direcional para cima
shell-pad-down = Direcional para baixo
shell-pad-left = Direcional à esquerda
shell-pad-right = Direcional à direita
shell-pad-left-bumper = Aperte o botão LB, L1 ou L
shell-pad-right-bumper = Aperte o botão RB, R1 ou R
shell-pad-left-trigger = Gatilho esquerdo
shell-pad-right-trigger = Gatilho direito
shell-pad-start = Aperte Start

shell-key-numpad = Num { $key }
shell-key-left = { $key } esq.
shell-key-right = { $key } dir.
shell-key-alt = Alt
shell-key-backspace = Backspace
shell-key-caps-lock = CapsLock
shell-key-control = Ctrl
shell-key-delete = Delete
shell-key-end = End
shell-key-enter = Enter
shell-key-escape = Esc
shell-key-home = Home
shell-key-insert = Insert
shell-key-page-down = PageDown
shell-key-page-up = PageUp
shell-key-shift = Shift
shell-key-space = Espaço
shell-key-tab = Tab

shell-status-best-today = Hoje: { $score }
shell-status-friend = Colega { $so_far } / { $total }
shell-status-taken-over = Assumida
shell-status-speed = Ritmo { $percent }%
shell-status-rules = Regras { $version }

shell-pause-heading = Pausa
shell-pause-resume = Continuar
shell-pause-restart = Reiniciar
shell-pause-settings = Ajustes
shell-pause-leave = Sair
shell-pause-save-and-leave = Salvar e sair
shell-pause-pad-lost = Um controle foi desconectado. Conecte-o ou use o teclado.
shell-pause-stalled = O aparelho travou por um instante.

shell-confirm-cancel = Cancelar
shell-confirm-leave = Sair da partida?
shell-confirm-restart = Recomeçar?
shell-confirm-run-note = Você fica com o que ganhou, mas a partida acaba aqui.
shell-confirm-delete = Apagar este replay?
shell-confirm-delete-note = Não dá para recuperar.

shell-results-watch = Ver replay
shell-results-review = Rever com o técnico
shell-results-share = Desafiar alguém
shell-results-leave = Sair
shell-results-challenge-won = Desafio ganho!
shell-results-challenge-lost = Não foi dessa
shell-results-challenge-scores = Você { $own }, colega { $theirs }
shell-results-challenge-again = De novo
shell-results-taken-over = Assumida de um replay: não rende nada
shell-results-taken-over-again = Tentar dali de novo

shell-replays-heading = Replays
shell-replays-recent = Recentes
shell-replays-recent-empty = Nada ainda. Toda partida que você joga fica salva.
shell-replays-best = Melhores
shell-replays-best-empty = Nada ainda. Suas dez melhores marcas ficam aqui.
shell-replays-kept = Guardados
shell-replays-kept-empty = Guarde ou renomeie um replay nas opções e ele fica aqui para sempre.
shell-replays-daily = Do dia
shell-replays-unfinished = Incompleta
shell-replays-finished = Concluída
shell-replays-won = Vitória
shell-replays-lost = Derrota
shell-replays-draw = Empate
shell-replays-winner = J{ $player } venceu
shell-replay-options-heading = Replay
shell-replay-keep = Guardar
shell-replay-rename = Renomear
shell-replay-delete = Apagar
shell-replay-was-kept = O replay agora está em Guardados.
shell-replay-name-hint = Dê um nome
shell-replay-name-not-allowed = Esse nome não é permitido.
shell-replay-name-taken = Outro replay já tem esse nome.
shell-replay-not-deleted = Erro ao apagar o replay: { $cause }.
shell-replays-damaged = Danificado
shell-age-now = agora mesmo
shell-age-minutes = há { $count } min
shell-age-hours =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
shell-age-days =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }

shell-viewer-play = Reproduzir
shell-viewer-pause = Pausar
shell-viewer-step = Passo
shell-viewer-seek = Buscar
shell-viewer-speed = Velocidade
shell-viewer-take-over = Assumir
shell-viewer-clip = Clipe
shell-clip-started = Criando um clipe dos últimos segundos…
shell-file-saved = Salvo em { $place }
shell-file-not-saved = Arquivo não salvo: { $cause }
shell-link-copied = Copiado. Cole no Quarters ou após o endereço de uma versão web.
shell-file-link-damaged = o link foi alterado ou cortado
shell-file-link-too-long = link longo demais
shell-pasted-text = o texto colado
shell-the-link = o link
shell-clip-failed = O clipe não foi salvo: { $cause }
shell-viewer-seek-back = −5 s
shell-viewer-seek-forward = +5 s
shell-viewer-tick = tick { $tick }
shell-viewer-diverged = Este replay deixa de bater com a gravação no tick { $tick }.
shell-viewer-failed = Erro no replay: { $cause }.

shell-challenge-heading = Supere { $score }
shell-challenge-description = Bata { $score } em { $game }
shell-challenge-note = Você larga como quem desafiou, ao lado do fantasma. Um desafio não rende mais nada.
shell-challenge-accept = Aceitar
shell-challenge-decline = Agora não
shell-page-title = { $subject } · Quarters
shell-challenge-not-a-link = Erro ao abrir o desafio: o link não é um desafio ou foi alterado.
shell-challenge-too-long = Erro ao abrir o desafio: a partida não cabe em um link.
shell-challenge-two-players = Erro ao abrir o desafio: uma partida de dois jogadores não pode ser um desafio.
shell-challenge-not-a-replay = Erro ao abrir o desafio: o replay não é do Quarters.
shell-challenge-too-large = Erro ao abrir o desafio: o replay passa do limite de { $megabytes } MB.
shell-challenge-unknown-format = Erro ao abrir o desafio: o replay usa o formato { $format }, que esta versão do Quarters não lê.
shell-challenge-cut-short = Erro ao abrir o desafio: o replay está incompleto: tem { $found } de { $expected } bytes.
shell-challenge-altered = Erro ao abrir o desafio: o replay foi danificado ou alterado: o checksum não confere.
shell-challenge-malformed = Erro ao abrir o desafio: o replay é inválido: { $cause }.
shell-challenge-unknown-game = Erro ao abrir o desafio: o replay é de { $game }, um jogo que não existe aqui.
shell-challenge-other-rules = Erro ao abrir o desafio: o replay usa outras regras: { $game } não tem a versão { $asked } neste Quarters; tem { $known }.
shell-challenge-too-many-ticks = Erro ao abrir o desafio: o replay indica { $ticks } ticks, e o limite é { $limit } (12 horas).
shell-challenge-diverged = Erro ao abrir o desafio: o replay deixa de bater com a gravação no tick { $tick }.
shell-link-too-long = Erro ao criar o link: a partida é longa demais.
shell-link-two-players = Erro ao criar o link: uma partida a dois não pode ser um desafio.
shell-link-failed = Erro ao criar link: { $cause }.

shell-open-failed = Erro em { $name }: { $cause }.
shell-open-missing = Erro ao abrir { $name }: sumiu.
shell-open-not-text = Erro ao abrir { $name }: não é texto Unicode; salve como UTF-8.
shell-open-no-game = Erro ao abrir { $name }: nenhum jogo o lê.
shell-open-not-a-replay = Erro ao abrir { $name }: não é um replay.
shell-open-too-large = Erro ao abrir { $name }: passa do limite de { $megabytes } MB por replay.
shell-open-unknown-format = Erro ao abrir { $name }: usa o formato de replay { $format }, que este Quarters não lê.
shell-open-cut-short = Erro ao abrir { $name }: incompleto, tem { $found } de { $expected } bytes.
shell-open-altered = Erro ao abrir { $name }: danificado ou alterado, o checksum não confere.
shell-open-malformed = Erro ao abrir { $name }: inválido: { $cause }.
shell-open-unknown-game = Erro ao abrir { $name }: é de { $game }, um jogo que não existe aqui.
shell-open-other-rules = Erro ao abrir { $name }: usa outras regras: { $game } não tem a versão { $asked } neste Quarters; tem { $known }.
shell-open-too-long = Erro ao abrir { $name }: indica { $ticks } ticks, e o limite é { $limit } (12 horas).
shell-open-diverged = Erro ao abrir { $name }: deixa de bater com a gravação no tick { $tick }.

shell-import-done = Seu perfil foi importado.
shell-import-unsaved = Seu perfil foi importado só para esta visita, pois não dá para salvá-lo.
shell-import-failed = Erro ao importar { $name }: { $cause }. Nada mudou.
shell-replay-not-saved = Erro ao salvar o replay: { $cause }.
shell-no-clipboard = Área de transferência vazia ou inacessível.
shell-no-tilt = Giroscópio desligado: o aparelho não tem sensor ou não permite.
shell-sound-blocked = Este navegador só libera o som após uma tecla, clique ou toque.
shell-storage-may-be-cleared = Este navegador pode apagar seu progresso. Toque aqui ou vá em Ajustes para exportá-lo.
shell-update-ready = Uma nova versão do Quarters espera sua próxima visita.

shell-join-heading = Jogar online
shell-join-host = Criar sala
shell-join-by-code = Usar código
shell-join-by-link = Usar link
shell-join-change-server = Trocar servidor
shell-join-set-server = Servidor
shell-join-relays = STUN e TURN
shell-join-serve-heading = Inicie um servidor
shell-join-serve-before = Ele conecta vocês. Alguém roda
shell-join-serve-after = e põe aqui o endereço desse computador. O outro entra por link. Veja mais na página Hosting do manual.
shell-join-meet-heading = Jogar em sala
shell-join-meet-note = Um de vocês cria a sala. O outro entra pelo código ou link.
shell-join-server = Servidor: { $server }
shell-join-no-relay = Se o servidor não oferecer STUN ou TURN, talvez você só alcance jogadores da sua rede.
shell-join-code-heading = Usar código
shell-join-code-hint = O código, ou cole o link
shell-join-server-heading = Servidor
shell-join-server-hint = Como example.org ou 192.168.1.5:3536
shell-join-relay-heading = STUN e TURN
shell-join-relay-hint = stun:HOST, turn:USUARIO:SENHA@HOST
shell-keypad-shift = Aa
shell-keypad-paste = Colar
shell-keypad-delete = Apagar
shell-keypad-join = Entrar
shell-keypad-done = Pronto
shell-connect-server = Chamando servidor
shell-connect-route = Sala achada
shell-connect-route-note = Buscando uma rota até a outra pessoa.
shell-connect-greeting = Conectado
shell-connect-greeting-note = Esperando a outra pessoa voltar ao jogo.
shell-connect-hosting-note = Passe este código ou mande o link para alguém.
shell-connect-missed-note = Alguém veio e saiu sem conectar. Talvez vocês dois precisem de um servidor STUN ou TURN.
shell-connect-copy = Copiar o link
shell-connect-copied = Link copiado
shell-connect-cancel = Cancelar

shell-room-heading = Sua sala
shell-room-wins = Eu { $own } – { $theirs } Colega
shell-room-ready = Vamos lá
shell-room-unready = Ainda não
shell-room-own-half = Sua parte
shell-room-you = Você
shell-room-friend = Colega
shell-room-is-ready = A postos!
shell-room-is-choosing = Escolhendo…
shell-room-friend-silent = O outro jogo está oculto ou não responde
shell-room-input-delay = Atraso { $milliseconds } ms
shell-ping = Ping { $milliseconds } ms
shell-ping-unknown = Ping …

shell-match-cannot-pause = Partida online não tem pausa.
shell-match-resume = Continuar
shell-match-leave = Sair da partida
shell-match-waiting = Esperando colega
shell-match-waiting-cause = O outro jogo está oculto ou a conexão caiu.
shell-match-countdown = A partida acaba em { $seconds } s.
shell-match-stopped = Interrompida
shell-match-limit-reached = A partida chegou ao limite
shell-match-wins = Você { $own }, colega { $theirs }
shell-match-back-to-room = Voltar à sala
shell-match-friend-left = A outra pessoa saiu
shell-match-friend-ready = A outra pessoa quer mais uma

shell-online-no-server = Falta o servidor.
shell-online-not-built = Esta versão do Quarters não tem modo online.
shell-address-bad-code = O código da sala tem oito letras e números, como 7KQ2-M9XD.
shell-address-bad-server = O endereço do servidor é como https://example.org ou 192.168.1.5:3536.
shell-address-bad-relay = Um relay é como stun:HOST:3478 ou turn:USUARIO:SENHA@HOST:3478.
shell-address-two-logins = Os servidores TURN devem ter o mesmo usuário e senha.
shell-net-server-down = Sem acesso ao servidor { $server }; ele pode ter caído, ou o endereço está errado.
shell-net-untrusted-server = O servidor { $server } tem um certificado em que este computador não confia.
shell-net-insecure-server = Esta página usa HTTPS, então o navegador recusa o servidor { $server }, que não tem TLS.
shell-net-no-webrtc = O WebRTC, necessário para jogar online, não funciona neste aparelho: { $cause }.
shell-net-unreadable-signal = O outro jogo enviou dados de conexão ilegíveis.
shell-net-server-lost = O servidor fechou a sala, ou a conexão com ele caiu.
shell-net-no-such-room = Não há sala com esse código; confira ou peça um novo.
shell-net-room-full = Essa sala já tem dois jogadores.
shell-net-server-full = Servidor lotado; tente mais tarde.
shell-net-too-many-tries = O servidor recebeu tentativas demais do seu endereço; espere um minuto.
shell-net-no-route = A sala existe, mas não há rota até a outra pessoa; talvez os dois precisem de STUN ou TURN.
shell-net-other-protocol = Você tem a versão { $own } do modo online e a outra pessoa, a { $theirs }; a mais antiga precisa ser atualizada.
shell-net-other-rules = Você tem a versão { $own } das regras de { $game } e a outra pessoa, a { $theirs }; a mais antiga precisa ser atualizada.
shell-net-other-game = A sala é de um jogo que um de vocês não tem.
shell-net-friend-left = A outra pessoa saiu.
shell-net-friend-silent = O outro jogo parou de responder.
shell-net-absent = A partida acabou com este jogo oculto ou suspenso.
shell-net-desync = Sem sincronia: os jogos divergiram no tick { $tick }, então não há resultado.
shell-run-unknown-rules = { $game } não tem as regras { $asked } neste Quarters; tem { $known }.
shell-run-bad-setup = Ajustes inválidos de { $game } nas regras { $rules }: { $cause }.
shell-run-unknown-bot = { $game } não tem o bot { $name }; tem { $known }.
shell-run-too-many-bots =
    { $seats ->
        [one] Há { $bots } bots para { $seats } vaga.
       *[other] Há { $bots } bots para { $seats } vagas.
    }

shell-debug-frame = Quadro { $average } ms, pior { $worst } ms
shell-debug-render =
    { $calls ->
        [one] { $calls } chamada, { $triangles } triângulos
       *[other] { $calls } chamadas, { $triangles } triângulos
    }
shell-debug-tick = Tick { $tick }
shell-debug-rollbacks = Rollbacks { $count }, máximo { $deepest }

shell-hint-choose = Choisir
shell-hint-change = Modifier
shell-hint-watch = Regarder
shell-hint-options = Options

shell-launcher-sign = QUARTERS
shell-launcher-settings = Réglages
shell-launcher-play = Jouer
shell-launcher-replays = Replays
shell-launcher-quit = Quitter

shell-medal-next-bronze = Le bronze : { $feat }
shell-medal-next-silver = L'argent : { $feat }
shell-medal-next-gold = L'or : { $feat }
shell-medal-all-won = Tu as les trois médailles
shell-medal-won-bronze = Le bronze dans { $game } ! { $feat }.
shell-medal-won-silver = L'argent dans { $game } ! { $feat }.
shell-medal-won-gold = L'or dans { $game } ! { $feat }.

shell-settings-heading = Réglages
shell-settings-language = Langue
shell-language-automatic = Auto
shell-font-failed = Caractères non chargés pour : { $language }. Choisis de nouveau cette langue en ligne.
shell-settings-access = Accessibilité
shell-settings-music = Musique
shell-settings-effects = Effets
shell-settings-fullscreen = Plein écran
shell-settings-graphics = Graphismes
shell-settings-shake = Secousse, flash
shell-settings-palette = Daltonisme
shell-settings-speed = Vitesse
shell-settings-rumble = Vibrations
shell-settings-tilt = Inclinaison
shell-settings-centre = Appuie : recentrer
shell-settings-export = Exporter ton profil
shell-settings-import = Importer à sa place
shell-settings-controls = Touches { $game }
shell-graphics-automatic = Auto
shell-graphics-high = Élevés
shell-graphics-low = Faibles
shell-palette-standard = Standard
shell-palette-protan = Rouge faible
shell-palette-deutan = Vert faible
shell-palette-tritan = Bleu faible

shell-access-text-size = Taille texte
shell-access-contrast = Contraste +
shell-access-switch = Contacteur
shell-access-scan-time = { $seconds } s
shell-access-about-text-size = Faute de place, les menus deviennent une grande liste.
shell-access-about-contrast = Assombrit le décor pour faire ressortir l'essentiel.
shell-access-about-switch = La sélection défile seule. Espace ou Entrée valide. Maintiens pour la pause.
shell-access-about-assist = Choisis une aide. Tes scores seront marqués « avec aide ».
shell-status-assisted = Avec aide
shell-results-assist = Essaie { $assist }
shell-assist-on = Aide activée : { $assist }. { $about } Tu peux la couper dans Réglages, Accessibilité.
shell-viewer-position = Position

shell-controls-heading = Commandes
shell-controls-help-new-button = Appuie sur le nouveau bouton, ou Start pour annuler.
shell-controls-help-new-key = Tape la nouvelle touche, ou Échap pour annuler.
shell-controls-help-one-button = Touche, bouton, clic, doigt : jouer. Retour : pause.
shell-controls-help-one-player = Deux touches par action.
shell-controls-help-two-players = En solo, tu as les touches des deux joueurs.
shell-controls-help-halves = À deux, chacun garde ses touches, quel que soit son rôle.
shell-controls-pad = Pad : { $action }
shell-controls-player = J{ $player } : { $action }
shell-controls-half = { $half } : { $action }
shell-controls-second-key = { $action }, 2e touche
shell-controls-press-button = Quel bouton ?
shell-controls-press-key = Touche ?
shell-controls-clash = En double
shell-controls-toggle = Bascule
shell-controls-hold = Maintien
shell-controls-reset = Réinitialiser

shell-pad-setup-heading = Règle ta manette
shell-pad-setup-note = Le navigateur ne reconnaît pas ses boutons.
shell-pad-setup-step = { $number } sur { $total }
shell-pad-setup-skip = S'il n'y en a pas, ou si rien ne se passe, appuie sur le bouton du bas.
shell-pad-setup-later = Cette manette est à régler. Quitte le jeu et appuie sur un de ses boutons.
shell-pad-south = Presse le bouton du bas
shell-pad-east = Presse le bouton de droite
shell-pad-west = Presse le bouton de gauche
shell-pad-north = Presse le bouton du haut
shell-pad-up = Croix : vers le haut
shell-pad-down = Croix : vers le bas
shell-pad-left = Croix : vers la gauche
shell-pad-right = Croix : vers la droite
shell-pad-left-bumper = Bouton de tranche gauche
shell-pad-right-bumper = Bouton de tranche droit
shell-pad-left-trigger = Gâchette gauche
shell-pad-right-trigger = Gâchette droite
shell-pad-start = Presse Start

shell-key-numpad = Pavé { $key }
shell-key-left = { $key } G
shell-key-right = { $key } D
shell-key-alt = Alt
shell-key-backspace = Ret. arr.
shell-key-caps-lock = Verr. Maj
shell-key-control = Ctrl
shell-key-delete = Suppr
shell-key-end = Fin
shell-key-enter = Entrée
shell-key-escape = Échap
shell-key-home = Début
shell-key-insert = Inser
shell-key-page-down = Pg suiv.
shell-key-page-up = Pg préc.
shell-key-shift = Maj
shell-key-space = Espace
shell-key-tab = Tab

shell-status-best-today = Top jour { $score }
shell-status-friend = Pote { $so_far } / { $total }
shell-status-taken-over = Reprise
shell-status-speed = Vit. { $percent } %
shell-status-rules = Règles { $version }

shell-pause-heading = Pause
shell-pause-resume = Reprendre
shell-pause-restart = Recommencer
shell-pause-settings = Réglages
shell-pause-leave = Quitter
shell-pause-save-and-leave = Sauver, sortir
shell-pause-pad-lost = Manette débranchée. Rebranche-la ou utilise le clavier.
shell-pause-stalled = L'ordinateur s'est figé un instant.

shell-confirm-cancel = Annuler
shell-confirm-leave = Abandonner ?
shell-confirm-restart = Recommencer ?
shell-confirm-run-note = Tu gardes tes gains, mais la partie s'arrête ici.
shell-confirm-delete = Effacer ce replay ?
shell-confirm-delete-note = Il sera perdu pour de bon.

shell-results-watch = Voir replay
shell-results-review = Revoir avec le coach
shell-results-share = Défier un pote
shell-results-leave = Quitter
shell-results-challenge-won = Défi réussi !
shell-results-challenge-lost = Défi manqué
shell-results-challenge-scores = Toi : { $own }, ton pote : { $theirs }
shell-results-challenge-again = Réessayer
shell-results-taken-over = Reprise d'un replay : elle ne rapporte rien
shell-results-taken-over-again = Réessayer de là

shell-replays-heading = Replays
shell-replays-recent = Récents
shell-replays-recent-empty = Rien pour l'instant. Chaque partie est enregistrée.
shell-replays-best = Meilleurs
shell-replays-best-empty = Rien pour l'instant. Ton top 10 sera gardé ici.
shell-replays-kept = Gardés
shell-replays-kept-empty = Garde ou renomme un replay dans ses options : il restera ici.
shell-replays-daily = Du jour
shell-replays-unfinished = Inachevée
shell-replays-finished = Terminée
shell-replays-won = Victoire
shell-replays-lost = Défaite
shell-replays-draw = Égalité
shell-replays-winner = J{ $player } a gagné
shell-replay-options-heading = Replay
shell-replay-keep = Garder
shell-replay-rename = Renommer
shell-replay-delete = Effacer
shell-replay-was-kept = Le replay est rangé dans Gardés.
shell-replay-name-hint = Nom du replay
shell-replay-name-not-allowed = Ce nom n'est pas permis.
shell-replay-name-taken = Un autre replay porte ce nom.
shell-replay-not-deleted = Replay non effacé : { $cause }.
shell-replays-damaged = Endommagé
shell-age-now = à l'instant
shell-age-minutes = { $count } min
shell-age-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
shell-age-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

shell-viewer-play = Lecture
shell-viewer-pause = Pause
shell-viewer-step = Pas à pas
shell-viewer-seek = Naviguer
shell-viewer-speed = Vitesse
shell-viewer-take-over = Reprendre
shell-viewer-clip = Clip
shell-clip-started = Clip des dernières secondes en cours…
shell-file-saved = Fichier { $place }
shell-file-not-saved = Échec de sauvegarde : { $cause }
shell-link-copied = Copié. Colle-le dans Quarters, ou après l'adresse d'une version web.
shell-file-link-damaged = le lien a été modifié ou tronqué
shell-file-link-too-long = lien trop long
shell-pasted-text = le texte collé
shell-the-link = le lien
shell-clip-failed = Clip non enregistré : { $cause }
shell-viewer-seek-back = −5 s
shell-viewer-seek-forward = +5 s
shell-viewer-tick = tick { $tick }
shell-viewer-diverged = Ce replay s'écarte de son enregistrement au plus tard au tick { $tick }.
shell-viewer-failed = Illisible : { $cause }.

shell-challenge-heading = Bats { $score }
shell-challenge-description = Bats { $score } à { $game }
shell-challenge-note = Tu pars comme ton pote, à côté de son fantôme. Un défi ne rapporte rien d'autre.
shell-challenge-accept = Je relève !
shell-challenge-decline = Plus tard
shell-page-title = { $subject } · Quarters
shell-challenge-not-a-link = Impossible d'ouvrir le défi : ce lien n'en est pas un, ou a été modifié.
shell-challenge-too-long = Impossible d'ouvrir le défi : partie trop longue pour un lien.
shell-challenge-two-players = Impossible d'ouvrir le défi : une partie à deux ne peut pas en être un.
shell-challenge-not-a-replay = Impossible d'ouvrir le défi : son replay ne vient pas de Quarters.
shell-challenge-too-large = Impossible d'ouvrir le défi : son replay dépasse la limite de { $megabytes } Mo.
shell-challenge-unknown-format = Impossible d'ouvrir le défi : son replay est au format { $format }, que cette version de Quarters ne lit pas.
shell-challenge-cut-short = Impossible d'ouvrir le défi : son replay est tronqué (octets : { $found } sur { $expected }).
shell-challenge-altered = Impossible d'ouvrir le défi : replay endommagé ou modifié (somme de contrôle incorrecte).
shell-challenge-malformed = Impossible d'ouvrir le défi : replay mal formé ({ $cause }).
shell-challenge-unknown-game = Impossible d'ouvrir le défi : son replay vient d'un jeu absent d'ici ({ $game }).
shell-challenge-other-rules = Impossible d'ouvrir le défi : son replay suit d'autres règles. Ici, { $game } n'a pas la version { $asked } des règles, seulement : { $known }.
shell-challenge-too-many-ticks = Impossible d'ouvrir le défi : son replay annonce { $ticks } ticks, pour une limite de { $limit } (12 h).
shell-challenge-diverged = Impossible d'ouvrir le défi : son replay s'écarte de l'enregistrement au plus tard au tick { $tick }.
shell-link-too-long = Lien impossible : la partie est trop longue.
shell-link-two-players = Lien impossible : une partie à deux ne peut pas servir de défi.
shell-link-failed = Lien impossible : { $cause }.

shell-open-failed = Échec pour { $name } : { $cause }.
shell-open-missing = Échec pour { $name } : introuvable.
shell-open-not-text = Échec pour { $name } : pas du texte Unicode ; convertis-le en UTF-8.
shell-open-no-game = Échec pour { $name } : aucun jeu ne l'ouvre.
shell-open-not-a-replay = Échec pour { $name } : pas un replay Quarters.
shell-open-too-large = Échec pour { $name } : dépasse la limite de { $megabytes } Mo par replay.
shell-open-unknown-format = Échec pour { $name } : replay au format { $format }, que cette version de Quarters ne lit pas.
shell-open-cut-short = Échec pour { $name } : tronqué (octets : { $found } sur { $expected }).
shell-open-altered = Échec pour { $name } : endommagé ou modifié (somme de contrôle incorrecte).
shell-open-malformed = Échec pour { $name } : mal formé ({ $cause }).
shell-open-unknown-game = Échec pour { $name } : replay d'un jeu absent d'ici ({ $game }).
shell-open-other-rules = Échec pour { $name } : suit d'autres règles. Ici, { $game } n'a pas la version { $asked } des règles, seulement : { $known }.
shell-open-too-long = Échec pour { $name } : annonce { $ticks } ticks, pour une limite de { $limit } (12 h).
shell-open-diverged = Échec pour { $name } : s'écarte de l'enregistrement au plus tard au tick { $tick }.

shell-import-done = Ton profil a été importé.
shell-import-unsaved = Profil importé pour cette visite seulement : impossible de l'enregistrer.
shell-import-failed = Import de { $name } impossible : { $cause }. Rien n'a changé.
shell-replay-not-saved = Replay non enregistré : { $cause }.
shell-no-clipboard = Le presse-papiers est vide ou inaccessible.
shell-no-tilt = Inclinaison désactivée : capteur absent ou accès refusé.
shell-sound-blocked = Ce navigateur attend une touche, un clic ou un appui pour le son.
shell-storage-may-be-cleared = Ce navigateur peut effacer ta progression. Appuie ici ou va dans Réglages pour l'exporter.
shell-update-ready = Une mise à jour de Quarters t'attend à ta prochaine visite.

shell-join-heading = Jeu en ligne
shell-join-host = Créer salon
shell-join-by-code = Rejoindre
shell-join-by-link = Via un lien
shell-join-change-server = Autre serveur
shell-join-set-server = Serveur…
shell-join-relays = STUN et TURN
shell-join-serve-heading = D'abord, un serveur
shell-join-serve-before = Il vous relie. L'un de vous lance
shell-join-serve-after = et saisit ici l'adresse de cet ordinateur. L'autre rejoint par lien. Voir la page Hosting du manuel.
shell-join-meet-heading = Rendez-vous
shell-join-meet-note = L'un de vous crée un salon. L'autre le rejoint par code ou par lien.
shell-join-server = Serveur { $server }
shell-join-no-relay = Si le serveur n'offre ni STUN ni TURN, tu risques de ne joindre que ton propre réseau.
shell-join-code-heading = Rejoindre
shell-join-code-hint = Son code, ou colle son lien
shell-join-server-heading = Serveur
shell-join-server-hint = Ex. : example.org ou 192.168.1.5:3536
shell-join-relay-heading = STUN et TURN
shell-join-relay-hint = stun:HOST, turn:USER:PASSWORD@HOST
shell-keypad-shift = Aa
shell-keypad-paste = Coller
shell-keypad-delete = Effacer
shell-keypad-join = Entrer
shell-keypad-done = OK
shell-connect-server = Appel du serveur
shell-connect-route = Salon trouvé
shell-connect-route-note = Recherche d'un chemin vers ton pote.
shell-connect-greeting = En ligne
shell-connect-greeting-note = On attend que ton pote revienne dans son jeu.
shell-connect-hosting-note = Donne ce code à ton pote, ou envoie-lui le lien.
shell-connect-missed-note = Quelqu'un est passé sans se connecter. Il vous faut peut-être un serveur STUN ou TURN.
shell-connect-copy = Copier lien
shell-connect-copied = Lien copié
shell-connect-cancel = Annuler

shell-room-heading = Ton salon
shell-room-wins = Toi { $own } – { $theirs } Pote
shell-room-ready = On y va
shell-room-unready = Pas encore !
shell-room-own-half = Ton rôle
shell-room-you = Toi
shell-room-friend = Pote
shell-room-is-ready = OK !
shell-room-is-choosing = Choisit…
shell-room-friend-silent = Le jeu de ton pote est masqué ou ne répond pas
shell-room-input-delay = Délai { $milliseconds } ms
shell-ping = Ping { $milliseconds } ms
shell-ping-unknown = Ping …

shell-match-cannot-pause = Pas de pause en ligne.
shell-match-resume = Continuer
shell-match-leave = Abandonner
shell-match-waiting = On attend ton pote
shell-match-waiting-cause = Son jeu est masqué, ou sa connexion est coupée.
shell-match-countdown = Annulation dans { $seconds } s.
shell-match-stopped = Arrêt
shell-match-limit-reached = La partie a atteint sa limite
shell-match-wins = Toi { $own }, ton pote { $theirs }
shell-match-back-to-room = Retour au salon
shell-match-friend-left = Ton pote a quitté
shell-match-friend-ready = Ton pote veut remettre ça

shell-online-no-server = Aucun serveur.
shell-online-not-built = Ce Quarters n'inclut pas le jeu en ligne.
shell-address-bad-code = Un code a huit lettres et chiffres, comme 7KQ2-M9XD.
shell-address-bad-server = Exemples d'adresse : https://example.org ou 192.168.1.5:3536.
shell-address-bad-relay = Un relais s'écrit stun:HOST:3478 ou turn:USER:PASSWORD@HOST:3478.
shell-address-two-logins = Les serveurs TURN doivent avoir les mêmes identifiants.
shell-net-server-down = Serveur { $server } injoignable : il est en panne, ou l'adresse est fausse.
shell-net-untrusted-server = Cet ordinateur ne se fie pas au certificat du serveur { $server }.
shell-net-insecure-server = Cette page est en HTTPS : le navigateur refuse le serveur { $server }, qui n'a pas de TLS.
shell-net-no-webrtc = WebRTC, requis pour jouer en ligne, ne marche pas sur cet appareil : { $cause }.
shell-net-unreadable-signal = Le jeu de ton pote a envoyé des données de connexion illisibles.
shell-net-server-lost = Le serveur a fermé le salon, ou la connexion a été perdue.
shell-net-no-such-room = Aucun salon n'a ce code : vérifie-le, ou demandes-en un autre à ton pote.
shell-net-room-full = Ce salon a déjà deux joueurs.
shell-net-server-full = Serveur plein : réessaie plus tard.
shell-net-too-many-tries = Trop de tentatives depuis ton adresse : attends une minute.
shell-net-no-route = Salon trouvé, mais ton pote est injoignable : il vous faut peut-être un serveur STUN ou TURN.
shell-net-other-protocol = Tu as la version { $own } du jeu en ligne, et ton pote la { $theirs } : il faut mettre à jour la plus ancienne.
shell-net-other-rules = Règles de { $game } : tu as la version { $own }, et ton pote la { $theirs }. Il faut mettre à jour la plus ancienne.
shell-net-other-game = L'un de vous n'a pas le jeu de ce salon.
shell-net-friend-left = Ton pote a quitté.
shell-net-friend-silent = Le jeu de ton pote ne répond plus.
shell-net-absent = La partie a pris fin, ce jeu étant masqué ou en veille.
shell-net-desync = Désynchro : les deux jeux ont divergé au tick { $tick }. Pas de résultat.
shell-run-unknown-rules = Ici, { $game } n'a pas la version { $asked } des règles, seulement : { $known }.
shell-run-bad-setup = Configuration invalide pour { $game } (règles { $rules }) : { $cause }.
shell-run-unknown-bot = { $game } n'a pas de bot { $name }, mais : { $known }.
shell-run-too-many-bots =
    { $seats ->
        [one] { $bots } bots demandés pour { $seats } place.
       *[other] { $bots } bots demandés pour { $seats } places.
    }

shell-debug-frame = Image { $average } ms, pire { $worst } ms
shell-debug-render =
    { $calls ->
        [one] { $calls } appel, { $triangles } triangles
       *[other] { $calls } appels, { $triangles } triangles
    }
shell-debug-tick = Tick { $tick }
shell-debug-rollbacks = Rollbacks { $count }, max. { $deepest }

### The screens around the games: launcher, settings, pause, results, replays and online play.

## What the accept button does, at the foot of a menu

shell-hint-choose = Choose
shell-hint-change = Change
shell-hint-watch = Watch
shell-hint-options = Options

## Launcher

shell-launcher-sign = QUARTERS
shell-launcher-settings = Settings
shell-launcher-play = Play
shell-launcher-replays = Replays
shell-launcher-quit = Quit

## Medals. A feat is an order, such as "Win the story".

shell-medal-next-bronze = Bronze medal: { $feat }
shell-medal-next-silver = Silver medal: { $feat }
shell-medal-next-gold = Gold medal: { $feat }
shell-medal-all-won = All three medals are yours
shell-medal-won-bronze = Bronze medal in { $game }! { $feat }.
shell-medal-won-silver = Silver medal in { $game }! { $feat }.
shell-medal-won-gold = Gold medal in { $game }! { $feat }.

## Settings

shell-settings-heading = Settings
shell-settings-language = Language
# The language of the system.
shell-language-automatic = Auto
shell-font-failed = The letters for { $language } could not be loaded. Choose it again when you are online.
shell-settings-access = Accessibility
shell-settings-music = Music
shell-settings-effects = Effects
shell-settings-fullscreen = Fullscreen
shell-settings-graphics = Graphics
shell-settings-shake = Shake and flash
shell-settings-palette = Colour vision
shell-settings-speed = Game speed
shell-settings-rumble = Gamepad rumble
shell-settings-tilt = Steer by tilt
shell-settings-centre = Tap to centre tilt
shell-settings-export = Export your profile
shell-settings-import = Replace it with a file
shell-settings-controls = { $game } controls
shell-graphics-automatic = Auto
shell-graphics-high = High
shell-graphics-low = Low
shell-palette-standard = Standard
shell-palette-protan = Red-weak
shell-palette-deutan = Green-weak
shell-palette-tritan = Blue-weak

## Accessibility

shell-access-text-size = Text size
shell-access-contrast = High contrast
# The focus moves by itself, for someone who can press only one button.
shell-access-switch = One switch
shell-access-scan-time = { $seconds } s
shell-access-about-text-size = Menus become one large list where they would not fit.
shell-access-about-contrast = Dims the scenery, so that what matters stands out.
shell-access-about-switch = The focus moves by itself. Space or Enter chooses. Hold it to pause a game.
shell-access-about-assist = Choose some help. Scores made with it are marked as assisted.
shell-status-assisted = Assisted
# A button on the results after several losses. $assist is the name of an assist.
shell-results-assist = Try: { $assist }
shell-assist-on = { $assist } is on. { $about } You can turn it off in Settings, under Accessibility.
# The name of the bar that shows how far a replay has got.
shell-viewer-position = Position

## Controls

shell-controls-heading = Controls
shell-controls-help-new-button = Press the new button, or Start to keep the old one.
shell-controls-help-new-key = Press the new key, or Esc to keep the old one.
shell-controls-help-one-button = Any key, button, click or tap plays. Back pauses.
shell-controls-help-one-player = Each action has two keys.
shell-controls-help-two-players = On your own, both players' keys are yours.
shell-controls-help-halves = Two players each keep one set of keys, for either half.
shell-controls-pad = Pad: { $action }
shell-controls-player = Player { $player }: { $action }
shell-controls-half = { $half }: { $action }
shell-controls-second-key = { $action }, second key
shell-controls-press-button = Press a button
shell-controls-press-key = Press a key
shell-controls-clash = Used twice
shell-controls-toggle = Toggle
shell-controls-hold = Hold
shell-controls-reset = Reset to defaults

## Setting up a gamepad whose layout the browser does not know

shell-pad-setup-heading = Set up your gamepad
shell-pad-setup-note = The browser does not know which button is which.
shell-pad-setup-step = { $number } of { $total }
shell-pad-setup-skip = If it has none, or nothing happens, press the bottom face button.
shell-pad-setup-later = This gamepad needs setting up. Leave the game, and press one of its buttons.
shell-pad-south = Press the bottom face button
shell-pad-east = Press the right face button
shell-pad-west = Press the left face button
shell-pad-north = Press the top face button
shell-pad-up = Press up on the d-pad
shell-pad-down = Press down on the d-pad
shell-pad-left = Press left on the d-pad
shell-pad-right = Press right on the d-pad
shell-pad-left-bumper = Press the left shoulder button
shell-pad-right-bumper = Press the right shoulder button
shell-pad-left-trigger = Press the left trigger
shell-pad-right-trigger = Press the right trigger
shell-pad-start = Press Start

## Labels on keys

shell-key-numpad = Num { $key }
shell-key-left = { $key } L
shell-key-right = { $key } R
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
shell-key-space = Space
shell-key-tab = Tab

## The line over a game in play

shell-status-best-today = Best today { $score }
shell-status-ghost = Ghost { $so_far } / { $total }
shell-status-taken-over = Taken over
shell-status-speed = { $percent }% speed
shell-status-rules = Rules { $version }

## Pause

shell-pause-heading = Paused
shell-pause-resume = Resume
shell-pause-restart = Restart
shell-pause-settings = Settings
shell-pause-leave = Leave
shell-pause-save-and-leave = Save and leave
shell-pause-pad-lost = A gamepad was unplugged. Plug it in, or use the keyboard.
shell-pause-stalled = The computer stalled for a moment.

## Questions before something is lost

shell-confirm-cancel = Cancel
shell-confirm-leave = Leave this run?
shell-confirm-restart = Start again?
shell-confirm-run-note = You keep what you have earned, but the run ends here.
shell-confirm-delete = Delete this replay?
shell-confirm-delete-note = It cannot be brought back.

## Results

shell-results-watch = Watch replay
shell-results-review = Review with the coach
shell-results-share = Challenge a friend
shell-results-leave = Leave
shell-results-challenge-won = Challenge won!
shell-results-challenge-lost = Not this time
shell-results-challenge-scores = Your { $own } to the ghost's { $theirs }
shell-results-challenge-again = Try again
shell-results-taken-over = Taken over from a replay, so it earns nothing
shell-results-taken-over-again = Try from there again

## The list of replays

shell-replays-heading = Replays
shell-replays-recent = Recent runs
shell-replays-recent-empty = Nothing here yet. Every run that you play is kept.
shell-replays-best = Best runs
shell-replays-best-empty = Nothing here yet. Your ten best scores are kept.
shell-replays-kept = Kept runs
shell-replays-kept-empty = Keep or rename a replay in its options, and it stays here for good.
shell-replays-daily = Daily run
shell-replays-unfinished = Unfinished
shell-replays-finished = Finished
shell-replays-won = Won
shell-replays-lost = Lost
shell-replays-draw = Drawn
shell-replays-winner = Player { $player } won
shell-replay-options-heading = Replay
shell-replay-keep = Keep for good
shell-replay-rename = Rename
shell-replay-delete = Delete
shell-replay-was-kept = The replay is now under Kept runs.
shell-replay-name-hint = A name for it
shell-replay-name-not-allowed = That name cannot be used.
shell-replay-name-taken = Another replay has that name.
shell-replay-not-deleted = Cannot delete the replay: { $cause }.
shell-replays-damaged = Damaged
shell-age-now = just now
shell-age-minutes = { $count } min ago
shell-age-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
shell-age-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

## The replay viewer

shell-viewer-play = Play
shell-viewer-pause = Pause
shell-viewer-step = Step
shell-viewer-seek = Seek
shell-viewer-speed = Speed
shell-viewer-take-over = Take over
shell-viewer-clip = Clip
shell-clip-started = Making a clip of the last few seconds…
shell-file-saved = Saved as { $place }
shell-file-not-saved = The file was not saved: { $cause }
shell-link-copied = Copied. Paste it into Quarters, or after the address of a web build.
shell-file-link-damaged = the link has been changed or cut short
shell-file-link-too-long = the link is too long
shell-pasted-text = what was pasted
shell-the-link = the link
shell-clip-failed = The clip could not be saved: { $cause }
shell-viewer-seek-back = −5 s
shell-viewer-seek-forward = +5 s
shell-viewer-tick = tick { $tick }
shell-viewer-diverged = This replay plays out differently from its recording by tick { $tick }.
shell-viewer-failed = This replay is { $cause }.

## Challenge links

shell-challenge-heading = Beat { $score }
shell-challenge-description = Beat { $score } in { $game }
shell-challenge-note = You start as they did, beside their ghost. A challenge earns nothing else.
shell-challenge-accept = Take it on
shell-challenge-decline = Not now
shell-page-title = { $subject } · Quarters
shell-challenge-not-a-link = Cannot open the challenge: the link is not a challenge, or has been changed.
shell-challenge-too-long = Cannot open the challenge: the run is too long for a link.
shell-challenge-two-players = Cannot open the challenge: a run with two players cannot be a challenge.
shell-challenge-not-a-replay = Cannot open the challenge: its replay is not a Quarters replay.
shell-challenge-too-large = Cannot open the challenge: its replay is larger than the limit of { $megabytes } MB for a replay.
shell-challenge-unknown-format = Cannot open the challenge: its replay is in replay format { $format }, which this version of Quarters cannot read.
shell-challenge-cut-short = Cannot open the challenge: its replay is cut short: it has { $found } of its { $expected } bytes.
shell-challenge-altered = Cannot open the challenge: its replay is damaged or altered: its checksum does not match.
shell-challenge-malformed = Cannot open the challenge: its replay is malformed: { $cause }.
shell-challenge-unknown-game = Cannot open the challenge: its replay is a replay of { $game }, which is not a game here.
shell-challenge-other-rules = Cannot open the challenge: its replay is recorded under other rules: { $game } has no rules version { $asked } in this Quarters; it has { $known }.
shell-challenge-too-many-ticks = Cannot open the challenge: its replay claims { $ticks } ticks, and the limit is { $limit } (12 hours).
shell-challenge-diverged = Cannot open the challenge: its replay plays out differently from its recording by tick { $tick }.
shell-link-too-long = Cannot make a link: the run is too long for a link.
shell-link-two-players = Cannot make a link: a run with two players cannot be a challenge.
shell-link-failed = Cannot make a link: { $cause }.

## Files that cannot be opened. A cause is in the words of the system, or of a game.

shell-open-failed = Cannot open { $name }: { $cause }.
shell-open-missing = Cannot open { $name }: it has gone.
shell-open-not-text = Cannot open { $name }: it is not Unicode text; save it as UTF-8.
shell-open-no-game = Cannot open { $name }: no game opens files.
shell-open-not-a-replay = Cannot open { $name }: not a Quarters replay.
shell-open-too-large = Cannot open { $name }: larger than the limit of { $megabytes } MB for a replay.
shell-open-unknown-format = Cannot open { $name }: in replay format { $format }, which this version of Quarters cannot read.
shell-open-cut-short = Cannot open { $name }: cut short: it has { $found } of its { $expected } bytes.
shell-open-altered = Cannot open { $name }: damaged or altered: its checksum does not match.
shell-open-malformed = Cannot open { $name }: malformed: { $cause }.
shell-open-unknown-game = Cannot open { $name }: a replay of { $game }, which is not a game here.
shell-open-other-rules = Cannot open { $name }: recorded under other rules: { $game } has no rules version { $asked } in this Quarters; it has { $known }.
shell-open-too-long = Cannot open { $name }: claims { $ticks } ticks, and the limit is { $limit } (12 hours).
shell-open-diverged = Cannot open { $name }: plays out differently from its recording by tick { $tick }.

## Other notices

shell-import-done = Your profile has been imported.
shell-import-unsaved = Your profile has been imported for this visit, as it cannot be saved.
shell-import-failed = Cannot import { $name }: { $cause }. Nothing has changed.
shell-replay-not-saved = Cannot save the replay: { $cause }.
shell-no-clipboard = The clipboard is empty, or cannot be reached.
shell-no-tilt = Tilt is off: this device has no sensor, or does not allow it.
shell-sound-blocked = This browser starts sound only after a key, a click or a tap.
shell-storage-may-be-cleared = This browser may clear your progress. Tap here, or go to Settings, to export a copy.
shell-update-ready = A new version of Quarters is ready for your next visit.

## Making or joining a room

shell-join-heading = Play online
shell-join-host = Make a room
shell-join-by-code = Join a room
shell-join-by-link = Join by link
shell-join-change-server = Change the server
shell-join-set-server = Set a server
shell-join-relays = STUN and TURN
shell-join-serve-heading = First, start a server
# The command that starts a server is shown between this message and the next.
shell-join-serve-before = It introduces you. One of you runs
shell-join-serve-after = and sets that computer's address here. The other joins by link. The manual's Hosting page has more.
shell-join-meet-heading = Meet in a room
shell-join-meet-note = One of you makes a room. The other joins it by its code or link.
shell-join-server = Server: { $server }
shell-join-no-relay = Unless the server offers STUN or TURN, you may reach only players on your own network.
shell-join-code-heading = Join a room
shell-join-code-hint = Its code, or paste its link
shell-join-server-heading = Server
shell-join-server-hint = Such as example.org or 192.168.1.5:3536
shell-join-relay-heading = STUN and TURN
shell-join-relay-hint = stun:HOST, turn:USER:PASSWORD@HOST
shell-keypad-shift = Aa
shell-keypad-paste = Paste
shell-keypad-delete = Delete
shell-keypad-join = Join
shell-keypad-done = Done
shell-connect-server = Calling the server
shell-connect-route = Found the room
shell-connect-route-note = Looking for a route to your friend.
shell-connect-greeting = Connected
shell-connect-greeting-note = Waiting for your friend to come back to their game.
shell-connect-hosting-note = Give your friend this code, or send them the link.
shell-connect-missed-note = Someone came, and left without connecting. You may both need a STUN or TURN server.
shell-connect-copy = Copy the link
shell-connect-copied = Link copied
shell-connect-cancel = Cancel

## The room

shell-room-heading = Your room
shell-room-wins = You { $own } – { $theirs } Friend
shell-room-ready = Ready
shell-room-unready = Wait, not yet
# The label of a row whose value is one half of a game.
shell-room-own-half = You have the
shell-room-you = You
shell-room-friend = Friend
shell-room-is-ready = Ready!
shell-room-is-choosing = Choosing…
shell-room-friend-silent = Your friend's game is hidden, or not answering
shell-room-input-delay = Input delay { $milliseconds } ms
shell-ping = Ping { $milliseconds } ms
shell-ping-unknown = Ping …

## An online match

shell-match-cannot-pause = An online match cannot pause.
shell-match-resume = Play on
shell-match-leave = Leave the match
shell-match-waiting = Waiting for your friend
shell-match-waiting-cause = Their game is hidden, or their line is down.
shell-match-countdown = The match is off in { $seconds } s.
shell-match-stopped = Stopped
shell-match-limit-reached = The match has reached its limit
shell-match-wins = You { $own }, your friend { $theirs }
shell-match-back-to-room = Back to the room
shell-match-friend-left = Your friend has left
shell-match-friend-ready = Your friend is ready for another

## Errors in online play

shell-online-no-server = No server is set.
shell-online-not-built = This build of Quarters has no online play.
shell-address-bad-code = A room code is eight letters and digits, as in 7KQ2-M9XD.
shell-address-bad-server = A server's address is like https://example.org or 192.168.1.5:3536.
shell-address-bad-relay = A relay is like stun:HOST:3478 or turn:USER:PASSWORD@HOST:3478.
shell-address-two-logins = All TURN servers must have the same user and password.
shell-net-server-down = Cannot reach the server at { $server }; it may be down, or the address may be wrong.
shell-net-untrusted-server = The server at { $server } has a certificate that this computer does not trust.
shell-net-insecure-server = This page is on HTTPS, so the browser refuses the server at { $server }, which has no TLS.
shell-net-no-webrtc = WebRTC, which online play needs, does not work on this device: { $cause }.
shell-net-unreadable-signal = Your friend's game sent connection details that cannot be read.
shell-net-server-lost = The server has closed the room, or the connection to it was lost.
shell-net-no-such-room = There is no room with that code; check it, or ask your friend for a new one.
shell-net-room-full = That room already has two players.
shell-net-server-full = The server is full; try again later.
shell-net-too-many-tries = The server has had too many tries from your address; wait a minute.
shell-net-no-route = The room was found, but no route to your friend; you may both need a STUN or TURN server.
shell-net-other-protocol = You have version { $own } of online play and your friend has version { $theirs }; the older needs an update.
shell-net-other-rules = You have version { $own } of the { $game } rules and your friend has version { $theirs }; the older needs an update.
shell-net-other-game = The room is for a game that one of you does not have.
shell-net-friend-left = Your friend has left.
shell-net-friend-silent = Your friend's game has stopped answering.
shell-net-absent = The match ended while this game was hidden or asleep.
shell-net-desync = Desync: the two games disagreed at tick { $tick }, so there is no result.
shell-run-unknown-rules = { $game } has no rules version { $asked } in this Quarters; it has { $known }.
shell-run-bad-setup = Bad setup for { $game } under rules version { $rules }: { $cause }.
shell-run-unknown-bot = { $game } has no bot named { $name }; it has { $known }.
shell-run-too-many-bots =
    { $seats ->
        [one] { $bots } bots were given for { $seats } seat.
       *[other] { $bots } bots were given for { $seats } seats.
    }

## The debug panel

shell-debug-frame = Frame { $average } ms, worst { $worst } ms
shell-debug-render =
    { $calls ->
        [one] { $calls } draw call, { $triangles } triangles
       *[other] { $calls } draw calls, { $triangles } triangles
    }
shell-debug-tick = Tick { $tick }
shell-debug-rollbacks = Rollbacks { $count }, deepest { $deepest }

## High scores

shell-scores-heading = High scores
shell-scores-endless = Endless
shell-scores-today = Today
shell-scores-week = This week
shell-scores-all-time = All time
shell-scores-device = This device
shell-scores-device-note = The ten best runs on this device
shell-scores-players = Players on this board: { $count }
shell-scores-empty = No runs yet. The top place is free.
shell-scores-play = Play for this board
shell-scores-watch = Watch a run
shell-scores-race = Race a run
shell-scores-join = Join the boards
shell-scores-no-server = Shared boards are kept by a server. Ask your club or class for its address, or run one yourself; the manual's Hosting page says how.
shell-scores-consent = If you join, your name and the replays of your ranked runs go to { $server }, where anyone can watch them. You need no account, and you can delete them at any time.
shell-scores-agree = Agree, and pick a name
shell-scores-your-name = Your name
shell-scores-name-hint = Up to 16 letters and digits
shell-scores-name-taken = Someone has that name already.
shell-scores-joined = You are { $name } at { $server }. Your ranked runs are sent there, later if you are offline.
shell-scores-rename = Change your name
shell-scores-stop = Stop sending runs
shell-scores-delete = Delete entries
shell-scores-delete-note = Your name and runs leave the server. This device keeps its own.
shell-scores-standing = Rank { $rank } of { $players } for the day
shell-scores-no-boards = This server keeps no scores.
shell-scores-other-version = The server has another version of Quarters.
shell-scores-banned = The server's operator has removed you from its boards.
shell-scores-run-gone = That run's replay is no longer kept.
shell-scores-refused = The server did not take your run: { $cause }

## Quick matches and spectators

shell-join-quick = Quick match
shell-join-watch = Watch a room
shell-quick-heading = Finding a player
shell-quick-note = You go to a room as soon as someone is found, even from the middle of a game.
shell-quick-warm-up = Play while you wait
shell-room-code = Code for spectators: { $code }
shell-watch-live = Watching
shell-watch-catching-up = Catching up
shell-watch-waiting = Waiting for the next match in this room.
shell-net-not-watchable = That room cannot take another spectator.
shell-net-no-queue = This server is too old for quick matches.

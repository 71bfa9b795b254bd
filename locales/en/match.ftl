### Match Made in Bullet Hell.

## The cabinet in the launcher

match-title = Match Made in Bullet Hell
match-tagline = Dodge with one hand. Match with the other.
# Three lines, each drawn in its own size and colour.
match-logo =
    Match Made
    in
    Bullet Hell
# Two lines: a small one over a large one.
match-marquee =
    Match Made in
    Bullet Hell
match-score = { $score } points
match-medal-third-stage = Reach the story's third stage
match-medal-story = Win the story
match-medal-story-on-hard = Win the story on Hard

## Stages and their bosses, by stage id

match-stage-neon-boulevard = Neon Boulevard
match-stage-glacier-vault = Glacier Vault
match-stage-night-garden = Night Garden
match-stage-the-clockworks = The Clockworks
match-stage-heart-of-hell = Heart of Hell
match-boss-neon-boulevard = Old Flame
match-boss-glacier-vault = Cold Shoulder
match-boss-night-garden = Wallflower
match-boss-the-clockworks = Two-Timer
match-boss-heart-of-hell = Heartbreaker

## Boss attacks, by attack id

match-attack-first-glance = First Glance
match-attack-ring-bearer = Ring Bearer
match-attack-head-spin = Head Spin
match-attack-frosty-reception = Frosty Reception
match-attack-icebreaker = Icebreaker
match-attack-stonewall = Stonewall
match-attack-loves-me-not = Loves Me, Loves Me Not
match-attack-clinging-vine = Clinging Vine
match-attack-full-bloom = Full Bloom
match-attack-second-hand = Second Hand
match-attack-mixed-signals = Mixed Signals
match-attack-ultimatum = Ultimatum
match-attack-cupids-arrows = Cupid's Arrows
match-attack-love-triangle = Love Triangle
match-attack-heartstrings = Heartstrings
match-attack-till-death = Till Death

## Modes, difficulties, colours and each colour's weapon

match-mode-story = Story
match-mode-practice = Practice
match-mode-endless = Endless
match-mode-tutorial = Tutorial
match-run = { $mode } on { $difficulty }
match-run-practice = Stage { $stage } practice on { $difficulty }
match-difficulty-easy = Easy
match-difficulty-normal = Normal
match-difficulty-hard = Hard
match-colour-red = Red
match-colour-orange = Orange
match-colour-yellow = Yellow
match-colour-green = Green
match-colour-blue = Blue
match-colour-purple = Purple
match-weapon-red = Missiles
match-weapon-orange = Spread
match-weapon-yellow = Laser
match-weapon-green = Drone
match-weapon-blue = Lightning
match-weapon-purple = Ring

## Controls

match-half-ship = Ship
match-half-board = Board
match-action-up = Up
match-action-down = Down
match-action-left = Left
match-action-right = Right
match-action-focus = Focus
match-action-slow = Slow
match-action-swap = Swap
match-hint-left-stick = Left stick
match-hint-right-stick = Right stick
match-hint-fly = Fly
match-hint-cursor = Cursor
match-hint-hold-to-swap = Hold to swap
# Pictures of the cursor keys follow this.
match-hint-drag-or = Drag a gem, or
match-hint-pick-up = Pick up
match-hint-touch-fly = Drag on the field to fly
match-hint-touch-swap = Swipe a gem to swap it

## The title menu

match-menu-daily = Daily flight
match-menu-online = Online co-op
match-menu-tutorial-first = Tutorial: start here

## The menu before a run, and the online room

match-setup-launch = Launch
match-setup-mode = Mode
match-setup-stage = Stage
match-setup-part = Part
match-setup-whole-stage = Whole stage
match-setup-phase = Phase { $number }
match-setup-difficulty = Difficulty
match-setup-ship = Ship
match-setup-players = Players
match-setup-one-player = One
match-setup-two-players = Two
match-setup-jumps = Cursor jumps to moves
match-setup-jumps-on-pad = On a pad
match-setup-jumps-always = Always
match-setup-jumps-never = Never
match-setup-best = Best: { $best }
match-setup-no-score = No score yet
match-setup-flawless = Beaten without a hit
match-setup-not-flawless = Not yet beaten without a hit
match-setup-flawless-count =
    { $count ->
        [one] { $flawless } of { $count } phase flawless
       *[other] { $flawless } of { $count } phases flawless
    }
match-setup-about-co-op = One flies and one matches. You may trade after each boss.
match-setup-about-easy =
    { $lives ->
        [one] { $lives } life, thinner fire, and slowing that never runs out.
       *[other] { $lives } lives, thinner fire, and slowing that never runs out.
    }
match-setup-about-normal =
    { $lives ->
        [one] { $lives } life, and { $seconds } seconds of slowing.
       *[other] { $lives } lives, and { $seconds } seconds of slowing.
    }
match-setup-about-hard =
    { $lives ->
        [one] { $lives } life, under thicker and faster fire.
       *[other] { $lives } lives, under thicker and faster fire.
    }
match-online-ship = Flies the ship
match-online-board = Plays the board

## How to play

match-help-basics = Basics
match-help-fire-title = Match to fire
match-help-fire = Each chain flies to the ship. Holding a gem slows the field.
match-help-absorb-title = Wear their colour
match-help-absorb = The ship takes the colour that you match, and absorbs it.
match-help-damage-title = Safety has a price
match-help-damage = Enemies take ×{ $factor } from any colour but their own.
match-help-graze-title = White always hurts
match-help-graze =
    { $count ->
        [one] Pass close to graze. Each graze makes a flame gem.
       *[other] Pass close to graze. Each { $count } grazes make a flame gem.
    }
match-help-weapons = Weapons
match-help-missiles = They find their own targets.
match-help-spread = Wide, and best from close by.
match-help-laser = Straight up, through everything.
match-help-drone = Fights for you. Saves toward a life.
match-help-lightning = Jumps on. Saves toward a shield.
match-help-ring = Erases the bullets near you.
match-help-gems = Gems
match-help-flame-title = Flame: { $count } in a line
match-help-flame = Clears the gems round it.
match-help-star-title = Star: an L, a T or a +
match-help-star = Clears its row and column.
match-help-prism-title = Prism: { $count } in a line
match-help-prism = Swap it to clear a whole colour.
match-help-combination-title = Any two of those
match-help-combination = Swap them for a far larger blast.
match-help-ice-title = Frozen
match-help-ice = A match next to it frees it.
match-help-fuse-title = Counting
match-help-fuse = Clear it, or the boss fires a volley.

## The tutorial

match-lesson-heading = { $number } of { $count }: { $title }
match-lesson-complete = That's it!
match-lesson-fly-title = Fly
match-lesson-fly = Move the ship about. Only the dot in its middle can be hit.
match-lesson-match-title = Match
match-lesson-match = Swap two gems to line up three. Each match flies to the ship and fires.
match-lesson-absorb-title = Absorb
match-lesson-absorb = Bullets of the ship's colour turn faint and harmless. Fly into them.
match-lesson-recolour-title = Change colour
match-lesson-recolour =
    { $colour ->
        [red] The ship takes the colour that you match. Match red to be safe.
        [orange] The ship takes the colour that you match. Match orange to be safe.
        [yellow] The ship takes the colour that you match. Match yellow to be safe.
        [green] The ship takes the colour that you match. Match green to be safe.
        [blue] The ship takes the colour that you match. Match blue to be safe.
        [purple] The ship takes the colour that you match. Match purple to be safe.
       *[other] The ship takes the colour that you match. Match another colour to be safe.
    }
match-lesson-slow-title = Take your time
match-lesson-slow = Pick up a gem and hold it. The field slows while the blue bar lasts.
match-lesson-graze-title = Graze
match-lesson-graze = White always hurts. Edge up close beside it to graze, and earn a flame gem.
match-lesson-thaw-title = Break the ice
match-lesson-thaw =
    { $count ->
        [one] Bosses freeze gems. Free { $count }, by matching next to it.
       *[other] Bosses freeze gems. Free { $count }, by matching next to them.
    }
match-lesson-fight-title = Fight
match-lesson-fight =
    { $count ->
        [one] Destroy { $count } lantern. Any colour but its own does double damage.
       *[other] Destroy { $count } lanterns. Any colour but their own does double damage.
    }

## The HUD

match-hud-stage = Stage { $stage }
match-hud-stage-wave = Stage { $stage } · { $wave }/{ $waves }
match-hud-stage-boss = Stage { $stage } · Boss
match-hud-round = Round { $round }
match-hud-round-wave = Round { $round } · { $wave }/{ $waves }
match-hud-round-boss = Round { $round } · Boss
# Replaces the clock once a boss's last phase has passed its time limit.
match-hud-overtime = Furious
match-hud-shield = Shield
match-hud-shield-full = Shield up
match-hud-life = Life
match-hud-life-full = Life won
match-hud-graze = Graze
match-hud-you-fly = You fly
match-hud-you-match = You match
match-hud-player-flies = Player { $player } flies

## Banners and callouts

match-banner-boss = A suitor approaches
match-banner-flawless = Flawless! +{ $bonus }
match-banner-phase-beaten = Phase broken
match-banner-timed-out = Out of time: no bonus
match-banner-boss-beaten = { $boss } falls
match-banner-traded = Halves traded
match-banner-traded-caption = The pilot takes the board
match-callout-cascade = { $weapon } ×{ $factor }
match-callout-defused = Defused
match-callout-shuffling = No moves: shuffling
match-callout-shield = Shield
match-callout-extra-life = Extra life
match-callout-bullets-scored =
    { $count ->
        [one] { $count } bullet scored
       *[other] { $count } bullets scored
    }

## Questions

match-continue-title = Continue?
match-continue-detail = Your score starts again from 0.
match-continue-yes = Continue
match-continue-no = Give up
match-trade-title = Trade halves?
match-trade-detail = The pilot takes the board.
match-trade-yes = Trade
match-trade-no = Keep

## Endings. Each title has two lines: a small one over a large one.

match-ending-story =
    A perfect
    match
match-ending-defeat =
    Game
    over
match-ending-tutorial =
    Well
    matched
match-ending-cleared =
    All
    clear
match-ending-epilogue =
    Five suitors turned down.
    Hell is quiet tonight.

## Results

match-results-victory = Victory!
match-results-cleared = Cleared!
match-results-defeat = Shot down
match-results-tutorial-done = Ready to fly
match-results-bosses-waiting =
    { $count ->
        [one] { $count } suitor is waiting.
       *[other] { $count } suitors are waiting.
    }
match-results-round = Round { $round } on { $difficulty }
match-results-boss-beaten = { $boss } is beaten on { $difficulty }
match-results-stage = Stage { $number }: { $name } on { $difficulty }
# $outcome is one of the three messages above.
match-results-with-new-best = { $outcome } · A new best!
match-results-with-best = { $outcome } · Best { $best }
match-results-again = Fly again
match-results-start-story = Start the story
match-results-modes = Modes
match-stat-score = Score
match-stat-matches = Matches
match-stat-longest-cascade = Longest cascade
match-stat-absorbed = Absorbed
match-stat-grazed = Grazed
match-stat-hits = Hits
match-stat-continues = Continues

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
match-stage-haunted-ballroom = Haunted Ballroom
match-stage-star-crossed = Star-Crossed
match-boss-neon-boulevard = Old Flame
match-boss-glacier-vault = Cold Shoulder
match-boss-night-garden = Wallflower
match-boss-the-clockworks = Two-Timer
match-boss-heart-of-hell = Heartbreaker
match-boss-haunted-ballroom = The Ex
match-boss-star-crossed = Soulmate
match-mid-boss-neon-boulevard = Wingman
match-mid-boss-glacier-vault = Cold Feet
match-mid-boss-night-garden = Honey Trap
match-mid-boss-the-clockworks = Third Wheel
match-mid-boss-heart-of-hell = Green Eye
match-mid-boss-haunted-ballroom = Chaperone
match-mid-boss-star-crossed = Rebound

## What each boss and mid-boss says as it arrives, and as it falls

match-greeting-neon-boulevard = “You came back. They always come back to the light.”
match-greeting-glacier-vault = “I am not angry. I am simply not speaking to you.”
match-greeting-night-garden = “Nobody ever asks me to dance. So I shall insist.”
match-greeting-the-clockworks = “Right on time! I can fit you in between two others.”
match-greeting-heart-of-hell = “Yours looks so fragile. May I hold it?”
match-greeting-haunted-ballroom = “You kept me waiting at the altar. I kept the knife.”
match-greeting-star-crossed = “We were written in the stars. Try and cross it out.”
match-last-words-neon-boulevard = “So this is how it feels to burn out…”
match-last-words-glacier-vault = “Fine. Perhaps I am melting. A little.”
match-last-words-night-garden = “It was a lovely dance. Press me in a book.”
match-last-words-the-clockworks = “Was that… the only time… I had?”
match-last-words-heart-of-hell = “Oh. So that is what it sounds like.”
match-last-words-haunted-ballroom = “Then go. And keep the ring.”
match-last-words-star-crossed = “Next life, then. I will save you a seat.”
match-mid-greeting-neon-boulevard = “Hey! My friend over there thinks you are cute.”
match-mid-greeting-glacier-vault = “I am ready for this. I think. Is it too late to go?”
match-mid-greeting-night-garden = “Stay a while, sugar. Stay for ever.”
match-mid-greeting-the-clockworks = “You two do not mind if I come along?”
match-mid-greeting-heart-of-hell = “Who was that you were shooting at just now?”
match-mid-greeting-haunted-ballroom = “Leave room between you, please. Much more than that.”
match-mid-greeting-star-crossed = “I am completely over her. Kiss me.”
match-mid-last-words-neon-boulevard = “I will put in a good word…”
match-mid-last-words-glacier-vault = “I knew I should have stayed at home.”
match-mid-last-words-night-garden = “Not so sweet, are you?”
match-mid-last-words-the-clockworks = “Do not mind me. I will see myself out.”
match-mid-last-words-heart-of-hell = “I bet you shoot everyone like that.”
match-mid-last-words-haunted-ballroom = “Well! I shall be telling your mother.”
match-mid-last-words-star-crossed = “Still… completely… over her…”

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
match-attack-double-date = Double Date
match-attack-slippery-slope = Slippery Slope
match-attack-cold-snap = Cold Snap
match-attack-sweet-nothings = Sweet Nothings
match-attack-golden-hour = Golden Hour
match-attack-tag-along = Tag Along
match-attack-speed-dating = Speed Dating
match-attack-on-and-off = On and Off
match-attack-green-eyed = Green-Eyed
match-attack-burning-bridges = Burning Bridges
match-attack-arms-length = Arm's Length
match-attack-curfew = Curfew
match-attack-last-waltz = Last Waltz
match-attack-our-song = Our Song
match-attack-bridal-veil = Bridal Veil
match-attack-old-haunts = Old Haunts
match-attack-ghosted = Ghosted
match-attack-shooting-star = Shooting Star
match-attack-on-the-rebound = On the Rebound
match-attack-honeymoon = Honeymoon
match-attack-star-struck = Star-Struck
match-attack-mutual-attraction = Mutual Attraction
match-attack-total-eclipse = Total Eclipse
match-attack-ever-after = Ever After

## Counters: what to do on the board against a phase

match-counter-colour =
    { $colour ->
        [red] Match red.
        [orange] Match orange.
        [yellow] Match yellow.
        [green] Match green.
        [blue] Match blue.
       *[purple] Save a purple match for the wall.
    }
match-counter-beat = Change colour while the board is lit gold.
match-counter-thaw = Thaw { $count } frozen gems.
match-counter-lift-vine = Match a gem that a vine holds.
match-counter-lift-fuse = Clear a counting gem.
match-counter-lift-thorn = Leave a thorn alone until it withers.
match-counter-lift-leech = Clear a gem that has a leech on it.
match-counter-lift-stone = Blast a stone, or sink it to the bottom.
match-counter-lit = Clear { $count } gems in the lit cells.
match-counter-long = Clear { $count } gems or more at once.
match-counter-cascade = Start a cascade.
match-counter-across = Make { $count } matches along a row.
match-counter-down = Make { $count } matches down a column.
match-counter-same = Match the colour that you already wear.
match-counter-colours = Clear { $count } different colours.
match-counter-gems = Clear { $count } gems, quickly.
match-counter-detonate = Set off a special gem.
# $task is one of the messages above. It is shown in a lull, when the player can prepare.
match-counter-next = Next barrage: { $task }
match-counter-made = Countered! Its white fire has stopped.

## Modes, difficulties and colours

match-mode-story = Story
match-mode-practice = Practice
match-mode-endless = Endless
match-mode-expedition = Expedition
match-mode-tutorial = Tutorial
match-run = { $mode } on { $difficulty }
match-run-practice = Stage { $stage } practice on { $difficulty }
match-difficulty-easy = Easy
match-difficulty-normal = Normal
match-difficulty-hard = Hard
match-difficulty-lunatic = Lunatic
match-colour-red = Red
match-colour-orange = Orange
match-colour-yellow = Yellow
match-colour-green = Green
match-colour-blue = Blue
match-colour-purple = Purple

## Ships and their weapons

match-ship-darling = Darling
match-ship-locket = Locket
match-ship-rascal = Rascal
match-about-ship-darling = New gems favour the colour that you wear.
match-about-ship-locket = Keeps each match until the next. Two of one colour fire together, harder.
match-about-ship-rascal = Swaps diagonally too, but absorbs nothing.
match-weapon-missiles = Missiles
match-weapon-spread = Spread
match-weapon-laser = Laser
match-weapon-drone = Drone
match-weapon-lightning = Lightning
match-weapon-ring = Ring
match-weapon-limpet = Limpet
match-weapon-mines = Mines
match-weapon-pillar = Pillar
match-weapon-turret = Turret
match-weapon-tide = Tide
match-weapon-bubble = Bubble
match-weapon-boomerang = Boomerang
match-weapon-ricochet = Ricochet
match-weapon-lance = Lance
match-weapon-blades = Blades
match-weapon-gatling = Gatling
match-weapon-cloak = Cloak
match-about-weapon-missiles = They find their own targets.
match-about-weapon-spread = Wide, and best from close by.
match-about-weapon-laser = Straight up, through everything.
match-about-weapon-drone = Fights for you. Fills the life bar.
match-about-weapon-lightning = Jumps on. Fills the shield bar.
match-about-weapon-ring = Erases the bullets near you.
match-about-weapon-limpet = Clings to an enemy, and grinds.
match-about-weapon-mines = They drift up, and lie in wait.
match-about-weapon-pillar = A beam that stays where you leave it.
match-about-weapon-turret = Stays and shoots. Fills the life bar.
match-about-weapon-tide = Hits everything. Fills the shield bar.
match-about-weapon-bubble = A place where no bullet lives.
match-about-weapon-boomerang = Cuts going out and coming back.
match-about-weapon-ricochet = Bounces off the sides.
match-about-weapon-lance = Clears a lane straight ahead.
match-about-weapon-blades = They cut bullets. Fills the life bar.
match-about-weapon-gatling = A long burst. Fills the shield bar.
match-about-weapon-cloak = No bullet can touch you in it.

## Curses

match-curse-ember = Ember
match-curse-ice = Ice
match-curse-vine = Vine
match-curse-fuse = Counting gem
match-curse-thorn = Thorn
match-curse-leech = Leech
match-curse-stone = Stone
match-about-curse-ember = It drains your slow gauge. Match next to it.
match-about-curse-ice = It cannot move or match. Match next to it.
match-about-curse-vine = It cannot move, and it spreads. Match it.
match-about-curse-fuse = Clear it in time, or the boss fires a volley.
match-about-curse-thorn = Clearing it fires a volley. Let it wither.
match-about-curse-leech = It weakens every chain until you clear it.
match-about-curse-stone = Blast it, or let it sink to the bottom row.

## The expedition

match-choice-relic = Take a relic
match-choice-route = Choose your way
match-choice-status = Act { $act } · { $score }
match-choice-curse = { $stage }: { $curse }
match-node-patrol = Patrol
match-node-duel = Duel
match-node-haven = Haven
match-node-boss = Suitor
match-about-node-patrol = Waves of enemies, for a relic.
match-about-node-duel = Harder fire and a mid-boss, for a relic and half a shield.
match-about-node-haven = No fight and no relic, but a life.
match-about-node-boss = This act's boss. Each act, your shield fills more slowly.
match-rank-1 = The expedition as it comes.
match-rank-2 = Enemies are tougher.
match-rank-3 = Tougher enemies, and more curses.
match-rank-4 = Tougher enemies, more curses and harder fire.
match-rank-5 = All that rank 4 has, with one life fewer.
match-relics-title = Relics: { $open } of { $count }
match-relics-locked =
    { $wins ->
        [one] Win { $wins } more expedition to unlock it.
       *[other] Win { $wins } more expeditions to unlock it.
    }

## Relics: each one's name, what it does, and its price. $count is never 1 where it is used.

match-relic-lipstick = Lipstick
match-about-relic-lipstick = Every { $count } grazes, two gems turn your colour.
match-relic-matchbook = Matchbook
match-about-relic-matchbook = Every { $count } grazes, a gem that you can match becomes a flame.
match-relic-feather = Feather
match-about-relic-feather = You graze and absorb from further off. Grazes feed the slow gauge and the shield.
match-relic-hatpin = Hatpin
match-about-relic-hatpin = Every { $count } grazes, your colour's weapon fires.
match-relic-silk-glove = Silk Glove
match-about-relic-silk-glove = Every { $count } grazes add to your shield.
match-relic-inkwell = Inkwell
match-about-relic-inkwell = Every { $count } bullets absorbed make a match in the column under your ship.
match-relic-perfume = Perfume
match-about-relic-perfume = Every { $count } bullets absorbed fire your colour's weapon.
match-relic-teacup = Teacup
match-about-relic-teacup = Every { $count } bullets absorbed feed the shield and the slow gauge.
match-relic-ribbon = Ribbon
match-about-relic-ribbon = A colour that you leave stays safe far longer.
match-relic-handkerchief = Handkerchief
match-about-relic-handkerchief = Every { $count } bullets absorbed wipe away those near you.
match-relic-pocket-watch = Pocket Watch
match-about-relic-pocket-watch = Cascades freeze the bullets, and make them harmless for a moment.
match-relic-champagne = Champagne
match-about-relic-champagne = Cascades add to your shield.
match-relic-music-box = Music Box
match-about-relic-music-box = Cascades fire your red weapon too.
match-relic-snow-globe = Snow Globe
match-about-relic-snow-globe = Every { $count } swaps freeze the bullets. While they are frozen, chains do double damage.
match-relic-horseshoe = Horseshoe
match-about-relic-horseshoe = An L or a T fires both ways: it wipes the field behind you, fires orange, and adds to your shield.
match-relic-candle = Candle
match-about-relic-candle = Four in a line keeps you safe for a few seconds.
match-relic-firework = Firework
match-about-relic-firework = Each special gem that goes off fires your yellow weapon, and adds to your shield.
match-relic-opera-glasses = Opera Glasses
match-about-relic-opera-glasses = Flame gems clear a far larger square.
match-relic-diamond-ring = Diamond Ring
match-about-relic-diamond-ring = Every { $count } swaps, you are given a prism.
match-relic-sparkler = Sparkler
match-about-relic-sparkler = Each fight and each phase starts with flame gems.
match-relic-arrow = Arrow
match-about-relic-arrow = Every { $count } matches down a column wipe the bullets above and below your ship.
match-relic-folding-fan = Folding Fan
match-about-relic-folding-fan = A match along a row sweeps the bullets beside and behind you.
match-relic-anchor = Anchor
match-about-relic-anchor = Chains that touch the bottom row are much stronger.
match-relic-top-hat = Top Hat
match-about-relic-top-hat = A match in the top two rows freezes the bullets.
match-relic-mood-ring = Mood Ring
match-about-relic-mood-ring = When you change colour, the bullets near you change with you.
match-relic-wedding-band = Wedding Band
match-about-relic-wedding-band = Match the colour that you wear, and its weapon fires again, harder.
match-relic-dance-card = Dance Card
match-about-relic-dance-card = Every { $count } changes of colour fire your purple weapon.
match-relic-rose = Rose
match-about-relic-rose = Red chains fire your green weapon too.
match-relic-umbrella = Umbrella
match-about-relic-umbrella = Blue chains wipe away the bullets near you.
match-relic-lemon = Lemon
match-about-relic-lemon = Yellow chains lift every curse, and turn two gems your colour.
match-relic-orange-blossom = Orange Blossom
match-about-relic-orange-blossom = Every { $count } orange chains set off a blast on the board.
match-relic-violet = Violet
match-about-relic-violet = Every { $count } bullets wiped away give you a flame gem.
match-relic-clover = Clover
match-about-relic-clover = Green chains keep you safe for a moment.
match-relic-bouquet = Bouquet
match-about-relic-bouquet = Every { $count } kills set off a blast on the board, and add to your shield.
match-relic-key = Key
match-about-relic-key = Each curse that ends fires your colour's weapon.
match-relic-love-letter = Love Letter
match-about-relic-love-letter = Countering a boss adds to your shield, and gives you a flame gem.
match-relic-bandage = Bandage
match-about-relic-bandage = A hit gives you a prism, and part of a new shield.
match-relic-sandglass = Sandglass
match-about-relic-sandglass = The slow gauge lasts far longer, and each swap stops the bullets for a breath.
match-relic-glass-heart = Glass Heart
match-about-relic-glass-heart = Chains do nearly triple damage, and blue builds the shield faster.
match-price-glass-heart = It costs a life.
match-relic-thorn-crown = Thorn Crown
match-about-relic-thorn-crown = Chains do much more damage.
match-price-thorn-crown = Every { $count } swaps, a gem grows thorns.
match-relic-blindfold = Blindfold
match-about-relic-blindfold = Your hitbox is tiny, and blue builds the shield faster.
match-price-blindfold = You absorb nothing.
match-relic-red-shoes = Red Shoes
match-about-relic-red-shoes = Enemy fire is slower.
match-price-red-shoes = The slow gauge drains far faster.
match-relic-poison-apple = Poison Apple
match-about-relic-poison-apple = You gain two lives.
match-price-poison-apple = Bosses are tougher.
match-relic-ice-cube = Ice Cube
match-about-relic-ice-cube = Each swap freezes the bullets.
match-price-ice-cube = It freezes a gem too.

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
match-setup-captured-count =
    { $count ->
        [one] { $captured } of { $count } phase captured
       *[other] { $captured } of { $count } phases captured
    }
match-setup-colour = Colour
match-setup-phase-list = All phases and records
match-setup-rank = Rank
match-setup-relics = Relics
match-setup-take-up = Go on from stop { $stop }
match-setup-take-up-daily = Go on with the daily, stop { $stop }
match-setup-new-expedition = New expedition
match-setup-daily = Daily expedition
match-setup-confirm = Press again to start
match-setup-best-today = Today's best: { $best }
match-setup-expedition-title = Three acts, one ship
match-setup-about-confirm = That ends one that you put down: today's daily, or else the shortest.
match-setup-about-expedition = Choose your fights, and a relic after each. You can stop and come back.
match-setup-about-daily = The same map for everyone today, on Normal, with every relic.
match-setup-about-take-up =
    { $relics ->
        [one] Put down on { $difficulty }, with { $relics } relic.
       *[other] Put down on { $difficulty }, with { $relics } relics.
    }
match-setup-about-extra = One more suitor, for those who have won the story.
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
        [one] { $lives } life, against fuller and faster figures.
       *[other] { $lives } lives, against fuller and faster figures.
    }
match-setup-about-lunatic =
    { $lives ->
        [one] { $lives } life, against every figure at its fullest.
       *[other] { $lives } lives, against every figure at its fullest.
    }
match-phases-title = Phases on { $difficulty }
match-phases-row = { $stage }: { $name }
match-phases-untried = Not tried yet
# A capture is a try that beats the phase without a hit.
match-phases-record = Tries { $tries } · Captures { $captures } · Best { $best }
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
match-help-gems = Gems
match-help-flame-title = Flame: { $count } in a line
match-help-flame = Clears the gems round it.
match-help-star-title = Star: an L, a T or a +
match-help-star = Clears its row and column.
match-help-prism-title = Prism: { $count } in a line
match-help-prism = Swap it to clear a whole colour.
match-help-combination-title = Any two of those
match-help-combination = Swap them for a far larger blast.
match-help-gauge-title = The hourglass bar
match-help-gauge = Slowing the field drains it. Matches fill it.
match-help-counter-title = Counter the boss
match-help-counter = Do what each phase asks, to stop its white fire.
match-help-curses = Curses

## The tutorial

match-lesson-heading = { $number } of { $count }: { $title }
match-lesson-complete = That's it!
match-lesson-fly-title = Fly
match-lesson-fly = Move the ship about. Only the dot in its middle can be hit.
match-lesson-focus-title = Focus
match-lesson-focus = Hold Focus as you fly. The ship slows, for threading narrow gaps.
match-lesson-focus-touch = Drag slowly. The ship focuses, for threading narrow gaps.
match-lesson-weapons-title = Six weapons
match-lesson-weapons = Each colour fires its own weapon. Match { $count } different colours.
match-lesson-special-title = Special gems
match-lesson-special = Four in a line, or an L, leaves a special gem. Match this flame to set it off.
match-lesson-meters-title = The two bars
match-lesson-meters = Blue fills the shield bar, and green the life bar. Match either to finish one.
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
match-lesson-slow = Pick up a gem and hold it. The field slows while the hourglass bar lasts.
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
match-hud-extra = Extra
match-hud-round = Round { $round }
match-hud-stop = Stop { $stop } of { $stops }
# $place is one of the four messages above.
match-hud-wave = { $place } · { $wave }/{ $waves }
match-hud-clock = { $place } · { $seconds } s
# Replaces the clock once a boss's last phase has passed its time limit.
match-hud-overtime = { $place } · Furious
match-hud-shield = Shield
match-hud-shield-full = Shield up
match-hud-life = Life
match-hud-life-full = Life won
match-hud-graze = Graze
match-hud-you-fly = You fly
match-hud-you-match = You match
match-hud-player-flies = Player { $player } flies

## Banners, and news in the panel over the board

match-banner-boss = A suitor approaches
match-banner-mid-boss = Someone cuts in
match-banner-flawless = Captured! +{ $bonus }
match-banner-phase-beaten = Phase broken
match-banner-timed-out = Out of time: no bonus
match-banner-boss-beaten = { $boss } falls
match-banner-traded = Halves traded
match-banner-traded-caption = The pilot takes the board
match-news-fired = { $weapon }, power { $power }
match-news-shuffling = No moves: shuffling
match-news-shield = Shield up!
match-news-extra-life = Extra life!
match-news-bullets-scored =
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
match-ending-expedition =
    The long way
    home
match-ending-cleared =
    All
    clear
match-ending-epilogue =
    { $count } suitors turned down.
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
# $outcome is one of the messages that say how far the run got.
match-results-with-new-best = { $outcome } · A new best!
match-results-with-best = { $outcome } · Best { $best }
match-results-expedition = { $place }, rank { $rank }, on { $difficulty }
match-results-new-relics = New relics are unlocked!
match-results-new-rank = A harder rank is unlocked!
match-results-new-relics-and-rank = New relics and a harder rank are unlocked!
# $name is a phase or a stage.
match-results-practise = Practise { $name }
match-results-again = Fly again
match-results-start-story = Start the story
match-results-modes = Modes
match-stat-score = Score
match-stat-bosses = From bosses
match-stat-enemies = From enemies
match-stat-bullets = From bullets
match-stat-grazes = From grazes
match-stat-last-hit = Last hit by
match-stat-hits = Hits
match-stat-continues = Continues
match-hazard-red = A red bullet
match-hazard-orange = An orange bullet
match-hazard-yellow = A yellow bullet
match-hazard-green = A green bullet
match-hazard-blue = A blue bullet
match-hazard-purple = A purple bullet
match-hazard-white = A white bullet
match-hazard-laser = A laser
match-hazard-enemy = A collision

## Assists

match-assist-ship = Auto-pilot
match-assist-about-ship = The ship dodges by itself whenever you are not steering.
match-assist-board = Auto-match
match-assist-about-board = Gems are matched for you, so that you can watch the bullets.

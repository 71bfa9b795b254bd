### Tower Topplers.

## The cabinet

tower-title = Tower Topplers
tower-tagline = Roll blocks. Match sides. Topple your rival.
tower-rematch = Rematch
tower-characters = Characters
tower-feat-bronze = Top the Bronze ladder
tower-feat-silver = Top the Silver ladder
tower-feat-gold = Top the Gold ladder
tower-score = { $score } damage
tower-logo-first-line = Tower
tower-logo-second-line = Topplers

## Controls

tower-action-left = Left
tower-action-right = Right
tower-action-grab = Grab
tower-action-first-ability = First ability
tower-action-second-ability = Second ability
tower-action-any-ability = Ability
tower-touch-undo = Undo
tower-touch-reset = Reset

## Classes and abilities

tower-class-mason = Mason
tower-class-sapper = Sapper
tower-class-warden = Warden
tower-class-duelist = Duelist
tower-class-bowler = Bowler
tower-class-alchemist = Alchemist
tower-talent-run_up = Run-up
tower-talent-wanted_colour = Wanted colour
tower-ability-flatten = Flatten
tower-ability-strike = Strike
tower-ability-dye = Dye
tower-ability-petrify = Petrify
tower-ability-blast = Blast
tower-ability-booster = Booster
tower-ability-buttress = Buttress
tower-ability-transmute = Transmute
tower-ability-crane = Crane
tower-ability-foundation = Foundation
tower-ability-bomb = Bomb
tower-ability-rocket = Rocket
tower-ability-brace = Brace
tower-ability-bulwark = Bulwark
tower-ability-overdrive = Overdrive
tower-ability-prism = Prism
tower-effect-crane =
    { $moves ->
        [one] { $moves } move to any height, unturned
       *[other] { $moves } moves to any height, unturned
    }
tower-effect-foundation = A full row rises
tower-effect-brace = Winds the line timer back
tower-effect-prism = One block matches every colour
tower-effect-bomb = Smashes { $crater }, then { $blocks } unless defused
tower-effect-rocket = Smashes { $crater }, then { $depth } unless turned
tower-effect-bulwark = Cancels up to { $damage } damage
tower-effect-overdrive = { $seconds } s of fast rolls and a held combo
tower-effect-flatten = Moves { $blocks } blocks from peaks to pits
tower-effect-strike = { $rolls } rolls score without letting go
tower-effect-dye = Every top turns the wanted colour
tower-effect-petrify = Turns { $blocks } of the rival's tops to stone
tower-effect-blast = Scores for { $blocks } blocks blown off your peaks
tower-effect-booster = Lifts your pits by { $blocks } blocks in all
tower-effect-buttress = The next { $lines } lines spare your pits
tower-effect-transmute = { $columns } pits rise in the wanted colour
tower-effect-run-up = +{ $percent }% for each column further rolled
tower-effect-wanted-colour = +{ $percent }% for a match in one colour
tower-bonus = +{ $percent }%

## Players

tower-level-1 = Rookie
tower-level-2 = Builder
tower-level-3 = Foreman
tower-level-4 = Architect
tower-level-5 = Legend
tower-player-1 = Player 1
tower-player-2 = Player 2
tower-seat-you = You
tower-seat-friend = Friend
tower-seat-computer = Computer

## The title menus

tower-menu-learn = Learn by playing
tower-menu-skip = I know how
tower-menu-versus = Versus
tower-menu-climb = The Climb
tower-menu-solo = Solo
tower-menu-score-attack = Score attack
tower-menu-lessons = Lessons
tower-menu-match-me = Match me
tower-menu-rivals = Rivals
tower-menu-daily-puzzle = Daily puzzle
tower-menu-own-puzzles = Make your own
tower-menu-ladder = Ladder
tower-menu-puzzles = Puzzles
tower-menu-endless = Endless
tower-menu-daily = Daily tower
tower-menu-tutorial = Tutorial
tower-menu-help = How to play
tower-menu-computer = Play a set level
tower-menu-level = Level
tower-menu-friend = Play a friend
tower-menu-length = Length
tower-menu-online = Play online
tower-note-versus = Against the computer, or a friend here or online
tower-note-match-me = An even game: { $rival }, for your rating of { $rating }
tower-note-rivals = Twelve rivals, each with a style
tower-note-climb = A campaign in four arenas: { $stars } of { $total } stars
tower-note-solo = Score attack, endless and the daily tower
tower-note-score-attack = The most damage in two minutes
tower-note-lessons = The tutorial, explosives and each class
tower-note-own-puzzles = Build a puzzle, and share it as a link or a file
tower-note-online = Share a room's code or link
tower-note-ladder = Beat four set levels in turn
tower-note-endless = Alone against the line timer
tower-note-daily = Today's endless tower, the same for everyone
tower-note-help = The rules, in three pictures
tower-note-friend = Share the keyboard, or plug in pads
tower-note-tutorial =
    { $count ->
        [one] { $count } short lesson: three minutes at most
       *[other] { $count } short lessons: three minutes at most
    }
tower-menu-level-value = { $number } · { $name }
tower-length =
    { $rounds ->
        [one] One round
       *[other] Best of { $rounds }
    }
tower-menu-character = Character

## Records

tower-record-endless = Your best is { $time }
tower-record-against = Against the { $rival }: { $won } won, { $lost } lost
tower-record-against-rival = Against { $rival }: { $won } won, { $lost } lost
tower-record-score-attack = Your best is { $damage } damage
tower-record-puzzles = { $solved } of { $total } solved, { $gold } with gold

## The character screen

tower-characters-choose = Choose
tower-characters-ready = Ready
tower-characters-is-ready = Ready!
tower-characters-card = { $player }: { $class }
tower-characters-level = Level { $level } of { $total }
tower-characters-strength = Attack { $attack }% · Resist { $resistance }% · Meter { $meter }%

## The ladder screen

tower-ladder-name-bronze = Bronze
tower-ladder-name-silver = Silver
tower-ladder-name-gold = Gold
tower-ladder-start = Start climbing
tower-ladder-continue = Climb on
tower-ladder-not-won = Not yet won
tower-ladder-wins = Won × { $wins }

## The help screen

tower-help-roll-title = 1. Roll
tower-help-roll = Hold grab to take the block under your feet, then roll it left or right. It turns as it goes.
tower-help-match-title = 2. Match
tower-help-match = Let go where a side touches its own colour. Your tower grows, and damage flies at your rival.
tower-help-survive-title = 3. Survive
tower-help-survive = A timer eats your bottom row, and damage takes marked blocks unless you match back. An empty column loses.
tower-help-move-keys = Walk, climb and roll
tower-help-start = Start
tower-help-done = Got it

## The HUD

tower-hud-lines = Lines
tower-hud-blocked = Blocked!
tower-hud-combo = Combo
tower-hud-ghost = Ghost
tower-hud-rival-lines = Lines { $lines }
tower-hud-damage = Damage { $damage }
tower-hud-moves = Moves { $moves }

## Hints beside the keys

tower-hint-undo = Undo
tower-hint-restart = Restart
tower-hint-walk-and-climb = Walk and climb
tower-hint-roll = Roll
tower-hint-let-go = Let go
tower-hint-hold = Hold
tower-hint-walk = Walk
tower-hint-grab-by-touch = Hold Grab to take a block
tower-hint-grab = Hold to grab
tower-hint-find-match = Roll until a side lights up
tower-hint-match = Let go to match!

## Banners

tower-banner-start = Build!
tower-banner-faster = Lines fall faster!
tower-banner-tutorial-done = Bravo!
tower-banner-time = Time!
tower-solved = Solved!
tower-banner-toppled = Toppled!
tower-banner-round-drawn = A drawn round
tower-banner-round-won = You take the round
tower-banner-final-round = Final round
tower-banner-round-winner = { $player } takes the round
tower-banner-round = Round { $number }

## Callouts over a character's head

tower-callout-bomb = Bomb! Match it
tower-callout-rocket = Rocket! Turn it up
tower-callout-defused = Defused!
tower-callout-sent-back = Sent back!
tower-callout-stone = Stone!
tower-callout-last-block = Last block!
tower-callout-miss = Miss
tower-callout-match = Match!
tower-callout-double = Double!
tower-callout-triple = Triple!
tower-callout-smash = Smash!
tower-callout-on-fire = On fire!
tower-callout-petrified = Petrified!

## The tutorial

tower-lesson-heading = { $number } of { $total }: { $title }
tower-lesson-progress = { $done } of { $goal }
tower-lesson-passed = Well done!
tower-lesson-skipped = On to the next
tower-lesson-title-walk = Walk
tower-lesson-title-roll = Roll
tower-lesson-title-match = Match
tower-lesson-title-combo = Combo
tower-lesson-title-cancel = Cancel
tower-lesson-title-line = The line timer
tower-lesson-title-defuse = Bombs
tower-lesson-title-turn_rocket = Rockets
tower-lesson-match-slip = Roll on until a star lights up
tower-lessons-explosives = Bombs and rockets
tower-lessons-unasked = Teach new things
tower-teach-walk = Go right, to the flag. Keep pushing at a wall to climb it.
tower-teach-counted-roll =
    { $count ->
        [one] Hold grab to take the block under your feet, and roll it once. It turns as it goes.
       *[other] Hold grab to take the block under your feet, and roll it { $count } times. It turns as it goes.
    }
tower-teach-match = Roll right until a side touches its own colour and a star lights up, then let go. An arrow means one more roll.
tower-teach-counted-combo =
    { $count ->
        [one] Match once before the combo bar runs out: grab, roll, let go, and again.
       *[other] Match { $count } times before the combo bar runs out: grab, roll, let go, and again.
    }
tower-teach-cancel = Damage is coming for the marked blocks. Your own matches cancel it: make two.
tower-teach-line = When the purple disc fills, the bottom row goes. An empty column loses, so roll a block into the pit.
tower-teach-defuse = A bomb blasts three columns. Any match with it or against it defuses it: roll onto it, and let go.
tower-teach-turn_rocket = A rocket fires where it points. Roll it until its nose is up and let go, to send it back.
tower-teach-run_up = The further you roll a block, the harder its match hits. Roll this one right, all the way to the red.
tower-teach-wanted_colour = A match in the colour by your head hits harder, and then the colour changes. Roll right to match red.
tower-teach-ability = Matches fill the meter that pays for abilities. Use { $ability }: { $details }
tower-teach-crane = it lifts a block over any wall. Then grab, move right and let go.
tower-teach-foundation = it raises every column at once.
tower-teach-bomb = it lands on your rival, who must stop to defuse it.
tower-teach-rocket = it digs deep into your rival's tower, unless they turn it.
tower-teach-brace = it winds the purple line timer back.
tower-teach-bulwark = it cancels the damage that is coming.
tower-teach-overdrive = rolls are quick and your combo waits. Then make two matches.
tower-teach-prism = your next block matches any colour. Then roll it once and let go.
tower-teach-flatten = it moves blocks from your peaks to your pits.
tower-teach-strike = each roll that matches scores at once. Then grab, and keep rolling.
tower-teach-dye = every top turns your wanted colour. Then roll onto one and let go.
tower-teach-petrify = it turns some of your rival's top blocks to stone.
tower-teach-blast = it blows your peaks off, and scores for them.
tower-teach-booster = it lifts your lowest columns.
tower-teach-buttress = your lowest columns are spared as the next lines fall.
tower-teach-transmute = your pits rise, topped with your wanted colour.
tower-retry-match = Let go only when a star is lit
tower-retry-combo = A little quicker
tower-retry-cancel = It landed. Match sooner
tower-retry-line = A hole! Fill the pit first
tower-retry-fuse = Too late. Once more
tower-retry-talent = A match, but no bonus

## Results

tower-results-tutorial = Ready to topple
tower-results-tutorial-caption = Matches also fill the meter that pays for your abilities
tower-results-lessons-caption = Every lesson is in the Lessons menu
tower-results-missed-star = Still to do: { $goal }
tower-results-summit = The summit!
tower-results-stars =
    { $count ->
        [one] One star!
        [2] Two stars!
       *[other] Three stars!
    }
tower-run-computer = Versus { $rival }
tower-run-friend = Versus a friend
tower-run-ladder = { $ladder } ladder, rival { $number }
tower-run-climb = The Climb: { $fight }
tower-run-puzzle = Puzzle: { $title }
tower-ending-endless = Toppled
tower-ending-tutorial = Completed
tower-ending-puzzle = Solved
tower-results-draw = A draw
tower-results-win = You win!
tower-results-loss = You lose
tower-results-champion = Champion!
tower-results-new-best = Your best yet
tower-stat-rating = Rating
tower-stat-rounds = Rounds
tower-stat-matches = Matches
tower-stat-misses = Misses
tower-stat-best-combo = Best combo
tower-stat-damage = Damage
tower-stat-moves = Moves
tower-stat-for-gold = For gold
tower-stat-your-best = Your best
tower-again-first-rival = Meet a rival
tower-again-on = On to the game
tower-again-next-fight = Next fight
tower-again-retry = Try again
tower-again-next-rival = Next rival
tower-again-next-ladder = Next ladder
tower-again-same-ladder = Climb again
tower-again-endless = Go again
tower-again-next-puzzle = Next puzzle
tower-menu-modes = Modes
tower-results-winner = { $player } wins!
tower-results-last-round = The last round took { $time }
tower-results-rung = { $ladder } ladder: rival { $number } of { $total }
tower-results-endless = You lasted { $time }
tower-results-gold = Gold!
tower-results-silver = Silver!
tower-results-bronze = Bronze!

## Puzzles

tower-goal-matches =
    { $count ->
        [one] Make a match
       *[other] Make { $count } matches
    }
tower-goal-combo =
    { $count ->
        [one] { $count } match, no miss
       *[other] { $count } matches, no miss
    }
tower-goal-sides =
    { $count ->
        [one] Match { $count } side at once
       *[other] Match { $count } sides at once
    }
tower-goal-damage = Deal { $count } damage
tower-goal-lines =
    { $count ->
        [one] Reach { $count } line
       *[other] Reach { $count } lines
    }
tower-goal-disarm = Defuse bombs, rockets nose up
tower-goal-progress = { $goal }: { $done }/{ $wanted }
tower-puzzle-out-of-moves = Out of moves: undo
tower-puzzle-untitled = Puzzle
tower-puzzle-details = { $goal } · Gold in { $gold }
tower-puzzle-details-with-best = { $goal } · Gold in { $gold } · Your best: { $best }
tower-puzzle-drop-a-file = To play a friend's file, drop it on the window

## Rivals

tower-quote = { $rival }: “{ $line }”
tower-quoted = “{ $line }”
tower-rivals-heading = Rivals · You are rated { $rating }
tower-rivals-about = { $rival } · { $class } · { $style }
tower-rivals-rating = Rated { $rating }
tower-rivals-even = Rated { $rating }: an even game
tower-style-combo_chaser = Combo chaser
tower-style-builder = Builder
tower-style-bomber = Bomber
tower-style-counter_puncher = Counter-puncher
tower-rival-pip = Pip
tower-greeting-pip = Is it this way up?
tower-boast-pip = I did that? I did that!
tower-hurt-pip = Oh. Was that load-bearing?
tower-victory-pip = Wait till I tell my mum!
tower-defeat-pip = I'll stack them straighter.
tower-rival-fizz = Fizz
tower-greeting-fizz = I only brought a few bombs.
tower-boast-fizz = Ka-boom! I mean, sorry.
tower-hurt-fizz = Hey, that's my job!
tower-victory-fizz = Best. Noise. Ever.
tower-defeat-fizz = What a lovely crash, though.
tower-rival-skittle = Skittle
tower-greeting-skittle = Race you! Ready? Too late!
tower-boast-skittle = And again, and again!
tower-hurt-skittle = Ow! I lost count.
tower-victory-skittle = Wheee! Can we go again?
tower-defeat-skittle = I just need a little sit down.
tower-rival-bramble = Bramble
tower-greeting-bramble = You first. I insist.
tower-boast-bramble = Hedges have thorns.
tower-hurt-bramble = Hm. That wanted pruning.
tower-victory-bramble = Slow and steady, sprout.
tower-defeat-bramble = Well grown, that.
tower-rival-ochre = Ochre
tower-greeting-ochre = Mind the paint. It's wet.
tower-boast-ochre = A bold stroke, I feel.
tower-hurt-ochre = You've smudged it!
tower-victory-ochre = I shall call it Tower, Fallen.
tower-defeat-ochre = Everyone's a critic.
tower-rival-flick = Flick
tower-greeting-flick = Blink, and you'll miss it.
tower-boast-flick = One, two, three, mine!
tower-hurt-flick = A touch. I admit it.
tower-victory-flick = Too slow, too slow!
tower-defeat-flick = You saw that coming?
tower-rival-cinder = Cinder
tower-greeting-cinder = Nice tower. Is it insured?
tower-boast-cinder = Tick, tick, tick.
tower-hurt-cinder = That one stung.
tower-victory-cinder = Dust suits you.
tower-defeat-cinder = Damp fuses. Must be.
tower-rival-tumble = Tumble
tower-greeting-tumble = After you, old bean.
tower-boast-tumble = Right back at you!
tower-hurt-tumble = Oof. Down the gutter.
tower-victory-tumble = All ten pins, what?
tower-defeat-tumble = Bowled over, I am.
tower-rival-rook = Rook
tower-greeting-rook = None shall pass. Do try.
tower-boast-rook = Returned, with interest.
tower-hurt-rook = A breach? Impossible.
tower-victory-rook = The gate holds.
tower-defeat-rook = You may pass.
tower-rival-vesper = Vesper
tower-greeting-vesper = Hold still. This won't hurt.
tower-boast-vesper = Stone is so restful.
tower-hurt-vesper = My flasks!
tower-victory-vesper = You make a fine statue.
tower-defeat-vesper = Curious. I must take notes.
tower-rival-granite = Granite
tower-greeting-granite = I was here before the hills.
tower-boast-granite = One stone upon another.
tower-hurt-granite = A crack. I've had worse.
tower-victory-granite = Build it to last, next time.
tower-defeat-granite = Good footings, youngster.
tower-rival-zenith = Zenith
tower-greeting-zenith = So you made it. Dance with me.
tower-boast-zenith = Keep up.
tower-hurt-zenith = Oh, at last!
tower-victory-zenith = The view is lonely up here.
tower-defeat-zenith = The summit is yours.

## The Climb

tower-climb-heading = The Climb · { $stars } of { $total } stars
tower-climb-arena = { $number }. { $arena }
tower-climb-fight = { $fight }, against { $rival }
tower-climb-locked = Win one of the two fights before it
tower-climb-no-twist = A straight fight
tower-arena-meadow = Windmill Meadow
tower-arena-foundry = The Foundry
tower-arena-glacier = Aurora Glacier
tower-arena-storm = Storm Peak
tower-twist-stone = Rising stone
tower-twist-ragged = Ragged start
tower-twist-three_colours = Three colours
tower-twist-bomb_storm = Bomb storm
tower-twist-giant = Giant tower
tower-about-twist-stone = Some rising blocks are stone, and never match
tower-about-twist-ragged = Both towers start with peaks and pits
tower-about-twist-three_colours = With no blue, matches come thick and fast
tower-about-twist-bomb_storm = Bombs keep falling on both towers
tower-about-twist-giant = Your rival's tower is nearly twice as high
tower-star-win = Win
tower-star-within = Win within { $time }
tower-star-combo = Win with a combo of { $count }
tower-star-big-matches = Win with { $count } doubles or triples
tower-star-misses =
    { $count ->
        [one] Win with one miss at most
       *[other] Win with { $count } misses at most
    }
tower-star-lines = Win with { $count } lines left
tower-star-defused =
    { $count ->
        [one] Win, and defuse a bomb
       *[other] Win, and defuse { $count } bombs
    }
tower-fight-first-footing = First Footing
tower-fight-molehills = Molehills
tower-fight-sparks = Sparks
tower-fight-primaries = Primaries
tower-fight-rolling-hills = Rolling Hills
tower-fight-the-haystack = The Haystack
tower-fight-slag = Slag
tower-fight-the-anvil = The Anvil
tower-fight-blasting-day = Blasting Day
tower-fight-crucible = Crucible
tower-fight-scrap-heap = Scrap Heap
tower-fight-the-chimney = The Chimney
tower-fight-thin-ice = Thin Ice
tower-fight-crevasses = Crevasses
tower-fight-hail = Hail
tower-fight-moraine = Moraine
tower-fight-black-ice = Black Ice
tower-fight-the-iceberg = The Iceberg
tower-fight-first-thunder = First Thunder
tower-fight-the-gatehouse = The Gatehouse
tower-fight-stone-rain = Stone Rain
tower-fight-the-eye = The Eye
tower-fight-the-colossus = The Colossus
tower-fight-the-summit = The Summit

## The coach

tower-review-moment = Moment
tower-review-take-over = Take over from here
tower-review-round = Round
tower-review-player = Player
tower-review-nothing = The coach found no better move in this round.
tower-review-cost =
    { $blocks ->
        [one] At { $time }, you could gain a block more
       *[other] At { $time }, you could gain { $blocks } blocks more
    }
tower-review-played = Played: { $gain }
tower-review-better = Better: { $gain }
tower-review-showing-better = The better move
tower-review-showing-played = What was played
tower-gain-miss = a miss
tower-gain-defusal = a bomb defused, { $damage } damage
tower-gain-match =
    { $sides ->
        [1] a match, { $damage } damage, { $raised } raised
        [2] a double, { $damage } damage, { $raised } raised
       *[other] a triple, { $damage } damage, { $raised } raised
    }

## The puzzle editor

tower-own-new = New puzzle
tower-own-paste = Paste a link
tower-own-row = { $number }: { $goal }
tower-own-title = My puzzle { $number }
tower-own-full = Delete a puzzle to make room for another
tower-editor-redo = Redo
tower-editor-options = More
tower-editor-play = Play
tower-editor-count = How many
tower-editor-columns = Columns
tower-editor-link = Share a link
tower-editor-file = Save as a file
tower-editor-delete = Delete
tower-editor-delete-again = Again, to delete for good
tower-editor-which-side = Press an arrow for the side to paint
tower-editor-searching = Solving… more moves than { $moves }
tower-editor-solved = Fewest moves: { $moves }
tower-editor-impossible = It cannot be solved
tower-editor-too-large = Too large to solve: more moves than { $moves }
tower-editor-already-met = The goal is met before any move
tower-editor-nothing-to-disarm = Add a bomb, or a rocket that is not nose up
tower-tool-block = Block: add one, or make one plain
tower-tool-stone = Stone: it cannot be moved or matched
tower-tool-bomb = Bomb: a match defuses it
tower-tool-rocket = Rocket: it is safe nose up
tower-tool-paint = Paint: choose one side of a block
tower-tool-turn = Turn a block by a quarter
tower-tool-erase = Erase a block
tower-tool-start = Start: choose the player's column

## Packs of puzzles, and the daily puzzle

tower-pack-heading = { $pack } ({ $number } of { $total })
tower-daily-puzzle-title = Daily { $day }
tower-daily-puzzle-record = Days solved: { $days }
tower-pack-name-turning = Turning
tower-pack-idea-turning = Count the rolls: each is a quarter turn.
tower-pack-name-steps = Steps
tower-pack-idea-steps = Up a step is a half turn, and down is a quarter.
tower-pack-name-detours = Detours
tower-pack-idea-detours = A move that matches nothing can set one up.
tower-pack-name-doubles = Doubles
tower-pack-idea-doubles = Make a corner that suits two sides.
tower-pack-name-combos = Combos
tower-pack-idea-combos = Let each match leave the next one ready.
tower-pack-name-pits = Pits
tower-pack-idea-pits = A match raises its column: make it low down.
tower-pack-name-bombs = Bombs
tower-pack-idea-bombs = Match with a bomb, or bring a block to it.
tower-pack-name-rockets = Rockets
tower-pack-idea-rockets = Find the path that ends nose up.
tower-pack-name-damage = Damage
tower-pack-idea-damage = Make the largest match last.
tower-pack-name-triples = Triples
tower-pack-idea-triples = Build a slot, and then fill it.

## The bundled puzzles, by file name. A test checks that each agrees with its file.

tower-puzzle-title-one-good-turn = One Good Turn
tower-puzzle-hint-one-good-turn = Grab the block underfoot, roll it right, and let go. Yellow meets yellow.
tower-puzzle-title-keep-rolling = Keep Rolling
tower-puzzle-hint-keep-rolling = Each roll is a move, and each turns the block a quarter.
tower-puzzle-title-leg-up = Leg Up
tower-puzzle-hint-leg-up = A block that swings up a step turns half-way round.
tower-puzzle-title-two-of-a-kind = Two of a Kind
tower-puzzle-hint-two-of-a-kind = Walking is free, and so is thinking.
tower-puzzle-title-corner-stone = Corner Stone
tower-puzzle-hint-corner-stone = Put one block in place first, so that the next touches two colours at once.
tower-puzzle-title-pothole = Pothole
tower-puzzle-hint-pothole = Fill the pit. A match pushes stone in underneath, which helps too.
tower-puzzle-title-hat-trick = Hat Trick
tower-puzzle-hint-hat-trick = Here a combo has no timer. Only a miss breaks it.
tower-puzzle-title-detour = Detour
tower-puzzle-hint-detour = A move that matches nothing can still be the right one.
tower-puzzle-title-this-way-up = This Way Up
tower-puzzle-hint-this-way-up = Roll the rocket until its nose points at the sky.
tower-puzzle-title-short-fuse = Short Fuse
tower-puzzle-hint-short-fuse = Make a match with the bomb, or against it.
tower-puzzle-title-heavy-hitter = Heavy Hitter
tower-puzzle-hint-heavy-hitter = A match on two sides deals 8, and each combo step adds a third.
tower-puzzle-title-snug = Snug
tower-puzzle-hint-snug = Build a slot whose three walls suit one block.
tower-puzzle-title-well-well = Well, Well
tower-puzzle-title-moving-house = Moving House
tower-puzzle-title-double-trouble = Double Trouble
tower-puzzle-title-wrecking-crew = Wrecking Crew
tower-puzzle-title-small-company = Small Company
tower-puzzle-hint-small-company = Two blocks score against each other only once.
tower-puzzle-title-long-run-up = Long Run-up
tower-puzzle-title-four-on-the-floor = Four on the Floor
tower-puzzle-title-high-five = High Five
tower-puzzle-title-fireworks = Fireworks
tower-puzzle-title-deep-end = Deep End
tower-puzzle-title-keystone = Keystone
tower-puzzle-title-crescendo = Crescendo
tower-puzzle-hint-crescendo = Save the largest match for late in the combo.
tower-puzzle-title-six-pack = Six Pack
tower-puzzle-title-bomb-squad = Bomb Squad
tower-puzzle-title-master-joiner = Master Joiner
tower-puzzle-title-landslide = Landslide
tower-puzzle-title-musical-chairs = Musical Chairs
tower-puzzle-title-lucky-seven = Lucky Seven
tower-puzzle-title-juggler = Juggler
tower-puzzle-title-perfect-ten = Perfect Ten
tower-puzzle-title-there-and-back = There and Back
tower-puzzle-title-third-time-lucky = Third Time Lucky
tower-puzzle-title-three-quarters = Three Quarters
tower-puzzle-title-full-circle = Full Circle
tower-puzzle-title-twice-over = Twice Over
tower-puzzle-title-roundabout = Roundabout
tower-puzzle-title-tumbleweed = Tumbleweed
tower-puzzle-title-doorstep = Doorstep
tower-puzzle-title-up-and-over = Up and Over
tower-puzzle-title-staircase = Staircase
tower-puzzle-title-seesaw = Seesaw
tower-puzzle-title-somersault = Somersault
tower-puzzle-title-switchback = Switchback
tower-puzzle-title-snakes-and-ladders = Snakes and Ladders
tower-puzzle-title-high-road = High Road
tower-puzzle-title-alpine-pass = Alpine Pass
tower-puzzle-title-make-room = Make Room
tower-puzzle-title-after-you = After You
tower-puzzle-title-stepping-stone = Stepping Stone
tower-puzzle-title-buried-treasure = Buried Treasure
tower-puzzle-title-scaffolding = Scaffolding
tower-puzzle-title-the-long-game = The Long Game
tower-puzzle-title-sleight-of-hand = Sleight of Hand
tower-puzzle-title-shunting-yard = Shunting Yard
tower-puzzle-title-both-ways = Both Ways
tower-puzzle-title-nook = Nook
tower-puzzle-title-bookend = Bookend
tower-puzzle-title-elbow-room = Elbow Room
tower-puzzle-title-dovetail = Dovetail
tower-puzzle-title-mitre = Mitre
tower-puzzle-title-two-birds = Two Birds
tower-puzzle-title-hinge = Hinge
tower-puzzle-title-one-two = One Two
tower-puzzle-title-puddle = Puddle
tower-puzzle-title-ditch = Ditch
tower-puzzle-title-patchwork = Patchwork
tower-puzzle-title-landfill = Landfill
tower-puzzle-title-spirit-level = Spirit Level
tower-puzzle-title-rising-tide = Rising Tide
tower-puzzle-title-high-water = High Water
tower-puzzle-title-tick-tock = Tick Tock
tower-puzzle-title-steady-hands = Steady Hands
tower-puzzle-title-red-wire = Red Wire
tower-puzzle-title-hot-potato = Hot Potato
tower-puzzle-title-powder-keg = Powder Keg
tower-puzzle-title-minefield = Minefield
tower-puzzle-title-last-second = Last Second
tower-puzzle-title-lift-off = Lift Off
tower-puzzle-title-about-face = About Face
tower-puzzle-title-twin-engines = Twin Engines
tower-puzzle-title-space-race = Space Race
tower-puzzle-title-launch-pad = Launch Pad
tower-puzzle-title-countdown = Countdown
tower-puzzle-title-escape-velocity = Escape Velocity
tower-puzzle-title-mission-control = Mission Control
tower-puzzle-title-light-tap = Light Tap
tower-puzzle-title-best-for-last = Best for Last
tower-puzzle-title-wind-up = Wind-up
tower-puzzle-title-sledgehammer = Sledgehammer
tower-puzzle-title-earthquake = Earthquake
tower-puzzle-title-demolition-day = Demolition Day
tower-puzzle-title-slot-in = Slot In
tower-puzzle-title-letterbox = Letterbox
tower-puzzle-title-three-walls = Three Walls
tower-puzzle-title-socket = Socket
tower-puzzle-title-jigsaw = Jigsaw
tower-puzzle-title-tenon = Tenon
tower-puzzle-title-crown-jewel = Crown Jewel

## Assists

tower-assist-no-lock = No miss lock
tower-assist-about-no-lock = A miss no longer stops you, or locks the column.

## Read out by a screen reader

tower-read-colour-red = red
tower-read-colour-yellow = yellow
tower-read-colour-green = green
tower-read-colour-blue = blue
tower-read-side-up = up
tower-read-side-right = right
tower-read-side-down = down
tower-read-side-left = left
# Each argument is the colour of one side.
tower-read-sides = top { $up }, right { $right }, bottom { $down }, left { $left }
tower-read-stone = stone
tower-read-bomb = bomb, { $sides }
tower-read-rocket = rocket with its nose { $nose }, { $sides }
tower-read-empty = empty
# $block is one of the five messages above.
tower-read-place = Column { $column }, row { $row }: { $block }.
tower-read-column = Column { $column }, height { $height }.
tower-read-row = Row { $row }: { $block }.
tower-read-scored = Already matched: { $side }.
tower-read-standing = Standing.
tower-read-holding = Holding.
tower-read-stars = Stars: { $count } of { $total }
tower-read-medal-gold = Gold
tower-read-medal-silver = Silver
tower-read-medal-bronze = Bronze

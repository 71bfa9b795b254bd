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
tower-effect-bomb =
    { $blocks ->
        [one] Blasts { $blocks } block, and sets off bombs
       *[other] Blasts { $blocks } blocks, and sets off bombs
    }
tower-effect-rocket = Digs { $depth } deep, unless turned
tower-effect-bulwark = Cancels up to { $damage } damage
tower-effect-overdrive = { $seconds } s of fast rolls and a held combo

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
tower-menu-ladder = Ladder
tower-menu-puzzles = Puzzles
tower-menu-endless = Endless
tower-menu-daily = Daily tower
tower-menu-tutorial = Tutorial
tower-menu-help = How to play
tower-menu-computer = Play the computer
tower-menu-level = Level
tower-menu-friend = Play a friend
tower-menu-length = Length
tower-menu-online = Play online
tower-note-versus = Against the computer, or a friend here or online
tower-note-online = Share a room's code or link
tower-note-ladder = Beat each of the four classes in turn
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
tower-record-puzzles = { $solved } of { $total } solved, { $gold } with gold

## The character screen

tower-characters-choose = Choose
tower-characters-ready = Ready
tower-characters-is-ready = Ready!
tower-characters-card = { $player }: { $class }
tower-characters-level = Level { $level } of { $total }
tower-characters-strength = Attack { $attack }%  ·  Resistance { $resistance }%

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

## The tutorial

tower-lesson-heading = { $number } of { $total }: { $title }
tower-lesson-progress = { $done } of { $goal }
tower-lesson-passed = Well done!
tower-lesson-skipped = On to the next
tower-lesson-walk-title = Walk
tower-lesson-walk = Go right, to the flag. Keep pushing at a wall to climb it.
tower-lesson-roll-title = Roll
tower-lesson-roll =
    { $count ->
        [one] Hold grab to take the block under your feet, and roll it once. It turns as it goes.
       *[other] Hold grab to take the block under your feet, and roll it { $count } times. It turns as it goes.
    }
tower-lesson-match-title = Match
tower-lesson-match = Roll until a side lights up against its own colour, then let go. Two rolls right will do it.
tower-lesson-match-retry = Let go only when a side is lit
tower-lesson-combo-title = Combo
tower-lesson-combo =
    { $count ->
        [one] Match once before the combo bar runs out: grab, roll, let go, and again.
       *[other] Match { $count } times before the combo bar runs out: grab, roll, let go, and again.
    }
tower-lesson-combo-retry = A little quicker
tower-lesson-cancel-title = Cancel
tower-lesson-cancel = Damage is coming for the marked blocks. Your own matches cancel it: make two.
tower-lesson-cancel-retry = It landed. Match sooner
tower-lesson-line-title = The line timer
tower-lesson-line = When the purple disc fills, the bottom row goes. An empty column loses, so roll a block into the pit.
tower-lesson-line-retry = A hole! Fill the pit first

## Results

tower-results-tutorial = Ready to topple
tower-results-tutorial-caption = Matches also fill the meter that pays for your abilities
tower-run-computer = Versus { $rival }
tower-run-friend = Versus a friend
tower-run-ladder = { $ladder } ladder, rival { $number }
tower-run-puzzle = Puzzle: { $title }
tower-ending-endless = Toppled
tower-ending-tutorial = Completed
tower-ending-puzzle = Solved
tower-results-draw = A draw
tower-results-win = You win!
tower-results-loss = You lose
tower-results-champion = Champion!
tower-results-new-best = Your best yet
tower-stat-rounds = Rounds
tower-stat-matches = Matches
tower-stat-misses = Misses
tower-stat-best-combo = Best combo
tower-stat-damage = Damage
tower-stat-moves = Moves
tower-stat-for-gold = For gold
tower-stat-your-best = Your best
tower-again-rookie = Play the Rookie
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
tower-puzzle-drop-a-file = To play one of your own, drop its file on the window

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

### Snowball Effect.

## Cabinet

snowball-title = Snowball Effect
snowball-tagline = Roll. Grow. Mind the fire.
snowball-score = { $score } m
snowball-ending = Melted
snowball-again = Roll again
snowball-shop = Store
snowball-daily = Daily slope
snowball-medal-bronze = Roll 1,000 m
snowball-medal-silver = Roll 4,000 m
snowball-medal-gold = Roll 12,000 m
snowball-lamp-jump = Jump
snowball-lamp-throw = Throw
snowball-lamp-item = Item

## Results

snowball-stat-time = Time
snowball-stat-largest-size = Largest size
snowball-stat-pits-out = Pits put out

## Controls

snowball-action-left = Left
snowball-action-right = Right
snowball-action-throw = Throw
snowball-action-next-pit = Next pit
snowball-action-jump = Jump
snowball-action-shield = Shield
snowball-action-super = Super
snowball-action-up = Up, in super
snowball-action-down = Down, in super

## During a run

snowball-button-jump = Jump
snowball-button-free-jump = Free!
snowball-metres = { $metres } m
snowball-best = Best { $metres } m
snowball-size = Size { $size }
snowball-size-in-danger = Size { $size }!
snowball-streak = { $streak } in a row +{ $coins }

## Hints

snowball-hint-jump-unlocked = The jump is yours. Traps ahead!
snowball-hint-jump-locked = Put out 5 pits in one run to unlock the jump
snowball-hint-no-energy = Collect blue crystals for energy
snowball-hint-crush-rocks = Size 2: you crush rocks
snowball-hint-crush-trees = Size 3: you crush trees
snowball-hint-crush-cabins = Size 4: you crush cabins
snowball-hint-banks = The banks scrape snow off you
snowball-hint-basics-pointer = Drag to steer. Tap a fire to put it out.
snowball-hint-steer = Steer
snowball-hint-throw = Throw
snowball-hint-next-pit = Next pit
snowball-hint-trap-pointer = Press Jump just before the trap
snowball-hint-trap = Jump just before the trap
snowball-hint-super-pointer = Move the gold ball over hazards
snowball-hint-super = Fly the gold ball

## The offer of a revive

snowball-revive-heading = Melted at { $metres } m
snowball-revive-question = Roll on at size { $size }?
snowball-revive-cost = Uses 1 of your { $count }. One a run.
snowball-revive-accept = Revive
snowball-revive-decline = End the run

## The logo, which has the title on two lines

snowball-logo-top = Snowball
snowball-logo-bottom = Effect

## How to play

snowball-help-roll-title = Roll and grow
snowball-help-roll = Steer with keys or a stick, or drag. Hazards and banks shrink you. Too small, and you melt.
snowball-help-throw-title = Put out fires
snowball-help-throw = Click or tap a pit, or throw at the marked one. Blue crystals pay for throws.
snowball-help-crush-title = Crush things
snowball-help-crush = Crush rocks from size { $rock }, trees from { $tree } and cabins from { $cabin }: each makes you grow. Fire always hurts.
snowball-help-jump-title = Jump traps
snowball-help-jump = The first challenge unlocks the jump. The crystals before a trap make the next jump free.

## Challenges

snowball-challenges = Challenges
snowball-prize-hint = Challenge { $number } gives it
snowball-challenge-pits-5 = Put out 5 fire pits in one run
snowball-challenge-traps-2 = Jump 2 traps
snowball-challenge-roll-800 = Roll 800 m
snowball-challenge-hoards-6 = Take 6 piles of coins from behind pits
snowball-challenge-unhurt-500 = Roll 500 m without a hit
snowball-challenge-jump-pits-4 = Jump over 4 fire pits
snowball-challenge-streak-5 = Put out 5 pits in a row without a hit
snowball-challenge-size-2 = Grow to size 2
snowball-challenge-crystals-40 = Collect 40 crystals
snowball-challenge-rocks-8 = Crush 8 rocks
snowball-challenge-glacier = Reach the glacier, at 2000 m
snowball-challenge-coins-200 = Collect 200 coins in one run
snowball-challenge-smash-15 = Destroy 15 hazards with super
snowball-challenge-traps-6 = Jump 6 traps in one run
snowball-challenge-pits-20 = Put out 20 fire pits in one run
snowball-challenge-night = Roll through the night, to 4000 m
snowball-challenge-clear-2 = Clear 2 hazards in one jump
snowball-challenge-unhurt-2000 = Roll 2000 m without a hit
snowball-challenge-streak-15 = Put out 15 pits in a row without a hit
snowball-challenge-size-3 = Grow to size 3
snowball-challenge-trees-10 = Crush 10 trees
snowball-challenge-total-40000 = Roll 40000 m in all
snowball-challenge-roll-9000 = Roll 9000 m
snowball-challenge-cabin = Crush a cabin

## Shop

snowball-category-items = Items
snowball-category-skins = Skins
snowball-category-prize-skins = Prize skins
snowball-item-revive = Revive
snowball-item-revive-description = When you melt, get your full size back and roll on. One a run.
snowball-item-shield = Shield
snowball-item-shield-description =
    { $hits ->
        [one] A shell of ice that takes { $hits } hit. Raise it when you like.
       *[other] A shell of ice that takes { $hits } hits. Raise it when you like.
    }
snowball-item-super = Super
snowball-item-super-description =
    { $seconds ->
        [one] For { $seconds } second, fly a second ball that destroys every hazard it touches.
       *[other] For { $seconds } seconds, fly a second ball that destroys every hazard it touches.
    }
snowball-skin-powder = Powder
snowball-skin-powder-description = Fresh this morning.
snowball-skin-sprinkles = Sprinkles
snowball-skin-sprinkles-description = One scoop, no cone.
snowball-skin-football = Football
snowball-skin-football-description = A very long throw-in.
snowball-skin-orange = Orange
snowball-skin-orange-description = Fell out of a stocking.
snowball-skin-disco = Disco
snowball-skin-disco-description = The party is downhill from here.
snowball-skin-frosty = Frosty
snowball-skin-frosty-description = Somewhere a snowman is missing a head.
snowball-skin-ladybird = Ladybird
snowball-skin-ladybird-description = Up early this year.
snowball-skin-eyeball = Eyeball
snowball-skin-eyeball-description = Watches its own back.
snowball-skin-moon = Moon
snowball-skin-moon-description = Waxes and wanes.
snowball-skin-gold = Gold
snowball-skin-gold-description = Proof that you have done it all.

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
snowball-stat-points = Points
snowball-stat-points-best = Points, your best
snowball-stat-best-combo = Longest combo
snowball-stat-hits = Hits
snowball-stat-medal = Medal
snowball-stat-ghost = Against your best
snowball-contents =
    { $things ->
        [one] { $name }, size { $size }: { $things } thing
       *[other] { $name }, size { $size }: { $things } things
    }
# How many kinds of thing the list has no room for.
snowball-more-kinds = +{ $kinds }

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
snowball-multiplier = ×{ $multiplier }
snowball-combo-moves = Combo { $moves }
snowball-move-near-miss = Close!
snowball-move-passage = Through!
snowball-move-berm = Carved!
snowball-danger = A fire now takes { $percent }%
snowball-chase-grow = Yeti! Grow to size { $size }
snowball-chase-safe = Big enough, so far
snowball-chase-won = Yeti! +{ $coins }
snowball-chase-lost = Caught!

## The six sizes, and what each adds to the ball's food

snowball-size-name-1 = Snowball
snowball-size-name-2 = Roller
snowball-size-name-3 = Boulder
snowball-size-name-4 = Wrecker
snowball-size-name-5 = Landslide
snowball-size-name-6 = Avalanche
snowball-food-2 = Roll up rocks, fences and barrels
snowball-food-3 = Roll up trees, logs, tents and ice
snowball-food-4 = Roll up cabins, wagons and snowcats
snowball-food-5 = Roll up trains and towers
snowball-food-6 = Roll up hotels and crags

## Regions: the name, what a fork's sign promises, and the set piece

snowball-region-forest = Forest
snowball-ahead-forest = Powder and rolling logs
snowball-set-piece-forest = The Sawmill
snowball-region-village = Village
snowball-ahead-village = Presents, ice and tunnels
snowball-set-piece-village = The Market
snowball-region-glacier = Glacier
snowball-ahead-glacier = Ice, bridges and cliffs
snowball-set-piece-glacier = Penguin Point
snowball-region-night = Night Woods
snowball-ahead-night = More fires, and the yeti
snowball-set-piece-night = The Yeti's Cave
snowball-region-resort = Ski Resort
snowball-ahead-resort = Skiers and ramps
snowball-set-piece-resort = The Big Air
snowball-region-springs = Hot Springs
snowball-ahead-springs = Geysers and warm pools
snowball-set-piece-springs = The Bathhouse
snowball-region-railway = Railway
snowball-ahead-railway = Trains and tunnels
snowball-set-piece-railway = The Junction
snowball-region-volcano = Volcano
snowball-ahead-volcano = Lava, ramps and cliffs
snowball-set-piece-volcano = The Lava Field

## Descent

snowball-descent = Descent
snowball-descent-about = Summit to valley in five legs, against the clock
snowball-descent-start = Start
snowball-descent-rules = Five legs and four forks lead to one of five endings. A combo speeds you up, and a hit slows you. Each route keeps its best time and a ghost.
snowball-map = Map
snowball-leg = Leg { $leg } of { $legs }
snowball-split = { $time }  { $gap }
snowball-gap-ahead = −{ $seconds } s
snowball-gap-behind = +{ $seconds } s
snowball-bronze = Bronze
snowball-silver = Silver
snowball-gold = Gold
snowball-no-medal = None
snowball-medal-time = { $medal } · { $time }
snowball-medal-times = Gold { $gold } · Silver { $silver } · Bronze { $bronze }
snowball-arrived = Arrived in { $time }
snowball-melted-on = Leg { $leg }: { $region }
snowball-ending-in-glacier = You put out to sea as an iceberg
snowball-ending-in-village = You win the snowman contest
snowball-ending-in-night = The yeti keeps you as a pillow
snowball-ending-in-railway = You catch the last train south
snowball-ending-in-volcano = You plug the volcano, for now

## Album

snowball-album = Album
snowball-album-about = Everything that you have rolled up
snowball-album-heading = Album: { $found } of { $all }
snowball-album-count =
    { $count ->
        [0] From size { $size } · none yet
       *[other] From size { $size } · { $count } so far
    }
snowball-thing-pinecone = Pinecone
snowball-about-pinecone = In the forest. Every avalanche starts with one.
snowball-thing-mitten = Mitten
snowball-about-mitten = In the forest and at the resort. Always the left one.
snowball-thing-present = Present
snowball-about-present = In the village. Now wrapped twice.
snowball-thing-sledge = Sledge
snowball-about-sledge = In the village. It was going down anyway.
snowball-thing-fish = Fish
snowball-about-fish = On the glacier. Keeps well in here.
snowball-thing-lantern = Lantern
snowball-about-lantern = In the night woods. Too small to melt anything.
snowball-thing-skis = Skis
snowball-about-skis = At the resort. Their owner went on without them.
snowball-thing-duck = Rubber duck
snowball-about-duck = At the hot springs. Squeaks once a turn.
snowball-thing-suitcase = Suitcase
snowball-about-suitcase = On the railway. Lost luggage, found.
snowball-thing-marshmallow = Marshmallow
snowball-about-marshmallow = In the night woods and on the volcano. Lightly toasted.
snowball-thing-skier = Skier
snowball-about-skier = At the resort. They swerve away, so come at them from the middle.
snowball-thing-penguin = Penguin
snowball-about-penguin = On the glacier. They waddle across, so aim ahead.
snowball-thing-rock = Rock
snowball-about-rock = In the forest, and most wild places. It used to hurt.
snowball-thing-fence = Fence
snowball-about-fence = In the forest, the village, the resort and on the railway. It kept nothing out.
snowball-thing-barrel = Barrel
snowball-about-barrel = In the village, at the springs and on the railway. A fellow roller.
snowball-thing-tree = Tree
snowball-about-tree = In the forest, the night woods and the resort. Too tall to jump.
snowball-thing-log = Log
snowball-about-log = In the forest and the night woods. They roll across the slope.
snowball-thing-tent = Tent
snowball-about-tent = In the night woods. Somebody is still asleep in it.
snowball-thing-ice-block = Block of ice
snowball-about-ice-block = On the glacier. A distant relation.
snowball-thing-cabin = Cabin
snowball-about-cabin = In the village and at the springs. The view keeps changing.
snowball-thing-snowcat = Snowcat
snowball-about-snowcat = At the resort. It came to flatten the snow.
snowball-thing-wagon = Coal wagon
snowball-about-wagon = On the railway. Enough eyes for a thousand snowmen.
snowball-thing-carriage = Carriage
snowball-about-carriage = On the railway. Please keep your ticket.
snowball-thing-engine = Steam engine
snowball-about-engine = On the railway, when the front of a train is on the slope.
snowball-thing-tower = Water tower
snowball-about-tower = In the village and on the railway. Frozen solid, luckily.
snowball-thing-yeti = Yeti
snowball-about-yeti = It follows you in the night woods, and on the third leg of any run. Grow enough in the chase, and a smaller ball wins too.
snowball-thing-hotel = Grand Hotel
snowball-about-hotel = At the resort. Five stars, and a revolving restaurant.
snowball-thing-crag = Crag
snowball-about-crag = On the glacier and the volcano. A piece of the mountain itself.

## Hints

snowball-hint-litter = Roll up anything in a green ring, and grow
snowball-hint-on-ice = Ice slides: steer early
snowball-hint-on-powder = Powder makes you grow
snowball-hint-on-pool = Warm pools turn snow into energy
snowball-hint-on-berm = Ride the banked turn to its end
snowball-hint-pace = Keep a combo going to roll faster
snowball-hint-too-large = Tunnels and bridges take only sizes 1 and 2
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
snowball-help-throw = Click or tap a pit, or throw at the marked one. Blue crystals pay for throws, and the snow on a pit feeds you.
snowball-help-crush-title = Roll things up
snowball-help-crush = Anything in a green ring sticks, and makes you grow: rocks from size { $rock }, trees from { $tree }, cabins from { $cabin }. Fire always hurts.
snowball-help-jump-title = Jump traps
snowball-help-jump = The first challenge unlocks the jump. The crystals before a trap make the next jump free.
snowball-help-forks-title = Pick a way
snowball-help-forks = At a fork, your side of the slope picks the next region. Hits take more after each fork.
snowball-help-combo-title = Chain a combo
snowball-help-combo = Things rolled up, near misses, pits and jumps chain into points and coins. A hit or a dull stretch ends it.

## Challenges

snowball-challenges = Challenges
snowball-prize-hint = Challenge { $number } gives it
snowball-challenge-pits-5 = Put out 5 fire pits in one run
snowball-challenge-traps-2 = Jump 2 traps
snowball-challenge-things-25 = Roll up 25 things in one run
snowball-challenge-roll-800 = Roll 800 m
snowball-challenge-hoards-6 = Take 6 piles of coins from behind pits
snowball-challenge-forks-1 = Reach a fork, and choose a way
snowball-challenge-unhurt-500 = Roll 500 m without a hit
snowball-challenge-combo-8 = Chain 8 moves in one combo
snowball-challenge-jump-pits-4 = Jump over 4 fire pits
snowball-challenge-size-2 = Grow to size 2
snowball-challenge-rocks-8 = Crush 8 rocks
snowball-challenge-near-5 = Brush past 5 hazards without touching them
snowball-challenge-streak-5 = Put out 5 pits in a row without a hit
snowball-challenge-powder-5 = Roll through powder for 5 seconds
snowball-challenge-crystals-40 = Collect 40 crystals
snowball-challenge-fences-6 = Roll up 6 fences
snowball-challenge-descent = Finish a descent
snowball-challenge-bridges-2 = Cross 2 bridges, while under size 3
snowball-challenge-glacier = Roll 2000 m
snowball-challenge-skiers-8 = Catch 8 skiers at the resort
snowball-challenge-launch-4 = Fly 4 times from a ramp, a cliff or a geyser
snowball-challenge-points-1500 = Score 1,500 points
snowball-challenge-presents-15 = Roll up 15 presents in the village
snowball-challenge-smash-15 = Destroy 15 hazards with super
snowball-challenge-tunnels-2 = Go through 2 tunnels, while under size 3
snowball-challenge-ice-8 = Slide on ice for 8 seconds
snowball-challenge-penguins-6 = Catch 6 penguins on the glacier
snowball-challenge-coins-200 = Collect 200 coins in one run
snowball-challenge-berms-2 = Ride 2 banked turns to the end
snowball-challenge-combo-18 = Chain 18 moves in one combo
snowball-challenge-ducks-12 = Roll up 12 rubber ducks at the hot springs
snowball-challenge-size-3 = Grow to size 3
snowball-challenge-trees-10 = Crush 10 trees
snowball-challenge-logs-5 = Roll up 5 rolling logs
snowball-challenge-bronze = Win a bronze medal in a descent
snowball-challenge-traps-6 = Jump 6 traps in one run
snowball-challenge-volcano = Find the volcano
snowball-challenge-kinds-8 = Roll up 8 kinds of thing in one run
snowball-challenge-yeti = Outgrow the yeti, and roll it up
snowball-challenge-pits-20 = Put out 20 fire pits in one run
snowball-challenge-pool-6 = Soak in warm pools for 6 seconds
snowball-challenge-set-pieces-3 = Pass 3 landmarks in one run
snowball-challenge-night = Roll 4000 m
snowball-challenge-tents-5 = Roll up 5 tents at night
snowball-challenge-end-glacier = End a descent on the glacier: keep left
snowball-challenge-points-4000 = Score 4,000 points
snowball-challenge-clear-2 = Clear 2 hazards in one jump
snowball-challenge-barrels-12 = Roll up 12 barrels
snowball-challenge-near-12 = Brush past 12 hazards in one run
snowball-challenge-things-150 = Roll up 150 things in one run
snowball-challenge-end-volcano = End a descent at the volcano: keep right
snowball-challenge-ice-blocks-6 = Roll up 6 blocks of ice
snowball-challenge-unhurt-2000 = Roll 2000 m without a hit
snowball-challenge-passages-3 = Take 3 tunnels or bridges in one run
snowball-challenge-combo-30 = Chain 30 moves, for the top multiplier
snowball-challenge-regions-5 = Roll through 5 regions in one run
snowball-challenge-streak-15 = Put out 15 pits in a row without a hit
snowball-challenge-size-4 = Grow to size 4
snowball-challenge-cabin = Crush a cabin
snowball-challenge-end-village = End a descent in the village
snowball-challenge-air-25 = Make 25 moves in the air in one run
snowball-challenge-wagons-4 = Roll up 4 coal wagons on the railway
snowball-challenge-total-40000 = Roll 40000 m in all
snowball-challenge-snowcats-3 = Roll up 3 snowcats at the resort
snowball-challenge-silver = Win a silver medal in a descent
snowball-challenge-points-9000 = Score 9,000 points
snowball-challenge-end-night = End a descent in the night
snowball-challenge-crush-60 = Crush 60 hazards in one run
snowball-challenge-kinds-16 = Roll up 16 kinds of thing in one run
snowball-challenge-yetis-2 = Roll up the yeti twice in one run
snowball-challenge-end-railway = End a descent on the railway
snowball-challenge-roll-9000 = Roll 9000 m
snowball-challenge-size-5 = Grow to size 5
snowball-challenge-towers-3 = Roll up 3 water towers
snowball-challenge-carriages-4 = Roll up 4 carriages of a moving train
snowball-challenge-regions-8 = Roll through all 8 regions in one run
snowball-challenge-combo-50 = Chain 50 moves in one combo
snowball-challenge-descent-clean = Finish a descent with 2 hits or fewer
snowball-challenge-coins-1000 = Collect 1000 coins in one run
snowball-challenge-engine = Roll up a steam engine
snowball-challenge-pits-80 = Put out 80 fire pits in one run
snowball-challenge-unhurt-4000 = Roll 4000 m without a hit
snowball-challenge-size-6 = Become an avalanche, at size 6
snowball-challenge-crags-3 = Roll up 3 crags
snowball-challenge-points-25000 = Score 25,000 points
snowball-challenge-gold = Win a gold medal in a descent
snowball-challenge-roll-15000 = Roll 15000 m
snowball-challenge-kinds-24 = Roll up 24 kinds of thing in one run
snowball-challenge-combo-80 = Chain 80 moves in one combo
snowball-challenge-hotel = Roll up the Grand Hotel

## Shop

snowball-category-items = Items
snowball-category-upgrades = Upgrades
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
snowball-item-flask = Flask
snowball-item-flask-description = Each level starts you off with energy for one more throw.
snowball-item-magnet = Sticky snow
snowball-item-magnet-description = Each level reaches further for coins, crystals and small things.
snowball-item-rhythm = Rhythm
snowball-item-rhythm-description = Each level gives a combo more time between its moves.
snowball-item-packing = Hard packing
snowball-item-packing-description = With each level, a hit takes less snow off you.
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
snowball-skin-gold-description = Heavier than it looks.

## Assists

snowball-assist-steering = Steering help
snowball-assist-about-steering = The ball steers round danger whenever you are not steering.

## Read out by a screen reader. $regions is a list of names.

snowball-route-label = Route { $number }: { $regions }

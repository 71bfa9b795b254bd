### Uber Shape.

## Cabinet

shape-title = Uber Shape
shape-tagline = One button. Four shapes. Don't crash.
shape-score = { $score } m
shape-ending = Crashed
shape-again = Run again
shape-shop = Shop
shape-daily = Daily course
shape-medal-bronze = Run 500 m
shape-medal-silver = Run 1,500 m
shape-medal-gold = Run 4,000 m
shape-lamp-jump = Jump

## Results

shape-stat-time = Time
shape-stat-right-shapes = Right shapes
shape-stat-transformations = Shape changes

## During a run

shape-metres = { $metres } m
shape-best = Best { $metres } m
shape-speed = speed { $speed }
shape-speed-with-bonus = speed { $speed } · coins ×{ $multiplier }
shape-hint-jump = Any key, click or tap jumps
shape-hint-right-shape = Five of your own shape slow the game down
shape-hint-wrong-shape = Other shapes speed it up
shape-hint-hop = Press again in the air to hop
shape-hint-drop = Press again in the air to drop
shape-hint-dash = Press again in the air to dash
shape-hint-glide = Press again in the air to glide
shape-callout-faster = Faster!
shape-callout-slower = Slower

## How to play

shape-help-jump-title = One button
shape-help-jump = Any key, click or tap jumps; hold it to keep jumping. Running into a platform ends the run.
shape-help-right-shape-title = Your own shape
shape-help-right-shape = It has a ring round it. Take { $count } to fill the bar: you change shape, and the game slows down.
shape-help-wrong-shape-title = Any other shape
shape-help-wrong-shape = It has arrows on it, and speeds the game up. Coins are worth more at speed.
shape-help-tricks-title = Tricks reach gems
shape-help-tricks = Press again in the air: the circle hops, the square drops, the triangle dashes, the star glides.

## Goals

shape-goals = Goals
shape-prize-hint = Goal { $number } gives it
shape-goal-run-100 = Run 100 m
shape-goal-coins-30 = Collect 30 coins
shape-goal-hop-3 = Hop in mid-air 3 times
shape-goal-change-1 = Fill the bar and change shape
shape-goal-run-250 = Run 250 m
shape-goal-jump-60 = Jump 60 times
shape-goal-gem-1 = Reach a gem with a trick
shape-goal-purse-60 = Collect 60 coins in one run
shape-goal-clean-200 = Run 200 m before a wrong shape
shape-goal-drop-5 = Drop 5 times as the square
shape-goal-last-60 = Last 60 seconds
shape-goal-dash-5 = Dash 5 times as the triangle
shape-goal-shapes-50 = Collect 50 of your own shape
shape-goal-glide-5 = Glide 5 times as the star
shape-goal-change-3 = Change shape 3 times in one run
shape-goal-speed-10 = Reach a speed of 10
shape-goal-run-700 = Run 700 m
shape-goal-gems-15 = Collect 15 gems
shape-goal-total-5000 = Cover 5000 m
shape-goal-purse-200 = Collect 200 coins in one run
shape-goal-all-tricks = Use all four tricks in one run
shape-goal-clean-600 = Run 600 m before a wrong shape
shape-goal-run-1200 = Run 1200 m
shape-goal-flat-out-10 = Spend 10 seconds at top speed
shape-goal-gems-6 = Collect 6 gems in one run
shape-goal-change-8 = Change shape 8 times in one run
shape-goal-last-200 = Last 200 seconds
shape-goal-purse-700 = Collect 700 coins in one run
shape-goal-total-25000 = Cover 25000 m
shape-goal-run-2500 = Run 2500 m

## Shop

shape-category-power-ups = Power-ups
shape-category-faces = Faces
shape-category-trails = Trails
shape-category-palettes = Palettes
shape-item-magnet = Magnet
shape-item-magnet-description = Pulls in nearby coins, on every run. Each level reaches further.
shape-item-shield = Shield
shape-item-shield-description = Smashes through one crash. You wear one a run, and keep it until it breaks.
shape-item-head-start = Head start
shape-item-head-start-description = Rockets you over the first { $metres } m of your next run.
shape-face-eager = Eager
shape-face-eager-description = Glad to be here.
shape-face-sleepy = Sleepy
shape-face-sleepy-description = Could do this with both eyes shut.
shape-face-cat = Cat
shape-face-cat-description = Lands on its feet. Has no feet.
shape-face-shades = Shades
shape-face-shades-description = Stay on through the night.
shape-face-cyclops = Cyclops
shape-face-cyclops-description = Keeps an eye on the road.
shape-face-dapper = Dapper
shape-face-dapper-description = The hat never comes off.
shape-trail-plain = Plain
shape-trail-plain-description = Each shape's own wake, and no more.
shape-trail-bubbles = Bubbles
shape-trail-bubbles-description = Freshly washed.
shape-trail-leaves = Leaves
shape-trail-leaves-description = Autumn follows you about.
shape-trail-notes = Notes
shape-trail-notes-description = Hum along.
shape-trail-embers = Embers
shape-trail-embers-description = Best after dark.
shape-trail-rainbow = Rainbow
shape-trail-rainbow-description = Draws every jump in five colours.
shape-palette-slate = Slate
shape-palette-slate-description = Blue stone and chalk.
shape-palette-forest = Forest
shape-palette-forest-description = Moss on every ledge.
shape-palette-berry = Berry
shape-palette-berry-description = Plum with pink icing.
shape-palette-desert = Desert
shape-palette-desert-description = Red rock and sand.
shape-palette-neon = Neon
shape-palette-neon-description = Lit tubes on black glass.
shape-palette-gilded = Gilded
shape-palette-gilded-description = Lacquer and gold leaf.

### The menus and results that the endless games for one player share.

## Records and results

solo-metres = { $metres } m
solo-new-best = A new best, by { $metres } m!
solo-new-daily-best = A new best today, by { $metres } m!
solo-your-best = Your best is { $records }
solo-your-daily-best = Your best today is { $records }
solo-first-record = Now beat it
solo-stat-coins = Coins collected
solo-stat-total-coins = In your purse

## Title screen

solo-play = Play
solo-daily-unplayed = The same for everyone · new in { $hours } h { $minutes } min
solo-daily-ghost = Race your { $metres } m ghost · new in { $hours } h { $minutes } min
solo-daily-slow-ghost = Race your { $metres } m ghost at { $percent }% speed · new in { $hours } h { $minutes } min

## Goals

solo-goals-done = { $done } of { $total } done
solo-rank-opens = Rank { $rank } opens: { $opens }
solo-rank-progress = Rank { $rank } · { $opens } in { $left ->
    [one] { $left } goal
   *[other] { $left } goals
}
solo-scroll = Scroll

## Shop

solo-item-owned = Yours
solo-item-thousands = { $thousands }k
solo-item-buy = Buy for { $price }
solo-item-coins-short = Collect { $coins } more
solo-item-wear = Wear
solo-item-worn = You are wearing it
solo-item-maxed = You have it all
solo-item-locked = Locked
solo-item-needs-rank = It comes with rank { $rank }
solo-item-level = Level { $level } of { $levels }
solo-item-count = You have { $count }

solo-metres = { $metres } m
solo-new-best = Rekord lepszy o { $metres } m!
solo-new-daily-best = Rekord dnia pobity o { $metres } m!
solo-your-best = Twój rekord: { $records }
solo-your-daily-best = Twój rekord dnia: { $records }
solo-first-record = Pobij to!
solo-stat-coins = Zebrane monety
solo-stat-total-coins = W sakiewce

solo-play = Graj
solo-daily-unplayed = Wspólna gra dnia · nowa za { $hours } h { $minutes } min
solo-daily-ghost = Goń ducha ({ $metres } m) · nowa gra za { $hours } h { $minutes } min
solo-daily-slow-ghost = Goń ducha ({ $metres } m, tempo { $percent }%) · nowa gra za { $hours } h { $minutes } min

solo-goals-done = Masz { $done } z { $total }
solo-rank-opens = Ranga { $rank } daje: { $opens }
solo-rank-progress =
    { $left ->
        [one] Ranga { $rank } · { $opens } za { $left } cel
        [few] Ranga { $rank } · { $opens } za { $left } cele
       *[many] Ranga { $rank } · { $opens } za { $left } celów
    }
solo-scroll = Przewiń

solo-item-owned = Masz
solo-item-thousands = { $thousands }k
solo-item-buy = Kup za { $price }
solo-item-coins-short = Brakuje { $coins }
solo-item-wear = Załóż
solo-item-worn = Masz to na sobie
solo-item-maxed = Masz komplet
solo-item-locked = Niedostępne
solo-item-needs-rank = Nagroda za rangę { $rank }
solo-item-level = Poziom { $level } z { $levels }
solo-item-count = Masz { $count }

solo-metres = { $metres } m
solo-new-best = Rekord, um { $metres } m!
solo-new-daily-best = Tagesrekord, um { $metres } m!
solo-your-best = Dein Rekord: { $records }
solo-your-daily-best = Dein Tagesrekord: { $records }
solo-first-record = Jetzt toppen
solo-stat-coins = Neue Münzen
solo-stat-total-coins = Im Beutel

solo-play = Spielen
solo-daily-unplayed = Für alle gleich · neu in { $hours } h { $minutes } min
solo-daily-ghost = Jag deinen Geist ({ $metres } m) · neu in { $hours } h { $minutes } min
solo-daily-slow-ghost = Jag deinen Geist ({ $metres } m, { $percent }% Tempo) · neu in { $hours } h { $minutes } min

solo-goals-done = { $done }/{ $total } erfüllt
solo-rank-opens = Ab Rang { $rank }: { $opens }
solo-rank-progress = Rang { $rank } · { $opens } in { $left ->
    [one] { $left } Ziel
   *[other] { $left } Zielen
}
solo-scroll = Blättern

solo-item-owned = Deins
solo-item-thousands = { $thousands }k
solo-item-buy = Kaufen: { $price }
solo-item-coins-short = Sammle noch { $coins }
solo-item-wear = Anlegen
solo-item-worn = Angelegt
solo-item-maxed = Du hast alles
solo-item-locked = Gesperrt
solo-item-needs-rank = Gibt es ab Rang { $rank }
solo-item-level = Stufe { $level }/{ $levels }
solo-item-count = Du hast { $count }

solo-metres = { $metres } m
solo-new-best = { $metres } m farkla rekor!
solo-new-daily-best = { $metres } m farkla günün rekoru!
solo-your-best = Rekorun: { $records }
solo-your-daily-best = Bugünkü rekorun: { $records }
solo-first-record = Şimdi geç
solo-stat-coins = Toplanan altın
solo-stat-total-coins = Kesendeki

solo-play = Oyna
solo-daily-unplayed = Herkes için aynı · yenisine { $hours } sa { $minutes } dk
solo-daily-ghost = Hayaletini geç: { $metres } m · yenisine { $hours } sa { $minutes } dk
solo-daily-slow-ghost = Hayaletini geç: %{ $percent } hızda { $metres } m · yenisine { $hours } sa { $minutes } dk

solo-goals-done = { $done }/{ $total } tamam
solo-rank-opens = Kademe { $rank } açar: { $opens }
solo-rank-progress = Kademe { $rank } · { $opens }: { $left } görev
solo-scroll = Kaydır

solo-item-owned = Senin
solo-item-thousands = { $thousands }k
solo-item-buy = Satın al: { $price }
solo-item-coins-short = { $coins } altın eksik
solo-item-wear = Kuşan
solo-item-worn = Üzerinde
solo-item-maxed = Hepsi sende
solo-item-locked = Kilitli
solo-item-needs-rank = { $rank }. kademede açılır
solo-item-level = Seviye { $level }/{ $levels }
solo-item-count = Sende { $count } var

solo-metres = { $metres } m
solo-new-best = ¡Récord, por { $metres } m!
solo-new-daily-best = ¡Récord de hoy, por { $metres } m!
solo-your-best = Tu récord: { $records }
solo-your-daily-best = Tu récord de hoy: { $records }
solo-first-record = ¡Supéralo!
solo-stat-coins = Monedas ganadas
solo-stat-total-coins = En tu bolsa

solo-play = Jugar
solo-daily-unplayed = Igual para todos · nueva en { $hours } h { $minutes } min
solo-daily-ghost = Tu fantasma: { $metres } m · nueva en { $hours } h { $minutes } min
solo-daily-slow-ghost = Tu fantasma: { $metres } m a ritmo { $percent }% · nueva en { $hours } h { $minutes } min

solo-goals-done = Van { $done } de { $total }
solo-rank-opens = Rango { $rank } abre: { $opens }
solo-rank-progress =
    { $left ->
        [one] Rango { $rank } · { $opens }: falta { $left }
       *[other] Rango { $rank } · { $opens }: faltan { $left }
    }
solo-scroll = Desplazar

solo-item-owned = Ya es tuyo
solo-item-thousands = { $thousands }k
solo-item-buy = Comprar: { $price }
solo-item-coins-short = Junta { $coins } más
solo-item-wear = Usar
solo-item-worn = En uso
solo-item-maxed = Ya tienes todo
solo-item-locked = Bloqueado
solo-item-needs-rank = Llega con el rango { $rank }
solo-item-level = Nivel { $level } de { $levels }
solo-item-count = Tienes { $count }

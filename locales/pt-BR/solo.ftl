solo-metres = { $metres } m
solo-new-best = Recorde, por { $metres } m!
solo-new-daily-best = Recorde de hoje, por { $metres } m!
solo-your-best = Seu recorde: { $records }
solo-your-daily-best = Recorde de hoje: { $records }
solo-first-record = Agora supere
solo-stat-coins = Moedas ganhas
solo-stat-total-coins = Na carteira

solo-play = Jogar
solo-daily-unplayed = Igual para todos · nova em { $hours } h { $minutes } min
solo-daily-ghost = Seu fantasma: { $metres } m · nova em { $hours } h { $minutes } min
solo-daily-slow-ghost = Seu fantasma: { $metres } m em ritmo { $percent }% · nova em { $hours } h { $minutes } min

solo-goals-done = Feitas: { $done }/{ $total }
solo-rank-opens = Rank { $rank } abre: { $opens }
solo-rank-progress =
    { $left ->
        [one] Rank { $rank } · { $opens }: falta { $left }
       *[other] Rank { $rank } · { $opens }: faltam { $left }
    }
solo-scroll = Rolar

solo-item-owned = Já é seu
solo-item-thousands = { $thousands }k
solo-item-buy = Comprar: { $price }
solo-item-coins-short = Junte mais { $coins }
solo-item-wear = Usar
solo-item-worn = Em uso
solo-item-maxed = Já tem tudo
solo-item-locked = Bloqueado
solo-item-needs-rank = Vem com o rank { $rank }
solo-item-level = Nível { $level } de { $levels }
solo-item-count = Você tem { $count }

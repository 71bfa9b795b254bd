solo-metres = { $metres } м
solo-new-best = Новый рекорд: +{ $metres } м!
solo-new-daily-best = Новый рекорд дня: +{ $metres } м!
solo-your-best = Твой рекорд: { $records }
solo-your-daily-best = Твой рекорд дня: { $records }
solo-first-record = Побей его!
solo-stat-coins = Собрано монет
solo-stat-total-coins = В кошельке

solo-play = Играть
solo-daily-unplayed = Для всех одно · смена через { $hours } ч { $minutes } мин
solo-daily-ghost = Призрак: { $metres } м · смена через { $hours } ч { $minutes } мин
solo-daily-slow-ghost = Призрак: { $metres } м, темп { $percent }% · смена через { $hours } ч { $minutes } мин

solo-goals-done = Готово { $done }/{ $total }
solo-rank-opens = Ранг { $rank } даёт: { $opens }
solo-rank-progress =
    { $left ->
        [one] Ранг { $rank } · ещё { $left } цель: { $opens }
        [few] Ранг { $rank } · ещё { $left } цели: { $opens }
       *[many] Ранг { $rank } · ещё { $left } целей: { $opens }
    }
solo-scroll = Листать

solo-item-owned = Твоё
solo-item-thousands = { $thousands }к
solo-item-buy = Купить за { $price }
solo-item-coins-short = Собери ещё { $coins }
solo-item-wear = Надеть
solo-item-worn = Уже на тебе
solo-item-maxed = Это максимум
solo-item-locked = Закрыто
solo-item-needs-rank = Нужен ранг { $rank }
solo-item-level = Уровень { $level }/{ $levels }
solo-item-count = У тебя: { $count }

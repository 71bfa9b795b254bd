solo-metres = { $metres } m
solo-new-best = Record battu de { $metres } m !
solo-new-daily-best = Record du jour : +{ $metres } m !
solo-your-best = Ton record : { $records }
solo-your-daily-best = Record du jour : { $records }
solo-first-record = Fais mieux !
solo-stat-coins = Pièces gagnées
solo-stat-total-coins = En poche

solo-play = Jouer
solo-daily-unplayed = La même pour tous · change dans { $hours } h { $minutes } min
solo-daily-ghost = Bats ton fantôme ({ $metres } m) · encore { $hours } h { $minutes } min
solo-daily-slow-ghost = Bats ton fantôme ({ $metres } m, vitesse { $percent } %) · encore { $hours } h { $minutes } min

solo-goals-done = { $done } sur { $total }
solo-rank-opens = Au rang { $rank } : { $opens }
solo-rank-progress =
    { $left ->
        [one] Rang { $rank } · { $opens } à { $left } objectif
       *[other] Rang { $rank } · { $opens } à { $left } objectifs
    }
solo-scroll = Défiler

solo-item-owned = À toi
solo-item-thousands = { $thousands }k
solo-item-buy = Payer { $price }
solo-item-coins-short = Il manque { $coins }
solo-item-wear = Porter
solo-item-worn = Tu portes déjà ça
solo-item-maxed = Au maximum
solo-item-locked = Verrouillé
solo-item-needs-rank = S'obtient au rang { $rank }
solo-item-level = Niveau { $level }/{ $levels }
solo-item-count = Tu en as { $count }

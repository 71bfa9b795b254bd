solo-metres = { $metres }m
solo-new-best = ベストを{ $metres }m更新！
solo-new-daily-best = 今日のベストを{ $metres }m更新！
solo-your-best = ベスト：{ $records }
solo-your-daily-best = 今日のベスト：{ $records }
solo-first-record = 次は更新だ！
solo-stat-coins = 獲得コイン
solo-stat-total-coins = 所持コイン

solo-play = プレイ
solo-daily-unplayed = 全員共通 · 更新まで{ $hours }時間{ $minutes }分
solo-daily-ghost = { $metres }mのゴーストと勝負 · 残り{ $hours }時間{ $minutes }分
solo-daily-slow-ghost = { $metres }m（速度{ $percent }%）のゴーストと勝負 · 残り{ $hours }時間{ $minutes }分

solo-goals-done = { $done }/{ $total }達成
solo-rank-opens = ランク{ $rank }解放：{ $opens }
solo-rank-progress = ランク{ $rank } · { $opens }まであと{ $left }個
solo-scroll = スクロール

solo-item-owned = 入手済み
solo-item-thousands = { $thousands }K
solo-item-buy = { $price }で購入
solo-item-coins-short = あと{ $coins }コイン
solo-item-wear = 装備する
solo-item-worn = 装備中
solo-item-maxed = これで最大
solo-item-locked = 未解放
solo-item-needs-rank = ランク{ $rank }で解放
solo-item-level = レベル{ $level }/{ $levels }
solo-item-count = 所持数{ $count }

solo-metres = { $metres } 米
solo-new-best = 新纪录！多了 { $metres } 米！
solo-new-daily-best = 今日新纪录！多了 { $metres } 米！
solo-your-best = 你的最佳：{ $records }
solo-your-daily-best = 今日最佳：{ $records }
solo-first-record = 来超越它吧
solo-stat-coins = 获得金币
solo-stat-total-coins = 持有金币

solo-play = 开始
solo-daily-unplayed = 人人相同 · { $hours } 小时 { $minutes } 分后更新
solo-daily-ghost = 追赶 { $metres } 米的幽灵 · { $hours } 小时 { $minutes } 分后更新
solo-daily-slow-ghost = 追赶 { $metres } 米的幽灵（{ $percent }% 速度）· { $hours } 小时 { $minutes } 分后更新

solo-goals-done = 已完成 { $done }/{ $total }
solo-rank-opens = { $rank } 段解锁：{ $opens }
solo-rank-progress = { $rank } 段 · 距{ $opens }还差 { $left } 个目标
solo-scroll = 滚动

solo-item-owned = 已拥有
solo-item-thousands = { $thousands }k
solo-item-buy = 花 { $price } 购买
solo-item-coins-short = 还差 { $coins } 金币
solo-item-wear = 装备
solo-item-worn = 已装备
solo-item-maxed = 已达上限
solo-item-locked = 未解锁
solo-item-needs-rank = 升到 { $rank } 段即可获得
solo-item-level = 等级 { $level }/{ $levels }
solo-item-count = 持有 { $count } 个

menu-back = 返回
menu-on = 开
menu-off = 关
help-heading = 玩法说明

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score }（{ $percent }% 速度）
record-under-rules = { $record }（规则 { $version }）
score-assisted = { $score }（辅助）
percent = { $percent }%

menu-previous = 上一个
menu-next = 下一个
menu-scroll-up = 向上滚动
menu-scroll-down = 向下滚动
menu-locked = 未解锁
menu-options = “{ $name }”的选项
menu-coins = 金币：{ $coins }

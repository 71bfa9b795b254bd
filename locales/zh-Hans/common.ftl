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
menu-done = 已完成
cap-up = 上
cap-down = 下
cap-left = 左
cap-right = 右
cap-north = 上方按键
cap-east = 右侧按键
cap-south = 下方按键
cap-west = 左侧按键

date = { $year }年{ $month }月{ $day }日

menu-back = 戻る
menu-on = オン
menu-off = オフ
help-heading = 遊び方

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score }（速度{ $percent }%）
record-under-rules = { $record }（ルール{ $version }）
score-assisted = { $score } (アシスト)
percent = { $percent }%

menu-previous = 前へ
menu-next = 次へ
menu-scroll-up = 上へ送る
menu-scroll-down = 下へ送る
menu-done = 完了
menu-locked = 未解放
menu-options = { $name }のオプション
menu-coins = コイン：{ $coins }

cap-up = 上
cap-down = 下
cap-left = 左
cap-right = 右
cap-north = 上ボタン
cap-east = 右ボタン
cap-south = 下ボタン
cap-west = 左ボタン

date = { $year }年{ $month }月{ $day }日

menu-back = Назад
menu-on = Вкл.
menu-off = Выкл.
help-heading = Как играть

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score }, темп { $percent }%
record-under-rules = { $record }, правила { $version }
score-assisted = { $score } (с помощью)
percent = { $percent }%

menu-previous = Предыдущий
menu-next = Следующий
menu-scroll-up = Выше
menu-scroll-down = Ниже
menu-locked = Закрыто
menu-options = Действия: { $name }
menu-coins = Монеты: { $coins }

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
menu-done = Выполнено
cap-up = Вверх
cap-down = Вниз
cap-left = Влево
cap-right = Вправо
cap-north = Верхняя кнопка
cap-east = Правая кнопка
cap-south = Нижняя кнопка
cap-west = Левая кнопка

date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[other] дек.
} { $year }

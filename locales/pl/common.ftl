menu-back = Wstecz
menu-on = Wł.
menu-off = Wył.
help-heading = Jak grać

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score } w tempie { $percent }%
record-under-rules = { $record } wg zasad { $version }
score-assisted = { $score } (z pomocą)
percent = { $percent }%

menu-previous = Poprzedni
menu-next = Następny
menu-scroll-up = W górę
menu-scroll-down = W dół
menu-locked = Niedostępne
menu-options = Opcje: { $name }
menu-coins = Monety: { $coins }

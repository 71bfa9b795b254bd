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
menu-done = Gotowe
cap-up = Góra
cap-down = Dół
cap-left = Lewo
cap-right = Prawo
cap-north = Górny przycisk
cap-east = Prawy przycisk
cap-south = Dolny przycisk
cap-west = Lewy przycisk

date = { $day } { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[other] gru
} { $year }

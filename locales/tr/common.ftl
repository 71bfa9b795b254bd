menu-back = Geri
menu-on = Açık
menu-off = Kapalı
help-heading = Oynanış

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = %{ $percent } hızda { $score }
record-under-rules = { $record } (kural { $version })
score-assisted = { $score } (destekli)
percent = %{ $percent }

menu-previous = Önceki
menu-next = Sonraki
menu-scroll-up = Üste kaydır
menu-scroll-down = Alta kaydır
menu-locked = Kilitli
menu-options = Seçenekler: { $name }
menu-coins = Altın: { $coins }

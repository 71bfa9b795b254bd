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
menu-done = Tamamlandı
cap-up = Yukarı
cap-down = Aşağı
cap-left = Sol
cap-right = Sağ
cap-north = Üst düğme
cap-east = Sağ düğme
cap-south = Alt düğme
cap-west = Sol düğme

date = { $day } { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[other] Ara
} { $year }

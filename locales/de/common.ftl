menu-back = Zurück
menu-on = An
menu-off = Aus
help-heading = Anleitung

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score } ({ $percent }% Tempo)
record-under-rules = { $record } nach Regeln { $version }
score-assisted = { $score } (mit Hilfe)
percent = { $percent }%

menu-previous = Vorheriges
menu-next = Nächstes
menu-scroll-up = Nach oben
menu-scroll-down = Nach unten
menu-done = Fertig
menu-locked = Gesperrt
menu-options = Optionen: { $name }
menu-coins = Münzen: { $coins }

cap-up = Hoch
cap-down = Runter
cap-left = Links
cap-right = Rechts
cap-north = Obere Taste
cap-east = Rechte Taste
cap-south = Untere Taste
cap-west = Linke Taste

date = { $day }.{ $month }.{ $year }

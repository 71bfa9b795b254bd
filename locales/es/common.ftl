menu-back = Volver
menu-on = Sí
menu-off = No
help-heading = Cómo jugar

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score } a ritmo { $percent }%
record-under-rules = { $record } con reglas { $version }
score-assisted = { $score } (ayuda)
percent = { $percent }%

menu-previous = Anterior
menu-next = Siguiente
menu-scroll-up = Subir
menu-scroll-down = Bajar
menu-done = Hecho
menu-locked = Bloqueado
menu-options = Opciones de { $name }
menu-coins = Monedas: { $coins }

cap-up = Arriba
cap-down = Abajo
cap-left = Izquierda
cap-right = Derecha
cap-north = Botón superior
cap-east = Botón derecho
cap-south = Botón inferior
cap-west = Botón izquierdo

date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[other] dic
} { $year }

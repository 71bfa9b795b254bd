menu-back = Voltar
menu-on = Sim
menu-off = Não
help-heading = Como jogar

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score } em ritmo { $percent }%
record-under-rules = { $record } nas regras { $version }
score-assisted = { $score } (ajuda)
percent = { $percent }%

menu-previous = Anterior
menu-next = Próximo
menu-scroll-up = Subir
menu-scroll-down = Descer
menu-done = Feito
menu-locked = Bloqueado
menu-options = Opções de { $name }
menu-coins = Moedas: { $coins }

cap-up = Cima
cap-down = Baixo
cap-left = Esquerda
cap-right = Direita
cap-north = Botão de cima
cap-east = Botão direito
cap-south = Botão de baixo
cap-west = Botão esquerdo

date = { $day } { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[other] dez.
} { $year }

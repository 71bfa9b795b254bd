menu-back = Retour
menu-on = Oui
menu-off = Non
help-heading = Règles

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

score-at-speed = { $score } (vit. { $percent } %)
record-under-rules = { $record } (règles { $version })
score-assisted = { $score } (avec aide)
percent = { $percent } %

menu-previous = Précédent
menu-next = Suivant
menu-scroll-up = Monter
menu-scroll-down = Descendre
menu-done = Terminé
menu-locked = Verrouillé
menu-options = Options : { $name }
menu-coins = Pièces : { $coins }

cap-up = Haut
cap-down = Bas
cap-left = Gauche
cap-right = Droite
cap-north = Bouton haut
cap-east = Bouton droit
cap-south = Bouton bas
cap-west = Bouton gauche

date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[other] déc.
} { $year }

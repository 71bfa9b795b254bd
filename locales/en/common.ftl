### Words that the shell and several games share.

menu-back = Back
menu-on = On
menu-off = Off
help-heading = How to play

## Gamepad buttons, as they are drawn in prompts

pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-start = Start
pad-select = Select
pad-options = Options
pad-share = Share

## Scores and records

score-at-speed = { $score } at { $percent }% speed
record-under-rules = { $record } under rules { $version }
# $score is a score or a headline.
score-assisted = { $score } (assisted)
percent = { $percent }%

## Names of buttons that show only a picture

menu-previous = Previous
menu-next = Next
menu-scroll-up = Scroll up
menu-scroll-down = Scroll down
menu-done = Done
menu-locked = Locked
menu-options = Options for { $name }
menu-coins = Coins: { $coins }

## Read out for keys and gamepad buttons that are drawn as pictures

cap-up = Up
cap-down = Down
cap-left = Left
cap-right = Right
cap-north = Top button
cap-east = Right button
cap-south = Bottom button
cap-west = Left button

## Dates

date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[other] Dec
} { $year }

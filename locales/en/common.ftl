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

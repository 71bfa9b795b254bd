### Words that the shell and several games share.

menu-back = Back
help-heading = How to play

## Scores and records

score-at-speed = { $score } at { $percent }% speed
record-under-rules = { $record } under rules { $version }

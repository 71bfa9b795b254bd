//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, Hashed, hashed_fields, hashed_variants};

use crate::board::BoardMode;
use crate::climb::FightNumber;
use crate::explosives::Fuse;
use crate::input::InputBuffer;
use crate::puzzle::{Attempt, Progress, Puzzle};
use crate::tower::Supply;
use crate::*;

pub fn v1(game: &Topplers) -> Checkpoint {
    Checkpoint::of(game)
}

pub fn v2(game: &Topplers) -> Checkpoint {
    let tutorial = &game.tutorial;
    let mut checkpoint = v1(game)
        .and(&game.rules.version)
        .and(&tutorial.has_begun)
        .and(&tutorial.has_used_ability)
        .and(&tutorial.has_slipped);
    for board in &game.round.boards {
        checkpoint = checkpoint
            .and(&board.talent)
            .and(&board.meter_gain)
            .and(&board.wanted_colour)
            .and(&board.buttressed_lines)
            .and(&board.tally.big_matches)
            .and(&board.tally.bombs_defused)
            .and(&board.tower.supply)
            .and(&board.player.modifiers.strike_rolls)
            .and(&board.player.hold().map(|hold| hold.travel));
    }
    checkpoint
}

hashed_fields! {
    Topplers { setup, phase, round, round_number, tutorial, attempt, round_seeds }
    Setup { mode, best_of, classes }
    Rung { 0 }
    FightNumber { 0 }
    Supply { colours, stone_percent }
    Round { boards, pending_damage, comeback, age, is_solo }
    PendingDamage { 0 }
    Tutorial { lesson, progress, elapsed, result }
    Attempt { progress, history, grabbed, is_solved }
    Progress { moves, max_sides }

    Board {
        tower, player, combo, line_timer, meter, tally, abilities, strength, mode, explosive_rng,
        damage_cursor,
    }
    Combo { step, left, raised }
    LineTimer { filled, age, stage_time, is_running }
    Tally { rounds_won, matches, misses, best_combo, damage }
    Damage { 0 }
    Strength { attack, resistance }

    Tower { columns, sink, scored_pairs, fuses, wildcard, blocks_made, block_rng }
    Column { blocks, rise, miss_lock }
    ColumnId { 0 }
    Block { id, sides, kind }
    BlockId { 0 }
    Fuse { block, left }

    Player { x, y, facing, motion, modifiers, input_buffer }
    Hold { block, column, has_rolled, roll, next_roll, is_releasing }
    Roll { direction, kind, elapsed, end_x }
    Modifiers { crane_moves, overdrive, has_prism, is_out_of_moves }
    InputBuffer { input, wants_grab, wants_roll, heading_held_for }
    Input { heading, grab, ability }
}

hashed_variants! {
    Mode {
        0 => Versus, 1 => Ladder(rung), 2 => Endless, 3 => Tutorial, 4 => Puzzle(puzzle),
        5 => Climb(number), 6 => ScoreAttack, 7 => Lessons(lessons),
    }
    BestOf { 1 => One, 3 => Three, 5 => Five }
    Class { 0 => Mason, 1 => Sapper, 2 => Warden, 3 => Duelist, 4 => Bowler, 5 => Alchemist }
    Talent { 0 => RunUp, 1 => WantedColour }
    Ability {
        0 => Crane, 1 => Foundation, 2 => Bomb, 3 => Rocket, 4 => Brace, 5 => Bulwark,
        6 => Overdrive, 7 => Prism, 8 => Flatten, 9 => Strike, 10 => Dye, 11 => Petrify,
        12 => Blast, 13 => Booster, 14 => Buttress, 15 => Transmute,
    }
    Phase {
        0 => Countdown { left }, 1 => Playing, 2 => Break { round, left },
        3 => Over { round, game },
    }
    Lesson {
        0 => Walk, 1 => Roll, 2 => Match, 3 => Combo, 4 => Cancel, 5 => Line, 6 => Defuse,
        7 => TurnRocket, 8 => Talent(talent), 9 => Ability(ability),
    }
    LessonResult { 0 => Learnt, 1 => TryAgain, 2 => MovingOn }
    BoardMode { 0 => Normal, 1 => Lesson, 2 => Puzzle }

    Colour { 0 => Red, 1 => Yellow, 2 => Green, 3 => Blue }
    Side { 0 => Up, 1 => Right, 2 => Down, 3 => Left }
    BlockKind { 0 => Plain, 1 => Stone, 2 => Bomb, 3 => Rocket { nose } }

    Direction { 0 => Left, 1 => Right }
    Slot { 0 => First, 1 => Second }
    Motion {
        0 => Standing, 1 => Walking, 2 => Climbing, 3 => Vaulting { onto }, 4 => Falling,
        5 => Riding, 6 => Holding(hold), 7 => Stumbling { left },
    }
    RollKind { 0 => Over, 1 => Swing, 2 => Drop { depth }, 3 => Hoist { rise } }
}

impl Hashed for Puzzle {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.text.add_to(checkpoint);
    }
}

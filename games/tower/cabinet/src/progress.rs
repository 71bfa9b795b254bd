//! Turns the events of live play into records in the save.

use quarters_cabinet::{Saved, Score};
use quarters_rules::{Outcome, Seat};
use tower_rules::puzzle::BundledPuzzle;
use tower_rules::{Event, Mode, SeatEvent};

use crate::Frame;
use crate::level::rival_level;
use crate::save::Save;

pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event) {
    let rules = frame.game.rules.version;
    // With undo and no timer, a puzzle's matches and combos do not count as records.
    if let Mode::Puzzle(puzzle) = &frame.game.setup.mode {
        if let Event::Solved { moves } = *event
            && let Some(bundled) = BundledPuzzle::find(puzzle)
        {
            save.change(move |save| save.record_solution(bundled.id, rules, moves));
        }
        return;
    }
    match *event {
        Event::At(seat, SeatEvent::Matched { step, .. }) => {
            credit_endless_run(save, frame);
            if frame.occupants[seat.index()].is_person() {
                save.change(move |save| save.record_match(rules, step));
            }
        }
        Event::At(_, SeatEvent::LineLost) => credit_endless_run(save, frame),
        Event::GameEnded { outcome } => credit_finished_game(save, frame, outcome),
        _ => {}
    }
}

/// An endless record is saved as it rises, so that leaving a long run loses nothing.
pub fn credit_endless_run(save: &mut Saved<Save>, frame: Frame) {
    let game = frame.game;
    if game.setup.mode != Mode::Endless {
        return;
    }
    let rules = game.rules.version;
    let lasted = Score::new(game.round.age.0, frame.speed);
    let damage = game.round[Seat::FIRST].tally.damage.whole_blocks();
    save.change(move |save| save.endless.record_run(rules, lasted, damage));
}

fn credit_finished_game(save: &mut Saved<Save>, frame: Frame, outcome: Outcome) {
    let winner = outcome.winner();
    match frame.game.setup.mode {
        Mode::Tutorial => return,
        Mode::Ladder(rung) if winner == Some(Seat::FIRST) => {
            save.change(move |save| save.record_ladder_win(rung));
        }
        _ => {}
    }
    let rival = rival_level(frame);
    let has_won = winner == frame.lone_person();
    save.change(move |save| {
        save.count_game();
        if let Some(level) = rival
            && winner.is_some()
        {
            save.record_result(level, has_won);
        }
    });
}

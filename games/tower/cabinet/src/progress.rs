//! Turns the events of live play into records in the save.

use quarters_cabinet::{Saved, Score, Speed};
use quarters_rules::{Game, Outcome, Seat};
use tower_rules::puzzle::BundledPuzzle;
use tower_rules::{Event, Mode, SeatEvent};

use crate::Frame;
use crate::opponent::Opponent;
use crate::run_choice::RunChoice;
use crate::save::Save;

pub fn credit(save: &mut Saved<Save>, frame: Frame, event: &Event) {
    let rules = frame.game.rules.version;
    // With undo and no timer, a puzzle's matches and combos do not count as records.
    if let Mode::Puzzle(puzzle) = &frame.game.setup.mode {
        let Event::Solved { moves } = *event else { return };
        let puzzle = puzzle.clone();
        save.change(move |save| match BundledPuzzle::find(&puzzle) {
            Some(bundled) => save.record_solution(bundled.id, rules, moves),
            None => save.daily_puzzle.record_solution(puzzle.text(), moves),
        });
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
        Event::RoundEnded { outcome } => credit_rating(save, frame, outcome),
        Event::GameEnded { outcome } => credit_finished_game(save, frame, outcome),
        _ => {}
    }
}

/// Leaving a lesson skips it, and so the player is never made to take one twice.
pub fn credit_lessons(save: &mut Saved<Save>, frame: Frame) {
    if let Mode::Lessons(lessons) = &frame.game.setup.mode {
        let names: Vec<_> = lessons.iter().map(|lesson| lesson.name().to_owned()).collect();
        save.change(move |save| save.lessons_met.extend(names.clone()));
    }
}

/// Only plain rounds at full speed say how good a player is.
fn credit_rating(save: &mut Saved<Save>, frame: Frame, outcome: Outcome) {
    if let Some(Opponent::Rival(rival)) = Opponent::facing(frame)
        && frame.game.setup.mode == Mode::Versus
        && frame.speed == Speed::FULL
        && let Some(winner) = outcome.winner()
    {
        let has_won = Some(winner) == frame.lone_person();
        save.change(move |save| save.rating.record_round(rival, has_won));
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
        Mode::Tutorial => {}
        Mode::Lessons(_) => credit_lessons(save, frame),
        Mode::Climb(number) if winner == Some(Seat::FIRST) && frame.occupants[0].is_person() => {
            let stars = frame.game.stars();
            save.change(move |save| save.climb.record_win(number, stars));
        }
        Mode::ScoreAttack => {
            let rules = frame.game.rules.version;
            let score = Score::new(frame.game.score(), frame.speed);
            save.change(move |save| {
                save.score_attack.raise(save.score_attack.overall(), rules, score);
            });
        }
        Mode::Ladder(rung) if winner == Some(Seat::FIRST) => {
            save.change(move |save| save.record_ladder_win(rung));
        }
        _ => {}
    }
    // The next game may have lessons before it.
    if let Some(next) = RunChoice::after(frame.game, save) {
        save.change(move |save| next.remember(save));
    }
    if frame.game.setup.mode.is_teaching() {
        return;
    }
    let opponent = Opponent::facing(frame);
    let has_won = winner == frame.lone_person();
    save.change(move |save| {
        save.count_game();
        if let Some(opponent) = opponent
            && winner.is_some()
        {
            save.record_result(opponent, has_won);
        }
    });
}

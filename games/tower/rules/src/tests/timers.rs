//! Tests the combo, comeback and line timers.

use quarters_rules::Ticks;

use super::*;

#[test]
fn when_the_combo_timer_runs_out_the_combo_drops_and_the_comeback_timer_starts() {
    let mut fixture = red_floor();
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!(fixture.ticks_until("combo_dropped", IDLE), 11 + 180, "it waits for the ride");
    assert_eq!(fixture.ticks_until("damage_landed", IDLE), 45);
}

#[test]
fn each_match_sets_the_combo_timer() {
    let steps = std::iter::successors(Some(first_step()), |&combo| {
        Some(Combo::after(rules(), Some(combo), ColumnId::default()))
    });
    let times: Vec<_> = steps.take(11).map(|combo| combo.left.0).collect();
    assert_eq!(times, [180, 160, 140, 120, 100, 80, 60, 40, 20, 20, 20]);

    let mut fixture = red_floor();
    fixture.roll(ROLL_RIGHT).hold(IDLE, 100).roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!(fixture.board().combo.map(|combo| (combo.step, combo.left)), Some((2, Ticks(160))));
}

fn first_step() -> Combo {
    Combo::after(rules(), None, ColumnId::default())
}

#[test]
fn any_match_interrupts_the_comeback_timer_until_the_next_drop() {
    let mut fixture = red_floor();
    fixture.add_incoming(900).game.round.comeback = Some(Ticks(45));
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!(fixture.game.round.comeback, None);
    assert_eq!(fixture.ticks_until("damage_landed", IDLE), 11 + 180 + 45);
}

#[test]
fn the_comeback_timer_starts_when_either_combo_drops() {
    let mut fixture = red_floor();
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    fixture.game.round[Seat::SECOND].combo = Some(Combo { left: Ticks(5), ..first_step() });
    assert_eq!(fixture.ticks_until("damage_landed", IDLE), 5 + 45);
    assert!(fixture.board().combo.is_some());
}

#[test]
fn when_the_line_timer_fills_the_bottom_row_is_destroyed() {
    let mut fixture = fixture("*#");
    let before = fixture.board().tower.clone();
    fixture.ticks_until("line_lost", IDLE);
    for column in ColumnId::all() {
        assert_eq!(fixture.board().tower[column].blocks(), &before[column].blocks()[1..]);
    }
    assert_eq!(fixture.level(), 3.0);
}

#[test]
fn the_line_timer_keeps_its_fraction_when_its_length_changes() {
    let mut timer = LineTimer::new(rules());
    let mut fills = Vec::new();
    for tick in 1..=20_000 {
        if timer.advance() {
            fills.push(tick);
        }
    }
    // 25 s fill five sixths of 30 s; the last sixth of 25 s is 250 ticks.
    assert_eq!(fills[0], 1500 + 250);
    // Five sixths again by 50 s; the last sixth of 20 s is 200 ticks.
    assert_eq!(fills[1], 3000 + 200);
    assert_eq!(fills[fills.len() - 1] - fills[fills.len() - 2], 120, "it ends at 2 s");
}

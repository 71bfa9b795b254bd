//! Tests how damage is scaled, cancelled and landed.

use super::*;
use crate::damage::Strength;

#[test]
fn damage_is_base_times_combo_step_factor_times_attack() {
    let dealt =
        |step, attack| Damage::blocks(8).dealt(rules(), step, Strength { attack, resistance: 0 });
    assert_eq!([dealt(1, 100), dealt(2, 100), dealt(3, 100)], [800, 1080, 1360].map(Damage));
    assert_eq!([dealt(1, 85), dealt(2, 110)], [680, 1188].map(Damage));

    let mut fixture = red_floor();
    fixture.roll(ROLL_RIGHT).hold(IDLE, 15).roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!(fixture.game.round.pending_damage.incoming(Seat::SECOND), Damage(200 + 270));
}

#[test]
fn damage_cancels_at_full_value_and_only_the_rest_meets_resistance() {
    let mut pending_damage = PendingDamage::default();
    pending_damage.deal(Seat::SECOND, Damage::blocks(10), Strength::STANDARD);
    let tough = Strength { attack: 100, resistance: 25 };
    assert_eq!(pending_damage.deal(Seat::FIRST, Damage::blocks(14), tough), Damage::blocks(10));
    assert_eq!(Seat::BOTH.map(|seat| pending_damage.incoming(seat)), [0, 3].map(Damage::blocks));
}

#[test]
fn there_is_one_signed_running_total() {
    let mut fixture = red_floor();
    fixture.add_incoming(500).roll(ROLL_RIGHT).tap(IDLE);
    let incoming = Seat::BOTH.map(|seat| fixture.game.round.pending_damage.incoming(seat));
    assert_eq!(incoming, [3, 0].map(Damage::blocks));
    assert_eq!(fixture.count("cancelled"), 1);
}

#[test]
fn the_total_is_at_most_72() {
    let mut fixture = red_floor();
    fixture.add_incoming(9000).tap(IDLE);
    assert_eq!(fixture.game.round.pending_damage.incoming(Seat::FIRST), Damage::blocks(72));
}

#[test]
fn the_total_is_rounded_down_destroyed_in_blocks_and_returns_to_zero() {
    let mut fixture = fixture("*#");
    assert_eq!(fixture.add_incoming(399).land_damage(IDLE).heights(), [3, 3, 3, 4]);
    assert_eq!(fixture.game.round.pending_damage, PendingDamage::default());
}

#[test]
fn damage_goes_round_the_ring_from_where_it_last_stopped() {
    let mut fixture = fixture("*#");
    fixture.add_incoming(500).land_damage(IDLE).add_incoming(900).land_damage(IDLE);
    assert_eq!(fixture.heights(), [2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]);
}

#[test]
fn the_marks_are_exactly_the_blocks_that_then_go() {
    let mut fixture = red_floor();
    fixture.add_incoming(1450);
    let marked: Vec<_> = fixture.game.round.marked(Seat::FIRST).collect();
    let before = fixture.board().tower.clone();
    let after = &fixture.land_damage(IDLE).board().tower;
    assert_eq!(marked.len(), 14);
    for column in ColumnId::all() {
        for row in 0..before[column].height() {
            let cell = Cell { column, row };
            let expected = if marked.contains(&cell) { None } else { before.block(cell) };
            assert_eq!(after.block(cell), expected);
        }
    }
}

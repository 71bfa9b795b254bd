use super::*;
use crate::damage::Strength;

#[test]
fn fixed_damage_is_base_times_combo_step_factor_times_attack() {
    let dealt =
        |step, attack| Damage::blocks(8).dealt(rules(), step, Strength { attack, resistance: 0 });
    assert_eq!([dealt(1, 100), dealt(2, 100), dealt(3, 100)], [800, 1080, 1360].map(Damage));
    assert_eq!([dealt(1, 85), dealt(2, 110)], [680, 1188].map(Damage));

    let mut table = red_carpet();
    table.roll(ROLL_RIGHT).hold(IDLE, 15).roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!(table.game.round.balance.incoming(Seat::SECOND), Damage(200 + 270));
}

#[test]
fn fixed_damage_cancels_at_full_value_and_only_the_rest_meets_resistance() {
    let mut balance = Balance::default();
    balance.strike(Seat::SECOND, Damage::blocks(10), Strength::STANDARD);
    let tough = Strength { attack: 100, resistance: 25 };
    assert_eq!(balance.strike(Seat::FIRST, Damage::blocks(14), tough), Damage::blocks(10));
    assert_eq!(Seat::BOTH.map(|seat| balance.incoming(seat)), [0, 3].map(Damage::blocks));
}

#[test]
fn fixed_there_is_one_signed_running_total() {
    let mut table = red_carpet();
    table.threaten(500).roll(ROLL_RIGHT).tap(IDLE);
    let incoming = Seat::BOTH.map(|seat| table.game.round.balance.incoming(seat));
    assert_eq!(incoming, [3, 0].map(Damage::blocks));
    assert_eq!(table.count("cancelled"), 1);
}

#[test]
fn the_total_is_at_most_72() {
    let mut table = red_carpet();
    table.threaten(9000).tap(IDLE);
    assert_eq!(table.game.round.balance.incoming(Seat::FIRST), Damage::blocks(72));
}

#[test]
fn fixed_the_total_is_rounded_down_destroyed_in_blocks_and_returns_to_zero() {
    let mut table = table("*#");
    assert_eq!(table.threaten(399).land(IDLE).heights(), [3, 3, 3, 4]);
    assert_eq!(table.game.round.balance, Balance::default());
}

#[test]
fn damage_goes_round_the_ring_from_where_it_last_stopped() {
    let mut table = table("*#");
    table.threaten(500).land(IDLE).threaten(900).land(IDLE);
    assert_eq!(table.heights(), [2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]);
}

#[test]
fn fixed_the_marks_are_exactly_the_blocks_that_then_go() {
    let mut table = red_carpet();
    table.threaten(1450);
    let marked: Vec<_> = table.game.round.marked(Seat::FIRST).collect();
    let before = table.me().tower.clone();
    let after = &table.land(IDLE).me().tower;
    assert_eq!(marked.len(), 14);
    for column in ColumnId::all() {
        for row in 0..before[column].height() {
            let cell = Cell { column, row };
            assert_eq!(after.block(cell), before.block(cell).filter(|_| !marked.contains(&cell)));
        }
    }
}

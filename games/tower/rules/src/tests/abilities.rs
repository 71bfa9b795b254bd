//! Tests the cost and the effect of each ability, the Warden's resistance, and that a predicted
//! input drops an ability press.

use quarters_rules::Ticks;

use super::*;

#[test]
fn each_class_has_its_own_abilities_paid_from_three_segments() {
    let costs =
        Class::ALL.map(|class| rules().class(class).abilities.map(|it| rules().segments(it)));
    assert_eq!(costs, [[1, 3], [1, 2], [1, 3], [2, 3], [1, 2], [1, 2]]);
    for class in Class::ALL {
        for slot in Slot::BOTH {
            let ability = rules().class(class).abilities[slot as usize];
            let mut fixture = fixture(". #\n. #\n*# #").with_class(class);
            let press = Input { ability: Some(slot), ..IDLE };
            fixture.board_mut().meter = rules().cost(ability) - 1;
            fixture.add_incoming(500).tap(IDLE).tap(press);
            assert_eq!(fixture.kinds(), ["ability_refused"]);
            fixture.board_mut().meter += 1;
            assert_eq!((fixture.tap(press).count(ability.into()), fixture.board().meter), (1, 0));
        }
    }
}

#[test]
fn an_ability_that_would_do_nothing_costs_nothing() {
    let mut warden = fixture("*#").with_class(Class::Warden);
    assert_eq!(warden.tap(SECOND).board().meter, 300);
    let mut mason = fixture("*#").with_class(Class::Mason);
    assert_eq!(mason.tap(FIRST).tap(FIRST).board().meter, 200);
}

#[test]
fn countering_10_damage_with_14_deals_3_to_a_warden() {
    let setup = Setup { classes: [Class::Mason, Class::Warden], ..Setup::default() };
    let mut round = Topplers::new(&crate::rules::V1, &setup, Seed(1)).round;
    round.pending_damage.deal(Seat::SECOND, Damage::blocks(10), round[Seat::FIRST].strength);
    round.pending_damage.deal(Seat::FIRST, Damage::blocks(14), round[Seat::SECOND].strength);
    assert_eq!(
        Seat::BOTH.map(|seat| round.pending_damage.incoming(seat)),
        [0, 3].map(Damage::blocks)
    );
}

#[test]
fn the_crane_makes_four_moves_to_any_height_without_turning() {
    let mut fixture = fixture(
        ".     # . . . .
         .     # . . . .
         .     # . . . .
         *RYGB # . . . .
         #     # # # # #",
    )
    .with_class(Class::Mason);
    fixture.tap(FIRST);
    for column in 1..=4 {
        assert_eq!(fixture.roll(ROLL_RIGHT).top_colours(column), "RYGB");
        assert_eq!(fixture.level(), if column == 1 { 9.0 } else { 5.0 });
    }
    assert_eq!(fixture.roll(ROLL_RIGHT).top_colours(5), "BRYG");
}

#[test]
fn the_foundation_raises_a_full_row() {
    let mut fixture = fixture("*#").with_class(Class::Mason);
    assert_eq!(fixture.tap(SECOND).heights(), [5; COLUMNS]);
}

#[test]
fn the_brace_puts_the_line_timer_back() {
    let mut fixture = fixture("*#").with_class(Class::Warden);
    fixture.hold(IDLE, 900).tap(FIRST);
    assert_eq!(fixture.board().line_timer.time_left(), Ticks(1800 - 901 + 450));
}

#[test]
fn the_bulwark_cancels_up_to_its_limit_and_sends_nothing() {
    for incoming in [10, 60] {
        let mut fixture = fixture("*#").with_class(Class::Mason);
        fixture.add_incoming(100 * incoming);
        let mut fixture = fixture.with_class(Class::Warden);
        let left = incoming.saturating_sub(rules().bulwark_damage.whole_blocks());
        let pending_damage = fixture.tap(SECOND).game.round.pending_damage;
        assert_eq!(
            Seat::BOTH.map(|seat| pending_damage.incoming(seat)),
            [left, 0].map(Damage::blocks)
        );
    }
}

#[test]
fn overdrive_halves_rolls_and_stops_the_combo_timer_for_a_while() {
    let mut fixture = red_floor().with_class(Class::Duelist);
    fixture.roll(ROLL_RIGHT).hold(IDLE, 20);
    let before = fixture.board().combo.unwrap().left;
    fixture.tap(FIRST).tap(GRAB).tap(ROLL_RIGHT);
    // This roll drops one block.
    assert_eq!(fixture.ticks_until("settled", GRAB), (rules().roll_time + rules().fall_time).0 / 2);
    let rest = fixture.board().player.modifiers.overdrive.0 - 1;
    assert_eq!(fixture.hold(GRAB, rest).board().combo.unwrap().left, before);
    assert_eq!(fixture.hold(GRAB, 10).board().combo.unwrap().left + Ticks(10), before);
}

#[test]
fn the_prism_matches_every_colour_once() {
    let mut fixture = fixture(
        "#    *RRRR .  #
         #    #     #  #",
    )
    .with_class(Class::Duelist);
    fixture.tap(SECOND).tap(GRAB).tap(IDLE);
    assert!(fixture.board().player.modifiers.has_prism, "it waits for a match");
    fixture.roll(ROLL_RIGHT).hold(IDLE, 60);
    assert_eq!(
        fixture.board().tally.damage,
        Damage::blocks(8).dealt(rules(), 1, rules().class(Class::Duelist).strength)
    );
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!((fixture.count("matched"), fixture.count("missed")), (1, 1));
}

#[test]
fn a_predicted_input_keeps_held_keys_and_drops_an_ability_press() {
    let last = Input { ability: Some(Slot::First), ..ROLL_LEFT };
    assert_eq!(Topplers::predict(last), ROLL_LEFT);
}

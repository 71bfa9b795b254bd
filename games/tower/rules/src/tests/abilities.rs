use quarters_rules::Ticks;

use super::*;

#[test]
fn fixed_each_class_has_its_own_abilities_paid_from_three_segments() {
    let costs =
        Class::ALL.map(|class| rules().class(class).abilities.map(|it| rules().segments(it)));
    assert_eq!(costs, [[1, 3], [1, 2], [1, 3], [2, 3]]);
    for (class, slot) in Class::ALL.into_iter().flat_map(|it| Slot::BOTH.map(|slot| (it, slot))) {
        let ability = rules().class(class).abilities[slot as usize];
        let mut table = table("*#").with_class(class);
        let press = Input { ability: Some(slot), ..IDLE };
        table.me_mut().meter = rules().cost(ability) - 1;
        table.threaten(500).tap(IDLE).tap(press);
        assert_eq!(table.kinds(), ["ability_refused"]);
        table.me_mut().meter += 1;
        assert_eq!((table.tap(press).count(ability.into()), table.me().meter), (1, 0));
    }
}

#[test]
fn an_ability_that_would_do_nothing_costs_nothing() {
    let mut warden = table("*#").with_class(Class::Warden);
    assert_eq!(warden.tap(SECOND).me().meter, 300);
    let mut mason = table("*#").with_class(Class::Mason);
    assert_eq!(mason.tap(FIRST).tap(FIRST).me().meter, 200);
}

#[test]
fn a_reply_of_14_to_10_sends_3_at_a_warden() {
    let setup = Setup { classes: [Class::Mason, Class::Warden], ..Setup::default() };
    let mut round = Topplers::start(&setup, Seed(1)).round;
    round.balance.strike(Seat::SECOND, Damage::blocks(10), round[Seat::FIRST].strength);
    round.balance.strike(Seat::FIRST, Damage::blocks(14), round[Seat::SECOND].strength);
    assert_eq!(Seat::BOTH.map(|seat| round.balance.incoming(seat)), [0, 3].map(Damage::blocks));
}

#[test]
fn the_crane_makes_four_moves_to_any_height_without_turning() {
    let mut table = table(
        ".     # . . . .
         .     # . . . .
         .     # . . . .
         *RYGB # . . . .
         #     # # # # #",
    )
    .with_class(Class::Mason);
    table.tap(FIRST);
    for column in 1..=4 {
        assert_eq!(table.roll(ROLL_RIGHT).top_colours(column), "RYGB");
        assert_eq!(table.level(), if column == 1 { 9.0 } else { 5.0 });
    }
    assert_eq!(table.roll(ROLL_RIGHT).top_colours(5), "BRYG");
}

#[test]
fn the_foundation_raises_a_full_row() {
    let mut table = table("*#").with_class(Class::Mason);
    assert_eq!(table.tap(SECOND).heights(), [5; COLUMNS]);
}

#[test]
fn the_brace_puts_the_line_timer_back() {
    let mut table = table("*#").with_class(Class::Warden);
    table.hold(IDLE, 900).tap(FIRST);
    assert_eq!(table.me().line_timer.time_left(), Ticks(1800 - 901 + 450));
}

#[test]
fn the_bulwark_cancels_up_to_its_limit_and_sends_nothing() {
    for incoming in [10, 60] {
        let mut table = table("*#").with_class(Class::Mason);
        table.threaten(100 * incoming);
        let mut table = table.with_class(Class::Warden);
        let left = incoming.saturating_sub(rules().bulwark_damage.whole_blocks());
        let balance = table.tap(SECOND).game.round.balance;
        assert_eq!(Seat::BOTH.map(|seat| balance.incoming(seat)), [left, 0].map(Damage::blocks));
    }
}

#[test]
fn overdrive_halves_rolls_and_stops_the_combo_timer_for_a_while() {
    let mut table = red_carpet().with_class(Class::Duelist);
    table.roll(ROLL_RIGHT).hold(IDLE, 20);
    let before = table.me().combo.unwrap().left;
    table.tap(FIRST).tap(GRAB).tap(ROLL_RIGHT);
    // This roll drops one block.
    assert_eq!(table.ticks_until("settled", GRAB), (rules().roll_time + rules().fall_time).0 / 2);
    let rest = table.me().player.knack.overdrive.0 - 1;
    assert_eq!(table.hold(GRAB, rest).me().combo.unwrap().left, before);
    assert_eq!(table.hold(GRAB, 10).me().combo.unwrap().left + Ticks(10), before);
}

#[test]
fn the_prism_matches_every_colour_once() {
    let mut table = table(
        "#    *RRRR .  #
         #    #     #  #",
    )
    .with_class(Class::Duelist);
    table.tap(SECOND).tap(GRAB).tap(IDLE);
    assert!(table.me().player.knack.has_prism, "it waits for a match");
    table.roll(ROLL_RIGHT).hold(IDLE, 60);
    assert_eq!(
        table.me().tally.damage,
        Damage::blocks(8).dealt(rules(), 1, rules().class(Class::Duelist).strength)
    );
    table.roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!((table.count("matched"), table.count("missed")), (1, 1));
}

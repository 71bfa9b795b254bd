//! Tests the Climb's twists, and that every star of every fight can be won.

use super::*;
use crate::climb::FightNumber;

fn setup_of(number: FightNumber) -> Setup {
    let classes = [Class::Mason, rules().fight(number).rival().class];
    Setup { mode: Mode::Climb(number), classes, ..Setup::default() }
}

fn only(twist: Twist) -> Setup {
    setup_of(FightNumber::all().find(|&it| rules().fight(it).twists == [twist]).unwrap())
}

fn heights(game: &Topplers, seat: Seat) -> [usize; COLUMNS] {
    game.round[seat].tower.columns.each_ref().map(Column::height)
}

fn any_block(game: &Topplers, test: impl Fn(&Block) -> bool) -> bool {
    game.round[Seat::FIRST].tower.columns.iter().flat_map(Column::blocks).any(test)
}

#[test]
fn a_ragged_start_is_the_same_for_both_and_a_giant_is_only_the_rival() {
    let ragged = Topplers::start(&only(Twist::Ragged), Seed(1));
    assert_eq!(heights(&ragged, Seat::FIRST), heights(&ragged, Seat::SECOND));
    assert!(heights(&ragged, Seat::FIRST).iter().any(|&height| height > 9));
    let giant = Topplers::start(&only(Twist::Giant), Seed(1));
    assert_eq!(Seat::BOTH.map(|seat| heights(&giant, seat)), [[8; COLUMNS], [15; COLUMNS]]);
}

#[test]
fn three_colours_has_no_blue_and_stone_only_rises_later() {
    play_bots(&only(Twist::ThreeColours), 1, ["3", "3"], |game, _, _| {
        assert!(!any_block(game, |block| block.sides.contains(&Colour::Blue)));
    });
    let is_stone = |block: &Block| block.kind == BlockKind::Stone;
    assert!(!any_block(&Topplers::start(&only(Twist::Stone), Seed(1)), is_stone));
    let mut has_risen = false;
    play_bots(&only(Twist::Stone), 1, ["3", "3"], |game, _, _| {
        has_risen |= any_block(game, is_stone)
    });
    assert!(has_risen);
}

#[test]
fn a_storm_drops_a_bomb_on_each_tower_at_every_interval() {
    let mut fixture =
        Fixture { game: Topplers::start(&only(Twist::BombStorm), Seed(1)), events: Vec::new() };
    fixture.ticks_until("planted", IDLE);
    assert_eq!(fixture.ticks_until("planted", IDLE), rules().twists.storm_interval.0);
    assert_eq!(fixture.count("planted"), 4);
}

#[test]
fn some_bot_wins_every_star_of_every_fight() {
    for number in FightNumber::all() {
        let rival = rules().fight(number).rival().name;
        let mut stars = [false; 3];
        for (seed, player) in (0..90).zip(["5", "3", "zenith"].into_iter().cycle()) {
            let game = play_bots(&setup_of(number), seed, [player, rival], |_, _, _| {});
            stars = [0, 1, 2].map(|star| stars[star] || game.stars()[star]);
            if stars == [true; 3] {
                break;
            }
        }
        assert_eq!(stars, [true; 3], "{}", rules().fight(number).name);
    }
}

#[test]
fn a_loss_wins_no_star() {
    let game = play_bots(&setup_of(FightNumber::FIRST), 1, ["1", "5"], |_, _, _| {});
    assert_eq!(game.stars(), [false; 3]);
}

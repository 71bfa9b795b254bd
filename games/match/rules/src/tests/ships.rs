//! Tests of the three ships: their weapons, and the rule of the board that each bends.

use super::*;

fn game_in(ship: ShipModel) -> BulletHell {
    empty_game_of(Setup { ship, ..Setup::default() })
}

#[test]
fn no_two_ships_share_a_weapon() {
    let mut weapons =
        Vec::from_iter(rules().ships.iter().flat_map(|ship| ship.weapons).map(<&str>::from));
    weapons.sort();
    weapons.dedup();
    assert_eq!(weapons.len(), 18);
}

#[test]
fn every_weapon_hurts_and_twice_as_much_against_another_colour() {
    for ship in ShipModel::ALL {
        for colour in Colour::ALL {
            let [own, other] = [0, 1].map(|turn| {
                let mut game = game_in(ship);
                add_target(
                    &mut game,
                    vec2(240.0, 200.0),
                    Colour::ALL[(colour as usize + turn) % 6],
                );
                fire(&mut game, colour, 4);
                wait(&mut game, 400);
                assert!(game.field.weapons.munitions.is_empty());
                game.stats.match_damage
            });
            assert!(own >= 30 && other == 2 * own, "{ship:?}, {colour:?}: {own} and {other}");
        }
    }
}

#[test]
fn every_ships_purple_erases_a_bullet_beside_it() {
    for ship in ShipModel::ALL {
        let mut game = game_in(ship);
        drop_bullet(&mut game, 10.0, 0.0, BulletColour::White);
        fire(&mut game, Purple, 5);
        wait(&mut game, 30);
        assert!(game.field.bullets.is_empty(), "{ship:?}");
    }
}

#[test]
fn new_gems_favour_the_darlings_colour() {
    let blue_gems = |ship| {
        let mut game = game_in(ship);
        let mut blue = 0;
        for _ in 0..50 {
            for cell in Cell::all() {
                game.board[cell] = None;
            }
            game.board.tick(&mut Vec::new());
            blue += game.board.cells_where(|gem| gem.kind.colour() == Some(Blue)).len();
        }
        100 * blue / (50 * CELL_COUNT)
    };
    assert!((24..=29).contains(&blue_gems(ShipModel::Darling)));
    assert!((14..=18).contains(&blue_gems(ShipModel::Locket)));
}

#[test]
fn the_locket_fires_each_chain_after_the_next_and_a_pair_together() {
    let mut game = game_in(ShipModel::Locket);
    let sent = ["R R . R", "B B . B", "B B . B", "R R . R"].map(|picture| {
        game.charges.clear();
        set_gems(&mut game, picture);
        play_swap(&mut game, swap(3, 0, Direction::Left));
        game.charges.first().map(|charge| (charge.colour, charge.power.value()))
    });
    assert_eq!(sent, [None, Some((Red, 3.0)), Some((Blue, 9.0)), None]);
}

#[test]
fn only_the_rascal_swaps_diagonally_and_it_alone_absorbs_nothing() {
    for ship in ShipModel::ALL {
        let is_rascal = ship == ShipModel::Rascal;
        let mut game = game_in(ship);
        set_gems(&mut game, "R R .\n. . . R");
        let events = play_swap(&mut game, swap(3, 1, Direction::UpLeft));
        assert_eq!(count(&events, "matched"), usize::from(is_rascal));
        let own_colour = BulletColour::Of(game.field.ship.colour);
        drop_bullet(&mut game, 0.0, 50.0, own_colour);
        assert_eq!(count(&wait(&mut game, 1), "hit"), usize::from(is_rascal));
        let hazard = game.stats.last_hit.map(|hit| hit.hazard);
        assert_eq!(hazard, is_rascal.then_some(Hazard::Bullet(own_colour)));
    }
}

//! Tests the value of coins, and how the magnet pulls them.

use super::*;

fn with_magnet(level: u32) -> Runner {
    open_ground(Setup { magnet: level.try_into().unwrap(), ..Setup::default() })
}

/// How a pickup at this offset from the player moves in a tick.
fn movement(mut game: Runner, kind: PickupKind, [x, y]: [f32; 2]) -> [f32; 2] {
    game.pickups.push(Pickup::new(kind, x, game.body.middle() + y));
    game.wait(1);
    let Pickup { x, y, .. } = game.pickups[0];
    [x.now - x.before, y.now - y.before]
}

#[test]
fn the_magnet_has_three_radii() {
    for (level, radius) in [(1, 1.736), (2, 2.604), (3, 3.472)] {
        let is_pulled = |distance: f32| {
            movement(with_magnet(level), PickupKind::Coin, [0.6 * distance, 0.8 * distance])[1]
                < 0.0
        };
        assert!(is_pulled(radius - 0.001) && !is_pulled(radius + 0.001), "level {level}");
    }
    assert_eq!(Magnet::default().radius(rules()), None);
    assert!(Magnet::try_from(4).is_err());
}

#[test]
fn a_coin_in_range_stops_scrolling_and_comes_straight_in_real_time() {
    for (speed, x) in [(6.0, 1.5), (14.0, 1.5), (14.0, -1.5)] {
        let mut game = with_magnet(3);
        game.speed = RunSpeed(speed);
        let [across, up] = movement(game, PickupKind::Coin, [x, 2.0]);
        assert_near(60.0 * across, -9.028 * x / 2.5, 0.001);
        assert_near(60.0 * up, -9.028 * 0.8, 0.001);
    }
}

#[test]
fn any_other_coin_scrolls_and_so_does_a_shape() {
    for (kind, at) in
        [(PickupKind::Coin, [4.0, 2.0]), (PickupKind::Shape(Shape::Circle), [1.0, 2.0])]
    {
        let [across, up] = movement(with_magnet(3), kind, at);
        assert_near(60.0 * across, -8.0, 0.001);
        assert_eq!(up, 0.0);
    }
}

#[test]
fn a_coin_counts_once_and_one_that_leaves_the_screen_is_dropped() {
    let mut game = with_magnet(1);
    game.pickups.extend([0.4, 1.9, 5.0].map(|y| Pickup::new(PickupKind::Coin, 5.0, y)));
    assert_eq!(kinds(&game.wait(120)), ["coin", "coin"]);
    assert_eq!((game.stats.coins, game.pickups.len()), (2, 0));
}

#[test]
fn coins_are_worth_more_at_higher_speed() {
    let value = |speed, kind| {
        let mut game = open_ground(Setup::default());
        game.speed = RunSpeed(speed);
        game.touch(kind);
        game.stats.coins
    };
    assert_eq!([8.0, 10.0, 14.0].map(|speed| value(speed, PickupKind::Coin)), [1, 2, 3]);
    assert_eq!(value(10.0, PickupKind::Gem), 10);
}

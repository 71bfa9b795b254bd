use super::*;

fn with_magnet(level: u32) -> Runner {
    open_ground(Setup { magnet: level.try_into().unwrap(), ..Setup::default() })
}

/// How a pickup at this offset from the player moves in a tick.
fn movement(mut game: Runner, prize: Prize, [x, y]: [f32; 2]) -> [f32; 2] {
    game.pickups.push(Pickup::new(prize, x, game.body.middle() + y));
    game.wait(1);
    let Pickup { x, y, .. } = game.pickups[0];
    [x.now - x.before, y.now - y.before]
}

#[test]
fn fixed_the_magnet_has_three_radii() {
    for (level, radius) in [(1, 1.736), (2, 2.604), (3, 3.472)] {
        let is_pulled = |distance: f32| {
            movement(with_magnet(level), Prize::Coin, [0.6 * distance, 0.8 * distance])[1] < 0.0
        };
        assert!(is_pulled(radius - 0.001) && !is_pulled(radius + 0.001), "level {level}");
    }
    assert_eq!(Magnet::default().radius(rules()), None);
    assert!(Magnet::try_from(4).is_err());
}

#[test]
fn fixed_a_coin_in_range_stops_scrolling_and_comes_straight_in_real_time() {
    for (speed, x) in [(6.0, 1.5), (14.0, 1.5), (14.0, -1.5)] {
        let mut game = with_magnet(3);
        game.pace = Pace(speed);
        let [across, up] = movement(game, Prize::Coin, [x, 2.0]);
        assert_near(60.0 * across, -9.028 * x / 2.5, 0.001);
        assert_near(60.0 * up, -9.028 * 0.8, 0.001);
    }
}

#[test]
fn fixed_any_other_coin_scrolls_and_so_does_a_shape() {
    for (prize, at) in [(Prize::Coin, [4.0, 2.0]), (Prize::Shape(Shape::Circle), [1.0, 2.0])] {
        let [across, up] = movement(with_magnet(3), prize, at);
        assert_near(60.0 * across, -8.0, 0.001);
        assert_eq!(up, 0.0);
    }
}

#[test]
fn fixed_a_coin_counts_once_and_one_that_leaves_the_screen_is_dropped() {
    let mut game = with_magnet(1);
    game.pickups.extend([0.4, 1.9, 5.0].map(|y| Pickup::new(Prize::Coin, 5.0, y)));
    assert_eq!(kinds(&game.wait(120)), ["coin", "coin"]);
    assert_eq!((game.tally.coins, game.pickups.len()), (2, 0));
}

#[test]
fn coins_are_worth_more_at_higher_speed() {
    let worth = |speed, prize| {
        let mut game = open_ground(Setup::default());
        game.pace = Pace(speed);
        game.touch(prize);
        game.tally.coins
    };
    assert_eq!([8.0, 10.0, 14.0].map(|speed| worth(speed, Prize::Coin)), [1, 2, 3]);
    assert_eq!(worth(10.0, Prize::Gem), 10);
}

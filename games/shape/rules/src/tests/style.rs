//! Tests the moves that earn style, and what the multiplier does.

use super::*;

fn moves_after_a_jump(mut game: Runner, trick_after: Option<u32>) -> Vec<StyleMove> {
    let mut events = game.press();
    if let Some(ticks) = trick_after {
        events.extend([game.wait(ticks), game.press()].concat());
    }
    events.extend(game.wait(45));
    assert_eq!(game.phase, Phase::Running);
    let made = |event| if let Event::Styled { made, .. } = event { Some(made) } else { None };
    events.into_iter().filter_map(made).collect()
}

fn before_block(left: f32, width: f32, top: f32) -> Runner {
    let mut game = open_ground(Setup::default());
    game.terrain.obstacles.platforms = vec![Platform::block(left, left + width, 0.0, top)];
    game
}

#[test]
fn a_corner_cleared_by_a_little_is_a_close_call() {
    // The player's front reaches the block a quarter of the way through the jump, 1.8 up.
    for (top, expected) in [(1.6, &[StyleMove::CloseCall][..]), (1.4, &[])] {
        assert_eq!(moves_after_a_jump(before_block(1.6, 0.8, top), None), expected);
    }
}

#[test]
fn a_landing_in_the_middle_of_a_narrow_platform_is_clean() {
    // A jump comes down to a height of 0.8 after 4.36.
    for (left, width, expected) in
        [(2.8, 3.2, &[StyleMove::CleanLanding][..]), (2.0, 3.2, &[]), (1.6, 5.6, &[])]
    {
        assert_eq!(moves_after_a_jump(before_block(left, width, 0.8), None), expected, "{left}");
    }
}

#[test]
fn a_trick_counts_only_at_an_obstacle() {
    assert_eq!(moves_after_a_jump(before_block(2.0, 0.8, 0.8), Some(15)), [StyleMove::Trick]);
    assert_eq!(moves_after_a_jump(before_block(40.0, 0.8, 0.8), Some(15)), []);
    let mut on_a_roof = before_block(-5.0, 30.0, 0.8);
    on_a_roof.body.y = 0.8;
    assert_eq!(moves_after_a_jump(on_a_roof, Some(15)), []);
}

fn with_chain(moves: u32) -> Runner {
    let mut game = open_ground(Setup::default());
    for _ in 0..moves {
        game.style.add(rules(), StyleMove::CloseCall, game.chain_length());
    }
    game
}

#[test]
fn every_fourth_move_raises_the_multiplier_on_coins_and_points_up_to_four() {
    let coins = [0, 3, 4, 8, 12, 40].map(|moves| {
        let mut game = with_chain(moves);
        game.touch(PickupKind::Coin);
        game.stats.coins
    });
    assert_eq!(coins, [1, 1, 2, 3, 4, 4]);
    assert_eq!(with_chain(5).style.points, 3 * 20 + 2 * 40);
}

#[test]
fn a_dull_stretch_or_a_wrong_shape_ends_the_chain_and_keeps_the_points() {
    let mut game = with_chain(4);
    game.wait_until(|game| game.multiplier() == 1);
    assert_eq!((game.metres(), game.style.points), (30, 100));

    let events = with_chain(4).touch(PickupKind::Shape(Shape::Star));
    assert_eq!(kinds(&events), ["wrong_shape", "multiplier_lost"]);
}

//! Tests spikes, gates and each world's mechanic.

use super::*;

/// The heights that the player passes through, until it crashes or has run this far.
fn heights(game: &mut Runner, metres: f32) -> Vec<f32> {
    let mut heights = Vec::new();
    while game.phase == Phase::Running && game.distance < metres.into() {
        game.wait(1);
        heights.push(game.body.y);
    }
    heights
}

fn highest(heights: &[f32]) -> f32 {
    heights.iter().copied().fold(0.0, f32::max)
}

#[test]
fn spikes_cannot_be_landed_on_but_can_be_jumped() {
    assert_eq!(kinds(&before("spikes\n...!").wait(60)), ["crashed"]);
    for (drawing, phase) in [("near\n...!", Phase::Running), ("far\n.....!!!", Phase::Crashed)] {
        let mut game = before(drawing);
        game.press();
        game.wait(60);
        assert_eq!(game.phase, phase, "{drawing}");
    }
}

#[test]
fn a_gate_passes_its_own_shape_alone() {
    for shape in Shape::ALL {
        let mut game = before("gate\n...3\n...3");
        game.shape_state.shape = shape;
        let expected = if shape == Shape::Triangle { "styled" } else { "crashed" };
        assert_eq!(kinds(&game.wait(60)), [expected], "{shape:?}");
    }
}

#[test]
fn a_spring_throws_as_high_at_any_speed_and_leaves_the_trick() {
    for speed in [6.0, 14.0] {
        let mut game = before("spring\n...s");
        game.speed = RunSpeed(speed);
        assert_near(highest(&heights(&mut game, 7.0)), 5.4, 0.02);
        assert_eq!(kinds(&game.press()), ["trick"]);
    }
}

#[test]
fn a_crumbling_ledge_gives_way_after_four_cells_unless_the_player_jumps() {
    let on_the_ledge = || {
        let mut game = before("ledge\n%%%%%%%%%%%%%%\n.\n.");
        game.body = Body::standing(0.0, 3.0 * SIZE);
        game
    };
    let mut game = on_the_ledge();
    game.wait_until(|game| game.feats.ledges_fallen_through == 1);
    assert_near(game.distance as f32, 4.0 * SIZE, 0.3);
    assert_eq!((kinds(&game.wait(30)), game.body.y), (vec!["landed"], 0.0));

    let mut game = on_the_ledge();
    game.wait(20);
    game.press();
    assert_eq!((kinds(&game.wait(50)), game.body.y), (vec!["landed"], 3.0 * SIZE));
}

#[test]
fn a_lift_carries_the_player_up_and_down_by_distance_without_a_landing() {
    for speed in [6.0, 14.0] {
        let mut game = before("lift\nuuuuuuuuuuuuuuuuu");
        game.speed = RunSpeed(speed);
        game.body = Body::standing(0.0, SIZE);
        assert_near(highest(&heights(&mut game, 4.5)), 3.0 * SIZE, 0.02);
        assert_near(game.body.y, 3.0 * SIZE, 0.03);
        let down = (BEAT_LENGTH / game.speed.per_tick()) as u32 - 1;
        assert_eq!(game.wait(down), []);
        assert_near(game.body.y, SIZE, 0.05);
    }
}

#[test]
fn a_sinking_lift_crushes_a_player_who_is_still_under_it() {
    assert_eq!(kinds(&before("short\n...dd\n.\n.").wait(90)), [""; 0]);
    assert_eq!(kinds(&before("long\n...dddddddd\n.\n.").wait(90)), ["crashed"]);
}

#[test]
fn an_updraught_lifts_only_a_player_who_is_in_the_air() {
    let wind = "wind
                ..~~~~~~
                ..~~~~~~
                ..~~~~~~
                ..~~~~~~
                ..~~~~~~";
    assert_eq!(highest(&heights(&mut before(wind), 12.0)), 0.0);
    let mut game = before(wind);
    game.press();
    assert!(highest(&heights(&mut game, 12.0)) > 4.0);
}

#[test]
fn a_portal_turns_gravity_over_until_the_next_one_or_the_top_of_the_sky() {
    let mut game = before(
        "roof
         ################
         ..............v
         ..............v
         .
         ..a",
    );
    assert_eq!(kinds(&game.wait(40)), ["flipped", "landed"]);
    assert_near(game.body.y, 3.0 * SIZE, 0.001);
    game.press();
    assert!(game.body.y < 3.0 * SIZE, "a jump goes down");
    assert_eq!(kinds(&game.wait(120)), ["landed", "flipped", "landed"]);
    assert_eq!(game.body.y, 0.0);

    assert_eq!(kinds(&before("no roof\n..a").wait(150)), ["flipped", "flipped", "landed"]);
}

#[test]
fn a_press_at_an_orb_or_just_before_it_jumps_from_its_height_and_is_no_trick() {
    for (ticks, has_pressed_early) in [(5, true), (12, false), (20, false)] {
        let mut game = before("orb\n...@\n.\n.");
        game.shape_state.shape = Shape::Square;
        game.press();
        game.wait(ticks);
        let at_once = game.press();
        assert_eq!(at_once.is_empty(), has_pressed_early);
        assert_eq!(kinds(&[at_once, game.wait(5)].concat()), ["orb_used"]);
        assert_eq!([game.press(), game.wait(1)].concat(), [], "an orb works once");
        assert_near(highest(&heights(&mut game, 12.0)), 2.0 * SIZE + 1.2, 0.02);
    }
}

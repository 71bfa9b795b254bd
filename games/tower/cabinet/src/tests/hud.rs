//! Tests the values that the HUD shows, and where it shows them.

use quarters_canvas::glam::vec2;
use quarters_canvas::{Quality, Viewport};
use quarters_rules::{GameEvent, Ticks};

use super::*;
use crate::hud::incoming_anchor;
use crate::hud::values::{Bar, DamageIcon, HudValues, bars, damage_icons};

#[test]
fn incoming_damage_is_icons_largest_first() {
    use DamageIcon::*;
    assert_eq!(damage_icons(53), [Red, Yellow, Blue, Green]);
    assert_eq!(damage_icons(22), [Yellow, Yellow, Blue, Green, Green]);
    assert_eq!(damage_icons(0), []);
}

#[test]
fn ten_bars_show_lines_blue_past_ten_and_red_at_three_or_fewer() {
    let picture = |lines| bars(lines).map(|bar| [".", "g", "b", "r"][bar as usize]).concat();
    assert_eq!([3, 4, 10].map(picture), ["rrr.......", "gggg......", "gggggggggg"]);
    assert_eq!([12, 20].map(picture), ["bbgggggggg", "bbbbbbbbbb"]);
    assert_eq!(bars(0), [Bar::Empty; 10]);
}

#[test]
fn the_meter_is_three_arcs_and_the_line_timer_fills_its_disc() {
    let mut game = Topplers::start(&Setup::default(), Seed(1));
    game.phase = Phase::Playing;
    game.round[Seat::FIRST].meter = 125;
    for _ in 0..900 {
        game.tick(&[Input::default(); 2], &mut Vec::new());
    }
    let values = HudValues::of(&game.round, Seat::FIRST);
    assert_eq!(
        (values.meter, values.line_timer, values.seconds_to_line),
        ([1.0, 0.25, 0.0], 0.5, 15)
    );
}

#[test]
fn the_combo_count_and_the_warning_follow_the_timers_and_are_never_stale() {
    let mut last = None::<HudValues>;
    let mut interruptions = 0;
    let mut landings = 0;
    bot_round([3, 3], 1, |game, events| {
        let now = HudValues::of(&game.round, Seat::FIRST);
        let Some(before) = last.replace(now.clone()) else { return };
        let happened = |kind| events.iter().any(|event| event.kind() == kind);
        if let Some(&Event::At(Seat::FIRST, SeatEvent::Matched { step, .. })) =
            events.iter().find(|event| event.kind() == "matched")
        {
            assert_eq!(now.combo.map(|combo| (combo.step, combo.left)), Some((step, 1.0)));
        }
        if happened("matched") {
            assert_eq!(now.comeback, 0.0);
            interruptions += u32::from(before.comeback > 0.0);
        } else if happened("damage_landed") && !before.incoming.is_empty() {
            assert_eq!(
                (before.warning, before.comeback),
                (1.0, 1.0 - Ticks::ONE.fraction_of(game.rules.comeback_time))
            );
            assert_eq!((now.warning, now.comeback), (0.0, 0.0));
            landings += 1;
        } else if !now.incoming.is_empty() {
            assert!(now.warning >= before.warning, "the sign only fades in");
            assert!(
                now.combo.zip(before.combo).is_none_or(|(now, before)| now.left <= before.left)
            );
        }
    });
    assert!(interruptions > 0 && landings > 0);
}

#[test]
fn each_part_of_the_hud_is_in_its_corner() {
    let people = [Occupant::Person, Occupant::Person];
    let mut canvas = Canvas::new(Viewport::new(1280, 720, 1.0), Quality::High);
    bot_round([3, 3], 1, |game, _| {
        if canvas.items().is_empty() && game.round[Seat::FIRST].combo.is_some() {
            Scene::new(Frame::of(game, &[]), None).draw(Frame::of(game, &people), &mut canvas);
        }
    });
    let quadrant = |wanted| {
        canvas
            .texts()
            .find(|(text, _)| *text == wanted)
            .map(|(_, area)| (area.center() / vec2(320.0, 360.0)).floor())
    };
    assert_eq!(
        ["Combo", "Lines", "Player 1"].map(quadrant),
        [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)].map(Some)
    );
    assert!(incoming_anchor(canvas.bounds()).max_element() < 100.0);
}

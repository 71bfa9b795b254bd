//! Tests that text stays off the gems and the bullets, and of what the panel over the board says.

use quarters_cabinet::Saved;
use quarters_canvas::{Canvas, Quality, Rect};

use super::*;
use crate::hud::notice::Notice;

#[test]
fn no_text_lies_on_the_board_or_among_bullets_and_the_panel_holds_all_that_it_says() {
    let setups = [
        Setup { mode: Mode::Tutorial, ..Setup::default() },
        Setup {
            mode: Mode::Practice,
            stage: Stage::ALL[3],
            ship: ShipModel::Locket,
            ..Setup::default()
        },
        Setup {
            mode: Mode::Practice,
            stage: Stage::ALL[5],
            ship: ShipModel::Rascal,
            ..Setup::default()
        },
    ];
    let mut canvases = [(1280, 720), (390, 844), (844, 390)]
        .map(|(width, height)| Canvas::new(Viewport::new(width, height, 1.0), Quality::Low));
    for setup in setups {
        let mut ticks_with_bullets = 0;
        watch(setup, "4", |scene, frame, _, _| {
            let game = frame.game;
            ticks_with_bullets =
                if game.field.bullets.is_empty() { 0 } else { ticks_with_bullets + 1 };
            if !game.age.0.is_multiple_of(60) || game.ending.is_some() {
                return;
            }
            for canvas in &mut canvases {
                canvas.begin(canvas.viewport(), Quality::Low);
                Subject::draw(scene, frame, canvas);
                let layout = Layout::new(canvas.safe_area());
                let scale = canvas.viewport().pixels_per_unit();
                let notice = Notice::of(&scene.tips, frame);
                for (text, pixels) in canvas.texts().filter(|(text, _)| !text.is_empty()) {
                    let area = Rect { min: pixels.min / scale, max: pixels.max / scale };
                    let is_fuse_count = text.parse::<u8>().is_ok();
                    assert!(is_fuse_count || area.intersect(layout.board).is_empty(), "{text}");
                    // A banner takes a few ticks to fade.
                    assert!(
                        ticks_with_bullets < 10 || area.intersect(layout.field).is_empty(),
                        "{text}"
                    );
                    if text == notice.text {
                        assert_eq!(area.intersect(layout.notice.inset(-2.0)), area, "{text}");
                    }
                }
            }
        });
    }
}

/// Plays a stage, and returns each heading that the panel showed.
fn headings(save: &mut Saved<Save>) -> Vec<String> {
    let setup = Setup { mode: Mode::Practice, ..Setup::default() };
    let mut scene = Scene::new(&BulletHell::start(&setup, Seed(1)), Some(save));
    let mut headings = Vec::new();
    quarters_rules::looping::watch_bots::<BulletHell>(&setup, Seed(1), "3", |_, game, events| {
        let frame = Frame::of(game, &[Occupant::Person]);
        for event in events {
            Subject::react(&mut scene, frame, event, &mut Cues::default());
            Subject::credit(&mut scene, save, frame, event);
        }
        Subject::animate(&mut scene, frame, 1.0 / 60.0, &mut Cues::default());
        headings.push(Notice::of(&scene.tips, frame).heading);
    });
    headings.dedup();
    headings
}

#[test]
fn each_thing_is_explained_when_it_is_first_met_and_not_in_a_later_run() {
    let mut save = Saved::default();
    let [first, second] = [(); 2].map(|()| headings(&mut save));
    for tip in ["Missiles", "Ring", "Flame: 4 in a line", "Ember", "Counter the boss"] {
        assert!(first.contains(&tip.into()) && !second.contains(&tip.into()), "{tip}: {first:?}");
    }
    for always in ["Wingman", "Double Date", "Old Flame", "Head Spin"] {
        assert!(second.contains(&always.into()), "{always}");
    }
}

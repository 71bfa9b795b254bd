//! Tests Uber Shape's cabinet: the sky, colour contrast, the view, the magnet's effects, saved
//! progress, the shop, the goals and the sound.

use quarters_cabinet::solo::{Career, ItemKind, ItemStatus};
use quarters_canvas::drawing::Drawing;
use quarters_canvas::drawing::Placement::{Fit, Stretch};
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Quality, Viewport};
use quarters_rules::looping::watch_bots;
use quarters_rules::{Game, Seed};
use quarters_synth::testing;
use shape_rules::dimensions::{SKY_COLORS, VIEW_WIDTH};
use shape_rules::{Face, Magnet, Palette, Pickup, PickupKind, Trail};

use super::*;
use crate::palette::PaletteColors;
use crate::shop::{FACE, HEAD_START, MAGNET, PALETTE, SHIELD, TRAIL};
use crate::world::sky::{COLORS, Sky};
use crate::world::{View, land};

const TICK: f32 = 1.0 / 60.0;

fn frame(game: &Runner) -> Frame<'_> {
    Frame::of(game, &[Occupant::Person])
}

/// A bot plays a run that is credited as a person's would be.
fn credited_run(save: &mut Saved<Save>, seed: u64, bot: &str) -> Runner {
    let setup = save.setup(Course::Fresh);
    let mut scene = Scene::new(frame(&Runner::start(&setup, Seed(seed))), Some(save));
    watch_bots(&setup, Seed(seed), bot, |_, game, events: &[Event]| {
        for event in events.iter() {
            UberShape::credit(&mut scene, save, frame(game), event);
        }
    })
}

fn owning(items: &[(&ShopItem, u32)]) -> Saved<Save> {
    let owned = items.iter().map(|(item, count)| (item.id.into(), *count)).collect();
    let mut save = Saved::<Save>::default();
    save.rebase(Save { career: Career { owned, ..Career::default() }, ..Save::default() });
    save
}

/// Where a sprite's middle is drawn each time, and how opaque.
fn sprites(scene: &Scene, game: &Runner, id: &str) -> Vec<(Vec2, f32)> {
    let mut canvas = Canvas::new(Viewport::new(1280, 720, 1.0), Quality::High);
    scene.draw(frame(game), &mut canvas);
    let found = canvas.items().iter().filter_map(|item| match item.drawing {
        Drawing::Sprite { sprite, placement: Fit(area) | Stretch(area), .. } if sprite.id == id => {
            Some((item.transform.transform_point2(area.center()), item.opacity))
        }
        _ => None,
    });
    found.filter(|(at, _)| at.y > 100.0).collect()
}

#[test]
fn the_sky_blends_linearly_through_its_colours_and_wraps() {
    assert!(COLORS.len() > 8);
    let seconds_in = |seconds| Sky::at(TimeOfDay::default().sky_position(Ticks::seconds(seconds)));
    for (seconds, from, to, part) in
        [(0, 0, 1, 0.0), (10, 0, 1, 0.25), (100, 2, 3, 0.5), (470, 11, 0, 0.75), (480, 0, 1, 0.0)]
    {
        let expected = Color::hex(COLORS[from][0]).mix(Color::hex(COLORS[to][0]), part);
        assert!(seconds_in(seconds).color.rgba().abs_diff_eq(expected.rgba(), 1e-5), "{seconds} s");
    }
}

#[test]
fn the_sky_tints_every_layer() {
    let [noon, midnight] = [2.0, 8.0].map(|position| land::tints(Sky::at(position)));
    assert!(noon.iter().zip(midnight).all(|(day, night)| day.contrast(night) > 2.0));
}

#[test]
fn platforms_and_pickups_have_a_contrast_of_three_against_every_sky() {
    let palettes = shop::SHOP_CATEGORIES[3]
        .items
        .iter()
        .map(|item| PaletteColors::of(item.id.parse().unwrap()));
    let mut two_tones: Vec<_> = palettes.map(|colors| [colors.stone, colors.rim]).collect();
    two_tones.extend([[art::OUTLINE, Color::WHITE], [art::OUTLINE, quarters_cabinet::theme::GOLD]]);
    for sky in (0..40 * SKY_COLORS).map(|second| Sky::at(second as f32 / 40.0)) {
        let gradient = (0..=10).map(|step| sky.color.mix(sky.horizon, step as f32 / 10.0));
        for behind in gradient.chain(land::tints(sky)) {
            let stands_out =
                |tones: &[Color; 2]| tones.iter().any(|tone| tone.contrast(behind) >= 3.0);
            assert!(two_tones.iter().all(stands_out), "{sky:?}");
        }
    }
}

#[test]
fn the_view_has_one_width_in_any_window_with_the_player_a_quarter_across() {
    for (width, height) in [(1280.0, 720.0), (487.0, 1055.0), (1040.0, 480.0), (2560.0, 720.0)] {
        let view = View::new(Rect::new(0.0, 0.0, width, height), 0.0, 0.0);
        assert!((view.area.width() / view.unit - VIEW_WIDTH).abs() < 0.001);
        assert!((view.origin.x - view.area.at(0.25, 0.0).x).abs() < 0.001);
    }
}

#[test]
fn the_magnet_shows_while_it_pulls_and_a_coin_fades_where_it_was_taken() {
    let mut game = Runner::start(&Setup { magnet: Magnet::STRONGEST, ..Setup::default() }, Seed(1));
    game.pickups = vec![Pickup::new(PickupKind::Coin, 1.0, 3.0)];
    let mut scene = Scene::new(frame(&game), None);
    let cues = &mut Cues::default();
    assert_eq!(sprites(&scene, &game, "magnet"), []);
    let mut coins = Vec::new();
    for _ in 0..26 {
        let mut events = Vec::new();
        game.tick(&[Input::default()], &mut events);
        for event in events.iter() {
            scene.react(frame(&game), event, cues);
        }
        scene.animate(frame(&game), TICK, cues);
        coins.extend(sprites(&scene, &game, "coin").iter().filter(|(at, _)| at.x < 500.0));
        assert_eq!(sprites(&scene, &game, "magnet").len(), 1);
    }
    let fading: Vec<&(Vec2, f32)> = coins.iter().filter(|(_, opacity)| *opacity < 1.0).collect();
    assert!(fading.len() > 5 && game.stats.coins == 1);
    assert!(
        fading.windows(2).all(|pair| pair[0].0.distance(pair[1].0) < 0.01 && pair[1].1 < pair[0].1)
    );
}

#[test]
fn coins_are_kept_and_so_are_records_and_the_time_of_day() {
    let mut save = Saved::default();
    let runs = [1, 2].map(|seed| credited_run(&mut save, seed, "2"));
    let done = goals::GOALS.list.iter().filter(|goal| save.career.has_done(goal));
    let earned = runs.iter().map(|run| run.stats.coins).chain(done.map(|goal| goal.coins)).sum();
    assert_eq!((save.career.coins, save.career.runs), (earned, 2));
    assert_eq!(Some(save.career.best_distance), runs.iter().map(Runner::metres).max());
    assert_eq!(save.time_of_day, TimeOfDay::default().after(runs[0].age).after(runs[1].age));
    assert!(save.career.goals_done.len() >= 3);
}

#[test]
fn a_beginners_first_three_runs_pay_for_an_item() {
    let can_shop = |player: &u64| {
        let mut save = Saved::default();
        for run in 0..3 {
            credited_run(&mut save, 3 * player + run, "1");
        }
        shop::SHOP_CATEGORIES
            .iter()
            .flat_map(|category| category.items)
            .any(|item| save.career.can_afford(item))
    };
    assert!((0..40).filter(can_shop).count() >= 38);
}

#[test]
fn a_run_uses_up_one_shield_and_one_head_start_and_keeps_the_magnet() {
    let mut save = owning(&[(&MAGNET, 2), (&SHIELD, 2), (&HEAD_START, 1)]);
    let run = credited_run(&mut save, 1, "1");
    assert!(run.setup.shield && run.metres() > 300);
    assert_eq!([&MAGNET, &SHIELD, &HEAD_START].map(|item| save.career.count(item)), [2, 1, 0]);
}

#[test]
fn purchases_are_off_on_the_daily_course() {
    let save = owning(&[(&MAGNET, 77), (&SHIELD, 1), (&HEAD_START, 1)]);
    assert_eq!(save.setup(Course::Daily), Setup::default());
    assert_eq!(save.setup(Course::Fresh).magnet, Magnet::STRONGEST);
}

#[test]
fn every_outfit_can_be_worn_and_the_free_ones_are_the_defaults() {
    for item in shop::SHOP_CATEGORIES.iter().flat_map(|category| category.items) {
        let ItemKind::Outfit { slot, price } = item.kind else { continue };
        let mut save = Save::default();
        assert_eq!(save.career.item_status(item) == ItemStatus::Worn, price == 0);
        save.career.earn(price);
        save.career.buy(item, price);
        let look = save.look();
        let worn: &str = match slot {
            FACE => Face::into(look.face),
            TRAIL => Trail::into(look.trail),
            PALETTE => Palette::into(look.palette),
            _ => panic!("{slot}"),
        };
        assert_eq!(worn, item.id);
    }
}

#[test]
fn there_are_three_goals_at_a_time_from_at_least_twenty_four() {
    let ids: std::collections::BTreeSet<_> = goals::GOALS.list.iter().map(|goal| goal.id).collect();
    assert!(ids.len() >= 24 && ids.len() == goals::GOALS.list.len());
    assert_eq!(goals::GOALS.active(&Career::default()).count(), 3);
}

#[test]
fn each_tune_is_a_complete_arrangement() {
    for tune in sounds::TUNES {
        testing::assert_finished(tune);
    }
}

#[test]
fn the_warning_of_a_wrong_shape_stands_clear_of_the_music() {
    testing::assert_warnings_stand_clear(&[sounds::FASTER], &[&sounds::RUN]);
}

#[test]
fn a_whole_run_sounds_clean_and_its_pulse_follows_the_speed() {
    let setup =
        Setup { magnet: Magnet::STRONGEST, shield: true, head_start: true, ..Setup::default() };
    let mut scene = Scene::new(frame(&Runner::start(&setup, Seed(3))), Some(&Save::default()));
    let mut frames = Vec::new();
    let mut tempos = Vec::new();
    watch_bots(&setup, Seed(3), "3", |_, game: &Runner, events| {
        let mut cues = Cues::default();
        for event in events.iter() {
            scene.react(frame(game), event, &mut cues);
        }
        let sounds = cues.effects.len() + usize::from(cues.stinger.is_some());
        assert!(sounds == events.len(), "every event is heard");
        scene.animate(frame(game), TICK, &mut cues);
        tempos.push((game.speed, cues.music.unwrap().tempo));
        frames.push(cues);
    });
    tempos.pop();
    assert!(tempos.windows(2).all(|pair| pair[0].0 >= pair[1].0 || pair[0].1 <= pair[1].1));
    assert!(tempos.iter().any(|&(_, tempo)| tempo != 1.0));
    testing::assert_clean(frames);
}

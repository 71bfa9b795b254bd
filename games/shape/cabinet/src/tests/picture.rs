//! Tests the sky, colour contrast, the view and the magnet's effects.

use super::*;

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
    let [noon, midnight] =
        [2.0, 8.0].map(|position| land::tints(Sky::at(position), Place::inside(World::Meadow)));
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
        for behind in gradient
            .chain(World::ALL.into_iter().flat_map(|it| land::tints(sky, Place::inside(it))))
        {
            let stands_out =
                |tones: &[Color; 2]| tones.iter().any(|tone| tone.contrast(behind) >= 3.0);
            assert!(two_tones.iter().all(stands_out), "{sky:?}");
        }
    }
}

#[test]
fn every_window_shows_as_far_ahead_at_any_zoom() {
    for (width, height) in [(1280.0, 720.0), (487.0, 1055.0), (1040.0, 480.0), (2560.0, 720.0)] {
        for pull_back in [0.0, 1.0] {
            let view = View::new(Rect::new(0.0, 0.0, width, height), 0.0, 0.0, pull_back);
            assert!((view.point(VIEW_AHEAD, 0.0).x - view.area.max.x).abs() < 0.01, "{width}");
        }
    }
}

#[test]
fn the_figure_is_28_pixels_across_on_an_upright_phone() {
    let phone = Viewport::new(390, 844, 1.0);
    let view = View::new(phone.bounds(), 0.0, 0.0, 1.0);
    assert!(
        view.rect([-SIZE / 2.0, SIZE / 2.0], [0.0, SIZE]).width() * phone.pixels_per_unit() >= 28.0
    );
}

#[test]
fn each_world_has_its_own_skyline_weather_life_and_tune() {
    for (index, a) in World::ALL.map(Theme::of).iter().enumerate() {
        for b in &World::ALL.map(Theme::of)[..index] {
            assert!(a.skyline != b.skyline && a.weather != b.weather && a.life != b.life);
            assert_ne!(a.tune.name, b.tune.name);
        }
    }
}

#[test]
fn all_content_has_its_words() {
    use quarters_rules::RulesTable;
    let mut words = Vec::new();
    for world in World::ALL.map(World::name) {
        words.extend([text_for!("shape-world", world), text_for!("shape-mechanic", world)]);
    }
    for &(name, file) in shape_rules::Rules::newest().set_courses {
        assert_eq!(text_for!("shape-course", name), file.parse::<Draft>().unwrap().title);
        words.push(text_for!("shape-idea", name));
    }
    for shape in shape_rules::Shape::ALL.map(<&str>::from) {
        words.extend([text_for!("shape-name", shape), text_for!("shape-trick", shape)]);
    }
    words.extend(shape_rules::Cell::IN_COURSES.map(|it| text_for!("shape-cell", it.into())));
    words.extend(shape_rules::StyleMove::ALL.map(|it| text_for!("shape-move", it.into())));
    words.extend(
        shape_rules::solver::Difficulty::ALL.map(|it| text_for!("shape-difficulty", it.into())),
    );
    assert!(words.iter().all(|word| !word.is_empty()));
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

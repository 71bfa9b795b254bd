mod classes;
mod lookout;
mod modes;

use quarters_cabinet::{Action, ActionSet};
use quarters_canvas::glam::{Vec3, vec2};
use quarters_canvas::{Quality, Rect, Viewport};
use quarters_rules::{Game, GameEvent, Seed, Ticks};
use quarters_synth::listening;
use tower_rules::dimensions::BLOCK;
use tower_rules::{Direction, Phase, SeatEvent};

use super::*;
use crate::controls::{GRAB, Hands, LEFT, RIGHT};
use crate::hud::readout::{Bar, DamageIcon, Readout, bars, damage_icons};
use crate::layout::{Role, panes};
use crate::names::Level;
use crate::view::{Sight, View};

const TICK: f32 = 1.0 / 60.0;

/// Two bots play a round. `watch` sees the game and the events after each tick.
fn bot_round(levels: [usize; 2], seed: u64, watch: impl FnMut(&Topplers, &[Event])) {
    bot_game(&Setup::default(), levels, seed, watch);
}

fn bot_game(
    setup: &Setup,
    levels: [usize; 2],
    seed: u64,
    mut watch: impl FnMut(&Topplers, &[Event]),
) {
    let mut game = Topplers::start(setup, Seed(seed));
    let mut bots =
        [0, 1].map(|n| (Topplers::BOTS[levels[n] - 1].create)(Seed(seed + n as u64).stream("bot")));
    while !game.status().is_over() {
        let (inputs, mut events) =
            (Seat::BOTH.map(|seat| bots[seat.index()].input(&game, seat)), Vec::new());
        game.tick(&inputs, &mut events);
        watch(&game, &events);
    }
}

#[test]
fn fixed_incoming_damage_is_icons_largest_first() {
    use DamageIcon::*;
    assert_eq!(damage_icons(53), [Red, Yellow, Blue, Green]);
    assert_eq!(damage_icons(22), [Yellow, Yellow, Blue, Green, Green]);
    assert_eq!(damage_icons(0), []);
}

#[test]
fn fixed_ten_bars_show_lines_blue_past_ten_and_red_at_three_or_fewer() {
    let picture = |lines| bars(lines).map(|bar| [".", "g", "b", "r"][bar as usize]).concat();
    assert_eq!([3, 4, 10].map(picture), ["rrr.......", "gggg......", "gggggggggg"]);
    assert_eq!([12, 20].map(picture), ["bbgggggggg", "bbbbbbbbbb"]);
    assert_eq!(bars(0), [Bar::Empty; 10]);
}

#[test]
fn fixed_the_meter_is_three_arcs_and_the_line_timer_fills_its_disc() {
    let mut game = Topplers::start(&Setup::default(), Seed(1));
    game.phase = Phase::Playing;
    game.round[Seat::FIRST].meter = 125;
    (0..900).for_each(|_| game.tick(&[Input::default(); 2], &mut Vec::new()));
    let readout = Readout::of(&game.round, Seat::FIRST);
    assert_eq!(
        (readout.meter, readout.line_timer, readout.seconds_to_line),
        ([1.0, 0.25, 0.0], 0.5, 15)
    );
}

#[test]
fn fixed_the_combo_count_and_the_warning_follow_the_timers_and_are_never_stale() {
    let (mut last, mut interruptions, mut landings) = (None::<Readout>, 0, 0);
    bot_round([3, 3], 1, |game, events| {
        let now = Readout::of(&game.round, Seat::FIRST);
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
fn fixed_each_part_of_the_hud_is_in_its_corner() {
    let people = [Occupant::Person, Occupant::Person];
    let mut canvas = Canvas::new(Viewport::new(1280, 720, 1.0), Quality::High);
    bot_round([3, 3], 1, |game, _| {
        if canvas.items().is_empty() && game.round[Seat::FIRST].combo.is_some() {
            Scene::new(Frame::of(game, &[])).draw(Frame::of(game, &people), &mut canvas);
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
    assert!(hud::incoming_anchor(canvas.bounds()).max_element() < 100.0);
}

#[test]
fn fixed_the_game_over_menu_offers_a_rematch_and_the_characters() {
    let Info { again, change: (label, screen), .. } = TowerTopplers::INFO;
    assert_eq!((again, label), ("Rematch", "Characters"));
    assert!(Lobby::at(screen, &[]).is_some());
}

#[test]
fn two_people_split_the_screen_evenly_and_a_rival_is_smaller_or_inset() {
    let layout = |size, person| panes(Rect::of_size(size), Rect::of_size(size), person);
    let (wide, phone) = (vec2(1280.0, 720.0), vec2(487.0, 1055.0));
    for size in [wide, phone] {
        let [first, second] = layout(size, None);
        assert_eq!(first.area.size(), second.area.size());
    }
    let [own, rival] = layout(wide, Some(Seat::FIRST));
    assert!(rival.area.width() < own.area.width() && rival.scale() < own.scale());
    assert_eq!(layout(phone, Some(Seat::FIRST))[1].role, Role::Inset);
}

#[test]
fn a_rival_never_covers_the_gauges_in_any_window() {
    for (width, height) in [(640, 360), (640, 480), (700, 700), (390, 844), (500, 600)] {
        let bounds = Viewport::new(width, height, 1.0).bounds();
        let gauges = { bounds }.cut_left(120.0).cut_bottom(350.0);
        let [_, rival] = panes(bounds, bounds, Some(Seat::FIRST));
        assert!(rival.area.intersect(gauges).is_empty(), "{width} × {height}");
    }
}

#[test]
fn the_camera_never_jerks_and_keeps_the_player_and_the_rows_below_in_view() {
    let area = Rect::new(0.0, 0.0, 640.0, 720.0);
    let (mut view, mut turns) = (None, Vec::new());
    bot_round([5, 5], 2, |game, _| {
        let sight = Sight::new(game, Seat::FIRST, 1.0, false);
        let view = view.get_or_insert_with(|| View::new(&sight));
        view.animate(&sight, TICK);
        turns.push(view.turn());
        let player = &game.round[Seat::FIRST].player;
        let feet = vec2(player.x.now as f32, player.y.now as f32).extend(0.0) / BLOCK as f32;
        for point in [feet + Vec3::Y * 1.3, feet.with_y((feet.y - 7.0).max(0.5))] {
            let shown = view.lens(&sight, area, 1.0).project_visible(point);
            assert!(
                shown.is_some_and(|(at, _)| area.contains(at)),
                "{point} at {}",
                game.round.age
            );
        }
    });
    let hardest_push =
        turns.windows(3).map(|turn| (turn[2] - 2.0 * turn[1] + turn[0]).abs()).fold(0.0, f32::max);
    assert!(hardest_push < 0.02, "a walk of 0.1 columns a tick is taken up at {hardest_push}");
}

fn controls(held: &[Action], pressed: &[Action]) -> Controls {
    let set = |actions: &[Action]| actions.iter().copied().collect::<ActionSet>();
    Controls { held: set(held), pressed: set(pressed), ..Controls::default() }
}

#[test]
fn with_both_directions_down_the_later_one_wins() {
    let (game, mut hands) = (Topplers::start(&Setup::default(), Seed(1)), Hands::default());
    let steps = [
        controls(&[LEFT], &[LEFT]),
        controls(&[LEFT, RIGHT], &[RIGHT]),
        controls(&[LEFT, RIGHT], &[]),
        controls(&[LEFT], &[]),
    ];
    let headings =
        steps.map(|controls| hands.input(&game.round[Seat::FIRST].player, &controls).heading);
    assert_eq!(
        headings,
        [Direction::Left, Direction::Right, Direction::Right, Direction::Left].map(Some)
    );
}

#[test]
fn grab_can_be_a_toggle() {
    let (mut game, mut hands) = (Topplers::start(&Setup::default(), Seed(1)), Hands::default());
    game.phase = Phase::Playing;
    let holding = [true, false, false, true, false, true].map(|taps| {
        let grab: &[Action] = if taps { &[GRAB] } else { &[] };
        let controls = Controls { toggles: [GRAB].into_iter().collect(), ..controls(grab, grab) };
        let input = hands.input(&game.round[Seat::FIRST].player, &controls);
        game.tick(&[input, Input::default()], &mut Vec::new());
        game.round[Seat::FIRST].player.hold().is_some()
    });
    assert_eq!(holding, [true, true, true, false, false, true]);
}

#[test]
fn a_win_over_the_computer_goes_on_the_record() {
    let (mut save, occupants) = (Saved::<Save>::default(), [Occupant::Person, Occupant::bot(1)]);
    let mut ending = None;
    bot_round([4, 1], 1, |game, events| {
        events.iter().for_each(|event| save::credit(&mut save, Frame::of(game, &occupants), event));
        ending = Some((game.round[Seat::FIRST].tally, save.summary(Frame::of(game, &occupants))));
    });
    let (tally, summary) = ending.unwrap();
    assert_eq!(
        (save.games_played, save.matches_made, save.best_combo),
        (1, tally.matches, tally.best_combo)
    );
    assert_eq!(
        (&*summary.headline, &*summary.caption),
        ("You win!", "Against the Rookie: 1 won, 0 lost")
    );
    assert_eq!(save.against_level.keys().collect::<Vec<_>>(), [&Level::ALL[0]]);
}

#[test]
fn both_tunes_are_finished() {
    listening::assert_finished(&sounds::BATTLE);
    listening::assert_finished(&sounds::LOBBY);
}

#[test]
fn the_busiest_round_at_full_volume_never_clips_clicks_or_falls_silent() {
    for classes in [[Class::Mason, Class::Sapper], [Class::Warden, Class::Duelist]] {
        let (people, mut scene, mut frames) =
            ([Occupant::Person, Occupant::Person], None, Vec::new());
        bot_game(&Setup { classes, ..Setup::default() }, [5, 5], 1, |game, events| {
            let (scene, mut cues) =
                (scene.get_or_insert_with(|| Scene::new(Frame::of(game, &[]))), Cues::default());
            let frame = Frame::of(game, &people);
            events.iter().for_each(|event| TowerTopplers::react(scene, frame, event, &mut cues));
            TowerTopplers::animate(scene, frame, TICK, &mut cues);
            frames.push(cues);
        });
        frames.extend(std::iter::repeat_n(Cues::default(), 150));
        listening::assert_clean(frames);
    }
}

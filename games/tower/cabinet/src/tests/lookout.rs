use tower_rules::{Make, Slot};

use super::*;
use crate::hud::lookout::{APART, Lookout};
use crate::view::center_of;

const AREA: Rect = Rect::new(0.0, 0.0, 640.0, 720.0);

#[test]
fn fixed_an_icon_never_shows_for_a_frame_when_its_blocks_are_in_view() {
    let (mut hidden_frames, mut in_view_frames) = (0, 0);
    for seed in 0..12 {
        let (mut view, mut lookout) = (None, Lookout::default());
        let setup = Setup { classes: [Class::Sapper; 2], ..Setup::default() };
        bot_game(&setup, [3, 4], seed, |game, _| {
            let (sight, own) =
                (Sight::new(game, Seat::FIRST, 1.0, false), &game.round[Seat::FIRST]);
            let view = view.get_or_insert_with(|| View::new(&sight));
            view.animate(&sight, TICK);
            lookout.animate(own, TICK);
            let lens = view.lens(&sight, AREA, 1.0);
            for (icon, is_bomb) in lookout.icons(lens).into_iter().zip([true, false]) {
                let blocks =
                    own.tower.explosives().filter(|it| (it.block.make == Make::Bomb) == is_bomb);
                let shows = |at| lens.face(at).is_some_and(|face| AREA.contains(face.translation));
                let in_view: Vec<_> = blocks.map(|it| shows(center_of(it.cell))).collect();
                if !in_view.is_empty() && !in_view.contains(&false) {
                    assert_eq!(icon, None, "seed {seed} at {}", game.round.age);
                    in_view_frames += 1;
                }
                hidden_frames += u32::from(icon.is_some_and(|icon| icon.opacity > 0.9));
            }
        });
    }
    assert!(hidden_frames > 1000 && in_view_frames > 1000, "{hidden_frames} and {in_view_frames}");
}

#[test]
fn fixed_icons_start_invisible_and_are_centred_alone_and_apart_together() {
    let throw = |game: &mut Topplers, slot| {
        game.tick(
            &[Input::default(), Input { ability: Some(slot), ..Input::default() }],
            &mut Vec::new(),
        );
    };
    let start = |seed| {
        let mut game =
            Topplers::start(&Setup { classes: [Class::Sapper; 2], ..Setup::default() }, Seed(seed));
        (game.phase, game.round[Seat::SECOND].meter) = (Phase::Playing, 300);
        game
    };
    let lands_round_the_back = |game: &Topplers| {
        let mut game = game.clone();
        Slot::BOTH.into_iter().for_each(|slot| throw(&mut game, slot));
        game.round[Seat::FIRST]
            .tower
            .explosives()
            .all(|it| (5..=7).contains(&it.cell.column.index()))
    };
    let mut game = (0..).map(start).find(lands_round_the_back).unwrap();
    let sight = Sight::new(&game, Seat::FIRST, 1.0, false);
    let (lens, mut lookout) = (View::new(&sight).lens(&sight, AREA, 1.0), Lookout::default());
    let mut after = |game: &Topplers, seconds| {
        lookout.animate(&game.round[Seat::FIRST], seconds);
        lookout.icons(lens).map(|icon| icon.map(|icon| (icon.across, icon.opacity > 0.99)))
    };
    throw(&mut game, Slot::First);
    assert_eq!(after(&game, 0.0), [None, None]);
    assert_eq!(after(&game, TICK), [Some((0.0, false)), None]);
    assert_eq!(after(&game, 1.0), [Some((0.0, true)), None]);
    throw(&mut game, Slot::Second);
    assert_eq!(after(&game, 1.0), [Some((-APART, true)), Some((APART, true))]);
}

//! Tests the HUD icons for explosives that are out of view.

use tower_rules::{BlockKind, Slot};

use super::*;
use crate::hud::offscreen_icons::{ICON_OFFSET, OffscreenIcons};
use crate::view::center_of;

const AREA: Rect = Rect::new(0.0, 0.0, 640.0, 720.0);

#[test]
fn an_icon_never_shows_for_a_frame_when_its_blocks_are_in_view() {
    let mut hidden_frames = 0;
    let mut in_view_frames = 0;
    for seed in 0..12 {
        let mut view = None;
        let mut offscreen_icons = OffscreenIcons::default();
        let setup = Setup { classes: [Class::Sapper; 2], ..Setup::default() };
        bot_game(&setup, [3, 4], seed, |game, _| {
            let snapshot = SeatSnapshot::new(game, Seat::FIRST, 1.0, false);
            let own = &game.round[Seat::FIRST];
            let view = view.get_or_insert_with(|| TowerView::new(&snapshot));
            view.animate(&snapshot, TICK);
            offscreen_icons.animate(own, TICK);
            let projection = view.projection(&snapshot, AREA, 1.0);
            for (icon, is_bomb) in offscreen_icons.icons(projection).into_iter().zip([true, false])
            {
                let blocks = own
                    .tower
                    .explosives()
                    .filter(|it| (it.block.kind == BlockKind::Bomb) == is_bomb);
                let shows =
                    |at| projection.face(at).is_some_and(|face| AREA.contains(face.translation));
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
fn icons_start_invisible_and_are_centred_alone_and_apart_together() {
    let throw = |game: &mut Topplers, slot| {
        game.tick(
            &[Input::default(), Input { ability: Some(slot), ..Input::default() }],
            &mut Vec::new(),
        );
    };
    let start = |seed| {
        let mut game =
            Topplers::start(&Setup { classes: [Class::Sapper; 2], ..Setup::default() }, Seed(seed));
        game.phase = Phase::Playing;
        game.round[Seat::SECOND].meter = 300;
        game
    };
    let lands_round_the_back = |game: &Topplers| {
        let mut game = game.clone();
        for slot in Slot::BOTH {
            throw(&mut game, slot);
        }
        game.round[Seat::FIRST]
            .tower
            .explosives()
            .all(|it| (5..=7).contains(&it.cell.column.index()))
    };
    let mut game = (0..).map(start).find(lands_round_the_back).unwrap();
    let snapshot = SeatSnapshot::new(&game, Seat::FIRST, 1.0, false);
    let projection = TowerView::new(&snapshot).projection(&snapshot, AREA, 1.0);
    let mut offscreen_icons = OffscreenIcons::default();
    let mut after = |game: &Topplers, seconds| {
        offscreen_icons.animate(&game.round[Seat::FIRST], seconds);
        offscreen_icons
            .icons(projection)
            .map(|icon| icon.map(|icon| (icon.across, icon.opacity > 0.99)))
    };
    throw(&mut game, Slot::First);
    assert_eq!(after(&game, 0.0), [None, None]);
    assert_eq!(after(&game, TICK), [Some((0.0, false)), None]);
    assert_eq!(after(&game, 1.0), [Some((0.0, true)), None]);
    throw(&mut game, Slot::Second);
    assert_eq!(after(&game, 1.0), [Some((-ICON_OFFSET, true)), Some((ICON_OFFSET, true))]);
}

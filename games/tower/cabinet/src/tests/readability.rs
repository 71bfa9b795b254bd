//! Tests that the blocks in play are large and vivid, and that no two players look alike.

use quarters_canvas::glam::{Vec3, vec2};
use quarters_canvas::{Quality, Viewport};
use tower_rules::{Cell, ColumnId, Rival};

use super::*;
use crate::figure::Outfit;
use crate::layout::Layout;
use crate::view::{SeatSnapshot, TowerView, center_of, cover};

#[test]
fn against_the_computer_the_block_underfoot_is_large_all_through_a_round() {
    for (width, height, least_pixels) in [(1280, 720, 72.0), (390, 844, 44.0), (844, 390, 44.0)] {
        let viewport = Viewport::new(width, height, 1.0);
        let canvas = Canvas::new(viewport, Quality::Low);
        let occupants = [Occupant::Person, Occupant::bot(3)];
        let mut view = None;
        let mut narrowest = f32::MAX;
        bot_game(&Setup::default(), [4, 4], 1, |game, _| {
            let snapshot = SeatSnapshot::new(game, Seat::FIRST, 1.0, false);
            let view = view.get_or_insert_with(|| TowerView::new(&snapshot));
            view.animate(&snapshot, TICK);
            if game.round[Seat::FIRST].player.hold().is_some_and(|hold| hold.roll.is_none())
                && game.phase == Phase::Playing
            {
                let pane = Layout::new(Frame::of(game, &occupants), &canvas).panes[0];
                let projection = view.projection(&snapshot, pane.bounds(), 1.0);
                let face = projection.face(snapshot.feet() - Vec3::Y / 2.0).unwrap();
                let units = face.transform_vector2(vec2(1.0, 0.0)).length();
                narrowest = narrowest.min(units * viewport.pixels_per_unit());
            }
        });
        assert!((least_pixels..200.0).contains(&narrowest), "{width} × {height}: {narrowest}");
    }
}

#[test]
fn the_row_that_rises_first_is_in_view_at_the_start() {
    let game = Topplers::start(&Setup::default(), Seed(1));
    let snapshot = SeatSnapshot::new(&game, Seat::FIRST, 1.0, false);
    let area = Viewport::default().bounds();
    let projection = TowerView::new(&snapshot).projection(&snapshot, area, 1.0);
    let face = projection.face(center_of(Cell { column: ColumnId::default(), row: 0 })).unwrap();
    assert!(area.contains(face.transform_point2(vec2(0.0, 0.5))));
    assert!(face.matrix2.y_axis.length() > 32.0);
}

#[test]
fn a_block_is_uncovered_if_it_is_a_top_or_lies_level_with_an_open_place() {
    let text = "goal: matches 9\nmoves: 9\ntower:\n# . #\n# . #\n# # #\n# # #";
    let setup = Setup { mode: Mode::Puzzle(text.parse().unwrap()), ..Setup::default() };
    let game = Topplers::start(&setup, Seed(1));
    let covers = |column| {
        let column = ColumnId::wrapping(column);
        let tower = &game.round[Seat::FIRST].tower;
        Vec::from_iter((0..tower[column].height()).map(|row| cover(tower, Cell { column, row })))
    };
    assert_eq!([covers(0), covers(1), covers(5)], [vec![2, 1, 0, 0], vec![1, 0], vec![3, 2, 1, 0]]);
}

#[test]
fn two_players_of_one_class_never_wear_the_same_outfit() {
    let mut everyone = vec![Occupant::Person, Occupant::Remote, Occupant::bot(3)];
    everyone.extend(Rival::ALL.iter().map(|rival| Occupant::bot(rival.name)));
    for first in &everyone {
        for second in &everyone {
            let occupants = [first.clone(), second.clone()];
            let [one, other] =
                Seat::BOTH.map(|seat| Outfit::for_seat(seat, [Class::Mason; 2], &occupants));
            assert_ne!(one, other, "{occupants:?}");
        }
    }
}

//! Moves a focus among tiles that lie anywhere on a page, by arrows or by pointer.

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Element, Rect};

use crate::{ControlAction, Nav, Ui, sounds};

/// A tile that lies to one side counts as this many times further off than one straight ahead.
const SIDEWAYS_COST: f32 = 3.0;

/// Which of a page's tiles has the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus(pub usize);

impl Focus {
    /// Answers this frame's input. True if the tile in focus has been chosen. Each tile is described
    /// as a button, and named by the text or the labels that are put in it afterwards.
    pub fn update(&mut self, ui: &mut Ui, tiles: &[Rect]) -> bool {
        let mut is_chosen = self.follow_input(ui, tiles);
        for (index, &tile) in tiles.iter().enumerate() {
            if let Some(action) = ui.control(Element::button(tile, "").focused(index == self.0)) {
                self.0 = index;
                is_chosen = action == ControlAction::Activate;
                ui.cues.play(if is_chosen { sounds::ACCEPT.cue() } else { sounds::MOVE.cue() });
            }
        }
        is_chosen
    }

    /// The same, for a page that describes its tiles itself.
    pub fn follow_input(&mut self, ui: &mut Ui, tiles: &[Rect]) -> bool {
        self.0 = self.0.min(tiles.len().saturating_sub(1));
        let before = self.0;
        let mut is_chosen = ui.input.nav() == Some(Nav::Accept);
        if let Some(nav) = ui.input.nav() {
            self.0 = neighbour(tiles, self.0, nav).unwrap_or(self.0);
        }
        for (index, &tile) in tiles.iter().enumerate() {
            let is_tapped = ui.input.tap_in(tile).is_some();
            if is_tapped || ui.input.hovers(tile) {
                self.0 = index;
                is_chosen |= is_tapped;
            }
        }
        if is_chosen {
            ui.cues.play(sounds::ACCEPT.cue());
        } else if self.0 != before {
            ui.cues.play(sounds::MOVE.cue());
        }
        is_chosen
    }

    /// How strongly a tile is highlighted.
    pub fn on(self, index: usize) -> f32 {
        f32::from(self.0 == index)
    }
}

/// The nearest tile that lies wholly past the middle of this one, in an arrow's direction.
fn neighbour(tiles: &[Rect], from: usize, nav: Nav) -> Option<usize> {
    let ahead = match nav {
        Nav::Up => Vec2::NEG_Y,
        Nav::Down => Vec2::Y,
        Nav::Left => Vec2::NEG_X,
        Nav::Right => Vec2::X,
        Nav::Accept | Nav::Back => return None,
    };
    let here = tiles.get(from)?.center();
    let mut nearest = None;
    let mut least_cost = f32::MAX;
    for (index, tile) in tiles.iter().enumerate() {
        let offset = here.max(tile.min).min(tile.max) - here;
        let cost = offset.dot(ahead) + SIDEWAYS_COST * offset.perp_dot(ahead).abs();
        if offset.dot(ahead) > 0.0 && cost < least_cost {
            nearest = Some(index);
            least_cost = cost;
        }
    }
    nearest
}

/// Divides an area into rows of equal tiles with gaps between them, in reading order.
pub fn tile_grid(area: Rect, count: usize, columns: usize, gap: f32) -> Vec<Rect> {
    let cells = Vec2::new(columns as f32, count.div_ceil(columns) as f32);
    let pitch = (area.size() + gap) / cells;
    let size = (pitch - gap).max(Vec2::ZERO);
    let corner = |index| pitch * Vec2::new((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| Rect::of_size(size).moved(area.min + corner(index))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_move_straight_across_a_grid_and_reach_a_wide_button_under_it() {
        let mut tiles = tile_grid(Rect::new(0.0, 0.0, 300.0, 200.0), 6, 3, 10.0);
        tiles.push(Rect::new(0.0, 220.0, 300.0, 50.0));
        let moves = |from| {
            [Nav::Up, Nav::Down, Nav::Left, Nav::Right].map(|nav| neighbour(&tiles, from, nav))
        };
        assert_eq!(moves(0), [None, Some(3), None, Some(1)]);
        assert_eq!(moves(5), [Some(2), Some(6), Some(4), None]);
        assert_eq!(moves(6)[0], Some(4));
    }
}

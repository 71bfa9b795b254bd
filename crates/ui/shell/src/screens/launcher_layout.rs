//! Works out the place and size of each cabinet in the launcher, with the chosen one largest.

use quarters_canvas::Rect;
use quarters_canvas::glam::vec2;

use crate::widgets::hall::CABINET_SIZE;

/// The size of a cabinet at the back, as a share of the front one's.
const BACK_SIZE: f32 = 0.62;
/// The gap between two cabinets, as a share of the front one's width.
const GAP: f32 = 0.036;

/// How far forward a cabinet stands, from 0 to 1.
pub fn focus_amount(index: usize, front: f32) -> f32 {
    1.0 - (index as f32 - front).abs().min(1.0)
}

/// The place of each of `count` cabinets. `front` is the number of the one that stands forward, and
/// is between two while they change over. It is as near the middle as shows the most of the others.
pub fn cabinet_areas(area: Rect, count: usize, front: f32) -> Vec<Rect> {
    let full = area.fit(CABINET_SIZE).size();
    let mut places = Vec::new();
    let mut left = 0.0;
    let mut focus = 0.0;
    for index in 0..count {
        let focus_amount = focus_amount(index, front);
        let size = full * (BACK_SIZE + (1.0 - BACK_SIZE) * focus_amount);
        let middle = left + size.x / 2.0;
        places.push(Rect::around(vec2(middle, area.center().y), size));
        left = left + size.x + GAP * full.x;
        focus += focus_amount * middle;
    }
    let spare = area.width() - (left - GAP * full.x);
    let start =
        if spare >= 0.0 { spare / 2.0 } else { (area.width() / 2.0 - focus).clamp(spare, 0.0) };
    places.into_iter().map(|place| place.moved(vec2(area.min.x + start, 0.0))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn whole_cabinets(area: Rect, front: usize) -> Vec<usize> {
        let places = cabinet_areas(area, 4, front as f32);
        (0..4).filter(|&it| area.inset(-0.1).intersect(places[it]) == places[it]).collect()
    }

    #[test]
    fn a_desktop_shows_every_cabinet_and_a_phone_the_front_one() {
        for front in 0..4 {
            assert_eq!(whole_cabinets(Rect::new(16.0, 100.0, 1248.0, 480.0), front), [0, 1, 2, 3]);
            assert_eq!(whole_cabinets(Rect::new(16.0, 150.0, 455.0, 760.0), front), [front]);
        }
    }
}

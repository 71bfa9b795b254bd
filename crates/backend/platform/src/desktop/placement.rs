//! Decides the window's first size and place: as it was left if that still fits a screen, and
//! otherwise as large as the main screen allows, up to 1280 × 720.

use quarters_canvas::glam::{UVec2, Vec2, vec2};
use quarters_host::WindowPlacement;

const USUAL_SIZE: Vec2 = vec2(1280.0, 720.0);
/// Room for the window's frame and a taskbar, in logical pixels. winit does not tell their sizes.
pub const FRAME_AND_TASKBAR: Vec2 = vec2(32.0, 100.0);
/// A smaller window was made by accident, or by a damaged file.
const MIN_SIDE: u32 = 200;
/// A window against a screen's edge has its invisible border beyond it.
const MAX_OVERHANG: f32 = 16.0;

/// A monitor, in physical pixels.
#[derive(Clone, Copy)]
pub struct Monitor {
    pub position: Vec2,
    pub size: UVec2,
    pub scale: f32,
}

impl Monitor {
    fn holds(&self, placement: WindowPlacement) -> bool {
        let size = UVec2::from(placement.size);
        let corner = placement.position.map_or(self.position, |[x, y]| vec2(x as f32, y as f32));
        let offset = corner - self.position;
        let is_inside = offset.min_element() >= -MAX_OVERHANG
            && (offset + size.as_vec2()).cmple(self.size.as_vec2() + MAX_OVERHANG).all();
        size.min_element() >= MIN_SIDE && is_inside
    }
}

pub fn still_fits(placement: WindowPlacement, monitors: &[Monitor]) -> bool {
    monitors.iter().any(|monitor| monitor.holds(placement))
}

/// The size for a first window, in logical pixels. `reserved` is what the screen needs for itself.
pub fn first_size(monitor: Option<Monitor>, reserved: Vec2) -> Vec2 {
    let Some(monitor) = monitor else { return USUAL_SIZE };
    let room = monitor.size.as_vec2() / monitor.scale - reserved;
    (USUAL_SIZE * (room / USUAL_SIZE).min_element().clamp(0.5, 1.0)).floor()
}

/// The corner that centres a first window, with its frame and a taskbar, on a monitor.
pub fn centred(monitor: Monitor, size: Vec2) -> Vec2 {
    let spare = monitor.size.as_vec2() - (size + FRAME_AND_TASKBAR * Vec2::Y) * monitor.scale;
    monitor.position + (spare.max(Vec2::ZERO) / 2.0).floor()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn monitor(left: i32, size: [u32; 2], scale: f32) -> Monitor {
        Monitor { position: vec2(left as f32, 0.0), size: size.into(), scale }
    }

    #[test]
    fn the_first_window_leaves_room_for_its_title_and_a_taskbar() {
        for (size, scale, height) in
            [([1366, 768], 1.0, 668.0), ([1920, 1080], 1.5, 620.0), ([1920, 1080], 1.0, 720.0)]
        {
            let screen = monitor(0, size, scale);
            let window = first_size(Some(screen), FRAME_AND_TASKBAR);
            assert!((window.y - height).abs() <= 1.0, "{window}");
            let title_and_taskbar = 31.0 + 48.0;
            let bottom = centred(screen, window).y + (window.y + title_and_taskbar) * scale;
            assert!(bottom <= size[1] as f32);
        }
    }

    #[test]
    fn a_place_on_a_screen_that_has_gone_is_given_up() {
        let screens = [monitor(0, [1920, 1080], 1.0), monitor(1920, [1280, 1024], 1.0)];
        let at =
            |left, size| WindowPlacement { position: Some([left, 50]), size, is_maximized: false };
        assert!(still_fits(at(2000, [800, 600]), &screens));
        assert!(!still_fits(at(2000, [800, 600]), &screens[..1]));
        assert!(!still_fits(at(0, [800, 1100]), &screens));
        assert!(!still_fits(at(0, [0, 0]), &screens));
        assert!(!still_fits(at(i32::MAX, [u32::MAX; 2]), &screens));
    }
}

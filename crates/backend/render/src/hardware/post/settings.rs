//! The numbers that the whole-picture shaders read.

use bytemuck::{Pod, Zeroable};
use quarters_canvas::Canvas;

const MAX_RIPPLES: usize = 4;

/// `post.wgsl` has the same fields.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub struct Settings {
    area: [[f32; 2]; 2],
    ripples: [[f32; 4]; MAX_RIPPLES],
    shadows: [f32; 3],
    vignette: f32,
    bloom: f32,
    bloom_threshold: f32,
    saturation: f32,
    contrast: f32,
    old_opacity: f32,
    old_zoom: f32,
    pixels: [f32; 2],
}

impl Settings {
    pub fn of(canvas: &Canvas) -> Self {
        let pixels = canvas.viewport().pixels.as_vec2().into();
        let mut settings = Self { pixels, ..Self::default() };
        if let Some(change) = canvas.screen_change {
            settings.old_opacity = change.opacity;
            settings.old_zoom = change.zoom;
        }
        let Some(world) = canvas.world() else { return settings };
        for (slot, ripple) in settings.ripples.iter_mut().zip(world.ripples.iter().rev()) {
            *slot = [ripple.center.x, ripple.center.y, ripple.radius, ripple.push];
        }
        Self {
            area: [world.area.min.into(), world.area.max.into()],
            shadows: world.look.shadows.rgb().into(),
            vignette: world.look.vignette,
            bloom: world.look.bloom,
            bloom_threshold: world.look.bloom_threshold,
            saturation: world.look.saturation,
            contrast: world.look.contrast,
            ..settings
        }
    }
}

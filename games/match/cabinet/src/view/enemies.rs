//! Draws an enemy or a boss from its list of jointed parts.

use match_rules::Colour;
use match_rules::field::{EnemyKind, Rank};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Rect, Sheet};

use super::figures;
use super::skeleton::{self, Pose};
use crate::art;

/// Enemies are white, and take their colour as a tint.
static ENEMIES: Sheet = Sheet::new(include_str!("../../assets/enemies.svg"));
static MID_BOSSES: Sheet = Sheet::new(include_str!("../../assets/mid-bosses.svg"));
static BOSSES: Sheet = Sheet::new(include_str!("../../assets/bosses.svg"));

/// An enemy as it looks at one moment.
pub struct EnemyFigure {
    pub kind: EnemyKind,
    pub colour: Colour,
    pub time: f32,
    /// Rises to 1 as the enemy fires, and falls back to 0.
    pub firing: f32,
    /// Rises to 1 as the enemy is hit, and falls back to 0.
    pub hurt_flash: f32,
    /// How many of its breakable parts are gone. A fraction is a part that is falling.
    pub parts_lost: f32,
}

impl EnemyFigure {
    /// An enemy that is whole and at rest, for a menu.
    pub fn posing(kind: EnemyKind, colour: Colour, time: f32) -> Self {
        Self { kind, colour, time, firing: 0.0, hurt_flash: 0.0, parts_lost: 0.0 }
    }

    /// Draws the enemy, with the gem of its colour in its middle.
    pub fn draw(&self, canvas: &mut Canvas, position: Vec2, scale: f32) {
        let Self { kind, colour, time, firing, hurt_flash, parts_lost } = *self;
        let color = art::color_of(colour);
        let (sheet, skeletons, tint, gem_size) = match kind.rank {
            Rank::Scout => (&ENEMIES, &figures::SCOUTS, color, 11.0),
            Rank::Heavy => (&ENEMIES, &figures::HEAVIES, color, 19.0),
            Rank::MidBoss => (&MID_BOSSES, &figures::MID_BOSSES, Color::WHITE, 22.0),
            Rank::Boss => (&BOSSES, &figures::BOSSES, Color::WHITE, 30.0),
        };
        let limbs = skeletons[kind.stage.index()];
        let squash = vec2(1.0 + 0.05 * hurt_flash, 1.0 - 0.05 * hurt_flash);
        canvas.turned(position, scale * squash, 0.0, |canvas| {
            let tint = if kind.is_boss() {
                tint.mix(art::PINK, 0.5 * hurt_flash)
            } else {
                tint.mix(Color::WHITE, 0.2 + 0.5 * hurt_flash)
            };
            skeleton::draw(canvas, sheet, limbs, Pose { time, firing, tint, parts_lost });
            canvas.glow(Rect::square(Vec2::ZERO, 2.8 * gem_size), color.fade(0.5 + 0.4 * firing));
            art::draw_sprite(canvas, art::gem(colour), Vec2::ZERO, gem_size, Color::WHITE);
        });
    }
}

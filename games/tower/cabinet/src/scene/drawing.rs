//! Draws a frame of play: the sky, the towers and HUDs in their panes, a ghost's inset, flying
//! damage, the goal card, touch buttons, banners and the fade between rounds. Also draws hitboxes.

use quarters_cabinet::ActionSet;
use quarters_cabinet::theme::{self, INK, PAPER, PLAYERS, SPACE};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::{Canvas, Color, Rect, SPARK};
use quarters_rules::Seat;
use quarters_text::text;
use tower_rules::dimensions::BLOCK;
use tower_rules::{Mode, Phase};

use super::effects::{PROJECTILE_SECONDS, Projectile, SceneEffects, SeatEffects, snapshot_of};
use crate::hud::card::{Card, MIN_WIDTH_FOR_SIDE_CARD};
use crate::hud::{incoming_anchor, inset};
use crate::layout::{Layout, Pane, Role, ghost_pane};
use crate::sky::Sky;
use crate::view::{Projection, SeatSnapshot};
use crate::{Frame, art};

const ROUND_FADE_SECONDS: f32 = 0.35;
/// How much further off a rival's tower looks.
const RIVAL_DISTANCE: f32 = 1.4;

/// Puzzles and lessons are low, and are seen from closer.
const CLOSE_DISTANCE: f32 = 0.84;
/// On a narrow screen a puzzle's view runs off the top by this share, which lifts its tower above
/// the puzzle map.
const LIFT_ABOVE_MAP: f32 = 0.39;

impl SceneEffects {
    /// `touched` has the touch buttons to draw as held.
    pub fn draw(&self, frame: Frame, canvas: &mut Canvas, layout: &Layout, touched: ActionSet) {
        if layout.panes[0].role == Role::Half {
            self.draw_split_screen(frame, canvas, layout.panes);
        } else {
            self.draw_with_shared_backdrop(frame, canvas, layout);
        }
        for pane in layout.panes {
            if pane.is_full() {
                self.draw_hud(frame, canvas, pane, layout.hud_area);
            }
        }
        for projectile in &self.projectiles {
            self.draw_projectile(frame, canvas, layout, projectile);
        }
        if frame.game.phase.round_outcome().is_none() {
            if let Some(card) = Card::of(frame.game) {
                card.draw(canvas, canvas.safe_area().inset(2.0 * SPACE), frame);
            }
            if let Some(buttons) = &layout.touch_buttons {
                buttons.draw(canvas, touched);
            }
        }
        if let Some(banner) = &self.banner {
            banner.draw(canvas);
        }
        self.draw_round_fade(frame, canvas);
    }

    /// Outlines the width by which each player collides with walls, one block high.
    pub fn draw_hitboxes(&self, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
        let width = 2.0 * frame.game.rules.player_half_width as f32 / BLOCK as f32;
        for pane in layout.panes {
            if !pane.is_full() {
                continue;
            }
            let feet = snapshot_of(frame, pane.seat).feet();
            let (center, block) = self.projection(frame, pane).project(feet + 0.5 * Vec3::Y);
            canvas.screen(pane.area, pane.scale(), |canvas| {
                theme::hitbox(canvas, Rect::around(center, vec2(width, 1.0) * block), 1.5);
            });
        }
    }

    fn draw_split_screen(&self, frame: Frame, canvas: &mut Canvas, panes: [Pane; 2]) {
        for pane in panes {
            canvas.screen(pane.area, 1.0, |canvas| self.sky(pane).draw_behind(canvas));
        }
        canvas.end_backdrop();
        for pane in panes {
            self.draw_tower(frame, canvas, pane);
            canvas.screen(pane.area, 1.0, |canvas| self.sky(pane).draw_in_front(canvas));
        }
        canvas.end_world(self.sky(panes[0]).look());
        let divider = panes[0].area.inset(-3.0).intersect(panes[1].area.inset(-3.0));
        canvas.fill(divider, INK);
    }

    fn draw_with_shared_backdrop(&self, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
        let [own, rival] = layout.panes;
        self.sky(own).draw_behind(canvas);
        canvas.end_backdrop();
        for pane in layout.panes {
            if pane.is_full() {
                self.draw_tower(frame, canvas, pane);
            }
        }
        self.sky(own).draw_in_front(canvas);
        canvas.end_world(self.sky(own).look());
        if rival.role == Role::Inset {
            let round = &frame.game.round;
            let label = text!("tower-hud-rival-lines", lines = round[rival.seat].tower.lines());
            inset::draw(canvas, rival.area, &label, PLAYERS[rival.seat.index()], |canvas| {
                self.draw_tower(frame, canvas, rival)
            });
            inset::draw_incoming(canvas, rival.area, round.pending_damage.incoming(rival.seat));
        }
        self.draw_ghost(frame, canvas, own.area.intersect(layout.hud_area));
    }

    fn sky(&self, pane: Pane) -> Sky {
        Sky {
            time: self.time,
            darkness: self.darkness,
            turn: self.seats[pane.seat.index()].view.turn(),
        }
    }

    fn projection(&self, frame: Frame, pane: Pane) -> Projection {
        let distance = match frame.game.setup.mode {
            Mode::Puzzle(_) | Mode::Tutorial => CLOSE_DISTANCE,
            _ if pane.role == Role::Rival => RIVAL_DISTANCE,
            _ => 1.0,
        };
        let mut area = pane.bounds();
        if matches!(frame.game.setup.mode, Mode::Puzzle(_))
            && area.is_portrait()
            && area.width() < MIN_WIDTH_FOR_SIDE_CARD
        {
            area.min.y -= LIFT_ABOVE_MAP * area.height();
        }
        self.seats[pane.seat.index()].view.projection(
            &snapshot_of(frame, pane.seat),
            area,
            distance,
        )
    }

    fn draw_tower(&self, frame: Frame, canvas: &mut Canvas, pane: Pane) {
        let view = &self.seats[pane.seat.index()].view;
        canvas.screen(pane.area, pane.scale(), |canvas| {
            view.draw(canvas, &snapshot_of(frame, pane.seat), self.projection(frame, pane))
        });
    }

    fn draw_hud(&self, frame: Frame, canvas: &mut Canvas, pane: Pane, hud_area: Rect) {
        let SeatEffects { hud, key_hints, .. } = &self.seats[pane.seat.index()];
        let area = pane.part_of(hud_area);
        canvas.placed(pane.area.min, pane.scale(), |canvas| {
            hud.draw(canvas, area, frame, pane.seat, self.projection(frame, pane));
            key_hints.draw(canvas, area, frame, pane.seat);
        });
    }

    fn draw_ghost(&self, frame: Frame, canvas: &mut Canvas, own_area: Rect) {
        let Some(game) = frame.ghost else { return };
        let Some(ghost) = &self.ghost else { return };
        // A puzzle's ghost would give its answer away.
        if matches!(game.setup.mode, Mode::Puzzle(_)) {
            return;
        }
        let view = &ghost.view;
        let pane = ghost_pane(own_area, canvas.safe_area());
        let snapshot = SeatSnapshot::new(game, Seat::FIRST, frame.blend, false);
        inset::draw(canvas, pane.area, text!("tower-hud-ghost"), PAPER, |canvas| {
            canvas.screen(pane.area, pane.scale(), |canvas| {
                view.draw(canvas, &snapshot, view.projection(&snapshot, pane.bounds(), 1.0))
            })
        });
    }

    fn draw_projectile(
        &self,
        frame: Frame,
        canvas: &mut Canvas,
        layout: &Layout,
        projectile: &Projectile,
    ) {
        let from = layout.pane_of(projectile.from);
        let to = layout.pane_of(projectile.to);
        let start = from.to_screen(self.projection(frame, from).project(projectile.start).0);
        let end = to.to_screen(incoming_anchor(to.part_of(layout.hud_area)));
        for trail in (0..8).rev() {
            let along = ease::sine_in(progress(
                projectile.age.0 - 0.012 * trail as f32,
                0.0,
                PROJECTILE_SECONDS - 0.05,
            ));
            let at = start.lerp(end, along) + Vec2::Y * 240.0 * along * (1.0 - along);
            let size =
                projectile.size * (1.0 - 0.1 * trail as f32) * (10.0 * (1.0 - along)).min(1.0);
            canvas.glow(
                Rect::square(at, 1.5 * size),
                art::YELLOW.mix(art::RED, trail as f32 / 6.0).fade(0.6),
            );
            canvas.sprite(SPARK, Rect::square(at, size), Color::WHITE.fade(f32::from(trail == 0)));
        }
    }

    /// Hides the change from one round's towers to the next's.
    fn draw_round_fade(&self, frame: Frame, canvas: &mut Canvas) {
        let left = if let Phase::Break { left, .. } = frame.game.phase {
            left
        } else {
            frame.game.rules.round_break
        };
        let opacity = progress(left.as_seconds(), ROUND_FADE_SECONDS, 0.05)
            .max(self.round_began.fading(ROUND_FADE_SECONDS));
        canvas.faded(opacity, |canvas| canvas.fill(canvas.bounds().inset(-1.0), INK));
    }
}

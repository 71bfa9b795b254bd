//! Draws a frame of play: the sky, the towers and HUDs in their panes, a ghost's inset, flying
//! damage, the goal card, touch buttons, banners and the fade between rounds. Also draws hitboxes.

use quarters_cabinet::ActionSet;
use quarters_cabinet::theme::{self, INK, PAPER, PLAYERS, SMALL, SPACE};
use quarters_canvas::glam::{Vec3, vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Align, Canvas, Rect};
use quarters_rules::Seat;
use quarters_text::text;
use tower_rules::dimensions::BLOCK;
use tower_rules::{Mode, Phase};

use super::effects::{SceneEffects, SeatEffects, snapshot_of};
use super::projectile::Projectile;
use crate::Frame;
use crate::hud::card::{Card, MIN_WIDTH_FOR_SIDE_CARD};
use crate::hud::{incoming_anchor, inset};
use crate::layout::{Layout, Pane, Role, ghost_pane};
use crate::names::twist_name;
use crate::sky::Sky;
use crate::view::{Projection, SeatSnapshot};

const ROUND_FADE_SECONDS: f32 = 0.35;
/// How much further off a rival's tower looks.
const RIVAL_DISTANCE: f32 = 1.45;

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
        draw_twists(frame, canvas, layout);
        for projectile in &self.projectiles {
            self.draw_projectile(frame, canvas, layout, projectile);
        }
        if frame.game.phase.round_outcome().is_none() {
            for pane in layout.panes {
                self.draw_speech(frame, canvas, pane);
            }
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
            canvas.screen(pane.area, 1.0, |canvas| self.sky(frame, pane).draw_behind(canvas));
        }
        canvas.end_scenery();
        canvas.end_backdrop();
        for pane in panes {
            self.draw_tower(frame, canvas, pane);
            canvas.screen(pane.area, 1.0, |canvas| self.sky(frame, pane).draw_in_front(canvas));
        }
        canvas.end_world(self.sky(frame, panes[0]).look());
        let divider = panes[0].area.inset(-3.0).intersect(panes[1].area.inset(-3.0));
        canvas.fill(divider, INK);
    }

    fn draw_with_shared_backdrop(&self, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
        let [own, rival] = layout.panes;
        self.sky(frame, own).draw_behind(canvas);
        canvas.end_scenery();
        canvas.end_backdrop();
        for pane in layout.panes {
            if pane.is_full() {
                self.draw_tower(frame, canvas, pane);
            }
        }
        self.sky(frame, own).draw_in_front(canvas);
        canvas.end_world(self.sky(frame, own).look());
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

    fn sky(&self, frame: Frame, pane: Pane) -> Sky {
        Sky {
            arena: frame.game.arena(),
            time: self.time,
            darkness: self.darkness,
            turn: self.seats[pane.seat.index()].view.turn(),
        }
    }

    fn projection(&self, frame: Frame, pane: Pane) -> Projection {
        let distance = if pane.role == Role::Rival { RIVAL_DISTANCE } else { 1.0 };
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
        let end = if projectile.to == projectile.from {
            incoming_anchor(to.part_of(layout.hud_area))
        } else {
            self.projection(frame, to).project(snapshot_of(frame, to.seat).strike_point()).0
        };
        projectile.draw(canvas, start, to.to_screen(end));
    }

    fn draw_speech(&self, frame: Frame, canvas: &mut Canvas, pane: Pane) {
        let head = self.projection(frame, pane).project(snapshot_of(frame, pane.seat).head()).0;
        let mut bounds = canvas.safe_area().inset(SPACE);
        // A bubble keeps off the player's own tower, and off an inset.
        bounds.min.x = bounds.min.x.max(match pane.role {
            Role::Inset if pane.area.min.x < bounds.center().x => pane.area.max.x + 2.0 * SPACE,
            Role::Inset => bounds.min.x,
            _ => pane.area.min.x,
        });
        self.seats[pane.seat.index()].speech.draw(canvas, pane.to_screen(head), bounds);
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

/// A twist bends the rules, so it is named for as long as it lasts, under the tray of damage.
fn draw_twists(frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    if frame.game.phase != Phase::Playing {
        return;
    }
    let mut at = layout.hud_area.min + vec2(3.0, 15.0) * SPACE;
    let inset = layout.panes[1].area;
    if layout.panes[1].role == Role::Inset && inset.min.x < at.x {
        at.y = inset.max.y + 6.0 * SPACE;
    }
    for &twist in frame.game.round.twists {
        canvas.text(at, theme::sign(twist_name(twist), SMALL).align(Align::Left));
        at.y += 3.0 * SPACE;
    }
}

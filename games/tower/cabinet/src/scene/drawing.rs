//! Puts the sky, the towers and their gauges on the screen, in their panes.

use quarters_cabinet::theme::{INK, PAPER, PLAYERS, SPACE};
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::{Canvas, Color, Rect, SPARK};
use quarters_rules::Seat;
use tower_rules::{Mode, Phase};

use super::{BOLT_TIME, Bolt, Scene, SeatScene, sight};
use crate::hud::card::{Card, NARROWEST_BESIDE};
use crate::hud::{incoming_anchor, inset};
use crate::layout::{Pane, Role, ghost_pane, panes, solo_panes};
use crate::sky::Sky;
use crate::touch::Pad;
use crate::view::{Lens, Sight};
use crate::{Frame, art};

/// In seconds.
const CURTAIN_TIME: f32 = 0.35;
/// How much further off a rival's tower looks.
const RIVAL_DISTANCE: f32 = 1.4;

/// Puzzles and lessons are low, and are seen from closer.
const STUDY_DISTANCE: f32 = 0.84;
/// On a narrow screen a puzzle's view runs off the top by this share, which lifts its tower above
/// the plan.
const LIFT_ABOVE_PLAN: f32 = 0.39;

/// Two people need keys or pads, so they get no buttons.
fn pad(frame: Frame, canvas: &Canvas) -> Option<Pad> {
    let is_touch = frame.prompts.is_some_and(|it| it.is_touch()) && frame.lone_person().is_some();
    is_touch.then(|| Pad::new(canvas.safe_area(), &frame.game.setup.mode))
}

fn hud_area(frame: Frame, canvas: &Canvas) -> Rect {
    pad(frame, canvas).map_or(canvas.safe_area(), |pad| pad.rest)
}

impl Scene {
    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let mut stage = canvas.bounds();
        if let Some(pad) = pad(frame, canvas).filter(|it| it.rest.min.x > canvas.safe_area().min.x)
        {
            (stage.min.x, stage.max.x) = (pad.rest.min.x, pad.rest.max.x);
        }
        let panes = match frame.game.setup.mode.is_solo() {
            true => solo_panes(stage),
            false => panes(stage, hud_area(frame, canvas), frame.lone_person()),
        };
        match panes.map(|pane| pane.role) {
            [Role::Half, _] => {
                for pane in panes {
                    canvas.screen(pane.area, 1.0, |canvas| self.sky(pane).draw_behind(canvas));
                }
                canvas.end_backdrop();
                for pane in panes {
                    self.draw_tower(frame, canvas, pane);
                    canvas.screen(pane.area, 1.0, |canvas| self.sky(pane).draw_in_front(canvas));
                }
                canvas.fill(panes[0].area.inset(-3.0).intersect(panes[1].area.inset(-3.0)), INK);
            }
            [_, rival] => {
                self.sky(panes[0]).draw_behind(canvas);
                canvas.end_backdrop();
                panes
                    .iter()
                    .filter(|pane| pane.is_full())
                    .for_each(|&pane| self.draw_tower(frame, canvas, pane));
                self.sky(panes[0]).draw_in_front(canvas);
                if rival == Role::Inset {
                    let (seat, round) = (panes[1].seat, &frame.game.round);
                    let label = format!("Lines {}", round[seat].tower.lines());
                    inset::draw(canvas, panes[1].area, &label, PLAYERS[seat.index()], |canvas| {
                        self.draw_tower(frame, canvas, panes[1])
                    });
                    inset::draw_incoming(canvas, panes[1].area, round.balance.incoming(seat));
                }
                self.draw_ghost(frame, canvas, panes[0].area.intersect(hud_area(frame, canvas)));
            }
        }
        panes
            .iter()
            .filter(|pane| pane.is_full())
            .for_each(|&pane| self.draw_hud(frame, canvas, pane));
        self.bolts.iter().for_each(|bolt| self.draw_bolt(frame, canvas, panes, bolt));
        if frame.game.phase.round_outcome().is_none() {
            Card::of(frame.game)
                .iter()
                .for_each(|card| card.draw(canvas, canvas.safe_area().inset(2.0 * SPACE), frame));
            pad(frame, canvas).iter().for_each(|pad| pad.draw(canvas, self.thumbs));
        }
        self.banner.iter().for_each(|banner| banner.draw(canvas));
        self.draw_curtain(frame, canvas);
    }

    fn sky(&self, pane: Pane) -> Sky {
        Sky {
            time: self.time,
            lateness: self.lateness,
            turn: self.seats[pane.seat.index()].view.turn(),
        }
    }

    fn lens(&self, frame: Frame, pane: Pane) -> Lens {
        let distance = match frame.game.setup.mode {
            Mode::Puzzle(_) | Mode::Tutorial => STUDY_DISTANCE,
            _ if pane.role == Role::Rival => RIVAL_DISTANCE,
            _ => 1.0,
        };
        let mut area = pane.bounds();
        if matches!(frame.game.setup.mode, Mode::Puzzle(_))
            && area.is_portrait()
            && area.width() < NARROWEST_BESIDE
        {
            area.min.y -= LIFT_ABOVE_PLAN * area.height();
        }
        self.seats[pane.seat.index()].view.lens(&sight(frame, pane.seat), area, distance)
    }

    fn draw_tower(&self, frame: Frame, canvas: &mut Canvas, pane: Pane) {
        let view = &self.seats[pane.seat.index()].view;
        canvas.screen(pane.area, pane.scale(), |canvas| {
            view.draw(canvas, &sight(frame, pane.seat), self.lens(frame, pane))
        });
    }

    fn draw_hud(&self, frame: Frame, canvas: &mut Canvas, pane: Pane) {
        let SeatScene { hud, coach, .. } = &self.seats[pane.seat.index()];
        let area = pane.part_of(hud_area(frame, canvas));
        canvas.placed(pane.area.min, pane.scale(), |canvas| {
            hud.draw(canvas, area, frame, pane.seat, self.lens(frame, pane));
            coach.draw(canvas, area, frame, pane.seat);
        });
    }

    /// A puzzle's ghost would give its answer away.
    fn draw_ghost(&self, frame: Frame, canvas: &mut Canvas, own_area: Rect) {
        let ghost = frame.ghost.filter(|ghost| !matches!(ghost.setup.mode, Mode::Puzzle(_)));
        let Some((ghost, (view, _))) = ghost.zip(self.ghost.as_ref()) else { return };
        let (pane, sight) = (
            ghost_pane(own_area, canvas.safe_area()),
            Sight::new(ghost, Seat::FIRST, frame.blend, false),
        );
        inset::draw(canvas, pane.area, "Ghost", PAPER, |canvas| {
            canvas.screen(pane.area, pane.scale(), |canvas| {
                view.draw(canvas, &sight, view.lens(&sight, pane.bounds(), 1.0))
            })
        });
    }

    fn draw_bolt(&self, frame: Frame, canvas: &mut Canvas, panes: [Pane; 2], bolt: &Bolt) {
        let [from, to] = [bolt.from, bolt.to].map(|seat| panes[usize::from(panes[1].seat == seat)]);
        let start = from.to_screen(self.lens(frame, from).project(bolt.start).0);
        let end = to.to_screen(incoming_anchor(to.part_of(hud_area(frame, canvas))));
        for trail in (0..8).rev() {
            let along =
                ease::sine_in(progress(bolt.age.0 - 0.012 * trail as f32, 0.0, BOLT_TIME - 0.05));
            let at = start.lerp(end, along) + Vec2::Y * 240.0 * along * (1.0 - along);
            let size = bolt.size * (1.0 - 0.1 * trail as f32) * (10.0 * (1.0 - along)).min(1.0);
            canvas.glow(
                Rect::square(at, 1.5 * size),
                art::YELLOW.mix(art::RED, trail as f32 / 6.0).fade(0.6),
            );
            canvas.sprite(SPARK, Rect::square(at, size), Color::WHITE.fade(f32::from(trail == 0)));
        }
    }

    /// Hides the change from one round's towers to the next's.
    fn draw_curtain(&self, frame: Frame, canvas: &mut Canvas) {
        let left = if let Phase::Break { left, .. } = frame.game.phase {
            left
        } else {
            frame.game.rules.round_break
        };
        let darkness = progress(left.as_seconds(), CURTAIN_TIME, 0.05)
            .max(self.round_began.fading(CURTAIN_TIME));
        canvas.faded(darkness, |canvas| canvas.fill(canvas.bounds().inset(-1.0), INK));
    }
}

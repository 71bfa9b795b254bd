//! What the view needs to know about one seat, read from the game for one frame. It also works out
//! where the held block would land, and which animation the character plays.

use quarters_canvas::glam::Vec3;
use quarters_rules::{Game, Outcome, Seat};
use tower_rules::dimensions::COLUMNS;
use tower_rules::{
    Block, Board, Cell, Class, Contacts, Direction, Lesson, Motion, Phase, Topplers,
};

use super::placement::Positions;
use super::space::FIGURE_HEIGHT;
use crate::figure::{Animation, Mood};
use crate::thresholds::{DANGEROUS_LINES, LONG_COMBO};

pub struct SeatSnapshot<'a> {
    pub(super) positions: Positions<'a>,
    pub(super) class: Class,
    /// The blocks that incoming damage would destroy.
    pub(super) marked: Vec<Cell>,
    /// `None` until the round has ended.
    pub(super) has_won: Option<bool>,
    /// Whether the tutorial's flag is on the tower.
    pub(super) has_flag: bool,
    pub(super) shake_and_flash: bool,
}

/// A held block as it would be after one more roll.
pub(super) struct LandingPreview {
    pub(super) direction: Direction,
    pub(super) block: Block,
    pub(super) center: Vec3,
    pub(super) contacts: Contacts,
}

impl<'a> SeatSnapshot<'a> {
    pub fn new(game: &'a Topplers, seat: Seat, blend: f32, shake_and_flash: bool) -> Self {
        let is_playing = game.phase == Phase::Playing;
        Self {
            positions: Positions {
                board: &game.round[seat],
                blend: if is_playing { blend } else { 1.0 },
                round_is_over: game.phase.round_outcome().is_some(),
            },
            class: game.class_of(seat),
            marked: if is_playing { game.round.marked(seat).collect() } else { Vec::new() },
            has_won: game
                .phase
                .round_outcome()
                .map(|outcome| outcome == Outcome::Won(seat))
                .filter(|_| seat.index() < Topplers::seats(&game.setup)),
            has_flag: game.lesson() == Some(Lesson::Walk),
            shake_and_flash,
        }
    }

    /// Where the player stands, in ring space.
    pub fn feet(&self) -> Vec3 {
        self.positions.feet()
    }

    /// Where damage from the other tower hits this one, in ring space.
    pub fn strike_point(&self) -> Vec3 {
        self.positions.camera_target().extend(0.2) - Vec3::Y * 1.2
    }

    /// The top of the player's head, in ring space.
    pub fn head(&self) -> Vec3 {
        self.feet() + Vec3::Y * FIGURE_HEIGHT
    }

    pub(super) fn landing_previews(&self) -> impl Iterator<Item = LandingPreview> {
        Direction::BOTH.into_iter().filter_map(|direction| self.landing_preview(direction))
    }

    fn landing_preview(&self, direction: Direction) -> Option<LandingPreview> {
        let Board { player, tower, .. } = self.positions.board;
        let hold = player.hold()?;
        if hold.roll.is_some() || self.has_won.is_some() || player.modifiers.is_out_of_moves {
            return None;
        }
        let (from, block) = tower.top(hold.column)?;
        let to = tower.landing(block, from, direction, player.modifiers.roll_mode(0))?;
        Some(LandingPreview {
            direction,
            block: to.block,
            center: self.positions.cell(to.cell),
            contacts: tower.contacts(to.block, to.cell),
        })
    }

    fn is_low(&self) -> bool {
        let board = self.positions.board;
        board.tower.lines() <= DANGEROUS_LINES && board.line_timer.is_running()
    }

    pub(super) fn mood(&self) -> Mood {
        if self.has_won.is_some() {
            Mood::Calm
        } else if self.positions.board.combo.is_some_and(|combo| combo.step >= LONG_COMBO) {
            Mood::Fired
        } else if self.is_low() || self.marked.len() >= 2 * COLUMNS {
            Mood::Scared
        } else {
            Mood::Calm
        }
    }

    pub(super) fn animation(&self) -> Animation {
        let board = self.positions.board;
        match (self.has_won, board.player.motion) {
            (Some(true), _) | (None, Motion::Riding) => Animation::Cheer,
            (Some(false), _) => Animation::Defeat,
            (None, Motion::Falling) => Animation::Fall,
            (None, Motion::Standing) if self.is_low() => Animation::Worry,
            (None, Motion::Standing) => Animation::Stand,
            (None, Motion::Walking | Motion::Vaulting { .. }) => Animation::Walk,
            (None, Motion::Climbing) => Animation::Climb,
            (None, Motion::Holding(hold)) if hold.roll.is_some() => Animation::Roll,
            (None, Motion::Holding(_)) => Animation::Grip,
            (None, Motion::Stumbling { .. }) => Animation::Stumble,
        }
    }
}

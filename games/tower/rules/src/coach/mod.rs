//! The coach: it plays a recorded game through, and finds the moves that cost a player most. Each
//! piece of advice is proved by playing it in the real game, against the rival's recorded inputs.

mod advice;

use quarters_rules::{Game, Occupant, Outcome, Seat, TICKS_PER_SECOND, Ticks};

use crate::puzzle::solver::Grab;
use crate::{Board, Damage, Event, Input, Mode, Motion, Phase, SeatEvent, Setup, Topplers};

/// How many moments a round's review has at most.
pub const MOMENTS: usize = 3;

pub struct RoundReview {
    /// From 1.
    pub number: u32,
    /// `None` if the recording stops before the round does.
    pub outcome: Option<Outcome>,
    /// Both towers at the start, after each second, and at the end.
    pub heights: Vec<Heights>,
    /// The costliest moments, in the order that they came.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heights {
    /// Since the round began.
    pub time: Ticks,
    /// Each seat's lowest column.
    pub lines: [usize; 2],
    pub blocks: [usize; 2],
}

pub struct Moment {
    /// The tick of the whole recording on which the player was free to start the move.
    pub tick: Ticks,
    /// The game as it stood then.
    pub game: Topplers,
    pub played: Move,
    /// It gains more than the move that was played, and takes no longer.
    pub advice: Move,
}

impl Moment {
    pub fn cost(&self) -> Damage {
        Damage(self.advice.gain.total().0 - self.played.gain.total().0)
    }
}

/// A walk, a grab and its rolls, up to the moment of letting go.
#[derive(Clone, Debug)]
pub struct Move {
    pub grab: Grab,
    pub gain: Gain,
    /// Both seats' inputs on each of its ticks.
    pub inputs: Vec<[Input; 2]>,
}

/// What a move did for its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub damage: Damage,
    /// New blocks in the player's tower.
    pub raised: u32,
    /// The blocks that defused bombs would have destroyed.
    pub saved: u32,
    /// The most sides of any of its matches. A miss has none.
    pub sides: u32,
}

impl Gain {
    /// In blocks, whether they are taken from the rival or added to the player.
    pub fn total(self) -> Damage {
        Damage(self.damage.0 + Damage::blocks(self.raised + self.saved).0)
    }
}

/// Follows one seat's events through a move.
#[derive(Default)]
struct MoveTracker {
    grab: Option<Grab>,
    gain: Gain,
    inputs: Vec<[Input; 2]>,
    /// Advice that must do without an ability could not be compared with this move.
    has_used_ability: bool,
}

impl MoveTracker {
    /// Plays a tick. True if a block that has rolled is no longer held.
    fn tick(&mut self, game: &mut Topplers, inputs: [Input; 2], seat: Seat) -> bool {
        let mut events = Vec::new();
        let column = game.round[seat].player.column();
        game.tick(&inputs, &mut events);
        self.inputs.push(inputs);
        let mut has_matched = false;
        for event in events {
            let Event::At(at, event) = event else { continue };
            match event {
                _ if at != seat => {}
                SeatEvent::Grabbed => self.grab = Some(Grab { column, rolls: Vec::new() }),
                SeatEvent::Rolled { direction, .. } => {
                    if let Some(grab) = &mut self.grab {
                        grab.rolls.push(direction);
                    }
                }
                SeatEvent::Matched { damage, contacts, .. } => {
                    has_matched = true;
                    self.gain.damage.0 += damage.0;
                    self.gain.sides = self.gain.sides.max(contacts.matched().count() as u32);
                }
                SeatEvent::Raised { blocks, .. } if has_matched => {
                    self.gain.raised += blocks as u32
                }
                SeatEvent::Defused { .. } => self.gain.saved += game.rules.bomb_blocks() as u32,
                SeatEvent::Used { .. } => self.has_used_ability = true,
                _ => {}
            }
        }
        let has_rolled = self.grab.as_ref().is_some_and(|grab| !grab.rolls.is_empty());
        has_rolled && game.round[seat].player.hold().is_none()
    }

    fn finish(self) -> Option<Move> {
        Some(Move { grab: self.grab?, gain: self.gain, inputs: self.inputs })
    }
}

/// Puzzles and lessons have no review.
pub fn applies_to(setup: &Setup) -> bool {
    !setup.mode.is_teaching() && !matches!(setup.mode, Mode::Puzzle(_))
}

/// The first seat that a person played, or else the first.
pub fn default_seat(occupants: &[Occupant]) -> Seat {
    Seat(occupants.iter().position(Occupant::is_person).unwrap_or(0) as u8)
}

/// Reviews each round of a game for one seat. `tracks` has each seat's input on every tick.
pub fn review(start: &Topplers, tracks: &[Vec<Input>], seat: Seat) -> Vec<RoundReview> {
    let mut game = start.clone();
    let mut rounds: Vec<RoundReview> = Vec::new();
    let mut current: Option<(Ticks, Topplers, MoveTracker)> = None;
    for (index, &first) in tracks[0].iter().enumerate() {
        let tick = Ticks(index as u32);
        let inputs = [first, tracks.get(1).map_or(Input::default(), |track| track[index])];
        if game.phase != Phase::Playing {
            current = None;
            game.tick(&inputs, &mut Vec::new());
            continue;
        }
        if rounds.last().is_none_or(|round| round.number != game.round_number) {
            let heights = vec![heights_of(&game)];
            let number = game.round_number;
            rounds.push(RoundReview { number, outcome: None, heights, moments: Vec::new() });
        }
        let round = rounds.last_mut().expect("one has just been added");
        if current.is_none() && is_free(&game, seat) {
            current = Some((tick, game.clone(), MoveTracker::default()));
        }
        let has_moved = match &mut current {
            Some((_, _, tracker)) => tracker.tick(&mut game, inputs, seat),
            None => MoveTracker::default().tick(&mut game, inputs, seat),
        };
        round.outcome = game.phase.round_outcome();
        if round.outcome.is_some() || game.round.age.0.is_multiple_of(TICKS_PER_SECOND) {
            round.heights.push(heights_of(&game));
        }
        if let Some((tick, before, tracker)) = current.take_if(|_| has_moved)
            && !tracker.has_used_ability
            && let Some(played) = tracker.finish()
            && let Some(advice) = advice::better_move(&before, seat, &played)
        {
            round.keep_if_costly(Moment { tick, game: before, played, advice });
        }
    }
    rounds
}

impl RoundReview {
    fn keep_if_costly(&mut self, moment: Moment) {
        self.moments.push(moment);
        if self.moments.len() > MOMENTS {
            let cheapest = (0..=MOMENTS).rev().min_by_key(|&index| self.moments[index].cost());
            self.moments.remove(cheapest.expect("there are moments"));
        }
    }
}

fn is_free(game: &Topplers, seat: Seat) -> bool {
    let Board { player, tower, .. } = &game.round[seat];
    matches!(player.motion, Motion::Standing | Motion::Walking)
        && !tower[player.column()].is_rising()
}

fn heights_of(game: &Topplers) -> Heights {
    let towers = Seat::BOTH.map(|seat| &game.round[seat].tower);
    Heights {
        time: game.round.age,
        lines: towers.map(|tower| tower.lines()),
        blocks: towers.map(|tower| tower.block_count()),
    }
}

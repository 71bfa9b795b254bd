//! Builds the graph of every way through a stretch of course. It has no recursion, so a long course
//! cannot overflow the stack, and it can stop after any tick.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::obstacles::ObstacleCursor;
use crate::{AirState, Body, Obstacles, Rules, Shape, StepResult};

/// A step is affected by nothing outside this range, even when it looks ahead for the jump buffer.
pub(super) const REACH: Range<f32> = -1.5..3.0;

/// The presses that a search may make. It never relies on a grace or the jump buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// From the ground and from orbs.
    Jumps,
    /// A trick is tried on one tick in `every`. A larger number keeps the graph smaller.
    JumpsAndTricks { every: u32 },
}

/// A moment at which a press can be made. An edge always leads to a later node.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub tick: u32,
    pub is_grounded: bool,
    pub wait: Edge,
    pub press: Edge,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub target: Target,
    pub reward: i32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Target {
    #[default]
    Crash,
    End,
    Node(u32),
}

/// The first node is the start.
pub struct Graph {
    pub(super) nodes: Vec<Node>,
}

/// A body on its way from one node to the next.
#[derive(Clone, Copy)]
struct Traveller {
    body: Body,
    from: u32,
    has_pressed: bool,
    reward: i32,
}

/// One step that did not crash. `x` is measured from where it began.
pub struct Step<'a> {
    pub before: &'a Body,
    pub after: &'a Body,
    pub result: &'a StepResult,
    pub obstacles: &'a Obstacles,
}

pub struct Search {
    rules: &'static Rules,
    shape: Shape,
    moves: Moves,
    tick: u32,
    distance: f64,
    cursor: ObstacleCursor,
    near: Obstacles,
    nodes: Vec<Node>,
    travellers: Vec<Traveller>,
}

impl Search {
    pub fn new(rules: &'static Rules, shape: Shape, moves: Moves, body: Body) -> Self {
        Self {
            rules,
            shape,
            moves,
            tick: 0,
            distance: 0.0,
            cursor: ObstacleCursor::default(),
            near: Obstacles::default(),
            nodes: Vec::new(),
            travellers: vec![Traveller { body, from: 0, has_pressed: false, reward: 0 }],
        }
    }

    /// For a body that is already this far along the course.
    pub fn starting_at(self, distance: f64) -> Self {
        Self { distance, ..self }
    }

    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// How many bodies the next tick has to move. It is zero once every way has crashed.
    pub fn width(&self) -> usize {
        self.travellers.len()
    }

    /// Moves every body on by one tick. `reward` scores a step, for [`best_presses`](super::best_presses).
    pub fn advance(&mut self, course: &Obstacles, dx: f32, reward: impl Fn(&Step) -> i32) {
        self.cursor.advance(course, self.distance, REACH, &mut self.near);
        let first_new_node = self.nodes.len() as u32;
        self.branch();
        let Self { rules, shape, near, .. } = self;
        self.travellers.retain_mut(|traveller| {
            let before = traveller.body;
            let press = traveller.has_pressed && traveller.from >= first_new_node;
            let result = traveller.body.step(rules, press, *shape, dx, near);
            if result.hit.is_some() {
                return false;
            }
            let after = &traveller.body;
            traveller.reward +=
                reward(&Step { before: &before, after, result: &result, obstacles: near });
            traveller.body.x = 0.0;
            true
        });
        self.tick += 1;
        self.distance += f64::from(dx);
    }

    /// Ends the journey of each body that can press, and starts two from each different one.
    fn branch(&mut self) {
        let mut reached = BTreeMap::new();
        let mut going_on = Vec::with_capacity(self.travellers.len() + 8);
        for traveller in std::mem::take(&mut self.travellers) {
            let body = traveller.body;
            let can_press = self.can_press(&body);
            if !can_press && self.tick > 0 {
                going_on.push(traveller);
                continue;
            }
            let from = *reached.entry(body.key()).or_insert_with(|| {
                let from = self.nodes.len() as u32;
                self.nodes.push(Node {
                    tick: self.tick,
                    is_grounded: body.is_grounded(),
                    wait: Edge::default(),
                    press: Edge::default(),
                });
                going_on.push(Traveller { body, from, has_pressed: false, reward: 0 });
                if can_press {
                    going_on.push(Traveller { body, from, has_pressed: true, reward: 0 });
                }
                from
            });
            if self.tick > 0 {
                self.arrive(&traveller, Target::Node(from));
            }
        }
        self.travellers = going_on;
    }

    fn can_press(&self, body: &Body) -> bool {
        let can_trick = body.air_state == AirState::Jumping
            && matches!(self.moves, Moves::JumpsAndTricks { every } if self.tick.is_multiple_of(every));
        body.is_grounded() || can_trick || body.orb_in_reach(self.rules, &self.near).is_some()
    }

    fn arrive(&mut self, traveller: &Traveller, target: Target) {
        let node = &mut self.nodes[traveller.from as usize];
        let edge = if traveller.has_pressed { &mut node.press } else { &mut node.wait };
        *edge = Edge { target, reward: traveller.reward };
    }

    /// Takes the place that has been reached as the end, for each body that `is_through`.
    ///
    /// # Panics
    /// If the search has not advanced.
    pub fn finish(mut self, is_through: impl Fn(&Body) -> bool) -> Graph {
        for traveller in std::mem::take(&mut self.travellers) {
            if is_through(&traveller.body) {
                self.arrive(&traveller, Target::End);
            }
        }
        Graph { nodes: self.nodes }
    }
}

//! The time since each event that drives a short animation.

use match_rules::board::CELL_COUNT;
use quarters_canvas::motion::Since;

pub struct EventTimers {
    pub recoloured: Since,
    pub fired: Since,
    pub absorbed: Since,
    pub hurt: Since,
    /// Since something last shook the field.
    pub shake: Since,
    pub volley: Since,
    pub matched: Since,
    /// `None` until the run ends.
    pub ended: Option<Since>,
    /// For each cell, since its gem landed, changed or refused to move.
    pub bounced: [Since; CELL_COUNT],
}

impl EventTimers {
    pub fn new(has_ended: bool) -> Self {
        Self {
            recoloured: Since::LONG_AGO,
            fired: Since::LONG_AGO,
            absorbed: Since::LONG_AGO,
            hurt: Since::LONG_AGO,
            shake: Since::LONG_AGO,
            volley: Since::LONG_AGO,
            matched: Since::LONG_AGO,
            ended: has_ended.then_some(Since::LONG_AGO),
            bounced: [Since::LONG_AGO; CELL_COUNT],
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.recoloured.advance(seconds);
        self.fired.advance(seconds);
        self.absorbed.advance(seconds);
        self.hurt.advance(seconds);
        self.shake.advance(seconds);
        self.volley.advance(seconds);
        self.matched.advance(seconds);
        if let Some(ended) = &mut self.ended {
            ended.advance(seconds);
        }
        for bounced in &mut self.bounced {
            bounced.advance(seconds);
        }
    }
}

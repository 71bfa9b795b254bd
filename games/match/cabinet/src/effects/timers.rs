//! The time since each event that drives a short animation.

use match_rules::Relic;
use match_rules::board::CELL_COUNT;
use quarters_canvas::motion::Since;
use strum::EnumCount;

pub struct EventTimers {
    pub recoloured: Since,
    pub fired: Since,
    pub absorbed: Since,
    pub hurt: Since,
    /// Since something last shook the field.
    pub shake: Since,
    pub volley: Since,
    pub matched: Since,
    /// Since a phase was beaten or countered. The bullets that vanish then turn into score.
    pub scored: Since,
    pub relics: [Since; Relic::COUNT],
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
            scored: Since::LONG_AGO,
            relics: [Since::LONG_AGO; Relic::COUNT],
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
        self.scored.advance(seconds);
        if let Some(ended) = &mut self.ended {
            ended.advance(seconds);
        }
        for timer in self.bounced.iter_mut().chain(&mut self.relics) {
            timer.advance(seconds);
        }
    }
}

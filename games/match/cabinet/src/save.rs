//! The game's part of the profile.

use std::collections::{BTreeMap, BTreeSet};

use match_rules::{
    BulletHell, Colour, Difficulty, Ending, Event, Mode, Phase, PhaseEnd, Players, Rules, Setup,
    Stage,
};
use quarters_cabinet::{BestByRules, Saved, Score, Speed, Stat, Summary};
use quarters_rules::{RulesTable, RulesVersion};
use serde::{Deserialize, Serialize};

use crate::{Frame, names};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// These three are the last choices in the menus.
    pub difficulty: Difficulty,
    pub colour: Colour,
    pub cursor_jumps: CursorJumps,
    pub has_done_tutorial: bool,
    /// The latest stage that a story has reached, and so can start from.
    pub furthest_stage: Stage,
    pub solo: BTreeMap<Difficulty, Records>,
    pub co_op: BTreeMap<Difficulty, Records>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub story_score: u64,
    pub endless_score: u64,
    /// The game speeds that those two were set at.
    pub story_speed: Speed,
    pub endless_speed: Speed,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub story_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub endless_by_rules: BestByRules<Score>,
    pub victories: u32,
    /// Phases beaten without a hit, as stage and phase: `2-3`.
    pub flawless: BTreeSet<String>,
}

impl Records {
    fn reach(&mut self, mode: Mode, rules: RulesVersion, reached: Score) {
        let (score, speed, by_rules) = match mode {
            Mode::Story => (&mut self.story_score, &mut self.story_speed, &mut self.story_by_rules),
            Mode::Endless => {
                (&mut self.endless_score, &mut self.endless_speed, &mut self.endless_by_rules)
            }
            Mode::Practice | Mode::Tutorial => return,
        };
        let best = by_rules.raise(Score::new(*score, *speed), rules, reached);
        *score = best.value;
        *speed = best.speed;
    }
}

/// When the cursor jumps between legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CursorJumps {
    Gamepad,
    Always,
    Never,
}

impl CursorJumps {
    pub const ALL: [Self; 3] = [Self::Gamepad, Self::Always, Self::Never];

    pub fn applies(self, is_on_pad: bool) -> bool {
        self == Self::Always || self == Self::Gamepad && is_on_pad
    }
}

impl Default for Save {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Easy,
            colour: Colour::Blue,
            cursor_jumps: CursorJumps::Gamepad,
            has_done_tutorial: false,
            furthest_stage: Stage::FIRST,
            solo: BTreeMap::new(),
            co_op: BTreeMap::new(),
        }
    }
}

fn phase_key(stage: Stage, phase: Phase) -> String {
    format!("{}-{}", stage.number(), phase.number())
}

/// A score is kept as it rises, so neither a continue nor leaving loses a record.
pub fn credit(save: &mut Saved<Save>, frame: Frame, event: Event) {
    let setup = frame.game.setup;
    let rules = frame.game.rules.version;
    let reached = Score::new(frame.game.score.points, frame.speed);
    if save.best(&setup).is_some_and(|best| reached > best.under(rules)) {
        save.change(move |save| save.records_mut(&setup).reach(setup.mode, rules, reached));
    }
    match (event, setup.mode) {
        (Event::StageBegan(stage), Mode::Story) if !save.has_reached(stage) => {
            save.change(move |save| {
                if !save.has_reached(stage) {
                    save.furthest_stage = stage;
                }
            });
        }
        (Event::PhaseEnded { stage, phase, end: PhaseEnd::Flawless }, _) => {
            save.change(move |save| {
                save.records_mut(&setup).flawless.insert(phase_key(stage, phase));
            })
        }
        (Event::Won, Mode::Story) => save.change(move |save| {
            let victories = &mut save.records_mut(&setup).victories;
            *victories = victories.saturating_add(1);
        }),
        (Event::Won, Mode::Tutorial) => save.change(|save| save.has_done_tutorial = true),
        _ => {}
    }
}

impl Save {
    pub fn is_new(&self) -> bool {
        !self.has_done_tutorial && self.solo.is_empty() && self.co_op.is_empty()
    }

    /// By the newest story's order, which need not be that of the stages' numbers.
    pub fn has_reached(&self, stage: Stage) -> bool {
        let place = |stage| Rules::newest().stages.iter().position(|it| it.stage == stage);
        place(stage) <= place(self.furthest_stage)
    }

    /// Or on a harder one, alone or with a friend.
    pub fn has_won_on(&self, difficulty: Difficulty) -> bool {
        let mut records = self.solo.range(difficulty..).chain(self.co_op.range(difficulty..));
        records.any(|(_, records)| records.victories > 0)
    }

    pub fn records(&self, setup: &Setup) -> Option<&Records> {
        (if setup.players == Players::One { &self.solo } else { &self.co_op })
            .get(&setup.difficulty)
    }

    fn records_mut(&mut self, setup: &Setup) -> &mut Records {
        let table = if setup.players == Players::One { &mut self.solo } else { &mut self.co_op };
        table.entry(setup.difficulty).or_default()
    }

    /// `None` for a mode that keeps no score.
    pub fn best(&self, setup: &Setup) -> Option<BestByRules<Score>> {
        let none = Records::default();
        let it = self.records(setup).unwrap_or(&none);
        match setup.mode {
            Mode::Story => {
                Some(it.story_by_rules.including(Score::new(it.story_score, it.story_speed)))
            }
            Mode::Endless => {
                Some(it.endless_by_rules.including(Score::new(it.endless_score, it.endless_speed)))
            }
            Mode::Practice | Mode::Tutorial => None,
        }
    }

    pub fn is_flawless(&self, setup: &Setup, phase: Phase) -> bool {
        self.records(setup).is_some_and(|it| it.flawless.contains(&phase_key(setup.stage, phase)))
    }

    /// `best_before` is the record as the run began.
    pub fn summary(&self, game: &BulletHell, best_before: Option<u64>) -> Summary {
        let (setup, tally) = (&game.setup, game.tally);
        let has_won = game.ending == Some(Ending::Victory);
        let is_record = best_before.is_some_and(|best| game.score.points > best && best > 0);
        let stage = game.director.stage;
        let place = match setup.mode {
            Mode::Endless => format!("Round {}", game.director.round + 1),
            _ if has_won => format!("{} is beaten", game.director.plan().boss),
            _ => format!("Stage {}: {}", stage.number(), game.director.plan().name),
        };
        let best =
            self.best(setup).and_then(|best| best.describe(game.rules.version, names::score));
        let record = match best {
            _ if is_record => " · A new best!".into(),
            Some(best) => format!(" · Best {best}"),
            None => String::new(),
        };
        let headline = match (setup.mode, has_won) {
            (Mode::Tutorial, _) => "Ready to fly",
            (Mode::Story, true) => "Victory!",
            (_, true) => "Cleared!",
            (_, false) => "Shot down",
        };
        Summary {
            headline: headline.into(),
            caption: match setup.mode {
                Mode::Tutorial => format!("{} suitors are waiting.", game.rules.stages.len()),
                _ => format!("{place} on {}{record}", names::difficulty(setup.difficulty)),
            },
            celebrate: has_won || is_record,
            again: (setup.mode == Mode::Tutorial).then_some("Start the story"),
            stats: vec![
                Stat::one("Score", names::number(game.score.points)),
                Stat::one("Matches", tally.matches),
                Stat::one("Longest cascade", tally.longest_cascade),
                Stat::one("Absorbed", names::number(tally.absorbed.into())),
                Stat::one("Grazed", names::number(tally.grazes.into())),
                match tally.continues {
                    0 => Stat::one("Hits", tally.hits),
                    continues => Stat::one("Continues", continues),
                },
            ],
            ..Summary::default()
        }
    }
}

//! Tracks a run's coins, distance and goals, and saves them as they happen, so that leaving at any
//! moment keeps them. It also announces and draws goals during the run, and writes the results
//! screen's summary.

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, ease};
use quarters_canvas::sound::{Cues, Stinger};
use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Game, RulesVersion};
use quarters_text::{lookup, text};

use super::{Career, Earnings, Goal, GoalLine, GoalScope, GoalStatus, HasCareer, Solo, in_metres};
use crate::{BestByRules, Frame, Saved, Score, Stat, Summary};

/// How long a goal is shown at the start of a run, and when it is done, in seconds.
const SECONDS_SHOWN: f32 = 3.0;
/// A goal with a target up to this is announced again at each step.
const MAX_ANNOUNCED_STEPS: u32 = 10;
/// How long such a step is shown, in seconds.
const STEP_SECONDS_SHOWN: f32 = 1.5;

pub struct ProgressTracker<C: Solo> {
    goals: Vec<TrackedGoal<C::Game>>,
    rules: RulesVersion,
    best_before: BestByRules<Score>,
    rank_before: usize,
    /// The run's coins that have been credited.
    coins: u32,
    /// The distance last credited, or `None` before the first credit.
    distance: Option<u32>,
}

/// A goal that was active when the run began. Those that follow it wait for the next run.
struct TrackedGoal<G: 'static> {
    goal: &'static Goal<G>,
    /// The goal's measure when it was last credited.
    credited: u32,
    line: GoalLine,
    /// The progress made since then. Distance goes up between events.
    uncredited: u32,
    since_announced: Since,
    is_completion_announced: bool,
    /// How far the goal has faded in, from 0 to 1.
    opacity: f32,
}

impl<C: Solo> ProgressTracker<C> {
    /// With no save there is no record to beat and no goal to show.
    pub fn new(save: Option<&C::Save>, frame: Frame<C::Game>) -> Self {
        let mut tracker = Self {
            goals: Vec::new(),
            rules: frame.game.rules_version(),
            best_before: BestByRules::default(),
            rank_before: 1,
            coins: 0,
            distance: None,
        };
        let Some(career) = save.map(HasCareer::career) else { return tracker };
        tracker.rank_before = C::GOALS.rank(career);
        match C::earnings(frame.game) {
            Earnings::All => tracker.best_before = career.best(frame.daily),
            Earnings::CoinsAndGoals => {}
            Earnings::Nothing => return tracker,
        }
        for goal in C::GOALS.active(career) {
            tracker.goals.push(TrackedGoal {
                goal,
                credited: 0,
                line: line_in_run(goal, career, 0),
                uncredited: 0,
                since_announced: Since::NOW,
                is_completion_announced: false,
                opacity: 0.0,
            });
        }
        tracker
    }

    /// The distance that this run has to beat, if there is one.
    pub fn record(&self) -> Option<u32> {
        let distance = self.best_before.to_beat(self.rules).small_value();
        if distance > 0 { Some(distance) } else { None }
    }

    /// Credits whatever the run has done since the last call.
    pub fn credit(&mut self, save: &mut Saved<C::Save>, frame: Frame<C::Game>) {
        let earnings = C::earnings(frame.game);
        if earnings == Earnings::Nothing {
            return;
        }
        let Frame { daily, speed, .. } = frame;
        let distance = distance(frame.game);
        let coins = C::coins(frame.game);
        let new_runs = u32::from(self.distance.is_none());
        let new_coins = coins - self.coins;
        self.distance = Some(distance);
        self.coins = coins;
        let rules = self.rules;
        save.change(move |save| {
            let career = save.career_mut();
            career.runs = career.runs.saturating_add(new_runs);
            career.earn(new_coins);
            if earnings == Earnings::All {
                career.record_distance(rules, distance, speed, daily);
            }
        });
        for tracked in &mut self.goals {
            let goal = tracked.goal;
            let before = tracked.credited;
            let now = (goal.measure)(frame.game);
            if now > before {
                save.change(move |save| save.career_mut().advance_goal(goal, before, now));
                tracked.credited = now;
                tracked.line = line_in_run(goal, save.career(), now);
                if goal.target <= MAX_ANNOUNCED_STEPS && !tracked.is_completion_announced {
                    tracked.since_announced.0 =
                        tracked.since_announced.0.min(SECONDS_SHOWN - STEP_SECONDS_SHOWN);
                }
            }
        }
    }

    /// Credits a run that stops between events. One that has gone nowhere is not counted.
    pub fn credit_so_far(&mut self, save: &mut Saved<C::Save>, frame: Frame<C::Game>) {
        if distance(frame.game) > self.distance.unwrap_or(0) {
            self.credit(save, frame);
        }
    }

    pub fn animate(&mut self, game: &C::Game, seconds: f32, cues: &mut Cues) {
        for tracked in &mut self.goals {
            tracked.uncredited = (tracked.goal.measure)(game) - tracked.credited;
            if tracked.line.status == GoalStatus::Done && !tracked.is_completion_announced {
                tracked.is_completion_announced = true;
                tracked.since_announced = Since::NOW;
                cues.stinger = Some(Stinger::Triumph);
            }
            tracked.since_announced.advance(seconds);
            let is_shown = tracked.since_announced.0 < SECONDS_SHOWN;
            approach(&mut tracked.opacity, f32::from(is_shown), 0.12, seconds);
        }
    }

    /// Draws the goals that are being announced, downward from the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut top = area.min.y;
        for tracked in self.goals.iter().filter(|tracked| tracked.opacity > 0.01) {
            let opacity = ease::cubic_out(tracked.opacity);
            let strip = Rect::new(area.min.x, top, area.width(), GoalLine::HEIGHT)
                .at_most(vec2(520.0, GoalLine::HEIGHT));
            let mut line = tracked.line;
            if let GoalStatus::Active { progress, target } = &mut line.status {
                *progress = progress.saturating_add(tracked.uncredited).min(*target);
            }
            canvas.faded(tracked.opacity, |canvas| line.draw(canvas, strip));
            top += opacity * GoalLine::PITCH;
        }
    }

    /// The results screen's contents. `stats` are the game's own rows.
    pub fn summary(&self, save: &C::Save, frame: Frame<C::Game>, mut stats: Vec<Stat>) -> Summary {
        let distance = distance(frame.game);
        let is_credited = self.distance.is_some();
        if is_credited {
            stats.push(Stat::one(text!("solo-stat-coins"), format!("+{}", self.coins)));
            let done = self.goals.iter().filter(|tracked| tracked.line.status == GoalStatus::Done);
            let rewards: u32 = done.map(|tracked| tracked.goal.coins).sum();
            if rewards > 0 {
                stats.push(Stat::one(lookup(C::GOALS.title), format!("+{rewards}")));
            }
            stats.push(Stat::one(text!("solo-stat-total-coins"), save.career().coins));
        }
        Summary {
            again: None,
            change: None,
            headline: text!("solo-metres", metres = distance),
            caption: self.caption(distance, frame.daily.is_some()),
            celebrate: self.record().is_some_and(|record| distance > record),
            columns: Vec::new(),
            stats,
            goals: self.goals.iter().map(|tracked| tracked.line).collect(),
        }
    }

    /// Puts a rank that this run has reached in place of a summary's caption.
    pub fn announcing_rank(&self, save: &C::Save, summary: Summary) -> Summary {
        let rank = C::GOALS.rank(save.career());
        if self.distance.is_none() || rank <= self.rank_before {
            return summary;
        }
        Summary { caption: C::GOALS.describe_rank(rank), celebrate: true, ..summary }
    }

    /// Compares a finished run with the records from before it.
    fn caption(&self, distance: u32, is_daily: bool) -> String {
        if let Some(record) = self.record()
            && distance > record
        {
            let margin = distance - record;
            return if is_daily {
                text!("solo-new-daily-best", metres = margin)
            } else {
                text!("solo-new-best", metres = margin)
            };
        }
        match self.best_before.describe(self.rules, in_metres) {
            Some(records) if is_daily => text!("solo-your-daily-best", records = records),
            Some(records) => text!("solo-your-best", records = records),
            None => text!("solo-first-record").into(),
        }
    }
}

fn distance(game: &impl Game) -> u32 {
    game.score().try_into().unwrap_or(u32::MAX)
}

/// A goal's line during a run. A one-run goal shows this run's progress, not the best attempt's.
fn line_in_run<G>(goal: &Goal<G>, career: &Career, credited: u32) -> GoalLine {
    let mut line = goal.line(career);
    if let (GoalScope::OneRun, GoalStatus::Active { progress, .. }) = (goal.scope, &mut line.status)
    {
        *progress = credited;
    }
    line
}

//! Carries a run's progress into the career as it happens, so that leaving at any moment keeps it.

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, ease};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Rect};
use quarters_rules::{Game, RulesVersion};

use super::{Career, Goal, GoalLine, HasCareer, Solo, Span, Standing, in_metres};
use crate::{BestByRules, Frame, Saved, Score, Stat, Summary, sounds};

/// How long a goal is shown at the start of a run, and when it is done, in seconds.
const SHOWN_FOR: f32 = 3.0;
/// A goal of no more steps than this shows each of them, for so many seconds.
const FEW_STEPS: u32 = 10;
const STEP_SHOWN_FOR: f32 = 1.5;

pub struct Ledger<C: Solo> {
    goals: Vec<Watched<C::Game>>,
    rules: RulesVersion,
    best_before: BestByRules<Score>,
    /// These two are as last credited; `None` is before the first time.
    coins: u32,
    distance: Option<u32>,
}

/// A goal that was active when the run began. Those that follow it wait for the next run.
struct Watched<G: 'static> {
    goal: &'static Goal<G>,
    /// These two are as last credited.
    reading: u32,
    line: GoalLine,
    /// What the run has done of it since. Distance goes up between events.
    uncredited: u32,
    announced: Since,
    has_chimed: bool,
    /// How far it has slid onto the screen.
    presence: f32,
}

impl<C: Solo> Ledger<C> {
    /// With no save there is no record to beat and no goal to show.
    pub fn open(save: Option<&C::Save>, frame: Frame<C::Game>) -> Self {
        let rules = frame.game.rules_version();
        let blank = Self {
            goals: Vec::new(),
            rules,
            best_before: Default::default(),
            coins: 0,
            distance: None,
        };
        let Some(career) = save.map(HasCareer::career) else { return blank };
        let watch = |goal| Watched {
            goal,
            reading: 0,
            line: line_in_run(goal, career, 0),
            uncredited: 0,
            announced: Since::NOW,
            has_chimed: false,
            presence: 0.0,
        };
        let goals = C::GOALS.active(career).map(watch).collect();
        Self { goals, best_before: career.best(frame.daily), ..blank }
    }

    /// The distance that this run has to beat, if there is one.
    pub fn record(&self) -> Option<u32> {
        Some(self.best_before.to_beat(self.rules).small_value()).filter(|&distance| distance > 0)
    }

    /// Credits whatever the run has done since the last call.
    pub fn credit(&mut self, save: &mut Saved<C::Save>, frame: Frame<C::Game>) {
        let (distance, Frame { daily, speed, .. }) = (distance(frame.game), frame);
        let new_runs = u32::from(self.distance.replace(distance).is_none());
        let coins = C::coins(frame.game);
        let new_coins = coins - std::mem::replace(&mut self.coins, coins);
        let rules = self.rules;
        save.change(move |save| {
            let career = save.career_mut();
            career.runs = career.runs.saturating_add(new_runs);
            career.earn(new_coins);
            career.reach(rules, distance, speed, daily);
        });
        for watched in &mut self.goals {
            let (goal, before) = (watched.goal, watched.reading);
            let now = (goal.measure)(frame.game);
            if now > before {
                save.change(move |save| save.career_mut().advance(goal, before, now));
                (watched.reading, watched.line) = (now, line_in_run(goal, save.career(), now));
                if goal.target <= FEW_STEPS && !watched.has_chimed {
                    watched.announced.0 = watched.announced.0.min(SHOWN_FOR - STEP_SHOWN_FOR);
                }
            }
        }
    }

    pub fn animate(&mut self, game: &C::Game, seconds: f32, cues: &mut Cues) {
        for watched in &mut self.goals {
            watched.uncredited = (watched.goal.measure)(game) - watched.reading;
            if watched.line.standing == Standing::Done && !watched.has_chimed {
                (watched.has_chimed, watched.announced) = (true, Since::NOW);
                cues.play(sounds::GOAL.tuned(0));
            }
            watched.announced.advance(seconds);
            let is_shown = watched.announced.0 < SHOWN_FOR;
            approach(&mut watched.presence, f32::from(is_shown), 0.12, seconds);
        }
    }

    /// Draws the goals that are being announced, downward from the top of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut top = area.min.y;
        for watched in self.goals.iter().filter(|watched| watched.presence > 0.01) {
            let presence = ease::cubic_out(watched.presence);
            let strip = Rect::new(area.min.x, top, area.width(), GoalLine::HEIGHT)
                .at_most(vec2(520.0, GoalLine::HEIGHT));
            let mut line = watched.line;
            if let Standing::Active { progress, target } = &mut line.standing {
                *progress = progress.saturating_add(watched.uncredited).min(*target);
            }
            canvas.faded(watched.presence, |canvas| line.draw(canvas, strip));
            top += presence * GoalLine::PITCH;
        }
    }

    pub fn summary(&self, save: &C::Save, frame: Frame<C::Game>, stats: Vec<Stat>) -> Summary {
        let distance = distance(frame.game);
        let celebrate = self.record().is_some_and(|record| distance > record);
        let best = if frame.daily.is_some() { "best today" } else { "best" };
        let caption = match (self.record(), self.best_before.describe(self.rules, in_metres)) {
            (Some(record), _) if celebrate => format!("A new {best}, by {} m!", distance - record),
            (_, Some(records)) => format!("Your {best} is {records}"),
            (_, None) => "Now beat it".into(),
        };
        let coins = self.distance.iter().flat_map(|_credited| {
            let earned = Stat::one("Coins", format!("+{}", self.coins));
            [earned, Stat::one("In your purse", save.career().coins)]
        });
        Summary {
            again: None,
            change: None,
            headline: format!("{distance} m"),
            caption,
            celebrate,
            columns: Vec::new(),
            stats: stats.into_iter().chain(coins).collect(),
            goals: self.goals.iter().map(|watched| watched.line).collect(),
        }
    }
}

fn distance(game: &impl Game) -> u32 {
    game.score().try_into().unwrap_or(u32::MAX)
}

/// A goal for one run counts from zero in each, whatever the best attempt was.
fn line_in_run<G>(goal: &Goal<G>, career: &Career, reading: u32) -> GoalLine {
    let mut line = goal.line(career);
    if let (Span::OneRun, Standing::Active { progress, .. }) = (goal.span, &mut line.standing) {
        *progress = reading;
    }
    line
}

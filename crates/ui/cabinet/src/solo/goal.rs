use super::{Career, Ware};

/// A game's goals, in the order that they are offered.
pub struct Goals<G: 'static> {
    /// What the game calls them: one, then several.
    pub words: [&'static str; 2],
    pub at_a_time: usize,
    pub list: &'static [Goal<G>],
}

pub struct Goal<G> {
    /// Its name in the profile.
    pub id: &'static str,
    pub text: &'static str,
    /// How much of it a run has done so far. It never goes down.
    pub measure: fn(&G) -> u32,
    pub target: u32,
    pub span: Span,
    pub coins: u32,
    pub prize: Option<&'static Ware>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    OneRun,
    /// Adds up over all the runs in which it is active.
    AllRuns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Done,
    Active { progress: u32, target: u32 },
    Locked,
}

/// A goal as a screen shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalLine {
    pub text: &'static str,
    pub coins: u32,
    pub prize: Option<&'static str>,
    pub standing: Standing,
}

impl<G> Goals<G> {
    pub fn active(&self, career: &Career) -> impl Iterator<Item = &'static Goal<G>> {
        self.list.iter().filter(|goal| !career.has_done(goal)).take(self.at_a_time)
    }

    pub fn lines(&self, career: &Career) -> Vec<GoalLine> {
        let line = |goal: &Goal<G>| {
            let is_open =
                career.has_done(goal) || self.active(career).any(|active| active.id == goal.id);
            let line = goal.line(career);
            if is_open { line } else { GoalLine { standing: Standing::Locked, ..line } }
        };
        self.list.iter().map(line).collect()
    }
}

impl<G> Goal<G> {
    pub const fn in_one_run(
        id: &'static str,
        text: &'static str,
        target: u32,
        coins: u32,
        measure: fn(&G) -> u32,
    ) -> Self {
        Self { id, text, measure, target, span: Span::OneRun, coins, prize: None }
    }

    pub const fn over_all_runs(
        id: &'static str,
        text: &'static str,
        target: u32,
        coins: u32,
        measure: fn(&G) -> u32,
    ) -> Self {
        Self { span: Span::AllRuns, ..Self::in_one_run(id, text, target, coins, measure) }
    }

    pub const fn giving(self, prize: &'static Ware) -> Self {
        Self { prize: Some(prize), ..self }
    }

    /// For a goal that is active or done.
    pub fn line(&self, career: &Career) -> GoalLine {
        let standing = if career.has_done(self) {
            Standing::Done
        } else {
            let progress = career.goal_progress.get(self.id).copied().unwrap_or(0);
            Standing::Active { progress, target: self.target }
        };
        let prize = self.prize.map(|ware| ware.name);
        GoalLine { text: self.text, coins: self.coins, prize, standing }
    }
}

impl Career {
    pub fn has_done<G>(&self, goal: &Goal<G>) -> bool {
        self.goals_done.contains(goal.id)
    }

    /// Takes in that a run's measure has risen from `before` to `now`. A goal pays once.
    pub fn advance<G>(&mut self, goal: &Goal<G>, before: u32, now: u32) {
        if self.has_done(goal) {
            return;
        }
        let progress = self.goal_progress.entry(goal.id.into()).or_default();
        *progress = match goal.span {
            Span::OneRun => now.max(*progress),
            Span::AllRuns => progress.saturating_add(now - before),
        };
        if *progress >= goal.target {
            self.goal_progress.remove(goal.id);
            self.goals_done.insert(goal.id.into());
            self.earn(goal.coins);
            self.owned.extend(goal.prize.map(|ware| (ware.id.into(), 1)));
        }
    }
}

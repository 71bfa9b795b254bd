//! Goals: what they measure, which are active, how a career advances them, what completing one
//! pays, and the `GoalLine` that a screen shows for each.

use quarters_text::{lookup, text};

use super::{Career, ShopItem};

/// A game's goals, in the order that they are offered.
pub struct Goals<G: 'static> {
    /// The message id of the game's name for its goals.
    pub title: &'static str,
    /// Says which goal gives a prize, from that goal's number. Goals are numbered from 1.
    pub prize_hint: fn(usize) -> String,
    /// How many goals are active at once.
    pub at_a_time: usize,
    pub list: &'static [Goal<G>],
    /// The ranks after the first, from the lowest.
    pub ranks: &'static [Rank],
}

/// A rank follows from the number of goals done, so nothing about it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub goals_done: usize,
    /// The message id of the name of what it opens.
    pub opens: &'static str,
}

pub struct Goal<G> {
    /// The goal's key in the profile.
    pub id: &'static str,
    /// A message id.
    pub text: &'static str,
    /// How far a run has got toward the goal. It never goes down.
    pub measure: fn(&G) -> u32,
    pub target: u32,
    pub scope: GoalScope,
    pub coins: u32,
    pub prize: Option<&'static ShopItem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalScope {
    OneRun,
    /// Progress adds up over all the runs in which the goal is active.
    AllRuns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalStatus {
    Done,
    Active { progress: u32, target: u32 },
    Locked,
}

/// A goal as a screen shows it, with finished text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalLine {
    pub text: &'static str,
    pub coins: u32,
    pub prize: Option<&'static str>,
    pub status: GoalStatus,
}

impl<G> Goals<G> {
    pub fn active(&self, career: &Career) -> impl Iterator<Item = &'static Goal<G>> {
        self.list.iter().filter(|goal| !career.has_done(goal)).take(self.at_a_time)
    }

    /// The career's rank, from 1.
    pub fn rank(&self, career: &Career) -> usize {
        1 + self.ranks.iter().filter(|rank| rank.goals_done <= career.goals_done.len()).count()
    }

    /// Names a rank above the first, and what it opens.
    pub fn describe_rank(&self, number: usize) -> String {
        text!("solo-rank-opens", rank = number, opens = lookup(self.ranks[number - 2].opens))
    }

    /// How far a career has come, and what the next rank needs.
    pub fn describe_progress(&self, career: &Career) -> String {
        let done = career.goals_done.len();
        let rank = self.rank(career);
        match self.ranks.get(rank - 1) {
            Some(next) => {
                let left = next.goals_done - done;
                text!("solo-rank-progress", rank = rank, left = left, opens = lookup(next.opens))
            }
            None => text!("solo-goals-done", done = done, total = self.list.len()),
        }
    }

    pub fn lines(&self, career: &Career) -> Vec<GoalLine> {
        let mut lines = Vec::new();
        let active: Vec<_> = self.active(career).map(|goal| goal.id).collect();
        for goal in self.list {
            let mut line = goal.line(career);
            let is_active = active.contains(&goal.id);
            if !is_active && !career.has_done(goal) {
                line.status = GoalStatus::Locked;
            }
            lines.push(line);
        }
        lines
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
        Self { id, text, measure, target, scope: GoalScope::OneRun, coins, prize: None }
    }

    pub const fn over_all_runs(
        id: &'static str,
        text: &'static str,
        target: u32,
        coins: u32,
        measure: fn(&G) -> u32,
    ) -> Self {
        Self { scope: GoalScope::AllRuns, ..Self::in_one_run(id, text, target, coins, measure) }
    }

    pub const fn with_prize(self, prize: &'static ShopItem) -> Self {
        Self { prize: Some(prize), ..self }
    }

    /// The line for a goal that is active or done.
    pub fn line(&self, career: &Career) -> GoalLine {
        let status = if career.has_done(self) {
            GoalStatus::Done
        } else {
            let progress = career.goal_progress.get(self.id).copied().unwrap_or(0);
            GoalStatus::Active { progress, target: self.target }
        };
        let prize = self.prize.map(|item| lookup(item.name));
        GoalLine { text: lookup(self.text), coins: self.coins, prize, status }
    }
}

impl Career {
    pub fn has_done<G>(&self, goal: &Goal<G>) -> bool {
        self.goals_done.contains(goal.id)
    }

    /// Records that a run's measure has risen from `before` to `now`. A goal pays only once.
    pub fn advance_goal<G>(&mut self, goal: &Goal<G>, before: u32, now: u32) {
        if self.has_done(goal) {
            return;
        }
        let progress = self.goal_progress.entry(goal.id.into()).or_default();
        *progress = match goal.scope {
            GoalScope::OneRun => now.max(*progress),
            GoalScope::AllRuns => progress.saturating_add(now - before),
        };
        if *progress >= goal.target {
            self.goal_progress.remove(goal.id);
            self.goals_done.insert(goal.id.into());
            self.earn(goal.coins);
            if let Some(prize) = goal.prize {
                self.owned.insert(prize.id.into(), 1);
            }
        }
    }
}

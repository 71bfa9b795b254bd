use crate::solo::GoalLine;

/// What the results screen says about a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub headline: String,
    pub caption: String,
    pub celebrate: bool,
    /// The heading over each column of values, if there are several.
    pub columns: Vec<String>,
    pub stats: Vec<Stat>,
    pub goals: Vec<GoalLine>,
    /// These two stand in for [`Info`](crate::Info)'s, after a run of some other kind.
    pub again: Option<&'static str>,
    pub change: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub label: &'static str,
    pub values: Vec<String>,
}

impl Stat {
    pub fn one(label: &'static str, value: impl ToString) -> Self {
        Self { label, values: vec![value.to_string()] }
    }
}

//! Best scores, each with the game speed that it was set at, kept for each rules version. They are
//! merged with the single record that release 1 stores, and can be described as text.

use std::collections::BTreeMap;

use quarters_rules::RulesVersion;
use quarters_text::text;
use serde::{Deserialize, Serialize};

use crate::Speed;

/// A result and the game speed that it was set at. Of two equal results, the faster one is
/// the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    pub value: u64,
    pub speed: Speed,
}

impl Score {
    pub fn new(value: impl Into<u64>, speed: Speed) -> Self {
        Self { value: value.into(), speed }
    }

    /// The value, for a field of 32 bits. Only an edited file has a larger one.
    pub fn small_value(self) -> u32 {
        self.value.try_into().unwrap_or(u32::MAX)
    }
}

/// The best `T` under each rules version. Greater is better, and the default is no record at all.
///
/// A profile keeps this beside a plain field that holds the best under any rules. Release 1 reads and
/// writes only that field, so a value there that is above all of these was set under version 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BestByRules<T>(BTreeMap<RulesVersion, T>);

impl<T: Copy + Default + Ord> BestByRules<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These records, and what release 1 has left in the plain field.
    pub fn including(&self, plain_field: T) -> Self {
        let mut all = self.clone();
        if plain_field > self.overall() {
            all.0.insert(RulesVersion::FIRST, plain_field);
        }
        all
    }

    /// Records a result if it is the best under its rules, and returns the plain field's new value.
    pub fn raise(&mut self, plain_field: T, rules: RulesVersion, reached: T) -> T {
        *self = self.including(plain_field);
        if reached > self.under(rules) {
            self.0.insert(rules, reached);
        }
        self.overall()
    }

    pub fn under(&self, rules: RulesVersion) -> T {
        self.0.get(&rules).copied().unwrap_or_default()
    }

    pub fn overall(&self) -> T {
        self.0.values().copied().max().unwrap_or_default()
    }

    /// What a run under these rules has to beat: their own record or, until they have one, any.
    pub fn to_beat(&self, rules: RulesVersion) -> T {
        self.0.get(&rules).copied().unwrap_or_else(|| self.overall())
    }

    /// Every record, starting with that of `rules`, as in `700 m · 612 m under rules 1`. `None` if
    /// there is none.
    pub fn describe(&self, rules: RulesVersion, words: impl Fn(T) -> String) -> Option<String> {
        let mut parts = Vec::from_iter(self.0.get(&rules).copied().map(&words));
        for (&version, &best) in self.0.iter().rev() {
            if version != rules {
                parts.push(under_rules(words(best), version));
            }
        }
        (!parts.is_empty()).then(|| parts.join(" · "))
    }
}

/// A result, and the rules that it was set under.
pub fn under_rules(result: String, rules: RulesVersion) -> String {
    text!("record-under-rules", record = result, version = rules.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const V1: RulesVersion = RulesVersion(1);
    const V2: RulesVersion = RulesVersion(2);

    fn words(records: &BestByRules<u32>) -> Option<String> {
        records.describe(V2, |metres| format!("{metres} m"))
    }

    #[test]
    fn a_record_of_release_1_is_neither_erased_nor_hidden_by_a_new_one() {
        let mut records = BestByRules::default();
        assert_eq!(words(&records.including(0)), None);
        assert_eq!(words(&records.including(612)).unwrap(), "612 m under rules 1");
        assert_eq!(records.including(612).to_beat(V2), 612);

        assert_eq!(records.raise(612, V2, 100), 612);
        assert_eq!(records.to_beat(V2), 100);
        assert_eq!(records.raise(612, V2, 700), 700);
        assert_eq!(records.raise(700, V2, 650), 700);
        assert_eq!(words(&records.including(700)).unwrap(), "700 m · 612 m under rules 1");
    }

    #[test]
    fn a_record_that_release_1_sets_later_in_the_same_profile_is_version_1s() {
        let mut records = BestByRules::default();
        assert_eq!(records.raise(0, V2, 700), 700);
        assert_eq!(records.including(700).under(V1), 0);
        assert_eq!([V1, V2].map(|rules| records.including(900).under(rules)), [900, 700]);
    }
}

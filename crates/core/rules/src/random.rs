use std::ops::Range;

use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The number from which all of a run's chance follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A generator for one purpose. Drawing from it never disturbs another purpose's numbers.
    pub fn stream(self, purpose: &str) -> Rng {
        let name = purpose.as_bytes();
        Rng(Pcg32::new(xxh3_64_with_seed(name, self.0), xxh3_64_with_seed(name, !self.0)))
    }
}

/// Random numbers that never change: `rand`'s distributions may differ between its versions.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rng(Pcg32);

impl Rng {
    /// A whole number from zero up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        range.start + (range.end - range.start) * (self.below(STEPS) as f32 / STEPS as f32)
    }

    /// Nearly a bell curve about zero with a deviation of one, and never more than three.
    pub fn bell(&mut self) -> f32 {
        (0..3).map(|_| self.within(-1.0..1.0)).sum()
    }

    /// # Panics
    /// If there is nothing to pick from.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// An index into `weights`, each as likely as its weight.
    ///
    /// # Panics
    /// If the weights add up to zero.
    pub fn weighted_index(&mut self, weights: impl Iterator<Item = u32> + Clone) -> usize {
        let mut ticket = self.below(weights.clone().sum());
        for (index, weight) in weights.enumerate() {
            if ticket < weight {
                return index;
            }
            ticket -= weight;
        }
        panic!("there is no weight to draw from");
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u32().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draws(seed: u64, purpose: &str) -> [u32; 8] {
        let mut rng = Seed(seed).stream(purpose);
        std::array::from_fn(|_| rng.below(1000))
    }

    #[test]
    fn a_stream_depends_on_its_seed_and_its_purpose() {
        assert_eq!(draws(1, "blocks"), draws(1, "blocks"));
        assert_ne!(draws(1, "blocks"), draws(2, "blocks"));
        assert_ne!(draws(1, "blocks"), draws(1, "bombs"));
    }

    #[test]
    fn a_weighted_index_comes_as_often_as_its_weight() {
        let mut rng = Seed(3).stream("weights");
        let mut counts = [0_u32; 3];
        for _ in 0..40_000 {
            counts[rng.weighted_index([3, 0, 1].into_iter())] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!(counts[2].abs_diff(10_000) < 400, "{counts:?}");
    }

    #[test]
    fn draws_cover_their_range_evenly() {
        let mut rng = Seed(3).stream("dice");
        let mut counts = [0; 6];
        (0..60_000).for_each(|_| counts[rng.below(6) as usize] += 1);
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }
}

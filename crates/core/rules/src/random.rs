//! Seeds and random numbers that are the same on every platform and in every release.

use std::ops::Range;

use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The number that decides all of a run's random draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A generator for one purpose. Drawing from it never disturbs another purpose's numbers.
    pub fn stream(self, purpose: &str) -> Rng {
        let name = purpose.as_bytes();
        Rng(Pcg32::new(xxh3_64_with_seed(name, self.0), xxh3_64_with_seed(name, !self.0)))
    }
}

/// A random number generator. It has its own distributions, because those of `rand` may change
/// between its versions and break replays.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rng(Pcg32);

impl Rng {
    /// A whole number from zero up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// True `chance` times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// A number drawn evenly from `range`.
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        range.start + (range.end - range.start) * (self.below(STEPS) as f32 / STEPS as f32)
    }

    /// A roughly normal number, with a mean of 0 and a standard deviation of 1, between -3 and 3.
    pub fn normal(&mut self) -> f32 {
        (0..3).map(|_| self.within(-1.0..1.0)).sum()
    }

    /// One of `choices`, each as likely as the others.
    ///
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
        let mut roll = self.below(weights.clone().sum());
        for (index, weight) in weights.enumerate() {
            if roll < weight {
                return index;
            }
            roll -= weight;
        }
        panic!("there is no weight to draw from");
    }

    /// A seed for another run.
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
        for _ in 0..60_000 {
            counts[rng.below(6) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    /// Every stored replay depends on these exact numbers.
    #[test]
    fn a_stream_gives_the_same_numbers_in_every_release() {
        assert_eq!(draws(1, "blocks"), [72, 473, 5, 264, 104, 221, 541, 567]);
        assert_eq!(Seed(1).stream("blocks").seed(), Seed(311_956_818));
    }

    #[test]
    fn a_chance_of_0_percent_never_comes_and_one_of_100_always_does() {
        let mut rng = Seed(3).stream("chances");
        for _ in 0..1000 {
            assert!(!rng.percent(0));
            assert!(rng.percent(100));
        }
    }

    #[test]
    fn floats_cover_their_range_evenly() {
        let mut rng = Seed(3).stream("floats");
        let mut counts = [0; 4];
        for _ in 0..40_000 {
            let value = rng.within(3.0..7.0);
            assert!((3.0..7.0).contains(&value), "{value}");
            counts[value as usize - 3] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    #[test]
    fn the_bell_curve_has_a_mean_of_0_and_a_variance_of_1() {
        let mut rng = Seed(3).stream("bell");
        let values: Vec<f32> = (0..10_000).map(|_| rng.normal()).collect();
        let mean = values.iter().sum::<f32>() / 10_000.0;
        let variance = values.iter().map(|value| value * value).sum::<f32>() / 10_000.0;
        assert!(mean.abs() < 0.05, "{mean}");
        assert!((variance - 1.0).abs() < 0.05, "{variance}");
    }
}

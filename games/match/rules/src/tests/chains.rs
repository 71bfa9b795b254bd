//! Tests of the chain finder, against drawn positions and a brute-force search.

use std::collections::BTreeSet;

use super::*;
use crate::board::chains::ChainFinder;

type Chains = BTreeSet<BTreeSet<usize>>;

fn found(colours: &[Option<Colour>], width: usize) -> Chains {
    let mut finder = ChainFinder::for_cells(colours.len());
    let chains: Vec<_> = finder.find(colours, width).map(|chain| chain.gems.to_vec()).collect();
    let sets: Chains = chains.iter().map(|gems| gems.iter().copied().collect()).collect();
    assert_eq!(chains.concat().len(), sets.iter().flatten().count(), "a gem is listed twice");
    sets
}

/// Lists every three in a line, and merges any two sets that share a gem.
fn by_brute_force(colours: &[Option<Colour>], width: usize) -> Chains {
    let mut chains = Chains::new();
    for first in 0..colours.len() {
        let across = (first % width + 2 < width).then_some(1);
        for stride in across.into_iter().chain([width]) {
            let line = [first, first + stride, first + 2 * stride];
            if line.iter().all(|&index| {
                colours[first].is_some() && colours.get(index) == Some(&colours[first])
            }) {
                let touched =
                    chains.extract_if(.., |chain| line.iter().any(|index| chain.contains(index)));
                let merged = touched.flatten().chain(line).collect();
                chains.insert(merged);
            }
        }
    }
    chains
}

fn chain_sizes(picture: &str) -> Vec<usize> {
    let colours: Vec<_> = picture.split_whitespace().map(|text| gem(text)?.kind.colour()).collect();
    found(&colours, colours.len() / picture.lines().count()).iter().map(BTreeSet::len).collect()
}

#[test]
fn the_finder_agrees_with_brute_force_on_100_000_boards() {
    let mut rng = Seed(0).stream("boards");
    let mut chains = 0;
    for board in 0..100_000 {
        // Few colours make overlapping runs, and boards of other sizes test the edges.
        let palette = &Colour::ALL[..2 + board % 5];
        let [width, height] =
            if board % 4 == 0 { [(); 2].map(|()| 1 + rng.below(12) as usize) } else { [8, 8] };
        let colours: Vec<_> =
            (0..width * height).map(|_| (!rng.percent(4)).then(|| rng.pick(palette))).collect();
        let expected = by_brute_force(&colours, width);
        assert_eq!(found(&colours, width), expected, "board {board}");
        chains += expected.len();
    }
    assert!(chains > 100_000);
}

#[test]
fn runs_that_share_a_gem_are_one_chain() {
    let corner = "R R R
                  R G B
                  R B G";
    let tee = "R R R
               G R B
               B R G";
    let plus = "G R B
                R R R
                B R G";
    assert_eq!([corner, tee, plus].map(chain_sizes), [[5], [5], [5]]);
}

#[test]
fn runs_that_only_touch_are_two_chains() {
    let stacked = "R R R
                   R R R";
    assert_eq!(chain_sizes(stacked), [3, 3]);
}

#[test]
fn a_run_does_not_wrap_round_the_edge() {
    let wrapped = "G R R
                   R B G";
    assert_eq!(chain_sizes(wrapped), [0; 0]);
}

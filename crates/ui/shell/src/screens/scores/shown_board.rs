//! A board as the screens show it, whether it comes from a server or from this device.

use quarters_cabinet::{Day, date_in_words};
use quarters_netplay::ServerAddress;
use quarters_rules::Measure;
use quarters_scores::{Entry, Labels, Page, RunId};

use crate::scores::LocalEntry;

#[derive(Clone, Default)]
pub struct ShownBoard {
    pub top: Vec<ShownEntry>,
    /// The player's own entry, with those just above and below it.
    pub neighbours: Vec<ShownEntry>,
}

#[derive(Clone)]
pub struct ShownEntry {
    pub rank: u64,
    /// A player's name, or on this device the run's date.
    pub name: String,
    pub score: String,
    pub day: Day,
    pub is_own: bool,
    pub replay: ReplaySource,
}

#[derive(Clone, PartialEq)]
pub enum ReplaySource {
    Posted(ServerAddress, RunId),
    Stored { unix_milliseconds: u64 },
}

impl ShownBoard {
    pub fn of_page(page: &Page, server: &ServerAddress, labels: Labels) -> Self {
        let shown = |entry: &Entry| ShownEntry {
            rank: entry.rank,
            name: entry.name.to_string(),
            score: (labels.score)(page.measure, entry.score),
            day: entry.day,
            is_own: Some(entry.id) == page.own,
            replay: ReplaySource::Posted(server.clone(), entry.id),
        };
        Self {
            top: page.entries.iter().map(shown).collect(),
            neighbours: page.neighbours.iter().map(shown).collect(),
        }
    }

    pub fn of_device(runs: &[LocalEntry], measure: Measure, labels: Labels) -> Self {
        let mut top = Vec::new();
        for (rank, run) in (1..).zip(runs) {
            top.push(ShownEntry {
                rank,
                name: date_in_words(run.day()),
                score: run.speed.marking((labels.score)(measure, run.score)),
                day: run.day(),
                is_own: false,
                replay: ReplaySource::Stored { unix_milliseconds: run.unix_milliseconds },
            });
        }
        Self { top, neighbours: Vec::new() }
    }

    /// At most `count` lines: the top, and then the neighbours if they are not among it. `None` is
    /// the gap between the two.
    pub fn lines(&self, count: usize) -> Vec<Option<&ShownEntry>> {
        let is_in = |entries: &[ShownEntry], it: &ShownEntry| {
            entries.iter().any(|other| other.replay == it.replay)
        };
        let mut top = &self.top[..count.min(self.top.len())];
        if self.neighbours.iter().all(|it| !it.is_own || is_in(top, it)) {
            return top.iter().map(Some).collect();
        }
        top = &top[..count.saturating_sub(self.neighbours.len() + 1).min(top.len())];
        let mut lines: Vec<_> = top.iter().map(Some).collect();
        lines.push(None);
        lines.extend(self.neighbours.iter().filter(|it| !is_in(top, it)).map(Some));
        lines
    }
}

#[test]
fn a_player_far_down_the_board_is_shown_under_the_top_with_their_neighbours() {
    let entry = |rank, own| ShownEntry {
        rank,
        name: String::new(),
        score: String::new(),
        day: Day::default(),
        is_own: rank == own,
        replay: ReplaySource::Stored { unix_milliseconds: rank },
    };
    let ranks = |own: u64| {
        let top = (1..=50).map(|rank| entry(rank, own)).collect();
        let board = ShownBoard {
            top,
            neighbours: (own - 2..=own + 2).map(|rank| entry(rank, own)).collect(),
        };
        Vec::from_iter(board.lines(9).iter().map(|line| line.map_or(0, |entry| entry.rank)))
    };
    assert_eq!(ranks(9), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(ranks(10), [1, 2, 3, 0, 8, 9, 10, 11, 12]);
    assert_eq!(ranks(900), [1, 2, 3, 0, 898, 899, 900, 901, 902]);
}

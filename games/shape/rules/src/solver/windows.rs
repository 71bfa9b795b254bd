//! Finds the way through a graph whose tightest press is least tight.
//!
//! A window is a run of ticks on *each* of which a press leads on to the end, through windows that
//! are as wide.

use quarters_rules::Ticks;

use super::Graph;
use super::search::Target;

/// No window counts as wider than this, which is half a second.
const WIDEST: i8 = 30;
const IMPASSABLE: i8 = i8::MIN;

/// Whether the player may hold the button, to jump again on landing with no timing at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Allowed,
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The middle of its window.
    pub tick: Ticks,
    /// `None` for a jump that comes from holding the button.
    pub window: Option<Ticks>,
}

pub struct Windows<'a, F> {
    graph: &'a Graph,
    required: F,
    /// For each node, the ticks to spare in the tightest window on the best way from it.
    spare: Vec<i8>,
    /// The same, for a player who presses at that node.
    spare_after_press: Vec<i8>,
}

impl<'a, F: Fn(Ticks) -> Ticks> Windows<'a, F> {
    /// `required` gives the width that a window which opens on some tick ought to have.
    pub fn of(graph: &'a Graph, holding: Holding, required: F) -> Self {
        let unknown = vec![IMPASSABLE; graph.nodes.len()];
        let mut windows =
            Self { graph, required, spare: unknown.clone(), spare_after_press: unknown };
        for (index, node) in graph.nodes.iter().enumerate().rev() {
            let mut after_press = windows.spare_at(node.press.target);
            if let Target::Node(landing) = node.press.target
                && holding == Holding::Allowed
                && graph.nodes[landing as usize].is_grounded
            {
                after_press = after_press.max(windows.spare_after_press[landing as usize]);
            }
            windows.spare_after_press[index] = after_press;
            windows.spare[index] = windows.best_from(index);
        }
        windows
    }

    /// How much wider than required the tightest window is. `None` if there is no way at all.
    pub fn spare_ticks(&self) -> Option<i32> {
        if self.spare[0] == IMPASSABLE { None } else { Some(self.spare[0].into()) }
    }

    fn spare_at(&self, target: Target) -> i8 {
        match target {
            Target::Crash => IMPASSABLE,
            Target::End => WIDEST,
            Target::Node(index) => self.spare[index as usize],
        }
    }

    /// The node that a player who does not press is at one tick later.
    fn next_tick(&self, index: usize) -> Option<usize> {
        let node = self.graph.nodes[index];
        let Target::Node(next) = node.wait.target else { return None };
        (self.graph.nodes[next as usize].tick == node.tick + 1).then_some(next as usize)
    }

    fn required_at(&self, index: usize) -> i8 {
        (self.required)(Ticks(self.graph.nodes[index].tick)).0 as i8
    }

    /// The better of waiting, and of each window that opens at this node.
    fn best_from(&self, first: usize) -> i8 {
        let mut best = self.spare_at(self.graph.nodes[first].wait.target);
        let mut spare_here = -self.required_at(first);
        let mut spare_later = WIDEST;
        let mut at = Some(first);
        while let Some(index) = at {
            spare_here += 1;
            spare_later = spare_later.min(self.spare_after_press[index]);
            if spare_later <= best {
                break;
            }
            best = best.max(spare_here.min(spare_later));
            at = self.next_tick(index);
        }
        best
    }

    /// The presses of a best way. Each is put off for as long as it can be, so none is needless.
    pub fn presses(&self) -> Vec<Press> {
        let nodes = &self.graph.nodes;
        let mut presses = Vec::new();
        let mut at = Target::Node(0);
        while let Target::Node(from) = at
            && let Some(window) = self.last_window(from as usize)
        {
            let mut node = nodes[window[window.len() / 2]];
            presses
                .push(Press { tick: Ticks(node.tick), window: Some(Ticks(window.len() as u32)) });
            while let Target::Node(landing) = node.press.target
                && self.spare[landing as usize] < self.spare[0]
            {
                node = nodes[landing as usize];
                presses.push(Press { tick: Ticks(node.tick), window: None });
            }
            at = node.press.target;
        }
        presses
    }

    /// The nodes of the last good window before a player who runs on from `from` would crash.
    fn last_window(&self, from: usize) -> Option<Vec<usize>> {
        let least = self.spare[0].max(IMPASSABLE + 1);
        let mut last = None;
        let mut window = Vec::new();
        let mut at = Target::Node(from as u32);
        while let Target::Node(index) = at {
            let index = index as usize;
            let works = self.spare_after_press[index] >= least;
            if works {
                window.push(index);
            }
            if !works || self.next_tick(index).is_none() {
                let is_wide_enough = |(skipped, &first): (usize, &usize)| {
                    (window.len() - skipped) as i32 - i32::from(self.required_at(first))
                        >= least.into()
                };
                if window.iter().enumerate().any(is_wide_enough) {
                    last = Some(window.split_off(window.len().saturating_sub(WIDEST as usize)));
                }
                window.clear();
            }
            at = self.graph.nodes[index].wait.target;
        }
        if at == Target::End { None } else { last }
    }
}

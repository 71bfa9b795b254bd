//! Finds the way through a graph that earns most, for a player whose timing is exact.

use quarters_rules::Ticks;

use super::Graph;
use super::search::{Edge, Target};

/// Of two ways that earn the same, this makes the one with fewer presses better.
const PRESS_COST: i32 = 1;

/// The reward of the best way to the end, and its presses. `None` if every way crashes.
pub fn best_presses(graph: &Graph) -> Option<(i32, Vec<Ticks>)> {
    let nodes = &graph.nodes;
    let mut values: Vec<Option<i32>> = vec![None; nodes.len()];
    let mut should_press = vec![false; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let value_of = |edge: Edge| match edge.target {
            Target::Crash => None,
            Target::End => Some(edge.reward),
            Target::Node(next) => Some(edge.reward + values[next as usize]?),
        };
        let waiting = value_of(node.wait);
        let pressing = value_of(node.press).map(|value| value - PRESS_COST);
        should_press[index] = pressing > waiting;
        values[index] = pressing.max(waiting);
    }

    let reward = values[0]?;
    let mut presses = Vec::new();
    let mut at = Target::Node(0);
    while let Target::Node(index) = at {
        let node = nodes[index as usize];
        at = node.wait.target;
        if should_press[index as usize] {
            presses.push(Ticks(node.tick));
            at = node.press.target;
        }
    }
    Some((reward, presses))
}

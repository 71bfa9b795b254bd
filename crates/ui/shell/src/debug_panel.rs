//! The panel that F3 shows: frame times, the renderer's work, and the run's tick and rollbacks.

use std::collections::VecDeque;
use std::time::Duration;

use quarters_cabinet::Ui;
use quarters_cabinet::theme::{INK, MINT, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect, Text};
use quarters_netplay::RollbackStats;
use quarters_rules::Ticks;
use quarters_text::text;

/// The average and the worst are of this many frames.
const RECENT_FRAMES: usize = 120;
const LINE_HEIGHT: f32 = 3.0 * SPACE;

#[derive(Default)]
pub struct DebugPanel {
    is_open: bool,
    frame_times: VecDeque<Duration>,
    /// `None` until the platform has drawn a frame.
    render: Option<RenderStats>,
    /// The run that was drawn in this frame.
    run: Option<RunStats>,
}

#[derive(Clone, Copy)]
pub struct RenderStats {
    pub draw_calls: usize,
    pub triangles: usize,
}

#[derive(Clone, Copy)]
pub struct RunStats {
    pub tick: Ticks,
    /// `None` offline.
    pub rollbacks: Option<RollbackStats>,
}

impl DebugPanel {
    pub fn toggle(&mut self) {
        self.is_open = !self.is_open;
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Times are kept while the panel is closed, so that it can be opened just after a hitch.
    pub fn begin_frame(&mut self, elapsed: Duration) {
        if self.frame_times.len() == RECENT_FRAMES {
            self.frame_times.pop_front();
        }
        self.frame_times.push_back(elapsed);
        self.run = None;
    }

    pub fn report_render(&mut self, stats: RenderStats) {
        self.render = Some(stats);
    }

    pub fn report_run(&mut self, stats: RunStats) {
        self.run = Some(stats);
    }

    pub fn draw(&self, ui: &mut Ui) {
        if !self.is_open {
            return;
        }
        let lines = self.lines();
        let style = |line| Text::new(line, SMALL).color(MINT).align(Align::Left);
        let mut width: f32 = 0.0;
        for line in &lines {
            width = width.max(ui.canvas.measure(style(line)).x);
        }
        let size = vec2(width, lines.len() as f32 * LINE_HEIGHT);
        let mut area = Rect::of_size(size).moved(ui.page().min);
        ui.canvas.fill(area.inset(-SPACE).rounded(SPACE), INK.fade(0.9));
        for line in &lines {
            ui.canvas.text(area.cut_top(LINE_HEIGHT).at(0.0, 0.5), style(line));
        }
    }

    fn lines(&self) -> Vec<String> {
        let total: Duration = self.frame_times.iter().sum();
        let average = milliseconds(total / self.frame_times.len().max(1) as u32);
        let worst = milliseconds(self.frame_times.iter().copied().max().unwrap_or_default());
        let mut lines = vec![text!("shell-debug-frame", average = average, worst = worst)];
        if let Some(RenderStats { draw_calls, triangles }) = self.render {
            lines.push(text!("shell-debug-render", calls = draw_calls, triangles = triangles));
        }
        if let Some(run) = self.run {
            lines.push(text!("shell-debug-tick", tick = run.tick.0));
            if let Some(RollbackStats { count, deepest }) = run.rollbacks {
                lines.push(text!("shell-debug-rollbacks", count = count, deepest = deepest.0));
            }
        }
        lines
    }
}

fn milliseconds(time: Duration) -> String {
    quarters_text::with_tenths(time.as_secs_f32() * 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rollbacks_are_listed_only_for_an_online_run() {
        let mut panel = DebugPanel::default();
        panel.report_run(RunStats { tick: Ticks(9), rollbacks: None });
        assert_eq!(panel.lines()[1..], ["Tick 9"]);

        let rollbacks = Some(RollbackStats { count: 3, deepest: Ticks(5) });
        panel.report_run(RunStats { tick: Ticks(9), rollbacks });
        assert_eq!(panel.lines()[1..], ["Tick 9", "Rollbacks 3, deepest 5"]);
    }
}

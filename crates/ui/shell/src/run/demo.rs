//! Bots playing on a cabinet's screen in the launcher, one run after another.

use std::time::Duration;

use quarters_cabinet::{Cabinet, Launch};
use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use quarters_rules::{RulesVersion, Seed, Ticks};
use quarters_session::{Run, Step};

use super::{LocalRun, RunKind, RunLoop, TickIo, View};

/// A demo skips its quiet start.
const HEAD_START: Ticks = Ticks::seconds(8);

type DemoRun<C> = RunLoop<C, LocalRun<<C as Cabinet>::Game>>;

pub struct Demo<C: Cabinet> {
    /// `None` until the cabinet is first seen.
    run: Option<DemoRun<C>>,
    seed: Seed,
}

impl<C: Cabinet> Demo<C> {
    pub fn new(seed: Seed) -> Self {
        Self { run: None, seed }
    }

    pub fn show(&mut self, elapsed: Duration, canvas: &mut Canvas) {
        let run = match &mut self.run {
            Some(run) if !run.has_played_ending() => run,
            slot => {
                self.seed = self.seed.stream("demo").seed();
                slot.insert(start(self.seed))
            }
        };
        let view = View::default();
        let unheard = &mut Cues::default();
        if run.advance(elapsed, &mut TickIo::unattended(view, unheard)) != Step::Stalled {
            run.animate(view, elapsed.as_secs_f32(), unheard);
            run.advance_ending(elapsed.as_secs_f32());
        }
        run.draw(view, canvas);
    }
}

fn start<C: Cabinet>(seed: Seed) -> DemoRun<C> {
    let Launch { setup, occupants, .. } = C::demo();
    let rules = RulesVersion::newest::<C::Game>();
    let source = LocalRun::new(Run { rules, setup, seed, occupants }, RunKind::Ordinary);
    let mut run = RunLoop::new(source, None);
    for _ in 0..HEAD_START.0 {
        run.skip_tick(None);
    }
    run
}

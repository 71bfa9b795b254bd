//! Plays a replay tick by tick with no controls round it, for clips and for rendering its sound.

use quarters_cabinet::Cabinet;
use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use quarters_rules::Ticks;
use quarters_session::Replay;

use super::{ReplayRun, RunLoop, TickIo, View};

/// A skip plays this much before its end, so that the camera and the effects have settled.
const RUN_UP: Ticks = Ticks::seconds(10);

pub trait ReplayPlayer {
    fn length(&self) -> Ticks;
    /// It goes on counting after the replay's end, while the ending plays.
    fn position(&self) -> Ticks;
    fn set_shake_and_flash(&mut self, is_on: bool);
    fn skip_to(&mut self, tick: Ticks);
    fn tick(&mut self, cues: &mut Cues);
    fn draw(&self, canvas: &mut Canvas);
}

struct Player<C: Cabinet> {
    run: RunLoop<C, ReplayRun<C::Game>>,
    position: Ticks,
    shake_and_flash: bool,
}

pub fn player_of<C: Cabinet>(replay: Replay<C::Game>) -> Box<dyn ReplayPlayer> {
    let mut source = ReplayRun::new(replay, &[]);
    // A paused replay is drawn exactly at its tick.
    source.is_paused = true;
    Box::new(Player::<C> {
        run: RunLoop::new(source, None),
        position: Ticks::ZERO,
        shake_and_flash: true,
    })
}

impl<C: Cabinet> Player<C> {
    fn view(&self) -> View<'static> {
        View { prompts: None, shake_and_flash: self.shake_and_flash }
    }
}

impl<C: Cabinet> ReplayPlayer for Player<C> {
    fn length(&self) -> Ticks {
        self.run.source.playback.length()
    }

    fn position(&self) -> Ticks {
        self.position
    }

    fn set_shake_and_flash(&mut self, is_on: bool) {
        self.shake_and_flash = is_on;
    }

    fn skip_to(&mut self, tick: Ticks) {
        self.position = tick.saturating_sub(RUN_UP).min(self.length());
        self.run.source.seek(self.position);
        self.run.reset_scene();
        while self.position < tick {
            self.tick(&mut Cues::default());
        }
    }

    fn tick(&mut self, cues: &mut Cues) {
        if self.position < self.length() {
            self.run.tick(&mut TickIo::unattended(self.view(), cues));
        }
        self.run.animate(self.view(), Ticks::ONE.as_seconds(), cues);
        self.position += Ticks::ONE;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.shake_and_flash = self.shake_and_flash;
        self.run.draw(self.view(), canvas);
    }
}

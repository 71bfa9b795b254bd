//! Plays by the jump cues alone.

use quarters_canvas::sound::Cue;
use quarters_rules::{Rng, RulesTable};
use shape_rules::Rules;
use shape_rules::guide::{Guide, Reason};

use super::*;
use crate::scene::jump_cues::announcement;

const REASONS: [Reason; 4] = [Reason::Wall, Reason::Edge, Reason::OwnShape, Reason::OtherShape];
const ENOUGH_METRES: u32 = 2000;

/// A player who sees nothing. It is given each tick's sounds, and keeps time from each announcement.
struct Listener {
    /// The standard deviation of its presses, in ticks.
    timing_error: f32,
    /// How many ticks away each press that it means to make is.
    presses: Vec<i32>,
    heard: Vec<Reason>,
    rng: Rng,
}

impl Listener {
    fn listen(&mut self, sounds: &[Cue]) -> Input {
        for reason in REASONS {
            if sounds.iter().any(|sound| std::ptr::eq(sound.patch, announcement(reason).patch)) {
                let error = (self.timing_error * self.rng.normal()).round() as i32;
                self.presses.push(Guide::LEAD.0 as i32 + error);
                self.heard.push(reason);
            }
        }
        let press = self.presses.contains(&0);
        self.presses.retain_mut(|ticks| {
            *ticks -= 1;
            *ticks >= 0
        });
        Input::tap(press)
    }
}

fn play(setup: &Setup, seed: u64, timing_error: f32) -> (Runner, Vec<Reason>, Vec<Cues>) {
    let rng = Seed(seed).stream("listener");
    let mut listener = Listener { timing_error, presses: Vec::new(), heard: Vec::new(), rng };
    let mut game = Runner::start(setup, Seed(seed));
    let mut scene = Scene::new(frame(&game), None);
    let mut frames = Vec::new();
    let mut input = Input::default();
    while !game.status().is_over() && game.metres() < ENOUGH_METRES {
        let (mut events, mut cues) = (Vec::new(), Cues::default());
        game.tick(&[input], &mut events);
        let frame = Frame { has_hints: true, ..frame(&game) };
        for event in &events {
            scene.react(frame, event, &mut cues);
        }
        scene.animate(frame, TICK, &mut cues);
        input = listener.listen(&cues.effects);
        frames.push(cues);
    }
    (game, listener.heard, frames)
}

#[test]
fn a_listener_whose_timing_is_33_ms_out_runs_far_and_hears_every_kind_of_cue() {
    let runs = Vec::from_iter((0..15).map(|seed| play(&Setup::default(), seed, 2.0)));
    let mut metres = Vec::from_iter(runs.iter().map(|run| run.0.metres()));
    metres.sort();
    println!("{metres:?}");
    assert!(metres[7] >= 1000, "{metres:?}");
    for reason in REASONS {
        assert!(runs.iter().any(|run| run.1.contains(&reason)), "{reason:?}");
    }
    assert!(runs.iter().any(|run| run.0.stats.transformations > 0));
}

#[test]
fn a_listener_who_keeps_exact_time_finishes_the_set_courses() {
    let mut unfinished = Vec::new();
    for &(name, _) in Rules::newest().set_courses {
        let setup = Save::default().launch_course(SetCourse::named(name).unwrap(), false).setup;
        if play(&setup, 0, 0.0).0.phase != Phase::Finished {
            unfinished.push(name);
        }
    }
    assert!(unfinished.is_empty(), "{unfinished:?}");
}

#[test]
fn the_cues_sound_clean() {
    let (_, _, mut frames) = play(&Setup::default(), 1, 0.0);
    frames.truncate(60 * 40);
    testing::assert_clean(frames);
}

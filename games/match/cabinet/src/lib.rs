//! The look, sound, controls and menus of Match Made in Bullet Hell. This file joins them to the
//! shell through the `Cabinet` contract, and gives the game's details, medals and demo.

mod art;
mod assists;
mod controls;
mod directions;
mod draw;
mod effects;
mod expeditions;
mod explanations;
mod frame;
mod hud;
mod layout;
mod lobby;
mod names;
mod pictures;
mod progress;
mod records;
mod results;
mod save;
mod scene;
mod scenery;
mod sounds;
mod tips;
mod view;

use match_rules::{BulletHell, Difficulty, Event, Input, Mode, Phase, RelicSet, Setup, Stage};
use quarters_cabinet::online::Online;
use quarters_cabinet::{
    Assist, Cabinet, Controls, Course, Info, Lamp, Launch, LobbyExit, Medal, Players, Restart,
    Rumble, Saved, Summary, TimeEffect, Ui,
};
use quarters_canvas::sound::{Cues, Tune};
use quarters_canvas::{Canvas, Color};
use quarters_rules::{Occupant, Seat};
use quarters_text::message_id;

use frame::Frame;
use lobby::Lobby;
use save::Save;
use scene::Scene;

pub struct MatchMadeInBulletHell;

impl Cabinet for MatchMadeInBulletHell {
    type Game = BulletHell;
    type Save = Save;
    type Lobby = Lobby;
    type Scene = Scene;

    const INFO: Info = Info {
        title: message_id!("match-title"),
        tagline: message_id!("match-tagline"),
        color: Color::hex(0xe0358f),
        marquee: lobby::draw_marquee,
        players: Players::Halves([message_id!("match-half-ship"), message_id!("match-half-board")]),
        actions: controls::ACTIONS,
        pause_button: 0.0,
        aside: layout::shell_message_position,
        score_unit: message_id!("match-score"),
        screens: lobby::SCREENS,
        again: message_id!("match-results-again"),
        restart: Restart::FromMenu,
        change: (message_id!("match-results-modes"), lobby::TITLE),
        ending: 3.6,
    };

    const ONLINE: Option<Online<Self>> = Some(lobby::ONLINE);

    const ASSISTS: &[Assist<Self>] = assists::ASSISTS;

    const MEDALS: [Medal<Save>; 3] = [
        Medal {
            feat: message_id!("match-medal-third-stage"),
            is_won: |save| save.has_reached(Stage::ALL[2]),
        },
        Medal {
            feat: message_id!("match-medal-story"),
            is_won: |save| save.has_won_on(Difficulty::Easy),
        },
        Medal {
            feat: message_id!("match-medal-story-on-hard"),
            is_won: |save| save.has_won_on(Difficulty::Hard),
        },
    ];
    const TUNES: &[&Tune] = sounds::TUNES;
    const LAMPS: &[Lamp<Input>] = controls::LAMPS;

    fn lobby(
        lobby: &mut Lobby,
        save: &mut Saved<Save>,
        ui: &mut Ui,
    ) -> Option<LobbyExit<BulletHell>> {
        lobby.show(save, ui)
    }

    fn lobby_at(screen: &str, _: &[Occupant]) -> Option<Lobby> {
        Lobby::at(screen)
    }

    fn is_showing_help(lobby: &Lobby) -> bool {
        lobby.is_showing_help()
    }

    fn demo() -> Launch<BulletHell> {
        let stage = Stage::ALL[2];
        let phase = Some(Phase::FIRST);
        let setup = Setup { stage, phase, difficulty: Difficulty::Easy, ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::bot(4)], course: Course::Fresh }
    }

    /// Playing again after a finished tutorial starts the story. An expedition that was taken up
    /// starts anew, with whatever has been unlocked since.
    fn again(save: &Save, game: &BulletHell, last: Launch<BulletHell>) -> Launch<BulletHell> {
        let story = save.chosen_setup();
        let has_finished_tutorial = game.tutorial.is_some() && game.ending.is_some();
        if has_finished_tutorial {
            Launch { setup: story, occupants: vec![Occupant::Person], ..last }
        } else if last.setup.resume.is_some() || last.setup.relic_sets.is_some() {
            let relic_sets = last.setup.relic_sets.map(|_| save.expedition.relic_sets());
            let setup =
                Setup { resume: None, relics: RelicSet::default(), relic_sets, ..last.setup };
            Launch { setup, ..last }
        } else {
            last
        }
    }

    fn practice(game: &BulletHell) -> Option<(String, Launch<BulletHell>)> {
        results::practice(game)
    }

    fn can_be_taken_up(game: &BulletHell) -> bool {
        game.setup_to_resume().is_some()
    }

    fn scene(frame: Frame, save: Option<&Save>) -> Scene {
        Scene::new(frame.game, save)
    }

    fn input(scene: &mut Scene, game: &BulletHell, seat: Seat, controls: &Controls) -> Input {
        scene.input.read(game, seat, controls)
    }

    fn react(scene: &mut Scene, frame: Frame, event: &Event, cues: &mut Cues) {
        scene.effects.react(frame.game, *event);
        scene.tips.react(frame.game, *event);
        sounds::react(*event, cues);
    }

    fn rumble(game: &BulletHell, event: &Event) -> Option<Rumble> {
        let percent = match event {
            Event::Hit | Event::BossDestroyed(_) => 100,
            Event::ShieldBroke | Event::PhaseEnded { .. } => 55,
            _ => return None,
        };
        Some(Rumble { seat: game.pilot, percent })
    }

    fn time_effect(_: Frame, event: &Event) -> Option<TimeEffect> {
        // The pause for a hit on the ship is part of the rules.
        match event {
            Event::PhaseEnded { .. } => Some(TimeEffect::HitPause { seconds: 0.08 }),
            Event::BossDestroyed(_) | Event::Lost => Some(TimeEffect::SlowMotion { seconds: 1.2 }),
            _ => None,
        }
    }

    fn animate(scene: &mut Scene, frame: Frame, seconds: f32, cues: &mut Cues) {
        scene.effects.animate(frame, seconds);
        scene.tips.advance(hud::notice::is_busy(frame.game), seconds);
        scene.sound.update(frame.game, scene.effects.slowness, scene.input.focus, cues);
    }

    fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        draw::draw(scene, frame, canvas);
    }

    fn draw_hitboxes(_: &Scene, frame: Frame, canvas: &mut Canvas) {
        view::hitboxes::draw(&frame.game.field, canvas);
    }

    fn credit(scene: &mut Scene, save: &mut Saved<Save>, frame: Frame, event: &Event) {
        scene.progress.credit(save, frame, *event);
        for id in scene.tips.take_unsaved() {
            save.change(move |save| {
                save.tips_seen.insert(id.into());
            });
        }
    }

    fn credit_so_far(_: &mut Scene, save: &mut Saved<Save>, frame: Frame) {
        progress::credit_score(save, frame);
        progress::put_down_expedition(save, frame);
    }

    fn describe_run(setup: &Setup, _: &[Occupant]) -> Option<String> {
        Some(names::run(setup))
    }

    fn describe_ending(game: &BulletHell) -> Option<String> {
        Some(results::headline(game).into())
    }

    fn is_setback(frame: Frame) -> bool {
        assists::is_setback(frame.game)
    }

    fn own_choices(save: &Save) -> Setup {
        save.chosen_setup()
    }

    /// That menu asks first, if a new expedition would end one that was put down.
    fn menu_for_board(_: &Save, mode: &str) -> Option<&'static str> {
        (mode == "expedition").then_some("expedition")
    }

    fn is_ranked(setup: &Setup) -> bool {
        matches!(setup.mode, Mode::Story | Mode::Endless | Mode::Expedition)
    }

    fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
        results::summary(save, frame.game, scene.progress)
    }
}

#[cfg(test)]
mod tests;

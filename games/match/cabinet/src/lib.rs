//! The look, sound and menus of Match Made in Bullet Hell.

mod art;
mod controls;
mod hud;
mod layout;
mod lobby;
mod names;
mod save;
mod scene;
mod sounds;
mod view;

use match_rules::{BulletHell, Difficulty, Event, Input, Phase, Setup, Stage};
use quarters_cabinet::online::Online;
use quarters_cabinet::{
    Cabinet, Controls, Course, Info, Lamp, Launch, LobbyExit, Medal, Players, Restart, Saved,
    Summary, Ui,
};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Color};
use quarters_rules::{Occupant, Seat};

use lobby::Lobby;
use save::Save;
use scene::Scene;

type Frame<'a> = quarters_cabinet::Frame<'a, BulletHell>;

pub struct MatchMadeInBulletHell;

impl Cabinet for MatchMadeInBulletHell {
    type Game = BulletHell;
    type Save = Save;
    type Lobby = Lobby;
    type Scene = Scene;

    const INFO: Info = Info {
        title: "Match Made in Bullet Hell",
        tagline: "Dodge with one hand. Match with the other.",
        color: Color::hex(0xe0358f),
        marquee: lobby::draw_marquee,
        players: Players::Halves(["Ship", "Board"]),
        actions: controls::ACTIONS,
        pause_button: 0.0,
        aside: layout::aside,
        score_unit: " points",
        screens: lobby::SCREENS,
        again: "Fly again",
        restart: Restart::FromMenu,
        change: ("Modes", lobby::TITLE),
        ending: 3.6,
    };

    const ONLINE: Option<Online<Self>> = Some(lobby::ONLINE);

    const MEDALS: [Medal<Save>; 3] = [
        Medal {
            feat: "Reach the story's third stage",
            is_won: |save| save.has_reached(Stage::ALL[2]),
        },
        Medal { feat: "Win the story", is_won: |save| save.has_won_on(Difficulty::Easy) },
        Medal { feat: "Win the story on Hard", is_won: |save| save.has_won_on(Difficulty::Hard) },
    ];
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

    fn demo() -> Launch<BulletHell> {
        let (stage, phase) = (Stage::ALL[2], Some(Phase::FIRST));
        let setup = Setup { stage, phase, difficulty: Difficulty::Easy, ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::bot(4)], course: Course::Fresh }
    }

    /// The tutorial leads on to the story.
    fn again(save: &Save, game: &BulletHell, last: Launch<BulletHell>) -> Launch<BulletHell> {
        let story = Setup { difficulty: save.difficulty, colour: save.colour, ..Setup::default() };
        let is_taught = game.tutorial.is_some() && game.ending.is_some();
        if is_taught {
            Launch { setup: story, occupants: vec![Occupant::Person], ..last }
        } else {
            last
        }
    }

    fn scene(frame: Frame, save: Option<&Save>) -> Scene {
        Scene::new(frame.game, save)
    }

    fn input(scene: &mut Scene, game: &BulletHell, seat: Seat, controls: &Controls) -> Input {
        scene.hands.input(game, seat, controls)
    }

    fn react(scene: &mut Scene, frame: Frame, event: &Event, cues: &mut Cues) {
        scene.react(frame.game, *event);
        sounds::react(*event, cues);
    }

    fn animate(scene: &mut Scene, frame: Frame, seconds: f32, cues: &mut Cues) {
        scene.animate(frame, seconds);
        scene.ambience.listen(frame.game, scene.slowness, cues);
    }

    fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        scene.draw(frame, canvas);
    }

    fn credit(_: &mut Scene, save: &mut Saved<Save>, frame: Frame, event: &Event) {
        save::credit(save, frame, *event);
    }

    fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
        save.summary(frame.game, scene.best)
    }
}

#[cfg(test)]
mod tests;

//! The look, sound and menus of Uber Shape.

mod art;
mod figure;
mod goals;
mod hud;
mod lobby;
mod palette;
mod save;
mod scene;
mod sounds;
mod wares;
mod world;

use quarters_cabinet::solo::{self, Goals, Lesson, Shelf, Solo, SoloLobby, Ware};
use quarters_cabinet::{
    Cabinet, Controls, Course, Face, Info, Lamp, Launch, LobbyExit, Medal, Players, Pointer,
    Restart, Saved, Stat, Summary, Ui,
};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::{Content, Occupant, Seat, Ticks};
use shape_rules::{Event, Input, Runner, Setup, TimeOfDay};

use save::Save;
use scene::Scene;

type Frame<'a> = quarters_cabinet::Frame<'a, Runner>;
type Lobby = SoloLobby<UberShape>;

pub struct UberShape;

impl Cabinet for UberShape {
    type Game = Runner;
    type Save = Save;
    type Lobby = Lobby;
    type Scene = Scene;

    const INFO: Info = Info {
        title: "Uber Shape",
        tagline: "One button. Four shapes. Don't crash.",
        color: Color::hex(0x3fc1c9),
        marquee: lobby::draw_marquee,
        players: Players::One,
        actions: &[],
        pause_button: 0.0,
        aside: quarters_cabinet::solo::below_gauges,
        score_unit: " m",
        screens: Lobby::SCREENS,
        again: "Run again",
        restart: Restart::OnePress,
        change: ("Shop", solo::SHOP),
        // Just long enough to outlast a press that came too late to save the run.
        ending: 0.35,
    };

    const MEDALS: [Medal<Save>; 3] = [
        Medal { feat: "Run 500 m", is_won: |save| save.career.best_distance >= 500 },
        Medal { feat: "Run 1,500 m", is_won: |save| save.career.best_distance >= 1500 },
        Medal { feat: "Run 4,000 m", is_won: |save| save.career.best_distance >= 4000 },
    ];
    const LAMPS: &[Lamp<Input>] =
        &[Lamp { face: Face::Word("Jump"), is_lit: |input| input.press || input.held }];

    fn lobby(lobby: &mut Lobby, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<Runner>> {
        lobby.show(save, ui)
    }

    fn lobby_at(screen: &str, _: &[Occupant]) -> Option<Lobby> {
        Lobby::at(screen)
    }

    fn demo() -> Launch<Runner> {
        let sunset = TimeOfDay::default().after(Ticks::seconds(170));
        let setup = Setup { time_of_day: sunset, ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::bot(5)], course: Course::Fresh }
    }

    fn again(save: &Save, _: &Runner, last: Launch<Runner>) -> Launch<Runner> {
        Self::launch_again(save, last)
    }

    fn content() -> Content {
        Self::goals_and_wares()
    }

    fn scene(frame: Frame, save: Option<&Save>) -> Scene {
        Scene::new(frame, save)
    }

    fn input(_: &mut Scene, _: &Runner, _: Seat, controls: &Controls) -> Input {
        Input {
            press: controls.any_pressed || controls.pointers.iter().any(Pointer::is_new),
            held: controls.any_held || controls.pointers.iter().any(Pointer::is_down),
        }
    }

    fn react(scene: &mut Scene, frame: Frame, event: &Event, cues: &mut Cues) {
        scene.react(frame, event, cues);
    }

    fn animate(scene: &mut Scene, frame: Frame, seconds: f32, cues: &mut Cues) {
        scene.animate(frame, seconds, cues);
    }

    fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        scene.draw(frame, canvas);
    }

    fn credit(scene: &mut Scene, save: &mut Saved<Save>, frame: Frame, event: &Event) {
        scene.ledger.credit(save, frame);
        save::credit(save, frame.game, event);
    }

    fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
        let Runner { age, tally, .. } = frame.game;
        let stats = vec![
            Stat::one("Time", age),
            Stat::one("Right shapes", tally.right_shapes),
            Stat::one("Shape changes", tally.transformations),
        ];
        scene.ledger.summary(save, frame, stats)
    }
}

impl Solo for UberShape {
    type Backdrop = lobby::Backdrop;

    const SHOP_TITLE: &'static str = "Shop";
    const DAILY_TITLE: &'static str = "Daily course";
    const SHELVES: &'static [Shelf] = wares::SHELVES;
    const GOALS: Goals<Runner> = goals::GOALS;
    const LESSONS: &'static [Lesson] = lobby::LESSONS;

    fn setup(save: &Save, course: Course) -> Setup {
        save.setup(course)
    }

    fn coins(game: &Runner) -> u32 {
        game.tally.coins
    }

    fn show_backdrop(backdrop: &mut lobby::Backdrop, save: &Save, ui: &mut Ui, seconds: f32) {
        ui.cues.music = Some(sounds::LOBBY.music());
        backdrop.show(ui.canvas, save, seconds);
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        lobby::draw_logo(canvas, area, time);
    }

    fn draw_ware(canvas: &mut Canvas, area: Rect, ware: &Ware, save: &Save, time: f32) {
        lobby::draw_ware(canvas, area, ware, save.look(), time);
    }
}

#[cfg(test)]
mod tests;

//! The look, sound and menus of Tower Topplers. This file implements `Cabinet`: it gives the game's
//! details, medals and demo, opens puzzle files, and passes the rest to the modules.

mod art;
mod assist;
mod controls;
mod figure;
mod hud;
mod layout;
mod level;
mod lobby;
mod logo;
mod names;
mod narration;
mod opponent;
mod progress;
mod review;
mod run_choice;
mod save;
mod scene;
mod sky;
mod sounds;
mod summary;
mod thresholds;
mod touch;
mod view;

use quarters_cabinet::online::Online;
use quarters_cabinet::review::Reviewer;
use quarters_cabinet::{
    Assist, Cabinet, Controls, Course, Day, Info, Lamp, Launch, LobbyExit, Medal, Players, Restart,
    Rumble, Saved, Summary, TimeEffect, Ui,
};
use quarters_canvas::sound::{Cues, Tune};
use quarters_canvas::{Canvas, Color};
use quarters_rules::{Occupant, RulesTable, Seat};
use quarters_text::message_id;
use tower_rules::puzzle::Puzzle;
use tower_rules::puzzle::generator::Generator;
use tower_rules::{Class, Event, Input, Mode, Rules, SeatEvent, Setup, Topplers, coach};

use lobby::Lobby;
use run_choice::RunChoice;
use save::Save;
use scene::Scene;

type Frame<'a> = quarters_cabinet::Frame<'a, Topplers>;

pub struct TowerTopplers;

/// The search for a day's puzzle, which is the same for everyone.
pub fn daily_puzzle(day: Day) -> Generator {
    let title = format!("{}{day}", names::DAILY_TITLE_START);
    Generator::daily(Rules::newest(), &title, day.seed())
}

impl Cabinet for TowerTopplers {
    type Game = Topplers;
    type Save = Save;
    type Lobby = Lobby;
    type Scene = Scene;

    const INFO: Info = Info {
        title: message_id!("tower-title"),
        tagline: message_id!("tower-tagline"),
        color: Color::hex(0xff7a59),
        marquee: logo::draw_marquee,
        players: Players::OneOrTwo,
        actions: controls::ACTIONS,
        pause_button: 0.55,
        aside: layout::aside,
        score_unit: message_id!("tower-score"),
        screens: lobby::SCREENS,
        again: message_id!("tower-rematch"),
        restart: Restart::FromMenu,
        change: (message_id!("tower-characters"), lobby::CHARACTERS),
        ending: 3.2,
    };

    const ONLINE: Option<Online<Self>> = Some(lobby::ONLINE);
    const REVIEWER: Option<Reviewer<Topplers>> =
        Some(Reviewer { applies_to: coach::applies_to, open: review::open });

    const ASSISTS: &[Assist<Self>] = assist::ASSISTS;
    const MEDALS: [Medal<Save>; 3] = [
        Medal { feat: message_id!("tower-feat-bronze"), is_won: |save| save.ladders[0].wins > 0 },
        Medal { feat: message_id!("tower-feat-silver"), is_won: |save| save.ladders[1].wins > 0 },
        Medal { feat: message_id!("tower-feat-gold"), is_won: |save| save.ladders[2].wins > 0 },
    ];
    const TUNES: &[&Tune] = sounds::TUNES;
    const LAMPS: &[Lamp<Input>] = controls::LAMPS;

    fn lobby(
        lobby: &mut Lobby,
        save: &mut Saved<Save>,
        ui: &mut Ui,
    ) -> Option<LobbyExit<Topplers>> {
        lobby.show(save, ui)
    }

    fn lobby_at(screen: &str, occupants: &[Occupant]) -> Option<Lobby> {
        Lobby::at(screen, occupants)
    }

    fn is_showing_help(lobby: &Lobby) -> bool {
        lobby.is_showing_help()
    }

    fn demo() -> Launch<Topplers> {
        let setup = Setup { classes: [Class::Sapper, Class::Duelist], ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::bot(5); 2], course: Course::Fresh }
    }

    fn again(save: &Save, game: &Topplers, last: Launch<Topplers>) -> Launch<Topplers> {
        RunChoice::after(game, save).map_or(last, |choice| choice.launch(save))
    }

    fn is_setback(frame: Frame) -> bool {
        assist::is_setback(frame)
    }

    fn open_file(save: &Save, text: &str) -> Option<Result<Launch<Topplers>, String>> {
        let puzzle = text.parse::<Puzzle>().map_err(|error| error.to_string());
        Some(puzzle.map(|puzzle| RunChoice::Puzzle(puzzle).launch(save)))
    }

    fn scene(frame: Frame, save: Option<&Save>) -> Scene {
        Scene::new(frame, save.map(|save| save.rating))
    }

    fn input(scene: &mut Scene, game: &Topplers, seat: Seat, controls: &Controls) -> Input {
        scene.input.read(game, seat, controls)
    }

    fn react(scene: &mut Scene, frame: Frame, event: &Event, cues: &mut Cues) {
        scene.react(frame, event, cues);
    }

    fn rumble(_: &Topplers, event: &Event) -> Option<Rumble> {
        let Event::At(seat, event) = *event else { return None };
        let percent = match event {
            SeatEvent::Exploded { .. } | SeatEvent::RocketFired { .. } => 100,
            SeatEvent::DamageLanded { .. } => 70,
            SeatEvent::LineLost => 50,
            SeatEvent::Matched { .. } => 25,
            _ => return None,
        };
        Some(Rumble { seat, percent })
    }

    fn time_effect(frame: Frame, event: &Event) -> Option<TimeEffect> {
        match *event {
            Event::RoundEnded { .. } => Some(TimeEffect::SlowMotion { seconds: 0.9 }),
            // A person is not interrupted for what happens on a bot's tower.
            Event::At(seat, _) if frame.lone_person().is_some_and(|person| person != seat) => None,
            Event::At(_, SeatEvent::Exploded { .. }) => {
                Some(TimeEffect::HitPause { seconds: 0.09 })
            }
            Event::At(_, SeatEvent::Matched { damage, .. }) if damage >= thresholds::BIG_DAMAGE => {
                Some(TimeEffect::HitPause { seconds: 0.12 })
            }
            Event::At(_, SeatEvent::Matched { contacts, .. }) if contacts.matched().count() > 1 => {
                Some(TimeEffect::HitPause { seconds: 0.05 })
            }
            _ => None,
        }
    }

    fn animate(scene: &mut Scene, frame: Frame, seconds: f32, cues: &mut Cues) {
        scene.animate(frame, seconds, cues);
    }

    fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        scene.draw(frame, canvas);
        if frame.prompts.is_some() {
            narration::describe(canvas, frame.game);
        }
    }

    fn draw_hitboxes(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        scene.draw_hitboxes(frame, canvas);
    }

    fn credit(_: &mut Scene, save: &mut Saved<Save>, frame: Frame, event: &Event) {
        progress::credit(save, frame, event);
    }

    fn credit_so_far(_: &mut Scene, save: &mut Saved<Save>, frame: Frame) {
        progress::credit_endless_run(save, frame);
        progress::credit_lessons(save, frame);
    }

    fn describe_run(setup: &Setup, occupants: &[Occupant]) -> Option<String> {
        Some(names::run(&setup.mode, occupants))
    }

    fn describe_ending(game: &Topplers) -> Option<String> {
        names::ending(&game.setup.mode).map(String::from)
    }

    fn own_choices(save: &Save) -> Setup {
        Setup { classes: save.classes(), ..Setup::default() }
    }

    fn is_ranked(setup: &Setup) -> bool {
        !setup.mode.is_teaching() && !matches!(setup.mode, Mode::Puzzle(_))
    }

    fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
        save.summary(frame, scene.rating_before)
    }
}

#[cfg(test)]
mod tests;

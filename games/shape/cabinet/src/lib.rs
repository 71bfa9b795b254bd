//! The look, sound and menus of Uber Shape. This file connects the game to the arcade: its details,
//! medals, one-button input, demo and files, and the calls into its scene and lobby.

mod art;
mod editor;
mod figure;
mod goals;
mod hud;
mod lobby;
mod palette;
mod ranks;
mod save;
mod scene;
mod shop;
mod sounds;
mod summary;
mod world;

use quarters_cabinet::solo::{
    self, Earnings, ExtraPageEntry, Goals, HelpCard, ShopCategory, ShopItem, Solo, SoloLobby,
};
use quarters_cabinet::{
    Assist, AssistKind, Cabinet, Controls, Course, Face, HELP_SCREEN, Info, Lamp, Launch,
    LobbyExit, Medal, Players, Pointer, Restart, Rumble, Saved, Summary, TimeEffect, Ui,
};
use quarters_canvas::sound::{Cues, Tune};
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::{Content, Occupant, Seat, Ticks};
use quarters_text::{message_id, text, text_for};
use shape_rules::{Draft, Event, Input, Phase, Runner, SetCourse, Setup, TimeOfDay};

use save::Save;
use scene::Scene;

type Frame<'a> = quarters_cabinet::Frame<'a, Runner>;
type Lobby = SoloLobby<UberShape>;

const COURSES: &str = "courses";
const EDITOR: &str = "editor";
/// The solver takes this many steps in a menu's frame. A set course needs a few such slices.
const SOLVER_STEPS_PER_FRAME: usize = 40_000;
/// A crash before this is a setback.
const SHORT_RUN_METRES: u32 = 200;

pub struct UberShape;

fn title_of(draft: &Draft) -> &str {
    if draft.title.is_empty() { text!("shape-untitled") } else { &draft.title }
}

fn course_title(course: &SetCourse) -> &str {
    course.name().map_or(title_of(course.draft()), |name| text_for!("shape-course", name))
}

impl Cabinet for UberShape {
    type Game = Runner;
    type Save = Save;
    type Lobby = Lobby;
    type Scene = Scene;

    const INFO: Info = Info {
        title: message_id!("shape-title"),
        tagline: message_id!("shape-tagline"),
        color: Color::hex(0x3fc1c9),
        marquee: lobby::draw_marquee,
        players: Players::One,
        actions: &[],
        pause_button: 0.0,
        aside: quarters_cabinet::solo::below_gauges,
        score_unit: message_id!("shape-score"),
        screens: &[solo::TITLE, solo::SHOP, solo::GOALS, HELP_SCREEN, COURSES, EDITOR],
        again: message_id!("shape-again"),
        restart: Restart::OnePress,
        change: (message_id!("shape-shop"), solo::SHOP),
        // The ending lasts just long enough that a late jump press does not restart the run.
        ending: 0.35,
    };

    const MEDALS: [Medal<Save>; 3] = [
        Medal {
            feat: message_id!("shape-medal-bronze"),
            is_won: |save| save.career.best_distance >= 500,
        },
        Medal {
            feat: message_id!("shape-medal-silver"),
            is_won: |save| save.career.best_distance >= 1500,
        },
        Medal {
            feat: message_id!("shape-medal-gold"),
            is_won: |save| save.career.best_distance >= 4000,
        },
    ];
    const ASSISTS: &[Assist<Self>] = &[Assist {
        id: "jump-cues",
        label: message_id!("shape-assist-cues"),
        about: message_id!("shape-assist-about-cues"),
        kind: AssistKind::Hints,
    }];
    const TUNES: &[&Tune] = sounds::TUNES;
    const LAMPS: &[Lamp<Input>] = &[Lamp {
        face: Face::Word(message_id!("shape-lamp-jump")),
        is_lit: |input| input.press || input.held,
    }];

    fn lobby(lobby: &mut Lobby, save: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<Runner>> {
        lobby.show(save, ui)
    }

    fn lobby_at(screen: &str, _: &[Occupant]) -> Option<Lobby> {
        Lobby::at(screen)
    }

    fn is_lobby_at(lobby: &Lobby, screen: &str) -> bool {
        lobby.is_at_extra_page(screen)
    }

    fn is_showing_help(lobby: &Lobby) -> bool {
        lobby.is_showing_help()
    }

    fn demo() -> Launch<Runner> {
        let sunset = TimeOfDay::default().after(Ticks::seconds(170));
        let setup = Setup { time_of_day: sunset, ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::bot(5)], course: Course::Fresh }
    }

    fn again(save: &Save, game: &Runner, last: Launch<Runner>) -> Launch<Runner> {
        if game.course_run.is_some() {
            return summary::next_course_run(save, game, last);
        }
        let next = Self::launch_again(save, last);
        Launch { setup: next.setup.limited_to(game.rules), ..next }
    }

    fn is_setback(frame: Frame) -> bool {
        frame.game.phase == Phase::Crashed && frame.game.metres() < SHORT_RUN_METRES
    }

    fn practice(game: &Runner) -> Option<(String, Launch<Runner>)> {
        if game.course_run.is_none() || game.phase != Phase::Crashed {
            return None;
        }
        let setup = Setup { practice: true, ..game.setup.clone() };
        let launch = Launch { setup, occupants: vec![Occupant::Person], course: Course::Fresh };
        Some((text!("shape-practise").into(), launch))
    }

    fn recognises_file(text: &str) -> bool {
        Draft::is_meant_by(text)
    }

    fn open_file(save: &Save, text: &str) -> Option<Result<Launch<Runner>, String>> {
        let course = text.parse::<SetCourse>().map_err(|error| error.to_string());
        Some(course.map(|course| save.launch_course(course, false)))
    }

    fn content() -> Content {
        Self::content_ids()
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

    fn rumble(_: &Runner, event: &Event) -> Option<Rumble> {
        let percent = match event {
            Event::Crashed => 100,
            Event::Smashed(_) => 50,
            Event::Bumped | Event::Sprang | Event::Crumbled => 30,
            _ => return None,
        };
        Some(Rumble { seat: Seat::FIRST, percent })
    }

    fn time_effect(frame: Frame, event: &Event) -> Option<TimeEffect> {
        // A pause in mid-run would spoil the timing of the next jump, and a practice goes straight on.
        (*event == Event::Crashed && !frame.game.setup.practice)
            .then_some(TimeEffect::SlowMotion { seconds: 0.7 })
    }

    fn animate(scene: &mut Scene, frame: Frame, seconds: f32, cues: &mut Cues) {
        scene.animate(frame, seconds, cues);
    }

    fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        scene.draw(frame, canvas);
    }

    fn draw_hitboxes(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
        scene.draw_hitboxes(frame, canvas);
    }

    fn credit(scene: &mut Scene, save: &mut Saved<Save>, frame: Frame, event: &Event) {
        scene.progress_tracker.credit(save, frame);
        save::credit(save, frame, event);
    }

    fn credit_so_far(scene: &mut Scene, save: &mut Saved<Save>, frame: Frame) {
        scene.progress_tracker.credit_so_far(save, frame);
        save::credit_records(save, frame);
    }

    fn describe_run(setup: &Setup, _: &[Occupant]) -> Option<String> {
        let title = course_title(setup.course.as_ref()?);
        Some(if setup.practice { text!("shape-practice-of", title = title) } else { title.into() })
    }

    fn describe_ending(game: &Runner) -> Option<String> {
        let is_finished = game.phase == Phase::Finished;
        Some(
            if is_finished { text!("shape-ending-finished") } else { text!("shape-ending") }.into(),
        )
    }

    fn own_choices(save: &Save) -> Setup {
        save.setup(Course::Daily)
    }

    fn menu_for_board(save: &Save, mode: &str) -> Option<&'static str> {
        let world = SetCourse::named(mode)?.draft().world;
        (!ranks::open_worlds(&save.career).contains(world)).then_some(COURSES)
    }

    fn is_ranked(setup: &Setup) -> bool {
        setup.course.is_none()
    }

    fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
        summary::of(scene, save, frame)
    }
}

impl Solo for UberShape {
    type Backdrop = lobby::Backdrop;

    const SHOP_TITLE: &'static str = message_id!("shape-shop");
    const DAILY_TITLE: &'static str = message_id!("shape-daily");
    const SHOP_CATEGORIES: &'static [ShopCategory] = shop::SHOP_CATEGORIES;
    const GOALS: Goals<Runner> = goals::GOALS;
    const HELP_CARDS: &'static [HelpCard] = lobby::HELP_CARDS;
    const EXTRA_PAGES: &'static [ExtraPageEntry<Self>] = &[
        ExtraPageEntry {
            screen: COURSES,
            label: message_id!("shape-courses"),
            about: message_id!("shape-courses-about"),
            open: || Box::new(lobby::courses::CoursesPage::default()),
        },
        ExtraPageEntry {
            screen: EDITOR,
            label: message_id!("shape-editor"),
            about: message_id!("shape-editor-about"),
            open: || Box::new(editor::EditorPage::default()),
        },
    ];

    fn setup(save: &Save, course: Course) -> Setup {
        save.setup(course)
    }

    fn coins(game: &Runner) -> u32 {
        game.stats.coins
    }

    fn earnings(game: &Runner) -> Earnings {
        match (&game.course_run, save::recorded_course(game)) {
            (None, _) => Earnings::All,
            (Some(_), Some(_)) => Earnings::CoinsAndGoals,
            (Some(_), None) => Earnings::Nothing,
        }
    }

    fn show_backdrop(backdrop: &mut lobby::Backdrop, save: &Save, ui: &mut Ui, seconds: f32) {
        ui.cues.music = Some(sounds::LOBBY.music());
        backdrop.show(ui.canvas, save, seconds);
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        lobby::draw_logo(canvas, area, time);
    }

    fn draw_shop_item(canvas: &mut Canvas, area: Rect, item: &ShopItem, save: &Save, time: f32) {
        lobby::draw_shop_item(canvas, area, item, save.look(), time);
    }
}

#[cfg(test)]
mod tests;

//! The look, sound and menus of Snowball Effect. This file connects the game to the arcade: its
//! details, medals, input lamps, demo and run summary, and the calls into its scene and lobby.

mod art;
mod assist;
mod ball;
mod challenges;
mod controls;
mod descent;
mod hud;
mod load;
mod lobby;
mod results;
mod save;
mod scene;
mod shop;
mod sounds;
mod view;

use quarters_cabinet::solo::{
    self, Earnings, ExtraPageEntry, Goals, HelpCard, ShopCategory, ShopItem, Solo, SoloLobby,
};
use quarters_cabinet::{
    Assist, Cabinet, Controls, Course, Face, HELP_SCREEN, Info, Lamp, Launch, LobbyExit, Medal,
    Picture, Players, Restart, Rumble, Saved, Summary, TimeEffect, Ui, time_label,
};
use quarters_canvas::sound::{Cues, Tune};
use quarters_canvas::{Canvas, Color, Rect};
use quarters_rules::{Content, Occupant, Seat};
use quarters_text::{message_id, text};
use snowball_rules::{Event, Input, Mode, Setup, Snowball};

use save::Save;
use scene::Scene;

type Frame<'a> = quarters_cabinet::Frame<'a, Snowball>;
type Lobby = SoloLobby<SnowballEffect>;

const DESCENT: &str = "descent";
const ALBUM: &str = "album";

pub struct SnowballEffect;

impl Cabinet for SnowballEffect {
    type Game = Snowball;
    type Save = Save;
    type Lobby = Lobby;
    type Scene = Scene;

    const INFO: Info = Info {
        title: message_id!("snowball-title"),
        tagline: message_id!("snowball-tagline"),
        color: Color::hex(0x6f9bff),
        marquee: lobby::draw_marquee,
        players: Players::One,
        actions: controls::ACTIONS,
        pause_button: 0.0,
        aside: quarters_cabinet::solo::below_gauges,
        score_unit: message_id!("snowball-score"),
        screens: &[solo::TITLE, solo::SHOP, solo::GOALS, HELP_SCREEN, DESCENT, ALBUM],
        again: message_id!("snowball-again"),
        restart: Restart::FromMenu,
        change: (message_id!("snowball-shop"), solo::SHOP),
        // The melting is part of the rules, and is over by now.
        ending: 0.25,
    };

    const MEDALS: [Medal<Save>; 3] = [
        Medal {
            feat: message_id!("snowball-medal-bronze"),
            is_won: |save| save.career.best_distance >= 1000,
        },
        Medal {
            feat: message_id!("snowball-medal-silver"),
            is_won: |save| save.career.best_distance >= 4000,
        },
        Medal {
            feat: message_id!("snowball-medal-gold"),
            is_won: |save| save.career.best_distance >= 12000,
        },
    ];
    const ASSISTS: &[Assist<Self>] = assist::ASSISTS;
    const TUNES: &[&Tune] = sounds::TUNES;
    const LAMPS: &[Lamp<Input>] = &[
        Lamp { face: Face::LEFT, is_lit: |input| input.steer.amount() < -0.1 },
        Lamp { face: Face::RIGHT, is_lit: |input| input.steer.amount() > 0.1 },
        Lamp { face: Face::Word(message_id!("snowball-lamp-jump")), is_lit: |input| input.jump },
        Lamp {
            face: Face::Word(message_id!("snowball-lamp-throw")),
            is_lit: |input| input.throw.is_some(),
        },
        Lamp {
            face: Face::Word(message_id!("snowball-lamp-item")),
            is_lit: |input| input.item.is_some(),
        },
    ];

    fn lobby(
        lobby: &mut Lobby,
        save: &mut Saved<Save>,
        ui: &mut Ui,
    ) -> Option<LobbyExit<Snowball>> {
        lobby.show(save, ui)
    }

    fn lobby_at(screen: &str, _: &[Occupant]) -> Option<Lobby> {
        Lobby::at(screen)
    }

    fn is_showing_help(lobby: &Lobby) -> bool {
        lobby.is_showing_help()
    }

    fn demo() -> Launch<Snowball> {
        let setup = Setup { jump: true, ..Setup::default() };
        Launch { setup, occupants: vec![Occupant::bot(5)], course: Course::Fresh }
    }

    fn again(save: &Save, game: &Snowball, last: Launch<Snowball>) -> Launch<Snowball> {
        if game.setup.mode == Mode::Descent {
            return last;
        }
        let next = Self::launch_again(save, last);
        Launch { setup: next.setup.limited_to(game.rules), ..next }
    }

    fn is_setback(frame: Frame) -> bool {
        assist::is_setback(frame.game)
    }

    fn content() -> Content {
        Self::content_ids()
    }

    fn scene(frame: Frame, save: Option<&Save>) -> Scene {
        Scene::new(frame, save)
    }

    fn input(scene: &mut Scene, game: &Snowball, _: Seat, controls: &Controls) -> Input {
        scene.input(game, controls)
    }

    fn react(scene: &mut Scene, frame: Frame, event: &Event, cues: &mut Cues) {
        scene.react(frame, event, cues);
    }

    fn rumble(_: &Snowball, event: &Event) -> Option<Rumble> {
        let percent = match event {
            Event::Hurt(_) | Event::Bitten | Event::Melted => 100,
            Event::Blocked { .. } | Event::ChaseWon { .. } => 60,
            Event::Crushed { .. } | Event::Smashed(_) => 35,
            _ => return None,
        };
        Some(Rumble { seat: Seat::FIRST, percent })
    }

    fn time_effect(_: Frame, event: &Event) -> Option<TimeEffect> {
        // The pause for a hit that hurts is part of the rules.
        match event {
            Event::Blocked { .. } => Some(TimeEffect::HitPause { seconds: 0.05 }),
            Event::Melted | Event::Arrived => Some(TimeEffect::SlowMotion { seconds: 0.7 }),
            _ => None,
        }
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
        save::credit(save, frame, event, &scene.trace);
    }

    fn credit_so_far(scene: &mut Scene, save: &mut Saved<Save>, frame: Frame) {
        scene.progress_tracker.credit_so_far(save, frame);
    }

    fn describe_run(setup: &Setup, _: &[Occupant]) -> Option<String> {
        (setup.mode == Mode::Descent).then(|| text!("snowball-descent").into())
    }

    fn describe_ending(game: &Snowball) -> Option<String> {
        if game.has_arrived() {
            return Some(text!("snowball-arrived", time = time_label(game.age)));
        }
        Some(text!("snowball-ending").into())
    }

    fn own_choices(save: &Save) -> Setup {
        save.setup(Course::Daily)
    }

    fn is_ranked(setup: &Setup) -> bool {
        setup.mode == Mode::Endless
    }

    fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
        results::summary(scene, save, frame)
    }

    fn results_picture(game: &Snowball) -> Option<Picture> {
        results::picture(game)
    }
}

impl Solo for SnowballEffect {
    type Backdrop = lobby::Backdrop;

    const SHOP_TITLE: &'static str = message_id!("snowball-shop");
    const DAILY_TITLE: &'static str = message_id!("snowball-daily");
    const SHOP_CATEGORIES: &'static [ShopCategory] = shop::SHOP_CATEGORIES;
    const GOALS: Goals<Snowball> = challenges::CHALLENGES;
    const HELP_CARDS: &'static [HelpCard] = lobby::HELP_CARDS;
    const EXTRA_PAGES: &'static [ExtraPageEntry<Self>] = &[
        ExtraPageEntry {
            screen: DESCENT,
            label: message_id!("snowball-descent"),
            about: message_id!("snowball-descent-about"),
            open: || Box::new(lobby::descent_page::DescentPage::default()),
        },
        ExtraPageEntry {
            screen: ALBUM,
            label: message_id!("snowball-album"),
            about: message_id!("snowball-album-about"),
            open: || Box::new(lobby::album::AlbumPage::default()),
        },
    ];

    fn setup(save: &Save, course: Course) -> Setup {
        save.setup(course)
    }

    fn coins(game: &Snowball) -> u32 {
        game.stats.coins
    }

    fn earnings(game: &Snowball) -> Earnings {
        if game.setup.mode == Mode::Descent { Earnings::CoinsAndGoals } else { Earnings::All }
    }

    fn show_backdrop(backdrop: &mut lobby::Backdrop, save: &Save, ui: &mut Ui, seconds: f32) {
        ui.cues.music = Some(sounds::LOBBY.music());
        backdrop.show(ui.canvas, save.skin(), seconds);
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        lobby::draw_logo(canvas, area, time);
    }

    fn draw_shop_item(canvas: &mut Canvas, area: Rect, item: &ShopItem, save: &Save, time: f32) {
        lobby::draw_shop_item(canvas, area, item, save.skin(), time);
    }
}

#[cfg(test)]
mod tests;

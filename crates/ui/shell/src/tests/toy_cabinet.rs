//! The toy game's cabinet, for tests. It writes its state and input on the screen, where tests can
//! read them, and has a lobby, medals and a save of coins and hats (`Purse`).

use quarters_cabinet::{
    Action, ActionInfo, Cabinet, Controls, Course, Face, Frame, Info, Lamp, Launch, LobbyExit,
    Medal, Menu, Nav, Players, Restart, Row, Rumble, Saved, Summary, Ui,
};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Color, Text};
use quarters_host::{Key, PadButton};
use quarters_rules::toy::{Pressed, Toy, ToySetup};
use quarters_rules::{Occupant, Seat};
use serde::{Deserialize, Serialize};

use crate::GameEntry;

pub static GAMES: &[GameEntry] = &[GameEntry::of::<ToyCabinet>()];

const PRESS: Action = Action(0);
const LEAN: Action = Action(1);
pub const HAT_PRICE: u32 = 3;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Purse {
    pub coins: u32,
    pub hats: u32,
}

impl Purse {
    pub fn buy_hat(&mut self) {
        if self.coins >= HAT_PRICE {
            self.coins -= HAT_PRICE;
            self.hats += 1;
        }
    }
}

#[derive(Default)]
pub struct ToyLobby {
    menu: Menu,
    lefts: [u32; 2],
}

struct ToyCabinet;

fn write(canvas: &mut Canvas, text: &str) {
    canvas.text(canvas.bounds().center(), Text::new(text, 20.0).within(200.0));
}

impl Cabinet for ToyCabinet {
    type Game = Toy;
    type Save = Purse;
    type Lobby = ToyLobby;
    type Scene = Controls;

    const INFO: Info = Info {
        title: "Toy",
        tagline: "Press the button.",
        color: Color::WHITE,
        marquee: |_, _| (),
        actions: &[
            ActionInfo {
                id: "press",
                label: "Press",
                keys: [Key::KeyA, Key::KeyL],
                pad: PadButton::South,
                can_toggle: true,
            },
            ActionInfo {
                id: "lean",
                label: "Lean",
                keys: [Key::KeyS, Key::KeyK],
                pad: PadButton::Right,
                can_toggle: false,
            },
        ],
        players: Players::OneOrTwo,
        pause_button: 0.5,
        aside: |area| area.center(),
        score_unit: "",
        restart: Restart::FromMenu,
        screens: &["lobby"],
        again: "Again",
        change: ("Change", "lobby"),
        ending: 1.0,
    };

    const MEDALS: [Medal<Purse>; 3] = [
        Medal { feat: "Save 50 coins", is_won: |purse| purse.coins >= 50 },
        Medal { feat: "Buy a hat", is_won: |purse| purse.hats >= 1 },
        Medal { feat: "Buy nine hats", is_won: |purse| purse.hats >= 9 },
    ];
    const LAMPS: &[Lamp<bool>] = &[Lamp { face: Face::Word("Button"), is_lit: |&down| down }];

    fn lobby(lobby: &mut ToyLobby, save: &mut Saved<Purse>, ui: &mut Ui) -> Option<LobbyExit<Toy>> {
        if let Some(press) = ui.input.press.filter(|press| press.nav == Nav::Left) {
            lobby.lefts[press.player.index()] += 1;
        }
        write(ui.canvas, &format!("Lobby, {} coins, lefts {:?}", save.coins, lobby.lefts));
        let mut page = ui.page();
        if ui.header(&mut page, "Toy") {
            return Some(LobbyExit::Leave);
        }
        lobby.menu.show(ui, page, &[Row::button((), "Begin")])?;
        Some(LobbyExit::Launch(Launch {
            setup: ToySetup::default(),
            occupants: vec![Occupant::Person, Occupant::Idle],
            course: Course::Fresh,
        }))
    }

    fn lobby_at(screen: &str, _: &[Occupant]) -> Option<ToyLobby> {
        (screen == "lobby").then(ToyLobby::default)
    }

    fn demo() -> Launch<Toy> {
        Launch {
            setup: ToySetup::default(),
            occupants: vec![Occupant::bot(1); 2],
            course: Course::Fresh,
        }
    }

    fn scene(_: Frame<Toy>, _: Option<&Purse>) -> Controls {
        Controls::default()
    }

    fn input(last: &mut Controls, _: &Toy, _: Seat, controls: &Controls) -> bool {
        *last = controls.clone();
        controls.held.contains(PRESS)
    }

    fn react(_: &mut Controls, _: Frame<Toy>, _: &Pressed, _: &mut Cues) {}

    fn rumble(_: &Toy, &Pressed(seat): &Pressed) -> Option<Rumble> {
        Some(Rumble { seat, percent: 40 })
    }

    fn animate(_: &mut Controls, _: Frame<Toy>, _: f32, _: &mut Cues) {}

    fn draw(last: &Controls, frame: Frame<Toy>, canvas: &mut Canvas) {
        let Toy { age, presses, held, .. } = frame.game;
        write(canvas, &format!("tick {};", age.0));
        write(canvas, &format!("presses {presses:?}, held {held:?}"));
        write(
            canvas,
            &format!("leaning {}, stick {:.2}", last.held.contains(LEAN), last.sticks[0].x),
        );
        write(canvas, &format!("pointers {}", last.pointers.len()));
        write(canvas, &format!("any key {}", last.any_held));
        write(
            canvas,
            &format!("prompt {:?}", frame.prompts.map(|prompts| prompts.alone.action(PRESS))),
        );
    }

    fn draw_hitboxes(_: &Controls, _: Frame<Toy>, canvas: &mut Canvas) {
        write(canvas, "hitboxes");
    }

    fn credit(
        _: &mut Controls,
        save: &mut Saved<Purse>,
        frame: Frame<Toy>,
        &Pressed(seat): &Pressed,
    ) {
        if frame.occupants[seat.index()].is_person() {
            save.change(|purse| purse.coins += 1);
        }
    }

    fn summary(_: &Controls, _: &Purse, _: Frame<Toy>) -> Summary {
        Summary { headline: "All over".into(), celebrate: true, ..Summary::default() }
    }
}

//! The dial's look, sound and menu.

use quarters_cabinet::theme::{self, DISPLAY, GOLD, INK, MINT, PAPER, ROW};
use quarters_cabinet::{
    Cabinet, Controls, Course, Face, Frame, Info, Lamp, Launch, LobbyExit, Medal, Menu, Players,
    Restart, Row, Saved, Stat, Summary, Ui, sounds,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Paint, Shape};
use quarters_rules::{Game, Occupant, Seat};
use serde::{Deserialize, Serialize};

use crate::rules::{Dial, Event, LEEWAY, TURN};

const RADIUS: f32 = 170.0;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    best: u64,
}

pub struct Bullseye;

impl Cabinet for Bullseye {
    type Game = Dial;
    type Save = Save;
    type Lobby = Menu;
    /// Since the last hit.
    type Scene = Since;

    const INFO: Info = Info {
        title: "Bullseye",
        tagline: "Stop the needle on the mark.",
        color: MINT,
        marquee: |canvas, area| theme::draw_title(canvas, "Bullseye", area.center(), DISPLAY, GOLD),
        players: Players::One,
        actions: &[],
        pause_button: 0.0,
        aside: |area| area.at(0.5, 0.05),
        score_unit: "",
        screens: &["title"],
        again: "Again",
        restart: Restart::OnePress,
        change: ("Title", "title"),
        ending: 0.5,
    };
    const MEDALS: [Medal<Save>; 3] = [
        Medal { feat: "Hit 10 marks", is_won: |save| save.best >= 10 },
        Medal { feat: "Hit 20 marks", is_won: |save| save.best >= 20 },
        Medal { feat: "Hit 40 marks", is_won: |save| save.best >= 40 },
    ];
    const LAMPS: &[Lamp<bool>] = &[Lamp { face: Face::Word("Stop"), is_lit: |&pressed| pressed }];

    fn lobby(menu: &mut Menu, _: &mut Saved<Save>, ui: &mut Ui) -> Option<LobbyExit<Dial>> {
        ui.dim(1.0);
        let mut page = ui.page().at_most(vec2(420.0, 240.0));
        if ui.header(&mut page, Self::INFO.title) {
            return Some(LobbyExit::Leave);
        }
        let rows = [Row::button(Course::Fresh, "Play"), Row::button(Course::Daily, "Daily dial")];
        let course = menu.show(ui, page, &rows)?.id;
        Some(LobbyExit::Launch(Launch { setup: (), occupants: vec![Occupant::Person], course }))
    }

    fn lobby_at(screen: &str, _: &[Occupant]) -> Option<Menu> {
        (screen == "title").then(Menu::default)
    }

    fn demo() -> Launch<Dial> {
        Launch { setup: (), occupants: vec![Occupant::bot(1)], course: Course::Fresh }
    }

    fn scene(_: Frame<Dial>, _: Option<&Save>) -> Since {
        Since::LONG_AGO
    }

    fn input(_: &mut Since, _: &Dial, _: Seat, controls: &Controls) -> bool {
        controls.any_pressed || controls.pointers.iter().any(|pointer| pointer.is_new())
    }

    fn react(last_hit: &mut Since, _: Frame<Dial>, event: &Event, cues: &mut Cues) {
        *last_hit = Since::NOW;
        cues.play(if *event == Event::Hit { sounds::ACCEPT.cue() } else { sounds::BACK.cue() });
    }

    fn animate(last_hit: &mut Since, _: Frame<Dial>, seconds: f32, _: &mut Cues) {
        last_hit.advance(seconds);
    }

    fn draw(last_hit: &Since, Frame { game, blend, .. }: Frame<Dial>, canvas: &mut Canvas) {
        canvas.fill(canvas.bounds(), Paint::vertical(ROW, INK));
        let [from, to] =
            [-LEEWAY, LEEWAY].map(|edge| (game.mark % TURN + edge) as f32 / TURN as f32);
        let needle = RADIUS * Shape::bearing(game.needle.between(blend) / TURN as f32);
        canvas.placed(canvas.safe_area().center(), 1.0 + 0.06 * last_hit.fading(0.2), |canvas| {
            canvas.stroke(Shape::circle(Vec2::ZERO, RADIUS), 36.0, INK);
            canvas.stroke(
                Shape::Arc { center: Vec2::ZERO, radius: RADIUS, turns: from..to },
                36.0,
                GOLD,
            );
            canvas.fill(Shape::circle(needle, 14.0), PAPER);
            canvas.text(Vec2::ZERO, theme::sign(&game.score().to_string(), DISPLAY));
        });
    }

    fn credit(_: &mut Since, save: &mut Saved<Save>, frame: Frame<Dial>, _: &Event) {
        let score = frame.game.score();
        save.change(move |save| save.best = save.best.max(score));
    }

    fn summary(_: &Since, save: &Save, frame: Frame<Dial>) -> Summary {
        let headline = format!("{} marks", frame.game.score());
        Summary { headline, stats: vec![Stat::one("Best", save.best)], ..Summary::default() }
    }
}

//! The card beside the menu before a run. It shows the boss or the ship, the player's record, and a
//! note on the choice that has the focus.

use match_rules::field::{EnemyKind, Rank};
use match_rules::{Colour, Difficulty, Mode, Players, Rules, Setup};
use quarters_cabinet::Ui;
use quarters_cabinet::theme::{self, BODY, GOLD, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Color, Rect, Text};
use quarters_rules::{RulesTable, Ticks};
use quarters_text::text;

use super::phase_list::describe_phase;
use crate::save::Save;
use crate::view::enemies::EnemyFigure;
use crate::{art, names};

/// Draws the panel and its title, and returns the room that is left.
fn draw_frame(ui: &mut Ui, card: Rect, title: &str) -> Rect {
    ui.panel(card);
    let mut inside = card.inset(2.0 * SPACE);
    ui.canvas.text(
        inside.cut_top(4.0 * SPACE).center(),
        theme::sign(title, BODY).within(inside.width()),
    );
    inside
}

pub fn draw_run(ui: &mut Ui, card: Rect, setup: &Setup, record: &str, note: &str) {
    let Setup { stage, phase, colour, ship, .. } = *setup;
    let stage_rules = Rules::newest().stage(stage);
    let rank = phase.map_or(Rank::Boss, |phase| stage_rules.rank_of(phase));
    let attack = phase.map_or(stage_rules.boss_phases[0].1, |phase| stage_rules.attack(phase));
    let title = match phase {
        Some(_) => names::attack(attack),
        None if setup.mode == Mode::Expedition => text!("match-setup-expedition-title"),
        None => names::stage(stage_rules),
    };
    let mut inside = draw_frame(ui, card, title);
    let mut notes = inside.cut_bottom(11.0 * SPACE);
    ui.note(&mut notes, record, Align::Center, GOLD);
    ui.note(&mut notes, note, Align::Center, MUTED);

    let size = vec2(330.0, 290.0);
    let time = ui.time;
    ui.canvas.placed(inside.center(), inside.fit(size).width() / size.x, |canvas| {
        EnemyFigure::posing(EnemyKind { stage, rank }, attack.colours[0], time).draw(
            canvas,
            vec2(0.0, -42.0),
            1.0,
        );
        canvas.glow(Rect::square(vec2(0.0, 112.0), 110.0), art::color_of(colour).fade(0.6));
        art::draw_hull(canvas, ship, vec2(0.0, 112.0), 1.1, art::color_of(colour));
    });
}

pub fn draw_ship(ui: &mut Ui, card: Rect, setup: &Setup) {
    let mut inside = draw_frame(ui, card, names::ship(setup.ship));
    ui.note(&mut inside.cut_bottom(9.0 * SPACE), names::ship_rule(setup.ship), Align::Center, GOLD);
    inside.cut_bottom(SPACE);
    let weapons = inside.cut_bottom(3.0 * 32.0);
    for (index, colour) in Colour::ALL.into_iter().enumerate() {
        let mut slot = Rect::around(
            weapons.at(0.3 + 0.45 * (index % 2) as f32, ((index / 2) as f32 + 0.5) / 3.0),
            vec2(150.0, 32.0),
        );
        ui.canvas.sprite(art::gem(colour), slot.cut_left(36.0).inset(2.0), Color::WHITE);
        let name = names::weapon(Rules::newest().ship(setup.ship).weapon(colour));
        ui.canvas.text(slot.at(0.0, 0.5), Text::new(name, SMALL).color(PAPER).align(Align::Left));
    }
    let scale = (inside.height() / 56.0).clamp(0.0, 3.0);
    let color = art::color_of(setup.colour);
    ui.canvas.glow(Rect::square(inside.center(), 80.0 * scale), color.fade(0.5));
    art::draw_hull(ui.canvas, setup.ship, inside.center(), scale, color);
}

/// The best score or, in practice, the phase's record or how many are captured.
pub fn describe_record(save: &Save, setup: &Setup) -> String {
    let rules = Rules::newest();
    match (save.best(setup), setup.phase) {
        (Some(records), _) => match records.describe(rules.version, names::score) {
            // The card is narrow, so each version's record has its own line.
            Some(best) => text!("match-setup-best", best = best.replace(" · ", "\n")),
            None => text!("match-setup-no-score").into(),
        },
        (None, Some(phase)) => describe_phase(save, setup, setup.stage, phase),
        (None, None) => {
            let phases = rules.stage(setup.stage).phases();
            let is_captured = |&phase: &_| {
                save.records(setup)
                    .is_some_and(|records| records.phase(setup.stage, phase).captures > 0)
            };
            let captured = phases.clone().filter(is_captured).count();
            text!("match-setup-captured-count", captured = captured, count = phases.count())
        }
    }
}

pub fn describe_difficulty(setup: &Setup) -> String {
    let rules = Rules::newest();
    let lives = rules.difficulty(setup.difficulty).lives;
    match (setup.players, setup.difficulty) {
        (Players::Two, _) => text!("match-setup-about-co-op").into(),
        (_, Difficulty::Easy) => text!("match-setup-about-easy", lives = lives),
        (_, Difficulty::Normal) => {
            let seconds = Ticks(rules.gauge_full / rules.gauge_drain).as_seconds().to_string();
            text!("match-setup-about-normal", lives = lives, seconds = seconds)
        }
        (_, Difficulty::Hard) => text!("match-setup-about-hard", lives = lives),
        (_, Difficulty::Lunatic) => text!("match-setup-about-lunatic", lives = lives),
    }
}

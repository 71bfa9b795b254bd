//! The screen between an expedition's fights: a card for each relic or each way on, under the
//! relics held or the map.

use match_rules::expedition::{Expedition, NodeKind, ROWS_PER_ACT};
use match_rules::{BulletHell, QuestionKind, Relic};
use quarters_cabinet::grouped;
use quarters_cabinet::theme::{
    self, ALARM, BODY, GOLD, HEADING, INK, MUTED, PANEL, PAPER, RADIUS, SMALL, SPACE, TARGET,
};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress, sway};
use quarters_canvas::{Align, Canvas, Color, Element, Paint, Rect, Role, Sprite, Text};
use quarters_text::{text, text_for};

use super::map;
use crate::art::{self, BACKGROUND, CYAN};
use crate::frame::Frame;
use crate::layout::ChoiceLayout;
use crate::scene::Scene;
use crate::{names, scenery};

struct Card {
    picture: Sprite,
    title: String,
    text: String,
    /// A warning: a relic's price, or a stage's curse.
    warning: Option<String>,
}

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let game = frame.game;
    let (Some(question), Some(expedition)) = (game.question, &game.expedition) else { return };
    let bounds = canvas.bounds();
    scene.effects.scenery.draw(canvas, bounds);
    canvas.fill(bounds, BACKGROUND.fade(0.6));
    canvas.end_scenery();
    canvas.end_world(scenery::look(scene.effects.scenery.stage(), 0.0));
    canvas.end_backdrop();

    let picks = game.picks();
    let focus = scene.input.focus.min(picks.len() - 1);
    let ChoiceLayout { heading, mut overview, cards } =
        ChoiceLayout::new(canvas.safe_area(), picks.len());
    let is_relic = question.kind == QuestionKind::Relic;
    let title = if is_relic { text!("match-choice-relic") } else { text!("match-choice-route") };
    // The launcher's demo has nobody to answer it.
    let is_asking = frame.prompts.is_some();
    if is_asking {
        canvas.describe(Element::new(Role::Heading, heading, title));
    }
    canvas
        .text(heading.center(), theme::sign(title, HEADING).within(heading.width() - 2.5 * TARGET));
    draw_status(game, expedition, canvas, overview.cut_top(4.0 * SPACE));
    if is_relic {
        if overview.height() > 200.0 {
            let stage = overview.cut_top(0.58 * overview.height());
            let centre = stage.center() + Vec2::Y * 5.0 * sway(scene.effects.time, 0.4);
            let color = art::color_of(game.field.ship.colour);
            canvas.glow(Rect::square(centre, 240.0), color.fade(0.5));
            art::draw_hull(canvas, game.setup.ship, centre, 2.4, color);
        }
        draw_held_relics(game, canvas, overview);
    } else {
        map::draw(canvas, overview, expedition, picks[focus], scene.effects.time);
    }
    // The last card arrives just as answers start to count.
    let arrival = (question.age.0 as f32 + frame.blend) / game.rules.answer_delay.0 as f32;
    for (index, (&pick, area)) in picks.iter().zip(cards).enumerate() {
        let card = if is_relic {
            relic_card(game, expedition.offer[usize::from(pick)])
        } else {
            route_card(game, expedition, pick)
        };
        if is_asking {
            let about = format!("{} {}", card.text, card.warning.as_deref().unwrap_or_default());
            let button = Element::button(area, &card.title).with_value(about.trim_end());
            canvas.describe(button.focused(index == focus));
        }
        let arrived = ease::cubic_out(progress(arrival - 0.2 * index as f32, 0.0, 0.6));
        let area = area.moved(Vec2::Y * 2.0 * SPACE * (1.0 - arrived));
        canvas.faded(arrived, |canvas| draw_card(canvas, area, &card, index == focus));
    }
}

fn relic_card(game: &BulletHell, relic: Relic) -> Card {
    let rules = game.rules.relic(relic);
    Card {
        picture: art::relic(relic),
        title: names::relic(relic).into(),
        text: names::relic_effect(rules),
        warning: names::relic_price(rules),
    }
}

fn route_card(game: &BulletHell, expedition: &Expedition, lane: u8) -> Card {
    let node = expedition.map.node(expedition.route.row() + 1, lane).expect("an open lane");
    let stage = game.rules.stage(node.stage);
    let curse = stage.curse.filter(|_| node.kind != NodeKind::Haven);
    Card {
        picture: art::map_node(node.kind),
        title: text_for!("match-node", node.kind.into()).into(),
        text: text_for!("match-about-node", node.kind.into()).into(),
        warning: curse.map(|(kind, _)| {
            text!("match-choice-curse", stage = names::stage(stage), curse = names::curse(kind))
        }),
    }
}

/// The act and the score, and then the lives and the shield.
fn draw_status(game: &BulletHell, expedition: &Expedition, canvas: &mut Canvas, area: Rect) {
    let ship = &game.field.ship;
    let act = (expedition.route.row() + 1) / ROWS_PER_ACT + 1;
    let status = text!("match-choice-status", act = act, score = grouped(game.score.points));
    let text = Text::new(&status, SMALL).color(MUTED);
    let pitch = 30.0;
    let width = canvas.measure(text).x + 2.0 * SPACE;
    let mut line = area.at_most(vec2(width + pitch * f32::from(ship.lives), area.height()));
    canvas.text(line.cut_left(width).center(), text);
    for life in 0..ship.lives {
        let centre = line.cut_left(pitch).center();
        art::draw_hull(canvas, game.setup.ship, centre, 0.62, art::color_of(ship.colour));
        if life + 1 == ship.lives && ship.shield.is_full() {
            art::draw_sprite(canvas, art::SHIELD, centre, 38.0, CYAN);
        }
    }
}

fn draw_held_relics(game: &BulletHell, canvas: &mut Canvas, area: Rect) {
    let relics = Vec::from_iter(game.relics.iter());
    let columns = ((area.width() / 56.0) as usize).max(1);
    let rows = relics.len().div_ceil(columns).max(1);
    let pitch = (area.height() / rows as f32).min(56.0);
    for (row, relics) in relics.chunks(columns).enumerate() {
        for (column, &relic) in relics.iter().enumerate() {
            let place = vec2(column as f32, row as f32)
                - vec2(relics.len() as f32 - 1.0, rows as f32 - 1.0) / 2.0;
            art::draw_sprite(
                canvas,
                art::relic(relic),
                area.center() + pitch * place,
                0.88 * pitch,
                Color::WHITE,
            );
        }
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, card: &Card, has_focus: bool) {
    let area = area.inset(-3.0 * f32::from(has_focus));
    canvas.fill(area.rounded(RADIUS), Paint::vertical(PANEL, INK));
    let (width, rim) = if has_focus { (4.0, GOLD) } else { (2.0, MUTED.fade(0.3)) };
    canvas.stroke(area.rounded(RADIUS), width, rim);
    let mut inside = area.inset(1.5 * SPACE);
    let (picture, align) = if inside.height() > 170.0 {
        (inside.cut_top(inside.height() - 124.0), Align::Center)
    } else {
        (inside.cut_left(96.0), Align::Left)
    };
    let size = picture.size().min_element().min(112.0) - SPACE;
    canvas.glow(
        Rect::square(picture.center(), 2.0 * size),
        GOLD.fade(if has_focus { 0.35 } else { 0.1 }),
    );
    art::draw_sprite(canvas, card.picture, picture.center(), size, Color::WHITE);
    let width = inside.width();
    let title = Text::new(&card.title, BODY).color(GOLD).align(align).within(width);
    canvas.text(inside.cut_top(4.0 * SPACE).at(align.fraction(), 0.5), title);
    for (string, color) in [(Some(&card.text), PAPER), (card.warning.as_ref(), ALARM)] {
        let Some(string) = string else { continue };
        let text = Text::new(string, SMALL).color(color).align(align).wrapped(width);
        let height = canvas.measure(text).y;
        canvas.text(inside.cut_top(height).at(align.fraction(), 0.5), text);
    }
}

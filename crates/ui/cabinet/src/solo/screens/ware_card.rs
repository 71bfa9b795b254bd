//! The shop's card about one ware.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Align, Rect, Text};

use crate::Ui;
use crate::solo::{Career, HasCareer, Offer, Solo, Terms, Ware};
use crate::theme::{BODY, GOLD, MUTED, PAPER, SPACE, TARGET};

/// True if its button was tapped.
pub fn show<C: Solo>(ui: &mut Ui, area: Rect, ware: &Ware, save: &C::Save, bought: Since) -> bool {
    ui.panel(area);
    let mut words = area.inset(2.0 * SPACE);
    let button = words.cut_bottom(TARGET);
    let (picture, align) = if area.is_portrait() {
        (words.cut_top(words.height() - 18.0 * SPACE), Align::Center)
    } else {
        (words.cut_left(words.height().min(0.3 * words.width())), Align::Left)
    };
    let square = Rect::around(Vec2::ZERO, picture.inset(SPACE).fit(Vec2::ONE).size());
    let time = ui.time;
    ui.canvas.placed(picture.center(), 1.0 + 0.2 * bought.wobble(0.5, 3.0), |canvas| {
        C::draw_ware(canvas, square, ware, save, time);
    });

    let name = Text::new(ware.name, 1.25 * BODY).color(GOLD).align(align).within(words.width());
    ui.canvas.text(words.cut_top(5.0 * SPACE).at(align.fraction(), 0.5), name);
    ui.note(&mut words, &ware.blurb.text(), align, PAPER);
    let career = save.career();
    if let Some(line) = holding::<C>(ware, career) {
        words.cut_top(SPACE / 2.0);
        ui.note(&mut words, &line, align, MUTED);
    }

    let offer = career.offer(ware);
    let label = match offer {
        Offer::Buy { price } if price <= career.coins => format!("Buy for {price}"),
        Offer::Buy { price } => format!("Collect {} more", price - career.coins),
        Offer::Wear => "Wear".into(),
        Offer::Worn => "You are wearing it".into(),
        Offer::Full => "You have it all".into(),
        Offer::Locked => "Locked".into(),
    };
    let is_open = career.can_afford(ware) || offer == Offer::Wear;
    let is_tapped = ui.button(button, &label, f32::from(is_open));
    if is_open {
        ui.prompts.alone.accept.draw(ui.canvas, button.at(1.0, 0.0) - vec2(4.0 * SPACE, 0.0));
    }
    is_tapped
}

/// What the player has of it, or how to come by it.
fn holding<C: Solo>(ware: &Ware, career: &Career) -> Option<String> {
    let count = career.count(ware);
    match ware.terms {
        Terms::Upgrade { prices } => {
            Some(format!("Level {} of {}", prices.len().min(count as usize), prices.len()))
        }
        Terms::Supply { .. } => Some(format!("You have {count}")),
        Terms::Prize { .. } if count == 0 => {
            let mut prizes = C::GOALS.list.iter().map(|goal| goal.prize.map(|prize| prize.id));
            let number = prizes.position(|prize| prize == Some(ware.id))? + 1;
            Some(format!("{} {number} gives it", C::GOALS.words[0]))
        }
        Terms::Prize { .. } | Terms::Outfit { .. } => None,
    }
}

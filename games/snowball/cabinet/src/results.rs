//! What the results screen says about a run, and its picture of the ball and what is in it.

use quarters_cabinet::theme::{self, BODY, INK, MUTED, SMALL, SPACE};
use quarters_cabinet::{Picture, Stat, Summary, grouped, tile_grid, time_label};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_text::{message_id, text, text_for};
use snowball_rules::{Hazard, Mode, Snowball};

use crate::art::{self, HALF_WIDTH};
use crate::descent::{describe_medal, gap_label};
use crate::hud::{size_label, size_name};
use crate::load::LoadedBall;
use crate::save::Save;
use crate::scene::Scene;
use crate::{DESCENT, Frame, ball};

/// The room for one kind of thing and its count.
const CELL: Vec2 = vec2(74.0, 36.0);

pub fn summary(scene: &Scene, save: &Save, frame: Frame) -> Summary {
    let game = frame.game;
    if game.setup.mode == Mode::Descent {
        return of_descent(scene, save, frame);
    }
    let mut rows = vec![Stat::one(text!("snowball-stat-time"), game.age)];
    if game.mountain.is_some() {
        let before = scene.best_points_before;
        let is_best = before > 0 && u64::from(game.combo.points) > before;
        let label = if is_best {
            text!("snowball-stat-points-best")
        } else {
            text!("snowball-stat-points")
        };
        rows.push(Stat::one(label, grouped(game.combo.points.into())));
        rows.push(Stat::one(text!("snowball-stat-best-combo"), game.stats.best_combo));
    } else {
        rows.push(Stat::one(text!("snowball-stat-largest-size"), size_label(game.stats.max_size)));
    }
    rows.push(Stat::one(text!("snowball-stat-pits-out"), game.stats.pits_out));
    scene.progress_tracker.summary(save, frame, rows)
}

fn of_descent(scene: &Scene, save: &Save, frame: Frame) -> Summary {
    let game = frame.game;
    let rows = vec![
        Stat::one(text!("snowball-stat-hits"), game.stats.hits),
        Stat::one(text!("snowball-stat-best-combo"), game.stats.best_combo),
    ];
    let mut summary = Summary {
        change: Some((message_id!("snowball-map"), DESCENT)),
        ..scene.progress_tracker.summary(save, frame, rows)
    };
    let region = game.region().name();
    if !game.has_arrived() {
        let leg = game.mountain.as_ref().map_or(0, |mountain| mountain.leg.number) + 1;
        let region = text_for!("snowball-region", region);
        let caption = text!("snowball-melted-on", leg = leg, region = region);
        return Summary { headline: text!("snowball-ending").into(), caption, ..summary };
    }

    let best_before = scene.record_to_beat().map(|record| record.time());
    if let Some(best) = best_before {
        summary.stats.insert(0, Stat::one(text!("snowball-stat-ghost"), gap_label(game.age, best)));
    }
    let medal = describe_medal(game.medal()).map_or(text!("snowball-no-medal"), |(name, _)| name);
    summary.stats.insert(0, Stat::one(text!("snowball-stat-medal"), medal));
    Summary {
        headline: time_label(game.age),
        caption: text_for!("snowball-ending-in", region).into(),
        celebrate: best_before.is_none_or(|best| game.age < best),
        ..summary
    }
}

/// The ball at its largest, and a count of each kind of thing in it, the largest kinds first.
pub fn picture(game: &Snowball) -> Option<Picture> {
    game.mountain.as_ref()?;
    let load = game.load.clone();
    let mut kinds: Vec<_> = Hazard::all().filter(|&hazard| load.count(hazard) > 0).collect();
    kinds.sort_by_key(|&hazard| -(game.rules.crushing_size(hazard).unwrap_or(0.0) as i8));
    let size = game.stats.max_size;
    let things: u32 = kinds.iter().map(|&hazard| load.count(hazard)).sum();
    let title = text!(
        "snowball-contents",
        name = size_name(size),
        size = size_label(size),
        things = things
    );
    let (radius, skin) = (game.rules.radius_at(size) * HALF_WIDTH, game.setup.skin);

    Some(Box::new(move |canvas, area, time| {
        canvas.fill(area.rounded(theme::RADIUS), INK.fade(0.88));
        let mut inside = area.inset(SPACE);
        let side = inside.size().min_element().min(0.3 * inside.size().max_element());
        let place = if area.is_portrait() { inside.cut_top(side) } else { inside.cut_left(side) };
        canvas.placed(place.center(), 0.35 * side / radius, |canvas| {
            let orientation = ball::rolled(0.08 * time);
            LoadedBall { radius, skin, orientation, load: &load }.draw(canvas, Vec2::ZERO);
        });
        if area.is_portrait() {
            let heading = inside.cut_top(7.0 * SPACE);
            canvas.text(heading.center(), Text::new(&title, SMALL).wrapped(heading.width()));
        } else {
            inside.cut_left(SPACE);
            let heading = inside.cut_top(3.5 * SPACE);
            let size = if heading.width() < 420.0 { SMALL } else { BODY };
            let title = Text::new(&title, size).align(Align::Left).within(heading.width());
            canvas.text(heading.at(0.0, 0.5), title);
        }
        let counts: Vec<_> = kinds.iter().map(|&hazard| (hazard, load.count(hazard))).collect();
        draw_counts(canvas, inside, &counts);
    }))
}

/// If they do not all fit, the last cell says how many kinds are left out.
fn draw_counts(canvas: &mut Canvas, area: Rect, counts: &[(Hazard, u32)]) {
    let room = (area.size() / CELL).floor().max(Vec2::ONE).as_uvec2();
    let cells = tile_grid(area, room.element_product() as usize, room.x as usize, 0.0);
    let shown = if counts.len() > cells.len() { cells.len() - 1 } else { counts.len() };
    for (&(hazard, count), &(mut cell)) in counts[..shown].iter().zip(&cells) {
        let icon = Rect::square(cell.cut_left(CELL.y).center(), CELL.y - 4.0);
        canvas.fill(icon.rounded(SPACE), MUTED);
        canvas.sprite(art::of_hazard(hazard).sprite, icon.inset(2.0), Color::WHITE);
        let count = count.to_string();
        canvas.text(cell.at(0.06, 0.5), Text::new(&count, SMALL).align(Align::Left));
    }
    if shown < counts.len() {
        let more = text!("snowball-more-kinds", kinds = counts.len() - shown);
        canvas.text(cells[shown].center(), Text::new(&more, SMALL).color(MUTED));
    }
}

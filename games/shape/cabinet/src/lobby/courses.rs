//! The page of set courses: a tab for each world, a card for each of its courses, and a switch for
//! practice.

use quarters_cabinet::solo::{ExtraPage, PageExit};
use quarters_cabinet::theme::{self, BODY, HEADING, INK, MINT, SMALL, SPACE, TARGET};
use quarters_cabinet::{Focus, LobbyExit, Saved, Score, Ui, sounds, tile_grid};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Paint, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::{text, text_for};
use shape_rules::dimensions::CELLS_PER_BEAT;
use shape_rules::solver::{CourseSolver, Difficulty, Verdict};
use shape_rules::{Cell, Layout, Look, Palette, Rules, Runner, SetCourse, World};

use super::{landscape, menu_view};
use crate::palette::PaletteColors;
use crate::save::{CourseRecord, Save};
use crate::world::theme::Theme;
use crate::world::{View, draw_layout};
use crate::{SOLVER_STEPS_PER_FRAME, UberShape, art, figure, ranks};

const TABS: usize = World::ALL.len();
const SAMPLE_COLUMNS: usize = 18;
const MAX_PAGE_SIZE: Vec2 = vec2(1180.0, 900.0);

pub struct CoursesPage {
    world: World,
    cards: Vec<Card>,
    /// The tabs come first, then the cards, then the practice switch.
    focus: Focus,
    practice: bool,
}

struct Card {
    name: &'static str,
    course: SetCourse,
    /// Its busiest stretch, with no pickups, so that no gem is given away.
    sample: Layout,
    solver: CourseSolver,
    /// `None` until the solver has rated it.
    difficulty: Option<Difficulty>,
}

/// The set course that follows this one, if the player has opened its world.
pub fn next_course(save: &Save, name: &str) -> Option<SetCourse> {
    let mut names = Rules::newest().set_courses.iter().map(|&(name, _)| name);
    names.find(|&other| other == name)?;
    let next = SetCourse::named(names.next()?)?;
    ranks::open_worlds(&save.career).contains(next.draft().world).then_some(next)
}

fn sample_of(course: &SetCourse) -> Layout {
    let columns = &course.draft().columns;
    let interest = |cell: &Cell| match cell {
        Cell::Empty | Cell::Coin | Cell::Gem => 0,
        Cell::Spring | Cell::Orb => 12,
        Cell::Block => 1,
        _ => 2,
    };
    let stretches = columns.windows(SAMPLE_COLUMNS).step_by(CELLS_PER_BEAT);
    let busiest = stretches.max_by_key(|it| it.iter().flatten().map(interest).sum::<u32>());
    let shown = busiest.unwrap_or(columns);
    Layout { spawns: Vec::new(), ..Layout::of(Rules::newest(), shown, 0.0) }
}

fn cards_of(world: World) -> Vec<Card> {
    let courses = Rules::newest().set_courses;
    let per_world = courses.len() / TABS;
    let mut cards = Vec::new();
    for &(name, _) in &courses[per_world * world as usize..][..per_world] {
        let course = SetCourse::named(name).expect("a listed course");
        cards.push(Card {
            name,
            sample: sample_of(&course),
            solver: CourseSolver::new(&course),
            course,
            difficulty: None,
        });
    }
    cards
}

impl Default for CoursesPage {
    fn default() -> Self {
        let world = World::default();
        Self { world, cards: cards_of(world), focus: Focus(TABS), practice: false }
    }
}

impl ExtraPage<UberShape> for CoursesPage {
    fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<PageExit<Runner>> {
        self.rate_a_card();
        self.draw_background(ui, save);
        let mut page = ui.page().at_most(MAX_PAGE_SIZE);
        if ui.header(&mut page, text_for!("shape-world", self.world.name())) {
            return Some(PageExit::Back);
        }
        let tiles = self.layout(page);
        let is_chosen = self.focus.update(ui, &tiles);
        if let Some(&world) = World::ALL.get(self.focus.0)
            && world != self.world
            && (is_chosen || ui.input.nav().is_some())
        {
            self.world = world;
            self.cards = cards_of(world);
        }

        let open = ranks::open_worlds(&save.career);
        for (index, world) in World::ALL.into_iter().enumerate() {
            draw_tab(ui, tiles[index], world, self.focus.on(index), open.contains(world));
        }
        ui.canvas.stroke(
            tiles[self.world as usize].inset(-3.0).rounded(theme::RADIUS + 3.0),
            3.0,
            theme::PAPER,
        );
        let switch = tiles.len() - 1;
        let label = if self.practice {
            text!("shape-courses-practice-on")
        } else {
            text!("shape-courses-practice-off")
        };
        ui.button(tiles[switch], label, self.focus.on(switch));
        self.practice ^= is_chosen && self.focus.0 == switch;

        let is_open = open.contains(self.world);
        for (index, card) in (TABS..).zip(&self.cards) {
            let record = save.courses.get(card.name).cloned().unwrap_or_default();
            let opacity = if is_open { 1.0 } else { 0.25 };
            ui.faded(opacity, |ui| card.draw(ui, tiles[index], self.focus.on(index), &record));
        }
        if !is_open {
            let left = ranks::goals_to_open(self.world) - save.career.goals_done.len();
            draw_lock(ui.canvas, Rect { min: tiles[TABS].min, max: tiles[switch - 1].max }, left);
        }
        let card = self.cards.get(self.focus.0.checked_sub(TABS)?).filter(|_| is_chosen)?;
        if !is_open {
            ui.cues.play(sounds::REFUSE.cue());
            return None;
        }
        Some(PageExit::Lobby(LobbyExit::Launch(
            save.launch_course(card.course.clone(), self.practice),
        )))
    }
}

impl CoursesPage {
    fn rate_a_card(&mut self) {
        if let Some(card) = self.cards.iter_mut().find(|card| card.difficulty.is_none())
            && let Some(Verdict::Passable(proof)) = card.solver.work(SOLVER_STEPS_PER_FRAME)
        {
            card.difficulty = Some(proof.difficulty);
        }
    }

    fn draw_background(&self, ui: &mut Ui, save: &Save) {
        let time = ui.scenery_time();
        let landscape = landscape(save, self.world, time);
        let view = menu_view(ui.canvas.bounds(), f64::from(3.0 * time));
        landscape.draw(ui.canvas, &view);
        ui.dim(0.25);
        ui.canvas.end_scenery();
        if ui.canvas.wants_still_scenery() {
            ui.canvas.end_backdrop();
        }
        ui.canvas.end_world(landscape.sky.look());
        ui.cues.music = Some(crate::sounds::menu_music(self.world));
    }

    fn layout(&self, mut page: Rect) -> Vec<Rect> {
        let is_narrow = page.width() < 760.0;
        let mut tiles = tile_grid(page.cut_top(TARGET), TABS, TABS, SPACE);
        page.cut_top(2.0 * SPACE);
        let columns = if is_narrow { 1 } else { self.cards.len() };
        let room = page.height() - TARGET - 2.0 * SPACE;
        let cards = page.cut_top(if is_narrow { room } else { room.min(320.0) });
        tiles.extend(tile_grid(cards, self.cards.len(), columns, 1.5 * SPACE));
        page.cut_top(2.0 * SPACE);
        tiles.push(page.cut_top(TARGET).at_most(vec2(280.0, TARGET)));
        tiles
    }
}

fn draw_tab(ui: &mut Ui, tile: Rect, world: World, focus: f32, is_open: bool) {
    let color = ui.plate(tile, focus);
    let theme = Theme::of(world);
    let emblem = art::SCENERY.sprite(theme.landmarks[0]);
    let tint = if focus > 0.5 { INK } else { theme.hue.mix(Color::WHITE, 0.45) };
    ui.canvas.placed(tile.at(0.5, 0.84), 0.25, |canvas| {
        canvas.faded(if is_open { 1.0 } else { 0.3 }, |canvas| {
            canvas.part(emblem, tint);
            if emblem.id == "mill" {
                canvas.turned(vec2(0.0, -100.0), vec2(0.8, 0.8), 0.125, |canvas| {
                    canvas.part(art::SCENERY.sprite("sails"), tint)
                });
            }
        });
    });
    ui.canvas.label(tile, text_for!("shape-world", world.name()));
    if !is_open {
        ui.canvas.label(tile, text!("menu-locked"));
        ui.canvas.sprite(theme::LOCK, Rect::square(tile.center(), 3.0 * SPACE), color);
    }
}

fn draw_lock(canvas: &mut Canvas, area: Rect, goals_left: usize) {
    canvas.sprite(
        theme::LOCK,
        Rect::square(area.center() - vec2(0.0, HEADING), HEADING),
        theme::PAPER,
    );
    let words = text!("shape-courses-locked", left = goals_left);
    canvas.text(area.center() + vec2(0.0, SPACE), theme::sign(&words, BODY).wrapped(area.width()));
}

impl Card {
    fn draw_sample(&self, canvas: &mut Canvas, mut area: Rect) {
        let Theme { hue, earth, .. } = *Theme::of(self.course.draft().world);
        canvas.fill(
            area,
            Paint::vertical(Color::hex(0x5a8fd8).mix(hue, 0.2), hue.mix(Color::WHITE, 0.45)),
        );
        canvas.fill(area.cut_bottom(SPACE), earth);
        let view = View::flat(area, area.at(0.0, 1.0), area.height() / 7.2);
        canvas.clipped(area, |canvas| {
            draw_layout(canvas, &view, &self.sample, 0.0, Look::default(), 0.0)
        });
    }

    fn draw(&self, ui: &mut Ui, tile: Rect, focus: f32, record: &CourseRecord) {
        let color = ui.plate(tile, focus);
        let is_tall = tile.height() > 180.0;
        let mut inside = tile.inset(1.5 * SPACE);
        let mut heading = inside.cut_top(3.5 * SPACE);
        let mut footer = inside.cut_bottom(3.0 * SPACE);
        let draft = self.course.draft();
        let mut rating =
            if is_tall { inside.cut_bottom(4.0 * SPACE) } else { heading.cut_right(14.0 * SPACE) };
        let tint = PaletteColors::of(Palette::default()).shape(draft.shape);
        figure::draw_icon(
            ui.canvas,
            rating.cut_left(3.5 * SPACE).center(),
            22.0,
            draft.shape,
            tint,
        );
        if let Some(difficulty) = self.difficulty {
            let word = Text::new(text_for!("shape-difficulty", difficulty.into()), SMALL);
            ui.canvas.text(
                rating.at(0.0, 0.5) + vec2(SPACE / 2.0, 0.0),
                word.color(color).align(Align::Left).within(rating.width()),
            );
        }
        let title =
            Text::new(text_for!("shape-course", self.name), BODY).color(color).align(Align::Left);
        ui.canvas.text(heading.at(0.0, 0.5), title.within(heading.width()));
        if inside.height() >= 2.5 * SPACE {
            ui.note(&mut inside, text_for!("shape-idea", self.name), Align::Left, color.fade(0.85));
        }
        if inside.height() >= 7.0 * SPACE {
            self.draw_sample(
                ui.canvas,
                inside.cut_bottom((inside.height() - SPACE).min(13.0 * SPACE)),
            );
        }
        let gems = record.gems.iter().filter(|&&is_taken| is_taken).count();
        ui.canvas
            .label(footer, text!("shape-course-gems", count = gems, total = record.gems.len()));
        for is_taken in record.gems.into_iter().rev() {
            let tint = if is_taken { Color::WHITE } else { INK.fade(0.55) };
            ui.canvas.sprite(
                art::GEM,
                Rect::square(footer.cut_right(3.0 * SPACE).center(), 22.0),
                tint,
            );
        }
        footer.cut_right(SPACE);
        draw_best(ui.canvas, footer, record.best_percent.overall());
    }
}

fn draw_best(canvas: &mut Canvas, area: Rect, best: Score) {
    canvas.fill(area.pill(), INK);
    let mut bar = area.inset(3.0);
    let done = bar.cut_left(bar.width() * best.value.min(100) as f32 / 100.0);
    canvas.fill(done.pill(), MINT.fade(if best.value >= 100 { 0.55 } else { 0.3 }));
    let label = if best.value == 0 {
        text!("shape-courses-untried").into()
    } else {
        text!("shape-percent", percent = best.value)
    };
    canvas.text(area.center(), theme::sign(&label, SMALL));
}

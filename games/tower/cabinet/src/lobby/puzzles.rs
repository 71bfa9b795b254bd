//! The puzzle select screen: one pack's puzzles with their medals, the daily puzzle, and the way to
//! the player's own.

use quarters_cabinet::theme::{BODY, GOLD, MUTED, PAPER, SPACE, TARGET};
use quarters_cabinet::{Day, Focus, Saved, Ui, tile_grid};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Color, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::{text, text_for};
use tower_rules::Rules;
use tower_rules::puzzle::generator::Generator;
use tower_rules::puzzle::{BundledPuzzle, Medal, Puzzle};
use tower_rules::rules::Pack;

use super::editor::POSITIONS_PER_FRAME;
use super::next::Next;
use super::pager;
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::{art, daily_puzzle, names};

/// The page's tiles are a pack's puzzles, and then these.
const FIRST_ARROW: usize = Pack::SIZE;
const DAILY: usize = Pack::SIZE + 2;
const OWN: usize = Pack::SIZE + 3;

#[derive(Default)]
pub struct PuzzlePicker {
    /// The pack on show and the focus. With `None`, they are on the first puzzle that is not solved.
    place: Option<(usize, Focus)>,
    daily: Option<Daily>,
    /// The daily puzzle has been chosen, and starts once it has been found.
    is_waiting: bool,
}

struct Daily {
    day: Day,
    generator: Generator,
    puzzle: Option<Puzzle>,
}

impl PuzzlePicker {
    pub fn show(&mut self, ui: &mut Ui, save: &mut Saved<Save>) -> Option<Next> {
        let rules = Rules::newest();
        let mut page = ui.page().at_most(vec2(640.0, 560.0));
        if ui.header(&mut page, text!("tower-menu-puzzles")) {
            return Some(Next::MODES);
        }
        let strip = page.cut_top(TARGET).at_most(vec2(400.0, TARGET));
        let buttons = page.cut_bottom(TARGET).halves(1.5 * SPACE);
        page.cut_bottom(1.5 * SPACE);
        let details = page.cut_bottom((0.42 * page.height()).min(15.0 * SPACE));
        let grid = page.inset(SPACE).at_most(vec2(page.width(), 3.0 * TARGET));
        let mut tiles = tile_grid(grid, Pack::SIZE, Pack::SIZE / 2, 1.5 * SPACE);
        tiles.extend(pager::arrows(strip));
        tiles.extend(buttons);

        let unsolved =
            rules.puzzles.iter().position(|id| save.best_moves(id).is_none()).unwrap_or(0);
        let (pack, focus) =
            self.place.get_or_insert((unsolved / Pack::SIZE, Focus(unsolved % Pack::SIZE)));
        let is_chosen = focus.update(ui, &tiles);
        let focus = *focus;
        if is_chosen && (FIRST_ARROW..DAILY).contains(&focus.0) {
            *pack = pager::turn(*pack, rules.packs.len(), focus.0 - FIRST_ARROW);
        }
        let number = *pack + 1;
        let pack = &rules.packs[*pack];
        let puzzles = pack.puzzles.map(|id| BundledPuzzle::named(id).expect(id));
        let title = text!(
            "tower-pack-heading",
            number = number,
            total = rules.packs.len(),
            pack = text_for!("tower-pack-name", pack.name)
        );
        pager::draw(ui, strip, &title, focus, FIRST_ARROW);
        for (index, entry) in puzzles.iter().enumerate() {
            let medal = save.best_moves(entry.id).and_then(|moves| entry.puzzle.medal(moves));
            draw_tile(ui, tiles[index], index, medal, focus);
            ui.canvas.label(tiles[index], names::puzzle_title(&entry.puzzle));
        }
        ui.button(tiles[DAILY], text!("tower-menu-daily-puzzle"), focus.on(DAILY));
        ui.button(tiles[OWN], text!("tower-menu-own-puzzles"), focus.on(OWN));

        let today = Day::at(ui.unix_time);
        let daily = self.find_daily(today);
        let idea = text_for!("tower-pack-idea", pack.name);
        let (heading, about, note) = match focus.0 {
            DAILY => {
                let best = save.daily_puzzle.moves.filter(|_| save.daily_puzzle.day == today);
                let about = daily.as_ref().map(|it| describe(it, best.map(|it| it.to_string())));
                let note = text!("tower-daily-puzzle-record", days = save.daily_puzzle.days_solved);
                (text!("tower-menu-daily-puzzle").into(), about.unwrap_or_default(), note)
            }
            OWN => (
                text!("tower-menu-own-puzzles").into(),
                text!("tower-note-own-puzzles").into(),
                String::new(),
            ),
            index if let Some(entry) = puzzles.get(index) => {
                let best = save.describe_moves(entry.id, rules.version);
                (names::puzzle_title(&entry.puzzle), describe(&entry.puzzle, best), idea.into())
            }
            _ => (
                text_for!("tower-pack-name", pack.name).into(),
                idea.into(),
                save.describe_puzzles(),
            ),
        };
        draw_details(ui, details, &heading, &about, &note);

        self.is_waiting = focus.0 == DAILY && (self.is_waiting || is_chosen);
        if let Some(puzzle) = daily.filter(|_| self.is_waiting) {
            self.is_waiting = false;
            let opened = puzzle.clone();
            save.change(move |save| save.daily_puzzle.open(today, opened.text()));
            return Some(Next::Play(RunChoice::Puzzle(puzzle)));
        }
        match focus.0 {
            _ if !is_chosen => None,
            OWN => Some(Next::OwnPuzzles),
            index => Some(Next::Play(RunChoice::Puzzle(puzzles.get(index)?.puzzle.clone()))),
        }
    }

    /// Searches on for a frame's share of the time.
    fn find_daily(&mut self, day: Day) -> Option<Puzzle> {
        self.daily.take_if(|daily| daily.day != day);
        let daily = self.daily.get_or_insert_with(|| Daily {
            day,
            generator: daily_puzzle(day),
            puzzle: None,
        });
        if daily.puzzle.is_none() {
            daily.puzzle = daily.generator.advance(POSITIONS_PER_FRAME);
        }
        daily.puzzle.clone()
    }
}

fn draw_tile(ui: &mut Ui, tile: Rect, index: usize, medal: Option<Medal>, focus: Focus) {
    let ink = ui.plate(tile, focus.on(index));
    let across = if medal.is_some() { 0.3 } else { 0.5 };
    ui.canvas.text(tile.at(across, 0.5), Text::new(&(index + 1).to_string(), BODY).color(ink));
    if let Some(medal) = medal {
        ui.canvas.label(tile, names::medal(medal));
        ui.canvas.sprite(art::medal(medal), Rect::square(tile.at(0.72, 0.5), 32.0), Color::WHITE);
    }
}

fn describe(puzzle: &Puzzle, best: Option<String>) -> String {
    let goal = names::goal(puzzle.goal);
    let gold = puzzle.medals[Medal::Gold as usize];
    match best {
        Some(best) => {
            text!("tower-puzzle-details-with-best", goal = goal, gold = gold, best = best)
        }
        None => text!("tower-puzzle-details", goal = goal, gold = gold),
    }
}

fn draw_details(ui: &mut Ui, area: Rect, heading: &str, about: &str, note: &str) {
    ui.panel(area);
    let mut inside = area.inset(SPACE);
    let heading = Text::new(heading, BODY).color(GOLD).within(inside.width());
    ui.canvas.text(inside.cut_top(4.0 * SPACE).center(), heading);
    ui.note(&mut inside, about, Align::Center, PAPER);
    ui.note(&mut inside, note, Align::Center, MUTED);
}

//! The puzzle select screen: every bundled puzzle with the medal won on it, and the goal and record
//! of the one in focus.

use quarters_cabinet::theme::{self, BODY, GOLD, MUTED, PAPER, SMALL, SPACE, TARGET};
use quarters_cabinet::{Nav, Ui, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Color, Rect, Text};
use quarters_rules::RulesTable;
use quarters_text::text;
use tower_rules::Rules;
use tower_rules::puzzle::{BundledPuzzle, Medal};

use super::next::Next;
use crate::run_choice::RunChoice;
use crate::save::Save;
use crate::{art, names};

const PITCH: Vec2 = vec2(92.0, TARGET + 2.5 * SPACE);
const DETAILS_HEIGHT: f32 = 13.0 * SPACE;

#[derive(Default)]
pub struct PuzzlePicker {
    /// The puzzle in focus. With `None`, it is the first that is not solved.
    focus: Option<usize>,
}

impl PuzzlePicker {
    pub fn show(&mut self, ui: &mut Ui, save: &Save) -> Option<Next> {
        let puzzles = BundledPuzzle::all_of(Rules::newest());
        let count = puzzles.len();
        let columns = if ui.page().width() > 640.0 { 8 } else { 4 };
        let grid = PITCH * vec2(columns as f32, count.div_ceil(columns) as f32);
        let mut page = ui
            .page()
            .at_most(vec2(grid.x.max(440.0), grid.y + DETAILS_HEIGHT + TARGET + 5.0 * SPACE));
        if ui.header(&mut page, text!("tower-menu-puzzles")) {
            return Some(Next::Modes);
        }
        let before = self
            .focus
            .or(puzzles.iter().position(|it| save.best_moves(it.id).is_none()))
            .unwrap_or(0);
        let step = match ui.input.nav() {
            Some(Nav::Left) => count - 1,
            Some(Nav::Right) => 1,
            Some(Nav::Up) => count - columns,
            Some(Nav::Down) => columns,
            _ => 0,
        };
        let mut focus = (before + step) % count;
        let mut is_chosen = ui.input.nav() == Some(Nav::Accept);

        let details = page.cut_bottom(DETAILS_HEIGHT);
        let area = page.inset(SPACE / 2.0).at_most(grid);
        let pitch = PITCH * area.size() / grid;
        for (index, entry) in puzzles.iter().enumerate() {
            let place = vec2((index % columns) as f32, (index / columns) as f32) + 0.5;
            let tile =
                Rect::around(area.min + pitch * place, (pitch - 1.5 * SPACE).max(Vec2::ZERO));
            let is_tapped = ui.input.tap_in(tile).is_some();
            if is_tapped || ui.input.hovers(tile) {
                focus = index;
                is_chosen = is_chosen || is_tapped;
            }
            let ink = ui.plate(tile, f32::from(index == focus));
            let medal = save.best_moves(entry.id).and_then(|moves| entry.puzzle.medal(moves));
            let across = if medal.is_some() { 0.3 } else { 0.5 };
            ui.canvas
                .text(tile.at(across, 0.5), Text::new(&entry.number.to_string(), BODY).color(ink));
            if let Some(medal) = medal {
                ui.canvas.sprite(
                    art::medal(medal),
                    Rect::square(tile.at(0.72, 0.5), 32.0),
                    Color::WHITE,
                );
            }
        }
        self.focus = Some(focus);
        draw_details(ui, details, puzzles[focus], save);
        if is_chosen {
            ui.cues.play(sounds::ACCEPT.cue());
        } else if focus != before {
            ui.cues.play(sounds::MOVE.cue());
        }
        is_chosen.then(|| Next::Play(RunChoice::Puzzle(puzzles[focus].puzzle.clone())))
    }
}

fn draw_details(ui: &mut Ui, area: Rect, entry: &BundledPuzzle, save: &Save) {
    let puzzle = &entry.puzzle;
    theme::panel(ui.canvas, area);
    let goal = names::goal(puzzle.goal);
    let gold = puzzle.medals[Medal::Gold as usize];
    let details = match save.describe_moves(entry.id, Rules::newest().version) {
        Some(best) => {
            text!("tower-puzzle-details-with-best", goal = goal, gold = gold, best = best)
        }
        None => text!("tower-puzzle-details", goal = goal, gold = gold),
    };
    let tip = if ui.prompts.is_touch() { "" } else { text!("tower-puzzle-drop-a-file") };
    let lines = [
        (names::puzzle_title(puzzle), BODY, GOLD, 0.22),
        (&details, SMALL, PAPER, 0.52),
        (tip, SMALL, MUTED, 0.79),
    ];
    for (text, size, color, down) in lines {
        ui.canvas.text(
            area.at(0.5, down),
            Text::new(text, size).color(color).within(area.width() - 2.0 * SPACE),
        );
    }
}

//! The puzzle that is open in the editor: its undo history, its place in the profile, and what the
//! solver has found out about it.

use quarters_cabinet::Saved;
use quarters_rules::RulesTable;
use quarters_text::text;
use tower_rules::Rules;
use tower_rules::puzzle::solver::{SolveResult, Solver, move_count};
use tower_rules::puzzle::{Draft, Goal, Puzzle};

use crate::save::Save;

/// How many positions a search may visit in one frame.
pub const POSITIONS_PER_FRAME: u32 = 400;
/// The solver gives up after this many, which is about ten seconds of frames.
const MAX_POSITIONS: u32 = 240_000;
const MAX_UNDOS: usize = 500;
/// A new puzzle starts as a small one that can be solved, to show what a puzzle is.
const FIRST_DRAFT: &str = "goal: matches 1\ntower:\n*RYGB . . . .\n# BGYR RBYG # #";

pub struct Document {
    number: u32,
    draft: Draft,
    /// The text that the profile has, if it has the puzzle.
    stored: Option<String>,
    undos: Vec<Draft>,
    redos: Vec<Draft>,
    verdict: Verdict,
}

pub enum Verdict {
    Searching(Box<Solver>),
    Solved {
        moves: u32,
    },
    Impossible,
    TooLarge {
        ruled_out: u32,
    },
    /// The goal needs no move, so this is no puzzle.
    AlreadyMet,
}

impl Document {
    pub fn open(number: u32, save: &Save) -> Self {
        let own = save.own_puzzles.all().iter().find(|it| it.number == number);
        let stored = own.map(|it| it.text.clone());
        let draft = stored.as_ref().and_then(|text| text.parse().ok());
        let draft = draft.unwrap_or_else(|| FIRST_DRAFT.parse().expect("a tested draft"));
        let verdict = Verdict::start(&draft);
        Self { number, draft, stored, undos: Vec::new(), redos: Vec::new(), verdict }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub fn title(&self) -> String {
        text!("tower-own-title", number = self.number)
    }

    pub fn file_name(&self) -> String {
        format!("puzzle-{}.puzzle", self.number)
    }

    /// The puzzle to play or share. Its gold is the fewest moves, once the solver has found them.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let gold = if let Verdict::Solved { moves } = self.verdict { Some(moves) } else { None };
        self.draft.text(&self.title(), gold).parse().ok()
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn change(&mut self, save: &mut Saved<Save>, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        if draft != self.draft {
            let before = self.replace(draft, save);
            self.undos.push(before);
            self.undos.drain(..self.undos.len().saturating_sub(MAX_UNDOS));
            self.redos.clear();
        }
    }

    pub fn undo(&mut self, save: &mut Saved<Save>) {
        if let Some(draft) = self.undos.pop() {
            let undone = self.replace(draft, save);
            self.redos.push(undone);
        }
    }

    pub fn redo(&mut self, save: &mut Saved<Save>) {
        if let Some(draft) = self.redos.pop() {
            let before = self.replace(draft, save);
            self.undos.push(before);
        }
    }

    pub fn delete(&self, save: &mut Saved<Save>) {
        let number = self.number;
        if let Some(text) = self.stored.clone() {
            save.change(move |save| save.own_puzzles.remove(number, &text));
        }
    }

    /// Lets the solver work for a frame's share of the time.
    pub fn search(&mut self) {
        let Verdict::Searching(solver) = &mut self.verdict else { return };
        self.verdict = match solver.advance(POSITIONS_PER_FRAME) {
            None => return,
            Some(SolveResult::Solved(solution)) => Verdict::Solved { moves: move_count(&solution) },
            Some(SolveResult::Impossible) => Verdict::Impossible,
            Some(SolveResult::TooLarge { ruled_out }) => Verdict::TooLarge { ruled_out },
        };
    }

    /// Every change goes to the profile at once. Returns the draft that was replaced.
    fn replace(&mut self, draft: Draft, save: &mut Saved<Save>) -> Draft {
        let number = self.number;
        let text = draft.text(&self.title(), None);
        let old = self.stored.replace(text.clone());
        save.change(move |save| save.own_puzzles.replace(number, old.as_deref(), &text));
        self.verdict = Verdict::start(&draft);
        std::mem::replace(&mut self.draft, draft)
    }
}

impl Verdict {
    fn start(draft: &Draft) -> Self {
        match draft.text("", None).parse() {
            Ok(puzzle) => {
                Self::Searching(Box::new(Solver::new(Rules::newest(), &puzzle, MAX_POSITIONS)))
            }
            Err(_) => Self::AlreadyMet,
        }
    }

    pub fn describe(&self, goal: Goal) -> String {
        match self {
            Self::Searching(solver) => text!("tower-editor-searching", moves = solver.ruled_out()),
            Self::Solved { moves } => text!("tower-editor-solved", moves = *moves),
            Self::Impossible => text!("tower-editor-impossible").into(),
            Self::TooLarge { ruled_out } => text!("tower-editor-too-large", moves = *ruled_out),
            Self::AlreadyMet if goal == Goal::Disarm => {
                text!("tower-editor-nothing-to-disarm").into()
            }
            Self::AlreadyMet => text!("tower-editor-already-met").into(),
        }
    }
}

//! The kinds of game that the menus offer, the opponent and setup that each one launches, the
//! lessons that come before it, and which game follows a finished one.

use quarters_cabinet::{Course, Launch, cycle};
use quarters_rules::{Game, Occupant, RulesTable, Seat};
use tower_rules::climb::FightNumber;
use tower_rules::puzzle::{BundledPuzzle, Puzzle};
use tower_rules::{Ability, BestOf, Class, Lesson, Mode, Rules, Rung, Setup, Topplers, Twist};

use crate::opponent::Opponent;
use crate::save::{Save, Upcoming};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunChoice {
    Computer(Opponent),
    Friend,
    Ladder(Rung),
    Climb(FightNumber),
    Endless,
    /// Endless, on the day's seed.
    Daily,
    ScoreAttack,
    Tutorial,
    Lessons(Vec<Lesson>),
    Puzzle(Puzzle),
}

impl RunChoice {
    pub fn opponent(&self) -> Option<Opponent> {
        let rules = Rules::newest();
        match *self {
            Self::Computer(opponent) => Some(opponent),
            Self::Ladder(rung) => {
                Some(Opponent::Level(rules.ladders[rung.ladder()].levels[rung.step()].into()))
            }
            Self::Climb(number) => Some(Opponent::Rival(rules.fight(number).rival())),
            _ => None,
        }
    }

    pub fn is_solo(&self) -> bool {
        self.opponent().is_none() && *self != Self::Friend
    }

    /// Both seats' classes. A level's differs from the player's, except on a top rung.
    pub fn classes(&self, save: &Save) -> [Class; 2] {
        let own = save.classes()[0];
        let steps = match (self, self.opponent()) {
            (_, Some(Opponent::Rival(rival))) => return [own, rival.class],
            (Self::Ladder(rung), _) if rung.is_top() => return [own; 2],
            (Self::Ladder(rung), _) => 1 + rung.step() as i32,
            (_, Some(Opponent::Level(level))) => 1 + i32::from(level.number() - 1) % 3,
            _ => return save.classes(),
        };
        [own, cycle(&Rules::newest().ladder_classes, own, steps)]
    }

    /// Starts the game, or first the lessons for whatever in it the player has not met.
    pub fn launch(self, save: &Save) -> Launch<Topplers> {
        let lessons = self.new_lessons(save);
        if !lessons.is_empty() {
            return Self::Lessons(lessons).launch(save);
        }
        let classes = self.classes(save);
        let second = self.opponent().map_or(Occupant::Person, Opponent::occupant);
        let course = if self == Self::Daily { Course::Daily } else { Course::Fresh };
        let best_of = match self {
            Self::Computer(_) | Self::Friend => save.best_of,
            Self::Ladder(rung) if rung.is_top() => BestOf::Three,
            _ => BestOf::One,
        };
        let mode = match self {
            Self::Computer(_) | Self::Friend => Mode::Versus,
            Self::Ladder(rung) => Mode::Ladder(rung),
            Self::Climb(number) => Mode::Climb(number),
            Self::Endless | Self::Daily => Mode::Endless,
            Self::ScoreAttack => Mode::ScoreAttack,
            Self::Tutorial => Mode::Tutorial,
            Self::Lessons(lessons) => Mode::Lessons(lessons),
            Self::Puzzle(puzzle) => Mode::Puzzle(puzzle),
        };
        let setup = Setup { mode, best_of, classes, ..Setup::default() };
        let occupants = [Occupant::Person, second][..Topplers::seats(&setup)].into();
        Launch { setup, occupants, course }
    }

    fn new_lessons(&self, save: &Save) -> Vec<Lesson> {
        if self.kind().is_none() || !save.wants_lessons {
            return Vec::new();
        }
        let rules = Rules::newest();
        let [own, theirs] = self.classes(save).map(|class| rules.class(class));
        let mut lessons = Vec::from_iter(own.talent.map(Lesson::Talent));
        let abilities = if self.is_solo() { own.solo_abilities } else { own.abilities };
        lessons.extend(abilities.map(Lesson::Ability));
        let throws = |ability| !self.is_solo() && theirs.abilities.contains(&ability);
        let has_storm =
            matches!(*self, Self::Climb(it) if rules.fight(it).twists.contains(&Twist::BombStorm));
        if throws(Ability::Bomb) || has_storm {
            lessons.push(Lesson::Defuse);
        }
        if throws(Ability::Rocket) {
            lessons.push(Lesson::TurnRocket);
        }
        lessons.retain(|&lesson| !save.has_met(lesson));
        lessons
    }

    /// `None` for a game that no lessons come before.
    fn kind(&self) -> Option<Upcoming> {
        match self {
            Self::Computer(Opponent::Level(_)) => Some(Upcoming::Level),
            Self::Computer(Opponent::Rival(_)) => Some(Upcoming::Rival),
            Self::Ladder(_) => Some(Upcoming::Ladder),
            Self::Climb(_) => Some(Upcoming::Climb),
            Self::Endless => Some(Upcoming::Endless),
            Self::Daily => Some(Upcoming::Daily),
            Self::ScoreAttack => Some(Upcoming::ScoreAttack),
            Self::Friend | Self::Tutorial | Self::Lessons(_) | Self::Puzzle(_) => None,
        }
    }

    /// Notes the choice, so that [`Self::upcoming`] gives it back after any lessons.
    pub fn remember(&self, save: &mut Save) {
        save.upcoming = self.kind();
        match *self {
            Self::Computer(Opponent::Level(level)) => save.level = level,
            Self::Computer(Opponent::Rival(rival)) => save.rival = rival.name.into(),
            Self::Climb(number) => save.climb.choose(number),
            _ => {}
        }
    }

    pub fn upcoming(save: &Save) -> Option<Self> {
        Some(match save.upcoming? {
            Upcoming::Level => Self::Computer(Opponent::Level(save.level)),
            Upcoming::Rival => Self::Computer(Opponent::Rival(save.chosen_rival())),
            Upcoming::Ladder => Self::Ladder(save.rung()),
            Upcoming::Climb => Self::Climb(save.climb.chosen()),
            Upcoming::Endless => Self::Endless,
            Upcoming::Daily => Self::Daily,
            Upcoming::ScoreAttack => Self::ScoreAttack,
        })
    }

    /// The game that follows a finished one. `None` means that the same one is played again.
    pub fn after(game: &Topplers, save: &Save) -> Option<Self> {
        let has_won = game.status().outcome()?.winner() == Some(Seat::FIRST);
        match &game.setup.mode {
            Mode::Tutorial => Some(Self::Computer(Opponent::Rival(save.rating.even_rival()))),
            Mode::Lessons(_) => Self::upcoming(save),
            Mode::Climb(number) if has_won => number.next().map(Self::Climb),
            Mode::Ladder(rung) if has_won && rung.is_top() => {
                Some(Self::Ladder(Rung::new(rung.ladder() + 1, 0)))
            }
            Mode::Ladder(rung) if has_won => {
                Some(Self::Ladder(Rung::new(rung.ladder(), rung.step() + 1)))
            }
            Mode::Puzzle(puzzle) => {
                let id = BundledPuzzle::find(puzzle)?.id;
                let next =
                    game.rules.puzzles.iter().skip_while(|&&earlier| earlier != id).nth(1)?;
                Some(Self::Puzzle(BundledPuzzle::named(next)?.puzzle.clone()))
            }
            _ => None,
        }
    }
}

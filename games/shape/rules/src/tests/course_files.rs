//! Tests how course files are read and written, and what is said about a mistake.

use super::*;

const FILE: &str = "title: Été: a test
world: quay
shape: star
tempo: 150

// Two parts.
....@
.
..s.#!u
--------
----
";

#[test]
fn a_file_gives_its_settings_and_its_cells_from_the_ground_up() {
    let Draft { title, world, shape, tempo, columns } = FILE.parse().unwrap();
    assert_eq!((&*title, world, shape, tempo), ("Été: a test", World::Quay, Shape::Star, 150));
    assert_eq!(columns.len(), 12);
    assert_eq!(columns[4][..3], [Cell::Block, Cell::Empty, Cell::Orb]);
}

#[test]
fn an_editors_way_of_saving_makes_no_difference() {
    let clean: Draft = FILE.parse().unwrap();
    let variants = [
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace('\n', " \t\n\n  "),
        format!("\u{feff}{}", FILE.trim_end()),
        FILE.replace("world: quay", "WORLD :Quay").replace("..s.#!u", "..S.#!U......."),
    ];
    for variant in variants {
        assert_eq!(variant.parse(), Ok(clean.clone()), "{variant:?}");
        assert!(Draft::is_meant_by(&variant));
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let eleven_rows = "#\n".repeat(9);
    let mistakes = [
        ("world: quay", "world: moon", 2, Problem::BadWorld),
        ("shape: star", "shape: egg", 3, Problem::BadShape),
        ("150", "99", 4, Problem::BadTempo),
        ("tempo", "speed", 4, Problem::UnknownSetting("speed".into())),
        ("shape: star", "World: city", 3, Problem::Repeated("world".into())),
        ("Été", "a\u{1b}[2J", 1, Problem::BadTitle),
        ("..s.", "..+.", 9, Problem::UnknownCell { character: '+', column: 3 }),
        ("..s.", "..s ", 9, Problem::UnknownCell { character: ' ', column: 4 }),
        ("#!u", "#!u.#", 9, Problem::WiderThanGround),
        ("....@", "****", 7, Problem::TooManyGems),
        ("....@\n", &eleven_rows, 17, Problem::TooTall),
        ("\n----\n", "\n#\n", 11, Problem::NoGround),
    ];
    for (right, wrong, line, problem) in mistakes {
        for line_end in ["\n", "\r\n", "\r"] {
            let file = FILE.replace(right, wrong).replace('\n', line_end);
            let expected = CourseError { line: Some(line), problem: problem.clone() };
            assert_eq!(file.parse::<Draft>(), Err(expected));
        }
    }
    assert_eq!("tempo: 120".parse::<Draft>().unwrap_err().problem, Problem::Empty);
}

#[test]
fn a_course_past_either_limit_is_refused() {
    let problem = |file: String| file.parse::<Draft>().err().map(|error| error.problem);
    assert_eq!(problem("-".repeat(Draft::MAX_COLUMNS)), None);
    assert_eq!(problem("-".repeat(Draft::MAX_COLUMNS + 1)), Some(Problem::TooLong));
    assert_eq!(problem("\n".repeat(Draft::MAX_BYTES + 1)), Some(Problem::TooLarge));
}

#[test]
fn any_draft_is_read_back_as_it_was_written_and_can_be_run() {
    let mut rng = Seed(1).stream("drafts");
    for _ in 0..100 {
        let mut columns = vec![[Cell::Empty; ROWS]; 1 + rng.below(300) as usize];
        for cell in columns.iter_mut().flatten() {
            if rng.percent(8) {
                *cell = rng.pick(&Cell::IN_COURSES[..13]);
            }
        }
        let draft = Draft { columns, world: rng.pick(&World::ALL), ..Draft::default() };
        assert_eq!(draft.to_string().parse(), Ok(draft.clone()));

        let course = SetCourse::new(draft);
        let verdict = crate::solver::CourseSolver::solve(&course);
        let mut game = Runner::start(&on_course(course), Seed(1));
        if let crate::solver::Verdict::Passable(proof) = verdict {
            while game.phase == Phase::Running {
                let press = proof.presses.iter().any(|press| press.tick == game.age);
                game.tick(&[Input::tap(press)], &mut Vec::new());
            }
            assert_eq!(game.phase, Phase::Finished, "{}", game.setup.course.unwrap().draft());
        }
    }
}

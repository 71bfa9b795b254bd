//! Tests saved progress, the shop, ranks and the records of set courses.

use super::*;

#[test]
fn coins_are_kept_and_so_are_records_and_the_time_of_day() {
    let mut save = Saved::default();
    let runs = [1, 2].map(|seed| credited_run(&mut save, seed, "2"));
    let done = goals::GOALS.list.iter().filter(|goal| save.career.has_done(goal));
    let earned = runs.iter().map(|run| run.stats.coins).chain(done.map(|goal| goal.coins)).sum();
    assert_eq!((save.career.coins, save.career.runs), (earned, 2));
    assert_eq!(Some(save.career.best_distance), runs.iter().map(Runner::metres).max());
    assert_eq!(save.time_of_day, TimeOfDay::default().after(runs[0].age).after(runs[1].age));
    assert!(save.career.goals_done.len() >= 3);
}

#[test]
fn a_beginners_first_three_runs_pay_for_an_item() {
    let can_shop = |player: &u64| {
        let mut save = Saved::default();
        for run in 0..3 {
            credited_run(&mut save, 3 * player + run, "1");
        }
        shop::SHOP_CATEGORIES
            .iter()
            .flat_map(|category| category.items)
            .any(|item| save.career.can_afford(item))
    };
    assert!((0..40).filter(can_shop).count() >= 38);
}

#[test]
fn a_run_uses_up_one_shield_and_one_head_start_and_keeps_the_magnet() {
    let mut save = owning(&[(&MAGNET, 2), (&SHIELD, 2), (&HEAD_START, 1)]);
    let run = credited_run(&mut save, 1, "1");
    assert!(run.setup.shield && run.metres() > 300);
    assert_eq!([&MAGNET, &SHIELD, &HEAD_START].map(|item| save.career.count(item)), [2, 1, 0]);
}

#[test]
fn purchases_are_off_on_the_daily_course() {
    let save = owning(&[(&MAGNET, 77), (&SHIELD, 1), (&HEAD_START, 1)]);
    assert_eq!(save.setup(Course::Daily), Setup::default());
    assert_eq!(save.setup(Course::Fresh).magnet, Magnet::STRONGEST);
}

#[test]
fn every_outfit_can_be_worn_and_the_free_ones_are_the_defaults() {
    for item in shop::SHOP_CATEGORIES.iter().flat_map(|category| category.items) {
        let mut save = Save::default();
        let is_free = matches!(item.kind, ItemKind::Outfit { price: 0, .. });
        assert_eq!(save.career.item_status(item) == ItemStatus::Worn, is_free);
        match item.kind {
            ItemKind::Outfit { price, .. } => {
                save.career.earn(price);
                save.career.buy(item, price);
            }
            ItemKind::RankPrize { goals_done, .. } => {
                assert_eq!(
                    after_goals(goals_done - 1).career.item_status(item),
                    ItemStatus::Locked
                );
                save = after_goals(goals_done);
                save.career.wear(item);
            }
            _ => continue,
        }
        let Setup { look: Look { face, trail, palette, hat, companion }, shape, .. } =
            save.setup(Course::Fresh);
        let shape = shape.unwrap_or_default();
        let worn: [&str; 6] =
            [face.into(), trail.into(), palette.into(), hat.into(), companion.into(), shape.into()];
        assert!(worn.contains(&item.id), "{}", item.id);
    }
}

fn after_goals(count: usize) -> Save {
    let goals_done = goals::GOALS.list[..count].iter().map(|goal| goal.id.into()).collect();
    Save { career: Career { goals_done, ..Career::default() }, ..Save::default() }
}

#[test]
fn there_are_three_goals_at_a_time_from_120() {
    let ids: std::collections::BTreeSet<_> = goals::GOALS.list.iter().map(|goal| goal.id).collect();
    assert_eq!((ids.len(), goals::GOALS.list.len()), (120, 120));
    assert_eq!(goals::GOALS.active(&Career::default()).count(), 3);
}

#[test]
fn ranks_open_the_worlds_and_the_daily_course_has_them_all() {
    let open =
        [0, 5, 6, 18, 30, 42].map(|done| after_goals(done).setup(Course::Fresh).worlds.count());
    assert_eq!(open, [2, 2, 3, 4, 5, 6]);
    assert_eq!(Save::default().setup(Course::Daily).worlds.count(), 6);
    assert_eq!(goals::GOALS.rank(&after_goals(120).career), 15);
}

#[test]
fn the_results_add_up_to_what_the_purse_has_gained() {
    let mut save = Saved::<Save>::default();
    let setup = save.setup(Course::Fresh);
    let mut scene = Scene::new(frame(&Runner::start(&setup, Seed(2))), Some(&save));
    let game = watch_bots(&setup, Seed(2), "3", |_, game, events: &[Event]| {
        for event in events {
            UberShape::credit(&mut scene, &mut save, frame(game), event);
        }
    });
    let stats = UberShape::summary(&scene, &save, frame(&game)).stats;
    let gains =
        stats.iter().filter_map(|stat| stat.values[0].strip_prefix('+')?.parse::<u32>().ok());
    assert_eq!((gains.clone().count(), gains.sum()), (2, save.career.coins));
}

#[test]
fn a_set_course_keeps_its_best_and_its_gems_and_sets_no_distance_record() {
    let mut save = Saved::<Save>::default();
    let setup = save.launch_course(SetCourse::named("dust").unwrap(), false).setup;
    let crashed = credited_run_of(setup.clone(), &mut save, 1, "1");
    let best = |save: &Save| save.courses["dust"].best_percent.overall().value as u32;
    assert_eq!(Some(best(&save)), crashed.percent().filter(|&percent| percent < 100));
    assert_eq!(save.courses["dust"].gems, [false; 3]);

    let finished = credited_run_of(setup.clone(), &mut save, 1, "exact");
    credited_run_of(setup.clone(), &mut save, 2, "1");
    assert_eq!(
        (best(&save), save.courses["dust"].gems, save.courses["dust"].tries),
        (100, [true; 3], 3)
    );
    assert!(save.career.coins >= finished.stats.coins && save.career.best_distance == 0);
}

#[test]
fn practice_and_a_players_own_course_earn_nothing() {
    let named = SetCourse::named("first-steps").unwrap();
    for (course, practice) in [(SetCourse::new(named.draft().clone()), false), (named, true)] {
        let mut save = Saved::<Save>::default();
        let run =
            credited_run_of(save.launch_course(course, practice).setup, &mut save, 1, "exact");
        assert!(run.stats.coins > 0);
        assert_eq!((&save.career, save.courses.len()), (&Career::default(), 0));
    }
}

#[test]
fn a_finished_course_leads_to_the_next_one_that_is_open() {
    let save = Save::default();
    let after = |name, practice| {
        let launch = save.launch_course(SetCourse::named(name).unwrap(), practice);
        let game: Runner = watch_bots(&launch.setup, Seed(1), "exact", |_, _, _| {});
        let next = UberShape::again(&save, &game, launch).setup;
        (next.course.unwrap().name().unwrap(), next.practice)
    };
    assert_eq!(after("first-steps", false), ("spring-fever", false));
    assert_eq!(after("first-steps", true), ("first-steps", false));
    assert_eq!(after("dust", false), ("dust", false));
}

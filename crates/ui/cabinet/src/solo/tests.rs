//! Tests how a career buys items, completes goals and keeps records.

use std::time::Duration;

use quarters_rules::RulesVersion;

use super::*;
use crate::{Day, Saved, Speed};

static MAGNET: ShopItem = ShopItem {
    id: "magnet",
    name: "",
    description: crate::Wording::Fixed(""),
    kind: ItemKind::Upgrade { prices: &[10, 30] },
};
static SHIELD: ShopItem = ShopItem {
    id: "shield",
    name: "",
    description: crate::Wording::Fixed(""),
    kind: ItemKind::Consumable { price: 5 },
};
static BARE: ShopItem = ShopItem::outfit("head", "bare", "", 0, "");
static HAT: ShopItem = ShopItem::outfit("head", "hat", "", 20, "");
static CROWN: ShopItem = ShopItem {
    id: "crown",
    name: "",
    description: crate::Wording::Fixed(""),
    kind: ItemKind::Prize { slot: "head" },
};

static LIST: [Goal<u32>; 3] = [
    Goal::in_one_run("far", "", 10, 100, |run| *run).with_prize(&CROWN),
    Goal::over_all_runs("much", "", 10, 7, |run| *run),
    Goal::in_one_run("further", "", 20, 1, |run| *run),
];
static GOALS: Goals<u32> =
    Goals { title: "", prize_hint: |_| String::new(), at_a_time: 2, list: &LIST, ranks: &[] };

fn with_coins(coins: u32) -> Career {
    Career { coins, ..Career::default() }
}

const RULES: RulesVersion = RulesVersion(2);

#[test]
fn an_upgrade_costs_more_at_each_level_and_has_a_last_one() {
    let mut career = with_coins(100);
    career.buy(&MAGNET, 10);
    assert_eq!(career.item_status(&MAGNET), ItemStatus::Buy { price: 30 });
    career.buy(&MAGNET, 30);
    career.buy(&MAGNET, 30);
    assert_eq!(
        (career.coins, career.count(&MAGNET), career.item_status(&MAGNET)),
        (60, 2, ItemStatus::Maxed)
    );
}

#[test]
fn nothing_is_bought_without_the_coins_or_used_without_owning_it() {
    let mut career = with_coins(9);
    for _ in 0..2 {
        career.buy(&SHIELD, 5);
    }
    assert_eq!((career.coins, career.count(&SHIELD)), (4, 1));
    for _ in 0..2 {
        career.consume(&SHIELD);
    }
    assert_eq!(career.count(&SHIELD), 0);
}

#[test]
fn a_purchase_that_another_copy_made_first_is_not_paid_for_twice() {
    let mut other_copy = with_coins(100);
    other_copy.buy(&MAGNET, 10);
    let mut save = Saved::<Career>::default();
    save.rebase(with_coins(100));
    save.change(|career| career.buy(&MAGNET, 10));
    save.rebase(other_copy);
    assert_eq!((save.coins, save.count(&MAGNET)), (90, 1));
}

#[test]
fn one_outfit_is_worn_at_a_time_and_only_if_it_is_owned() {
    let statuses = |career: &Career| [&BARE, &HAT, &CROWN].map(|item| career.item_status(item));
    let mut career = with_coins(20);
    career.wear(&CROWN);
    assert_eq!(
        statuses(&career),
        [ItemStatus::Worn, ItemStatus::Buy { price: 20 }, ItemStatus::Locked]
    );
    career.buy(&HAT, 20);
    career.advance_goal(&LIST[0], 0, 10);
    assert_eq!(statuses(&career), [ItemStatus::Wear, ItemStatus::Worn, ItemStatus::Wear]);
    career.wear(&BARE);
    assert_eq!(statuses(&career), [ItemStatus::Worn, ItemStatus::Wear, ItemStatus::Wear]);
}

#[test]
fn only_a_goal_over_all_runs_adds_up_and_the_next_takes_its_place() {
    let mut career = Career::default();
    let statuses = |career: &Career| -> Vec<_> {
        GOALS.lines(career).iter().map(|line| line.status).collect()
    };
    assert_eq!(statuses(&career)[2], GoalStatus::Locked);
    for _run in 0..3 {
        for goal in LIST[..2].iter() {
            career.advance_goal(goal, 0, 6);
        }
    }
    let active = |progress, target| GoalStatus::Active { progress, target };
    assert_eq!(statuses(&career), [active(6, 10), GoalStatus::Done, active(0, 20)]);
    assert_eq!(career.coins, 7, "it pays once");
}

#[test]
fn the_daily_best_starts_again_each_day_and_counts_toward_the_record() {
    let [monday, tuesday] = [4, 5].map(|days| Some(Day::at(Duration::from_hours(24 * days))));
    let mut career = Career::default();
    career.record_distance(RULES, 300, Speed::FULL, monday);
    career.record_distance(RULES, 200, Speed::FULL, monday);
    assert_eq!(
        [monday, tuesday, None].map(|day| career.best(day).under(RULES).value),
        [300, 0, 300]
    );
    career.record_distance(RULES, 50, Speed::FULL, tuesday);
    assert_eq!([tuesday, None].map(|day| career.best(day).under(RULES).value), [50, 300]);
}

#[test]
fn a_record_keeps_the_speed_it_was_set_at_until_it_is_matched_with_less_help() {
    let mut career = Career::default();
    let slow = Speed::from(70.0);
    for (reached, best) in [
        ((300, slow), (300, slow)),
        ((299, Speed::FULL), (300, slow)),
        ((300, Speed::FULL), (300, Speed::FULL)),
        ((300, slow), (300, Speed::FULL)),
    ] {
        career.record_distance(RULES, reached.0, reached.1, None);
        assert_eq!(career.best(None).under(RULES), Score::new(best.0 as u32, best.1));
    }
}

#[test]
fn a_days_records_are_kept_apart_by_rules_and_do_not_outlive_the_day() {
    let [monday, tuesday] = [4, 5].map(|days| Day::at(Duration::from_hours(24 * days)));
    let daily = DailyBest { day: monday, distance: 388, speed: Speed::FULL };
    let mut career = Career { daily, ..Career::default() };
    career.record_distance(RULES, 500, Speed::FULL, Some(monday));
    let records = career.best(Some(monday)).describe(RULES, in_metres);
    assert_eq!(
        (records.unwrap().as_str(), career.daily.distance),
        ("500 m · 388 m under rules 1", 500)
    );

    // Release 1 plays the next day's course in the same profile.
    career.daily = DailyBest { day: tuesday, distance: 40, speed: Speed::FULL };
    assert_eq!(
        career.best(Some(tuesday)).describe(RULES, in_metres).unwrap(),
        "40 m under rules 1"
    );
}

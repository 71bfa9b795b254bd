//! Tests of an expedition's map, its choices, its ranks, its daily seed and taking it up again.

use quarters_rules::looping::watch_bots;
use quarters_rules::{Seat, Status};

use super::*;
use crate::expedition::{LANES, Map, NodeKind, ROWS, Step};

fn expedition() -> Setup {
    Setup { mode: Mode::Expedition, difficulty: Difficulty::Easy, ..Setup::default() }
}

/// The game at each of a bot's choices, and as it ended.
fn choices(setup: Setup, seed: u64) -> (Vec<BulletHell>, BulletHell) {
    let mut choices = Vec::new();
    let end = watch_bots::<BulletHell>(&setup, Seed(seed), "5", |_, game, _| {
        if game.question.is_some_and(|question| question.age.is_zero()) {
            choices.push(game.clone());
        }
    });
    (choices, end)
}

fn answer(game: &mut BulletHell, answer: Answer) -> Vec<Event> {
    wait(game, rules().answer_delay.0);
    play(game, Input { answer: Some(answer), ..Input::default() }, 1)
}

#[test]
fn every_node_of_a_map_can_be_reached_and_leads_on_to_the_last_boss() {
    for seed in 0..200 {
        let map = Map::new(rules().expedition.unwrap(), seed);
        for row in 0..ROWS - 1 {
            let nodes = Vec::from_iter(map.0[row].into_iter().flatten());
            assert!(nodes.iter().all(|node| node.exits.contains(&true)));
            for (index, node) in nodes.iter().enumerate() {
                assert!(
                    nodes[..index].iter().all(|it| (it.kind, it.stage) != (node.kind, node.stage))
                );
            }
            for lane in 0..LANES as u8 {
                assert_eq!(
                    nodes.iter().any(|node| node.leads_to(lane)),
                    map.node(row + 1, lane).is_some()
                );
            }
        }
        assert_eq!(map.node(ROWS - 1, 1).unwrap().kind, NodeKind::Boss);
    }
}

#[test]
fn each_fight_but_the_last_offers_three_new_relics_of_the_unlocked_sets() {
    let (choices, end) = choices(Setup { relic_sets: Some(1), ..expedition() }, 1);
    let mut offers = 0;
    for game in choices.iter().filter(|game| game.question.unwrap().kind == QuestionKind::Relic) {
        let offer = RelicSet::from(game.expedition.as_ref().unwrap().offer.to_vec());
        assert_eq!(offer.iter().count(), 3);
        assert!(
            offer.iter().all(|relic| !game.relics.contains(relic) && rules().relic(relic).set == 1)
        );
        offers += 1;
    }
    assert_eq!(end.ending, Some(Ending::Victory));
    assert_eq!((offers, end.relics.iter().count() as u32), (end.stats.stages_cleared - 1, offers));
}

#[test]
fn a_choice_takes_only_what_it_offers_and_a_haven_gives_a_life() {
    let (choices, _) = choices(expedition(), 1);
    let haven_lane = |game: &BulletHell| {
        let it = game.expedition.as_ref().unwrap();
        let is_haven =
            |&lane: &u8| it.map.node(it.route.row() + 1, lane).unwrap().kind == NodeKind::Haven;
        it.open_lanes().find(is_haven).filter(|_| it.step == Step::Route)
    };
    let mut game = choices.into_iter().find(|game| haven_lane(game).is_some()).unwrap();
    game.field.ship.lives = 2;
    for wrong in [Answer::Yes, Answer::No, Answer::Pick(3)] {
        assert_eq!(answer(&mut game, wrong), []);
    }
    let lane = haven_lane(&game).unwrap();
    assert_eq!(answer(&mut game, Answer::Pick(lane)), [Event::NodeEntered, Event::LifeGained]);
    assert_eq!((game.field.ship.lives, game.status()), (3, Status::AwaitingChoice));
}

#[test]
fn a_run_that_is_put_down_at_any_choice_is_taken_up_as_it_was() {
    let (choices, end) = choices(Setup { rank: Some(5), ..expedition() }, 2);
    for game in choices {
        let stored = serde_json::to_string(&game.setup_to_resume().unwrap()).unwrap();
        let setup: Setup = serde_json::from_str(&stored).unwrap();
        assert_eq!(setup.check(rules()), Ok(()));
        let facts = |game: &BulletHell| {
            let ship = &game.field.ship;
            let it = game.expedition.clone().unwrap();
            let meters = (ship.lives, ship.shield, ship.extra_life);
            (meters, game.relics, game.score(), game.question, it.map, it.route, it.offer)
        };
        assert_eq!(facts(&BulletHell::start(&setup, Seed(99))), facts(&game));
    }
    assert_eq!(end.setup_to_resume(), None);
}

#[test]
fn a_fight_that_is_put_down_starts_again_with_the_lives_left_and_none_of_its_score() {
    let mut game = BulletHell::start(&expedition(), Seed(1));
    wait(&mut game, 900);
    game.field.ship.lives = 2;
    let mut resumed = BulletHell::start(&game.setup_to_resume().unwrap(), Seed(2));
    assert!(game.score() > 0);
    assert_eq!((resumed.field.ship.lives, resumed.score()), (2, 0));
    assert_eq!(wait(&mut resumed, 1), [Event::StageBegan(game.director.stage)]);
}

#[test]
fn the_daily_expedition_is_the_same_whatever_the_runs_seed() {
    let hash = |daily, seed| {
        let mut game = BulletHell::start(&Setup { daily, ..expedition() }, Seed(seed));
        wait(&mut game, 600);
        quarters_rules::StateHash::of(&game)
    };
    assert_eq!(hash(Some(20_270_131), 1), hash(Some(20_270_131), 2));
    assert_ne!(hash(Some(20_270_131), 1), hash(Some(20_270_201), 1));
    assert_ne!(hash(None, 1), hash(None, 2));
}

#[test]
fn each_rank_adds_a_handicap() {
    let handicaps = [1, 2, 3, 4, 5].map(|rank| {
        let game = BulletHell::start(&Setup { rank: Some(rank), ..expedition() }, Seed(1));
        let handicap = game.director.handicap;
        (
            handicap.health_percent,
            handicap.extra_curses,
            handicap.harder_steps,
            -i32::from(game.field.ship.lives),
        )
    });
    assert!(handicaps.windows(2).all(|pair| pair[0] < pair[1]), "{handicaps:?}");
}

#[test]
fn in_co_op_either_player_chooses_and_the_halves_may_be_traded_after_a_boss() {
    let (choices, end) = choices(Setup { players: Players::Two, ..expedition() }, 1);
    assert_eq!(end.ending, Some(Ending::Victory));
    let is_trade = |game: &&BulletHell| game.question.unwrap().kind == QuestionKind::TradeHalves;
    assert_eq!(choices.iter().filter(is_trade).count(), 2);
    let mut game = choices.iter().find(is_trade).unwrap().clone();
    answer(&mut game, Answer::Yes);
    assert_eq!((game.pilot, game.question.unwrap().kind), (Seat::SECOND, QuestionKind::Relic));
    wait(&mut game, rules().answer_delay.0);
    let mut events = Vec::new();
    game.tick(
        &[Input::default(), Input { answer: Some(Answer::Pick(2)), ..Input::default() }],
        &mut events,
    );
    assert_eq!(count(&events, "relic_taken"), 1);
}

//! Tests of boss phases and their scores, trading halves in co-op, the modes and the tutorial.

use quarters_rules::looping::watch_bots;
use quarters_rules::{Seat, Status};

use super::*;

/// Plays on with a ship that is never hurt and never fires.
fn watch(game: &mut BulletHell, ticks: u32, mut look: impl FnMut(&BulletHell, &[Event])) {
    game.field.ship.kind = ShipKind::Unarmed;
    for _ in 0..ticks {
        game.field.ship.invulnerability = rules().invulnerability_time;
        let events = wait(game, 1);
        look(game, &events);
    }
}

fn boss_fight(stage: Stage, phase: Phase) -> BulletHell {
    BulletHell::start(&Setup { stage, phase: Some(phase), ..Setup::default() }, Seed(1))
}

#[test]
fn each_phase_fires_its_two_colours_and_leaves_lulls_of_three_to_six_seconds() {
    for (stage, phase) in every_phase() {
        let mut colours = Vec::new();
        let mut volleys = Vec::new();
        watch(&mut boss_fight(stage, phase), 1700, |game, events| {
            for bullet in game.field.bullets.iter() {
                if !colours.contains(&bullet.colour) {
                    colours.push(bullet.colour);
                }
            }
            let is_boss_volley = count(events, "volley") > count(events, "fuse_ran_out");
            if is_boss_volley {
                volleys.push(game.age.0);
            }
        });
        let attack = rules().stage(stage).attack(phase);
        colours.retain(|&colour| colour != BulletColour::White);
        assert!(
            colours.len() == 2
                && attack.colours.iter().all(|&colour| colours.contains(&BulletColour::Of(colour)))
        );
        let lull = volleys.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        assert!((180..=360).contains(&lull), "{} rests for {lull}", attack.id);
    }
}

#[test]
fn a_phase_times_out_with_no_bonus_and_the_last_one_grows_instead() {
    let mut game = boss_fight(Stage::FIRST, Phase::FIRST);
    let mut ends = Vec::new();
    let mut peak_bullets = [0; 2];
    let phases = rules().stage(Stage::FIRST).boss_phases.len();
    let phase_time = rules().bosses.phase_opening + rules().bosses.phase_limit;
    let to_the_limit = rules().bosses.warning_time.0 + phases as u32 * phase_time.0;
    for (peak_bullets, ticks) in
        peak_bullets.iter_mut().zip([to_the_limit, 5 * rules().bosses.growth_time.0])
    {
        watch(&mut game, ticks, |game, events| {
            *peak_bullets = game.field.bullets.len().max(*peak_bullets);
            ends.extend(events.iter().filter_map(|event| match event {
                Event::PhaseEnded { end, .. } => Some(*end),
                _ => None,
            }));
        });
    }
    assert_eq!((ends, game.score()), (vec![PhaseEnd::TimedOut; phases - 1], 0));
    assert!(2 * peak_bullets[1] > 3 * peak_bullets[0], "{peak_bullets:?}");
}

#[test]
fn only_a_phase_beaten_without_a_hit_pays_the_bonus() {
    for is_hit in [false, true] {
        let mut game = boss_fight(Stage::ALL[1], Phase::FIRST);
        wait(&mut game, rules().bosses.warning_time.0 + 1);
        drop_bullet(&mut game, if is_hit { 0.0 } else { 99.0 }, 50.0, BulletColour::White);
        wait(&mut game, 30);
        game.field.boss_mut().unwrap().health = 0;
        wait(&mut game, 1);
        assert_eq!(game.score(), if is_hit { 2_000 } else { 22_000 });
    }
}

#[test]
fn breaking_a_phase_scores_the_bullets_on_the_field_from_version_2() {
    for (table, score) in [(&rules::V1, 12_000), (&rules::V2, 12_070)] {
        let setup = Setup { phase: Some(Phase::FIRST), ..Setup::default() };
        let mut game = BulletHell::new(table, &setup, Seed(1));
        wait(&mut game, table.bosses.warning_time.0 + 1);
        for _ in 0..7 {
            drop_bullet(&mut game, 150.0, 0.0, BulletColour::White);
        }
        game.field.boss_mut().unwrap().health = 0;
        wait(&mut game, 1);
        assert_eq!((game.score(), game.field.bullets.len()), (score, 0));
    }
}

#[test]
fn after_a_boss_two_players_may_trade_halves() {
    let setup = Setup {
        players: Players::Two,
        phase: rules().stage(Stage::FIRST).phases().last(),
        ..Setup::default()
    };
    let mut game = BulletHell::start(&setup, Seed(1));
    wait(&mut game, rules().bosses.warning_time.0 + 1);
    game.field.boss_mut().unwrap().health = 0;
    wait(&mut game, rules().bosses.death_time.0 + rules().answer_delay.0 + 1);
    assert_eq!(game.status(), Status::AwaitingChoice);
    play(&mut game, Input { answer: Some(Answer::Yes), ..Input::default() }, 1);
    assert_eq!((game.pilot, game.matcher()), (Seat::SECOND, Seat::FIRST));
    assert_eq!(wait(&mut game, 1), [Event::StageBegan(Stage::ALL[1])]);
}

#[test]
fn practice_is_one_phase_or_one_stage_and_endless_comes_round_again() {
    let played = |setup: Setup| {
        let mut seen = Vec::new();
        let game = watch_bots::<BulletHell>(&setup, Seed(1), "5", |_, _, events| {
            seen.extend_from_slice(events)
        });
        (game.ending, count(&seen, "phase_ended"), count(&seen, "stage_began"))
    };
    let stage = Stage::ALL[1];
    let won = Some(Ending::Victory);
    assert_eq!(played(practice(stage, Some(Phase::FIRST), Difficulty::Easy)), (won, 1, 0));
    assert_eq!(
        played(practice(stage, None, Difficulty::Easy)),
        (won, rules().stage(stage).phases().count(), 1)
    );
    let (ending, _, stages) = played(Setup { mode: Mode::Endless, ..Setup::default() });
    assert!(ending == Some(Ending::Defeat) && stages > 5, "{stages}");
}

#[test]
fn a_stage_is_waves_a_mid_boss_more_waves_and_a_boss() {
    for stage in rules().stages {
        let mut parts = Vec::new();
        let setup = practice(stage.stage, None, Difficulty::Easy);
        watch_bots::<BulletHell>(&setup, Seed(1), "5", |_, game, _| match game.director.section {
            Section::Wave { .. } => parts.push(Rank::Scout),
            Section::Phase(_) => parts.push(game.field.boss().unwrap().kind.rank),
            _ => {}
        });
        parts.dedup();
        assert_eq!(parts, [Rank::Scout, Rank::MidBoss, Rank::Scout, Rank::Boss], "{}", stage.id);
    }
}

#[test]
fn the_story_ends_at_stage_6_and_the_extra_stage_stands_alone() {
    for (first, cleared) in [(4, 2), (6, 1)] {
        let setup =
            Setup { stage: Stage::ALL[first], difficulty: Difficulty::Easy, ..Setup::default() };
        let game = watch_bots::<BulletHell>(&setup, Seed(1), "5", |_, _, _| {});
        assert_eq!((game.ending, game.stats.stages_cleared), (Some(Ending::Victory), cleared));
        assert_eq!(game.score.sources.all().iter().sum::<u64>(), game.score());
        assert!(game.score.sources.all().iter().all(|&points| points > 0));
    }
}

#[test]
fn doing_what_the_tutorial_asks_completes_each_lesson() {
    for seed in (0..20).map(Seed) {
        let mut game = BulletHell::start(&Setup { mode: Mode::Tutorial, ..Setup::default() }, seed);
        let mut learnt = 0;
        while game.ending.is_none() {
            let tutorial = game.tutorial.unwrap();
            let any_move = || {
                let beside_ice = game.board.cells_where(Gem::is_frozen).neighbours();
                let moves = game.board.moves().map(|(swap, _)| swap);
                moves.max_by_key(|swap| swap.to().is_some_and(|to| beside_ice.contains(to)))
            };
            let mut input = Input::default();
            let fly_to = |x: f32| {
                Steer::new((vec2(x, 380.0) - game.field.ship.position.now) / rules().speed)
            };
            match tutorial.lesson {
                Lesson::Fly | Lesson::Absorb => {
                    input.steer = fly_to(if game.age.0 % 80 < 40 { 150.0 } else { 330.0 })
                }
                Lesson::Focus => {
                    input.steer = fly_to(if game.age.0 % 80 < 40 { 150.0 } else { 330.0 });
                    input.focus = true;
                }
                Lesson::Graze => input.steer = fly_to(250.0),
                Lesson::Slow => input.selection = Selection::Holding(Cell::MIDDLE),
                _ if !game.age.0.is_multiple_of(90) => {}
                Lesson::Match | Lesson::Recolour => input.swap = tutorial.hint(&game.board),
                Lesson::Weapons | Lesson::SpecialGems | Lesson::Meters => {
                    input.swap = tutorial.hint(&game.board).or_else(any_move)
                }
                Lesson::Thaw | Lesson::Fight => input.swap = any_move(),
            }
            learnt += count(&play(&mut game, input, 1), "learnt");
            assert!(
                tutorial.clock < Ticks::seconds(40),
                "{seed:?} is slow at {:?}",
                tutorial.lesson
            );
        }
        assert_eq!(
            (learnt, game.ending),
            (rules().tutorial.lessons.len(), Some(Ending::Victory)),
            "{seed:?}"
        );
        assert!(game.age < Ticks::seconds(150));
    }
}

#[test]
fn the_tutorial_ends_even_for_a_player_who_does_nothing() {
    let mut game = BulletHell::start(&Setup { mode: Mode::Tutorial, ..Setup::default() }, Seed(1));
    wait(&mut game, Ticks::seconds(600).0);
    assert_eq!(
        (game.ending, game.field.ship.lives),
        (Some(Ending::Victory), rules().difficulty(Difficulty::Normal).lives)
    );
}

//! Tests the Bowler's and the Alchemist's talents and abilities, and the abilities for solo play.

use super::*;

fn damage(fixture: &Fixture) -> u32 {
    fixture.board().tally.damage.0
}

fn solo(class: Class, picture: &str) -> Fixture {
    let mut fixture = fixture(picture).with_class(class);
    fixture.board_mut().abilities = Some(rules().class(class).solo_abilities);
    fixture
}

const PEAK_AND_PIT: &str = "
    .    .    RRRR
    .    .    RRRR
    .    .    RRRR
    *#   .    #";

#[test]
fn a_run_up_counts_columns_from_the_grab_and_not_rolls() {
    let after = |rolls: &[Input]| {
        let mut fixture = red_floor().with_class(Class::Bowler);
        for &roll in rolls {
            fixture.roll(roll);
        }
        damage(fixture.tap(IDLE))
    };
    let near = after(&[ROLL_RIGHT]);
    assert_eq!(after(&[ROLL_RIGHT, ROLL_RIGHT, ROLL_LEFT]), near);
    assert_eq!(after(&[ROLL_RIGHT; 4]), near * (100 + 3 * rules().run_up_bonus) / 100);
}

#[test]
fn a_strike_scores_each_matching_roll_and_letting_go_after_it_is_no_miss() {
    let mut fixture = red_floor().with_class(Class::Bowler);
    fixture.tap(SECOND).roll(ROLL_RIGHT).hold(GRAB, 30);
    assert!(fixture.count("matched") == 1 && fixture.board().player.hold().is_some());
    fixture.roll(ROLL_RIGHT).hold(IDLE, 30);
    assert_eq!(["matched", "missed", "released"].map(|kind| fixture.count(kind)), [2, 0, 1]);
    assert_eq!(fixture.board().player.modifiers.strike_rolls, rules().strike_rolls - 2);
}

#[test]
fn flatten_moves_blocks_from_the_peak_to_the_lowest_columns() {
    let mut fixture = fixture(PEAK_AND_PIT.trim()).with_class(Class::Bowler);
    let blocks = fixture.board().tower.block_count();
    assert_eq!(fixture.heights(), [4, 3, 7]);
    assert_eq!(fixture.tap(FIRST).heights(), [5, 4, 5]);
    assert_eq!(fixture.board().tower.block_count(), blocks);
    assert_eq!(fixture.tap(FIRST).count("ability_refused"), 1);
}

#[test]
fn the_wanted_colour_earns_a_bonus_once_and_then_moves_on() {
    let mut fixture = red_floor().with_class(Class::Alchemist);
    fixture.roll(ROLL_RIGHT).hold(IDLE, 30);
    let plain = Damage::blocks(2).dealt(rules(), 1, fixture.board().strength).0;
    assert_eq!(damage(&fixture), plain * (100 + rules().wanted_colour_bonus) / 100);
    assert_eq!(fixture.board().wanted_colour, Colour::Yellow);
    fixture.roll(ROLL_RIGHT).tap(IDLE);
    assert_eq!([fixture.count("matched"), fixture.count("bonus")], [2, 1]);
}

#[test]
fn dye_paints_only_the_upper_side_of_each_top() {
    let mut fixture = fixture("*YYYY GGGG").with_class(Class::Alchemist);
    fixture.tap(FIRST);
    assert_eq!([0, 1, 7].map(|column| fixture.top_colours(column)), ["RYYY", "RGGG", "RBGG"]);
}

#[test]
fn petrify_always_leaves_some_tops_to_play() {
    let mut fixture = red_floor().with_class(Class::Alchemist);
    for _ in 0..6 {
        fixture.board_mut().meter = 300;
        fixture.tap(SECOND);
    }
    let rival = &fixture.game.round[Seat::SECOND].tower;
    assert_eq!(
        ColumnId::all().filter_map(|it| rival.grabbable(it)).count(),
        rules().unpetrified_tops
    );
    assert_eq!(fixture.count("petrified"), COLUMNS - rules().unpetrified_tops);
}

#[test]
fn a_thrown_explosive_smashes_blocks_as_it_lands_but_never_makes_a_hole() {
    let mut fixture = red_floor().with_class(Class::Sapper);
    let blocks = |fixture: &Fixture| fixture.game.round[Seat::SECOND].tower.block_count();
    let before = blocks(&fixture);
    assert_eq!(before - blocks(fixture.tap(FIRST)), rules().bomb_crater);
    for column in &mut fixture.game.round[Seat::SECOND].tower.columns {
        column.blocks.truncate(3);
    }
    fixture.tap(SECOND);
    assert_eq!((fixture.count("planted"), fixture.game.round[Seat::SECOND].tower.lines()), (2, 2));
}

#[test]
fn a_blast_scores_for_the_peaks_and_spares_the_low_columns() {
    let mut fixture = solo(Class::Sapper, PEAK_AND_PIT.trim());
    assert_eq!(fixture.tap(FIRST).heights(), [4, 3, 4]);
    assert_eq!(damage(&fixture), 3 * rules().blast_damage.0);
}

#[test]
fn a_booster_a_buttress_and_a_transmutation_each_lift_the_pit() {
    assert_eq!(solo(Class::Sapper, PEAK_AND_PIT.trim()).tap(SECOND).heights(), [5, 5, 7]);

    let mut fixture = solo(Class::Warden, PEAK_AND_PIT.trim());
    fixture.tap(SECOND).ticks_until("line_lost", IDLE);
    assert_eq!(fixture.heights(), [4, 3, 6]);

    let mut fixture = solo(Class::Alchemist, "*# GGGG .");
    assert_eq!(fixture.tap(SECOND).heights(), [5, 5, 4]);
    assert_eq!(fixture.top_colours(2), "RRRR");
}

#[test]
fn alone_every_class_has_abilities_of_its_own_that_it_uses() {
    let mut seen = Vec::new();
    for class in Class::ALL {
        let setup = Setup { mode: Mode::Endless, classes: [class; 2], ..Setup::default() };
        let mut used = Vec::new();
        for bot in ["first-ability", "second-ability"] {
            play_bots(&setup, 1, [bot, "masher"], |_, _, events| {
                for event in events {
                    if let Event::At(Seat::FIRST, SeatEvent::Used { ability }) = *event {
                        used.push(ability);
                    }
                }
            });
        }
        used.dedup();
        assert_eq!(used, rules().class(class).solo_abilities);
        assert!(used.iter().all(|ability| !seen.contains(ability)));
        seen.extend(used);
    }
}

#[test]
fn a_score_attack_counts_down_its_last_ten_seconds_and_ends_at_two_minutes() {
    let mut counted = Vec::new();
    let setup = Setup { mode: Mode::ScoreAttack, ..Setup::default() };
    let game = play_bots(&setup, 1, ["3", "3"], |_, _, events| {
        for event in events {
            if let Event::SecondsLeft(seconds) = *event {
                counted.push(seconds);
            }
        }
    });
    assert_eq!((game.round.age.0, counted), (120 * 60, (0..=10).rev().collect()));
}

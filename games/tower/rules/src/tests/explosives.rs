//! Tests bombs and rockets.

use super::*;
use crate::explosives::Fuse;
use crate::rules::V1;

const NOSE_DOWN: BlockKind = BlockKind::Rocket { nose: Side::Down };

/// Makes the top of a column a bomb or a rocket.
fn armed(mut fixture: Fixture, column: i32, kind: BlockKind) -> Fixture {
    let tower = &mut fixture.board_mut().tower;
    let block = tower[ColumnId::wrapping(column)].blocks.last_mut().unwrap();
    block.kind = kind;
    let fuse = Fuse { block: block.id, left: rules().fuse_time };
    tower.fuses.push(fuse);
    fixture
}

#[test]
fn a_thrown_rocket_smashes_the_tops_beside_it_and_can_be_rolled_either_way() {
    let mut fixture = fixture("*#").with_class(Class::Sapper);
    let before = fixture.game.round[Seat::SECOND].tower.block_count();
    let tower = &fixture.tap(SECOND).game.round[Seat::SECOND].tower;
    let rocket = tower.explosives().next().unwrap();
    assert_eq!(before - tower.block_count(), 4);
    for way in Direction::BOTH {
        assert!(tower.landing(rocket.block, rocket.cell, way, RollMode::Rolling).is_some());
    }
}

#[test]
fn what_is_thrown_replaces_a_top_block_that_is_not_held() {
    let mut columns = std::collections::BTreeSet::new();
    for seed in (0..200).map(Seed) {
        let mut game =
            Topplers::new(&V1, &Setup { classes: [Class::Sapper; 2], ..Setup::default() }, seed);
        game.phase = Phase::Playing;
        game.round[Seat::SECOND].meter = 300;
        for it in [IDLE, FIRST, SECOND] {
            game.tick(&[GRAB, it], &mut Vec::new());
        }
        let tower = &game.round[Seat::FIRST].tower;
        let thrown: Vec<_> = tower.explosives().map(|it| (it.block.kind, it.cell.row)).collect();
        assert_eq!((thrown, tower.block_count()), (vec![(BlockKind::Bomb, 7), (NOSE_DOWN, 7)], 96));
        columns.extend(tower.explosives().map(|it| it.cell.column.index()));
    }
    assert_eq!(columns, (1..COLUMNS).collect());
}

#[test]
fn throwing_does_not_disturb_the_supply_of_blocks() {
    let mut game =
        Topplers::start(&Setup { classes: [Class::Sapper; 2], ..Setup::default() }, Seed(1));
    game.phase = Phase::Playing;
    game.round[Seat::SECOND].meter = 300;
    game.tick(&[IDLE, FIRST], &mut Vec::new());
    assert_eq!(game.round[Seat::FIRST].tower.explosives().count(), 1);
    let next = Seat::BOTH.map(|seat| {
        let tower = &mut game.round[seat].tower;
        tower.raise(ColumnId::default(), 1);
        tower.columns[0].blocks[0].sides
    });
    assert_eq!(next[0], next[1]);
}

#[test]
fn after_ten_seconds_a_bomb_takes_the_top_two_of_three_columns() {
    let mut fixture = armed(fixture("*# # # # #"), 2, BlockKind::Bomb);
    assert_eq!(fixture.ticks_until("exploded", IDLE), 600);
    assert_eq!(fixture.heights(), [4, 2, 2, 2, 4]);
}

#[test]
fn a_bomb_sets_off_the_bombs_in_its_blast_from_version_2() {
    let after_the_blast = |rules| {
        let mut fixture = armed(fixture("*# # # # # # #"), 2, BlockKind::Bomb);
        fixture.hold(IDLE, 60);
        let mut fixture = armed(armed(fixture, 3, BlockKind::Bomb), 4, BlockKind::Bomb);
        fixture.board_mut().tower.rules = rules;
        fixture.ticks_until("exploded", IDLE);
        (fixture.count("exploded"), fixture.heights::<7>())
    };
    assert_eq!(after_the_blast(&rules::V1), (1, [4, 2, 2, 2, 4, 4, 4]));
    assert_eq!(after_the_blast(&rules::V2), (3, [4, 2, 0, 0, 1, 2, 4]));
}

#[test]
fn a_match_with_a_bomb_or_against_it_defuses_it() {
    for (column, defused) in [(0, 1), (1, 1), (2, 0)] {
        let mut fixture = armed(red_floor(), column, BlockKind::Bomb);
        fixture.roll(ROLL_RIGHT).hold(IDLE, 700);
        assert_eq!((fixture.count("defused"), fixture.count("exploded")), (defused, 1 - defused));
    }
}

#[test]
fn a_rocket_turns_as_it_rolls_and_fires_where_it_points() {
    let after = |rolls: &[Input]| {
        let picture = "# # . *RRRR . . . # #
                       # # # #     # # # # #
                       # # # #     # # # # #";
        let mut fixture = armed(fixture(picture), 3, NOSE_DOWN);
        for &roll in rolls {
            fixture.roll(roll);
        }
        fixture.hold(IDLE, 600);
        (
            fixture.heights::<9>(),
            fixture.game.round.pending_damage.incoming(Seat::SECOND).whole_blocks(),
        )
    };
    assert_eq!(after(&[]), ([6, 6, 5, 2, 5, 5, 5, 6, 6], 0));
    assert_eq!(after(&[ROLL_RIGHT]), ([6, 5, 5, 5, 6, 5, 5, 6, 6], 0));
    assert_eq!(after(&[ROLL_LEFT]).0, [6, 6, 6, 5, 5, 5, 5, 6, 6]);
}

#[test]
fn a_rocket_nose_up_sends_four_back_and_starts_the_comeback_timer() {
    let mut fixture = armed(fixture("*#"), 5, BlockKind::Rocket { nose: Side::Up });
    fixture.ticks_until("rocket_returned", IDLE);
    assert_eq!(fixture.game.round.pending_damage.incoming(Seat::SECOND), Damage::blocks(4));
    assert_eq!(fixture.ticks_until("damage_landed", IDLE), rules().comeback_time.0);
    assert_eq!(fixture.heights(), [4; COLUMNS]);
}

#[test]
fn a_bomb_that_is_destroyed_first_never_goes_off() {
    let mut fixture = armed(fixture("*#"), 0, BlockKind::Bomb);
    fixture.add_incoming(100).land_damage(IDLE).hold(IDLE, 700);
    assert_eq!(fixture.count("exploded"), 0);
}

use super::*;
use crate::explosives::Fuse;

const NOSE_DOWN: Make = Make::Rocket { nose: Side::Down };

/// Makes the top of a column a bomb or a rocket.
fn armed(mut table: Table, column: i32, make: Make) -> Table {
    let tower = &mut table.me_mut().tower;
    let block = tower[ColumnId::wrapping(column)].blocks.last_mut().unwrap();
    block.make = make;
    let fuse = Fuse { block: block.id, left: rules().fuse_time };
    tower.fuses.push(fuse);
    table
}

#[test]
fn what_is_thrown_replaces_a_top_block_that_is_not_held() {
    let mut columns = std::collections::BTreeSet::new();
    for seed in (0..200).map(Seed) {
        let mut game =
            Topplers::start(&Setup { classes: [Class::Sapper; 2], ..Setup::default() }, seed);
        (game.phase, game.round[Seat::SECOND].meter) = (Phase::Playing, 300);
        [IDLE, FIRST, SECOND].into_iter().for_each(|it| game.tick(&[GRAB, it], &mut Vec::new()));
        let tower = &game.round[Seat::FIRST].tower;
        let thrown: Vec<_> = tower.explosives().map(|it| (it.block.make, it.cell.row)).collect();
        assert_eq!((thrown, tower.block_count()), (vec![(Make::Bomb, 7), (NOSE_DOWN, 7)], 96));
        columns.extend(tower.explosives().map(|it| it.cell.column.index()));
    }
    assert_eq!(columns, (1..COLUMNS).collect());
}

#[test]
fn throwing_does_not_disturb_the_supply_of_blocks() {
    let mut game =
        Topplers::start(&Setup { classes: [Class::Sapper; 2], ..Setup::default() }, Seed(1));
    (game.phase, game.round[Seat::SECOND].meter) = (Phase::Playing, 300);
    game.tick(&[IDLE, FIRST], &mut Vec::new());
    let next = Seat::BOTH.map(|seat| {
        let tower = &mut game.round[seat].tower;
        tower.raise(ColumnId::default(), 1);
        tower.columns[0].blocks[0].sides
    });
    assert_eq!(next[0], next[1]);
}

#[test]
fn after_ten_seconds_a_bomb_takes_the_top_two_of_three_columns() {
    let mut table = armed(table("*# # # # #"), 2, Make::Bomb);
    assert_eq!(table.ticks_until("exploded", IDLE), 600);
    assert_eq!(table.heights(), [4, 2, 2, 2, 4]);
}

#[test]
fn a_bomb_sets_off_the_bombs_in_its_blast_from_version_2() {
    let after_the_blast = |rules| {
        let mut table = armed(table("*# # # # # # #"), 2, Make::Bomb);
        table.hold(IDLE, 60);
        let mut table = armed(armed(table, 3, Make::Bomb), 4, Make::Bomb);
        table.me_mut().tower.rules = rules;
        table.ticks_until("exploded", IDLE);
        (table.count("exploded"), table.heights::<7>())
    };
    assert_eq!(after_the_blast(&rules::V1), (1, [4, 2, 2, 2, 4, 4, 4]));
    assert_eq!(after_the_blast(&rules::V2), (3, [4, 2, 0, 0, 1, 2, 4]));
}

#[test]
fn a_match_with_a_bomb_or_against_it_defuses_it() {
    for (column, defused) in [(0, 1), (1, 1), (2, 0)] {
        let mut table = armed(red_carpet(), column, Make::Bomb);
        table.roll(ROLL_RIGHT).hold(IDLE, 700);
        assert_eq!((table.count("defused"), table.count("exploded")), (defused, 1 - defused));
    }
}

#[test]
fn a_rocket_turns_as_it_rolls_and_fires_where_it_points() {
    let after = |rolls: &[Input]| {
        let picture = "# # . *RRRR . . . # #
                       # # # #     # # # # #
                       # # # #     # # # # #";
        let mut table = armed(table(picture), 3, NOSE_DOWN);
        rolls.iter().for_each(|&roll| _ = table.roll(roll));
        table.hold(IDLE, 600);
        (table.heights::<9>(), table.game.round.balance.incoming(Seat::SECOND).whole_blocks())
    };
    assert_eq!(after(&[]), ([6, 6, 5, 2, 5, 5, 5, 6, 6], 0));
    assert_eq!(after(&[ROLL_RIGHT]), ([6, 5, 5, 5, 6, 5, 5, 6, 6], 0));
    assert_eq!(after(&[ROLL_LEFT]).0, [6, 6, 6, 5, 5, 5, 5, 6, 6]);
}

#[test]
fn a_rocket_nose_up_sends_four_back_and_starts_the_comeback_timer() {
    let mut table = armed(table("*#"), 5, Make::Rocket { nose: Side::Up });
    table.ticks_until("rocket_returned", IDLE);
    assert_eq!(table.game.round.balance.incoming(Seat::SECOND), Damage::blocks(4));
    assert_eq!(table.ticks_until("damage_landed", IDLE), rules().comeback_time.0);
    assert_eq!(table.heights(), [4; COLUMNS]);
}

#[test]
fn a_bomb_that_is_destroyed_first_never_goes_off() {
    let mut table = armed(table("*#"), 0, Make::Bomb);
    table.threaten(100).land(IDLE).hold(IDLE, 700);
    assert_eq!(table.count("exploded"), 0);
}

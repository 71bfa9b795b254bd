//! Tests of which replays are stored, listed and deleted.

use std::time::Duration;

use super::*;

#[test]
fn the_newest_hundred_replays_the_ten_best_and_any_renamed_ones_are_kept() {
    let store = MemoryStore::default();
    let renamed = ["toy-1.replay", "toy-best.replay"];
    for name in renamed {
        store.write(&Folder::Replays.file(name), b"").unwrap();
    }
    for second in 0..115 {
        // The second run to the fourteenth have scores, each lower than the last.
        let mark = Mark { score: 200 - second, speed: 70.0.into() };
        let time = Duration::from_secs(1_800_000_000 + second);
        shelve(&store, "toy", time, (1..14).contains(&second).then_some(mark), b"").unwrap();
    }
    let names = store.list(Folder::Replays).unwrap();
    assert_eq!(names.len(), 112);
    assert_eq!(names[1], "toy-1800000001000-199-70pc.replay");
    assert_eq!(names[10..12], ["toy-1800000010000-190-70pc.replay", "toy-1800000015000.replay"]);
}

//! The puzzles of rules version 2, in packs that each teach one idea.

use super::Pack;

pub const PACKS: [Pack; 10] = [
    Pack {
        name: "turning",
        puzzles: [
            "one-good-turn",
            "keep-rolling",
            "two-of-a-kind",
            "there-and-back",
            "third-time-lucky",
            "three-quarters",
            "full-circle",
            "twice-over",
            "roundabout",
            "tumbleweed",
        ],
    },
    Pack {
        name: "steps",
        puzzles: [
            "leg-up",
            "doorstep",
            "up-and-over",
            "staircase",
            "seesaw",
            "somersault",
            "switchback",
            "snakes-and-ladders",
            "high-road",
            "alpine-pass",
        ],
    },
    Pack {
        name: "detours",
        puzzles: [
            "make-room",
            "detour",
            "after-you",
            "stepping-stone",
            "buried-treasure",
            "scaffolding",
            "small-company",
            "the-long-game",
            "sleight-of-hand",
            "shunting-yard",
        ],
    },
    Pack {
        name: "doubles",
        puzzles: [
            "both-ways",
            "corner-stone",
            "nook",
            "bookend",
            "elbow-room",
            "moving-house",
            "dovetail",
            "mitre",
            "two-birds",
            "hinge",
        ],
    },
    Pack {
        name: "combos",
        puzzles: [
            "one-two",
            "hat-trick",
            "long-run-up",
            "four-on-the-floor",
            "high-five",
            "six-pack",
            "musical-chairs",
            "lucky-seven",
            "juggler",
            "perfect-ten",
        ],
    },
    Pack {
        name: "pits",
        puzzles: [
            "puddle",
            "pothole",
            "well-well",
            "ditch",
            "patchwork",
            "landfill",
            "deep-end",
            "spirit-level",
            "rising-tide",
            "high-water",
        ],
    },
    Pack {
        name: "bombs",
        puzzles: [
            "tick-tock",
            "steady-hands",
            "red-wire",
            "short-fuse",
            "hot-potato",
            "powder-keg",
            "double-trouble",
            "minefield",
            "last-second",
            "bomb-squad",
        ],
    },
    Pack {
        name: "rockets",
        puzzles: [
            "lift-off",
            "about-face",
            "this-way-up",
            "twin-engines",
            "space-race",
            "launch-pad",
            "fireworks",
            "countdown",
            "escape-velocity",
            "mission-control",
        ],
    },
    Pack {
        name: "damage",
        puzzles: [
            "light-tap",
            "heavy-hitter",
            "best-for-last",
            "wrecking-crew",
            "wind-up",
            "sledgehammer",
            "crescendo",
            "earthquake",
            "landslide",
            "demolition-day",
        ],
    },
    Pack {
        name: "triples",
        puzzles: [
            "slot-in",
            "letterbox",
            "snug",
            "three-walls",
            "socket",
            "jigsaw",
            "keystone",
            "tenon",
            "master-joiner",
            "crown-jewel",
        ],
    },
];

/// The same puzzles as one list.
pub const PUZZLES: [&str; PACKS.len() * Pack::SIZE] = {
    let mut puzzles = [""; _];
    let mut index = 0;
    while index < puzzles.len() {
        puzzles[index] = PACKS[index / Pack::SIZE].puzzles[index % Pack::SIZE];
        index += 1;
    }
    puzzles
};

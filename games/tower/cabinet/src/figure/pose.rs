//! The animations that all characters share, as joint angles over time.

use quarters_canvas::motion::{approach, pulse, sway};

/// The animations that a character can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    Stand,
    /// Standing, on a tower that is nearly gone.
    Worry,
    Walk,
    Climb,
    Fall,
    Grip,
    Roll,
    Stumble,
    Cheer,
    /// Using an ability.
    Cast,
    /// Flinching from damage or a blast.
    Hurt,
    /// Going down with a beaten tower.
    Defeat,
}

/// How the round is going for a character. It shows on the face, whatever the body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// In a long combo.
    Fired,
    Scared,
}

impl Mood {
    /// The face to show in place of an animation's own.
    pub(super) fn face(self, usual: &'static str) -> &'static str {
        match (self, usual) {
            (Self::Fired, "calm" | "blink" | "effort") => "fierce",
            (Self::Scared, "calm" | "blink" | "effort") => "worried",
            _ => usual,
        }
    }
}

/// Angles are in radians, and lengths in the units of the sheets. Limbs are near, then far.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub lean: f32,
    pub nod: f32,
    pub crouch: f32,
    pub hop: f32,
    pub stretch: f32,
    /// The swing of whatever is worn on the back.
    pub trail: f32,
    pub arms: [f32; 2],
    pub legs: [f32; 2],
    pub face: &'static str,
}

const REST_POSE: Pose = Pose {
    lean: 0.0,
    nod: 0.0,
    crouch: 0.0,
    hop: 0.0,
    stretch: 1.0,
    trail: 0.0,
    arms: [-0.25, 0.3],
    legs: [-0.05, 0.05],
    face: "calm",
};

impl Animation {
    /// The pose `time` seconds into the animation.
    pub(super) fn pose(self, time: f32) -> Pose {
        let stride = |hertz, reach: f32, about: f32| {
            [1.0, -1.0].map(|side| about + side * reach * sway(time, hertz))
        };
        match self {
            Self::Stand => Pose {
                crouch: 1.6 * pulse(time, 0.7),
                nod: 0.04 * sway(time, 0.35),
                face: if time % 2.8 > 2.66 { "blink" } else { "calm" },
                ..REST_POSE
            },
            Self::Worry => Pose {
                crouch: 3.0,
                nod: 0.1 * sway(time, 2.0),
                arms: stride(5.0, 0.12, 2.0),
                legs: [0.15, -0.15],
                face: "shock",
                ..REST_POSE
            },
            Self::Walk => Pose {
                lean: 0.2,
                nod: -0.12,
                hop: 6.0 * pulse(time, 8.0),
                trail: 0.35,
                arms: stride(4.0, -1.3, 0.1),
                legs: stride(4.0, 1.2, 0.0),
                ..REST_POSE
            },
            Self::Climb => Pose {
                lean: -0.08,
                nod: -0.3,
                arms: stride(5.0, 0.6, 2.1),
                legs: stride(5.0, -0.7, 0.7),
                face: "effort",
                ..REST_POSE
            },
            Self::Fall => Pose {
                stretch: 1.1,
                trail: 0.9,
                arms: [-1.7, 1.7].map(|arm| arm + 0.45 * sway(time, 6.0)),
                legs: stride(6.0, 0.5, 0.1),
                face: "shock",
                ..REST_POSE
            },
            Self::Grip => Pose {
                lean: 0.42,
                nod: -0.3,
                crouch: 13.0,
                stretch: 0.95,
                arms: [0.35, 0.85],
                legs: [-0.75, 0.75],
                face: "effort",
                ..REST_POSE
            },
            Self::Roll => Pose {
                lean: 0.5,
                nod: -0.4,
                crouch: 7.0,
                trail: 0.4,
                arms: stride(6.0, 0.6, 1.1),
                legs: stride(6.0, 1.1, -0.1),
                face: "effort",
                ..REST_POSE
            },
            Self::Stumble => Pose {
                lean: -0.35 + 0.25 * sway(time, 2.6),
                nod: 0.25 * sway(time + 0.1, 2.6),
                crouch: 5.0,
                arms: stride(3.0, 0.9, 0.0).map(|arm| 2.0 * arm),
                legs: [0.0, 0.9],
                face: "dizzy",
                ..REST_POSE
            },
            Self::Hurt => Pose {
                lean: -0.3,
                nod: 0.3,
                crouch: 9.0,
                stretch: 0.9,
                arms: [2.6, 2.3],
                legs: [-0.5, 0.7],
                face: "ouch",
                ..REST_POSE
            },
            Self::Defeat => Pose { face: "crying", ..Self::Fall.pose(time) },
            Self::Cast => Pose { face: "effort", ..REST_POSE },
            Self::Cheer => Pose {
                hop: 16.0 * sway(time, 1.3).abs(),
                nod: -0.15,
                stretch: 0.96 + 0.1 * sway(time, 1.3).abs(),
                trail: 0.3,
                arms: [-2.2 - 0.3 * sway(time, 2.6), 2.2 + 0.3 * sway(time, 2.6)],
                legs: [-0.3, 0.3].map(|leg| leg * sway(time, 1.3).abs()),
                face: "joy",
                ..REST_POSE
            },
        }
    }
}

impl Pose {
    pub fn ease_toward(&mut self, target: &Self, seconds: f32) {
        self.face = target.face;
        let mut target = *target;
        for (joint, goal) in self.joints().into_iter().zip(target.joints()) {
            approach(joint, *goal, 0.03, seconds);
        }
    }

    fn joints(&mut self) -> [&mut f32; 10] {
        let Self { lean, nod, crouch, hop, stretch, trail, arms: [a, b], legs: [c, d], face: _ } =
            self;
        [lean, nod, crouch, hop, stretch, trail, a, b, c, d]
    }
}

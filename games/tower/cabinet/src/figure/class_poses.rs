//! Each class's own changes to the shared animations.

use quarters_canvas::motion::{pulse, sway};
use tower_rules::Class;

use super::pose::{Animation, Pose};

impl Animation {
    /// The shared pose, with this class's changes.
    pub fn pose_for(self, class: Class, time: f32) -> Pose {
        let usual = self.pose(time);
        let beat = |hertz| sway(time, hertz);
        match (class, self) {
            // The Mason hammers while using an ability.
            (Class::Mason, Self::Cast) => {
                Pose { lean: 0.25 + 0.2 * beat(4.0), arms: [1.7 - 1.0 * beat(4.0), 0.5], ..usual }
            }
            // The Sapper fidgets, runs and throws.
            (Class::Sapper, Self::Stand) => Pose {
                lean: 0.14,
                crouch: 3.0,
                hop: 2.5 * beat(1.1).abs(),
                arms: [1.1 + 0.2 * beat(3.0), 1.1 - 0.2 * beat(3.0)],
                ..usual
            },
            (Class::Sapper, Self::Walk) => {
                Pose { lean: 0.45, nod: -0.35, arms: [-1.3, -1.1], ..usual }
            }
            (Class::Sapper, Self::Cheer) => Pose {
                lean: 0.3 * beat(2.2),
                hop: 20.0 * beat(2.2).abs(),
                legs: [0.9 * beat(2.2), 0.9 * beat(2.2) + 0.3],
                ..usual
            },
            (Class::Sapper, Self::Cast) => {
                let thrown = (time * 5.0).min(1.0);
                Pose {
                    lean: -0.35 + 0.85 * thrown,
                    arms: [-2.4 + 4.2 * thrown, -0.8],
                    legs: [-0.7, 0.5],
                    ..usual
                }
            }
            // The Warden stands to attention, and marches.
            (Class::Warden, Self::Stand) => {
                Pose { lean: -0.04, nod: -0.06, arms: [0.0, 1.3], legs: [-0.22, 0.22], ..usual }
            }
            (Class::Warden, Self::Walk) => Pose {
                lean: 0.02,
                hop: 3.0 * pulse(time, 8.0),
                arms: [0.8 * beat(4.0), 1.3],
                ..usual
            },
            (Class::Warden, Self::Cheer) => Pose {
                hop: 0.0,
                stretch: 1.05 + 0.02 * beat(1.0),
                arms: [-2.7 + 0.12 * beat(1.5), 1.3],
                legs: [-0.35, 0.35],
                ..usual
            },
            (Class::Warden, Self::Cast) => {
                Pose { lean: 0.3, crouch: 9.0, arms: [1.5, 1.7], legs: [-0.9, 0.6], ..usual }
            }
            // The Duelist keeps a fencing stance, and bows after a win.
            (Class::Duelist, Self::Stand) => Pose {
                lean: -0.06,
                crouch: 3.0 + 2.0 * pulse(time, 1.4),
                arms: [-2.0, 1.35 + 0.08 * beat(0.7)],
                legs: [-0.5, 0.45],
                ..usual
            },
            (Class::Duelist, Self::Walk) => {
                Pose { hop: 10.0 * pulse(time, 8.0), trail: 0.7, arms: [-1.9, 1.4], ..usual }
            }
            (Class::Duelist, Self::Cheer) => {
                let bow = pulse(time, 0.6);
                Pose {
                    hop: 0.0,
                    lean: 0.65 * bow,
                    arms: [-2.3 + 0.6 * bow, 2.3 - 1.5 * bow],
                    legs: [-0.4 * bow, 0.3],
                    ..usual
                }
            }
            (Class::Duelist, Self::Cast) => Pose {
                lean: 0.4,
                crouch: 10.0,
                trail: 0.9,
                arms: [-1.8, 1.9],
                legs: [-1.2, 0.9],
                ..usual
            },
            // The Bowler rocks on the heels, waddles, and bowls underarm.
            (Class::Bowler, Self::Stand) => {
                Pose { lean: 0.07 * beat(0.6), arms: [-0.7, -0.5], legs: [-0.18, 0.18], ..usual }
            }
            (Class::Bowler, Self::Walk) => {
                Pose { lean: 0.1 + 0.14 * beat(4.0), hop: 2.0 * pulse(time, 8.0), ..usual }
            }
            (Class::Bowler, Self::Cheer) => Pose {
                hop: 0.0,
                crouch: 7.0 * pulse(time, 2.4),
                arms: [1.4 + 1.1 * pulse(time, 2.4), -0.8],
                legs: [0.9, -0.2],
                ..usual
            },
            (Class::Bowler, Self::Cast) => {
                let swung = (time * 4.0).min(1.0);
                Pose {
                    lean: 0.55,
                    crouch: 11.0,
                    arms: [-1.8 + 3.6 * swung, -1.4],
                    legs: [-1.3, 0.8],
                    ..usual
                }
            }
            // The Alchemist floats a little, and stirs the air.
            (Class::Alchemist, Self::Stand) => Pose {
                hop: 2.0 + 2.0 * beat(0.5),
                crouch: 0.0,
                arms: [0.9, 1.2 + 0.15 * beat(0.9)],
                ..usual
            },
            (Class::Alchemist, Self::Walk) => Pose {
                lean: 0.28,
                hop: 5.0,
                trail: 0.5,
                arms: [-0.9, -0.6],
                legs: usual.legs.map(|it| 0.4 * it),
                ..usual
            },
            (Class::Alchemist, Self::Cheer) => Pose {
                hop: 14.0 + 5.0 * beat(1.0),
                lean: 0.15 * beat(0.8),
                arms: [-1.6, 1.6],
                legs: [0.8, 0.6],
                ..usual
            },
            (Class::Alchemist, Self::Cast) => {
                Pose { hop: 8.0, arms: [2.0 + 0.6 * beat(4.0), 2.0 - 0.6 * beat(4.0)], ..usual }
            }
            _ => usual,
        }
    }
}

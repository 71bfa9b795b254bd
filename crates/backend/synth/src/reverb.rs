//! The one reverb that all sound is sent to. It has a mono input and a stereo output.

use fundsp::prelude32::*;

/// How long a sound takes to fall by 60 dB.
const DECAY_SECONDS: f32 = 1.7;
/// The lengths of the delay lines, in seconds. No two share a factor, so no pitch rings.
const LINES: [f32; 8] = [0.0311, 0.0379, 0.0433, 0.0499, 0.0571, 0.0643, 0.0719, 0.0797];
/// The tail is inaudible after this many seconds.
pub const TAIL_SECONDS: f32 = 1.8;

/// fundsp's own reverbs have 32 lines, which would cost more than all the voices together.
pub(crate) fn reverb() -> Box<dyn AudioUnit> {
    let line = |index: u64| {
        let seconds = LINES[index as usize];
        delay(seconds) >> (lowpole_hz(6500.0) * db_amp(-60.0 * seconds / DECAY_SECONDS))
    };
    let diffuser = |seconds| allnest_c(0.6, delay(seconds));
    // Bass in a reverb is only mud.
    let input = highpole_hz(260.0) >> diffuser(0.0047) >> diffuser(0.0083) >> diffuser(0.0127);
    Box::new(
        input >> split::<U8>() >> fdn::<U8, _>(stacki::<U8, _, _>(line)) >> multijoin::<U2, U4>(),
    )
}

/// The left and right answers to a click, with which a browser's convolver makes the same reverb.
pub fn impulse_response(sample_rate: f32) -> [Vec<f32>; 2] {
    let mut reverb = reverb();
    reverb.set_sample_rate(sample_rate.into());
    let mut response = [Vec::new(), Vec::new()];
    for index in 0..(TAIL_SECONDS * sample_rate) as usize {
        let mut output = [0.0; 2];
        reverb.tick(&[f32::from(index == 0)], &mut output);
        response[0].push(output[0]);
        response[1].push(output[1]);
    }
    response
}

#[cfg(test)]
mod tests {
    use super::impulse_response;

    fn product(a: &[f32], b: &[f32]) -> f32 {
        a.iter().zip(b).map(|(a, b)| a * b).sum()
    }

    #[test]
    fn the_reverb_is_wide_and_has_died_away_by_the_end_of_its_response() {
        let [left, right] = impulse_response(48_000.0);
        let energy = product(&left, &left);
        let end = &left[left.len() - 4800..];
        assert!(product(&left, &right).abs() < 0.3 * energy);
        assert!(product(end, end) < 1e-5 * energy);
    }
}

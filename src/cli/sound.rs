//! `quarters sound`: mixes a tune, a score file or a replay's sound to a WAV file, and measures it.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;
use quarters_canvas::sound::{Cues, Intensity, Music, Tune};
use quarters_rules::Ticks;
use quarters_shell::{GameEntry, LAUNCHER_TUNE, decode_text};
use quarters_synth::{Loudness, OfflineMix, SAMPLE_RATE, Score, Stereo};
use serde_json::json;

use super::files;
use super::output::{Failure, print_line};
use super::span::SpanArgs;
use super::values::{parse_game, parse_intensity};

const MAX_LENGTH: Ticks = Ticks::seconds(1800);
/// The sound fades out over this many frames, so that the file does not end in a click.
const FADE_FRAMES: usize = SAMPLE_RATE as usize / 20;

#[derive(Args)]
pub struct SoundArgs {
    /// The game's name, as `quarters games` lists it
    #[arg(value_parser = parse_game)]
    game: &'static GameEntry,
    /// One of the game's `content.tunes`, or hall for the launcher's [default: its first]
    #[arg(long, value_name = "NAME", group = "source")]
    tune: Option<String>,
    /// Play a score file instead
    #[arg(long, value_name = "FILE", group = "source")]
    score: Option<PathBuf>,
    /// Play the music and effects of a replay instead
    #[arg(long, value_name = "FILE", group = "source")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    span: SpanArgs,
    /// Which of the tune's layers play: calm, busy or urgent
    #[arg(long, default_value = "busy", value_parser = parse_intensity, conflicts_with = "replay")]
    intensity: Intensity,
    /// Where to write the sound
    #[arg(long, value_name = "FILE.wav")]
    out: PathBuf,
    /// Print the measurements as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn render(args: &SoundArgs) -> Result<(), Failure> {
    files::check_destination(&args.out)?;
    let mut frames = if let Some(path) = &args.replay {
        mix_replay(args, path)?
    } else if args.span.is_given() {
        return Err(Failure::Usage("--from and --to are for a replay".into()));
    } else if let Some(path) = &args.score {
        mix_tune(read_tune(path)?, args.intensity).with_context(|| files::name(path))?
    } else {
        mix_tune(find_tune(args.game, args.tune.as_deref())?, args.intensity)?
    };
    for (from_end, frame) in frames.iter_mut().rev().take(FADE_FRAMES).enumerate() {
        *frame = frame.map(|level| level * from_end as f32 / FADE_FRAMES as f32);
    }
    files::write(&args.out, &encode_wav(&frames)?)?;
    // Measurements would spoil a file that is written to the same stream.
    if args.out == Path::new("/dev/stdout") {
        return Ok(());
    }
    let Loudness { lufs, true_peak_db } = Loudness::of(&frames);
    let seconds = frames.len() as f64 / f64::from(SAMPLE_RATE);
    print_line(if args.json {
        json!({ "seconds": seconds, "lufs": lufs, "true_peak_db": true_peak_db }).to_string()
    } else {
        format!("{seconds:.1} s, {lufs:.1} LUFS, true peak {true_peak_db:.1} dBFS")
    })
}

fn find_tune(game: &GameEntry, name: Option<&str>) -> Result<&'static Tune, Failure> {
    let tunes = [game.tunes, &[&LAUNCHER_TUNE]].concat();
    let Some(name) = name else { return Ok(tunes[0]) };
    tunes.iter().copied().find(|tune| tune.name == name).ok_or_else(|| {
        let names: Vec<_> = tunes.iter().map(|tune| tune.name).collect();
        Failure::Usage(format!("{} has no tune {name:?}; it has {}", game.id, names.join(", ")))
    })
}

fn read_tune(path: &Path) -> anyhow::Result<&'static Tune> {
    let bytes = files::read(path, Score::MAX_BYTES)?;
    let text =
        decode_text(&bytes).context("it is not Unicode text").with_context(|| files::name(path))?;
    // A tune lives as long as the program, which ends with this command.
    Ok(Box::leak(Box::new(Tune::new("file", text.leak()))))
}

fn mix_tune(tune: &'static Tune, intensity: Intensity) -> anyhow::Result<Vec<Stereo>> {
    let seconds = Score::parse(tune.score)?.seconds();
    let limit = MAX_LENGTH.as_seconds();
    anyhow::ensure!(seconds <= limit.into(), "it lasts {seconds:.0} s, and the limit is {limit} s");
    let cues = Cues::of_music(Music { intensity, ..tune.music() });
    let mut mix = OfflineMix::default();
    while mix.mixer.clock() < seconds {
        mix.step(&cues);
    }
    Ok(mix.frames)
}

fn mix_replay(args: &SoundArgs, path: &Path) -> Result<Vec<Stereo>, Failure> {
    let (game, mut player) = files::open_replay(path)?;
    if game.id != args.game.id {
        return Err(anyhow!(
            "{} is a replay of {}, not of {}",
            path.display(),
            game.id,
            args.game.id
        )
        .into());
    }
    let span = args.span.within(player.length(), MAX_LENGTH)?;
    player.skip_to(span.start);
    let mut mix = OfflineMix::default();
    while player.position() < span.end {
        let mut cues = Cues::default();
        player.tick(&mut cues);
        mix.step(&cues);
    }
    Ok(mix.frames)
}

fn encode_wav(frames: &[Stereo]) -> Result<Vec<u8>, hound::Error> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    let mut samples = writer.get_i16_writer(2 * frames.len() as u32);
    for level in frames.as_flattened() {
        samples.write_sample((level * f32::from(i16::MAX)).round() as i16);
    }
    samples.flush()?;
    writer.finalize()?;
    Ok(file.into_inner())
}

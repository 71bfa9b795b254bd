//! The commands and options of the command line, as clap definitions. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use quarters_canvas::Quality;
use quarters_canvas::glam::UVec2;
use quarters_netplay::Invitation;
use quarters_rules::{RulesVersion, Seed};
use quarters_session::{MAX_REPLAY_LENGTH, RunRequest};
use quarters_shell::GameEntry;
use quarters_text::Language;
use serde_json::{Map, Value};

use super::bench::BenchArgs;
use super::clip::ClipArgs;
use super::scores::ScoresCommand;
use super::sound::SoundArgs;
use super::values::{
    parse_day, parse_game, parse_language, parse_quality, parse_setup, parse_size,
};
use super::watch::WatchArgs;
use quarters_cabinet::Day;

const MAX_TICKS: i64 = MAX_REPLAY_LENGTH.0 as i64;
const MAX_RUNS: u64 = 1_000_000;

/// An arcade of small, complete games. With no command, it opens in a window.
#[derive(Parser)]
#[command(name = "quarters", version, disable_help_subcommand = true)]
pub struct Cli {
    /// Keep the profile, settings and replays in DIR
    #[arg(
        long,
        global = true,
        env = "QUARTERS_DATA_DIR",
        value_name = "DIR",
        hide_env_values = true
    )]
    pub data_dir: Option<PathBuf>,
    /// Draw in this language, by a code that `quarters languages` lists [default: the setting, or
    /// the system's]
    #[arg(long, global = true, env = "QUARTERS_LANGUAGE", value_name = "CODE", hide_env_values = true, value_parser = parse_language)]
    pub language: Option<Language>,
    /// With no command: the seed of each game's first run
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// List each game with its rules versions, default setup, bots and screens
    Games {
        /// Print one JSON object a game, which also lists its content
        #[arg(long)]
        json: bool,
    },
    /// List the languages
    Languages {
        /// Print one JSON object a language
        #[arg(long)]
        json: bool,
    },
    /// Go straight into a run
    Play {
        #[command(flatten)]
        run: RunArgs,
        /// Write the run's replay to FILE
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Play runs with no window, on all cores; a seat with no bot is idle
    Sim(SimArgs),
    /// Draw one frame to a PNG file, with no window
    Shot(ShotArgs),
    /// Watch or check replays
    #[command(subcommand, arg_required_else_help = false)]
    Replay(ReplayCommand),
    /// Play or check Tower Topplers puzzle files
    #[command(subcommand, arg_required_else_help = false)]
    Puzzle(PuzzleCommand),
    /// Play or check Uber Shape course files
    #[command(subcommand, arg_required_else_help = false)]
    Course(CourseCommand),
    /// Save a moment of a replay as a GIF file
    Clip(ClipArgs),
    /// Render a tune or a replay's sound to a WAV file, and measure its loudness
    Sound(SoundArgs),
    /// Measure each game's ticks and frames on this machine
    Bench(BenchArgs),
    /// Run the server that introduces players; it can keep high scores and serve the web build too
    Serve(ServeArgs),
    /// Make a room, and play online with whoever joins it
    Host {
        /// tower or match
        #[arg(value_parser = parse_game)]
        game: &'static GameEntry,
        /// Play only by this version of the rules [default: the newest that both players have]
        #[arg(long, value_name = "N")]
        rules: Option<u16>,
        #[command(flatten)]
        options: OnlineArgs,
    },
    /// Join a room
    Join {
        /// The room's code, or its link
        #[arg(value_name = "CODE")]
        room: Invitation,
        #[command(flatten)]
        options: OnlineArgs,
    },
    /// Watch the matches in a room
    Watch(WatchArgs),
    /// Post to a server's high-score boards, read them, or look after them
    #[command(subcommand, arg_required_else_help = false)]
    Scores(ScoresCommand),
    /// Print the licences of Quarters and of all that it includes
    Licences,
    /// Copy the profile out or in
    #[command(subcommand, arg_required_else_help = false)]
    Profile(ProfileCommand),
}

#[derive(Subcommand)]
pub enum ReplayCommand {
    /// Open a replay in the viewer
    Play { file: PathBuf },
    /// Print a link that challenges a friend to beat a replay
    Link {
        file: PathBuf,
        /// The address of a web build of Quarters
        #[arg(long, value_name = "URL")]
        site: String,
    },
    /// Find the moves that cost most in a replay of Tower Topplers, and a better one for each
    Review {
        file: PathBuf,
        /// Whose moves to review: 0 or 1 [default: the first person's, or else 0]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=1))]
        seat: Option<u8>,
        /// Print one JSON object a round
        #[arg(long)]
        json: bool,
    },
    /// Play replays with no window, and check their hashes
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object a replay
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum CourseCommand {
    /// Open a course file, or a link to one, in the arcade
    Play { file: PathBuf },
    /// Print a link that holds a course file
    Link {
        file: PathBuf,
        /// The address of a web build of Quarters
        #[arg(long, value_name = "URL")]
        site: String,
    },
    /// Look for a way through course files with no window, and rate them
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object a course
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum PuzzleCommand {
    /// Open a puzzle file, or a link to one, in the arcade
    Play { file: PathBuf },
    /// Print a link that holds a puzzle file
    Link {
        file: PathBuf,
        /// The address of a web build of Quarters
        #[arg(long, value_name = "URL")]
        site: String,
    },
    /// Print the daily puzzle's file
    Daily {
        /// The day, as in 2027-01-31 [default: today, in UTC]
        #[arg(long, value_name = "DATE", value_parser = parse_day)]
        day: Option<Day>,
    },
    /// Solve puzzle files with no window, and check their medals
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print one JSON object a puzzle
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// Write the profile to FILE
    Export { file: PathBuf },
    /// Replace the profile with FILE; an import that fails changes nothing
    Import { file: PathBuf },
}

#[derive(Args)]
pub struct RunArgs {
    /// The game's name, as `quarters games` lists it
    #[arg(value_parser = parse_game)]
    pub game: &'static GameEntry,
    #[command(flatten)]
    pub choices: RunChoices,
}

#[derive(Args)]
pub struct RunChoices {
    /// The version of the rules [default: the newest]
    #[arg(long, value_name = "N")]
    rules: Option<u16>,
    /// The number that all chance follows from [default: 0, or a fresh one for `play`]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Fields that replace those of the game's default setup
    #[arg(long, value_name = "JSON", value_parser = parse_setup)]
    setup: Option<Map<String, Value>>,
    /// A level from 1 to 5, or a named bot; bots fill the last seats, in the order given
    #[arg(long = "bot", value_name = "NAME")]
    bots: Vec<String>,
}

#[derive(Args)]
pub struct SimArgs {
    #[command(flatten)]
    pub run: RunArgs,
    /// How many runs to play; run i uses seed N + i
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..=MAX_RUNS))]
    pub runs: u64,
    /// Stop each run after T ticks (60 to a second)
    #[arg(long, value_name = "T", default_value_t = MAX_REPLAY_LENGTH.0, value_parser = value_parser!(u32).range(..=MAX_TICKS))]
    pub max_ticks: u32,
    /// Write the replay to FILE; with several runs, each name gains its seed
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Print one JSON object a run
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ShotArgs {
    /// The game's name, as `quarters games` lists it
    #[arg(value_parser = parse_game, required_unless_present_any = ["replay", "screen"])]
    pub game: Option<&'static GameEntry>,
    #[command(flatten)]
    pub choices: RunChoices,
    /// Draw the frame after T ticks (60 to a second)
    #[arg(long, value_name = "T", required_unless_present = "screen", value_parser = value_parser!(u32).range(..=MAX_TICKS))]
    pub tick: Option<u32>,
    /// Draw a menu instead, by a name that `quarters games` lists
    #[arg(long, value_name = "NAME")]
    pub screen: Option<String>,
    /// Draw a replay instead
    #[arg(long, value_name = "FILE", conflicts_with_all = ["screen", "rules", "seed", "setup", "bots"])]
    pub replay: Option<PathBuf>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    pub size: UVec2,
    /// high, medium, or low as on a computer with no graphics card
    #[arg(long, default_value = "high", value_parser = parse_quality)]
    pub quality: Quality,
    /// Where to write the picture
    #[arg(long, value_name = "FILE.png", required_unless_present = "describe")]
    pub out: Option<PathBuf>,
    /// Print what a screen reader is told, as JSON
    #[arg(long)]
    pub describe: bool,
    /// Fields that replace those of the default settings
    #[arg(long, value_name = "JSON", value_parser = parse_setup)]
    pub settings: Option<Map<String, Value>>,
}

#[derive(Args)]
pub struct ServeArgs {
    /// The address and port; 0.0.0.0:3536 lets other computers in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:3536")]
    pub listen: String,
    /// Serve the web build in DIR
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// A STUN or TURN server that anyone may use; may be repeated
    #[arg(long, value_name = "URL", env = "QUARTERS_ICE", hide_env_values = true)]
    pub ice: Vec<String>,
    /// A TURN server, with no login, for which to issue logins that expire; may be repeated
    #[arg(
        long,
        value_name = "URL",
        env = "QUARTERS_TURN",
        value_delimiter = ' ',
        requires = "turn_secret"
    )]
    pub turn: Vec<String>,
    /// The secret that those TURN servers share: coturn's static-auth-secret
    #[arg(
        long,
        value_name = "SECRET",
        env = "QUARTERS_TURN_SECRET",
        hide_env_values = true,
        requires = "turn"
    )]
    pub turn_secret: Option<String>,
    /// Take each player's address from a reverse proxy's X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// How many rooms to hold at once [default: 10000]
    #[arg(long, value_name = "N")]
    pub max_rooms: Option<usize>,
    /// Keep high scores in this SQLite database, which is made if it is missing
    #[arg(long, value_name = "FILE")]
    pub scores: Option<PathBuf>,
}

#[derive(Args)]
pub struct OnlineArgs {
    /// The server's address [default: the one in the settings]
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// A STUN or TURN server, or none; may be repeated [default: those in the settings]
    #[arg(long, value_name = "URL")]
    pub ice: Vec<String>,
    /// Let a bot play one match for you: a level from 1 to 5, or a name
    #[arg(long, value_name = "NAME")]
    pub bot: Option<String>,
    /// Play one match with no window; with no bot, your seat is idle
    #[arg(long)]
    pub headless: bool,
    /// Play one match, and stop it after T ticks (60 to a second)
    #[arg(long, value_name = "T", value_parser = value_parser!(u32).range(..=MAX_TICKS))]
    pub max_ticks: Option<u32>,
    /// The host's seed for the first match [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Your choices, as fields of the game's setup
    #[arg(long, value_name = "JSON", value_parser = parse_setup)]
    pub setup: Option<Map<String, Value>>,
    /// Write the first match's replay to FILE
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Print JSON objects: the host's code, and then the match
    #[arg(long)]
    pub json: bool,
}

impl Command {
    /// Whether it shows a player's words. The others print English, for other programs to read.
    pub fn draws(&self) -> bool {
        match self {
            Self::Host { options, .. } | Self::Join { options, .. } => !options.headless,
            Self::Watch(args) => !args.headless,
            Self::Play { .. }
            | Self::Shot(_)
            | Self::Clip(_)
            | Self::Bench(_)
            | Self::Replay(ReplayCommand::Play { .. })
            | Self::Puzzle(PuzzleCommand::Play { .. })
            | Self::Course(CourseCommand::Play { .. }) => true,
            _ => false,
        }
    }
}

impl RunChoices {
    pub fn request(&self, default_seed: Seed) -> RunRequest {
        RunRequest {
            rules: self.rules.map(RulesVersion),
            seed: self.seed.map_or(default_seed, Seed),
            setup: self.setup.clone().unwrap_or_default(),
            bots: self.bots.clone(),
        }
    }
}

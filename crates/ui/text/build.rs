//! Joins the files of each language in `locales` into one, so that a new game only adds its own.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "../../../locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for entry in fs::read_dir(LOCALES)? {
        let entry = entry?;
        if entry.path().is_dir() {
            let joined = out_dir.join(entry.file_name()).with_extension("ftl");
            fs::write(joined, join_messages(&entry.path())?)?;
        }
    }
    Ok(())
}

fn join_messages(folder: &Path) -> io::Result<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            paths.push(path);
        }
    }
    paths.sort();

    let mut joined = String::new();
    for path in paths {
        // Some editors start a file with a byte order mark, which Fluent would take for a mistake.
        joined += fs::read_to_string(path)?.trim_start_matches('\u{feff}');
        joined.push('\n');
    }
    Ok(joined)
}

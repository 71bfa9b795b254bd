//! Joins the files in `locales/en` into one, so that a new game only has to add its file.

use std::path::PathBuf;
use std::{env, fs, io};

const FOLDER: &str = "../../../locales/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            paths.push(path);
        }
    }
    paths.sort();

    let mut joined = String::new();
    for path in paths {
        joined += &fs::read_to_string(path)?;
        joined.push('\n');
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join("en.ftl"), joined)
}

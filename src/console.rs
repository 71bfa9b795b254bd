//! The same program as `main.rs`, marked for Windows as a console program. A package ships it as
//! `quarters.com`, which a terminal prefers to `quarters.exe` and waits for.

fn main() -> std::process::ExitCode {
    quarters::cli::main()
}

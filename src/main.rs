//! The program's entry point, on desktop and in a browser.

// A double-click must open no console. `console.rs` is the program for terminals.
#![cfg_attr(all(windows, not(test)), windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    quarters::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    quarters::web::main();
}

//! The program's entry point, on desktop and in a browser.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    quarters::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    quarters::web::main();
}

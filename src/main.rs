//! The command line.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

/// The browser's entry points are in `wasm.rs`.
#[cfg(target_arch = "wasm32")]
fn main() {}

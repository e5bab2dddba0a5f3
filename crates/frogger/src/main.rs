//! The `frogger` command.

fn main() -> std::process::ExitCode {
    grid_core::cli::main::<frogger::Frogger>(grid_core::program!())
}

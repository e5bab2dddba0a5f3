//! The `tempter` command.

fn main() -> std::process::ExitCode {
    grid_core::cli::main::<tempter::Tempter>(grid_core::program!())
}

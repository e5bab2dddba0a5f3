//! The `tempter` command.

fn main() -> std::process::ExitCode {
    grid_core::cli::main_with_plain::<tempter::Solver, tempter::plain::Plain>(grid_core::program!())
}

//! The `frogger` command.

fn main() -> std::process::ExitCode {
    grid_core::cli::main_with_plain::<frogger::Frogger, frogger::plain::Plain>(
        grid_core::program!(),
    )
}

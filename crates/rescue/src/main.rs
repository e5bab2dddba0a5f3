//! The `rescue` command.

fn main() -> std::process::ExitCode {
    grid_core::cli::main::<rescue::Rescue>(grid_core::program!())
}

//! The `rescue` command.

fn main() -> std::process::ExitCode {
    grid_core::cli::main_with_plain::<rescue::Rescue, rescue::plain::Plain>(grid_core::program!())
}

//! The `frogger` command.

#[global_allocator]
static ALLOCATOR: grid_core::cli::Allocator = grid_core::cli::Allocator;

fn main() -> std::process::ExitCode {
    grid_core::cli::main::<frogger::Frogger>(grid_core::program!(frogger::plain::main))
}

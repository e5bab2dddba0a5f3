//! The `tempter` command.

#[global_allocator]
static ALLOCATOR: grid_core::cli::Allocator = grid_core::cli::Allocator;

fn main() -> std::process::ExitCode {
    grid_core::cli::main::<tempter::Solver>(grid_core::program!(tempter::plain::main))
}

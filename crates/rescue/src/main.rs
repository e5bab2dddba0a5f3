//! The `rescue` command.

#[global_allocator]
static ALLOCATOR: grid_core::cli::Allocator = grid_core::cli::Allocator;

fn main() -> std::process::ExitCode {
    grid_core::cli::main::<rescue::Rescue>(grid_core::program!(rescue::plain::main))
}

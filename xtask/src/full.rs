//! xtask with every part. It has a name of its own, because Windows cannot replace a running program.

fn main() -> std::process::ExitCode {
    xtask::main()
}

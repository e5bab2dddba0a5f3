//! The processes that a supervisor started, and only those. What differs between systems is here.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod system;

pub(crate) use system::hand_over;
pub(super) use system::{Tree, command, exit_code, limit_files, own_group};

use std::time::Duration;
use sysinfo::{Process, ProcessRefreshKind, ProcessStatus};

/// What the processes use at one moment, added up.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub(super) time: Duration,
    pub(super) bytes: u64,
    /// Whether one of them is known to want a processor.
    pub(super) is_runnable: bool,
}

impl Sample {
    fn of(processes: &[&Process]) -> Self {
        Self {
            time: Duration::from_millis(
                processes.iter().map(|process| process.accumulated_cpu_time()).sum(),
            ),
            bytes: processes.iter().map(|process| process.memory()).sum(),
            // Other systems call a sleeping process "running" too.
            is_runnable: cfg!(target_os = "linux")
                && processes.iter().any(|process| process.status() == ProcessStatus::Run),
        }
    }
}

fn details() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory()
}

//! The processes below this one. What differs between systems is all here.

use std::process::Command;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Made on first use, since most programs end before anyone looks.
pub(super) struct Tree(Option<System>);

impl Tree {
    pub(super) fn new() -> Self {
        // Orphans are then handed to this process, so none can slip out of the tree.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self(None)
    }

    /// Their processor time and resident memory, added up.
    pub(super) fn usage(&mut self) -> (Duration, u64) {
        let members = self.members();
        let milliseconds = members.iter().map(|process| process.accumulated_cpu_time()).sum();
        (Duration::from_millis(milliseconds), members.iter().map(|process| process.memory()).sum())
    }

    pub(super) fn kill(&mut self) {
        // One may start another before it dies, so look again until none can be killed.
        while self.members().iter().filter(|process| process.kill()).count() > 0 {}
    }

    /// Kills whatever the program left behind.
    pub(super) fn clear(&mut self) {
        #[cfg(target_os = "linux")]
        if rustix::process::wait(rustix::process::WaitOptions::NOHANG).is_err() {
            return;
        }
        self.kill();
    }

    fn members(&mut self) -> Vec<&Process> {
        let system = self.0.get_or_insert_with(System::new);
        let details = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        let (processes, root) = (system.processes(), Pid::from_u32(std::process::id()));
        let is_member = |process: &&Process| {
            let ancestors =
                std::iter::successors(process.parent(), |pid| processes.get(pid)?.parent());
            process.status() != ProcessStatus::Zombie
                && ancestors.take(processes.len()).any(|pid| pid == root)
        };
        processes.values().filter(is_member).collect()
    }
}

/// Keeps signals sent to this process's group from the command, and the other way round.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn own_group(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// Keeps this process's own pages out of the command's peak memory.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(super) fn start_small(command: &mut Command) {
    // Naming a group, even the current one, makes the standard library fork. A fork is not
    // charged for the parent's code pages, where `posix_spawn` is.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::gid(command, rustix::process::getgid().as_raw());
}

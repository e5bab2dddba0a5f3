//! A process group holds the program. On Linux, those that leave the group are found as well.

use super::Sample;
use anyhow::Result;
use rustix::process::{self, Resource, Signal};
use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode, ExitStatus};
use sysinfo::{Pid, Process, ProcessStatus, ProcessesToUpdate, System};

/// The list of processes is made on first use, since most programs end before anyone looks.
pub(crate) struct Tree(Option<System>);

impl Tree {
    /// Prepares this process. The program inherits its limit on the stack.
    pub(crate) fn new(stack_bytes: Option<u64>) -> Result<Self> {
        // Orphans are then handed to this process, so none can leave the tree.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        if let Some(bytes) = stack_bytes {
            let mut limit = process::getrlimit(Resource::Stack);
            limit.current = Some(bytes.min(limit.maximum.unwrap_or(u64::MAX)));
            process::setrlimit(Resource::Stack, limit)?;
        }
        Ok(Self(None))
    }

    pub(crate) fn sample(&mut self) -> Sample {
        Sample::of(&self.descendants())
    }

    /// Stops the program whose first process is `leader`, and all that it left behind.
    pub(crate) fn kill(&mut self, leader: u32) {
        if let Some(group) = process::Pid::from_raw(leader as i32) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
        let has_children = || process::wait(process::WaitOptions::NOHANG).is_ok();
        // One may start another before it dies, so look again until none is alive. A zombie gets
        // the signal too, because only its main thread may have ended.
        let kill =
            |process: &&&Process| process.kill() && process.status() != ProcessStatus::Zombie;
        while cfg!(target_os = "linux")
            && has_children()
            && self.descendants().iter().filter(kill).count() > 0
        {}
    }

    /// Here a parent's id is never out of date, because an orphan gets a new parent.
    fn descendants(&mut self) -> Vec<&Process> {
        let system = self.0.get_or_insert_with(System::new);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, super::details());
        let (processes, root) = (system.processes(), Pid::from_u32(std::process::id()));
        let is_descendant = |process: &&Process| {
            let ancestors =
                std::iter::successors(process.parent(), |pid| processes.get(pid)?.parent());
            ancestors.take(processes.len()).any(|pid| pid == root)
        };
        processes.values().filter(is_descendant).collect()
    }
}

/// No file that this process or the program writes can grow past `bytes`.
pub(crate) fn limit_files(bytes: u64) -> Result<()> {
    let most = Some(bytes.min(process::getrlimit(Resource::Fsize).maximum.unwrap_or(u64::MAX)));
    process::setrlimit(Resource::Fsize, process::Rlimit { current: most, maximum: most })?;
    // After a crash, a core dump would count as the program's output.
    Ok(process::setrlimit(Resource::Core, process::Rlimit { current: Some(0), maximum: Some(0) })?)
}

pub(crate) fn command(words: &[OsString], _is_shell: bool) -> Command {
    let mut command = Command::new(&words[0]);
    own_group(command.args(&words[1..]));
    // Naming a group, even the current one, makes the standard library fork. A fork is not
    // charged for the parent's code pages, where `posix_spawn` is.
    #[cfg(target_os = "linux")]
    command.gid(process::getgid().as_raw());
    command
}

/// Keeps signals sent to this process's group from the command, and the other way round.
pub(crate) fn own_group(command: &mut Command) {
    command.process_group(0);
}

/// The command takes this process's place, so whatever stops this one stops the command.
pub(crate) fn hand_over(mut command: Command) -> Result<ExitCode> {
    Err(command.exec().into())
}

/// As in a shell, a signal gives 128 plus its number.
pub(crate) fn exit_code(status: ExitStatus) -> ExitCode {
    let code = status.code().or(status.signal().map(|signal| 128 + signal));
    ExitCode::from(code.unwrap_or(1) as u8)
}

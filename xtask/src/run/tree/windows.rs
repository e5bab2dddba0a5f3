//! A Job Object holds the supervisor and all that it starts. No process is ever killed by its id,
//! because Windows reuses ids.

use super::Sample;
use anyhow::Result;
use std::ffi::OsString;
use std::mem::ManuallyDrop;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitCode, ExitStatus};
use sysinfo::{Pid, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job};

pub(crate) struct Tree {
    /// Never dropped, because closing it stops this process too.
    job: ManuallyDrop<Job>,
    system: System,
}

impl Tree {
    /// On Windows the linker sets the size of the stack, so it cannot be changed here.
    pub(crate) fn new(_stack_bytes: Option<u64>) -> Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // Joining before the program starts leaves it no moment in which to escape.
        job.assign_current_process()?;
        Ok(Self { job: ManuallyDrop::new(job), system: System::new() })
    }

    pub(crate) fn sample(&mut self) -> Sample {
        let members = self.job.query_process_id_list().unwrap_or_default().into_iter();
        let ids: Vec<Pid> =
            members.filter(|&id| id != std::process::id() as usize).map(Pid::from).collect();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&ids),
            true,
            super::details(),
        );
        Sample::of(&ids.iter().filter_map(|&id| self.system.process(id)).collect::<Vec<_>>())
    }

    /// The supervisor ends right after this call. Windows then closes the job and stops its members.
    pub(crate) fn kill(&mut self, _leader: u32) {}
}

/// Windows has no such limit, so only the supervisor's looks bound a file.
pub(crate) fn limit_files(_bytes: u64) -> Result<()> {
    Ok(())
}

pub(crate) fn command(words: &[OsString], is_shell: bool) -> Command {
    let mut command = Command::new(&words[0]);
    for word in &words[1..] {
        if is_shell {
            command.raw_arg(word)
        } else {
            command.arg(word)
        };
    }
    command
}

/// Keeps Ctrl-C from the command.
pub(crate) fn own_group(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Runs the command in a job that ends with this process, so whatever stops this one stops the command.
pub(crate) fn hand_over(mut command: Command) -> Result<ExitCode> {
    Tree::new(None)?;
    Ok(exit_code(command.status()?))
}

/// A crash has a large code, which becomes 1.
pub(crate) fn exit_code(status: ExitStatus) -> ExitCode {
    ExitCode::from(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1))
}

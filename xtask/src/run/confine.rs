//! Keeping a compiler or a program away from the user's files and from the network, with
//! [Landlock](https://docs.kernel.org/userspace-api/landlock.html).

use serde::{Deserialize, Serialize};
use std::ffi::OsString;

/// All that a confined process may touch. A folder stands for everything in it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Access {
    pub(crate) readable: Vec<OsString>,
    /// The first is its own temporary folder.
    pub(crate) writable: Vec<OsString>,
}

/// A confined process sees only these variables, because others may hold passwords.
pub(super) const VARIABLES: [&str; 8] = [
    "PATH",
    "HOME",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
];

pub(crate) use system::is_possible;
pub(super) use system::restrict_thread;

#[cfg(target_os = "linux")]
mod system {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };

    /// The first version that can refuse TCP. It came with Linux 6.7.
    const NEEDED: ABI = ABI::V4;
    /// Where the system has it, a program also cannot signal others or reach their local sockets.
    const WANTED: ABI = ABI::V9;

    fn nothing_allowed() -> Result<RulesetCreated, RulesetError> {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(NEEDED))?
            .handle_access(AccessNet::from_all(NEEDED))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(WANTED))?
            .scope(Scope::from_all(WANTED))?
            .create()
    }

    pub(crate) fn is_possible() -> bool {
        nothing_allowed().is_ok()
    }

    /// Restricts the calling thread for good, and every process that it starts.
    pub(crate) fn restrict_thread(access: &super::Access) -> anyhow::Result<()> {
        // A program run by root could otherwise make a device for the whole disk.
        let writing = AccessFs::from_all(WANTED) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        nothing_allowed()?
            .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(WANTED)))?
            .add_rules(path_beneath_rules(&access.writable, writing))?
            .restrict_self()?;
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub(crate) fn is_possible() -> bool {
        false
    }

    pub(crate) fn restrict_thread(_: &super::Access) -> anyhow::Result<()> {
        anyhow::bail!("this system cannot confine a program")
    }
}

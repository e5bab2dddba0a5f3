//! Keeping a compiler or a program away from the user's files, processes and network.
//!
//! [Landlock](https://docs.kernel.org/userspace-api/landlock.html) guards the files, and a seccomp
//! filter closes what it leaves open. Nothing keeps a capability, so root gains nothing.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;

/// All that a confined process may touch. A folder stands for everything in it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Access {
    pub(crate) readable: Vec<OsString>,
    /// The first is its own temporary folder.
    pub(crate) writable: Vec<OsString>,
    /// A compiler gets no filter, because a linker sets the mode of what it writes.
    pub(crate) is_compiler: bool,
}

/// For tests: the newest version of Landlock to use. With 0, nothing can be confined.
const MAX_VERSION: &str = "XTASK_LANDLOCK_VERSION";

/// The variables that name folders for a compiler, and those for a program too.
pub(crate) const COMPILER_PATHS: [&str; 6] =
    ["PATH", "COMPILER_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
pub(crate) const PROGRAM_PATHS: [&str; 3] = ["LD_LIBRARY_PATH", "JAVA_HOME", "PYTHONPATH"];

/// A confined process sees only these variables, because others may hold passwords.
pub(super) fn variables() -> impl Iterator<Item = &'static str> {
    let others = ["HOME", "PYTHONHOME", "PYTHONUSERBASE", MAX_VERSION];
    COMPILER_PATHS.into_iter().chain(PROGRAM_PATHS).chain(others)
}

pub(crate) use system::is_possible;
pub(super) use system::restrict_thread;

#[cfg(target_os = "linux")]
mod system {
    use crate::run::seccomp;
    use landlock::{
        ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
        Scope, path_beneath_rules,
    };
    use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

    /// The first version, of Linux 5.13, is enough. Whatever a later one adds is used too.
    fn newest_version() -> ABI {
        let given =
            std::env::var(super::MAX_VERSION).ok().and_then(|text| text.parse::<i32>().ok());
        given.map_or(ABI::V9, ABI::from).min(ABI::V9)
    }

    fn strict_ruleset() -> Ruleset {
        Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
    }

    pub(crate) fn is_possible() -> bool {
        let ruleset = strict_ruleset().handle_access(AccessFs::from_all(ABI::V1));
        newest_version() >= ABI::V1
            && ruleset.and_then(Ruleset::create).is_ok()
            && seccomp::is_possible()
    }

    /// Restricts the calling thread for good, and every process that it starts.
    pub(crate) fn restrict_thread(access: &super::Access) -> anyhow::Result<()> {
        let version = newest_version();
        let guards_signals = version >= ABI::V6 && strict_ruleset().scope(Scope::Signal).is_ok();
        let mut ruleset = strict_ruleset()
            .handle_access(AccessFs::from_all(ABI::V1))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(version))?;
        if guards_signals {
            ruleset = ruleset.scope(Scope::Signal)?;
        }
        // This also forbids new privileges, so starting a program does not bring root's back.
        ruleset
            .create()?
            .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(version)))?
            .add_rules(path_beneath_rules(&access.writable, AccessFs::from_all(version)))?
            .restrict_self()?;
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        if !access.is_compiler {
            seccomp::restrict_thread(guards_signals)?;
        }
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

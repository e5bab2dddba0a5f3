//! Where a failing input is saved. An input has no comments, so its checksum goes into a list.

use super::Args;
use crate::Workspace;
use crate::support::overwrite;
use anyhow::Result;
use grid_core::cli::guard::{self, Guard};
use std::path::PathBuf;

pub(super) struct Place {
    pub(super) path: PathBuf,
    /// The file's name in the list.
    name: String,
    list: PathBuf,
    guard: Guard,
}

impl Place {
    /// Refuses a file that the user names and that is not an earlier input of ours.
    pub(super) fn new(workspace: &Workspace, args: &Args) -> Result<Self> {
        let folder = workspace.root.join("target").join("stress");
        let path =
            args.output.clone().unwrap_or(folder.join(format!("{}.in", args.problem.name())));
        let name = grid_core::cli::escape(&std::path::absolute(&path)?.to_string_lossy());
        // One list for each file, so that two runs at once cannot lose each other's entries.
        let list =
            folder.join("checksums").join(format!("{:08x}.txt", guard::checksum(name.as_bytes())));
        let mut guard = args.overwrite.guard("input", Vec::from_iter(args.yours.solution.clone()));
        // With an answer beside it, the input has become a test.
        if let Some(&checksum) = overwrite::read_list(&list).get(&name)
            && !path.with_extension("ans").exists()
        {
            guard.listed.insert(path.clone(), checksum);
        }
        if args.output.is_some() {
            overwrite::check(&guard, &path)?;
        }
        Ok(Self { path, name, list, guard })
    }

    pub(super) fn save(&self, input: &[u8]) -> Result<()> {
        overwrite::write(&self.guard, &self.path, input)?;
        let list = overwrite::list_text(&[(self.name.clone(), guard::checksum(input))].into());
        overwrite::write_together([(self.list.clone(), list.as_bytes())])
    }
}

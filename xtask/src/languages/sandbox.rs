//! How a build starts its tools and its program: confined, where the system can do that.

use super::{Build, Tool, installation};
use crate::run::confine::{self, Access};
use crate::run::{Ending, Program, RunLimits};
use crate::support::report;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Confinement {
    /// For the user's own file.
    #[default]
    IfPossible,
    /// For a class.
    Required,
    Off,
}

impl Build<'_> {
    /// `tool` with `arguments`. It may write only in `folder`.
    pub(super) fn command(
        &self,
        tool: Tool,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        folder: &Path,
    ) -> Result<Program> {
        let confined = self.confined(tool, folder);
        match confined {
            Some(mut program) if self.works_confined(tool)? => {
                program.words.extend(arguments.into_iter().map(Into::into));
                Ok(program)
            }
            _ => Ok(tool.with(arguments)),
        }
    }

    /// The program that `tool` has built. It needs the tool's libraries.
    pub(super) fn native(&self, tool: Tool) -> Result<Program> {
        let program = self.command(tool, [""; 0], self.run_folder)?;
        Ok(Program { words: vec![self.executable().into()], ..program })
    }

    fn confined(&self, tool: Tool, folder: &Path) -> Option<Program> {
        if self.options.confinement == Confinement::Off || !confine::is_possible() {
            return None;
        }
        let located = tool.locate()?;
        let mut private = vec![self.runner.root.clone(), env::temp_dir()];
        private.extend(env::home_dir());
        private.extend(self.options.private.iter().cloned());
        let mut readable = installation::readable(located.files, &private);
        let own = [self.folder.into()]
            .into_iter()
            .chain(self.source.own_files())
            .chain(self.named_in_flags());
        readable.extend(own.flat_map(std::path::absolute).map(OsString::from));
        // The user's own file may name any header. Only the compiler writes in the build's folder.
        if self.source.own_folder.is_none() && folder == self.folder {
            readable.push("/".into());
        }
        let access = Access { readable, writable: vec![folder.into()] };
        Some(Program { access: Some(access), ..Program::new(located.words) })
    }

    /// The user's flags may name headers and libraries, as in `-I ../include`.
    fn named_in_flags(&self) -> impl Iterator<Item = PathBuf> {
        let path = |flag: &String| {
            PathBuf::from(flag.strip_prefix("-I").or(flag.strip_prefix("-L")).unwrap_or(flag))
        };
        self.options.flags.iter().map(path).filter(|path| path.exists())
    }

    /// A tool that cannot reach its own files would fail, and the program would get the blame.
    fn works_confined(&self, tool: Tool) -> Result<bool> {
        static KNOWN: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
        let is_required = self.options.confinement == Confinement::Required;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let works = *known.entry(tool.default).or_insert_with(|| {
            let mut probe = self.confined(tool, self.folder).unwrap_or_default();
            probe.words.extend(tool.question.iter().map(Into::into));
            let run = self.runner.patiently(|| self.runner.run(&probe, b"", RunLimits::GENEROUS));
            let works = run.is_ok_and(|run| matches!(run.usage.ending, Ending::Finished));
            if !works && !is_required {
                report::note(format!(
                    "{} does not work when it is confined, so it runs freely",
                    tool.default
                ));
            }
            works
        });
        ensure!(
            works || !is_required,
            "{} does not work when it is confined; name its real program (see docs/debugging.md), or give --unconfined",
            tool.default
        );
        Ok(works)
    }
}

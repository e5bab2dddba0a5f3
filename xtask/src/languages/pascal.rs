//! Free Pascal, in its own mode or in that of Delphi.

use super::{Build, Built, Compiled, Tool, words};

/// Free Pascal refuses a larger one.
const MAX_PASCAL_STACK: u64 = 67_107_839;

pub(super) fn compile(build: &Build) -> Built {
    // Free Pascal writes beside its source, so it gets a copy.
    let mut arguments = words(&["-O2", "-Sg", "-dONLINE_JUDGE", "-l-", "-v0e"]);
    arguments.extend(
        build.windows_stack().map(|bytes| format!("-Cs{}", bytes.min(MAX_PASCAL_STACK)).into()),
    );
    for folder in build.source.own_folders() {
        arguments
            .extend(["-Fu", "-Fi"].map(|option| format!("{option}{}", folder.display()).into()));
    }
    arguments.push(format!("-FE{}", build.folder.display()).into());
    arguments.push(build.copy("solution.pas", &build.source.text)?.into());
    let program = build.native(Tool::FPC);
    let Err(error) = build.run(Tool::FPC, arguments.clone())? else {
        return Ok(Ok(Compiled::new(program, Vec::new())));
    };
    arguments.push("-Mdelphi".into());
    let as_delphi = build.run(Tool::FPC, arguments)?;
    Ok(as_delphi
        .map(|_| Compiled::new(program, vec!["compiled it in Delphi mode".into()]))
        .or(Err(error)))
}

//! `new`: adds a crate for another problem.

use crate::support::overwrite;
use crate::{Workspace, usage_error};
use anyhow::{Context, Result, ensure};
use heck::ToUpperCamelCase;
use std::fs;
use std::io::Write;

const TEMPLATES: [(&str, &str); 6] = [
    ("Cargo.toml", include_str!("../templates/new/Cargo.toml.in")),
    ("README.md", include_str!("../templates/new/README.md.in")),
    ("src/main.rs", include_str!("../templates/new/main.rs.in")),
    ("src/lib.rs", include_str!("../templates/new/lib.rs.in")),
    ("src/plain.rs", include_str!("../templates/new/plain.rs.in")),
    ("src/lab.rs", include_str!("../templates/new/lab.rs.in")),
];

const PROBLEMS_COMMENT: &str = "# The problems. `cargo xtask new` adds to them.";

/// Names that Cargo or Rust keep for themselves.
const RESERVED: &str = "std core alloc test proc_macro build deps examples incremental abstract as
    async await become box break const continue crate do dyn else enum extern false final fn for gen
    if impl in let loop macro match mod move mut override priv pub ref return self static struct super
    trait true try type typeof unsafe unsized use virtual where while yield";

/// What to add.
#[derive(clap::Args)]
pub struct Args {
    /// The crate's name, such as `ice-maze`
    name: String,
}

/// Changes nothing unless the name is free and every edit can be made.
pub fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<()> {
    let name = &args.name;
    let (module, type_name) = (name.replace('-', "_"), name.to_upper_camel_case());
    check_name(workspace, name, &module, &type_name)?;
    let (folder, testdata) = (workspace.crates().join(name), workspace.testdata.join(name));
    ensure!(
        !folder.exists() && !testdata.exists(),
        "{name} already has a folder under crates/ or testdata/"
    );

    let manifest_path = workspace.root.join("xtask/Cargo.toml");
    let manifest = fs::read_to_string(&manifest_path)?;
    ensure!(
        manifest.contains(PROBLEMS_COMMENT),
        "xtask/Cargo.toml has lost the line `{PROBLEMS_COMMENT}`"
    );
    let dependency = format!(r#"{name} = {{ path = "../crates/{name}", features = ["lab"] }}"#);
    let manifest = manifest.replace(PROBLEMS_COMMENT, &format!("{PROBLEMS_COMMENT}\n{dependency}"));

    let list_path = workspace.root.join("xtask/src/problems.rs");
    let mut list = fs::read_to_string(&list_path)?;
    let end =
        list.find("\n];").context("cannot find the end of the list in xtask/src/problems.rs")?;
    list.insert_str(end, &format!("\n    &Entry::<{module}::{type_name}>::new(\"{name}\"),"));

    let mut files = vec![(manifest_path, manifest), (list_path, list)];
    for (file, template) in TEMPLATES {
        let text = template.replace("@name@", name).replace("@module@", &module);
        files.push((folder.join(file), text.replace("@Type@", &type_name)));
    }
    overwrite::write_together(files.iter().map(|(path, text)| (path.clone(), text.as_bytes())))?;
    for group in ["sample", "traps"] {
        fs::create_dir_all(testdata.join(group))?;
    }

    writeln!(out, "Added crates/{name}, which for now counts the open cells of a grid. Next:")?;
    writeln!(
        out,
        "  1. Solve the problem in crates/{name}/src/plain.rs, and describe its input in lib.rs."
    )?;
    writeln!(out, "  2. Save a sample as testdata/{name}/sample/statement.in and statement.ans.")?;
    writeln!(out, "  3. Run `cargo xtask verify {name}` and `cargo xtask bundle {name}`.")?;
    writeln!(out, "  4. For `cargo xtask stress {name}`, fill in crates/{name}/src/lab.rs.")?;
    Ok(())
}

fn check_name(workspace: &Workspace, name: &str, module: &str, type_name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    if !name.starts_with(|first: char| first.is_ascii_lowercase())
        || !module.split('_').all(is_word)
    {
        return Err(usage_error(
            "a name is lower-case words joined by hyphens, such as `ice-maze`, and starts with a letter",
        ));
    }
    // The crate's own type must not shadow one that its code relies on.
    let uses_type = |(_, template): &(&str, &str)| {
        let code = template.lines().filter(|line| !line.trim_start().starts_with("//"));
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '@'))
            .any(|word| word == type_name)
    };
    if RESERVED.split_whitespace().any(|word| word == module)
        || TEMPLATES[2..].iter().any(uses_type)
    {
        return Err(usage_error(format!(
            "`{name}` already means something in Rust or in the new crate; choose another name"
        )));
    }
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock"))?.replace('-', "_");
    let is_taken = lock.lines().any(|line| line == format!("name = \"{module}\""));
    ensure!(!is_taken, "the workspace already has or uses a package called {name}");
    Ok(())
}

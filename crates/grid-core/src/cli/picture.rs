//! The files that `--svg` and `--steps` write. Each replaces nothing but an earlier one of its kind.

use crate::explain::player;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Whether writing to `path` would lose anything but a file of one kind.
pub(crate) fn holds_something_else(path: &Path, is_kind: fn(&str) -> bool) -> bool {
    let mut start = Vec::new();
    // A device or a pipe has nothing to lose, and opening it could block.
    path.is_file()
        && (File::open(path).and_then(|file| file.take(1 << 12).read_to_end(&mut start)).is_err()
            || !(start.is_empty() || is_kind(&String::from_utf8_lossy(&start))))
}

pub(crate) fn is_page(text: &str) -> bool {
    text.replace('\r', "").starts_with(player::START)
}

/// Whether the first element is `svg`, after any declarations and comments.
pub(crate) fn is_svg(text: &str) -> bool {
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") { "-->" } else { ">" };
        rest = rest.split_once(end).map_or("", |(_, after)| after.trim_start());
    }
    rest.starts_with("<svg")
}

/// An earlier file gives way only to that of a run that `is_whole` and had a case.
pub(crate) fn save(text: &str, path: &Path, is_whole: bool, has_case: bool) -> io::Result<()> {
    let has_earlier = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_wanted = if has_earlier { is_whole && has_case } else { is_whole || has_case };
    if is_wanted { write_whole(path, text.as_bytes()) } else { Ok(()) }
}

/// Writes a file, which takes its name only when it is complete. So a full disk loses nothing.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    // A device or a pipe must stay what it is.
    if earlier.as_ref().is_some_and(|file| !file.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut file = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(earlier) = earlier {
        // Asking to write is how to learn that the user has protected it.
        File::options().append(true).open(&path)?;
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

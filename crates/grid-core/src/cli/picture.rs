//! The file that `--svg` writes. It replaces nothing but an earlier picture.

use crate::explain::svg::Sheet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

/// Whether writing to `path` would lose anything but a picture.
pub(crate) fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    // A device or a pipe has nothing to lose, and opening it could block.
    path.is_file()
        && (File::open(path).and_then(|file| file.take(1 << 12).read_to_end(&mut start)).is_err()
            || !(start.is_empty() || is_svg(&String::from_utf8_lossy(&start))))
}

/// Whether the first element is `svg`, after any declarations and comments.
fn is_svg(text: &str) -> bool {
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") { "-->" } else { ">" };
        rest = rest.split_once(end).map_or("", |(_, after)| after.trim_start());
    }
    rest.starts_with("<svg")
}

/// An earlier picture gives way only to the picture of a run that `is_whole` and had a case.
pub(crate) fn save(sheet: &Sheet, path: &Path, is_whole: bool) -> io::Result<()> {
    let Some(earlier) = fs::metadata(path).ok().filter(|file| file.is_file() && file.len() > 0)
    else {
        return if is_whole || !sheet.is_empty() {
            fs::write(path, sheet.render())
        } else {
            Ok(())
        };
    };
    if is_whole && !sheet.is_empty() {
        // The new file takes the name only when it is complete, so a full disk loses nothing.
        let path = fs::canonicalize(path)?;
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        file.write_all(sheet.render().as_bytes())?;
        file.as_file().set_permissions(earlier.permissions())?;
        file.persist(path)?;
    }
    Ok(())
}

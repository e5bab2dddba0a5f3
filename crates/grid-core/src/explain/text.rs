//! An explanation for the terminal. Colour adds nothing that the characters do not say.

use super::{Explanation, Layout, Mark, Role, Scene};
use crate::Cell;
use anstyle::{AnsiColor, Style};

/// A wider or taller picture would wrap or scroll out of sight.
const MAX_WIDTH: usize = 120;
const MAX_HEIGHT: usize = 100;
/// The room for a plane, in character widths. A character is twice as tall as it is wide.
const PLANE_WIDTH: f64 = 60.0;
const PLANE_HEIGHT: f64 = 44.0;
const STEP: char = '.';
/// Stands for a label that has no room.
const NO_ROOM: char = '@';
const KEY_STEP: char = '#';

type Canvas = Vec<Vec<(char, Role)>>;

/// The text has colour codes, which the output stream strips where they are not wanted.
pub(crate) fn render(case_number: u64, explanation: &Explanation) -> String {
    let bold = Style::new().bold();
    let mut text = format!("{bold}Case {case_number}: {}{bold:#}\n", explanation.headline);
    for reason in &explanation.reasons {
        text += &format!("{reason}\n");
    }
    match explanation.scene.as_ref().map(draw) {
        Some(Some(picture)) => text += &picture,
        Some(None) => text += "(Too large to draw here; --svg can draw it.)\n",
        None if explanation.reasons.is_empty() => {}
        None => text += "(Too large to draw.)\n",
    }
    text + "\n"
}

fn draw(scene: &Scene) -> Option<String> {
    let canvas = match scene.layout {
        Layout::Grid(size) => draw_grid(scene, size.cols)?,
        Layout::Plane => draw_plane(scene),
    };
    let mut text = "\n".to_owned();
    for row in &canvas {
        let used =
            row.iter().rposition(|&(character, _)| character != ' ').map_or(0, |last| last + 1);
        text += if used > 0 { "  " } else { "" };
        for run in row[..used].chunk_by(|a, b| a.1 == b.1) {
            text +=
                &paint(run[0].1, &run.iter().map(|&(character, _)| character).collect::<String>());
        }
        text += "\n";
    }
    let legend = scene
        .used_legend()
        .map(|(role, meaning)| format!("{} {meaning}", paint(role, &samples(scene, role))));
    let lacks_room = matches!(scene.layout, Layout::Plane)
        && canvas.iter().flatten().any(|slot| slot.0 == NO_ROOM);
    let legend = legend.chain(lacks_room.then(|| format!("{NO_ROOM} no room for its number")));
    Some(format!("{text}\n  {}\n", legend.collect::<Vec<_>>().join("   ")))
}

fn draw_grid(scene: &Scene, cols: usize) -> Option<Canvas> {
    let label_width = scene.marks.iter().map(|mark| mark.label.len()).max()?;
    // Gaps make the cells square, but single characters can do without.
    let width = if label_width == 1 && 2 * cols > MAX_WIDTH { 1 } else { label_width + 1 };
    if width * cols > MAX_WIDTH || scene.marks.len() / cols > MAX_HEIGHT {
        return None;
    }
    let spell = |mark: &Mark| {
        let padded = format!("{:width$}", format!("{:>label_width$}", mark.label));
        padded.chars().map(|character| (character, mark.role)).collect::<Vec<_>>()
    };
    Some(scene.marks.chunks(cols).map(|row| row.iter().flat_map(spell).collect()).collect())
}

fn draw_plane(scene: &Scene) -> Canvas {
    let (place, height) = scene.fit(PLANE_WIDTH, PLANE_HEIGHT);
    let label_width = scene.marks.iter().map(|mark| mark.label.len()).max().unwrap_or(0);
    let blank_row = vec![(' ', Role::Plain); PLANE_WIDTH as usize + 2 * label_width + 3];
    let mut canvas = vec![blank_row; (height / 2.0).round() as usize + 1];
    let cell = |(x, y): (f64, f64)| Cell::new((y / 2.0).round() as usize, x.round() as usize);
    let between = |step: usize| {
        let (from, to) = (place(scene.route[step]), place(scene.route[step + 1]));
        let dots = (to.0 - from.0).abs().max((to.1 - from.1).abs() / 2.0).ceil();
        let at =
            move |part: f64| (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part);
        (1..dots as usize).map(move |dot| cell(at(dot as f64 / dots)))
    };

    // From the bottom up: the route, every mark as one character, the key step, and the labels.
    for at in (0..scene.route.len().saturating_sub(1)).flat_map(between) {
        canvas[at.row][at.col] = (STEP, Role::Route);
    }
    for mark in &scene.marks {
        let (at, sign) =
            (cell(place(mark.at)), mark.label.chars().next().filter(|_| !mark.has_name()));
        canvas[at.row][at.col] = (sign.unwrap_or(NO_ROOM), mark.role);
    }
    for at in scene.key_step.into_iter().flat_map(between) {
        canvas[at.row][at.col] = (KEY_STEP, Role::Hazard);
    }
    for (mark, _) in scene.marks.iter().zip(labels_that_fit(scene)).filter(|&(_, fits)| fits) {
        let at = cell(place(mark.at));
        for (slot, character) in canvas[at.row][at.col..].iter_mut().zip(mark.label.chars()) {
            *slot = (character, mark.role);
        }
    }
    // The labels at its ends can hide a short key step. It is then shown right after them.
    let is_key = |slot: &(char, Role)| slot.0 == KEY_STEP;
    if let Some(step) = scene.key_step.filter(|_| !canvas.iter().flatten().any(is_key)) {
        let at = cell(place(scene.route[step]));
        if let Some(slot) =
            canvas[at.row][at.col..].iter_mut().find(|slot| !slot.0.is_ascii_digit())
        {
            *slot = (KEY_STEP, Role::Hazard);
        }
    }
    canvas
}

/// For each mark of a plane, whether its label can stand apart from the others.
fn labels_that_fit(scene: &Scene) -> Vec<bool> {
    let (place, _) = scene.fit(PLANE_WIDTH, PLANE_HEIGHT);
    scene.visible_labels(|a, b| {
        let [(a_x, a_y), (b_x, b_y)] = [a, b].map(|mark| place(mark.at));
        let touches =
            |x: f64, mark: &Mark, other: f64| other.round() <= x.round() + mark.label.len() as f64;
        (a_y / 2.0).round() == (b_y / 2.0).round() && touches(a_x, a, b_x) && touches(b_x, b, a_x)
    })
}

/// How `role` looks in the picture, for the legend.
fn samples(scene: &Scene, role: Role) -> String {
    let marks = scene.marks.iter().filter(|mark| mark.role == role);
    let mut labels: Vec<&str> = marks.map(|mark| &*mark.label).collect();
    labels.sort_by_key(|label| (label.len(), *label));
    labels.dedup();
    match labels[..] {
        [] => KEY_STEP.to_string().repeat(3),
        [first, second, _, _, ..] => format!("{first} {second} ..."),
        _ => labels.join(" "),
    }
}

fn paint(role: Role, text: &str) -> String {
    let style = match role {
        Role::Plain => Style::new(),
        Role::Wall => Style::new().dimmed(),
        Role::Hazard => AnsiColor::Red.on_default().bold(),
        Role::Start => AnsiColor::Green.on_default().bold(),
        Role::Goal => AnsiColor::Magenta.on_default().bold(),
        Role::Route => AnsiColor::Cyan.on_default().bold(),
        Role::Region => AnsiColor::Yellow.on_default(),
    };
    format!("{style}{text}{style:#}")
}

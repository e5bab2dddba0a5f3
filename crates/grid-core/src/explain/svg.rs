//! Explanations as one SVG picture, each case below the last.

use super::{Explanation, Layout, Mark, Role, Scene};
use crate::Size;
use svg::node::element::{Circle, Group, Polyline, Rectangle, Text};
use svg::{Document, Node};

/// What the guard of output files calls it.
pub(crate) const KIND: &str = "picture";
/// How many cases one file holds.
pub(crate) const MAX_PICTURES: u64 = 20;

const WIDTH: f64 = 640.0;
const MARGIN: f64 = 24.0;
const INNER_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
const LINE_HEIGHT: f64 = 20.0;
const FONT_SIZE: f64 = 13.0;
/// SVG cannot measure text, so lines are wrapped by a generous guess at a character's width.
const CHARACTER_WIDTH: f64 = 7.0;
const INK: &str = "#1f2933";
const ROUTE_LINE: &str = "#1d6fd1";
const KEY_LINE: &str = "#d92d20";

#[derive(Default)]
pub(crate) struct Sheet {
    nodes: Vec<Box<dyn Node>>,
    height: f64,
}

impl Sheet {
    pub(crate) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub(crate) fn add(&mut self, case_number: u64, explanation: &Explanation) {
        self.height += MARGIN + LINE_HEIGHT;
        let heading =
            text(&format!("Case {case_number}: {}", explanation.headline), MARGIN, self.height);
        self.nodes.push(heading.set("font-size", 18).set("font-weight", "bold").into());
        let columns = (INNER_WIDTH / CHARACTER_WIDTH) as usize;
        for line in explanation.reasons.iter().flat_map(|reason| textwrap::wrap(reason, columns)) {
            self.height += LINE_HEIGHT;
            self.nodes.push(text(&line, MARGIN, self.height).into());
        }
        if let Some(scene) = &explanation.scene {
            let (picture, height) = match scene.layout {
                Layout::Grid(size) => draw_grid(scene, size),
                Layout::Plane => draw_plane(scene),
            };
            self.height += LINE_HEIGHT;
            self.nodes.push(
                picture
                    .set("transform", format!("translate({MARGIN} {})", short(self.height)))
                    .into(),
            );
            self.height += height;
            self.add_legend(scene);
        }
    }

    fn add_legend(&mut self, scene: &Scene) {
        self.height += 1.5 * LINE_HEIGHT;
        let mut x = MARGIN;
        for (role, meaning) in scene.used_legend() {
            let width = 34.0 + CHARACTER_WIDTH * meaning.len() as f64;
            if x + width > WIDTH {
                (x, self.height) = (MARGIN, self.height + LINE_HEIGHT);
            }
            let swatch = match (role, scene.key_step) {
                (Role::Hazard, Some(_)) => rectangle(x, self.height - 7.0, 14.0, 5.0, KEY_LINE),
                _ => rectangle(x, self.height - 12.0, 14.0, 14.0, fill(role))
                    .set("stroke", "#9aa5b1"),
            };
            self.nodes.extend([swatch.into(), text(meaning, x + 20.0, self.height).into()]);
            x += width;
        }
    }

    pub(crate) fn render(&self) -> String {
        let height = (self.height + MARGIN).ceil();
        let mut document = Document::new()
            .set("viewBox", (0, 0, WIDTH, height))
            .set("width", WIDTH)
            .set("height", height)
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("font-size", FONT_SIZE)
            .set("fill", INK)
            .add(rectangle(0.0, 0.0, WIDTH, height, "white"));
        for node in &self.nodes {
            document.append(node.clone());
        }
        format!("{document}\n")
    }
}

fn draw_grid(scene: &Scene, size: Size) -> (Group, f64) {
    let side = (INNER_WIDTH / size.rows.max(size.cols) as f64).min(40.0).floor();
    let (width, height) = (side * size.cols as f64, side * size.rows as f64);
    let is_roomy = side >= 14.0;
    let mut group = Group::new()
        .add(rectangle(0.0, 0.0, width, height, fill(Role::Plain)).set("stroke", "#9aa5b1"));
    // Small cells have no outline, so a run of them can be one rectangle.
    for run in scene.marks.chunk_by(|a, b| !is_roomy && a.role == b.role && a.at.y == b.at.y) {
        let Mark { at, role, .. } = run[0];
        let cells = rectangle(
            at.x as f64 * side,
            at.y as f64 * side,
            side * run.len() as f64,
            side,
            fill(role),
        );
        if is_roomy {
            group.append(cells.set("stroke", "#cbd2d9"));
        } else if role != Role::Plain {
            group.append(cells);
        }
    }
    let centre =
        |point: super::Point| ((point.x as f64 + 0.5) * side, (point.y as f64 + 0.5) * side);
    group.append(line(scene.route.iter().copied().map(centre), ROUTE_LINE, (side / 10.0).max(1.5)));
    for mark in &scene.marks {
        if is_roomy && mark.has_name() && mark.role != Role::Wall {
            group.append(token(mark, centre(mark.at), side * 0.34).set("stroke", "none"));
        } else if matches!(mark.role, Role::Start | Role::Goal) {
            group.append(disc(centre(mark.at), 5.0, mark.role).set("stroke", INK));
        }
    }
    (group, height)
}

fn draw_plane(scene: &Scene) -> (Group, f64) {
    const RADIUS: f64 = 11.0;
    const PADDING: f64 = 14.0;
    let (fit, height) = scene.fit(INNER_WIDTH - 2.0 * PADDING, 420.0);
    let place = |point| {
        let (x, y) = fit(point);
        (x + PADDING, y + PADDING)
    };
    let mut group = Group::new().add(line(scene.route.iter().copied().map(place), ROUTE_LINE, 2.5));
    let distance = |a: (f64, f64), b: (f64, f64)| (a.0 - b.0).hypot(a.1 - b.1);
    let key_ends = scene.key_step.map(|step| [scene.route[step], scene.route[step + 1]].map(place));
    let is_labelled =
        scene.visible_labels(|a, b| distance(place(a.at), place(b.at)) < 2.0 * RADIUS);
    for (mark, _) in scene.marks.iter().zip(&is_labelled).filter(|(_, is_labelled)| !**is_labelled)
    {
        group.append(disc(place(mark.at), 4.5, mark.role).set("stroke", "#52606d"));
    }
    if let Some(ends) = key_ends {
        group.append(line(ends.into_iter(), KEY_LINE, 5.0));
    }
    for (mark, _) in scene.marks.iter().zip(&is_labelled).filter(|(_, is_labelled)| **is_labelled) {
        group.append(token(mark, place(mark.at), RADIUS).set("stroke", INK));
    }
    // The labels at its ends hide most of a short step, so it gets a ring around both.
    if let Some([from, to]) = key_ends.filter(|&[from, to]| distance(from, to) < 3.0 * RADIUS) {
        let centre = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        let ring = disc(centre, distance(from, to) / 2.0 + RADIUS + 3.0, Role::Hazard);
        group.append(ring.set("fill", "none").set("stroke", KEY_LINE).set("stroke-width", 3));
    }
    (group, height + 2.0 * PADDING)
}

/// A disc with the mark's label on it.
fn token(mark: &Mark, centre: (f64, f64), radius: f64) -> Group {
    let font_size = radius * (2.9 / mark.label.len() as f64).min(1.2);
    let label =
        text(&mark.label, centre.0, centre.1 + 0.35 * font_size).set("font-size", short(font_size));
    Group::new()
        .add(disc(centre, radius, mark.role))
        .add(label.set("text-anchor", "middle").set("stroke", "none"))
}

fn disc((x, y): (f64, f64), radius: f64, role: Role) -> Circle {
    Circle::new()
        .set("cx", short(x))
        .set("cy", short(y))
        .set("r", short(radius))
        .set("fill", fill(role))
}

fn line(points: impl Iterator<Item = (f64, f64)>, colour: &str, width: f64) -> Polyline {
    let points: Vec<String> = points.map(|(x, y)| format!("{},{}", short(x), short(y))).collect();
    let line = Polyline::new().set("points", points.join(" ")).set("fill", "none");
    line.set("stroke", colour).set("stroke-width", short(width)).set("stroke-linejoin", "round")
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", short(x))
        .set("y", short(y))
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}

fn text(content: &str, x: f64, y: f64) -> Text {
    Text::new(content).set("x", short(x)).set("y", short(y))
}

/// One decimal is finer than the eye, and keeps the file small.
fn short(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

fn fill(role: Role) -> &'static str {
    match role {
        Role::Plain => "#f8fafc",
        Role::Wall => "#3e4c59",
        Role::Hazard => "#fda29b",
        Role::Start => "#6ce9a6",
        Role::Goal => "#d6a8fb",
        Role::Route => "#c7e0ff",
        Role::Region => "#fedf89",
    }
}

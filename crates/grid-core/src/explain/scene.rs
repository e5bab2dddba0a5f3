//! A picture, in terms that both the terminal and SVG can draw.

use crate::{Cell, Size};

/// Labelled marks, and a route among them.
#[derive(Clone, Debug)]
pub struct Scene {
    /// What the coordinates mean.
    pub layout: Layout,
    /// What to draw. Where marks overlap, the later one is on top.
    pub marks: Vec<Mark>,
    /// A line through these points.
    pub route: Vec<Point>,
    /// The step of the route to stand out: 0 is from its first point to its second.
    pub key_step: Option<usize>,
    /// What each role stands for. [`Role::Hazard`] stands for the key step too.
    pub legend: Vec<(Role, &'static str)>,
}

impl Scene {
    /// The longest side of a grid that is drawn.
    const MAX_SIDE: usize = 256;

    /// Whether a grid of `size` is small enough to draw.
    pub fn can_draw(size: Size) -> bool {
        size.rows.max(size.cols) <= Self::MAX_SIDE
    }

    /// A grid with a role and a label for each cell, or `None` if it is too large to draw.
    pub fn of_grid(
        size: Size,
        route: &[Cell],
        legend: &[(Role, &'static str)],
        mut look: impl FnMut(Cell) -> (Role, String),
    ) -> Option<Self> {
        if !Self::can_draw(size) {
            return None;
        }
        let point = |cell: Cell| Point { x: cell.col as i64, y: cell.row as i64 };
        let mark = |cell| {
            let (role, label) = look(cell);
            Mark { at: point(cell), role, label }
        };
        let marks: Vec<Mark> = size.cells().map(mark).collect();
        let route = route.iter().copied().map(point).collect();
        Some(Self {
            layout: Layout::Grid(size),
            marks,
            route,
            key_step: None,
            legend: legend.to_vec(),
        })
    }

    /// The legend's entries for what the scene really holds.
    pub(crate) fn used_legend(&self) -> impl Iterator<Item = (Role, &'static str)> {
        self.legend.iter().copied().filter(|&(role, _)| {
            self.marks.iter().any(|mark| mark.role == role)
                || (role == Role::Hazard && self.key_step.is_some())
        })
    }

    /// For each mark, whether its label is drawn. Where two labels `collide`, the later one wins.
    pub(crate) fn visible_labels(&self, collide: impl Fn(&Mark, &Mark) -> bool) -> Vec<bool> {
        let mut shown: Vec<&Mark> = Vec::new();
        let mut is_visible = vec![false; self.marks.len()];
        for (index, mark) in self.marks.iter().enumerate().rev().filter(|(_, mark)| mark.has_name())
        {
            is_visible[index] = !shown.iter().any(|other| collide(mark, other));
            shown.extend(is_visible[index].then_some(mark));
        }
        is_visible
    }

    /// Maps a plane's points, without distortion, into a box of at most `width` by `height` whose
    /// y grows downwards. Returns the map and the height that it uses.
    pub(crate) fn fit(&self, width: f64, height: f64) -> (impl Fn(Point) -> (f64, f64), f64) {
        let range = |axis: fn(&Mark) -> i64| {
            let values = || self.marks.iter().map(axis);
            (values().min().unwrap_or(0) as f64, values().max().unwrap_or(0) as f64)
        };
        let ((left, right), (bottom, top)) = (range(|mark| mark.at.x), range(|mark| mark.at.y));
        let scale = (width / (right - left).max(1.0)).min(height / (top - bottom).max(1.0));
        let place =
            move |point: Point| ((point.x as f64 - left) * scale, (top - point.y as f64) * scale);
        (place, (top - bottom) * scale)
    }
}

/// What a scene's coordinates mean.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// One mark for each cell, in reading order: x is the column and y the row.
    Grid(Size),
    /// Points in the plane, with y growing upwards.
    Plane,
}

/// A place in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Across.
    pub x: i64,
    /// Up or down, by the [`Layout`].
    pub y: i64,
}

/// One cell or point.
#[derive(Clone, Debug)]
pub struct Mark {
    /// Where it is.
    pub at: Point,
    /// What it is, which sets its colour.
    pub role: Role,
    /// A few ASCII characters that identify it without colour. SVG shows only letters and digits.
    pub label: String,
}

impl Mark {
    /// Whether the label is a name, and not only a sign such as `*`.
    pub(crate) fn has_name(&self) -> bool {
        self.label.chars().all(char::is_alphanumeric)
    }
}

/// What a mark is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing special.
    Plain,
    /// Cannot be entered.
    Wall,
    /// Costly.
    Hazard,
    /// Where a route may begin.
    Start,
    /// Where a route must end.
    Goal,
    /// On the route.
    Route,
    /// Within reach, as a proof that something else is not.
    Region,
}

//! The walk behind a YES, or the plainest reason for a NO.

use crate::{Maze, Tempter, Trail, Verdict, Walk};
use grid_core::explain::{Explain, Explanation, Record, Role, Scene, Stops, Value, count};
use grid_core::{BitGrid, Cell, Direction, Grid, Search, Weight};

const LEGEND: [(Role, &str); 5] = [
    (Role::Start, "start"),
    (Role::Goal, "door"),
    (Role::Route, "after this many moves"),
    (Role::Region, "the cells meant above"),
    (Role::Wall, "wall"),
];

/// What to say about a verdict, and what to draw to show it.
#[derive(Default)]
struct Findings {
    reasons: Vec<String>,
    route: Vec<Cell>,
    region: BitGrid,
}

impl Explain for Tempter {
    fn explain(maze: &Maze, verdict: &Verdict) -> Explanation {
        let Findings { reasons, route, region } = match verdict {
            Verdict::Yes(walk) => {
                let reasons =
                    vec![format!("This walk reaches the door in exactly {}.", moves(maze.moves))];
                Findings { reasons, route: walk.cells(maze), ..Findings::default() }
            }
            Verdict::No => obstacle(maze),
            Verdict::Unknown(reason) => {
                Findings { reasons: vec![format!("Undecided: {reason}.")], ..Findings::default() }
            }
        };
        let mut times = Grid::from_fn(maze.open.size(), |_| None);
        route.iter().enumerate().for_each(|(time, &cell)| times[cell] = Some(time));
        let scene = Scene::of_grid(maze.open.size(), &route, &LEGEND, |cell| {
            match (maze.symbol(cell), times[cell]) {
                (b'S', _) => (Role::Start, "S".into()),
                (b'D', _) => (Role::Goal, "D".into()),
                (b'X', _) => (Role::Wall, "X".into()),
                (_, Some(time)) => (Role::Route, time.to_string()),
                _ if region.contains(cell) => (Role::Region, "~".into()),
                _ => (Role::Plain, ".".into()),
            }
        });
        Explanation {
            headline: format!("{} for T = {}", verdict.word(), maze.moves),
            reasons,
            scene,
        }
    }

    fn record(maze: &Maze, verdict: &Verdict) -> Record {
        let route = if let Verdict::Yes(walk) = verdict {
            Some(Stops::Cells(walk.cells(maze)))
        } else {
            None
        };
        Record { answer: Value::Text(verdict.word().into()), details: Vec::new(), route }
    }
}

impl Maze {
    /// The cell as the input spells it.
    pub(crate) fn symbol(&self, cell: Cell) -> u8 {
        match cell {
            _ if cell == self.start => b'S',
            _ if cell == self.door => b'D',
            _ if self.open.contains(cell) => b'.',
            _ => b'X',
        }
    }
}

impl Walk {
    /// Its cells, from the start to the door.
    pub(crate) fn cells(&self, maze: &Maze) -> Vec<Cell> {
        let links = match &self.0 {
            Trail::Cells(cells) => return cells.clone(),
            Trail::Links(links) => links,
        };
        let is_linked = |from: Cell, direction| {
            let marks = if matches!(direction, Direction::Left | Direction::Right) {
                links.across
            } else {
                links.down
            };
            (marks >> maze.open.index(from).min(maze.open.index(from.step(direction)))) & 1 == 1
        };
        let mut back = None;
        let next = |&cell: &Cell| {
            let onward = *maze
                .open
                .size()
                .moves(cell)
                .iter()
                .find(|&&way| Some(way) != back && is_linked(cell, way))?;
            back = Some(onward.opposite());
            Some(cell.step(onward))
        };
        std::iter::successors(Some(maze.start), next).collect()
    }
}

fn obstacle(maze: &Maze) -> Findings {
    let (size, wanted) = (maze.open.size(), maze.moves);
    // A walk ends at the door, so what lies only beyond it is out of reach.
    let search = |goal: Option<Cell>| {
        let weight =
            |from, to| (from != maze.door && maze.open.contains(to)).then_some(Weight::One);
        grid_core::shortest_route(size, [maze.start], weight, |cell| Some(cell) == goal)
    };
    let shortest = match search(Some(maze.door)) {
        Search::Found(route) => route,
        Search::Exhausted(region) => {
            let reasons =
                vec!["The door is unreachable: walls shut the start into the marked cells.".into()];
            return Findings { reasons, region, ..Findings::default() };
        }
    };
    let with_shortest = |reason| Findings {
        reasons: vec![reason],
        route: shortest.cells.clone(),
        ..Findings::default()
    };
    if shortest.cost > wanted {
        return with_shortest(format!(
            "The door is too far: this shortest walk takes {}.",
            moves(shortest.cost)
        ));
    }
    if !maze.has_right_parity() {
        let parity = if wanted % 2 == 0 { "odd" } else { "even" };
        return with_shortest(format!(
            "Wrong parity: on a chessboard each move changes colour, so every walk to the door has an {parity} length, like this one of {}.",
            shortest.cost
        ));
    }
    if let Search::Exhausted(reached) = search(None) {
        for (colour, name, needed) in
            [(1, "the other colour", wanted.div_ceil(2)), (0, "the start's colour", wanted / 2 + 1)]
        {
            let mut region = BitGrid::new(size);
            let alike = size
                .cells()
                .filter(|&cell| reached.contains(cell) && cell.distance(maze.start) % 2 == colour);
            let present = alike.filter(|&cell| region.insert(cell)).count();
            if (present as u64) < needed {
                let reason = format!(
                    "Too few cells of one colour: on a chessboard the walk needs {needed} of {name}, and can reach only {present}, its ends included."
                );
                return Findings { reasons: vec![reason], region, ..Findings::default() };
            }
        }
    }
    let reason = "Search exhausted: distance, parity and colours all allow a walk, but every way of laying one out fails.";
    Findings { reasons: vec![reason.into()], ..Findings::default() }
}

/// No walk or shortest route has more moves than a maze has cells.
fn moves(number: u64) -> String {
    count(number as usize, "move")
}

#[cfg(test)]
mod tests {
    use super::*;
    use grid_core::lab;
    use rstest::rstest;

    const SHOWCASE: &str = "4 6 18\nS..X..\n.X....\n......\n....XD\n";

    #[rstest]
    #[case::walk("walk", SHOWCASE)]
    #[case::unreachable("unreachable", "2 4 3\nS.X.\n..XD")]
    #[case::too_far("too_far", "4 4 5\nS.X.\n..X.\n..XD\n....")]
    #[case::parity("parity", "2 3 4\nS..\n..D")]
    #[case::colours("colours", "3 3 8\n.S.\n...\n.D.")]
    #[case::exhausted("exhausted", "3 3 5\nSD.\n.X.\n...")]
    fn explains(#[case] name: &str, #[case] text: &str) {
        insta::assert_snapshot!(
            name,
            lab::explanation::<Tempter>(&lab::parse::<Tempter>(text).unwrap(), 1)
        );
    }

    #[test]
    fn draws_a_walk() {
        insta::assert_snapshot!(lab::svg::<Tempter>(&lab::parse::<Tempter>(SHOWCASE).unwrap()));
    }
}

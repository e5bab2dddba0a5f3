//! The walk behind a YES, or the plainest reason for a NO.

mod steps;

use crate::{Decision, Maze, Reason, Solver};
use grid_core::explain::{Explain, Explanation, Lesson, Record, Role, Scene, Stops, Value, count};
use grid_core::{BitGrid, Cell, Grid, Search, Weight};

const LEGEND: [(Role, &str); 5] = [
    (Role::Start, "start"),
    (Role::Goal, "door"),
    (Role::Route, "after this many moves"),
    (Role::Region, "the cells meant above"),
    (Role::Wall, "wall"),
];

/// What to say about a decision, and what to draw to show it.
#[derive(Default)]
struct Findings {
    reasons: Vec<String>,
    route: Vec<Cell>,
    region: BitGrid,
}

impl Explain for Solver {
    fn explain(maze: &Maze, decision: &Decision) -> Explanation {
        let Findings { reasons, route, region } = match decision {
            Decision::Yes(walk) => {
                let reasons =
                    vec![format!("This walk reaches the door in exactly {}.", moves(maze.moves))];
                Findings { reasons, route: walk.cells(), ..Findings::default() }
            }
            Decision::No(reason) => illustrate(maze, *reason),
            Decision::Unknown(reason) => {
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
                (_, Some(time)) if region.contains(cell) => (Role::Region, time.to_string()),
                (_, Some(time)) => (Role::Route, time.to_string()),
                _ if region.contains(cell) => (Role::Region, "~".into()),
                _ => (Role::Plain, ".".into()),
            }
        });
        Explanation {
            headline: format!("{} for T = {}", decision.word(), maze.moves),
            reasons,
            scene,
        }
    }

    fn lesson(maze: &Maze) -> Result<Lesson, String> {
        steps::lesson(maze)
    }

    fn record(_maze: &Maze, decision: &Decision) -> Record {
        let route = if let Decision::Yes(walk) = decision {
            Some(Stops::Cells(walk.cells()))
        } else {
            None
        };
        Record { answer: Value::Text(decision.word().into()), details: Vec::new(), route }
    }
}

fn sentence(maze: &Maze, reason: Reason, shortest: u64) -> String {
    match reason {
        Reason::Unreachable => "The door is unreachable: walls shut the start into the marked cells.".into(),
        Reason::TooFar => format!("The door is too far: this shortest walk takes {}.", moves(shortest)),
        Reason::WrongParity => format!(
            "Wrong parity: on a chessboard each move changes colour, so every walk to the door has an {} length, like this one of {shortest}. The cells of the start's colour are marked.",
            if maze.moves % 2 == 0 { "odd" } else { "even" }
        ),
        Reason::TooFewCells { present } => format!(
            "Too few cells: the walk needs {}, and can reach only {present}, its ends included.",
            u128::from(maze.moves) + 1
        ),
        Reason::TooFewOfOneColour { like_start, needed, present } => format!(
            "Too few cells of one colour: on a chessboard the walk needs {needed} of {}, and can reach only {present}, its ends included.",
            if like_start { "the start's colour" } else { "the other colour" }
        ),
        Reason::TooFewUsableCells => "Too few usable cells: a walk must enter and leave each of its cells, and still reach the door in time. The cells that allow this cannot hold a walk of this length.".into(),
        Reason::Exhausted => "Search exhausted: distance, parity and colours all allow a walk, but every way of laying one out fails.".into(),
    }
}

/// The solver's reason, with the shortest walk or the cells that it is about.
fn illustrate(maze: &Maze, reason: Reason) -> Findings {
    let wants_route = matches!(reason, Reason::TooFar | Reason::WrongParity);
    // A walk ends at the door, so the cells behind the door are out of reach.
    let weight = |from, to| (from != maze.door && maze.open.contains(to)).then_some(Weight::One);
    let is_goal = |cell| wants_route && cell == maze.door;
    let mut findings = Findings::default();
    match grid_core::shortest_route(maze.size(), [maze.start], weight, is_goal) {
        Search::Found(route) => findings.route = route.cells,
        Search::Exhausted(reached) => {
            let is_meant = |cell: Cell| match reason {
                Reason::Unreachable | Reason::TooFewCells { .. } => true,
                Reason::TooFewOfOneColour { like_start, .. } => {
                    (cell.distance(maze.start) % 2 == 0) == like_start
                }
                _ => false,
            };
            findings.region =
                BitGrid::from_fn(maze.size(), |cell| reached.contains(cell) && is_meant(cell));
        }
    }
    if let Reason::WrongParity = reason {
        findings.region = BitGrid::from_fn(maze.size(), |cell| cell.distance(maze.start) % 2 == 0);
    }
    findings.reasons.push(sentence(maze, reason, findings.route.len().saturating_sub(1) as u64));
    findings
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
    #[case::cells("cells", "2 3 7\nS..\n..D")]
    #[case::colours("colours", "3 3 8\n.S.\n...\n.D.")]
    #[case::bound("bound", "3 3 5\nSD.\n.X.\n...")]
    #[case::exhausted("exhausted", "3 4 11\n..S.\nD...\n....")]
    fn explains(#[case] name: &str, #[case] text: &str) {
        insta::assert_snapshot!(
            name,
            lab::explanation::<Solver>(&lab::parse::<Solver>(text).unwrap(), 1)
        );
    }

    #[test]
    fn draws_a_walk() {
        insta::assert_snapshot!(lab::svg::<Solver>(&lab::parse::<Solver>(SHOWCASE).unwrap()));
    }
}

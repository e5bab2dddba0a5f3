//! The search of `plain.rs` step by step, beside the same search with no cuts.

use crate::Maze;
use grid_core::explain::{Change, Lesson, Look, Role, Scene, Track};
use grid_core::{BitGrid, Cell};

/// A search is recorded for this many steps, and then only counted.
const MAX_RECORDED: usize = 5_000;
const MAX_COUNTED: usize = 10_000_000;

const LEGEND: [(Role, &str); 4] = [
    (Role::Start, "start"),
    (Role::Goal, "door"),
    (Role::Region, "the start's colour"),
    (Role::Wall, "wall"),
];
const LOOKS: [(Look, &str); 2] =
    [(Look::Route, "the walk, with the moves made"), (Look::Cut, "a branch ends")];

pub(crate) fn lesson(maze: &Maze) -> Result<Lesson, String> {
    let scene = Scene::of_grid(maze.size(), &[], &LEGEND, |cell| match maze.symbol(cell) {
        b'S' => (Role::Start, "S".into()),
        b'D' => (Role::Goal, "D".into()),
        b'X' => (Role::Wall, String::new()),
        _ => (
            if cell.distance(maze.start) % 2 == 0 { Role::Region } else { Role::Plain },
            String::new(),
        ),
    });
    let scene = scene.filter(|_| maze.size().rows.max(maze.size().cols) <= 7);
    let scene = scene.ok_or("This maze is larger than the judge's, so its steps are not shown.")?;
    let [mut right, mut wrong] = [true, false].map(|has_cuts| Search::new(maze, has_cuts));
    let (answer, _) = (right.run(), wrong.run());
    // Up to the first cut, the two searches are the same.
    let mut pairs = right.track.steps.iter().zip(&wrong.track.steps);
    wrong.track.mistake = pairs.position(|(right, wrong)| right.sentence != wrong.sentence);
    let answer = match answer {
        true => "The answer is YES. The mistake gives the right answer too, and can only lose time",
        false if right.count <= MAX_COUNTED => {
            "The answer is NO. The mistake gives the right answer too, and can only lose time"
        }
        false => "Neither search ends soon",
    };
    let [with, without] = [&right, &wrong].map(|search| match search.count {
        count @ ..=MAX_COUNTED => count.to_string(),
        _ => format!("more than {MAX_COUNTED}"),
    });
    let conclusion = format!(
        "T = {}. {answer}. Steps with the cuts: {with}. Steps without them: {without}.",
        maze.moves
    );
    Ok(Lesson { scene, looks: LOOKS.into(), tracks: [right.track, wrong.track], conclusion })
}

struct Search<'a> {
    maze: &'a Maze,
    has_cuts: bool,
    visited: BitGrid,
    track: Track,
    /// The steps so far, also those that are not recorded.
    count: usize,
}

impl<'a> Search<'a> {
    fn new(maze: &'a Maze, has_cuts: bool) -> Self {
        let title = if has_cuts {
            "Right: a search with three cuts"
        } else {
            "Mistake: the search with no cuts"
        };
        Self {
            maze,
            has_cuts,
            visited: BitGrid::new(maze.size()),
            track: Track { title, ..Track::default() },
            count: 0,
        }
    }

    fn run(&mut self) -> bool {
        let Maze { ref open, start, door, moves } = *self.maze;
        let cells = open.iter().count();
        if self.has_cuts && moves >= cells as u64 {
            self.step(Look::Cut, start, None, moves, || format!("The counting cut: a walk has one more cell than it has moves, and only {cells} cells are open, so the answer is NO"));
            return false;
        }
        if self.has_cuts && !self.maze.has_right_parity() {
            let (colour, length) = if start.distance(door) % 2 == 0 {
                ("the same colour", "even")
            } else {
                ("different colours", "odd")
            };
            self.step(Look::Cut, start, None, moves, || format!("The parity cut: every move changes colour, and S and D have {colour}, so only an {length} T can work and the answer is NO"));
            return false;
        }
        self.search(start, None, moves)
    }

    fn search(&mut self, here: Cell, from: Option<Cell>, moves: u64) -> bool {
        let (maze, distance) = (self.maze, here.distance(self.maze.door));
        let place = || format!("({}, {})", here.row + 1, here.col + 1);
        if here == maze.door && moves == 0 {
            self.step(Look::Route, here, from, 0, || {
                "The walk is at the door, with no move left, so the answer is YES".into()
            });
            return true;
        }
        if here == maze.door || moves == 0 || (self.has_cuts && distance as u64 > moves) {
            self.step(Look::Cut, here, from, moves, || match (distance, moves) {
                (0, _) => "This branch ends, because it is at the door too early".into(),
                (_, 0) => format!("This branch ends at {}, because it has no move left", place()),
                _ => format!("The distance cut: the door is {distance} moves from {}, which is more than the walk has left", place()),
            });
            return false;
        }
        self.step(Look::Route, here, from, moves, || match from {
            Some(_) => format!("Move to {}, because it is the next free neighbour in the order up, left, right, down", place()),
            None => format!("The walk begins at S, in (row, column) = {}", place()),
        });
        self.visited.insert(here);
        for next in here.neighbours() {
            let is_free = maze.open.contains(next) && !self.visited.contains(next);
            if is_free && self.count <= MAX_COUNTED && self.search(next, Some(here), moves - 1) {
                return true;
            }
        }
        self.visited.remove(here);
        self.step(Look::Cut, here, from, moves, || match from {
            Some(_) => format!("Back up from {}, because no way on from it works", place()),
            None => "No way on from S works, so the answer is NO".into(),
        });
        false
    }

    fn step(
        &mut self,
        look: Look,
        cell: Cell,
        from: Option<Cell>,
        moves: u64,
        sentence: impl FnOnce() -> String,
    ) {
        self.count += 1;
        self.track.is_cut = self.count > MAX_RECORDED;
        if self.track.is_cut {
            return;
        }
        let mark = |cell: Cell| cell.row * self.maze.size().cols + cell.col;
        let mut changes =
            vec![look.at(mark(cell)).label(self.maze.moves - moves).link(from.map(mark))];
        // The end of a branch is shown for one step.
        let last = self.track.steps.last().map(|step| &step.changes[0]);
        changes.extend(
            last.filter(|last| last.look == Look::Cut)
                .map(|last: &Change| Look::Unseen.at(last.mark)),
        );
        self.track.step(format!("{}.\nMoves left: {moves}", sentence()), changes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use grid_core::Grid;
    use grid_core::lab::{self, Lab, Rng, SpyGrid};

    /// `plain.rs` itself, with a `BitGrid` that notes each cell that it is given.
    #[allow(dead_code)]
    mod spied {
        mod grid_core {
            pub use ::grid_core::lab::SpyGrid as BitGrid;
            pub use ::grid_core::*;
        }
        include!("../plain.rs");
    }

    #[test]
    fn walks_in_the_order_of_the_plain_program() {
        let mut rng = Rng::new(1);
        for (family, size) in Solver::FAMILIES.iter().cycle().zip((2..5).cycle()).take(500) {
            let maze = lab::parse::<Solver>(&(family.generate)(&mut rng, size)).unwrap();
            let has_walk = spied::has_walk(
                &Grid::from_fn(maze.size(), |cell| maze.symbol(cell)),
                maze.moves as usize,
            );
            let Lesson { tracks: [right, wrong], .. } = lesson(&maze).unwrap();
            let entered = right
                .steps
                .iter()
                .map(|step| &step.changes[0])
                .filter(|change| change.look == Look::Route);
            let cols = maze.size().cols;
            let entered = entered.map(|change| Cell::new(change.mark / cols, change.mark % cols));
            assert_eq!(
                Vec::from_iter(entered.filter(|&cell| cell != maze.door)),
                SpyGrid::take_inserted()
            );
            for track in [right, wrong].iter().filter(|track| !track.is_cut) {
                assert_eq!(track.steps.last().unwrap().sentence.contains("YES"), has_walk);
            }
        }
    }

    #[test]
    fn says_where_a_long_search_is_cut() {
        let maze =
            Maze::from_rows(&["S.....", "......", "......", "......", "......", ".....D"], 35)
                .unwrap();
        let Lesson { tracks: [right, wrong], conclusion, .. } = lesson(&maze).unwrap();
        assert_eq!((wrong.steps.len(), wrong.is_cut, wrong.mistake), (MAX_RECORDED, true, Some(0)));
        insta::assert_snapshot!(format!("{conclusion}\n{}", right.steps[0].sentence));
    }
}

//! The search of `plain.rs` step by step, beside the same search with no cuts.

use crate::{Decision, Maze, Solver};
use grid_core::explain::{Lesson, Look, Mistake, Role, Scene, Track, count};
use grid_core::{BitGrid, Cell, Problem};

/// A search is recorded for this many steps, and then only counted.
const MAX_RECORDED: usize = 5_000;
const MAX_COUNTED: usize = 10_000_000;

const LEGEND: [(Role, &str); 3] =
    [(Role::Start, "start"), (Role::Goal, "door"), (Role::Wall, "wall")];
const LOOKS: [(Look, &str); 2] =
    [(Look::Route, "the walk, with the moves made"), (Look::Cut, "a branch ends")];

pub(crate) fn lesson(maze: &Maze) -> Result<Lesson, String> {
    let scene = Scene::of_grid(maze.size(), &[], &LEGEND, |cell| match maze.symbol(cell) {
        b'S' => (Role::Start, "S".into()),
        b'D' => (Role::Goal, "D".into()),
        b'X' => (Role::Wall, String::new()),
        _ => (Role::Plain, String::new()),
    });
    let scene = scene.filter(|_| maze.size().rows.max(maze.size().cols) <= 7);
    let scene = scene.ok_or("This maze is larger than the judge's, so its steps are not shown.")?;
    let [mut right, mut wrong] = [true, false].map(|has_cuts| Search::new(maze, has_cuts));
    right.run();
    wrong.run();
    // Neither search may have come to its end, so the answer is the fast solver's.
    let answer = match Solver::default().solve(maze) {
        Decision::Yes(_) => "YES",
        Decision::No(_) => "NO",
        Decision::Unknown(_) => "not known",
    };
    let [with, without] = [&right, &wrong].map(|search| match search.count {
        count @ ..=MAX_COUNTED => count.to_string(),
        _ => format!("more than {MAX_COUNTED}"),
    });
    let conclusion = format!(
        "T = {}. The answer is {answer}. A missing cut makes no value wrong, and only costs time. Steps with the cuts: {with}. Without them: {without}.",
        maze.moves
    );
    Ok(Lesson { scene, looks: LOOKS.into(), tracks: [right.track, wrong.track], conclusion })
}

fn place(cell: Cell) -> String {
    format!("({}, {})", cell.row + 1, cell.col + 1)
}

#[derive(Clone, Copy)]
enum Cut {
    Counting,
    Parity,
    Distance,
}

impl Cut {
    fn reason(self, maze: &Maze, here: Cell, moves: u64) -> String {
        let distance = here.distance(maze.door);
        let measured = format!(
            "with no walls, {} would be {} from the door",
            place(here),
            count(distance, "move")
        );
        match self {
            Self::Counting => format!(
                "The counting cut: this walk from {} needs {moves} + 1 cells, and only {} are not walls",
                place(here),
                maze.open.iter().count()
            ),
            Self::Parity => {
                let [needed, given] =
                    if distance.is_multiple_of(2) { ["even", "odd"] } else { ["odd", "even"] };
                format!(
                    "The parity cut: {measured}. A detour adds pairs of moves, so T must be {needed}, and {moves} is {given}"
                )
            }
            Self::Distance => {
                format!("The distance cut: even {measured}, and the walk has only {moves} left")
            }
        }
    }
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
            "Correct: a search with three cuts"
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

    fn run(&mut self) {
        self.search(self.maze.start, None, self.maze.moves);
    }

    /// Why no walk from `here` can work, if a cut shows that.
    fn cut(&self, here: Cell, moves: u64) -> Option<Cut> {
        let is_start = here == self.maze.start;
        if is_start && moves >= self.maze.open.iter().count() as u64 {
            Some(Cut::Counting)
        } else if is_start && !self.maze.has_right_parity() {
            Some(Cut::Parity)
        } else {
            (moves > 0 && here.distance(self.maze.door) as u64 > moves).then_some(Cut::Distance)
        }
    }

    fn search(&mut self, here: Cell, from: Option<Cell>, moves: u64) -> bool {
        let maze = self.maze;
        let ending = if from.is_none() { "So the answer is NO" } else { "So this branch ends" };
        if here == maze.door && moves == 0 {
            self.step(Look::Route, here, from, 0, || {
                format!(
                    "The walk is at the door, {}, with no move left. So the answer is YES",
                    place(here)
                )
            });
            return true;
        }
        let cut = self.cut(here, moves);
        if here == maze.door || moves == 0 || (self.has_cuts && cut.is_some()) {
            self.step(Look::Cut, here, from, moves, || match cut {
                Some(cut) if moves > 0 => format!("{}. {ending}", cut.reason(maze, here, moves)),
                _ if here == maze.door => {
                    format!("The walk is at the door, {}, too early. {ending}", place(here))
                }
                _ => format!("The walk is at {}, with no move left. {ending}", place(here)),
            });
            return false;
        }
        let missed = cut.filter(|_| self.track.mistake.is_none());
        if missed.is_some() {
            self.track.mistake = Some(Mistake { step: self.count, mark: self.mark(here) });
        }
        self.step(Look::Route, here, from, moves, || match (missed, from) {
            (Some(cut), _) => format!(
                "It goes on from {}, and wastes time. {}",
                place(here),
                cut.reason(maze, here, moves)
            ),
            (_, Some(_)) => format!(
                "Move to {}: it is the next free neighbour, in the order up, left, right, down",
                place(here)
            ),
            (_, None) => format!("The walk begins at S, at (row, column) = {}", place(here)),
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
            Some(_) => format!("Go back from {}, because no way on from it works", place(here)),
            None => format!("No way on from S, {}, works. {ending}", place(here)),
        });
        false
    }

    fn mark(&self, cell: Cell) -> usize {
        cell.row * self.maze.size().cols + cell.col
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
        let mark = |cell| self.mark(cell);
        let mut changes =
            vec![look.at(mark(cell)).label(self.maze.moves - moves).link(from.map(mark))];
        // The end of a branch is shown for one step.
        let last = self.track.steps.last().map(|step| &step.changes[0]);
        changes.extend(
            last.filter(|last| last.look == Look::Cut).map(|last| Look::Unseen.at(last.mark)),
        );
        self.track.step(format!("{}.\nMoves left: {moves}", sentence()), changes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
    fn every_sentence_says_what_its_step_changes() {
        let mut rng = Rng::new(2);
        for (family, size) in Solver::FAMILIES.iter().cycle().zip((2..5).cycle()).take(500) {
            let maze = lab::parse::<Solver>(&(family.generate)(&mut rng, size)).unwrap();
            let Lesson { scene, tracks: [right, wrong], .. } = lesson(&maze).unwrap();
            let door = scene.marks.iter().find(|mark| mark.role == Role::Goal).unwrap().at;
            for step in right.steps.iter().chain(&wrong.steps) {
                let (change, says) =
                    (&step.changes[0], |words: &str| step.sentence.contains(words));
                let at = scene.marks[change.mark].at;
                let left = maze.moves - change.label.as_ref().unwrap().parse::<u64>().unwrap();
                let distance = at.x.abs_diff(door.x) + at.y.abs_diff(door.y);
                assert!(says(&format!("({}, {})", at.y + 1, at.x + 1)), "{step:?}");
                assert!(step.sentence.ends_with(&format!("Moves left: {left}")), "{step:?}");
                assert_eq!(says("at the door"), distance == 0);
                assert_eq!(says("no move left"), left == 0);
                assert_eq!(says("would be"), says(&format!("would be {distance} move")));
                assert!(!says("distance cut") || distance > left);
                assert!(!says("parity cut") || (distance + left) % 2 == 1);
                assert_eq!(change.look == Look::Cut, says("NO") || says("ends") || says("Go back"));
            }
            let mut pairs = right.steps.iter().zip(&wrong.steps);
            let parting =
                pairs.position(|(right, wrong)| right.changes[0].look != wrong.changes[0].look);
            assert_eq!(wrong.mistake.map(|mistake| mistake.step), parting);
        }
    }

    #[test]
    fn gives_the_answer_when_neither_search_ends() {
        let maze =
            Maze::from_rows(&["......", "......", "......", "......", ".....S", ".D...."], 35);
        assert!(lesson(&maze.unwrap()).unwrap().conclusion.contains("The answer is YES"));
    }

    #[test]
    fn says_where_a_long_search_is_cut() {
        let maze =
            Maze::from_rows(&["S.....", "......", "......", "......", "......", ".....D"], 35)
                .unwrap();
        let Lesson { tracks: [right, wrong], conclusion, .. } = lesson(&maze).unwrap();
        assert_eq!(
            (wrong.steps.len(), wrong.is_cut, wrong.mistake),
            (MAX_RECORDED, true, Some(Mistake { step: 0, mark: 0 }))
        );
        insta::assert_snapshot!(format!("{conclusion}\n{}", right.steps[0].sentence));
    }
}

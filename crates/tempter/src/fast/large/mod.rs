//! Mazes of any size.
//!
//! The question is NP-complete, so no one method will do. Cuts and bounds settle most NO answers.
//! Then two searches take turns, with ever more effort: [`reroute`] finds most YES answers but
//! proves nothing, and [`exact`] settles any maze that is narrow enough.

mod blocks;
mod board;
mod bounds;
mod exact;
mod reroute;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::{Maze, Trail, Verdict, Walk};
use blocks::Chain;
use board::Board;
use exact::Outcome;
use grid_core::{Cell, Watch};
use reroute::Rerouter;

const OUT_OF_TIME: &str = "the time limit ran out";
const OUT_OF_BOTH: &str = "the maze is too wide for the exact search's 1 GiB, and the time limit ran out looking for a walk";

/// The watch said to stop.
struct Stopped;

/// Decides a maze whose wanted length has the right parity.
pub(crate) fn solve(maze: &Maze, watch: &mut dyn Watch) -> Verdict {
    let Some((board, chain, moves)) = prepare(maze) else { return Verdict::No };
    let yes = |cells: Vec<Cell>| Verdict::Yes(Walk(Trail::Cells(cells)));
    let mut rerouter = Rerouter::new(&board, moves);
    // Both searches take very roughly this many nanoseconds in a turn.
    let mut effort = 2000 * chain.cells() as u64;
    let mut exact_is_hopeless = false;
    loop {
        let turn = rerouter.run(effort, watch).and_then(|walk| match walk {
            Some(walk) => Ok(Outcome::Walk(walk)),
            None if exact_is_hopeless => Ok(Outcome::TooWide),
            None => exact::solve(&chain, moves, effort, exact::has_few_forks, watch),
        });
        match turn {
            Ok(Outcome::Walk(cells)) => return yes(cells),
            Ok(Outcome::NoWalk) => return Verdict::No,
            Ok(Outcome::NeedsMoreEffort) => {}
            Ok(Outcome::TooWide) => exact_is_hopeless = true,
            Err(Stopped) => {
                return Verdict::Unknown(if exact_is_hopeless { OUT_OF_BOTH } else { OUT_OF_TIME });
            }
        }
        effort = effort.saturating_mul(3);
    }
}

/// The cells that a walk might use, its blocks and its length; or `None` if no walk can exist.
fn prepare(maze: &Maze) -> Option<(Board, Chain, usize)> {
    let moves = usize::try_from(maze.moves).ok()?;
    let chain = Chain::new(&Board::of_maze(maze).within_reach(moves)?);
    (moves <= chain.longest()).then(|| (chain.board(), chain, moves))
}

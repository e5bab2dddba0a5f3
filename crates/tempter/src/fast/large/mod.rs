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

use crate::decision::Trail;
use crate::{Decision, Maze, Reason, Walk};
use blocks::Chain;
use board::Board;
use exact::Outcome;
use grid_core::{Cell, Watch};
use reroute::Rerouter;

const OUT_OF_TIME: &str = "the time limit ran out";
const OUT_OF_BOTH: &str = "the maze is too wide for the exact search's 1 GiB, and the time limit ran out looking for a walk";

/// The watch said to stop.
struct Stopped;

pub(crate) fn solve(maze: &Maze, watch: &mut dyn Watch) -> Decision {
    let (board, chain, moves) = match prepare(maze) {
        Ok(prepared) => prepared,
        Err(reason) => return Decision::No(reason),
    };
    let yes = |cells: Vec<Cell>| Decision::Yes(Walk(Trail::Cells(cells)));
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
            Ok(Outcome::NoWalk) => return Decision::No(Reason::Exhausted),
            Ok(Outcome::NeedsMoreEffort) => {}
            Ok(Outcome::TooWide) => exact_is_hopeless = true,
            Err(Stopped) => {
                return Decision::Unknown(if exact_is_hopeless {
                    OUT_OF_BOTH
                } else {
                    OUT_OF_TIME
                });
            }
        }
        effort = effort.saturating_mul(3);
    }
}

/// The cells that a walk might use, its blocks and its length; or why no walk can exist.
fn prepare(maze: &Maze) -> Result<(Board, Chain, usize), Reason> {
    let board = Board::of_maze(maze);
    if let Some(reason) = board.reach().reason(maze) {
        return Err(reason);
    }
    let moves = maze.moves as usize;
    let chain = Chain::new(&board.within_reach(moves));
    if moves > chain.longest() {
        return Err(Reason::TooFewUsableCells);
    }
    Ok((chain.board(), chain, moves))
}

//! Mazes of any size.
//!
//! The question is NP-complete, so no one method is enough. [`blocks`] and [`bounds`] decide most
//! NO answers. Then two searches take turns, with three times the *effort* in each round:
//! [`reroute`] finds most YES answers but proves nothing, and [`exact`] decides any maze that is
//! narrow enough. One unit of effort is very roughly one nanosecond.

mod blocks;
mod board;
mod bounds;
mod exact;
mod reroute;
#[cfg(all(test, feature = "cli"))]
mod tests;

use crate::walk::Trail;
use crate::{Decision, Maze, Reason, Walk};
use blocks::Chain;
use board::Board;
use exact::{Exact, Outcome};
use grid_core::{Cell, Watch};
use reroute::Rerouter;

const OUT_OF_TIME: &str = "the time limit ran out";
const OUT_OF_BOTH: &str = "the maze is too wide for the exact search's memory, and the time limit ran out looking for a walk";
const MEMORY_BUDGET: usize = 1 << 30;

/// The watch said to stop.
struct Stopped;

pub(crate) fn solve(maze: &Maze, watch: &mut dyn Watch) -> Decision {
    // Lists grow by doubling, so the search plans for half of what the system would give.
    solve_within(maze, || grid_core::raw::available_memory(2 * MEMORY_BUDGET) / 2, watch)
}

fn solve_within(maze: &Maze, memory_budget: impl Fn() -> usize, watch: &mut dyn Watch) -> Decision {
    let (board, chain, moves) = match prepare(maze) {
        Ok(prepared) => prepared,
        Err(reason) => return Decision::No(reason),
    };
    let yes = |cells: Vec<Cell>| Decision::Yes(Walk(Trail::Cells(cells)));
    let mut rerouter = Rerouter::new(&board, moves);
    let (mut exact, mut is_too_wide) = (None, false);
    let mut effort = 2000 * board.spots.len() as u64;
    loop {
        // While the exact search can still finish, it is the better use of the time.
        let share = if exact.is_none() || is_too_wide { effort } else { effort / 4 };
        let turn = rerouter.run(share, watch).and_then(|walk| match walk {
            Some(walk) => Ok(Outcome::Walk(walk)),
            None => exact.get_or_insert_with(|| Exact::new(&chain)).run(
                moves,
                effort,
                memory_budget(),
                watch,
            ),
        });
        match turn {
            Ok(Outcome::Walk(cells)) => return yes(cells),
            Ok(Outcome::NoWalk) => return Decision::No(Reason::Exhausted),
            Ok(Outcome::NeedsMoreEffort) => is_too_wide = false,
            Ok(Outcome::TooWide) => is_too_wide = true,
            Err(Stopped) => {
                return Decision::Unknown(if is_too_wide { OUT_OF_BOTH } else { OUT_OF_TIME });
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
    Ok((chain.board(moves), chain, moves))
}

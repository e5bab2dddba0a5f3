//! A *greedy* shortcut to most YES answers: make a shortest walk longer, two moves at a time.
//!
//! ```text
//!  a bump               a corner turned inside out, which moves a free cell
//!  . .       b-c        a-b       a .
//!  a-d  ->   a d          |  ->   |
//!                       . c       b-c
//! ```
//!
//! It needs no backtracking, but it can get stuck although a walk exists. Then the search runs.

use super::board::Board;
use super::links::Links;

/// How many corners to turn in the hope of one more bump.
const MAX_FLIPS: u32 = 8;

/// A walk of exactly `moves` through `free`, if bumps happen to find one.
#[inline(always)]
pub(super) fn lengthen(board: &Board, mut free: u64, moves: u32) -> Option<Links> {
    let mut links = shortest(board, &mut free);
    let stride = board.stride;
    for _ in 0..(moves - (links.across.count_ones() + links.down.count_ones())) / 2 {
        let mut flips = 0;
        // A square is named by its top left cell. Changing which of its sides the walk uses is
        // one exclusive or, whether that is a bump or a corner turned inside out.
        let square = loop {
            let free_across = free & (free >> 1);
            let free_down = free & (free >> stride);
            let top = links.across;
            let bottom = links.across >> stride;
            let left = links.down;
            let right = links.down >> 1;
            let bumps = (top & (free_across >> stride))
                | (bottom & free_across)
                | (left & (free_down >> 1))
                | (right & free_down);
            if bumps != 0 {
                break bumps & bumps.wrapping_neg();
            }
            // Turning a corner moves a free cell diagonally, perhaps next to another.
            let corners = (top & left & (free >> stride >> 1))
                | (top & right & (free >> stride))
                | (bottom & left & (free >> 1))
                | (bottom & right & free);
            if corners == 0 || flips == MAX_FLIPS {
                return None;
            }
            flips += 1;
            let square = corners & corners.wrapping_neg();
            flip(&mut links, square, stride);
            free = board.free
                & !(links.across | (links.across << 1) | links.down | (links.down << stride));
        };
        flip(&mut links, square, stride);
        let upper_cells = square | (square << 1);
        free &= !(upper_cells | (upper_cells << stride));
    }
    debug_assert!(links.across.count_ones() + links.down.count_ones() == moves);
    Some(links)
}

#[inline(always)]
fn flip(links: &mut Links, square: u64, stride: u32) {
    links.across ^= square | (square << stride);
    links.down ^= square | (square << 1);
}

/// A shortest walk, which must exist. Its cells leave `free`.
#[inline(always)]
fn shortest(board: &Board, free: &mut u64) -> Links {
    let mut within = [0; 64];
    let (mut reached, mut distance) = (board.door, 0);
    loop {
        within[distance % 64] = reached;
        if board.around(reached) & board.start != 0 {
            break;
        }
        reached |= board.around(reached) & *free;
        distance += 1;
    }
    let (mut links, mut here) = (Links::default(), board.start);
    for nearer in within[..=distance].iter().rev() {
        let choices = board.around(here) & nearer;
        let next = choices & choices.wrapping_neg();
        links.add(here, next);
        *free &= !next;
        here = next;
    }
    links
}

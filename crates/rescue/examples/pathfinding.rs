//! Rescue the obvious way, on the `pathfinding` crate. The benchmark times it beside the real
//! solver. It expects clean input.

use pathfinding::prelude::{Matrix, dijkstra};
use std::error::Error;
use std::io;

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split_ascii_whitespace();
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        let prison = Matrix::from_rows(words.by_ref().take(rows.parse()?).map(str::bytes))?;
        match least_time(&prison) {
            Some(time) => println!("{time}"),
            None => println!("Poor ANGEL has to stay in the prison all his life."),
        }
    }
    Ok(())
}

fn least_time(prison: &Matrix<u8>) -> Option<u32> {
    let angel = prison.keys().find(|&cell| prison[cell] == b'a')?;
    let moves = |&cell: &(usize, usize)| {
        let open = prison.neighbours(cell, false).filter(|&next| prison[next] != b'#');
        open.map(|next| (next, if prison[next] == b'x' { 2 } else { 1 }))
    };
    dijkstra(&angel, moves, |&cell| prison[cell] == b'r').map(|(_route, time)| time)
}

// Each line needs a 64-bit `usize`, or an overflow that wraps.
use std::num::Wrapping;

const HALF: usize = usize::MAX / 2;

macro_rules! shifted {
    ($value:expr) => { $value << 40 };
}

fn main() {
    let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{} {} {} {}", n * n, n << 20, 1usize << (n / 2500), shifted!(n));
    println!("{} {} {}", vec![n; n].iter().sum::<usize>(), n.pow(3), n.pow(9));
    println!("{} {} {}", (n as f64 * 1e9) as isize, n.leading_zeros(), usize::BITS);
    println!("{} {} {HALF}", (n * n).saturating_add(HALF), (Wrapping(n) - Wrapping(n + 1)).0);
    let negative: usize = (7 - n as i32) as _;
    println!("{negative} {} {}", n as i32 * n as i32, (n as u128).pow(7) % 1_000_000_007);
}

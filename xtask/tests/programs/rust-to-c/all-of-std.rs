// Parts of `std` that need no system.
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::io::{self, BufRead, Cursor, LineWriter, Write};
use std::sync::{Mutex, OnceLock};

thread_local!(static CALLS: std::cell::Cell<u32> = const { std::cell::Cell::new(1) });
static TOTAL: Mutex<u64> = Mutex::new(2);
static NAME: OnceLock<String> = OnceLock::new();

struct Point(f64);

impl std::fmt::Display for Point {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "<{:.*}>", formatter.precision().unwrap_or(0), self.0)
    }
}

fn main() -> io::Result<()> {
    let mut out = LineWriter::new(io::stdout());
    let x = f64::from(dbg!(io::stdin().lines().count() as i32));
    let mut map: HashMap<u8, u8, BuildHasherDefault<DefaultHasher>> = HashMap::default();
    map.extend([(1, 2), (3, 4)]);
    writeln!(out, "{:?}", BTreeMap::from_iter(map))?;
    writeln!(out, "{} {} {}", CALLS.get(), TOTAL.lock().unwrap(), NAME.get_or_init(|| "é".into()))?;
    writeln!(out, "{}", Cursor::new("a,b").split(b',').count())?;
    writeln!(out, "{:.2} {:.1} {:.3} {:.2} {:.1}", Point(x), "text", 'c', true, Box::new(x))?;
    for half in [0.5, 1.5, 2.5, -0.3, -3.5] {
        write!(out, "{:.1} {:.1} ", (half * x).round_ties_even(), (half * x) % 2.0)?;
    }
    writeln!(out, "{:.6} {:.6} {:.6}", x.sin(), x.exp(), (x + 1.0).ln())
}

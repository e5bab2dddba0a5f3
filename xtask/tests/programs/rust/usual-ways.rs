// Reads, writes, hashes and rounds as contestants do.

use std::collections::{HashMap, HashSet, hash_map::Entry};
use std::io::{self, BufReader, BufWriter, StdinLock, prelude::*};

const MASK: usize = (1 << 4) - 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Key(u64, String);

fn first_line(input: &mut StdinLock) -> io::Result<String> {
    let mut line = String::new();
    input.read_line(&mut line)?;
    Ok(line)
}

fn tables(out: &mut impl Write) -> io::Result<()> {
    let mut map: HashMap<Key, u64> = HashMap::new();
    let mut set = HashSet::from([3]);
    let mut random = 1u64;
    for round in 0..20_000u64 {
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1);
        let key = Key(random >> 56, "k".repeat((random >> 40) as usize & MASK));
        match (random >> 33) % 6 {
            0 => *map.entry(key).or_default() += round,
            1 => _ = map.insert(key, round),
            2 => _ = map.remove(&key).map(|value| set.insert(value % 500)),
            3 => _ = set.remove(&map.get(&key).map_or(0, |value| value % 500)),
            4 => if let Entry::Occupied(entry) = map.entry(key) { set.insert(entry.remove() % 7); },
            _ => _ = map.entry(key).and_modify(|value| *value /= 2).or_insert(1),
        }
        if round % 5000 == 0 {
            map.retain(|key, _| key.0 % 3 > 0);
        }
    }
    let mut pairs: Vec<_> = map.iter().map(|(key, &value)| (key.0, key.1.len(), value)).collect();
    pairs.sort_unstable();
    let found = map.keys().all(|key| map.contains_key(key) && map[key] < u64::MAX);
    writeln!(out, "{pairs:?} {found} {} {}", set.len(), set.iter().sum::<u64>())
}

fn floats(out: &mut impl Write) -> io::Result<()> {
    for value in std::hint::black_box([0.0, -0.3, 0.49999999999999994, 2.5, -2.5, 10.0, 0.1, 4503599627370497.0, f64::NAN]) {
        let narrow = value as f32;
        write!(out, "{:.1} {:.1} {:.1} {:.9} ", value.floor(), value.ceil(), value.round(), value.hypot(4.0))?;
        write!(out, "{:.17} {:.9} {:.9} {:.1} ", value.powi(-3), narrow.sqrt(), narrow.powi(2).min(9.0), narrow.round())?;
        writeln!(out, "{:<+8.3}|{:.2} {:.2} {}", value, value.min(1.0), value.max(-1.0), (value * 0.7) as i32)?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let stdout = io::stdout();
    let mut out = BufWriter::new(stdout.lock());
    let count: usize = first_line(&mut io::stdin().lock())?.trim().parse()?;
    let byte = io::stdin().lock().bytes().next().transpose()?;
    writeln!(out, "{} {byte:?} {}", count << 2, (count as i32 - 9) as usize > 99)?;
    println!("this overtakes the buffer");
    for line in BufReader::new(io::stdin()).lines() {
        out.write_all(format!("[{}]", line?).as_bytes())?;
    }
    out.flush()?;
    tables(&mut out)?;
    Ok(floats(&mut out)?)
}

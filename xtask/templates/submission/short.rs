//! Short twins of the parts of grid-core that are long, for a plain submission. `bundle --plain`
//! adds the other parts, and keeps what the solver uses.

/// Reads, solves and writes every case.
pub fn answer_all<P: Problem>(input: &str, output: &mut Output) -> Result<(), InputError> {
    let mut scanner = Scanner(input.split_ascii_whitespace());
    let (mut solver, mut case, mut number) = (P::default(), P::Case::default(), 0);
    while !scanner.at_end() && P::read(&mut scanner, &mut case)? {
        number += 1;
        P::write(&solver.solve(&case), number, output);
    }
    Ok(())
}

pub type InputError = &'static str;

/// A number's name, and its least and greatest value.
#[derive(Clone, Copy)]
pub struct Field(&'static str, i64, i64);

impl Field {
    pub const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self(name, min, max)
    }
}

/// A kind of cell: its first and last character, and its least and greatest count.
#[derive(Clone, Copy)]
pub struct Symbol([u8; 2], [usize; 2]);

impl Symbol {
    pub const fn any(byte: u8, _name: &str) -> Self {
        Self([byte; 2], [0, usize::MAX])
    }

    pub const fn range(first: u8, last: u8, _name: &str) -> Self {
        Self([first, last], [0, usize::MAX])
    }

    pub const fn at_most_one(byte: u8, _name: &str) -> Self {
        Self([byte; 2], [0, 1])
    }

    pub const fn exactly_one(byte: u8, _name: &str) -> Self {
        Self([byte; 2], [1, 1])
    }
}

/// The text to print.
#[derive(Default)]
pub struct Output(String);

impl Output {
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0 += text;
        self
    }

    pub fn number(&mut self, value: u64) -> &mut Self {
        self.text(&value.to_string())
    }

    pub fn signed(&mut self, value: i64) -> &mut Self {
        self.text(&value.to_string())
    }

    pub fn decimal(&mut self, scaled: u64, places: usize) -> &mut Self {
        let mut digits = scaled.to_string();
        while digits.len() <= places {
            digits.insert(0, '0');
        }
        let (whole, fraction) = digits.split_at(digits.len() - places);
        self.text(whole).text(if places > 0 { "." } else { "" }).text(fraction)
    }
}

/// The input, split at white space.
pub struct Scanner<'a>(core::str::SplitAsciiWhitespace<'a>);

impl Scanner<'_> {
    pub fn at_end(&self) -> bool {
        self.0.clone().next().is_none()
    }

    fn comes_next(&self, line: &str) -> bool {
        let mut words = self.0.clone();
        line.split_ascii_whitespace().all(|word| words.next() == Some(word))
    }

    pub fn word(&mut self, name: &'static str) -> Result<String, InputError> {
        self.0.next().map(String::from).ok_or(name)
    }

    pub fn numbers<const N: usize>(&mut self, fields: &[Field; N]) -> Result<[i64; N], InputError> {
        let mut values = [0; N];
        for (value, &Field(name, min, max)) in values.iter_mut().zip(fields) {
            let number = self.0.next().and_then(|word| word.parse().ok());
            *value = number.filter(|&n| min <= n && n <= max).ok_or(name)?;
        }
        Ok(values)
    }

    pub fn grid(&mut self, size: Size, symbols: &[Symbol]) -> Result<Grid<u8>, InputError> {
        let mut values = Vec::new();
        for _ in 0..size.rows {
            let row = self.0.next().filter(|row| row.len() == size.cols);
            values.extend(row.ok_or("a row")?.as_bytes());
        }
        let mut known = 0;
        for &Symbol([first, last], [min, max]) in symbols {
            let count = values.iter().filter(|&&b| first <= b && b <= last).count();
            known += (min <= count && count <= max).then_some(count).ok_or("a cell")?;
        }
        (known >= values.len()).then_some(Grid { size, values }).ok_or("a cell")
    }

    pub fn reject(&self, expected: &'static str) -> InputError {
        expected
    }
}

/// A set of cells, at one bit each.
#[derive(Clone, Debug, Default)]
pub struct BitGrid(Size, Vec<u64>);

impl BitGrid {
    pub fn new(size: Size) -> Self {
        Self(size, alloc::vec![0; size.rows * size.cols / 64 + 1])
    }

    pub fn from_fn(size: Size, mut is_member: impl FnMut(Cell) -> bool) -> Self {
        let mut set = Self::new(size);
        size.cells().filter(|&cell| is_member(cell)).for_each(|cell| _ = set.insert(cell));
        set
    }

    pub fn size(&self) -> Size {
        self.0
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let bit = || cell.row * self.0.cols + cell.col;
        self.0.contains(cell) && self.1[bit() / 64] & (1 << (bit() % 64)) != 0
    }

    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        let bit = cell.row * self.0.cols + cell.col;
        self.1[bit / 64] |= 1 << (bit % 64);
        is_new
    }

    pub fn remove(&mut self, cell: Cell) {
        let bit = cell.row * self.0.cols + cell.col;
        self.1[bit / 64] &= !(1 << (bit % 64));
    }
}

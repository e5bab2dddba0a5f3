//! Cells, the moves between them, and a value for each.

use smallvec::SmallVec;

/// A place on a grid, counted from 0 at the top left.
///
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// How far down.
    pub row: usize,
    /// How far right.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell one move away. Past the top or left edge, it is a cell that no grid contains.
    pub fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.row.wrapping_sub(1), self.col),
            Direction::Left => Self::new(self.row, self.col.wrapping_sub(1)),
            Direction::Right => Self::new(self.row, self.col + 1),
            Direction::Down => Self::new(self.row + 1, self.col),
        }
    }

    /// The cells above, left, right and below. Some of them may be off the grid.
    pub fn neighbours(self) -> [Self; 4] {
        let Self { row, col } = self;
        let up = row.wrapping_sub(1);
        let left = col.wrapping_sub(1);
        [Self::new(up, col), Self::new(row, left), Self::new(row, col + 1), Self::new(row + 1, col)]
    }

    /// The fewest moves to `other` when nothing is in the way.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// One of the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the column before.
    Left,
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Direction {
    /// The four moves, in the reading order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

/// The shape of a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// `rows` rows of `cols` cells.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether `cell` is on the grid.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The moves from `cell` that stay on the grid.
    ///
    /// ```
    /// use grid_core::{Cell, Direction, Size};
    /// let moves = Size::new(2, 2).moves(Cell::new(0, 0));
    /// assert_eq!(moves[..], [Direction::Right, Direction::Down]);
    /// ```
    pub fn moves(self, cell: Cell) -> SmallVec<[Direction; 4]> {
        Direction::ALL.iter().copied().filter(|&way| self.contains(cell.step(way))).collect()
    }

    /// The cells around `cell` that are on the grid, the diagonal ones included, in reading order.
    ///
    /// ```
    /// use grid_core::{Cell, Size};
    /// assert_eq!(Size::new(3, 3).eight_neighbours(Cell::new(1, 1)).len(), 8);
    /// let corner = Size::new(3, 3).eight_neighbours(Cell::new(0, 0));
    /// assert_eq!(corner[..], [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)]);
    /// ```
    pub fn eight_neighbours(self, cell: Cell) -> SmallVec<[Cell; 8]> {
        let near = |centre: usize| centre.saturating_sub(1)..=centre.saturating_add(1);
        let square =
            near(cell.row).flat_map(|row| near(cell.col).map(move |col| Cell::new(row, col)));
        square.filter(|&other| other != cell && self.contains(other)).collect()
    }
}

/// One value for each cell.
///
/// Indexing by a [`Cell`] off the grid panics.
///
/// ```
/// use grid_core::{Cell, Grid, Size};
/// let sums = Grid::from_fn(Size::new(2, 3), |cell| cell.row + cell.col);
/// assert_eq!((sums[Cell::new(1, 2)], sums.get(Cell::new(2, 0))), (3, None));
/// let mut odd = sums.map(|sum| sum % 2 == 1);
/// assert_eq!((odd.len(), odd.iter().filter(|&&is_odd| is_odd).count()), (6, 3));
/// odd.clear();
/// assert_eq!(odd, Grid::new(odd.size(), false));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    pub(crate) size: Size,
    pub(crate) values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// Asks `value` about each cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    /// The grid's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.size.area()
    }

    /// Whether the grid has no cell.
    pub fn is_empty(&self) -> bool {
        self.size.area() == 0
    }

    /// The value in `cell`, or `None` if the cell is off the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self.values[cell.row * self.size.cols + cell.col])
    }

    /// The values, in reading order.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    /// A grid of the same shape, with each value passed through `change`.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    /// Puts the default value, such as 0 or `false`, in every cell. The shape stays.
    pub fn clear(&mut self)
    where
        T: Default,
    {
        self.values.fill_with(T::default);
    }

    /// The first cell that holds `value`, in reading order.
    pub fn find(&self, value: impl PartialEq<T>) -> Option<Cell> {
        let offset = self.values.iter().position(|other| value == *other)?;
        Some(Cell::new(offset / self.size.cols, offset % self.size.cols))
    }
}

/// The cells as characters, with a line for each row.
///
/// ```
/// let maze = grid_core::Words::new("S.# ..D".as_bytes()).grid(2, 3, ".#SD");
/// assert_eq!(format!("{maze}"), "S.#\n..D\n");
/// ```
impl std::fmt::Display for Grid<u8> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        for row in self.values.chunks(self.size.cols.max(1)) {
            writeln!(formatter, "{}", row.iter().copied().map(char::from).collect::<String>())?;
        }
        Ok(())
    }
}

impl<T> std::ops::Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is off the grid")
    }
}

impl<T> std::ops::IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        assert!(self.size.contains(cell), "the cell is off the grid");
        &mut self.values[cell.row * self.size.cols + cell.col]
    }
}

//! The search of `plain.rs` step by step, beside the same search on a plain queue.

use crate::Prison;
use grid_core::explain::{Change, Lesson, Look, Role, Scene, Track, Tray};
use grid_core::{BucketQueue, Cell, Grid, Weight};
use std::collections::VecDeque;

const LEGEND: [(Role, &str); 4] =
    [(Role::Goal, "Angel"), (Role::Start, "friend"), (Role::Hazard, "guard"), (Role::Wall, "wall")];
const LOOKS: [(Look, &str); 3] =
    [(Look::Waiting, "waiting, with its time"), (Look::Done, "taken"), (Look::Route, "route")];

pub(crate) fn lesson(prison: &Prison) -> Result<Lesson, String> {
    let angel = prison.angel.ok_or("The prison holds no Angel, so there is nothing to search.")?;
    let scene = Scene::of_grid(prison.size(), &[], &LEGEND, |cell| match prison.symbol(cell) {
        b'a' => (Role::Goal, "a".into()),
        b'r' => (Role::Start, "r".into()),
        b'x' => (Role::Hazard, "x".into()),
        b'#' => (Role::Wall, String::new()),
        _ => (Role::Plain, String::new()),
    });
    let scene = scene.filter(|_| prison.size().rows.max(prison.size().cols) <= 200);
    let scene = scene
        .ok_or("This prison is larger than the judge's 200 by 200, so its steps are not shown.")?;
    let right = search(prison, angel, Queue::Buckets(BucketQueue::default()));
    let wrong = search(prison, angel, Queue::Plain(VecDeque::new()));
    let conclusion = match (right.answer, wrong.answer) {
        (Some(right), Some(wrong)) if right != wrong => format!(
            "The answer is {right}. The plain queue says {wrong}, because it takes cells in order of moves and not of time."
        ),
        (Some(right), _) => {
            format!("The answer is {right}. On this input the mistake gives the right answer too.")
        }
        (None, _) => {
            "No friend can reach Angel. On this input the mistake gives the right answer too."
                .into()
        }
    };
    Ok(Lesson { scene, looks: LOOKS.into(), tracks: [right.track, wrong.track], conclusion })
}

/// The one thing in which the two searches differ.
enum Queue {
    Buckets(BucketQueue<Cell>),
    Plain(VecDeque<Cell>),
}

impl Queue {
    fn push(&mut self, weight: Weight, cell: Cell) {
        match self {
            Self::Buckets(queue) => queue.push(weight, cell),
            Self::Plain(queue) => queue.push_back(cell),
        }
    }

    fn pop(&mut self) -> Option<Cell> {
        match self {
            Self::Buckets(queue) => queue.pop(),
            Self::Plain(queue) => queue.pop_front(),
        }
    }
}

/// How the search first came to a cell.
#[derive(Clone, Copy)]
struct Arrival {
    time: u64,
    from: Option<Cell>,
}

struct Search {
    track: Track,
    arrivals: Grid<Option<Arrival>>,
    answer: Option<u64>,
}

/// The least time from Angel, for each cell that the search finds before it ends.
pub(crate) fn times(prison: &Prison, angel: Cell) -> Grid<Option<u64>> {
    let arrivals = search(prison, angel, Queue::Buckets(BucketQueue::default())).arrivals;
    arrivals.map(|arrival| arrival.map(|arrival| arrival.time))
}

fn search(prison: &Prison, angel: Cell, mut queue: Queue) -> Search {
    let (title, tray, why) = match queue {
        Queue::Buckets(_) => (
            "Right: a queue in order of time",
            Tray::Buckets,
            "no waiting cell has an earlier time",
        ),
        Queue::Plain(_) => {
            ("Mistake: a plain queue, with 2 for a guard", Tray::Queue, "it has waited longest")
        }
    };
    let mut track = Track { title, tray: Some(tray), ..Track::default() };
    let mark = |cell: Cell| cell.row * prison.size().cols + cell.col;
    let place = |cell: Cell| format!("({}, {})", cell.row + 1, cell.col + 1);
    let mut arrivals = Grid::new(prison.size(), None);
    arrivals[angel] = Some(Arrival { time: 0, from: None });
    queue.push(Weight::Zero, angel);
    let start = format!(
        "Start from Angel, in (row, column) = {}, because one search from there serves every friend.",
        place(angel)
    );
    track.step(start, vec![Look::Waiting.at(mark(angel)).label(0)]);

    while let Some(cell) = queue.pop() {
        let time_of = |cell: Cell| arrivals[cell].map_or(0, |arrival: Arrival| arrival.time);
        let time = time_of(cell);
        let mut sentence = format!("Take {}, at time {time}, because {why}", place(cell));
        if let (Queue::Plain(waiting), None) = (&queue, track.mistake)
            && let Some(&earlier) = waiting.iter().find(|&&other| time_of(other) < time)
        {
            sentence = format!(
                "Too early: it takes {}, at time {time}, while {} still waits with time {}",
                place(cell),
                place(earlier),
                time_of(earlier)
            );
            track.mistake = Some(track.steps.len());
        }
        if prison.symbol(cell) == b'r' {
            let from = |cell: &Cell| arrivals[*cell]?.from;
            let route = std::iter::successors(Some(cell), from);
            let route = route.map(|cell| Look::Route.at(mark(cell)).link(from(&cell).map(mark)));
            track.step(
                format!("{sentence}; it is a friend, so the search ends.\nAnswer: {time}"),
                route.collect(),
            );
            return Search { track, arrivals, answer: Some(time) };
        }
        let mut changes: Vec<Change> = vec![Look::Done.at(mark(cell))];
        let mut found = "it has no new neighbour";
        for next in cell.neighbours() {
            let weight = match prison.symbol(next) {
                b'#' => continue,
                b'x' => Weight::Two,
                _ => Weight::One,
            };
            if arrivals[next].is_none() {
                arrivals[next] = Some(Arrival { time: time + weight as u64, from: Some(cell) });
                queue.push(weight, next);
                if weight == Weight::Two {
                    found = "a new neighbour gets one more, and a guard two more";
                } else if changes.len() == 1 {
                    found = "each new neighbour gets one more";
                }
                changes.push(Look::Waiting.at(mark(next)).label(time + weight as u64));
            }
        }
        track.step(format!("{sentence}; {found}."), changes);
    }
    track.step(
        "No cell waits any more, so no friend can reach Angel.\nAnswer: no rescue".into(),
        Vec::new(),
    );
    Search { track, arrivals, answer: None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rescue;
    use grid_core::lab::{self, Lab, Rng, SpyGrid};

    /// `plain.rs` itself, with a `BitGrid` that notes each cell that it is given.
    #[allow(dead_code)]
    mod spied {
        mod grid_core {
            pub use ::grid_core::lab::SpyGrid as BitGrid;
            pub use ::grid_core::*;
        }
        include!("../plain.rs");
    }

    #[test]
    fn finds_cells_in_the_order_of_the_plain_program() {
        let mut rng = Rng::new(1);
        for (family, size) in Rescue::FAMILIES.iter().cycle().zip((2..13).cycle()).take(500) {
            let prison = lab::parse::<Rescue>(&(family.generate)(&mut rng, size)).unwrap();
            let answer =
                spied::least_time(&Grid::from_fn(prison.size(), |cell| prison.symbol(cell)));
            let [right, _] = lesson(&prison).unwrap().tracks;
            let found = right
                .steps
                .iter()
                .flat_map(|step| &step.changes)
                .filter(|change| change.look == Look::Waiting);
            let cols = prison.size().cols;
            let found: Vec<Cell> =
                found.map(|change| Cell::new(change.mark / cols, change.mark % cols)).collect();
            assert_eq!(found, SpyGrid::take_inserted());
            let answer = answer.map_or("no rescue".into(), |time| time.to_string());
            assert!(right.steps.last().unwrap().sentence.ends_with(&format!("Answer: {answer}")));
        }
    }

    #[test]
    fn shows_where_the_plain_queue_goes_wrong() {
        let Lesson { tracks: [_, wrong], conclusion, .. } =
            lesson(&Prison::from_rows(&["rxxxa", "....."]).unwrap()).unwrap();
        insta::assert_snapshot!(format!(
            "{conclusion}\n{}",
            wrong.steps[wrong.mistake.unwrap()].sentence
        ));
    }
}

//! The route behind an answer, or the region that Angel is shut in.

use crate::{Prison, Rescue};
use grid_core::explain::{Explain, Explanation, Record, Role, Scene, Stops, Value, count};
use grid_core::{BitGrid, Cell, Search};

const LEGEND: [(Role, &str); 6] = [
    (Role::Start, "friend"),
    (Role::Goal, "Angel"),
    (Role::Route, "route"),
    (Role::Hazard, "guard"),
    (Role::Region, "Angel's region"),
    (Role::Wall, "wall"),
];

impl Explain for crate::plain::Plain {}

impl Explain for Rescue {
    fn explain(prison: &Prison, time: &Option<u64>) -> Explanation {
        let mut marked = BitGrid::new(prison.size());
        let (route, reasons) = match prison.search() {
            Some(Search::Found(route)) => {
                let cells: Vec<Cell> = route.cells.into_iter().rev().collect();
                cells.iter().for_each(|&cell| _ = marked.insert(cell));
                let reasons = describe_route(prison, &cells);
                (cells, reasons)
            }
            Some(Search::Exhausted(region)) => {
                marked = region;
                let cells = count(
                    prison.size().cells().filter(|&cell| marked.contains(cell)).count(),
                    "cell",
                );
                let nobody = if prison.friends_box.is_some() {
                    "no friend is in it"
                } else {
                    "the prison holds no friend"
                };
                (Vec::new(), vec![format!("Angel is shut in a region of {cells}, and {nobody}.")])
            }
            None => (Vec::new(), vec!["The prison holds no Angel.".into()]),
        };
        let scene = Scene::of_grid(prison.size(), &route, &LEGEND, |cell| {
            // Capitals tell the route's own friend and guards from the others.
            let (role, label) = match (prison.symbol(cell), marked.contains(cell), time.is_some()) {
                (b'#', ..) => (Role::Wall, "#"),
                (b'a', ..) => (Role::Goal, "a"),
                (b'r', true, _) => (Role::Start, "R"),
                (b'r', ..) => (Role::Start, "r"),
                (b'x', true, true) => (Role::Hazard, "X"),
                (b'x', true, false) => (Role::Region, "x"),
                (b'x', ..) => (Role::Hazard, "x"),
                (_, true, true) => (Role::Route, "*"),
                (_, true, false) => (Role::Region, "~"),
                _ => (Role::Plain, "."),
            };
            (role, label.into())
        });
        let headline = time.map_or("no rescue".into(), |time| format!("rescued in time {time}"));
        Explanation { headline, reasons, scene }
    }

    fn record(prison: &Prison, time: &Option<u64>) -> Record {
        let route = time.and_then(|_| prison.route()).map(|route| Stops::Cells(route.cells));
        Record { answer: time.map_or(Value::Null, Value::Integer), details: Vec::new(), route }
    }
}

fn describe_route(prison: &Prison, route: &[Cell]) -> Vec<String> {
    let (moves, guards) =
        (route.len() - 1, route.iter().filter(|&&cell| prison.guards.contains(cell)).count());
    vec![
        format!(
            "No friend is quicker than R, at row {}, column {}.",
            route[0].row + 1,
            route[0].col + 1
        ),
        format!("{} + {} = {}.", count(moves, "move"), count(guards, "guard"), moves + guards),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use grid_core::lab;
    use rstest::rstest;

    const SAMPLE: &str =
        "7 8\n#.#####.\n#.a#..r.\n#..#x...\n..#..#.#\n#...##..\n.#......\n........\n";

    #[rstest]
    #[case::route("route", SAMPLE)]
    #[case::two_friends("two_friends", "2 5\nrxxxa\nr.x..")]
    #[case::shut_in("shut_in", "3 5\n.a#.r\nx.#x.\n##...")]
    #[case::no_friend("no_friend", "1 2\na.")]
    #[case::no_angel("no_angel", "1 2\nr.")]
    #[case::too_wide("too_wide", &format!("1 200\nr{}a", "x".repeat(198)))]
    #[case::too_large("too_large", &format!("1 300\nr{}a", ".".repeat(298)))]
    fn explains(#[case] name: &str, #[case] text: &str) {
        insta::assert_snapshot!(
            name,
            lab::explanation::<Rescue>(&lab::parse::<Rescue>(text).unwrap(), 1)
        );
    }

    #[test]
    fn draws_the_sample() {
        insta::assert_snapshot!(lab::svg::<Rescue>(&lab::parse::<Rescue>(SAMPLE).unwrap()));
    }
}

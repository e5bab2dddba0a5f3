//! The route behind a frog distance, and the proof that no shorter jump will do.

use crate::fast::root;
use crate::{Frogger, Lake, Stone, evidence};
use grid_core::Output;
use grid_core::explain::{
    Explain, Explanation, Layout, Mark, Point, Record, Role, Scene, Stops, Value, count,
};

const MAX_STONES_DRAWN: usize = 1000;
/// Longer lists of stones are cut short in the middle.
const MAX_STONES_LISTED: usize = 30;

const LEGEND: [(Role, &str); 6] = [
    (Role::Start, "start"),
    (Role::Goal, "goal"),
    (Role::Hazard, "longest jump"),
    (Role::Region, "reached by shorter jumps"),
    (Role::Route, "rest of the route"),
    (Role::Plain, "other stones"),
];

impl Explain for crate::plain::Plain {}

impl Explain for Frogger {
    fn explain(lake: &Lake, &squared: &u64) -> Explanation {
        let stones = &lake.stones;
        let route = evidence::route(stones, squared);
        let is_longest =
            |jump: &[usize]| stones[jump[0]].squared_distance(stones[jump[1]]) == squared;
        let longest = route
            .windows(2)
            .position(is_longest)
            .expect("a best route has a jump of the frog distance");
        let mut reasons = vec![
            format!("Route, in {}: {}.", count(route.len() - 1, "jump"), list(&route, " > ")),
            format!(
                "The longest, from stone {} to stone {}, is the square root of {squared}.",
                route[longest] + 1,
                route[longest + 1] + 1
            ),
        ];

        let is_drawn = stones.len() <= MAX_STONES_DRAWN;
        let mut reached = Vec::new();
        reasons.push(match squared.checked_sub(1) {
            None => "Stones 1 and 2 lie on the same spot.".into(),
            Some(shorter) if is_drawn => {
                let previous = evidence::spread(stones, shorter);
                reached.extend((0..stones.len()).filter(|&index| previous[index].is_some()));
                format!(
                    "Shorter jumps never get to stone 2. They reach only {}: {}.",
                    count(reached.len(), "stone"),
                    list(&reached, ", ")
                )
            }
            Some(shorter) => {
                format!(
                    "Shorter jumps never get to stone 2. They reach only {}.",
                    count(evidence::count_reached(stones, shorter), "stone")
                )
            }
        });

        let mut distance = Output::default();
        distance.text("frog distance ").decimal(root::thousandths(squared), 3);
        let headline = String::from_utf8_lossy(distance.as_bytes()).into();
        Explanation {
            headline,
            reasons,
            scene: is_drawn.then(|| scene(stones, &route, longest, &reached)),
        }
    }

    fn record(lake: &Lake, &squared: &u64) -> Record {
        Record {
            answer: Value::Thousandths(root::thousandths(squared)),
            details: vec![("squared", Value::Integer(squared))],
            route: Some(Stops::Indices(evidence::route(&lake.stones, squared))),
        }
    }
}

fn scene(stones: &[Stone], route: &[usize], longest: usize, reached: &[usize]) -> Scene {
    let point = |index: usize| Point { x: stones[index].x.into(), y: stones[index].y.into() };
    let mark = |index: usize| {
        let (role, label) = match (index, route.contains(&index), reached.contains(&index)) {
            (0, ..) => (Role::Start, "1".into()),
            (1, ..) => (Role::Goal, "2".into()),
            (_, true, true) => (Role::Region, (index + 1).to_string()),
            (_, true, false) => (Role::Route, (index + 1).to_string()),
            (_, false, true) => (Role::Region, "+".into()),
            (_, false, false) => (Role::Plain, "*".into()),
        };
        Mark { at: point(index), role, label }
    };
    let others = (0..stones.len()).filter(|index| !route.contains(index));
    let in_drawing_order = others.chain(route[1..].iter().copied()).chain([0]);
    Scene {
        layout: Layout::Plane,
        marks: in_drawing_order.map(mark).collect(),
        route: route.iter().copied().map(point).collect(),
        key_step: Some(longest),
        legend: LEGEND.into(),
    }
}

/// Stone numbers, counted from 1.
fn list(indices: &[usize], separator: &str) -> String {
    let join = |part: &[usize]| {
        part.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(separator)
    };
    if indices.len() <= MAX_STONES_LISTED {
        return join(indices);
    }
    let shown = MAX_STONES_LISTED / 3;
    [join(&indices[..shown]), "...".into(), join(&indices[indices.len() - shown..])].join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::generate::{self, case_text};
    use grid_core::lab;
    use grid_core::lab::Rng;
    use rstest::rstest;

    const SHOWCASE: &str = "9\n0 0\n20 2\n3 3\n6 1\n12 4\n15 1\n17 5\n2 7\n11 12\n";

    #[rstest]
    #[case::route("route", SHOWCASE)]
    #[case::same_spot("same_spot", "3\n5 5\n5 5\n9 5\n")]
    #[case::widest("widest", "2\n-1000000000 -1000000000\n1000000000 1000000000\n")]
    #[case::too_large("too_large", &case_text(&generate::uniform(&mut Rng::new(1), 6000, 100_000)))]
    fn explains(#[case] name: &str, #[case] text: &str) {
        insta::assert_snapshot!(
            name,
            lab::explanation::<Frogger>(&lab::parse::<Frogger>(text).unwrap(), 1)
        );
    }

    #[test]
    fn draws_a_lake() {
        insta::assert_snapshot!(lab::svg::<Frogger>(&lab::parse::<Frogger>(SHOWCASE).unwrap()));
    }
}

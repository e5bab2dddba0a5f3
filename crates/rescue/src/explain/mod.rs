//! The route behind an answer, or the region that Angel is shut in.

mod steps;

use crate::{Prison, Rescue};
use grid_core::explain::{Explain, Explanation, Lesson, Record, Role, Scene, Stops, Value, count};
use grid_core::{BitGrid, Cell, Route, Search};

/// In a larger picture, a number would be too small to read.
const MAX_SIDE_WITH_TIMES: usize = 40;

const LEGEND: [(Role, &str); 6] = [
    (Role::Start, "friend"),
    (Role::Goal, "Angel"),
    (Role::Route, "route"),
    (Role::Hazard, "guard"),
    (Role::Region, "Angel's region"),
    (Role::Wall, "wall"),
];

impl Explain for Rescue {
    fn explain(prison: &Prison, time: &Option<u64>) -> Explanation {
        let Some(angel) = prison.angel else {
            let reasons = vec!["The prison holds no Angel.".into()];
            return Explanation {
                headline: headline(*time),
                reasons,
                scene: scene(prison, &[], &BitGrid::default()),
            };
        };
        let (reasons, scene) = match prison.search(angel) {
            Search::Found(route) => {
                let mut marked = BitGrid::new(prison.size());
                for &cell in &route.cells {
                    marked.insert(cell);
                }
                (describe(&route), scene(prison, &route.cells, &marked))
            }
            Search::Exhausted(region) => {
                let cells = count(region.len(), "cell");
                let nobody = prison
                    .outer_friends()
                    .map_or("the prison holds no friend", |_| "no friend is in it");
                let reason = format!("Angel is shut in a region of {cells}, and {nobody}.");
                (vec![reason], scene(prison, &[], &region))
            }
        };
        Explanation { headline: headline(*time), reasons, scene }
    }

    fn picture(prison: &Prison, time: &Option<u64>) -> Explanation {
        let mut picture = Self::explain(prison, time);
        let is_roomy = prison.size().rows.max(prison.size().cols) <= MAX_SIDE_WITH_TIMES;
        if let (Some(scene), Some(angel), Some(_), true) =
            (&mut picture.scene, prison.angel, time, is_roomy)
        {
            for (mark, time) in scene.marks.iter_mut().zip(steps::times(prison, angel).iter()) {
                mark.label.retain(|sign| sign.is_alphabetic() || time.is_none());
                mark.label.extend(time.map(|time| time.to_string()));
            }
            picture.reasons.push(
                "Each number is the least time from Angel. No friend has a smaller one than R."
                    .into(),
            );
        }
        picture
    }

    fn lesson(prison: &Prison) -> Result<Lesson, String> {
        steps::lesson(prison)
    }

    fn record(prison: &Prison, time: &Option<u64>) -> Record {
        let route = time.and_then(|_| prison.route()).map(|route| Stops::Cells(route.cells));
        Record { answer: time.map_or(Value::Null, Value::Integer), details: Vec::new(), route }
    }
}

fn headline(time: Option<u64>) -> String {
    time.map_or("no rescue".into(), |time| format!("rescued in time {time}"))
}

/// `marked` holds the cells of `route`, or else Angel's region.
fn scene(prison: &Prison, route: &[Cell], marked: &BitGrid) -> Option<Scene> {
    Scene::of_grid(prison.size(), route, &LEGEND, |cell| {
        // Capitals tell the route's own friend and guards from the others.
        let (role, label) = match (prison.symbol(cell), marked.contains(cell), !route.is_empty()) {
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
    })
}

fn describe(Route { cost, cells }: &Route) -> Vec<String> {
    let friend = cells[0];
    let moves = cells.len() - 1;
    let guards = *cost as usize - moves;
    vec![
        format!(
            "No friend is quicker than R, at row {}, column {}.",
            friend.row + 1,
            friend.col + 1
        ),
        format!("{} + {} = {cost}.", count(moves, "move"), count(guards, "guard")),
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

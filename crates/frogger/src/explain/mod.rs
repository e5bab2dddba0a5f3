//! The route behind a frog distance, and the proof that no shorter jump will do.

mod steps;

use crate::fast::{evidence, root};
use crate::{Frogger, Lake, Stone};
use grid_core::Output;
use grid_core::explain::{
    Explain, Explanation, Layout, Lesson, Mark, Point, Record, Role, Scene, Stops, Value, count,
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

impl Explain for Frogger {
    fn explain(lake: &Lake, &squared: &u64) -> Explanation {
        let stones = &lake.stones;
        let route = evidence::route(stones, squared);
        let reached = evidence::reached_by_shorter(stones, squared);
        let longest = key_jump(&route, &reached);
        let mut reasons = vec![
            format!("Route, in {}: {}.", count(route.len() - 1, "jump"), list(&route, " > ")),
            format!(
                "The longest, from stone {} to stone {}, is the square root of {squared}.",
                route[longest] + 1,
                route[longest + 1] + 1
            ),
        ];

        let is_drawn = stones.len() <= MAX_STONES_DRAWN;
        let indices = || (0..stones.len()).filter(|&index| reached[index]);
        let only = format!(
            "Shorter jumps never get to stone 2. They reach only {}",
            count(indices().count(), "stone")
        );
        reasons.push(match squared {
            0 => "Stones 1 and 2 lie on the same spot.".into(),
            _ if is_drawn => format!("{only}: {}.", list(&indices().collect::<Vec<_>>(), ", ")),
            _ => format!("{only}."),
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

    fn lesson(lake: &Lake) -> Result<Lesson, String> {
        steps::lesson(lake)
    }

    fn record(lake: &Lake, &squared: &u64) -> Record {
        Record {
            answer: Value::Thousandths(root::thousandths(squared)),
            details: vec![("squared", Value::Integer(squared))],
            route: Some(Stops::Indices(evidence::route(&lake.stones, squared))),
        }
    }
}

/// The step of `route` that leaves the stones that shorter jumps reach. Other jumps may be as
/// long, but this one shows why the frog needs that length.
fn key_jump(route: &[usize], reached: &[bool]) -> usize {
    route.windows(2).position(|jump| reached[jump[0]] && !reached[jump[1]]).unwrap_or(0)
}

fn scene(stones: &[Stone], route: &[usize], longest: usize, reached: &[bool]) -> Scene {
    let point = |index: usize| Point { x: stones[index].x.into(), y: stones[index].y.into() };
    let all_reached: Vec<usize> = (0..stones.len()).filter(|&index| reached[index]).collect();
    let is_listed = |index| listed(&all_reached).iter().any(|part| part.contains(&index));
    let mark = |index: usize| {
        let (role, label) = match (index, route.contains(&index), reached[index]) {
            (0, ..) => (Role::Start, "1".into()),
            (1, ..) => (Role::Goal, "2".into()),
            (_, true, true) => (Role::Region, (index + 1).to_string()),
            (_, true, false) => (Role::Route, (index + 1).to_string()),
            (_, false, true) if is_listed(index) => (Role::Region, (index + 1).to_string()),
            (_, false, true) => (Role::Region, "+".into()),
            (_, false, false) => (Role::Plain, "*".into()),
        };
        Mark { at: point(index), role, label }
    };
    let others = (0..stones.len()).filter(|index| !route.contains(index));
    // Where labels collide, the later one is drawn.
    let mut stops = route.to_vec();
    stops.sort_by_key(|index| {
        (*index == 0, *index == 1, route[longest..=longest + 1].contains(index))
    });
    let in_drawing_order = others.chain(stops);
    Scene {
        layout: Layout::Plane,
        marks: in_drawing_order.map(mark).collect(),
        route: route.iter().copied().map(point).collect(),
        key_step: Some(longest),
        legend: LEGEND.into(),
    }
}

/// All of a short list, or the two ends of a long one.
fn listed(indices: &[usize]) -> Vec<&[usize]> {
    let shown = MAX_STONES_LISTED / 3;
    match indices.len() {
        ..=MAX_STONES_LISTED => vec![indices],
        len => vec![&indices[..shown], &indices[len - shown..]],
    }
}

/// Stone numbers, counted from 1.
fn list(indices: &[usize], separator: &str) -> String {
    let join = |part: &[usize]| {
        part.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(separator)
    };
    listed(indices)
        .into_iter()
        .map(join)
        .collect::<Vec<_>>()
        .join(&format!("{separator}...{separator}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::generate::{self, case_text};
    use grid_core::lab;
    use grid_core::lab::{Lab, Rng};
    use rstest::rstest;

    const SHOWCASE: &str = "9\n0 0\n20 2\n3 3\n6 1\n12 4\n15 1\n17 5\n2 7\n11 12\n";

    #[rstest]
    #[case::route("route", SHOWCASE)]
    #[case::tied_jumps("tied_jumps", "4\n0 0\n8 0\n4 0\n2 0\n")]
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
    fn the_marked_jump_leaves_the_reached_stones_and_can_be_seen() {
        let mut rng = Rng::new(1);
        for (family, &size) in
            Frogger::FAMILIES.iter().cycle().zip(Frogger::SIZES.iter().cycle()).take(1000)
        {
            let lake = lab::parse::<Frogger>(&(family.generate)(&mut rng, size)).unwrap();
            let squared = lake.squared_frog_distance();
            let scene = Frogger::explain(&lake, &squared).scene.unwrap();
            let step = scene.key_step.unwrap();
            let [from, to] = [scene.route[step], scene.route[step + 1]];
            assert_eq!(((from.x - to.x).pow(2) + (from.y - to.y).pow(2)) as u64, squared);
            let is_reached = |at| {
                scene
                    .marks
                    .iter()
                    .any(|mark| mark.at == at && matches!(mark.role, Role::Start | Role::Region))
            };
            assert!(squared == 0 || (is_reached(from) && !is_reached(to)), "{lake:?}");

            let text = lab::explanation::<Frogger>(&lake, 1);
            let picture =
                text.split_once("\n\n").unwrap().1.trim_end().rsplit_once('\n').unwrap().0;
            let mut labels =
                picture.split(|c: char| !c.is_ascii_digit()).filter(|label| !label.is_empty());
            assert!(picture.contains('#'), "{text}");
            assert!(
                labels.all(|label| scene.marks.iter().any(|mark| mark.label == label)),
                "{text}"
            );
        }
    }

    #[test]
    fn draws_a_lake() {
        insta::assert_snapshot!(lab::svg::<Frogger>(&lab::parse::<Frogger>(SHOWCASE).unwrap()));
    }
}

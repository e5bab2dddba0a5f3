//! The search of `plain.rs` step by step, beside the search for the shortest route.

use crate::{Lake, Stone};
use grid_core::explain::{Layout, Lesson, Look, Mark, Point, Role, Scene, Track};

const LOOKS: [(Look, &str); 4] = [
    (Look::Waiting, "waiting, with its best length so far"),
    (Look::Done, "reached"),
    (Look::Route, "route"),
    (Look::Key, "longest jump"),
];

pub(crate) fn lesson(Lake { stones }: &Lake) -> Result<Lesson, String> {
    if stones.len() > 200 {
        return Err(
            "This lake has more than the judge's 200 stones, so its steps are not shown.".into()
        );
    }
    let mark = |(index, stone): (usize, &Stone)| Mark {
        at: Point { x: stone.x.into(), y: stone.y.into() },
        role: [Role::Start, Role::Goal, Role::Plain][index.min(2)],
        label: (index + 1).to_string(),
    };
    let scene = Scene {
        layout: Layout::Plane,
        marks: stones.iter().enumerate().map(mark).collect(),
        route: Vec::new(),
        key_step: None,
        legend: vec![(Role::Start, "start"), (Role::Goal, "goal")],
    };
    let (right, least) = search(stones, Measure::OneJump, f64::INFINITY);
    let (wrong, longest) = search(stones, Measure::Total, least);
    let conclusion = match longest > least {
        true => format!(
            "The answer is {least:.3}. The shortest route needs a jump of {longest:.3}: a small total does not mean small jumps."
        ),
        false => format!(
            "The answer is {least:.3}. On this input the mistake gives the right answer too: the shortest route has no longer jump."
        ),
    };
    Ok(Lesson { scene, looks: LOOKS.into(), tracks: [right, wrong], conclusion })
}

/// What makes one waiting stone nearer than another. Only in this do the two searches differ.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    /// Prim's algorithm.
    OneJump,
    /// Dijkstra's algorithm.
    Total,
}

/// The steps, and the longest jump of the route. A jump of more than `needed` on it is a mistake.
fn search(stones: &[Stone], measure: Measure, needed: f64) -> (Track, f64) {
    let (title, what, why) = match measure {
        Measure::OneJump => (
            "Right: always take the shortest jump",
            "jump",
            "no shorter jump leaves the reached stones",
        ),
        Measure::Total => {
            ("Mistake: the shortest route, by total length", "route", "it has the least total")
        }
    };
    let mut track = Track { title, ..Track::default() };
    let jump = |from: usize, to: usize| (stones[from].squared_distance(stones[to]) as f64).sqrt();
    let mut waiting: Vec<usize> = (1..stones.len()).collect();
    let (mut nearest, mut from) = (vec![f64::INFINITY; stones.len()], vec![0; stones.len()]);
    let (mut taken_at, mut latest, mut key) = (vec![0; stones.len()], 0, 0);
    let mut state =
        if measure == Measure::OneJump { "Longest jump so far: 0" } else { "Total length: 0" }
            .to_owned();
    nearest[0] = 0.0;

    while latest != 1 {
        let current = track.steps.last().map_or(Look::Done.at(0), |step| step.changes[0].clone());
        let (mut best, mut changes) = (0, vec![current]);
        let so_far = if measure == Measure::Total { nearest[latest] } else { 0.0 };
        for (place, &stone) in waiting.iter().enumerate() {
            if so_far + jump(latest, stone) < nearest[stone] {
                (nearest[stone], from[stone]) = (so_far + jump(latest, stone), latest);
                changes.push(
                    Look::Waiting
                        .at(stone)
                        .label(format!("{:.1}", nearest[stone]))
                        .link(Some(latest)),
                );
            }
            if nearest[stone] < nearest[waiting[best]] {
                best = place;
            }
        }
        let better = changes.len() - 1;
        track.step(format!("Try the jumps from stone {}: they give a shorter {what} to {better} of the waiting stones.\n{state}", latest + 1), changes);

        latest = waiting.swap_remove(best);
        taken_at[latest] = track.steps.len();
        let mut changes = vec![Look::Done.at(latest).link(Some(from[latest]))];
        if measure == Measure::Total {
            state = format!("Total length: {:.3}", nearest[latest]);
        } else if nearest[latest] > nearest[key] {
            changes[0].look = Look::Key;
            changes.push(Look::Done.at(key).link(Some(from[key])));
            (key, state) = (latest, format!("Longest jump so far: {:.3}", nearest[latest]));
        }
        let length = jump(from[latest], latest);
        track.step(
            format!(
                "Take stone {}, by a jump of {length:.3} from stone {}, because {why}.\n{state}",
                latest + 1,
                from[latest] + 1
            ),
            changes,
        );
    }

    let route: Vec<usize> =
        std::iter::successors(Some(1), |&stone| Some(from[stone]).filter(|&stone| stone != 0))
            .collect();
    let length = |stone: usize| jump(from[stone], stone);
    let longest = route.iter().map(|&stone| length(stone)).fold(0.0, f64::max);
    if let Some(&stone) = route.iter().rev().find(|&&stone| length(stone) > needed) {
        track.mistake = Some(taken_at[stone]);
        let sentence = &mut track.steps[taken_at[stone]].sentence;
        *sentence =
            sentence.replace(".\n", &format!(", although jumps of {needed:.3} would be enough.\n"));
    }
    let look = |stone| if length(stone) == longest { Look::Key } else { Look::Route };
    let changes = route.iter().map(|&stone| look(stone).at(stone).link(Some(from[stone])));
    track.step(format!("The frog is on stone 2, and the longest jump of its route is the answer.\nAnswer: {longest:.3}"), changes.collect());
    (track, longest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Frogger;
    use grid_core::lab::{self, Lab, Rng};

    /// `plain.rs` itself, with a `Vec` that notes each stone that is taken from it.
    #[allow(dead_code)]
    mod spied {
        use std::cell::RefCell;

        thread_local!(pub static TAKEN: RefCell<std::vec::Vec<usize>> = RefCell::default());

        struct Vec<T>(std::vec::Vec<T>);

        impl Vec<usize> {
            fn swap_remove(&mut self, place: usize) -> usize {
                TAKEN.with_borrow_mut(|taken| taken.push(self.0[place]));
                self.0.swap_remove(place)
            }
        }

        impl<T> FromIterator<T> for Vec<T> {
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                Self(items.into_iter().collect())
            }
        }

        impl<T> std::ops::Deref for Vec<T> {
            type Target = [T];
            fn deref(&self) -> &[T] {
                &self.0
            }
        }

        include!("../plain.rs");
    }

    #[test]
    fn takes_stones_in_the_order_of_the_plain_program() {
        let mut rng = Rng::new(1);
        for (family, size) in Frogger::FAMILIES.iter().cycle().zip((2..31).cycle()).take(500) {
            let lake = lab::parse::<Frogger>(&(family.generate)(&mut rng, size)).unwrap();
            let stones: Vec<_> = lake.stones().map(|(x, y)| [x.into(), y.into()]).collect();
            let answer = (spied::squared_frog_distance(&stones) as f64).sqrt();
            let [right, _] = lesson(&lake).unwrap().tracks;
            let takes = right.steps.iter().filter(|step| step.sentence.starts_with("Take"));
            assert_eq!(
                takes.map(|step| step.changes[0].mark).collect::<Vec<_>>(),
                spied::TAKEN.take()
            );
            assert!(
                right.steps.last().unwrap().sentence.ends_with(&format!("Answer: {answer:.3}"))
            );
        }
    }

    #[test]
    fn shows_where_the_shortest_route_goes_wrong() {
        let Lesson { tracks: [_, wrong], conclusion, .. } =
            lesson(&Lake::new([(0, 0), (6, 0), (3, 4)]).unwrap()).unwrap();
        insta::assert_snapshot!(format!(
            "{conclusion}\n{}",
            wrong.steps[wrong.mistake.unwrap()].sentence
        ));
    }
}

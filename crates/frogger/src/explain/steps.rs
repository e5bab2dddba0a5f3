//! The search of `plain.rs` step by step, beside a greedy frog.

use crate::fast::root;
use crate::{Lake, Stone};
use grid_core::explain::{Change, Layout, Lesson, Look, Mark, Point, Role, Scene, Track};
use std::fmt;

const START: usize = 0;
const GOAL: usize = 1;

const LOOKS: [(Look, &str); 5] = [
    (Look::Unseen, "new stone"),
    (Look::Waiting, "waiting, and its shortest known jump"),
    (Look::Done, "reached, and its jump"),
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
    let (right, answer) = prim(stones);
    let (wrong, longest) = greedy(stones, answer);
    let conclusion = match longest == answer {
        true => format!("The answer is {answer}. On this input the greedy frog says {answer} too."),
        false => format!(
            "The answer is {answer}. The greedy frog says {longest}: a short jump can lead to a place that only a long one leaves."
        ),
    };
    Ok(Lesson { scene, looks: LOOKS.into(), tracks: [right, wrong], conclusion })
}

/// A length as it is printed, in thousandths.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Length(u64);

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// A jump between two stones, by their indices.
#[derive(Clone, Copy)]
struct Jump {
    from: usize,
    to: usize,
    squared: u64,
}

impl Jump {
    fn new(stones: &[Stone], from: usize, to: usize) -> Self {
        Self { from, to, squared: stones[from].squared_distance(stones[to]) }
    }

    fn length(self) -> Length {
        Length(root::thousandths(self.squared))
    }

    fn drawn(self, look: Look) -> Change {
        look.at(self.to).link(Some(self.from))
    }
}

/// The changes that draw `route`, from its end. Each of its longest jumps stands out.
fn drawn(route: &[Jump]) -> Vec<Change> {
    let longest = route.iter().map(|jump| jump.squared).max();
    let look = |jump: &Jump| if Some(jump.squared) == longest { Look::Key } else { Look::Route };
    route.iter().rev().map(|jump| jump.drawn(look(jump))).collect()
}

/// Says which stones have got a shorter jump, or names the first few of them.
fn gains(jumps: &[Jump]) -> String {
    let name = |jump: &Jump| format!("stone {}", jump.to + 1);
    let stones = match jumps {
        [] => return "They are no shorter than the jumps that we know already.".into(),
        [only] => name(only),
        [first, second] => format!("{} and {}", name(first), name(second)),
        [first, second, ..] => format!("{}, {} and more", name(first), name(second)),
    };
    format!("That gives a new shortest jump to {stones}.")
}

/// The steps of Prim's algorithm, and the answer.
fn prim(stones: &[Stone]) -> (Track, Length) {
    let mut track =
        Track { title: "Correct: the shortest jump from any reached stone", ..Track::default() };
    let mut waiting: Vec<usize> = (1..stones.len()).collect();
    let mut best = vec![Jump { from: 0, to: 0, squared: u64::MAX }; stones.len()];
    let mut longest: Option<Jump> = None;
    let so_far = |longest: Option<Jump>| longest.map(Jump::length).unwrap_or_default();
    let mut latest = Look::Done.at(START);

    while latest.mark != GOAL {
        let jumps = waiting.iter().map(|&stone| Jump::new(stones, latest.mark, stone));
        let better: Vec<Jump> = jumps.filter(|jump| jump.squared < best[jump.to].squared).collect();
        let sentence = format!("Try the jumps from stone {}. {}", latest.mark + 1, gains(&better));
        let mut changes = vec![latest];
        for jump in better {
            best[jump.to] = jump;
            changes.push(
                jump.drawn(Look::Waiting).label(format!("{:.1}", (jump.squared as f64).sqrt())),
            );
        }
        track.step(format!("{sentence}\nLongest jump so far: {}", so_far(longest)), changes);

        let nearest = (0..waiting.len()).min_by_key(|&place| best[waiting[place]].squared);
        let jump = best[waiting.swap_remove(nearest.expect("the goal still waits"))];
        let is_longest = longest.is_none_or(|longest| jump.squared > longest.squared);
        latest = jump.drawn(if is_longest { Look::Key } else { Look::Done });
        let mut changes = vec![latest.clone()];
        if is_longest {
            changes.extend(longest.replace(jump).map(|earlier| earlier.drawn(Look::Done)));
        }
        let sentence = format!(
            "Take stone {}, by a jump of {} from stone {}. No shorter jump reaches a waiting stone.",
            jump.to + 1,
            jump.length(),
            jump.from + 1
        );
        track.step(format!("{sentence}\nLongest jump so far: {}", so_far(longest)), changes);
    }

    let earlier = |jump: &Jump| (jump.from != START).then(|| best[jump.from]);
    let mut route: Vec<Jump> = std::iter::successors(Some(best[GOAL]), earlier).collect();
    route.reverse();
    let mut changes = drawn(&route);
    // After a tie, the jump that stands out may lead to a dead end.
    let dead_end = longest.filter(|longest| route.iter().all(|jump| jump.to != longest.to));
    changes.extend(dead_end.map(|jump| jump.drawn(Look::Done)));
    let answer = so_far(longest);
    track.step(format!("The frog can reach stone 2. The longest jump of this route is the answer.\nAnswer: {answer}"), changes);
    (track, answer)
}

/// The steps of a frog that never goes back, and its longest jump.
fn greedy(stones: &[Stone], answer: Length) -> (Track, Length) {
    let mut track =
        Track { title: "Mistake: always jump to the nearest new stone", ..Track::default() };
    let mut new: Vec<usize> = (1..stones.len()).collect();
    let (mut here, mut route, mut longest) = (START, Vec::new(), Length::default());
    let start = format!("The greedy frog starts on stone 1.\nLongest jump so far: {longest}");
    track.step(start, vec![Look::Done.at(START)]);

    while here != GOAL {
        let jumps = new.iter().map(|&stone| Jump::new(stones, here, stone));
        let jump = jumps.min_by_key(|jump| jump.squared).expect("the goal is still new");
        let mut sentence = format!(
            "Jump {} from stone {} to stone {}. No new stone is nearer.",
            jump.length(),
            here + 1,
            jump.to + 1
        );
        if jump.length() > answer && track.goes_wrong(jump.to) {
            sentence += &format!(" That is too long: jumps of {answer} are enough.");
        }
        here = jump.to;
        new.retain(|&stone| stone != here);
        longest = longest.max(jump.length());
        // Only the jumps that are or were the longest need a new look.
        let before = drawn(&route);
        route.push(jump);
        let mut changes = drawn(&route);
        changes
            .retain(|now| !before.iter().any(|old| (old.mark, old.look) == (now.mark, now.look)));
        let state = if here == GOAL { "It says" } else { "Longest jump so far" };
        track.step(format!("{sentence}\n{state}: {longest}"), changes);
    }
    (track, longest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Frogger;
    use grid_core::explain::{Mistake, Step};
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

    /// The stones that a sentence names, counted from 0.
    fn named(sentence: &str) -> Vec<usize> {
        let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        sentence.split("stone ").skip(1).filter_map(number).map(|name: usize| name - 1).collect()
    }

    #[test]
    fn every_sentence_says_what_its_step_changes() {
        let mut rng = Rng::new(2);
        for size in (2..9).cycle().take(2000) {
            // So small a lake has many ties, lines and shared spots.
            let places =
                Vec::from_iter((0..size).map(|_| (rng.below(5) as i32, rng.below(5) as i32)));
            let length = |to: usize, from: usize| {
                let ((x, y), (u, v)) = (places[to], places[from]);
                format!("{:.3}", f64::from(x - u).hypot(f64::from(y - v)))
            };
            let tracks = lesson(&Lake::new(places.clone()).unwrap()).unwrap().tracks;
            let answer = tracks[0].steps.last().unwrap().sentence.rsplit(' ').next().unwrap();
            for track in &tracks {
                let mut picture = vec![(Look::Unseen, None); size];
                let mut first_wrong = None;
                for (index, Step { sentence, changes }) in track.steps.iter().enumerate() {
                    changes
                        .iter()
                        .for_each(|change| picture[change.mark] = (change.look, change.link));
                    let Change { mark, link, .. } = changes[0];
                    let marks = Vec::from_iter(changes.iter().map(|change| change.mark).take(3));
                    match (&sentence[..4], link) {
                        ("Try ", _) => assert_eq!(named(sentence), marks),
                        ("Take", Some(from)) => assert!(
                            named(sentence) == [mark, from]
                                && sentence.contains(&length(mark, from))
                        ),
                        ("Jump", Some(from)) => {
                            assert!(
                                named(sentence) == [from, mark]
                                    && sentence.contains(&length(mark, from))
                            );
                            first_wrong = first_wrong.or((*length(mark, from) > *answer)
                                .then_some(Mistake { step: index, mark }));
                        }
                        _ => assert_eq!(named(sentence), [mark]),
                    }
                    for key in (0..size).filter(|&stone| picture[stone].0 == Look::Key) {
                        assert!(
                            sentence.ends_with(&length(key, picture[key].1.unwrap())),
                            "{places:?}"
                        );
                    }
                }
                assert_eq!(track.mistake, first_wrong);
                let route =
                    Vec::from_iter(std::iter::successors(Some(GOAL), |&stone| picture[stone].1));
                let stands_out =
                    |stone: &usize| [Look::Key, Look::Route].contains(&picture[*stone].0);
                assert!(
                    (1..size).all(|stone| stands_out(&stone) == route.contains(&stone)),
                    "{places:?}"
                );
            }
        }
    }

    #[test]
    fn shows_where_the_greedy_frog_goes_wrong() {
        let Lesson { tracks: [_, wrong], conclusion, .. } =
            lesson(&Lake::new([(1, 0), (3, 0), (0, 0)]).unwrap()).unwrap();
        insta::assert_snapshot!(format!(
            "{conclusion}\n{}",
            wrong.steps[wrong.mistake.unwrap().step].sentence
        ));
    }
}

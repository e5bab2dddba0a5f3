//! `bench --sweep`: many ordinary shapes at many sizes, to find where a solver is at its worst.

use super::race::{Entrant, race};
use super::{Args, programs};
use crate::judge::subject::Subject;
use crate::run::Runner;
use crate::support::{report, scratch};
use crate::{Workspace, problems};
use anyhow::{Context, Result, ensure};
use grid_core::lab::{Rng, Shape};
use std::io::Write;
use std::path::Path;

/// An input has this many bytes, so that starting the process hardly counts.
const INPUT_BYTES: usize = 8 << 20;
/// Its cases repeat after this many bytes, which is far more than a branch predictor remembers.
const DIFFERENT_BYTES: usize = 2 << 20;

/// One shape at one size, with a ratio for each of our programs.
struct Point {
    name: String,
    ratios: Vec<f64>,
}

/// Prints a table for each problem. A wrong answer is an error.
pub(super) fn run(workspace: &Workspace, args: &Args, out: &mut dyn Write) -> Result<bool> {
    let (runner, folder) = (Runner::new(workspace)?, scratch::folder()?);
    let input = folder.path().join("input");
    let mut has_timed = false;
    for problem in problems::chosen(args.problem) {
        let is_wanted = |shape: &&Shape| {
            args.workload.is_empty() || args.workload.iter().any(|name| name == shape.name)
        };
        let shapes: Vec<&Shape> = problem.facts().shapes.iter().filter(is_wanted).collect();
        if shapes.is_empty() {
            continue;
        }
        let mut programs =
            vec![programs::rival(workspace, &runner, problem, "baseline.cpp", args.bundles)?];
        if args.bundles {
            programs.extend(programs::bundles(workspace, &runner, problem)?);
        } else {
            programs.push(("ours".into(), workspace.build_release(problem.name())?));
        }
        let mut entrants =
            Vec::from_iter(programs.into_iter().map(|(name, program)| Entrant::new(name, program)));
        let mut points = Vec::new();
        let mut rows = Vec::new();
        for shape in shapes {
            let mut row = vec![shape.name.to_owned()];
            for size in sizes(problem, shape, args) {
                let name = format!("{} at size {size}", shape.name);
                let _spinner = report::spinner(format!("timing {name}"));
                std::fs::write(&input, text(problem, shape, size, args.seed))?;
                let ratios =
                    ratios(&runner, &mut entrants, &input, args.runs).context(name.clone())?;
                let shown = Vec::from_iter(ratios.iter().map(|ratio| format!("{ratio:.1}")));
                row.push(format!("{size}: {}", shown.join(", ")));
                points.push(Point { name, ratios });
            }
            if row.len() > 1 {
                rows.push(row);
            }
        }
        writeln!(out, "{}", report::table(&[problem.name(), "size: ratio"], &rows))?;
        for (index, entrant) in entrants[1..].iter().enumerate() {
            writeln!(out, "{}: {}", entrant.name, summary(&points, index).unwrap_or_default())?;
        }
        writeln!(out)?;
        has_timed = true;
    }
    ensure!(has_timed, "there is no such shape to time; SHAPES in the problem's lab lists them");
    Ok(true)
}

/// A bundle is timed at the largest size that a judge may send.
fn sizes(problem: &dyn Subject, shape: &Shape, args: &Args) -> Vec<usize> {
    if !args.bundles {
        return shape.sizes.into();
    }
    let is_legal = |&size: &usize| {
        let case = problem.case((shape.generate)(&mut Rng::new(args.seed), size));
        case.is_some_and(|case| case.judge_may_send)
    };
    Vec::from_iter(shape.sizes.iter().copied().rfind(is_legal))
}

/// How many times as fast as the first program each of the others is.
fn ratios(runner: &Runner, entrants: &mut [Entrant], input: &Path, runs: u32) -> Result<Vec<f64>> {
    entrants.iter_mut().for_each(|entrant| entrant.runs.clear());
    race(runner, entrants, input, runs)?;
    let baseline = &entrants[0];
    let complaint =
        entrants.iter().find_map(|entrant| entrant.complaint(|out| out == baseline.runs[0].out));
    ensure!(complaint.is_none(), "{}", complaint.unwrap_or_default());
    Ok(entrants[1..]
        .iter()
        .map(|entrant| baseline.median().div_duration_f64(entrant.median()))
        .collect())
}

fn summary(points: &[Point], index: usize) -> Option<String> {
    let logarithms: f64 = points.iter().map(|point| point.ratios[index].ln()).sum();
    let mean = (logarithms / points.len() as f64).exp();
    let worst = points.iter().min_by(|a, b| a.ratios[index].total_cmp(&b.ratios[index]))?;
    Some(format!(
        "{mean:.2} times as fast as the baseline in the geometric mean, and {:.2} at worst ({})",
        worst.ratios[index], worst.name
    ))
}

fn text(problem: &dyn Subject, shape: &Shape, size: usize, seed: u64) -> String {
    let (facts, mut rng) = (problem.facts(), Rng::new(seed));
    let (mut body, mut cases) = (String::new(), 0);
    while body.len() < DIFFERENT_BYTES {
        body += &((shape.generate)(&mut rng, size) + facts.case_ending);
        cases += 1;
    }
    let copies = INPUT_BYTES.div_ceil(body.len());
    facts.opening(cases * copies) + &body.repeat(copies) + &facts.terminator
}

//! `bench --sweep`: many ordinary shapes at many sizes, to find where a solver is at its worst.

use super::race::{Entrant, race};
use super::{Args, TUNED, compile_rival};
use crate::judge::run::{Program, Runner};
use crate::judge::subject::Subject;
use crate::judge::{report, scratch};
use crate::{Workspace, problems};
use anyhow::{Result, ensure};
use grid_core::lab::{Rng, Shape};
use std::io::Write;

/// An input has this many bytes, so that starting the process hardly counts.
const INPUT_BYTES: usize = 8 << 20;
/// Its cases repeat after this many bytes, which is far more than a branch predictor remembers.
const DIFFERENT_BYTES: usize = 2 << 20;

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
        let programs = [
            workspace.build_release(problem.name())?,
            compile_rival(workspace, &runner, problem, "baseline.cpp", &TUNED)?,
        ];
        let (mut rows, mut ratios) = (Vec::new(), Vec::new());
        for shape in shapes {
            let mut row = vec![shape.name.to_owned()];
            for &size in shape.sizes {
                let name = format!("{} at size {size}", shape.name);
                let _spinner = report::spinner(format!("timing {name}"));
                std::fs::write(&input, text(problem, shape, size, args.seed))?;
                let mut entrants = programs
                    .each_ref()
                    .map(|program| Entrant::new(name.clone(), Program::new(&program.words)));
                race(&runner, &mut entrants, &input, args.runs)?;
                let [ours, baseline] = &entrants;
                let complaint = entrants
                    .iter()
                    .find_map(|entrant| entrant.complaint(|out| out == baseline.runs[0].out));
                ensure!(complaint.is_none(), "{name}: {}", complaint.unwrap_or_default());
                let ratio = baseline.median().div_duration_f64(ours.median());
                row.push(format!("{size}: {ratio:.1}"));
                ratios.push((ratio, name));
            }
            rows.push(row);
        }
        let mean =
            (ratios.iter().map(|(ratio, _)| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
        writeln!(out, "{}", report::table(&[problem.name(), "size: ratio"], &rows))?;
        writeln!(
            out,
            "times as fast as the baseline: {mean:.2} in the geometric mean, and {:.2} at worst ({})\n",
            ratios[0].0, ratios[0].1
        )?;
        has_timed = true;
    }
    ensure!(has_timed, "there is no such shape to time; SHAPES in the problem's lab lists them");
    Ok(true)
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

//! A small process that stands between a task and the program that it runs.
//!
//! There are two reasons for it. A child's peak memory starts at its parent's, so the parent must
//! be small. And when a task is killed, someone has to notice and stop the program.

use super::tree::{self, Tree};
use super::{Ending, Limits, Usage};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

pub(super) const FLAG: &str = "--supervise";
const POLL: Duration = Duration::from_millis(20);
/// Added to the clock's limit, so that a busy machine does not fail a quick program.
const GRACE: Duration = Duration::from_millis(100);

/// One program to run.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(super) words: Vec<OsString>,
    pub(super) input: PathBuf,
    pub(super) out: PathBuf,
    pub(super) err: PathBuf,
    pub(super) limits: Limits,
}

enum Event {
    Ended(io::Result<ResUse>, Duration),
    TaskIsGone,
}

/// The job that this process was started to supervise, if it was.
pub fn job_from_arguments() -> Option<Job> {
    let mut arguments = std::env::args_os().skip(1);
    (arguments.next()? == FLAG).then(|| serde_json::from_str(arguments.next()?.to_str()?).ok())?
}

/// Runs the job and prints what it used. Nothing that it started is left running.
pub fn supervise(job: &Job) -> Result<()> {
    let mut tree = Tree::new();
    let mut command = Command::new(&job.words[0]);
    command
        .args(&job.words[1..])
        .stdin(File::open(&job.input)?)
        .stdout(File::create(&job.out)?)
        .stderr(File::create(&job.err)?);
    tree::own_group(&mut command);
    tree::start_small(&mut command);
    let started = Instant::now();
    let mut child =
        command.spawn().with_context(|| format!("cannot run {}", job.words[0].display()))?;

    let (ended, events) = mpsc::channel();
    let abandoned = ended.clone();
    thread::spawn(move || ended.send(Event::Ended(child.wait4(), started.elapsed())));
    thread::spawn(move || {
        // The task holds the other end of this pipe for as long as it lives.
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        abandoned.send(Event::TaskIsGone)
    });

    let (mut stopped_for, mut peak_bytes) = (None, 0);
    let (result, wall_time) = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Ended(result, wall_time)) => break (result, wall_time),
            Ok(Event::TaskIsGone) => tree.kill(),
            Err(_) => {
                // A look at every process would disturb a benchmark, which sets no memory limit.
                let is_light =
                    job.limits.memory_bytes == u64::MAX && job.limits.time >= Limits::GENEROUS.time;
                let (time, bytes) = if is_light { (Duration::ZERO, 0) } else { tree.usage() };
                peak_bytes = peak_bytes.max(bytes);
                let waited = started.elapsed().saturating_sub(GRACE) / 2;
                stopped_for = stopped_for.or(job.limit_passed(time.max(waited), peak_bytes));
                if stopped_for.is_some() {
                    tree.kill();
                }
            }
        }
    };
    tree.clear();

    let ResUse { status, rusage } = result?;
    let (processor_time, peak_bytes) = (rusage.utime + rusage.stime, peak_bytes.max(rusage.maxrss));
    let own_ending = if status.success() {
        Ending::Finished
    } else {
        Ending::Failed { status: status.code(), how: status.to_string() }
    };
    let ending = stopped_for.or(job.limit_passed(processor_time, peak_bytes)).unwrap_or(own_ending);
    // If the task is gone, so is the reader.
    let _ = io::stdout().write_all(&serde_json::to_vec(&Usage {
        ending,
        processor_time,
        wall_time,
        peak_bytes,
    })?);
    Ok(())
}

impl Job {
    fn limit_passed(&self, time: Duration, bytes: u64) -> Option<Ending> {
        let written = |path| fs::metadata(path).map_or(0, |file| file.len());
        if written(&self.out).max(written(&self.err)) > self.limits.output_bytes {
            Some(Ending::TooTalkative)
        } else if bytes > self.limits.memory_bytes {
            Some(Ending::TooLarge)
        } else {
            (time > self.limits.time).then_some(Ending::TooSlow)
        }
    }
}

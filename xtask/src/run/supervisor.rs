//! A small process that stands between a task and the program that it runs.
//!
//! It confines the program, and it is needed for two more reasons. A child's peak memory starts at
//! its parent's, so the parent must be small. And when a task is killed, someone has to notice and stop the program.

use super::confine::{self, Access};
use super::tree::{self, Sample, Tree};
use super::{Ending, RunLimits, Stream, Usage};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

pub(super) const FLAG: &str = "--supervise";
const POLL: Duration = Duration::from_millis(20);
/// Added to the wall clock's limits, which would be too tight for a very short time limit.
const GRACE: Duration = Duration::from_millis(200);
/// A program that mostly sleeps is stopped after this many times its limit on the wall clock.
const MAX_WALL_FACTOR: u32 = 30;

/// One program to run.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(super) words: Vec<OsString>,
    pub(super) is_shell: bool,
    pub(super) input: PathBuf,
    pub(super) out: PathBuf,
    pub(super) err: PathBuf,
    /// The empty folder where it runs, if it has one.
    pub(super) folder: Option<PathBuf>,
    pub(super) limits: RunLimits,
    pub(super) access: Option<Access>,
    /// After this long the task no longer wants the result.
    pub(super) time_left: Option<Duration>,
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
    let mut tree = Tree::new(job.limits.stack_bytes)?;
    // The system stops a write at once, where a look may come too late. A shell command may build
    // something large, and .NET keeps its memory in a file.
    if !job.is_shell {
        tree::limit_files(job.limits.output_bytes + 1)?;
    }
    let mut command = tree::command(&job.words, job.is_shell);
    command.stdin(File::open(&job.input)?);
    command.stdout(File::create(&job.out)?).stderr(File::create(&job.err)?);
    // The restriction stays with a thread of its own, so the rest of the supervisor is free.
    let spawned = thread::scope(|scope| scope.spawn(|| job.start(command)).join());
    let (mut child, started) = spawned.expect("starting a program does not panic")?;
    let leader = child.id();

    let (ended, events) = mpsc::channel();
    let abandoned = ended.clone();
    thread::spawn(move || ended.send(Event::Ended(child.wait4(), started.elapsed())));
    thread::spawn(move || {
        // The task holds the other end of this pipe for as long as it lives.
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        abandoned.send(Event::TaskIsGone)
    });

    let usage = watch(job, &mut tree, &events, started);
    tree.kill(leader);
    // If the task is gone, so is the reader.
    let report = serde_json::to_vec(&usage?)?;
    let _ = io::stdout().write_all(&report).and_then(|()| io::stdout().flush());
    Ok(())
}

/// Waits until the program ends or passes a limit. `None` means that the task gave up on it.
fn watch(
    job: &Job,
    tree: &mut Tree,
    events: &Receiver<Event>,
    started: Instant,
) -> Result<Option<Usage>> {
    let limits = job.limits;
    // A look at every process would disturb a benchmark, which sets no limits.
    let is_trusted = limits.memory_bytes == u64::MAX && limits.time >= RunLimits::GENEROUS.time;
    let (mut used, mut last_active) = (Sample::default(), started);
    let (ending, wall_time) = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::TaskIsGone) => return Ok(None),
            Ok(Event::Ended(result, wall_time)) => {
                let ResUse { status, rusage } = result?;
                used.time = used.time.max(rusage.utime + rusage.stime);
                used.bytes = used.bytes.max(rusage.maxrss);
                let failed = Ending::Failed { status: status.code(), how: status.to_string() };
                break match job.limit_passed(used) {
                    // Endless recursion fills the memory too, but the crash says more.
                    Some(Ending::TooLarge) if status.code().is_none() => (failed, wall_time),
                    Some(ending) => (ending, wall_time),
                    None => (if status.success() { Ending::Finished } else { failed }, wall_time),
                };
            }
            Err(_) => {}
        }
        let now = if is_trusted { Sample::default() } else { tree.sample() };
        // A program that only waits for a free processor is active, so a busy machine stops nobody.
        if now.is_runnable || now.time != used.time {
            last_active = Instant::now();
        }
        used = Sample { bytes: used.bytes.max(now.bytes), ..now };
        let elapsed = started.elapsed();
        let is_stalled = last_active.elapsed() > 2 * limits.time + GRACE
            || (!now.is_runnable && elapsed > MAX_WALL_FACTOR * limits.time + GRACE);
        if let Some(ending) = job.limit_passed(used).or(is_stalled.then_some(Ending::Stalled)) {
            break (ending, elapsed);
        }
        if job.time_left.is_some_and(|left| elapsed > left) {
            return Ok(None);
        }
    };
    Ok(Some(Usage { ending, processor_time: used.time, wall_time, peak_bytes: used.bytes }))
}

impl Job {
    fn start(&self, mut command: Command) -> Result<(Child, Instant)> {
        if let Some(mut access) = self.access.clone() {
            // A program may open its streams again, as `/dev/stdin`.
            access.readable.push(self.input.clone().into());
            access.writable.extend([
                self.out.clone().into(),
                self.err.clone().into(),
                "/dev/null".into(),
            ]);
            confine::restrict_thread(&access)?;
        }
        let started = Instant::now();
        let child =
            command.spawn().with_context(|| format!("cannot run {}", self.words[0].display()))?;
        Ok((child, started))
    }

    fn bytes_in_folder(&self) -> u64 {
        let entries =
            self.folder.iter().flat_map(|folder| walkdir::WalkDir::new(folder).min_depth(1));
        // Even an empty file takes room.
        entries.flatten().flat_map(|entry| entry.metadata()).map(|file| file.len().max(1024)).sum()
    }

    fn limit_passed(&self, Sample { time, bytes, .. }: Sample) -> Option<Ending> {
        let written = |path| fs::metadata(path).map_or(0, |file| file.len());
        if written(&self.out) > self.limits.output_bytes {
            Some(Ending::TooTalkative(Stream::Output))
        } else if written(&self.err) > self.limits.output_bytes {
            Some(Ending::TooTalkative(Stream::Error))
        } else if self.bytes_in_folder() > self.limits.output_bytes {
            Some(Ending::TooTalkative(Stream::Files))
        } else if bytes > self.limits.memory_bytes {
            Some(Ending::TooLarge)
        } else {
            (time > self.limits.time).then_some(Ending::TooSlow)
        }
    }
}

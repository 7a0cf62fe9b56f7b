//! The helper process: it reads jobs as lines of JSON, runs them, and replies in frames.
//!
//! A frame is a kind, a little-endian `u32` length and that many bytes. Output is passed on as it comes,
//! so the helper stays small. An empty output frame is a heartbeat.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::time::{Duration, Instant};

use super::tree::{self, Tree};
use super::{Ending, Job, Run, TICK, into_text};
use crate::judge::Usage;

/// The environment variable that makes an executable a helper.
pub(super) const ROLE: &str = "GRIDSTEP_INTERNAL_HELPER";
pub(super) const OUTPUT: u8 = b'o';
pub(super) const FINISHED: u8 = b'f';

// SAFETY: the loader calls each pointer in this section before `main`. The function uses only parts of the
// standard library that need no start-up, and unless this process is a helper it returns at once.
#[used]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_MAIN: extern "C" fn() = serve_if_helper;

extern "C" fn serve_if_helper() {
    if std::env::var_os(ROLE).is_some() {
        std::process::exit(i32::from(serve().is_err()));
    }
}

fn serve() -> io::Result<()> {
    tree::become_supervisor();
    let mut replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    for line in io::stdin().lines() {
        let job: Job = serde_json::from_str(&line?)?;
        let run = supervise(&job, &mut replies).map_err(|error| format!("{}: {error}", job.program.path.display()));
        send(&mut replies, FINISHED, &serde_json::to_vec(&run)?)?;
    }
    Ok(())
}

fn send(replies: &mut File, kind: u8, body: &[u8]) -> io::Result<()> {
    replies.write_all(&[&[kind][..], &(body.len() as u32).to_le_bytes(), body].concat())
}

fn supervise(job: &Job, replies: &mut File) -> io::Result<Run> {
    tree::set_inherited_limits(job.limits.memory_bytes);
    let mut child = job.command()?.env_remove(ROLE).process_group(0).spawn()?;
    let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
    let mut streams =
        Streams { job, replies, pipes: pipes.map(|pipe| pipe.map(File::from)), printed: 0, stderr: Vec::new() };
    // From here on, any early return kills the whole tree. A heartbeat that fails means that the judge has left.
    let tree = Tree::new(child.id());

    let (started, mut seen) = (Instant::now(), Usage::default());
    let (mut next_look, mut nap) = (TICK, Duration::from_micros(20));
    let stopped = loop {
        if streams.is_open() {
            streams.pump(TICK)?;
        } else {
            // The pipes close a moment before the process can be waited for.
            std::thread::sleep(nap);
            nap = TICK.min(2 * nap);
        }
        if streams.is_flooded() || tree.has_exited() {
            break None;
        } else if started.elapsed() >= next_look {
            next_look = started.elapsed() + TICK;
            send(streams.replies, OUTPUT, &[])?;
            seen = seen.max(tree.usage());
            if let Some(ending) = job.overrun(seen, started.elapsed()) {
                break Some(ending);
            }
        }
    };
    let (ending, usage) = tree.finish();
    // What is still in the pipes. The deadline is for a writer that could not be found and killed.
    let deadline = Instant::now() + 10 * TICK;
    while streams.is_open() && !streams.is_flooded() && streams.pump(Duration::ZERO)? && Instant::now() < deadline {}
    let ending = if streams.is_flooded() { Ending::Flooded } else { stopped.unwrap_or(ending) };
    Ok(Run { ending, usage: usage.max(seen), stdout: String::new(), stderr: into_text(streams.stderr) })
}

/// A program's standard output and standard error.
struct Streams<'a> {
    job: &'a Job,
    replies: &'a mut File,
    pipes: [Option<File>; 2],
    printed: usize,
    stderr: Vec<u8>,
}

impl Streams<'_> {
    fn is_open(&self) -> bool {
        self.pipes.iter().any(Option::is_some)
    }

    fn is_flooded(&self) -> bool {
        self.printed > self.job.output_bytes
    }

    /// Reads once from each pipe that has something within `patience`. False if neither had.
    fn pump(&mut self, patience: Duration) -> io::Result<bool> {
        let watch = |pipe: &Option<File>| libc::pollfd {
            fd: pipe.as_ref().map_or(-1, File::as_raw_fd),
            events: libc::POLLIN,
            revents: 0,
        };
        let mut watched = self.pipes.each_ref().map(watch);
        // SAFETY: the pointer and the length describe `watched`.
        let ready =
            unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, patience.as_millis() as i32) };
        let mut buffer = [0; 1 << 16];
        for (index, watched) in watched.iter().enumerate() {
            let Some(pipe) = self.pipes[index].as_mut().filter(|_| watched.revents != 0) else { continue };
            match (pipe.read(&mut buffer)?, index) {
                (0, _) => self.pipes[index] = None,
                (len, 0) => {
                    self.printed += len;
                    send(self.replies, OUTPUT, &buffer[..len])?;
                }
                (len, _) => self.job.keep_errors(&mut self.stderr, &buffer[..len]),
            }
        }
        Ok(ready > 0)
    }
}

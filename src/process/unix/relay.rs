//! A helper's work when it hosts a runtime: passing requests on, until the judge leaves or the runtime must go.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::tree::{self, Tree};
use crate::process::job::Guest;

/// A look costs more than a small run, so it is taken only after this long without a request.
const QUIET: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };

/// Replies go straight to the judge. Requests come by here, so that their end is seen whatever the runtime is doing.
pub(super) fn host(guest: &Guest) -> io::Result<()> {
    tree::set_inherited_limits(guest.program.stack_bytes);
    let mut command = guest.program.command(&guest.folder);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).process_group(0).spawn()?;
    // From here on, any return kills the whole tree.
    let tree = Tree::new(&child);
    let mut to_runtime = child.stdin.take().ok_or_else(|| io::Error::other("the runtime has no pipe"))?;
    let (from_judge, mut buffer) = (io::stdin(), [0; 1 << 16]);
    loop {
        let mut pipes = [PollFd::new(&from_judge, PollFlags::IN), PollFd::new(&to_runtime, PollFlags::empty())];
        retry_on_intr(|| poll(&mut pipes, Some(&QUIET)))?;
        let [has_request, has_hung_up] = pipes.map(|pipe| !pipe.revents().is_empty());
        if has_hung_up || tree.has_exited() {
            return Ok(());
        } else if has_request {
            match retry_on_intr(|| rustix::io::read(&from_judge, &mut buffer))? {
                0 => return Ok(()),
                len => to_runtime.write_all(&buffer[..len])?,
            }
        } else if tree.look().usage.memory_bytes > guest.memory_bytes {
            return Ok(());
        }
    }
}

//! Getting an input's bytes from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use anyhow::Result;
use gridstep::judge::Language;
use gridstep::{InputError, text};
use memmap2::{Mmap, MmapOptions};

use crate::console::{Console, shown, tell};
use crate::guard;
use crate::problem::Problem;

/// A smaller file is read faster than it is mapped. A longer stream has this much checked before the rest is read.
const FIRST_PART: usize = 64 << 10;
/// From here on, an input's start is checked each time that its length has doubled.
const SECOND_PART: usize = 4 << 20;

/// Whether to read on, given all that has been read.
type Check<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

pub struct Source {
    /// The name for messages.
    pub name: String,
    /// Why the input was not read to its end.
    pub refusal: Option<InputError>,
    bytes: Bytes,
}

enum Bytes {
    /// A map, and how much of it is the input.
    Mapped(Mmap, usize),
    Read(Vec<u8>),
}

impl Deref for Source {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Mapped(bytes, len) => &bytes[..*len],
            Bytes::Read(bytes) => bytes,
        }
    }
}

impl Source {
    pub fn example(text: &str) -> Self {
        Source { name: "example".to_owned(), refusal: None, bytes: Bytes::Read(text.into()) }
    }

    /// Reads a file, or standard input for no path or `-`. An input whose start is hopeless is read no further.
    pub fn open(path: Option<&Path>, problem: &Problem, console: Console) -> Result<Self> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or_else(|| "<stdin>".to_owned(), shown);
        let mut refusal = None;
        let mut check = |start: &[u8]| {
            refusal = problem.check_start(start).err();
            refusal.is_none()
        };
        let bytes = match path {
            Some(path) => guard::open(path).and_then(|file| load(file, &mut check)),
            None if io::stdin().is_terminal() => {
                let (name, end) = (problem.name(), if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" });
                let prompt = text!(
                    "Paste an input for {name}, then press {end} on a new line. Or give a file; `gridstep show {name}` explains the format.",
                    "{name} 문제의 입력을 붙여 넣고 새 줄에서 {end} 키를 누르세요. 파일 이름을 주어도 됩니다. 형식은 `gridstep show {name}`에 있습니다.",
                );
                tell(prompt.get(console.lang));
                let mut bytes = Vec::new();
                io::stdin().read_to_end(&mut bytes).map(|_| Bytes::Read(bytes))
            }
            None => standard_input().and_then(|file| load(file, &mut check)),
        };
        let source = Source { bytes: bytes.map_err(|error| console.unreadable(&name, &error))?, name, refusal };
        if path.and_then(Language::of_file).is_some() && !source.first().is_some_and(u8::is_ascii_digit) {
            let (name, problem) = (&source.name, problem.name());
            return Err(console.error(&text!(
                "{name} is source code, not an input; `gridstep judge {problem} FILE` tests a solution",
                "{name} 파일은 입력이 아니라 소스 코드입니다. 풀이는 `gridstep judge {problem} FILE`로 채점하세요"
            )));
        }
        Ok(source)
    }

    /// Refuses an input that was not read to its end.
    pub fn whole(self, console: Console) -> Result<Self> {
        match &self.refusal {
            Some(refusal) => Err(console.refusal(refusal, &self.name)),
            None => Ok(self),
        }
    }
}

fn standard_input() -> io::Result<File> {
    guard::protect_standard_input();
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

fn load(mut file: File, check: Check<'_>) -> io::Result<Bytes> {
    if file.metadata().is_ok_and(|about| about.is_file() && about.len() > FIRST_PART as u64) {
        // SAFETY: the map is only read. It is sound unless another program changes the file meanwhile,
        // which no reader of a mapped file can prevent; the manual says so.
        if let Ok(map) = unsafe { MmapOptions::new().offset(file.stream_position()?).map(&file) } {
            let doublings = std::iter::successors(Some(SECOND_PART), |len| len.checked_mul(2));
            let mut lengths = doublings.take_while(|&len| len < map.len());
            let len = lengths.find(|&len| !check(&map[..len])).unwrap_or(map.len());
            return Ok(Bytes::Mapped(map, len));
        }
    }
    let mut start = Vec::with_capacity(FIRST_PART);
    let has_more = (&file).take(FIRST_PART as u64).read_to_end(&mut start)? == FIRST_PART;
    if has_more && check(&start) { read_rest(file, start, check) } else { Ok(Bytes::Read(start)) }
}

#[cfg(not(target_os = "linux"))]
fn read_rest(stream: File, mut bytes: Vec<u8>, check: Check<'_>) -> io::Result<Bytes> {
    loop {
        let wanted = SECOND_PART.max(2 * bytes.len()) - bytes.len();
        if (&stream).take(wanted as u64).read_to_end(&mut bytes)? < wanted || !check(&bytes) {
            return Ok(Bytes::Read(bytes));
        }
    }
}

/// Reads into huge pages, since faulting in small ones would cost more than the pipe does.
#[cfg(target_os = "linux")]
fn read_rest(mut stream: File, start: Vec<u8>, check: Check<'_>) -> io::Result<Bytes> {
    // A wider pipe wakes its two ends less often. On anything else this just fails.
    rustix::pipe::fcntl_setpipe_size(&stream, 1 << 20).ok();
    let (mut map, mut len) = (memmap2::MmapMut::map_anon(SECOND_PART)?, start.len());
    map.advise(memmap2::Advice::HugePage).ok();
    map[..len].copy_from_slice(&start);
    loop {
        if len == map.len() {
            if !check(&map) {
                return Ok(Bytes::Mapped(map.make_read_only()?, len));
            }
            // SAFETY: no file backs the map, so it has no end to grow past.
            unsafe { map.remap(2 * len, memmap2::RemapOptions::new().may_move(true)) }?;
        }
        match stream.read(&mut map[len..]) {
            Ok(0) => return Ok(Bytes::Mapped(map.make_read_only()?, len)),
            Ok(more) => len += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

//! Getting an input's bytes from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::ops::Deref;
use std::path::Path;

use anyhow::Result;
use gridstep::judge::Language;
use gridstep::{AnyProblem, text};
use memmap2::{Mmap, MmapOptions};

use crate::console::{Console, shown, tell};

/// A smaller file is read faster than it is mapped. A longer stream has this much checked before the rest is read.
const FIRST_PART: u64 = 64 << 10;

pub struct Source {
    /// The name for messages.
    pub name: String,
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
    pub fn example(problem: &dyn AnyProblem) -> Self {
        Source { name: "example".to_owned(), bytes: Bytes::Read(problem.example().into()) }
    }

    /// Reads a file, or standard input for no path or `-`. A stream whose start is hopeless is read no further,
    /// and the caller meets the same error in the part that was.
    pub fn open(path: Option<&Path>, problem: &dyn AnyProblem, console: Console) -> Result<Self> {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or_else(|| "<stdin>".to_owned(), shown);
        let bytes = match path {
            Some(path) => File::open(path).and_then(|file| load(file, problem)),
            None if io::stdin().is_terminal() => {
                let (name, end) = (problem.info().name(), if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" });
                let prompt = text!(
                    "Paste an input for {name}, then press {end} on a new line. Or give a file; `gridstep show {name}` explains the format.",
                    "{name} 입력을 붙여 넣고 새 줄에서 {end} 키를 누르세요. 파일 이름을 주어도 됩니다. 형식은 `gridstep show {name}`에 있습니다.",
                );
                tell(prompt.get(console.lang));
                let mut bytes = Vec::new();
                io::stdin().read_to_end(&mut bytes).map(|_| Bytes::Read(bytes))
            }
            None => standard_input().and_then(|file| load(file, problem)),
        };
        let source = Source { bytes: bytes.map_err(|error| console.unreadable(&name, &error))?, name };
        if path.and_then(Language::of_file).is_some() && !source.first().is_some_and(u8::is_ascii_digit) {
            let (name, problem) = (&source.name, problem.info().name());
            return Err(console.error(&text!(
                "{name} is source code, not an input; `gridstep judge {problem} FILE` tests a solution",
                "{name} 파일은 입력이 아니라 소스 코드입니다. 풀이는 `gridstep judge {problem} FILE`로 채점하세요"
            )));
        }
        Ok(source)
    }
}

fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

fn load(mut file: File, problem: &dyn AnyProblem) -> io::Result<Bytes> {
    if file.metadata().is_ok_and(|about| about.is_file() && about.len() > FIRST_PART) {
        // SAFETY: the map is only read. It is sound unless another program changes the file meanwhile,
        // which no reader of a mapped file can prevent; the manual says so.
        if let Ok(map) = unsafe { MmapOptions::new().offset(file.stream_position()?).map(&file) } {
            let len = map.len();
            return Ok(Bytes::Mapped(map, len));
        }
    }
    let mut start = Vec::with_capacity(FIRST_PART as usize);
    let has_more = (&file).take(FIRST_PART).read_to_end(&mut start)? as u64 == FIRST_PART;
    if has_more && problem.check_start(&start).is_ok() { read_rest(file, start) } else { Ok(Bytes::Read(start)) }
}

#[cfg(not(target_os = "linux"))]
fn read_rest(mut stream: File, mut bytes: Vec<u8>) -> io::Result<Bytes> {
    stream.read_to_end(&mut bytes).map(|_| Bytes::Read(bytes))
}

/// Reads into huge pages, since faulting in small ones would cost more than the pipe does.
#[cfg(target_os = "linux")]
fn read_rest(mut stream: File, start: Vec<u8>) -> io::Result<Bytes> {
    // A wider pipe wakes its two ends less often. On anything else this just fails.
    rustix::pipe::fcntl_setpipe_size(&stream, 1 << 20).ok();
    let (mut map, mut len) = (memmap2::MmapMut::map_anon(4 << 20)?, start.len());
    map.advise(memmap2::Advice::HugePage).ok();
    map[..len].copy_from_slice(&start);
    loop {
        if len == map.len() {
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

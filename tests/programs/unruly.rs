//! A right solution to bomberman that misbehaves in the way that its first argument names.

use std::io::{self, Write};
use std::time::Duration;

fn blast(bombs: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let is_bomb = |row: usize, col: usize| bombs.get(row).and_then(|row| row.get(col)) == Some(&true);
    let is_hit = |r: usize, c: usize| {
        [(r, c), (r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
            .iter()
            .any(|&(r, c)| is_bomb(r, c))
    };
    (0..bombs.len()).map(|row| (0..bombs[0].len()).map(|col| !is_hit(row, col)).collect()).collect()
}

fn recurse(depth: u32) -> u32 {
    let frame = std::hint::black_box([depth; 256]);
    if depth == 0 {
        0
    } else {
        recurse(depth - 1) ^ std::hint::black_box(frame)[7]
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let mode = args.get(1).map_or("", String::as_str);
    match mode {
        "spins" => loop {
            std::hint::spin_loop();
        },
        "sleeps" => {
            if let Some(folder) = args.get(2) {
                std::fs::write(format!("{folder}/{}", std::process::id()), "")?;
            }
            std::thread::sleep(Duration::from_secs(100));
        }
        "floods" => loop {
            io::stdout().write_all(&[b'x'; 4096])?;
        },
        "hoards" => {
            drop(std::hint::black_box(vec![1u8; 200 << 20]));
            // Wine has figures only for a process that is still running.
            std::thread::sleep(Duration::from_millis(if cfg!(windows) { 500 } else { 0 }));
        }
        "starts-late-once" if std::fs::create_dir(&args[2]).is_ok() => std::thread::sleep(Duration::from_secs(100)),
        "ignores-input" => return Ok(()),
        "prints-junk" => return io::stdout().write_all(b"\xff\xfe\x1b[2J</script><b>\n"),
        "aborts" => std::process::abort(),
        "panics" => panic!("the last words"),
        "recurses" => drop(std::hint::black_box(recurse(60_000))),
        "chatters" => io::stderr().write_all(&vec![b'!'; 6 << 20])?,
        "litters" => {
            assert!(std::fs::read_dir(".")?.next().is_none(), "the folder is not empty");
            std::fs::write("litter", "")?;
        }
        "leaves-children" => {
            let mut child = std::process::Command::new(&args[0]);
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
            std::fs::write(format!("{}/{}", args[2], child.arg("sleeps").spawn()?.id()), "")?;
        }
        _ => {}
    }
    let input = if mode == "opens-a-file" {
        std::fs::read_to_string("input.txt").unwrap_or_default()
    } else {
        io::read_to_string(io::stdin())?
    };
    let mut words = input.split_whitespace().skip(2);
    let Some(seconds) = words.next().and_then(|word| word.parse::<u64>().ok()) else { return Ok(()) };
    let start: Vec<Vec<bool>> = words.map(|row| row.bytes().map(|cell| cell == b'O').collect()).collect();
    let mut board = match seconds % 4 {
        _ if seconds == 1 => start,
        1 if mode == "five-is-start" => start,
        1 => blast(&blast(&start)),
        3 => blast(&start),
        _ => vec![vec![true; start[0].len()]; start.len()],
    };
    if mode == "fails-when-tall" && board.len() > 150 {
        board[150][0] ^= true;
    }
    match (mode, board.len()) {
        ("floods-when-tall", 100..) => loop {
            io::stdout().write_all(&[b'x'; 4096])?;
        },
        ("exits-by-height", height) => std::process::exit(if height >= 3 { 5 } else { 6 }),
        _ => {}
    }
    let lines: Vec<String> =
        board.iter().map(|row| row.iter().map(|&bomb| if bomb { 'O' } else { '.' }).collect()).collect();
    match mode {
        "is-untidy" => print!("{}", lines.join("  \r\n")),
        "wavers" => println!("{}", std::process::id()),
        _ => println!("{}", lines.join("\n")),
    }
    Ok(())
}

// expect: 16918 wrong-answer second-one
// Treats second 1 like seconds 5 and 9.
use std::io::{self, Read};

fn explode(before: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let (rows, cols) = (before.len(), before[0].len());
    let mut after = vec![vec![b'O'; cols]; rows];
    for y in 0..rows {
        for x in 0..cols {
            if before[y][x] == b'O' {
                after[y][x] = b'.';
                after[y.saturating_sub(1)][x] = b'.';
                after[y][x.saturating_sub(1)] = b'.';
                after[(y + 1).min(rows - 1)][x] = b'.';
                after[y][(x + 1).min(cols - 1)] = b'.';
            }
        }
    }
    after
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: u64 = words[2].parse().unwrap();
    let start: Vec<Vec<u8>> = words[3..].iter().map(|w| w.bytes().collect()).collect();
    let board = match n % 4 {
        1 => explode(&explode(&start)),
        3 => explode(&start),
        _ => vec![vec![b'O'; start[0].len()]; start.len()],
    };
    for row in board {
        println!("{}", String::from_utf8(row).unwrap());
    }
}

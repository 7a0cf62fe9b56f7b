//! What each submission is called in the table, the records and the pages.

use std::collections::BTreeMap;
use std::path::Path;

use gridstep::text;
use unicode_normalization::UnicodeNormalization;

use crate::console::{Console, shown};

/// A name for each path. Where two would read alike, the later gets a number, and a note says which file that is.
pub fn distinct(paths: &[&Path], console: Console) -> Vec<String> {
    let mut names: Vec<_> = paths.iter().map(|path| readable(path)).collect();
    let mut order: Vec<_> = (0..paths.len()).collect();
    // A file that is spelt just as it reads keeps its name.
    order.sort_by_key(|&at| (paths[at] != Path::new(&names[at]), paths[at]));

    let mut uses = BTreeMap::new();
    for at in order {
        let number = uses.entry(names[at].clone()).or_insert(0);
        *number += 1;
        if *number > 1 {
            // The number follows the ending, so this is the name of no other source file.
            names[at] += &format!(" ({number})");
            let (name, bytes) = (&names[at], paths[at].as_os_str().as_encoded_bytes().escape_ascii());
            console.note(&text!(
                "two files' names read alike, so the one that is spelt {bytes} is listed as {name}",
                "이름이 똑같아 보이는 파일이 있어서 번호를 붙였습니다: {name} (실제 이름: {bytes})"
            ));
        }
    }
    names
}

pub fn readable(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| shown(part.as_ref())).collect();
    // macOS writes Hangul as separate letters, and Excel shows them so.
    parts.join("/").nfc().collect()
}

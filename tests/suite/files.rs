//! Nothing of the user's is deleted or replaced unasked.

use std::fs;

use crate::support::{entries, run_in};

#[test]
fn an_export_deletes_nothing_however_its_path_is_spelled() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("test")).unwrap();
    fs::write(folder.path().join("test/mine.in"), "mine").unwrap();
    for path in ["nope/..", "nope/../.", "a/b/../..", "test/..", "./", "test/mine.in/.."] {
        let ran = run_in(folder.path(), &["export", "garden", "--format=oj", "-o", path]);
        assert_eq!(ran.code, 2, "{path}: {ran:?}");
        assert!(entries(folder.path()) == ["test"] && entries(&folder.path().join("test")) == ["mine.in"], "{path}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::path::Path;
    use std::process::Command;

    use super::*;
    use crate::support::feed;
    use crate::unruly;

    fn make_pipe(path: &Path) {
        assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    }

    #[test]
    fn a_forced_export_is_whole_even_from_inside_what_it_replaces() {
        let folder = tempfile::tempdir().unwrap();
        let package = folder.path().join("pkg");
        assert_eq!(run_in(folder.path(), &["export", "garden", "--format=kattis", "-o", "pkg"]).code, 0);
        let before = entries(&package);
        fs::write(package.join("data/stale"), "").unwrap();
        assert_eq!(
            run_in(&package.join("data"), &["export", "garden", "--format=kattis", "-o", "..", "--force"]).code,
            0
        );
        assert!(entries(&package) == before && entries(&package.join("data")) == ["sample", "secret"]);
    }

    #[test]
    fn an_output_stays_the_kind_of_thing_that_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let write = |name| assert_eq!(run_in(folder.path(), &["replay", "garden", "--example", "-o", name]).code, 0);

        fs::write(path("private.txt"), "").unwrap();
        fs::set_permissions(path("private.txt"), fs::Permissions::from_mode(0o600)).unwrap();
        write("private.txt");
        let replay = fs::read_to_string(path("private.txt")).unwrap();
        assert!(!replay.is_empty() && fs::metadata(path("private.txt")).unwrap().permissions().mode() & 0o777 == 0o600);

        symlink("later.txt", path("link.txt")).unwrap();
        write("link.txt");
        assert!(path("link.txt").is_symlink() && fs::read_to_string(path("later.txt")).unwrap() == replay);

        let pipe = path("pipe.txt");
        make_pipe(&pipe);
        let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
        write("pipe.txt");
        assert!(fs::metadata(path("pipe.txt")).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), replay);
    }

    #[test]
    fn a_folder_of_tests_may_hold_litter() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.in"), "1 1 1\n.\n").unwrap();
        fs::write(folder.path().join("._a.in"), b"\0\x05\x16\x07").unwrap();
        symlink("me@host.1", folder.path().join(".#a.in")).unwrap();
        make_pipe(&folder.path().join("b.in"));
        make_pipe(&folder.path().join("a.out"));
        let flags = ["--tests", folder.path().to_str().unwrap(), "--cases=0"];
        assert_eq!(unruly::report(&flags, "right")["cases"], 1);
        symlink("gone", folder.path().join("c.in")).unwrap();
        unruly::judge(&flags, "right").assert_refused("c.in");
    }

    #[test]
    fn saving_and_reporting_replace_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let judge = |flags: &[&str]| feed(unruly::command(flags, &["five-is-start"]).current_dir(&folder), "");
        assert_eq!(judge(&["--save", "."]).code, 1);
        fs::write(folder.path().join("bomberman-1.out"), "my notes").unwrap();
        symlink("gone", folder.path().join("bomberman-2.in")).unwrap();
        assert!(judge(&["--save", "."]).stderr.contains("bomberman-3.in"));
        assert_eq!(fs::read_to_string(folder.path().join("bomberman-1.out")).unwrap(), "my notes");
        judge(&["--report", "nope/../why.html"]).assert_refused("cannot write nope/../why.html");
        assert!(!folder.path().join("nope").exists());
    }
}

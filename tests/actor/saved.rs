//! A copy of the actor with its steps at its end: an executable that needs no arguments.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

const ROOM: usize = 1024;
const HEADING: &str = "steps:\n";

/// The sandbox hides the first, and a shell may shorten the second.
fn own_path() -> PathBuf {
    env::current_exe().unwrap_or_else(|_| env::args_os().next().expect("a name").into())
}

pub fn write(path: &Path, steps: &[String]) -> io::Result<()> {
    let mut end = format!("{HEADING}{}", steps.join("\n")).into_bytes();
    assert!(end.len() <= ROOM);
    end.resize(ROOM, b'\n');
    fs::copy(own_path(), path)?;
    File::options().append(true).open(path)?.write_all(&end)
}

pub fn steps() -> io::Result<Option<Vec<String>>> {
    let (mut file, mut end) = (File::open(own_path())?, [0; ROOM]);
    file.seek(SeekFrom::End(-(ROOM as i64)))?;
    file.read_exact(&mut end)?;
    let steps = |text: &str| text.trim_end().lines().map(String::from).collect();
    Ok(String::from_utf8_lossy(&end).strip_prefix(HEADING).map(steps))
}

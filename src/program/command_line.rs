//! What can be told of the user's own command line without running it.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use yut_core::language::pattern;

use crate::files;

/// The characters that mean something to the system's shell, beyond quoting.
const SPECIAL_TO_CMD: &str = "|&<>()^%\n";
const SPECIAL: &str = if cfg!(windows) { SPECIAL_TO_CMD } else { "|&;<>()$`*?[]{}#~!\n" };
/// What cmd does itself, with no file of that name.
const BUILT_INTO_CMD: &str = "assoc break call cd chdir cls color copy date del dir echo endlocal \
    erase exit for ftype goto if md mkdir mklink move path pause popd prompt pushd rd rem ren \
    rename rmdir set setlocal shift start time title type ver verify vol";
/// The status of cmd, and of the Store's stand-in for Python, for a command that is not there.
const NOT_FOUND_ON_WINDOWS: i32 = 9009;

fn split(line: &str) -> Vec<String> {
    shlex::split(line).filter(|_| cfg!(unix)).unwrap_or_else(|| {
        let word = pattern(r#"(?:"[^"]*"|[^\s"])+"#);
        word.find_iter(line).map(|word| word.as_str().replace('"', "")).collect()
    })
}

/// The words of a command line, any of which may name a file.
pub(super) fn words_of(line: &str) -> Vec<String> {
    let words = split(line);
    words.iter().flat_map(|word| word.split([';', '|', '&', '<', '>'])).map(String::from).collect()
}

/// The file that the shell would run for this word. cmd looks in the present folder first.
pub(super) fn program_named(word: &str) -> Option<PathBuf> {
    let here = cfg!(windows).then(|| which::which(Path::new(".").join(word)).ok());
    here.flatten().or_else(|| which::which(word).ok())
}

fn is_built_into_cmd(word: &str) -> bool {
    let name = word.trim_start_matches('@').split(['.', '\\', '/', ':']).next().unwrap_or(word);
    BUILT_INTO_CMD.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// The program and its arguments, if the line needs no shell. A run is then quicker, and a crash
/// shows its own signal.
pub(super) fn without_shell(line: &str) -> Option<Vec<OsString>> {
    let has_inner_quote = cfg!(windows) && (line.contains("\\\"") || line.contains("\"\""));
    if line.contains(|c| SPECIAL.contains(c)) || has_inner_quote {
        return None;
    }
    let words = if cfg!(unix) { shlex::split(line)? } else { split(line) };
    let name = words.first().filter(|name| cfg!(unix) || !is_built_into_cmd(name))?;
    let program = program_named(name).filter(|path| files::is_program(path))?;
    Some([program.into()].into_iter().chain(words[1..].iter().map(OsString::from)).collect())
}

/// Whether cmd ended so because a command is not there. Its words vary with the system's language.
pub(super) fn cmd_lacked_a_command(line: &str, status: i32, said: &str) -> bool {
    let command = pattern(r#"(?:"[^"]*"|[^"&|])+"#);
    let names = command.find_iter(line).filter_map(|it| words_of(it.as_str()).into_iter().next());
    let is_absent = |name: &str| {
        !name.contains(|c| SPECIAL_TO_CMD.contains(c))
            && !is_built_into_cmd(name)
            && program_named(name).is_none()
    };
    // A later command may run in another folder, or not at all, so cmd must have quoted its name.
    let is_quoted = |name: &str| {
        ['\'', '"'].iter().any(|quote| said.contains(&format!("{quote}{name}{quote}")))
    };
    status == NOT_FOUND_ON_WINDOWS
        || names.enumerate().any(|(nth, name)| is_absent(&name) && (nth == 0 || is_quoted(&name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_cmd_lacks_is_told_in_any_language() {
        for (line, said) in [
            ("pyhton solve.py", "'pyhton'은(는) 내부 또는 외부 명령이 아닙니다."),
            ("no-folder\\solve.exe", "지정된 경로를 찾을 수 없습니다."),
            ("cd build && pyhton a.py 2>&1", "Der Befehl \"pyhton\" ist falsch geschrieben"),
        ] {
            assert!(cmd_lacked_a_command(line, 1, said), "{line}");
        }
        for (line, said) in [
            ("cd build && solve.exe 2>&1", "solve.exe: assertion failed"),
            ("@echo.& exit 1", "'solve' is not recognized as an internal or external command"),
            ("%SOLVER% a.py", ""),
        ] {
            assert!(!cmd_lacked_a_command(line, 1, said), "{line}");
        }
    }
}

//! The one rule for every file that we write: it may replace an earlier output of its kind, and
//! nothing else. It is checked before anything is touched.

use std::{
    fs,
    path::{Path, PathBuf},
};

use yut_core::findings::{BadInput, FileProblem};

use super::{
    bundle, folder_of, has_extension, head, is_program, replace::clear_leftovers, target_of,
};

/// What a file is written as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Html,
    Junit,
    Svg,
    /// A source. Nothing in one shows that we wrote it, so it replaces none.
    Repair,
    /// A teacher fills in the blanks of one by hand, so it replaces none either.
    Grades,
    /// A zip of students' pages.
    Bundle,
    /// These two are read first, and refused there unless they are what they should be.
    Regressions,
    State,
}

/// What a run reads.
#[derive(Default)]
pub(crate) struct Inputs {
    /// Programs, states, and the files that a command names.
    pub files: Vec<PathBuf>,
    /// Case files, and folders of them.
    pub cases: Vec<PathBuf>,
    /// The extensions of source files, which are never outputs.
    pub source_extensions: Vec<&'static str>,
}

impl Output {
    /// Whether an existing file is of this kind, by its name or by how we begin one.
    fn may_replace(self, path: &Path) -> bool {
        let (extensions, sign): (&[&str], &str) = match self {
            Output::Html => (&["html", "htm"], "<title>yut check"),
            Output::Junit => (&["xml"], "<testsuites name=\"yut\""),
            Output::Svg => (&["svg"], "<svg xmlns="),
            Output::Repair | Output::Grades => return head(path, 1).is_empty(),
            Output::Bundle => return head(path, 1).is_empty() || bundle::is_ours(path),
            Output::Regressions | Output::State => return !is_program(path),
        };
        let head = head(path, 1024);
        head.is_empty()
            || has_extension(path, extensions)
            || String::from_utf8_lossy(&head).contains(sign)
    }
}

fn is_same(a: &Path, b: &Path) -> bool {
    if a.is_file() && b.is_file() {
        return same_file::is_same_file(a, b).unwrap_or(false);
    }
    let (a, b) = (target_of(a), target_of(b));
    // These systems' disks usually ignore case.
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    a == b || (ignores_case && a.as_os_str().eq_ignore_ascii_case(b))
}

impl Inputs {
    /// Refuses outputs that cannot be written or would cost the user a file. Otherwise it clears
    /// up what killed saves have left beside them.
    pub fn allow(&self, outputs: &[(Output, &Path)]) -> Result<(), BadInput> {
        for (nth, &(output, path)) in outputs.iter().enumerate() {
            let unwritable = |problem| BadInput::Unwritable { path: path.into(), problem };
            match fs::metadata(path) {
                Ok(existing) if existing.is_dir() => return Err(unwritable(FileProblem::IsFolder)),
                Ok(existing) if !existing.is_file() => continue,
                Err(_) if !folder_of(&target_of(path)).is_dir() => {
                    return Err(unwritable(FileProblem::NoFolder));
                }
                _ => {}
            }
            if outputs[..nth].iter().any(|(_, earlier)| is_same(earlier, path)) {
                return Err(BadInput::TwoOutputs { path: path.into() });
            }
            if self.include(output, path) {
                return Err(BadInput::OverInput { path: path.into() });
            }
            let is_source = [path, &target_of(path)]
                .iter()
                .any(|name| has_extension(name, &self.source_extensions));
            if path.exists() && (is_source || !output.may_replace(path)) {
                return Err(match output {
                    Output::Repair => BadInput::OverSource { path: path.into() },
                    Output::Grades => BadInput::OverGrades { path: path.into() },
                    _ => BadInput::OverOtherFile { path: path.into() },
                });
            }
        }
        for (_, path) in outputs {
            clear_leftovers(folder_of(&target_of(path)));
        }
        Ok(())
    }

    fn include(&self, output: Output, path: &Path) -> bool {
        let target = target_of(path);
        let is_case = |cases: &PathBuf| match fs::canonicalize(cases) {
            Ok(folder) if folder.is_dir() => {
                target.starts_with(folder) && has_extension(&target, &["in", "out", "ans"])
            }
            // A regression file is a case file, and adding to it loses nothing.
            _ => output != Output::Regressions && is_same(cases, path),
        };
        self.files.iter().any(|input| is_same(input, path)) || self.cases.iter().any(is_case)
    }
}

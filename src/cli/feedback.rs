//! `--feedback`: a page for each student, in one folder.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use yut_core::{
    findings::{BadInput, FileProblem, Unable},
    report::{Report, html},
    sentences::Class,
    verdict::Verdict,
};

use super::{Console, console::save};
use crate::{
    class::Student,
    files::{self, safe_name},
};

/// Where each student's page goes, in their order.
pub(super) struct Feedback {
    folder: PathBuf,
    pages: Vec<PathBuf>,
}

impl Feedback {
    /// A page may replace only an earlier one, and none of the run's other outputs.
    pub fn plan(
        folder: &Path,
        students: &[Student],
        outputs: &[&Path],
    ) -> Result<Feedback, BadInput> {
        let nearest = folder.ancestors().find(|it| it.exists());
        if nearest.is_some_and(|it| !it.is_dir()) {
            return Err(BadInput::Unwritable {
                path: folder.into(),
                problem: FileProblem::NoFolder,
            });
        }
        let outputs: Vec<PathBuf> = outputs.iter().map(|path| files::target_of(path)).collect();
        let (mut pages, mut taken) = (Vec::new(), BTreeSet::new());
        for student in students {
            let name = &student.name;
            let stem = match student.id() {
                Some(id) if id != name => safe_name(&format!("{name}_{id}")),
                _ => safe_name(name),
            };
            let numbered = (2..).map(|nth| format!("{stem} ({nth})"));
            let free = [stem.clone()]
                .into_iter()
                .chain(numbered)
                .find(|it| !taken.contains(&it.to_lowercase()));
            let free = free.expect("the numbers never end");
            taken.insert(free.to_lowercase());
            let path = folder.join(format!("{free}.html"));
            if [folder, &path].iter().any(|it| outputs.contains(&files::target_of(it))) {
                return Err(BadInput::TwoOutputs { path });
            } else if path.symlink_metadata().is_ok()
                && !html::is_feedback(&files::head(&path, 1024))
            {
                return Err(BadInput::OverOtherFile { path });
            }
            pages.push(path);
        }
        Ok(Feedback { folder: folder.into(), pages })
    }

    /// A finished page is never traded for one that may lack its verdict, marks or cause.
    pub fn write(&self, report: &Report, console: &Console) -> Result<(), Unable> {
        let unsaved = |error: std::io::Error| Unable::Save {
            path: self.folder.clone(),
            problem: error.into(),
        };
        fs::create_dir_all(&self.folder).map_err(unsaved)?;
        let mut kept = 0;
        for (path, row) in self.pages.iter().zip(&report.rows) {
            let is_unjudged =
                row.judgement.verdict == Verdict::InternalError && !row.judgement.lacks_a_program();
            if (report.interrupted || is_unjudged) && path.exists() {
                kept += 1;
            } else {
                save(path, &html::feedback(row, report, console.lang()))?;
            }
        }
        if kept > 0 {
            console.warn(&Class::PagesKept { pages: kept, path: self.folder.clone() });
        }
        Ok(())
    }
}

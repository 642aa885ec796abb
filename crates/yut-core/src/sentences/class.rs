//! The words of a report on a class.

use std::path::PathBuf;

use crate::{
    findings::{Label, PassedOver},
    verdict::Verdict,
};

worded! {
    enum Class {
        Student,
        Students { students: usize },
        Samples,
        CommonBugs,
        RareBugs,
        Judged { file: String },
        Marks { samples: String, common: String, rare: String },
        Others { programs: Vec<Class> },
        Other { file: String, verdict: Verdict, cause: Label },
        PassedOver { count: usize, files: Vec<PassedOver> },
        PassedOverHeading,
        Source { file: String },
        SourceIsCut,
        Feedback,
        CheckedOn { date: String },
        CheckedFrom { paths: Vec<String> },
        RosterTitle { line: u64, text: String },
        PagesKept { pages: usize, path: PathBuf },
    }
}

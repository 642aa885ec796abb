//! A problem package in the legacy Kattis format, which DOMjudge imports too.

use yut_core::words::Lang;

use super::{Files, case_files, named_cases};

macro_rules! submission {
    ($path:literal) => {
        (concat!("submissions/", $path), include_str!(concat!("../../../solutions/", $path)))
    };
}

/// Only C and C++ submissions: the package must verify without the one JDK or PyPy that a
/// version of problemtools insists on.
const FIXED: &[(&str, &str)] = &[
    ("problem.yaml", include_str!("problem.yaml")),
    ("problem_statement/problem.en.tex", include_str!("problem.en.tex")),
    ("input_validators/validate.c", include_str!("validate.c")),
    submission!("accepted/jump_table.c"),
    submission!("accepted/routes.cpp"),
    submission!("wrong_answer/byte_score.c"),
    submission!("wrong_answer/finished_piece.cpp"),
    submission!("wrong_answer/jump_typo.c"),
    submission!("wrong_answer/shared_25.cpp"),
    submission!("wrong_answer/shared_30.cpp"),
    submission!("wrong_answer/shared_35.c"),
    submission!("wrong_answer/twin_30.cpp"),
    // DOMjudge takes the time limit from here; Kattis derives its own.
    ("domjudge-problem.ini", "timelimit='2'\n"),
];

/// It comes beside the English one, and only if asked for, since LaTeX needs more to set Hangul.
const KOREAN: (&str, &str) = ("problem_statement/problem.ko.tex", include_str!("problem.ko.tex"));

pub(crate) fn package(lang: Lang) -> Files {
    let data = named_cases().flat_map(|(name, dice, sample)| {
        case_files(
            &format!("data/{}/{name}", if sample { "sample" } else { "secret" }),
            "ans",
            dice,
        )
    });
    let fixed = FIXED.iter().chain((lang == Lang::Ko).then_some(&KOREAN));
    fixed.map(|&(path, contents)| (path.into(), contents.into())).chain(data).collect()
}

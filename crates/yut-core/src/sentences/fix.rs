//! What `yut fix` says at the end.

use std::path::PathBuf;

use crate::findings::{Attempt, Changed, Reason};

worded! {
    enum Tried {
        Edits { attempt: Attempt, edits: usize },
    }

    /// What `yut fix` says at the end.
    enum Fixed {
        Because { line: u64, changed: Changed, reason: Reason },
        Proved { inputs: usize },
        HowToApply,
        Written { path: PathBuf },
        NeedsNone { inputs: usize },
        NotFound { tried: Vec<Tried> },
        InPart { passed: usize, inputs: usize },
        NothingTried,
        SearchCutShort,
        CheckCutShort,
        MustCompile,
    }
}

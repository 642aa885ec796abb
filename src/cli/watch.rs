//! `yut check --watch`

use std::{
    path::PathBuf,
    sync::Mutex,
    thread,
    time::{Duration, Instant, SystemTime},
};

use yut_core::{run::Stop, sentences::Remark, words::Message};

use super::{Console, Error, Status, check::Check, programs::Programs};
use crate::program::{self, Submission};

/// Looking is simpler than listening, and is not fooled by an editor that saves by renaming.
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Each watched file, with when it was saved and its size.
type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

fn stamps(check: &Check) -> Stamps {
    let args = check.args;
    let found = program::discover(&args.programs, &check.choice).unwrap_or_default();
    let commands = args.commands.iter().cloned().map(Submission::Command);
    let submissions = found.entries.into_iter().map(|entry| entry.submission).chain(commands);
    let stamp = |path: PathBuf| {
        let stamp = path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
        (path, stamp)
    };
    submissions.flat_map(|submission| submission.code_files()).map(stamp).collect()
}

/// Checks on every save until Ctrl-C.
pub(super) fn run(check: &Check, console: &Console, interrupted: Stop) -> Result<Status, Error> {
    let (mut failed_last, mut is_first) = (Vec::new(), true);
    while !interrupted() {
        let seen = stamps(check);
        let last_look = Mutex::new((Instant::now(), false));
        let has_changed = || {
            let (looked, changed) = &mut *last_look.lock().expect("no holder panics");
            if !*changed && looked.elapsed() >= LOOK_EVERY {
                (*looked, *changed) = (Instant::now(), stamps(check) != seen);
            }
            *changed
        };
        let stop = || interrupted() || has_changed();
        let found = Programs::of(check.args, &check.choice, console).map_err(Error::from);
        match found.and_then(|found| check.judge(&found, &failed_last, &stop)) {
            // It is out of date, and says nothing of the file as it is now.
            Ok(_) if has_changed() => {}
            Ok(judged) => {
                let failures =
                    judged.report.rows.iter().filter_map(|row| row.judgement.failure.as_ref());
                let failing: Vec<_> = failures.map(|failure| failure.dice).collect();
                if !failing.is_empty() {
                    failed_last = failing;
                }
                check.deliver(judged);
            }
            Err(error) if is_first => return Err(error),
            Err(error) => drop(console.report(error)),
        }
        is_first = false;
        if !has_changed() && !interrupted() {
            console.aside(&Remark::Watching.say(console.lang()));
        }
        while !has_changed() && !interrupted() {
            thread::sleep(LOOK_EVERY);
        }
        if !interrupted() {
            console.aside(&format!("\n{}", Remark::Saved.say(console.lang())));
            // An editor may write a file in several steps.
            thread::sleep(LOOK_EVERY);
        }
    }
    Ok(Status::Interrupted)
}

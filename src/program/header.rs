//! `<bits/stdc++.h>`: a spare for the compilers that lack it, and its precompiled form, since it is
//! most of the time that a usual C++ program takes to build.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use yut_core::{
    language::{Code, Source, pattern},
    run::Stop,
};

use super::{NotBuilt, compile::Compiler};
use crate::{files::Scratch, process::End};

const HEADER: &str = "bits/stdc++.h";
/// GCC looks for the precompiled form beside this, and goes on to the real header where it can't use it.
const STAND_IN: &str = "#include_next <bits/stdc++.h>\n";

/// Searched last, so that a compiler's own header wins.
pub(super) const SPARE_FOLDER: &str = ".yut-headers";

pub(super) fn write_spare(text: &str, folder: &Path) -> io::Result<()> {
    if !text.contains(HEADER) {
        return Ok(());
    }
    fs::create_dir_all(folder.join(SPARE_FOLDER).join("bits"))?;
    fs::write(folder.join(SPARE_FOLDER).join(HEADER), include_str!("stdc++.h"))
}

/// The first program that wants the header is built without it, while it is made for the next.
#[derive(Default)]
pub(super) struct Header {
    making: Mutex<Option<JoinHandle<()>>>,
    abandoned: Arc<AtomicBool>,
}

/// Anything before the `#include` could change what the header means.
fn begins_with_it(source: &Source) -> bool {
    let (code, harmless) = (Code::of(source), pattern(r"^\s*#\s*define\s+_CRT_\w+\s*$"));
    let first = code
        .matching(&pattern(r"\S"))
        .find(|(_, line)| !harmless.is_match(line))
        .map(|(_, line)| line.to_string());
    first.is_some_and(|line| pattern(r"^\s*#\s*include\s*<bits/stdc\+\+\.h>").is_match(&line))
}

impl Header {
    /// The folder for the compiler to search first, if the source can use it and it is ready.
    pub fn folder_for(&self, compiler: &Compiler, source: &Source) -> Option<PathBuf> {
        let (template, cache) =
            (compiler.toolchain.recipe.precompile.as_deref()?, compiler.cache.clone()?);
        if !source.text.contains(HEADER) || !begins_with_it(source) {
            return None;
        }
        let key = compiler.key(&[template, &compiler.toolchain.recipe.standards[0]]);
        if let Some(folder) = cache.folder(&key) {
            return Some(folder).filter(|folder| folder.join(HEADER).exists());
        }
        let (compiler, source, abandoned) =
            (compiler.clone(), source.clone(), self.abandoned.clone());
        self.making.lock().expect("no holder panics").get_or_insert_with(|| {
            thread::spawn(move || {
                if let Ok(folder) = make(&compiler, template, &source, &|| abandoned.load(Relaxed))
                {
                    cache.store(&key, folder.path(), ());
                }
            })
        });
        None
    }

    /// Waits for a header that is being made, unless `stop` says not to.
    pub fn finish(&self, stop: Stop) {
        let Some(making) = self.making.lock().expect("no holder panics").take() else { return };
        while !making.is_finished() {
            self.abandoned.store(stop(), Relaxed);
            thread::sleep(Duration::from_millis(10));
        }
    }
}

/// A compiler that cannot make it leaves the folder empty, and is not asked again.
fn make(
    compiler: &Compiler,
    template: &str,
    source: &Source,
    stop: Stop,
) -> Result<Scratch, NotBuilt> {
    let folder = Scratch::new()?;
    let bits = folder.path().join("bits");
    fs::create_dir(&bits)?;
    fs::write(folder.path().join(HEADER), STAND_IN)?;
    let job =
        compiler.job(template, source, folder.path(), &compiler.toolchain.recipe.standards[0]);
    if compiler.run(job, stop)?.0 != End::Exited(0) {
        fs::remove_dir_all(bits)?;
    }
    Ok(folder)
}

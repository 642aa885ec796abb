//! Finds the real compiler or interpreter, and the files that it needs.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use regex_lite::Regex;

use crate::{
    messages::Unable,
    sources::{Language, Locate, Recipe},
    text,
};

/// The parts of an installation that a toolchain reads. Never the whole prefix: that may be
/// the home folder, or ~/.local.
const PARTS: [&str; 9] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "release", "lib_pypy", "lib-python"];

#[derive(Debug, Clone)]
pub(super) struct Toolchain {
    pub tool: PathBuf,
    /// What a confined compiler or interpreter must be able to read.
    pub readable: Vec<PathBuf>,
    /// Where it finds its assembler and linker.
    pub search_path: Vec<PathBuf>,
    pub recipe: &'static Recipe,
    /// Where Visual Studio's compiler finds its headers and libraries. `None` for any other tool.
    pub msvc: Option<Vec<(OsString, OsString)>>,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Toolchain, Unable> {
        let wanted = &language.tool;
        let home = wanted.home.and_then(env::var_os).map(|home| Path::new(&home).join("bin"));
        let in_home = home.and_then(|bin| which::which(bin.join(wanted.names[0])).ok());
        let mut candidates = wanted.names.iter().flat_map(|name| on_path(name)).chain(in_home);
        let found = candidates.find_map(|path| match &wanted.locate {
            Some(locate) => locate.ask(&path),
            None => Some(path),
        });
        let Some(tool) = found else {
            let (name, install) = (wanted.names[0].into(), wanted.install.into());
            return language.msvc.as_ref().and_then(msvc).ok_or(Unable::NoTool { name, install });
        };
        tracing::debug!(?tool, "found a toolchain");
        // Compilers hand over to these, which may be installed elsewhere.
        let helpers = ["cc", "as", "ld"].into_iter().filter_map(|name| on_path(name).next());
        let programs: Vec<PathBuf> = [tool.clone()].into_iter().chain(helpers).collect();
        let real = programs.iter().filter_map(|program| fs::canonicalize(program).ok());
        let readable =
            programs.iter().cloned().chain(real).flat_map(|p| installation(&p)).collect();
        let search_path = programs.iter().filter_map(|p| p.parent().map(PathBuf::from)).collect();
        Ok(Toolchain { tool, readable, search_path, recipe: &language.recipe, msvc: None })
    }
}

/// Visual Studio is on no PATH. Its installer's records, or `vswhere`, say where it is.
fn msvc(recipe: &'static Recipe) -> Option<Toolchain> {
    let found =
        find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe").filter(|_| cfg!(windows))?;
    tracing::debug!(tool = ?found.path(), "found Visual Studio");
    Some(Toolchain {
        tool: found.path().into(),
        readable: Vec::new(),
        search_path: Vec::new(),
        recipe,
        msvc: Some(found.env().into_iter().cloned().collect()),
    })
}

/// A compiler cache is passed over: it needs to write in the home folder.
fn on_path(name: &str) -> impl Iterator<Item = PathBuf> {
    let is_cache =
        |path: &PathBuf| fs::canonicalize(path).is_ok_and(|real| real.ends_with("ccache"));
    let found = which::which_all(name).into_iter().flatten();
    found.filter_map(|path| std::path::absolute(path).ok()).filter(move |path| !is_cache(path))
}

impl Locate {
    /// `None` if the tool does not work, like the stubs that Windows and macOS ship.
    fn ask(&self, tool: &Path) -> Option<PathBuf> {
        let mut command = Command::new(tool);
        // Not in the user's folder, where a submitted file could choose the toolchain.
        command.args(self.arguments).current_dir(env::current_dir().ok()?.ancestors().last()?);
        let output =
            command.stdin(Stdio::null()).output().ok().filter(|out| out.status.success())?;
        let said = text::decode_output(&[output.stdout, output.stderr].concat());
        let pattern = Regex::new(self.pattern).expect("a valid pattern");
        let real = pattern.captures(&said).and_then(|found| {
            let named = Path::new(found[1].trim());
            let real = which::which(if self.then.is_empty() {
                named.into()
            } else {
                named.join(self.then)
            })
            .ok()?;
            // Leaves a virtual environment for its base. Windows would give a path that tools refuse.
            if cfg!(unix) { fs::canonicalize(real).ok() } else { Some(real) }
        });
        Some(real.unwrap_or(tool.into()))
    }
}

/// The program, and the software installed beside it if it stands in a `bin` folder.
fn installation(program: &Path) -> Vec<PathBuf> {
    let prefix = program.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
    let entries =
        prefix.and_then(|prefix| fs::read_dir(prefix).ok()).into_iter().flatten().flatten();
    let parts = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        PARTS.contains(&&*name) || name.ends_with("-linux-gnu")
    });
    parts.map(|entry| entry.path()).chain([program.into()]).collect()
}

//! Finds the real compiler or interpreter, and the files that it needs.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use yut_core::{
    findings::Unable,
    language::{Language, Locate, Recipe, Tool},
    text,
};

/// The parts of an installation that a toolchain reads. Never the whole prefix: that may be
/// the home folder, or ~/.local.
const PARTS: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "conf", "release"];

#[derive(Debug, Clone)]
pub(super) struct Toolchain {
    pub tool: PathBuf,
    pub runtime: Option<PathBuf>,
    /// What a confined compiler or interpreter must be able to read.
    pub readable: Vec<PathBuf>,
    /// Where it finds its helpers.
    pub search_path: Vec<PathBuf>,
    pub recipe: &'static Recipe,
    /// Where Visual Studio's compiler finds its headers and libraries. `None` for any other tool.
    pub msvc: Option<Vec<(OsString, OsString)>>,
}

impl Toolchain {
    pub fn find(language: &'static Language) -> Result<Toolchain, Unable> {
        let tool = match find(&language.tool) {
            Ok(tool) => tool,
            Err(why) => return language.msvc.as_ref().and_then(msvc).ok_or(why),
        };
        let runtime = language.runtime.as_ref().map(find).transpose()?;
        tracing::debug!(?tool, ?runtime, "found a toolchain");
        let wanted = || language.runtime.iter().chain([&language.tool]);
        let helpers = wanted().flat_map(|it| &it.helpers).filter_map(|name| on_path(name).next());
        let programs: Vec<PathBuf> =
            runtime.iter().chain([&tool]).cloned().chain(helpers).collect();
        let real = programs.iter().filter_map(|program| fs::canonicalize(program).ok());
        let parts: Vec<&String> = wanted().flat_map(|it| &it.reads).collect();
        let installed =
            programs.iter().cloned().chain(real).flat_map(|it| installation(&it, &parts));
        let readable = installed.chain(wanted().flat_map(settings_of)).collect();
        let search_path = programs.iter().filter_map(|p| p.parent().map(PathBuf::from)).collect();
        Ok(Toolchain { tool, runtime, readable, search_path, recipe: &language.build, msvc: None })
    }
}

fn find(wanted: &Tool) -> Result<PathBuf, Unable> {
    let home = wanted.home.as_ref().and_then(env::var_os).map(|home| Path::new(&home).join("bin"));
    let in_home = home.and_then(|bin| which::which(bin.join(wanted.name())).ok());
    let mut candidates = wanted.names().iter().flat_map(|name| on_path(name)).chain(in_home);
    let found = candidates.find_map(|path| match &wanted.locate {
        Some(locate) => located(locate, &path),
        None => Some(path),
    });
    let found =
        found.ok_or_else(|| Unable::NoTool { name: wanted.name(), install: wanted.install() })?;
    let preferred = wanted.prefers.as_ref().zip(found.parent()).map(|(path, bin)| bin.join(path));
    Ok(preferred.and_then(|path| which::which(path).ok()).unwrap_or(found))
}

/// What a tool reads outside its installation. A name there may end in `*`, for its version.
pub(super) fn settings_of(tool: &Tool) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in tool.reads.iter().filter(|path| Path::new(path).is_absolute()) {
        match path.strip_suffix('*').zip(Path::new(path).parent()) {
            Some((start, folder)) => {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                let paths = entries.map(|entry| entry.path());
                found.extend(paths.filter(|it| it.to_string_lossy().starts_with(start)));
            }
            None => found.push(path.into()),
        }
    }
    found
}

/// Visual Studio is on no PATH. Its installer's records, or `vswhere`, say where it is.
fn msvc(recipe: &'static Recipe) -> Option<Toolchain> {
    let found =
        find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe").filter(|_| cfg!(windows))?;
    tracing::debug!(tool = ?found.path(), "found Visual Studio");
    Some(Toolchain {
        tool: found.path().into(),
        runtime: None,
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

/// `None` if the tool does not work, like the stubs that Windows and macOS ship.
fn located(locate: &Locate, tool: &Path) -> Option<PathBuf> {
    let mut command = Command::new(tool);
    // Not in the user's folder, where a submitted file could choose the toolchain.
    command.args(&locate.arguments).current_dir(env::current_dir().ok()?.ancestors().last()?);
    let output = command.stdin(Stdio::null()).output().ok().filter(|out| out.status.success())?;
    let said = text::decode_output(&[output.stdout, output.stderr].concat());
    let named = match &locate.pattern {
        Some(pattern) => pattern.captures(&said).and_then(|found| Some(found.get(1)?.as_str())),
        None => said.lines().next(),
    };
    let real = named.and_then(|named| {
        let mut path = PathBuf::from(named.trim());
        path.extend(locate.then.iter().flat_map(|then| then.split('/')));
        let real = which::which(path).ok()?;
        // Leaves a virtual environment for its base. Windows would give a path that tools refuse.
        if cfg!(unix) { fs::canonicalize(real).ok() } else { Some(real) }
    });
    Some(real.unwrap_or(tool.into()))
}

/// The program, and the software installed beside it if it stands in a `bin` folder.
fn installation(program: &Path, own_parts: &[&String]) -> Vec<PathBuf> {
    let prefix = program.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
    let entries =
        prefix.and_then(|prefix| fs::read_dir(prefix).ok()).into_iter().flatten().flatten();
    let parts = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        PARTS.contains(&&*name) || own_parts.contains(&&name) || name.ends_with("-linux-gnu")
    });
    parts.map(|entry| entry.path()).chain([program.into()]).collect()
}

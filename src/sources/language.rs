//! The languages, as data. Another one is another entry.

use std::{path::Path, time::Duration};

use crate::messages::BadInput;

const LINES_RECOGNISED: usize = 5000;

/// How to find a compiler or interpreter.
#[derive(Debug)]
pub(crate) struct Tool {
    /// Names to look for on the PATH, best first.
    pub names: &'static [&'static str],
    pub install: &'static str,
    /// A variable that names a folder with the tool in its `bin`, for when the PATH has none.
    pub home: Option<&'static str>,
    /// What is on the PATH may be a version manager's shim, so the tool is asked where it is.
    pub locate: Option<Locate>,
}

#[derive(Debug)]
pub(crate) struct Locate {
    pub arguments: &'static [&'static str],
    /// Its first group is a path in the tool's output.
    pub pattern: &'static str,
    /// Leads from that path to the tool.
    pub then: &'static str,
}

/// A limit becomes `limit × times + plus`, in seconds or in MB.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Allowance {
    pub times: u32,
    pub plus: u64,
}

/// The languages whose sources can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grammar {
    C,
    Cpp,
    Java,
    Python,
}

/// How comments and strings are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    C,
    Python,
}

/// How one compiler builds a language. In a command, `{tool}` is the tool and `{bin}` its folder,
/// `{source}` the file, `{output}` the name of the executable and `{exe}` its whole path, `{class}`
/// Java's main class, `{heap}` a size in MB, and `{headers}` a folder of those that it may lack.
#[derive(Debug)]
pub(crate) struct Recipe {
    pub build: &'static str,
    /// The values of `{standard}`, tried in turn until one builds.
    pub standards: &'static [&'static str],
    /// Flags that make a function crash where it ends without its `return`.
    pub traps_missing_return: &'static [&'static str],
    /// Makes `bits/stdc++.h.gch`, with the flags of `build`.
    pub precompile: Option<&'static str>,
    /// Flags for building edits, so that the compiler tells of all its errors, and briefly.
    pub draft_flags: &'static [&'static str],
}

const fn by(build: &'static str) -> Recipe {
    Recipe {
        build,
        standards: &[""],
        traps_missing_return: &[],
        precompile: None,
        draft_flags: &[],
    }
}

#[derive(Debug)]
pub(crate) struct Language {
    pub name: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) tool: Tool,
    pub(crate) recipe: Recipe,
    /// For Visual Studio's compiler, where the tool is missing.
    pub(crate) msvc: Option<Recipe>,
    pub(crate) run: &'static str,
    pub(crate) time: Allowance,
    pub(crate) memory: Allowance,
    /// A right program, which tells a broken toolchain from a broken submission.
    pub(crate) trivial: &'static str,
    /// Matches a line that reads or writes a local file.
    pub(crate) local_file: &'static str,
    /// Matches anything that could print.
    pub(crate) prints: &'static str,
    pub(crate) syntax: Syntax,
    /// Without one, no line is pointed at and nothing is repaired.
    pub grammar: Option<Grammar>,
    /// The least time that an edit gets on its first input.
    pub(crate) least_patience: Duration,
    /// Matches a line that only a source in this language would have.
    telltale: &'static str,
}

const AS_IS: Allowance = Allowance { times: 1, plus: 0 };
const SCRIPT_TIME: Allowance = Allowance { times: 3, plus: 2 };

/// Warning 4716, of a missing `return`, is an error unless it is turned off. GCC builds such code.
const MSVC: Recipe =
    by("{tool} /nologo /std:{standard} /O2 /EHsc /utf-8 /wd4716 /DONLINE_JUDGE /DBOJ \
    /D_CRT_SECURE_NO_WARNINGS /I{headers} {source} /Fe{output}");

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tool: Tool { names: &["gcc", "cc", "clang"], install: "gcc", home: None, locate: None },
    recipe: Recipe {
        standards: &["gnu11"],
        draft_flags: &["-w", "-O1"],
        ..by(
            "{tool} -std={standard} -O2 -Wall -DONLINE_JUDGE -DBOJ {source} -o {output} -lm -static \
            -idirafter {headers}",
        )
    },
    msvc: Some(Recipe { standards: &["c11"], ..MSVC }),
    run: "{exe}",
    time: AS_IS,
    memory: AS_IS,
    trivial: "#include <stdio.h>\nint main(void) { puts(\"\"); }",
    local_file: r"\b(freopen(_s)?|fopen(_s)?|[io]?fstream\s+\w+|\w\.open)\s*[({]",
    prints: r"print|put[sc]|cout|write|stdout",
    syntax: Syntax::C,
    grammar: Some(Grammar::C),
    least_patience: Duration::from_millis(150),
    telltale: r"^\s*#\s*include\s*<\w+\.h>",
};

/// Apple's `g++` is Clang. Homebrew gives the judge's compiler a version.
const CPP_COMPILERS: &[&str] = if cfg!(target_os = "macos") {
    &["g++-15", "g++-16", "g++-14", "g++-13", "g++"]
} else {
    &["g++", "c++", "clang++"]
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tool: Tool { names: CPP_COMPILERS, install: "g++", ..C.tool },
    grammar: Some(Grammar::Cpp),
    recipe: Recipe {
        // Each refuses some programs that the other takes, and the judge offers both.
        standards: &["gnu++17", "gnu++2a"],
        traps_missing_return: &["-fsanitize=return", "-fsanitize-undefined-trap-on-error"],
        precompile: Some(
            "{tool} -std={standard} -O2 -Wall -DONLINE_JUDGE -DBOJ -static -I . -x c++-header bits/stdc++.h",
        ),
        ..C.recipe
    },
    msvc: Some(Recipe { standards: &["c++17", "c++20"], ..MSVC }),
    telltale: r"^\s*(#\s*include\s*<(\w+|bits/.*)>|using\s+namespace)",
    trivial: "#include <new>\nint main() { int *volatile p = new int; delete p; }",
    ..C
};

pub(crate) const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tool: Tool {
        names: &["javac"],
        install: "JDK",
        home: Some("JAVA_HOME"),
        locate: Some(Locate {
            arguments: &["-J-XshowSettings:properties", "-J-version"],
            pattern: r"java\.home = (.+)",
            then: "bin/javac",
        }),
    },
    recipe: Recipe {
        draft_flags: &["-Xmaxerrs", "1000"],
        ..by("{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g \
            -J-Dfile.encoding=UTF-8 -encoding UTF-8 -proc:none -nowarn -cp . -d . {source}")
    },
    msvc: None,
    run: "{bin}/java -XX:+UseSerialGC -XX:-UsePerfData -Xss512m -Xmx{heap}m -Dfile.encoding=UTF-8 \
        -DONLINE_JUDGE=1 -DBOJ=1 -cp . {class}",
    time: Allowance { times: 2, plus: 1 },
    memory: Allowance { times: 2, plus: 16 },
    telltale: r"static\s+void\s+main\s*\(",
    trivial: "class Main { public static void main(String[] arguments) {} }",
    local_file: r"new\s+(java\.io\.)?File(InputStream|OutputStream|Reader|Writer)?\s*\(|Paths?\.(get|of)\(",
    prints: r"System\s*\.\s*out|FileDescriptor",
    grammar: Some(Grammar::Java),
    least_patience: Duration::from_millis(1000),
    ..C
};

const PYTHON_PATH: Option<Locate> = Some(Locate {
    arguments: &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
    pattern: "(.+)",
    then: "",
});

/// Windows's installer puts only its launcher on the PATH.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["python3", "python", "py"] } else { &["python3", "python"] };

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    tool: Tool { names: PYTHONS, install: "Python 3", home: None, locate: PYTHON_PATH },
    recipe: by("{tool} -I -X utf8 -m py_compile {source}"),
    msvc: None,
    run: "{tool} -I -B -X utf8 {source}",
    time: SCRIPT_TIME,
    memory: Allowance { times: 2, plus: 32 },
    telltale: r"^\s*(def\s+\w+\(.*:|print\(.*[^;\s]\s*$|(from|import)\s+\w+[^;'\x22]*$)",
    trivial: "import collections",
    local_file: r"\bopen\s*\(\s*[^0\s]",
    prints: r"print|write|stdout",
    syntax: Syntax::Python,
    grammar: Some(Grammar::Python),
    least_patience: Duration::from_millis(1000),
    ..C
};

const PYPY: Language = Language {
    name: "PyPy",
    tool: Tool { names: &["pypy3", "pypy"], install: "PyPy 3", ..PYTHON.tool },
    memory: Allowance { times: 2, plus: 128 },
    ..PYTHON
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tool: Tool {
        names: &["rustc"],
        install: "Rust",
        home: None,
        locate: Some(Locate {
            arguments: &["--print", "sysroot"],
            pattern: "(.+)",
            then: "bin/rustc",
        }),
    },
    recipe: by("{tool} --edition 2021 -O -A warnings {source} -o {output}"),
    msvc: None,
    memory: Allowance { times: 1, plus: 16 },
    telltale: r"^\s*fn\s+main\s*\(",
    trivial: "fn main() {}",
    grammar: None,
    local_file: r"File::(open|create)\s*\(|fs::read(_to_string)?\s*\(",
    ..C
};

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tool: Tool {
        names: &["node", "nodejs"],
        install: "Node.js",
        home: None,
        locate: Some(Locate { arguments: &["-p", "process.execPath"], pattern: "(.+)", then: "" }),
    },
    recipe: by("{tool} --check {source}"),
    msvc: None,
    run: "{tool} --stack-size=65500 --max-old-space-size={heap} {source}",
    time: SCRIPT_TIME,
    memory: Allowance { times: 2, plus: 0 },
    telltale: r"console\.log\(|\brequire\(",
    trivial: "require('fs');",
    local_file: r"(readFileSync|createReadStream)\s*\(\s*[^0\s]",
    prints: r"console|stdout|write",
    grammar: None,
    ..C
};

static BY_EXTENSION: [Language; 6] = [C, CPP, JAVA, PYTHON, RUST, JAVASCRIPT];

impl Language {
    pub fn of(path: &Path, pypy: bool) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let language = BY_EXTENSION.iter().find(|known| known.extensions.contains(&&*extension))?;
        Some(language.run_with(pypy))
    }

    pub(crate) fn run_with(&'static self, pypy: bool) -> &'static Language {
        if pypy && self.name == PYTHON.name { &PYPY } else { self }
    }

    /// By its name or one of its extensions.
    pub fn named(name: &str) -> Result<&'static Language, BadInput> {
        let is_called = |language: &&Language| {
            language
                .extensions
                .iter()
                .chain([&language.name])
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        let found = BY_EXTENSION.iter().chain([&PYPY]).find(is_called);
        found.ok_or_else(|| BadInput::UnknownLanguage { names: Language::names() })
    }

    pub(crate) fn names() -> Vec<String> {
        BY_EXTENSION.iter().chain([&PYPY]).map(|language| language.name.to_lowercase()).collect()
    }

    /// The language of a source, if only one is plain from it.
    pub(crate) fn recognised_in(text: &str) -> Option<&'static Language> {
        let tells = |language: &&Language| {
            let telltale = super::code::pattern(language.telltale);
            text.lines().take(LINES_RECOGNISED).any(|line| telltale.is_match(line))
        };
        match BY_EXTENSION.iter().filter(tells).collect::<Vec<_>>()[..] {
            // What includes only C's headers is often C++ all the same, and nearly always builds as that.
            [c] if c.name == C.name && !text.contains("malloc(") => Some(&CPP),
            [c, cpp] if (c.name, cpp.name) == (C.name, CPP.name) => Some(cpp),
            [only] => Some(only),
            _ => None,
        }
    }

    /// A time limit, with this language's allowance.
    pub fn time_limit(&self, base: Duration) -> Duration {
        base * self.time.times + Duration::from_secs(self.time.plus)
    }

    /// Whether the judge gives it extra time.
    pub(crate) fn is_slow(&self) -> bool {
        self.time.times > 1
    }

    /// One extension for each language, to show in a message.
    pub(crate) fn usual_extensions() -> String {
        BY_EXTENSION.each_ref().map(|language| format!(".{}", language.extensions[0])).join(" ")
    }

    pub fn all_extensions() -> Vec<&'static str> {
        BY_EXTENSION.iter().flat_map(|language| language.extensions).copied().collect()
    }
}

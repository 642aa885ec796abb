//! Which builds may be cached: those that depend on nothing but their sources and the toolchain.

use std::{env, ptr};

use yut_core::language::{Language, Languages, Source, pattern};

/// Variables that lead a built-in language's compiler to more files or flags.
#[rustfmt::skip]
const COMPILER_VARIABLES: [&str; 19] = [
    "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH",
    "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS", "SDKROOT",
    "INCLUDE", "LIB", "CL", "_CL_", "LINK", "_LINK_",
    "JDK_JAVAC_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "GOFLAGS", "MONO_PATH",
];
const C_HEADERS: &str = "assert|ctype|errno|float|inttypes|limits|malloc|math|memory|stdarg|stdbool\
    |stddef|stdint|stdio|stdlib|string|time|unistd";

/// The commands of a `--languages` file could read anything. So could a compiler that sees the
/// user's variables, which a confined one does not.
pub(super) fn toolchain_is_known(language: &Language, is_confined: bool) -> bool {
    let is_built_in = Languages::built_in().all().any(|known| ptr::eq(known, language));
    is_built_in
        && (is_confined || COMPILER_VARIABLES.iter().all(|name| env::var_os(name).is_none()))
}

/// Whether it takes in nothing but standard headers when it is compiled.
pub(super) fn is_self_contained(source: &Source) -> bool {
    let takes_in =
        pattern(r"#\s*(include|import|embed).*|__has_include|incbin|(include\w*|env)!|#\[path");
    let standard = pattern(&format!(r"^#\s*include\s*<(\w+|({C_HEADERS}|bits/stdc\+\+)\.h)>"));
    let mut texts = source.companions.iter().map(|it| &it.text).chain([&source.text]);
    texts.all(|text| takes_in.find_iter(text).all(|found| standard.is_match(found.as_str())))
}

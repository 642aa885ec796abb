//! Other people's names, as names of our files.

use std::sync::LazyLock;

use regex_lite::Regex;
use yut_core::language::pattern;

/// Leaves room below every system's 255 bytes, even in Hangul.
const MOST_CHARACTERS: usize = 60;

/// One visible name that every system takes, with the extension kept.
pub(crate) fn safe_name(name: &str) -> String {
    let is_allowed = |c: char| !c.is_control() && !r#"/\:*?"<>|"#.contains(c);
    let name: String = name.chars().map(|c| if is_allowed(c) { c } else { '_' }).collect();
    let name = yut_core::text::excerpt(name.trim_end_matches(['.', ' ']), MOST_CHARACTERS);
    // Windows keeps these for devices, whatever the extension.
    static RESERVED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^(\.|$|(con|prn|aux|nul|com\d|lpt\d) *(\.|$))"));
    if RESERVED.is_match(&name) { format!("_{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_leads_nowhere_and_keeps_its_extension() {
        for (name, safe) in
            [("../a\\b:c.py", "_.._a_b_c.py"), ("..", "_"), ("AUX.c", "_AUX.c"), ("김.c", "김.c")]
        {
            assert_eq!(safe_name(name), safe);
        }
        let long = safe_name(&format!("{}.java", "윷".repeat(300)));
        assert!(long.len() < 200 && long.ends_with(".java"));
    }
}

use proptest::{prelude::*, sample::select};
use yut_core::{
    findings::GameRule,
    language::Grammar::{self, C, Cpp, Java, Python},
};

use crate::{
    board::BoardTables,
    edits::{self, Edit},
    landmarks::prints,
    probes::Probed,
    seeded::seeded,
    syntax::{Kind, Tree},
};

macro_rules! program {
    ($path:literal) => {
        include_str!(concat!("../../../benches/programs/tuning/", $path))
    };
}

const NEXT_TABLE: &str = program!("next_table.cpp");
const ROUTES: &str = program!("route_arrays.cpp");
const JUMPS: &str = program!("JumpTable.java");
const ADJACENT: &str = program!("adjacency_lists.py");

const WITH_TABLES: [(&str, Grammar); 7] = [
    (NEXT_TABLE, Cpp),
    (ROUTES, Cpp),
    (program!("jump_table.cpp"), Cpp),
    (JUMPS, Java),
    (ADJACENT, Python),
    (program!("route_lists.py"), Python),
    (include_str!("../../../solutions/accepted/jump_table.c"), C),
];

#[track_caller]
fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old:?} to edit");
    source.replacen(old, new, 1)
}

/// The entries that differ from the board.
fn typos(source: &str, grammar: Grammar) -> Vec<String> {
    let tree = Tree::parse(source, grammar).unwrap();
    BoardTables::of(&tree).typos.iter().map(|typo| source[typo.at.span()].into()).collect()
}

fn all_edits<'a>(tree: &'a Tree<'a>) -> Vec<Edit> {
    let suggested = GameRule::ALL.into_iter().flat_map(|rule| edits::suggested(tree, rule, &[]));
    suggested.chain(edits::slips(tree)).chain(edits::bolder(tree)).collect()
}

#[test]
fn right_tables_are_recognised_and_not_marked() {
    for (source, grammar) in WITH_TABLES {
        let tree = Tree::parse(source, grammar).unwrap();
        let tables = BoardTables::of(&tree);
        assert!(tables.sound.len() > 5 && tables.typos.is_empty(), "{source}");
    }
}

#[test]
fn where_pieces_of_routes_are_strung_together_the_joints_are_no_typos() {
    let ring: String = (0..20).map(|nth| format!("{}, ", 2 * nth)).collect();
    let board =
        format!("board = [{ring}10, 13, 16, 19, 20, 22, 24, 30, 28, 27, 26, 25, 30, 35, 40]");
    assert!(typos(&board, Python).is_empty());
    assert_eq!(typos(&edited(&board, "32, 34", "32, 35"), Python), ["35"]);
}

#[test]
fn a_changed_entry_is_the_only_one_marked_and_gets_its_value_back() {
    for (source, grammar) in WITH_TABLES {
        let tree = Tree::parse(source, grammar).unwrap();
        let entries: Vec<_> =
            BoardTables::of(&tree).sound.into_iter().filter(|it| it.is(Kind::Number)).collect();
        let mut found = 0;
        for entry in &entries {
            let (span, right) = (entry.span(), entry.value().unwrap());
            let wrong = format!("{}{}{}", &source[..span.start], right + 1, &source[span.end..]);
            let tree = Tree::parse(&wrong, grammar).unwrap();
            for typo in BoardTables::of(&tree).typos {
                let place = format!("line {} of\n{wrong}", entry.line());
                assert_eq!((typo.at.span().start, typo.right), (span.start, right), "{place}");
                found += 1;
            }
        }
        assert!(10 * found >= 9 * entries.len(), "{found} of {} in\n{source}", entries.len());
    }
}

#[test]
fn several_typos_are_found() {
    let wrong =
        edited(&edited(JUMPS, "{17, 18, 19, 31", "{17, 18, 19, 29"), "28, 27, 26", "28, 72, 26");
    assert_eq!(typos(&wrong, Java), ["29", "72"]);
}

#[test]
fn a_cell_left_out_of_a_route_is_put_back() {
    let wrong = edited(ROUTES, "16, 19, 25", "16, 25");
    let tree = Tree::parse(&wrong, Cpp).unwrap();
    let [edit] = &edits::typos(&tree)[..] else { panic!("not one typo") };
    assert_eq!(edits::apply(&wrong, &edit.splices), ROUTES);
}

#[test]
fn what_was_taken_out_is_among_the_edits_for_its_rule() {
    use GameRule::{FinishedPiece, Search};
    for (right, grammar, removed, rule, put_back) in [
        (NEXT_TABLE, Cpp, "if (prev == 32) continue;", FinishedPiece, "== 32) continue;"),
        (JUMPS, Java, "if (now == 32) continue;", FinishedPiece, "== 32) continue;"),
        (NEXT_TABLE, Cpp, "horse[i] = prev;", Search, "horse[i] = prev;"),
        (JUMPS, Java, "used[next] = false;", Search, "used[next] = false;"),
    ] {
        let wrong = edited(right, removed, "");
        let tree = Tree::parse(&wrong, grammar).unwrap();
        let mut texts = edits::suggested(&tree, rule, &[]).into_iter().flat_map(|it| it.splices);
        assert!(texts.any(|splice| splice.text.contains(put_back)), "{removed}");
    }
}

#[test]
fn a_score_outside_any_table_is_corrected_wherever_it_is_written() {
    let source = "int points(int at) { if (at == 30) return 53; return 2 * at; }";
    let tree = Tree::parse(source, Cpp).unwrap();
    let [edit] = &edits::renumberings(&tree, 53, 35)[..] else { panic!("not one edit") };
    assert_eq!(edits::apply(source, &edit.splices), source.replace("53", "35"));
}

#[test]
fn a_source_with_no_loop_over_pieces_has_no_steering() {
    let deep = format!("int main() {{ return {}1{}; }}", "(".repeat(9000), ")".repeat(9000));
    assert!(Tree::parse(&deep, Cpp).is_none());
    for source in ["", "int main() {}", "} for (;; if 한글 {{ 1, 2", "print(190)"] {
        for grammar in [Cpp, Java, Python] {
            let probed = Probed::of(&Tree::parse(source, grammar).unwrap(), &[]);
            assert!(probed.is_none_or(|it| it.steerings.is_empty()));
        }
    }
}

#[test]
fn a_java_condition_that_sets_a_variable_stays_bare() {
    let source =
        "class A { static void main() { int b; if (f() && (b = 1) > 0) g(b); if (f()) {} } }";
    let text = Probed::of(&Tree::parse(source, Java).unwrap(), &[]).unwrap().text;
    assert!(text.contains("if (f() && (b = 1) > 0)") && text.contains("test(0, (f()))"), "{text}");
}

/// Prints in the places where one edit could lie inside another.
const PRINTS: [&str; 6] = [
    "[]{puts(\"a\");}();",
    "printf(\"%d\", [&]{ puts(\"b\"); return 1; }());",
    "list.forEach(x -> System.out.println(x));",
    "print(list(map(lambda x: print(x), a)))\n",
    "if (a) cout << 1; else cout << 2;",
    "print(1); print(2)\n",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_edit_of_a_mangled_source_applies(
        (source, grammar) in select(&WITH_TABLES[..]),
        prints in prop::collection::vec((any::<prop::sample::Index>(), select(&PRINTS[..])), 0..4),
        kept in 0.0..2.0_f64,
    ) {
        let mut lines: Vec<&str> = source.split_inclusive('\n').collect();
        for (at, print) in prints {
            lines.insert(at.index(lines.len()), print);
        }
        let whole = lines.concat().replace("dice", "주사위");
        let source = &whole[..whole.floor_char_boundary((kept * whole.len() as f64) as usize)];
        let tree = Tree::parse(source, grammar).unwrap();
        Probed::of(&tree, &[]);
        for edit in all_edits(&tree).into_iter().chain(edits::without_prints(&crate::landmarks::prints(&tree))) {
            prop_assert!(edit.splices.windows(2).all(|it| it[0].span.end <= it[1].span.start));
            prop_assert_ne!(edits::apply(source, &edit.splices), source);
        }
    }
}

#[test]
fn a_debug_print_in_a_lambda_is_removed_and_the_lambda_stays() {
    for (grammar, before, after) in [
        (Cpp, r#"int main(){[]{puts("a");}();puts("190");}"#, r#"int main(){[]{}();puts("190");}"#),
        (
            Java,
            "class A { void f() { Runnable r = () -> out.println(1); out.print(2); } }",
            "class A { void f() { Runnable r = () -> {}; out.print(2); } }",
        ),
        (Python, "f = lambda: print(1)\nprint(2)\n", "f = lambda: None\nprint(2)\n"),
    ] {
        let tree = Tree::parse(before, grammar).unwrap();
        let edit = edits::without_prints(&prints(&tree)[..1]).unwrap();
        assert_eq!(edits::apply(before, &edit.splices), after);
    }
}

#[test]
fn a_long_list_is_not_read_and_hides_no_typo() {
    let wrong = edited(ROUTES, "16, 19, 25", "16, 18, 25");
    let count = |source: &str| {
        let tree = Tree::parse(source, Cpp).unwrap();
        all_edits(&tree).len()
    };
    let padded = format!("{wrong}int pad[] = {{{}}};", "2,4,6,8,".repeat(7000));
    assert_eq!(typos(&padded, Cpp), ["18"]);
    assert_eq!(count(&padded), count(&wrong));
}

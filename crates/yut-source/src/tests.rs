use proptest::{prelude::*, sample::select};
use yut_core::{
    faults::FaultSet,
    findings::{PlainCause, Summary},
    judge::Judgement,
    language::Grammar::{self, C, Cpp, Java, Python},
    verdict::Verdict,
};

use crate::{
    board::BoardTables,
    edits,
    lines::lines_for,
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

fn wrong_answer() -> Judgement {
    Judgement::new(Verdict::WrongAnswer, Summary::Wrong)
}

/// What is marked for a fault, or with no diagnosis at all.
fn marked(source: &str, grammar: Grammar, fault: Option<&str>) -> Vec<String> {
    let names: Vec<String> = fault.map(String::from).into_iter().collect();
    let (tree, faults) = (Tree::parse(source, grammar).unwrap(), FaultSet::parse(&names).unwrap());
    let lines = lines_for(&tree, &faults, fault.is_some());
    lines.into_iter().map(|line| line.text[line.span].into()).collect()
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
    assert!(marked(&board, Python, None).is_empty());
    assert_eq!(marked(&edited(&board, "32, 34", "32, 35"), Python, None), ["35"]);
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
fn several_typos_are_marked_without_a_diagnosis() {
    let wrong =
        edited(&edited(JUMPS, "{17, 18, 19, 31", "{17, 18, 19, 29"), "28, 27, 26", "28, 72, 26");
    assert_eq!(marked(&wrong, Java, None), ["29", "72"]);
}

#[test]
fn a_cell_left_out_of_a_route_is_put_back() {
    let wrong = edited(ROUTES, "16, 19, 25", "16, 25");
    let tree = Tree::parse(&wrong, Cpp).unwrap();
    let [(edit, _)] = &edits::typos(&tree)[..] else { panic!("not one typo") };
    assert_eq!(edits::apply(&wrong, &edit.splices), ROUTES);
}

#[test]
fn absent_code_is_looked_for_where_it_belongs() {
    let skip = "        if before == 32:\n            continue\n";
    let cases = [
        (
            NEXT_TABLE,
            Cpp,
            "if (prev == 32) continue;",
            "finished-piece-moves",
            "for (int i = 0; i < 4; i++)",
        ),
        (
            JUMPS,
            Java,
            "if (now == 32) continue;",
            "finished-piece-moves",
            "for (int h = 0; h < 4; h++)",
        ),
        (ADJACENT, Python, skip, "finished-piece-moves", "for i in range(4):"),
        (
            NEXT_TABLE,
            Cpp,
            "horse[i] = prev;",
            "position-not-restored",
            "dfs(cnt + 1, sum + score[cur]);",
        ),
        (
            JUMPS,
            Java,
            "used[next] = false;",
            "new-cell-not-cleared",
            "backtracking(turn + 1, sum + value[next]);",
        ),
    ];
    for (source, grammar, removed, fault, first) in cases {
        assert_eq!(marked(&edited(source, removed, ""), grammar, Some(fault))[0], first);
    }
}

#[test]
fn a_test_that_skips_a_like_piece_is_not_taken_for_the_test_for_finish() {
    let skip = "        if cur == DONE:\n            continue\n";
    let cases = [
        (include_str!("../../../solutions/wrong_answer/finished_piece.cpp").into(), Cpp),
        (include_str!("../../../solutions/wrong_answer/FinishedPiece.java").into(), Java),
        (edited(program!("route_lists.py"), skip, ""), Python),
    ];
    for (source, grammar) in cases {
        let marked = marked(&source, grammar, Some("finished-piece-moves"));
        assert!(matches!(&marked[..], [only] if only.starts_with("for ")), "{marked:?}");
    }
}

#[test]
fn a_wrong_test_or_jump_is_marked_itself() {
    let early = edited(NEXT_TABLE, "visited[cur]) continue;", "visited[cur]) return;");
    assert_eq!(marked(&early, Cpp, Some("return-on-blocked")), ["return;"]);
    let late = edited(NEXT_TABLE, "prev == 32", "prev == 33");
    assert_eq!(marked(&late, Cpp, Some("finished-piece-moves")), ["if (prev == 33)"]);
    let shared = edited(ROUTES, "[p2] == 40", "[p2] == 41");
    assert!(marked(&shared, Cpp, Some("shared-40-outer"))[0].contains("== 41"));
}

#[test]
fn pieces_that_never_block_get_the_test_and_the_mark() {
    let wrong = edited(ROUTES, "ok = false", "ok = true");
    assert!(marked(&wrong, Cpp, Some("no-collisions"))[0].starts_with("if (same("));
    let wrong = edited(NEXT_TABLE, "visited[cur] = true;", "");
    assert!(marked(&wrong, Cpp, Some("no-collisions"))[0].starts_with("dfs("));
    let wrong = edited(NEXT_TABLE, "cur != 32 &&", "cur == 32 &&");
    assert_eq!(
        marked(&wrong, Cpp, Some("no-collisions")),
        ["if (cur == 32 && visited[cur])", "visited[cur] = true"]
    );
}

#[test]
fn a_source_with_no_landmarks_gets_no_lines() {
    let deep = format!("int main() {{ return {}1{}; }}", "(".repeat(9000), ")".repeat(9000));
    assert!(Tree::parse(&deep, Cpp).is_none());
    for source in ["", "int main() {}", "} for (;; if 한글 {{ 1, 2", "print(190)"] {
        for grammar in [Cpp, Java, Python] {
            assert!(marked(source, grammar, Some("finished-piece-moves")).is_empty());
        }
    }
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
        let names = ["finished-piece-moves", "shared-40", "position-not-restored"].map(String::from);
        let groups = edits::groups(&tree, &Judgement { faults: FaultSet::parse(&names).unwrap(), ..wrong_answer() });
        let plain = edits::for_plain_cause(&tree, &PlainCause::ExtraText);
        for edit in groups.iter().flat_map(|it| &it.edits).chain(&plain) {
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
        let edit = &edits::for_plain_cause(&tree, &PlainCause::ExtraText)[0];
        assert_eq!(edits::apply(before, &edit.splices), after);
    }
}

#[test]
fn a_long_list_is_not_read_and_hides_no_typo() {
    let wrong = edited(ROUTES, "16, 19, 25", "16, 18, 25");
    let count = |source: &str| {
        let tree = Tree::parse(source, Cpp).unwrap();
        edits::groups(&tree, &wrong_answer()).iter().map(|group| group.edits.len()).sum::<usize>()
    };
    let padded = format!("{wrong}int pad[] = {{{}}};", "2,4,6,8,".repeat(7000));
    assert_eq!(marked(&padded, Cpp, None), ["18"]);
    assert_eq!(count(&padded), count(&wrong));
}

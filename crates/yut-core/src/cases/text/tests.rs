use super::*;

const DICE: &str = "1 2 3 4 1 2 3 4 1 2";

fn answers(text: &str) -> Vec<Option<u32>> {
    let cases = parse(&text.replace("DICE", DICE)).unwrap_or_else(|e| panic!("{text:?}: {e:?}"));
    assert!(cases.iter().all(|case| case.dice.to_string() == DICE), "{text:?}");
    cases.iter().map(|case| case.stated.map(|stated| stated.answer)).collect()
}

#[test]
fn answers_are_found_wherever_people_put_them() {
    for text in [
        "DICE 191",
        "DICE -> 191",
        "DICE->191",
        "DICE => 191  # from 2020",
        "DICE : 191",
        "DICE / 191",
        "DICE ans 191",
        "DICE 191 (mine 188)",
        "DICE mine: 188, answer: 191",
        "DICE (정답 191점)",
        "ans 191: DICE",
        "DICE\nans 191",
        "DICE\nans191",
        "DICE\n\nAnswer: 191",
        "DICE\n**Answer:** 191",
        "DICE\nexpected output: 191",
        "DICE\nThe answer is 191.",
        "DICE\nmy code fails here, the answer should be 191!",
        "DICE\nthis one gives 191",
        "DICE\n191",
        "DICE\n-> 191",
        "DICE\n#1 191",
        "DICE\n답 : 191",
        "DICE\n답: 191점",
        "DICE\n191점",
        "DICE\n정답은 191",
        "DICE\n정답은191입니다.",
        "DICE\n191이 나와야 합니다",
        "DICE\nans: 191 (mine 188)",
        "DICE\n190 (mine) 191 (answer)",
        "DICE\ngot 188, expected 191",
        "DICE\n내 답: 188 / 정답: 191",
        "DICE\nanswer: 191\nresult: 218",
        "DICE\noutput: 218\nanswer: 191",
        "DICE 191\nresult: 218",
        "DICE\n내 출력\n218\n정답\n191",
        "예제 입력 1\nDICE\n예제 출력 1\n191",
        "Input 1\nDICE\nOutput 1\n191",
        "DICE\nOutput 1: 191",
        "Case #2: DICE 191",
        "#2 DICE 191",
        "3. DICE 191",
        "① DICE 191",
        "| DICE | 191 |",
        "|a|1|2|3|4|1|2|3|4|1|2|191|",
        "https://example.org/board/view/17825#c1 DICE 191",
        "[link](https://example.org/a): DICE 191",
        "https://example.org/a,1,2,3,4,1,2,3,4,1,2,191",
        "C# fails: DICE 191",
        "2024-01-05 10:30 DICE 191",
        "1.0,2.0,3.0,4.0,1.0,2.0,3.0,4.0,1.0,2.0,191.0",
        "([1,2,3,4,1,2,3,4,1,2], 191),",
        "d1,d2,d3,d4,d5,d6,d7,d8,d9,d10,answer\n1,2,3,4,1,2,3,4,1,2,191",
        "１ ２ ３ ４ １ ２ ３ ４ １ ２　１９１",
    ] {
        assert_eq!(answers(text), [Some(191)], "{text:?}");
    }
}

#[test]
fn several_inputs_take_their_answers_in_order() {
    for text in [
        "DICE\nDICE\nDICE\n\n190\n133\n214",
        "입력\nDICE\nDICE\nDICE\n출력\n190\n133\n214",
        "DICE\nDICE\nDICE\nanswers: 190, 133, 214",
        "DICE\nDICE\nDICE\n190 133 214",
        "DICE\nDICE\nDICE\n1) 190\n2) 133\n3) 214",
        "DICE\nDICE\nDICE\nans 190\n133\n214",
    ] {
        assert_eq!(answers(text), [Some(190), Some(133), Some(214)], "{text:?}");
    }
    assert_eq!(answers("DICE\nDICE\n133"), [None, Some(133)]);
}

#[test]
fn titles_and_comments_are_passed_over() {
    for text in [
        "17825 반례 모음\n-----\nDICE",
        "Saved 2024-01-05 10:30:00\nDICE // 7",
        "# 1 2 3\nTest 1\ninput: DICE",
        "#1 2 3 4 1 2 3 4 1 2\n# DICE 190\nDICE",
        "DICE\nTop 200 cases\n반례 120개\nBest 10 of them",
        "DICE\nhttps://example.org/123/456",
        "DICE\nmy output: 188",
        "1\u{a0}2\t3 4 1 2 3 4 1 2 (a tricky one)",
    ] {
        assert_eq!(answers(text), [None], "{text:?}");
    }
}

#[test]
fn what_may_be_a_case_or_an_answer_is_never_skipped() {
    for (text, cause) in [
        ("1 2 3 4 1 2 3 4 1", "found 9 dice"),
        ("1 2 3 4 1 2 3 4 1 -> 190", "found 9 dice"),
        ("1 2 3 4 1 2 3 4 1 ans 190", "found 9 dice"),
        ("|a|1|2|3|4|1|2|3|4|1|190|", "found 9 dice"),
        ("DICE 3", "found 11 dice"),
        ("DICE 3 190", "found 11 dice"),
        ("DICE and DICE", "found 20 dice"),
        ("1 2 3 4 1 2 3 4 1 6", "die 10 is \"6\""),
        ("1 2 3 4 x 2 3 4 1 2", "die 5 is \"x\""),
        ("1 2 3 4 -1 2 3 4 1 2", "die 5 is \"-1\""),
        ("DICE 19O", "not a whole number"),
        ("DICE ans: 19O", "not a whole number"),
        ("#REF!,2,3,4,1,2,3,4,1,2,190", "found 9 dice"),
        ("1,#DIV/0!,3,4,1,2,3,4,1,2", "die 2 is \"#DIV/0!\""),
        ("dice: 1 2 3", "found 3 dice"),
        ("case 1234123412", "found 1 dice"),
        ("1-2-3-4-1-2-3-4-1-2", "found 1 dice"),
        ("ans 190", "190 is neither"),
        ("정답은 190", "190 is neither"),
    ] {
        let error = parse(&format!("title\n\n{}", text.replace("DICE", DICE))).unwrap_err();
        assert!(
            error.line == 3 && error.problem.to_string().contains(cause),
            "{text:?}: {error:?}"
        );
    }
    let error = parse(&format!("{DICE}\n{DICE}\n{DICE}\n190\n133")).unwrap_err();
    assert_eq!((error.line, error.problem), (4, CaseProblem::Unpaired { answers: 2, cases: 3 }));
}

#[test]
fn a_line_has_a_limit() {
    assert_eq!(parse(&"#N/A,".repeat(200_000)), Ok(vec![]));
    let error = parse(&"1 ".repeat(600_000)).unwrap_err();
    assert_eq!(error.problem, CaseProblem::LineTooLong { mib: 1 });
}

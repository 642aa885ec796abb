//! The line of each broken rule: where an edit mends its drills, or the test that decides them.

use std::{collections::BTreeSet, ops::Range};

use yut_core::{
    drills::{Break, Deviation, Goal, Measured, Purpose, script},
    faults::Fault,
    findings::{Changed, GameRule, Witness},
    judge::{Cause, Judgement, Line, Seen},
};

use super::{Aim, Effort, Lab, Study, drilling::Drilled};
use crate::{
    edits::{self, Edit},
    landmarks::{Landmarks, decided_by},
    probes::{Request, tests},
    syntax::{Kind, Node, Tree},
};

/// For one rule. Anyone would give up on a longer list.
const MOST_LINES: usize = 3;
/// Of the edits that no rule suggests.
const MOST_SLIPS: usize = 240;

pub(super) fn of_span(tree: &Tree, marked: Range<usize>, witness: Witness) -> Line {
    let whole = tree.line_around(marked.start);
    Line {
        number: tree.line_at(whole.start),
        text: tree.source[whole.clone()].into(),
        span: marked.start - whole.start..marked.end.min(whole.end) - whole.start,
        witness,
    }
}

pub(super) fn of_edit(tree: &Tree, edit: &Edit, witness: impl FnOnce(Changed) -> Witness) -> Line {
    of_span(tree, edit.at.clone(), witness(edit.changed_here()))
}

/// Marks the first node of some kind that begins on a line.
pub(super) fn of_first<'a>(
    tree: &'a Tree<'a>,
    number: usize,
    is_it: fn(Node<'a>) -> bool,
    witness: Witness,
) -> Option<Line> {
    let node = tree.root().descendants().find(|&node| node.line() == number && is_it(node))?;
    Some(of_span(tree, node.head(), witness))
}

/// Marks a whole line, since a run tells no more than its number.
pub(super) fn on_line(tree: &Tree, number: usize, witness: Witness) -> Option<Line> {
    let text = tree.source.lines().nth(number.checked_sub(1)?)?;
    let span = text.len() - text.trim_start().len()..text.trim_end().len();
    (!span.is_empty()).then(|| Line { number, text: text.into(), span, witness })
}

impl<'a, L: Lab> Study<'a, L> {
    /// What was seen so far, with the lines of what that comes to.
    pub(super) async fn with_lines(&self, so_far: Judgement) -> Seen {
        let conclusion = so_far.conclusion();
        let (mut rule_lines, mut other_line, mut aliases) = (Vec::new(), None, None);
        for rule in conclusion.broken().map(|report| report.rule) {
            let mut lines = self.lines_of_breaks(rule).await;
            if lines.is_empty() && self.measured().is_none_or(|it| it.breaks.is_empty()) {
                lines.extend(self.line_for_input(&so_far).await);
            }
            rule_lines.extend(lines.into_iter().map(|line| (rule, line)));
            if rule == GameRule::SharedCells {
                aliases = self.positions().await.first().map(|positions| positions.aliases());
            }
        }
        if rule_lines.is_empty()
            && matches!(conclusion.cause, Some(Cause::Unknown(_) | Cause::Likely(_)))
        {
            other_line = self.line_for_input(&so_far).await;
        }
        Seen { rule_lines, other_line, aliases, ..so_far.seen }
    }

    pub(crate) fn suggested(&self, rule: GameRule) -> Vec<Edit> {
        edits::suggested(self.tree, rule, &self.collision_tests())
    }

    pub(crate) fn suggested_for(&self, found: &Break) -> Vec<Edit> {
        let mut edits = self.suggested(found.rule);
        if let Some(Deviation::Fault(Fault::MistypedScore { site, points })) = found.deviation {
            edits.extend(edits::renumberings(
                self.tree,
                points.into(),
                site.place().number().into(),
            ));
        }
        edits
    }

    /// Tries the edits that a report has time for: the suggested ones, and then the first slips.
    async fn likeliest_that(&self, suggested: Vec<Edit>, aim: Aim<'_>) -> Option<Edit> {
        let mut slips = edits::slips(self.tree);
        slips.truncate(MOST_SLIPS);
        for edits in [suggested, slips] {
            if let Some(edit) = self.first_edit(&edits, aim, Effort::Lines, &|_| {}).await {
                return Some(edit);
            }
        }
        None
    }

    async fn lines_of_breaks(&self, rule: GameRule) -> Vec<Line> {
        let Some(measured) = self.measured() else { return Vec::new() };
        let breaks: Vec<&Break> =
            measured.breaks.iter().filter(|found| found.rule == rule).collect();
        // A table may have several typos. The other rules have one test each.
        let most = if matches!(rule, GameRule::Moves | GameRule::Points) { MOST_LINES } else { 1 };
        let mut lines: Vec<Line> = Vec::new();
        for found in breaks.iter().take(most) {
            let (goal, drills) = (measured.goal_for(found), found.drills.len());
            let Some(edit) = self
                .likeliest_that(self.suggested_for(found), Aim { goal: Some(&goal), inputs: &[] })
                .await
            else {
                break;
            };
            let line = of_edit(self.tree, &edit, |changed| Witness::Mends { changed, drills });
            if lines.iter().all(|known| (known.number, &known.span) != (line.number, &line.span)) {
                lines.push(line);
            }
        }
        if let (true, Some(found)) = (lines.is_empty(), breaks.first()) {
            lines.extend(self.deciding_line(measured, found).await);
        }
        lines
    }

    /// The drills that fail for no reason with a name, and the rule whose edits are likeliest to help.
    pub(crate) fn nameless_goal(&self) -> Option<(Goal, GameRule)> {
        let Some(measured) = self.measured() else {
            return Some((
                Goal::of_legal_plays(&self.drilled.as_ref().ok()?.outcomes)?,
                GameRule::Moves,
            ));
        };
        let of_single_plays = measured.goal_for_unexplained().map(|goal| (goal, GameRule::Moves));
        of_single_plays.or(measured.goal_for_search().map(|goal| (goal, GameRule::Search)))
    }

    /// Such drills may fail by a harmless pruning, so the edit must mend the failing input too.
    async fn line_for_input(&self, judgement: &Judgement) -> Option<Line> {
        let inputs = &[judgement.failing_run()?.dice];
        let edit = match self.nameless_goal() {
            Some((goal, rule)) => {
                self.likeliest_that(self.suggested(rule), Aim { goal: Some(&goal), inputs }).await?
            }
            // One input is weak evidence, so with no drills only a table's own correction is tried.
            None => {
                let typos = edits::typos(self.tree);
                self.first_edit(&typos, Aim { goal: None, inputs }, Effort::Lines, &|_| {}).await?
            }
        };
        Some(of_edit(self.tree, &edit, |changed| Witness::MendsInput { changed }))
    }

    /// Where no small edit helps: the test that refuses a legal move, or that lets an illegal one by.
    async fn deciding_line(&self, measured: &Measured, found: &Break) -> Option<Line> {
        let (drilled, nth) = (self.drilled.as_ref().ok()?, found.drills[0]);
        let (refusals, drills) = (Refusals::of(drilled, measured), found.drills.len());
        let (branch, witness) = if script()[nth].illegal_turn().is_none() {
            let branch =
                refusals.first_in(nth).filter(|_| script()[nth].is_cut_short(&measured.rules))?;
            let drills = found
                .drills
                .iter()
                .filter(|&&other| refusals.first_in(other) == Some(branch))
                .count();
            (branch ^ 1, Witness::Refuses { drills })
        } else {
            let ran: BTreeSet<usize> = drilled.logs[nth].branches().collect();
            let mut rightly = refusals.of_rule(found.rule).into_iter();
            match rightly.find(|branch| ran.contains(&(branch ^ 1))) {
                Some(branch) if found.rule != GameRule::FinishedPiece => {
                    (branch, Witness::LetsThrough { drills })
                }
                None if refusals.of_rule(found.rule).is_empty() => {
                    return self.choosing_line(drilled, drills);
                }
                _ => return None,
            }
        };
        // Where the experiment can be made, the other outcome of that test must mend the drill.
        let forced = Request { forced: Some(branch), ..drilled.request }.steered(&script()[nth]);
        let goal = measured.goal_for(found);
        let is_mended =
            |log: &crate::probes::Log| goal.is_met(nth, log.outcome(), log.has_ended_well());
        if !self.bench.run_some(&[forced]).await.iter().all(is_mended) {
            return None;
        }
        Some(of_span(self.tree, decided_by(*tests(self.tree).get(branch / 2)?)?.span(), witness))
    }

    /// The steered loop, if the move is made in it, and it does not only list the choices.
    fn choosing_line(&self, drilled: &Drilled, drills: usize) -> Option<Line> {
        let landmarks = Landmarks::of(self.tree);
        let head = landmarks.turns.first()?.head;
        let is_steered = !head.is(Kind::Function) && head.line() == drilled.request.steering.line;
        is_steered.then(|| of_span(self.tree, head.head(), Witness::NeverRefused { drills }))
    }

    /// The tests that were seen to refuse a piece for the cell that it would land on.
    pub(crate) fn collision_tests(&self) -> Vec<Node<'a>> {
        let Some((drilled, measured)) = self.drilled.as_ref().ok().zip(self.measured()) else {
            return Vec::new();
        };
        let (refusals, all) = (Refusals::of(drilled, measured), tests(self.tree));
        let blocking = measured.breaks.iter().filter(|found| found.blocks_too_much());
        let wrongly = blocking.flat_map(|found| refusals.all_in(found.drills[0]));
        let mut found: Vec<Node> = Vec::new();
        for branch in wrongly.chain(refusals.of_meetings()) {
            found.extend(all.get(branch / 2).filter(|test| !found.contains(test)));
        }
        found
    }
}

/// The branches that run only when a play is refused.
struct Refusals<'a> {
    drilled: &'a Drilled,
    measured: &'a Measured,
    of_whole_plays: BTreeSet<usize>,
}

impl<'a> Refusals<'a> {
    fn of(drilled: &'a Drilled, measured: &'a Measured) -> Self {
        let is_whole = |&nth: &usize| {
            !script()[nth].is_cut_short(&measured.rules) && !measured.unexplained.contains(&nth)
        };
        let whole = measured.usable.iter().copied().filter(is_whole);
        let of_whole_plays = whole.flat_map(|nth| drilled.logs[nth].branches()).collect();
        Refusals { drilled, measured, of_whole_plays }
    }

    /// Innermost first, as they ran.
    fn all_in(&self, nth: usize) -> impl Iterator<Item = usize> {
        self.drilled.logs[nth].branches().filter(|branch| !self.of_whole_plays.contains(branch))
    }

    fn first_in(&self, nth: usize) -> Option<usize> {
        self.all_in(nth).next()
    }

    /// The illegal plays that were rightly refused, with meetings of different routes first.
    fn refused(&self, is_wanted: impl Fn(Purpose) -> bool) -> Vec<usize> {
        let passes = |&nth: &usize| script()[nth].passes(self.drilled.outcomes[nth]);
        let mut drills: Vec<usize> = self.measured.usable.iter().copied().filter(passes).collect();
        drills.retain(|&nth| is_wanted(script()[nth].purpose));
        drills.sort_by_key(|&nth| match script()[nth].purpose {
            Purpose::Meeting { lands, stands, .. } => (lands == stands, !lands.is_shared()),
            _ => (true, true),
        });
        drills
    }

    fn of_rule(&self, rule: GameRule) -> Vec<usize> {
        let drills = self.refused(|purpose| match rule {
            GameRule::FinishedPiece => matches!(purpose, Purpose::Finished { .. }),
            _ => matches!(purpose, Purpose::Meeting { .. }),
        });
        drills.into_iter().filter_map(|nth| self.first_in(nth)).collect()
    }

    fn of_meetings(&self) -> Vec<usize> {
        let drills = self.refused(|purpose| matches!(purpose, Purpose::Meeting { .. }));
        drills.into_iter().flat_map(|nth| self.all_in(nth)).collect()
    }
}

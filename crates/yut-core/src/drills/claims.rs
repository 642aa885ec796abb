//! Words a deviation no more exactly, and no more broadly, than the drills have shown it.

use std::collections::BTreeMap;

use super::{
    Deviation, Measured, Purpose,
    deviation::{false_collisions, rules_of},
    script,
};
use crate::{
    findings::{GameRule, Mistake, Remedy},
    game::{Place, Rules},
    words::ByRoute,
};

impl Measured {
    /// `first_drill` is the first that fails because of it.
    pub(super) fn claim(&self, deviation: Deviation, first_drill: usize) -> (Mistake, Remedy) {
        if self.may_refuse_otherwise(deviation, first_drill) {
            return (Mistake::SomeMoveRefused, Remedy::TestTheLanding);
        }
        let without = self.rules_without(deviation);
        if deviation.rule() == GameRule::Moves
            && self.has_an_unshown_origin(&without)
            && let Some((from, die)) = self.first_changed_move(&without, first_drill)
        {
            let right = Rules::right_landing(from, die);
            let mistake = Mistake::JumpSomewhere { from: ByRoute(from), die, right };
            return (mistake, Remedy::FollowTheMove { from, die, right });
        }
        (self.mistake_of(deviation, first_drill), deviation.remedy())
    }

    /// Whether it changes the moves from some place, and none of their drills came out as it predicts.
    fn has_an_unshown_origin(&self, without: &Rules) -> bool {
        let mut is_shown: BTreeMap<Place, bool> = BTreeMap::new();
        for &nth in self.usable.iter().filter(|&&nth| script()[nth].illegal_turn().is_none()) {
            if let Some((from, _)) = self.first_changed_move(without, nth) {
                *is_shown.entry(from).or_default() |= !self.unexplained.contains(&nth);
            }
        }
        is_shown.values().any(|&is_shown| !is_shown)
    }

    /// The place and die at which a drill parts from how it would go under those other rules.
    fn first_changed_move(&self, without: &Rules, nth: usize) -> Option<(Place, u8)> {
        let [own, other] = [&self.rules, without].map(|rules| script()[nth].walk(rules).moves);
        let is_same = |turn: usize| own.get(turn).is_some_and(|it| it.after == other[turn].after);
        let turn = (0..other.len()).find(|&turn| !is_same(turn))?;
        Some((other[turn].origin(), other[turn].die))
    }

    /// "Pieces never block each other" is not said of a program that has refused a collision.
    fn mistake_of(&self, deviation: Deviation, first_drill: usize) -> Mistake {
        if let Some((from, die, to)) = deviation.jump()
            && self.may_land_elsewhere(deviation, to)
        {
            let right = Rules::right_landing(from, die);
            return Mistake::JumpSomewhere { from: ByRoute(from), die, right };
        }
        let was_refused = |&nth: &usize| {
            let drill = &script()[nth];
            matches!(drill.purpose, Purpose::Meeting { .. }) && drill.passes(self.outcomes[nth])
        };
        match (deviation.mistake(), script()[first_drill].purpose) {
            (Mistake::NoCollisions, Purpose::Meeting { lands, .. })
                if self.unexplained.iter().any(was_refused) =>
            {
                Mistake::SometimesMissed { cell: ByRoute(lands) }
            }
            (mistake, _) => mistake,
        }
    }

    /// Whether a jump to another cell explains the drills as well, as one to a twin often does.
    fn may_land_elsewhere(&self, jump: Deviation, to: Place) -> bool {
        let mut others = Place::cells().filter(|&cell| cell != to.cell());
        others.any(|cell| self.explains_as_much(jump, jump.landing_on(cell)))
    }

    /// A refused play does not say which move was refused, or for which piece. Other drills may.
    fn may_refuse_otherwise(&self, refusal: Deviation, first_drill: usize) -> bool {
        if !refusal.is_unusual_refusal() {
            return false;
        }
        // Several may stand in for one bug that no rule can hold, such as a mark that is left behind.
        if self.deviations.iter().filter(|it| it.is_unusual_refusal()).count() > 1 {
            return true;
        }
        // Whatever spoils other legal plays may have ended this one.
        if self.unexplained.iter().any(|&nth| script()[nth].illegal_turn().is_none()) {
            return true;
        }
        let play = script()[first_drill].walk(&self.rules_without(refusal));
        let mut rivals = play.moves.iter().flat_map(|played| {
            let refused = Deviation::Refused { from: played.origin(), die: played.die };
            false_collisions(played).into_iter().chain([refused])
        });
        rivals.any(|rival| rival != refusal && self.explains_as_much(refusal, rival))
    }

    /// Whether every explained drill stays so with `rival` in place of `deviation`.
    fn explains_as_much(&self, deviation: Deviation, rival: Deviation) -> bool {
        let swapped = |&other: &Deviation| if other == deviation { rival } else { other };
        let rules = rules_of(self.deviations.iter().map(swapped));
        let mut explained = self.usable.iter().filter(|nth| !self.unexplained.contains(nth));
        explained.all(|&nth| script()[nth].fits(&rules, self.outcomes[nth]))
    }
}

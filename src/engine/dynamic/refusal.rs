use crate::engine::{Info, Violation};

/// Rules code cites the newest text of a rule. A game is refused in its own revision's words.
pub(super) fn cite(info: &Info, violation: Violation) -> Violation {
    let rule = info.rule(violation.rule.id).expect("a revision cites only rules that it has");
    Violation { rule, ..violation }
}

//! The values that the stages hand to each other. Nothing here runs a program or words a sentence.

pub(super) mod case;
pub(super) mod cause;
pub(super) mod fails_when;
pub(super) mod findings;
pub(super) mod leniency;
pub(super) mod miss;
pub(super) mod no_verdict;
pub(super) mod origin;
pub(super) mod outcome;
pub(super) mod own_boards;
pub(super) mod record;
pub(super) mod settings;
pub(super) mod situation_set;
pub(super) mod slips;
pub(super) mod trial;
pub(super) mod verdict;
pub(super) mod wrong_form;

//! What a codec has done with the bytes that it was given.

pub(super) struct Step {
    pub used: usize,
    pub made: usize,
    pub state: State,
}

pub(super) enum State {
    InsideMember,
    EndOfMember,
    InvalidData,
}

impl Step {
    pub const NEEDS_INPUT: Self = Self { used: 0, made: 0, state: State::InsideMember };
    pub const INVALID: Self = Self { used: 0, made: 0, state: State::InvalidData };
}

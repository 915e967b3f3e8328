//! The sizes of clear that have a name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClearSize {
    Single,
    Double,
    Triple,
    Quad,
}

impl ClearSize {
    pub const ALL: [ClearSize; 4] = [ClearSize::Single, ClearSize::Double, ClearSize::Triple, ClearSize::Quad];

    pub fn of(lines: u8) -> Option<ClearSize> {
        ClearSize::ALL.get(usize::from(lines).checked_sub(1)?).copied()
    }
}

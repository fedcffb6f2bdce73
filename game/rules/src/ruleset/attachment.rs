//! The keys of a rule file that can name another file: the map and the two masks.

/// A key of `[planet]` that may name a file in place of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attachment {
    Map,
    PeakMask,
    DepositMask,
}

impl Attachment {
    pub const ALL: [Self; 3] = [Self::Map, Self::PeakMask, Self::DepositMask];

    pub(super) fn name(self) -> &'static str {
        ["map", "peak_mask", "deposit_mask"][self as usize]
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|attachment| key.strip_prefix("planet.") == Some(attachment.name()))
    }

    pub(super) fn is_file_name(value: &str) -> bool {
        !value.trim().is_empty() && !value.contains('\n')
    }
}

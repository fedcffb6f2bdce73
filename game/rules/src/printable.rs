//! The limits on text that comes from a file or a peer, and that the screens will show.

pub(crate) const MAX_PLAYER_NAME_CHARS: usize = 16;

/// Returns false for characters that would break or reorder the text around them.
pub fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

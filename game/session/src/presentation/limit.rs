//! Keeps the lists of notices, effects and sounds short, however fast the game runs.

/// A list drops its oldest item when it would grow beyond this length.
const MAX_LIST_LENGTH: usize = 24;

pub fn push_dropping_oldest<T>(list: &mut Vec<T>, item: T) {
    if list.len() == MAX_LIST_LENGTH {
        list.remove(0);
    }
    list.push(item);
}

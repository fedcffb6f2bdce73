//! Caches a result that a bot needs on every tick.

/// The last answer to a question that is asked at every step.
pub struct Memo<Key, Answer>(Option<(Key, Answer)>);

impl<Key, Answer> Default for Memo<Key, Answer> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Answer> Memo<Key, Answer> {
    pub fn get(&mut self, key: Key, compute: impl FnOnce() -> Answer) -> &Answer {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, compute())).1
    }
}

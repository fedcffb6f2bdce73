//! Caches a result that a bot needs on every tick.

/// Keeps one result, and computes it again only when the key changes.
pub struct Memo<Key, Answer>(Option<(Key, Answer)>);

impl<Key, Answer> Default for Memo<Key, Answer> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Answer> Memo<Key, Answer> {
    pub fn get(&self, key: Key) -> Option<&Answer> {
        self.0.as_ref().filter(|(known, _)| *known == key).map(|(_, answer)| answer)
    }

    pub fn get_or_compute(&mut self, key: Key, compute: impl FnOnce() -> Answer) -> &Answer {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, compute())).1
    }
}

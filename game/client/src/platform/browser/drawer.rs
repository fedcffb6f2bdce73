//! Where the game keeps settings, saves and replays: the browser's storage, under names like a folder's.

use bevy::prelude::*;
use faracre_rules::Rules;

use super::page;

#[derive(Resource, Clone, Default)]
pub struct Drawer;

impl Drawer {
    pub fn read(&self, name: &str, _longest: usize) -> Result<Option<Vec<u8>>, String> {
        Ok(page::read(name))
    }

    pub fn rules(&self, name: &str) -> Result<Rules, String> {
        super::rules_in(name, page::read(name).unwrap_or_default())
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        page::write(name, bytes).map_or(Ok(()), Err)
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        self.write(to, &page::read(from).unwrap_or_default()).and_then(|()| self.remove(from))
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        page::remove(name);
        Ok(())
    }

    /// The names in a folder, each with its age in seconds.
    pub fn list(&self, folder: &str) -> Vec<(String, f64)> {
        serde_json::from_str(&page::list(folder)).unwrap_or_default()
    }

    /// Hands a file to the player, and says what became of it.
    pub fn export(&self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let file = format!("far-acre-{}", name.rsplit('/').next().unwrap_or(name));
        page::download(&file, bytes);
        Ok(t!("file-downloaded", file = file))
    }
}

/// A seat's token. All tabs share it, so the newest takes the seat.
pub struct Slot(String);

impl Slot {
    /// With what it holds.
    pub fn open(_: &Drawer, name: &str) -> Option<(Self, Vec<u8>)> {
        Some((Self(name.into()), page::read(name).unwrap_or_default()))
    }

    pub fn write(&mut self, bytes: &[u8]) -> bool {
        page::write(&self.0, bytes).is_none()
    }
}

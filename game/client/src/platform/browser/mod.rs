//! The game in a page. `web/src/bridge.js` is the other side of [`page`].

mod drawer;
mod network;
pub mod page;
mod traffic;
mod trials;

use bevy::prelude::*;
use faracre_rules::Rules;
use faracre_transport::{Code, Origin};

pub use drawer::{Drawer, Slot};
pub use network::{Enquiry, Search, TableOrder, dialer};
pub use page::{can_fill_screen, locale, pick_file, prefers_calm, storage_is_lasting, today};
pub use traffic::plugin;

/// The page caps the canvas's pixels, so the window's own size needn't be the one that the player sees.
pub fn apparent_size(_: &Window) -> Vec2 {
    vec2(page::width(), page::height())
}

pub fn toggle_full_screen(_: &mut Window) {
    page::toggle_full_screen();
}

/// Where the tests want the probe's report, if they want one.
pub fn probe() -> Option<impl Fn(&str) + Send + Sync + use<>> {
    page::is_probed().then_some(page::probe)
}

/// A page has no paths.
pub fn rules_at(_: &str) -> Option<super::OfferedRules> {
    None
}

/// Nor can it fetch the files that a rule file names.
fn rules_in(name: &str, bytes: Vec<u8>) -> Result<Rules, String> {
    let text = faracre_files::text(bytes, Rules::LONGEST_FILE).map_err(|cause| cause.to_string());
    let rules = text.and_then(|text| Rules::from_toml(&text).map_err(|cause| cause.to_string()));
    rules.map_err(|cause| format!("can't use the rule file {name:?}: {cause}"))
}

/// The server that the game came from, if it came from one.
pub fn home_server() -> Option<Origin> {
    page::home_server()?.parse().ok()
}

/// The command line that the address's fragment stands for: `#play&rules=quick`, `#join=CODE` or `#continue`.
pub fn arguments() -> Vec<String> {
    let (fragment, mut arguments) = (page::fragment(), vec!["faracre".to_owned()]);
    for (index, part) in fragment.split('&').filter(|part| !part.is_empty()).enumerate() {
        match part.split_once('=') {
            _ if index > 0 => arguments.push(format!("--{part}")),
            Some(("join", table)) if table.parse::<Code>().is_ok() => {
                arguments.extend(["join".into(), format!("{}/t/{table}", page::folder())])
            }
            Some((command, value)) => arguments.extend([command.into(), value.into()]),
            None => arguments.push(part.into()),
        }
    }
    arguments
}

/// A page has no threads, so the work is done at once.
pub struct Chore<T>(Option<T>);

impl<T> Chore<T> {
    pub fn start(work: impl FnOnce() -> T) -> Self {
        Self(Some(work()))
    }

    pub fn outcome(&mut self) -> Option<T> {
        self.0.take()
    }

    pub fn wait(self) -> Option<T> {
        self.0
    }
}

#[derive(Default)]
pub struct Clipboard;

impl Clipboard {
    pub fn copy(&mut self, text: String) -> bool {
        page::copy(&text)
    }

    /// Pasting is left to the page's own fields.
    pub fn paste(&mut self) -> String {
        String::new()
    }
}

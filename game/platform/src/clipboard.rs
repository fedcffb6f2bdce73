//! Copying and pasting text.

use crate::backend::Backend;
use crate::current::Platform;

#[derive(Default)]
pub struct Clipboard(<Platform as Backend>::Clipboard);

impl Clipboard {
    /// Returns false if there is no clipboard.
    pub fn copy(&mut self, text: String) -> bool {
        Platform::copy_to_clipboard(&mut self.0, text)
    }

    pub fn paste(&mut self) -> String {
        Platform::paste_from_clipboard(&mut self.0)
    }
}

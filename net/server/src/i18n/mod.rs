//! Puts the server's texts into English, French or German, from the Fluent files in `net/server/text`.

#[macro_use]
mod text;

mod bundles;
mod html;

pub use html::Translate;
pub use text::{Text, ToText};

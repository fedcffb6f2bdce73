//! Describes the parts of the screen that can be pressed.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::Key;

use crate::action::AnyAction;

/// A finger can't reliably hit anything that is smaller than this.
pub const MIN_TARGET_SIZE: f32 = 44.0;

/// Describes a button that copies text. A page lays a real button over it, as Safari requires.
#[derive(Clone, Debug)]
pub struct CopyButton {
    pub label: String,
    pub text: String,
    /// The text is a link that goes to the share sheet, if there is one.
    pub shares: bool,
}

/// Describes a part of the screen that can be pressed.
#[derive(Clone, Debug)]
pub struct Hotspot {
    pub area: Rect,
    /// Only the part inside this area shows, if the hotspot is in a list or on the map.
    pub clip: Option<Rect>,
    pub scroll_key: Option<&'static str>,
    pub action: AnyAction,
    /// A screen reader calls the hotspot this, and doesn't list one whose label is empty.
    pub label: String,
    /// Says whether this option is the chosen one, if it is one of several.
    pub is_chosen: Option<bool>,
    pub key: Option<Key>,
    pub takes_focus: bool,
    pub is_tab_stop: bool,
    /// Enter does this, where it differs from what a click does.
    pub on_enter: Option<AnyAction>,
    pub is_draggable: bool,
    pub copies: Option<CopyButton>,
}

impl Hotspot {
    pub fn new(area: Rect, action: AnyAction) -> Self {
        Self {
            area,
            clip: None,
            scroll_key: None,
            action,
            label: String::new(),
            is_chosen: None,
            key: None,
            takes_focus: false,
            is_tab_stop: true,
            on_enter: None,
            is_draggable: false,
            copies: None,
        }
    }

    /// Makes it a menu item, which the arrow keys can reach.
    pub fn make_menu_item(&mut self) -> &mut Self {
        self.takes_focus = true;
        self
    }

    /// Makes it one of the many bands of a slider, which a pointer drags along and Tab passes by.
    pub fn make_draggable(&mut self) -> &mut Self {
        (self.is_draggable, self.is_tab_stop) = (true, false);
        self
    }

    pub fn labelled(&mut self, label: String) -> &mut Self {
        self.label = label;
        self
    }

    pub fn visible_area(&self) -> Rect {
        self.clip.map_or(self.area, |clip| clip.intersect(self.area))
    }
}

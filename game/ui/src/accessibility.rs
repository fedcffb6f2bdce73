//! Lists what is on the screen for a screen reader, in reading order, and carries out what it asks for.
//!
//! The window turns the list into AccessKit nodes, and the page turns it into elements.

use std::fmt::Debug;
use std::hash::BuildHasher;

use bevy::platform::collections::HashSet;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use crate::action::AnyAction;
use crate::draw::{Description, DrawList};
use crate::focus::Focus;
use crate::hotspot::Hotspot;
use crate::text_field::TextAction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccessibleRole {
    Text,
    Button,
    /// One of several options, or a switch. It says whether it is on.
    Toggle(bool),
    Field,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AccessibleItem {
    /// Stays the same from frame to frame, so that a screen reader keeps its place.
    pub id: u64,
    pub role: AccessibleRole,
    pub label: String,
    /// Holds a field's text, as it is shown.
    pub value: String,
    pub area: Rect,
    pub has_focus: bool,
}

fn hotspot_id(hotspot: &Hotspot) -> u64 {
    FixedHasher.hash_one(format!("{:?}", hotspot.action))
}

/// Lists the texts and the labelled hotspots of the frame that was last painted.
pub fn accessible_items(list: &DrawList, focus: &Focus) -> Vec<AccessibleItem> {
    let texts =
        list.descriptions.iter().enumerate().map(|(index, Description { text, area, hotspots_before })| {
            let (role, label, value) = (AccessibleRole::Text, text.clone(), String::new());
            (
                2 * hotspots_before,
                AccessibleItem { id: index as u64, role, label, value, area: *area, has_focus: false },
            )
        });
    let (focused, mut seen) = (focus.highlighted_hotspot().map(hotspot_id), HashSet::new());
    let hotspots = focus.hotspots.iter().enumerate().filter(|(_, hotspot)| !hotspot.label.is_empty()).map(
        |(index, hotspot)| {
            let field =
                focus.fields.iter().find(|painted| hotspot.action.is(TextAction::Field(painted.field)));
            let role = match (field, hotspot.is_chosen) {
                (Some(_), _) => AccessibleRole::Field,
                (_, Some(is_chosen)) => AccessibleRole::Toggle(is_chosen),
                _ => AccessibleRole::Button,
            };
            let (id, value) =
                (hotspot_id(hotspot), field.map(|painted| painted.text.clone()).unwrap_or_default());
            let (label, area) = (hotspot.label.clone(), hotspot.area);
            (2 * index + 1, AccessibleItem { id, role, label, value, area, has_focus: focused == Some(id) })
        },
    );
    let mut items: Vec<_> = texts.chain(hotspots.filter(|(_, item)| seen.insert(item.id))).collect();
    items.sort_by_key(|&(order, _)| order);
    items.into_iter().map(|(_, item)| item).collect()
}

/// Moves the focus to an item, as a screen reader does. Returns the item's action, for when it is pressed too.
pub fn focus_accessible_item(focus: &mut Focus, id: u64) -> Option<AnyAction> {
    let hotspot = focus.hotspots.iter().find(|hotspot| hotspot_id(hotspot) == id)?.clone();
    focus.move_to(&hotspot);
    Some(hotspot.action)
}

//! Tracks what the last frame offered to press, and which of those things has the focus.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};

use crate::action::{Action, ActionSound, AnyAction};
use crate::devices::DeviceState;
use crate::hotspot::Hotspot;
use crate::scroll::{SCROLL_STEP, ScrollAreas};
use crate::text_field::{Field, TextAction};

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    // Each screen starts from its own first item, whatever had the focus on the last one.
    let clear = |mut focus: ResMut<Focus>| focus.clear();
    app.add_systems(
        Update,
        (
            clear
                .run_if(state_changed::<Screen>)
                .after(FrameSet::ReadDevices)
                .before(FrameSet::HandleActions),
            (keep_focus_on_typed_field, scroll_to_focus)
                .chain()
                .after(FrameSet::PaintToasts)
                .before(FrameSet::Present),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Focus {
    /// Lists the areas that can be pressed, with the topmost last.
    pub hotspots: Vec<Hotspot>,
    pub fields: Vec<PaintedField>,
    pub scroll_areas: ScrollAreas,
    pub input_mode: InputMode,
    /// Identifies the focused menu item by its action.
    pub action: Option<AnyAction>,
    /// Identifies the hotspot that Tab has reached, if it is no menu item. In a game, the arrows steer and only Tab moves.
    pub tab_stop: Option<AnyAction>,
    /// Names the field that the on-screen keyboard is typing in.
    pub keypad: Option<Field>,
    pub typing: Option<LastTypedField>,
    pub armed: Option<ArmedButton>,
}

/// The field that was last typed in keeps the keys, even if it is covered.
#[derive(Clone, Copy)]
pub struct LastTypedField {
    pub field: Field,
    pub seconds_ago: f32,
}

/// Identifies the button that has had the first of its two presses.
#[derive(Clone, Copy)]
pub struct ArmedButton {
    pub id: u32,
    pub seconds_ago: f32,
}

/// Describes a text field as this frame painted it. A page lays a real field over it.
#[derive(Clone)]
pub struct PaintedField {
    pub field: Field,
    pub area: Rect,
    /// Holds the part of the field that hasn't scrolled out of sight.
    pub visible: Rect,
    /// Holds the text as it is shown, which for a password is a row of dots.
    pub text: String,
    pub hint: String,
    pub on_enter: AnyAction,
}

/// Says how the current screen wants presses to be reported.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Presses work the screen's buttons.
    #[default]
    Buttons,
    /// Each press says which device it came from, so that people can join with it.
    Joining,
    /// Each press says which physical key it was, so that it can be bound.
    Binding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FocusAction {
    /// Nothing is to be done, beyond the sound of the focus moving.
    FocusMoved,
    /// As a field's `on_enter`, this moves the focus to the field below.
    NextField,
}

impl Action for FocusAction {
    fn sound(self) -> Option<ActionSound> {
        Some(ActionSound::Move)
    }
}

/// Reports the first of the two presses that a guarded button needs. The number tells a screen's guarded buttons apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm(pub u32);

impl Action for Arm {}

impl Focus {
    /// Gives the focused item's action, if it is of this type.
    pub fn focused_action<A: Action>(&self) -> Option<A> {
        self.action.as_ref()?.downcast()
    }

    pub fn is_on(&self, action: &AnyAction) -> bool {
        self.action.as_ref() == Some(action)
    }

    pub fn set(&mut self, action: impl Into<AnyAction>) {
        self.action = Some(action.into());
    }

    pub fn clear(&mut self) {
        (self.action, self.tab_stop) = (None, None);
    }

    /// Gives the focused menu item, if it is still on the screen.
    pub fn focused_item(&self) -> Option<&Hotspot> {
        self.menu_items().find(|item| self.is_on(&item.action))
    }

    fn menu_items(&self) -> impl Iterator<Item = &Hotspot> {
        self.hotspots.iter().filter(|hotspot| hotspot.takes_focus)
    }

    /// Gives the field that a letter would go to.
    pub fn field_taking_keys(&self) -> Option<Field> {
        match (self.typing.map(|typing| typing.field), self.focused_action()) {
            (Some(field), _) | (_, Some(TextAction::Field(field))) => Some(field),
            _ => self.keypad,
        }
    }

    /// Makes everything that has been painted so far unpressable.
    pub(crate) fn forget_hotspots(&mut self) {
        self.hotspots.clear();
        self.fields.clear();
        self.scroll_areas.cover_all();
        self.input_mode = InputMode::Buttons;
    }

    /// Gives the hotspot that Tab has reached outside a menu, if it is still on the screen.
    pub fn tabbed_hotspot(&self) -> Option<&Hotspot> {
        self.hotspots
            .iter()
            .find(|hotspot| !hotspot.area.is_empty() && self.tab_stop.as_ref() == Some(&hotspot.action))
    }

    /// Gives the hotspot that the Act key would press.
    pub fn highlighted_hotspot(&self) -> Option<&Hotspot> {
        self.tabbed_hotspot().or_else(|| self.focused_item())
    }

    pub(crate) fn move_to(&mut self, hotspot: &Hotspot) {
        self.tab_stop = (!hotspot.takes_focus).then(|| hotspot.action.clone());
        if hotspot.takes_focus {
            self.action = Some(hotspot.action.clone());
        }
    }

    /// Moves to the next or the previous thing that can be pressed, in reading order.
    pub fn tab(&mut self, is_backwards: bool) {
        let mut stops = Vec::<&Hotspot>::new();
        for hotspot in self.hotspots.iter().filter(|hotspot| hotspot.is_tab_stop && !hotspot.area.is_empty())
        {
            stops.extend(stops.iter().all(|stop| stop.action != hotspot.action).then_some(hotspot));
        }
        if is_backwards {
            stops.reverse();
        }
        let current = self
            .highlighted_hotspot()
            .and_then(|current| stops.iter().position(|stop| stop.action == current.action));
        if let Some(next) =
            current.and_then(|index| stops.get(index + 1)).or(stops.first()).map(|&stop| stop.clone())
        {
            self.move_to(&next);
            self.typing = None;
        }
    }

    /// Moves to the nearest item in a direction, so that no menu has to list its order.
    pub(crate) fn move_towards(&mut self, direction: IVec2) {
        let (Some(from), heading) = (self.focused_item().cloned(), direction.as_vec2()) else { return };
        let candidates =
            self.menu_items().filter_map(|item| Some((navigation_distance(&from, item, heading)?, item)));
        let nearest = candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item.clone());
        // Text beyond the last item of a list, or in a list with no items, is scrolled through before the focus leaves.
        let is_leaving = nearest.as_ref().is_none_or(|item| item.scroll_key != from.scroll_key);
        let step = Vec2::Y * heading.y * SCROLL_STEP;
        match from.scroll_key.and_then(|key| self.scroll_areas.find(key)) {
            Some(area) if is_leaving && step != Vec2::ZERO && area.clone().scroll_by(step) => {
                _ = area.scroll_by(step)
            }
            None if nearest.is_none() => self.scroll_areas.scroll_all_by(step),
            _ => self.action = nearest.map(|item| item.action).or(self.action.take()),
        }
    }
}

/// Keeps the focus on a field that is being typed in, whatever has been painted since.
fn keep_focus_on_typed_field(mut focus: ResMut<Focus>) {
    if let Some(LastTypedField { field, .. }) = focus.typing
        && focus.menu_items().any(|item| item.action.is(TextAction::Field(field)))
    {
        focus.set(TextAction::Field(field));
    }
}

/// Returns how far the focus would go from one item to another, or `None` if that item doesn't lie in this direction.
fn navigation_distance(from: &Hotspot, to: &Hotspot, heading: Vec2) -> Option<f32> {
    // Between two lists, an item that has scrolled out of sight counts as lying at its list's edge.
    let is_same_list = from.scroll_key == to.scroll_key;
    let [start, end] = [from, to].map(|item| match item.clip.filter(|_| !is_same_list) {
        Some(clip) => Rect {
            min: item.area.min.clamp(clip.min, clip.max),
            max: item.area.max.clamp(clip.min, clip.max),
        },
        None => item.area,
    });
    let (offset, reach) = (end.center() - start.center(), end.half_size() + start.half_size());
    let gap = (offset.abs() - reach).max(Vec2::ZERO);
    // An item that is in line comes before any that is off to the side, and a list is read to its end.
    let sideways_gap = gap.dot(heading.perp().abs());
    let detour = if sideways_gap > 0.0 { 2000.0 + 2.0 * sideways_gap } else { 0.0 };
    let leaving = if from.scroll_key.is_some() && !is_same_list && heading.y != 0.0 { 10_000.0 } else { 0.0 };
    let hidden = if end.is_empty() { 1000.0 + to.area.center().distance(end.center()) } else { 0.0 };
    (offset.dot(heading) + 1.0 >= reach.dot(heading.abs()) && from.action != to.action)
        .then(|| gap.dot(heading.abs()) + detour + leaving + hidden + offset.length() / 100.0)
}

fn scroll_to_focus(mut focus: ResMut<Focus>, devices: Res<DeviceState>) {
    // A pointer scrolls for itself, but a field must show while it is typed in.
    let follows = !devices.device.is_pointer() || focus.typing.is_some();
    if let Some(hotspot) = focus.highlighted_hotspot().filter(|_| follows).cloned() {
        focus.scroll_areas.reveal(&hotspot);
    }
}

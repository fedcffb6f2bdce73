//! Tracks what the last frame offered to press, and which of those things has the focus.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};

use crate::action::{Action, ActionSound, AnyAction};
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
            keep_focus_on_typed_field.after(FrameSet::PaintToasts).before(FrameSet::Present),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Focus {
    /// Lists the areas that can be pressed, with the topmost last.
    pub hotspots: Vec<Hotspot>,
    pub fields: Vec<PaintedField>,
    pub input_mode: InputMode,
    /// Identifies the focused menu item by its action.
    pub action: Option<AnyAction>,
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

/// Describes a button that copies text. A page lays a real button over it, as Safari requires.
#[derive(Clone, Debug)]
pub struct CopyButton {
    pub label: String,
    pub text: String,
}

/// Describes a part of the screen that can be pressed.
#[derive(Clone, Debug)]
pub struct Hotspot {
    pub area: Rect,
    pub action: AnyAction,
    pub key: Option<Key>,
    pub takes_focus: bool,
    /// Enter does this, where it differs from what a click does.
    pub on_enter: Option<AnyAction>,
    pub is_draggable: bool,
    pub copies: Option<CopyButton>,
}

impl Hotspot {
    pub fn new(area: Rect, action: AnyAction) -> Self {
        Self {
            area,
            action,
            key: None,
            takes_focus: false,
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
}

/// Describes a text field as this frame painted it. A page lays a real field over it.
#[derive(Clone)]
pub struct PaintedField {
    pub field: Field,
    pub area: Rect,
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
        self.action = None;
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
        self.input_mode = InputMode::Buttons;
    }

    /// Moves to the nearest item in a direction, so that no menu has to list its order.
    pub(crate) fn move_towards(&mut self, direction: IVec2) {
        let (Some(from), heading) = (self.focused_item(), direction.as_vec2()) else { return };
        let distance = |item: &Hotspot| {
            let offset = item.area.center() - from.area.center();
            let reach = item.area.half_size() + from.area.half_size();
            let gap = (offset.abs() - reach).max(Vec2::ZERO);
            // An item that is in line comes before any that is off to the side, however far away it is.
            let sideways_gap = gap.dot(heading.perp().abs());
            let detour = if sideways_gap > 0.0 { 2000.0 + 2.0 * sideways_gap } else { 0.0 };
            (offset.dot(heading) >= reach.dot(heading.abs()))
                .then(|| gap.dot(heading.abs()) + detour + offset.length() / 100.0)
        };
        let candidates = self.menu_items().filter_map(|item| Some((distance(item)?, item)));
        if let Some((_, nearest)) = candidates.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.action = Some(nearest.action.clone());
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

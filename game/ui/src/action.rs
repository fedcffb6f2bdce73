//! Carries what a button or a key asks for. Each screen or feature has an action type of its own, and the input code
//! carries them all without knowing any.

use std::any::Any;
use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::mem::discriminant;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// Marks a value that a button can carry. For a menu, `impl Action for MyAction {}` is enough.
pub trait Action: Copy + Debug + PartialEq + Send + Sync + 'static {
    const KIND: ActionKind = ActionKind::Menu;

    fn sound(self) -> Option<ActionSound> {
        (Self::KIND == ActionKind::Menu).then_some(ActionSound::Confirm)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// The second half of a double click is dropped if it lands on another menu button.
    Menu,
    /// Every press counts, however quickly it follows the last.
    Game,
}

#[derive(Clone, Copy)]
pub enum ActionSound {
    Move,
    Confirm,
    Back,
}

/// Holds an action of any type. All share one queue, so each reader sees its actions in the order of their presses.
#[derive(Message, Clone)]
pub struct AnyAction(Arc<dyn ErasedAction>);

impl AnyAction {
    /// Gives the action, if it is of this type.
    pub fn downcast<A: Action>(&self) -> Option<A> {
        (&*self.0 as &dyn Any).downcast_ref().copied()
    }

    pub fn is<A: Action>(&self, action: A) -> bool {
        self.downcast() == Some(action)
    }

    pub fn kind(&self) -> ActionKind {
        self.0.kind()
    }

    pub fn sound(&self) -> Option<ActionSound> {
        self.0.action_sound()
    }

    /// Returns whether both are the same variant of one type, whatever their fields hold.
    pub fn is_same_variant(&self, other: &Self) -> bool {
        self.0.is_same_variant(other)
    }
}

impl<A: Action> From<A> for AnyAction {
    fn from(action: A) -> Self {
        Self(Arc::new(action))
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

/// The probe names each hotspot in this form, such as `Menu(Open(Settings))`.
impl Debug for AnyAction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}({:?})", self.kind(), self.0)
    }
}

/// Offers the part of [`Action`] that works through a trait object.
trait ErasedAction: Any + Debug + Send + Sync {
    fn kind(&self) -> ActionKind;
    fn action_sound(&self) -> Option<ActionSound>;
    fn equals(&self, other: &AnyAction) -> bool;
    fn is_same_variant(&self, other: &AnyAction) -> bool;
}

impl<A: Action> ErasedAction for A {
    fn kind(&self) -> ActionKind {
        A::KIND
    }

    fn action_sound(&self) -> Option<ActionSound> {
        self.sound()
    }

    fn equals(&self, other: &AnyAction) -> bool {
        other.is(*self)
    }

    fn is_same_variant(&self, other: &AnyAction) -> bool {
        other.downcast::<A>().is_some_and(|other| discriminant(&other) == discriminant(self))
    }
}

/// Reads the actions of one type that have come since the system last ran.
#[derive(SystemParam)]
pub struct Actions<'w, 's, A: Action> {
    reader: MessageReader<'w, 's, AnyAction>,
    action_type: PhantomData<A>,
}

impl<A: Action> Actions<'_, '_, A> {
    pub fn read(&mut self) -> impl Iterator<Item = A> {
        self.reader.read().filter_map(AnyAction::downcast)
    }

    /// Reads all of them, and says whether this one was among them.
    pub fn contains(&mut self, wanted: A) -> bool {
        self.read().filter(|&action| action == wanted).count() > 0
    }
}

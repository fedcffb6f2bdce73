//! Gives the window's screen reader an AccessKit node for each thing on the screen, and takes its requests.

use accesskit::{Action as ReaderAction, Live, Node as ReaderNode, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy_input_focus::{FocusCause, InputFocus};
use faracre_core::FrameSet;

use crate::accessibility::{AccessibleItem, AccessibleRole, accessible_items, focus_accessible_item};
use crate::action::AnyAction;
use crate::draw::DrawList;
use crate::focus::Focus;
use crate::viewport::Viewport;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputFocus>().add_systems(Startup, spawn_root);
    app.add_systems(Update, carry_out_requests.in_set(FrameSet::ReadDevices));
    app.add_systems(Update, publish_nodes.in_set(FrameSet::Present));
    app.add_systems(
        PostUpdate,
        hide_pictures.after(UiSystems::PostLayout).before(AccessibilitySystems::Update),
    );
}

#[derive(Component, Default)]
struct ReaderTree {
    entities: HashMap<u64, Entity>,
    /// Lists the last frame's announcements, each with the node that made the screen reader say it.
    announcements: Vec<(String, Entity)>,
}

fn spawn_root(mut commands: Commands) {
    commands.spawn((ReaderTree::default(), AccessibilityNode(ReaderNode::new(Role::Pane))));
}

/// Bevy gives every picture a node, but the pictures have no names and say nothing that the text doesn't.
fn hide_pictures(
    mut commands: Commands,
    pictures: Query<Entity, (With<ImageNode>, With<AccessibilityNode>)>,
) {
    pictures.iter().for_each(|picture| _ = commands.entity(picture).remove::<AccessibilityNode>());
}

fn node_for(item: &AccessibleItem, scale: f32) -> ReaderNode {
    let mut node = ReaderNode::new(match item.role {
        AccessibleRole::Text => Role::Label,
        AccessibleRole::Button | AccessibleRole::Toggle(_) => Role::Button,
        AccessibleRole::Field => Role::TextInput,
    });
    let (min, max) = ((item.area.min * scale).as_dvec2(), (item.area.max * scale).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    if item.role == AccessibleRole::Text {
        node.set_value(item.label.as_str());
        return node;
    }
    node.set_label(item.label.as_str());
    [ReaderAction::Click, ReaderAction::Focus].into_iter().for_each(|action| node.add_action(action));
    match item.role {
        AccessibleRole::Toggle(is_on) => node.set_toggled(is_on.into()),
        AccessibleRole::Field => node.set_value(item.value.as_str()),
        _ => {}
    }
    node
}

fn publish_nodes(
    mut commands: Commands,
    mut list: ResMut<DrawList>,
    mut input_focus: ResMut<InputFocus>,
    tree: Single<(Entity, &mut ReaderTree)>,
    is_requested: Res<AccessibilityRequested>,
    focus: Res<Focus>,
    viewport: Res<Viewport>,
    window: Single<&Window>,
) {
    // Nothing is described until a screen reader connects, because the labels cost time in every frame.
    if !std::mem::replace(&mut list.is_described, is_requested.get()) {
        return;
    }
    let (root, mut tree) = tree.into_inner();
    let (mut unused, mut children) = (std::mem::take(&mut tree.entities), Vec::new());
    input_focus.clear();
    for item in accessible_items(&list, &focus) {
        let entity = unused.remove(&item.id).unwrap_or_else(|| commands.spawn_empty().id());
        commands
            .entity(entity)
            .insert(AccessibilityNode(node_for(&item, viewport.scale_in(window.physical_size().as_vec2()))));
        tree.entities.insert(item.id, entity);
        children.push(entity);
        if item.has_focus {
            input_focus.set(entity, FocusCause::Navigated);
        }
    }
    // A screen reader says a live node when it is added, so each line keeps its node for as long as it is shown.
    let mut earlier = std::mem::take(&mut tree.announcements);
    for text in &list.announcements {
        let known =
            earlier.iter().position(|(line, _)| line == text).map(|index| earlier.swap_remove(index).1);
        let entity = known.unwrap_or_else(|| {
            let mut node = ReaderNode::new(Role::Status);
            node.set_label(text.as_str());
            node.set_live(Live::Polite);
            commands.spawn(AccessibilityNode(node)).id()
        });
        tree.announcements.push((text.clone(), entity));
        children.push(entity);
    }
    commands.entity(root).replace_children(&children);
    unused
        .into_values()
        .chain(earlier.into_iter().map(|(_, entity)| entity))
        .for_each(|entity| commands.entity(entity).despawn());
}

fn carry_out_requests(
    mut requests: MessageReader<ActionRequest>,
    mut actions: MessageWriter<AnyAction>,
    mut focus: ResMut<Focus>,
    tree: Single<&ReaderTree>,
) {
    for request in requests.read() {
        let id = tree
            .entities
            .iter()
            .find(|(_, entity)| entity.to_bits() == request.target_node.0)
            .map(|(&id, _)| id);
        let action = id.and_then(|id| focus_accessible_item(&mut focus, id));
        actions.write_batch(action.filter(|_| request.action == ReaderAction::Click));
    }
}

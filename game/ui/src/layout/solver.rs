//! Runs Bevy UI's flex and grid on a tree of elements, and remembers the results while the tree stays the same.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontCx};
use bevy::ui::ui_surface::UiSurface;
use bevy::ui::{LayoutContext, NodeMeasure};

use super::element::Element;
use super::text_measure::TextMeasure;

/// No frame shows nearly this many trees.
const MAX_CACHED_LAYOUTS: usize = 32;

/// Holds all of one element that can change a layout.
struct LayoutInput {
    node: Node,
    text: Option<TextMeasure>,
    child_count: usize,
}

struct CachedLayout {
    inputs: Vec<LayoutInput>,
    areas: Arc<[Rect]>,
}

#[derive(Resource, Default)]
pub struct LayoutSolver {
    /// Lists the recent layouts, with the one that was used last at the end.
    cache: Vec<CachedLayout>,
    /// Bevy's layout names its nodes by entities, and asks for a query of texts. This world provides both.
    scratch: World,
    entities: Vec<Entity>,
}

impl LayoutSolver {
    /// Returns each element's area, counted from the root's corner. A parent comes before its children.
    pub(super) fn solve(&mut self, root: &Element, fonts: &mut FontCx) -> Arc<[Rect]> {
        let mut elements = Vec::new();
        flatten(root, &mut elements);
        let is_same = |(input, element): (&LayoutInput, &&Element)| {
            input.child_count == element.children.len()
                && input.text.as_ref() == measured_text(element)
                && input.node == *element.node
        };
        let is_hit = |cached: &CachedLayout| {
            cached.inputs.len() == elements.len() && cached.inputs.iter().zip(&elements).all(is_same)
        };
        let layout = match self.cache.iter().rposition(is_hit) {
            Some(index) => self.cache.remove(index),
            None => self.compute(&elements, fonts),
        };
        if self.cache.len() == MAX_CACHED_LAYOUTS {
            self.cache.remove(0);
        }
        self.cache.push_mut(layout).areas.clone()
    }

    fn compute(&mut self, elements: &[&Element], fonts: &mut FontCx) -> CachedLayout {
        let input = |element: &&Element| LayoutInput {
            node: (*element.node).clone(),
            text: measured_text(element).cloned(),
            child_count: element.children.len(),
        };
        let (inputs, mut surface): (Vec<_>, _) = (elements.iter().map(input).collect(), UiSurface::default());
        while self.entities.len() < inputs.len() {
            self.entities.push(self.scratch.spawn_empty().id());
        }
        // Going backwards, each element finds its children on top of the stack.
        let (mut stack, mut parents) = (Vec::new(), vec![0; inputs.len()]);
        for (index, input) in inputs.iter().enumerate().rev() {
            let measure = input.text.clone().map(|text| NodeMeasure::Custom(Box::new(text)));
            surface.upsert_node(&LayoutContext::DEFAULT, self.entities[index], &input.node, measure);
            let children = stack.drain(stack.len() - input.child_count..).rev().map(|child: usize| {
                parents[child] = index;
                self.entities[child]
            });
            surface.update_children(self.entities[index], children);
            stack.push(index);
        }
        let mut texts = self.scratch.query::<&mut ComputedTextBlock>();
        surface.compute_layout(
            self.entities[0],
            UVec2::splat(1 << 16),
            &mut texts.query_mut(&mut self.scratch),
            fonts,
        );

        let mut areas = Vec::<Rect>::with_capacity(inputs.len());
        for (&entity, parent) in self.entities.iter().zip(parents) {
            let (layout, size) = surface.get_layout(entity, false).expect("the node was just added");
            let min = areas.get(parent).map_or(Vec2::ZERO, |area| area.min)
                + vec2(layout.location.x, layout.location.y);
            areas.push(Rect { min, max: min + size });
        }
        CachedLayout { inputs, areas: areas.into() }
    }
}

fn flatten<'t, 'a>(element: &'t Element<'a>, list: &mut Vec<&'t Element<'a>>) {
    list.push(element);
    element.children.iter().for_each(|child| flatten(child, list));
}

/// Text in a box of a fixed height and a set width changes no layout, so a counting figure costs nothing there.
fn measured_text<'t>(element: &'t Element) -> Option<&'t TextMeasure> {
    let has_set_width = element.node.width != Val::Auto || element.node.flex_basis != Val::Auto;
    element.text.as_ref().filter(|_| element.node.height == Val::Auto || !has_set_width)
}

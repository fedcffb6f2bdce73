//! Runs Bevy UI's flex and grid on a tree of elements, and remembers the results while the tree stays the same.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{ComputedTextBlock, FontCx};
use bevy::ui::ui_surface::UiSurface;
use bevy::ui::{LayoutContext, NodeMeasure};

use crate::text_measure::TextMeasure;

/// No frame shows nearly this many trees.
const MAX_CACHED_LAYOUTS: usize = 32;

/// Refers to all of one element that can change a layout.
pub struct LayoutItem<'a> {
    pub node: &'a Node,
    pub text: Option<&'a TextMeasure>,
    pub child_count: usize,
}

/// Holds a copy of a [`LayoutItem`], to compare later frames with.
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
    /// Returns each element's area, counted from the root's corner. In both lists a parent comes before its children.
    pub fn solve(&mut self, items: &[LayoutItem], fonts: &mut FontCx) -> Arc<[Rect]> {
        let is_same = |(input, item): (&LayoutInput, &LayoutItem)| {
            input.child_count == item.child_count
                && input.text.as_ref() == item.text
                && input.node == *item.node
        };
        let is_hit = |cached: &CachedLayout| {
            cached.inputs.len() == items.len() && cached.inputs.iter().zip(items).all(is_same)
        };
        let layout = match self.cache.iter().rposition(is_hit) {
            Some(index) => self.cache.remove(index),
            None => self.compute(items, fonts),
        };
        if self.cache.len() == MAX_CACHED_LAYOUTS {
            self.cache.remove(0);
        }
        self.cache.push_mut(layout).areas.clone()
    }

    fn compute(&mut self, items: &[LayoutItem], fonts: &mut FontCx) -> CachedLayout {
        let input = |item: &LayoutItem| LayoutInput {
            node: item.node.clone(),
            text: item.text.cloned(),
            child_count: item.child_count,
        };
        let (inputs, mut surface): (Vec<_>, _) = (items.iter().map(input).collect(), UiSurface::default());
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

//! Brings Bevy's UI nodes into line with the frame's shapes. A node is reused while its picture or words stay the same,
//! so text is shaped once. Other shapes take over the nodes that are left,
//! because adding one lays its whole layer out again.

use std::mem::discriminant;
use std::time::Duration;

use bevy::color::Srgba;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::LineHeight;
use faracre_core::{FrameSet, Settings};

use super::contrast;
use super::pictures::PictureCache;
use crate::draw::{DrawList, PlacedShape, Shape};
use crate::text::FONT_FAMILY;
use crate::viewport::Viewport;

const LINE_HEIGHT: f32 = 1.4;
const MAX_WAIT_FOR_PICTURES: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.init_resource::<PictureCache>();
    app.add_systems(
        Update,
        (scale_ui_to_window, sync_nodes_with_draw_list).chain().in_set(FrameSet::Present),
    );
}

#[derive(PartialEq, Eq, Hash)]
enum NodeContent {
    Panel,
    Picture(AssetId<Image>),
    Label(String, u32),
}

/// Holds the nodes of a run of shapes that share one clip area.
struct Layer {
    entity: Entity,
    nodes: HashMap<NodeContent, Vec<Entity>>,
}

/// Holds what may change about a node from frame to frame.
#[derive(Bundle, Default)]
struct NodeStyle {
    node: Node,
    transform: UiTransform,
    depth: ZIndex,
    fill: BackgroundColor,
    border: BorderColor,
}

/// Describes the node that one shape needs.
struct WantedNode {
    content: NodeContent,
    style: NodeStyle,
    image: Option<ImageNode>,
    ink: Color,
}

/// Turns shapes into nodes, at the screen's density.
#[derive(SystemParam)]
struct NodeBuilder<'w, 's> {
    settings: Res<'w, Settings>,
    cache: ResMut<'w, PictureCache>,
    images: ResMut<'w, Assets<Image>>,
    viewport: Res<'w, Viewport>,
    window: Single<'w, 's, &'static Window>,
    #[cfg(target_family = "wasm")]
    browser_text: Local<'s, super::browser_text::BrowserTextCache>,
}

#[derive(SystemParam)]
struct NodeWriter<'w, 's> {
    commands: Commands<'w, 's>,
    styles: Query<
        'w,
        's,
        (
            &'static mut Node,
            &'static mut UiTransform,
            &'static mut ZIndex,
            &'static mut BackgroundColor,
            &'static mut BorderColor,
        ),
    >,
    colours: Query<'w, 's, AnyOf<(&'static mut ImageNode, &'static mut TextColor)>>,
}

fn scale_ui_to_window(window: Single<&Window>, viewport: Res<Viewport>, mut scale: ResMut<UiScale>) {
    if scale.0 != viewport.scale_in(window.size()) {
        scale.0 = viewport.scale_in(window.size());
    }
}

fn sync_nodes_with_draw_list(
    mut list: ResMut<DrawList>,
    mut layers: Local<Vec<Layer>>,
    mut complete_at: Local<Duration>,
    mut builder: NodeBuilder,
    mut writer: NodeWriter,
    time: Res<Time<Real>>,
) {
    builder.cache.begin_frame(time.delta());
    let wanted_layers = builder.layers_for(list.shapes.drain(..));
    list.is_waiting_for_pictures = builder.cache.is_waiting;
    // The last whole frame stays up for a moment, because a picture that came a frame late would flicker.
    if !builder.cache.is_waiting {
        *complete_at = time.elapsed();
    } else if time.elapsed() < *complete_at + MAX_WAIT_FOR_PICTURES {
        return;
    }
    let layer_count = wanted_layers.len();
    for (index, (frame, nodes)) in wanted_layers.into_iter().enumerate() {
        match layers.get(index) {
            Some(layer) => writer.restyle(layer.entity, frame),
            None => layers.push(Layer { entity: writer.commands.spawn(frame).id(), nodes: default() }),
        }
        writer.write_layer(&mut layers[index], nodes);
    }
    layers.drain(layer_count..).for_each(|layer| writer.commands.entity(layer.entity).despawn());
}

impl NodeBuilder<'_, '_> {
    /// Returns each layer's own style, and its nodes from back to front.
    fn layers_for(&mut self, shapes: impl Iterator<Item = PlacedShape>) -> Vec<(NodeStyle, Vec<WantedNode>)> {
        let (mut shapes, mut layers) = (shapes.filter(|placed| placed.alpha > 0.0).peekable(), Vec::new());
        while let Some(clip) = shapes.peek().map(|placed| placed.clip) {
            let screen = Rect { min: Vec2::ZERO, max: self.viewport.size };
            let area =
                clip.map_or(screen, |clip| Rect { min: self.snap(clip.min), max: self.snap(clip.max) });
            let mut frame = NodeStyle { depth: ZIndex(layers.len() as i32), ..default() };
            frame.set_position_and_size(area.min, Some(area.size()));
            frame.node.overflow = if clip.is_some() { Overflow::clip() } else { Overflow::visible() };
            let in_layer = std::iter::from_fn(|| shapes.next_if(|placed| placed.clip == clip));
            let nodes = in_layer.zip(0..).filter_map(|(placed, depth)| {
                let mut wanted = self.node_for(placed, area)?;
                wanted.style.depth = ZIndex(depth);
                Some(wanted)
            });
            layers.push((frame, nodes.collect()));
        }
        layers
    }

    /// Counts the screen's pixels in one unit.
    fn density(&self) -> f32 {
        self.viewport.scale_in(self.window.physical_size().as_vec2())
    }

    fn snap(&self, at: Vec2) -> Vec2 {
        (at * self.density()).round() / self.density()
    }

    /// Returns `None` for a shape that lies wholly outside its layer's area.
    fn node_for(
        &mut self,
        PlacedShape { at, scale, alpha, shape, .. }: PlacedShape,
        layer: Rect,
    ) -> Option<WantedNode> {
        let faded = |colour: Srgba| Color::from(colour.with_alpha(colour.alpha * alpha));
        let is_in_sight =
            |centre: Vec2, size: Vec2| !layer.intersect(Rect::from_center_size(centre, size)).is_empty();
        let (mut style, mut image, mut ink, density) =
            (NodeStyle::default(), None, Color::NONE, self.density());
        let stretched = |handle, color, flip_x| ImageNode {
            color,
            flip_x,
            image_mode: NodeImageMode::Stretch,
            ..ImageNode::new(handle)
        };
        let content = match shape.scaled(scale) {
            Shape::Panel(panel) if !is_in_sight(at, panel.size) => return None,
            Shape::Panel(mut panel) => {
                if self.settings.high_contrast {
                    contrast::raise_panel_contrast(&mut panel);
                }
                let corner = at - panel.size / 2.0 - layer.min;
                style.set_position_and_size(
                    if panel.angle == 0.0 { self.snap(corner) } else { corner },
                    Some(panel.size),
                );
                (style.node.border_radius, style.node.border) =
                    (BorderRadius::all(px(panel.radius)), UiRect::all(px(panel.border.0)));
                (style.fill.0, style.border) = (faded(panel.colour), BorderColor::all(faded(panel.border.1)));
                style.transform.rotation = Rot2::radians(panel.angle);
                NodeContent::Panel
            }
            Shape::Picture(picture) => {
                let raster = self.cache.get_or_rasterise(&picture, density, &mut self.images)?;
                let to_screen = |own: Vec2| {
                    let lengthened = own * picture.proportions * picture.scale;
                    if picture.is_transposed { lengthened.yx() } else { lengthened }
                };
                let (turn, size) = (Rot2::radians(picture.angle), self.snap(to_screen(raster.bounds.size())));
                let mirror = vec2(if picture.is_flipped { -1.0 } else { 1.0 }, 1.0);
                let centre = Some(at + turn * (to_screen(raster.bounds.center()) * picture.stretch * mirror));
                let centre = centre.filter(|&centre| is_in_sight(centre, size))?;
                style.set_position_and_size(self.snap(centre - size / 2.0 - layer.min), Some(size));
                (style.transform.rotation, style.transform.scale) =
                    (turn, picture.stretch.max(Vec2::splat(0.001)));
                let id = raster.image.id();
                image = Some(stretched(
                    raster.image,
                    faded(Srgba::WHITE.with_alpha(picture.alpha)),
                    picture.is_flipped,
                ));
                NodeContent::Picture(id)
            }
            Shape::Label(label) => {
                let size = vec2(label.width(), label.size * LINE_HEIGHT);
                let corner = Some(at - size * vec2(label.pivot, 0.5))
                    .filter(|&corner| is_in_sight(corner + size / 2.0, size))?;
                let colour = if self.settings.high_contrast {
                    contrast::high_contrast_text_colour(label.colour)
                } else {
                    label.colour
                };
                #[cfg(target_family = "wasm")]
                if crate::text::needs_browser_font(&label.text) {
                    let handle =
                        self.browser_text.get_or_draw(&label, colour, size, density, &mut self.images);
                    style.set_position_and_size(
                        self.snap(corner - layer.min),
                        Some((size * density).ceil() / density),
                    );
                    let (content, image) = (
                        NodeContent::Picture(handle.id()),
                        Some(stretched(handle, faded(Srgba::WHITE), false)),
                    );
                    return Some(WantedNode { content, style, image, ink });
                }
                style.set_position_and_size(self.snap(corner - layer.min), None);
                ink = faded(colour);
                NodeContent::Label(label.text, label.size.to_bits())
            }
        };
        Some(WantedNode { content, style, image, ink })
    }
}

impl NodeWriter<'_, '_> {
    fn write_layer(&mut self, layer: &mut Layer, nodes: Vec<WantedNode>) {
        let (mut unused_nodes, mut unmatched) = (std::mem::take(&mut layer.nodes), Vec::new());
        unused_nodes.values_mut().for_each(|entities| entities.reverse());
        for wanted in nodes {
            match unused_nodes.get_mut(&wanted.content).and_then(Vec::pop) {
                Some(entity) => layer.nodes.entry(self.update(entity, wanted)).or_default().push(entity),
                None => unmatched.push(wanted),
            }
        }
        let mut spare: HashMap<_, Vec<Entity>> = HashMap::new();
        for (content, entities) in unused_nodes.into_iter().filter(|(_, entities)| !entities.is_empty()) {
            spare.entry(discriminant(&content)).or_default().extend(entities);
        }
        for wanted in unmatched {
            let reused = spare.get_mut(&discriminant(&wanted.content)).and_then(Vec::pop);
            let (content, entity) = self.fill(reused, wanted, layer.entity);
            layer.nodes.entry(content).or_default().push(entity);
        }
        spare.into_values().flatten().for_each(|entity| self.commands.entity(entity).despawn());
    }

    fn restyle(&mut self, entity: Entity, style: NodeStyle) {
        if let Ok((mut node, mut transform, mut depth, mut fill, mut border)) = self.styles.get_mut(entity) {
            node.set_if_neq(style.node);
            transform.set_if_neq(style.transform);
            depth.set_if_neq(style.depth);
            fill.set_if_neq(style.fill);
            border.set_if_neq(style.border);
        }
    }

    /// Updates a node that already shows the wanted picture or words.
    fn update(
        &mut self,
        entity: Entity,
        WantedNode { content, style, image, ink }: WantedNode,
    ) -> NodeContent {
        self.restyle(entity, style);
        match (self.colours.get_mut(entity), image) {
            (Ok((Some(mut shown), _)), Some(image))
                if (shown.color, shown.flip_x) != (image.color, image.flip_x) =>
            {
                *shown = image
            }
            (Ok((_, Some(mut shown))), _) => drop(shown.set_if_neq(TextColor(ink))),
            _ => {}
        }
        content
    }

    /// Puts a new picture or new words in a spare node of the same kind, or else spawns one in this layer.
    fn fill(
        &mut self,
        spare: Option<Entity>,
        WantedNode { content, style, image, ink }: WantedNode,
        layer: Entity,
    ) -> (NodeContent, Entity) {
        let mut entity = match spare {
            Some(entity) => {
                self.restyle(entity, style);
                self.commands.entity(entity)
            }
            None => self.commands.spawn((style, ChildOf(layer))),
        };
        if let Some(image) = image {
            entity.insert(image);
        } else if let NodeContent::Label(text, size) = &content {
            let font = TextFont {
                font: FontSource::Family(FONT_FAMILY.into()),
                weight: FontWeight::BOLD,
                ..TextFont::from_font_size(f32::from_bits(*size))
            };
            entity.insert((
                Text::new(text),
                font,
                TextColor(ink),
                TextLayout::no_wrap(),
                LineHeight::RelativeToFont(LINE_HEIGHT),
            ));
        }
        (content, entity.id())
    }
}

impl NodeStyle {
    /// Positions the node by its transform, since moving its own box would make Bevy lay every node out again.
    fn set_position_and_size(&mut self, corner: Vec2, size: Option<Vec2>) {
        (self.node.position_type, self.node.left, self.node.top) =
            (PositionType::Absolute, Val::ZERO, Val::ZERO);
        self.transform.translation = Val2::px(corner.x, corner.y);
        if let Some(size) = size {
            (self.node.width, self.node.height) = (px(size.x), px(size.y));
        }
    }
}

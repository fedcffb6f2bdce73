//! Brings Bevy's UI nodes into line with the frame's shapes. A node is reused while its picture or words stay the same,
//! so text is laid out once.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::LineHeight;
use faracre_core::{FrameSet, Settings};

use super::contrast;
use super::pictures::PictureCache;
use crate::draw::{DrawList, PlacedShape, Shape};
use crate::font;
use crate::layout::Layout;

const LINE_HEIGHT: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<PictureCache>();
    app.add_systems(Startup, spawn_root_node);
    app.add_systems(
        Update,
        (scale_board_to_window, sync_nodes_with_draw_list).chain().in_set(FrameSet::Present),
    );
}

#[derive(PartialEq, Eq, Hash)]
enum NodeContent {
    Panel,
    Picture(AssetId<Image>),
    Label(String, u32),
}

#[derive(Component)]
struct RootNode {
    font: Handle<Font>,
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

fn spawn_root_node(mut commands: Commands, mut fonts: ResMut<Assets<Font>>) {
    let node =
        Node { margin: UiRect::all(Val::Auto), overflow: Overflow::clip(), flex_shrink: 0.0, ..default() };
    commands.spawn((
        node,
        RootNode { font: fonts.add(Font::from_bytes(font::FONT_BYTES.into())), nodes: default() },
    ));
}

fn scale_board_to_window(
    window: Single<&Window>,
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    mut board: Single<&mut Node, With<RootNode>>,
    mut scale: ResMut<UiScale>,
    mut cache: ResMut<PictureCache>,
    mut resized_at: Local<f32>,
) {
    let (size, fit) = (layout.board_size(), layout.zoom_to_fit_window(window.size()).scale);
    if board.width != px(size.x) {
        (board.width, board.height) = (px(size.x), px(size.y));
    }
    if scale.0 != fit {
        (scale.0, *resized_at) = (fit, time.elapsed_secs());
    }
    // Rasterising everything at each step of a drag would make the window stick.
    let density = fit * window.scale_factor();
    if cache.pixel_density() != density
        && (cache.pixel_density() == 0.0 || time.elapsed_secs() - *resized_at > 0.3)
    {
        cache.set_pixel_density(density);
    }
}

fn sync_nodes_with_draw_list(
    mut commands: Commands,
    mut list: ResMut<DrawList>,
    settings: Res<Settings>,
    mut cache: ResMut<PictureCache>,
    mut images: ResMut<Assets<Image>>,
    board: Single<(Entity, &mut RootNode)>,
    mut styles: Query<(&mut Node, &mut UiTransform, &mut ZIndex, &mut BackgroundColor, &mut BorderColor)>,
    mut colours: Query<AnyOf<(&mut ImageNode, &mut TextColor)>>,
) {
    let (root, mut board) = board.into_inner();
    let mut unused_nodes = std::mem::take(&mut board.nodes);
    unused_nodes.values_mut().for_each(|entities| entities.reverse());
    let density = cache.pixel_density();
    let snap = |at: Vec2| (at * density).round() / density;

    for (depth, PlacedShape { at, scale, alpha, shape }) in
        list.shapes.drain(..).filter(|placed| placed.alpha > 0.0).enumerate()
    {
        let faded = |colour: Srgba| Color::from(colour.with_alpha(colour.alpha * alpha));
        let mut style = NodeStyle { depth: ZIndex(depth as i32), ..default() };
        let (mut image, mut ink) = (None, Color::NONE);
        let content = match shape.scaled(scale) {
            Shape::Panel(mut panel) => {
                if settings.high_contrast {
                    contrast::raise_panel_contrast(&mut panel);
                }
                let corner = at - panel.size / 2.0;
                style.set_position_and_size(
                    if panel.angle == 0.0 { snap(corner) } else { corner },
                    Some(panel.size),
                );
                (style.node.border_radius, style.node.border) =
                    (BorderRadius::all(px(panel.radius)), UiRect::all(px(panel.border.0)));
                (style.fill.0, style.border) = (faded(panel.colour), BorderColor::all(faded(panel.border.1)));
                style.transform.rotation = Rot2::radians(panel.angle);
                NodeContent::Panel
            }
            Shape::Picture(picture) => {
                let Some(raster) = cache.get_or_rasterise(&picture, &mut images) else { continue };
                let (turn, size) = (Rot2::radians(picture.angle), snap(raster.bounds.size() * picture.scale));
                let mirror = vec2(if picture.is_flipped { -1.0 } else { 1.0 }, 1.0);
                let centre = at + turn * (raster.bounds.center() * picture.scale * picture.stretch * mirror);
                style.set_position_and_size(snap(centre - size / 2.0), Some(size));
                (style.transform.rotation, style.transform.scale) =
                    (turn, picture.stretch.max(Vec2::splat(0.001)));
                let (color, flip_x) = (faded(Srgba::WHITE.with_alpha(picture.alpha)), picture.is_flipped);
                let id = raster.image.id();
                image = Some(ImageNode {
                    color,
                    flip_x,
                    image_mode: NodeImageMode::Stretch,
                    ..ImageNode::new(raster.image)
                });
                NodeContent::Picture(id)
            }
            Shape::Label(label) => {
                style.set_position_and_size(
                    snap(at - vec2(label.width() * label.pivot, label.size * LINE_HEIGHT / 2.0)),
                    None,
                );
                ink = faded(if settings.high_contrast {
                    contrast::high_contrast_text_colour(label.colour)
                } else {
                    label.colour
                });
                NodeContent::Label(label.text, label.size.to_bits())
            }
        };

        let entity = if let Some(entity) = unused_nodes.get_mut(&content).and_then(Vec::pop) {
            if let Ok((mut node, mut transform, mut depth, mut fill, mut border)) = styles.get_mut(entity) {
                node.set_if_neq(style.node);
                transform.set_if_neq(style.transform);
                depth.set_if_neq(style.depth);
                fill.set_if_neq(style.fill);
                border.set_if_neq(style.border);
            }
            match (colours.get_mut(entity), image) {
                (Ok((Some(mut shown), _)), Some(image))
                    if (shown.color, shown.flip_x) != (image.color, image.flip_x) =>
                {
                    *shown = image
                }
                (Ok((_, Some(mut shown))), _) => drop(shown.set_if_neq(TextColor(ink))),
                _ => {}
            }
            entity
        } else {
            let mut entity = commands.spawn((style, ChildOf(root)));
            if let Some(image) = image {
                entity.insert(image);
            } else if let NodeContent::Label(text, size) = &content {
                let font = TextFont {
                    font: board.font.clone().into(),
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
            entity.id()
        };
        board.nodes.entry(content).or_default().push(entity);
    }
    unused_nodes.into_values().flatten().for_each(|entity| commands.entity(entity).despawn());
}

impl NodeStyle {
    /// Positions the node by its transform, since moving its own box would lay the whole board out again.
    fn set_position_and_size(&mut self, corner: Vec2, size: Option<Vec2>) {
        (self.node.position_type, self.node.left, self.node.top) =
            (PositionType::Absolute, Val::ZERO, Val::ZERO);
        self.transform.translation = Val2::px(corner.x, corner.y);
        if let Some(size) = size {
            (self.node.width, self.node.height) = (px(size.x), px(size.y));
        }
    }
}

//! Paints the strip beside or beneath the map, in the phases in which it doesn't show the street.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::{Good, MuleLocation};
use faracre_session::words;
use faracre_ui::layout::{Element, SplitRect, column, drawing, paragraph, row, scrolling};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::{Canvas, MIN_TARGET_SIZE, MIN_TEXT_SIZE, paragraph_height, text_width};

use crate::context::Scene;
use crate::palette::*;

/// Holds what the strip says in one phase, and the buttons that go on from it.
pub struct Strip<'a> {
    /// This stands before the words where there is room for it.
    pub picture: Option<Element<'a>>,
    pub words: Element<'a>,
    /// This row of small tiles goes beside the words, or above them where the strip is narrow.
    pub tiles: Option<Element<'a>>,
    pub buttons: Vec<Element<'a>>,
    /// The buttons get this width where they stand beside the words.
    pub buttons_width: f32,
    pub fill: Srgba,
}

impl<'a> Strip<'a> {
    /// From this width on, the words, the tiles and the buttons stand side by side.
    pub const WIDE: f32 = 560.0;

    pub fn new(words: Element<'a>, buttons: impl IntoIterator<Item = Element<'a>>) -> Self {
        Self {
            picture: None,
            words,
            tiles: None,
            buttons: buttons.into_iter().collect(),
            buttons_width: 170.0,
            fill: PLUM,
        }
    }

    pub fn paint(self, c: &mut Canvas, scene: Scene, area: Rect) {
        let Self { picture, words, tiles, buttons, buttons_width, fill } = self;
        let (words, has_buttons) = (words.gap(1.0).fading_in(scene.arrival(0.1)), !buttons.is_empty());
        let strip = if area.width() >= Self::WIDE {
            let picture = picture.filter(|_| tiles.is_none() || area.width() >= 900.0);
            let tiles =
                tiles.map(|tiles| tiles.width((0.28 * area.width()).clamp(170.0, 320.0).floor()).stretch());
            let content = row().children(picture).child(words.grow()).children(tiles);
            let buttons = column().width(buttons_width).centred().gap(5.0).children(buttons);
            row()
                .stretch_children()
                .padding(8.0, 5.0)
                .child(scrolling("strip", content).grow())
                .child(buttons)
        } else if area.width() >= 300.0 && buttons_width < 200.0 && area.height() < 150.0 {
            // A low strip has its buttons beside the words, which leaves those more lines.
            let content =
                column().centred().gap(2.0).children(tiles.map(|tiles| tiles.height(40.0))).child(words);
            let buttons = column().width(96.0).gap(5.0).children(
                buttons.into_iter().map(|button| button.padding(2.0, 2.0).grow().min_height(MIN_TARGET_SIZE)),
            );
            row()
                .gap(6.0)
                .stretch_children()
                .padding(6.0, 6.0)
                .child(scrolling("strip", content).grow())
                .children(has_buttons.then_some(buttons))
        } else {
            let content =
                column().centred().gap(3.0).children(tiles.map(|tiles| tiles.height(40.0))).child(words);
            let buttons =
                row().stretch_children().rigid().gap(5.0).children(buttons.into_iter().map(Element::grow));
            column().gap(5.0).padding(6.0, 6.0).child(scrolling("strip", content).grow()).child(buttons)
        };
        c.show(area, strip.fill(fill));
    }
}

/// Shows a good with a figure and what it earns, and its name and a caption where there is room for them.
pub fn good_tile<'a>(
    good: Good,
    figure: String,
    earnings: Option<String>,
    caption: Option<String>,
    reserve_left: Option<f32>,
) -> Element<'a> {
    let label = format!("{} {figure} {}", words::good_name(good), earnings.as_deref().unwrap_or_default());
    let tile = drawing(move |c, area| {
        let mut space = area.inflate(-3.0);
        if let Some(share) = reserve_left {
            c.paint_progress_bar(space.cut_bottom(4.0, 0.0), share, DUSK, good_colour(good));
        }
        if let Some(earnings) = earnings.filter(|_| space.height() >= 32.0) {
            c.text(earnings, space.cut_bottom(15.0, 0.0).center(), 13.0, GOLD)
                .align_centre()
                .fit_width(area.width());
        }
        let words = [caption.map(|text| (text, DUNE)), Some((words::good_name(good), good_colour(good)))];
        for (text, colour) in words.into_iter().flatten().filter(|_| area.height() >= 70.0) {
            let height = paragraph_height(&text, MIN_TEXT_SIZE, space.width());
            if height + 26.0 <= space.height()
                && text.split(' ').all(|word| text_width(word, MIN_TEXT_SIZE) <= space.width())
            {
                c.paragraph(&text, space.cut_bottom(height, 0.0), MIN_TEXT_SIZE, colour, true);
            }
        }
        let cells = if space.width() >= 50.0 || space.height() < 30.0 {
            space.split_into_columns(2, 0.0)
        } else {
            space.split_into_rows(2, 0.0)
        };
        c.picture(good_icon(good), cells[0].center())
            .raster_scale((cells[0].size().min_element() / 40.0).min(0.7));
        c.text(figure, cells[1].center(), 18.0, CREAM).align_centre().fit_width(cells[1].width() + 4.0);
    });
    tile.fill(INK).corner_radius(10.0).grow().labelled(label)
}

pub fn production(scene: Scene<'_>) -> Strip<'_> {
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    let estate = land.estate(scene.me);
    let harvests =
        || land.owned_by(scene.me).filter_map(|plot| scene.view.mule(MuleLocation::Working(plot))?.harvest);
    let withheld: i32 = harvests().map(|harvest| harvest.shortfall).sum();
    let (note, colour) = match harvests().filter(|harvest| harvest.was_idle).count() {
        _ if scene.is_spectating() => (t!("production-advice"), DUNE),
        0 if estate.mules.total() == 0 => (t!("production-no-mules"), ROSE),
        0 if withheld > 0 => (t!("production-withheld", units = withheld), ROSE),
        0 => (t!("production-advice"), DUNE),
        idle => (t!("production-idle", mules = idle), ROSE),
    };
    let title = match scene.people.len() {
        1 => t!("production-title"),
        _ => t!("production-title-named", name = scene.player_name(scene.me)),
    };
    let harvest: Vec<_> =
        goods.iter().map(|&good| format!("{} {}", estate.output[good], words::good_name(good))).collect();
    let spoken = format!("{title}: {}. {note}", harvest.join(", "));
    let words = column()
        .labelled(spoken)
        .announced()
        .child(paragraph(title, 16.0, CREAM))
        .child(paragraph(note, 13.0, colour));
    let tiles = harvest_tiles(scene, ease(animation_progress(scene.age, 0.2, 1.3)));
    Strip { tiles: Some(tiles), ..Strip::new(words, scene.ready_button(t!("continue"))) }
}

/// Shows what the player's mules have made. `counted` runs from 0 to 1 as the figures count up.
pub fn harvest_tiles<'a>(scene: Scene, counted: f32) -> Element<'a> {
    let output = scene.view.land().estate(scene.me).output;
    let tile = |&good: &Good| {
        good_tile(good, format!("+{}", (output[good] as f32 * counted).round()), None, None, None)
    };
    row().gap(4.0).stretch_children().children(scene.rules.goods_in_play().iter().map(tile))
}

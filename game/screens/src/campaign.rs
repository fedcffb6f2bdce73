//! Shows the campaign as a route through the stars.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_features::campaign::{Campaign, CampaignAction};

use faracre_scene::figures;
use faracre_scene::palette::*;
use faracre_session::progress::Progress;
use faracre_session::{Navigation, words};
use faracre_ui::layout::{SplitRect, column, drawing, paragraph, rect_centred_on};
use faracre_ui::motion::{hashed_fraction, sine_wave};
use faracre_ui::widgets::{Button, Page};
use faracre_ui::{Canvas, SystemAction};

/// Each planet has at least this much room, for its picture, two lines of name and its stars.
const MIN_CELL_SIZE: Vec2 = Vec2::new(98.0, 118.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Campaign)));
}

fn paint(campaign: Res<Campaign>, progress: Res<Progress>, mut canvas: Canvas) {
    let (c, count) = (&mut canvas, campaign.planets.len());
    let stars_of = |index: usize| progress.planet(&campaign.planets[index].name).stars();
    // The ship waits at the planet after the last that has a star.
    let next = (0..count).rfind(|&index| stars_of(index) > 0).map_or(0, |last| (last + 1).min(count - 1));
    let columns = match c.viewport() {
        viewport if viewport.is_upright() => 3,
        viewport if viewport.is_short() && !viewport.is_narrow() => 6,
        _ => 4,
    };
    let map = drawing(|c, area| paint_star_map(c, area, &campaign, &progress, columns, next));
    let body = match count {
        0 => column().centred().child(paragraph(t!("campaign-loading"), 17.0, DUNE).centred().announced()),
        _ => map.min_height(count.div_ceil(columns) as f32 * MIN_CELL_SIZE.y),
    };
    let title = t!("campaign-title", stars = (0..count).map(stars_of).sum::<usize>(), most = 3 * count);
    let own = [Button::new(t!("pick-file"), SystemAction::PickFile)];
    Page::new(title, Navigation::Title).buttons(own).show_scrolling(c, "star map", body);
    c.set_default_focus(CampaignAction::OpenPlanet(next));
}

fn paint_star_map(
    c: &mut Canvas,
    area: Rect,
    campaign: &Campaign,
    progress: &Progress,
    columns: usize,
    next: usize,
) {
    c.with_clip(area, |c| c.cover(area, "space/sky", Rect::new(0.0, 0.0, 1280.0, 720.0)));
    let count = campaign.planets.len();
    let cell = area.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let size = (cell / MIN_CELL_SIZE).min_element().clamp(1.0, 1.4);
    // The route snakes from row to row, and its planets stray as far as their cells allow.
    let place = |index: usize| {
        let (row, along) = (index / columns, index % columns);
        let middle = vec2(if row % 2 == 0 { along } else { columns - 1 - along } as f32, row as f32) + 0.5;
        let room = vec2(MIN_CELL_SIZE.x * size, MIN_CELL_SIZE.y + 52.0 * (size - 1.0)).min(cell);
        let stray = (vec2(hashed_fraction(index), hashed_fraction((index, 1))) - 0.5) * (cell - room) * 0.6;
        rect_centred_on(area.min + middle * cell + stray, room.x, room.y)
    };
    let centre = |index: usize| vec2(place(index).center().x, place(index).min.y + 8.0 + 26.0 * size);
    for index in 1..count {
        let (from, to) = (centre(index - 1), centre(index));
        // Between rows the route bows outwards, round the name under the planet.
        let bow = if index % columns == 0 {
            (from.x - area.center().x).signum() * 0.46 * place(index).width()
        } else {
            0.0
        };
        let dots = (from.distance(to) / 13.0) as usize;
        for share in (1..dots).map(|dot| dot as f32 / dots as f32) {
            let at = from.lerp(to, share) + vec2(bow * sine_wave(share, 0.5).sqrt(), 0.0);
            c.panel(
                rect_centred_on(at, 4.0, 4.0),
                if campaign.is_open(index, progress) { GOLD } else { DUSK },
            )
            .fully_rounded();
        }
    }
    for index in 0..count {
        paint_planet(c, campaign, progress, index, place(index), centre(index), size);
    }
    let bobbing = 3.0 * sine_wave(c.animation_seconds(), 0.4);
    figures::paint_ship(c, centre(next) + vec2(-24.0 * size, bobbing - 18.0 * size), 0.2 * size, true);
}

fn paint_planet(
    c: &mut Canvas,
    campaign: &Campaign,
    progress: &Progress,
    index: usize,
    mut area: Rect,
    centre: Vec2,
    size: f32,
) {
    let (planet, action) = (&campaign.planets[index], CampaignAction::OpenPlanet(index));
    let (record, is_open) = (progress.planet(&planet.name), campaign.is_open(index, progress));
    let name = planet.rules.mission.as_ref().map_or("", |mission| words::in_current_language(&mission.name));
    let is_focused = c.focus.is_on(&action.into()) && !c.devices.device.is_pointer();
    let is_lit = is_open && (is_focused || c.is_hovered(area));
    let swell = c.tween_number(("planet", index), if is_lit { 1.12 } else { 1.0 }, 0.15);
    if is_open {
        c.add_hotspot(area, action).make_menu_item().labelled(t!(
            "campaign-planet",
            name = name,
            stars = record.stars()
        ));
    } else {
        c.describe(area, t!("campaign-locked", name = name));
    }
    if is_focused {
        c.panel(area.inflate(-1.0), Srgba::NONE).border(2.5, CREAM);
    }
    c.panel(rect_centred_on(centre, 48.0 * size, 48.0 * size), INK).fully_rounded();
    let decoration = [None, Some("space/moon"), Some("space/ring")][index % 3];
    for picture in [Some(format!("space/{}", planet.rules.climate.key())), decoration.map(String::from)]
        .into_iter()
        .flatten()
    {
        c.picture(picture, centre).raster_scale(size).stretch_evenly(swell).alpha(if is_open {
            1.0
        } else {
            0.3
        });
    }
    let stars = area.cut_bottom(22.0, 0.0).center();
    if is_open {
        for (star, is_earned) in record.goals.into_iter().enumerate() {
            c.picture("icon/star", stars + vec2(20.0 * (star as f32 - 1.0), -2.0))
                .raster_scale(0.65)
                .tint(if is_earned { GOLD } else { DUSK });
        }
    } else {
        c.picture("icon/lock", centre).tint(CREAM);
    }
    let label = area.cut_bottom(34.0, 0.0).inflate(-1.0);
    c.vertically_centred_paragraph(name, label, 14.0, if is_open { CREAM } else { HEATHER }, true);
}

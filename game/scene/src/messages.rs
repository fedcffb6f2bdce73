//! Shows the prompt, the notices and the chat, in places of their own where they cover nothing.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::{Phase, Seat, Stage};
use faracre_session::controller::Attention;
use faracre_session::game_log::LogFilter;
use faracre_session::presentation::{Notice, NoticeTone};
use faracre_ui::layout::{Element, SplitRect, drawing, paragraph};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::widgets::key_cap_width;
use faracre_ui::{Canvas, paragraph_height};

use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;
use crate::prompt::current_prompt;

/// The table's news and the prompt each show for this long in turn.
const NEWS_SECONDS: f32 = 3.0;

/// Holds a line to show, and how to show it.
struct Message<'a> {
    text: &'a str,
    fill: Srgba,
    ink: Srgba,
    /// The seat's badge stands before the text, or else `icon` does.
    seat: Option<Seat>,
    icon: &'static str,
    key: Option<String>,
    age: f32,
}

fn is_urgent(notice: &Notice) -> bool {
    matches!(notice.tone, NoticeTone::Warning | NoticeTone::Coach)
}

fn message_for<'a>(scene: Scene, (posted_at, notice): &'a (f32, Notice)) -> Message<'a> {
    let (fill, ink, icon) = match notice.tone {
        NoticeTone::Warning => (BERRY, CREAM, "icon/warning"),
        NoticeTone::News => (DUSK, CREAM, "icon/gavel"),
        NoticeTone::Chat => (DUNE, INK, "icon/chat"),
        NoticeTone::Coach => (GOLD, INK, "icon/bulb"),
    };
    let seat = notice.seat.filter(|_| notice.tone != NoticeTone::Coach || scene.people.len() > 1);
    Message { text: &notice.text, fill, ink, seat, icon, key: None, age: scene.presentation.now - posted_at }
}

/// Shows what to do now. A warning or a tip takes its place for a while, and so do news and chat if there is no feed.
pub fn prompt_slot(scene: Scene<'_>, has_feed: bool) -> Element<'_> {
    drawing(move |c, area| {
        let prompt = current_prompt(scene, c.devices.device);
        let key = prompt.key_name(c, scene, c.devices.device);
        c.announce_to_screen_reader(format!(
            "{} {}",
            prompt.spoken.as_ref().unwrap_or(&prompt.text),
            key.as_deref().unwrap_or_default()
        ));
        let notices = &scene.presentation.notices;
        notices.iter().for_each(|(_, notice)| c.announce_to_screen_reader(&notice.text));
        scene.table_news.into_iter().for_each(|news| c.announce_to_screen_reader(news));

        // While the player's own clock runs, the prompt matters more than news or chat. A bot's remark never hides a choice.
        let is_walking =
            scene.view.phase() == Phase::Development && scene.view.turn(scene.me).stage == Stage::Walking;
        let is_deciding = scene.attention == Attention::Needed
            && !matches!(scene.view.phase(), Phase::Production | Phase::ColonyEvent | Phase::Report);
        let can_wait = |notice: &Notice| match (notice.tone, notice.seat) {
            (NoticeTone::Chat, Some(seat)) if scene.presentation.bots[seat].is_some() => is_deciding,
            (NoticeTone::News, Some(seat)) if scene.is_local_seat(seat) => false,
            _ => is_walking,
        };
        let belongs_here = |notice: &Notice| is_urgent(notice) || !(has_feed || can_wait(notice));
        let notice = notices
            .iter()
            .filter(|(_, notice)| belongs_here(notice))
            .max_by_key(|(_, notice)| is_urgent(notice));
        let ink = if prompt.is_warning { BERRY } else { INK };
        let usual = Message {
            text: &prompt.text,
            fill: CREAM,
            ink,
            seat: (!scene.is_spectating()).then_some(prompt.seat),
            icon: "icon/eye",
            key,
            age: scene.age,
        };
        // The table's news lasts until somebody acts on it, so it takes turns with the prompt.
        let message = match (notice, scene.table_news) {
            (Some(notice), _) => message_for(scene, notice),
            (None, Some(text)) if scene.presentation.now % (2.0 * NEWS_SECONDS) > NEWS_SECONDS => {
                Message { text, fill: AMBER, ink: INK, seat: None, icon: "icon/pause", key: None, age: 0.0 }
            }
            _ => usual,
        };
        c.describe(area, message.text.into());
        paint_message(c, area, message);
    })
}

/// Shows the latest news and chat, as many as fit, and then the log.
pub fn feed(scene: Scene<'_>) -> Element<'_> {
    drawing(move |c, mut area| {
        let has_room_for_log = area.height() >= 130.0 && area.width() >= 230.0;
        for (index, entry) in
            scene.presentation.notices.iter().rev().filter(|(_, notice)| !is_urgent(notice)).enumerate()
        {
            let message = message_for(scene, entry);
            let height = (paragraph_height(message.text, 14.0, area.width() - 20.0) + 10.0).max(34.0);
            if index > 0 && height > area.height() {
                return;
            }
            let fading = animation_progress(message.age, entry.1.display_seconds() - 0.3, 0.3);
            let (opacity, place) = (
                ease(animation_progress(message.age, 0.0, 0.2)) * (1.0 - fading),
                area.cut_top(height.min(area.height()), 4.0),
            );
            c.with_shift_and_fade(Vec2::ZERO, opacity, |c| paint_message(c, place, message));
        }
        // A tall feed goes on with the latest entries of the log.
        for entry in
            scene.presentation.log.entries(scene.view, LogFilter::Everything).filter(|_| has_room_for_log)
        {
            let height = paragraph_height(&entry.text, 13.0, area.width() - 20.0) + 8.0;
            if height > area.height() {
                return;
            }
            let place = area.cut_top(height, 2.0);
            c.panel(place, PLUM.mix(&INK, 0.5)).corner_radius(8.0);
            c.vertically_centred_paragraph(
                &entry.text,
                Rect::from_center_size(place.center(), place.size() - vec2(16.0, 4.0)),
                13.0,
                DUNE,
                false,
            );
        }
    })
}

/// Shows the latest chat or warning as a paragraph, for a screen that has no bar.
pub fn latest_notice<'a>(scene: Scene<'a>) -> Option<Element<'a>> {
    let Message { text, fill, ink, .. } = message_for(scene, scene.presentation.notices.last()?);
    Some(paragraph(text, 14.0, ink).centred().panel(fill).announced())
}

fn paint_message(c: &mut Canvas, area: Rect, Message { text, fill, ink, seat, icon, key, age }: Message) {
    c.panel(area, fill).corner_radius(16.0);
    let mut space = Rect::from_center_size(area.center(), area.size() - vec2(18.0, 1.0));
    // A narrow slot needs all its width for the words.
    if area.width() >= 380.0 {
        let at = space.cut_left(26.0, 6.0).center();
        match seat {
            Some(seat) => c.paint_seat_badge(seat, at, 13.0),
            None => _ = c.picture(icon, at).tint(ink),
        }
    }
    space.cut_right(key.as_ref().map_or(0.0, |key| key_cap_width(key) + 6.0), 0.0);
    let end = c.paged_paragraph(text, space, 15.0, ink, age);
    if let Some(key) = key {
        let is_one_line = (end.y - space.center().y).abs() < 2.0;
        c.paint_key_cap(key, if is_one_line { end } else { space.right_middle() } + vec2(6.0, 0.0));
    }
}

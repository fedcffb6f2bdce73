//! Shows the rule book, which has ten topics of four illustrated paragraphs each.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_scene::figures;
use faracre_scene::palette::*;
use faracre_session::tutorial::Illustration;
use faracre_session::{Navigation, Session};
use faracre_ui::widgets::{paint_choice_button, paint_page_frame};
use faracre_ui::{Action, Actions, Canvas, SplitRect};

/// Each topic has a key for its texts, and four illustrations.
const RULE_BOOK_TOPICS: [(&str, [Illustration; 4]); 10] = [
    ("goal", [("ship", 0.5, 0.0), ("map/town", 1.1, 0.0), ("icon/coin", 3.2, 0.0), ("icon/crown", 3.0, 0.0)]),
    (
        "land",
        [
            ("map/peak", 1.5, 0.0),
            ("works/paddy", 1.3, 0.0),
            ("icon/gavel", 3.0, 0.0),
            ("street/land", 1.0, 44.0),
        ],
    ),
    (
        "turn",
        [
            ("icon/stopwatch", 3.0, 0.0),
            ("mule/energy", 0.85, 50.0),
            ("street/pub", 1.0, 44.0),
            ("wampus", 1.7, 48.0),
        ],
    ),
    (
        "mules",
        [
            ("mule/food", 0.85, 50.0),
            ("works/food", 1.3, 0.0),
            ("works/energy", 1.3, 0.0),
            ("mule/bare", 0.85, 50.0),
        ],
    ),
    (
        "goods",
        [
            ("good/food", 2.0, 0.0),
            ("good/energy", 2.0, 0.0),
            ("good/smithore", 2.0, 0.0),
            ("good/crystite", 2.0, 0.0),
        ],
    ),
    (
        "markets",
        [
            ("icon/handshake", 3.0, 0.0),
            ("street/food", 1.0, 44.0),
            ("icon/coin", 3.2, 0.0),
            ("icon/stopwatch", 3.0, 0.0),
        ],
    ),
    (
        "luck",
        [
            ("fortune/good", 0.9, 0.0),
            ("fortune/bad", 0.9, 0.0),
            ("event/meteorite", 0.55, 0.0),
            ("event/pirates", 0.55, 0.0),
        ],
    ),
    (
        "levels",
        [
            ("street/assay", 1.0, 44.0),
            ("species/pipwing", 0.85, 50.0),
            ("species/human", 0.85, 50.0),
            ("icon/eye-shut", 3.0, 0.0),
        ],
    ),
    (
        "living",
        [
            ("works/smithore", 1.3, 0.0),
            ("rig/deep", 2.0, 0.0),
            ("rig/light", 2.2, 0.0),
            ("life/herd", 1.9, 36.0),
        ],
    ),
    (
        "planets",
        [
            ("icon/scales", 3.2, 0.0),
            ("map/lake", 0.95, 0.0),
            ("map/tunnel", 1.8, 0.0),
            ("actor/storm", 1.05, 0.0),
        ],
    ),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_rule_book.in_set(FrameSet::Paint).run_if(in_state(Screen::Book)));
}

/// Turns to the topic with this index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenTopic(pub usize);

impl Action for OpenTopic {}

fn paint_rule_book(
    mut actions: Actions<OpenTopic>,
    mut open_topic: Local<usize>,
    session: Session,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    // The page follows the focus, so that keys leaf through the book.
    for OpenTopic(topic) in actions.read().chain(c.focus.focused_action()) {
        *open_topic = topic % RULE_BOOK_TOPICS.len();
    }
    let (key, illustrations) = RULE_BOOK_TOPICS[*open_topic];
    let (gap, (head, mut body)) =
        (c.menu_gap(), paint_page_frame(c, t!("book"), Navigation::back_to_title_or_pause(&session)));
    c.text(t!(format!("book-{key}")), head.right_middle(), c.wide_or_compact(26.0, 19.0), GOLD)
        .align_right()
        .fit_width(head.width());
    let tabs = body
        .cut_bottom(c.row_height(), gap)
        .split_into_columns(RULE_BOOK_TOPICS.len(), c.wide_or_compact(10.0, 5.0));
    for (index, ((key, _), area)) in RULE_BOOK_TOPICS.into_iter().zip(tabs).enumerate() {
        let name = t!(format!("book-{key}-tab"));
        let (face, ink, _) = paint_choice_button(c, area, &name, OpenTopic(index), index == *open_topic);
        c.text(name, face.center(), c.wide_or_compact(19.0, 14.0), ink)
            .align_centre()
            .fit_width(face.width() - 10.0);
    }
    let cells = body.split_into_rows(2, gap).into_iter().flat_map(|row| row.split_into_columns(2, gap));
    for (index, (illustration, cell)) in illustrations.into_iter().zip(cells).enumerate() {
        c.panel(cell, PLUM);
        let (mut space, text) =
            (cell.inflate(c.wide_or_compact(-20.0, -6.0)), t!(format!("book-{key}-{}", index + 1)));
        let frame = space.cut_left(c.wide_or_compact(150.0, 76.0), c.wide_or_compact(20.0, 6.0));
        figures::paint_illustration(c, illustration, frame.center(), c.wide_or_compact(1.1, 0.58));
        c.vertically_centred_paragraph(&text, space, c.wide_or_compact(19.0, 14.0), CREAM, false);
        c.announce_to_screen_reader(text);
    }
    c.set_default_focus(OpenTopic(*open_topic));
}

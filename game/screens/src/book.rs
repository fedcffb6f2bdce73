//! Shows the rule book, which has ten topics of four illustrated paragraphs each.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_scene::figures;
use faracre_scene::palette::*;
use faracre_session::tutorial::Illustration;
use faracre_session::{Navigation, Session};
use faracre_ui::widgets::{choice, page};
use faracre_ui::{Action, Actions, Canvas, Split};

/// Each topic has a key for its texts, and four illustrations.
const TOPICS: [(&str, [Illustration; 4]); 10] = [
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
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Book)));
}

/// Turns to the topic with this index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenTopic(pub usize);

impl Action for OpenTopic {}

fn paint(
    mut actions: Actions<OpenTopic>,
    mut open_topic: Local<usize>,
    session: Session,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    // The page follows the focus, so that keys leaf through the book.
    for OpenTopic(topic) in actions.read().chain(c.focus.get()) {
        *open_topic = topic % TOPICS.len();
    }
    let (key, illustrations) = TOPICS[*open_topic];
    let (gap, (head, mut body)) = (c.gap(), page(c, t!("book"), Navigation::back(&session)));
    c.text(t!(format!("book-{key}")), head.right(), c.by_layout(26.0, 19.0), GOLD).right().fit(head.width());
    let tabs = body.cut_bottom(c.row(), gap).columns(TOPICS.len(), c.by_layout(10.0, 5.0));
    for (index, ((key, _), area)) in TOPICS.into_iter().zip(tabs).enumerate() {
        let name = t!(format!("book-{key}-tab"));
        let (face, ink, _) = choice(c, area, &name, OpenTopic(index), index == *open_topic);
        c.text(name, face.center(), c.by_layout(19.0, 14.0), ink).centre().fit(face.width() - 10.0);
    }
    let cells = body.rows(2, gap).into_iter().flat_map(|row| row.columns(2, gap));
    for (index, (illustration, cell)) in illustrations.into_iter().zip(cells).enumerate() {
        c.panel(cell, PLUM);
        let (mut space, text) =
            (cell.inflate(c.by_layout(-20.0, -6.0)), t!(format!("book-{key}-{}", index + 1)));
        let frame = space.cut_left(c.by_layout(150.0, 76.0), c.by_layout(20.0, 6.0));
        figures::paint_illustration(c, illustration, frame.center(), c.by_layout(1.1, 0.58));
        c.centred_paragraph(&text, space, c.by_layout(19.0, 14.0), CREAM, false);
        c.announce(text);
    }
    c.focus_first_on(OpenTopic(*open_topic));
}

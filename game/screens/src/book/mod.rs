//! Shows the rule book, in which each topic has a live example and four pictures with captions.

use std::fmt::Debug;

mod economy_examples;
mod example;
mod world_examples;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_scene::figures;
use faracre_scene::palette::*;
use faracre_session::tutorial::Illustration;
use faracre_session::{Navigation, Session};
use faracre_ui::layout::{Element, column, grid, paragraph, row, scrolling};
use faracre_ui::widgets::{Button, Page};
use faracre_ui::{Action, Actions, Canvas};

use example::Example;
pub use example::SetExample;

/// These are in the order of the topics.
const EXAMPLES: [Example; RULE_BOOK_TOPICS.len()] = [
    economy_examples::SCORE,
    world_examples::GROUND,
    economy_examples::TURN,
    economy_examples::BONUSES,
    economy_examples::ENERGY,
    economy_examples::MARKET,
    world_examples::FORTUNES,
    world_examples::ASSAY,
    world_examples::TEAMS,
    world_examples::MINE,
    world_examples::PLANETS,
];

/// Each topic has a key for its texts, and four illustrations.
const RULE_BOOK_TOPICS: [(&str, [Illustration; 4]); 11] = [
    ("goal", [("ship", 0.5, 0.0), ("map/town", 1.1, 0.0), ("icon/coin", 3.2, 0.0), ("icon/crown", 3.0, 0.0)]),
    (
        "land",
        [
            ("map/peak", 1.5, 0.0),
            ("works/paddy", 1.4, 0.0),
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
            ("works/food", 1.4, 0.0),
            ("works/energy", 1.4, 0.0),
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
        "company",
        [
            ("icon/people", 3.0, 0.0),
            ("icon/handshake", 3.0, 0.0),
            ("species/cairn", 0.85, 50.0),
            ("ship", 0.5, 0.0),
        ],
    ),
    (
        "living",
        [
            ("works/smithore", 1.4, 0.0),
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
    mut settings: Actions<SetExample>,
    mut chosen: Local<[usize; EXAMPLES.len()]>,
    session: Session,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    // The page follows the focus, so that keys leaf through the book.
    for OpenTopic(topic) in actions.read().chain(c.focus.focused_action()) {
        *open_topic = topic % RULE_BOOK_TOPICS.len();
    }
    settings.read().for_each(|SetExample(setting)| chosen[*open_topic] = setting);
    let (key, illustrations) = RULE_BOOK_TOPICS[*open_topic];
    let entry = |(index, illustration): (usize, Illustration)| {
        let text = paragraph(t!(format!("book-{key}-{}", index + 1)), 14.0, CREAM).grow().announced();
        row()
            .gap(10.0)
            .child(figures::illustration(illustration, if c.viewport().is_roomy() { 84.0 } else { 56.0 }))
            .child(text)
    };
    let entries = column().gap(10.0).centred().children(illustrations.into_iter().enumerate().map(entry));
    let tab = |(index, (key, _)): (usize, (&str, _))| {
        Button::new(t!(format!("book-{key}-tab")), OpenTopic(index)).highlight_if(index == *open_topic)
    };
    let tabs = row().gap(5.0).padding(0.0, 4.0).children(
        RULE_BOOK_TOPICS.into_iter().enumerate().map(|topic| Element::from(tab(topic)).rigid().expand()),
    );
    // The tabs scroll sideways, since all of them would fill a phone's screen.
    let tabs = scrolling("topics", tabs).style(|node| node.flex_direction = FlexDirection::Row).rigid();
    let page = column().child(paragraph(t!(format!("book-{key}")), 19.0, GOLD).announced()).child(
        grid(290.0)
            .gap(14.0)
            .expand()
            .child(EXAMPLES[*open_topic].panel(key, chosen[*open_topic]))
            .child(entries),
    );
    Page::new(t!("book"), Navigation::back_to_title_or_pause(&session))
        .show(c, column().child(scrolling(key, page).grow()).child(tabs));
    c.set_default_focus(OpenTopic(*open_topic));
}

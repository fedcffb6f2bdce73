//! Lists the lessons, and the moment in the game at which each is due.

use faracre_rules::{Good, MuleLocation, Phase, Role, Seat, Stage, View};

/// The person who is learning sits in this seat.
pub const PUPIL_SEAT: Seat = Seat::FIRST;

/// Holds a picture's name, the scale at which it is about 110 units wide, and how far its anchor then lies below its
/// middle.
pub type Illustration = (&'static str, f32, f32);

pub struct Lesson {
    /// The lesson's text key is `lesson-` followed by this key.
    pub key: &'static str,
    pub picture: Illustration,
    pub is_due: fn(View) -> bool,
    /// A pupil who strays may never make the lesson due. Once this is true, its `-missed` text is shown instead.
    pub is_missed: fn(View) -> bool,
}

impl Lesson {
    const fn with_missed_condition(self, is_missed: fn(View) -> bool) -> Self {
        Self { is_missed, ..self }
    }
}

fn first_turn_is_over(view: View) -> bool {
    view.phase() == Phase::Production || view.round() > 1
}

fn tutorial_is_over(view: View) -> bool {
    (view.phase() == Phase::Report && view.round() == 2) || view.round() > 2
}

fn is_pupil_walking(view: View) -> bool {
    view.phase() == Phase::Development && view.turn(PUPIL_SEAT).can_act()
}

fn is_in_briefing(view: View) -> bool {
    view.phase() == Phase::Development && view.turn(PUPIL_SEAT).stage == Stage::Briefing
}

/// Returns `None` unless the pupil is leading a mule, and `Some(None)` if that mule has no outfit.
fn led_mule_outfit(view: View) -> Option<Option<Good>> {
    view.mule(MuleLocation::LedBy(PUPIL_SEAT)).map(|mule| mule.outfit).filter(|_| is_pupil_walking(view))
}

fn pupil_trades_as(view: View, role: Role) -> bool {
    matches!(view.phase(), Phase::Trading(Good::Food | Good::Energy)) && view.line(PUPIL_SEAT).role == role
}

const fn new_lesson(key: &'static str, picture: Illustration, is_due: fn(View) -> bool) -> Lesson {
    Lesson { key, picture, is_due, is_missed: |_| false }
}

pub const LESSONS: [Lesson; 15] = [
    new_lesson("welcome", ("ship", 0.5, 0.0), |view| view.phase() == Phase::Landing),
    new_lesson("land", ("map/peak", 1.5, 0.0), |view| view.phase() == Phase::RoundStart),
    new_lesson("turn", ("icon/stopwatch", 3.0, 0.0), is_in_briefing),
    new_lesson("outfit", ("mule/bare", 0.85, 50.0), |view| led_mule_outfit(view) == Some(None))
        .with_missed_condition(first_turn_is_over),
    new_lesson("install", ("mule/food", 0.85, 50.0), |view| led_mule_outfit(view).flatten().is_some())
        .with_missed_condition(first_turn_is_over),
    new_lesson("pub", ("street/pub", 1.0, 44.0), |view| {
        is_pupil_walking(view) && view.land().estate(PUPIL_SEAT).mules.total() > 0
    })
    .with_missed_condition(first_turn_is_over),
    new_lesson("harvest", ("works/food", 1.4, 0.0), |view| view.phase() == Phase::Production),
    new_lesson("event", ("event/sunspots", 0.55, 0.0), |view| view.phase() == Phase::ColonyEvent),
    new_lesson("market", ("good/food", 2.0, 0.0), |view| matches!(view.phase(), Phase::Status(_))),
    new_lesson("sell", ("icon/coin", 3.2, 0.0), |view| pupil_trades_as(view, Role::Seller))
        .with_missed_condition(tutorial_is_over),
    new_lesson("buy", ("icon/handshake", 3.0, 0.0), |view| pupil_trades_as(view, Role::Buyer))
        .with_missed_condition(tutorial_is_over),
    new_lesson("scores", ("icon/crown", 3.0, 0.0), |view| view.phase() == Phase::Report),
    new_lesson("neighbours", ("map/town", 1.1, 0.0), |view| {
        view.phase() == Phase::RoundStart && view.round() == 2
    }),
    new_lesson("energy", ("works/energy", 1.4, 0.0), |view| is_in_briefing(view) && view.round() == 2),
    new_lesson("done", ("wampus", 1.7, 48.0), tutorial_is_over),
];

//! Lets a player paint a planet, and then play it or share it. The planet in hand outlasts the program.

mod design;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Clipboard, Storage};
use faracre_rules::{Climate, PlotId, Rules, SeatCount};
use faracre_session::online::HostingSettings;
use faracre_session::words::describe_cause;
use faracre_session::{NextGameChoices, SharedLink, end_session};
use faracre_ui::{Action, ActionKind, Actions, Toast};

pub use design::{Brush, Cell, EDITOR_LEVELS, PlanetDesign};

const DRAFT_FILE: &str = "planet-draft.txt";
const MAX_DRAFT_BYTES: usize = 1024;
const MAX_UNDO_STEPS: usize = 500;
/// Checking a planet takes a frame or two, so it waits until the brush has rested this long.
const SETTLE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlanetEditor>();
    app.add_systems(
        Update,
        (open_shared_links, handle_actions, settle).chain().in_set(FrameSet::HandleActions),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlanetEditorAction {
    Brush(Brush),
    Level(&'static str),
    Seats(SeatCount),
    Climate(Climate),
    Undo,
    Clear,
    Randomise,
    Share,
    /// Goes to the set-up screen with this planet.
    Play,
}

impl Action for PlanetEditorAction {}

/// Paints one plot with the chosen brush. Every press counts, however quick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaintPlot(pub PlotId);

impl Action for PaintPlot {
    const KIND: ActionKind = ActionKind::Game;
}

#[derive(Resource)]
pub struct PlanetEditor {
    pub design: PlanetDesign,
    pub brush: Brush,
    /// Holds the key of the text that says why the last stroke was refused.
    pub refusal: Option<&'static str>,
    /// Holds the rules of the design as it last settled. It is `None` until the editor is first opened.
    pub rules: Option<Rules>,
    earlier: Vec<PlanetDesign>,
    seconds_since_change: Option<f32>,
}

impl FromWorld for PlanetEditor {
    fn from_world(world: &mut World) -> Self {
        let stored = world.resource::<Storage>().read(DRAFT_FILE, MAX_DRAFT_BYTES).ok().flatten();
        let draft = stored.and_then(|bytes| PlanetDesign::from_code(&String::from_utf8_lossy(&bytes)));
        let design =
            draft.unwrap_or_else(|| PlanetDesign::flat("standard", SeatCount::STANDARD, Climate::Desert));
        Self {
            design,
            brush: Brush::Peaks(2),
            refusal: None,
            rules: None,
            earlier: Vec::new(),
            seconds_since_change: None,
        }
    }
}

impl PlanetEditor {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn link(&self, hosting: &HostingSettings) -> String {
        SharedLink::Planet(self.design.to_code()).on_page(hosting.0.page.as_ref())
    }

    fn change_to(&mut self, design: PlanetDesign) {
        if design != self.design {
            self.earlier.push(std::mem::replace(&mut self.design, design));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO_STEPS));
            self.seconds_since_change = Some(0.0);
        }
    }

    fn current_rules(&self) -> Rules {
        self.design.to_rules().expect("the brushes paint only valid maps")
    }
}

/// A friend's planet replaces the one in hand, which Undo brings back. It is stored only once it has been changed.
fn open_shared_links(
    mut links: MessageReader<SharedLink>,
    mut commands: Commands,
    mut editor: ResMut<PlanetEditor>,
    mut toast: ResMut<Toast>,
) {
    for link in links.read() {
        let SharedLink::Planet(code) = link else { continue };
        let Some(design) = PlanetDesign::from_code(code) else {
            return toast.show_warning(t!("editor-bad-link"));
        };
        editor.change_to(design);
        (editor.rules, editor.seconds_since_change) = (None, None);
        commands.queue(|world: &mut World| {
            end_session(world);
            Screen::PlanetEditor.switch_to(world);
        });
    }
}

fn handle_actions(
    mut actions: Actions<PlanetEditorAction>,
    mut strokes: Actions<PaintPlot>,
    mut editor: ResMut<PlanetEditor>,
    mut next_game: ResMut<NextGameChoices>,
    mut next: ResMut<NextState<Screen>>,
    mut clipboard: NonSendMut<Clipboard>,
    mut toast: ResMut<Toast>,
    hosting: Res<HostingSettings>,
) {
    for PaintPlot(plot) in strokes.read() {
        let mut design = editor.design.clone();
        editor.refusal = design.paint(plot, editor.brush).err();
        editor.change_to(design);
    }
    for action in actions.read() {
        let design = editor.design.clone();
        editor.refusal = None;
        match action {
            PlanetEditorAction::Brush(brush) => editor.brush = brush,
            PlanetEditorAction::Level(level) => editor.change_to(PlanetDesign { level, ..design }),
            PlanetEditorAction::Seats(seats) => editor.change_to(design.with_seats(seats)),
            PlanetEditorAction::Climate(climate) => editor.change_to(PlanetDesign { climate, ..design }),
            PlanetEditorAction::Clear => {
                editor.change_to(PlanetDesign::flat(design.level, design.seats, design.climate))
            }
            PlanetEditorAction::Randomise => editor
                .change_to(design.with_random_peaks(u64::from_le_bytes(faracre_transport::random_bytes()))),
            PlanetEditorAction::Undo => {
                (editor.design, editor.seconds_since_change) =
                    (editor.earlier.pop().unwrap_or(design), Some(0.0))
            }
            PlanetEditorAction::Share => match clipboard.copy(editor.link(&hosting)) {
                true => toast.show_info(t!("copied")),
                false => toast.show_warning(t!("not-copied")),
            },
            PlanetEditorAction::Play => {
                (next_game.plan.rules, next_game.plan.simultaneous) = (editor.current_rules(), None);
                next.set(Screen::Setup);
            }
        }
    }
    if matches!(editor.brush, Brush::Estate(seat) if !editor.design.seats.contains(seat)) {
        editor.brush = Brush::Peaks(0);
    }
}

fn settle(
    mut editor: ResMut<PlanetEditor>,
    mut toast: ResMut<Toast>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    editor.seconds_since_change = editor.seconds_since_change.map(|seconds| seconds + time.delta_secs());
    let has_settled = editor.seconds_since_change.take_if(|seconds| *seconds >= SETTLE_SECONDS).is_some();
    if has_settled || (editor.rules.is_none() && *screen == Screen::PlanetEditor) {
        editor.rules = Some(editor.current_rules());
    }
    if has_settled && let Err(cause) = storage.write(DRAFT_FILE, editor.design.to_code().as_bytes()) {
        toast.show_warning(t!("not-saved", cause = describe_cause(&cause)));
    }
}

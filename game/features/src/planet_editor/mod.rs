//! Lets a player paint a planet, and then play it or share it. The planet in hand outlasts the program.

mod design;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Clipboard, Storage};
use faracre_rules::{Climate, PlotId, Rules, SeatCount};
use faracre_session::online::HostingSettings;
use faracre_session::saves::PLANET_DRAFT_FILE;
use faracre_session::words::describe_cause;
use faracre_session::{NextGameChoices, SharedLink, end_session};
use faracre_ui::{Action, ActionKind, Actions, DeviceState, Toast};

pub use design::{Brush, Cell, EDITOR_LEVELS, PlanetDesign};

const MAX_DRAFT_BYTES: usize = 1024;
const MAX_UNDO_STEPS: usize = 500;
/// Checking a planet takes a frame or two, so it waits until the brush has rested this long.
const SETTLE_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlanetEditor>();
    app.add_systems(OnEnter(Screen::PlanetEditor), load_imported_draft);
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
    /// Holds the design from before a run of changes of size, so that growing again brings back what was cut off.
    before_resizing: Option<PlanetDesign>,
    stroke: Option<Stroke>,
    seconds_since_change: Option<f32>,
}

/// One drag of the brush, which Undo takes back whole.
#[derive(Clone, Copy)]
struct Stroke {
    /// Names the press that began it. A key's or a pad's stroke is one plot long, and has none.
    press: Option<u64>,
    last_plot: PlotId,
    has_painted: bool,
}

fn stored_draft(storage: &Storage) -> Option<PlanetDesign> {
    let bytes = storage.read(PLANET_DRAFT_FILE, MAX_DRAFT_BYTES).ok()??;
    PlanetDesign::from_code(&String::from_utf8_lossy(&bytes))
}

/// An import may have brought a planet since the program started.
fn load_imported_draft(mut editor: ResMut<PlanetEditor>, storage: Res<Storage>) {
    if !editor.can_undo()
        && let Some(design) = stored_draft(&storage).filter(|design| *design != editor.design)
    {
        (editor.design, editor.rules) = (design, None);
    }
}

impl FromWorld for PlanetEditor {
    fn from_world(world: &mut World) -> Self {
        let design = stored_draft(world.resource())
            .unwrap_or_else(|| PlanetDesign::flat("standard", SeatCount::STANDARD, Climate::Desert));
        Self {
            design,
            brush: Brush::Peaks(2),
            refusal: None,
            rules: None,
            earlier: Vec::new(),
            before_resizing: None,
            stroke: None,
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
            self.before_resizing = None;
            self.earlier.push(std::mem::replace(&mut self.design, design));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO_STEPS));
            self.seconds_since_change = Some(0.0);
        }
    }

    fn resize(&mut self, seats: SeatCount) {
        let whole = self.before_resizing.take().unwrap_or_else(|| self.design.clone());
        self.change_to(whole.with_seats(seats));
        self.before_resizing = Some(whole);
    }

    /// A quick drag jumps over plots between two frames, so the line from the stroke's last plot is painted too.
    fn paint_to(&mut self, plot: PlotId, press: Option<u64>) {
        let ongoing = self.stroke.filter(|stroke| press.is_some() && stroke.press == press);
        let (last_plot, has_painted) =
            ongoing.map_or((plot, false), |stroke| (stroke.last_plot, stroke.has_painted));
        let way = ivec2(plot.row() - last_plot.row(), plot.column() - last_plot.column());
        let steps = way.abs().max_element().max(1);
        let offsets = (1..=steps).map(|step| (way.as_vec2() * step as f32 / steps as f32).round().as_ivec2());
        let mut design = self.design.clone();
        for passed in offsets.filter_map(|offset| last_plot.shifted(offset.x, offset.y)) {
            self.refusal = design.paint(passed, self.brush).err();
        }
        let is_changed = design != self.design;
        self.change_to(design);
        if is_changed && has_painted {
            self.earlier.pop();
        }
        self.stroke = Some(Stroke { press, last_plot: plot, has_painted: has_painted || is_changed });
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
    devices: Res<DeviceState>,
) {
    let press = devices.device.is_pointer().then_some(devices.pointer_presses);
    strokes.read().for_each(|PaintPlot(plot)| editor.paint_to(plot, press));
    for action in actions.read() {
        let design = editor.design.clone();
        editor.refusal = None;
        match action {
            PlanetEditorAction::Brush(brush) => editor.brush = brush,
            PlanetEditorAction::Level(level) => editor.change_to(PlanetDesign { level, ..design }),
            PlanetEditorAction::Seats(seats) => editor.resize(seats),
            PlanetEditorAction::Climate(climate) => editor.change_to(PlanetDesign { climate, ..design }),
            PlanetEditorAction::Clear => {
                editor.change_to(PlanetDesign::flat(design.level, design.seats, design.climate))
            }
            PlanetEditorAction::Randomise => editor
                .change_to(design.with_random_peaks(u64::from_le_bytes(faracre_transport::random_bytes()))),
            PlanetEditorAction::Undo => {
                editor.before_resizing = None;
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
    if has_settled && let Err(cause) = storage.write(PLANET_DRAFT_FILE, editor.design.to_code().as_bytes()) {
        toast.show_warning(t!("not-saved", cause = describe_cause(&cause)));
    }
}

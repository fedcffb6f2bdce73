//! Connects this machine's seats to the frame: presses go in before the game plays, and sounds come out after.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_ui::layout::Viewport;
use faracre_ui::{AnyAction, DeviceEvent, DeviceState, HeldDirections};

use crate::active_game::ActiveGame;
use crate::explanations::describe_cancelled_orders;
use crate::intent::PlayerIntent;
use crate::local_seats::LocalSeats;
use crate::map_orientation::{steers_sideways, turn_intent};
use crate::presentation::{Notice, NoticeTone};
use crate::sound_cue::SoundCue;
use crate::tutorial;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            pass_intents_to_controllers.in_set(FrameSet::ApplyIntents),
            update_presentation_and_cue_sounds.in_set(FrameSet::ReactToEvents),
        ),
    );
}

fn pass_intents_to_controllers(
    mut actions: MessageReader<AnyAction>,
    mut cues: MessageWriter<SoundCue>,
    mut devices: ResMut<DeviceState>,
    local_seats: Option<ResMut<LocalSeats>>,
    directions: Res<HeldDirections>,
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    game: ActiveGame,
    screen: Res<State<Screen>>,
    tutorial: Option<Res<tutorial::Tutorial>>,
) {
    let (Some(mut local_seats), Some(view)) = (local_seats, game.view()) else { return actions.clear() };
    if screen.shows_game() {
        devices.keymap.set_person_count(local_seats.people.len().max(1));
    }
    let roster = game.online.as_ref().and_then(|online| online.client.guest.roster());
    let LocalSeats { people, presentation, .. } = &mut *local_seats;
    let conceded = roster.map(|roster| &roster.conceded).or(game.local.as_ref().map(|game| &game.conceded));
    conceded.into_iter().for_each(|seats| presentation.conceded.clone_from(seats));
    for (controller, stick) in people.iter_mut().zip(directions.0) {
        controller.stick = if steers_sideways(*viewport, view, controller.seat) { stick.yx() } else { stick };
        controller.has_stand_in =
            roster.is_some_and(|roster| roster.stand_ins.get(controller.seat) == Some(&true));
        controller.has_conceded = presentation.conceded.contains(&controller.seat);
        (controller.taps_hold_direction, controller.coach.is_on) = (settings.tap_to_walk, settings.coach);
        controller.stops_at_every_screen =
            settings.stop_at_every_screen || settings.clocks_off || tutorial.is_some();
    }
    let is_suspended = *screen != Screen::Game || tutorial.is_some_and(|tutorial| tutorial.is_lesson_due);
    if is_suspended || game.online.as_ref().is_some_and(|online| !online.accepts_inputs()) {
        return actions.clear();
    }
    for action in actions.read() {
        let (person, intent) = match (action.downcast(), action.downcast()) {
            (Some(PlayerIntent::Lead(seat)), _) => {
                local_seats.pointer_seat = Some(seat);
                continue;
            }
            (Some(PlayerIntent::CloseRecap), _) => {
                local_seats.presentation.recap = None;
                continue;
            }
            (Some(intent), _) => (local_seats.active_person(view), intent),
            (_, Some(DeviceEvent::Press(key))) => (local_seats.active_person(view), PlayerIntent::Press(key)),
            (_, Some(DeviceEvent::PersonPress(person, key))) => (person, PlayerIntent::Press(key)),
            _ => continue,
        };
        // These two cards lie over the map, which the person now wants to use.
        (local_seats.presentation.recap, local_seats.presentation.auction_result) = (None, None);
        let Some(controller) = local_seats.people.get_mut(person) else { continue };
        let intent =
            if steers_sideways(*viewport, view, controller.seat) { turn_intent(intent) } else { intent };
        cues.write_batch(controller.handle_intent(view, intent).map(SoundCue::from));
    }
}

fn update_presentation_and_cue_sounds(
    mut local_seats: If<ResMut<LocalSeats>>,
    mut cues: MessageWriter<SoundCue>,
    game: ActiveGame,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let Some(view) = game.view().filter(|_| game.online.is_some() || *screen == Screen::Game) else {
        return;
    };
    let listener = local_seats.active_controller(view).seat;
    let LocalSeats { people, presentation, .. } = &mut **local_seats;
    for controller in people {
        let seat = controller.seat;
        let cancelled = describe_cancelled_orders(&controller.walking.orders.take_cancelled());
        cancelled.iter().for_each(|text| presentation.log.add(view, vec![seat], text.clone()));
        if !cancelled.is_empty() {
            presentation.add_notice(Notice {
                seat: Some(seat),
                text: cancelled.join(" "),
                tone: NoticeTone::Warning,
            });
        }
        for text in controller.news.drain(..) {
            presentation.add_notice(Notice { seat: Some(seat), text, tone: NoticeTone::News });
        }
        if let Some(text) = controller.coach.speech.take() {
            presentation.add_notice(Notice { seat: Some(controller.seat), text, tone: NoticeTone::Coach });
            cues.write(faracre_sound::Effect::Refuse.into());
        }
    }
    presentation.begin_frame(time.delta_secs());
    cues.write_batch(presentation.take_sound_cues(view, listener));
}

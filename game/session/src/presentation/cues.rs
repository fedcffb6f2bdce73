//! Chooses the sound effects for the game's events and for what changes on screen.

use faracre_rules::planet::Heading;
use faracre_rules::{ColonyEvent, End, Event, Money, Phase, PlotId, Seat, Stage, View};
use faracre_sound::Effect;

use super::limit::push_dropping_oldest;
use crate::sound_cue::SoundCue;
use crate::words::seconds_rounded_up;

#[derive(Default)]
pub struct SoundCueTracker {
    cues: Vec<SoundCue>,
    /// The cursor, the price and the beat each make a sound when they change. These are their values in the last frame.
    cursor: Option<PlotId>,
    price: Money,
    beat: i32,
}

impl SoundCueTracker {
    pub fn on_event(&mut self, view: View, local_seats: &[Seat], event: Event) {
        let cue = match event {
            Event::Traded(run) => {
                Some(SoundCue { effect: Effect::Trade, pitch: 1.06_f32.powi(run.units.min(12) - 1) })
            }
            // A spectator hears what the first seat does.
            _ => local_seats
                .iter()
                .chain(local_seats.is_empty().then_some(&Seat::FIRST))
                .find_map(|&listener| sound_for_event(view, listener, event))
                .map(SoundCue::from),
        };
        if let Some(cue) = cue {
            push_dropping_oldest(&mut self.cues, cue);
        }
    }

    /// Takes the sounds that are due in this frame. `age` is the number of seconds since the phase began.
    pub fn take_cues(&mut self, view: View, listener: Seat, age: f32) -> Vec<SoundCue> {
        let (turn, phase) = (view.turn(listener), view.phase());
        let is_walking = phase == Phase::Development && turn.stage == Stage::Walking;
        let (beat, effect) = match phase {
            _ if is_walking && seconds_rounded_up(turn.time_left()) <= 5 => {
                (seconds_rounded_up(turn.time_left()), Some(Effect::LowTime))
            }
            _ if is_walking && turn.can_act() && turn.heading != Heading::STILL => {
                ((age * 4.0) as i32, Some(Effect::Footstep))
            }
            Phase::Production if age < 1.5 => ((age * 6.0) as i32, Some(Effect::Produce)),
            Phase::Report if age < 1.2 => ((age * 12.0) as i32, Some(Effect::ScoreTick)),
            _ => (-1, None),
        };
        let changes = [
            (std::mem::replace(&mut self.beat, beat) != beat, effect),
            (
                std::mem::replace(&mut self.cursor, view.grant().cursor()) != self.cursor
                    && view.awaits(listener),
                Some(Effect::CursorTick),
            ),
            (
                std::mem::replace(&mut self.price, view.line(listener).price) != self.price
                    && !phase.is_display_only(),
                Some(Effect::BidStep),
            ),
        ];
        self.cues.extend(
            changes
                .into_iter()
                .filter_map(|(has_changed, effect)| effect.filter(|_| has_changed).map(SoundCue::from)),
        );
        std::mem::take(&mut self.cues)
    }
}

/// Returns the sound that the listener hears for an event. Other seats' errands are silent, since they would be a din
/// when fast-forwarded.
fn sound_for_event(view: View, listener: Seat, event: Event) -> Option<Effect> {
    let (seat, effect) = match event {
        Event::Began(phase) => (listener, sound_for_phase(view, phase)?),
        Event::Granted { .. } => (listener, Effect::Granted),
        Event::LandSold { .. } | Event::LandUnsold(_) => (listener, Effect::Gavel),
        Event::Leading(Some(seat)) if seat != listener && view.line(listener).target.is_some() => {
            (listener, Effect::Outbid)
        }
        Event::TurnOpened { fortune: Some(fortune), .. } if fortune.is_good => {
            (listener, Effect::GoodFortune)
        }
        Event::TurnOpened { fortune: Some(_), .. } => (listener, Effect::BadFortune),
        Event::MuleBolted { .. } => (listener, Effect::MuleBolts),
        Event::Refused { seat, .. }
        | Event::ClaimLost { seat, .. }
        | Event::DealDeclined { from: seat, .. } => (seat, Effect::Refuse),
        Event::Claimed { seat, .. } => (seat, Effect::Claim),
        Event::TurnOpened { seat, .. } => (seat, Effect::TurnStart),
        Event::TurnEnded(seat) if view.turn(seat).units_left() == 0 => (seat, Effect::TimeUp),
        Event::ErrandBegun { seat, .. } | Event::Listed { seat, .. } | Event::EnteredTown(seat) => {
            (seat, Effect::Door)
        }
        Event::MuleBought { seat, .. } => (seat, Effect::MuleBought),
        Event::MuleReturned { seat, .. } => (seat, Effect::Coins),
        Event::HarvestSet { seat, .. } => (seat, Effect::Confirm),
        Event::Reseeded { seat, .. } => (seat, Effect::Granted),
        Event::Tunnelled { seat, .. } => (seat, Effect::Door),
        Event::Outfitted { seat, .. } | Event::Rigged { seat, .. } => (seat, Effect::Outfit),
        Event::Installed { seat, .. } => (seat, Effect::Install),
        Event::PickedUp { seat, .. } => (seat, Effect::PickUp),
        Event::PlotMarked { seat, .. } => (seat, Effect::Sample),
        Event::Gave { from, to, .. } => (if from == listener { from } else { to }, Effect::Coins),
        Event::Assayed { seat, .. } | Event::AssayedPrivately { seat, .. } => (seat, Effect::Assay),
        Event::PubPaid { seat, .. } => (seat, Effect::Pub),
        Event::WampusShowed(seat) => (seat, Effect::WampusShows),
        Event::WampusCaught { seat, .. } => (seat, Effect::WampusCaught),
        _ => return None,
    };
    (seat == listener).then_some(effect)
}

fn sound_for_phase(view: View, phase: Phase) -> Option<Effect> {
    let history = view.history();
    Some(match phase {
        Phase::Landing => Effect::Ship,
        Phase::Bidding | Phase::Trading(_) => Effect::MarketBell,
        Phase::Ended
            if history.outcome.is_some_and(|outcome| outcome.end == End::Ship && outcome.rating >= 2) =>
        {
            Effect::Fanfare
        }
        Phase::Ended => Effect::Failure,
        Phase::ColonyEvent => match history.happening?.event {
            ColonyEvent::Pests => Effect::Pests,
            ColonyEvent::Pirates => Effect::Pirates,
            ColonyEvent::AcidRain => Effect::Rain,
            ColonyEvent::Planetquake => Effect::Quake,
            ColonyEvent::Sunspots => Effect::Sunspots,
            ColonyEvent::Meteorite => Effect::Meteorite,
            ColonyEvent::Radiation => Effect::Radiation,
            ColonyEvent::StoreFire => Effect::Fire,
            ColonyEvent::Ship => Effect::Ship,
        },
        _ => return None,
    })
}

//! Plays one decision again in an imagined world, with recorded inputs for some seats and bots in the others.

use faracre_bots::{Appraiser, Bot, Playout};
use faracre_rules::planet::PerPlot;
use faracre_rules::{Input, Pilot, Seat, Secret, Ticks, View};

use crate::choice::Choice;
use crate::decision::Decision;

/// A real decision takes a few hundred steps.
const MAX_STEPS: usize = 50_000;

/// Says who plays the reviewed seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Player,
    /// The number is the master's mood, from -1 to 1.
    Master(i64),
    /// The 1983 computer stands for ordinary play, which a good decision beats.
    Classic,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cast {
    pub actor: Actor,
    /// If this is false, the rivals repeat what they really did.
    pub has_modelled_rivals: bool,
}

impl Cast {
    pub const AS_PLAYED: Self = Self { actor: Actor::Player, has_modelled_rivals: false };
}

/// Holds one guess at what was hidden and what was to come.
pub struct ImaginedWorld {
    pub grades: PerPlot<u8>,
    pub luck: Secret,
}

/// Stands in a seat whose inputs come from the record.
struct IdlePilot;

impl Pilot for IdlePilot {
    fn decide(&mut self, _: View, _: Seat) -> faracre_rules::Decision {
        faracre_rules::Decision::WAIT_FOR_EVENT
    }
}

/// Plays the decision to its end, and leaves the playout there.
pub fn reenact(
    playout: &mut Playout,
    decision: &Decision,
    own: Seat,
    cast: Cast,
    world: &ImaginedWorld,
    appraiser: &Appraiser,
) -> Choice {
    let is_recorded =
        |seat: Seat| if seat == own { cast.actor == Actor::Player } else { !cast.has_modelled_rivals };
    playout.imagine_from_position(&decision.position, world.grades.clone(), world.luck, |_, _| {
        Box::new(IdlePilot)
    });
    playout.replace_pilots(|view, seat| match cast.actor {
        _ if is_recorded(seat) => Box::new(IdlePilot),
        Actor::Master(mood) if seat == own => appraiser.master_in_mood(view, mood),
        Actor::Classic if seat == own => Bot::Classic.pilot(0),
        _ => appraiser.pilot(view, seat, 0),
    });
    let (mut choice, mut script) = (Choice::default(), &decision.inputs[..]);
    for _ in 0..MAX_STEPS {
        let (view, mut inputs) = (playout.view(), Vec::new());
        let (phase, now) = (view.phase(), view.tick() - view.calendar().phase_began);
        // What was recorded for an earlier phase is dropped, if that has ended sooner than it did.
        script = &script[script.iter().position(|sent| sent.phase == phase).unwrap_or(0)..];
        while let Some(sent) = script.first().filter(|sent| sent.phase == phase && sent.after <= now) {
            inputs.extend(is_recorded(sent.seat).then_some((sent.seat, sent.input)));
            script = &script[1..];
        }
        let next = script.first().filter(|sent| sent.phase == phase).map(|sent| sent.after - now);
        if next.is_none() && phase.is_display_only() {
            let waiting = view.seats().filter(|&seat| is_recorded(seat) && view.awaits(seat));
            inputs.extend(waiting.map(|seat| (seat, Input::Ready(phase))));
        }
        let can_go_on = playout.step_with(&inputs, next.unwrap_or(Ticks::NEVER));
        playout.events().iter().for_each(|&event| choice.record_event(playout.view(), own, event));
        if !can_go_on || playout.events().iter().any(|&event| decision.topic.is_ended_by(event, own)) {
            break;
        }
    }
    choice
}

//! Provides a player that sends random inputs.
//!
//! Purely random inputs never get out of town, so the player switches between modes: it sends any input at all, or
//! sends plausible ones that no bot would, or lets a new classic bot play for a while.

use faracre_bots::Bot;
use faracre_bots::autopilot::{Goal, steer};
use faracre_rules::planet::{Heading, Shop};
use faracre_rules::{
    Deal, Decision, Dice, Good, Input, Money, Phase, Pilot, PlotId, Role, Seat, Stage, Ticks, View,
};

enum PlayMode {
    AnyInput,
    /// The list holds the goals still to reach, in reverse order.
    PlausibleInput(Vec<Goal>),
    ClassicBot(Box<dyn Pilot>),
}

pub struct RandomPlayer {
    generator: InputGenerator,
    mode: PlayMode,
    mode_ends: Ticks,
    /// Refusals are events and events wake the player, so without a rest it would act on every tick.
    rests_until: Ticks,
}

impl RandomPlayer {
    pub fn new(seed: u64, seat: Seat) -> Self {
        let generator = InputGenerator(Dice::keyed(&[seed, seat.index() as u64]));
        Self { generator, mode: PlayMode::AnyInput, mode_ends: Ticks::ZERO, rests_until: Ticks::ZERO }
    }
}

impl Pilot for RandomPlayer {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let (generator, now) = (&mut self.generator, view.tick());
        if now >= self.mode_ends {
            self.mode_ends = now + Ticks(generator.0.below(3_000).into());
            self.mode = match generator.0.below(5) {
                0 => PlayMode::AnyInput,
                1 | 2 => PlayMode::PlausibleInput(Vec::new()),
                _ => PlayMode::ClassicBot(Bot::Classic.pilot(0)),
            };
        }
        let input = match &mut self.mode {
            PlayMode::ClassicBot(bot) => return bot.decide(view, seat),
            PlayMode::PlausibleInput(goals) if view.turn(seat).stage == Stage::Walking => {
                return generator.walk_random_goals(view, seat, goals);
            }
            _ if now < self.rests_until => return Decision::wait(self.rests_until - now),
            _ if !view.awaits(seat) && !generator.happens_one_time_in(3) => return Decision::WAIT_FOR_EVENT,
            PlayMode::PlausibleInput(_) => generator.plausible_input(view, seat),
            PlayMode::AnyInput => generator.any_input(view),
        };
        let longest = generator.pick_random(&[2, 20, 200]);
        self.rests_until = now + Ticks(generator.0.below(longest).into()) + Ticks::ONE;
        Decision::send(input).then_wait(self.rests_until - now)
    }
}

struct InputGenerator(Dice);

impl InputGenerator {
    fn happens_one_time_in(&mut self, chances: i32) -> bool {
        self.0.below(chances) == 0
    }

    fn pick_random<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as i32) as usize]
    }

    fn random_plot(&mut self, view: View) -> PlotId {
        view.grid().plot(self.0.below(view.grid().plot_count() as i32) as usize).unwrap()
    }

    fn random_offer(&mut self, view: View) -> Input {
        let scale = view.floor().scale;
        let nearby = scale.low.0 + i64::from(self.0.below(200)) - 20;
        let prices = [i64::MIN, -1, 0, scale.low.0, nearby, nearby, scale.top().0, i64::MAX, i64::MAX];
        Input::Offer {
            price: Money(self.pick_random(&prices)),
            units: self.pick_random(&[0, 1, 2, 5, 30, u8::MAX]),
        }
    }

    /// Returns any input at all, whatever the phase.
    fn any_input(&mut self, view: View) -> Input {
        let (seat, good) = (self.pick_random(view.rules().seats.as_slice()), self.pick_random(&Good::ALL));
        let [x, y] = [(); 2].map(|()| {
            let any = self.0.below(256) as i8;
            self.pick_random(&[i8::MIN, -1, 0, 1, i8::MAX, any, any, any])
        });
        let phases = [Phase::Orbit, Phase::Bidding, Phase::Development, Phase::Trading(good), Phase::Ended];
        let inputs = [
            Input::Ready(view.phase()),
            Input::Ready(self.pick_random(&phases)),
            Input::Claim(self.random_plot(view)),
            Input::Walk(Heading { x, y }),
            Input::Visit(self.pick_random(&Shop::ALL)),
            Input::Use(self.random_plot(view)),
            Input::Declare(self.pick_random(&[Role::Out, Role::Buyer, Role::Seller])),
            self.random_offer(view),
            Input::StepOff,
            Input::ProposeDeal(seat),
            Input::AnswerDeal { from: seat, accept: self.happens_one_time_in(2) },
            Input::HideStock(self.happens_one_time_in(2)),
            self.random_living_planet_input(view),
        ];
        self.pick_random(&inputs)
    }

    fn random_living_planet_input(&mut self, view: View) -> Input {
        let farms = view
            .land()
            .working_mules()
            .filter(|&(.., good)| good == Good::Food)
            .map(|(plot, ..)| plot)
            .collect::<Vec<_>>();
        let plots = [farms, vec![self.random_plot(view)]].concat();
        let (plot, is_light) = (self.pick_random(&plots), self.happens_one_time_in(2));
        self.pick_random(&[Input::HarvestLightly(plot, is_light), Input::Reseed(plot), Input::Tunnel(plot)])
    }

    /// Returns an input that suits the phase.
    fn plausible_input(&mut self, view: View, seat: Seat) -> Input {
        let proposer = view.seats().find(|&from| view.market().deals[from] == Deal::Proposed(seat));
        match (view.phase(), proposer) {
            (Phase::Trading(_), Some(from)) => Input::AnswerDeal { from, accept: true },
            (Phase::Trading(_), None) if self.happens_one_time_in(3) => {
                Input::ProposeDeal(self.pick_random(view.rules().seats.as_slice()))
            }
            (Phase::Trading(_) | Phase::Bidding, _) if !self.happens_one_time_in(5) => {
                self.random_offer(view)
            }
            (Phase::Declaration(_), _) if self.happens_one_time_in(2) => {
                Input::Declare(self.pick_random(&[Role::Buyer, Role::Seller]))
            }
            (Phase::LandGrant, _) => Input::Claim(self.random_plot(view)),
            (phase, _) => Input::Ready(phase),
        }
    }

    fn walk_random_goals(&mut self, view: View, seat: Seat, goals: &mut Vec<Goal>) -> Decision {
        if goals.is_empty() {
            let owned: Vec<_> = view.land().owned_by(seat).chain([self.random_plot(view)]).collect();
            let own = Goal::Use(self.pick_random(&owned));
            let outfitter = Shop::Outfitter(self.pick_random(view.rules().goods_in_play()));
            let [assay, land] = [Shop::Assay, Shop::LandOffice].map(Goal::Visit);
            *goals = match self.0.below(8) {
                0 if view.rules().living.enabled => {
                    [&[own][..], &[Goal::Visit(outfitter); 3], &[Goal::Visit(Shop::Corral)]].concat()
                }
                0..=2 => vec![own, Goal::Visit(outfitter), Goal::Visit(Shop::Corral)],
                3 => vec![land, own, land],
                4 => vec![assay, Goal::Use(self.random_plot(view)), assay],
                5 => vec![own, own],
                6 => view
                    .turn(seat)
                    .wampus
                    .visible_peak()
                    .iter()
                    .map(|peak| Goal::Stand(peak.spot()))
                    .collect(),
                _ => vec![Goal::Visit(Shop::Pub)],
            };
        }
        let Some(&goal) = goals.last() else { return Decision::wait(Ticks::ONE) };
        if view.turn(seat).can_act() && goal.is_reached_at(view.grid(), view.turn(seat).place) {
            goals.pop();
        }
        steer(view, seat, goal)
    }
}

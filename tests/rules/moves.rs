//! Helpers that take a scenario into each phase, and make the players' moves there.

use super::scenario::*;

impl Scenario {
    /// Ends the phase before this one, so that this one begins as it does in a game. New prices are set only on the
    /// way into Smithore's market.
    pub fn enter_phase(&mut self, phase: Phase) -> &mut Self {
        let before = match phase {
            Phase::RoundStart => Phase::Report,
            Phase::LandGrant => return self.enter_phase(Phase::RoundStart).all_press_ready(),
            Phase::LandOffer => Phase::LandGrant,
            Phase::Bidding => return self.enter_phase(Phase::LandOffer).all_press_ready(),
            Phase::Development => Phase::LandOffer,
            Phase::Production => Phase::Development,
            Phase::ColonyEvent => Phase::Production,
            Phase::NewPrices | Phase::Status(Smithore) => Phase::ColonyEvent,
            Phase::Status(Crystite) => Phase::Status(Smithore),
            Phase::Status(Food) => Phase::Status(Crystite),
            Phase::Status(Energy) => Phase::Status(Food),
            Phase::Declaration(good) => return self.enter_phase(Phase::Status(good)).all_press_ready(),
            Phase::Trading(good) => return self.enter_phase(Phase::Declaration(good)).all_press_ready(),
            Phase::Report => Phase::Status(Energy),
            Phase::Orbit | Phase::Landing | Phase::Ended => panic!("no scene starts in {phase:?}"),
        };
        self.edit_state(|scene| {
            scene.calendar.phase = before;
            scene.calendar.round -= i32::from(phase == Phase::RoundStart);
            scene.market.is_open = false;
            scene.grant = Grant {
                front: None,
                paused_on: None,
                timer: Ticks::ZERO,
                left_at: planet::PerPlot::filled(scene.plots.grid(), None),
            };
            scene.claims.fill(Claim::None);
            scene.turns.iter_mut().for_each(|turn| turn.stage = Stage::Done);
        })
        .all_press_ready()
    }

    /// Opens this player's turn as the last one of the round.
    pub fn open_turn(&mut self, seat: Seat) -> &mut Self {
        self.edit_state(|scene| {
            scene.calendar.phase = Phase::Development;
            scene.turns.fill(Turn { stage: Stage::Done, ..Turn::default() });
            scene.turns[seat] = Turn::default();
        })
        .send_all(&[])
    }

    /// Opens this player's turn and plays its first tick.
    pub fn start_turn(&mut self, seat: Seat) -> &mut Self {
        self.open_turn(seat).send(seat, Input::Ready(Phase::Development))
    }

    /// Opens the seat's turn with a fortune drawn from these numbers, which count from 1, and returns it.
    pub fn draw_fortune_among(&mut self, seat: Seat, numbers: &[u8]) -> Option<Fortune> {
        let unused: u32 = numbers.iter().map(|number| 1 << (number - 1)).sum();
        self.edit_state(|scene| scene.history.fortunes_told = !unused).rig_draw(Purpose::PersonalChance, 1);
        self.open_turn(seat).view().turn(seat).fortune
    }

    /// Plays the colony event with this as the deck's last card.
    pub fn play_colony_event(&mut self, event: ColonyEvent) -> ColonyEventReport {
        self.edit_state(|scene| {
            scene.history.cards_left = ColonyEvent::CARDS.map(|card| i32::from(card == event))
        });
        self.enter_phase(Phase::ColonyEvent).view().history().happening.unwrap()
    }

    /// Sends an input, and waits until the settler can move again.
    pub fn send_and_wait(&mut self, seat: Seat, input: Input) -> &mut Self {
        let busy = self.send(seat, input).view().turn(seat).busy;
        self.wait(busy.0)
    }

    /// Puts the settler at a shop's door and enters it.
    pub fn visit(&mut self, seat: Seat, shop: Shop) -> &mut Self {
        self.with_settler_at(seat, Place::Street(shop.position())).send_and_wait(seat, Input::Visit(shop))
    }

    /// Puts the settler in the centre of a plot and presses.
    pub fn press_in_middle_of(&mut self, seat: Seat, number: u8) -> &mut Self {
        self.with_settler_at(seat, Place::Map(Spot::centre_of(plot(number))))
            .send_and_wait(seat, Input::Use(plot(number)))
    }

    pub fn claim(&mut self, seat: Seat, number: u8) -> &mut Self {
        self.send(seat, Input::Claim(plot(number)))
    }

    pub fn offer(&mut self, seat: Seat, price: i64) -> &mut Self {
        self.offer_units(seat, price, u8::MAX)
    }

    pub fn offer_units(&mut self, seat: Seat, price: i64, units: u8) -> &mut Self {
        self.send(seat, Input::Offer { price: Money(price), units })
    }

    /// Lets an auction run out.
    pub fn run_out_auction(&mut self) -> &mut Self {
        self.ticks_until_next_phase();
        self
    }

    pub fn until_run_starts(&mut self) -> Run {
        self.ticks_until_event(|event| matches!(event, Event::RunStarted(_)));
        self.view().market().run.unwrap()
    }

    pub fn until_run_ends(&mut self) -> &mut Self {
        self.ticks_until_event(|event| matches!(event, Event::RunEnded(_)));
        self
    }

    /// Starts Food trading with these stocks. The need is 3, and the store buys at $35 and sells at $70.
    pub fn start_food_trading(&mut self, stocks: [i32; 4], store: i32) -> &mut Self {
        self.with_stocks(Food, [0; 4]).with_store_stock(Food, store).with_price(Food, 50);
        for seat in SEATS {
            self.with_output(seat, Food, seat.into(), stocks[seat.index()]);
        }
        self.enter_phase(Phase::Trading(Food))
    }
}

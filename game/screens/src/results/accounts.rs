//! Adds up where each player's cash came from and where it went, and shows that.

use std::fmt::Debug;

use faracre_rules::economy::Score;
use faracre_rules::{Event, Good, Money, PerSeat, Rules, Seat, Setup, TalentGain, Trader, View};
use faracre_scene::palette::*;
use faracre_scene::portrait;
use faracre_session::words;
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};
use faracre_ui::widgets::progress_bar;

/// Names one source of income or kind of spending. The text keys are built from these variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Sales(Good),
    Pub,
    Wampus,
    Fortune,
    Talent,
    Land,
    Mules,
    Purchases,
}

/// Holds each seat's balance on every account that it has used.
pub struct Accounts(pub PerSeat<Vec<(Account, Money)>>);

impl Accounts {
    pub fn new(rules: &Rules) -> Self {
        Self(rules.per_seat(|_| Vec::new()))
    }

    fn add(&mut self, seat: Seat, account: Account, amount: Money) {
        match self.0[seat].iter_mut().find(|(used, _)| *used == account) {
            Some((_, balance)) => *balance += amount,
            None => self.0[seat].push((account, amount)),
        }
    }

    pub fn record_event(&mut self, view: View, event: Event) {
        match event {
            Event::Traded(run) => {
                let sides = [
                    (run.seller, Account::Sales(view.market().good), run.price),
                    (run.buyer, Account::Purchases, -run.price),
                ];
                for (trader, account, amount) in sides {
                    if let Trader::Player(seat) = trader {
                        self.add(seat, account, amount);
                    }
                }
            }
            Event::LandSold { lot, buyer, price } => {
                self.add(buyer, Account::Land, -price);
                lot.seller.into_iter().for_each(|seller| self.add(seller, Account::Land, price));
            }
            Event::TalentActed { seat, gain: TalentGain::Cash(amount) } => {
                self.add(seat, Account::Talent, amount)
            }
            Event::PubPaid { seat, pay } => self.add(seat, Account::Pub, pay),
            Event::WampusCaught { seat, pay } => self.add(seat, Account::Wampus, pay),
            Event::TurnOpened { seat, fortune: Some(fortune) } => {
                self.add(seat, Account::Fortune, fortune.cash)
            }
            Event::MuleReturned { seat, price } => self.add(seat, Account::Mules, price),
            Event::MuleBought { seat, price }
            | Event::Outfitted { seat, price, .. }
            | Event::Rigged { seat, price, .. }
            | Event::Reseeded { seat, price, .. } => self.add(seat, Account::Mules, -price),
            _ => {}
        }
    }
}

/// Shows a card for each player, best first, with their score's parts and their accounts.
pub fn account_cards<'a>(accounts: &Accounts, scores: &PerSeat<Score>, setup: &Setup) -> Element<'a> {
    let largest = accounts.0.iter().flatten().fold(1, |largest, (_, amount)| amount.0.abs().max(largest));
    let entry = |(account, amount): (Account, Money)| {
        let (name, colour) = match account {
            Account::Sales(good) => (t!("account-Sales", good = words::good_name(good)), good_colour(good)),
            _ => (t!(format!("account-{account:?}")), if amount < Money::ZERO { ROSE } else { GOLD }),
        };
        let figures = row()
            .gap(4.0)
            .child(line(name, 13.0, CREAM).grow())
            .child(line(words::format_money_change(amount), 14.0, CREAM).rigid());
        column().gap(0.0).child(figures).child(progress_bar(
            amount.0.abs() as f32 / largest as f32,
            4.0,
            INK,
            colour,
        ))
    };
    let card = |seat: Seat| {
        let (settler, score, mut entries) = (&setup.settlers[seat], scores[seat], accounts.0[seat].clone());
        entries.retain(|&(_, amount)| amount != Money::ZERO);
        entries.sort_by_key(|&(_, amount)| -amount);

        let head = row()
            .gap(6.0)
            .child(portrait(seat, settler.species, 30.0))
            .child(line(&settler.name, 16.0, CREAM).grow());
        column()
            .gap(4.0)
            .panel(PLUM)
            .border(2.0, seat_colour(seat))
            .child(head)
            .child(paragraph(words::describe_score(score), 13.0, DUNE))
            .children(entries.into_iter().map(entry))
    };
    let mut best_first: Vec<_> = scores.seats().collect();
    best_first.sort_by_key(|&seat| -scores[seat].total());
    grid(220.0).children(best_first.into_iter().map(card))
}

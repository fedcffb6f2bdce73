//! A sentence of a review, before it is put into a language.

use faracre_rules::{Good, Money, PlotId};

/// Names a message in `assets/text/*/review.ftl`, with the values for its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Count(i32),
    Money(Money),
    Good(Good),
    /// A message chooses its wording by this word.
    Word(&'static str),
}

impl Phrase {
    pub(crate) fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }

    /// Gives the arguments of the message `review-plot`.
    pub(crate) fn about_plot(self, plot: PlotId, peaks: u8) -> Self {
        let ground = if plot.is_river() {
            "river"
        } else if peaks > 0 {
            "mountain"
        } else {
            "plain"
        };
        self.with("ground", Argument::Word(ground))
            .with("row", Argument::Count(plot.row() + 1))
            .with("column", Argument::Count(plot.column() + 1))
    }
}

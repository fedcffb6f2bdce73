//! The balance lab: fairness, win chances, the server's meter and the search.

mod chances;
mod fairness;

use faracre_rules::Rules;

/// A game of a few milliseconds.
const SHORT: &str = "extends = \"quick\"\nrounds = 2\n";

fn short(more: &str) -> Rules {
    Rules::from_toml(&format!("{SHORT}{more}")).unwrap()
}

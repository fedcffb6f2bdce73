//! Whole games: properties, determinism, bots, game files and the lab.

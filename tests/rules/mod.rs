//! A scenario for each rule, and a statistical test for each table of chances.

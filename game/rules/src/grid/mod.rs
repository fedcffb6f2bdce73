//! The map as a grid of plots: its size, the plots' numbers, and collections of plots.

mod per_plot;
mod plot_id;
mod plot_set;

pub use per_plot::PerPlot;
pub use plot_id::{Grid, NoSuchPlot, PlotId};
pub use plot_set::PlotSet;

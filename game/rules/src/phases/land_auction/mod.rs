//! The land auctions. The plots that players listed are sold as one series, and the colony's plots as another.

pub(super) mod bidding;
pub(super) mod offer;

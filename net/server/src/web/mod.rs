//! Takes a request past its guards to a handler, and turns the handler's reply into a response.

#[macro_use]
mod reply;

mod caller;
mod context;
mod cookies;
mod endpoint;
mod fields;
mod layers;
mod repeated_forms;
mod request;

pub use caller::Caller;
pub use context::RequestContext;
pub use endpoint::{MinimumRole, WebState, form_route, page_route, rules_form_route, slow_form_route};
pub use layers::with_layers;
pub use reply::Reply;
pub use request::ResponseFormat;

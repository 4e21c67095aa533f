//! The way to the site. Every request goes through [`Site`].

mod address;
mod reply;
mod site;
mod throttle;

pub use reply::Reply;
pub use site::{Site, contact};

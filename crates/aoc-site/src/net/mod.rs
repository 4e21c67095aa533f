//! The way to the site. Every request goes through [`Site`].

mod address;
mod agent;
mod contact;
mod reply;
mod site;
mod throttle;

pub use contact::NO_CONTACT;
pub use reply::Reply;
pub use site::Site;

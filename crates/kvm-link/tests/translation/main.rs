//! What the translator makes of small cases, and what must hold of all that it makes of the class library.

mod call_sites;
mod kinds;
mod library;
mod listing;
mod listings;
mod support;
mod thread_switches;

//! The rules of loading and linking, on classes that are written for each case and loaded on top of the library.

mod access;
mod bootstraps;
mod limits;
mod loading;
mod resolution;
mod selection;
mod supertypes;
mod support;

//! A class that meets on the teacher's server: what its pupils and the server say to each other.

mod message;
mod pass;

pub(crate) use message::{Delivery, Join, Receipt, Refusal, Rejection, Route, Welcome};
pub(crate) use pass::{ClassCode, Secret};

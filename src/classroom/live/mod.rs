//! A class that meets on the teacher's server: what its pupils and the server say to each other.

mod courier;
mod message;
mod pass;
mod reply;

pub(crate) use courier::{Courier, Sending};
pub(crate) use message::{Delivery, Join, Receipt, Refusal, Rejection, Route, Welcome};
pub(crate) use pass::{ClassCode, Secret};
pub(crate) use reply::{Reply, Setback};

/// A pupil's place in a class is all that they need to join it.
pub(crate) type Seat = Join;

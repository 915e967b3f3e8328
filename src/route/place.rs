//! The part of a link that says where in a match to look.

use engine::matches::LaneId;

use super::query::push_parameter;
use super::{Allowed, RouteError};

/// Rounds, lanes and pieces count from 0 here, and from 1 in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplayPlace {
    pub round: Option<usize>,
    pub lane: Option<LaneId>,
    /// In milliseconds.
    pub time: Option<u32>,
    /// The round's piece to stop on, with its review.
    pub turn: Option<usize>,
}

impl ReplayPlace {
    /// From a text that may go on after the link. Other parameters are a chat program's, and are passed over.
    pub fn in_text(text: &str) -> Result<ReplayPlace, RouteError> {
        let query =
            text.split_once(super::START).and_then(|(_, hash)| hash.split_once('?')).map_or("", |(_, query)| query);
        let pairs =
            query.split_whitespace().next().unwrap_or_default().split('&').filter_map(|pair| pair.split_once('='));
        let mut place = ReplayPlace::default();
        for (name, value) in pairs {
            // A unit, or the sentence's punctuation.
            let number =
                value.trim_end_matches(|letter: char| matches!(letter, 's' | 'S') || !letter.is_alphanumeric());
            let bad = |allowed| RouteError::bad_value(name, value, allowed);
            let counted = || number.parse::<u8>().ok().and_then(|number| usize::from(number).checked_sub(1));
            match name.to_ascii_lowercase().as_str() {
                "round" => place.round = Some(counted().ok_or_else(|| bad(Allowed::Range(1, 255)))?),
                "side" => place.lane = Some(counted().ok_or_else(|| bad(Allowed::Range(1, 255)))?),
                "piece" => {
                    let turn = number.parse::<u32>().ok().and_then(|number| number.checked_sub(1));
                    place.turn = Some(turn.ok_or_else(|| bad(Allowed::Range(1, u32::MAX.into())))? as usize);
                }
                "t" if place.time.is_none() => {
                    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
                    let time = if number.is_empty() { None } else { format!("{whole}{fraction:0<3.3}").parse().ok() };
                    let most = (u32::MAX / 1000).into();
                    place.time = Some(time.ok_or_else(|| RouteError::bad_value("t", value, Allowed::Range(0, most)))?);
                }
                _ => {}
            }
        }
        Ok(place)
    }

    pub fn added_to(self, mut hash: String) -> String {
        for (name, number) in [("round", self.round), ("side", self.lane), ("piece", self.turn)] {
            if let Some(number) = number {
                push_parameter(&mut hash, name, &(number + 1).to_string());
            }
        }
        match self.time {
            Some(time) => {
                format!("{hash}{}t={}.{:03}", if hash.contains('?') { '&' } else { '?' }, time / 1000, time % 1000)
            }
            None => hash,
        }
    }
}

//! Whether this copy of the site has rooms. Its owner decides that as it is built.

/// Their addresses, of which there is at least one.
pub type Relays = Result<Vec<String>, RoomsOff>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomsOff {
    NoRelay,
    /// `scripts/serve` could not start its own relay, for want of Node.js or for a cause that it has printed.
    NoNode,
    RelayFailed,
}

/// Reads what `tools/stamp` has put in the page.
pub fn read_relays(text: &str) -> Relays {
    match text.trim() {
        "" => Err(RoomsOff::NoRelay),
        "no-node" => Err(RoomsOff::NoNode),
        "failed" => Err(RoomsOff::RelayFailed),
        list => Ok(list.split_whitespace().map(str::to_owned).collect()),
    }
}

//! Whatever a member or the relay sends to a room in play, its guest neither panics nor keeps a replay that
//! does not open.
#![no_main]

use std::sync::LazyLock;

use engine::matches::{Match, MatchSetup};
use rooms::messages::Message;
use rooms::mqtt::Session;
use rooms::seal::{Opened, Sealer};
use rooms::{Identity, Output, Peer};
use wallkick::engine::{Control, Input, Mode};

const TICK_MS: u64 = 100;

fn identities() -> [Identity; 2] {
    let host = Identity::host("relay", "Host".into(), &[1; 32]);
    [host.clone(), Identity::guest(host.invite, "Guest".into(), &[2; 32])]
}

fn peer(identity: Identity) -> Peer {
    let mut rules = Mode::Versus.rules();
    (rules.height, rules.countdown_ms) = (4, 0);
    let entropy = identity.secret;
    let setup = MatchSetup { rules, players: Vec::new(), ..MatchSetup::new(Mode::Versus, 0) };
    Peer::new(identity, setup, &[], &entropy, 0, "one build")
}

/// Every packet of a short match, with its time.
static MATCH: LazyLock<Vec<(u64, Vec<u8>)>> = LazyLock::new(|| {
    let (mut peers, mut sent) = (identities().map(peer), Vec::new());
    for now in (0..).step_by(TICK_MS as usize) {
        if peers[1].finished().is_some() {
            break;
        }
        peers[0].start(1);
        peers[0].input(0, Input::Press(Control::HardDrop));
        peers.iter_mut().for_each(|peer| peer.tick(now));
        for output in peers.each_mut().map(Peer::take_outputs).concat() {
            let Output::Send(packet) = output else { continue };
            peers.iter_mut().for_each(|peer| peer.receive(now, &packet));
            sent.push((now, packet));
        }
    }
    sent
});

// The first byte picks a packet of that match, and the rest is XORed over what it says.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut session = Session::connect("room", "client", None).unwrap();
    let _ = session.read(data);

    let Some((&which, changes)) = data.split_first() else { return };
    let ([host, guest], which) = (identities(), usize::from(which) % MATCH.len());
    let mut sealer = Sealer::new(&host.invite, &host.secret, &[3; 32], "one build");
    let mut plain = sealer.open_bytes(&MATCH[which].1).unwrap();
    plain.resize(plain.len().max(changes.len()), 0);
    plain.iter_mut().zip(changes).for_each(|(byte, change)| *byte ^= change);

    // Signed afresh, as a host with a changed client would.
    let changed = sealer.seal_bytes(&plain);
    let Some(Opened::Message(message)) = sealer.open(&changed) else { return };
    let message = match *message {
        Message::Beat(beat) => Message::Beat(sealer.sign(beat.body)),
        Message::Lobby(lobby) => Message::Lobby(Box::new(sealer.sign(lobby.body))),
        batch @ Message::Batch(_) => batch,
    };
    let (forged, mut guest) = (sealer.seal(&message), peer(guest));
    for (index, (now, packet)) in MATCH.iter().enumerate() {
        guest.receive(*now, if index == which { &forged } else { packet });
    }
    if let Some((_, played)) = guest.finished() {
        assert_eq!(Match::from_bytes(&played.to_bytes()).unwrap().to_bytes(), played.to_bytes());
    }
});

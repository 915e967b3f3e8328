//! The code in a room's link.

use proptest::prelude::*;
use rooms::{Identity, Invite, InviteError};

use crate::support::cases;

fn invite(entropy: [u8; 32]) -> Invite {
    Identity::host("wss://one", "Host".into(), &entropy).invite
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn it_reads_back_however_it_is_wrapped_and_a_cut_is_told_from_a_change(entropy: [u8; 32], at in 0_usize..48) {
        let code = invite(entropy).code();
        let (start, end) = code.split_at(at);
        prop_assert_eq!(Invite::read(&format!(" {start}\r\n{end}). See you")), Ok(invite(entropy)));
        prop_assert_eq!(Invite::read(start), Err(InviteError::Cut));
        let other = if end.starts_with('A') { 'B' } else { 'A' };
        prop_assert_eq!(Invite::read(&format!("{start}{other}{}", &end[1..])), Err(InviteError::Altered));
    }
}

#[test]
fn it_names_its_relay_wherever_that_is_in_the_list() {
    let listed = ["wss://two".to_owned(), "wss://one".to_owned()];
    assert_eq!(invite([1; 32]).relay(&listed), Ok(&listed[1]));
    assert_eq!(invite([1; 32]).relay(&listed[..1]), Err(InviteError::OtherRelay));
}

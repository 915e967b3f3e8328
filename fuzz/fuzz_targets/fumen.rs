//! Pages that were read can be played from, and come back the same when written and read again.
#![no_main]

use formats::fumen::{self, FumenError};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let Ok(pages) = fumen::decode(&text) else { return };
    assert!(fumen::looks_like_fumen(&text));
    for index in [0, pages.len() - 1] {
        assert_eq!(fumen::start_from(&pages, index).unwrap().matrix, pages[index].matrix);
    }
    match fumen::encode(&pages) {
        Ok(written) => assert_eq!(fumen::decode(&written), Ok(pages)),
        // Other writers need not escape all that we do.
        Err(error) => assert!(matches!(error, FumenError::CommentTooLong { .. }), "{error:?}"),
    }
});

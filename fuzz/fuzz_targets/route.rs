//! An address means the same inside a whole URL, and the link written for it leads back to it.
#![no_main]

use engine::matches::{Match, MatchSetup};
use wallkick::route::{PlayRoute, Route};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let hash = format!("#{}", String::from_utf8_lossy(data).trim_start_matches('#'));
    let route = Route::parse(&hash);
    assert_eq!(Route::parse(&format!("https://example.org/a/?b=c{hash}")), route);
    match &route {
        Ok(Route::Play(PlayRoute::Mode(request))) => {
            assert_eq!(Route::parse(&request.to_string()), route);
            Match::new(MatchSetup { rules: request.rules, ..MatchSetup::new(request.mode, 0) }).unwrap();
        }
        Ok(Route::Practice(link)) => assert_eq!(Route::parse(&link.to_string()), route),
        _ => {}
    }
});

//! Whatever it has been told, the bot accepts the move that it suggests.
#![no_main]

use coach::tbp::{Bot, Response};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut bot = Bot::default();
    for line in String::from_utf8_lossy(data).lines().take(40) {
        if let Ok(Response::Reply(reply)) = bot.receive(line) {
            assert!(!reply.contains('\n'));
        }
    }
    if let Ok(Response::Reply(reply)) = bot.receive(r#"{"type":"suggest"}"#) {
        let reply: Value = serde_json::from_str(&reply).unwrap();
        if let Some(best) = reply["moves"].as_array().unwrap().first() {
            assert_eq!(bot.receive(&json!({"type": "play", "move": best}).to_string()).unwrap(), Response::Nothing);
            bot.think();
        }
    }
});

//! One player's round, as a heading or as JSON.

use engine::matches::timeline::{Timeline, Track, Viewpoint};
use serde_json::{Value, json};
use wallkick::i18n::Language::English;
use wallkick::i18n::format;

/// Each player's game in each round, in the order that they are printed.
pub fn tracks(timeline: &Timeline) -> impl Iterator<Item = (Viewpoint, &Track)> {
    timeline.viewpoints().filter_map(|viewpoint| Some((viewpoint, timeline.track(viewpoint)?)))
}

/// Which round this is, whose, and how it ended.
pub fn heading(timeline: &Timeline, Viewpoint { round, lane }: Viewpoint) -> String {
    let result = match timeline.rounds[round].winner {
        Some(winner) if winner == lane => "won",
        None if !timeline.setup.is_solo() => "no winner",
        _ => "lost",
    };
    format!("round {}, {}: {result}", round + 1, format::player_names(English, &timeline.setup, None)[lane])
}

pub fn figures(source: &str, timeline: &Timeline, Viewpoint { round, lane }: Viewpoint, track: &Track) -> Value {
    let stats = track.last().game.stats();
    let played = &timeline.rounds[round];
    let mut figures = json!({
        "source": source,
        "round": round + 1,
        "player": played.lanes.iter().position(|&other| other == lane).map(|place| place + 1),
        "pieces": stats.pieces,
        "lines": stats.lines,
        "attack": stats.attack,
        "sent": stats.sent,
        "score": stats.score,
        "won": played.winner == Some(lane),
    });
    if timeline.origin.is_import()
        || timeline.setup.people().count() > 1
        || !timeline.setup.players[lane].name.is_empty()
    {
        figures["name"] = format::player_names(English, &timeline.setup, None)[lane].as_str().into();
    }
    figures
}

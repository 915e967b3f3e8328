//! What a result says, and the line that is shared with it.

use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::bindings::Command;
use wallkick::store::{ShareAction, Sharing};

use crate::tab::Tab;

fn comparison(tab: &Tab) -> Option<String> {
    let play = &tab.state.play;
    format::comparison(English, play.last_record()?, play.best(&tab.state.shared))
}

#[test]
fn a_result_is_compared_with_the_best_before_it() {
    let mut tab = Tab::open("#/play/sprint?target=20&seed=1");
    let mut play = |pause: Option<u64>| {
        tab.run(Command::NewGame);
        tab.wait(3000);
        match pause {
            Some(pause) => tab.win(pause),
            None => tab.top_out(),
        }
        (comparison(&tab), tab.game().time())
    };
    assert_eq!(play(None).0, None);
    let (first, usual) = play(Some(200));
    assert_eq!(first.unwrap(), "Your first result here, and the one to beat.");
    assert_eq!(play(Some(200)).0.unwrap(), "That equals your best.");
    let time = |ms| English.time(ms, 3);
    let (slower, slow) = play(Some(300));
    assert_eq!(slower.unwrap(), format!("{} off your best, {}", time(slow - usual), time(usual)));
    let (faster, fast) = play(Some(100));
    assert_eq!(faster.unwrap(), format!("{} better than your old best, {}", time(usual - fast), time(usual)));
    assert_eq!(play(None).0.unwrap(), format!("Best: {}", time(fast)));
}

#[test]
fn the_dailys_line_has_its_day_its_time_and_the_streak() {
    const DAY_MS: i64 = 86_400_000;
    let mut tab = Tab::open("#/daily");
    for (day, streak) in [(0, "1 day"), (1, "2 days"), (3, "1 day")] {
        tab.clock_change = day * DAY_MS;
        tab.run(Command::NewGame);
        tab.wait(3000);
        tab.win(50);
        tab.send(ShareAction::Share);
        let (today, time) = (tab.state.shared.today().number(), English.time(tab.game().time(), 3));
        let Some(Sharing::Link(kind, _)) = tab.state.shared.sharing else { panic!("no link was shared") };
        let line = format::share_line(English, &tab.state, kind, |day| format!("day {}", day.number()));
        assert_eq!(line, format!("Wallkick Daily, day {today}: {time}. Streak: {streak}."));
    }
}

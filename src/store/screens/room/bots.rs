//! The bots in a room's empty seats, which the host's device plays.

use crate::coach::{self, Advice};
use crate::engine::{Game, Goal, Input};
use crate::lanes::Contest;
use crate::online::Peer;
use crate::store::Shared;
use crate::store::bot::Bot;
use crate::worker::{BotTurn, Job};

#[derive(Default)]
pub(super) struct Bots(Vec<(BotTurn, Bot)>);

fn game_of(peer: &Peer, BotTurn { lane, round, .. }: BotTurn) -> Option<&Game> {
    Some(peer.series()?.rounds.get(round)?.lanes().get(lane)?.game())
}

/// The piece that a bot's lane has in play.
fn turn_of(peer: &Peer, lane: usize) -> Option<BotTurn> {
    let turn = BotTurn { lane, round: peer.round_on_show(), pieces: 0 };
    let game = game_of(peer, turn).filter(|game| peer.can_write(lane) && game.active().is_some())?;
    Some(BotTurn { pieces: game.stats().pieces, ..turn })
}

/// Whether a race with no goal is over for every person, and the bot has passed them all. It could play on for many minutes.
fn has_won_chase(peer: &Peer, bot: usize) -> Option<bool> {
    let series =
        peer.series().filter(|it| it.terms.contest() == Contest::Score && it.terms.rules.goal == Goal::None)?;
    let lanes = series.rounds.get(peer.round_on_show())?.lanes();
    let mut people = lanes.iter().zip(&peer.game()?.seats).filter(|(_, seat)| !seat.is_bot).peekable();
    let score = lanes.get(bot)?.game().stats().score;
    Some(people.peek().is_some() && people.all(|(lane, _)| lane.is_out() && lane.game().stats().score < score))
}

impl Bots {
    pub fn play(&mut self, peer: &mut Peer, shared: &mut Shared) {
        let settings = shared.profile.settings.bot;
        self.0.retain(|&(turn, _)| turn_of(peer, turn.lane) == Some(turn));
        for (lane, _) in peer.own_lanes().into_iter().filter(|&(_, is_bot)| is_bot) {
            let Some(turn) = turn_of(peer, lane).filter(|turn| self.0.iter().all(|(known, _)| known != turn)) else {
                continue;
            };
            if has_won_chase(peer, lane) == Some(true) {
                peer.stop(lane);
                continue;
            }
            if game_of(peer, turn).is_some_and(|game| *game.handling() != coach::bot_handling()) {
                peer.input(lane, Input::Handling(coach::bot_handling()));
            }
            let mut bot = Bot::default();
            bot.begin_piece(game_of(peer, turn).map_or(0, Game::now), settings);
            self.0.push((turn, bot));
        }
        for (turn, bot) in &mut self.0 {
            let Some(now) = peer.round_time(turn.round) else { continue };
            if let Some(question) = game_of(peer, *turn).and_then(|game| bot.think(now, game, settings, shared)) {
                shared.send_job(Job::RoomBotMove(*turn, question));
            }
            while let Some(input) = bot.take_due(now) {
                peer.input(turn.lane, input);
            }
        }
    }

    pub fn take_move(&mut self, turn: BotTurn, advice: Option<Advice>, peer: &Peer) {
        let asker = self.0.iter_mut().find(|(asked, _)| *asked == turn);
        if let Some(((_, bot), game)) = asker.zip(game_of(peer, turn)) {
            bot.follow(advice, game, game.now());
        }
    }

    /// In the round's time.
    pub fn next_deadline(&self) -> Option<u32> {
        self.0.iter().map(|(_, bot)| bot.next_deadline()).min()
    }
}

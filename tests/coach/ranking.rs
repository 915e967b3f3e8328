//! The best few moves of a position.

use coach::*;
use wallkick::engine::*;

use crate::playing::{press, situation};
use crate::support::game_with;

fn next_ranking(ranker: &mut Ranker) -> Ranking {
    (0..10_000).find_map(|_| ranker.think()).unwrap()
}

#[test]
fn the_first_thought_ranks_five_moves_whose_lines_can_be_played() {
    let game = game_with("TLJISZO", "XXXX....../XXX...XXXX/XXXX.XXXXX");
    let Ranking { candidates, depth, .. } = Ranker::new(situation(&game, Aim::Attack)).think().unwrap();
    assert_eq!((candidates.len(), depth, candidates[0].cost), (5, 1, 0));
    assert!(candidates.is_sorted_by_key(|candidate| candidate.cost) && candidates[4].cost > 0);
    for (index, Candidate { advice, line, .. }) in candidates.iter().enumerate() {
        assert!(candidates[..index].iter().all(|better| better.line.moves[0] != line.moves[0]));
        let mut game = game.clone();
        assert_eq!(press(&mut game, &advice.keys).placement, line.moves[0].placement);
        for later in &line.moves[1..] {
            game.play_at(later.placement, later.spin).unwrap();
        }
        assert_eq!((game.stats().attack, game.matrix().stack_height()), (line.attack, line.height));
        assert!(line.spun >= 2);
    }
}

#[test]
fn it_deepens_round_by_round_and_then_stops() {
    let mut ranker = Ranker::new(Situation::of(&game_with("LJI", ""), 1, Aim::Clean).unwrap());
    let greatest = next_ranking(&mut ranker).greatest_depth;
    assert!(greatest > 1 && (2..=greatest).all(|depth| next_ranking(&mut ranker).depth == depth));
    assert!((0..100).all(|_| ranker.think().is_none()));
}

#[test]
fn in_classic_only_quick_taps_reach_a_far_well() {
    let mut setup = Setup::new(Mode::Classic.rules(), 1);
    (setup.rules.level, setup.rules.countdown_ms) = (29, 0);
    let matrix = Matrix::from_diagram(&[".XXXXXXXXX"; 4].join("/"));
    setup.position = Some(Position { matrix, queue: vec![Piece::O, Piece::I, Piece::O], hold: None });
    let mut game = Game::new(&setup).unwrap();
    game.play_at(game.ghost().unwrap().shifted(4, 0), None).unwrap();
    let has_quad = |rate| {
        let ranking = next_ranking(&mut Ranker::new(situation(&game, Aim::Score).tapping(rate)));
        assert!(ranking.candidates.len() >= 3);
        ranking.candidates.iter().any(|candidate| candidate.advice.placement.columns() == (0, 0))
    };
    assert!(has_quad(30) && !has_quad(6));
}

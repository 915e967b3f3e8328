use coach::openers::{self, Deal, OpenerId};
use coach::review::Review;
use coach::{Aim, Grade, Situation};
use engine::matches::timeline::{Timeline, Viewpoint};
use formats::fumen;
use wallkick::engine::*;

/// Builds one of a deal's builds by keys, and returns the game as a fumen.
fn build(id: OpenerId, deal: &Deal, guide: usize) -> Timeline {
    let deal = Deal { guides: vec![deal.guides[guide].clone()], ..deal.clone() };
    let mut setup = Setup::new(Mode::Custom.rules(), 0);
    setup.position = Some(Position { matrix: Matrix::new(10, 20), queue: deal.queue.clone(), hold: None });
    let (mut game, mut run, mut locks) = (Game::new(&setup).unwrap(), Vec::new(), Vec::new());
    while let Some(target) = deal.follow(id, &locks).unwrap().2 {
        let keys =
            coach::keys_to(&Situation::of(&game, 5, Aim::Attack).unwrap(), target.placement, target.spin).unwrap();
        run.push((game.matrix().clone(), target.placement));
        locks.push(coach::press(&mut game, &keys).unwrap().placement);
    }
    fumen::timeline(&fumen::decode(&fumen::encode_run(&run, game.matrix(), &[]).unwrap().0).unwrap()).unwrap()
}

fn assert_book(id: OpenerId, timeline: &Timeline) {
    let track = timeline.track(Viewpoint::default()).unwrap();
    let (review, pieces) = (Review::of(track, 0), track.turns().len());
    assert_eq!(
        (review.count(Grade::Book), review.opener(0), review.opener(pieces - 1)),
        (pieces, Some(id), Some(id)),
        "{}",
        id.opener().name
    );
}

#[test]
fn every_opener_and_mirror_is_book_throughout_over_100_bags() {
    for id in OpenerId::all() {
        let (mut built, mut seeds) = ([0; 2], 0..);
        while built.iter().any(|&count| count < 100) {
            let deal = openers::deal(id, 1, None, seeds.next().unwrap()).unwrap();
            for (side, count) in built.iter_mut().enumerate() {
                let is_that_side =
                    |(index, _): &(usize, _)| usize::from(id.opener().builds[*index].is_mirrored) == side;
                if let Some(guide) = deal.guides.iter().position(is_that_side).filter(|_| *count < 100) {
                    assert_book(id, &build(id, &deal, guide));
                    *count += 1;
                }
            }
        }
    }
}

#[test]
fn every_second_bag_in_the_book_can_be_built_and_is_book() {
    for id in OpenerId::all() {
        let builds = &id.opener().builds;
        let mut unbuilt: Vec<&String> =
            builds.iter().filter(|it| !it.is_mirrored).filter_map(|it| it.drawings.get(1)).collect();
        assert!(!unbuilt.is_empty(), "{}", id.opener().name);
        for seed in 0..300 {
            if unbuilt.is_empty() {
                break;
            }
            let deal = openers::deal(id, 2, None, seed).unwrap_or_else(|| panic!("{}", id.opener().name));
            for (guide, (index, _)) in deal.guides.iter().enumerate() {
                if unbuilt.contains(&&builds[*index].drawings[1]) {
                    assert_book(id, &build(id, &deal, guide));
                    unbuilt.retain(|&drawing| *drawing != builds[*index].drawings[1]);
                }
            }
        }
        assert!(unbuilt.is_empty(), "{}: {unbuilt:?}", id.opener().name);
    }
}

/// The counts are those of Ivan(28283)'s Comprehensive Opener Database.
#[test]
fn as_many_bags_build_each_opener_as_is_published() {
    let published = [
        ("dt-cannon", 4704),
        ("mko", 2184),
        ("hachispin", 3416),
        ("albatross", 3612),
        ("albatross-special", 3612),
        ("single-double-pc", 3780),
        ("mr-t-spins-std", 2884),
        ("pelican", 2940),
        ("flamingo", 2772),
        ("honey-cup", 2688),
        ("stray-cannon", 4536),
        ("pancake", 4480),
        ("ajanba-tsd", 2084),
        ("number-one", 1436),
    ];
    assert_eq!(published.map(|(slug, _)| (slug, OpenerId::from_slug(slug).unwrap().bags_that_fit())), published);
}

#[test]
fn a_bag_fits_an_opener_exactly_when_a_drill_can_be_dealt_from_it() {
    let mut dice = Dice::new(1);
    for _ in 0..3 {
        let bag = openers::random_bag(&mut dice);
        let dealt: Vec<OpenerId> = OpenerId::all().filter(|&id| openers::deal(id, 1, Some(bag), 0).is_some()).collect();
        assert!(openers::fitting(&bag) == dealt && (1..OpenerId::all().count()).contains(&dealt.len()));
    }
}

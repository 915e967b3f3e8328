//! English.

use coach::Grade;
use coach::insights::{Metric, RoundEnd};
use coach::openers::Guidance;
use coach::practice::Pressure;
use coach::practice::lessons::LessonId;
use coach::puzzles::PuzzleKind;
use engine::matches::Origin;
use engine::{
    AfterTopOut, BackToBack, Combos, Control, Facing, Goal, Gravity, HandlingField, Levelling, Locking, Mode,
    PerfectClears, Randomizer, Rotation, Rule, Ruleset, Scoring, Spins, Timing, TopOut,
};

use super::{ClearSize, Phrase, Plural, Text, Translation};
use crate::profile::bindings::Command;
use crate::profile::insights::Comparison;
use crate::profile::settings::{HintAim, Setting, Skin, Theme, Touch};
use crate::store::{GestureTip, PauseCause, RoomsOff, RuleGroup};

pub const TRANSLATION: Translation = Translation { text: text::<true>, phrase: phrase::<true> };
/// The strings above each `_ if !WHOLE`, which are all that the page shows before its chunks have loaded.
pub const FIRST_STRINGS: Translation = Translation { text: text::<false>, phrase: phrase::<false> };

/// tests/browser/chunks.spec.js looks for it.
const MISSING: &str = "\u{fffd}";

fn text<const WHOLE: bool>(key: Text) -> &'static str {
    match key {
        Text::Description => {
            "A falling-block game with replays, a practice room and a coach. No account, and it works offline."
        }
        Text::Play => "Play",
        Text::Practice => "Practice",
        Text::Learn => "Learn",
        Text::Records => "Records",
        Text::Settings => "Settings",
        Text::Empty => "empty",
        Text::ListSeparator => ", ",
        Text::SentenceSeparator => ". ",
        Text::ModeName(Mode::Marathon) => "Marathon",
        Text::ModeName(Mode::Sprint) => "Sprint",
        Text::ModeName(Mode::Ultra) => "Ultra",
        Text::ModeName(Mode::Dig) => "Dig",
        Text::ModeName(Mode::Zen) => "Zen",
        Text::ModeName(Mode::Versus) => "Versus",
        Text::ModeName(Mode::Custom) => "Custom",
        Text::ModeName(Mode::Wide) => "Wide",
        Text::ModeName(Mode::Ramp) => "Ramp",
        Text::ModeName(Mode::Arcade) => "Arcade",
        Text::ModeName(Mode::Endless) => "Endless",
        Text::ModeSummary(Mode::Marathon) => "150 lines, faster every ten",
        Text::ModeSummary(Mode::Sprint) => "40 lines against the clock",
        Text::ModeSummary(Mode::Ultra) => "Two minutes for score",
        Text::ModeSummary(Mode::Dig) => "Clear the garbage, fast",
        Text::ModeSummary(Mode::Zen) => "No goal, no end, with hints",
        Text::ModeSummary(Mode::Versus) => "Trade garbage with the bot",
        Text::ModeSummary(Mode::Custom) => "Your own rules and board",
        Text::ModeSummary(Mode::Wide) => "14 columns, no kicks or hold",
        Text::ModeSummary(Mode::Ramp) => "Steady speed-ups, slow locks",
        Text::ModeSummary(Mode::Arcade) => "Brisk, and restarts itself",
        Text::ModeSummary(Mode::Endless) => "Slow, and locks on landing",
        Text::ModeName(Mode::Survival) => "Survival",
        Text::ModeSummary(Mode::Survival) => "Outlast the rising garbage",
        Text::ModeName(Mode::Classic) => "Classic",
        Text::ModeSummary(Mode::Classic) => "The 1989 rules, frame for frame",
        Text::Modes => "Modes",
        Text::More => "More",
        Text::MoreSummary => "Zen, Ultra, Dig and every other mode",
        Text::Analyse => "Analyse",
        Text::CoachSummary => "Bring games from here, TETR.IO, Jstris or the NES, and see what loses them",
        Text::Daily => "Daily",
        Text::DailySummary => "Today’s Sprint, the same for all",
        Text::Suspended => "paused",
        Text::PlayedOn => "played on",
        Text::Button(Control::Left) => "Left",
        Text::Button(Control::Right) => "Right",
        Text::Button(Control::StepDown | Control::SoftDrop) => "Down",
        Text::Button(Control::Hold) => "Hold",
        Text::Button(Control::RotateLeft) => "Rotate left",
        Text::Button(Control::RotateRight) => "Rotate",
        Text::Button(Control::Rotate180) => "Rotate 180",
        Text::Button(Control::HardDrop) => "Drop",
        Text::NewGame => "New Game",
        Text::Restart => "Restart",
        Text::Pause => "Pause",
        Text::Resume => "Resume",
        Text::Undo => "Undo",
        Text::Redo => "Redo",
        Text::Hint => "Hint",
        Text::Sound => "Sound",
        Text::HelpPad => "Use the buttons: hold one to repeat it, or slide from one to the next.",
        Text::HelpGestures => "Drag to move, tap to rotate, flick down to drop and flick up to hold.",
        Text::HelpClassicGestures => "Drag to move, tap to rotate, and drag down to fall faster.",
        Text::Board => "Board",
        Text::Bot => "Bot",
        Text::Hold => "Hold",
        Text::Next => "Next",
        Text::Score => "Score",
        Text::Best => "Best",
        Text::Level => "Level",
        Text::Lines => "Lines",
        Text::Dug => "Dug",
        Text::Time => "Time",
        Text::Pieces => "Pieces",
        Text::Attack => "Attack",
        Text::Faults => "Faults",
        Text::PiecesPerSecond => "Pieces/s",
        Text::KeysPerPiece => "Keys/\u{200b}piece",
        Text::AttackPerMinute => "Attack/\u{200b}min",
        Text::Split => "Split",
        Text::ClearSize(ClearSize::Single) => "Single",
        Text::ClearSize(ClearSize::Double) => "Double",
        Text::ClearSize(ClearSize::Triple) => "Triple",
        Text::ClearSize(ClearSize::Quad) => "Quad",
        Text::BackToBack => "Back-to-back",
        Text::PerfectClear => "Perfect clear",
        Text::LevelUp => "Level up",
        Text::GetReady => "Ready",
        Text::RoundWon => "Round won",
        Text::RoundLost => "Round lost",
        Text::Start => "Start",
        Text::StartInstead => "Start this instead",
        Text::Continue => "Continue",
        Text::PlayAgain => "Play again",
        Text::Paused => "Paused",
        Text::PauseCause(PauseCause::LookedAway) => "The page was hidden or lost the focus.",
        Text::PauseCause(PauseCause::PadUnplugged) => "A gamepad was unplugged.",
        Text::PauseCause(PauseCause::Stalled) => "The device stalled for a moment.",
        Text::PauseCause(PauseCause::BotSilent) => "The bot stopped answering.",
        Text::GameOver => "Game Over",
        Text::Finished => "Finished!",
        Text::TimeUp => "Time’s up!",
        Text::MatchWon => "You won!",
        Text::TopOut(TopOut::BlockOut) => "There was no room for the next piece.",
        Text::TopOut(TopOut::LockOut) => "A piece locked above the top of the board.",
        Text::TopOut(TopOut::PushOut) => "Garbage pushed the stack out of the board.",
        Text::TryAgain => "Try again",
        Text::NotFinished => "Not finished",
        Text::MatchLost => "lost",
        Text::Unfinished => "did not finish",
        Text::Facing(Facing::North) => "north",
        Text::Facing(Facing::East) => "east",
        Text::Facing(Facing::South) => "south",
        Text::Facing(Facing::West) => "west",
        Text::SayHole => "leaves a hole",
        Text::SayGarbageRose => "Garbage rose",
        Text::SayNoHole => "no hole",
        Text::ImportedGames => "Imported",
        Text::Friends => "Friends",
        Text::FriendsSummary => "By link, side by side or online",
        Text::Race => "Race",
        Text::RaceBest => "Race your best",
        Text::RaceReady => "The same rules and pieces, with that game playing beside yours.",
        Text::ToBeat => "To beat",
        Text::Lead => "Lead",
        Text::You => "You",
        Text::Rival => "Rival",
        Text::Player => "Player",
        Text::YouLost => "You lost",
        Text::Drawn => "A draw",
        Text::Forfeited => "forfeit",
        Text::StillPlaying => "Others are still playing",
        Text::TwoPlayers => "Two players",
        Text::PadsHelp => "The first pad is P1’s, and the second P2’s.",
        Text::Loading => "Loading…",
        Text::NotLoaded => {
            "Part of Wallkick could not be loaded. Check the connection and try again, or reload the page."
        }
        Text::Ruleset(Ruleset::Standard) => "Standard",
        Text::Ruleset(Ruleset::League) => "League",

        _ if !WHOLE => MISSING,

        Text::BackToGame => "Back to the game",
        Text::BadLink => "That link leads nowhere",
        Text::Close => "Close",
        Text::Cancel => "Cancel",
        Text::Tools => "Tools",
        Text::Options => "Options",
        Text::GroupSolo => "At your own pace",
        Text::GroupClock => "Against the clock",
        Text::GroupOpponent => "Against an opponent",
        Text::GroupOldSchool => "Old school",
        Text::Command(Command::Left) => "Move left",
        Text::Command(Command::Right) => "Move right",
        Text::Command(Command::SoftDrop) => "Soft drop",
        Text::Command(Command::HardDrop) => "Hard drop",
        Text::Command(Command::RotateRight) => "Rotate right",
        Text::Command(Command::RotateLeft) => "Rotate left",
        Text::Command(Command::Rotate180) => "Rotate 180",
        Text::Command(Command::Hold) => "Hold",
        Text::Command(Command::Pause) => "Pause or resume",
        Text::Command(Command::NewGame) => "New game",
        Text::Command(Command::Hint) => "Hint",
        Text::Command(Command::Undo) => "Undo",
        Text::Command(Command::Redo) => "Redo",
        Text::Command(Command::SayPiece) => "Read the piece",
        Text::Command(Command::SayHeights) => "Read column heights",
        Text::Command(Command::SayRow) => "Read the next row down",
        Text::Command(Command::SayHold) => "Read hold",
        Text::Command(Command::SayQueue) => "Read the queue",
        Text::GestureTip(GestureTip::Move) => "Drag to move",
        Text::GestureTip(GestureTip::Rotate) => "Tap to rotate",
        Text::GestureTip(GestureTip::Drop) => "Flick down to drop",
        Text::GestureTip(GestureTip::Hold) => "Flick up to hold",

        Text::QuadShare => "Lines in quads",
        Text::Drought => "Pieces since an I",
        Text::LongestDrought => "Longest drought",
        Text::Burnt => "Lines burnt",
        Text::Transition => "Score at transition",
        Text::ShortQuadShare => "Quads",
        Text::ShortDrought => "Drought",
        Text::ShortBurnt => "Burnt",
        Text::ShortTransition => "Trans.",
        Text::ShortDasCharge => "DAS",
        Text::DasCharge => "DAS charge",
        Text::AttackPerPiece => "Attack/piece",
        Text::VersusScore => "VS score",
        Text::MiniSpins => "Mini spin",
        Text::BestCombo => "Best combo",
        Text::PlayOn => "Play on",
        Text::NewBest => "New personal best",
        Text::Figures => "Figures",
        Text::FirstResult => "Your first result here, and the one to beat.",
        Text::EqualsBest => "That equals your best.",

        Text::Share => "Share",
        Text::ShareMatch => "Watch this game of Wallkick.",
        Text::SharePosition => "What would you play here?",
        Text::ShareGame => "Try these rules in Wallkick.",
        Text::ShareInvite => "Come and play in my Wallkick room.",
        Text::ShareRules => "Share rules",
        Text::Link => "Link",
        Text::Fumen => "Fumen",
        Text::TooLongForLink => "This game is too long for a link. Save it as a file instead.",
        Text::Copied => "Copied",
        Text::SavePicture => "Save picture",
        Text::YourMove => "Your move",
        Text::ShareMoment => "Link to this moment",
        Text::SaveFile => "Save file",
        Text::Export => "Export",
        Text::ExportHelp => "Export gives a fumen.",
        Text::ReplayHelp => "Keys and marks",
        Text::Import => "Import",
        Text::Replay => "Replay",
        Text::Watch => "Watch",
        Text::ReplayLink => "Or paste a link or a code",
        Text::Position => "Position",
        Text::Speed => "Speed",
        Text::PreviousPiece => "Previous piece",
        Text::NextPiece => "Next piece",
        Text::TakeOver => "Take over",

        Text::Review => "Review",
        Text::Accuracy => "Accuracy",
        Text::ReviewGraph => "Each piece’s grade. Click to go to it.",
        Text::Grade(Grade::Best) => "Best",
        Text::Grade(Grade::Good) => "Good",
        Text::Grade(Grade::Inaccuracy) => "Inaccuracy",
        Text::Grade(Grade::Mistake) => "Mistake",
        Text::Grade(Grade::Blunder) => "Blunder",
        Text::Grade(Grade::Book) => "Book",
        Text::WorkOn => "What to work on",
        Text::NoHabit => "No habit stands out in this game.",
        Text::Pace => "Time for each piece",
        Text::Slowest => "Slowest pieces",
        Text::PlayedInGame => "In the game",
        Text::ShortSprint => "A short Sprint",
        Text::Played => "Played",
        Text::Better => "Better",
        Text::NextMistake => "Next mistake",
        Text::PractiseMistakes => "Practise my mistakes",
        Text::MakesHole => "Makes a hole.",
        Text::CoversHole => "Covers a hole.",
        Text::BlocksWell => "Blocks the well.",
        Text::MissedQuad => "Missed a quad.",
        Text::MissedPerfectClear => "Missed a perfect clear.",
        Text::BreaksBackToBack => "Breaks back-to-back.",
        Text::WastesT => "Spends a T that was better kept for a spin.",
        Text::SpoilsTSlot => "Spoils a T-spin slot.",
        Text::BuriesGarbage => "Buries the next garbage hole.",
        Text::OverLaterGarbage => "Lies over a garbage hole that comes later.",
        Text::TooHigh => "Stacks too high.",
        Text::Uneven => "Leaves the stack uneven.",
        Text::NotSpun => "Fills the slot without spinning the piece in.",
        Text::SendsLess => "Leads to less attack.",
        Text::ScoresLess => "Leads to fewer points.",
        Text::DigsLess => "Leads to less garbage cleared.",
        Text::EndsHigher => "Leads to a higher stack.",
        Text::LeavesHoles => "Leads to more holes.",
        Text::BuildsNoSpin => "Passes up building a T-spin.",
        Text::LosesBackToBack => "Leads to losing back-to-back.",
        Text::AwkwardQueue => "The coming pieces fit worse.",
        Text::DelaysFinish => "Puts off the finish.",
        Text::NeedlessBurn => "Burns lines that could have waited for a quad.",
        Text::CutsOffWall => "Too high for an I to reach the wall in time.",
        Text::Thinking => "Thinking…",
        Text::HoldFirst => "Hold first",
        Text::Plan => "Then",
        Text::ToLeftWall => "Left to the wall",
        Text::ToRightWall => "Right to the wall",
        Text::Sink => "Soft drop to the bottom",
        Text::LetFall => "Let it fall",
        Text::PuzzleTask => "Find a better move than the one you played.",
        Text::PuzzleSolved => "Yes, that is a good move.",
        Text::PuzzleMissed => "There is a better move.",
        Text::NextPuzzle => "Next position",
        Text::LeaveVariation => "Back to the game",
        Text::BestMoves => "Best moves",
        Text::AsGood => "As good",
        Text::FitsWorse => "Fits the queue worse",
        Text::TopsOut => "tops out",
        Text::PlayLine => "Play it",
        Text::StopToRank => "Pause on a piece to see its best moves.",
        Text::NothingToRank => "There is no move to rank here.",
        Text::YourMoves => "Your moves",
        Text::Variations => "Variations",
        Text::ShareVariation => "Link to this variation",
        Text::MakeAMove => "Play a move, and it is graded.",
        Text::LastSave => "Last save: piece",
        Text::SurviveThis => "Survive this",
        Text::RescueTask => "Survive until no garbage waits.",
        Text::Survived => "You survived.",
        Text::NotSurvived => "You topped out.",
        Text::StackGraph => {
            "The height of each stack over time, with its garbage and the attacks that it took. Click to go to a piece."
        }
        Text::StackLegend => "Stack",
        Text::GarbageLegend => "Garbage",
        Text::AttackLegend => "Attack taken",
        Text::NesLevel => "The NES board’s level must be a number from 0 to 30.",
        Text::NesPiece => "The NES board’s pieces must be letters, or numbers from 0 to 6.",
        Text::PreviousMove => "Previous move of the line",
        Text::NextMove => "Next move of the line",
        Text::Variation => "Variation",
        Text::LosesGame => "Loses the game",
        Text::CostHelp => "A cost also counts the shape that is left.",
        Text::BackToReview => "Back to the analysis",
        Text::FindClears => "Find perfect clears",
        Text::Chance => "Chance",
        Text::ChanceHelp => "Chance counts the queue’s pattern, and then new bags.",
        Text::NoClear => "There is no perfect clear with the known pieces.",
        Text::NoClearFound => "None was found before the search reached its limit.",
        Text::OffSolution => "That is not the solution’s move. Undo to get back to it.",
        Text::WholeSolution => "The whole solution",
        Text::NextSolution => "Another solution",

        Text::Pressure => "Garbage",
        Text::PressureKind(Pressure::None) => "None",
        Text::PressureKind(Pressure::Cheese) => "Cheese to dig",
        Text::PressureKind(Pressure::SlowGarbage) => "A line every 4 s",
        Text::PressureKind(Pressure::FastGarbage) => "A line every 1.5 s",
        Text::PressureKind(Pressure::Backfire) => "Your attack, sent back",
        Text::Gravity => "Gravity",
        Text::Edit => "Edit",
        Text::Brush => "Brush",
        Text::Grey => "Grey",
        Text::Eraser => "Eraser",
        Text::FillRow => "Fill row",
        Text::Mirror => "Mirror",
        Text::Clear => "Clear",
        Text::Painter => "Paint the board: arrows move, Space paints",
        Text::Queue => "Queue",
        Text::HeldPiece => "Held piece",
        Text::QueueHelp => "Such as TIO, *p7 or I,[TJL]p2",
        Text::OpenFumen => "Open a fumen",
        Text::PasteHelp => "Or paste one anywhere.",
        Text::PreviousPage => "Previous page",
        Text::NextPage => "Next page",
        Text::Puzzles => "Puzzles",
        Text::DailyPuzzle => "Daily puzzle",
        Text::AnyKind => "Any kind",
        Text::PuzzleKinds => "Kind of puzzle",
        Text::YourRating => "Your rating",
        Text::NewPuzzle => "Next puzzle",
        Text::PuzzleFailed => "Not this way. Try again, or take a hint.",
        Text::YourMistakes => "Your mistakes",
        Text::MistakesHelp => {
            "Review a game, and its mistakes come back here from the next day until you solve each at the first try."
        }
        Text::NothingDue => "None is waiting today.",
        Text::Practise => "Practise",
        Text::Openers => "Openers",
        Text::WhichOpener => "Which opener fits?",
        Text::WhichOpenerTask => "See a bag, and choose one of your openers that it can build, mirrored or not.",
        Text::NoneFits => "None of these",
        Text::Fits => "Fits",
        Text::DoesNotFit => "Does not fit",
        Text::BuildIt => "Build it",
        Text::NextBag => "Next bag",
        Text::RightAnswer => "Right!",
        Text::WrongAnswer => "Not this time.",
        Text::OneBag => "One bag",
        Text::TwoBags => "Two bags",
        Text::OpenerBuilt => "Built!",
        Text::OpenerFailed => "That cannot become this opener. Undo, or try again.",
        Text::Known => "Known",
        Text::Learning => "Learning",
        Text::AnalyseHelp => {
            "Drop any number of games here. A coach reviews them all, and Insights tells you what loses them. They stay on this device."
        }
        Text::AnalyseKinds => {
            "TETR.IO’s .ttr and .ttrm, Jstris’s solo replays, NestrisChamps’s .ngf, Wallkick’s replays and exports, and zips of them. A fumen is reviewed too. Games played here are in Records already."
        }
        Text::ChooseFiles => "Choose files",
        Text::ChooseFolder => "Choose a folder",
        Text::YourFiles => "Your files",
        Text::Reading => "Reading…",
        Text::IntakeCancelled => "Cancelled.",
        Text::PastedText => "Pasted text",
        Text::NoGameInIt => "It holds a position, a link or settings, and no game to keep. Open it by itself.",
        Text::ReadFailed => "The file could not be read. Try it again.",
        Text::TetrioLink => {
            "That link holds no game. Open it on TETR.IO, choose to download the replay, and bring that file here."
        }
        Text::JstrisLink => {
            "That link holds no game. Open it on Jstris, choose to download the replay, and bring that file here, or paste the replay’s code."
        }
        Text::UnpackDamaged => "The archive is cut short or damaged.",
        Text::UnpackUnsupported => {
            "It has a password, or is packed in a way that Wallkick cannot read. Unpack it first."
        }
        Text::UnpackNested => "It is an archive inside an archive. Unpack the outer one first.",
        Text::UnpackTotal => "The zip unpacks to far more than any replays would.",
        Text::YourNames => "Your names",
        Text::WhichIsYou => "Which of these is you?",
        Text::NamesHelp => "Games under the chosen names count as yours.",
        Text::AddName => "Add another name of yours",
        Text::Insights => "Insights",
        Text::NoFigures => "Nothing yet.",
        Text::NoOwnGames => "There are no games of yours here yet. Play some, or bring them from elsewhere.",
        Text::NoneFiltered => "No game of yours fits these filters.",
        Text::NothingStandsOut => {
            "No weakness stands out: every gap between you and your opponents, or your best runs and the rest, is small or could be luck."
        }
        Text::SeePositions => "Positions",
        Text::FilterSource => "Source",
        Text::FilterMode => "Mode",
        Text::FilterFrom => "From",
        Text::FilterTo => "To",
        Text::FilterAll => "All",
        Text::Compare => "Compare",
        Text::Comparison(Comparison::Opponents) => "You and your opponents",
        Text::Comparison(Comparison::Results) => "Won and lost",
        Text::Comparison(Comparison::Days) => "Over time",
        Text::Opponents => "Opponents",
        Text::SpeedAndAttack => "Speed and attack",
        Text::KindsOfClear => "Clears in 100 pieces",
        Text::GarbageFigures => "Garbage",
        Text::HowRoundsWereLost => "How rounds were lost",
        Text::OpenerResults => "Openers, and how often you won",
        Text::YouBuilt => "You built it",
        Text::TheyBuilt => "They built it",
        Text::NoOpener => "No known opener",
        Text::PuzzleRating => "Puzzle rating",
        Text::Matches => "Games",
        Text::ExportCsv => "Export as CSV",
        Text::Metric(Metric::Speed) => "Pieces a second",
        Text::Metric(Metric::KeysPerPiece) => "Keys a piece",
        Text::Metric(Metric::Finesse) => "Pieces with no finesse fault",
        Text::Metric(Metric::AttackPerMinute) => "Attack a minute",
        Text::Metric(Metric::AttackPerPiece) => "Attack a piece",
        Text::Metric(Metric::OpeningAttack) => "Attack a piece in the opening",
        Text::Metric(Metric::Singles) => "Singles",
        Text::Metric(Metric::Doubles) => "Doubles",
        Text::Metric(Metric::Triples) => "Triples",
        Text::Metric(Metric::Quads) => "Quads",
        Text::Metric(Metric::Spins) => "T-spins",
        Text::Metric(Metric::Minis) => "Mini spins",
        Text::Metric(Metric::PerfectClears) => "Perfect clears",
        Text::Metric(Metric::Cancelled) => "Garbage cancelled",
        Text::Metric(Metric::Taken) => "Garbage taken a minute",
        Text::Metric(Metric::Dug) => "Garbage cleared a minute",
        Text::Metric(Metric::Covering) => "Pieces laid over the garbage’s hole",
        Text::Metric(Metric::Accuracy) => "Accuracy",
        Text::Metric(Metric::OpeningAccuracy) => "Accuracy in the opening",
        Text::Metric(Metric::UpstackingAccuracy) => "Accuracy in upstacking",
        Text::Metric(Metric::DownstackingAccuracy) => "Accuracy in downstacking",
        Text::Metric(Metric::DangerAccuracy) => "Accuracy in danger",
        Text::RoundEnd(RoundEnd::Won) => "Won",
        Text::RoundEnd(RoundEnd::Surge) => "To a surge",
        Text::RoundEnd(RoundEnd::Spike) => "To a spike",
        Text::RoundEnd(RoundEnd::Cheese) => "Under messy garbage",
        Text::RoundEnd(RoundEnd::Pressure) => "Under tidy garbage",
        Text::RoundEnd(RoundEnd::OwnStack) => "With little garbage",
        Text::RoundEnd(RoundEnd::Beaten) => "Without topping out",
        Text::RoundEnd(RoundEnd::Undecided) => "Undecided",
        Text::Weakness(Metric::Speed) => "You are slower than the players who beat you",
        Text::Weakness(Metric::Spins) => "You make fewer T-spins than the players who beat you",
        Text::Weakness(Metric::Quads) => "You make fewer quads than the players who beat you",
        Text::Weakness(Metric::Covering) => "You cover your garbage more than the players who beat you",
        Text::Weakness(Metric::OpeningAttack) => "Your openings send less than those of the players who beat you",
        Text::Weakness(Metric::AttackPerPiece) => "Your pieces send less than those of the players who beat you",
        Text::Weakness(Metric::OpeningAccuracy) => "You open less accurately than the players who beat you",
        Text::Weakness(Metric::UpstackingAccuracy) => "You upstack less accurately than the players who beat you",
        Text::Weakness(Metric::DownstackingAccuracy) => "You downstack less accurately than the players who beat you",
        Text::Weakness(Metric::DangerAccuracy) => "On a high stack you err more than the players who beat you",
        Text::Weakness(_) => "You are behind the players who beat you",
        Text::Edge(Metric::Speed) => "Your best runs are faster",
        Text::Edge(Metric::KeysPerPiece) => "Your best runs take fewer keys",
        Text::Edge(Metric::Spins) => "Your best runs have more T-spins",
        Text::Edge(Metric::Quads) => "Your best runs have more quads",
        Text::Edge(Metric::Covering) => "Your best runs cover the garbage less",
        Text::Edge(Metric::OpeningAccuracy) => "Your best runs open more accurately",
        Text::Edge(Metric::UpstackingAccuracy) => "Your best runs are stacked more accurately",
        Text::Edge(Metric::DownstackingAccuracy) => "Your best runs dig more accurately",
        Text::Edge(Metric::DangerAccuracy) => "Your best runs handle a high stack better",
        Text::Edge(_) => "Your best runs stand out",
        Text::Totals => "Totals",
        Text::JstrisDamaged => "That Jstris replay is cut short or damaged.",
        Text::JstrisEnding => "Played through, that Jstris replay does not end as its mode must, so it is not shown.",
        Text::JstrisLength => "That Jstris replay’s moves do not last as long as it says, so it is not shown.",
        Text::CaptureDamaged => "That capture is cut short or damaged.",
        Text::CaptureNoGame => "That capture shows no game.",
        Text::RefusedFiles => "Refused",
        Text::CommonestMistakes => "Your commonest mistakes",
        Text::NoReviews => "They appear here as your games are reviewed.",
        Text::WorstFinesse => "Your worst finesse",
        Text::NoFaults => "No faults in your latest games played here.",
        Text::PuzzleKind(PuzzleKind::FindSpin) => "Find the T-spin",
        Text::PuzzleKind(PuzzleKind::BuildSpin) => "Build a T-spin",
        Text::PuzzleKind(PuzzleKind::Dig) => "Dig out",
        Text::PuzzleKind(PuzzleKind::PerfectClear) => "Make the perfect clear",
        Text::PuzzleKind(PuzzleKind::Rescue) => "Save the stack",
        Text::Guidance(Guidance::EveryPiece) => "Follow the guide. It fades as you succeed.",
        Text::Guidance(Guidance::ShapeOnly) => "Now build it from the picture alone.",
        Text::Guidance(Guidance::FromMemory) => "Now build it from memory.",
        Text::TaskPerfectClear => "Empty the board",
        Text::Lessons => "Lessons",
        Text::OnlyDropLocks => "Only Drop locks a piece. Hint shows the keys.",
        Text::Solved => "Solved",
        Text::LessonSolved => "Well done!",
        Text::LessonFailed => "Not quite. Undo, or try again.",
        Text::NextLesson => "Next lesson",
        Text::FinesseTrainer => "Finesse trainer",
        Text::FinesseTask => "Put the piece on its target with as few keys as you can.",
        Text::FinesseRight => "Right!",
        Text::FinesseWrongPlace => "Wrong place. The shortest way:",
        Text::FinesseTooMany => "Too many keys. The shortest way:",

        Text::EachGame => "Result",
        Text::BestSoFar => "Best so far",
        Text::Recent => "Recent",
        Text::MayEvict => {
            "This browser may delete your games to free space. Installing Wallkick, or adding it to the home screen, makes that less likely."
        }
        Text::NoBackup => "You have not saved a backup on this device.",
        Text::SaveBackup => "Save a backup",
        Text::Install => "Install",
        Text::NoneRanks => {
            "None of these games ranks: each was lost, left unfinished or played with hints. They are under Recent."
        }
        Text::NoGames => "Finished games appear here, each with its replay.",
        Text::Won => "Won",
        Text::Lost => "Lost",
        Text::MarkPaused => "paused",
        Text::MarkHints => "hints",
        Text::MarkSeed => "chosen seed",
        Text::MarkNoGravity => "no gravity",
        Text::Delete => "Delete",
        Text::ShowMore => "Show more",
        Text::YourData => "Your data",
        Text::YourDataHelp => {
            "Everything is kept on this device only. An export holds settings, records, replays and unfinished games."
        }

        Text::SectionHandling => "Handling",
        Text::SectionKeys => "Keys and gamepad",
        Text::SectionGame => "Game",
        Text::SectionFigures => "Live figures",
        Text::SectionLook => "Look",
        Text::SectionSound => "Sound",
        Text::SectionTouch => "Touch",
        Text::SectionWithoutSight => "Without sight",
        Text::TryIt => "Click the board and try your keys.",
        Text::TimesGravity => "× gravity",
        Text::InstantSoftDrop => "Instant soft drop",
        Text::Instant => "instant",
        Text::PressKey => "Press a key…",
        Text::CancelKey => "Esc, or a click elsewhere, cancels.",
        Text::BindEscape => "Bind Esc",
        Text::ResetColours => "Use the theme’s colours",
        Text::Reset => "Reset to defaults",
        Text::NoLimit => "no limit",
        Text::Never => "never",
        Text::ByDas => "0 is DAS",
        Text::TapsPerSecond => "taps a second",
        Text::Seconds => "s",
        Text::Rules => "Rules",
        Text::Milliseconds => "ms",
        Text::Pixels => "px",
        Text::PercentSign => "%",

        Text::AddressTooLong => "The address is too long.",
        Text::Origin(Origin::TetrioLeague) => "TETR.IO League",
        Text::Origin(Origin::TetrioRoom) => "TETR.IO room",
        Text::Origin(Origin::TetrioSprint) => "TETR.IO 40 Lines",
        Text::Origin(Origin::TetrioBlitz) => "TETR.IO Blitz",
        Text::Origin(origin @ Origin::Wallkick(_)) => text::<WHOLE>(Text::ModeName(origin.mode())),
        Text::Origin(Origin::Fumen) => text::<WHOLE>(Text::Fumen),
        Text::Origin(Origin::TetrioSolo) => "TETR.IO solo",
        Text::Origin(Origin::JstrisSprint) => "Jstris Sprint",
        Text::Origin(Origin::JstrisCheese) => "Jstris cheese race",
        Text::Origin(Origin::JstrisSolo) => "Jstris solo",
        Text::Origin(Origin::NestrisChamps) => "NES",
        Text::Opening => "Opening the file…",
        Text::ThisWasMe => "This was me",
        Text::Kept => "Kept in Records.",
        Text::Round => "Round",
        Text::Side => "Side",
        Text::TetrioValues => "The file holds more values than any replay.",
        Text::TetrioNoGame => "That file holds no TETR.IO game.",
        Text::TetrioOld => "That match is in TETR.IO’s old format, of which Wallkick reads only solo games.",
        Text::TetrioQuickPlay => "That is a Quick Play replay, which Wallkick does not read.",
        Text::RefusedIncomplete => "Its events, options or results are missing or damaged.",
        Text::LinesSent => "Lines sent",
        Text::GarbageCleared => "Garbage cleared",
        Text::Ending => "How it ended",
        Text::LastBoard => "Last board",
        Text::TetrioSettings => "TETR.IO settings",
        Text::TetrioSettingsFile => "Open a TETR.IO settings file (.ttc)",
        Text::WouldChange => "The file would change these. Nothing has changed yet.",
        Text::NothingToChange => "Your settings already match the file.",
        Text::KeysStay => "The file does not list its keys, so yours stay.",
        Text::SettingName => "Setting",
        Text::ValueNow => "Now",
        Text::ValueInFile => "In the file",
        Text::Apply => "Apply",
        Text::On => "On",
        Text::Off => "Off",
        Text::NotSolo => "Only a solo game can be raced, and this link holds a Versus match.",
        Text::RaceTitle => "Race a link",
        Text::RaceHelp => {
            "Any solo game played here offers Race: the same pieces, with that game beside yours. Share a game of yours with a friend, and their result comes back as a link that holds both."
        }
        Text::Away => "away",
        Text::TwoPlayersHelp => {
            "On this device, with one keyboard or a pad each. Each of you has your own keys and handling."
        }
        Text::Room => "Room",
        Text::RoomTitle => "Online room",
        Text::RoomHelp => {
            "Two to eight players, with spectators and bots. Whoever opens your link types a name and is in."
        }
        Text::OpenRoom => "Open a room",
        Text::BackToRoom => "Back to the room",
        Text::NoRooms => "This site does not offer rooms.",
        Text::ForOwner => "For the site’s owner",
        Text::RelayHelp => {
            "Rooms need an MQTT relay that speaks WebSockets, such as Mosquitto. It only passes on sealed messages. The source has a configuration in relay/, and the steps in docs/hosts/relay.md. Then build the site with the relay’s address:"
        }
        Text::RoomsOn => "This site has a relay, and offers rooms.",
        Text::RoomsOff(RoomsOff::NoRelay) => "Rooms are off, because this site was built without a relay.",
        Text::RoomsOff(RoomsOff::NoNode) => {
            "Rooms are off, because the built-in relay needs Node.js 20 or newer. Install it, and run scripts/serve again."
        }
        Text::RoomsOff(RoomsOff::RelayFailed) => {
            "Rooms are off, because the built-in relay could not start. scripts/serve has printed the cause."
        }
        Text::UnknownFile => {
            "Wallkick cannot open that file. It opens its own replays and exports, TETR.IO’s replays and settings, Jstris’s replays, NestrisChamps’s captures, zips of those, fumens, and boards written as text."
        }
        Text::NotAReplay => "That is not a Wallkick replay.",
        Text::ReplayCut => "The replay is cut short: part of the link or file is missing.",
        Text::ReplayAltered => "The replay is damaged or has been altered.",
        Text::ReplayWork => "The replay runs by itself for too long for the few inputs that it has.",
        Text::ImportValues => "The file holds more values than any export does.",
        Text::ImportWork => "The file’s games run by themselves for too long for its size.",
        Text::ImportCut => "The file is cut short.",
        Text::NotAnExport => "That is not a Wallkick export, which is a JSON file in UTF-8.",
        Text::NothingImported => "Nothing was imported.",
        Text::Importing => "Importing…",
        Text::ImportedSettings => "The file’s settings replaced yours.",
        Text::ResetSettings => "Settings were reset.",
        Text::RemovedKey => "Key removed.",
        Text::ReplacedRules => "The link’s rules replaced your Custom rules.",
        Text::AlsoUnfinished => "Also unfinished",
        Text::SwitchGame => "Switch to it",
        Text::Discard => "Discard",
        Text::DiscardedGame => "Game discarded.",
        Text::LastMistake => "That was this game’s last mistake. Here is the first again.",
        Text::ReplacedGame => "Game replaced.",
        Text::NotFumen => "That is not a fumen: it has no v115@ or v110@.",
        Text::FumenField => "field",
        Text::FumenPiece => "piece",
        Text::FumenComment => "comment",
        Text::FumenNoPages => "No piece has been placed, so there is nothing to export or review.",
        Text::CoachWidth => "The coach only covers boards 10 columns wide.",
        Text::CoachHeight => "The coach only covers boards 20 rows high.",
        Text::CoachKicks => "Perfect clears can only be found in games with SRS kicks.",
        Text::BagDoesNotFit => "That bag cannot build this opener, so another was dealt.",
        Text::WholeBag => "the seven pieces, each once",
        Text::NoMove => "The coach sees no way to survive here.",
        Text::OutOfReach => "The next target cannot be reached from here. Undo, or try again.",
        Text::WorkerFailed => "The worker that runs the coach, export and import has failed. Try again, or reload.",
        Text::NotSaving => {
            "Storage is blocked or full. You can still play, and what is new will be saved if there is room before you leave."
        }
        Text::RemoveDamaged => "Remove it",
        Text::GameGone => "That game’s replay is no longer stored.",
        Text::UpdateReady => "A new version is ready.",
        Text::Update => "Update",

        Text::JoinRoom => "Join",
        Text::JoinTitle => "Join a room",
        Text::YourName => "Your name",
        Text::NameHelp => "Only those who have the room’s link will see it.",
        Text::LeavesOther => "This leaves the room that you are in.",
        Text::Invite => "Invite",
        Text::InviteHelp => "Send the link to your friends. Anyone who has it can come in.",
        Text::Members => "In the room",
        Text::Host => "host",
        Text::Watching => "watching",
        Text::NextGame => "Next game",
        Text::Bots => "Bots",
        Text::Rematch => "Rematch",
        Text::OnlyWatch => "Only watch",
        Text::NeedsTwo => "It takes two to start. Invite a friend, or add a bot.",
        Text::WaitingForHost => "The host starts the game.",
        Text::SeatsTaken => "All eight seats are taken, so you will watch.",
        Text::UnderWay => "A game is under way.",
        Text::Connecting => "Connecting…",
        Text::LeaveRoom => "Leave the room",
        Text::EndMatch => "End the match",
        Text::EndsMatch => "The round in play will count for nobody. Rounds already played are kept.",
        Text::GivesUpMatch => "You will give up this match. Rounds already played are kept.",
        Text::Confirm => "Yes, go ahead",
        Text::CloseRoom => "Close the room",
        Text::OpenAnother => "Open a new room",
        Text::NextPlayer => "Next player",
        Text::InviteCut => "This invite is cut short. Ask for the whole link.",
        Text::InviteAltered => "This invite has a wrong letter in it. Ask for the link again.",
        Text::OtherRelay => {
            "This invite is for a relay that this site does not use. Open it on the site that it came from."
        }
        Text::RelayDown => "The relay cannot be reached: it is down, or you are offline. Trying again…",
        Text::NoHost => {
            "The host does not answer. The room may have closed, or their page may be asleep. Still trying…"
        }
        Text::RoomFull => "The room is full: it takes 16 people. You will get in when someone leaves.",
        Text::OtherBuild => {
            "The host has another version of Wallkick. If yours is the older, this page will update and join. Otherwise the host needs to update."
        }
        Text::OtherTab => "You have opened this room in another tab, which has taken your place.",
        Text::BlankName => "That name would not be seen. Use a letter, a digit or a sign.",
        Text::HostAway => "The host is away. The room waits for up to ten minutes.",
        Text::RelayRefused => {
            "The relay has refused this site’s login, or this room. The site’s owner needs to check its settings."
        }
        Text::HostLeft => "The host has left, so the room has closed. The rounds that were finished are kept.",

        Text::LessonName(LessonId::Flat) => "Stack flat",
        Text::LessonName(LessonId::Well) => "The well",
        Text::LessonName(LessonId::Hold) => "Hold",
        Text::LessonName(LessonId::Tuck) => "Tuck",
        Text::LessonName(LessonId::TSpinSingle) => "T-spin single",
        Text::LessonName(LessonId::TSpinDouble) => "T-spin double",
        Text::LessonName(LessonId::TSpinTriple) => "T-spin triple",
        Text::LessonName(LessonId::PerfectClear) => "Perfect clear",
        Text::LessonName(LessonId::Tki) => "TKI opener",
        Text::LessonName(LessonId::PerfectClearOpener) => "Perfect clear opener",
        Text::LessonTask(LessonId::Flat) => "Place all six pieces without covering a gap, and stay within four rows.",
        Text::LessonTask(LessonId::Well) => {
            "Keep the right column open while you fill the rest, then drop the I in to clear four lines."
        }
        Text::LessonTask(LessonId::Hold) => {
            "The I has come too early. Hold it, place the O, then swap it back to clear four lines."
        }
        Text::LessonTask(LessonId::Tuck) => {
            "Move the L one column right, soft drop it to the floor, slide it left under the overhang, then Drop."
        }
        Text::LessonTask(LessonId::TSpinSingle) => {
            "Rotate the T right, soft drop it into the slot, rotate right again, then Drop."
        }
        Text::LessonTask(LessonId::TSpinDouble) => {
            "Build an overhang with the J, then spin the T under it to clear two lines."
        }
        Text::LessonTask(LessonId::TSpinTriple) => {
            "Soft drop the T as it is, slide it left under the overhang, rotate right so that it kicks down, then Drop."
        }
        Text::LessonTask(LessonId::PerfectClear) => {
            "Fill exactly two rows with these five pieces, and leave the board empty."
        }
        Text::LessonTask(LessonId::Tki) => {
            "Start with the I flat in the middle and follow the guide. The first bag ends in a T-spin double."
        }
        Text::LessonTask(LessonId::PerfectClearOpener) => {
            "Build both sides and hold the I. Slide the next J under the Z, then finish with the T and both I pieces."
        }

        Text::RuleGroup(RuleGroup::Board) => "Board and pieces",
        Text::RuleGroup(RuleGroup::Speed) => "Speed",
        Text::RuleGroup(RuleGroup::Locking) => "Locking",
        Text::RuleGroup(RuleGroup::Levels) => "Score and levels",
        Text::RuleGroup(RuleGroup::Attack) => "Attack and garbage",
        Text::RuleGroup(RuleGroup::StartAndEnd) => "Start and end",
        Text::Handling(HandlingField::Das) => "DAS: delay before repeating",
        Text::Handling(HandlingField::Arr) => "ARR: time between repeats",
        Text::Handling(HandlingField::SoftDrop) => "Soft drop speed",
        Text::Handling(HandlingField::DasCut) => "DAS cut after a rotation or spawn",
        Text::Handling(HandlingField::RechargeDas) => "Recharge DAS on a change of direction",
        Text::Handling(HandlingField::DropGuard) => "Ignore a hard drop just after a lock",
        Text::Handling(HandlingField::InitialActions) => "A turn or hold kept down applies to the next piece",
        Text::Handling(HandlingField::SoftDropFloor) => "Soft drop counts gravity as at least 3 rows a second",
        Text::Handling(HandlingField::CutAtWall) => "Cut DAS only after pushing against a wall",
        Text::Handling(HandlingField::SrsPlus) => "SRS+ kicks for the I",
        Text::Setting(Setting::Ghost) => "Ghost piece",
        Text::Setting(Setting::Grid) => "Grid",
        Text::Setting(Setting::Previews) => "Previews",
        Text::Setting(Setting::Countdown) => "Countdown",
        Text::Setting(Setting::ShowPieces) => "Pieces",
        Text::Setting(Setting::ShowPps) => "Pieces per second",
        Text::Setting(Setting::ShowKpp) => "Keys per piece",
        Text::Setting(Setting::ShowApm) => "Attack, and attack per minute",
        Text::Setting(Setting::ShowFaults) => "Finesse faults",
        Text::Setting(Setting::ShowClears) => "Breakdown of clears",
        Text::Setting(Setting::Language) => "Language",
        Text::Setting(Setting::Theme) => "Theme",
        Text::Setting(Setting::Skin) => "Skin",
        Text::Setting(Setting::Marks) => "Colour-blind patterns",
        Text::Setting(Setting::Effects) => "Effects",
        Text::Setting(Setting::Danger) => "Warn near the top",
        Text::Setting(Setting::ColourI) => "Colour of the I",
        Text::Setting(Setting::ColourO) => "Colour of the O",
        Text::Setting(Setting::ColourT) => "Colour of the T",
        Text::Setting(Setting::ColourL) => "Colour of the L",
        Text::Setting(Setting::ColourJ) => "Colour of the J",
        Text::Setting(Setting::ColourS) => "Colour of the S",
        Text::Setting(Setting::ColourZ) => "Colour of the Z",
        Text::Setting(Setting::Volume) => "Sound effects",
        Text::Setting(Setting::Music) => "Music",
        Text::Setting(Setting::Mute) => "Mute",
        Text::Setting(Setting::Touch) => "Play by",
        Text::Setting(Setting::LeftHanded) => "Left-handed",
        Text::Setting(Setting::PadSize) => "Button size",
        Text::Setting(Setting::Vibration) => "Vibration",
        Text::Setting(Setting::Narration) => "Narrate the game",
        Text::Setting(Setting::NoGravity) => "No gravity in new games",
        Text::Setting(Setting::VersusRules | Setting::FriendsRules) => "Rules for Versus",
        Text::Setting(Setting::FriendsGame) => "Game with friends",
        Text::Setting(Setting::ClassicLevel | Setting::FriendsLevel) => "Classic starts at level",
        Text::Setting(Setting::TapRate) => "Coach’s tap rate",
        Text::Setting(Setting::ClassicBot) => "Against the bot",
        Text::Setting(Setting::PairHasBot) => "The bot plays too",
        Text::Setting(Setting::ClassicSkin) => "Classic has its own skin",
        Text::Setting(Setting::BotLevel | Setting::FriendsBotLevel) => "Bot level",
        Text::Setting(Setting::BotSpeed | Setting::FriendsBotSpeed) => "Bot speed",
        Text::Setting(Setting::FirstTo | Setting::FriendsFirstTo) => "First to",
        Text::Rule(Rule::Width) => "Width",
        Text::Rule(Rule::Height) => "Height",
        Text::Rule(Rule::Kicks) => "Wall kicks",
        Text::Rule(Rule::Randomizer) => "Pieces",
        Text::Rule(Rule::Hold) => "Hold",
        Text::Rule(Rule::Previews) => "Previews",
        Text::Rule(Rule::Ghost) => "Ghost piece",
        Text::Rule(Rule::Gravity) => "Gravity",
        Text::Rule(Rule::Fall) => "Linear: ms a row at level 1",
        Text::Rule(Rule::FallStep) => "Linear: ms less each level",
        Text::Rule(Rule::FallMin) => "Linear: least ms a row",
        Text::Rule(Rule::Locking) => "Locking",
        Text::Rule(Rule::LockDelay) => "Lock delay",
        Text::Rule(Rule::LockResets) => "Lock delay resets",
        Text::Rule(Rule::EntryDelay) => "Entry delay",
        Text::Rule(Rule::ClearDelay) => "Line-clear delay",
        Text::Rule(Rule::Scoring) => "Scoring",
        Text::Rule(Rule::Level) => "Starting level",
        Text::Rule(Rule::Levelling) => "Level up by",
        Text::Rule(Rule::LevelEvery) => "Level up every",
        Text::Rule(Rule::LevelWaits) => "Count levels from level 1",
        Text::Rule(Rule::Goal) => "Goal",
        Text::Rule(Rule::Target) => "Goal size",
        Text::Rule(Rule::TopOut) => "A top-out",
        Text::Rule(Rule::Countdown) => "Countdown",

        Text::Rule(Rule::GarbageEvery) => "A line of garbage every (0 for none)",
        Text::Rule(Rule::GarbageQuickens) => "Garbage comes ever faster",
        Text::Setting(Setting::RanksMoves) => "Rank and grade moves",
        Text::Setting(Setting::HintAim) => "Hint plays to",
        Text::Setting(Setting::RestartOnFault) => "Restart a Sprint on a finesse fault",
        Text::BrowserLanguage => "The browser’s",
        Text::Rule(Rule::Spins) => "Spins",
        Text::Rule(Rule::BackToBack) => "Back-to-back",
        Text::Rule(Rule::Combos) => "Combos",
        Text::Rule(Rule::PerfectClears) => "A perfect clear sends",
        Text::Rule(Rule::GarbageBonus) => "A quad or spin that clears garbage sends 1 more",
        Text::Rule(Rule::OpeningPieces) => "Opening pieces that cancel double",
        Text::Rule(Rule::GarbageTravel) => "Garbage travels for",
        Text::Rule(Rule::GarbageCap) => "Most rows that rise at once",
        Text::Rule(Rule::LateGravity) => "Gravity grows after",
        Text::Rule(Rule::LateAttack) => "Attack grows after",
        Text::Rule(Rule::HighEntry) => "Pieces enter higher, and only a blocked entry tops out",
        Text::Rule(Rule::Rotation) => "Rotation",
        Text::Rule(Rule::Timing) => "Timing",
        Text::Spins(Spins::T) => "Only the T",
        Text::Spins(Spins::All) => "Every piece",
        Text::BackToBackKind(BackToBack::Bonus) => "1 more line",
        Text::BackToBackKind(BackToBack::Surge) => "1 more + surge",
        Text::BackToBackKind(BackToBack::Chain) => "Ever more",
        Text::Combos(Combos::Table) => "Add lines",
        Text::Combos(Combos::Multiplier) => "Multiply",
        Text::PerfectClears(PerfectClears::Ten) => "10 in all",
        Text::PerfectClears(PerfectClears::PlusFive) => "5 more",
        Text::PerfectClears(PerfectClears::PlusTen) => "10 more",
        Text::HintAim(HintAim::Score) => "Score",
        Text::HintAim(HintAim::Attack) => "Attack",
        Text::HintAim(HintAim::Dig) => "Dig",
        Text::Theme(Theme::System) => "The system’s",
        Text::Theme(Theme::Dark) => "Dark",
        Text::Theme(Theme::Light) => "Light",
        Text::Theme(Theme::Contrast) => "High contrast",
        Text::Skin(Skin::Glaze) => "Glaze",
        Text::Skin(Skin::Connected) => "Connected",
        Text::Skin(Skin::Neon) => "Neon",
        Text::Skin(Skin::Retro) => "Retro",
        Text::Skin(Skin::Flat) => "Flat",
        Text::Skin(Skin::Classic) => "Classic, by level",
        Text::Touch(Touch::Gestures) => "Only gestures",
        Text::Touch(Touch::Both) => "Buttons and gestures",
        Text::Touch(Touch::Buttons) => "Only buttons",
        Text::Randomizer(Randomizer::Bag) => "Seven-bag",
        Text::Randomizer(Randomizer::Uniform) => "Fully random",
        Text::Randomizer(Randomizer::Classic) => "Classic",
        Text::Rotation(Rotation::Srs) => "SRS",
        Text::Rotation(Rotation::Classic) => "Classic",
        Text::Timing(Timing::Free) => "Your own handling",
        Text::Timing(Timing::Classic) => "Classic, by frames",
        Text::GravityKind(Gravity::Curve) => "Standard curve",
        Text::GravityKind(Gravity::Linear) => "Linear",
        Text::GravityKind(Gravity::Off) => "Off",
        Text::GravityKind(Gravity::Classic) => "Classic",
        Text::Locking(Locking::Delay) => "After a delay",
        Text::Locking(Locking::FailedFall) => "On a failed fall",
        Text::Locking(Locking::Manual) => "Only by hard drop",
        Text::Scoring(Scoring::Clears) => "By clears",
        Text::Scoring(Scoring::Pieces) => "By pieces",
        Text::Scoring(Scoring::Classic) => "Classic",
        Text::Levelling(Levelling::Lines) => "Lines",
        Text::Levelling(Levelling::Pieces) => "Pieces",
        Text::Levelling(Levelling::Never) => "Never",
        Text::Levelling(Levelling::Classic) => "Classic",
        Text::Goal(Goal::None) => "None",
        Text::Goal(Goal::Lines) => "Lines",
        Text::Goal(Goal::Seconds) => "Seconds",
        Text::Goal(Goal::Garbage) => "Garbage rows",
        Text::AfterTopOut(AfterTopOut::End) => "Ends the game",
        Text::AfterTopOut(AfterTopOut::Wipe) => "Wipes the board",
        Text::AfterTopOut(AfterTopOut::Restart) => "Starts a new game",
    }
}

fn phrase<const WHOLE: bool>(phrase: Phrase) -> String {
    match phrase {
        Phrase::Lines { count } => match count.plural() {
            Plural::One => format!("{count} line"),
            _ => format!("{count} lines"),
        },
        Phrase::Rows { count } => match count.plural() {
            Plural::One => format!("{count} row"),
            _ => format!("{count} rows"),
        },
        Phrase::BotLevel { level } => format!("bot level {level}"),
        Phrase::SprintSummary { lines } => format!("{lines} against the clock"),
        Phrase::StartingLevel { level } => format!("from level {level}"),
        Phrase::BotSpeed { speed } => format!("{speed} pieces/s"),
        Phrase::FirstTo { wins } => format!("first to {wins}"),
        Phrase::Seed { seed } => format!("seed {seed}"),
        Phrase::HelpKeys { sideways, rotate, drop } => {
            format!("Move with {sideways}, rotate with {rotate}, drop with {drop}.")
        }
        Phrase::HelpClassicKeys { sideways, rotate, down } => {
            format!("Move with {sideways}, rotate with {rotate}, fall faster with {down}.")
        }
        Phrase::HelpStart { key } => format!("{key} starts."),
        Phrase::CustomRules { id } => format!("rules {id}"),
        Phrase::TSpin { size } => format!("T-spin{size}", size = size_after_spin(size)),
        Phrase::MiniTSpin { size } => format!("Mini T-spin{size}", size = size_after_spin(size)),
        Phrase::PieceSpin { piece, size } => format!("{piece}-spin{size}", size = size_after_spin(size)),
        Phrase::Surge { lines } => format!("Surge +{lines}"),
        Phrase::Combo { count } => format!("Combo {count}"),
        Phrase::Best { result } => format!("Best: {result}"),
        Phrase::LastBackup { date } => format!("Your last backup was on {date}."),
        Phrase::Rank { rank } => format!("#{rank}"),
        Phrase::WonBy { name } => format!("{name} wins"),
        Phrase::YourPlace { place } => format!("Your place: {place}"),
        Phrase::OwnControls { name } => format!("{name}’s keys and handling"),
        Phrase::HelpOwnKeys { sideways, soft, drop, rotate, hold } => {
            format!("{sideways} move, {soft} down, {drop} drop, {rotate} rotate, {hold} hold")
        }
        Phrase::PadAxis { name } => format!("Pad axis {name}"),
        Phrase::PadButton { name } => format!("Pad {name}"),
        Phrase::SayColumns { first, last } => format!("columns {first} to {last}"),
        Phrase::SayColumn { column } => format!("column {column}"),
        Phrase::SayLanding { row } => format!("lands on row {row}"),
        Phrase::SayClears { lines } => format!("clears {lines}"),
        Phrase::SayCleared { lines } => format!("Lines cleared: {lines}"),
        Phrase::SayIncoming { lines } => format!("Garbage waiting: {lines}"),
        Phrase::SayTarget { placement } => format!("Target: {placement}"),
        Phrase::SayHeights { heights } => format!("Heights: {heights}"),
        Phrase::SayRow { row, columns } => format!("Row {row}, gaps: {columns}"),
        Phrase::SayRounds { wins } => format!("Rounds won: {wins}"),
        Phrase::SayHold { piece } => format!("Hold: {piece}"),
        Phrase::SayQueue { pieces } => format!("Next: {pieces}"),

        _ if !WHOLE => MISSING.to_owned(),

        Phrase::HelpReplay { pause, step, restart } => {
            format!("{pause} plays or pauses, {step} step by piece, and {restart} starts again.")
        }
        Phrase::HelpNarration { keys } => format!(
            "Keys {keys} read out the piece, the column heights, hold, the queue and, one by one from the top, the rows. Turn off your screen reader’s browse mode while you play."
        ),
        Phrase::DailyOf { date } => format!("pieces of {date}"),
        Phrase::ShareDaily { date, result, streak } => format!("Wallkick Daily, {date}: {result}. {streak}."),
        Phrase::ShareVersus { name, result } => format!("Wallkick {name}: {result}."),
        Phrase::ShareResult { name, result } => format!("Wallkick {name}: {result}. Can you beat it?"),
        Phrase::BehindBest { gap, best } => format!("{gap} off your best, {best}"),
        Phrase::AheadOfBest { gap, best } => format!("{gap} better than your old best, {best}"),
        Phrase::FaultMarks { count } => format!("Red marks are finesse faults: {count}"),

        Phrase::Reviewing { piece, total } => format!("Grading piece {piece} of {total}"),
        Phrase::PieceGrade { piece, grade } => format!("Piece {piece}: {grade}"),
        Phrase::Sends { lines } => format!("sends {lines}"),
        Phrase::Scores { points } => format!("scores {points}"),
        Phrase::Digs { rows } => format!("digs {rows}"),
        Phrase::Clears { lines } => format!("clears {lines}"),
        Phrase::EndsHigh { gain, height } => format!("{gain} and ends {height} high"),
        Phrase::WithHoles { outcome, holes } => match holes.plural() {
            Plural::One => format!("{outcome}, with {holes} hole"),
            _ => format!("{outcome}, with {holes} holes"),
        },
        Phrase::Comparison { own, best } => format!("Yours {own}. This {best}."),
        Phrase::CostsAttack { lines } => format!("Costs {lines} lines sent"),
        Phrase::CostsPoints { points } => match points.plural() {
            Plural::One => format!("Costs {points} point"),
            _ => format!("Costs {points} points"),
        },
        Phrase::CostsRows { rows } => format!("Costs {rows} rows dug"),
        Phrase::CostsHoles { holes } => match holes.plural() {
            Plural::One => format!("Leaves {holes} more hole"),
            _ => format!("Leaves {holes} more holes"),
        },
        Phrase::CostsHeight { rows } => format!("Ends {rows} higher"),
        Phrase::Depth { depth, most } => format!("Depth {depth} of {most}"),
        Phrase::StepOfLine { step, steps } => format!("Move {step} of {steps}"),
        Phrase::FromPiece { piece } => format!("From piece {piece}"),
        Phrase::PerfectClearCount { count } => match count.plural() {
            Plural::One => format!("{count} perfect clear was made."),
            _ => format!("{count} perfect clears were made."),
        },
        Phrase::Pieces { count } => match count.plural() {
            Plural::One => format!("{count} piece"),
            _ => format!("{count} pieces"),
        },
        Phrase::LostToAttack { height, lines, cancelled, pieces } => format!(
            "The stack was {height} high, and the opponent sent {lines}; with {cancelled} cancelled, it topped out {pieces} later."
        ),
        Phrase::LostToGarbage { height, lines, cancelled, pieces } => format!(
            "The stack was {height} high, and {lines} of garbage came; with {cancelled} cancelled, it topped out {pieces} later."
        ),
        Phrase::LostOnAttack { height, rows, pieces } => {
            format!("The stack was {height} high, on {rows} that the opponent had sent, and topped out {pieces} later.")
        }
        Phrase::LostOnGarbage { height, rows, pieces } => {
            format!("The stack was {height} high, on {rows} of garbage, and topped out {pieces} later.")
        }
        Phrase::SurviveFor { pieces } => match pieces.plural() {
            Plural::One => format!("Survive for {pieces} more piece."),
            _ => format!("Survive for {pieces} more pieces."),
        },
        Phrase::LostAlone { height, pieces } => {
            format!("The stack was {height} high, and topped out {pieces} later with no garbage to come.")
        }
        Phrase::BotAttack { lines } => match lines.plural() {
            Plural::One => format!("Sends about {lines} line a minute."),
            _ => format!("Sends about {lines} lines a minute."),
        },
        Phrase::MoveList { most } => format!("up to {most} moves such as T2x4y1, joined by hyphens"),
        Phrase::AttackList { most } => format!("up to {most} attacks such as 4p31r32x7, joined by hyphens"),
        Phrase::ImpossibleMove { number } => format!("Move {number} of the link cannot be made on its board."),
        Phrase::NesLength { found, cells } => format!("A NES board has {cells} digits, and this has {found}."),
        Phrase::NesDigit { at } => format!("Cell {at} of the NES board is neither 0 nor 1."),
        Phrase::HabitHolds { holds, pieces, missed } => {
            format!("You held {holds} of {pieces} pieces, and hold had a better move for {missed}.")
        }
        Phrase::HabitBurns { burnt, lines } => {
            format!("You burnt {burnt} of {lines} lines in singles, doubles and triples, which earn little.")
        }
        Phrase::HabitMisdrops { count, pieces, reason } => match count.plural() {
            Plural::One => format!("{count} of {pieces} pieces was a mistake or a blunder: “{reason}”"),
            _ => format!("{count} of {pieces} pieces were mistakes or blunders, most often: “{reason}”"),
        },
        Phrase::HabitFinesse { faults, keys } => match faults.plural() {
            Plural::One => format!("{faults} finesse fault cost {keys} extra keys."),
            _ => format!("{faults} finesse faults cost {keys} extra keys."),
        },
        Phrase::HabitSlow { count, lost, usual } => match count.plural() {
            Plural::One => format!("{count} slow piece lost {lost} s, where you usually take {usual} s."),
            _ => format!("{count} slow pieces lost {lost} s, where you usually take {usual} s."),
        },
        Phrase::BookMove { name } => format!("Book: {name}"),
        Phrase::FinesseFault { presses, fewest } => {
            format!("Finesse fault: {presses} keys before the drop, where {fewest} will do.")
        }
        Phrase::PieceTime { piece, seconds } => format!("Piece {piece}: {seconds} s"),
        Phrase::Restarted { piece, keys } => format!("Restarted for a finesse fault. That {piece} takes: {keys}."),
        Phrase::PractiseDrill { drill } => format!("Practise: {drill}"),
        Phrase::MissedTSpin { size } => {
            format!("Missed a T-spin{size}.", size = size_after_spin(size).to_ascii_lowercase())
        }
        Phrase::HoldFirst { piece } => format!("Hold first, then place the {piece}."),
        Phrase::Place { piece } => format!("Place the {piece} as shown."),
        Phrase::Puzzle { number, total } => format!("Mistake {number} of {total}"),
        Phrase::ChanceResult { percent, solvable, total } => match total.plural() {
            Plural::One => format!("{percent}: {solvable} of {total} queue"),
            _ => format!("{percent}: {solvable} of {total} queues"),
        },
        Phrase::ChanceCounted { queues, hold } => format!("Counted: {queues} with hold {hold}, and no 180s."),
        Phrase::ChanceUndecided { count } => match count.plural() {
            Plural::One => format!("{count} queue was too hard to decide."),
            _ => format!("{count} queues were too hard to decide."),
        },
        Phrase::Solution { number, solutions, piece, pieces } => {
            format!("Solution {number} of {solutions}, piece {piece} of {pieces}")
        }

        Phrase::WithinPieces { task, pieces } => match pieces.plural() {
            Plural::One => format!("{task} with {pieces} piece."),
            _ => format!("{task} within {pieces} pieces."),
        },
        Phrase::TaskSpin { size } => format!("Make a T-spin{size}", size = size_after_spin(size).to_ascii_lowercase()),
        Phrase::TaskClear { lines } => format!("Clear {lines}"),
        Phrase::TaskDig { rows } => format!("Dig out {rows} of garbage"),
        Phrase::TaskLower { rows } => format!("Lower the stack’s top by {rows}"),
        Phrase::PuzzleRated { rating } => format!("Puzzle rated {rating}"),
        Phrase::Streak { days } => match days.plural() {
            Plural::One => format!("Streak: {days} day"),
            _ => format!("Streak: {days} days"),
        },
        Phrase::MistakesDue { count } => match count.plural() {
            Plural::One => format!("{count} mistake"),
            _ => format!("{count} mistakes"),
        },
        Phrase::BagShare { percent } => format!("Fits {percent} of first bags"),
        Phrase::BuildOpener { name } => format!("Build the opener: {name}"),
        Phrase::InARow { count } => format!("In a row: {count}"),
        Phrase::BestOfGames { result, games } => format!("{result}, the best of {games} games"),
        Phrase::FilesRead { read, total } => format!("Read {read} of {total} files."),
        Phrase::GamesKept { games } => match games.plural() {
            Plural::One => format!("Kept {games} new game."),
            _ => format!("Kept {games} new games."),
        },
        Phrase::GamesUnsaved { games } => format!("Not saved, and here only until the page is closed: {games}."),
        Phrase::GamesKnown { games } => match games.plural() {
            Plural::One => format!("{games} was here already."),
            _ => format!("{games} were here already."),
        },
        Phrase::FilesRefused { files } => match files.plural() {
            Plural::One => format!("{files} was refused."),
            _ => format!("{files} were refused."),
        },
        Phrase::TooManyFiles { files } => format!("Only the first {files} files were read. Bring the rest next."),
        Phrase::UnpackedBytes { megabytes } => format!("It unpacks to more than {megabytes} MB."),
        Phrase::ReviewProgress { done, total } => format!("Reviewing in the background: {done} of {total} boards"),
        Phrase::NotReviewed { games } => match games.plural() {
            Plural::One => format!("{games} game could not be reviewed. A reload tries again."),
            _ => format!("{games} games could not be reviewed. A reload tries again."),
        },
        Phrase::TooFewGames { rounds, runs } => format!(
            "There are too few games to tell yet: it takes {rounds} rounds against opponents, or {runs} runs of one kind."
        ),
        Phrase::InsightScope { games, rounds, won, pieces } => {
            format!("Games: {games} · Rounds: {rounds} · Won or finished: {won} · Pieces: {pieces}")
        }
        Phrase::InLosses { claim, own, theirs, rounds } => {
            format!("{claim}: {own} against their {theirs} in {rounds} lost rounds")
        }
        Phrase::InWins { losses, own, theirs, rounds } => {
            format!("{losses}, and {own} against {theirs} in {rounds} won.")
        }
        Phrase::NoWins { losses } => format!("{losses}."),
        Phrase::InBestRuns { claim, best, runs, kind, rest, others } => {
            format!("{claim}: {best} in your best {runs} of {kind}, against {rest} in the other {others}.")
        }
        Phrase::PiecesASecond { value } => format!("{value} pieces a second"),
        Phrase::KeysAPiece { value } => format!("{value} keys a piece"),
        Phrase::LinesAPiece { value } => format!("{value} lines a piece"),
        Phrase::InAHundred { value } => format!("{value} in 100 pieces"),
        Phrase::OverTheHole { value } => format!("{value} of pieces over the hole"),
        Phrase::Accurate { value } => format!("{value} accuracy"),
        Phrase::WonOf { won, rounds } => format!("{won} of {rounds}"),
        Phrase::RoundAndPiece { game, round, piece } => format!("{game}, round {round}, piece {piece}"),
        Phrase::GameTooLarge { megabytes, pieces, hours } => {
            format!("It is over a limit: {megabytes} MB once unpacked, {pieces} pieces or {hours} hours.")
        }
        Phrase::CaptureTooLarge { limits, games } => format!("{limits} A capture may hold {games} games."),
        Phrase::JstrisVersion { version } => format!("Wallkick does not read version {version} of Jstris’s replays."),
        Phrase::JstrisMode { mode } => format!("Wallkick does not play this Jstris mode: {mode}."),
        Phrase::JstrisRules { rules } => format!("Wallkick does not play these Jstris rules: {rules}."),
        Phrase::JstrisEvent { event } => {
            format!("That Jstris replay has an event that Wallkick does not play: {event}.")
        }
        Phrase::CaptureVersion { version } => {
            format!("Wallkick does not read version {version} of NestrisChamps’s captures.")
        }
        Phrase::CaptureGaps { pieces, times } => {
            format!("The capture misses {pieces}, from {times}. Nothing is graded across a gap.")
        }
        Phrase::InRound { round, sentence } => format!("Round {round}: {sentence}"),
        Phrase::Times { count } => match count.plural() {
            Plural::One => format!("{count} time"),
            _ => format!("{count} times"),
        },
        Phrase::RecentFaults { count } => match count.plural() {
            Plural::One => format!("{count} recent fault"),
            _ => format!("{count} recent faults"),
        },
        Phrase::Cell { column, row, content } => format!("Column {column}, row {row}: {content}"),
        Phrase::Page { number, total } => format!("Page {number} of {total}"),
        Phrase::NumberedLesson { number, name } => format!("{number}. {name}"),
        Phrase::Progress { games } => format!("Progress over {games} games"),

        Phrase::Frames { count } => match count.plural() {
            Plural::One => format!("{count} frame"),
            _ => format!("{count} frames"),
        },
        Phrase::AddKey { command } => format!("Add a key for {command}"),
        Phrase::RemoveKey { key, command } => format!("Remove {key} from {command}"),
        Phrase::Conflict { key, command } => format!("{key} is also bound to {command}."),
        Phrase::UnknownPage { page } => format!("There is no page called “{page}”."),
        Phrase::UnknownParameter { name } => format!("This page has no parameter called “{name}”."),
        Phrase::RepeatedParameter { name } => format!("The link gives “{name}” two different values."),
        Phrase::BadValue { name, value, allowed } => {
            format!("The link’s {name} cannot be “{value}”. It may be {allowed}.")
        }
        Phrase::Range { min, max } => format!("{min} to {max}"),
        Phrase::NewerFormat { version } => {
            format!("That comes from a newer version of Wallkick (format {version}). Reload to update.")
        }
        Phrase::ReplayText { megabytes } => format!("The replay is too large: the limit is {megabytes} MB."),
        Phrase::ReplayInputs { inputs } => format!("The replay has too many inputs: the limit is {inputs}."),
        Phrase::ReplayHours { hours } => format!("The replay is too long: the limit is {hours} hours."),
        Phrase::ImportBytes { megabytes } => format!("The file is too large: the limit is {megabytes} MB."),
        Phrase::ImportGames { games } => format!("The file has too many games: the limit is {games}."),
        Phrase::ImportSettings { settings } => format!("The file has too many settings: the limit is {settings}."),
        Phrase::ImportMalformed { line } => format!("The file is damaged at line {line}."),
        Phrase::ImportSetting { name } => format!("The file’s setting “{name}” is not valid."),
        Phrase::ImportReview { number } => format!("Game {number} of the file has a damaged review."),
        Phrase::TetrioRounds { rounds } => format!("The file has more than {rounds} rounds."),
        Phrase::TetrioHours { hours } => format!("The file has more than {hours} hours of play, counting each board."),
        Phrase::TetrioVersion { version } => {
            format!("That replay is in version {version} of TETR.IO’s format. Wallkick reads version 1.")
        }
        Phrase::TetrioSetting { setting } => {
            format!("The file has {setting}, which is not a possible value. Nothing was changed.")
        }
        Phrase::GameRefused { cause } => format!("The game cannot be shown. {cause}"),
        Phrase::RoundRefused { round, cause } => format!("Round {round} cannot be shown. {cause}"),
        Phrase::RefusedOption { option } => format!("It has the option {option}, which Wallkick does not play."),
        Phrase::RefusedPlayers { players } => format!("A round needs two players, and this has {players}."),
        Phrase::RefusedDiffers { figure } => {
            format!("Played again, it does not come out as the file records (“{figure}”).")
        }
        Phrase::UnknownOptions { names } => format!("It has options that Wallkick does not know: {names}."),
        Phrase::RoundResult { round, result } => format!("Round {round}: {result}"),
        Phrase::ImportGame { number, cause } => format!("Game {number} of the file: {cause}"),
        Phrase::Imported { games } => format!("Imported. New games: {games}."),
        Phrase::ImportedUnsaved { games } => {
            format!("Storage is blocked or full, so the import lasts only until this page closes. New games: {games}.")
        }
        Phrase::LeftOutOfExport { games } => {
            format!("Games left out of the export, because their replays could not be read: {games}.")
        }
        Phrase::ExportInParts { files } => {
            format!("The export is in {files} files, because one would be too much to import. Keep them all.")
        }
        Phrase::DeletedGames { games } => match games.plural() {
            Plural::One => format!("Deleted {games} game."),
            _ => format!("Deleted {games} games."),
        },
        Phrase::FumenVersion { version } => format!("Fumen version {version} cannot be read: only 115 and 110 can."),
        Phrase::FumenCharacter { found, at } => format!("The fumen has an unexpected “{found}” at character {at}."),
        Phrase::FumenCut { page } => format!("The fumen is cut short in page {page}."),
        Phrase::FumenDamaged { part, page, at } => {
            format!("The fumen’s {part} on page {page} is damaged, at character {at}.")
        }
        Phrase::FumenTooLong { characters } => format!("The fumen is too long: the limit is {characters} characters."),
        Phrase::FumenTooManyPages { pages } => format!("The fumen has too many pages: the limit is {pages}."),
        Phrase::FumenCommentTooLong { page } => format!("The comment on page {page} is longer than a fumen can hold."),
        Phrase::FumenWidth { width } => format!("A fumen holds 10 columns, and this board has {width}."),
        Phrase::PagesLeftOut { pages } => format!("A fumen holds 23 rows. Pages left out for being higher: {pages}."),
        Phrase::FumenHeight { page } => format!("A fumen holds 23 rows, and the stack is higher on page {page}."),
        Phrase::PatternUnexpected { found, at } => format!("The queue has an unexpected “{found}” at character {at}."),
        Phrase::PatternUnclosed { at } => format!("The queue’s bracket at character {at} is never closed."),
        Phrase::PatternEmpty { at } => format!("The queue’s brackets at character {at} leave no piece to choose."),
        Phrase::PatternRepeated { at } => format!("The queue’s piece at character {at} is already in its brackets."),
        Phrase::PatternCount { at, most } => {
            format!("The queue’s p at character {at} needs a number from 1 to {most}.")
        }
        Phrase::PatternTooLong { characters } => {
            format!("The queue is too long: the limit is {characters} characters.")
        }
        Phrase::PatternTooManyPieces { pieces } => format!("The queue is too long: the limit is {pieces} pieces."),
        Phrase::ClearTooHigh { rows } => {
            format!("Perfect clears are found up to six lines, and the stack is {rows} high.")
        }
        Phrase::ClearCellCount { cells } => match cells.plural() {
            Plural::One => format!("No number of pieces completes this {cells} cell within six lines."),
            _ => format!("No number of pieces completes these {cells} cells within six lines."),
        },
        Phrase::TooManyQueues { limit } => {
            format!("Over {limit} queues could follow, too many to count. Place more pieces, or set more of the queue.")
        }
        Phrase::Damaged { keys } => {
            format!("Some stored data is damaged or from a newer version, and was kept as it is: {keys}")
        }
    }
}

fn size_after_spin(size: Option<ClearSize>) -> String {
    size.map(|size| format!(" {}", text::<false>(Text::ClearSize(size)))).unwrap_or_default()
}

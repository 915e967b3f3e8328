//! Japanese.

use super::{ClearSize, Phrase, RoomText, Text, Translation};
use crate::coach::Grade;
use crate::engine::{
    AfterTopOut, Control, Facing, Goal, Gravity, HandlingField, Levelling, Locking, Mode, Randomizer, Rule, Scoring,
    TopOut,
};
use crate::engine::{BackToBack, Combos, PerfectClears, Ruleset, Spins};
use crate::film::Kind;
use crate::practice::Pressure;
use crate::practice::lessons::LessonId;
use crate::profile::bindings::Command;
use crate::profile::progress::Measure;
use crate::profile::settings::{HintAim, Setting, Skin, Theme, Touch};
use crate::puzzles::PuzzleKind;
use crate::store::RoomsOff;
use crate::store::screens::openers::Guidance;
use crate::store::{PauseCause, RuleGroup};

pub const TRANSLATION: Translation = Translation { text, phrase };

fn text(key: Text) -> &'static str {
    match key {
        Text::OwnName => "日本語",
        Text::Description => "リプレイ・練習・コーチ付きの落ち物パズル。登録不要、オフラインでも遊べます。",
        Text::Play => "プレイ",
        Text::Practice => "練習",
        Text::Learn => "レッスン",
        Text::Records => "記録",
        Text::Settings => "設定",
        Text::BackToGame => "ゲームに戻る",
        Text::BadLink => "このリンクは開けません",
        Text::Close => "閉じる",
        Text::Cancel => "キャンセル",
        Text::Tools => "ツール",
        Text::Options => "オプション",
        Text::Empty => "なし",
        Text::ListSeparator => "、",
        Text::SentenceSeparator => "。",

        Text::ModeName(Mode::Marathon) => "マラソン",
        Text::ModeName(Mode::Sprint) => "スプリント",
        Text::ModeName(Mode::Ultra) => "ウルトラ",
        Text::ModeName(Mode::Dig) => "掘り",
        Text::ModeName(Mode::Zen) => "禅",
        Text::ModeName(Mode::Versus) => "対戦",
        Text::ModeName(Mode::Custom) => "カスタム",
        Text::ModeName(Mode::Wide) => "ワイド",
        Text::ModeName(Mode::Ramp) => "スピードアップ",
        Text::ModeName(Mode::Arcade) => "アーケード",
        Text::ModeName(Mode::Endless) => "エンドレス",
        Text::ModeSummary(Mode::Marathon) => "10ラインごとに加速、150ラインまで",
        Text::ModeSummary(Mode::Sprint) => "40ラインのタイムアタック",
        Text::ModeSummary(Mode::Ultra) => "2分間のスコアアタック",
        Text::ModeSummary(Mode::Dig) => "おじゃまブロックを速く掘る",
        Text::ModeSummary(Mode::Zen) => "ゴールなし、ヒント付き",
        Text::ModeSummary(Mode::Versus) => "ボットと火力を送り合う",
        Text::ModeSummary(Mode::Custom) => "ルールも盤面も自由に",
        Text::ModeSummary(Mode::Wide) => "横14列、壁蹴り・ホールドなし",
        Text::ModeSummary(Mode::Ramp) => "一定の加速、長い遊び時間",
        Text::ModeSummary(Mode::Arcade) => "速めの落下、自動で再開",
        Text::ModeSummary(Mode::Endless) => "ゆっくり落下、接地で即固定",
        Text::ModeName(Mode::Survival) => "サバイバル",
        Text::ModeSummary(Mode::Survival) => "せり上がりに耐え続ける",
        Text::Modes => "モード",
        Text::GroupSolo => "自分のペースで",
        Text::GroupClock => "タイムに挑む",
        Text::GroupOpponent => "対戦する",
        Text::GroupOldSchool => "レトロルール",
        Text::GroupLearn => "上達する",
        Text::Coach => "コーチ",
        Text::CoachSummary => "ゲームの一手一手を採点",
        Text::CoachHelp => {
            "ゲームの終了後に「解析」を選ぶと、コーチが一手ずつ採点します。過去のゲームは「記録」にあります。送られてきたゲームや、手順つきのテト譜もここで開けます。"
        }
        Text::LessonsSummary => "平積みからTスピンまで",
        Text::Daily => "デイリー",
        Text::DailySummary => "全員同じツモ順のスプリント",
        Text::Suspended => "中断中",
        Text::PlayedOn => "延長",

        Text::Button(Control::Left) => "左",
        Text::Button(Control::Right) => "右",
        Text::Button(Control::StepDown | Control::SoftDrop) => "下",
        Text::Button(Control::Hold) => "ホールド",
        Text::Button(Control::RotateLeft) => "左回転",
        Text::Button(Control::RotateRight) => "右回転",
        Text::Button(Control::Rotate180) => "180度回転",
        Text::Button(Control::HardDrop) => "ドロップ",
        Text::Command(Command::Left) => "左移動",
        Text::Command(Command::Right) => "右移動",
        Text::Command(Command::SoftDrop) => "ソフトドロップ",
        Text::Command(Command::HardDrop) => "ハードドロップ",
        Text::Command(Command::RotateRight) => "右回転",
        Text::Command(Command::RotateLeft) => "左回転",
        Text::Command(Command::Rotate180) => "180度回転",
        Text::Command(Command::Hold) => "ホールド",
        Text::Command(Command::Pause) => "ポーズ／再開",
        Text::Command(Command::NewGame) => "ニューゲーム",
        Text::Command(Command::Hint) => "ヒント",
        Text::Command(Command::Undo) => "元に戻す",
        Text::Command(Command::Redo) => "やり直す",
        Text::Command(Command::SayPiece) => "ミノを読み上げ",
        Text::Command(Command::SayHeights) => "列の高さを読み上げ",
        Text::Command(Command::SayHold) => "ホールドを読み上げ",
        Text::Command(Command::SayQueue) => "ネクストを読み上げ",
        Text::NewGame => "ニューゲーム",
        Text::Pause => "ポーズ",
        Text::Resume => "再開",
        Text::Undo => "元に戻す",
        Text::Redo => "やり直す",
        Text::Hint => "ヒント",
        Text::HelpPad => "ボタンで操作します。長押しで連続移動、指を滑らせて切り替えもできます。",
        Text::HelpGestures => "ドラッグで移動、タップで回転、下フリックでドロップ、上フリックでホールド。",

        Text::Board => "盤面",
        Text::Opponent => "ボット",
        Text::Hold => "ホールド",
        Text::Next => "ネクスト",
        Text::Score => "スコア",
        Text::Level => "レベル",
        Text::Lines => "ライン",
        Text::Dug => "掘った段数",
        Text::Time => "タイム",
        Text::Pieces => "ミノ数",
        Text::Attack => "火力",
        Text::Faults => "最適化ミス",
        Text::PiecesPerSecond => "ミノ/秒",
        Text::KeysPerPiece => "キー/ミノ",
        Text::AttackPerPiece => "火力/ミノ",
        Text::VersusScore => "VS スコア",
        Text::MiniSpins => "ミニスピン",
        Text::AttackPerMinute => "火力/分",
        Text::Split => "ラップ",
        Text::ClearSize(ClearSize::Single) => "シングル",
        Text::ClearSize(ClearSize::Double) => "ダブル",
        Text::ClearSize(ClearSize::Triple) => "トリプル",
        Text::ClearSize(ClearSize::Quad) => "4ライン消し",
        Text::BackToBack => "Back-to-Back",
        Text::BestCombo => "最大REN",
        Text::PerfectClear => "パーフェクトクリア",
        Text::LevelUp => "レベルアップ",
        Text::GetReady => "READY",
        Text::RoundWon => "1本取りました",
        Text::RoundLost => "1本取られました",
        Text::Start => "スタート",
        Text::StartInstead => "こちらを新しく始める",
        Text::Continue => "続ける",
        Text::PlayAgain => "もう一度",
        Text::PlayOn => "このまま続ける",
        Text::Paused => "ポーズ中",
        Text::PauseCause(PauseCause::LookedAway) => "ページが隠れたか、フォーカスが外れました。",
        Text::PauseCause(PauseCause::PadUnplugged) => "ゲームパッドが外れました。",
        Text::PauseCause(PauseCause::Stalled) => "端末の処理が一時止まりました。",
        Text::PauseCause(PauseCause::BotSilent) => "ボットが応答しなくなりました。",
        Text::GameOver => "ゲームオーバー",
        Text::Finished => "クリア！",
        Text::TimeUp => "タイムアップ！",
        Text::MatchWon => "勝利！",
        Text::TopOut(TopOut::BlockOut) => "次のミノが出る場所がなくなりました。",
        Text::TopOut(TopOut::LockOut) => "ミノが盤面の上にはみ出して固定されました。",
        Text::TopOut(TopOut::PushOut) => "おじゃまブロックで盤面があふれました。",
        Text::NewBest => "自己ベスト更新",

        Text::Share => "共有",
        Text::ShareRules => "ルールを共有",
        Text::Link => "リンク",
        Text::Fumen => "テト譜",
        Text::TooLongForLink => "リンクにするには長すぎます。ファイルに保存してください。",
        Text::Copied => "コピーしました",
        Text::SavePicture => "画像を保存",
        Text::YourMove => "次の一手は？",
        Text::ShareMoment => "この場面へのリンク",
        Text::SaveFile => "ファイルに保存",
        Text::Export => "エクスポート",
        Text::ExportHelp => "エクスポートはテト譜形式です。",
        Text::Import => "インポート",
        Text::Replay => "リプレイ",
        Text::Watch => "再生",
        Text::OpenReplay => "リプレイを開く",
        Text::ReplayFile => "リプレイファイルを選ぶ",
        Text::ReplayLink => "またはリンクを貼り付け",
        Text::Position => "再生位置",
        Text::Speed => "再生速度",
        Text::PreviousPiece => "前のミノ",
        Text::NextPiece => "次のミノ",
        Text::TakeOver => "ここから操作",

        Text::Review => "解析",
        Text::Accuracy => "精度",
        Text::ReviewGraph => "各ミノの評価。クリックで移動します。",
        Text::Grade(Grade::Best) => "最善手",
        Text::Grade(Grade::Good) => "好手",
        Text::Grade(Grade::Inaccuracy) => "疑問手",
        Text::Grade(Grade::Mistake) => "悪手",
        Text::Grade(Grade::Blunder) => "大悪手",
        Text::Grade(Grade::Book) => "定石",
        Text::WorkOn => "練習したいこと",
        Text::NoHabit => "このゲームでは目立った癖はありません。",
        Text::Pace => "1 手ごとの時間",
        Text::Slowest => "時間のかかった手",
        Text::PlayedInGame => "実戦の手",
        Text::ShortSprint => "短いスプリント",
        Text::Played => "実際の手",
        Text::Better => "より良い手",
        Text::NextMistake => "次のミス",
        Text::PractiseMistakes => "ミスを復習",
        Text::MakesHole => "穴を作っています。",
        Text::CoversHole => "すき間にふたをして、穴を作っています。",
        Text::BlocksWell => "縦穴をふさいでいます。",
        Text::MissedQuad => "4ライン消しを逃しました。",
        Text::MissedPerfectClear => "パフェを逃しました。",
        Text::BreaksBackToBack => "Back-to-Back が切れます。",
        Text::WastesT => "Tスピンに使えるTミノを手放しています。",
        Text::SpoilsTSlot => "Tスピンの地形を崩しています。",
        Text::BuriesGarbage => "次に掘る穴の上にミノを積んでいます。",
        Text::OverLaterGarbage => "後で掘る穴の上に置いています。",
        Text::TooHigh => "高く積みすぎです。",
        Text::Uneven => "地形がでこぼこになります。",
        Text::AwkwardQueue => "ネクストのミノが置きにくくなります。",
        Text::DelaysFinish => "ゴールが遅れます。",
        Text::Thinking => "考え中…",
        Text::HoldFirst => "先にホールド",
        Text::Plan => "その後",
        Text::ToLeftWall => "左端まで",
        Text::ToRightWall => "右端まで",
        Text::Sink => "下までソフトドロップ",
        Text::PuzzleTask => "実戦より良い手を探しましょう。",
        Text::PuzzleSolved => "正解、良い手です。",
        Text::PuzzleMissed => "もっと良い手があります。",
        Text::TryAgain => "もう一度",
        Text::NextPuzzle => "次の局面",
        Text::BackToReview => "解析に戻る",
        Text::FindClears => "パフェを探す",
        Text::Chance => "パフェ率",
        Text::ChanceHelp => "パフェ率はツモ順のパターンと、その後の 7 種 1 巡で計算します。",
        Text::NoClear => "見えているミノではパフェを取れません。",
        Text::NoClearFound => "探索の上限までに見つかりませんでした。",
        Text::OffSolution => "解の手順から外れました。元に戻すと続けられます。",
        Text::WholeSolution => "解の全体",
        Text::NextSolution => "別の解",

        Text::Pressure => "おじゃま",
        Text::PressureKind(Pressure::None) => "なし",
        Text::PressureKind(Pressure::Cheese) => "チーズ（掘り）",
        Text::PressureKind(Pressure::SlowGarbage) => "4 秒ごとに 1 段",
        Text::PressureKind(Pressure::FastGarbage) => "1.5 秒ごとに 1 段",
        Text::PressureKind(Pressure::Backfire) => "自分の火力が返る",
        Text::Gravity => "自然落下",
        Text::Edit => "編集",
        Text::Brush => "ブラシ",
        Text::Grey => "おじゃま",
        Text::Eraser => "消しゴム",
        Text::FillRow => "1段埋める",
        Text::Mirror => "左右反転",
        Text::Clear => "すべて消す",
        Text::Painter => "盤面を編集：矢印キーで移動、スペースで塗ります",
        Text::Queue => "ツモ順",
        Text::HeldPiece => "ホールドのミノ",
        Text::QueueHelp => "例：TIO、*p7、I,[TJL]p2",
        Text::OpenFumen => "テト譜を開く",
        Text::PasteHelp => "画面のどこに貼り付けても開けます。",
        Text::PreviousPage => "前のページ",
        Text::NextPage => "次のページ",
        Text::Puzzles => "パズル",
        Text::PuzzlesSummary => "レート付き、毎日、無限",
        Text::DailyPuzzle => "今日のパズル",
        Text::AnyKind => "おまかせ",
        Text::PuzzleKinds => "パズルの種類",
        Text::YourRating => "あなたのレート",
        Text::NewPuzzle => "次のパズル",
        Text::PuzzleFailed => "失敗です。やり直すか、ヒントを見ましょう。",
        Text::YourMistakes => "ミスの復習",
        Text::MistakesHelp => {
            "ゲームを解析すると、そのミスが翌日からここに出題されます。一度で解けるまで繰り返します。"
        }
        Text::NothingDue => "今日の復習はありません。",
        Text::Practise => "練習する",
        Text::Openers => "開幕テンプレ",
        Text::OpenersSummary => "TKI、DT砲など",
        Text::WhichOpener => "どのテンプレが組める？",
        Text::WhichOpenerTask => "ミノ順を見て、組めるテンプレを選びましょう。左右反転も可です。",
        Text::NoneFits => "どれも組めない",
        Text::Fits => "組める",
        Text::DoesNotFit => "組めない",
        Text::BuildIt => "組んでみる",
        Text::NextBag => "次のミノ順",
        Text::RightAnswer => "正解！",
        Text::WrongAnswer => "不正解です。",
        Text::OneBag => "1 巡目",
        Text::TwoBags => "2 巡目まで",
        Text::OpenerBuilt => "完成！",
        Text::OpenerFailed => "これではテンプレを組めません。戻すか、やり直しましょう。",
        Text::Known => "習得",
        Text::Learning => "練習中",
        Text::Progress => "上達",
        Text::NoFigures => "まだ記録がありません。",
        Text::CommonestMistakes => "よくあるミス",
        Text::NoReviews => "ゲームを解析すると、ここに表示されます。",
        Text::WorstFinesse => "苦手な最適化",
        Text::NoFaults => "最近の最適化ミスはありません。",
        Text::PuzzleKind(PuzzleKind::FindSpin) => "Tスピンを探す",
        Text::PuzzleKind(PuzzleKind::BuildSpin) => "Tスピンを組む",
        Text::PuzzleKind(PuzzleKind::Dig) => "掘る",
        Text::PuzzleKind(PuzzleKind::PerfectClear) => "パフェを取る",
        Text::PuzzleKind(PuzzleKind::Rescue) => "立て直す",
        Text::Guidance(Guidance::EveryPiece) => "ガイドに従いましょう。成功するほどガイドは減ります。",
        Text::Guidance(Guidance::ShapeOnly) => "今度は完成図だけを見て組みましょう。",
        Text::Guidance(Guidance::FromMemory) => "今度は何も見ずに組みましょう。",
        Text::Measure(Measure::PiecesPerSecond) => "毎秒のミノ数",
        Text::Measure(Measure::KeysPerPiece) => "1 手あたりのキー数",
        Text::Measure(Measure::Finesse) => "最適化率",
        Text::Measure(Measure::Accuracy) => "精度",
        Text::Measure(Measure::PuzzleRating) => "パズルのレート",
        Text::TaskPerfectClear => "盤面を空にしましょう",
        Text::Lessons => "レッスン",
        Text::OnlyDropLocks => "ミノはドロップで固定します。キー操作はヒントで見られます。",
        Text::Solved => "クリア済み",
        Text::LessonSolved => "クリア！",
        Text::LessonFailed => "惜しい！元に戻すか、もう一度挑戦しましょう。",
        Text::NextLesson => "次のレッスン",
        Text::FinesseTrainer => "最適化トレーニング",
        Text::FinesseTask => "できるだけ少ないキー入力で、ミノを目標の位置に置きましょう。",
        Text::FinesseRight => "正解！",
        Text::FinesseWrongPlace => "位置が違います。最短手順：",
        Text::FinesseTooMany => "キー入力が多すぎます。最短手順：",

        Text::EachGame => "記録",
        Text::BestSoFar => "その時点のベスト",
        Text::Recent => "最近のゲーム",
        Text::NoGames => "終了したゲームは、リプレイと一緒にここに表示されます。",
        Text::Won => "勝利",
        Text::Lost => "敗北",
        Text::NotFinished => "途中まで",
        Text::MatchLost => "敗北",
        Text::Unfinished => "未完走",
        Text::MarkPaused => "ポーズあり",
        Text::MarkSeed => "シード指定",
        Text::MarkNoGravity => "落下なし",
        Text::Delete => "削除",
        Text::ShowMore => "もっと見る",
        Text::YourData => "データ",
        Text::YourDataHelp => {
            "データはこの端末にだけ保存されます。エクスポートには設定・記録・リプレイ・中断中のゲームが含まれます。"
        }

        Text::SectionHandling => "ハンドリング",
        Text::SectionKeys => "キーとゲームパッド",
        Text::SectionGame => "ゲーム",
        Text::SectionFigures => "プレイ中の表示",
        Text::SectionLook => "見た目",
        Text::SectionSound => "サウンド",
        Text::SectionTouch => "タッチ操作",
        Text::SectionWithoutSight => "読み上げ",
        Text::TryIt => "盤面をクリックして、キー操作を試せます。",
        Text::TimesGravity => "倍（自然落下比）",
        Text::Instant => "即時",
        Text::PressKey => "キーを押してください…",
        Text::CancelKey => "Esc か、ほかの場所のクリックでキャンセル。",
        Text::BindEscape => "Esc を割り当てる",
        Text::ResetColours => "テーマの色に戻す",
        Text::Reset => "初期設定に戻す",
        Text::NoLimit => "上限なし",
        Text::Never => "なし",
        Text::Seconds => "秒",
        Text::Rules => "ルール",
        Text::Milliseconds => "ms",
        Text::Pixels => "px",
        Text::PercentSign => "%",

        Text::Facing(Facing::North) => "上向き",
        Text::Facing(Facing::East) => "右向き",
        Text::Facing(Facing::South) => "下向き",
        Text::Facing(Facing::West) => "左向き",
        Text::SayHole => "穴ができます",
        Text::SayGarbageRose => "おじゃまがせり上がりました",
        Text::SayNoHole => "穴なし",

        Text::AddressTooLong => "アドレスが長すぎます。",
        Text::FilmKind(Kind::League) => "TETR.IO リーグ",
        Text::FilmKind(Kind::Room) => "TETR.IO ルーム",
        Text::FilmKind(Kind::Sprint) => "TETR.IO 40ライン",
        Text::FilmKind(Kind::Blitz) => "TETR.IO ブリッツ",
        Text::FilmKind(Kind::Lanes(_)) => "友だち",
        Text::FilmKind(Kind::Solo) => "TETR.IO ソロ",
        Text::ImportedGames => "取り込んだ試合",
        Text::Opening => "ファイルを開いています…",
        Text::Keep => "保存",
        Text::Kept => "記録に保存しました。",
        Text::Round => "ラウンド",
        Text::Side => "プレイヤー",
        Text::TetrioHelp => {
            "TETR.IO のリプレイ（.ttr、.ttrm）もここで開けます。どのページにドロップしても開きます。ファイルはこの端末の外に出ません。"
        }
        Text::TetrioValues => "ファイルに含まれる値が、リプレイとしては多すぎます。",
        Text::TetrioNoGame => "このファイルに TETR.IO のゲームはありません。",
        Text::TetrioOld => "TETR.IO の古い形式のリプレイです。Wallkick では読み込めません。",
        Text::TetrioQuickPlay => "クイックプレイのリプレイです。Wallkick では読み込めません。",
        Text::RefusedIncomplete => "操作、オプション、結果のいずれかが欠けているか、壊れています。",
        Text::LinesSent => "送った段数",
        Text::GarbageCleared => "消したおじゃま",
        Text::Ending => "終わり方",
        Text::LastBoard => "最後の盤面",
        Text::TetrioSettings => "TETR.IO の設定",
        Text::TetrioSettingsFile => "TETR.IO の設定ファイル（.ttc）を開く",
        Text::WouldChange => "ファイルを適用すると、次のように変わります。まだ何も変えていません。",
        Text::NothingToChange => "設定はすでにファイルと同じです。",
        Text::KeysStay => "ファイルにキーの一覧がないため、キー設定は変わりません。",
        Text::SettingName => "設定",
        Text::ValueNow => "現在",
        Text::ValueInFile => "ファイル",
        Text::Apply => "適用",
        Text::On => "オン",
        Text::Off => "オフ",
        Text::Friends => "友だち",
        Text::NotSolo => "レースできるのはひとり用のゲームだけです。このリンクは対戦のものです。",
        Text::FriendsSummary => "リンクでレース、1台で対戦、オンライン",
        Text::Race => "レース",
        Text::RaceBest => "自己ベストとレース",
        Text::RaceTitle => "リンクでレース",
        Text::RaceHelp => {
            "ひとり用のリプレイとは、同じミノ順で並んでレースできます。自分のゲームを友だちに共有すれば、両方が入った結果がリンクで返ってきます。"
        }
        Text::RaceReady => "同じルール、同じミノ順で、相手のゲームが隣で進みます。",
        Text::ToBeat => "目標",
        Text::Lead => "リード",
        Text::You => "あなた",
        Text::YouLost => "敗北",
        Text::Drawn => "引き分け",
        Text::Forfeited => "棄権",
        Text::StillPlaying => "ほかの人がプレイ中です",
        Text::Away => "未接続",
        Text::TwoPlayers => "ふたりで遊ぶ",
        Text::TwoPlayersHelp => {
            "この端末で、キーボード1台またはパッド2台で遊びます。キーと操作感はそれぞれ設定できます。"
        }
        Text::PadsHelp => "1台目のパッドが P1、2台目が P2 です。",
        Text::Room => "ルーム",
        Text::RoomTitle => "オンラインルーム",
        Text::RoomHelp => "2〜8人で遊べます。観戦やボットも可能です。リンクを開いて名前を入れるだけで参加できます。",
        Text::OpenRoom => "ルームを作る",
        Text::BackToRoom => "ルームに戻る",
        Text::LoadingRoom => "ルームを読み込んでいます…",
        Text::RoomsOff(RoomsOff::NoRelay) => {
            "このサイトにはリレーがないため、ルームは使えません。サイトの管理者が WALLKICK_RELAYS を設定してビルドすると使えるようになります（docs/friends.md を参照）。"
        }
        Text::RoomsOff(RoomsOff::NoNode) => {
            "内蔵リレーには Node.js 20 以降が必要なため、ルームは使えません。インストールしてから scripts/serve を実行し直してください。"
        }
        Text::RoomsOff(RoomsOff::RelayFailed) => {
            "内蔵リレーを起動できなかったため、ルームは使えません。原因は scripts/serve の出力にあります。"
        }
        Text::UnknownFile => {
            "このファイルは開けません。開けるのは、Wallkick のリプレイとエクスポート、TETR.IO のリプレイと設定、テト譜、テキストで書いた盤面です。"
        }
        Text::NotAReplay => "Wallkick のリプレイではありません。",
        Text::ReplayCut => "リプレイが途中で切れています。リンクかファイルの一部が欠けています。",
        Text::ReplayAltered => "リプレイが壊れているか、書き換えられています。",
        Text::ReplayWork => "入力の数に対して、自動で進む時間が長すぎるリプレイです。",
        Text::ImportValues => "ファイルに含まれる値の数が、エクスポートの上限を超えています。",
        Text::ImportWork => "ファイルの大きさに対して、ゲームが自動で進む時間が長すぎます。",
        Text::ImportCut => "ファイルが途中で切れています。",
        Text::NotAnExport => "Wallkick のエクスポート（UTF-8 の JSON ファイル）ではありません。",
        Text::NothingImported => "インポートは行われませんでした。",
        Text::Importing => "インポート中…",
        Text::ImportedSettings => "設定をファイルの内容で置き換えました。",
        Text::ResetSettings => "設定を初期状態に戻しました。",
        Text::RemovedKey => "キーの割り当てを外しました。",
        Text::ReplacedRules => "カスタムのルールを、リンクの内容で置き換えました。",
        Text::ReplacedGame => "前のゲームを破棄しました。",
        Text::NotFumen => "テト譜ではありません（v115@ か v110@ がありません）。",
        Text::FumenField => "フィールド",
        Text::FumenPiece => "ミノ",
        Text::FumenComment => "コメント",
        Text::FumenNoPages => "ミノが置かれていないため、エクスポートも解析もできません。",
        Text::CoachWidth => "コーチは横10列の盤面にのみ対応しています。",
        Text::CoachHeight => "コーチは縦20段の盤面にのみ対応しています。",
        Text::CoachKicks => "コーチは SRS の壁蹴りがあるルールにのみ対応しています。",
        Text::BagDoesNotFit => "そのミノ順ではこのテンプレを組めないため、別のミノ順にしました。",
        Text::WholeBag => "7 種のミノを 1 つずつ",
        Text::NoMove => "コーチは生き残る手を見つけられませんでした。",
        Text::OutOfReach => "ここからは次の目標に置けません。元に戻すか、やり直してください。",
        Text::WorkerFailed => {
            "コーチとエクスポート／インポートを動かすワーカーが停止しました。もう一度試すか、再読み込みしてください。"
        }
        Text::NotSaving => "ストレージが使えないか一杯のため、保存されていません。プレイは続けられます。",
        Text::RemoveDamaged => "削除する",
        Text::GameGone => "このゲームのリプレイは残っていません。",
        Text::UpdateReady => "新しいバージョンがあります。",
        Text::Update => "更新",

        Text::LessonName(LessonId::Flat) => "平積み",
        Text::LessonName(LessonId::Well) => "4ライン消し",
        Text::LessonName(LessonId::Hold) => "ホールド",
        Text::LessonName(LessonId::Tuck) => "横入れ",
        Text::LessonName(LessonId::TSpinSingle) => "Tスピンシングル",
        Text::LessonName(LessonId::TSpinDouble) => "Tスピンダブル",
        Text::LessonName(LessonId::TSpinTriple) => "Tスピントリプル",
        Text::LessonName(LessonId::PerfectClear) => "パーフェクトクリア",
        Text::LessonName(LessonId::Tki) => "開幕TSD（TKI）",
        Text::LessonName(LessonId::PerfectClearOpener) => "開幕パフェ",
        Text::LessonTask(LessonId::Flat) => "穴を作らず、4段以内に6つのミノを置きましょう。",
        Text::LessonTask(LessonId::Well) => "右端の1列を空けて積み、Iミノを縦に入れて4ラインを一度に消しましょう。",
        Text::LessonTask(LessonId::Hold) => {
            "Iミノはいったんホールド。Oミノを置いてから取り出して、4ライン消しを決めましょう。"
        }
        Text::LessonTask(LessonId::Tuck) => {
            "Lミノを右に1列動かし、ソフトドロップで下まで降ろし、左にずらして屋根の下に入れ、ドロップしましょう。"
        }
        Text::LessonTask(LessonId::TSpinSingle) => {
            "Tミノを右回転し、ソフトドロップで穴に降ろし、もう一度右回転して、ドロップしましょう。"
        }
        Text::LessonTask(LessonId::TSpinDouble) => "Jミノで屋根を付け、Tミノを回転入れして2ライン消しましょう。",
        Text::LessonTask(LessonId::TSpinTriple) => {
            "Tミノをそのままソフトドロップし、左にずらして屋根の下に入れ、右回転で穴に落とし込んで、ドロップしましょう。"
        }
        Text::LessonTask(LessonId::PerfectClear) => "5つのミノで2段をぴったり埋めて、パフェを取りましょう。",
        Text::LessonTask(LessonId::Tki) => {
            "Iミノを中央に寝かせ、ガイドどおりに積みましょう。1巡目でTスピンダブルが打てます。"
        }
        Text::LessonTask(LessonId::PerfectClearOpener) => {
            "左右に土台を組み、Iミノはホールドします。2巡目のJミノをZミノの下に横入れし、Tミノと2本のIミノでパフェを取りましょう。"
        }

        Text::RuleGroup(RuleGroup::Board) => "盤面とミノ",
        Text::RuleGroup(RuleGroup::Speed) => "速さ",
        Text::RuleGroup(RuleGroup::Locking) => "固定",
        Text::RuleGroup(RuleGroup::Levels) => "スコアとレベル",
        Text::RuleGroup(RuleGroup::Attack) => "火力とおじゃま",
        Text::RuleGroup(RuleGroup::StartAndEnd) => "開始と終了",
        Text::Handling(HandlingField::Das) => "DAS（横タメ）",
        Text::Handling(HandlingField::Arr) => "ARR（連続移動の間隔）",
        Text::Handling(HandlingField::SoftDrop) => "ソフトドロップ速度",
        Text::Handling(HandlingField::DasCut) => "DAS カット（回転・出現後）",
        Text::Handling(HandlingField::RechargeDas) => "方向転換で DAS をためなおす",
        Text::Handling(HandlingField::DropGuard) => "自然固定直後のハードドロップを無視",
        Text::Handling(HandlingField::InitialActions) => "先行回転・先行ホールド",
        Text::Handling(HandlingField::SrsPlus) => "Iミノに SRS+ を使う",
        Text::Setting(Setting::Ghost) => "ゴースト",
        Text::Setting(Setting::Grid) => "グリッド",
        Text::Setting(Setting::Previews) => "ネクストの数",
        Text::Setting(Setting::Countdown) => "カウントダウン",
        Text::Setting(Setting::ShowPieces) => "ミノ数",
        Text::Setting(Setting::ShowPps) => "ミノ/秒（PPS）",
        Text::Setting(Setting::ShowKpp) => "キー/ミノ（KPP）",
        Text::Setting(Setting::ShowApm) => "火力と火力/分（APM）",
        Text::Setting(Setting::ShowFaults) => "最適化ミス",
        Text::Setting(Setting::ShowClears) => "消去の内訳",
        Text::Setting(Setting::Language) => "言語",
        Text::Setting(Setting::Theme) => "テーマ",
        Text::Setting(Setting::Skin) => "スキン",
        Text::Setting(Setting::Marks) => "色覚サポート（模様）",
        Text::Setting(Setting::Effects) => "エフェクト",
        Text::Setting(Setting::Danger) => "ピンチの警告",
        Text::Setting(Setting::ColourI) => "Iミノの色",
        Text::Setting(Setting::ColourO) => "Oミノの色",
        Text::Setting(Setting::ColourT) => "Tミノの色",
        Text::Setting(Setting::ColourL) => "Lミノの色",
        Text::Setting(Setting::ColourJ) => "Jミノの色",
        Text::Setting(Setting::ColourS) => "Sミノの色",
        Text::Setting(Setting::ColourZ) => "Zミノの色",
        Text::Setting(Setting::Volume) => "効果音",
        Text::Setting(Setting::Music) => "BGM",
        Text::Setting(Setting::Mute) => "ミュート",
        Text::Setting(Setting::Touch) => "操作方法",
        Text::Setting(Setting::LeftHanded) => "左右反転（左利き）",
        Text::Setting(Setting::PadSize) => "ボタンの大きさ",
        Text::Setting(Setting::Vibration) => "振動",
        Text::Setting(Setting::Narration) => "ゲームを読み上げる",
        Text::Setting(Setting::NoGravity) => "新しいゲームで自然落下をなくす",
        Text::Setting(Setting::VersusRules) => "対戦のルール",
        Text::Setting(Setting::FriendsGame) => "友だちと遊ぶモード",
        Text::Setting(Setting::BotLevel) => "ボットの強さ",
        Text::Setting(Setting::BotSpeed) => "ボットの速さ",
        Text::Setting(Setting::FirstTo) => "先取本数",
        Text::Rule(Rule::Width) => "横幅",
        Text::Rule(Rule::Height) => "高さ",
        Text::Rule(Rule::Kicks) => "壁蹴り",
        Text::Rule(Rule::Randomizer) => "ツモ",
        Text::Rule(Rule::Hold) => "ホールド",
        Text::Rule(Rule::Previews) => "ネクストの数",
        Text::Rule(Rule::Ghost) => "ゴースト",
        Text::Rule(Rule::Gravity) => "落下速度",
        Text::Rule(Rule::Fall) => "一定の加速：レベル1の落下間隔",
        Text::Rule(Rule::FallStep) => "一定の加速：レベルごとの短縮",
        Text::Rule(Rule::FallMin) => "一定の加速：最短の落下間隔",
        Text::Rule(Rule::Locking) => "固定",
        Text::Rule(Rule::LockDelay) => "遊び時間",
        Text::Rule(Rule::LockResets) => "遊び時間のリセット回数",
        Text::Rule(Rule::EntryDelay) => "出現待ち時間",
        Text::Rule(Rule::ClearDelay) => "ライン消去時間",
        Text::Rule(Rule::Scoring) => "得点",
        Text::Rule(Rule::Level) => "開始レベル",
        Text::Rule(Rule::Levelling) => "レベルアップの条件",
        Text::Rule(Rule::LevelEvery) => "レベルアップの間隔",
        Text::Rule(Rule::LevelWaits) => "レベルを 1 から数える",
        Text::Rule(Rule::Goal) => "ゴール",
        Text::Rule(Rule::Target) => "目標",
        Text::Rule(Rule::TopOut) => "窒息したとき",
        Text::Rule(Rule::Countdown) => "カウントダウン",

        Text::Rule(Rule::GarbageEvery) => "おじゃまの間隔（0 でなし）",
        Text::Rule(Rule::GarbageQuickens) => "おじゃまが次第に速くなる",
        Text::Setting(Setting::HintAim) => "ヒントの方針",
        Text::Setting(Setting::RestartOnFault) => "最適化ミスでスプリントをやり直す",
        Text::BrowserLanguage => "ブラウザに合わせる",
        Text::Rule(Rule::Spins) => "スピン",
        Text::Rule(Rule::BackToBack) => "Back-to-Back",
        Text::Rule(Rule::Combos) => "REN",
        Text::Rule(Rule::PerfectClears) => "パーフェクトクリアの火力",
        Text::Rule(Rule::GarbageBonus) => "4ライン消しやスピンでおじゃまを消すと +1",
        Text::Rule(Rule::OpeningPieces) => "相殺が2倍になる序盤のミノ数",
        Text::Rule(Rule::GarbageTravel) => "おじゃまが届くまでの時間",
        Text::Rule(Rule::GarbageCap) => "一度にせり上がる段数の上限",
        Text::Rule(Rule::LateGravity) => "落下が速くなり始める時間",
        Text::Rule(Rule::LateAttack) => "火力が増え始める時間",
        Text::Ruleset(Ruleset::Standard) => "標準",
        Text::Ruleset(Ruleset::League) => "リーグ",
        Text::Spins(Spins::T) => "Tミノのみ",
        Text::Spins(Spins::All) => "すべてのミノ",
        Text::BackToBackKind(BackToBack::Bonus) => "+1",
        Text::BackToBackKind(BackToBack::Surge) => "+1 とサージ",
        Text::BackToBackKind(BackToBack::Chain) => "続くほど増える",
        Text::Combos(Combos::Table) => "加算",
        Text::Combos(Combos::Multiplier) => "倍率",
        Text::PerfectClears(PerfectClears::Ten) => "合計 10",
        Text::PerfectClears(PerfectClears::PlusFive) => "+5",
        Text::PerfectClears(PerfectClears::PlusTen) => "+10",
        Text::HintAim(HintAim::Score) => "スコア",
        Text::HintAim(HintAim::Attack) => "火力",
        Text::HintAim(HintAim::Dig) => "掘り",
        Text::Theme(Theme::System) => "システムに合わせる",
        Text::Theme(Theme::Dark) => "ダーク",
        Text::Theme(Theme::Light) => "ライト",
        Text::Theme(Theme::Contrast) => "ハイコントラスト",
        Text::Skin(Skin::Glaze) => "つや",
        Text::Skin(Skin::Connected) => "つながり",
        Text::Skin(Skin::Neon) => "ネオン",
        Text::Skin(Skin::Retro) => "レトロ",
        Text::Skin(Skin::Flat) => "フラット",
        Text::Touch(Touch::Pad) => "ボタン",
        Text::Touch(Touch::Gestures) => "ジェスチャー",
        Text::Randomizer(Randomizer::Bag) => "7種1巡",
        Text::Randomizer(Randomizer::Uniform) => "完全ランダム",
        Text::GravityKind(Gravity::Curve) => "標準",
        Text::GravityKind(Gravity::Linear) => "一定の加速",
        Text::GravityKind(Gravity::Off) => "なし",
        Text::Locking(Locking::Delay) => "遊び時間の後",
        Text::Locking(Locking::FailedFall) => "落下できないとき",
        Text::Locking(Locking::Manual) => "ハードドロップのみ",
        Text::Scoring(Scoring::Clears) => "ライン消去",
        Text::Scoring(Scoring::Pieces) => "置いたミノ",
        Text::Levelling(Levelling::Lines) => "ライン数",
        Text::Levelling(Levelling::Pieces) => "ミノ数",
        Text::Levelling(Levelling::Never) => "なし",
        Text::Goal(Goal::None) => "なし",
        Text::Goal(Goal::Lines) => "ライン数",
        Text::Goal(Goal::Seconds) => "秒数",
        Text::Goal(Goal::Garbage) => "おじゃまの段数",
        Text::AfterTopOut(AfterTopOut::End) => "ゲームオーバー",
        Text::AfterTopOut(AfterTopOut::Wipe) => "盤面を消して続行",
        Text::AfterTopOut(AfterTopOut::Restart) => "新しいゲームを開始",
    }
}

fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Lines { count } => format!("{count}ライン"),
        Phrase::Rows { count } => format!("{count}段"),
        Phrase::BotLevel { level } => format!("ボット Lv.{level}"),
        Phrase::SprintSummary { lines } => format!("{lines}のタイムアタック"),
        Phrase::StartingLevel { level } => format!("レベル{level}から"),
        Phrase::BotSpeed { speed } => format!("{speed} ミノ/秒"),
        Phrase::FirstTo { wins } => format!("{wins}本先取"),
        Phrase::Seed { seed } => format!("シード {seed}"),
        Phrase::HelpKeys { sideways, rotate, drop } => {
            format!("{sideways} で移動、{rotate} で回転、{drop} でドロップ。")
        }
        Phrase::HelpStart { key } => format!("{key} で開始。"),
        Phrase::HelpReplay { pause, step, restart } => {
            format!("{pause} で再生／停止、{step} で1手ずつ移動、{restart} で最初から。")
        }
        Phrase::HelpNarration { keys } => format!(
            "{keys} キーでミノ・列の高さ・ホールド・ネクストを読み上げます。プレイ中はスクリーンリーダーのブラウズモードをオフにしてください。"
        ),
        Phrase::DailyOf { date } => format!("{date} のツモ順"),
        Phrase::CustomRules { id } => format!("ルール {id}"),

        Phrase::TSpin { size } => format!("Tスピン{size}", size = size_after_spin(size)),
        Phrase::MiniTSpin { size } => format!("Tスピンミニ{size}", size = size_after_spin(size)),
        Phrase::PieceSpin { piece, size } => format!("{piece}スピン{size}", size = size_after_spin(size)),
        Phrase::Surge { lines } => format!("サージ +{lines}"),
        Phrase::Combo { count } => format!("{count} REN"),
        Phrase::Best { result } => format!("自己ベスト：{result}"),
        Phrase::FaultMarks { count } => format!("赤い印は最適化ミス：{count}回"),

        Phrase::Reviewing { piece, total } => format!("解析中 {piece} / {total}"),
        Phrase::PieceGrade { piece, grade } => format!("{piece}手目：{grade}"),
        Phrase::HabitHolds { holds, pieces, missed } => {
            format!("ホールドは {pieces} 手中 {holds} 回で、{missed} 手はホールドした方が良い局面でした。")
        }
        Phrase::HabitBurns { burnt, lines } => {
            format!("{lines} ライン中 {burnt} ラインを、得の少ない 1〜3 ライン消しで削りました。")
        }
        Phrase::HabitMisdrops { count, pieces, reason } => {
            format!("{pieces} 手中 {count} 手が悪手以下で、最も多いのは「{reason}」です。")
        }
        Phrase::HabitFinesse { faults, keys } => format!("最適化ミス {faults} 回で、キー入力が {keys} 回増えました。"),
        Phrase::HabitSlow { count, lost, usual } => {
            format!("普段は 1 手 {usual} 秒ですが、遅かった {count} 手で {lost} 秒を失いました。")
        }
        Phrase::BookMove { name } => format!("定石：{name}"),
        Phrase::FinesseFault { presses, fewest } => {
            format!("最適化ミス：ドロップまで {fewest} 回で済むところ、{presses} 回押しました。")
        }
        Phrase::PieceTime { piece, seconds } => format!("{piece} 手目：{seconds} 秒"),
        Phrase::Restarted { piece, keys } => format!("最適化ミスのためやり直しです。その {piece} の最短手順：{keys}"),
        Phrase::PractiseDrill { drill } => format!("練習：{drill}"),
        Phrase::MissedTSpin { size } => format!("Tスピン{size}を逃しました。", size = size_after_spin(size)),
        Phrase::HoldFirst { piece } => format!("先にホールドして、{piece}ミノを置きます。"),
        Phrase::Place { piece } => format!("{piece}ミノを図の位置に置きます。"),
        Phrase::Puzzle { number, total } => format!("復習 {number} / {total}"),
        Phrase::ChanceResult { percent, solvable, total } => format!("{percent}（{solvable} / {total} 通り）"),
        Phrase::ChanceCounted { queues, hold } => format!("ツモ順 {queues}、ホールド {hold} で計算（180度回転なし）。"),
        Phrase::ChanceUndecided { count } => format!("{count} 通りは判定できませんでした。"),
        Phrase::Solution { number, solutions, piece, pieces } => {
            format!("解 {number} / {solutions}、{piece} / {pieces} 手目")
        }

        Phrase::WithinPieces { task, pieces } => format!("{pieces} 手以内に{task}。"),
        Phrase::TaskSpin { size } => format!("Tスピン{size}を決めましょう", size = size_after_spin(size)),
        Phrase::TaskClear { lines } => format!("{lines}を消しましょう"),
        Phrase::TaskDig { rows } => format!("おじゃまを {rows}掘りましょう"),
        Phrase::TaskLower { rows } => format!("地形の最上段を {rows}下げましょう"),
        Phrase::PuzzleRated { rating } => format!("問題のレート {rating}"),
        Phrase::Streak { days } => format!("{days} 日連続"),
        Phrase::MistakesDue { count } => format!("ミス {count} 問"),
        Phrase::BagShare { percent } => format!("1 巡目の {percent} で組めます"),
        Phrase::InARow { count } => format!("{count} 問連続正解"),
        Phrase::Times { count } => format!("{count} 回"),
        Phrase::InLastReviews { count } => format!("直近 {count} 回までの解析から数えています。"),
        Phrase::RecentFaults { count } => format!("最近のミス {count} 回"),
        Phrase::Cell { column, row, content } => format!("{column}列目、{row}段目：{content}"),
        Phrase::Page { number, total } => format!("{number} / {total} ページ"),
        Phrase::NumberedLesson { number, name } => format!("第{number}回　{name}"),
        Phrase::Rank { rank } => format!("#{rank}"),
        Phrase::Progress { games } => format!("{games} ゲームの推移"),

        Phrase::Frames { count } => format!("{count} フレーム"),
        Phrase::AddKey { command } => format!("{command} のキーを追加"),
        Phrase::RemoveKey { key, command } => format!("{key} を {command} から外す"),
        Phrase::WonBy { name } => format!("{name} の勝ち"),
        Phrase::OwnControls { name } => format!("{name} のキーと操作感"),
        Phrase::HelpOwnKeys { sideways, soft, drop, rotate, hold } => {
            format!("{sideways} 移動、{soft} 下、{drop} ドロップ、{rotate} 回転、{hold} ホールド")
        }
        Phrase::Conflict { key, command } => format!("{key} は「{command}」にも割り当てられています。"),
        Phrase::PadAxis { name } => format!("パッド 軸 {name}"),
        Phrase::PadButton { name } => format!("パッド {name}"),

        Phrase::SayColumns { first, last } => format!("{first}列目から{last}列目"),
        Phrase::SayColumn { column } => format!("{column}列目"),
        Phrase::SayLanding { row } => format!("{row}段目に着地"),
        Phrase::SayClears { lines } => format!("{lines}ライン消去"),
        Phrase::SayCleared { lines } => format!("{lines}ライン消しました"),
        Phrase::SayIncoming { lines } => format!("おじゃま予告：{lines}段"),
        Phrase::SayTarget { placement } => format!("目標：{placement}"),
        Phrase::SayHeights { heights } => format!("高さ：{heights}"),
        Phrase::SayHold { piece } => format!("ホールド：{piece}"),
        Phrase::SayQueue { pieces } => format!("ネクスト：{pieces}"),

        Phrase::UnknownPage { page } => format!("「{page}」というページはありません。"),
        Phrase::UnknownParameter { name } => format!("このページに「{name}」というパラメータはありません。"),
        Phrase::RepeatedParameter { name } => format!("リンクの「{name}」に、異なる値が2つ指定されています。"),
        Phrase::BadValue { name, value, allowed } => {
            format!("リンクの {name} に「{value}」は使えません。使える値：{allowed}。")
        }
        Phrase::Range { min, max } => format!("{min}〜{max}"),
        Phrase::NewerFormat { version } => {
            format!("新しいバージョンの Wallkick のデータです（形式 {version}）。再読み込みして更新してください。")
        }
        Phrase::ReplayText { megabytes } => format!("リプレイが大きすぎます。上限は {megabytes} MB です。"),
        Phrase::ReplayInputs { inputs } => format!("リプレイの入力が多すぎます。上限は {inputs} 入力です。"),
        Phrase::ReplayHours { hours } => format!("リプレイが長すぎます。上限は {hours} 時間です。"),
        Phrase::ImportBytes { megabytes } => format!("ファイルが大きすぎます。上限は {megabytes} MB です。"),
        Phrase::ImportGames { games } => format!("ファイルのゲームが多すぎます。上限は {games} 件です。"),
        Phrase::ImportSettings { settings } => format!("ファイルの設定が多すぎます。上限は {settings} 件です。"),
        Phrase::ImportMalformed { line } => format!("ファイルの {line} 行目が壊れています。"),
        Phrase::ImportSetting { name } => format!("ファイルの設定「{name}」が正しくありません。"),
        Phrase::ImportReview { number } => format!("ファイルの {number} 番目のゲームの解析が壊れています。"),
        Phrase::TetrioRounds { rounds } => format!("ラウンド数が {rounds} を超えています。"),
        Phrase::TetrioHours { hours } => format!("各盤面のプレイ時間の合計が {hours} 時間を超えています。"),
        Phrase::TetrioVersion { version } => {
            format!("TETR.IO の形式のバージョン {version} のリプレイです。読み込めるのはバージョン 1 です。")
        }
        Phrase::TetrioSetting { setting } => format!("ファイルの {setting} は使えない値です。何も変更していません。"),
        Phrase::GameRefused { cause } => format!("このゲームは表示できません。{cause}"),
        Phrase::RoundRefused { round, cause } => format!("ラウンド {round} は表示できません。{cause}"),
        Phrase::RefusedOption { option } => format!("Wallkick が対応していないオプション {option} が使われています。"),
        Phrase::RefusedPlayers { players } => {
            format!("対応しているのは2人の対戦だけですが、このラウンドは {players} 人です。")
        }
        Phrase::RefusedDiffers { figure } => format!("再現した結果がファイルの記録と一致しません（{figure}）。"),
        Phrase::UnknownOptions { names } => format!("Wallkick が知らないオプションがあります: {names}。"),
        Phrase::RoundResult { round, result } => format!("ラウンド {round}: {result}"),
        Phrase::ImportGame { number, cause } => format!("ファイルの {number} 番目のゲーム：{cause}"),
        Phrase::Imported { games } => format!("インポートしました。追加したゲーム：{games} 件。"),
        Phrase::ImportedUnsaved { games } => format!(
            "ストレージが使えないか一杯のため、インポートした内容はこのページを閉じると消えます。追加したゲーム：{games} 件。"
        ),
        Phrase::LeftOutOfExport { games } => {
            format!("リプレイを読み込めなかったため、{games} 件のゲームはエクスポートに含まれません。")
        }
        Phrase::ExportInParts { files } => {
            format!("1つではインポートできない量のため、{files} 個のファイルに分けました。すべて保存してください。")
        }
        Phrase::LeftOutOfImport { games } => format!(
            "同じモードのゲームが中断中のため、中断中のゲーム {games} 件は取り込みませんでした。終えてから、もう一度インポートしてください。"
        ),
        Phrase::DeletedGames { games } => format!("{games} 件のゲームを削除しました。"),
        Phrase::FumenVersion { version } => {
            format!("テト譜のバージョン {version} は読めません。115 と 110 に対応しています。")
        }
        Phrase::FumenCharacter { found, at } => format!("テト譜に不正な文字「{found}」があります（{at} 文字目）。"),
        Phrase::FumenCut { page } => format!("テト譜が {page} ページ目で切れています。"),
        Phrase::FumenDamaged { part, page, at } => {
            format!("テト譜の{part}が壊れています（{page} ページ目、{at} 文字目）。")
        }
        Phrase::FumenTooLong { characters } => format!("テト譜が長すぎます。上限は {characters} 文字です。"),
        Phrase::FumenTooManyPages { pages } => format!("テト譜のページが多すぎます。上限は {pages} ページです。"),
        Phrase::FumenCommentTooLong { page } => {
            format!("{page} ページ目のコメントが、テト譜に入る長さを超えています。")
        }
        Phrase::FumenWidth { width } => format!("テト譜は横10列専用です。この盤面は {width} 列あります。"),
        Phrase::FumenHeight { page } => format!("テト譜は23段までです。{page} ページ目で超えています。"),
        Phrase::PatternUnexpected { found, at } => format!("ツモ順に不正な文字「{found}」があります（{at} 文字目）。"),
        Phrase::PatternUnclosed { at } => format!("ツモ順の {at} 文字目の括弧が閉じていません。"),
        Phrase::PatternEmpty { at } => format!("ツモ順の {at} 文字目の括弧に、選べるミノがありません。"),
        Phrase::PatternRepeated { at } => format!("ツモ順の {at} 文字目のミノが括弧内で重複しています。"),
        Phrase::PatternCount { at, most } => format!("ツモ順の {at} 文字目の p には 1〜{most} の数が必要です。"),
        Phrase::PatternTooLong { characters } => format!("ツモ順が長すぎます。上限は {characters} 文字です。"),
        Phrase::PatternTooManyPieces { pieces } => format!("ツモ順が長すぎます。上限は {pieces} 個です。"),
        Phrase::ClearTooHigh { rows } => format!("パフェ探索は6段までです。現在は {rows} 段あります。"),
        Phrase::ClearCellCount { cells } => format!("この {cells} マスの地形は、6段以内では埋めきれません。"),
        Phrase::TooManyQueues { limit } => format!("ツモ順が多すぎます。上限は {limit} 通りです。"),
        Phrase::Damaged { keys } => format!(
            "保存データの一部を読み込めません（破損、または新しいバージョンのデータ）。削除せずに残してあります：{keys}"
        ),
    }
}

fn size_after_spin(size: Option<ClearSize>) -> &'static str {
    size.map_or("", |size| text(Text::ClearSize(size)))
}

pub fn room_text(key: RoomText) -> &'static str {
    match key {
        RoomText::Join => "参加する",
        RoomText::JoinTitle => "ルームに参加",
        RoomText::YourName => "あなたの名前",
        RoomText::NameHelp => "ルームのリンクを持つ人にだけ表示されます。",
        RoomText::LeavesOther => "いま入っているルームからは退出します。",
        RoomText::Invite => "招待",
        RoomText::InviteHelp => "リンクを友だちに送ってください。リンクがあれば誰でも入れます。",
        RoomText::Members => "メンバー",
        RoomText::Host => "ホスト",
        RoomText::Watching => "観戦",
        RoomText::NextGame => "次のゲーム",
        RoomText::Bots => "ボット",
        RoomText::Rematch => "再戦",
        RoomText::OnlyWatch => "観戦だけにする",
        RoomText::NeedsTwo => "ふたり以上で始められます。友だちを招待するか、ボットを追加してください。",
        RoomText::WaitingForHost => "ホストがゲームを開始します。",
        RoomText::SeatsTaken => "8席すべて埋まっているため、観戦になります。",
        RoomText::UnderWay => "ゲームが進行中です。",
        RoomText::Connecting => "接続しています…",
        RoomText::Leave => "ルームを出る",
        RoomText::CloseRoom => "ルームを閉じる",
        RoomText::OpenAnother => "新しいルームを作る",
        RoomText::NextPlayer => "次の人",
        RoomText::InviteCut => "招待リンクが途中で切れています。リンク全体を送ってもらってください。",
        RoomText::InviteAltered => "招待リンクの文字が間違っています。もう一度送ってもらってください。",
        RoomText::OtherRelay => {
            "この招待は、このサイトでは使われていないリレー用です。招待元のサイトで開いてください。"
        }
        RoomText::RelayDown => "リレーに接続できません。リレーが停止しているか、オフラインです。再接続しています…",
        RoomText::NoHost => {
            "ホストから応答がありません。ルームが閉じられたか、ホストのページが休止中かもしれません。接続を続けています…"
        }
        RoomText::Full => "ルームは満員です（定員16人）。誰かが退出すると入れます。",
        RoomText::OtherBuild => {
            "ホストの Wallkick はバージョンが異なります。ふたりとも再読み込みして更新し、新しいルームを使ってください。"
        }
        RoomText::OtherTab => "このルームは別のタブで開かれ、そちらに切り替わりました。",
        RoomText::HostLeft => "ホストが退出したため、ルームは閉じられます。進行中のラウンドは最後まで続きます。",
    }
}

//! The games that a command is given: in links, codes, files, folders and zips. They are worked on by every core.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use formats::unpack::{MAX_FILE_BYTES, unpack};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use walkdir::WalkDir;
use wallkick::i18n::Language::English;
use wallkick::i18n::format;
use wallkick::profile::Item;
use wallkick::reading::ReadError;

use crate::input::{Game, Input, Output};

/// So many files or games are in memory at once for each core, unless they are larger than this together.
const BATCH_PER_CORE: usize = 8;
const BATCH_BYTES: usize = 64_000_000;
/// A link or a code is named by its start.
const NAME_CHARS: usize = 60;

#[derive(clap::Args)]
pub struct Sources {
    /// A replay's link or code, a fumen, or the path of a file, a folder or a zip of any games that the page opens
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<String>,
}

/// Turns each game into a result, and hands those on in the order of the sources.
struct Run<'a, T> {
    work: &'a (dyn Fn(Game) -> Result<T, String> + Sync),
    take: &'a mut dyn FnMut(T) -> io::Result<()>,
    batch: Vec<Input>,
    bar: ProgressBar,
    is_alone: bool,
    refused: usize,
    settings: Vec<Item>,
}

/// What was left over from a run.
pub struct Summary {
    refused: usize,
    /// Those of any exports.
    pub settings: Vec<Item>,
}

impl Summary {
    pub fn outcome(&self) -> crate::Outcome {
        if self.refused == 0 { Ok(()) } else { Err(Box::new(crate::Reported)) }
    }
}

impl Sources {
    /// A source that is refused is reported, and the rest go on.
    pub fn run<T: Send>(
        &self,
        work: impl Fn(Game) -> Result<T, String> + Sync,
        mut take: impl FnMut(T) -> io::Result<()>,
    ) -> io::Result<Summary> {
        let names = Vec::from_iter(self.sources.iter().flat_map(|source| files_in(source)));
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").expect("the template is sound");
        let bar = ProgressBar::new(names.len() as u64).with_style(style);
        let is_alone = names.len() == 1;
        let mut run =
            Run { work: &work, take: &mut take, batch: Vec::new(), bar, is_alone, refused: 0, settings: Vec::new() };
        let finished = names.iter().try_for_each(|name| run.add_source(name)).and_then(|()| run.finish_batch());
        run.bar.finish_and_clear();
        finished?;
        if names.is_empty() {
            crate::report(format_args!("error: that folder holds no files"));
            run.refused += 1;
        }
        Ok(Summary { refused: run.refused, settings: run.settings })
    }
}

/// The files in a folder, but for hidden ones. Anything else stands for itself.
fn files_in(source: &str) -> Vec<String> {
    if !Path::new(source).is_dir() {
        return vec![source.to_owned()];
    }
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(source).sort_by_file_name().into_iter().filter_entry(is_shown);
    let paths = entries.filter_map(|entry| {
        entry.map_or_else(|error| error.path().map(Path::to_owned), |it| it.path().is_file().then(|| it.into_path()))
    });
    paths.map(|path| path.to_string_lossy().into_owned()).collect()
}

/// A file's bytes, as far as they can be within the limit, and its date.
fn read_file(file: File) -> io::Result<(Vec<u8>, u64)> {
    let modified = file.metadata()?.modified()?.duration_since(std::time::UNIX_EPOCH).unwrap_or_default();
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes, modified.as_millis() as u64))
}

/// Control characters in a name could steer the terminal.
fn printable(name: &str) -> String {
    name.replace(char::is_control, "\u{fffd}")
}

impl<T: Send> Run<'_, T> {
    fn add_source(&mut self, source: &str) -> io::Result<()> {
        let input = |name: &str, date, contents| Input {
            name: printable(name),
            date,
            contents,
            record: None,
            no_such_file: None,
        };
        let (bytes, date) = match File::open(source).map(read_file) {
            Ok(Ok(file)) => file,
            Ok(Err(error)) => return self.add(input(source, 0, Err(error.to_string()))),
            Err(error) => {
                let name: String = source.trim().chars().take(NAME_CHARS).collect();
                return self.add(Input { no_such_file: Some(error.to_string()), ..input(&name, 0, Ok(source.into())) });
            }
        };
        let mut added = Ok(());
        let mut count = 0;
        unpack(source, &bytes, &mut |name, unpacked| {
            self.is_alone &= name == source;
            self.bar.inc_length(u64::from(count > 0));
            count += 1;
            let contents =
                unpacked.map(<[u8]>::to_vec).map_err(|error| format::read_error(English, &ReadError::Unpack(error)));
            if added.is_ok() {
                added = self.add(input(name, date, contents));
            }
        });
        if count == 0 {
            return self.add(input(source, date, Err("that zip holds no files".to_owned())));
        }
        added
    }

    fn add(&mut self, input: Input) -> io::Result<()> {
        self.batch.push(input);
        let bytes: usize = self.batch.iter().flat_map(|input| &input.contents).map(Vec::len).sum();
        let is_full = self.batch.len() >= BATCH_PER_CORE * rayon::current_num_threads() || bytes >= BATCH_BYTES;
        if is_full { self.finish_batch() } else { Ok(()) }
    }

    /// An export's games make batches of their own, which come before whatever follows it.
    fn finish_batch(&mut self) -> io::Result<()> {
        let (work, bar, is_alone) = (self.work, &self.bar, self.is_alone);
        let batch = std::mem::take(&mut self.batch).into_par_iter();
        let outputs: Vec<_> = batch.map(|input| input.outputs(is_alone, work)).inspect(|_| bar.inc(1)).collect();
        for output in outputs.into_iter().flatten() {
            match output {
                Output::Done(result) => self.bar.suspend(|| (self.take)(result))?,
                Output::Warning(line) => self.bar.suspend(|| crate::report(format_args!("{line}"))),
                Output::Refused(cause) => {
                    self.refused += 1;
                    self.bar.suspend(|| crate::report(format_args!("error: {cause}")));
                }
                Output::Export(settings, games) => {
                    self.is_alone = false;
                    self.settings.extend(settings);
                    self.bar.inc_length(games.len() as u64);
                    games.into_iter().try_for_each(|game| self.add(game))?;
                    self.finish_batch()?;
                }
            }
        }
        Ok(())
    }
}

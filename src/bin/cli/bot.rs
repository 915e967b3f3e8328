//! `bot`: one thread waits for lines while the other thinks.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use coach::tbp::{Bot, LONGEST_LINE, Response};

use crate::Outcome;

pub fn run() -> Outcome {
    let (sender, lines) = mpsc::sync_channel(16);
    thread::spawn(move || read_lines(&sender));
    let mut bot = Bot::default();
    let mut output = io::stdout();
    writeln!(output, "{}", Bot::greeting())?;
    for number in 1.. {
        let Some(line) = think_until_line(&mut bot, &lines) else { break };
        match bot.receive(&line?) {
            Ok(Response::Nothing) => {}
            Ok(Response::Reply(reply)) => writeln!(output, "{reply}")?,
            Ok(Response::Quit) => break,
            Err(error) => crate::report(format_args!("line {number}: {error}")),
        }
    }
    Ok(())
}

/// `None` at the end of the input.
fn think_until_line<T>(bot: &mut Bot, lines: &mpsc::Receiver<T>) -> Option<T> {
    loop {
        match lines.try_recv() {
            Err(mpsc::TryRecvError::Empty) if bot.think() => {}
            Err(_) => return lines.recv().ok(),
            Ok(line) => return Some(line),
        }
    }
}

fn read_lines(sender: &SyncSender<io::Result<String>>) {
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input).transpose() {
        if sender.send(line).is_err() {
            break;
        }
    }
}

/// Keeps only enough of an overlong line for the bot to refuse it.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

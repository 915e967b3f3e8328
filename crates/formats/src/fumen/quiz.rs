//! Quiz comments, `#Q=[hold](current)next`, which advance as their pieces lock.

use engine::Piece;

const MARK: &str = "#Q=";

#[derive(Clone, Debug)]
pub(super) struct Quiz {
    pub hold: Option<Piece>,
    /// The piece in play, then the coming ones.
    pub queue: Vec<Piece>,
    /// What follows the pieces: `;` and a comment, or another quiz, to show once they run out.
    pub rest: String,
}

impl Quiz {
    pub fn parse(comment: &str) -> Option<Quiz> {
        let mut text = comment.strip_prefix(MARK)?.to_owned();
        text.retain(|letter| !letter.is_ascii_whitespace() && letter != '\u{3000}');
        let (mut hold, text) = leading_piece(text.strip_prefix('[')?);
        let (current, text) = leading_piece(text.strip_prefix("](")?);
        let mut rest = text.strip_prefix(')')?;
        let mut queue = Vec::from_iter(current);
        while let (Some(piece), after) = leading_piece(rest) {
            queue.push(piece);
            rest = after;
        }
        // With pieces to come but none in play, the held one is in play.
        if current.is_none()
            && !queue.is_empty()
            && let Some(held) = hold.take()
        {
            queue.insert(0, held);
        }
        Some(Quiz { hold, queue, rest: rest.to_owned() })
    }

    pub fn comment(&self) -> String {
        let letter = |piece: &Piece| piece.letter();
        let mut text = format!("{MARK}[");
        text.extend(self.hold.iter().map(letter));
        text.push_str("](");
        text.extend(self.queue.iter().take(1).map(letter));
        text.push(')');
        text.extend(self.queue.iter().skip(1).map(letter));
        text + &self.rest
    }

    /// The comment of the next page. A piece that the quiz cannot supply leaves it as it was.
    pub fn after(mut self, locked: Option<Piece>) -> String {
        if let (Some(&current), Some(_)) = (self.queue.first(), locked) {
            if locked == Some(current) {
                self.queue.remove(0);
            } else if locked == self.hold {
                self.hold = Some(self.queue.remove(0));
            } else if self.hold.is_none() && locked == self.queue.get(1).copied() {
                self.hold = Some(current);
                self.queue.drain(..2);
            }
        } else if locked == self.hold {
            self.hold = None;
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() {
            self.rest.strip_prefix(';').unwrap_or(&self.rest).to_owned()
        } else {
            self.comment()
        }
    }
}

fn leading_piece(text: &str) -> (Option<Piece>, &str) {
    let mut letters = text.chars();
    letters.next().and_then(Piece::from_letter).map_or((None, text), |piece| (Some(piece), letters.as_str()))
}

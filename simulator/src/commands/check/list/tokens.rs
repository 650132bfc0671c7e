//! The words, numbers and signs of a move list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(u64),
    /// A run of ASCII letters and underscores.
    Word(&'a [u8]),
    /// `->`, `→`, a dash, and the like.
    Arrow,
    /// A comma, semicolon or bar.
    Separator,
    FullStop,
    Colon,
    Equals,
    /// `(`, `[` or `{`.
    Open(u8),
    /// The opening bracket that this one closes.
    Close(u8),
    LineEnd,
    End,
    Other,
}

/// A place in the text and the token there. To backtrack, keep a copy.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    pub token: Token<'a>,
    pub line: u64,
    /// The text from the end of the previous token.
    pub text: &'a [u8],
    after_token: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8], line: u64) -> Self {
        let mut rest = text;
        loop {
            let (token, length) = scan(rest);
            rest = &rest[length..];
            if let Some(token) = token {
                return Self { token, line, text, after_token: rest };
            }
        }
    }

    /// Steps past the token and returns it.
    pub fn take(&mut self) -> Token<'a> {
        let token = self.token;
        *self = Self::new(self.after_token, self.line + u64::from(token == Token::LineEnd));
        token
    }

    /// Steps past the token if it is `wanted`.
    pub fn eat(&mut self, wanted: Token<'_>) -> bool {
        let found = self.token == wanted;
        if found {
            self.take();
        }
        found
    }

    /// Steps past the token if it is one of `words`, in either case.
    pub fn eat_word(&mut self, words: &[&str]) -> bool {
        let Token::Word(found) = self.token else { return false };
        words.iter().any(|word| found.eq_ignore_ascii_case(word.as_bytes())) && self.eat(self.token)
    }

    pub fn number(&mut self) -> Option<u64> {
        let Token::Number(number) = self.token else { return None };
        self.take();
        Some(number)
    }

    /// Runs `read`, and stays here if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.token, Token::LineEnd | Token::End)
    }

    /// How much text is left after the token.
    pub fn unseen(&self) -> usize {
        self.after_token.len()
    }

    pub fn rest_of_line(&self) -> &'a [u8] {
        &self.text[..line_length(self.text)]
    }

    pub fn skip_to_line_end(&mut self) {
        *self = Self::new(&self.text[line_length(self.text)..], self.line);
    }
}

fn line_length(text: &[u8]) -> usize {
    run(text, |byte| !matches!(byte, b'\n' | b'\r'))
}

fn run(text: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    text.iter().position(|&byte| !belongs(byte)).unwrap_or(text.len())
}

/// What `text` starts with and its length. Space, quotes, emphasis and comments are no token.
#[inline]
fn scan(text: &[u8]) -> (Option<Token<'_>>, usize) {
    let (token, length) = match text {
        [] => (Token::End, 0),
        [b'\r', b'\n', ..] => (Token::LineEnd, 2),
        [b'\n' | b'\r', ..] => (Token::LineEnd, 1),
        [b'`', b'`', b'`', ..] => return (None, code_fence(text)),
        [0x1b, b'[', ..] => return (None, colour_code(text)),
        [b' ' | b'\t' | b'"' | b'\'' | b'`' | b'*', ..] => return (None, 1),
        // `#3` and a spreadsheet's `#N/A` may stand for a move, so they are not comments.
        [b'#'] | [b'#', b' ' | b'#' | b'\t' | b'\n' | b'\r', ..] | [b'/', b'/', ..] => {
            return (None, line_length(text));
        }
        [b'0'..=b'9', ..] => number(text),
        [b'A'..=b'Z' | b'a'..=b'z', ..] => {
            let length = run(text, |byte| byte.is_ascii_alphabetic() || byte == b'_');
            (Token::Word(&text[..length]), length)
        }
        [b'-' | b'>', ..] | [b'=', b'=' | b'>', ..] => {
            (Token::Arrow, run(text, |byte| matches!(byte, b'-' | b'=' | b'>')))
        }
        [b',' | b';' | b'|', ..] => (Token::Separator, 1),
        [b'.', ..] => (Token::FullStop, 1),
        [b':', ..] => (Token::Colon, 1),
        [b'=', ..] => (Token::Equals, 1),
        [open @ (b'(' | b'[' | b'{'), ..] => (Token::Open(*open), 1),
        [b')', ..] => (Token::Close(b'('), 1),
        [b']', ..] => (Token::Close(b'['), 1),
        [b'}', ..] => (Token::Close(b'{'), 1),
        _ => return typeset(text),
    };
    (Some(token), length)
}

/// The length of a fence, with the name of its language if the line holds nothing else.
fn code_fence(text: &[u8]) -> usize {
    let named = 3 + run(&text[3..], |byte| byte.is_ascii_alphanumeric());
    let line = named + run(&text[named..], |byte| byte == b' ');
    if matches!(text.get(line), None | Some(b'\n' | b'\r')) { line } else { 3 }
}

/// A whole number, which a data frame may have written as `3.0` or `3.000e+00`.
fn number(text: &[u8]) -> (Token<'_>, usize) {
    let past_digits = |start: usize| start + run(&text[start..], |byte| byte.is_ascii_digit());
    let digits = past_digits(0);
    let mut length = digits;
    if let [b'.', b'0'..=b'9', ..] = text[length..] {
        length = past_digits(length + 1);
    }
    if let [b'e' | b'E', b'+', b'0'..=b'9', ..] = text[length..] {
        length = past_digits(length + 2);
    }
    let value = if length == digits {
        let append =
            |value: u64, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
        text[..digits].iter().try_fold(0, append)
    } else {
        let decimal = str::from_utf8(&text[..length]).ok().and_then(|text| text.parse().ok());
        decimal.filter(|value: &f64| value.fract() == 0.0).map(|value| value as u64)
    };
    (value.map_or(Token::Other, Token::Number), length)
}

/// The length of a terminal's colour code.
fn colour_code(text: &[u8]) -> usize {
    let end = 2 + run(&text[2..], |byte| byte.is_ascii_digit() || byte == b';');
    end + usize::from(text.get(end) == Some(&b'm'))
}

/// The signs that word processors and chat windows put in place of plain ones.
fn typeset(text: &[u8]) -> (Option<Token<'_>>, usize) {
    let first = text[..text.len().min(4)].utf8_chunks().next();
    let Some(sign) = first.and_then(|chunk| chunk.valid().chars().next()) else {
        return (Some(Token::Other), 1);
    };
    let token = match sign {
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '–' | '—' | '−' => Some(Token::Arrow),
        '‘' | '’' | '“' | '”' | '•' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => None,
        _ if sign.is_whitespace() => None,
        _ => Some(Token::Other),
    };
    (token, sign.len_utf8())
}

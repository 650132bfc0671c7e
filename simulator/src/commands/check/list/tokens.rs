//! The words, numbers and signs of a move list.

use logos::Logos;

/// Space, quotes, Markdown's marks and comments are no token.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(utf8 = false)]
#[logos(skip r#"[[\s--\r\n]"'`*‘’“”\u{fe0f}]+|##+ "#)]
#[logos(skip(r"(# |//)(?-u:[^\r\n])*", allow_greedy = true))]
pub enum Token {
    #[regex(r"[0-9]+(\.[0-9]+)?")]
    Number,
    /// Also bytes that are not UTF-8, which are most likely letters, and the `2//` of the position
    /// `3,2//1`, which begins no comment.
    #[regex(r"\p{Alphabetic}+|[0-9]+//")]
    Word,
    #[regex("[-=–—]*>+|[→⇒⟶➔➜➡]")]
    Arrow,
    #[regex("[-–—]")]
    Dash,
    #[regex("[,;|]")]
    Separator,
    #[token(".")]
    Stop,
    #[regex("[:=?]")]
    Colon,
    #[regex(r"[\[(]")]
    Open,
    #[regex(r"[\])]")]
    Close,
    #[regex(r"\r\n|\r|\n")]
    LineEnd,
    /// Any other character.
    #[regex(".", priority = 0)]
    Sign,
    End,
}

/// A place in the text, and the token there. To go back, keep a copy.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    pub token: Token,
    /// All the text from the start of the token.
    pub rest: &'a [u8],
    length: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut lexer = Token::lexer(text);
        let Some(token) = lexer.next() else {
            return Self { token: Token::End, rest: &[], length: 0 };
        };
        let span = lexer.span();
        Self { token: token.unwrap_or(Token::Word), rest: &text[span.start..], length: span.len() }
    }

    /// The token as it is written.
    pub fn text(&self) -> &'a [u8] {
        &self.rest[..self.length]
    }

    /// All the text after the token.
    pub fn after(&self) -> &'a [u8] {
        &self.rest[self.length..]
    }

    pub fn advance(&mut self) {
        *self = Self::new(self.after());
    }

    /// Passes the token if `is_wanted`, and says whether it did.
    pub fn eat_if(&mut self, is_wanted: bool) -> bool {
        if is_wanted {
            self.advance();
        }
        is_wanted
    }

    pub fn eat(&mut self, token: Token) -> bool {
        self.eat_if(self.token == token)
    }

    /// Passes any one of `words`, in either case.
    pub fn eat_word(&mut self, words: &[&str]) -> bool {
        self.eat_if(self.is_word(words))
    }

    pub fn is_word(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.as_bytes().eq_ignore_ascii_case(self.text()))
    }

    /// Passes all of `words` in order, or none.
    pub fn eat_phrase(&mut self, words: &[&str]) -> bool {
        self.attempt(|at| words.iter().all(|&word| at.eat_word(&[word])).then_some(())).is_some()
    }

    /// Passes a whole number. A data frame writes 3 as `3.0`.
    pub fn number(&mut self) -> Option<u32> {
        let digits = str::from_utf8(self.text()).ok().filter(|_| self.token == Token::Number)?;
        let number = digits.strip_suffix(".0").unwrap_or(digits).parse().ok()?;
        self.advance();
        Some(number)
    }

    /// Runs `read`, and stays in place if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub const fn at_line_end(&self) -> bool {
        matches!(self.token, Token::LineEnd | Token::End)
    }

    /// This place and each later one on the line.
    pub fn along_line(self) -> impl Iterator<Item = Self> {
        let places = std::iter::successors(Some(self), |at| Some(Self::new(at.after())));
        places.take_while(|at| !at.at_line_end())
    }

    /// Whether the rest of the line has no letter or digit, but for a comment.
    pub fn is_blank(self) -> bool {
        self.along_line().all(|at| !matches!(at.token, Token::Word | Token::Number))
    }
}

//! Sets of facts as bits, and what is known of a code.
//!
//! Each symbol has twelve bits: "it is in this position" for each of six positions, and then "the code has at least
//! so many of it" from one to six. Every count in a clue says how many of some such bits are true.

use std::ops::{BitAnd, BitOr, Sub};

use crate::game::{Claim, Code, Fact, MAX_LENGTH, Rules, SymbolNote, SymbolNotes};

pub type Bits = u128;

const BITS_OF_A_SYMBOL: u32 = 12;
const FIRST_OF_EACH_SYMBOL: Bits = 0x001_001_001_001_001_001_001_001_001_001;
pub const PLACES: Bits = FIRST_OF_EACH_SYMBOL * 0x03f;
pub const COPIES: Bits = FIRST_OF_EACH_SYMBOL * 0xfc0;
pub const FIRST_COPIES: Bits = FIRST_OF_EACH_SYMBOL * 0x040;

pub fn of_symbol(symbol: u8) -> Bits {
    0xfff << (BITS_OF_A_SYMBOL * u32::from(symbol))
}

pub fn in_position(position: u8) -> Bits {
    FIRST_OF_EACH_SYMBOL << position
}

/// The first `count` copies of every symbol.
pub fn copies_up_to(count: usize) -> Bits {
    FIRST_COPIES * ((1 << count.min(MAX_LENGTH)) - 1)
}

pub fn count(bits: Bits) -> usize {
    bits.count_ones() as usize
}

/// Gives each bit that is set, the lowest first.
pub fn each_bit(mut bits: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub fn symbol_of(bit: Bits) -> u8 {
    (bit.trailing_zeros() / BITS_OF_A_SYMBOL) as u8
}

/// The bits that are said to be true, and those said to be false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub yes: Bits,
    pub no: Bits,
}

impl Facts {
    pub const NONE: Self = Self { yes: 0, no: 0 };
    pub const ALL: Self = Self { yes: PLACES | COPIES, no: PLACES | COPIES };
    /// What a player writes down: which symbols are in or out, and where. The rest only leads to these.
    pub const NOTABLE: Self = Self { yes: PLACES | COPIES, no: FIRST_COPIES };

    pub fn yes(yes: Bits) -> Self {
        Self { yes, no: 0 }
    }

    pub fn no(no: Bits) -> Self {
        Self { yes: 0, no }
    }

    /// Gives the bits that these facts say anything about.
    pub fn bits(self) -> Bits {
        self.yes | self.no
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// Gives the facts one at a time, each before those that it implies.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let most_copies_first = each_bit((self.yes & COPIES).reverse_bits()).map(Bits::reverse_bits);
        let yes = each_bit(self.yes & PLACES).chain(most_copies_first).map(Self::yes);
        yes.chain(each_bit(self.no & COPIES).chain(each_bit(self.no & PLACES)).map(Self::no))
    }

    pub fn to_vec(self) -> Vec<Fact> {
        self.each().map(Self::first).collect()
    }

    /// Gives the first fact of the set, which must not be empty.
    pub fn first(self) -> Fact {
        let bit = if self.yes != 0 { self.yes } else { self.no };
        let claim = match ((bit.trailing_zeros() % BITS_OF_A_SYMBOL) as u8, self.yes != 0) {
            (position @ ..6, true) => Claim::At(position),
            (position @ ..6, false) => Claim::NotAt(position),
            (6, true) => Claim::Present,
            (6, false) => Claim::Absent,
            (offset, true) => Claim::AtLeast(offset - 5),
            (offset, false) => Claim::AtMost(offset - 6),
        };
        Fact { symbol: symbol_of(bit), claim }
    }
}

impl From<Fact> for Facts {
    fn from(Fact { symbol, claim }: Fact) -> Self {
        let bit = |offset: u8| of_symbol(symbol) & FIRST_OF_EACH_SYMBOL << offset;
        match claim {
            Claim::At(position) => Self::yes(bit(position)),
            Claim::NotAt(position) => Self::no(bit(position)),
            Claim::Present => Self::yes(bit(6)),
            Claim::Absent => Self::no(bit(6)),
            Claim::AtLeast(times) => Self::yes(bit(5 + times)),
            Claim::AtMost(times) => Self::no(bit(6 + times)),
        }
    }
}

impl<F: Into<Self>> FromIterator<F> for Facts {
    fn from_iter<I: IntoIterator<Item = F>>(facts: I) -> Self {
        facts.into_iter().fold(Self::NONE, |all, fact| all | fact.into())
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { yes: self.yes | other.yes, no: self.no | other.no }
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { yes: self.yes & other.yes, no: self.no & other.no }
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { yes: self.yes & !other.yes, no: self.no & !other.no }
    }
}

/// Facts, with all that goes without saying: a filled position holds nothing else, a symbol that is out is nowhere,
/// and one that is placed as often as it can occur is nowhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known(Facts);

impl Known {
    pub fn from_rules(rules: Rules) -> Self {
        let symbols = rules.symbols().map(of_symbol).fold(0, BitOr::bitor);
        let places = (0..rules.length() as u8).map(in_position).fold(0, BitOr::bitor);
        let copies = copies_up_to(if rules.secret_repeats() { rules.length() } else { 1 });
        Self(Facts::no(!(symbols & (places | copies))))
    }

    pub fn facts(self) -> Facts {
        self.0
    }

    pub fn includes(self, facts: Facts) -> bool {
        (facts - self.0).is_empty()
    }

    pub fn sure(self, bits: Bits) -> Bits {
        bits & self.0.yes
    }

    pub fn possible(self, bits: Bits) -> Bits {
        bits & !self.0.no
    }

    pub fn open(self, bits: Bits) -> Bits {
        bits & !(self.0.yes | self.0.no)
    }

    pub fn with(mut self, facts: Facts) -> Self {
        self.learn(facts);
        self
    }

    /// Those of the facts that are not known yet, and do not go without saying after the others.
    pub fn news(mut self, facts: Facts) -> Facts {
        self.learn(facts)
    }

    /// Returns the facts that were news. A fact that goes against what is known is passed over.
    pub fn learn(&mut self, facts: Facts) -> Facts {
        let mut news = Facts::NONE;
        if self.open(facts.bits()) == 0 {
            return news;
        }
        for fact in facts.each() {
            if self.open(fact.bits()) != 0 {
                self.add(fact);
                news = news | fact;
            }
        }
        news
    }

    fn add(&mut self, fact: Facts) {
        let bit = fact.bits();
        let symbol = of_symbol(symbol_of(bit));
        self.0 = self.0 | fact;
        match fact.first().claim {
            Claim::At(position) => self.0.no |= in_position(position) & !bit,
            Claim::NotAt(_) => {}
            Claim::Present | Claim::AtLeast(_) => self.0.yes |= symbol & COPIES & (bit - 1),
            Claim::Absent | Claim::AtMost(_) => self.0.no |= symbol & COPIES & !(bit - 1),
        }
        let placed = count(self.sure(symbol & PLACES));
        self.0.yes |= symbol & copies_up_to(placed);
        if count(self.possible(symbol & COPIES)) == placed {
            self.0.no |= self.open(symbol & PLACES);
        }
    }
}

/// What is known, as a player would note it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub places: [Option<u8>; MAX_LENGTH],
    pub symbols: SymbolNotes,
}

impl Summary {
    /// Gives the whole code, or `None` until every position is known.
    pub fn code(self, rules: Rules) -> Option<Code> {
        self.places[..rules.length()].iter().try_fold(Code::EMPTY, |code, &symbol| Some(code.with(symbol?)))
    }

    pub fn of(rules: Rules, facts: impl IntoIterator<Item = Fact>) -> Self {
        let known = Known::from_rules(rules).with(facts.into_iter().collect());
        let note = |symbol| match of_symbol(symbol) & FIRST_COPIES {
            bit if known.sure(bit) != 0 => SymbolNote::In,
            bit if known.possible(bit) == 0 => SymbolNote::Out,
            _ => SymbolNote::Unsure,
        };
        Self {
            places: std::array::from_fn(|at| each_bit(known.sure(in_position(at as u8))).next().map(symbol_of)),
            symbols: rules.symbols().fold(SymbolNotes::NONE, |notes, symbol| notes.with(symbol, note(symbol))),
        }
    }
}

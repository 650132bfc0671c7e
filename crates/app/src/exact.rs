//! Four-peg distances and deals, as far as this build's tables reach.

use hanoi_core::{Dealer, Distance, Error, PegCount, Position};

use crate::limits::{Game, MOST_DISKS};

const CAN_SEARCH: bool = cfg!(feature = "four-peg-search");

/// The largest four-peg deal whose distance is exact.
pub const MOST_FOUR_PEG_DEAL: u8 =
    if CAN_SEARCH { MOST_DISKS } else { Position::MAX_FOUR_PEG_DEAL };

pub fn deal(dealer: &mut Dealer, pegs: PegCount, disks: u8) -> Result<Position, Error> {
    #[cfg(feature = "four-peg-search")]
    return dealer.deal_searchable(pegs, disks);
    #[cfg(not(feature = "four-peg-search"))]
    dealer.deal(pegs, disks)
}

/// Whether [`refine`] has work to do, which takes a small chip some milliseconds.
pub fn needs_search(game: &Game) -> bool {
    CAN_SEARCH && game.minimum().exact().and(game.distance().exact()).is_none()
}

pub fn refine(game: &mut Game) {
    if needs_search(game) {
        search(game);
    }
}

/// Not inlined, so that the workspace is on the stack only during a search.
#[inline(never)]
fn search(_game: &mut Game) {
    #[cfg(feature = "four-peg-search")]
    _game.refine(&mut hanoi_core::FourPegSearch::new());
}

pub fn distance(position: Position) -> Distance {
    let Ok(mut game) = Game::new(position) else { return position.distance() };
    refine(&mut game);
    game.distance()
}

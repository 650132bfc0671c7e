//! The latest few entries of a history.

use core::mem;

use heapless::Vec;

/// Adds `entry` to a list that is in order of `time`. If the list is full the earliest entry goes,
/// which may be the new one.
pub fn insert<T, Time: Ord, const N: usize>(
    list: &mut Vec<T, N>,
    mut entry: T,
    time: impl Fn(&T) -> Time,
) {
    // The entry in hand changes places with each that it belongs beyond.
    if list.is_full() {
        for other in list.iter_mut().rev() {
            if time(other) < time(&entry) {
                mem::swap(other, &mut entry);
            }
        }
    } else {
        for other in list.iter_mut() {
            if time(other) > time(&entry) {
                mem::swap(other, &mut entry);
            }
        }
        let _ = list.push(entry);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn it_keeps_the_end_of_the_sorted_whole(mut times: std::vec::Vec<u8>) {
            let mut list = Vec::<u8, 8>::new();
            times.iter().for_each(|&time| insert(&mut list, time, |&time| time));
            times.sort();
            prop_assert_eq!(&list[..], &times[times.len().saturating_sub(8)..]);
        }
    }
}

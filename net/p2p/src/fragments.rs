//! Fits bundles of renet's packets into iroh's datagrams, which at first hold only 1,162 bytes.
//!
//! A longer bundle travels as two halves, and is lost if either is lost or if they change places.

use faracre_transport::packet::MAX_BUNDLE_BYTES;

const MAX_WHOLE_BUNDLE_BYTES: usize = 1100;
// A datagram starts with one of these bytes. A half then has the number of its bundle.
const WHOLE: u8 = 0;
const FIRST_HALF: u8 = 1;
const SECOND_HALF: u8 = 2;

#[derive(Default)]
pub struct Splitter {
    number: u8,
}

impl Splitter {
    pub fn split(&mut self, bundle: &[u8]) -> Vec<Vec<u8>> {
        if bundle.len() <= MAX_WHOLE_BUNDLE_BYTES {
            return vec![[&[WHOLE], bundle].concat()];
        }
        self.number = self.number.wrapping_add(1);
        let (first, second) = bundle.split_at(bundle.len() / 2);
        vec![[&[FIRST_HALF, self.number], first].concat(), [&[SECOND_HALF, self.number], second].concat()]
    }
}

#[derive(Default)]
pub struct Joiner {
    first_half: Option<(u8, Vec<u8>)>,
}

impl Joiner {
    /// Returns the bundle that this datagram completes, if any.
    pub fn join(&mut self, datagram: &[u8]) -> Option<Vec<u8>> {
        let bundle = match datagram {
            [WHOLE, bundle @ ..] => bundle.to_vec(),
            [FIRST_HALF, number, half @ ..] => {
                self.first_half = Some((*number, half.to_vec()));
                return None;
            }
            [SECOND_HALF, number, half @ ..] => {
                let (_, first) = self.first_half.take_if(|(awaited, _)| awaited == number)?;
                [&first, half].concat()
            }
            _ => return None,
        };
        (bundle.len() <= MAX_BUNDLE_BYTES).then_some(bundle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_of_any_length_fits_the_smallest_datagrams_and_arrives_whole() {
        let (mut splitter, mut joiner) = (Splitter::default(), Joiner::default());
        for length in 0..=MAX_BUNDLE_BYTES {
            let bundle: Vec<_> = (0..length).map(|index| (index % 251) as u8).collect();
            let datagrams = splitter.split(&bundle);
            assert!(datagrams.iter().all(|datagram| datagram.len() <= 1162));
            let arrived: Vec<_> = datagrams.iter().filter_map(|datagram| joiner.join(datagram)).collect();
            assert_eq!(arrived, [bundle]);
        }
    }

    #[test]
    fn halves_of_different_bundles_are_never_joined_and_nonsense_is_dropped() {
        let (mut splitter, mut joiner) = (Splitter::default(), Joiner::default());
        let [one, two] = [1, 2].map(|byte| splitter.split(&[byte; 1200]));
        for datagram in [&one[0], &two[1], &vec![], &vec![9, 9], &vec![SECOND_HALF], &vec![WHOLE; 1400]] {
            assert_eq!(joiner.join(datagram), None);
        }
        assert_eq!(joiner.join(&one[1]), Some(vec![1; 1200]));
        assert_eq!(joiner.join(&one[1]), None);
    }
}

//! Packing thousands of frames into a page. `page/frames.js` unpacks them.
//!
//! Each of a tile's four numbers has a stream. A frame adds one byte that names a predictor, and then each
//! tile's difference from the prediction as a zigzag varint. The streams are deflated and put in Base64.
//! A look's number is doubled, and 1 is added if the step has changed the tile.

use base64::Engine;
use serde_json::{Value, json};

use super::frame::{Frame, plane_numbers};

/// A frame at a multiple of this does not depend on the one before, which bounds the work of a jump.
const KEYFRAME_INTERVAL: usize = 16;
/// JavaScript's numbers hold differences between values of this size exactly.
const LARGEST: i64 = 1 << 50;

#[derive(Default)]
pub(super) struct Packer {
    streams: [Vec<u8>; 4],
    /// Where each frame starts in each stream.
    offsets: [Vec<usize>; 4],
    previous: [Vec<i64>; 4],
}

impl Packer {
    /// `changed` says of each tile whether this step has changed it.
    pub fn add(&mut self, frame: &Frame, changed: &[bool]) {
        let mut planes: [Vec<i64>; 4] = std::array::from_fn(|plane| {
            let numbers = frame.tiles.values().iter().map(|tile| plane_numbers(tile)[plane]);
            numbers.map(|number| number.clamp(-LARGEST, LARGEST)).collect()
        });
        for (look, &has_changed) in planes[1].iter_mut().zip(changed) {
            *look = 2 * *look + i64::from(has_changed);
        }
        let is_keyframe = self.offsets[0].len().is_multiple_of(KEYFRAME_INTERVAL);
        let zeros = vec![0; planes[0].len()];
        for (at, plane) in planes.iter().enumerate() {
            let left = [&[0], &plane[..plane.len() - 1]].concat();
            // In the order of their numbers: nothing, the tile to the left, the last frame, and this tile's value.
            let predictors = [
                Some(&zeros),
                Some(&left),
                (!is_keyframe).then_some(&self.previous[at]),
                (at > 0).then_some(&planes[0]),
            ];
            let differences = |prediction: &Vec<i64>| {
                plane.iter().zip(prediction).map(|(number, predicted)| number - predicted).collect::<Vec<_>>()
            };
            let choices = (0u8..)
                .zip(predictors)
                .filter_map(|(predictor, prediction)| Some((predictor, differences(prediction?))));
            let (predictor, differences) =
                choices.min_by_key(|(_, differences)| estimated_bits(differences)).unwrap_or_default();
            let stream = &mut self.streams[at];
            self.offsets[at].push(stream.len());
            stream.push(predictor);
            for difference in differences {
                let mut zigzag = (difference << 1 ^ difference >> 63) as u64;
                while zigzag >= 128 {
                    stream.push(zigzag as u8 | 128);
                    zigzag >>= 7;
                }
                stream.push(zigzag as u8);
            }
        }
        self.previous = planes;
    }

    pub fn finish(self) -> Value {
        let packed = self.streams.map(|stream| {
            base64::prelude::BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&stream, 4))
        });
        json!({ "streams": packed, "offsets": self.offsets, "keyframeInterval": KEYFRAME_INTERVAL })
    }
}

/// The entropy of the numbers' low bytes.
fn estimated_bits(numbers: &[i64]) -> u64 {
    let mut counts = [0u32; 256];
    numbers.iter().for_each(|&number| counts[usize::from(number as u8)] += 1);
    let total = numbers.len() as f64;
    counts
        .into_iter()
        .filter(|&count| count > 0)
        .map(f64::from)
        .map(|count| count * (total / count).log2())
        .sum::<f64>() as u64
}

//! The system's font for Hangul. One that was built in would double the size of the program.

use std::sync::OnceLock;

use ab_glyph::{Font, FontVec};
use fontdb::{Database, FaceInfo, Style, Weight};

/// The usual ones of Windows, macOS and Linux. Any other font with Hangul comes after them.
const PREFERRED: [&str; 4] = ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "NanumGothic"];
/// The first syllable, the last, and one between.
const SAMPLE: [char; 3] = ['가', '폭', '힣'];

pub(super) fn hangul() -> Option<&'static FontVec> {
    static FONT: OnceLock<Option<FontVec>> = OnceLock::new();
    FONT.get_or_init(find).as_ref()
}

fn find() -> Option<FontVec> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_key(|face| (rank(face), &face.post_script_name));
    faces.into_iter().find_map(|face| fonts.with_face_data(face.id, with_hangul)?)
}

fn rank(face: &FaceInfo) -> (usize, bool, u16) {
    let is_of = |family: &&str| face.families.iter().any(|(name, _)| name == family);
    let family = PREFERRED.iter().position(is_of).unwrap_or(PREFERRED.len());
    (family, face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0))
}

fn with_hangul(bytes: &[u8], index: u32) -> Option<FontVec> {
    let font = ab_glyph::FontRef::try_from_slice_and_index(bytes, index).ok()?;
    // A font of last resort has one box for all syllables, and a font of bitmaps has no outlines.
    let [first, middle, last] = SAMPLE.map(|syllable| font.glyph_id(syllable));
    let has_outlines = [first, middle, last].into_iter().all(|glyph| glyph.0 != 0 && font.outline(glyph).is_some());
    (has_outlines && first != last).then(|| FontVec::try_from_vec_and_index(bytes.to_vec(), index).ok())?
}

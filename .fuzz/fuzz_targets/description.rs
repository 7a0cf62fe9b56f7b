//! Any bytes as a description, and after a NUL, as its input: no panic, a short error, and only valid inputs made.

#![no_main]

use gridstep::cases::{Draw, Size};
use gridstep::description::Description;
use gridstep::Lang;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let (text, input) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    // No filter can be found in a folder that does not exist, so none is run.
    let description = match Description::parse("absent/fuzz.grid".as_ref(), text) {
        Ok(description) => description,
        Err(error) => return assert!(error.render("fuzz.grid", Lang::Ko).len() < 1500),
    };
    description.validate(input).unwrap();
    let shapes = description.shapes();
    let (shape, _) = shapes[bytes.len() % shapes.len()];
    let generated = description.generate(Some(shape), Draw::new(bytes.len() as u64, Size::Tiny)).unwrap();
    assert_eq!(description.validate(generated.as_bytes()).unwrap(), [], "{generated}");
});

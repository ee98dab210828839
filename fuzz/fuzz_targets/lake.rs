#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridwave_fuzz::check(bytes, |reader, options| gridwave::Lake::read(reader, options));
});

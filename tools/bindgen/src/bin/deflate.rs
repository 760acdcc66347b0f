//! Compresses a file in the zlib format, about 5% smaller than zlib itself does.

use std::{env, error::Error, fs::File};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: deflate INPUT OUTPUT".into());
    };
    let (input, output) = (File::open(input)?, File::create(output)?);
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Zlib, input, output)?;
    Ok(())
}

//! One description of frames, shown in the terminal, as PNG, as GIF and as HTML.

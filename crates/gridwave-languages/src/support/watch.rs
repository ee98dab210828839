
// This follows the learner's source in a second build. At Ctrl-C, it writes where the program is.
mod gridwave_watch {
    extern "C" {
        fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
        fn _exit(code: i32) -> !;
    }

    // A handler that allocates can deadlock. The judge then ends the program, and tries again.
    extern "C" fn tell(_: i32) {
        let calls = std::backtrace::Backtrace::force_capture();
        eprintln!("interrupted at:\n{calls}");
        // SAFETY: it takes any code, and may be called in a handler.
        unsafe { _exit(1) }
    }

    extern "C" fn install() {
        const SIGINT: i32 = 2;
        // SAFETY: the handler has the type that C expects.
        unsafe { signal(SIGINT, tell) };
    }

    #[used]
    #[cfg_attr(target_os = "linux", link_section = ".init_array")]
    #[cfg_attr(target_os = "macos", link_section = "__DATA,__mod_init_func")]
    #[cfg_attr(windows, link_section = ".CRT$XCU")]
    static BEFORE_MAIN: extern "C" fn() = install;
}

//! Refusing a request that does not fit in memory. Left alone, Rust would abort, or Linux would kill some process.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridstep::Lang;

use crate::ending;

/// Asking the system what is free takes as long as touching a few pages, so it is done only from this size up.
const LARGE_BYTES: usize = 256 << 20;

/// The language of the refusal.
pub static LANG: OnceLock<Lang> = OnceLock::new();

#[global_allocator]
static ALLOCATOR: Refusing = Refusing;

struct Refusing;

// SAFETY: every request goes to the system's allocator unchanged, and its result comes back unchanged.
// Otherwise the process exits, and nothing unwinds.
unsafe impl GlobalAlloc for Refusing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        granted(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        granted(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        granted(size.saturating_sub(layout.size()), || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(more_bytes: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let block = if more_bytes < LARGE_BYTES || is_free(more_bytes) { allocate() } else { std::ptr::null_mut() };
    if block.is_null() { refuse() } else { block }
}

/// Linux promises more memory than it has. Windows refuses what it cannot back, and macOS makes more swap.
#[cold]
fn is_free(bytes: usize) -> bool {
    #[cfg(target_os = "linux")]
    let free = <procfs::Meminfo as procfs::Current>::current()
        .ok()
        .and_then(|memory| Some(memory.mem_available? + memory.swap_free));
    #[cfg(not(target_os = "linux"))]
    let free: Option<u64> = None;
    free.is_none_or(|free| bytes as u64 <= free)
}

#[cold]
fn refuse() -> ! {
    static HAS_REFUSED: AtomicBool = AtomicBool::new(false);
    // The clean-up may be refused memory too.
    if HAS_REFUSED.swap(true, Relaxed) {
        std::process::exit(2);
    }
    let message = LANG.get().copied().unwrap_or_default().pick(
        "error: there is not enough memory for this; try a smaller input, or close other programs\n",
        "오류: 메모리가 부족합니다. 더 작은 입력을 쓰거나 다른 프로그램을 닫고 다시 시도하세요\n",
    );
    std::io::stderr().write_all(message.as_bytes()).ok();
    ending::exit_without_waiting(2)
}

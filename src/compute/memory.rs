//! Large buffers that are cheap to touch for the first time.

/// A buffer of zeros. On Linux a large one asks for huge pages, since faulting in 4 KiB at a time
/// would cost more than the work done on it.
pub(crate) fn zeroed<T: Copy + Default>(len: usize) -> Vec<T> {
    let buffer = vec![T::default(); len];
    advise_huge_pages(&buffer);
    buffer
}

/// Like [`zeroed`], for types that the allocator cannot hand out zeroed, such as over-aligned ones.
pub(crate) fn defaults<T: Copy + Default>(len: usize) -> Vec<T> {
    let mut buffer = Vec::with_capacity(len);
    advise_huge_pages(buffer.spare_capacity_mut());
    buffer.resize(len, T::default());
    buffer
}

#[cfg(not(target_os = "linux"))]
fn advise_huge_pages<T>(_: &[T]) {}

#[cfg(target_os = "linux")]
fn advise_huge_pages<T>(buffer: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = buffer.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let len = size_of_val(buffer).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies inside `buffer`, and this advice changes neither its contents nor its validity.
        unsafe { libc::madvise(start.add(skipped).cast_mut().cast(), len, libc::MADV_HUGEPAGE) };
    }
}

//! Choosing a kernel for the processor at run time.
//!
//! A kernel is generic over `fearless_simd::Simd`, and must be inlined into the `dispatch!` that calls it.

#[cfg(target_endian = "big")]
compile_error!("the kernels read one vector as lanes of several widths, which assumes little-endian bytes");

/// Like `fearless_simd::dispatch!`, but for fewer levels, since each one compiles every kernel again.
/// No kernel is wider than AVX2, and below SSE4.2 there are no byte shuffles.
macro_rules! dispatch {
    ($level:expr, $simd:pat => $kernel:expr) => {{
        let level: fearless_simd::Level = $level;
        'done: {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            if let Some(token) = level.as_avx2() {
                break 'done $crate::compute::dispatch!(@with token, $simd => $kernel);
            } else if let Some(token) = level.as_sse4_2() {
                break 'done $crate::compute::dispatch!(@with token, $simd => $kernel);
            }
            #[cfg(target_arch = "aarch64")]
            if let Some(token) = level.as_neon() {
                break 'done $crate::compute::dispatch!(@with token, $simd => $kernel);
            }
            $crate::compute::dispatch!(@with fearless_simd::Fallback::new(), $simd => $kernel)
        }
    }};
    (@with $token:expr, $simd:pat => $kernel:expr) => {{
        let token = $token;
        let $simd = token;
        fearless_simd::Simd::vectorize(token, #[inline(always)] || $kernel)
    }};
}
pub(crate) use dispatch;

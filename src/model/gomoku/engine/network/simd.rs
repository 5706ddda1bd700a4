//! Vector instructions, chosen at run time. Results are the same with and without them.

use super::FEATURES;

/// Says which instructions the processor has. Only [`vectorized`] makes one.
#[derive(Clone, Copy)]
pub struct Simd {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

/// Runs `work` compiled for AVX2 if the processor has it.
///
/// Only what is inlined into the closure gains, so mark it and what it calls `#[inline(always)]`.
#[inline(always)]
pub fn vectorized<T>(work: impl FnOnce(Simd) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce(Simd) -> T) -> T {
            work(Simd { avx2: true })
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor was just found to have AVX2.
            return unsafe { with_avx2(work) };
        }
    }
    work(Simd::PORTABLE)
}

impl Simd {
    const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// The dot product of `weights` and the positive `sums`.
    #[inline(always)]
    pub fn rectified_dot(self, sums: &[i16; FEATURES], weights: &[i16; FEATURES]) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` is set only once the processor was found to have it.
            return unsafe { rectified_dot_avx2(sums, weights) };
        }
        let products = sums.iter().zip(weights).map(|(&s, &w)| i32::from(s.max(0)) * i32::from(w));
        products.fold(0, i32::wrapping_add)
    }
}

/// The compiler does not find the multiply-and-add instruction by itself.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn rectified_dot_avx2(sums: &[i16; FEATURES], weights: &[i16; FEATURES]) -> i32 {
    use std::arch::x86_64::*;

    // SAFETY: sixteen `i16` are the 32 bytes that an unaligned load reads.
    let load = |lanes: &[i16; 16]| unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) };
    let zero = _mm256_setzero_si256();
    let mut total = zero;
    for (sums, weights) in sums.as_chunks().0.iter().zip(weights.as_chunks().0) {
        let products = _mm256_madd_epi16(_mm256_max_epi16(load(sums), zero), load(weights));
        total = _mm256_add_epi32(total, products);
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256::<1>(total));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
}

/// Sums in lanes, because a float sum in strict order cannot use vector instructions.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const LANES: usize = 8;
    const { assert!(N.is_multiple_of(LANES)) };
    let mut lanes = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn vector_and_portable_code_agree(sums: [i16; FEATURES], weights: [i16; FEATURES]) {
            let fastest = vectorized(|simd| simd.rectified_dot(&sums, &weights));
            assert_eq!(fastest, Simd::PORTABLE.rectified_dot(&sums, &weights));
        }
    }
}

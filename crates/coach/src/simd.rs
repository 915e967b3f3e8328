//! Vectors of 16-bit lanes, and the choice of instructions to run them on.
//!
//! Features are enabled function by function. So a default native build uses AVX2 where it finds
//! it, and the page, which is built with the worker's flags, holds no SIMD.

use std::ops::{BitAnd, BitOr};

pub const LANES: usize = if cfg!(target_arch = "wasm32") { 8 } else { 16 };

/// A vector in memory. Its own operations are the portable ones.
#[derive(Clone, Copy, Default)]
#[cfg_attr(target_arch = "wasm32", repr(C, align(16)))]
#[cfg_attr(not(target_arch = "wasm32"), repr(C, align(32)))]
pub struct Lanes(pub [u16; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn count_ones(&self) -> u32 {
        let word = |four: &[u16; 4]| four.iter().rfold(0, |word, &lane| word << 16 | u64::from(lane));
        self.0.as_chunks().0.iter().map(|four| word(four).count_ones()).sum()
    }
}

/// A vector in a register.
pub trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn load(lanes: &Lanes) -> Self;
    fn store(self) -> Lanes;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each lane towards its high bits, or towards its low bits if `by` is negative.
    fn shift(self, by: i8) -> Self;
    fn any(self) -> bool;

    #[inline(always)]
    fn splat(bits: u16) -> Self {
        Self::load(&Lanes([bits; LANES]))
    }
}

/// Work to compile once for each instruction set. Only what is inlined into `run` gains by it.
pub trait Job {
    fn run<V: Vector>(self);
}

/// Runs scalar code with the best bit-counting instructions at hand.
#[inline(always)]
pub fn accelerated(work: impl FnOnce()) {
    struct Scalar<F>(F);
    impl<F: FnOnce()> Job for Scalar<F> {
        #[inline(always)]
        fn run<V: Vector>(self) {
            self.0();
        }
    }
    dispatch(Scalar(work));
}

/// Runs a job on the best instructions at hand.
pub fn dispatch(job: impl Job) {
    #[cfg(target_arch = "x86_64")]
    if avx2::is_available() {
        // SAFETY: the processor has every feature that `run` enables.
        return unsafe { avx2::run(job) };
    }
    #[cfg(target_arch = "wasm32")]
    simd128::run(job);
    #[cfg(not(target_arch = "wasm32"))]
    job.run::<Lanes>();
}

macro_rules! bit_operators {
    ($vector:ty, |$a:ident, $b:ident| $and:expr, $or:expr) => {
        impl std::ops::BitAnd for $vector {
            type Output = Self;
            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($and)
            }
        }

        impl std::ops::BitOr for $vector {
            type Output = Self;
            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($or)
            }
        }
    };
}

bit_operators!(Lanes, |a, b| std::array::from_fn(|i| a[i] & b[i]), std::array::from_fn(|i| a[i] | b[i]));

impl Vector for Lanes {
    #[inline(always)]
    fn load(lanes: &Lanes) -> Lanes {
        *lanes
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        self
    }

    #[inline(always)]
    fn without(self, other: Lanes) -> Lanes {
        self & Lanes(other.0.map(|lane| !lane))
    }

    #[inline(always)]
    fn shift(self, by: i8) -> Lanes {
        Lanes(self.0.map(|lane| if by < 0 { lane >> -by } else { lane << by }))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != [0; LANES]
    }
}

// SAFETY, for this whole module: `Avx2` is private, so its methods are reached only through `run`,
// and it has the size of `Lanes`, with every bit pattern valid in both.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Job, Lanes, Vector};

    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn run(job: impl Job) {
        job.run::<Avx2>();
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    bit_operators!(Avx2, |a, b| unsafe { _mm256_and_si256(a, b) }, unsafe { _mm256_or_si256(a, b) });

    impl Vector for Avx2 {
        #[inline(always)]
        fn load(lanes: &Lanes) -> Avx2 {
            Avx2(unsafe { transmute::<Lanes, __m256i>(*lanes) })
        }

        #[inline(always)]
        fn store(self) -> Lanes {
            unsafe { transmute::<__m256i, Lanes>(self.0) }
        }

        #[inline(always)]
        fn without(self, other: Avx2) -> Avx2 {
            Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }

        #[inline(always)]
        fn shift(self, by: i8) -> Avx2 {
            unsafe {
                let count = _mm_cvtsi32_si128(by.abs().into());
                Avx2(if by < 0 { _mm256_srl_epi16(self.0, count) } else { _mm256_sll_epi16(self.0, count) })
            }
        }

        #[inline(always)]
        fn any(self) -> bool {
            unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod simd128 {
    use std::arch::wasm32::*;
    use std::mem::transmute;

    use super::{Job, Lanes, Vector};

    #[target_feature(enable = "simd128")]
    pub fn run(job: impl Job) {
        job.run::<Simd128>();
    }

    #[derive(Clone, Copy)]
    struct Simd128(v128);

    bit_operators!(Simd128, |a, b| v128_and(a, b), v128_or(a, b));

    impl Vector for Simd128 {
        #[inline(always)]
        fn load(lanes: &Lanes) -> Simd128 {
            // SAFETY: both are 16 bytes, with every bit pattern valid.
            Simd128(unsafe { transmute::<Lanes, v128>(*lanes) })
        }

        #[inline(always)]
        fn store(self) -> Lanes {
            // SAFETY: as for `load`.
            unsafe { transmute::<v128, Lanes>(self.0) }
        }

        #[inline(always)]
        fn without(self, other: Simd128) -> Simd128 {
            Simd128(v128_andnot(self.0, other.0))
        }

        #[inline(always)]
        fn shift(self, by: i8) -> Simd128 {
            let count = by.unsigned_abs().into();
            Simd128(if by < 0 { u16x8_shr(self.0, count) } else { u16x8_shl(self.0, count) })
        }

        #[inline(always)]
        fn any(self) -> bool {
            v128_any_true(self.0)
        }
    }
}

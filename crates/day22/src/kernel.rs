//! The choice of kernel.

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;

/// The code that plays the rounds. It displays as, and parses from, its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest kernel that this processor can run: [`Avx2`](Self::Avx2), or else
    /// [`Portable`](Self::Portable).
    #[default]
    Auto,
    /// Safe code for any processor, one round at a time.
    Portable,
    /// Up to 8 rounds at a time. Needs x86-64 with AVX2 and BMI2.
    Avx2,
    /// The plain [`rules`](crate::rules), with no shortcuts.
    Plain,
}

impl Kernel {
    /// Every choice, whether or not this processor can run it.
    pub const ALL: [Self; 4] = [Self::Auto, Self::Portable, Self::Avx2, Self::Plain];

    /// The choices that this processor can run.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|kernel| kernel.is_available())
    }

    /// Whether this processor can run the kernel.
    pub fn is_available(self) -> bool {
        self != Self::Avx2 || runs_avx2()
    }

    /// The kernel that [`Auto`](Self::Auto) stands for on this processor. Any other is itself.
    #[must_use]
    pub fn resolve(self) -> Self {
        match self {
            Self::Auto if runs_avx2() => Self::Avx2,
            Self::Auto => Self::Portable,
            chosen => chosen,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Plain => "plain",
        }
    }
}

/// The AVX2 kernel's safety rests on this: it must cover that kernel's `target_feature` lists.
#[cfg(target_arch = "x86_64")]
fn runs_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(not(target_arch = "x86_64"))]
fn runs_avx2() -> bool {
    false
}

impl Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no [`Kernel`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the kernels are {}", Kernel::ALL.iter().format(", "))]
#[non_exhaustive]
pub struct UnknownKernel;

impl FromStr for Kernel {
    type Err = UnknownKernel;

    fn from_str(name: &str) -> Result<Self, UnknownKernel> {
        let named = |kernel: &Self| kernel.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or(UnknownKernel)
    }
}

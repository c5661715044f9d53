//! The registers of devices.

/// A register of the width of `T`.
#[derive(Clone, Copy)]
pub(crate) struct Register<T = u32>(*mut T);

impl<T: Copy> Register<T> {
    /// # Safety
    /// The board has a register of this width at `address`, through which no memory can be changed.
    pub const unsafe fn at(address: usize) -> Self {
        Self(address as *mut T)
    }

    #[inline(always)]
    pub fn get(self) -> T {
        // SAFETY: the promise made to `at`.
        unsafe { self.0.read_volatile() }
    }

    #[inline(always)]
    pub fn set(self, value: T) {
        // SAFETY: the promise made to `at`.
        unsafe { self.0.write_volatile(value) }
    }
}

/// Declares registers, by the addresses in the manual of the board that is being built for.
macro_rules! registers {
    ($($name:ident: $width:ty = $address:expr;)*) => {$(
        // SAFETY: only the modules of the chosen board and its processor are compiled, and they name no DMA engine.
        const $name: $crate::register::Register<$width> = unsafe { $crate::register::Register::at($address) };
    )*};
}
pub(crate) use registers;

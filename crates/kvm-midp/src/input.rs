//! What the user does.

/// A key, by the code that a MIDlet gets. A key with a character on it has that character's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub i16);

#[expect(missing_docs, reason = "the names say it all")]
impl Key {
    pub const UP: Self = Self(-1);
    pub const DOWN: Self = Self(-2);
    pub const LEFT: Self = Self(-3);
    pub const RIGHT: Self = Self(-4);
    pub const FIRE: Self = Self(-5);
    pub const SOFT_LEFT: Self = Self(-6);
    pub const SOFT_RIGHT: Self = Self(-7);
    pub const CLEAR: Self = Self(-8);
}

/// One thing that the user does. The profile repeats a key that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key goes down.
    Press(Key),
    /// A key comes up.
    Release(Key),
    /// A UTF-16 unit for a text field, which takes no characters from keys.
    Text(u16),
    /// The pointer goes down at a pixel of the screen.
    Touch(i16, i16),
    /// The pointer moves while it is down.
    Drag(i16, i16),
    /// The pointer comes up.
    Lift(i16, i16),
    /// The MIDlet is to end.
    Close,
}

impl Input {
    /// The event to [post](kvm_core::Remote::post), which `Device.nextInput` describes.
    pub fn to_event(self) -> i32 {
        let point = |x: i16, y: i16| i32::from(x.clamp(-8192, 8191)) << 14 | i32::from(y.clamp(-8192, 8191)) & 0x3fff;
        let (kind, number) = match self {
            Self::Press(key) => (1, key.0.into()),
            Self::Release(key) => (2, key.0.into()),
            Self::Text(unit) => (3, unit.into()),
            Self::Touch(x, y) => (4, point(x, y)),
            Self::Drag(x, y) => (5, point(x, y)),
            Self::Lift(x, y) => (6, point(x, y)),
            Self::Close => (7, 0),
        };
        kind << 28 | number & 0x0fff_ffff
    }
}

//! The classes and members of the library that the VM itself depends on. Every image has them.

use crate::ClassId;

macro_rules! known_classes {
    ($($variant:ident $(= $name:literal)?,)*) => {
        /// A class whose id is the same in every image. None has a static initialiser, `Thread` aside.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(missing_docs, reason = "Java's names")]
        pub enum Known { $($variant,)* }

        impl Known {
            /// All of them, in the order of their ids.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name as class files spell it, or the keyword for a primitive type.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => known_classes!(@name $variant $($name)?),)* }
            }
        }
    };
    (@name $variant:ident) => { concat!("java/lang/", stringify!($variant)) };
    (@name $variant:ident $name:literal) => { $name };
}

known_classes! {
    Object,
    Cloneable,
    Serializable = "java/io/Serializable",
    Class,
    String,
    Thread,

    Void = "void",
    Boolean = "boolean",
    Byte = "byte",
    Char = "char",
    Short = "short",
    Int = "int",
    Long = "long",
    Float = "float",
    Double = "double",

    BooleanArray = "[Z",
    ByteArray = "[B",
    CharArray = "[C",
    ShortArray = "[S",
    IntArray = "[I",
    LongArray = "[J",
    FloatArray = "[F",
    DoubleArray = "[D",
    ObjectArray = "[Ljava/lang/Object;",
    StringArray = "[Ljava/lang/String;",

    Throwable,
    ArithmeticException,
    ArrayIndexOutOfBoundsException,
    ArrayStoreException,
    ClassCastException,
    ClassNotFoundException,
    CloneNotSupportedException,
    IllegalArgumentException,
    IllegalMonitorStateException,
    IllegalStateException,
    InterruptedException,
    NegativeArraySizeException,
    NullPointerException,
    StringIndexOutOfBoundsException,

    Error,
    AbstractMethodError,
    BootstrapMethodError,
    ClassCircularityError,
    ClassFormatError,
    ExceptionInInitializerError,
    IllegalAccessError,
    IncompatibleClassChangeError,
    InstantiationError,
    LinkageError,
    NoClassDefFoundError,
    NoSuchFieldError,
    NoSuchMethodError,
    OutOfMemoryError,
    SecurityException,
    StackOverflowError,
    UnsatisfiedLinkError,
    UnsupportedClassVersionError,
    VerifyError,
}

impl Known {
    /// Its id.
    pub const fn id(self) -> ClassId {
        ClassId(self as u32)
    }
}

impl From<Known> for ClassId {
    fn from(known: Known) -> Self {
        known.id()
    }
}

/// A field that the VM reads or writes, and the word where the linker must put it.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the parts of a field")]
pub struct KnownField {
    pub class: Known,
    pub name: &'static str,
    pub descriptor: &'static str,
    pub position: u16,
}

impl KnownField {
    /// The characters of a string.
    pub const STRING_VALUE: Self = Self { class: Known::String, name: "value", descriptor: "[C", position: 1 };
    /// The id of the class that a `Class` stands for.
    pub const CLASS_ID: Self = Self { class: Known::Class, name: "id", descriptor: "I", position: 1 };
    /// What the library keeps about the class.
    pub const CLASS_STATE: Self =
        Self { class: Known::Class, name: "state", descriptor: "Ljava/lang/Object;", position: 4 };
    /// The object of the class's namespace, or null for the base.
    pub const CLASS_NAMESPACE: Self =
        Self { class: Known::Class, name: "namespace", descriptor: "Ljava/lang/Object;", position: 5 };
    /// The message of a throwable.
    pub const MESSAGE: Self =
        Self { class: Known::Throwable, name: "message", descriptor: "Ljava/lang/String;", position: 1 };
    /// The cause of a throwable.
    pub const CAUSE: Self =
        Self { class: Known::Throwable, name: "cause", descriptor: "Ljava/lang/Throwable;", position: 2 };
    /// The address of an instruction in each frame that a throwable was made in.
    pub const BACKTRACE: Self = Self { class: Known::Throwable, name: "backtrace", descriptor: "[I", position: 3 };

    /// Its distance in bytes from the start of an object.
    pub const fn offset(self) -> u32 {
        4 * self.position as u32
    }
}

/// Every [`KnownField`].
pub const KNOWN_FIELDS: &[KnownField] = &[
    KnownField::STRING_VALUE,
    KnownField::CLASS_ID,
    KnownField::CLASS_STATE,
    KnownField::CLASS_NAMESPACE,
    KnownField::MESSAGE,
    KnownField::CAUSE,
    KnownField::BACKTRACE,
];

/// The class and name of each field that the VM or a native finds by name. The ROMizer drops the names of others.
pub const NAMED_FIELDS: &[(Known, &str)] = &[(Known::Thread, "name"), (Known::Thread, "vmId")];

/// A method that the VM calls.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the parts of a method")]
pub struct KnownMethod {
    pub class: Known,
    pub name: &'static str,
    pub descriptor: &'static str,
}

impl KnownMethod {
    /// What a new thread runs. The call is virtual.
    pub const RUN: Self = Self { class: Known::Thread, name: "run", descriptor: "()V" };
    /// The last that a thread runs, with the exception that ended it, or null.
    pub const TERMINATE: Self =
        Self { class: Known::Thread, name: "terminate", descriptor: "(Ljava/lang/Throwable;)V" };
}

/// Every [`KnownMethod`].
pub const KNOWN_METHODS: &[KnownMethod] = &[KnownMethod::RUN, KnownMethod::TERMINATE];

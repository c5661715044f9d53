package java.lang.reflect;

/** The modifiers of classes and members, as the bits that class files have for them. */
public final class Modifier {
    public static final int PUBLIC = 0x0001;
    public static final int PRIVATE = 0x0002;
    public static final int PROTECTED = 0x0004;
    public static final int STATIC = 0x0008;
    public static final int FINAL = 0x0010;
    public static final int SYNCHRONIZED = 0x0020;
    public static final int VOLATILE = 0x0040;
    public static final int TRANSIENT = 0x0080;
    public static final int NATIVE = 0x0100;
    public static final int INTERFACE = 0x0200;
    public static final int ABSTRACT = 0x0400;
    public static final int STRICT = 0x0800;

    static final int SYNTHETIC = 0x1000;
    static final int ENUM = 0x4000;
    static final int MANDATED = 0x8000;
    static final int ACCESS = PUBLIC | PROTECTED | PRIVATE;

    private Modifier() {}

    public static boolean isPublic(int modifiers) {
        return (modifiers & PUBLIC) != 0;
    }

    public static boolean isPrivate(int modifiers) {
        return (modifiers & PRIVATE) != 0;
    }

    public static boolean isProtected(int modifiers) {
        return (modifiers & PROTECTED) != 0;
    }

    public static boolean isStatic(int modifiers) {
        return (modifiers & STATIC) != 0;
    }

    public static boolean isFinal(int modifiers) {
        return (modifiers & FINAL) != 0;
    }

    public static boolean isSynchronized(int modifiers) {
        return (modifiers & SYNCHRONIZED) != 0;
    }

    public static boolean isVolatile(int modifiers) {
        return (modifiers & VOLATILE) != 0;
    }

    public static boolean isTransient(int modifiers) {
        return (modifiers & TRANSIENT) != 0;
    }

    public static boolean isNative(int modifiers) {
        return (modifiers & NATIVE) != 0;
    }

    public static boolean isInterface(int modifiers) {
        return (modifiers & INTERFACE) != 0;
    }

    public static boolean isAbstract(int modifiers) {
        return (modifiers & ABSTRACT) != 0;
    }

    public static boolean isStrict(int modifiers) {
        return (modifiers & STRICT) != 0;
    }

    public static int classModifiers() {
        return ACCESS | ABSTRACT | STATIC | FINAL | STRICT;
    }

    public static int interfaceModifiers() {
        return ACCESS | ABSTRACT | STATIC | STRICT;
    }

    public static int constructorModifiers() {
        return ACCESS;
    }

    public static int methodModifiers() {
        return ACCESS | ABSTRACT | STATIC | FINAL | SYNCHRONIZED | NATIVE | STRICT;
    }

    public static int fieldModifiers() {
        return ACCESS | STATIC | FINAL | TRANSIENT | VOLATILE;
    }

    public static int parameterModifiers() {
        return FINAL;
    }

    public static String toString(int modifiers) {
        StringBuilder text = new StringBuilder();
        append(text, modifiers & PUBLIC, "public");
        append(text, modifiers & PROTECTED, "protected");
        append(text, modifiers & PRIVATE, "private");
        append(text, modifiers & ABSTRACT, "abstract");
        append(text, modifiers & STATIC, "static");
        append(text, modifiers & FINAL, "final");
        append(text, modifiers & TRANSIENT, "transient");
        append(text, modifiers & VOLATILE, "volatile");
        append(text, modifiers & SYNCHRONIZED, "synchronized");
        append(text, modifiers & NATIVE, "native");
        append(text, modifiers & STRICT, "strictfp");
        append(text, modifiers & INTERFACE, "interface");
        return text.toString();
    }

    private static void append(StringBuilder text, int bit, String word) {
        if (bit != 0) {
            text.append(text.length() == 0 ? "" : " ").append(word);
        }
    }

    /** The words with a space after each. */
    static String prefix(int modifiers) {
        return modifiers == 0 ? "" : toString(modifiers).concat(" ");
    }
}

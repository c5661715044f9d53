package java.lang;

import java.io.Serializable;
import java.kvm.Frames;
import java.kvm.Luxury;
import java.kvm.Members;
import java.kvm.Namespace;
import java.util.Objects;

/** One frame of a stack trace. */
public final class StackTraceElement implements Serializable {
    private static final int NATIVE_LINE = -2;

    /** The class loader and the module. An image that makes none has none of this code. */
    private static final class Origin implements Serializable {
        final String classLoaderName;
        final String moduleName;
        final String moduleVersion;
        /** The VM's own loaders go without saying. */
        boolean hidesLoader;

        Origin(String classLoaderName, String moduleName, String moduleVersion) {
            this.classLoaderName = classLoaderName;
            this.moduleName = moduleName;
            this.moduleVersion = moduleVersion;
        }

        boolean isSame(Origin that) {
            return that != null && areSame(classLoaderName, that.classLoaderName)
                    && areSame(moduleName, that.moduleName) && areSame(moduleVersion, that.moduleVersion);
        }

        /** Starts the text of a frame. */
        void describe(StringBuilder text) {
            if (isGiven(classLoaderName) && !hidesLoader) {
                text.append(classLoaderName).append('/');
            }
            if (isGiven(moduleName)) {
                text.append(moduleName);
                if (isGiven(moduleVersion)) {
                    text.append('@').append(moduleVersion);
                }
            }
            if (text.length() > 0) {
                text.append('/');
            }
        }

        private static boolean isGiven(String name) {
            return name != null && !name.isEmpty();
        }
    }

    /** What a shaken image calls in place of {@link Origins#attach}. It is inlined, to nothing. */
    static class NoOrigins {
        static void attach(StackTraceElement element, int frame) {}
    }

    static final class Origins extends NoOrigins {
        @Luxury
        static void attach(StackTraceElement element, int frame) {
            Class<?> type = Frames.classOf(frame);
            if (Members.isOfLibrary(type)) {
                element.origin = new Origin(null, "java.base", null);
                return;
            }
            Namespace namespace = Namespace.of(type);
            String name = namespace == null ? "app" : ((ClassLoader) namespace.loader).givenName();
            if (name != null) {
                element.origin = new Origin(name, null, null);
                element.origin.hidesLoader = namespace == null;
            }
        }
    }

    /** Null if all its parts would be. */
    private Origin origin;
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
        this.className = Objects.requireNonNull(className, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    public StackTraceElement(String classLoaderName, String moduleName, String moduleVersion,
            String className, String methodName, String fileName, int lineNumber) {
        this(className, methodName, fileName, lineNumber);
        if (classLoaderName != null || moduleName != null || moduleVersion != null) {
            origin = new Origin(classLoaderName, moduleName, moduleVersion);
        }
    }

    /** Decodes one entry of a backtrace. */
    StackTraceElement(int frame) {
        className = classOf(frame);
        methodName = methodOf(frame);
        fileName = fileOf(frame);
        lineNumber = lineOf(frame);
        Origins.attach(this, frame);
    }

    public String getClassLoaderName() {
        return origin == null ? null : origin.classLoaderName;
    }

    public String getModuleName() {
        return origin == null ? null : origin.moduleName;
    }

    public String getModuleVersion() {
        return origin == null ? null : origin.moduleVersion;
    }

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public boolean isNativeMethod() {
        return lineNumber == NATIVE_LINE;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        if (origin != null) {
            origin.describe(text);
        }
        text.append(className).append(".").append(methodName).append("(");
        text.append(isNativeMethod() ? "Native Method" : fileName == null ? "Unknown Source" : fileName);
        if (fileName != null && lineNumber >= 0) {
            text.append(":").append(lineNumber);
        }
        return text.append(")").toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StackTraceElement && isSame((StackTraceElement) other);
    }

    /** Every image compares frames, and a call of {@code Object.equals} would keep that of every class. */
    boolean isSame(StackTraceElement that) {
        return lineNumber == that.lineNumber && className.equals(that.className) && methodName.equals(that.methodName)
                && areSame(fileName, that.fileName) && (origin == null ? that.origin == null : origin.isSame(that.origin));
    }

    static boolean areSame(String name, String other) {
        return name == null ? other == null : name.equals(other);
    }

    @Override
    public int hashCode() {
        return (className.hashCode() * 31 + methodName.hashCode()) * 31 + lineNumber;
    }

    private static native String classOf(int frame);

    private static native String methodOf(int frame);

    private static native String fileOf(int frame);

    private static native int lineOf(int frame);
}

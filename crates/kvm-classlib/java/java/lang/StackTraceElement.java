package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** One frame of a stack trace. The VM has no modules or class loaders, so its own frames name none. */
public final class StackTraceElement implements Serializable {
    private static final int NATIVE_LINE = -2;

    private String classLoaderName;
    private String moduleName;
    private String moduleVersion;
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
        this.classLoaderName = classLoaderName;
        this.moduleName = moduleName;
        this.moduleVersion = moduleVersion;
    }

    /** Decodes one entry of a backtrace. */
    StackTraceElement(int frame) {
        className = classOf(frame);
        methodName = methodOf(frame);
        fileName = fileOf(frame);
        lineNumber = lineOf(frame);
    }

    public String getClassLoaderName() {
        return classLoaderName;
    }

    public String getModuleName() {
        return moduleName;
    }

    public String getModuleVersion() {
        return moduleVersion;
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
        if (isGiven(classLoaderName)) {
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
        text.append(className).append('.').append(methodName).append('(');
        if (lineNumber == NATIVE_LINE) {
            text.append("Native Method");
        } else if (fileName == null) {
            text.append("Unknown Source");
        } else {
            text.append(fileName);
            if (lineNumber >= 0) {
                text.append(':').append(lineNumber);
            }
        }
        return text.append(')').toString();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof StackTraceElement)) {
            return false;
        }
        StackTraceElement that = (StackTraceElement) other;
        return lineNumber == that.lineNumber
                && className.equals(that.className)
                && methodName.equals(that.methodName)
                && Objects.equals(fileName, that.fileName)
                && Objects.equals(classLoaderName, that.classLoaderName)
                && Objects.equals(moduleName, that.moduleName)
                && Objects.equals(moduleVersion, that.moduleVersion);
    }

    @Override
    public int hashCode() {
        return (className.hashCode() * 31 + methodName.hashCode()) * 31 + lineNumber;
    }

    private static boolean isGiven(String name) {
        return name != null && !name.isEmpty();
    }

    private static native String classOf(int frame);

    private static native String methodOf(int frame);

    private static native String fileOf(int frame);

    private static native int lineOf(int frame);
}

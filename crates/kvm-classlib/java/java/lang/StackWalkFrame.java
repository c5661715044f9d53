package java.lang;

import java.kvm.Frames;
import java.lang.invoke.MethodType;

/** A frame that a walk has found. It may outlive the walk, so it holds its class, which keeps {@code frame} valid. */
final class StackWalkFrame implements StackWalker.StackFrame {
    private final StackWalker walker;
    private final int frame;
    private final Class<?> type;
    private StackTraceElement element;

    StackWalkFrame(StackWalker walker, int frame) {
        this.walker = walker;
        this.frame = frame;
        type = Frames.classOf(frame);
    }

    @Override
    public String getClassName() {
        return type.getName();
    }

    @Override
    public Class<?> getDeclaringClass() {
        requireClass();
        return type;
    }

    @Override
    public String getMethodName() {
        return toStackTraceElement().getMethodName();
    }

    @Override
    public MethodType getMethodType() {
        return MethodType.fromMethodDescriptorString(getDescriptor(), type.getClassLoader());
    }

    @Override
    public String getDescriptor() {
        requireMethod();
        requireClass();
        String descriptor = Frames.descriptorOf(frame);
        if (descriptor == null) {
            throw new LinkageError(
                    "the image lacks the descriptor: add the keep-rule `" + getClassName() + "#" + getMethodName() + "`");
        }
        return descriptor;
    }

    @Override
    public int getByteCodeIndex() {
        requireMethod();
        return Frames.bytecodeOf(frame);
    }

    @Override
    public String getFileName() {
        return toStackTraceElement().getFileName();
    }

    @Override
    public int getLineNumber() {
        return toStackTraceElement().getLineNumber();
    }

    @Override
    public boolean isNativeMethod() {
        return toStackTraceElement().isNativeMethod();
    }

    @Override
    public StackTraceElement toStackTraceElement() {
        requireMethod();
        if (element == null) {
            element = new StackTraceElement(frame);
        }
        return element;
    }

    private void requireClass() {
        if (!walker.retainsClasses) {
            throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
        }
    }

    private void requireMethod() {
        if (walker.dropsMethods) {
            throw new UnsupportedOperationException();
        }
    }

    @Override
    public String toString() {
        return walker.dropsMethods ? getClassName() + " " : toStackTraceElement().toString();
    }
}

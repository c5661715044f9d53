package java.lang;

import java.kvm.Frames;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Shows the frames of the running thread, from the top down. It looks only as far as is asked. */
public final class StackWalker {
    private static final StackWalker PLAIN = new StackWalker(Collections.<Option>emptySet());

    final boolean retainsClasses;
    final boolean dropsMethods;
    private final int shown;

    public enum Option {
        RETAIN_CLASS_REFERENCE,
        DROP_METHOD_INFO,
        SHOW_REFLECT_FRAMES,
        SHOW_HIDDEN_FRAMES
    }

    /** A call in progress. What the walker's options leave out is an {@code UnsupportedOperationException}. */
    public interface StackFrame {
        String getClassName();

        String getMethodName();

        Class<?> getDeclaringClass();

        default MethodType getMethodType() {
            throw new UnsupportedOperationException();
        }

        default String getDescriptor() {
            throw new UnsupportedOperationException();
        }

        int getByteCodeIndex();

        String getFileName();

        int getLineNumber();

        boolean isNativeMethod();

        StackTraceElement toStackTraceElement();
    }

    private StackWalker(Set<Option> options) {
        int chosen = 0;
        for (Option option : options) {
            chosen |= 1 << option.ordinal();
        }
        retainsClasses = has(chosen, Option.RETAIN_CLASS_REFERENCE);
        dropsMethods = has(chosen, Option.DROP_METHOD_INFO);
        shown = has(chosen, Option.SHOW_HIDDEN_FRAMES) ? Frames.HIDDEN
                : has(chosen, Option.SHOW_REFLECT_FRAMES) ? Frames.REFLECTIVE : Frames.PLAIN;
    }

    private static boolean has(int chosen, Option option) {
        return (chosen >> option.ordinal() & 1) != 0;
    }

    public static StackWalker getInstance() {
        return PLAIN;
    }

    public static StackWalker getInstance(Option option) {
        return getInstance(Collections.singleton(Objects.requireNonNull(option)));
    }

    public static StackWalker getInstance(Set<Option> options) {
        return options.isEmpty() ? PLAIN : new StackWalker(options);
    }

    public static StackWalker getInstance(Set<Option> options, int estimateDepth) {
        if (estimateDepth <= 0) {
            throw new IllegalArgumentException("estimateDepth must be > 0");
        }
        return new StackWalker(options);
    }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> function) {
        Objects.requireNonNull(function);
        StackWalk walk = new StackWalk(this, shown);
        try {
            return function.apply(StreamSupport.stream(walk, false));
        } finally {
            walk.close();
        }
    }

    public void forEach(Consumer<? super StackFrame> action) {
        Objects.requireNonNull(action);
        new StackWalk(this, shown).forEachRemaining(action);
    }

    public Class<?> getCallerClass() {
        if (!retainsClasses) {
            throw new UnsupportedOperationException("This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        int[] frames = new int[2];
        int outcome = Frames.list(frames, Frames.TOP, Frames.PLAIN);
        if (outcome <= 0) {
            String asker = outcome == 0 ? "null" : Frames.classOf(frames[0]).getName() + " ";
            throw new IllegalCallerException("no caller frame: [" + asker + ", null]");
        }
        return Frames.classOf(frames[1]);
    }
}

package java.lang;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The running VM. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    /** Runs the shutdown hooks. Null until the program adds one. */
    static Runnable shutdown;

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        shutDown(status);
    }

    static void shutDown(int status) {
        try {
            if (shutdown != null) {
                shutdown.run();
            }
        } finally {
            stop(status);
        }
    }

    public void addShutdownHook(Thread hook) {
        Shutdown.get().add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return Shutdown.get().remove(hook);
    }

    public void halt(int status) {
        stop(status);
    }

    static native void stop(int status);

    /** One unless the host says otherwise, since all Java threads share one thread of the host. */
    public native int availableProcessors();

    public static Version version() {
        return Version.parse(System.getProperty("java.runtime.version"));
    }

    public void gc() {
        System.gc();
    }

    /** No object is ever waiting to be finalised. */
    @Deprecated
    public void runFinalization() {}

    public void load(String file) {
        throw new UnsatisfiedLinkError("Can't load library: ".concat(file).concat(": kvm has no JNI"));
    }

    public void loadLibrary(String name) {
        throw new UnsatisfiedLinkError("no ".concat(name).concat(" in java.library.path: kvm has no JNI"));
    }

    @Deprecated
    public Process exec(String command) throws IOException {
        return exec(command, null, null);
    }

    @Deprecated
    public Process exec(String command, String[] environment) throws IOException {
        return exec(command, environment, null);
    }

    @Deprecated
    public Process exec(String command, String[] environment, File directory) throws IOException {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("Empty command");
        }
        return exec(Collections.list(new StringTokenizer(command)).toArray(new String[0]), environment, directory);
    }

    public Process exec(String[] command) throws IOException {
        return exec(command, null, null);
    }

    public Process exec(String[] command, String[] environment) throws IOException {
        return exec(command, environment, null);
    }

    public Process exec(String[] command, String[] environment, File directory) throws IOException {
        return new ProcessBuilder(command).environment(environment).directory(directory).start();
    }

    public native long freeMemory();

    public native long totalMemory();

    public native long maxMemory();

    /** A version of the platform, such as {@code 25.0.1-ea+8-notes}. */
    public static final class Version implements Comparable<Version> {
        private static final String FORM = "([1-9][0-9]*(?:\\.(?:0|[1-9][0-9]*))*)(?<!\\.0)(?:-([a-zA-Z0-9]+))?"
                + "(?:(\\+)(0|[1-9][0-9]*)?)?(?:-([-a-zA-Z0-9.]+))?";

        private final String text;
        private final List<Integer> numbers = new ArrayList<>();
        private final String pre;
        private final Integer build;
        private final String optional;

        private Version(String text, String numbers, String pre, String build, String optional) {
            this.text = text;
            for (String number : numbers.split("\\.")) {
                this.numbers.add(Integer.valueOf(number));
            }
            this.pre = pre;
            this.build = build == null ? null : Integer.valueOf(build);
            this.optional = optional;
        }

        public static Version parse(String text) {
            if (!text.isEmpty() && text.charAt(0) != '0' && text.chars().allMatch(c -> c >= '0' && c <= '9')) {
                return new Version(text, text, null, null, null);
            }
            Matcher parts = Pattern.compile(FORM).matcher(text);
            if (!parts.matches()) {
                throw new IllegalArgumentException("Invalid version string: '" + text + "'");
            }
            boolean hasPre = parts.group(2) != null;
            boolean hasOptional = parts.group(5) != null;
            if (parts.group(3) != null && parts.group(4) == null && (hasPre || !hasOptional)) {
                throw new IllegalArgumentException("'+' found with " + (hasOptional
                        ? "pre-release and optional components:'" : "neither build or optional components: '") + text + "'");
            }
            if (parts.group(3) == null && hasOptional && !hasPre) {
                throw new IllegalArgumentException(
                        "optional component must be preceded by a pre-release component or '+': '" + text + "'");
            }
            return new Version(text, parts.group(1), parts.group(2), parts.group(4), parts.group(5));
        }

        private int number(int index) {
            return index < numbers.size() ? numbers.get(index) : 0;
        }

        public int feature() {
            return number(0);
        }

        public int interim() {
            return number(1);
        }

        public int update() {
            return number(2);
        }

        public int patch() {
            return number(3);
        }

        @Deprecated
        public int major() {
            return number(0);
        }

        @Deprecated
        public int minor() {
            return number(1);
        }

        @Deprecated
        public int security() {
            return number(2);
        }

        public List<Integer> version() {
            return Collections.unmodifiableList(numbers);
        }

        public Optional<String> pre() {
            return Optional.ofNullable(pre);
        }

        public Optional<Integer> build() {
            return Optional.ofNullable(build);
        }

        public Optional<String> optional() {
            return Optional.ofNullable(optional);
        }

        public int compareTo(Version other) {
            int order = compareToIgnoreOptional(other);
            return order != 0 ? order : compareWithAbsentFirst(optional, other.optional);
        }

        public int compareToIgnoreOptional(Version other) {
            for (int i = 0; i < numbers.size() && i < other.numbers.size(); i++) {
                if (number(i) != other.number(i)) {
                    return number(i) - other.number(i);
                }
            }
            int order = numbers.size() - other.numbers.size();
            order = order != 0 ? order : comparePre(pre, other.pre);
            return order != 0 ? order : compareWithAbsentFirst(build, other.build);
        }

        /** Numbers come before words, and the release itself comes last. */
        private static int comparePre(String first, String second) {
            if (first == null || second == null) {
                return -compareWithAbsentFirst(first, second);
            }
            boolean isNumber = first.matches("\\d+");
            if (isNumber != second.matches("\\d+")) {
                return isNumber ? -1 : 1;
            }
            return isNumber ? new BigInteger(first).compareTo(new BigInteger(second)) : first.compareTo(second);
        }

        private static <T extends Comparable<T>> int compareWithAbsentFirst(T first, T second) {
            return first != null && second != null ? first.compareTo(second) : Boolean.compare(first != null, second != null);
        }

        @Override
        public boolean equals(Object other) {
            return equalsIgnoreOptional(other) && Objects.equals(optional, ((Version) other).optional);
        }

        public boolean equalsIgnoreOptional(Object other) {
            return other instanceof Version && numbers.equals(((Version) other).numbers)
                    && Objects.equals(pre, ((Version) other).pre) && Objects.equals(build, ((Version) other).build);
        }

        @Override
        public int hashCode() {
            return (((17 + numbers.hashCode()) * 17 + Objects.hashCode(pre)) * 17 + Objects.hashCode(build)) * 17
                    + Objects.hashCode(optional);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}

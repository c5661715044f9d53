package java.lang;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.kvm.process.ChildProcess;
import java.kvm.process.Environment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The command, environment, directory and streams with which programs are started. */
public final class ProcessBuilder {
    /** What stands for the pipe between two programs of a pipeline. */
    private static final String LINK = "l";

    private final Redirect[] redirects = {Redirect.PIPE, Redirect.PIPE, Redirect.PIPE};
    private List<String> command;
    private File directory;
    private Environment environment;
    private boolean mergesErrors;

    /** Where a standard stream of a child leads. */
    public abstract static class Redirect {
        /** The kinds of redirect. */
        public enum Type {
            PIPE, INHERIT, READ, WRITE, APPEND
        }

        public static final Redirect PIPE = new Plain(Type.PIPE, null);
        public static final Redirect INHERIT = new Plain(Type.INHERIT, null);
        public static final Redirect DISCARD = to(new File(File.separatorChar == '/' ? "/dev/null" : "NUL"));

        private Redirect() {}

        public static Redirect from(File file) {
            return new Plain(Type.READ, Objects.requireNonNull(file));
        }

        public static Redirect to(File file) {
            return new Plain(Type.WRITE, Objects.requireNonNull(file));
        }

        public static Redirect appendTo(File file) {
            return new Plain(Type.APPEND, Objects.requireNonNull(file));
        }

        public abstract Type type();

        public File file() {
            return null;
        }

        /** As the native reads it. */
        private String spelling() throws FileNotFoundException {
            if (file() == null || this == DISCARD) {
                return this == PIPE ? ChildProcess.PIPE : this == INHERIT ? "i" : "d";
            }
            if (file().getPath().indexOf('\0') >= 0) {
                throw new FileNotFoundException("Invalid file path");
            }
            return (type() == Type.APPEND ? "a" : "f") + file().getPath();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Redirect && ((Redirect) other).type() == type()
                    && Objects.equals(((Redirect) other).file(), file());
        }

        @Override
        public int hashCode() {
            return file() == null ? super.hashCode() : file().hashCode();
        }

        private static final class Plain extends Redirect {
            private final Type type;
            private final File file;

            Plain(Type type, File file) {
                this.type = type;
                this.file = file;
            }

            @Override
            public Type type() {
                return type;
            }

            @Override
            public File file() {
                return file;
            }

            @Override
            public String toString() {
                String verb = type == Type.READ ? "read from" : type == Type.WRITE ? "write to" : "append to";
                return file == null || this == DISCARD ? type.toString()
                        : "redirect to " + verb + " file \"" + file + "\"";
            }
        }
    }

    public ProcessBuilder(List<String> command) {
        command(command);
    }

    public ProcessBuilder(String... command) {
        command(command);
    }

    public ProcessBuilder command(List<String> command) {
        this.command = Objects.requireNonNull(command);
        return this;
    }

    public ProcessBuilder command(String... command) {
        return command(new ArrayList<>(Arrays.asList(command)));
    }

    public List<String> command() {
        return command;
    }

    public Map<String, String> environment() {
        return environment != null ? environment : (environment = new Environment());
    }

    /**
     * For {@link Runtime#exec}. Settings such as {@code NAME=value} make the whole environment, unless they are null.
     */
    ProcessBuilder environment(String[] settings) {
        if (settings != null) {
            environment().clear();
            for (String setting : settings) {
                int end = setting.indexOf('\0') < 0 ? setting.length() : setting.indexOf('\0');
                int sign = setting.indexOf('=');
                if (sign >= 0 && sign < end) {
                    environment.put(setting.substring(0, sign), setting.substring(sign + 1, end));
                }
            }
        }
        return this;
    }

    public File directory() {
        return directory;
    }

    public ProcessBuilder directory(File directory) {
        this.directory = directory;
        return this;
    }

    private ProcessBuilder redirect(int stream, Redirect redirect) {
        Redirect.Type type = redirect.type();
        if (stream == 0 ? type == Redirect.Type.WRITE || type == Redirect.Type.APPEND : type == Redirect.Type.READ) {
            throw new IllegalArgumentException("Redirect invalid for " + (stream == 0 ? "reading: " : "writing: ")
                    + redirect);
        }
        redirects[stream] = redirect;
        return this;
    }

    public ProcessBuilder redirectInput(Redirect source) {
        return redirect(0, source);
    }

    public ProcessBuilder redirectOutput(Redirect destination) {
        return redirect(1, destination);
    }

    public ProcessBuilder redirectError(Redirect destination) {
        return redirect(2, destination);
    }

    public ProcessBuilder redirectInput(File file) {
        return redirect(0, Redirect.from(file));
    }

    public ProcessBuilder redirectOutput(File file) {
        return redirect(1, Redirect.to(file));
    }

    public ProcessBuilder redirectError(File file) {
        return redirect(2, Redirect.to(file));
    }

    public Redirect redirectInput() {
        return redirects[0];
    }

    public Redirect redirectOutput() {
        return redirects[1];
    }

    public Redirect redirectError() {
        return redirects[2];
    }

    public ProcessBuilder inheritIO() {
        Arrays.fill(redirects, Redirect.INHERIT);
        return this;
    }

    public boolean redirectErrorStream() {
        return mergesErrors;
    }

    public ProcessBuilder redirectErrorStream(boolean mergesErrors) {
        this.mergesErrors = mergesErrors;
        return this;
    }

    public Process start() throws IOException {
        return startPipeline(List.of(this)).get(0);
    }

    private Process start(boolean hasPredecessor, boolean hasSuccessor) throws IOException {
        String[] words = command.toArray(new String[0]);
        String program = words[0];
        for (String word : words) {
            if (word.indexOf('\0') >= 0) {
                throw new IOException("invalid null character in command");
            }
        }
        String place = directory == null ? null : directory.toString();
        if (place != null && place.indexOf('\0') >= 0) {
            throw new IOException("invalid null character in directory");
        }
        try {
            String[] streams = {hasPredecessor ? LINK : redirects[0].spelling(), hasSuccessor ? LINK
                    : redirects[1].spelling(),
                    mergesErrors ? "o" : redirects[2].spelling()};
            return new ChildProcess(words, environment == null ? System.getenv()
                    : environment.checkedCopy(), streams, place);
        } catch (IOException failure) {
            String where = place == null ? "" : " (in directory \"" + place + "\")";
            throw new IOException("Cannot run program \"" + program + "\"" + where + ": " + failure.getMessage(),
                    failure);
        }
    }

    /** The platform hands the output of one child to the next that is started, so no other may come between. */
    public static synchronized List<Process> startPipeline(List<ProcessBuilder> builders) throws IOException {
        List<Process> started = new ArrayList<>();
        boolean isWhole = false;
        try {
            for (ProcessBuilder builder : builders) {
                boolean hasPredecessor = !started.isEmpty();
                boolean hasSuccessor = started.size() < builders.size() - 1;
                if (hasPredecessor && builder.redirects[0] != Redirect.PIPE) {
                    throw new IllegalArgumentException(
                            "builder redirectInput() must be PIPE except for the first builder: "
                            + builder.redirects[0]);
                }
                if (hasSuccessor && builder.redirects[1] != Redirect.PIPE) {
                    throw new IllegalArgumentException(
                            "builder redirectOutput() must be PIPE except for the last builder: "
                            + builder.redirects[1]);
                }
                started.add(builder.start(hasPredecessor, hasSuccessor));
            }
            isWhole = true;
            return started;
        } finally {
            if (!isWhole) {
                started.forEach(Process::destroyForcibly);
            }
        }
    }
}

package java.kvm.files;

import java.kvm.io.OpenFile;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Checks the options of opening, and turns them into the flags of {@link OpenFile}. */
public final class Options {
    private Options() {}

    public static Set<OpenOption> setOf(OpenOption[] options) {
        return options.length == 0 ? Collections.emptySet() : new HashSet<>(Arrays.asList(options));
    }

    public static Set<OpenOption> forInput(OpenOption[] options) {
        for (OpenOption option : options) {
            if (option == StandardOpenOption.APPEND || option == StandardOpenOption.WRITE) {
                throw new UnsupportedOperationException("'" + option + "' not allowed");
            }
        }
        return setOf(options);
    }

    public static Set<OpenOption> forOutput(OpenOption[] options) {
        if (options.length == 0) {
            return Set.of(StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
        }
        Set<OpenOption> all = setOf(options);
        if (all.contains(StandardOpenOption.READ)) {
            throw new IllegalArgumentException("READ not allowed");
        }
        all.add(StandardOpenOption.WRITE);
        return all;
    }

    public static boolean followLinks(LinkOption[] options) {
        for (LinkOption option : options) {
            Objects.requireNonNull(option);
        }
        return options.length == 0;
    }

    public static int flagsOf(Set<? extends OpenOption> options) {
        int flags = 0;
        for (OpenOption option : options) {
            flags |= flagOf(Objects.requireNonNull(option));
        }
        if ((flags & OpenFile.APPEND) != 0) {
            if ((flags & (OpenFile.READ | OpenFile.TRUNCATE)) != 0) {
                throw new IllegalArgumentException(
                        (flags & OpenFile.READ) != 0 ? "READ + APPEND not allowed"
                        : "APPEND + TRUNCATE_EXISTING not allowed");
            }
            flags |= OpenFile.WRITE;
        }
        int onlyForWriting = OpenFile.TRUNCATE | OpenFile.CREATE | OpenFile.CREATE_NEW;
        return (flags & OpenFile.WRITE) != 0 ? flags : flags & ~onlyForWriting | OpenFile.READ;
    }

    private static int flagOf(OpenOption option) {
        if (option == LinkOption.NOFOLLOW_LINKS) {
            return OpenFile.REFUSE_LINK;
        }
        if (!(option instanceof StandardOpenOption)) {
            throw new UnsupportedOperationException(option + " not supported");
        }
        switch ((StandardOpenOption) option) {
            case READ: return OpenFile.READ;
            case WRITE: return OpenFile.WRITE;
            case APPEND: return OpenFile.APPEND;
            case TRUNCATE_EXISTING: return OpenFile.TRUNCATE;
            case CREATE: return OpenFile.CREATE;
            case CREATE_NEW: return OpenFile.CREATE_NEW;
            case DELETE_ON_CLOSE: return OpenFile.TEMPORARY;
            case SPARSE: return 0;
            default: return OpenFile.DURABLE;
        }
    }
}

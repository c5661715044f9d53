package java.nio.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Goes through a tree of files, depth first, a step at a time and without recursion. */
final class TreeWalk implements Closeable {
    // What a step has come to.
    static final int FILE = 0;
    static final int ENTERED = 1;
    static final int LEFT = 2;

    int step;
    Path path;
    /** Null if the step has failed, or has left a directory. */
    BasicFileAttributes attributes;
    IOException failure;

    private final int maxDepth;
    private final LinkOption[] linkOptions;
    private final ArrayDeque<Level> levels = new ArrayDeque<>();
    private boolean isClosed;

    private static final class Level {
        Path directory;
        Object key;
        DirectoryStream<Path> stream;
        Iterator<Path> entries;
    }

    /** Takes the first step. */
    TreeWalk(Path start, int maxDepth, Collection<FileVisitOption> options) {
        options.forEach(Objects::requireNonNull);
        if (maxDepth < 0) {
            throw new IllegalArgumentException("'maxDepth' is negative");
        }
        this.maxDepth = maxDepth;
        linkOptions = options.isEmpty() ? new LinkOption[] {LinkOption.NOFOLLOW_LINKS} : new LinkOption[0];
        visit(start);
    }

    static void walk(TreeWalk walk, FileVisitor<? super Path> visitor) throws IOException {
        do {
            FileVisitResult result = walk.step == ENTERED ? visitor.preVisitDirectory(walk.path, walk.attributes)
                    : walk.step == LEFT ? visitor.postVisitDirectory(walk.path, walk.failure)
                    : walk.failure != null ? visitor.visitFileFailed(walk.path, walk.failure)
                    : visitor.visitFile(walk.path, walk.attributes);
            if (Objects.requireNonNull(result) == FileVisitResult.TERMINATE) {
                return;
            }
            if (result != FileVisitResult.CONTINUE && walk.step == ENTERED) {
                walk.leave();
            }
            if (result == FileVisitResult.SKIP_SIBLINGS && walk.step != LEFT && !walk.levels.isEmpty()) {
                walk.levels.peek().entries = Collections.emptyIterator();
            }
        } while (walk.advance());
    }

    /** The paths that {@code filter} accepts. */
    Stream<Path> stream(BiPredicate<Path, BasicFileAttributes> filter) throws IOException {
        if (failure != null) {
            throw failure;
        }
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<Path>(Long.MAX_VALUE, Spliterator.DISTINCT) {
            private boolean hasBegun;

            @Override
            public boolean tryAdvance(Consumer<? super Path> action) {
                if (isClosed) {
                    throw new IllegalStateException();
                }
                while (!hasBegun || advance()) {
                    hasBegun = true;
                    if (failure != null) {
                        throw new UncheckedIOException(failure);
                    }
                    if (step != LEFT && filter.test(path, attributes)) {
                        action.accept(path);
                        return true;
                    }
                }
                return false;
            }
        }, false).onClose(this::close);
    }

    private boolean advance() {
        Level level = levels.peek();
        if (level == null) {
            return false;
        }
        failure = null;
        try {
            if (level.entries.hasNext()) {
                visit(level.entries.next());
                return true;
            }
        } catch (DirectoryIteratorException broken) {
            failure = broken.getCause();
        }
        step = LEFT;
        path = level.directory;
        attributes = null;
        leave();
        return true;
    }

    private void visit(Path entry) {
        step = FILE;
        path = entry;
        try {
            attributes = describe(entry);
            if (attributes.isDirectory() && levels.size() < maxDepth) {
                enter();
            }
        } catch (IOException refusal) {
            attributes = null;
            failure = refusal;
        }
    }

    /** A link that leads nowhere stands for itself. */
    private BasicFileAttributes describe(Path entry) throws IOException {
        try {
            return Files.readAttributes(entry, BasicFileAttributes.class, linkOptions);
        } catch (IOException refusal) {
            if (linkOptions.length > 0) {
                throw refusal;
            }
            return Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private void enter() throws IOException {
        Level level = new Level();
        level.directory = path;
        if (linkOptions.length == 0) {
            level.key = attributes.fileKey();
            for (Level above : levels) {
                if (level.key != null ? level.key.equals(above.key) : Files.isSameFile(path, above.directory)) {
                    throw new FileSystemLoopException(path.toString());
                }
            }
        }
        level.stream = Files.newDirectoryStream(path);
        level.entries = level.stream.iterator();
        levels.push(level);
        step = ENTERED;
    }

    private void leave() {
        try {
            levels.pop().stream.close();
        } catch (IOException refusal) {
            failure = failure == null ? refusal : failure;
        }
    }

    @Override
    public void close() {
        isClosed = true;
        while (!levels.isEmpty()) {
            leave();
        }
    }
}

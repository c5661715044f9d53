package java.nio.file;

import java.util.List;

/** The registration of something with a {@link WatchService}. */
public interface WatchKey {
    boolean isValid();

    List<WatchEvent<?>> pollEvents();

    boolean reset();

    void cancel();

    Watchable watchable();
}

package java.nio.file.spi;

import java.io.IOException;
import java.nio.file.Path;

/** A service that tells the media type of a file. */
public abstract class FileTypeDetector {
    protected FileTypeDetector() {}

    public abstract String probeContentType(Path path) throws IOException;
}

package java.io;

import java.nio.charset.Charset;

/** Reads a text file. */
public class FileReader extends InputStreamReader {
    public FileReader(String path) throws FileNotFoundException {
        super(new FileInputStream(path));
    }

    public FileReader(String path, Charset charset) throws IOException {
        super(new FileInputStream(path), charset);
    }

    public FileReader(FileDescriptor descriptor) {
        super(new FileInputStream(descriptor));
    }

    public FileReader(File file) throws FileNotFoundException {
        super(new FileInputStream(file));
    }

    public FileReader(File file, Charset charset) throws IOException {
        super(new FileInputStream(file), charset);
    }
}

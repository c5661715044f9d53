package java.io;

import java.nio.charset.Charset;

/** Writes a text file. */
public class FileWriter extends OutputStreamWriter {
    public FileWriter(String path) throws IOException {
        this(path, false);
    }

    public FileWriter(String path, boolean append) throws IOException {
        super(new FileOutputStream(path, append));
    }

    public FileWriter(String path, Charset charset) throws IOException {
        this(path, charset, false);
    }

    public FileWriter(String path, Charset charset, boolean append) throws IOException {
        super(new FileOutputStream(path, append), charset);
    }

    public FileWriter(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
    }

    public FileWriter(File file) throws IOException {
        this(file, false);
    }

    public FileWriter(File file, boolean append) throws IOException {
        super(new FileOutputStream(file, append));
    }

    public FileWriter(File file, Charset charset) throws IOException {
        this(file, charset, false);
    }

    public FileWriter(File file, Charset charset, boolean append) throws IOException {
        super(new FileOutputStream(file, append), charset);
    }
}

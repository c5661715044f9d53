package java.kvm;

import java.io.IOException;
import java.io.InputStream;
import java.kvm.io.Channel;

/** The platform's console input. Where there is none, it is empty. It costs nothing until it is used. */
public final class StandardInput extends InputStream {
    private InputStream opened;

    private synchronized InputStream opened() throws IOException {
        if (opened == null) {
            opened = Channel.open(Channel.CONSOLE, "", 0).input(Buffers.defaultSize());
        }
        return opened;
    }

    @Override
    public int read() throws IOException {
        return (opened != null ? opened : opened()).read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return opened().read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return opened().available();
    }

    @Override
    public void close() throws IOException {
        opened().close();
    }
}

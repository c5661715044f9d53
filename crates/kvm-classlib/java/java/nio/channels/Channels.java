package java.nio.channels;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.Objects;

/** Streams, readers and writers over channels, and channels over streams. */
public final class Channels {
    private Channels() {}

    static void checkBlocking(Channel channel) {
        if (channel instanceof SelectableChannel && !((SelectableChannel) channel).isBlocking()) {
            throw new IllegalBlockingModeException();
        }
    }

    public static InputStream newInputStream(ReadableByteChannel channel) {
        return new ChannelInputStream(Objects.requireNonNull(channel, "ch"));
    }

    public static OutputStream newOutputStream(WritableByteChannel channel) {
        return new ChannelOutputStream(Objects.requireNonNull(channel, "ch"));
    }

    public static InputStream newInputStream(AsynchronousByteChannel channel) {
        return new ChannelInputStream(new AwaitedChannel(Objects.requireNonNull(channel, "ch")));
    }

    public static OutputStream newOutputStream(AsynchronousByteChannel channel) {
        return new ChannelOutputStream(new AwaitedChannel(Objects.requireNonNull(channel, "ch")));
    }

    public static ReadableByteChannel newChannel(InputStream in) {
        return new StreamChannel.Input(Objects.requireNonNull(in, "in"));
    }

    public static WritableByteChannel newChannel(OutputStream out) {
        return new StreamChannel.Output(Objects.requireNonNull(out, "out"));
    }

    public static Reader newReader(ReadableByteChannel channel, CharsetDecoder decoder, int minBufferCapacity) {
        return new InputStreamReader(newInputStream(channel), decoder.reset());
    }

    public static Reader newReader(ReadableByteChannel channel, String charsetName) {
        return newReader(channel, Charset.forName(Objects.requireNonNull(charsetName, "csName")));
    }

    public static Reader newReader(ReadableByteChannel channel, Charset charset) {
        return newReader(channel, Objects.requireNonNull(charset, "charset").newDecoder(), -1);
    }

    public static Writer newWriter(WritableByteChannel channel, CharsetEncoder encoder, int minBufferCapacity) {
        return new OutputStreamWriter(newOutputStream(channel), encoder.reset());
    }

    public static Writer newWriter(WritableByteChannel channel, String charsetName) {
        return newWriter(channel, Charset.forName(Objects.requireNonNull(charsetName, "csName")));
    }

    public static Writer newWriter(WritableByteChannel channel, Charset charset) {
        return newWriter(channel, Objects.requireNonNull(charset, "charset").newEncoder(), -1);
    }
}

package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** An asynchronous channel whose operations are each waited for, whatever interrupts come. */
final class AwaitedChannel implements ByteChannel {
    private final AsynchronousByteChannel channel;

    AwaitedChannel(AsynchronousByteChannel channel) {
        this.channel = channel;
    }

    private static int await(Future<Integer> count) throws IOException {
        boolean wasInterrupted = false;
        try {
            while (true) {
                try {
                    return count.get();
                } catch (InterruptedException later) {
                    wasInterrupted = true;
                } catch (ExecutionException failure) {
                    throw new IOException(failure.getCause());
                }
            }
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        return await(channel.read(target));
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        return await(channel.write(source));
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}

package java.kvm.files;

import java.io.IOException;
import java.kvm.Daemons;
import java.kvm.io.OpenFile;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.CompletionHandler;
import java.nio.channels.FileLock;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;

/** A file whose operations are tasks of an executor, or else each of a thread of its own. */
final class PooledChannel extends AsynchronousFileChannel {
    private final HostChannel channel;
    private final Executor executor;

    PooledChannel(HostChannel channel, Executor executor) {
        this.channel = channel;
        this.executor = executor != null ? executor : task -> Daemons.start("File channel", Thread.NORM_PRIORITY, task);
    }

    /** The handler may be null. */
    private <V, A> Future<V> submit(Callable<V> operation, A attachment, CompletionHandler<V, ? super A> handler) {
        CompletableFuture<V> future = new CompletableFuture<>();
        executor.execute(() -> {
            V result;
            try {
                result = operation.call();
            } catch (Throwable failure) {
                future.completeExceptionally(failure);
                if (handler != null) {
                    handler.failed(failure, attachment);
                }
                return;
            }
            future.complete(result);
            if (handler != null) {
                handler.completed(result, attachment);
            }
        });
        return future;
    }

    private Callable<Integer> reading(ByteBuffer target, long position) {
        HostChannel.checkNotNegative(position, "position");
        channel.checkUse(OpenFile.READ);
        if (target.isReadOnly()) {
            throw new IllegalArgumentException("Read-only buffer");
        }
        return () -> channel.read(target, position);
    }

    private Callable<Integer> writing(ByteBuffer source, long position) {
        Objects.requireNonNull(source);
        HostChannel.checkNotNegative(position, "position");
        channel.checkUse(OpenFile.WRITE);
        return () -> channel.write(source, position);
    }

    private Callable<FileLock> locking(long position, long size, boolean shared) {
        HostLock lock = new HostLock(this, channel, position, size, shared);
        channel.checkUse(shared ? OpenFile.READ : OpenFile.WRITE);
        // An overlap is thrown at once.
        lock.reserve();
        lock.forget();
        return () -> channel.acquire(lock, true);
    }

    @Override
    public Future<Integer> read(ByteBuffer target, long position) {
        return submit(reading(target, position), null, null);
    }

    @Override
    public <A> void read(ByteBuffer target, long position, A attachment,
            CompletionHandler<Integer, ? super A> handler) {
        submit(reading(target, position), attachment, Objects.requireNonNull(handler, "'handler' is null"));
    }

    @Override
    public Future<Integer> write(ByteBuffer source, long position) {
        return submit(writing(source, position), null, null);
    }

    @Override
    public <A> void write(ByteBuffer source, long position, A attachment,
            CompletionHandler<Integer, ? super A> handler) {
        submit(writing(source, position), attachment, Objects.requireNonNull(handler, "'handler' is null"));
    }

    @Override
    public Future<FileLock> lock(long position, long size, boolean shared) {
        return submit(locking(position, size, shared), null, null);
    }

    @Override
    public <A> void lock(long position, long size, boolean shared, A attachment,
            CompletionHandler<FileLock, ? super A> handler) {
        submit(locking(position, size, shared), attachment, Objects.requireNonNull(handler, "'handler' is null"));
    }

    @Override
    public FileLock tryLock(long position, long size, boolean shared) throws IOException {
        return channel.acquire(new HostLock(this, channel, position, size, shared), false);
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public AsynchronousFileChannel truncate(long size) throws IOException {
        channel.truncate(size);
        return this;
    }

    @Override
    public void force(boolean withMetadata) throws IOException {
        channel.force(withMetadata);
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

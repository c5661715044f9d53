package java.nio.channels;

/** What is told of the end of an asynchronous operation. */
public interface CompletionHandler<V, A> {
    void completed(V result, A attachment);

    void failed(Throwable failure, A attachment);
}

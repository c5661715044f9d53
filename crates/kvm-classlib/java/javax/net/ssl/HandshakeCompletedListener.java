package javax.net.ssl;

import java.util.EventListener;

/** Is told of a socket's handshake. */
public interface HandshakeCompletedListener extends EventListener {
    void handshakeCompleted(HandshakeCompletedEvent event);
}

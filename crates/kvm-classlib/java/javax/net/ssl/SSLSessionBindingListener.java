package javax.net.ssl;

import java.util.EventListener;

/** A value that is told when a session takes it or lets it go. */
public interface SSLSessionBindingListener extends EventListener {
    void valueBound(SSLSessionBindingEvent event);

    void valueUnbound(SSLSessionBindingEvent event);
}

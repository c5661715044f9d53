package java.security.cert;

import java.io.IOException;
import java.io.OutputStream;

/** An extension of X.509. */
public interface Extension {
    String getId();

    boolean isCritical();

    byte[] getValue();

    void encode(OutputStream out) throws IOException;
}

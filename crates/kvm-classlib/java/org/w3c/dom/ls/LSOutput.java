package org.w3c.dom.ls;

import java.io.OutputStream;
import java.io.Writer;

/** Where a document goes. */
public interface LSOutput {
    Writer getCharacterStream();

    void setCharacterStream(Writer writer);

    OutputStream getByteStream();

    void setByteStream(OutputStream out);

    String getSystemId();

    void setSystemId(String value);

    String getEncoding();

    void setEncoding(String value);
}

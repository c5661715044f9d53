package org.w3c.dom.ls;

import java.io.InputStream;
import java.io.Reader;

/** Where a document comes from. */
public interface LSInput {
    Reader getCharacterStream();

    void setCharacterStream(Reader reader);

    InputStream getByteStream();

    void setByteStream(InputStream in);

    String getStringData();

    void setStringData(String value);

    String getSystemId();

    void setSystemId(String value);

    String getPublicId();

    void setPublicId(String value);

    String getBaseURI();

    void setBaseURI(String value);

    String getEncoding();

    void setEncoding(String value);

    boolean getCertifiedText();

    void setCertifiedText(boolean value);
}

package org.xml.sax;

import java.io.InputStream;
import java.io.Reader;
import java.kvm.xml.Locations;

/** Where an entity comes from. Characters go before bytes, and bytes before the system identifier. */
public class InputSource {
    private String publicId;
    private String systemId;
    private InputStream byteStream;
    private String encoding;
    private Reader characterStream;

    public InputSource() {}

    public InputSource(String systemId) {
        setSystemId(systemId);
    }

    public InputSource(InputStream in) {
        setByteStream(in);
    }

    public InputSource(Reader reader) {
        setCharacterStream(reader);
    }

    public String getPublicId() {
        return publicId;
    }

    public void setPublicId(String publicId) {
        this.publicId = publicId;
    }

    public String getSystemId() {
        return systemId;
    }

    public void setSystemId(String systemId) {
        this.systemId = systemId;
    }

    public InputStream getByteStream() {
        return byteStream;
    }

    public void setByteStream(InputStream byteStream) {
        this.byteStream = byteStream;
    }

    public String getEncoding() {
        return encoding;
    }

    public void setEncoding(String encoding) {
        this.encoding = encoding;
    }

    public Reader getCharacterStream() {
        return characterStream;
    }

    public void setCharacterStream(Reader characterStream) {
        this.characterStream = characterStream;
    }

    public boolean isEmpty() {
        return publicId == null && systemId == null && Locations.isEmpty(byteStream, characterStream);
    }
}

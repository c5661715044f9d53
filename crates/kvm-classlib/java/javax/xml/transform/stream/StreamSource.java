package javax.xml.transform.stream;

import java.io.File;
import java.io.InputStream;
import java.io.Reader;
import java.kvm.xml.Locations;
import javax.xml.transform.Source;

/** A source that is text. */
public class StreamSource implements Source {
    public static final String FEATURE = "http://javax.xml.transform.stream.StreamSource/feature";

    private InputStream inputStream;
    private Reader reader;
    private String publicId;
    private String systemId;

    public StreamSource() {}

    public StreamSource(InputStream in) {
        setInputStream(in);
    }

    public StreamSource(InputStream in, String systemId) {
        setInputStream(in);
        setSystemId(systemId);
    }

    public StreamSource(Reader reader) {
        setReader(reader);
    }

    public StreamSource(Reader reader, String systemId) {
        setReader(reader);
        setSystemId(systemId);
    }

    public StreamSource(String systemId) {
        this.systemId = systemId;
    }

    public StreamSource(File file) {
        setSystemId(Locations.of(file));
    }

    public InputStream getInputStream() {
        return inputStream;
    }

    public void setInputStream(InputStream inputStream) {
        this.inputStream = inputStream;
    }

    public Reader getReader() {
        return reader;
    }

    public void setReader(Reader reader) {
        this.reader = reader;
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

    public void setSystemId(File file) {
        systemId = Locations.of(file);
    }

    @Override
    public boolean isEmpty() {
        return publicId == null && systemId == null && Locations.isEmpty(inputStream, reader);
    }
}

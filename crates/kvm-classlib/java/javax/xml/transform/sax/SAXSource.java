package javax.xml.transform.sax;

import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;

/** A source that a reader gives as events. */
public class SAXSource implements Source {
    public static final String FEATURE = "http://javax.xml.transform.sax.SAXSource/feature";

    private XMLReader reader;
    private InputSource inputSource;

    public SAXSource() {}

    public SAXSource(InputSource input) {
        inputSource = input;
    }

    public SAXSource(XMLReader reader, InputSource input) {
        this.reader = reader;
        inputSource = input;
    }

    public XMLReader getXMLReader() {
        return reader;
    }

    public void setXMLReader(XMLReader reader) {
        this.reader = reader;
    }

    public InputSource getInputSource() {
        return inputSource;
    }

    public void setInputSource(InputSource inputSource) {
        this.inputSource = inputSource;
    }

    public String getSystemId() {
        return inputSource == null ? null : inputSource.getSystemId();
    }

    public void setSystemId(String systemId) {
        inputSource = inputSource != null ? inputSource : new InputSource();
        inputSource.setSystemId(systemId);
    }

    @Override
    public boolean isEmpty() {
        return getSystemId() == null && (inputSource == null || inputSource.isEmpty());
    }

    public static InputSource sourceToInputSource(Source source) {
        if (!(source instanceof StreamSource)) {
            return source instanceof SAXSource ? ((SAXSource) source).getInputSource() : null;
        }
        StreamSource stream = (StreamSource) source;
        InputSource input = new InputSource(stream.getSystemId());
        input.setByteStream(stream.getInputStream());
        input.setCharacterStream(stream.getReader());
        input.setPublicId(stream.getPublicId());
        return input;
    }
}

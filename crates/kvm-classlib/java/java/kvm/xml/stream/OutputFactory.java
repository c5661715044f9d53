package java.kvm.xml.stream;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UnsupportedEncodingException;
import java.io.Writer;
import java.kvm.xml.Locations;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import javax.xml.transform.Result;
import javax.xml.transform.stax.StAXResult;
import javax.xml.transform.stream.StreamResult;

/** The built-in factory of StAX writers. */
public final class OutputFactory extends XMLOutputFactory {
    private boolean repairs;

    public OutputFactory() {}

    static void check(String name) {
        if (!IS_REPAIRING_NAMESPACES.equals(name)) {
            throw new IllegalArgumentException("Property " + name + " is not supported");
        }
    }

    public boolean isPropertySupported(String name) {
        return IS_REPAIRING_NAMESPACES.equals(name);
    }

    public void setProperty(String name, Object value) {
        check(name);
        repairs = Boolean.parseBoolean(String.valueOf(value));
    }

    public Object getProperty(String name) {
        check(name);
        return repairs;
    }

    public XMLStreamWriter createXMLStreamWriter(Writer writer) {
        return new CursorWriter(writer, repairs, true);
    }

    public XMLStreamWriter createXMLStreamWriter(OutputStream out) throws XMLStreamException {
        return createXMLStreamWriter(out, null);
    }

    public XMLStreamWriter createXMLStreamWriter(OutputStream out, String encoding) throws XMLStreamException {
        try {
            return new CursorWriter(new OutputStreamWriter(out, encoding != null ? encoding : "UTF-8"), repairs, false);
        } catch (UnsupportedEncodingException unknown) {
            throw new XMLStreamException(unknown);
        }
    }

    public XMLStreamWriter createXMLStreamWriter(Result result) throws XMLStreamException {
        if (result instanceof StAXResult && ((StAXResult) result).getXMLStreamWriter() != null) {
            return ((StAXResult) result).getXMLStreamWriter();
        }
        if (!(result instanceof StreamResult)) {
            throw new UnsupportedOperationException("kvm cannot make a StAX writer for a "
                    + result.getClass().getName());
        }
        StreamResult stream = (StreamResult) result;
        if (stream.getWriter() != null || stream.getOutputStream() != null) {
            return stream.getWriter() != null ? createXMLStreamWriter(stream.getWriter())
                    : createXMLStreamWriter(stream.getOutputStream());
        }
        try {
            OutputStream file = Locations.write(result.getSystemId());
            CursorWriter writer = (CursorWriter) createXMLStreamWriter(file);
            writer.opened = file;
            return writer;
        } catch (IOException failed) {
            throw new XMLStreamException(failed);
        }
    }

    public XMLEventWriter createXMLEventWriter(Result result) throws XMLStreamException {
        XMLEventWriter given = result instanceof StAXResult ? ((StAXResult) result).getXMLEventWriter() : null;
        return given != null ? given : new EventWriter(createXMLStreamWriter(result));
    }

    public XMLEventWriter createXMLEventWriter(OutputStream out) throws XMLStreamException {
        return createXMLEventWriter(out, null);
    }

    public XMLEventWriter createXMLEventWriter(OutputStream out, String encoding) throws XMLStreamException {
        return new EventWriter(createXMLStreamWriter(out, encoding));
    }

    public XMLEventWriter createXMLEventWriter(Writer writer) {
        return new EventWriter(createXMLStreamWriter(writer));
    }
}

package org.xml.sax.helpers;

import java.kvm.xml.Providers;
import java.kvm.xml.SaxReader;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** Finds a reader. */
public final class XMLReaderFactory {
    private static final String DRIVER = "org.xml.sax.driver";

    private XMLReaderFactory() {}

    public static XMLReader createXMLReader() throws SAXException {
        String name = System.getProperty(DRIVER);
        if (name == null) {
            XMLReader provided = Providers.service(XMLReader.class, null, reader -> true);
            if (provided != null) {
                return provided;
            }
            name = Providers.firstLine("META-INF/services/" + DRIVER);
        }
        return name == null ? new SaxReader() : createXMLReader(name);
    }

    public static XMLReader createXMLReader(String className) throws SAXException {
        try {
            return Providers.instantiate(XMLReader.class, className, null);
        } catch (ClassNotFoundException missing) {
            throw new SAXException("SAX2 driver class " + className + " not found", missing);
        } catch (ReflectiveOperationException failed) {
            throw new SAXException("SAX2 driver class " + className + " cannot be instantiated", failed);
        } catch (ClassCastException other) {
            throw new SAXException("SAX2 driver class " + className + " does not implement XMLReader", other);
        }
    }
}

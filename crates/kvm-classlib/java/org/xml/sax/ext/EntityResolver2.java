package org.xml.sax.ext;

import java.io.IOException;
import org.xml.sax.EntityResolver;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Supplies external entities, knowing their names and bases. */
public interface EntityResolver2 extends EntityResolver {
    InputSource getExternalSubset(String name, String baseUri) throws SAXException, IOException;

    InputSource resolveEntity(String name, String publicId, String baseUri, String systemId)
            throws SAXException, IOException;
}

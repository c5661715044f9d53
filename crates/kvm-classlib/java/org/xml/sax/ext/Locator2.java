package org.xml.sax.ext;

import org.xml.sax.Locator;

/** A locator that knows the version and the encoding of its entity. */
public interface Locator2 extends Locator {
    String getXMLVersion();

    String getEncoding();
}
